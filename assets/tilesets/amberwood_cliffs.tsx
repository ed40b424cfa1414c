<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_cliffs" tilewidth="228" tileheight="222" tilecount="17" columns="0">
 <tileoffset x="-51" y="19" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="209" height="218" source="amberwood_cliffs/cliff_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="219" height="218" source="amberwood_cliffs/cliff_x_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="216" height="218" source="amberwood_cliffs/cliff_x_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="185" height="218" source="amberwood_cliffs/cliff_y_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="185" height="218" source="amberwood_cliffs/cliff_y_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="185" height="218" source="amberwood_cliffs/cliff_y_3.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="203" height="222" source="amberwood_cliffs/cliff_corner_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="216" height="222" source="amberwood_cliffs/cliff_corner_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="213" height="222" source="amberwood_cliffs/cliff_corner_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="waterfall" />
  </properties>
  <image width="210" height="221" source="amberwood_cliffs/waterfall.png" />
  <animation>
   <frame tileid="9" duration="190" />
   <frame tileid="10" duration="190" />
   <frame tileid="11" duration="190" />
   <frame tileid="12" duration="190" />
   <frame tileid="13" duration="190" />
   <frame tileid="14" duration="190" />
   <frame tileid="15" duration="190" />
   <frame tileid="16" duration="190" />
  </animation>
 </tile>
 <tile id="10">
  <image width="213" height="221" source="amberwood_cliffs/waterfall-1.png" />
 </tile>
 <tile id="11">
  <image width="216" height="221" source="amberwood_cliffs/waterfall-2.png" />
 </tile>
 <tile id="12">
  <image width="219" height="221" source="amberwood_cliffs/waterfall-3.png" />
 </tile>
 <tile id="13">
  <image width="223" height="221" source="amberwood_cliffs/waterfall-4.png" />
 </tile>
 <tile id="14">
  <image width="225" height="221" source="amberwood_cliffs/waterfall-5.png" />
 </tile>
 <tile id="15">
  <image width="228" height="221" source="amberwood_cliffs/waterfall-6.png" />
 </tile>
 <tile id="16">
  <image width="208" height="221" source="amberwood_cliffs/waterfall-7.png" />
 </tile>
</tileset>

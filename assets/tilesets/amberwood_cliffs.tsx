<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_cliffs" tilewidth="205" tileheight="219" tilecount="23" columns="0">
 <tileoffset x="-37" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="195" height="215" source="amberwood_cliffs/cliff_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="215" source="amberwood_cliffs/cliff_x_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="202" height="215" source="amberwood_cliffs/cliff_x_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="171" height="215" source="amberwood_cliffs/cliff_y_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="171" height="215" source="amberwood_cliffs/cliff_y_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="171" height="215" source="amberwood_cliffs/cliff_y_3.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="189" height="219" source="amberwood_cliffs/cliff_corner_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="202" height="219" source="amberwood_cliffs/cliff_corner_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="199" height="219" source="amberwood_cliffs/cliff_corner_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="cliff_rim_x_1" />
  </properties>
  <image width="138" height="88" source="amberwood_cliffs/cliff_rim_x_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="cliff_rim_x_2" />
  </properties>
  <image width="148" height="92" source="amberwood_cliffs/cliff_rim_x_2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="cliff_rim_x_3" />
  </properties>
  <image width="139" height="92" source="amberwood_cliffs/cliff_rim_x_3.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="cliff_rim_y_1" />
  </properties>
  <image width="190" height="90" source="amberwood_cliffs/cliff_rim_y_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="cliff_rim_y_2" />
  </properties>
  <image width="180" height="91" source="amberwood_cliffs/cliff_rim_y_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="cliff_rim_y_3" />
  </properties>
  <image width="195" height="91" source="amberwood_cliffs/cliff_rim_y_3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="waterfall" />
  </properties>
  <image width="192" height="218" source="amberwood_cliffs/waterfall.png" />
  <animation>
   <frame tileid="15" duration="190" />
   <frame tileid="16" duration="190" />
   <frame tileid="17" duration="190" />
   <frame tileid="18" duration="190" />
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
  </animation>
 </tile>
 <tile id="16">
  <image width="192" height="218" source="amberwood_cliffs/waterfall-1.png" />
 </tile>
 <tile id="17">
  <image width="195" height="218" source="amberwood_cliffs/waterfall-2.png" />
 </tile>
 <tile id="18">
  <image width="199" height="218" source="amberwood_cliffs/waterfall-3.png" />
 </tile>
 <tile id="19">
  <image width="202" height="218" source="amberwood_cliffs/waterfall-4.png" />
 </tile>
 <tile id="20">
  <image width="201" height="218" source="amberwood_cliffs/waterfall-5.png" />
 </tile>
 <tile id="21">
  <image width="198" height="218" source="amberwood_cliffs/waterfall-6.png" />
 </tile>
 <tile id="22">
  <image width="195" height="218" source="amberwood_cliffs/waterfall-7.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_elder" tilewidth="1112" tileheight="619" tilecount="3" columns="0">
 <tileoffset x="-386" y="15" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="emits" value="leaves" />
   <property name="emits_at" value="0,-338" />
   <property name="footprint" value="3x3" />
   <property name="name" value="elder" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="884" height="619" source="amberwood_elder/elder.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.4" y="-361.6" width="243.2" height="243.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="1112" height="355" source="amberwood_elder/elder-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="fireflies" />
   <property name="emits_at" value="0,-182" />
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="-19,-92" />
   <property name="light_radius" type="float" value="3.5" />
   <property name="name" value="elder_lamps" />
  </properties>
  <image width="778" height="391" source="amberwood_elder/elder_lamps.png" />
 </tile>
</tileset>

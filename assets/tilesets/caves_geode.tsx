<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_geode" tilewidth="472" tileheight="400" tilecount="2" columns="0">
 <tileoffset x="-168" y="-62" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="4x4" />
   <property name="light" type="color" value="#ffc8a0e8" />
   <property name="light_at" value="0,-268" />
   <property name="light_radius" type="float" value="5.5" />
   <property name="name" value="geode" />
  </properties>
  <image width="472" height="400" source="caves_geode/geode.png" />
  <objectgroup draworder="index">
   <object id="1" x="-39.6" y="-207.6" width="243.2" height="243.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="4x4" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-268" />
   <property name="light_radius" type="float" value="7.0" />
   <property name="name" value="geode_lit" />
  </properties>
  <image width="472" height="400" source="caves_geode/geode_lit.png" />
  <objectgroup draworder="index">
   <object id="1" x="-39.6" y="-207.6" width="243.2" height="243.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_lighthouse" tilewidth="640" tileheight="642" tilecount="4" columns="0">
 <tileoffset x="-77" y="-9" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="lighthouse" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="274" height="642" source="summit_lighthouse/lighthouse.png" />
  <objectgroup draworder="index">
   <object id="1" x="-77.3" y="-154.3" width="185.6" height="185.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="640" height="265" source="summit_lighthouse/lighthouse-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-507" />
   <property name="light_radius" type="float" value="5.0" />
   <property name="name" value="lighthouse_lit" />
   <property name="shadow" type="int" value="3" />
  </properties>
  <image width="274" height="642" source="summit_lighthouse/lighthouse_lit.png" />
  <objectgroup draworder="index">
   <object id="1" x="-77.3" y="-154.3" width="185.6" height="185.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="640" height="265" source="summit_lighthouse/lighthouse_lit-shadow.png" />
 </tile>
</tileset>

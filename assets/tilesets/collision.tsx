<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="collision" tilewidth="126" tileheight="64" tilecount="2" columns="2">
 <tileoffset x="1" y="0" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="collision.png" width="252" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="blocked" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="water" />
  </properties>
 </tile>
</tileset>

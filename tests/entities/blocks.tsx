<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="128" tileheight="96" tilecount="4" columns="4">
 <grid orientation="isometric" width="128" height="64"/>
 <image source="blocks.png" width="512" height="96"/>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>

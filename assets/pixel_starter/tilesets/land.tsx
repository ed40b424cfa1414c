<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="land" tilewidth="32" tileheight="32" tilecount="10" columns="5">
 <tileoffset x="0" y="16"/>
 <grid orientation="isometric" width="32" height="16"/>
 <image source="land.png" width="160" height="64"/>
 <tile id="0">
  <properties>
   <property name="ground" value="grass"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="grass"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" value="grass"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="dirt"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="water"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="4" duration="700"/>
   <frame tileid="5" duration="700"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="grass"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="ground" value="dirt"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="ground" value="stone"/>
   <property name="slope" value="-y"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="deck" type="bool" value="true"/>
   <property name="ground" value="wood"/>
  </properties>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fish" tilewidth="32" tileheight="35" tilecount="4" columns="4">
 <tileoffset x="0" y="-36" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="fish.png" width="128" height="35" />
 <tile id="0">
  <properties>
   <property name="look" value="fish" />
   <property name="name" value="fish_hop_sw" />
   <property name="state" value="hop_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="100" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="fish" />
   <property name="name" value="fish_hop_se" />
   <property name="state" value="hop_se" />
  </properties>
  <animation>
   <frame tileid="1" duration="100" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="fish" />
   <property name="name" value="fish_fall_sw" />
   <property name="state" value="fall_sw" />
  </properties>
  <animation>
   <frame tileid="2" duration="100" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="fish" />
   <property name="name" value="fish_fall_se" />
   <property name="state" value="fall_se" />
  </properties>
  <animation>
   <frame tileid="3" duration="100" />
  </animation>
 </tile>
</tileset>

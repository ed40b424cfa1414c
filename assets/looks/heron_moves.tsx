<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="heron_moves" tilewidth="106" tileheight="114" tilecount="16" columns="16">
 <tileoffset x="0" y="-17" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="heron_moves.png" width="1696" height="114" />
 <tile id="0">
  <properties>
   <property name="look" value="heron" />
   <property name="name" value="heron_fly_sw" />
   <property name="state" value="fly_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="151" />
   <frame tileid="1" duration="151" />
   <frame tileid="2" duration="151" />
   <frame tileid="3" duration="151" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="heron" />
   <property name="name" value="heron_fly_se" />
   <property name="state" value="fly_se" />
  </properties>
  <animation>
   <frame tileid="4" duration="151" />
   <frame tileid="5" duration="151" />
   <frame tileid="6" duration="151" />
   <frame tileid="7" duration="151" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="heron" />
   <property name="name" value="heron_fly_ne" />
   <property name="state" value="fly_ne" />
  </properties>
  <animation>
   <frame tileid="8" duration="151" />
   <frame tileid="9" duration="151" />
   <frame tileid="10" duration="151" />
   <frame tileid="11" duration="151" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="heron" />
   <property name="name" value="heron_fly_nw" />
   <property name="state" value="fly_nw" />
  </properties>
  <animation>
   <frame tileid="12" duration="151" />
   <frame tileid="13" duration="151" />
   <frame tileid="14" duration="151" />
   <frame tileid="15" duration="151" />
  </animation>
 </tile>
</tileset>

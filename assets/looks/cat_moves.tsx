<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cat_moves" tilewidth="74" tileheight="55" tilecount="8" columns="8">
 <tileoffset x="0" y="-24" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="cat_moves.png" width="592" height="55" />
 <tile id="0">
  <properties>
   <property name="look" value="cat" />
   <property name="name" value="cat_sit_sw" />
   <property name="state" value="sit_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="700" />
   <frame tileid="1" duration="700" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="cat" />
   <property name="name" value="cat_sit_se" />
   <property name="state" value="sit_se" />
  </properties>
  <animation>
   <frame tileid="2" duration="700" />
   <frame tileid="3" duration="700" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="cat" />
   <property name="name" value="cat_sleep_sw" />
   <property name="state" value="sleep_sw" />
  </properties>
  <animation>
   <frame tileid="4" duration="1200" />
   <frame tileid="5" duration="1200" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="cat" />
   <property name="name" value="cat_sleep_se" />
   <property name="state" value="sleep_se" />
  </properties>
  <animation>
   <frame tileid="6" duration="1200" />
   <frame tileid="7" duration="1200" />
  </animation>
 </tile>
</tileset>

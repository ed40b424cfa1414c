<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bat" tilewidth="48" tileheight="53" tilecount="40" columns="40">
 <tileoffset x="0" y="-26" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="bat.png" width="1920" height="53" />
 <tile id="0">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="1700" />
   <frame tileid="1" duration="400" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="2" duration="1700" />
   <frame tileid="3" duration="400" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="4" duration="1700" />
   <frame tileid="5" duration="400" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="6" duration="1700" />
   <frame tileid="7" duration="400" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_walk_sw" />
   <property name="state" value="walk_sw" />
  </properties>
  <animation>
   <frame tileid="8" duration="60" />
   <frame tileid="9" duration="60" />
   <frame tileid="10" duration="60" />
   <frame tileid="11" duration="60" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_walk_se" />
   <property name="state" value="walk_se" />
  </properties>
  <animation>
   <frame tileid="12" duration="60" />
   <frame tileid="13" duration="60" />
   <frame tileid="14" duration="60" />
   <frame tileid="15" duration="60" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_walk_ne" />
   <property name="state" value="walk_ne" />
  </properties>
  <animation>
   <frame tileid="16" duration="60" />
   <frame tileid="17" duration="60" />
   <frame tileid="18" duration="60" />
   <frame tileid="19" duration="60" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_walk_nw" />
   <property name="state" value="walk_nw" />
  </properties>
  <animation>
   <frame tileid="20" duration="60" />
   <frame tileid="21" duration="60" />
   <frame tileid="22" duration="60" />
   <frame tileid="23" duration="60" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_fly_sw" />
   <property name="state" value="fly_sw" />
  </properties>
  <animation>
   <frame tileid="24" duration="60" />
   <frame tileid="25" duration="60" />
   <frame tileid="26" duration="60" />
   <frame tileid="27" duration="60" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_fly_se" />
   <property name="state" value="fly_se" />
  </properties>
  <animation>
   <frame tileid="28" duration="60" />
   <frame tileid="29" duration="60" />
   <frame tileid="30" duration="60" />
   <frame tileid="31" duration="60" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_fly_ne" />
   <property name="state" value="fly_ne" />
  </properties>
  <animation>
   <frame tileid="32" duration="60" />
   <frame tileid="33" duration="60" />
   <frame tileid="34" duration="60" />
   <frame tileid="35" duration="60" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="bat" />
   <property name="name" value="bat_fly_nw" />
   <property name="state" value="fly_nw" />
  </properties>
  <animation>
   <frame tileid="36" duration="60" />
   <frame tileid="37" duration="60" />
   <frame tileid="38" duration="60" />
   <frame tileid="39" duration="60" />
  </animation>
 </tile>
</tileset>

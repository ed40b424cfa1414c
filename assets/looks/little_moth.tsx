<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="little_moth" tilewidth="40" tileheight="35" tilecount="16" columns="16">
 <tileoffset x="0" y="-81" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="little_moth.png" width="640" height="35" />
 <tile id="0">
  <properties>
   <property name="look" value="little_moth" />
   <property name="name" value="little_moth_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="70" />
   <frame tileid="1" duration="70" />
   <frame tileid="2" duration="70" />
   <frame tileid="3" duration="70" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="little_moth" />
   <property name="name" value="little_moth_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="4" duration="70" />
   <frame tileid="5" duration="70" />
   <frame tileid="6" duration="70" />
   <frame tileid="7" duration="70" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="little_moth" />
   <property name="name" value="little_moth_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="8" duration="70" />
   <frame tileid="9" duration="70" />
   <frame tileid="10" duration="70" />
   <frame tileid="11" duration="70" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="little_moth" />
   <property name="name" value="little_moth_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="12" duration="70" />
   <frame tileid="13" duration="70" />
   <frame tileid="14" duration="70" />
   <frame tileid="15" duration="70" />
  </animation>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="rabbit" tilewidth="46" tileheight="60" tilecount="40" columns="40">
 <tileoffset x="0" y="-20" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="rabbit.png" width="1840" height="60" />
 <tile id="0">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="375" />
   <frame tileid="1" duration="375" />
   <frame tileid="2" duration="375" />
   <frame tileid="3" duration="375" />
   <frame tileid="4" duration="110" />
   <frame tileid="0" duration="375" />
   <frame tileid="1" duration="375" />
   <frame tileid="2" duration="375" />
   <frame tileid="3" duration="375" />
   <frame tileid="0" duration="375" />
   <frame tileid="1" duration="375" />
   <frame tileid="2" duration="375" />
   <frame tileid="3" duration="375" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="8" duration="375" />
   <frame tileid="9" duration="375" />
   <frame tileid="10" duration="375" />
   <frame tileid="11" duration="375" />
   <frame tileid="12" duration="110" />
   <frame tileid="8" duration="375" />
   <frame tileid="9" duration="375" />
   <frame tileid="10" duration="375" />
   <frame tileid="11" duration="375" />
   <frame tileid="8" duration="375" />
   <frame tileid="9" duration="375" />
   <frame tileid="10" duration="375" />
   <frame tileid="11" duration="375" />
   <frame tileid="13" duration="100" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="16" duration="375" />
   <frame tileid="17" duration="375" />
   <frame tileid="18" duration="375" />
   <frame tileid="19" duration="375" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="20" duration="375" />
   <frame tileid="21" duration="375" />
   <frame tileid="22" duration="375" />
   <frame tileid="23" duration="375" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_walk_sw" />
   <property name="state" value="walk_sw" />
   <property name="stride" type="float" value="0.6" />
  </properties>
  <animation>
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="27" duration="150" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_walk_se" />
   <property name="state" value="walk_se" />
   <property name="stride" type="float" value="0.6" />
  </properties>
  <animation>
   <frame tileid="28" duration="150" />
   <frame tileid="29" duration="150" />
   <frame tileid="30" duration="150" />
   <frame tileid="31" duration="150" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_walk_ne" />
   <property name="state" value="walk_ne" />
   <property name="stride" type="float" value="0.6" />
  </properties>
  <animation>
   <frame tileid="32" duration="150" />
   <frame tileid="33" duration="150" />
   <frame tileid="34" duration="150" />
   <frame tileid="35" duration="150" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="rabbit" />
   <property name="name" value="rabbit_walk_nw" />
   <property name="state" value="walk_nw" />
   <property name="stride" type="float" value="0.6" />
  </properties>
  <animation>
   <frame tileid="36" duration="150" />
   <frame tileid="37" duration="150" />
   <frame tileid="38" duration="150" />
   <frame tileid="39" duration="150" />
  </animation>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="seal" tilewidth="94" tileheight="70" tilecount="42" columns="21">
 <tileoffset x="0" y="-11" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="seal.png" width="1974" height="140" />
 <tile id="0">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="2200" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="1300" />
   <frame tileid="1" duration="160" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="3" duration="2200" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="1300" />
   <frame tileid="4" duration="160" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="6" duration="2200" />
   <frame tileid="7" duration="160" />
   <frame tileid="8" duration="1300" />
   <frame tileid="7" duration="160" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="9" duration="2200" />
   <frame tileid="10" duration="160" />
   <frame tileid="11" duration="1300" />
   <frame tileid="10" duration="160" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_walk_sw" />
   <property name="state" value="walk_sw" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_walk_se" />
   <property name="state" value="walk_se" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="16" duration="140" />
   <frame tileid="17" duration="140" />
   <frame tileid="18" duration="140" />
   <frame tileid="19" duration="140" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_walk_ne" />
   <property name="state" value="walk_ne" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="20" duration="140" />
   <frame tileid="21" duration="140" />
   <frame tileid="22" duration="140" />
   <frame tileid="23" duration="140" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="seal" />
   <property name="name" value="seal_walk_nw" />
   <property name="state" value="walk_nw" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="24" duration="140" />
   <frame tileid="25" duration="140" />
   <frame tileid="26" duration="140" />
   <frame tileid="27" duration="140" />
  </animation>
 </tile>
</tileset>

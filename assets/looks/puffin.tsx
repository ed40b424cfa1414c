<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="puffin" tilewidth="46" tileheight="54" tilecount="44" columns="44">
 <tileoffset x="0" y="-26" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="puffin.png" width="2024" height="54" />
 <tile id="0">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="1500" />
   <frame tileid="1" duration="600" />
   <frame tileid="0" duration="1100" />
   <frame tileid="2" duration="140" />
   <frame tileid="0" duration="90" />
   <frame tileid="2" duration="140" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="3" duration="1500" />
   <frame tileid="4" duration="600" />
   <frame tileid="3" duration="1100" />
   <frame tileid="5" duration="140" />
   <frame tileid="3" duration="90" />
   <frame tileid="5" duration="140" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="6" duration="1500" />
   <frame tileid="7" duration="600" />
   <frame tileid="6" duration="1100" />
   <frame tileid="8" duration="140" />
   <frame tileid="6" duration="90" />
   <frame tileid="8" duration="140" />
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="9" duration="1500" />
   <frame tileid="10" duration="600" />
   <frame tileid="9" duration="1100" />
   <frame tileid="11" duration="140" />
   <frame tileid="9" duration="90" />
   <frame tileid="11" duration="140" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_walk_sw" />
   <property name="state" value="walk_sw" />
   <property name="stride" type="float" value="0.24" />
  </properties>
  <animation>
   <frame tileid="12" duration="100" />
   <frame tileid="13" duration="100" />
   <frame tileid="14" duration="100" />
   <frame tileid="15" duration="100" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_walk_se" />
   <property name="state" value="walk_se" />
   <property name="stride" type="float" value="0.24" />
  </properties>
  <animation>
   <frame tileid="16" duration="100" />
   <frame tileid="17" duration="100" />
   <frame tileid="18" duration="100" />
   <frame tileid="19" duration="100" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_walk_ne" />
   <property name="state" value="walk_ne" />
   <property name="stride" type="float" value="0.24" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="21" duration="100" />
   <frame tileid="22" duration="100" />
   <frame tileid="23" duration="100" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_walk_nw" />
   <property name="state" value="walk_nw" />
   <property name="stride" type="float" value="0.24" />
  </properties>
  <animation>
   <frame tileid="24" duration="100" />
   <frame tileid="25" duration="100" />
   <frame tileid="26" duration="100" />
   <frame tileid="27" duration="100" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_fly_sw" />
   <property name="state" value="fly_sw" />
  </properties>
  <animation>
   <frame tileid="28" duration="57" />
   <frame tileid="29" duration="57" />
   <frame tileid="30" duration="57" />
   <frame tileid="31" duration="57" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_fly_se" />
   <property name="state" value="fly_se" />
  </properties>
  <animation>
   <frame tileid="32" duration="57" />
   <frame tileid="33" duration="57" />
   <frame tileid="34" duration="57" />
   <frame tileid="35" duration="57" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_fly_ne" />
   <property name="state" value="fly_ne" />
  </properties>
  <animation>
   <frame tileid="36" duration="57" />
   <frame tileid="37" duration="57" />
   <frame tileid="38" duration="57" />
   <frame tileid="39" duration="57" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="puffin" />
   <property name="name" value="puffin_fly_nw" />
   <property name="state" value="fly_nw" />
  </properties>
  <animation>
   <frame tileid="40" duration="57" />
   <frame tileid="41" duration="57" />
   <frame tileid="42" duration="57" />
   <frame tileid="43" duration="57" />
  </animation>
 </tile>
</tileset>

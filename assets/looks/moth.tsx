<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="moth" tilewidth="102" tileheight="88" tilecount="40" columns="20">
 <tileoffset x="0" y="-46" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="moth.png" width="2040" height="176" />
 <tile id="0">
  <properties>
   <property name="light" type="color" value="#ff3c3866" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="moth" />
   <property name="name" value="moth_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="75" />
   <frame tileid="1" duration="75" />
   <frame tileid="2" duration="75" />
   <frame tileid="3" duration="75" />
   <frame tileid="4" duration="75" />
   <frame tileid="5" duration="75" />
   <frame tileid="6" duration="75" />
   <frame tileid="7" duration="75" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="light" type="color" value="#ff3c3866" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="moth" />
   <property name="name" value="moth_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="8" duration="75" />
   <frame tileid="9" duration="75" />
   <frame tileid="10" duration="75" />
   <frame tileid="11" duration="75" />
   <frame tileid="12" duration="75" />
   <frame tileid="13" duration="75" />
   <frame tileid="14" duration="75" />
   <frame tileid="15" duration="75" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="light" type="color" value="#ff3c3866" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="moth" />
   <property name="name" value="moth_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="16" duration="75" />
   <frame tileid="17" duration="75" />
   <frame tileid="18" duration="75" />
   <frame tileid="19" duration="75" />
   <frame tileid="20" duration="75" />
   <frame tileid="21" duration="75" />
   <frame tileid="22" duration="75" />
   <frame tileid="23" duration="75" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="light" type="color" value="#ff3c3866" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="moth" />
   <property name="name" value="moth_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="24" duration="75" />
   <frame tileid="25" duration="75" />
   <frame tileid="26" duration="75" />
   <frame tileid="27" duration="75" />
   <frame tileid="28" duration="75" />
   <frame tileid="29" duration="75" />
   <frame tileid="30" duration="75" />
   <frame tileid="31" duration="75" />
  </animation>
 </tile>
</tileset>

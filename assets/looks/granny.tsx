<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="granny" tilewidth="68" tileheight="96" tilecount="60" columns="30">
 <tileoffset x="0" y="-18" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="granny.png" width="2040" height="192" />
 <tile id="0">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="649" />
   <frame tileid="1" duration="649" />
   <frame tileid="2" duration="649" />
   <frame tileid="3" duration="649" />
   <frame tileid="4" duration="110" />
   <frame tileid="0" duration="649" />
   <frame tileid="1" duration="649" />
   <frame tileid="2" duration="649" />
   <frame tileid="3" duration="649" />
   <frame tileid="0" duration="649" />
   <frame tileid="1" duration="649" />
   <frame tileid="2" duration="649" />
   <frame tileid="3" duration="649" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="240" />
   <frame tileid="7" duration="240" />
   <frame tileid="6" duration="240" />
   <frame tileid="7" duration="240" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="8" duration="649" />
   <frame tileid="9" duration="649" />
   <frame tileid="10" duration="649" />
   <frame tileid="11" duration="649" />
   <frame tileid="12" duration="110" />
   <frame tileid="8" duration="649" />
   <frame tileid="9" duration="649" />
   <frame tileid="10" duration="649" />
   <frame tileid="11" duration="649" />
   <frame tileid="8" duration="649" />
   <frame tileid="9" duration="649" />
   <frame tileid="10" duration="649" />
   <frame tileid="11" duration="649" />
   <frame tileid="13" duration="100" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="16" duration="649" />
   <frame tileid="17" duration="649" />
   <frame tileid="18" duration="649" />
   <frame tileid="19" duration="649" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="20" duration="649" />
   <frame tileid="21" duration="649" />
   <frame tileid="22" duration="649" />
   <frame tileid="23" duration="649" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_walk_sw" />
   <property name="state" value="walk_sw" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="24" duration="62" />
   <frame tileid="25" duration="62" />
   <frame tileid="26" duration="62" />
   <frame tileid="27" duration="62" />
   <frame tileid="28" duration="62" />
   <frame tileid="29" duration="62" />
   <frame tileid="30" duration="62" />
   <frame tileid="31" duration="62" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_walk_se" />
   <property name="state" value="walk_se" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="32" duration="62" />
   <frame tileid="33" duration="62" />
   <frame tileid="34" duration="62" />
   <frame tileid="35" duration="62" />
   <frame tileid="36" duration="62" />
   <frame tileid="37" duration="62" />
   <frame tileid="38" duration="62" />
   <frame tileid="39" duration="62" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_walk_ne" />
   <property name="state" value="walk_ne" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="40" duration="62" />
   <frame tileid="41" duration="62" />
   <frame tileid="42" duration="62" />
   <frame tileid="43" duration="62" />
   <frame tileid="44" duration="62" />
   <frame tileid="45" duration="62" />
   <frame tileid="46" duration="62" />
   <frame tileid="47" duration="62" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="granny" />
   <property name="name" value="granny_walk_nw" />
   <property name="state" value="walk_nw" />
   <property name="stride" type="float" value="0.5" />
  </properties>
  <animation>
   <frame tileid="48" duration="62" />
   <frame tileid="49" duration="62" />
   <frame tileid="50" duration="62" />
   <frame tileid="51" duration="62" />
   <frame tileid="52" duration="62" />
   <frame tileid="53" duration="62" />
   <frame tileid="54" duration="62" />
   <frame tileid="55" duration="62" />
  </animation>
 </tile>
</tileset>

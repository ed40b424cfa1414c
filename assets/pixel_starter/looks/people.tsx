<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="people" tilewidth="16" tileheight="24" tilecount="60" columns="12">
 <tileoffset x="0" y="-6"/>
 <grid orientation="isometric" width="32" height="16"/>
 <image source="people.png" width="192" height="120"/>
 <tile id="0">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="idle_se"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="walk_se"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="1" duration="120"/>
   <frame tileid="0" duration="120"/>
   <frame tileid="2" duration="120"/>
   <frame tileid="0" duration="120"/>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="idle_sw"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="walk_sw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="4" duration="120"/>
   <frame tileid="3" duration="120"/>
   <frame tileid="5" duration="120"/>
   <frame tileid="3" duration="120"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="idle_ne"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="walk_ne"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="7" duration="120"/>
   <frame tileid="6" duration="120"/>
   <frame tileid="8" duration="120"/>
   <frame tileid="6" duration="120"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="idle_nw"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="postie"/>
   <property name="state" value="walk_nw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="10" duration="120"/>
   <frame tileid="9" duration="120"/>
   <frame tileid="11" duration="120"/>
   <frame tileid="9" duration="120"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="idle_se"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="walk_se"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="13" duration="120"/>
   <frame tileid="12" duration="120"/>
   <frame tileid="14" duration="120"/>
   <frame tileid="12" duration="120"/>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="idle_sw"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="walk_sw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="16" duration="120"/>
   <frame tileid="15" duration="120"/>
   <frame tileid="17" duration="120"/>
   <frame tileid="15" duration="120"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="idle_ne"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="walk_ne"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="19" duration="120"/>
   <frame tileid="18" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="18" duration="120"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="idle_nw"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="shopkeeper"/>
   <property name="state" value="walk_nw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="22" duration="120"/>
   <frame tileid="21" duration="120"/>
   <frame tileid="23" duration="120"/>
   <frame tileid="21" duration="120"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="idle_se"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="walk_se"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="25" duration="120"/>
   <frame tileid="24" duration="120"/>
   <frame tileid="26" duration="120"/>
   <frame tileid="24" duration="120"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="idle_sw"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="walk_sw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="28" duration="120"/>
   <frame tileid="27" duration="120"/>
   <frame tileid="29" duration="120"/>
   <frame tileid="27" duration="120"/>
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="idle_ne"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="walk_ne"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="31" duration="120"/>
   <frame tileid="30" duration="120"/>
   <frame tileid="32" duration="120"/>
   <frame tileid="30" duration="120"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="idle_nw"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="walker"/>
   <property name="state" value="walk_nw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="34" duration="120"/>
   <frame tileid="33" duration="120"/>
   <frame tileid="35" duration="120"/>
   <frame tileid="33" duration="120"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="idle_se"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="walk_se"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="37" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="38" duration="120"/>
   <frame tileid="36" duration="120"/>
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="idle_sw"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="walk_sw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="40" duration="120"/>
   <frame tileid="39" duration="120"/>
   <frame tileid="41" duration="120"/>
   <frame tileid="39" duration="120"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="idle_ne"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="walk_ne"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="43" duration="120"/>
   <frame tileid="42" duration="120"/>
   <frame tileid="44" duration="120"/>
   <frame tileid="42" duration="120"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="idle_nw"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="look" value="bram"/>
   <property name="state" value="walk_nw"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="46" duration="120"/>
   <frame tileid="45" duration="120"/>
   <frame tileid="47" duration="120"/>
   <frame tileid="45" duration="120"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="dog"/>
   <property name="state" value="idle_e"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="look" value="dog"/>
   <property name="state" value="walk_e"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="49" duration="120"/>
   <frame tileid="48" duration="120"/>
   <frame tileid="50" duration="120"/>
   <frame tileid="48" duration="120"/>
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="look" value="dog"/>
   <property name="state" value="idle_w"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="look" value="dog"/>
   <property name="state" value="walk_w"/>
   <property name="stride" type="float" value="1.6"/>
  </properties>
  <animation>
   <frame tileid="52" duration="120"/>
   <frame tileid="51" duration="120"/>
   <frame tileid="53" duration="120"/>
   <frame tileid="51" duration="120"/>
  </animation>
 </tile>
</tileset>

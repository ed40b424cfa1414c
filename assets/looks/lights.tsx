<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="lights" tilewidth="592" tileheight="371" tilecount="53" columns="0">
 <tileoffset x="0" y="2" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="lamp" />
   <property name="name" value="lamp_dark" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="dark" />
  </properties>
  <image width="54" height="202" source="lights/lamp_dark.png" />
 </tile>
 <tile id="1">
  <image width="300" height="87" source="lights/lamp_dark-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="sparks" />
   <property name="emits_at" value="0,-149" />
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="0,-119" />
   <property name="light_radius" type="float" value="4.5" />
   <property name="look" value="lamp" />
   <property name="name" value="lamp_lit" />
   <property name="shadow" type="int" value="8" />
   <property name="state" value="lit" />
  </properties>
  <image width="76" height="202" source="lights/lamp_lit.png" />
  <animation>
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
  </animation>
 </tile>
 <tile id="3">
  <image width="76" height="202" source="lights/lamp_lit-1.png" />
 </tile>
 <tile id="4">
  <image width="76" height="202" source="lights/lamp_lit-2.png" />
 </tile>
 <tile id="5">
  <image width="76" height="202" source="lights/lamp_lit-3.png" />
 </tile>
 <tile id="6">
  <image width="76" height="202" source="lights/lamp_lit-4.png" />
 </tile>
 <tile id="7">
  <image width="76" height="202" source="lights/lamp_lit-5.png" />
 </tile>
 <tile id="8">
  <image width="338" height="95" source="lights/lamp_lit-shadow.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="lantern" />
   <property name="name" value="lantern_lit" />
   <property name="state" value="lit" />
  </properties>
  <image width="46" height="80" source="lights/lantern_lit.png" />
  <animation>
   <frame tileid="9" duration="100" />
   <frame tileid="10" duration="100" />
   <frame tileid="11" duration="100" />
   <frame tileid="12" duration="100" />
   <frame tileid="13" duration="100" />
   <frame tileid="14" duration="100" />
  </animation>
 </tile>
 <tile id="10">
  <image width="46" height="80" source="lights/lantern_lit-1.png" />
 </tile>
 <tile id="11">
  <image width="46" height="80" source="lights/lantern_lit-2.png" />
 </tile>
 <tile id="12">
  <image width="46" height="80" source="lights/lantern_lit-3.png" />
 </tile>
 <tile id="13">
  <image width="44" height="80" source="lights/lantern_lit-4.png" />
 </tile>
 <tile id="14">
  <image width="44" height="80" source="lights/lantern_lit-5.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="stand" />
   <property name="name" value="stand_empty" />
   <property name="shadow" type="int" value="16" />
   <property name="state" value="empty" />
  </properties>
  <image width="62" height="106" source="lights/stand_empty.png" />
 </tile>
 <tile id="16">
  <image width="172" height="58" source="lights/stand_empty-shadow.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-48" />
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="0,-48" />
   <property name="light_radius" type="float" value="2.5" />
   <property name="look" value="stand" />
   <property name="name" value="stand_lit" />
   <property name="shadow" type="int" value="23" />
   <property name="state" value="lit" />
  </properties>
  <image width="62" height="115" source="lights/stand_lit.png" />
  <animation>
   <frame tileid="17" duration="100" />
   <frame tileid="18" duration="100" />
   <frame tileid="19" duration="100" />
   <frame tileid="20" duration="100" />
   <frame tileid="21" duration="100" />
   <frame tileid="22" duration="100" />
  </animation>
 </tile>
 <tile id="18">
  <image width="62" height="115" source="lights/stand_lit-1.png" />
 </tile>
 <tile id="19">
  <image width="62" height="115" source="lights/stand_lit-2.png" />
 </tile>
 <tile id="20">
  <image width="62" height="115" source="lights/stand_lit-3.png" />
 </tile>
 <tile id="21">
  <image width="62" height="115" source="lights/stand_lit-4.png" />
 </tile>
 <tile id="22">
  <image width="62" height="115" source="lights/stand_lit-5.png" />
 </tile>
 <tile id="23">
  <image width="172" height="61" source="lights/stand_lit-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="beacon" />
   <property name="name" value="beacon_dark" />
   <property name="shadow" type="int" value="25" />
   <property name="state" value="dark" />
  </properties>
  <image width="110" height="332" source="lights/beacon_dark.png" />
 </tile>
 <tile id="25">
  <image width="532" height="126" source="lights/beacon_dark-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="emits" value="sparks" />
   <property name="emits_at" value="0,-282" />
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="0,-243" />
   <property name="light_radius" type="float" value="9.0" />
   <property name="look" value="beacon" />
   <property name="name" value="beacon_lit" />
   <property name="shadow" type="int" value="36" />
   <property name="state" value="lit" />
  </properties>
  <image width="158" height="357" source="lights/beacon_lit.png" />
  <animation>
   <frame tileid="26" duration="80" />
   <frame tileid="27" duration="80" />
   <frame tileid="28" duration="80" />
   <frame tileid="29" duration="80" />
   <frame tileid="30" duration="80" />
   <frame tileid="31" duration="80" />
   <frame tileid="32" duration="80" />
   <frame tileid="33" duration="80" />
   <frame tileid="34" duration="80" />
   <frame tileid="35" duration="80" />
  </animation>
 </tile>
 <tile id="27">
  <image width="158" height="358" source="lights/beacon_lit-1.png" />
 </tile>
 <tile id="28">
  <image width="158" height="358" source="lights/beacon_lit-2.png" />
 </tile>
 <tile id="29">
  <image width="158" height="366" source="lights/beacon_lit-3.png" />
 </tile>
 <tile id="30">
  <image width="158" height="371" source="lights/beacon_lit-4.png" />
 </tile>
 <tile id="31">
  <image width="158" height="362" source="lights/beacon_lit-5.png" />
 </tile>
 <tile id="32">
  <image width="158" height="357" source="lights/beacon_lit-6.png" />
 </tile>
 <tile id="33">
  <image width="158" height="357" source="lights/beacon_lit-7.png" />
 </tile>
 <tile id="34">
  <image width="158" height="360" source="lights/beacon_lit-8.png" />
 </tile>
 <tile id="35">
  <image width="158" height="358" source="lights/beacon_lit-9.png" />
 </tile>
 <tile id="36">
  <image width="592" height="141" source="lights/beacon_lit-shadow.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="great_lamp" />
   <property name="name" value="great_lamp_dark" />
   <property name="shadow" type="int" value="38" />
   <property name="state" value="dark" />
  </properties>
  <image width="118" height="270" source="lights/great_lamp_dark.png" />
 </tile>
 <tile id="38">
  <image width="430" height="113" source="lights/great_lamp_dark-shadow.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-137" />
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="0,-137" />
   <property name="light_radius" type="float" value="12.0" />
   <property name="look" value="great_lamp" />
   <property name="name" value="great_lamp_lit" />
   <property name="shadow" type="int" value="45" />
   <property name="state" value="lit" />
  </properties>
  <image width="182" height="295" source="lights/great_lamp_lit.png" />
  <animation>
   <frame tileid="39" duration="100" />
   <frame tileid="40" duration="100" />
   <frame tileid="41" duration="100" />
   <frame tileid="42" duration="100" />
   <frame tileid="43" duration="100" />
   <frame tileid="44" duration="100" />
  </animation>
 </tile>
 <tile id="40">
  <image width="184" height="295" source="lights/great_lamp_lit-1.png" />
 </tile>
 <tile id="41">
  <image width="184" height="295" source="lights/great_lamp_lit-2.png" />
 </tile>
 <tile id="42">
  <image width="182" height="295" source="lights/great_lamp_lit-3.png" />
 </tile>
 <tile id="43">
  <image width="180" height="295" source="lights/great_lamp_lit-4.png" />
 </tile>
 <tile id="44">
  <image width="180" height="295" source="lights/great_lamp_lit-5.png" />
 </tile>
 <tile id="45">
  <image width="520" height="130" source="lights/great_lamp_lit-shadow.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="0,-137" />
   <property name="light_radius" type="float" value="3.5" />
   <property name="look" value="low_great_lamp" />
   <property name="name" value="low_great_lamp_idle" />
   <property name="shadow" type="int" value="52" />
   <property name="state" value="idle" />
  </properties>
  <image width="118" height="270" source="lights/low_great_lamp_idle.png" />
  <animation>
   <frame tileid="46" duration="100" />
   <frame tileid="47" duration="100" />
   <frame tileid="48" duration="100" />
   <frame tileid="49" duration="100" />
   <frame tileid="50" duration="100" />
   <frame tileid="51" duration="100" />
  </animation>
 </tile>
 <tile id="47">
  <image width="118" height="270" source="lights/low_great_lamp_idle-1.png" />
 </tile>
 <tile id="48">
  <image width="118" height="270" source="lights/low_great_lamp_idle-2.png" />
 </tile>
 <tile id="49">
  <image width="118" height="270" source="lights/low_great_lamp_idle-3.png" />
 </tile>
 <tile id="50">
  <image width="118" height="270" source="lights/low_great_lamp_idle-4.png" />
 </tile>
 <tile id="51">
  <image width="118" height="270" source="lights/low_great_lamp_idle-5.png" />
 </tile>
 <tile id="52">
  <image width="430" height="113" source="lights/low_great_lamp_idle-shadow.png" />
 </tile>
</tileset>

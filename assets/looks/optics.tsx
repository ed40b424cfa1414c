<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="optics" tilewidth="214" tileheight="126" tilecount="32" columns="0">
 <tileoffset x="0" y="-8" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="mirror" />
   <property name="name" value="mirror_across" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="across" />
  </properties>
  <image width="86" height="102" source="optics/mirror_across.png" />
 </tile>
 <tile id="1">
  <image width="176" height="51" source="optics/mirror_across-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="mirror" />
   <property name="name" value="mirror_upright" />
   <property name="shadow" type="int" value="3" />
   <property name="state" value="upright" />
  </properties>
  <image width="74" height="105" source="optics/mirror_upright.png" />
 </tile>
 <tile id="3">
  <image width="182" height="60" source="optics/mirror_upright-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="beam" />
   <property name="name" value="beam_off" />
   <property name="shadow" type="int" value="5" />
   <property name="state" value="off" />
  </properties>
  <image width="60" height="106" source="optics/beam_off.png" />
 </tile>
 <tile id="5">
  <image width="156" height="55" source="optics/beam_off-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="0,-48" />
   <property name="light_radius" type="float" value="2.5" />
   <property name="look" value="beam" />
   <property name="name" value="beam_on" />
   <property name="shadow" type="int" value="10" />
   <property name="state" value="on" />
  </properties>
  <image width="64" height="126" source="optics/beam_on.png" />
  <animation>
   <frame tileid="6" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
  </animation>
 </tile>
 <tile id="7">
  <image width="66" height="126" source="optics/beam_on-1.png" />
 </tile>
 <tile id="8">
  <image width="64" height="126" source="optics/beam_on-2.png" />
 </tile>
 <tile id="9">
  <image width="64" height="126" source="optics/beam_on-3.png" />
 </tile>
 <tile id="10">
  <image width="192" height="61" source="optics/beam_on-shadow.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="crystal" />
   <property name="name" value="crystal_off" />
   <property name="shadow" type="int" value="12" />
   <property name="state" value="off" />
  </properties>
  <image width="60" height="109" source="optics/crystal_off.png" />
 </tile>
 <tile id="12">
  <image width="156" height="53" source="optics/crystal_off-shadow.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-71" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-48" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="look" value="crystal" />
   <property name="name" value="crystal_on" />
   <property name="shadow" type="int" value="23" />
   <property name="state" value="on" />
  </properties>
  <image width="88" height="124" source="optics/crystal_on.png" />
  <animation>
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="15" duration="120" />
   <frame tileid="16" duration="120" />
   <frame tileid="17" duration="120" />
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
  </animation>
 </tile>
 <tile id="14">
  <image width="88" height="124" source="optics/crystal_on-1.png" />
 </tile>
 <tile id="15">
  <image width="88" height="124" source="optics/crystal_on-2.png" />
 </tile>
 <tile id="16">
  <image width="88" height="124" source="optics/crystal_on-3.png" />
 </tile>
 <tile id="17">
  <image width="88" height="124" source="optics/crystal_on-4.png" />
 </tile>
 <tile id="18">
  <image width="88" height="124" source="optics/crystal_on-5.png" />
 </tile>
 <tile id="19">
  <image width="88" height="123" source="optics/crystal_on-6.png" />
 </tile>
 <tile id="20">
  <image width="88" height="123" source="optics/crystal_on-7.png" />
 </tile>
 <tile id="21">
  <image width="88" height="123" source="optics/crystal_on-8.png" />
 </tile>
 <tile id="22">
  <image width="88" height="123" source="optics/crystal_on-9.png" />
 </tile>
 <tile id="23">
  <image width="214" height="55" source="optics/crystal_on-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="splitter" />
   <property name="name" value="splitter_across" />
   <property name="shadow" type="int" value="25" />
   <property name="state" value="across" />
  </properties>
  <image width="86" height="108" source="optics/splitter_across.png" />
 </tile>
 <tile id="25">
  <image width="174" height="52" source="optics/splitter_across-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="look" value="splitter" />
   <property name="name" value="splitter_upright" />
   <property name="shadow" type="int" value="27" />
   <property name="state" value="upright" />
  </properties>
  <image width="76" height="109" source="optics/splitter_upright.png" />
 </tile>
 <tile id="27">
  <image width="186" height="60" source="optics/splitter_upright-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="star_glass" />
   <property name="name" value="star_glass_off" />
   <property name="shadow" type="int" value="29" />
   <property name="state" value="off" />
  </properties>
  <image width="68" height="111" source="optics/star_glass_off.png" />
 </tile>
 <tile id="29">
  <image width="176" height="56" source="optics/star_glass_off-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-48" />
   <property name="light_radius" type="float" value="2.0" />
   <property name="look" value="star_glass" />
   <property name="name" value="star_glass_on" />
   <property name="shadow" type="int" value="31" />
   <property name="state" value="on" />
  </properties>
  <image width="70" height="111" source="optics/star_glass_on.png" />
 </tile>
 <tile id="31">
  <image width="176" height="56" source="optics/star_glass_on-shadow.png" />
 </tile>
</tileset>

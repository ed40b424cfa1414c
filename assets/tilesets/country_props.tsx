<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="country_props" tilewidth="480" tileheight="389" tilecount="39" columns="0">
 <tileoffset x="-211" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="4x2" />
   <property name="name" value="whale_ribs" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="359" height="230" source="country_props/whale_ribs.png" />
  <objectgroup draworder="index">
   <object id="1" x="73.5" y="-153.5" width="76.8" height="64" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="369" height="196" source="country_props/whale_ribs-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-16,-213" />
   <property name="footprint" value="2x2" />
   <property name="name" value="hermit_hut" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="376" height="264" source="country_props/hermit_hut.png" />
 </tile>
 <tile id="3">
  <image width="468" height="162" source="country_props/hermit_hut-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="toposcope" />
   <property name="shadow" type="int" value="5" />
  </properties>
  <image width="308" height="151" source="country_props/toposcope.png" />
  <objectgroup draworder="index">
   <object id="1" x="101.02" y="-109.98" width="40.96" height="40.96">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="389" height="87" source="country_props/toposcope-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bell_buoy" />
   <property name="shadow" type="int" value="14" />
  </properties>
  <image width="322" height="156" source="country_props/bell_buoy.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.9" y="-115.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="260" />
   <frame tileid="7" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
   <frame tileid="12" duration="260" />
   <frame tileid="13" duration="260" />
  </animation>
 </tile>
 <tile id="7">
  <image width="322" height="155" source="country_props/bell_buoy-1.png" />
 </tile>
 <tile id="8">
  <image width="322" height="156" source="country_props/bell_buoy-2.png" />
 </tile>
 <tile id="9">
  <image width="322" height="155" source="country_props/bell_buoy-3.png" />
 </tile>
 <tile id="10">
  <image width="322" height="156" source="country_props/bell_buoy-4.png" />
 </tile>
 <tile id="11">
  <image width="322" height="156" source="country_props/bell_buoy-5.png" />
 </tile>
 <tile id="12">
  <image width="322" height="155" source="country_props/bell_buoy-6.png" />
 </tile>
 <tile id="13">
  <image width="322" height="156" source="country_props/bell_buoy-7.png" />
 </tile>
 <tile id="14">
  <image width="374" height="84" source="country_props/bell_buoy-shadow.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="race_post_1" />
   <property name="shadow" type="int" value="19" />
  </properties>
  <image width="348" height="198" source="country_props/race_post_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.98" y="-101.02" width="23.04" height="23.04">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="150" />
   <frame tileid="16" duration="150" />
   <frame tileid="17" duration="150" />
   <frame tileid="18" duration="150" />
  </animation>
 </tile>
 <tile id="16">
  <image width="349" height="198" source="country_props/race_post_1-1.png" />
 </tile>
 <tile id="17">
  <image width="348" height="198" source="country_props/race_post_1-2.png" />
 </tile>
 <tile id="18">
  <image width="347" height="198" source="country_props/race_post_1-3.png" />
 </tile>
 <tile id="19">
  <image width="457" height="95" source="country_props/race_post_1-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="race_post_2" />
   <property name="shadow" type="int" value="24" />
  </properties>
  <image width="348" height="198" source="country_props/race_post_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="109.98" y="-101.02" width="23.04" height="23.04">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="150" />
   <frame tileid="21" duration="150" />
   <frame tileid="22" duration="150" />
   <frame tileid="23" duration="150" />
  </animation>
 </tile>
 <tile id="21">
  <image width="349" height="198" source="country_props/race_post_2-1.png" />
 </tile>
 <tile id="22">
  <image width="348" height="198" source="country_props/race_post_2-2.png" />
 </tile>
 <tile id="23">
  <image width="347" height="198" source="country_props/race_post_2-3.png" />
 </tile>
 <tile id="24">
  <image width="457" height="95" source="country_props/race_post_2-shadow.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="rod_rest" />
   <property name="shadow" type="int" value="26" />
  </properties>
  <image width="353" height="118" source="country_props/rod_rest.png" />
  <objectgroup draworder="index">
   <object id="1" x="106.14" y="-104.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="423" height="66" source="country_props/rod_rest-shadow.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="bottle" />
   <property name="shadow" type="int" value="28" />
  </properties>
  <image width="301" height="71" source="country_props/bottle.png" />
 </tile>
 <tile id="28">
  <image width="321" height="58" source="country_props/bottle-shadow.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="nest_rock" />
   <property name="shadow" type="int" value="30" />
  </properties>
  <image width="322" height="91" source="country_props/nest_rock.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.9" y="-115.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <image width="331" height="75" source="country_props/nest_rock-shadow.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="picnic" />
  </properties>
  <image width="368" height="104" source="country_props/picnic.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="gramophone" />
   <property name="shadow" type="int" value="33" />
  </properties>
  <image width="308" height="162" source="country_props/gramophone.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.3" y="-108.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="381" height="88" source="country_props/gramophone-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="chalk_target" />
  </properties>
  <image width="409" height="178" source="country_props/chalk_target.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="4x1" />
   <property name="name" value="sea_arch" />
   <property name="shadow" type="int" value="36" />
  </properties>
  <image width="346" height="389" source="country_props/sea_arch.png" />
  <objectgroup draworder="index">
   <object id="1" x="-102.5" y="-121.5" width="64" height="64" />
   <object id="2" x="89.5" y="-121.5" width="64" height="64" />
  </objectgroup>
 </tile>
 <tile id="36">
  <image width="480" height="219" source="country_props/sea_arch-shadow.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="8,-134" />
   <property name="light_radius" type="float" value="3.5" />
   <property name="name" value="odas_boat" />
   <property name="shadow" type="int" value="38" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="375" height="207" source="country_props/odas_boat.png" />
 </tile>
 <tile id="38">
  <image width="410" height="109" source="country_props/odas_boat-shadow.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_fungi" tilewidth="298" tileheight="238" tilecount="31" columns="0">
 <tileoffset x="-32" y="4" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff48d8a0" />
   <property name="light_at" value="0,-39" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="low_mint_1" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="159" height="103" source="caves_fungi/low_mint_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="179" height="70" source="caves_fungi/low_mint_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff48d8a0" />
   <property name="light_at" value="0,-39" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="low_mint_2" />
   <property name="shadow" type="int" value="3" />
  </properties>
  <image width="158" height="85" source="caves_fungi/low_mint_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="167" height="70" source="caves_fungi/low_mint_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff48d8a0" />
   <property name="light_at" value="0,-137" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="giant_mint_1" />
   <property name="shadow" type="int" value="5" />
  </properties>
  <image width="169" height="233" source="caves_fungi/giant_mint_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="298" height="124" source="caves_fungi/giant_mint_1-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff48d8a0" />
   <property name="light_at" value="0,-137" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="giant_mint_2" />
   <property name="shadow" type="int" value="7" />
  </properties>
  <image width="163" height="182" source="caves_fungi/giant_mint_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="241" height="101" source="caves_fungi/giant_mint_2-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-39" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="low_rose_1" />
   <property name="shadow" type="int" value="9" />
  </properties>
  <image width="158" height="103" source="caves_fungi/low_rose_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="179" height="70" source="caves_fungi/low_rose_1-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-39" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="low_rose_2" />
   <property name="shadow" type="int" value="11" />
  </properties>
  <image width="158" height="85" source="caves_fungi/low_rose_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="167" height="70" source="caves_fungi/low_rose_2-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-137" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="giant_rose_1" />
   <property name="shadow" type="int" value="13" />
  </properties>
  <image width="169" height="233" source="caves_fungi/giant_rose_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="298" height="124" source="caves_fungi/giant_rose_1-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-137" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="giant_rose_2" />
   <property name="shadow" type="int" value="15" />
  </properties>
  <image width="163" height="182" source="caves_fungi/giant_rose_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24.8" y="-7.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="241" height="101" source="caves_fungi/giant_rose_2-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff9a6cf0" />
   <property name="light_at" value="0,-55" />
   <property name="light_radius" type="float" value="1.8" />
   <property name="name" value="cocoon_rack" />
   <property name="shadow" type="int" value="17" />
  </properties>
  <image width="133" height="149" source="caves_fungi/cocoon_rack.png" />
  <objectgroup draworder="index">
   <object id="1" x="18.4" y="-13.6" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="219" height="84" source="caves_fungi/cocoon_rack-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-46" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="name" value="silk_tent" />
   <property name="shadow" type="int" value="19" />
  </properties>
  <image width="185" height="238" source="caves_fungi/silk_tent.png" />
  <objectgroup draworder="index">
   <object id="1" x="-48.8" y="-80.8" width="121.6" height="121.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="252" height="124" source="caves_fungi/silk_tent-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="mint_buttons_1" />
  </properties>
  <image width="141" height="54" source="caves_fungi/mint_buttons_1.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="mint_buttons_2" />
  </properties>
  <image width="107" height="66" source="caves_fungi/mint_buttons_2.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="mint_buttons_3" />
  </properties>
  <image width="141" height="66" source="caves_fungi/mint_buttons_3.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="blue_buttons_1" />
  </properties>
  <image width="126" height="45" source="caves_fungi/blue_buttons_1.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="blue_buttons_2" />
  </properties>
  <image width="154" height="63" source="caves_fungi/blue_buttons_2.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="cave_fern_1" />
  </properties>
  <image width="119" height="85" source="caves_fungi/cave_fern_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="cave_fern_2" />
  </properties>
  <image width="166" height="71" source="caves_fungi/cave_fern_2.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="cave_fern_3" />
  </properties>
  <image width="161" height="64" source="caves_fungi/cave_fern_3.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="cave_grass_1" />
  </properties>
  <image width="123" height="68" source="caves_fungi/cave_grass_1.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="cave_grass_2" />
  </properties>
  <image width="173" height="63" source="caves_fungi/cave_grass_2.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="cave_grass_3" />
  </properties>
  <image width="159" height="82" source="caves_fungi/cave_grass_3.png" />
 </tile>
</tileset>

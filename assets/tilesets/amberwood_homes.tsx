<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_homes" tilewidth="490" tileheight="391" tilecount="34" columns="0">
 <tileoffset x="-127" y="47" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="77,-270" />
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-48,-60" />
   <property name="light_radius" type="float" value="2.0" />
   <property name="name" value="cabin" />
   <property name="shadow" type="int" value="1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="389" height="391" source="amberwood_homes/cabin.png" />
 </tile>
 <tile id="1">
  <image width="490" height="271" source="amberwood_homes/cabin-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="sparks" />
   <property name="emits_at" value="0,-24" />
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-16" />
   <property name="light_radius" type="float" value="2.5" />
   <property name="name" value="campfire" />
   <property name="shadow" type="int" value="6" />
  </properties>
  <image width="228" height="159" source="amberwood_homes/campfire.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="120" />
   <frame tileid="3" duration="120" />
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
  </animation>
 </tile>
 <tile id="3">
  <image width="228" height="159" source="amberwood_homes/campfire-1.png" />
 </tile>
 <tile id="4">
  <image width="228" height="159" source="amberwood_homes/campfire-2.png" />
 </tile>
 <tile id="5">
  <image width="228" height="159" source="amberwood_homes/campfire-3.png" />
 </tile>
 <tile id="6">
  <image width="266" height="105" source="amberwood_homes/campfire-shadow.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="woodpile" />
   <property name="shadow" type="int" value="10" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="239" height="176" source="amberwood_homes/woodpile.png" />
 </tile>
 <tile id="10">
  <image width="261" height="141" source="amberwood_homes/woodpile-shadow.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="handcart" />
   <property name="shadow" type="int" value="12" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="179" source="amberwood_homes/handcart.png" />
 </tile>
 <tile id="12">
  <image width="245" height="145" source="amberwood_homes/handcart-shadow.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="drying_line" />
   <property name="shadow" type="int" value="14" />
  </properties>
  <image width="218" height="209" source="amberwood_homes/drying_line.png" />
  <objectgroup draworder="index">
   <object id="1" x="-41.1" y="-86.5" width="115.2" height="16" />
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="295" height="151" source="amberwood_homes/drying_line-shadow.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="bench" />
   <property name="shadow" type="int" value="16" />
  </properties>
  <image width="234" height="122" source="amberwood_homes/bench.png" />
  <objectgroup draworder="index">
   <object id="1" x="16.5" y="-94.5" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="254" height="108" source="amberwood_homes/bench-shadow.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="chopping_block" />
   <property name="shadow" type="int" value="18" />
  </properties>
  <image width="229" height="122" source="amberwood_homes/chopping_block.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <image width="242" height="103" source="amberwood_homes/chopping_block-shadow.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="gnawed_stump" />
   <property name="shadow" type="int" value="20" />
  </properties>
  <image width="253" height="163" source="amberwood_homes/gnawed_stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="310" height="112" source="amberwood_homes/gnawed_stump-shadow.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="struck_stump" />
   <property name="shadow" type="int" value="22" />
  </properties>
  <image width="253" height="185" source="amberwood_homes/struck_stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <image width="310" height="116" source="amberwood_homes/struck_stump-shadow.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="false_stump" />
   <property name="shadow" type="int" value="24" />
  </properties>
  <image width="253" height="163" source="amberwood_homes/false_stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <image width="310" height="112" source="amberwood_homes/false_stump-shadow.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="beehive" />
   <property name="shadow" type="int" value="26" />
  </properties>
  <image width="229" height="145" source="amberwood_homes/beehive.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="261" height="107" source="amberwood_homes/beehive-shadow.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basket" />
   <property name="shadow" type="int" value="28" />
  </properties>
  <image width="218" height="113" source="amberwood_homes/basket.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="237" height="100" source="amberwood_homes/basket-shadow.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pumpkins_1" />
   <property name="shadow" type="int" value="30" />
  </properties>
  <image width="221" height="120" source="amberwood_homes/pumpkins_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <image width="240" height="102" source="amberwood_homes/pumpkins_1-shadow.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pumpkins_2" />
   <property name="shadow" type="int" value="32" />
  </properties>
  <image width="223" height="115" source="amberwood_homes/pumpkins_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.46" y="-101.54" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <image width="243" height="102" source="amberwood_homes/pumpkins_2-shadow.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="burrow" />
   <property name="shadow" type="int" value="34" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="267" height="171" source="amberwood_homes/burrow.png" />
 </tile>
 <tile id="34">
  <image width="306" height="127" source="amberwood_homes/burrow-shadow.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="fallen_beech" />
  </properties>
  <image width="383" height="207" source="amberwood_homes/fallen_beech.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_wilds" tilewidth="367" tileheight="354" tilecount="36" columns="0">
 <tileoffset x="-23" y="6" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pine_1" />
   <property name="shadow" type="int" value="1" />
   <property name="sways" type="int" value="2" />
  </properties>
  <image width="179" height="314" source="summit_wilds/pine_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.9" y="-11.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="332" height="121" source="summit_wilds/pine_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pine_2" />
   <property name="shadow" type="int" value="3" />
   <property name="sways" type="int" value="2" />
  </properties>
  <image width="168" height="267" source="summit_wilds/pine_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.9" y="-11.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="292" height="109" source="summit_wilds/pine_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pine_3" />
   <property name="shadow" type="int" value="5" />
   <property name="sways" type="int" value="2" />
  </properties>
  <image width="182" height="354" source="summit_wilds/pine_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.9" y="-11.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="367" height="133" source="summit_wilds/pine_3-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pine_4" />
   <property name="shadow" type="int" value="7" />
   <property name="sways" type="int" value="2" />
  </properties>
  <image width="154" height="283" source="summit_wilds/pine_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="11.9" y="-11.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="306" height="113" source="summit_wilds/pine_4-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sapling_1" />
   <property name="shadow" type="int" value="9" />
   <property name="sways" type="int" value="2" />
  </properties>
  <image width="144" height="157" source="summit_wilds/sapling_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.1" y="-7.9" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="199" height="79" source="summit_wilds/sapling_1-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sapling_2" />
   <property name="shadow" type="int" value="11" />
   <property name="sways" type="int" value="2" />
  </properties>
  <image width="136" height="189" source="summit_wilds/sapling_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="15.1" y="-7.9" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="226" height="87" source="summit_wilds/sapling_2-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="juniper_1" />
   <property name="shadow" type="int" value="13" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="101" source="summit_wilds/juniper_1.png" />
 </tile>
 <tile id="13">
  <image width="161" height="70" source="summit_wilds/juniper_1-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="juniper_2" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="143" height="102" source="summit_wilds/juniper_2.png" />
 </tile>
 <tile id="15">
  <image width="162" height="71" source="summit_wilds/juniper_2-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="juniper_3" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="106" source="summit_wilds/juniper_3.png" />
 </tile>
 <tile id="17">
  <image width="165" height="76" source="summit_wilds/juniper_3-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_1" />
   <property name="shadow" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="146" height="92" source="summit_wilds/boulder_1.png" />
 </tile>
 <tile id="19">
  <image width="168" height="69" source="summit_wilds/boulder_1-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_2" />
   <property name="shadow" type="int" value="21" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="104" source="summit_wilds/boulder_2.png" />
 </tile>
 <tile id="21">
  <image width="160" height="76" source="summit_wilds/boulder_2-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_3" />
   <property name="shadow" type="int" value="23" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="142" height="113" source="summit_wilds/boulder_3.png" />
 </tile>
 <tile id="23">
  <image width="167" height="75" source="summit_wilds/boulder_3-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_4" />
   <property name="shadow" type="int" value="25" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="136" height="111" source="summit_wilds/boulder_4.png" />
 </tile>
 <tile id="25">
  <image width="179" height="78" source="summit_wilds/boulder_4-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="crag_1" />
   <property name="shadow" type="int" value="27" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="148" source="summit_wilds/crag_1.png" />
 </tile>
 <tile id="27">
  <image width="207" height="84" source="summit_wilds/crag_1-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="crag_2" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="139" height="184" source="summit_wilds/crag_2.png" />
 </tile>
 <tile id="29">
  <image width="232" height="93" source="summit_wilds/crag_2-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="serac_1" />
   <property name="shadow" type="int" value="31" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="143" height="98" source="summit_wilds/serac_1.png" />
 </tile>
 <tile id="31">
  <image width="152" height="67" source="summit_wilds/serac_1-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="serac_2" />
   <property name="shadow" type="int" value="33" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="124" source="summit_wilds/serac_2.png" />
 </tile>
 <tile id="33">
  <image width="185" height="75" source="summit_wilds/serac_2-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="serac_3" />
   <property name="shadow" type="int" value="35" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="139" height="170" source="summit_wilds/serac_3.png" />
 </tile>
 <tile id="35">
  <image width="209" height="74" source="summit_wilds/serac_3-shadow.png" />
 </tile>
</tileset>

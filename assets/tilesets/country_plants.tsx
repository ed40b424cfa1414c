<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="country_plants" tilewidth="486" tileheight="390" tilecount="46" columns="0">
 <tileoffset x="-97" y="12" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="poplar_1" />
   <property name="shadow" type="int" value="1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="217" height="390" source="country_plants/poplar_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="474" height="148" source="country_plants/poplar_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="poplar_2" />
   <property name="shadow" type="int" value="3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="204" height="330" source="country_plants/poplar_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="418" height="131" source="country_plants/poplar_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="scots_pine_1" />
   <property name="shadow" type="int" value="5" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="269" height="356" source="country_plants/scots_pine_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="486" height="159" source="country_plants/scots_pine_1-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="scots_pine_2" />
   <property name="shadow" type="int" value="7" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="278" height="306" source="country_plants/scots_pine_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="455" height="142" source="country_plants/scots_pine_2-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hawthorn_1" />
   <property name="shadow" type="int" value="9" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="289" height="186" source="country_plants/hawthorn_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="397" height="105" source="country_plants/hawthorn_1-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hawthorn_2" />
   <property name="shadow" type="int" value="11" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="290" height="169" source="country_plants/hawthorn_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="378" height="105" source="country_plants/hawthorn_2-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="rowan_1" />
   <property name="shadow" type="int" value="13" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="238" height="267" source="country_plants/rowan_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="391" height="120" source="country_plants/rowan_1-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="rowan_2" />
   <property name="shadow" type="int" value="15" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="227" height="242" source="country_plants/rowan_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="365" height="114" source="country_plants/rowan_2-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="aspen_1" />
   <property name="shadow" type="int" value="17" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="212" height="334" source="country_plants/aspen_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="418" height="134" source="country_plants/aspen_1-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="aspen_2" />
   <property name="shadow" type="int" value="19" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="219" height="288" source="country_plants/aspen_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="384" height="123" source="country_plants/aspen_2-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="copper_beech_1" />
   <property name="shadow" type="int" value="21" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="321" height="315" source="country_plants/copper_beech_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="459" height="165" source="country_plants/copper_beech_1-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="half_turned_1" />
   <property name="shadow" type="int" value="23" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="274" height="301" source="country_plants/half_turned_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="479" height="141" source="country_plants/half_turned_1-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="half_turned_2" />
   <property name="shadow" type="int" value="25" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="263" height="275" source="country_plants/half_turned_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="379" height="134" source="country_plants/half_turned_2-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bare_birch_1" />
   <property name="shadow" type="int" value="27" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="245" height="297" source="country_plants/bare_birch_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="405" height="128" source="country_plants/bare_birch_1-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bare_birch_2" />
   <property name="shadow" type="int" value="29" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="233" height="249" source="country_plants/bare_birch_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.14" y="-43.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="371" height="121" source="country_plants/bare_birch_2-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="gorse_1" />
   <property name="shadow" type="int" value="31" />
  </properties>
  <image width="212" height="109" source="country_plants/gorse_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="249" height="85" source="country_plants/gorse_1-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="gorse_2" />
   <property name="shadow" type="int" value="33" />
  </properties>
  <image width="210" height="101" source="country_plants/gorse_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="231" height="73" source="country_plants/gorse_2-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="gorse_3" />
   <property name="shadow" type="int" value="35" />
  </properties>
  <image width="211" height="106" source="country_plants/gorse_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="242" height="80" source="country_plants/gorse_3-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="limestone_1" />
   <property name="shadow" type="int" value="37" />
  </properties>
  <image width="210" height="84" source="country_plants/limestone_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <image width="220" height="70" source="country_plants/limestone_1-shadow.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="limestone_2" />
   <property name="shadow" type="int" value="39" />
  </properties>
  <image width="206" height="92" source="country_plants/limestone_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="214" height="69" source="country_plants/limestone_2-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="limestone_3" />
   <property name="shadow" type="int" value="41" />
  </properties>
  <image width="194" height="82" source="country_plants/limestone_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="209" height="71" source="country_plants/limestone_3-shadow.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="standing_stone_1" />
   <property name="shadow" type="int" value="43" />
  </properties>
  <image width="189" height="199" source="country_plants/standing_stone_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <image width="309" height="97" source="country_plants/standing_stone_1-shadow.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="standing_stone_2" />
   <property name="shadow" type="int" value="45" />
  </properties>
  <image width="199" height="153" source="country_plants/standing_stone_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="49.3" y="-47.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <image width="285" height="83" source="country_plants/standing_stone_2-shadow.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_plants" tilewidth="435" tileheight="343" tilecount="84" columns="0">
 <tileoffset x="-73" y="17" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="beech_1" />
   <property name="shadow" type="int" value="1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="267" height="324" source="amberwood_plants/beech_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="430" height="166" source="amberwood_plants/beech_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="beech_2" />
   <property name="shadow" type="int" value="3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="249" height="282" source="amberwood_plants/beech_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="418" height="150" source="amberwood_plants/beech_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oak_1" />
   <property name="shadow" type="int" value="5" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="271" height="321" source="amberwood_plants/oak_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="435" height="158" source="amberwood_plants/oak_1-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oak_2" />
   <property name="shadow" type="int" value="7" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="262" height="290" source="amberwood_plants/oak_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="397" height="147" source="amberwood_plants/oak_2-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="maple_1" />
   <property name="shadow" type="int" value="9" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="263" height="297" source="amberwood_plants/maple_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="391" height="149" source="amberwood_plants/maple_1-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="maple_2" />
   <property name="shadow" type="int" value="11" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="255" height="259" source="amberwood_plants/maple_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="356" height="138" source="amberwood_plants/maple_2-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="red_maple_1" />
   <property name="shadow" type="int" value="13" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="266" height="306" source="amberwood_plants/red_maple_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="390" height="155" source="amberwood_plants/red_maple_1-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="red_maple_2" />
   <property name="shadow" type="int" value="15" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="241" height="239" source="amberwood_plants/red_maple_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="352" height="128" source="amberwood_plants/red_maple_2-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="birch_1" />
   <property name="shadow" type="int" value="17" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="228" height="304" source="amberwood_plants/birch_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="369" height="138" source="amberwood_plants/birch_1-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="birch_2" />
   <property name="shadow" type="int" value="19" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="217" height="257" source="amberwood_plants/birch_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="335" height="125" source="amberwood_plants/birch_2-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="fir_1" />
   <property name="shadow" type="int" value="21" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="234" height="343" source="amberwood_plants/fir_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="398" height="136" source="amberwood_plants/fir_1-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="fir_2" />
   <property name="shadow" type="int" value="23" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="217" height="267" source="amberwood_plants/fir_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="333" height="115" source="amberwood_plants/fir_2-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="larch_1" />
   <property name="shadow" type="int" value="25" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="213" height="317" source="amberwood_plants/larch_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="378" height="130" source="amberwood_plants/larch_1-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sapling_1" />
   <property name="shadow" type="int" value="27" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="183" height="158" source="amberwood_plants/sapling_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="255" height="95" source="amberwood_plants/sapling_1-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sapling_2" />
   <property name="shadow" type="int" value="29" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="188" height="156" source="amberwood_plants/sapling_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="268" height="102" source="amberwood_plants/sapling_2-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="shrub_1" />
   <property name="shadow" type="int" value="31" />
  </properties>
  <image width="187" height="110" source="amberwood_plants/shrub_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="208" height="78" source="amberwood_plants/shrub_1-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="shrub_2" />
   <property name="shadow" type="int" value="33" />
  </properties>
  <image width="188" height="102" source="amberwood_plants/shrub_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="207" height="79" source="amberwood_plants/shrub_2-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="shrub_3" />
   <property name="shadow" type="int" value="35" />
  </properties>
  <image width="183" height="114" source="amberwood_plants/shrub_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="208" height="85" source="amberwood_plants/shrub_3-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="rosehips_1" />
   <property name="shadow" type="int" value="37" />
  </properties>
  <image width="183" height="112" source="amberwood_plants/rosehips_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <image width="210" height="85" source="amberwood_plants/rosehips_1-shadow.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="roses_1" />
   <property name="shadow" type="int" value="39" />
  </properties>
  <image width="181" height="111" source="amberwood_plants/roses_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="214" height="84" source="amberwood_plants/roses_1-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="giant_mushroom_1" />
   <property name="shadow" type="int" value="41" />
  </properties>
  <image width="185" height="138" source="amberwood_plants/giant_mushroom_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="240" height="95" source="amberwood_plants/giant_mushroom_1-shadow.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="giant_mushroom_2" />
   <property name="shadow" type="int" value="43" />
  </properties>
  <image width="191" height="159" source="amberwood_plants/giant_mushroom_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <image width="264" height="101" source="amberwood_plants/giant_mushroom_2-shadow.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="giant_mushroom_3" />
   <property name="shadow" type="int" value="45" />
  </properties>
  <image width="190" height="137" source="amberwood_plants/giant_mushroom_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="45">
  <image width="244" height="92" source="amberwood_plants/giant_mushroom_3-shadow.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="giant_mushroom_4" />
   <property name="shadow" type="int" value="47" />
  </properties>
  <image width="192" height="155" source="amberwood_plants/giant_mushroom_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <image width="265" height="96" source="amberwood_plants/giant_mushroom_4-shadow.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="rock_1" />
   <property name="shadow" type="int" value="49" />
  </properties>
  <image width="166" height="88" source="amberwood_plants/rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <image width="184" height="68" source="amberwood_plants/rock_1-shadow.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="rock_2" />
   <property name="shadow" type="int" value="51" />
  </properties>
  <image width="167" height="94" source="amberwood_plants/rock_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36.14" y="-36.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <image width="183" height="71" source="amberwood_plants/rock_2-shadow.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_1" />
   <property name="shadow" type="int" value="53" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="220" height="134" source="amberwood_plants/thicket_1.png" />
 </tile>
 <tile id="53">
  <image width="250" height="97" source="amberwood_plants/thicket_1-shadow.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_2" />
   <property name="shadow" type="int" value="55" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="206" height="144" source="amberwood_plants/thicket_2.png" />
 </tile>
 <tile id="55">
  <image width="253" height="97" source="amberwood_plants/thicket_2-shadow.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_3" />
   <property name="shadow" type="int" value="57" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="222" height="164" source="amberwood_plants/thicket_3.png" />
 </tile>
 <tile id="57">
  <image width="262" height="112" source="amberwood_plants/thicket_3-shadow.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_4" />
   <property name="shadow" type="int" value="59" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="242" height="131" source="amberwood_plants/thicket_4.png" />
 </tile>
 <tile id="59">
  <image width="270" height="100" source="amberwood_plants/thicket_4-shadow.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_5" />
   <property name="shadow" type="int" value="61" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="214" height="147" source="amberwood_plants/thicket_5.png" />
 </tile>
 <tile id="61">
  <image width="247" height="106" source="amberwood_plants/thicket_5-shadow.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_6" />
   <property name="shadow" type="int" value="63" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="218" height="147" source="amberwood_plants/thicket_6.png" />
 </tile>
 <tile id="63">
  <image width="262" height="105" source="amberwood_plants/thicket_6-shadow.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_7" />
   <property name="shadow" type="int" value="65" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="210" height="129" source="amberwood_plants/thicket_7.png" />
 </tile>
 <tile id="65">
  <image width="244" height="94" source="amberwood_plants/thicket_7-shadow.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_8" />
   <property name="shadow" type="int" value="67" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="208" height="141" source="amberwood_plants/thicket_8.png" />
 </tile>
 <tile id="67">
  <image width="245" height="103" source="amberwood_plants/thicket_8-shadow.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_1" />
   <property name="shadow" type="int" value="69" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="188" height="126" source="amberwood_plants/boulder_1.png" />
 </tile>
 <tile id="69">
  <image width="217" height="86" source="amberwood_plants/boulder_1-shadow.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_2" />
   <property name="shadow" type="int" value="71" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="184" height="127" source="amberwood_plants/boulder_2.png" />
 </tile>
 <tile id="71">
  <image width="216" height="87" source="amberwood_plants/boulder_2-shadow.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="log_x" />
   <property name="shadow" type="int" value="73" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="176" height="129" source="amberwood_plants/log_x.png" />
 </tile>
 <tile id="73">
  <image width="200" height="109" source="amberwood_plants/log_x-shadow.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tangle_1" />
   <property name="shadow" type="int" value="75" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="234" height="125" source="amberwood_plants/tangle_1.png" />
 </tile>
 <tile id="75">
  <image width="249" height="89" source="amberwood_plants/tangle_1-shadow.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tangle_2" />
   <property name="shadow" type="int" value="77" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="218" height="141" source="amberwood_plants/tangle_2.png" />
 </tile>
 <tile id="77">
  <image width="262" height="84" source="amberwood_plants/tangle_2-shadow.png" />
 </tile>
 <tile id="78">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tangle_3" />
   <property name="shadow" type="int" value="79" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="230" height="126" source="amberwood_plants/tangle_3.png" />
 </tile>
 <tile id="79">
  <image width="258" height="90" source="amberwood_plants/tangle_3-shadow.png" />
 </tile>
 <tile id="80">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tangle_4" />
   <property name="shadow" type="int" value="81" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="208" height="145" source="amberwood_plants/tangle_4.png" />
 </tile>
 <tile id="81">
  <image width="262" height="88" source="amberwood_plants/tangle_4-shadow.png" />
 </tile>
 <tile id="82">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tangle_5" />
   <property name="shadow" type="int" value="83" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="226" height="125" source="amberwood_plants/tangle_5.png" />
 </tile>
 <tile id="83">
  <image width="244" height="89" source="amberwood_plants/tangle_5-shadow.png" />
 </tile>
</tileset>

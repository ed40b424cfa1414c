<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_plants" tilewidth="429" tileheight="326" tilecount="80" columns="0">
 <tileoffset x="-63" y="14" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oak_1" />
   <property name="shadow" type="int" value="1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="248" height="309" source="harbour_plants/oak_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="406" height="157" source="harbour_plants/oak_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oak_2" />
   <property name="shadow" type="int" value="3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="234" height="276" source="harbour_plants/oak_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="403" height="146" source="harbour_plants/oak_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oak_3" />
   <property name="shadow" type="int" value="5" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="248" height="326" source="harbour_plants/oak_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="429" height="156" source="harbour_plants/oak_3-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="birch_1" />
   <property name="shadow" type="int" value="7" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="215" height="290" source="harbour_plants/birch_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="375" height="136" source="harbour_plants/birch_1-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="birch_2" />
   <property name="shadow" type="int" value="9" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="197" height="254" source="harbour_plants/birch_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="344" height="125" source="harbour_plants/birch_2-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pine_1" />
   <property name="shadow" type="int" value="11" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="217" height="317" source="harbour_plants/pine_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="371" height="126" source="harbour_plants/pine_1-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pine_2" />
   <property name="shadow" type="int" value="13" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="197" height="263" source="harbour_plants/pine_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="321" height="114" source="harbour_plants/pine_2-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="apple_tree_1" />
   <property name="shadow" type="int" value="15" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="209" height="230" source="harbour_plants/apple_tree_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="334" height="122" source="harbour_plants/apple_tree_1-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="apple_tree_2" />
   <property name="shadow" type="int" value="17" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="218" height="227" source="harbour_plants/apple_tree_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="329" height="121" source="harbour_plants/apple_tree_2-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cherry_tree_1" />
   <property name="shadow" type="int" value="19" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="250" height="265" source="harbour_plants/cherry_tree_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="365" height="135" source="harbour_plants/cherry_tree_1-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cherry_tree_2" />
   <property name="shadow" type="int" value="21" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="215" height="230" source="harbour_plants/cherry_tree_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="328" height="128" source="harbour_plants/cherry_tree_2-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="maple_1" />
   <property name="shadow" type="int" value="23" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="222" height="280" source="harbour_plants/maple_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="369" height="146" source="harbour_plants/maple_1-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="maple_2" />
   <property name="shadow" type="int" value="25" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="218" height="245" source="harbour_plants/maple_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="342" height="130" source="harbour_plants/maple_2-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="bush_1" />
   <property name="shadow" type="int" value="27" />
  </properties>
  <image width="175" height="107" source="harbour_plants/bush_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="199" height="75" source="harbour_plants/bush_1-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="bush_2" />
   <property name="shadow" type="int" value="29" />
  </properties>
  <image width="180" height="103" source="harbour_plants/bush_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="200" height="78" source="harbour_plants/bush_2-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="bush_3" />
   <property name="shadow" type="int" value="31" />
  </properties>
  <image width="181" height="115" source="harbour_plants/bush_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="207" height="85" source="harbour_plants/bush_3-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="flowering_bush_1" />
   <property name="shadow" type="int" value="33" />
  </properties>
  <image width="178" height="109" source="harbour_plants/flowering_bush_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="203" height="76" source="harbour_plants/flowering_bush_1-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="flowering_bush_2" />
   <property name="shadow" type="int" value="35" />
  </properties>
  <image width="175" height="101" source="harbour_plants/flowering_bush_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="199" height="76" source="harbour_plants/flowering_bush_2-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="flowering_bush_3" />
   <property name="shadow" type="int" value="37" />
  </properties>
  <image width="172" height="112" source="harbour_plants/flowering_bush_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <image width="199" height="82" source="harbour_plants/flowering_bush_3-shadow.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="rock_1" />
   <property name="shadow" type="int" value="39" />
  </properties>
  <image width="161" height="76" source="harbour_plants/rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="173" height="68" source="harbour_plants/rock_1-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="rock_2" />
   <property name="shadow" type="int" value="41" />
  </properties>
  <image width="182" height="81" source="harbour_plants/rock_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="200" height="68" source="harbour_plants/rock_2-shadow.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="rock_3" />
   <property name="shadow" type="int" value="43" />
  </properties>
  <image width="182" height="82" source="harbour_plants/rock_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <image width="200" height="68" source="harbour_plants/rock_3-shadow.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_1" />
   <property name="shadow" type="int" value="45" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="204" height="158" source="harbour_plants/thicket_1.png" />
 </tile>
 <tile id="45">
  <image width="263" height="101" source="harbour_plants/thicket_1-shadow.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_2" />
   <property name="shadow" type="int" value="47" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="209" height="171" source="harbour_plants/thicket_2.png" />
 </tile>
 <tile id="47">
  <image width="254" height="114" source="harbour_plants/thicket_2-shadow.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_3" />
   <property name="shadow" type="int" value="49" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="201" height="153" source="harbour_plants/thicket_3.png" />
 </tile>
 <tile id="49">
  <image width="243" height="106" source="harbour_plants/thicket_3-shadow.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_4" />
   <property name="shadow" type="int" value="51" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="200" height="164" source="harbour_plants/thicket_4.png" />
 </tile>
 <tile id="51">
  <image width="250" height="102" source="harbour_plants/thicket_4-shadow.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_5" />
   <property name="shadow" type="int" value="53" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="202" height="155" source="harbour_plants/thicket_5.png" />
 </tile>
 <tile id="53">
  <image width="253" height="102" source="harbour_plants/thicket_5-shadow.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_1" />
   <property name="shadow" type="int" value="55" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="182" height="99" source="harbour_plants/boulder_1.png" />
 </tile>
 <tile id="55">
  <image width="202" height="78" source="harbour_plants/boulder_1-shadow.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_2" />
   <property name="shadow" type="int" value="57" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="190" height="98" source="harbour_plants/boulder_2.png" />
 </tile>
 <tile id="57">
  <image width="207" height="75" source="harbour_plants/boulder_2-shadow.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sea_rock_1" />
   <property name="shadow" type="int" value="59" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="165" height="84" source="harbour_plants/sea_rock_1.png" />
 </tile>
 <tile id="59">
  <image width="173" height="68" source="harbour_plants/sea_rock_1-shadow.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sea_rock_2" />
   <property name="shadow" type="int" value="61" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="180" height="94" source="harbour_plants/sea_rock_2.png" />
 </tile>
 <tile id="61">
  <image width="188" height="70" source="harbour_plants/sea_rock_2-shadow.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sea_rock_3" />
   <property name="shadow" type="int" value="63" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="186" height="100" source="harbour_plants/sea_rock_3.png" />
 </tile>
 <tile id="63">
  <image width="200" height="72" source="harbour_plants/sea_rock_3-shadow.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="stump" />
   <property name="shadow" type="int" value="65" />
  </properties>
  <image width="154" height="78" source="harbour_plants/stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="34.14" y="-28.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <image width="168" height="65" source="harbour_plants/stump-shadow.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="log" />
   <property name="shadow" type="int" value="67" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="160" height="116" source="harbour_plants/log.png" />
 </tile>
 <tile id="67">
  <image width="177" height="101" source="harbour_plants/log-shadow.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_6" />
   <property name="shadow" type="int" value="69" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="225" height="157" source="harbour_plants/thicket_6.png" />
 </tile>
 <tile id="69">
  <image width="282" height="106" source="harbour_plants/thicket_6-shadow.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="thicket_7" />
   <property name="shadow" type="int" value="71" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="202" height="155" source="harbour_plants/thicket_7.png" />
 </tile>
 <tile id="71">
  <image width="253" height="106" source="harbour_plants/thicket_7-shadow.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hedgerow_1" />
   <property name="shadow" type="int" value="73" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="223" height="145" source="harbour_plants/hedgerow_1.png" />
 </tile>
 <tile id="73">
  <image width="238" height="79" source="harbour_plants/hedgerow_1-shadow.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hedgerow_2" />
   <property name="shadow" type="int" value="75" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="210" height="105" source="harbour_plants/hedgerow_2.png" />
 </tile>
 <tile id="75">
  <image width="234" height="81" source="harbour_plants/hedgerow_2-shadow.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hedgerow_3" />
   <property name="shadow" type="int" value="77" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="219" height="132" source="harbour_plants/hedgerow_3.png" />
 </tile>
 <tile id="77">
  <image width="242" height="87" source="harbour_plants/hedgerow_3-shadow.png" />
 </tile>
 <tile id="78">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hedgerow_4" />
   <property name="shadow" type="int" value="79" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="200" height="118" source="harbour_plants/hedgerow_4.png" />
 </tile>
 <tile id="79">
  <image width="251" height="85" source="harbour_plants/hedgerow_4-shadow.png" />
 </tile>
</tileset>

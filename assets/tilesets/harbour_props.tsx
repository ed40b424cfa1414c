<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_props" tilewidth="673" tileheight="329" tilecount="136" columns="0">
 <tileoffset x="-199" y="0" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="barrel" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="285" height="84" source="harbour_props/barrel.png" />
  <objectgroup draworder="index">
   <object id="1" x="114.22" y="-84.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="321" height="55" source="harbour_props/barrel-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="crate" />
   <property name="shadow" type="int" value="3" />
  </properties>
  <image width="296" height="84" source="harbour_props/crate.png" />
  <objectgroup draworder="index">
   <object id="1" x="114.22" y="-84.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="328" height="60" source="harbour_props/crate-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="bollard" />
   <property name="shadow" type="int" value="5" />
  </properties>
  <image width="275" height="65" source="harbour_props/bollard.png" />
  <objectgroup draworder="index">
   <object id="1" x="114.22" y="-84.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="299" height="47" source="harbour_props/bollard-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="buoy" />
   <property name="shadow" type="int" value="7" />
  </properties>
  <image width="286" height="86" source="harbour_props/buoy.png" />
  <objectgroup draworder="index">
   <object id="1" x="114.22" y="-84.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="324" height="49" source="harbour_props/buoy-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="sandcastle" />
   <property name="shadow" type="int" value="9" />
  </properties>
  <image width="293" height="74" source="harbour_props/sandcastle.png" />
  <objectgroup draworder="index">
   <object id="1" x="114.22" y="-84.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="308" height="53" source="harbour_props/sandcastle-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="beehive" />
   <property name="shadow" type="int" value="11" />
  </properties>
  <image width="295" height="88" source="harbour_props/beehive.png" />
  <objectgroup draworder="index">
   <object id="1" x="114.22" y="-84.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="321" height="55" source="harbour_props/beehive-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="scarecrow" />
   <property name="shadow" type="int" value="13" />
  </properties>
  <image width="316" height="136" source="harbour_props/scarecrow.png" />
  <objectgroup draworder="index">
   <object id="1" x="114.22" y="-84.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="381" height="70" source="harbour_props/scarecrow-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="barrels" />
   <property name="shadow" type="int" value="15" />
  </properties>
  <image width="309" height="89" source="harbour_props/barrels.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="345" height="60" source="harbour_props/barrels-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="crates" />
   <property name="shadow" type="int" value="17" />
  </properties>
  <image width="301" height="115" source="harbour_props/crates.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="344" height="71" source="harbour_props/crates-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="sacks" />
   <property name="shadow" type="int" value="19" />
  </properties>
  <image width="301" height="76" source="harbour_props/sacks.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="326" height="52" source="harbour_props/sacks-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fish_boxes" />
   <property name="shadow" type="int" value="21" />
  </properties>
  <image width="306" height="79" source="harbour_props/fish_boxes.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="328" height="63" source="harbour_props/fish_boxes-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="lobster_pots" />
   <property name="shadow" type="int" value="23" />
  </properties>
  <image width="305" height="88" source="harbour_props/lobster_pots.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="330" height="58" source="harbour_props/lobster_pots-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="old_anchor" />
   <property name="shadow" type="int" value="25" />
  </properties>
  <image width="305" height="117" source="harbour_props/old_anchor.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="355" height="67" source="harbour_props/old_anchor-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="apple_baskets" />
   <property name="shadow" type="int" value="27" />
  </properties>
  <image width="305" height="61" source="harbour_props/apple_baskets.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="321" height="51" source="harbour_props/apple_baskets-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="well" />
   <property name="shadow" type="int" value="29" />
  </properties>
  <image width="324" height="167" source="harbour_props/well.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="407" height="91" source="harbour_props/well-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="haystack" />
   <property name="shadow" type="int" value="31" />
  </properties>
  <image width="311" height="124" source="harbour_props/haystack.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="355" height="68" source="harbour_props/haystack-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cafe_table" />
   <property name="shadow" type="int" value="33" />
  </properties>
  <image width="317" height="149" source="harbour_props/cafe_table.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-96.3" width="57.6" height="57.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="400" height="88" source="harbour_props/cafe_table-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="woodpile" />
   <property name="shadow" type="int" value="35" />
  </properties>
  <image width="307" height="80" source="harbour_props/woodpile.png" />
  <objectgroup draworder="index">
   <object id="1" x="102.7" y="-86.7" width="57.6" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="327" height="59" source="harbour_props/woodpile-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="rope_coil" />
  </properties>
  <image width="313" height="51" source="harbour_props/rope_coil.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="driftwood" />
  </properties>
  <image width="321" height="55" source="harbour_props/driftwood.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="flower_tub_1" />
   <property name="shadow" type="int" value="39" />
  </properties>
  <image width="288" height="86" source="harbour_props/flower_tub_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="116.14" y="-82.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="319" height="58" source="harbour_props/flower_tub_1-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="flower_tub_2" />
   <property name="shadow" type="int" value="41" />
  </properties>
  <image width="288" height="86" source="harbour_props/flower_tub_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="116.14" y="-82.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="319" height="58" source="harbour_props/flower_tub_2-shadow.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="flower_tub_3" />
   <property name="shadow" type="int" value="43" />
  </properties>
  <image width="288" height="86" source="harbour_props/flower_tub_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="116.14" y="-82.86" width="30.72" height="30.72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <image width="319" height="58" source="harbour_props/flower_tub_3-shadow.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="cabbages_1" />
   <property name="shadow" type="int" value="45" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="312" height="66" source="harbour_props/cabbages_1.png" />
 </tile>
 <tile id="45">
  <image width="323" height="60" source="harbour_props/cabbages_1-shadow.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="cabbages_2" />
   <property name="shadow" type="int" value="47" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="312" height="66" source="harbour_props/cabbages_2.png" />
 </tile>
 <tile id="47">
  <image width="322" height="61" source="harbour_props/cabbages_2-shadow.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="pumpkins_1" />
   <property name="shadow" type="int" value="49" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="68" source="harbour_props/pumpkins_1.png" />
 </tile>
 <tile id="49">
  <image width="320" height="60" source="harbour_props/pumpkins_1-shadow.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="pumpkins_2" />
   <property name="shadow" type="int" value="51" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="316" height="73" source="harbour_props/pumpkins_2.png" />
 </tile>
 <tile id="51">
  <image width="331" height="63" source="harbour_props/pumpkins_2-shadow.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sunflowers_1" />
   <property name="shadow" type="int" value="53" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="311" height="118" source="harbour_props/sunflowers_1.png" />
 </tile>
 <tile id="53">
  <image width="373" height="75" source="harbour_props/sunflowers_1-shadow.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sunflowers_2" />
   <property name="shadow" type="int" value="55" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="316" height="118" source="harbour_props/sunflowers_2.png" />
 </tile>
 <tile id="55">
  <image width="369" height="77" source="harbour_props/sunflowers_2-shadow.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="bench_x" />
   <property name="shadow" type="int" value="57" />
  </properties>
  <image width="306" height="102" source="harbour_props/bench_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="99.5" y="-83.5" width="64" height="32" />
  </objectgroup>
 </tile>
 <tile id="57">
  <image width="350" height="69" source="harbour_props/bench_x-shadow.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="bench_y" />
   <property name="shadow" type="int" value="59" />
  </properties>
  <image width="305" height="102" source="harbour_props/bench_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="115.5" y="-99.5" width="32" height="64" />
  </objectgroup>
 </tile>
 <tile id="59">
  <image width="336" height="69" source="harbour_props/bench_y-shadow.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="net_rack_x" />
   <property name="shadow" type="int" value="61" />
  </properties>
  <image width="294" height="174" source="harbour_props/net_rack_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="41.9" y="-77.1" width="115.2" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="61">
  <image width="379" height="109" source="harbour_props/net_rack_x-shadow.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="net_rack_y" />
   <property name="shadow" type="int" value="63" />
  </properties>
  <image width="358" height="175" source="harbour_props/net_rack_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-157.1" width="19.2" height="115.2" />
  </objectgroup>
 </tile>
 <tile id="63">
  <image width="442" height="109" source="harbour_props/net_rack_y-shadow.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="fish_rack_x" />
   <property name="shadow" type="int" value="65" />
  </properties>
  <image width="294" height="159" source="harbour_props/fish_rack_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="41.9" y="-77.1" width="115.2" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="65">
  <image width="365" height="104" source="harbour_props/fish_rack_x-shadow.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="fish_rack_y" />
   <property name="shadow" type="int" value="67" />
  </properties>
  <image width="358" height="159" source="harbour_props/fish_rack_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-157.1" width="19.2" height="115.2" />
  </objectgroup>
 </tile>
 <tile id="67">
  <image width="429" height="104" source="harbour_props/fish_rack_y-shadow.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="washing_line_x" />
   <property name="shadow" type="int" value="69" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="294" height="174" source="harbour_props/washing_line_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="41.9" y="-77.1" width="115.2" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="69">
  <image width="379" height="109" source="harbour_props/washing_line_x-shadow.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="washing_line_y" />
   <property name="shadow" type="int" value="71" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="358" height="174" source="harbour_props/washing_line_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-157.1" width="19.2" height="115.2" />
  </objectgroup>
 </tile>
 <tile id="71">
  <image width="442" height="109" source="harbour_props/washing_line_y-shadow.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="cart_x" />
   <property name="shadow" type="int" value="73" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="140" source="harbour_props/cart_x.png" />
 </tile>
 <tile id="73">
  <image width="326" height="96" source="harbour_props/cart_x-shadow.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="cart_y" />
   <property name="shadow" type="int" value="75" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="363" height="140" source="harbour_props/cart_y.png" />
 </tile>
 <tile id="75">
  <image width="403" height="96" source="harbour_props/cart_y-shadow.png" />
 </tile>
 <tile id="76">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="fruit_stall_x" />
   <property name="shadow" type="int" value="77" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="319" height="208" source="harbour_props/fruit_stall_x.png" />
 </tile>
 <tile id="77">
  <image width="424" height="128" source="harbour_props/fruit_stall_x-shadow.png" />
 </tile>
 <tile id="78">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="fruit_stall_y" />
   <property name="shadow" type="int" value="79" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="377" height="208" source="harbour_props/fruit_stall_y.png" />
 </tile>
 <tile id="79">
  <image width="463" height="128" source="harbour_props/fruit_stall_y-shadow.png" />
 </tile>
 <tile id="80">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="fish_stall_x" />
   <property name="shadow" type="int" value="81" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="319" height="208" source="harbour_props/fish_stall_x.png" />
 </tile>
 <tile id="81">
  <image width="424" height="128" source="harbour_props/fish_stall_x-shadow.png" />
 </tile>
 <tile id="82">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="fish_stall_y" />
   <property name="shadow" type="int" value="83" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="377" height="208" source="harbour_props/fish_stall_y.png" />
 </tile>
 <tile id="83">
  <image width="463" height="128" source="harbour_props/fish_stall_y-shadow.png" />
 </tile>
 <tile id="84">
  <properties>
   <property name="footprint" value="5x1" />
   <property name="name" value="bunting_x" />
   <property name="shadow" type="int" value="85" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="269" height="329" source="harbour_props/bunting_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="-137.3" y="-80.3" width="25.6" height="25.6">
    <ellipse />
   </object>
   <object id="2" x="118.7" y="-80.3" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <image width="417" height="212" source="harbour_props/bunting_x-shadow.png" />
 </tile>
 <tile id="86">
  <properties>
   <property name="footprint" value="1x5" />
   <property name="name" value="bunting_y" />
   <property name="shadow" type="int" value="87" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="524" height="328" source="harbour_props/bunting_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="118.7" y="-336.3" width="25.6" height="25.6">
    <ellipse />
   </object>
   <object id="2" x="118.7" y="-80.3" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <image width="673" height="212" source="harbour_props/bunting_y-shadow.png" />
 </tile>
 <tile id="88">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_x_1" />
   <property name="shadow" type="int" value="89" />
  </properties>
  <image width="297" height="85" source="harbour_props/fence_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="89">
  <image width="330" height="61" source="harbour_props/fence_x_1-shadow.png" />
 </tile>
 <tile id="90">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_x_2" />
   <property name="shadow" type="int" value="91" />
  </properties>
  <image width="297" height="85" source="harbour_props/fence_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="91">
  <image width="330" height="61" source="harbour_props/fence_x_2-shadow.png" />
 </tile>
 <tile id="92">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_y_1" />
   <property name="shadow" type="int" value="93" />
  </properties>
  <image width="298" height="85" source="harbour_props/fence_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="93">
  <image width="330" height="61" source="harbour_props/fence_y_1-shadow.png" />
 </tile>
 <tile id="94">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_y_2" />
   <property name="shadow" type="int" value="95" />
  </properties>
  <image width="297" height="85" source="harbour_props/fence_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="95">
  <image width="330" height="61" source="harbour_props/fence_y_2-shadow.png" />
 </tile>
 <tile id="96">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_top_1" />
   <property name="shadow" type="int" value="97" />
  </properties>
  <image width="298" height="81" source="harbour_props/fence_top_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="121.9" y="-77.1" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="97">
  <image width="330" height="50" source="harbour_props/fence_top_1-shadow.png" />
 </tile>
 <tile id="98">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_right_1" />
   <property name="shadow" type="int" value="99" />
  </properties>
  <image width="269" height="85" source="harbour_props/fence_right_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="99">
  <image width="311" height="61" source="harbour_props/fence_right_1-shadow.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_bottom_1" />
   <property name="shadow" type="int" value="101" />
  </properties>
  <image width="297" height="85" source="harbour_props/fence_bottom_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="99.5" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="101">
  <image width="330" height="61" source="harbour_props/fence_bottom_1-shadow.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="fence_left_1" />
   <property name="shadow" type="int" value="103" />
  </properties>
  <image width="297" height="84" source="harbour_props/fence_left_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-99.5" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="103">
  <image width="330" height="61" source="harbour_props/fence_left_1-shadow.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_x_1" />
   <property name="shadow" type="int" value="105" />
  </properties>
  <image width="296" height="84" source="harbour_props/picket_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="105">
  <image width="327" height="58" source="harbour_props/picket_x_1-shadow.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_x_2" />
   <property name="shadow" type="int" value="107" />
  </properties>
  <image width="296" height="85" source="harbour_props/picket_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="107">
  <image width="326" height="60" source="harbour_props/picket_x_2-shadow.png" />
 </tile>
 <tile id="108">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_y_1" />
   <property name="shadow" type="int" value="109" />
  </properties>
  <image width="296" height="84" source="harbour_props/picket_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="109">
  <image width="325" height="58" source="harbour_props/picket_y_1-shadow.png" />
 </tile>
 <tile id="110">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_y_2" />
   <property name="shadow" type="int" value="111" />
  </properties>
  <image width="296" height="85" source="harbour_props/picket_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="111">
  <image width="327" height="60" source="harbour_props/picket_y_2-shadow.png" />
 </tile>
 <tile id="112">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_top_1" />
   <property name="shadow" type="int" value="113" />
  </properties>
  <image width="296" height="75" source="harbour_props/picket_top_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="121.9" y="-77.1" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="113">
  <image width="327" height="48" source="harbour_props/picket_top_1-shadow.png" />
 </tile>
 <tile id="114">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_right_1" />
   <property name="shadow" type="int" value="115" />
  </properties>
  <image width="268" height="84" source="harbour_props/picket_right_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="115">
  <image width="305" height="58" source="harbour_props/picket_right_1-shadow.png" />
 </tile>
 <tile id="116">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_bottom_1" />
   <property name="shadow" type="int" value="117" />
  </properties>
  <image width="296" height="85" source="harbour_props/picket_bottom_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="99.5" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="117">
  <image width="325" height="59" source="harbour_props/picket_bottom_1-shadow.png" />
 </tile>
 <tile id="118">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="picket_left_1" />
   <property name="shadow" type="int" value="119" />
  </properties>
  <image width="296" height="85" source="harbour_props/picket_left_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-99.5" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="119">
  <image width="327" height="59" source="harbour_props/picket_left_1-shadow.png" />
 </tile>
 <tile id="120">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_x_1" />
   <property name="shadow" type="int" value="121" />
  </properties>
  <image width="303" height="87" source="harbour_props/wall_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="121">
  <image width="334" height="64" source="harbour_props/wall_x_1-shadow.png" />
 </tile>
 <tile id="122">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_x_2" />
   <property name="shadow" type="int" value="123" />
  </properties>
  <image width="304" height="86" source="harbour_props/wall_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="123">
  <image width="336" height="65" source="harbour_props/wall_x_2-shadow.png" />
 </tile>
 <tile id="124">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_y_1" />
   <property name="shadow" type="int" value="125" />
  </properties>
  <image width="305" height="85" source="harbour_props/wall_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="125">
  <image width="336" height="64" source="harbour_props/wall_y_1-shadow.png" />
 </tile>
 <tile id="126">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_y_2" />
   <property name="shadow" type="int" value="127" />
  </properties>
  <image width="305" height="86" source="harbour_props/wall_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="127">
  <image width="334" height="63" source="harbour_props/wall_y_2-shadow.png" />
 </tile>
 <tile id="128">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_top_1" />
   <property name="shadow" type="int" value="129" />
  </properties>
  <image width="303" height="70" source="harbour_props/wall_top_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="121.9" y="-77.1" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="129">
  <image width="334" height="48" source="harbour_props/wall_top_1-shadow.png" />
 </tile>
 <tile id="130">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_right_1" />
   <property name="shadow" type="int" value="131" />
  </properties>
  <image width="277" height="87" source="harbour_props/wall_right_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-77.1" width="19.2" height="41.6" />
   <object id="2" x="99.5" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="131">
  <image width="302" height="65" source="harbour_props/wall_right_1-shadow.png" />
 </tile>
 <tile id="132">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_bottom_1" />
   <property name="shadow" type="int" value="133" />
  </properties>
  <image width="307" height="85" source="harbour_props/wall_bottom_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="99.5" y="-77.1" width="41.6" height="19.2" />
   <object id="2" x="121.9" y="-99.5" width="19.2" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="133">
  <image width="337" height="64" source="harbour_props/wall_bottom_1-shadow.png" />
 </tile>
 <tile id="134">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="wall_left_1" />
   <property name="shadow" type="int" value="135" />
  </properties>
  <image width="305" height="83" source="harbour_props/wall_left_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="121.9" y="-99.5" width="19.2" height="41.6" />
   <object id="2" x="121.9" y="-77.1" width="41.6" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="135">
  <image width="337" height="64" source="harbour_props/wall_left_1-shadow.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_steading" tilewidth="580" tileheight="352" tilecount="46" columns="0">
 <tileoffset x="-168" y="-3" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-67,-318" />
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-77,-39" />
   <property name="light_radius" type="float" value="3.4" />
   <property name="name" value="hut" />
   <property name="shadow" type="int" value="1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="422" height="352" source="summit_steading/hut.png" />
 </tile>
 <tile id="1">
  <image width="529" height="223" source="summit_steading/hut-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="cairn_1" />
   <property name="shadow" type="int" value="3" />
  </properties>
  <image width="275" height="92" source="summit_steading/cairn_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.88" y="-70.12" width="42.24" height="42.24">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="300" height="54" source="summit_steading/cairn_1-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="cairn_2" />
   <property name="shadow" type="int" value="5" />
  </properties>
  <image width="270" height="106" source="summit_steading/cairn_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.88" y="-70.12" width="42.24" height="42.24">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="311" height="59" source="summit_steading/cairn_2-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="cairn_3" />
   <property name="shadow" type="int" value="7" />
  </properties>
  <image width="272" height="120" source="summit_steading/cairn_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="97.88" y="-70.12" width="42.24" height="42.24">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="322" height="62" source="summit_steading/cairn_3-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="4x1" />
   <property name="name" value="flags_x" />
   <property name="shadow" type="int" value="9" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="261" height="296" source="summit_steading/flags_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="-89" y="-65" width="32" height="32">
    <ellipse />
   </object>
   <object id="2" x="103" y="-65" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="388" height="178" source="summit_steading/flags_x-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x4" />
   <property name="name" value="flags_y" />
   <property name="shadow" type="int" value="11" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="456" height="297" source="summit_steading/flags_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="103" y="-257" width="32" height="32">
    <ellipse />
   </object>
   <object id="2" x="103" y="-65" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="580" height="178" source="summit_steading/flags_y-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_1" />
   <property name="shadow" type="int" value="13" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="280" height="98" source="summit_steading/wall_x_1.png" />
 </tile>
 <tile id="13">
  <image width="321" height="66" source="summit_steading/wall_x_1-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_2" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="278" height="98" source="summit_steading/wall_x_2.png" />
 </tile>
 <tile id="15">
  <image width="319" height="68" source="summit_steading/wall_x_2-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_1" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="278" height="99" source="summit_steading/wall_y_1.png" />
 </tile>
 <tile id="17">
  <image width="319" height="67" source="summit_steading/wall_y_1-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_2" />
   <property name="shadow" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="279" height="99" source="summit_steading/wall_y_2.png" />
 </tile>
 <tile id="19">
  <image width="323" height="67" source="summit_steading/wall_y_2-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pier" />
   <property name="shadow" type="int" value="21" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="275" height="116" source="summit_steading/pier.png" />
 </tile>
 <tile id="21">
  <image width="339" height="70" source="summit_steading/pier-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bell_frame" />
   <property name="shadow" type="int" value="23" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="298" height="210" source="summit_steading/bell_frame.png" />
 </tile>
 <tile id="23">
  <image width="425" height="104" source="summit_steading/bell_frame-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="haystack" />
   <property name="shadow" type="int" value="25" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="288" height="148" source="summit_steading/haystack.png" />
 </tile>
 <tile id="25">
  <image width="345" height="70" source="summit_steading/haystack-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="woodpile" />
   <property name="shadow" type="int" value="27" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="274" height="92" source="summit_steading/woodpile.png" />
 </tile>
 <tile id="27">
  <image width="315" height="64" source="summit_steading/woodpile-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sledge" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="282" height="85" source="summit_steading/sledge.png" />
 </tile>
 <tile id="29">
  <image width="306" height="60" source="summit_steading/sledge-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="snow_sheep" />
   <property name="shadow" type="int" value="31" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="262" height="82" source="summit_steading/snow_sheep.png" />
 </tile>
 <tile id="31">
  <image width="289" height="58" source="summit_steading/snow_sheep-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bench" />
   <property name="shadow" type="int" value="33" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="274" height="78" source="summit_steading/bench.png" />
 </tile>
 <tile id="33">
  <image width="301" height="60" source="summit_steading/bench-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="-16,-43" />
   <property name="light_radius" type="float" value="1.9" />
   <property name="name" value="niche_stone" />
   <property name="shadow" type="int" value="35" />
  </properties>
  <image width="281" height="131" source="summit_steading/niche_stone.png" />
  <objectgroup draworder="index">
   <object id="1" x="95.96" y="-72.04" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="342" height="69" source="summit_steading/niche_stone-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_x_1" />
   <property name="shadow" type="int" value="37" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="280" height="152" source="summit_steading/railed_wall_x_1.png" />
 </tile>
 <tile id="37">
  <image width="359" height="76" source="summit_steading/railed_wall_x_1-shadow.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_x_2" />
   <property name="shadow" type="int" value="39" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="278" height="152" source="summit_steading/railed_wall_x_2.png" />
 </tile>
 <tile id="39">
  <image width="354" height="76" source="summit_steading/railed_wall_x_2-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_y_1" />
   <property name="shadow" type="int" value="41" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="278" height="151" source="summit_steading/railed_wall_y_1.png" />
 </tile>
 <tile id="41">
  <image width="357" height="76" source="summit_steading/railed_wall_y_1-shadow.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_y_2" />
   <property name="shadow" type="int" value="43" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="279" height="149" source="summit_steading/railed_wall_y_2.png" />
 </tile>
 <tile id="43">
  <image width="355" height="76" source="summit_steading/railed_wall_y_2-shadow.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_pier" />
   <property name="shadow" type="int" value="45" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="275" height="151" source="summit_steading/railed_pier.png" />
 </tile>
 <tile id="45">
  <image width="354" height="75" source="summit_steading/railed_pier-shadow.png" />
 </tile>
</tileset>

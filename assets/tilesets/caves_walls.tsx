<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_walls" tilewidth="193" tileheight="292" tilecount="45" columns="0">
 <tileoffset x="-9" y="4" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="139" height="91" source="caves_walls/basalt_1_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="85" source="caves_walls/basalt_1_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="151" height="81" source="caves_walls/basalt_1_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="153" height="92" source="caves_walls/basalt_1_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="158" height="81" source="caves_walls/basalt_1_5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="84" source="caves_walls/basalt_1_6.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="175" height="134" source="caves_walls/basalt_2_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="179" height="121" source="caves_walls/basalt_2_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="181" height="121" source="caves_walls/basalt_2_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="179" height="124" source="caves_walls/basalt_2_4.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="193" height="117" source="caves_walls/basalt_2_5.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="182" height="118" source="caves_walls/basalt_2_6.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="132" height="177" source="caves_walls/basalt_3_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="130" height="169" source="caves_walls/basalt_3_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="139" height="161" source="caves_walls/basalt_3_3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="180" source="caves_walls/basalt_3_4.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="142" height="179" source="caves_walls/basalt_3_5.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="165" source="caves_walls/basalt_3_6.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="136" height="219" source="caves_walls/basalt_4_1.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="132" height="228" source="caves_walls/basalt_4_2.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="221" source="caves_walls/basalt_4_3.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="caves_walls/basalt_4_4.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="144" height="221" source="caves_walls/basalt_4_5.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="138" height="213" source="caves_walls/basalt_4_6.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="134" height="292" source="caves_walls/basalt_5_1.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="136" height="286" source="caves_walls/basalt_5_2.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="138" height="271" source="caves_walls/basalt_5_3.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="278" source="caves_walls/basalt_5_4.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="144" height="275" source="caves_walls/basalt_5_5.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="271" source="caves_walls/basalt_5_6.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff36bdce" />
   <property name="light_at" value="0,-42" />
   <property name="light_radius" type="float" value="1.668" />
   <property name="name" value="cyan_basalt_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="121" height="109" source="caves_walls/cyan_basalt_1.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff36bdce" />
   <property name="light_at" value="0,-78" />
   <property name="light_radius" type="float" value="1.99" />
   <property name="name" value="cyan_basalt_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="137" source="caves_walls/cyan_basalt_2.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff36bdce" />
   <property name="light_at" value="0,-121" />
   <property name="light_radius" type="float" value="2.375" />
   <property name="name" value="cyan_basalt_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="195" source="caves_walls/cyan_basalt_3.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff36bdce" />
   <property name="light_at" value="0,-172" />
   <property name="light_radius" type="float" value="2.83" />
   <property name="name" value="cyan_basalt_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="132" height="236" source="caves_walls/cyan_basalt_4.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff36bdce" />
   <property name="light_at" value="0,-227" />
   <property name="light_radius" type="float" value="3.32" />
   <property name="name" value="cyan_basalt_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="136" height="282" source="caves_walls/cyan_basalt_5.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffcc49a5" />
   <property name="light_at" value="0,-42" />
   <property name="light_radius" type="float" value="1.668" />
   <property name="name" value="magenta_basalt_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="121" height="107" source="caves_walls/magenta_basalt_1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffcc49a5" />
   <property name="light_at" value="0,-78" />
   <property name="light_radius" type="float" value="1.99" />
   <property name="name" value="magenta_basalt_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="134" height="134" source="caves_walls/magenta_basalt_2.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffcc49a5" />
   <property name="light_at" value="0,-121" />
   <property name="light_radius" type="float" value="2.375" />
   <property name="name" value="magenta_basalt_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="126" height="190" source="caves_walls/magenta_basalt_3.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffcc49a5" />
   <property name="light_at" value="0,-172" />
   <property name="light_radius" type="float" value="2.83" />
   <property name="name" value="magenta_basalt_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="135" height="242" source="caves_walls/magenta_basalt_4.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffcc49a5" />
   <property name="light_at" value="0,-227" />
   <property name="light_radius" type="float" value="3.32" />
   <property name="name" value="magenta_basalt_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="138" height="281" source="caves_walls/magenta_basalt_5.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff44bd90" />
   <property name="light_at" value="0,-42" />
   <property name="light_radius" type="float" value="1.668" />
   <property name="name" value="moss_basalt_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="134" height="86" source="caves_walls/moss_basalt_1.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff44bd90" />
   <property name="light_at" value="0,-78" />
   <property name="light_radius" type="float" value="1.99" />
   <property name="name" value="moss_basalt_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="131" source="caves_walls/moss_basalt_2.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff44bd90" />
   <property name="light_at" value="0,-121" />
   <property name="light_radius" type="float" value="2.375" />
   <property name="name" value="moss_basalt_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="181" source="caves_walls/moss_basalt_3.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff44bd90" />
   <property name="light_at" value="0,-172" />
   <property name="light_radius" type="float" value="2.83" />
   <property name="name" value="moss_basalt_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="132" height="221" source="caves_walls/moss_basalt_4.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff44bd90" />
   <property name="light_at" value="0,-227" />
   <property name="light_radius" type="float" value="3.32" />
   <property name="name" value="moss_basalt_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="136" height="287" source="caves_walls/moss_basalt_5.png" />
 </tile>
</tileset>

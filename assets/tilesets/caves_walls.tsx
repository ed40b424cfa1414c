<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_walls" tilewidth="194" tileheight="293" tilecount="45" columns="0">
 <tileoffset x="-10" y="5" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="149" height="101" source="caves_walls/basalt_1_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="155" height="95" source="caves_walls/basalt_1_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="163" height="90" source="caves_walls/basalt_1_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="169" height="103" source="caves_walls/basalt_1_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="91" source="caves_walls/basalt_1_5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="150" height="94" source="caves_walls/basalt_1_6.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="176" height="135" source="caves_walls/basalt_2_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="180" height="122" source="caves_walls/basalt_2_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="182" height="122" source="caves_walls/basalt_2_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="180" height="125" source="caves_walls/basalt_2_4.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="194" height="118" source="caves_walls/basalt_2_5.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="183" height="119" source="caves_walls/basalt_2_6.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="178" source="caves_walls/basalt_3_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="131" height="170" source="caves_walls/basalt_3_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="162" source="caves_walls/basalt_3_3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="142" height="181" source="caves_walls/basalt_3_4.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="143" height="180" source="caves_walls/basalt_3_5.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="138" height="166" source="caves_walls/basalt_3_6.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="220" source="caves_walls/basalt_4_1.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="229" source="caves_walls/basalt_4_2.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="142" height="222" source="caves_walls/basalt_4_3.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="138" height="211" source="caves_walls/basalt_4_4.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="145" height="222" source="caves_walls/basalt_4_5.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="139" height="214" source="caves_walls/basalt_4_6.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="135" height="293" source="caves_walls/basalt_5_1.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="287" source="caves_walls/basalt_5_2.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="139" height="272" source="caves_walls/basalt_5_3.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="279" source="caves_walls/basalt_5_4.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="145" height="276" source="caves_walls/basalt_5_5.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="272" source="caves_walls/basalt_5_6.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff36bdce" />
   <property name="light_at" value="0,-47" />
   <property name="light_radius" type="float" value="1.71" />
   <property name="name" value="cyan_basalt_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="132" height="115" source="caves_walls/cyan_basalt_1.png" />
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
  <image width="134" height="138" source="caves_walls/cyan_basalt_2.png" />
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
  <image width="134" height="196" source="caves_walls/cyan_basalt_3.png" />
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
  <image width="133" height="237" source="caves_walls/cyan_basalt_4.png" />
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
  <image width="137" height="283" source="caves_walls/cyan_basalt_5.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffcc49a5" />
   <property name="light_at" value="0,-47" />
   <property name="light_radius" type="float" value="1.71" />
   <property name="name" value="magenta_basalt_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="113" source="caves_walls/magenta_basalt_1.png" />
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
  <image width="135" height="135" source="caves_walls/magenta_basalt_2.png" />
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
  <image width="127" height="191" source="caves_walls/magenta_basalt_3.png" />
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
  <image width="136" height="243" source="caves_walls/magenta_basalt_4.png" />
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
  <image width="139" height="282" source="caves_walls/magenta_basalt_5.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff44bd90" />
   <property name="light_at" value="0,-47" />
   <property name="light_radius" type="float" value="1.71" />
   <property name="name" value="moss_basalt_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="135" height="96" source="caves_walls/moss_basalt_1.png" />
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
  <image width="134" height="132" source="caves_walls/moss_basalt_2.png" />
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
  <image width="134" height="182" source="caves_walls/moss_basalt_3.png" />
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
  <image width="133" height="222" source="caves_walls/moss_basalt_4.png" />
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
  <image width="137" height="288" source="caves_walls/moss_basalt_5.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_walls" tilewidth="194" tileheight="292" tilecount="30" columns="0">
 <tileoffset x="-10" y="4" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="149" height="100" source="caves_walls/basalt_1_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="155" height="94" source="caves_walls/basalt_1_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="163" height="89" source="caves_walls/basalt_1_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="168" height="101" source="caves_walls/basalt_1_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="90" source="caves_walls/basalt_1_5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_1_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="150" height="93" source="caves_walls/basalt_1_6.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="176" height="134" source="caves_walls/basalt_2_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="180" height="121" source="caves_walls/basalt_2_2.png" />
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
  <image width="180" height="124" source="caves_walls/basalt_2_4.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="194" height="117" source="caves_walls/basalt_2_5.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_2_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="183" height="118" source="caves_walls/basalt_2_6.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="177" source="caves_walls/basalt_3_1.png" />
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
  <image width="140" height="160" source="caves_walls/basalt_3_3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="142" height="180" source="caves_walls/basalt_3_4.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="143" height="179" source="caves_walls/basalt_3_5.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_3_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="138" height="165" source="caves_walls/basalt_3_6.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="136" height="220" source="caves_walls/basalt_4_1.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="133" height="228" source="caves_walls/basalt_4_2.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="142" height="221" source="caves_walls/basalt_4_3.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="138" height="210" source="caves_walls/basalt_4_4.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="145" height="220" source="caves_walls/basalt_4_5.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_4_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="139" height="213" source="caves_walls/basalt_4_6.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="135" height="292" source="caves_walls/basalt_5_1.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="286" source="caves_walls/basalt_5_2.png" />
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
  <image width="141" height="278" source="caves_walls/basalt_5_4.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="145" height="275" source="caves_walls/basalt_5_5.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="basalt_5_6" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="271" source="caves_walls/basalt_5_6.png" />
 </tile>
</tileset>

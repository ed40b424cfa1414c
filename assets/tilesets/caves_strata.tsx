<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_strata" tilewidth="333" tileheight="245" tilecount="28" columns="0">
 <tileoffset x="-101" y="9" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_1_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="217" height="79" source="caves_strata/ironstone_1_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_1_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="215" height="86" source="caves_strata/ironstone_1_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_2_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="231" height="120" source="caves_strata/ironstone_2_1.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_2_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="229" height="123" source="caves_strata/ironstone_2_2.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_3_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="239" height="160" source="caves_strata/ironstone_3_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_3_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="233" height="166" source="caves_strata/ironstone_3_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_4_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="236" height="214" source="caves_strata/ironstone_4_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ironstone_4_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="234" height="223" source="caves_strata/ironstone_4_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_1_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="227" height="91" source="caves_strata/flowstone_1_1.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_1_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="81" source="caves_strata/flowstone_1_2.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_2_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="232" height="136" source="caves_strata/flowstone_2_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_2_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="227" height="124" source="caves_strata/flowstone_2_2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_3_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="235" height="184" source="caves_strata/flowstone_3_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_3_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="239" height="178" source="caves_strata/flowstone_3_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_4_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="236" height="245" source="caves_strata/flowstone_4_1.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flowstone_4_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="236" height="244" source="caves_strata/flowstone_4_2.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_1_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="95" source="caves_strata/mossy_1_1.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_1_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="218" height="88" source="caves_strata/mossy_1_2.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_2_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="259" height="126" source="caves_strata/mossy_2_1.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_2_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="237" height="125" source="caves_strata/mossy_2_2.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_3_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="239" height="164" source="caves_strata/mossy_3_1.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_3_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="247" height="170" source="caves_strata/mossy_3_2.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_4_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="248" height="221" source="caves_strata/mossy_4_1.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mossy_4_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="240" height="221" source="caves_strata/mossy_4_2.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="shelf_1" />
  </properties>
  <image width="333" height="189" source="caves_strata/shelf_1.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="shelf_2" />
  </properties>
  <image width="328" height="190" source="caves_strata/shelf_2.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="light" type="color" value="#ff48d8a0" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="name" value="worm_light_1" />
  </properties>
  <image width="218" height="68" source="caves_strata/worm_light_1.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="light" type="color" value="#ff48d8a0" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="name" value="worm_light_2" />
  </properties>
  <image width="218" height="68" source="caves_strata/worm_light_2.png" />
 </tile>
</tileset>

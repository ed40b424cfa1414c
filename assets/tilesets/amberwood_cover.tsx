<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_cover" tilewidth="211" tileheight="119" tilecount="34" columns="0">
 <tileoffset x="-28" y="24" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="tuft_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="130" height="108" source="amberwood_cover/tuft_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="tuft_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="166" height="89" source="amberwood_cover/tuft_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="tuft_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="133" height="97" source="amberwood_cover/tuft_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="tuft_4" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="116" height="95" source="amberwood_cover/tuft_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="hay_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="146" height="119" source="amberwood_cover/hay_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="hay_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="109" height="86" source="amberwood_cover/hay_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="hay_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="142" height="109" source="amberwood_cover/hay_3.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="bracken_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="148" height="101" source="amberwood_cover/bracken_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="bracken_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="144" height="92" source="amberwood_cover/bracken_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="bracken_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="154" height="80" source="amberwood_cover/bracken_3.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="ferns_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="142" height="81" source="amberwood_cover/ferns_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="ferns_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="116" height="102" source="amberwood_cover/ferns_2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="ferns_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="139" height="104" source="amberwood_cover/ferns_3.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="heather_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="150" height="96" source="amberwood_cover/heather_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="heather_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="159" height="85" source="amberwood_cover/heather_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="heather_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="142" height="91" source="amberwood_cover/heather_3.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="toadstools_1" />
  </properties>
  <image width="124" height="90" source="amberwood_cover/toadstools_1.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="toadstools_2" />
  </properties>
  <image width="156" height="77" source="amberwood_cover/toadstools_2.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="toadstools_3" />
  </properties>
  <image width="133" height="84" source="amberwood_cover/toadstools_3.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="amber_drift_1" />
  </properties>
  <image width="161" height="81" source="amberwood_cover/amber_drift_1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="amber_drift_2" />
  </properties>
  <image width="144" height="82" source="amberwood_cover/amber_drift_2.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="amber_drift_3" />
  </properties>
  <image width="128" height="86" source="amberwood_cover/amber_drift_3.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="amber_drift_4" />
  </properties>
  <image width="211" height="96" source="amberwood_cover/amber_drift_4.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="red_drift_1" />
  </properties>
  <image width="145" height="84" source="amberwood_cover/red_drift_1.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="red_drift_2" />
  </properties>
  <image width="139" height="78" source="amberwood_cover/red_drift_2.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="red_drift_3" />
  </properties>
  <image width="193" height="85" source="amberwood_cover/red_drift_3.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="gold_drift_1" />
  </properties>
  <image width="129" height="85" source="amberwood_cover/gold_drift_1.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="gold_drift_2" />
  </properties>
  <image width="202" height="66" source="amberwood_cover/gold_drift_2.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="gold_drift_3" />
  </properties>
  <image width="149" height="108" source="amberwood_cover/gold_drift_3.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="pebbles_1" />
  </properties>
  <image width="76" height="76" source="amberwood_cover/pebbles_1.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="pebbles_2" />
  </properties>
  <image width="106" height="73" source="amberwood_cover/pebbles_2.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="floating_leaves_1" />
  </properties>
  <image width="127" height="81" source="amberwood_cover/floating_leaves_1.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="floating_leaves_2" />
  </properties>
  <image width="100" height="56" source="amberwood_cover/floating_leaves_2.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="floating_leaves_3" />
  </properties>
  <image width="138" height="73" source="amberwood_cover/floating_leaves_3.png" />
 </tile>
</tileset>

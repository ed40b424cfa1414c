<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_leaves" tilewidth="128" tileheight="64" tilecount="48" columns="16">
 <grid orientation="isometric" width="128" height="64" />
 <image source="amberwood_leaves.png" width="2048" height="192" />
 <tile id="0">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_15_1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_15_2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_15_3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_15_4" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_15_5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_15_6" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_15_7" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="amber_leaves_1_1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="amber_leaves_2_1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_3_1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="amber_leaves_4_1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_5_1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_6_1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_7_1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="amber_leaves_8_1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_9_1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_10_1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_11_1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_12_1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_13_1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="amber_leaves_14_1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_15_1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_15_2" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_15_3" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_15_4" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_15_5" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_15_6" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_15_7" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="red_leaves_1_1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="red_leaves_2_1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_3_1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="red_leaves_4_1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_5_1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_6_1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_7_1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="red_leaves_8_1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_9_1" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_10_1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_11_1" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_12_1" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_13_1" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="ground" value="leaves" />
   <property name="name" value="red_leaves_14_1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="amber_leaves" type="corner" tile="-1">
   <wangcolor name="amber_leaves" color="#cc7a31" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="8" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="10" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="11" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="13" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="15" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="17" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="18" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="red_leaves" type="corner" tile="-1">
   <wangcolor name="red_leaves" color="#ad4535" tile="-1" probability="1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="32" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>

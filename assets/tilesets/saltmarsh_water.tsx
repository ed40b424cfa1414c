<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_water" tilewidth="128" tileheight="64" tilecount="64" columns="16">
 <grid orientation="isometric" width="128" height="64" />
 <image source="saltmarsh_water.png" width="2048" height="256" />
 <tile id="0">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="lagoon_15_1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_15_1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="shoal_1_1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="shoal_1_2" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="shoal_2_1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="shoal_2_2" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_3_1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_3_2" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="shoal_4_1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="shoal_4_2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_5_1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_6_1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_6_2" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_7_1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_7_2" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="shoal_8_1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="shoal_8_2" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_9_1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_9_2" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_10_1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_11_1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_11_2" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_12_1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_12_2" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_13_1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_13_2" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_14_1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="shoal_14_2" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_15_1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="deeps_1_1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="deeps_1_2" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="deeps_2_1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="deeps_2_2" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_3_1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_3_2" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="deeps_4_1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="deeps_4_2" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_5_1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_6_1" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_6_2" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_7_1" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_7_2" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="deeps_8_1" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="deeps_8_2" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_9_1" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_9_2" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_10_1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_11_1" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_11_2" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_12_1" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_12_2" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_13_1" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_13_2" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_14_1" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_14_2" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="lagoon" type="corner" tile="-1">
   <wangcolor name="lagoon" color="#3aa6ac" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shoal" type="corner" tile="-1">
   <wangcolor name="shoal" color="#72ccbc" tile="-1" probability="1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="3" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="4" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="7" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="10" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="13" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="15" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="deeps" type="corner" tile="-1">
   <wangcolor name="deeps" color="#46739f" tile="-1" probability="1" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="35" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="40" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="49" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="50" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="51" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>

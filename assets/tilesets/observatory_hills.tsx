<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_hills" tilewidth="141" tileheight="158" tilecount="45" columns="0">
 <tileoffset x="-7" y="65" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="face_x_1" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="face_x_2" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_x_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="face_x_3" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_x_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="face_x_4" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_x_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="face_x_5" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_x_5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="face_x_6" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_x_6.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="face_y_1" />
  </properties>
  <image width="71" height="99" source="observatory_hills/face_y_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="face_y_2" />
  </properties>
  <image width="71" height="99" source="observatory_hills/face_y_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="face_y_3" />
  </properties>
  <image width="71" height="99" source="observatory_hills/face_y_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="face_y_4" />
  </properties>
  <image width="71" height="99" source="observatory_hills/face_y_4.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="face_y_5" />
  </properties>
  <image width="71" height="99" source="observatory_hills/face_y_5.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="face_y_6" />
  </properties>
  <image width="71" height="99" source="observatory_hills/face_y_6.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="face_xy_1" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_xy_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="face_xy_2" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_xy_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="face_xy_3" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_xy_3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="face_xy_4" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_xy_4.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="face_xy_5" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_xy_5.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="face_xy_6" />
  </properties>
  <image width="137" height="99" source="observatory_hills/face_xy_6.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="rim_0" />
  </properties>
  <image width="72" height="97" source="observatory_hills/rim_0.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="rim_1" />
  </properties>
  <image width="137" height="108" source="observatory_hills/rim_1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="rim_2" />
  </properties>
  <image width="92" height="108" source="observatory_hills/rim_2.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="rim_3" />
  </properties>
  <image width="137" height="108" source="observatory_hills/rim_3.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="rim_4" />
  </properties>
  <image width="92" height="158" source="observatory_hills/rim_4.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="rim_5" />
  </properties>
  <image width="137" height="158" source="observatory_hills/rim_5.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="rim_6" />
  </properties>
  <image width="92" height="158" source="observatory_hills/rim_6.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="rim_7" />
  </properties>
  <image width="137" height="158" source="observatory_hills/rim_7.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="rim_8" />
  </properties>
  <image width="137" height="158" source="observatory_hills/rim_8.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="rim_9" />
  </properties>
  <image width="136" height="158" source="observatory_hills/rim_9.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="rim_10" />
  </properties>
  <image width="137" height="158" source="observatory_hills/rim_10.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="rim_11" />
  </properties>
  <image width="136" height="158" source="observatory_hills/rim_11.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="rim_12" />
  </properties>
  <image width="137" height="158" source="observatory_hills/rim_12.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="rim_13" />
  </properties>
  <image width="136" height="158" source="observatory_hills/rim_13.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="rim_14" />
  </properties>
  <image width="137" height="158" source="observatory_hills/rim_14.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="rim_15" />
  </properties>
  <image width="136" height="158" source="observatory_hills/rim_15.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="foot_x" />
  </properties>
  <image width="104" height="133" source="observatory_hills/foot_x.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="foot_y" />
  </properties>
  <image width="141" height="132" source="observatory_hills/foot_y.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="foot_xy" />
  </properties>
  <image width="141" height="133" source="observatory_hills/foot_xy.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="stairs_x" />
   <property name="slope" value="-x" />
  </properties>
  <image width="135" height="129" source="observatory_hills/stairs_x.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="ramp_x_low" />
   <property name="slope" value="-x" />
   <property name="slope_high" type="float" value="0.5" />
   <property name="slope_low" type="float" value="1.0" />
  </properties>
  <image width="136" height="98" source="observatory_hills/ramp_x_low.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="ramp_x_high" />
   <property name="slope" value="-x" />
   <property name="slope_high" type="float" value="0.0" />
   <property name="slope_low" type="float" value="0.5" />
  </properties>
  <image width="136" height="130" source="observatory_hills/ramp_x_high.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="deck" type="bool" value="true" />
   <property name="ground" value="stone" />
   <property name="name" value="bridge_x" />
  </properties>
  <image width="137" height="135" source="observatory_hills/bridge_x.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="stairs_y" />
   <property name="slope" value="-y" />
  </properties>
  <image width="136" height="129" source="observatory_hills/stairs_y.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="ramp_y_low" />
   <property name="slope" value="-y" />
   <property name="slope_high" type="float" value="0.5" />
   <property name="slope_low" type="float" value="1.0" />
  </properties>
  <image width="135" height="98" source="observatory_hills/ramp_y_low.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="ramp_y_high" />
   <property name="slope" value="-y" />
   <property name="slope_high" type="float" value="0.0" />
   <property name="slope_low" type="float" value="0.5" />
  </properties>
  <image width="135" height="130" source="observatory_hills/ramp_y_high.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="deck" type="bool" value="true" />
   <property name="ground" value="stone" />
   <property name="name" value="bridge_y" />
  </properties>
  <image width="137" height="135" source="observatory_hills/bridge_y.png" />
 </tile>
 <wangsets>
  <wangset name="plateau" type="edge" tile="-1">
   <wangcolor name="plateau" color="#80b94e" tile="-1" probability="1" />
   <wangtile tileid="18" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="21" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="24" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="25" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="27" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="30" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="31" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_edges" tilewidth="254" tileheight="157" tilecount="34" columns="0">
 <tileoffset x="-66" y="61" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="coping_se" />
  </properties>
  <image width="196" height="104" source="observatory_edges/coping_se.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="coping_sw" />
  </properties>
  <image width="151" height="104" source="observatory_edges/coping_sw.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="coping_se_sw" />
  </properties>
  <image width="196" height="104" source="observatory_edges/coping_se_sw.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="coping_nw" />
  </properties>
  <image width="151" height="126" source="observatory_edges/coping_nw.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="coping_se_nw" />
  </properties>
  <image width="196" height="126" source="observatory_edges/coping_se_nw.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="coping_sw_nw" />
  </properties>
  <image width="151" height="126" source="observatory_edges/coping_sw_nw.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="coping_se_sw_nw" />
  </properties>
  <image width="196" height="126" source="observatory_edges/coping_se_sw_nw.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="coping_ne" />
  </properties>
  <image width="196" height="126" source="observatory_edges/coping_ne.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="coping_se_ne" />
  </properties>
  <image width="195" height="126" source="observatory_edges/coping_se_ne.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="coping_sw_ne" />
  </properties>
  <image width="196" height="126" source="observatory_edges/coping_sw_ne.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="coping_se_sw_ne" />
  </properties>
  <image width="195" height="126" source="observatory_edges/coping_se_sw_ne.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="coping_nw_ne" />
  </properties>
  <image width="196" height="126" source="observatory_edges/coping_nw_ne.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="coping_se_nw_ne" />
  </properties>
  <image width="195" height="126" source="observatory_edges/coping_se_nw_ne.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="coping_sw_nw_ne" />
  </properties>
  <image width="196" height="126" source="observatory_edges/coping_sw_nw_ne.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="coping_se_sw_nw_ne" />
  </properties>
  <image width="195" height="126" source="observatory_edges/coping_se_sw_nw_ne.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="face_se_1" />
  </properties>
  <image width="194" height="94" source="observatory_edges/face_se_1.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="face_se_2" />
  </properties>
  <image width="194" height="94" source="observatory_edges/face_se_2.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="face_se_3" />
  </properties>
  <image width="194" height="94" source="observatory_edges/face_se_3.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="face_sw_1" />
  </properties>
  <image width="130" height="94" source="observatory_edges/face_sw_1.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="face_sw_2" />
  </properties>
  <image width="130" height="94" source="observatory_edges/face_sw_2.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="face_sw_3" />
  </properties>
  <image width="130" height="94" source="observatory_edges/face_sw_3.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="stars_1" />
  </properties>
  <image width="239" height="149" source="observatory_edges/stars_1.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="stars_2" />
  </properties>
  <image width="241" height="140" source="observatory_edges/stars_2.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="stars_3" />
  </properties>
  <image width="223" height="139" source="observatory_edges/stars_3.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="stars_4" />
  </properties>
  <image width="243" height="126" source="observatory_edges/stars_4.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="stars_5" />
  </properties>
  <image width="219" height="150" source="observatory_edges/stars_5.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="stars_6" />
  </properties>
  <image width="245" height="138" source="observatory_edges/stars_6.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="weathered_1" />
  </properties>
  <image width="244" height="155" source="observatory_edges/weathered_1.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="weathered_2" />
  </properties>
  <image width="254" height="157" source="observatory_edges/weathered_2.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="lichen_1" />
  </properties>
  <image width="223" height="141" source="observatory_edges/lichen_1.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="lichen_2" />
  </properties>
  <image width="221" height="136" source="observatory_edges/lichen_2.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="floating_lamps_1" />
  </properties>
  <image width="168" height="96" source="observatory_edges/floating_lamps_1.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="floating_lamps_2" />
  </properties>
  <image width="140" height="127" source="observatory_edges/floating_lamps_2.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="floating_lamps_3" />
  </properties>
  <image width="200" height="130" source="observatory_edges/floating_lamps_3.png" />
 </tile>
</tileset>

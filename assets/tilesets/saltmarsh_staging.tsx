<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_staging" tilewidth="423" tileheight="264" tilecount="40" columns="0">
 <tileoffset x="-145" y="47" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_x_1" />
  </properties>
  <image width="296" height="116" source="saltmarsh_staging/walk_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_x_2" />
  </properties>
  <image width="298" height="116" source="saltmarsh_staging/walk_x_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_x_3" />
  </properties>
  <image width="297" height="127" source="saltmarsh_staging/walk_x_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_x_4" />
  </properties>
  <image width="292" height="116" source="saltmarsh_staging/walk_x_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_y_1" />
  </properties>
  <image width="296" height="115" source="saltmarsh_staging/walk_y_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_y_2" />
  </properties>
  <image width="291" height="116" source="saltmarsh_staging/walk_y_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_y_3" />
  </properties>
  <image width="296" height="127" source="saltmarsh_staging/walk_y_3.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="walk_y_4" />
  </properties>
  <image width="302" height="117" source="saltmarsh_staging/walk_y_4.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="landing" />
  </properties>
  <image width="324" height="147" source="saltmarsh_staging/landing.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="wood" />
   <property name="name" value="stage_1" />
  </properties>
  <image width="422" height="259" source="saltmarsh_staging/stage_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="wood" />
   <property name="name" value="stage_2" />
  </properties>
  <image width="418" height="259" source="saltmarsh_staging/stage_2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="pan_dry_1" />
  </properties>
  <image width="400" height="238" source="saltmarsh_staging/pan_dry_1.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="pan_dry_2" />
  </properties>
  <image width="400" height="238" source="saltmarsh_staging/pan_dry_2.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="pan_full_1" />
  </properties>
  <image width="400" height="238" source="saltmarsh_staging/pan_full_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="pan_full_2" />
  </properties>
  <image width="400" height="238" source="saltmarsh_staging/pan_full_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="leat_se" />
  </properties>
  <image width="254" height="101" source="saltmarsh_staging/leat_se.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="leat_sw" />
  </properties>
  <image width="234" height="100" source="saltmarsh_staging/leat_sw.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="leat_nw" />
  </properties>
  <image width="234" height="112" source="saltmarsh_staging/leat_nw.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="leat_ne" />
  </properties>
  <image width="254" height="112" source="saltmarsh_staging/leat_ne.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="leat_se_sw" />
  </properties>
  <image width="254" height="101" source="saltmarsh_staging/leat_se_sw.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="leat_se_nw" />
  </properties>
  <image width="254" height="112" source="saltmarsh_staging/leat_se_nw.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="leat_se_ne" />
  </properties>
  <image width="254" height="112" source="saltmarsh_staging/leat_se_ne.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="leat_sw_nw" />
  </properties>
  <image width="234" height="112" source="saltmarsh_staging/leat_sw_nw.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="leat_sw_ne" />
  </properties>
  <image width="254" height="112" source="saltmarsh_staging/leat_sw_ne.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="leat_nw_ne" />
  </properties>
  <image width="254" height="112" source="saltmarsh_staging/leat_nw_ne.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="causeway_1" />
  </properties>
  <image width="246" height="108" source="saltmarsh_staging/causeway_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="causeway_2" />
  </properties>
  <image width="274" height="111" source="saltmarsh_staging/causeway_2.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="causeway_3" />
  </properties>
  <image width="251" height="111" source="saltmarsh_staging/causeway_3.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="causeway_4" />
  </properties>
  <image width="269" height="112" source="saltmarsh_staging/causeway_4.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="sunken_causeway_1" />
  </properties>
  <image width="242" height="105" source="saltmarsh_staging/sunken_causeway_1.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="sunken_causeway_2" />
  </properties>
  <image width="269" height="107" source="saltmarsh_staging/sunken_causeway_2.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="sunken_causeway_3" />
  </properties>
  <image width="243" height="108" source="saltmarsh_staging/sunken_causeway_3.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="sunken_causeway_4" />
  </properties>
  <image width="264" height="109" source="saltmarsh_staging/sunken_causeway_4.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="mended_walk_x_1" />
  </properties>
  <image width="300" height="114" source="saltmarsh_staging/mended_walk_x_1.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="mended_walk_x_2" />
  </properties>
  <image width="298" height="116" source="saltmarsh_staging/mended_walk_x_2.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="mended_walk_y_1" />
  </properties>
  <image width="299" height="114" source="saltmarsh_staging/mended_walk_y_1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="mended_walk_y_2" />
  </properties>
  <image width="292" height="116" source="saltmarsh_staging/mended_walk_y_2.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="wood" />
   <property name="name" value="mended_stage" />
  </properties>
  <image width="423" height="259" source="saltmarsh_staging/mended_stage.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="wood" />
   <property name="name" value="painted_stage" />
  </properties>
  <image width="419" height="259" source="saltmarsh_staging/painted_stage.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="wood" />
   <property name="name" value="quartered_stage" />
  </properties>
  <image width="419" height="264" source="saltmarsh_staging/quartered_stage.png" />
 </tile>
</tileset>

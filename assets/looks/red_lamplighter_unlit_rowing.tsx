<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="red_lamplighter_unlit_rowing" tilewidth="196" tileheight="154" tilecount="70" columns="10">
 <tileoffset x="0" y="12" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="red_lamplighter_unlit_rowing.png" width="1960" height="1078" />
 <tile id="0">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_s" />
   <property name="state" value="row_s" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="0" duration="140" />
   <frame tileid="1" duration="140" />
   <frame tileid="2" duration="140" />
   <frame tileid="3" duration="140" />
   <frame tileid="4" duration="140" />
   <frame tileid="5" duration="140" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_sw" />
   <property name="state" value="row_sw" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="6" duration="140" />
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="140" />
   <frame tileid="9" duration="140" />
   <frame tileid="10" duration="140" />
   <frame tileid="11" duration="140" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_w" />
   <property name="state" value="row_w" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="12" duration="140" />
   <frame tileid="13" duration="140" />
   <frame tileid="14" duration="140" />
   <frame tileid="15" duration="140" />
   <frame tileid="16" duration="140" />
   <frame tileid="17" duration="140" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_nw" />
   <property name="state" value="row_nw" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="18" duration="140" />
   <frame tileid="19" duration="140" />
   <frame tileid="20" duration="140" />
   <frame tileid="21" duration="140" />
   <frame tileid="22" duration="140" />
   <frame tileid="23" duration="140" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_n" />
   <property name="state" value="row_n" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="24" duration="140" />
   <frame tileid="25" duration="140" />
   <frame tileid="26" duration="140" />
   <frame tileid="27" duration="140" />
   <frame tileid="28" duration="140" />
   <frame tileid="29" duration="140" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_ne" />
   <property name="state" value="row_ne" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="30" duration="140" />
   <frame tileid="31" duration="140" />
   <frame tileid="32" duration="140" />
   <frame tileid="33" duration="140" />
   <frame tileid="34" duration="140" />
   <frame tileid="35" duration="140" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_e" />
   <property name="state" value="row_e" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="36" duration="140" />
   <frame tileid="37" duration="140" />
   <frame tileid="38" duration="140" />
   <frame tileid="39" duration="140" />
   <frame tileid="40" duration="140" />
   <frame tileid="41" duration="140" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_row_se" />
   <property name="state" value="row_se" />
   <property name="stride" type="float" value="3.0" />
  </properties>
  <animation>
   <frame tileid="42" duration="140" />
   <frame tileid="43" duration="140" />
   <frame tileid="44" duration="140" />
   <frame tileid="45" duration="140" />
   <frame tileid="46" duration="140" />
   <frame tileid="47" duration="140" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_s" />
   <property name="state" value="drift_s" />
  </properties>
  <animation>
   <frame tileid="48" duration="700" />
   <frame tileid="49" duration="700" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_sw" />
   <property name="state" value="drift_sw" />
  </properties>
  <animation>
   <frame tileid="50" duration="700" />
   <frame tileid="51" duration="700" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_w" />
   <property name="state" value="drift_w" />
  </properties>
  <animation>
   <frame tileid="52" duration="700" />
   <frame tileid="53" duration="700" />
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_nw" />
   <property name="state" value="drift_nw" />
  </properties>
  <animation>
   <frame tileid="54" duration="700" />
   <frame tileid="55" duration="700" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_n" />
   <property name="state" value="drift_n" />
  </properties>
  <animation>
   <frame tileid="56" duration="700" />
   <frame tileid="57" duration="700" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_ne" />
   <property name="state" value="drift_ne" />
  </properties>
  <animation>
   <frame tileid="58" duration="700" />
   <frame tileid="59" duration="700" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_e" />
   <property name="state" value="drift_e" />
  </properties>
  <animation>
   <frame tileid="60" duration="700" />
   <frame tileid="61" duration="700" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="look" value="red_lamplighter_unlit" />
   <property name="name" value="red_lamplighter_unlit_drift_se" />
   <property name="state" value="drift_se" />
  </properties>
  <animation>
   <frame tileid="62" duration="700" />
   <frame tileid="63" duration="700" />
  </animation>
 </tile>
</tileset>

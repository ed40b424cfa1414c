<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="red_lamplighter_moves" tilewidth="118" tileheight="138" tilecount="85" columns="17">
 <tileoffset x="0" y="-17" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="red_lamplighter_moves.png" width="2006" height="690" />
 <tile id="0">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_s" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_s" />
  </properties>
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_sw" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_sw" />
  </properties>
  <animation>
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_w" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_w" />
  </properties>
  <animation>
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_nw" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_nw" />
  </properties>
  <animation>
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_n" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_n" />
  </properties>
  <animation>
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_ne" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_ne" />
  </properties>
  <animation>
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_e" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_e" />
  </properties>
  <animation>
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_hop_se" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="hop_se" />
  </properties>
  <animation>
   <frame tileid="14" duration="110" />
   <frame tileid="15" duration="110" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_s" />
   <property name="state" value="fall_s" />
  </properties>
  <animation>
   <frame tileid="16" duration="100" />
   <frame tileid="17" duration="100" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_sw" />
   <property name="state" value="fall_sw" />
  </properties>
  <animation>
   <frame tileid="18" duration="100" />
   <frame tileid="19" duration="100" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_w" />
   <property name="state" value="fall_w" />
  </properties>
  <animation>
   <frame tileid="20" duration="100" />
   <frame tileid="21" duration="100" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_nw" />
   <property name="state" value="fall_nw" />
  </properties>
  <animation>
   <frame tileid="22" duration="100" />
   <frame tileid="23" duration="100" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_n" />
   <property name="state" value="fall_n" />
  </properties>
  <animation>
   <frame tileid="24" duration="100" />
   <frame tileid="25" duration="100" />
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_ne" />
   <property name="state" value="fall_ne" />
  </properties>
  <animation>
   <frame tileid="26" duration="100" />
   <frame tileid="27" duration="100" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_e" />
   <property name="state" value="fall_e" />
  </properties>
  <animation>
   <frame tileid="28" duration="100" />
   <frame tileid="29" duration="100" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_fall_se" />
   <property name="state" value="fall_se" />
  </properties>
  <animation>
   <frame tileid="30" duration="100" />
   <frame tileid="31" duration="100" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_s" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_s" />
  </properties>
  <animation>
   <frame tileid="32" duration="50" />
   <frame tileid="33" duration="50" />
   <frame tileid="34" duration="50" />
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_sw" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_sw" />
  </properties>
  <animation>
   <frame tileid="35" duration="50" />
   <frame tileid="36" duration="50" />
   <frame tileid="37" duration="50" />
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_w" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_w" />
  </properties>
  <animation>
   <frame tileid="38" duration="50" />
   <frame tileid="39" duration="50" />
   <frame tileid="40" duration="50" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_nw" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_nw" />
  </properties>
  <animation>
   <frame tileid="41" duration="50" />
   <frame tileid="42" duration="50" />
   <frame tileid="43" duration="50" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_n" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_n" />
  </properties>
  <animation>
   <frame tileid="44" duration="50" />
   <frame tileid="45" duration="50" />
   <frame tileid="46" duration="50" />
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_ne" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_ne" />
  </properties>
  <animation>
   <frame tileid="47" duration="50" />
   <frame tileid="48" duration="50" />
   <frame tileid="49" duration="50" />
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_e" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_e" />
  </properties>
  <animation>
   <frame tileid="50" duration="50" />
   <frame tileid="51" duration="50" />
   <frame tileid="52" duration="50" />
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_land_se" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="land_se" />
  </properties>
  <animation>
   <frame tileid="53" duration="50" />
   <frame tileid="54" duration="50" />
   <frame tileid="55" duration="50" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_s" />
   <property name="state" value="sit_s" />
  </properties>
  <animation>
   <frame tileid="56" duration="900" />
   <frame tileid="57" duration="900" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_sw" />
   <property name="state" value="sit_sw" />
  </properties>
  <animation>
   <frame tileid="58" duration="900" />
   <frame tileid="59" duration="900" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_w" />
   <property name="state" value="sit_w" />
  </properties>
  <animation>
   <frame tileid="60" duration="900" />
   <frame tileid="61" duration="900" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_nw" />
   <property name="state" value="sit_nw" />
  </properties>
  <animation>
   <frame tileid="62" duration="900" />
   <frame tileid="63" duration="900" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_n" />
   <property name="state" value="sit_n" />
  </properties>
  <animation>
   <frame tileid="64" duration="900" />
   <frame tileid="65" duration="900" />
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_ne" />
   <property name="state" value="sit_ne" />
  </properties>
  <animation>
   <frame tileid="66" duration="900" />
   <frame tileid="67" duration="900" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_e" />
   <property name="state" value="sit_e" />
  </properties>
  <animation>
   <frame tileid="68" duration="900" />
   <frame tileid="69" duration="900" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_sit_se" />
   <property name="state" value="sit_se" />
  </properties>
  <animation>
   <frame tileid="70" duration="900" />
   <frame tileid="71" duration="900" />
  </animation>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pastimes" tilewidth="242" tileheight="178" tilecount="39" columns="0">
 <tileoffset x="0" y="2" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="brazier" />
   <property name="name" value="brazier_dark" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="dark" />
  </properties>
  <image width="70" height="131" source="pastimes/brazier_dark.png" />
 </tile>
 <tile id="1">
  <image width="212" height="76" source="pastimes/brazier_dark-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="sparks" />
   <property name="emits_at" value="0,-104" />
   <property name="light" type="color" value="#ffffd08a" />
   <property name="light_at" value="0,-81" />
   <property name="light_radius" type="float" value="4.5" />
   <property name="look" value="brazier" />
   <property name="name" value="brazier_lit" />
   <property name="shadow" type="int" value="10" />
   <property name="state" value="lit" />
  </properties>
  <image width="90" height="164" source="pastimes/brazier_lit.png" />
  <animation>
   <frame tileid="2" duration="80" />
   <frame tileid="3" duration="80" />
   <frame tileid="4" duration="80" />
   <frame tileid="5" duration="80" />
   <frame tileid="6" duration="80" />
   <frame tileid="7" duration="80" />
   <frame tileid="8" duration="80" />
   <frame tileid="9" duration="80" />
  </animation>
 </tile>
 <tile id="3">
  <image width="90" height="164" source="pastimes/brazier_lit-1.png" />
 </tile>
 <tile id="4">
  <image width="92" height="165" source="pastimes/brazier_lit-2.png" />
 </tile>
 <tile id="5">
  <image width="90" height="164" source="pastimes/brazier_lit-3.png" />
 </tile>
 <tile id="6">
  <image width="90" height="164" source="pastimes/brazier_lit-4.png" />
 </tile>
 <tile id="7">
  <image width="90" height="164" source="pastimes/brazier_lit-5.png" />
 </tile>
 <tile id="8">
  <image width="88" height="163" source="pastimes/brazier_lit-6.png" />
 </tile>
 <tile id="9">
  <image width="90" height="164" source="pastimes/brazier_lit-7.png" />
 </tile>
 <tile id="10">
  <image width="212" height="76" source="pastimes/brazier_lit-shadow.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_s" />
   <property name="state" value="idle_s" />
  </properties>
  <image width="128" height="121" source="pastimes/sailing_boat_idle_s.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <image width="208" height="129" source="pastimes/sailing_boat_idle_sw.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_w" />
   <property name="state" value="idle_w" />
  </properties>
  <image width="242" height="150" source="pastimes/sailing_boat_idle_w.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <image width="208" height="170" source="pastimes/sailing_boat_idle_nw.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_n" />
   <property name="state" value="idle_n" />
  </properties>
  <image width="128" height="178" source="pastimes/sailing_boat_idle_n.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <image width="208" height="169" source="pastimes/sailing_boat_idle_ne.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_e" />
   <property name="state" value="idle_e" />
  </properties>
  <image width="242" height="149" source="pastimes/sailing_boat_idle_e.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="sailing_boat" />
   <property name="name" value="sailing_boat_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <image width="208" height="129" source="pastimes/sailing_boat_idle_se.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="float" />
   <property name="name" value="float_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="42" height="58" source="pastimes/float_idle.png" />
  <animation>
   <frame tileid="19" duration="170" />
   <frame tileid="20" duration="170" />
   <frame tileid="21" duration="170" />
   <frame tileid="22" duration="170" />
   <frame tileid="23" duration="170" />
   <frame tileid="24" duration="170" />
   <frame tileid="25" duration="170" />
   <frame tileid="26" duration="170" />
  </animation>
 </tile>
 <tile id="20">
  <image width="44" height="57" source="pastimes/float_idle-1.png" />
 </tile>
 <tile id="21">
  <image width="48" height="57" source="pastimes/float_idle-2.png" />
 </tile>
 <tile id="22">
  <image width="50" height="57" source="pastimes/float_idle-3.png" />
 </tile>
 <tile id="23">
  <image width="52" height="58" source="pastimes/float_idle-4.png" />
 </tile>
 <tile id="24">
  <image width="54" height="59" source="pastimes/float_idle-5.png" />
 </tile>
 <tile id="25">
  <image width="56" height="59" source="pastimes/float_idle-6.png" />
 </tile>
 <tile id="26">
  <image width="58" height="59" source="pastimes/float_idle-7.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="look" value="float" />
   <property name="name" value="float_bite" />
   <property name="state" value="bite" />
  </properties>
  <image width="54" height="65" source="pastimes/float_bite.png" />
  <animation>
   <frame tileid="27" duration="70" />
   <frame tileid="28" duration="70" />
   <frame tileid="29" duration="70" />
   <frame tileid="30" duration="70" />
   <frame tileid="31" duration="70" />
   <frame tileid="32" duration="70" />
  </animation>
 </tile>
 <tile id="28">
  <image width="60" height="62" source="pastimes/float_bite-1.png" />
 </tile>
 <tile id="29">
  <image width="64" height="64" source="pastimes/float_bite-2.png" />
 </tile>
 <tile id="30">
  <image width="70" height="68" source="pastimes/float_bite-3.png" />
 </tile>
 <tile id="31">
  <image width="76" height="66" source="pastimes/float_bite-4.png" />
 </tile>
 <tile id="32">
  <image width="80" height="61" source="pastimes/float_bite-5.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="caught_fish" />
   <property name="name" value="caught_fish_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="90" height="86" source="pastimes/caught_fish_idle.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="red_hat" />
   <property name="name" value="red_hat_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="56" height="92" source="pastimes/red_hat_idle.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="sail" />
   <property name="name" value="sail_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="52" height="106" source="pastimes/sail_idle.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="record" />
   <property name="name" value="record_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="50" height="94" source="pastimes/record_idle.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="pearl" />
   <property name="name" value="pearl_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="48" height="93" source="pastimes/pearl_idle.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="bellows" />
   <property name="name" value="bellows_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="70" height="82" source="pastimes/bellows_idle.png" />
 </tile>
</tileset>

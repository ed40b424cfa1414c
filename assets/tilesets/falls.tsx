<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="falls" tilewidth="168" tileheight="308" tilecount="80" columns="0">
 <tileoffset x="-20" y="83" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="fall_x" />
  </properties>
  <image width="152" height="118" source="falls/fall_x.png" />
  <animation>
   <frame tileid="0" duration="190" />
   <frame tileid="1" duration="190" />
   <frame tileid="2" duration="190" />
   <frame tileid="3" duration="190" />
   <frame tileid="4" duration="190" />
   <frame tileid="5" duration="190" />
   <frame tileid="6" duration="190" />
   <frame tileid="7" duration="190" />
  </animation>
 </tile>
 <tile id="1">
  <image width="152" height="118" source="falls/fall_x-1.png" />
 </tile>
 <tile id="2">
  <image width="152" height="118" source="falls/fall_x-2.png" />
 </tile>
 <tile id="3">
  <image width="152" height="118" source="falls/fall_x-3.png" />
 </tile>
 <tile id="4">
  <image width="152" height="117" source="falls/fall_x-4.png" />
 </tile>
 <tile id="5">
  <image width="152" height="117" source="falls/fall_x-5.png" />
 </tile>
 <tile id="6">
  <image width="152" height="117" source="falls/fall_x-6.png" />
 </tile>
 <tile id="7">
  <image width="152" height="117" source="falls/fall_x-7.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="fall_y" />
  </properties>
  <image width="88" height="118" source="falls/fall_y.png" />
  <animation>
   <frame tileid="8" duration="190" />
   <frame tileid="9" duration="190" />
   <frame tileid="10" duration="190" />
   <frame tileid="11" duration="190" />
   <frame tileid="12" duration="190" />
   <frame tileid="13" duration="190" />
   <frame tileid="14" duration="190" />
   <frame tileid="15" duration="190" />
  </animation>
 </tile>
 <tile id="9">
  <image width="88" height="118" source="falls/fall_y-1.png" />
 </tile>
 <tile id="10">
  <image width="88" height="118" source="falls/fall_y-2.png" />
 </tile>
 <tile id="11">
  <image width="88" height="117" source="falls/fall_y-3.png" />
 </tile>
 <tile id="12">
  <image width="88" height="117" source="falls/fall_y-4.png" />
 </tile>
 <tile id="13">
  <image width="88" height="117" source="falls/fall_y-5.png" />
 </tile>
 <tile id="14">
  <image width="88" height="117" source="falls/fall_y-6.png" />
 </tile>
 <tile id="15">
  <image width="88" height="117" source="falls/fall_y-7.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="brink_x" />
  </properties>
  <image width="152" height="129" source="falls/brink_x.png" />
  <animation>
   <frame tileid="16" duration="190" />
   <frame tileid="17" duration="190" />
   <frame tileid="18" duration="190" />
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="190" />
  </animation>
 </tile>
 <tile id="17">
  <image width="152" height="131" source="falls/brink_x-1.png" />
 </tile>
 <tile id="18">
  <image width="152" height="131" source="falls/brink_x-2.png" />
 </tile>
 <tile id="19">
  <image width="152" height="131" source="falls/brink_x-3.png" />
 </tile>
 <tile id="20">
  <image width="152" height="129" source="falls/brink_x-4.png" />
 </tile>
 <tile id="21">
  <image width="151" height="129" source="falls/brink_x-5.png" />
 </tile>
 <tile id="22">
  <image width="151" height="131" source="falls/brink_x-6.png" />
 </tile>
 <tile id="23">
  <image width="151" height="131" source="falls/brink_x-7.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="brink_y" />
  </properties>
  <image width="112" height="129" source="falls/brink_y.png" />
  <animation>
   <frame tileid="24" duration="190" />
   <frame tileid="25" duration="190" />
   <frame tileid="26" duration="190" />
   <frame tileid="27" duration="190" />
   <frame tileid="28" duration="190" />
   <frame tileid="29" duration="190" />
   <frame tileid="30" duration="190" />
   <frame tileid="31" duration="190" />
  </animation>
 </tile>
 <tile id="25">
  <image width="115" height="131" source="falls/brink_y-1.png" />
 </tile>
 <tile id="26">
  <image width="116" height="131" source="falls/brink_y-2.png" />
 </tile>
 <tile id="27">
  <image width="115" height="131" source="falls/brink_y-3.png" />
 </tile>
 <tile id="28">
  <image width="112" height="130" source="falls/brink_y-4.png" />
 </tile>
 <tile id="29">
  <image width="112" height="129" source="falls/brink_y-5.png" />
 </tile>
 <tile id="30">
  <image width="116" height="131" source="falls/brink_y-6.png" />
 </tile>
 <tile id="31">
  <image width="116" height="131" source="falls/brink_y-7.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="emits" value="mist" />
   <property name="emits_at" value="-19,-21" />
   <property name="name" value="plunge_x" />
  </properties>
  <image width="129" height="171" source="falls/plunge_x.png" />
  <animation>
   <frame tileid="32" duration="190" />
   <frame tileid="33" duration="190" />
   <frame tileid="34" duration="190" />
   <frame tileid="35" duration="190" />
   <frame tileid="36" duration="190" />
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
   <frame tileid="39" duration="190" />
  </animation>
 </tile>
 <tile id="33">
  <image width="131" height="170" source="falls/plunge_x-1.png" />
 </tile>
 <tile id="34">
  <image width="126" height="169" source="falls/plunge_x-2.png" />
 </tile>
 <tile id="35">
  <image width="130" height="171" source="falls/plunge_x-3.png" />
 </tile>
 <tile id="36">
  <image width="123" height="169" source="falls/plunge_x-4.png" />
 </tile>
 <tile id="37">
  <image width="127" height="172" source="falls/plunge_x-5.png" />
 </tile>
 <tile id="38">
  <image width="131" height="170" source="falls/plunge_x-6.png" />
 </tile>
 <tile id="39">
  <image width="128" height="168" source="falls/plunge_x-7.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="emits" value="mist" />
   <property name="emits_at" value="19,-21" />
   <property name="name" value="plunge_y" />
  </properties>
  <image width="168" height="171" source="falls/plunge_y.png" />
  <animation>
   <frame tileid="40" duration="190" />
   <frame tileid="41" duration="190" />
   <frame tileid="42" duration="190" />
   <frame tileid="43" duration="190" />
   <frame tileid="44" duration="190" />
   <frame tileid="45" duration="190" />
   <frame tileid="46" duration="190" />
   <frame tileid="47" duration="190" />
  </animation>
 </tile>
 <tile id="41">
  <image width="168" height="170" source="falls/plunge_y-1.png" />
 </tile>
 <tile id="42">
  <image width="168" height="169" source="falls/plunge_y-2.png" />
 </tile>
 <tile id="43">
  <image width="168" height="171" source="falls/plunge_y-3.png" />
 </tile>
 <tile id="44">
  <image width="168" height="169" source="falls/plunge_y-4.png" />
 </tile>
 <tile id="45">
  <image width="168" height="172" source="falls/plunge_y-5.png" />
 </tile>
 <tile id="46">
  <image width="168" height="170" source="falls/plunge_y-6.png" />
 </tile>
 <tile id="47">
  <image width="168" height="168" source="falls/plunge_y-7.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="surf_x" />
  </properties>
  <image width="118" height="157" source="falls/surf_x.png" />
  <animation>
   <frame tileid="48" duration="190" />
   <frame tileid="49" duration="190" />
   <frame tileid="50" duration="190" />
   <frame tileid="51" duration="190" />
   <frame tileid="52" duration="190" />
   <frame tileid="53" duration="190" />
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
  </animation>
 </tile>
 <tile id="49">
  <image width="116" height="159" source="falls/surf_x-1.png" />
 </tile>
 <tile id="50">
  <image width="118" height="161" source="falls/surf_x-2.png" />
 </tile>
 <tile id="51">
  <image width="116" height="160" source="falls/surf_x-3.png" />
 </tile>
 <tile id="52">
  <image width="120" height="158" source="falls/surf_x-4.png" />
 </tile>
 <tile id="53">
  <image width="120" height="156" source="falls/surf_x-5.png" />
 </tile>
 <tile id="54">
  <image width="120" height="156" source="falls/surf_x-6.png" />
 </tile>
 <tile id="55">
  <image width="118" height="156" source="falls/surf_x-7.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="surf_y" />
  </properties>
  <image width="168" height="157" source="falls/surf_y.png" />
  <animation>
   <frame tileid="56" duration="190" />
   <frame tileid="57" duration="190" />
   <frame tileid="58" duration="190" />
   <frame tileid="59" duration="190" />
   <frame tileid="60" duration="190" />
   <frame tileid="61" duration="190" />
   <frame tileid="62" duration="190" />
   <frame tileid="63" duration="190" />
  </animation>
 </tile>
 <tile id="57">
  <image width="168" height="159" source="falls/surf_y-1.png" />
 </tile>
 <tile id="58">
  <image width="168" height="161" source="falls/surf_y-2.png" />
 </tile>
 <tile id="59">
  <image width="168" height="160" source="falls/surf_y-3.png" />
 </tile>
 <tile id="60">
  <image width="168" height="158" source="falls/surf_y-4.png" />
 </tile>
 <tile id="61">
  <image width="168" height="156" source="falls/surf_y-5.png" />
 </tile>
 <tile id="62">
  <image width="168" height="156" source="falls/surf_y-6.png" />
 </tile>
 <tile id="63">
  <image width="168" height="156" source="falls/surf_y-7.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="surf_xy" />
  </properties>
  <image width="168" height="157" source="falls/surf_xy.png" />
  <animation>
   <frame tileid="64" duration="190" />
   <frame tileid="65" duration="190" />
   <frame tileid="66" duration="190" />
   <frame tileid="67" duration="190" />
   <frame tileid="68" duration="190" />
   <frame tileid="69" duration="190" />
   <frame tileid="70" duration="190" />
   <frame tileid="71" duration="190" />
  </animation>
 </tile>
 <tile id="65">
  <image width="168" height="159" source="falls/surf_xy-1.png" />
 </tile>
 <tile id="66">
  <image width="168" height="161" source="falls/surf_xy-2.png" />
 </tile>
 <tile id="67">
  <image width="168" height="160" source="falls/surf_xy-3.png" />
 </tile>
 <tile id="68">
  <image width="168" height="158" source="falls/surf_xy-4.png" />
 </tile>
 <tile id="69">
  <image width="168" height="156" source="falls/surf_xy-5.png" />
 </tile>
 <tile id="70">
  <image width="168" height="156" source="falls/surf_xy-6.png" />
 </tile>
 <tile id="71">
  <image width="168" height="156" source="falls/surf_xy-7.png" />
 </tile>
 <tile id="72">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="name" value="curtain_y" />
  </properties>
  <image width="84" height="308" source="falls/curtain_y.png" />
  <animation>
   <frame tileid="72" duration="190" />
   <frame tileid="73" duration="190" />
   <frame tileid="74" duration="190" />
   <frame tileid="75" duration="190" />
   <frame tileid="76" duration="190" />
   <frame tileid="77" duration="190" />
   <frame tileid="78" duration="190" />
   <frame tileid="79" duration="190" />
  </animation>
 </tile>
 <tile id="73">
  <image width="84" height="308" source="falls/curtain_y-1.png" />
 </tile>
 <tile id="74">
  <image width="84" height="308" source="falls/curtain_y-2.png" />
 </tile>
 <tile id="75">
  <image width="84" height="308" source="falls/curtain_y-3.png" />
 </tile>
 <tile id="76">
  <image width="84" height="308" source="falls/curtain_y-4.png" />
 </tile>
 <tile id="77">
  <image width="84" height="308" source="falls/curtain_y-5.png" />
 </tile>
 <tile id="78">
  <image width="84" height="308" source="falls/curtain_y-6.png" />
 </tile>
 <tile id="79">
  <image width="84" height="308" source="falls/curtain_y-7.png" />
 </tile>
</tileset>

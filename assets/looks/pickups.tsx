<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pickups" tilewidth="76" tileheight="82" tilecount="182" columns="26">
 <tileoffset x="0" y="-25" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="pickups.png" width="1976" height="574" />
 <tile id="0">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="pickup" />
   <property name="name" value="pickup_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
   <frame tileid="6" duration="110" />
   <frame tileid="7" duration="110" />
   <frame tileid="8" duration="110" />
   <frame tileid="9" duration="110" />
   <frame tileid="10" duration="110" />
   <frame tileid="11" duration="110" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="key" />
   <property name="name" value="key_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="12" duration="110" />
   <frame tileid="13" duration="110" />
   <frame tileid="14" duration="110" />
   <frame tileid="15" duration="110" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
   <frame tileid="22" duration="110" />
   <frame tileid="23" duration="110" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="emits" value="sparks" />
   <property name="emits_at" value="0,-34" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-34" />
   <property name="light_radius" type="float" value="1.6" />
   <property name="look" value="ember" />
   <property name="name" value="ember_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="24" duration="110" />
   <frame tileid="25" duration="110" />
   <frame tileid="26" duration="110" />
   <frame tileid="27" duration="110" />
   <frame tileid="28" duration="110" />
   <frame tileid="29" duration="110" />
   <frame tileid="30" duration="110" />
   <frame tileid="31" duration="110" />
   <frame tileid="32" duration="110" />
   <frame tileid="33" duration="110" />
   <frame tileid="34" duration="110" />
   <frame tileid="35" duration="110" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="page" />
   <property name="name" value="page_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="36" duration="110" />
   <frame tileid="37" duration="110" />
   <frame tileid="38" duration="110" />
   <frame tileid="39" duration="110" />
   <frame tileid="40" duration="110" />
   <frame tileid="41" duration="110" />
   <frame tileid="42" duration="110" />
   <frame tileid="43" duration="110" />
   <frame tileid="44" duration="110" />
   <frame tileid="45" duration="110" />
   <frame tileid="46" duration="110" />
   <frame tileid="47" duration="110" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-34" />
   <property name="light_radius" type="float" value="1.6" />
   <property name="look" value="ember_lens" />
   <property name="name" value="ember_lens_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="48" duration="110" />
   <frame tileid="49" duration="110" />
   <frame tileid="50" duration="110" />
   <frame tileid="51" duration="110" />
   <frame tileid="52" duration="110" />
   <frame tileid="53" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="light" type="color" value="#ff6be6f0" />
   <property name="light_at" value="0,-34" />
   <property name="light_radius" type="float" value="1.6" />
   <property name="look" value="tide_lens" />
   <property name="name" value="tide_lens_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
   <frame tileid="63" duration="110" />
   <frame tileid="64" duration="110" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
   <frame tileid="68" duration="110" />
   <frame tileid="69" duration="110" />
   <frame tileid="70" duration="110" />
   <frame tileid="71" duration="110" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="light" type="color" value="#ffd9e6ff" />
   <property name="light_at" value="0,-34" />
   <property name="light_radius" type="float" value="1.6" />
   <property name="look" value="moon_lens" />
   <property name="name" value="moon_lens_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="72" duration="110" />
   <frame tileid="73" duration="110" />
   <frame tileid="74" duration="110" />
   <frame tileid="75" duration="110" />
   <frame tileid="76" duration="110" />
   <frame tileid="77" duration="110" />
   <frame tileid="78" duration="110" />
   <frame tileid="79" duration="110" />
   <frame tileid="80" duration="110" />
   <frame tileid="81" duration="110" />
   <frame tileid="82" duration="110" />
   <frame tileid="83" duration="110" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="loaf" />
   <property name="name" value="loaf_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="84" duration="110" />
   <frame tileid="85" duration="110" />
   <frame tileid="86" duration="110" />
   <frame tileid="87" duration="110" />
   <frame tileid="88" duration="110" />
   <frame tileid="89" duration="110" />
   <frame tileid="90" duration="110" />
   <frame tileid="91" duration="110" />
   <frame tileid="92" duration="110" />
   <frame tileid="93" duration="110" />
   <frame tileid="94" duration="110" />
   <frame tileid="95" duration="110" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="shell" />
   <property name="name" value="shell_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="96" duration="110" />
   <frame tileid="97" duration="110" />
   <frame tileid="98" duration="110" />
   <frame tileid="99" duration="110" />
   <frame tileid="100" duration="110" />
   <frame tileid="101" duration="110" />
   <frame tileid="102" duration="110" />
   <frame tileid="103" duration="110" />
   <frame tileid="104" duration="110" />
   <frame tileid="105" duration="110" />
   <frame tileid="106" duration="110" />
   <frame tileid="107" duration="110" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="bell" />
   <property name="name" value="bell_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="108" duration="110" />
   <frame tileid="109" duration="110" />
   <frame tileid="110" duration="110" />
   <frame tileid="111" duration="110" />
   <frame tileid="112" duration="110" />
   <frame tileid="113" duration="110" />
   <frame tileid="114" duration="110" />
   <frame tileid="115" duration="110" />
   <frame tileid="116" duration="110" />
   <frame tileid="117" duration="110" />
   <frame tileid="118" duration="110" />
   <frame tileid="119" duration="110" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="feather" />
   <property name="name" value="feather_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="120" duration="110" />
   <frame tileid="121" duration="110" />
   <frame tileid="122" duration="110" />
   <frame tileid="123" duration="110" />
   <frame tileid="124" duration="110" />
   <frame tileid="125" duration="110" />
   <frame tileid="126" duration="110" />
   <frame tileid="127" duration="110" />
   <frame tileid="128" duration="110" />
   <frame tileid="129" duration="110" />
   <frame tileid="130" duration="110" />
   <frame tileid="131" duration="110" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="mushroom" />
   <property name="name" value="mushroom_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="132" duration="110" />
   <frame tileid="133" duration="110" />
   <frame tileid="134" duration="110" />
   <frame tileid="135" duration="110" />
   <frame tileid="136" duration="110" />
   <frame tileid="137" duration="110" />
   <frame tileid="138" duration="110" />
   <frame tileid="139" duration="110" />
   <frame tileid="140" duration="110" />
   <frame tileid="141" duration="110" />
   <frame tileid="142" duration="110" />
   <frame tileid="143" duration="110" />
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="cog" />
   <property name="name" value="cog_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="144" duration="110" />
   <frame tileid="145" duration="110" />
   <frame tileid="146" duration="110" />
   <frame tileid="147" duration="110" />
   <frame tileid="148" duration="110" />
   <frame tileid="149" duration="110" />
   <frame tileid="150" duration="110" />
   <frame tileid="151" duration="110" />
   <frame tileid="152" duration="110" />
   <frame tileid="153" duration="110" />
   <frame tileid="154" duration="110" />
   <frame tileid="155" duration="110" />
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="star_chart" />
   <property name="name" value="star_chart_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="156" duration="110" />
   <frame tileid="157" duration="110" />
   <frame tileid="158" duration="110" />
   <frame tileid="159" duration="110" />
   <frame tileid="160" duration="110" />
   <frame tileid="161" duration="110" />
   <frame tileid="162" duration="110" />
   <frame tileid="163" duration="110" />
   <frame tileid="164" duration="110" />
   <frame tileid="165" duration="110" />
   <frame tileid="166" duration="110" />
   <frame tileid="167" duration="110" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-34" />
   <property name="look" value="wool" />
   <property name="name" value="wool_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="168" duration="110" />
   <frame tileid="169" duration="110" />
   <frame tileid="170" duration="110" />
   <frame tileid="171" duration="110" />
   <frame tileid="172" duration="110" />
   <frame tileid="173" duration="110" />
   <frame tileid="174" duration="110" />
   <frame tileid="175" duration="110" />
   <frame tileid="176" duration="110" />
   <frame tileid="177" duration="110" />
   <frame tileid="178" duration="110" />
   <frame tileid="179" duration="110" />
  </animation>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obstacles" tilewidth="244" tileheight="156" tilecount="44" columns="0">
 <tileoffset x="0" y="7" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="bramble" />
   <property name="name" value="bramble_whole" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="whole" />
  </properties>
  <image width="140" height="132" source="obstacles/bramble_whole.png" />
 </tile>
 <tile id="1">
  <image width="244" height="92" source="obstacles/bramble_whole-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="sparks" />
   <property name="emits_at" value="0,-31" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-31" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="look" value="bramble" />
   <property name="name" value="bramble_clearing" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="clearing" />
  </properties>
  <image width="140" height="132" source="obstacles/bramble_clearing.png" />
  <animation>
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
   <frame tileid="8" duration="100" />
   <frame tileid="9" duration="100" />
   <frame tileid="10" duration="100" />
   <frame tileid="11" duration="100" />
  </animation>
 </tile>
 <tile id="3">
  <image width="140" height="134" source="obstacles/bramble_clearing-1.png" />
 </tile>
 <tile id="4">
  <image width="140" height="140" source="obstacles/bramble_clearing-2.png" />
 </tile>
 <tile id="5">
  <image width="140" height="145" source="obstacles/bramble_clearing-3.png" />
 </tile>
 <tile id="6">
  <image width="138" height="140" source="obstacles/bramble_clearing-4.png" />
 </tile>
 <tile id="7">
  <image width="132" height="127" source="obstacles/bramble_clearing-5.png" />
 </tile>
 <tile id="8">
  <image width="104" height="112" source="obstacles/bramble_clearing-6.png" />
 </tile>
 <tile id="9">
  <image width="98" height="92" source="obstacles/bramble_clearing-7.png" />
 </tile>
 <tile id="10">
  <image width="88" height="70" source="obstacles/bramble_clearing-8.png" />
 </tile>
 <tile id="11">
  <image width="86" height="63" source="obstacles/bramble_clearing-9.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="bramble" />
   <property name="name" value="bramble_gone" />
   <property name="state" value="gone" />
  </properties>
  <image width="86" height="63" source="obstacles/bramble_gone.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="ice" />
   <property name="name" value="ice_whole" />
   <property name="shadow" type="int" value="14" />
   <property name="state" value="whole" />
  </properties>
  <image width="126" height="156" source="obstacles/ice_whole.png" />
 </tile>
 <tile id="14">
  <image width="232" height="90" source="obstacles/ice_whole-shadow.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="0,-31" />
   <property name="look" value="ice" />
   <property name="name" value="ice_clearing" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="clearing" />
  </properties>
  <image width="116" height="142" source="obstacles/ice_clearing.png" />
  <animation>
   <frame tileid="15" duration="100" />
   <frame tileid="16" duration="100" />
   <frame tileid="17" duration="100" />
   <frame tileid="18" duration="100" />
   <frame tileid="19" duration="100" />
   <frame tileid="20" duration="100" />
   <frame tileid="21" duration="100" />
   <frame tileid="22" duration="100" />
   <frame tileid="23" duration="100" />
   <frame tileid="24" duration="100" />
  </animation>
 </tile>
 <tile id="16">
  <image width="110" height="130" source="obstacles/ice_clearing-1.png" />
 </tile>
 <tile id="17">
  <image width="102" height="118" source="obstacles/ice_clearing-2.png" />
 </tile>
 <tile id="18">
  <image width="96" height="107" source="obstacles/ice_clearing-3.png" />
 </tile>
 <tile id="19">
  <image width="90" height="95" source="obstacles/ice_clearing-4.png" />
 </tile>
 <tile id="20">
  <image width="88" height="85" source="obstacles/ice_clearing-5.png" />
 </tile>
 <tile id="21">
  <image width="90" height="74" source="obstacles/ice_clearing-6.png" />
 </tile>
 <tile id="22">
  <image width="88" height="65" source="obstacles/ice_clearing-7.png" />
 </tile>
 <tile id="23">
  <image width="90" height="59" source="obstacles/ice_clearing-8.png" />
 </tile>
 <tile id="24">
  <image width="90" height="59" source="obstacles/ice_clearing-9.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="ice" />
   <property name="name" value="ice_gone" />
   <property name="state" value="gone" />
  </properties>
  <image width="90" height="59" source="obstacles/ice_gone.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="stones" />
   <property name="name" value="stones_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="118" height="61" source="obstacles/stones_sunk.png" />
  <animation>
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="31" duration="200" />
  </animation>
 </tile>
 <tile id="27">
  <image width="118" height="61" source="obstacles/stones_sunk-1.png" />
 </tile>
 <tile id="28">
  <image width="118" height="61" source="obstacles/stones_sunk-2.png" />
 </tile>
 <tile id="29">
  <image width="118" height="61" source="obstacles/stones_sunk-3.png" />
 </tile>
 <tile id="30">
  <image width="116" height="61" source="obstacles/stones_sunk-4.png" />
 </tile>
 <tile id="31">
  <image width="116" height="61" source="obstacles/stones_sunk-5.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="stones" />
   <property name="name" value="stones_raised" />
   <property name="state" value="raised" />
  </properties>
  <image width="124" height="61" source="obstacles/stones_raised.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="ring" />
   <property name="name" value="ring_closed" />
   <property name="state" value="closed" />
  </properties>
  <image width="140" height="82" source="obstacles/ring_closed.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-16" />
   <property name="flat" type="bool" value="true" />
   <property name="light" type="color" value="#ffd9e6ff" />
   <property name="light_at" value="0,-8" />
   <property name="light_radius" type="float" value="2.5" />
   <property name="look" value="ring" />
   <property name="name" value="ring_open" />
   <property name="state" value="open" />
  </properties>
  <image width="146" height="94" source="obstacles/ring_open.png" />
  <animation>
   <frame tileid="34" duration="140" />
   <frame tileid="35" duration="140" />
   <frame tileid="36" duration="140" />
   <frame tileid="37" duration="140" />
   <frame tileid="38" duration="140" />
   <frame tileid="39" duration="140" />
   <frame tileid="40" duration="140" />
   <frame tileid="41" duration="140" />
   <frame tileid="42" duration="140" />
   <frame tileid="43" duration="140" />
  </animation>
 </tile>
 <tile id="35">
  <image width="146" height="99" source="obstacles/ring_open-1.png" />
 </tile>
 <tile id="36">
  <image width="146" height="103" source="obstacles/ring_open-2.png" />
 </tile>
 <tile id="37">
  <image width="146" height="108" source="obstacles/ring_open-3.png" />
 </tile>
 <tile id="38">
  <image width="146" height="111" source="obstacles/ring_open-4.png" />
 </tile>
 <tile id="39">
  <image width="146" height="108" source="obstacles/ring_open-5.png" />
 </tile>
 <tile id="40">
  <image width="146" height="90" source="obstacles/ring_open-6.png" />
 </tile>
 <tile id="41">
  <image width="146" height="85" source="obstacles/ring_open-7.png" />
 </tile>
 <tile id="42">
  <image width="146" height="86" source="obstacles/ring_open-8.png" />
 </tile>
 <tile id="43">
  <image width="146" height="90" source="obstacles/ring_open-9.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="traces" tilewidth="244" tileheight="156" tilecount="20" columns="0">
 <tileoffset x="0" y="7" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="briar" />
   <property name="name" value="briar_whole" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="whole" />
  </properties>
  <image width="140" height="132" source="traces/briar_whole.png" />
 </tile>
 <tile id="1">
  <image width="244" height="92" source="traces/briar_whole-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="0,-31" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-31" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="look" value="briar" />
   <property name="name" value="briar_clearing" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="clearing" />
  </properties>
  <image width="140" height="132" source="traces/briar_clearing.png" />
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
  <image width="140" height="134" source="traces/briar_clearing-1.png" />
 </tile>
 <tile id="4">
  <image width="140" height="140" source="traces/briar_clearing-2.png" />
 </tile>
 <tile id="5">
  <image width="140" height="145" source="traces/briar_clearing-3.png" />
 </tile>
 <tile id="6">
  <image width="138" height="140" source="traces/briar_clearing-4.png" />
 </tile>
 <tile id="7">
  <image width="132" height="127" source="traces/briar_clearing-5.png" />
 </tile>
 <tile id="8">
  <image width="104" height="112" source="traces/briar_clearing-6.png" />
 </tile>
 <tile id="9">
  <image width="98" height="92" source="traces/briar_clearing-7.png" />
 </tile>
 <tile id="10">
  <image width="88" height="70" source="traces/briar_clearing-8.png" />
 </tile>
 <tile id="11">
  <image width="86" height="63" source="traces/briar_clearing-9.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="briar" />
   <property name="name" value="briar_gone" />
   <property name="state" value="gone" />
  </properties>
  <image width="86" height="63" source="traces/briar_gone.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="paw_prints" />
   <property name="name" value="paw_prints_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="102" height="59" source="traces/paw_prints_idle.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="empty_pegs" />
   <property name="name" value="empty_pegs_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="38" height="156" source="traces/empty_pegs_idle.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="pebbles" />
   <property name="name" value="pebbles_idle" />
   <property name="shadow" type="int" value="16" />
   <property name="state" value="idle" />
  </properties>
  <image width="38" height="52" source="traces/pebbles_idle.png" />
 </tile>
 <tile id="16">
  <image width="50" height="49" source="traces/pebbles_idle-shadow.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="pebble" />
   <property name="name" value="pebble_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="18" height="47" source="traces/pebble_idle.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="paw_prints_x" />
   <property name="name" value="paw_prints_x_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="74" height="65" source="traces/paw_prints_x_idle.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="mouthful" />
   <property name="name" value="mouthful_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="30" height="56" source="traces/mouthful_idle.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mechanisms" tilewidth="236" tileheight="157" tilecount="36" columns="0">
 <tileoffset x="0" y="-4" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="chest" />
   <property name="name" value="chest_closed" />
   <property name="shadow" type="int" value="10" />
   <property name="state" value="closed" />
  </properties>
  <image width="78" height="82" source="mechanisms/chest_closed.png" />
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="8" duration="160" />
   <frame tileid="9" duration="160" />
  </animation>
 </tile>
 <tile id="1">
  <image width="78" height="82" source="mechanisms/chest_closed-1.png" />
 </tile>
 <tile id="2">
  <image width="78" height="82" source="mechanisms/chest_closed-2.png" />
 </tile>
 <tile id="3">
  <image width="78" height="82" source="mechanisms/chest_closed-3.png" />
 </tile>
 <tile id="4">
  <image width="78" height="82" source="mechanisms/chest_closed-4.png" />
 </tile>
 <tile id="5">
  <image width="78" height="82" source="mechanisms/chest_closed-5.png" />
 </tile>
 <tile id="6">
  <image width="78" height="82" source="mechanisms/chest_closed-6.png" />
 </tile>
 <tile id="7">
  <image width="78" height="82" source="mechanisms/chest_closed-7.png" />
 </tile>
 <tile id="8">
  <image width="78" height="82" source="mechanisms/chest_closed-8.png" />
 </tile>
 <tile id="9">
  <image width="78" height="82" source="mechanisms/chest_closed-9.png" />
 </tile>
 <tile id="10">
  <image width="140" height="56" source="mechanisms/chest_closed-shadow.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="chest" />
   <property name="name" value="chest_open" />
   <property name="shadow" type="int" value="12" />
   <property name="state" value="open" />
  </properties>
  <image width="100" height="112" source="mechanisms/chest_open.png" />
 </tile>
 <tile id="12">
  <image width="202" height="71" source="mechanisms/chest_open-shadow.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="sign" />
   <property name="name" value="sign_idle" />
   <property name="shadow" type="int" value="14" />
   <property name="state" value="idle" />
  </properties>
  <image width="72" height="113" source="mechanisms/sign_idle.png" />
 </tile>
 <tile id="14">
  <image width="204" height="59" source="mechanisms/sign_idle-shadow.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="switch" />
   <property name="name" value="switch_off" />
   <property name="shadow" type="int" value="16" />
   <property name="state" value="off" />
  </properties>
  <image width="86" height="88" source="mechanisms/switch_off.png" />
 </tile>
 <tile id="16">
  <image width="80" height="50" source="mechanisms/switch_off-shadow.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="switch" />
   <property name="name" value="switch_on" />
   <property name="shadow" type="int" value="18" />
   <property name="state" value="on" />
  </properties>
  <image width="86" height="87" source="mechanisms/switch_on.png" />
 </tile>
 <tile id="18">
  <image width="182" height="49" source="mechanisms/switch_on-shadow.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="sluice" />
   <property name="name" value="sluice_off" />
   <property name="shadow" type="int" value="20" />
   <property name="state" value="off" />
  </properties>
  <image width="88" height="125" source="mechanisms/sluice_off.png" />
 </tile>
 <tile id="20">
  <image width="228" height="65" source="mechanisms/sluice_off-shadow.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="-13,5" />
   <property name="look" value="sluice" />
   <property name="name" value="sluice_on" />
   <property name="shadow" type="int" value="22" />
   <property name="state" value="on" />
  </properties>
  <image width="88" height="157" source="mechanisms/sluice_on.png" />
 </tile>
 <tile id="22">
  <image width="236" height="69" source="mechanisms/sluice_on-shadow.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="plate" />
   <property name="name" value="plate_off" />
   <property name="state" value="off" />
  </properties>
  <image width="112" height="61" source="mechanisms/plate_off.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-4" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="plate" />
   <property name="name" value="plate_on" />
   <property name="state" value="on" />
  </properties>
  <image width="112" height="61" source="mechanisms/plate_on.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="pad" />
   <property name="name" value="pad_off" />
   <property name="state" value="off" />
  </properties>
  <image width="98" height="55" source="mechanisms/pad_off.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-24" />
   <property name="flat" type="bool" value="true" />
   <property name="light" type="color" value="#ff6be6f0" />
   <property name="light_at" value="0,-4" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="look" value="pad" />
   <property name="name" value="pad_on" />
   <property name="state" value="on" />
  </properties>
  <image width="98" height="79" source="mechanisms/pad_on.png" />
  <animation>
   <frame tileid="26" duration="100" />
   <frame tileid="27" duration="100" />
   <frame tileid="28" duration="100" />
   <frame tileid="29" duration="100" />
   <frame tileid="30" duration="100" />
   <frame tileid="31" duration="100" />
   <frame tileid="32" duration="100" />
   <frame tileid="33" duration="100" />
   <frame tileid="34" duration="100" />
   <frame tileid="35" duration="100" />
  </animation>
 </tile>
 <tile id="27">
  <image width="98" height="83" source="mechanisms/pad_on-1.png" />
 </tile>
 <tile id="28">
  <image width="98" height="88" source="mechanisms/pad_on-2.png" />
 </tile>
 <tile id="29">
  <image width="98" height="91" source="mechanisms/pad_on-3.png" />
 </tile>
 <tile id="30">
  <image width="98" height="94" source="mechanisms/pad_on-4.png" />
 </tile>
 <tile id="31">
  <image width="98" height="92" source="mechanisms/pad_on-5.png" />
 </tile>
 <tile id="32">
  <image width="98" height="79" source="mechanisms/pad_on-6.png" />
 </tile>
 <tile id="33">
  <image width="98" height="68" source="mechanisms/pad_on-7.png" />
 </tile>
 <tile id="34">
  <image width="98" height="70" source="mechanisms/pad_on-8.png" />
 </tile>
 <tile id="35">
  <image width="98" height="74" source="mechanisms/pad_on-9.png" />
 </tile>
</tileset>

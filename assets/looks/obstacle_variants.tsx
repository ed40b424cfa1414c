<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="obstacle_variants" tilewidth="170" tileheight="99" tilecount="16" columns="0">
 <tileoffset x="0" y="5" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="low_ice" />
   <property name="name" value="low_ice_whole" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="whole" />
  </properties>
  <image width="126" height="99" source="obstacle_variants/low_ice_whole.png" />
 </tile>
 <tile id="1">
  <image width="170" height="74" source="obstacle_variants/low_ice_whole-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="0,-31" />
   <property name="look" value="low_ice" />
   <property name="name" value="low_ice_clearing" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="clearing" />
  </properties>
  <image width="118" height="92" source="obstacle_variants/low_ice_clearing.png" />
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
  <image width="110" height="86" source="obstacle_variants/low_ice_clearing-1.png" />
 </tile>
 <tile id="4">
  <image width="102" height="81" source="obstacle_variants/low_ice_clearing-2.png" />
 </tile>
 <tile id="5">
  <image width="96" height="75" source="obstacle_variants/low_ice_clearing-3.png" />
 </tile>
 <tile id="6">
  <image width="90" height="70" source="obstacle_variants/low_ice_clearing-4.png" />
 </tile>
 <tile id="7">
  <image width="90" height="65" source="obstacle_variants/low_ice_clearing-5.png" />
 </tile>
 <tile id="8">
  <image width="90" height="61" source="obstacle_variants/low_ice_clearing-6.png" />
 </tile>
 <tile id="9">
  <image width="90" height="57" source="obstacle_variants/low_ice_clearing-7.png" />
 </tile>
 <tile id="10">
  <image width="90" height="57" source="obstacle_variants/low_ice_clearing-8.png" />
 </tile>
 <tile id="11">
  <image width="90" height="57" source="obstacle_variants/low_ice_clearing-9.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="low_ice" />
   <property name="name" value="low_ice_gone" />
   <property name="state" value="gone" />
  </properties>
  <image width="90" height="57" source="obstacle_variants/low_ice_gone.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="wheel_stones" />
   <property name="name" value="wheel_stones_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="118" height="61" source="obstacle_variants/wheel_stones_sunk.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="wheel_stones" />
   <property name="name" value="wheel_stones_raised" />
   <property name="state" value="raised" />
  </properties>
  <image width="124" height="61" source="obstacle_variants/wheel_stones_raised.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="light" type="color" value="#ffff8fc8" />
   <property name="light_at" value="0,-8" />
   <property name="light_radius" type="float" value="2.5" />
   <property name="look" value="moth_ring" />
   <property name="name" value="moth_ring_open" />
   <property name="state" value="open" />
  </properties>
  <image width="144" height="83" source="obstacle_variants/moth_ring_open.png" />
 </tile>
</tileset>

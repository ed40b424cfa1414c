<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_buildings" tilewidth="595" tileheight="743" tilecount="13" columns="0">
 <tileoffset x="-263" y="158" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="5x3" />
   <property name="light" type="color" value="#ffffc477" />
   <property name="light_at" value="16,-211" />
   <property name="light_radius" type="float" value="4.5" />
   <property name="name" value="mill" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="439" height="743" source="saltmarsh_buildings/mill.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="mill_wheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="366" height="403" source="saltmarsh_buildings/mill_wheel.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="turning_wheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="367" height="403" source="saltmarsh_buildings/turning_wheel.png" />
  <animation>
   <frame tileid="2" duration="150" />
   <frame tileid="3" duration="150" />
   <frame tileid="4" duration="150" />
   <frame tileid="5" duration="150" />
   <frame tileid="6" duration="150" />
  </animation>
 </tile>
 <tile id="3">
  <image width="366" height="404" source="saltmarsh_buildings/turning_wheel-1.png" />
 </tile>
 <tile id="4">
  <image width="365" height="403" source="saltmarsh_buildings/turning_wheel-2.png" />
 </tile>
 <tile id="5">
  <image width="376" height="402" source="saltmarsh_buildings/turning_wheel-3.png" />
 </tile>
 <tile id="6">
  <image width="366" height="401" source="saltmarsh_buildings/turning_wheel-4.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-58,-351" />
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffc477" />
   <property name="light_at" value="-72,-165" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="hut" />
   <property name="shadow" type="int" value="8" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="467" height="551" source="saltmarsh_buildings/hut.png" />
 </tile>
 <tile id="8">
  <image width="595" height="394" source="saltmarsh_buildings/hut-shadow.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="hide" />
   <property name="shadow" type="int" value="10" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="446" height="449" source="saltmarsh_buildings/hide.png" />
 </tile>
 <tile id="10">
  <image width="569" height="325" source="saltmarsh_buildings/hide-shadow.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="5x3" />
   <property name="name" value="mirrored_mill" />
  </properties>
  <image width="440" height="407" source="saltmarsh_buildings/mirrored_mill.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="mirrored_mill_wheel" />
  </properties>
  <image width="366" height="269" source="saltmarsh_buildings/mirrored_mill_wheel.png" />
 </tile>
</tileset>

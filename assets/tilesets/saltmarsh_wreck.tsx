<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_wreck" tilewidth="807" tileheight="624" tilecount="5" columns="0">
 <tileoffset x="-431" y="110" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="8x3" />
   <property name="name" value="wreck" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="596" height="624" source="saltmarsh_wreck/wreck.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="emits" value="fireflies" />
   <property name="emits_at" value="-224,-269" />
   <property name="footprint" value="8x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-192,-206" />
   <property name="light_radius" type="float" value="7.0" />
   <property name="name" value="wreck_lit" />
   <property name="shadow" type="int" value="4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="596" height="624" source="saltmarsh_wreck/wreck_lit.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="8x3" />
   <property name="name" value="mirrored_wreck" />
  </properties>
  <image width="559" height="436" source="saltmarsh_wreck/mirrored_wreck.png" />
 </tile>
 <tile id="3">
  <image width="807" height="487" source="saltmarsh_wreck/wreck-shadow.png" />
 </tile>
 <tile id="4">
  <image width="807" height="487" source="saltmarsh_wreck/wreck_lit-shadow.png" />
 </tile>
</tileset>

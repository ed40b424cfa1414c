<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="glowcap" tilewidth="94" tileheight="51" tilecount="5" columns="5">
 <tileoffset x="0" y="-10" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="glowcap.png" width="470" height="51" />
 <tile id="0">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="glowcap" />
   <property name="name" value="glowcap_sunk" />
   <property name="state" value="sunk" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="light" type="color" value="#ff41ab86" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="1.3" />
   <property name="look" value="glowcap" />
   <property name="name" value="glowcap_raised" />
   <property name="state" value="raised" />
  </properties>
  <animation>
   <frame tileid="1" duration="380" />
   <frame tileid="2" duration="380" />
   <frame tileid="3" duration="380" />
   <frame tileid="4" duration="380" />
  </animation>
 </tile>
</tileset>

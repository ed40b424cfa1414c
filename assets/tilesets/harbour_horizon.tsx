<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_horizon" tilewidth="673" tileheight="648" tilecount="6" columns="0">
 <tileoffset x="-121" y="-4" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="peak" />
   <property name="shadow" type="int" value="1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="353" height="648" source="harbour_horizon/peak.png" />
 </tile>
 <tile id="1">
  <image width="673" height="259" source="harbour_horizon/peak-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-511" />
   <property name="light_radius" type="float" value="5.0" />
   <property name="name" value="peak_lit" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="353" height="648" source="harbour_horizon/peak_lit.png" />
 </tile>
 <tile id="3">
  <image width="673" height="259" source="harbour_horizon/peak_lit-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="2x6" />
   <property name="name" value="ferry" />
   <property name="shadow" type="int" value="5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="506" height="382" source="harbour_horizon/ferry.png" />
 </tile>
 <tile id="5">
  <image width="626" height="258" source="harbour_horizon/ferry-shadow.png" />
 </tile>
</tileset>

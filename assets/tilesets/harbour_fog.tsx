<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_fog" tilewidth="563" tileheight="235" tilecount="9" columns="0">
 <tileoffset x="-212" y="85" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="fog_bank_1" />
  </properties>
  <image width="560" height="234" source="harbour_fog/fog_bank_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="fog_bank_2" />
  </properties>
  <image width="563" height="232" source="harbour_fog/fog_bank_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="fog_bank_3" />
  </properties>
  <image width="530" height="233" source="harbour_fog/fog_bank_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="haze_1" />
  </properties>
  <image width="506" height="218" source="harbour_fog/haze_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="haze_2" />
  </properties>
  <image width="505" height="235" source="harbour_fog/haze_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_se" />
  </properties>
  <image width="306" height="138" source="harbour_fog/footprints_se.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_sw" />
  </properties>
  <image width="318" height="131" source="harbour_fog/footprints_sw.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_nw" />
  </properties>
  <image width="305" height="138" source="harbour_fog/footprints_nw.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_ne" />
  </properties>
  <image width="318" height="132" source="harbour_fog/footprints_ne.png" />
 </tile>
</tileset>

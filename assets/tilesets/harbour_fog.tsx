<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_fog" tilewidth="573" tileheight="235" tilecount="11" columns="0">
 <tileoffset x="-220" y="85" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="fog_bank_1" />
  </properties>
  <image width="569" height="235" source="harbour_fog/fog_bank_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="fog_bank_2" />
  </properties>
  <image width="573" height="233" source="harbour_fog/fog_bank_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="fog_bank_3" />
  </properties>
  <image width="532" height="234" source="harbour_fog/fog_bank_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="haze_1" />
  </properties>
  <image width="514" height="218" source="harbour_fog/haze_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="haze_2" />
  </properties>
  <image width="513" height="235" source="harbour_fog/haze_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_se" />
  </properties>
  <image width="314" height="138" source="harbour_fog/footprints_se.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_sw" />
  </properties>
  <image width="326" height="131" source="harbour_fog/footprints_sw.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_nw" />
  </properties>
  <image width="313" height="138" source="harbour_fog/footprints_nw.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="light" type="color" value="#ffb8f4ff" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.8" />
   <property name="name" value="footprints_ne" />
  </properties>
  <image width="326" height="132" source="harbour_fog/footprints_ne.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="fog_bank_4" />
  </properties>
  <image width="572" height="213" source="harbour_fog/fog_bank_4.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="fog_bank_5" />
  </properties>
  <image width="551" height="216" source="harbour_fog/fog_bank_5.png" />
 </tile>
</tileset>

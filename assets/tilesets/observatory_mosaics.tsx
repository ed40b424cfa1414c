<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_mosaics" tilewidth="399" tileheight="200" tilecount="15" columns="0">
 <tileoffset x="-135" y="68" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="sun_mosaic" />
  </properties>
  <image width="399" height="200" source="observatory_mosaics/sun_mosaic.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="moon_mosaic" />
  </properties>
  <image width="381" height="191" source="observatory_mosaics/moon_mosaic.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="compass_mosaic" />
  </properties>
  <image width="335" height="168" source="observatory_mosaics/compass_mosaic.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="orbits_mosaic" />
  </properties>
  <image width="399" height="200" source="observatory_mosaics/orbits_mosaic.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="drowned_sun" />
  </properties>
  <image width="399" height="200" source="observatory_mosaics/drowned_sun.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="drowned_orbits" />
  </properties>
  <image width="399" height="200" source="observatory_mosaics/drowned_orbits.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="medallion" />
  </properties>
  <image width="267" height="134" source="observatory_mosaics/medallion.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="phase_0" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_0.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="phase_1" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_1.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="phase_2" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_2.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="phase_3" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_3.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="phase_4" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_4.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="phase_5" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_5.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="phase_6" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_6.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="phase_7" />
  </properties>
  <image width="276" height="138" source="observatory_mosaics/phase_7.png" />
 </tile>
</tileset>

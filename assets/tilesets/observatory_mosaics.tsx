<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_mosaics" tilewidth="399" tileheight="200" tilecount="7" columns="0">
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
</tileset>

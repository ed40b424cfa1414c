<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="particles" tilewidth="224" tileheight="110" tilecount="12" columns="0">
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="spark" />
   <property name="state" value="spark" />
  </properties>
  <image width="12" height="12" source="particles/spark.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="smoke" />
   <property name="state" value="smoke" />
  </properties>
  <image width="44" height="40" source="particles/smoke.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="leaf" />
   <property name="state" value="leaf" />
  </properties>
  <image width="20" height="14" source="particles/leaf.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="leaf2" />
   <property name="state" value="leaf2" />
  </properties>
  <image width="20" height="18" source="particles/leaf2.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="leaf3" />
   <property name="state" value="leaf3" />
  </properties>
  <image width="20" height="14" source="particles/leaf3.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="mist" />
   <property name="state" value="mist" />
  </properties>
  <image width="224" height="86" source="particles/mist.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="firefly" />
   <property name="state" value="firefly" />
  </properties>
  <image width="20" height="20" source="particles/firefly.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="snow" />
   <property name="state" value="snow" />
  </properties>
  <image width="10" height="10" source="particles/snow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="glint" />
   <property name="state" value="glint" />
  </properties>
  <image width="20" height="20" source="particles/glint.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="dust" />
   <property name="state" value="dust" />
  </properties>
  <image width="22" height="18" source="particles/dust.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="ripple" />
   <property name="state" value="ripple" />
  </properties>
  <image width="92" height="46" source="particles/ripple.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="particle" />
   <property name="name" value="glow" />
   <property name="state" value="glow" />
  </properties>
  <image width="110" height="110" source="particles/glow.png" />
 </tile>
</tileset>

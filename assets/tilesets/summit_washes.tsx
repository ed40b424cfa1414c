<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_washes" tilewidth="466" tileheight="238" tilecount="4" columns="0">
 <tileoffset x="-172" y="86" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="hollow_1" />
  </properties>
  <image width="455" height="238" source="summit_washes/hollow_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="hollow_2" />
  </properties>
  <image width="466" height="235" source="summit_washes/hollow_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="gleam_1" />
  </properties>
  <image width="443" height="223" source="summit_washes/gleam_1.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="gleam_2" />
  </properties>
  <image width="451" height="221" source="summit_washes/gleam_2.png" />
 </tile>
</tileset>

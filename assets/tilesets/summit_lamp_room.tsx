<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_lamp_room" tilewidth="852" tileheight="920" tilecount="2" columns="0">
 <tileoffset x="-362" y="522" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="lamp_room" />
  </properties>
  <image width="852" height="920" source="summit_lamp_room/lamp_room.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="stairhead" />
  </properties>
  <image width="486" height="623" source="summit_lamp_room/stairhead.png" />
 </tile>
</tileset>

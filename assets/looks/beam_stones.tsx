<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="beam_stones" tilewidth="108" tileheight="56" tilecount="2" columns="0">
 <tileoffset x="0" y="-4" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="beam_stones" />
   <property name="name" value="beam_stones_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="86" height="56" source="beam_stones/beam_stones_sunk.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="beam_stones" />
   <property name="name" value="beam_stones_raised" />
   <property name="state" value="raised" />
  </properties>
  <image width="108" height="56" source="beam_stones/beam_stones_raised.png" />
 </tile>
</tileset>

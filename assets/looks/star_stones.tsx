<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="star_stones" tilewidth="86" tileheight="60" tilecount="2" columns="0">
 <tileoffset x="0" y="6" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="star_stones" />
   <property name="name" value="sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="76" height="44" source="star_stones/sunk.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="star_stones" />
   <property name="name" value="raised" />
   <property name="state" value="raised" />
  </properties>
  <image width="86" height="60" source="star_stones/raised.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh_stones" tilewidth="110" tileheight="59" tilecount="4" columns="0">
 <tileoffset x="0" y="-4" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="flame_stones" />
   <property name="name" value="flame_stones_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="92" height="58" source="marsh_stones/flame_stones_sunk.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="flame_stones" />
   <property name="name" value="flame_stones_raised" />
   <property name="state" value="raised" />
  </properties>
  <image width="110" height="59" source="marsh_stones/flame_stones_raised.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="night_stones" />
   <property name="name" value="night_stones_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="80" height="54" source="marsh_stones/night_stones_sunk.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="light" type="color" value="#ff6be6f0" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="1.0" />
   <property name="look" value="night_stones" />
   <property name="name" value="night_stones_raised" />
   <property name="state" value="raised" />
  </properties>
  <image width="90" height="54" source="marsh_stones/night_stones_raised.png" />
 </tile>
</tileset>

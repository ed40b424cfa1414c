<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh_stones" tilewidth="112" tileheight="61" tilecount="8" columns="0">
 <tileoffset x="0" y="-8" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="flame_stones" />
   <property name="name" value="flame_stones_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="68" height="42" source="marsh_stones/flame_stones_sunk.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="flame_stones" />
   <property name="name" value="flame_stones_raised" />
   <property name="state" value="raised" />
  </properties>
  <image width="92" height="52" source="marsh_stones/flame_stones_raised.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="night_stones" />
   <property name="name" value="night_stones_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="80" height="50" source="marsh_stones/night_stones_sunk.png" />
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
  <image width="90" height="50" source="marsh_stones/night_stones_raised.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="plank_x" />
   <property name="name" value="plank_x_closed" />
   <property name="state" value="closed" />
  </properties>
  <image width="70" height="58" source="marsh_stones/plank_x_closed.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="plank_x" />
   <property name="name" value="plank_x_open" />
   <property name="state" value="open" />
  </properties>
  <image width="112" height="61" source="marsh_stones/plank_x_open.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="plank_y" />
   <property name="name" value="plank_y_closed" />
   <property name="state" value="closed" />
  </properties>
  <image width="70" height="57" source="marsh_stones/plank_y_closed.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="plank_y" />
   <property name="name" value="plank_y_open" />
   <property name="state" value="open" />
  </properties>
  <image width="112" height="61" source="marsh_stones/plank_y_open.png" />
 </tile>
</tileset>

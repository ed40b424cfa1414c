<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_islets" tilewidth="310" tileheight="213" tilecount="8" columns="0">
 <tileoffset x="-91" y="40" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="round_rose" />
  </properties>
  <image width="310" height="213" source="observatory_islets/round_rose.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="round_green" />
  </properties>
  <image width="310" height="213" source="observatory_islets/round_green.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="round_night" />
  </properties>
  <image width="310" height="213" source="observatory_islets/round_night.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="round_pale" />
  </properties>
  <image width="310" height="213" source="observatory_islets/round_pale.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="octagon_rose" />
  </properties>
  <image width="304" height="210" source="observatory_islets/octagon_rose.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="octagon_green" />
  </properties>
  <image width="304" height="210" source="observatory_islets/octagon_green.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="octagon_night" />
  </properties>
  <image width="304" height="210" source="observatory_islets/octagon_night.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="ground" value="stone" />
   <property name="name" value="octagon_pale" />
  </properties>
  <image width="304" height="210" source="observatory_islets/octagon_pale.png" />
 </tile>
</tileset>

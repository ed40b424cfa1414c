<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_landmarks" tilewidth="748" tileheight="683" tilecount="14" columns="0">
 <tileoffset x="-306" y="191" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="5x5" />
   <property name="name" value="great_telescope" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="595" height="683" source="observatory_landmarks/great_telescope.png" />
  <objectgroup draworder="index">
   <object id="1" x="-290.8" y="-596.8" width="313.6" height="313.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="723" height="498" source="observatory_landmarks/great_telescope-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-260" />
   <property name="light_radius" type="float" value="4.0" />
   <property name="name" value="orrery" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="595" height="567" source="observatory_landmarks/orrery.png" />
 </tile>
 <tile id="3">
  <image width="748" height="429" source="observatory_landmarks/orrery-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="sunken_dome" />
   <property name="shadow" type="int" value="5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="515" height="458" source="observatory_landmarks/sunken_dome.png" />
 </tile>
 <tile id="5">
  <image width="569" height="370" source="observatory_landmarks/sunken_dome-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="rotunda" />
   <property name="shadow" type="int" value="7" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="501" height="544" source="observatory_landmarks/rotunda.png" />
 </tile>
 <tile id="7">
  <image width="644" height="398" source="observatory_landmarks/rotunda-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sunken_cog" />
   <property name="shadow" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="452" height="308" source="observatory_landmarks/sunken_cog.png" />
 </tile>
 <tile id="9">
  <image width="488" height="254" source="observatory_landmarks/sunken_cog-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="mirrored_orrery" />
  </properties>
  <image width="596" height="346" source="observatory_landmarks/mirrored_orrery.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="mirrored_sunken_dome" />
  </properties>
  <image width="516" height="362" source="observatory_landmarks/mirrored_sunken_dome.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="mirrored_rotunda" />
  </properties>
  <image width="503" height="350" source="observatory_landmarks/mirrored_rotunda.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_sunken_cog" />
  </properties>
  <image width="453" height="273" source="observatory_landmarks/mirrored_sunken_cog.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_mirrored" tilewidth="349" tileheight="321" tilecount="16" columns="0">
 <tileoffset x="-112" y="207" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_column_1" />
  </properties>
  <image width="216" height="257" source="observatory_mirrored/mirrored_column_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_column_2" />
  </properties>
  <image width="216" height="257" source="observatory_mirrored/mirrored_column_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_stump_1" />
  </properties>
  <image width="216" height="257" source="observatory_mirrored/mirrored_stump_1.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_stump_2" />
  </properties>
  <image width="216" height="257" source="observatory_mirrored/mirrored_stump_2.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_stump_3" />
  </properties>
  <image width="216" height="257" source="observatory_mirrored/mirrored_stump_3.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_leaning_column" />
  </properties>
  <image width="247" height="260" source="observatory_mirrored/mirrored_leaning_column.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="mirrored_colonnade_x_1" />
  </properties>
  <image width="224" height="321" source="observatory_mirrored/mirrored_colonnade_x_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="mirrored_colonnade_y_1" />
  </properties>
  <image width="349" height="321" source="observatory_mirrored/mirrored_colonnade_y_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="mirrored_colonnade_x_2" />
  </properties>
  <image width="224" height="321" source="observatory_mirrored/mirrored_colonnade_x_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="mirrored_colonnade_y_2" />
  </properties>
  <image width="349" height="321" source="observatory_mirrored/mirrored_colonnade_y_2.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="mirrored_archway_x" />
  </properties>
  <image width="215" height="315" source="observatory_mirrored/mirrored_archway_x.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="mirrored_archway_y" />
  </properties>
  <image width="345" height="315" source="observatory_mirrored/mirrored_archway_y.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="lotus_1" />
  </properties>
  <image width="235" height="256" source="observatory_mirrored/lotus_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="lotus_2" />
  </properties>
  <image width="199" height="264" source="observatory_mirrored/lotus_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="lotus_3" />
  </properties>
  <image width="255" height="267" source="observatory_mirrored/lotus_3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="lotus_4" />
  </properties>
  <image width="247" height="274" source="observatory_mirrored/lotus_4.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="interior_rugs" tilewidth="360" tileheight="212" tilecount="11" columns="0">
 <tileoffset x="-116" y="25" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="round_rug" />
  </properties>
  <image width="280" height="140" source="interior_rugs/round_rug.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="3x2" />
   <property name="name" value="blue_rug" />
  </properties>
  <image width="288" height="176" source="interior_rugs/blue_rug.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="2x3" />
   <property name="name" value="red_rug" />
  </properties>
  <image width="352" height="176" source="interior_rugs/red_rug.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="doormat" />
  </properties>
  <image width="232" height="84" source="interior_rugs/doormat.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="compass_rose" />
  </properties>
  <image width="360" height="212" source="interior_rugs/compass_rose.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="sunbeam_x" />
  </properties>
  <image width="207" height="72" source="interior_rugs/sunbeam_x.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="sunbeam_y" />
  </properties>
  <image width="264" height="72" source="interior_rugs/sunbeam_y.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="flour_1" />
  </properties>
  <image width="250" height="92" source="interior_rugs/flour_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="flour_2" />
  </properties>
  <image width="251" height="89" source="interior_rugs/flour_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="wear_1" />
  </properties>
  <image width="259" height="104" source="interior_rugs/wear_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="wear_2" />
  </properties>
  <image width="292" height="107" source="interior_rugs/wear_2.png" />
 </tile>
</tileset>

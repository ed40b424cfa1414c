<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour" tilewidth="192" tileheight="99" tilecount="8" columns="0">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="twinkle" />
   <property name="name" value="twinkle_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="34" height="99" source="harbour/twinkle_idle.png" />
  <animation>
   <frame tileid="0" duration="1300" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="200" />
   <frame tileid="3" duration="110" />
  </animation>
 </tile>
 <tile id="1">
  <image width="34" height="99" source="harbour/twinkle_idle-1.png" />
 </tile>
 <tile id="2">
  <image width="34" height="99" source="harbour/twinkle_idle-2.png" />
 </tile>
 <tile id="3">
  <image width="34" height="99" source="harbour/twinkle_idle-3.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="doormat_x" />
   <property name="name" value="doormat_x_closed" />
   <property name="state" value="closed" />
  </properties>
  <image width="192" height="43" source="harbour/doormat_x_closed.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="doormat_x" />
   <property name="name" value="doormat_x_open" />
   <property name="state" value="open" />
  </properties>
  <image width="192" height="43" source="harbour/doormat_x_open.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="doormat_y" />
   <property name="name" value="doormat_y_closed" />
   <property name="state" value="closed" />
  </properties>
  <image width="192" height="43" source="harbour/doormat_y_closed.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="doormat_y" />
   <property name="name" value="doormat_y_open" />
   <property name="state" value="open" />
  </properties>
  <image width="192" height="43" source="harbour/doormat_y_open.png" />
 </tile>
</tileset>

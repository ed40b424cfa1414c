<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_cliffs" tilewidth="270" tileheight="273" tilecount="22" columns="0">
 <tileoffset x="-71" y="70" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="234" height="269" source="summit_cliffs/cliff_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="233" height="269" source="summit_cliffs/cliff_x_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="245" height="269" source="summit_cliffs/cliff_x_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="229" height="269" source="summit_cliffs/cliff_x_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="269" source="summit_cliffs/cliff_y_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="269" source="summit_cliffs/cliff_y_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="269" source="summit_cliffs/cliff_y_3.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="269" source="summit_cliffs/cliff_y_4.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="236" height="273" source="summit_cliffs/cliff_corner_1.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="225" height="273" source="summit_cliffs/cliff_corner_2.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="234" height="273" source="summit_cliffs/cliff_corner_3.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="218" height="273" source="summit_cliffs/cliff_corner_4.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="cliff_rim_x_1" />
  </properties>
  <image width="172" height="143" source="summit_cliffs/cliff_rim_x_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="cliff_rim_x_2" />
  </properties>
  <image width="173" height="146" source="summit_cliffs/cliff_rim_x_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="cliff_rim_x_3" />
  </properties>
  <image width="171" height="146" source="summit_cliffs/cliff_rim_x_3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="cliff_rim_y_1" />
  </properties>
  <image width="221" height="144" source="summit_cliffs/cliff_rim_y_1.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="cliff_rim_y_2" />
  </properties>
  <image width="214" height="145" source="summit_cliffs/cliff_rim_y_2.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="cliff_rim_y_3" />
  </properties>
  <image width="226" height="142" source="summit_cliffs/cliff_rim_y_3.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="stairs" />
  </properties>
  <image width="270" height="253" source="summit_cliffs/stairs.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="frozen_fall" />
  </properties>
  <image width="258" height="250" source="summit_cliffs/frozen_fall.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="icicles_1" />
  </properties>
  <image width="179" height="199" source="summit_cliffs/icicles_1.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="icicles_2" />
  </properties>
  <image width="179" height="199" source="summit_cliffs/icicles_2.png" />
 </tile>
</tileset>

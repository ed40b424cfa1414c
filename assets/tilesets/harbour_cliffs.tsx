<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_cliffs" tilewidth="208" tileheight="222" tilecount="39" columns="0">
 <tileoffset x="-40" y="19" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="198" height="218" source="harbour_cliffs/cliff_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="208" height="218" source="harbour_cliffs/cliff_x_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="218" source="harbour_cliffs/cliff_x_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="192" height="218" source="harbour_cliffs/cliff_x_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_x_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="203" height="218" source="harbour_cliffs/cliff_x_5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="218" source="harbour_cliffs/cliff_y_1.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="218" source="harbour_cliffs/cliff_y_2.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="218" source="harbour_cliffs/cliff_y_3.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="218" source="harbour_cliffs/cliff_y_4.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_y_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="218" source="harbour_cliffs/cliff_y_5.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="192" height="222" source="harbour_cliffs/cliff_corner_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="222" source="harbour_cliffs/cliff_corner_2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="202" height="222" source="harbour_cliffs/cliff_corner_3.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="194" height="222" source="harbour_cliffs/cliff_corner_4.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cliff_corner_5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="203" height="222" source="harbour_cliffs/cliff_corner_5.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="cliff_rim_x_1" />
  </properties>
  <image width="141" height="91" source="harbour_cliffs/cliff_rim_x_1.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="cliff_rim_x_2" />
  </properties>
  <image width="151" height="95" source="harbour_cliffs/cliff_rim_x_2.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="cliff_rim_x_3" />
  </properties>
  <image width="142" height="95" source="harbour_cliffs/cliff_rim_x_3.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="cliff_rim_y_1" />
  </properties>
  <image width="193" height="93" source="harbour_cliffs/cliff_rim_y_1.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="cliff_rim_y_2" />
  </properties>
  <image width="183" height="94" source="harbour_cliffs/cliff_rim_y_2.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="cliff_rim_y_3" />
  </properties>
  <image width="198" height="94" source="harbour_cliffs/cliff_rim_y_3.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="189" height="154" source="harbour_cliffs/ledge_x_1.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="194" height="154" source="harbour_cliffs/ledge_x_2.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_x_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="205" height="154" source="harbour_cliffs/ledge_x_3.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_x_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="187" height="154" source="harbour_cliffs/ledge_x_4.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="154" source="harbour_cliffs/ledge_y_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="154" source="harbour_cliffs/ledge_y_2.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_y_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="154" source="harbour_cliffs/ledge_y_3.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_y_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="174" height="154" source="harbour_cliffs/ledge_y_4.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_corner_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="203" height="158" source="harbour_cliffs/ledge_corner_1.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_corner_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="202" height="158" source="harbour_cliffs/ledge_corner_2.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_corner_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="203" height="158" source="harbour_cliffs/ledge_corner_3.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ledge_corner_4" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="194" height="158" source="harbour_cliffs/ledge_corner_4.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="ledge_rim_x_1" />
  </properties>
  <image width="141" height="91" source="harbour_cliffs/ledge_rim_x_1.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="ledge_rim_x_2" />
  </properties>
  <image width="151" height="95" source="harbour_cliffs/ledge_rim_x_2.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="ledge_rim_x_3" />
  </properties>
  <image width="142" height="95" source="harbour_cliffs/ledge_rim_x_3.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="ledge_rim_y_1" />
  </properties>
  <image width="193" height="93" source="harbour_cliffs/ledge_rim_y_1.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="ledge_rim_y_2" />
  </properties>
  <image width="183" height="94" source="harbour_cliffs/ledge_rim_y_2.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="ledge_rim_y_3" />
  </properties>
  <image width="198" height="94" source="harbour_cliffs/ledge_rim_y_3.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_instruments" tilewidth="257" tileheight="243" tilecount="16" columns="0">
 <tileoffset x="-25" y="-5" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="armillary" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="125" height="142" source="observatory_instruments/armillary.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.18" y="0.18" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="210" height="73" source="observatory_instruments/armillary-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="globe" />
   <property name="shadow" type="int" value="3" />
  </properties>
  <image width="129" height="132" source="observatory_instruments/globe.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.18" y="0.18" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="204" height="69" source="observatory_instruments/globe-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="sundial" />
   <property name="shadow" type="int" value="5" />
  </properties>
  <image width="131" height="91" source="observatory_instruments/sundial.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.18" y="0.18" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="171" height="62" source="observatory_instruments/sundial-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tripod_telescope" />
   <property name="shadow" type="int" value="7" />
  </properties>
  <image width="122" height="116" source="observatory_instruments/tripod_telescope.png" />
  <objectgroup draworder="index">
   <object id="1" x="25.18" y="0.18" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="199" height="59" source="observatory_instruments/tripod_telescope-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="desk" />
   <property name="shadow" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="141" height="111" source="observatory_instruments/desk.png" />
 </tile>
 <tile id="9">
  <image width="181" height="68" source="observatory_instruments/desk-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bookcase_x" />
   <property name="shadow" type="int" value="11" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="132" height="174" source="observatory_instruments/bookcase_x.png" />
 </tile>
 <tile id="11">
  <image width="245" height="87" source="observatory_instruments/bookcase_x-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bookcase_y" />
   <property name="shadow" type="int" value="13" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="132" height="173" source="observatory_instruments/bookcase_y.png" />
 </tile>
 <tile id="13">
  <image width="245" height="87" source="observatory_instruments/bookcase_y-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-38,-17" />
   <property name="light_radius" type="float" value="2.5" />
   <property name="name" value="pavilion" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="177" height="243" source="observatory_instruments/pavilion.png" />
 </tile>
 <tile id="15">
  <image width="257" height="129" source="observatory_instruments/pavilion-shadow.png" />
 </tile>
</tileset>

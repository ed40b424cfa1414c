<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_plants" tilewidth="410" tileheight="339" tilecount="37" columns="0">
 <tileoffset x="-51" y="17" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="reeds_1" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="181" height="156" source="saltmarsh_plants/reeds_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="reeds_2" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="199" height="159" source="saltmarsh_plants/reeds_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="reeds_3" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="193" height="175" source="saltmarsh_plants/reeds_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="reeds_4" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="197" height="166" source="saltmarsh_plants/reeds_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="low_reeds_1" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="167" height="118" source="saltmarsh_plants/low_reeds_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="low_reeds_2" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="165" height="111" source="saltmarsh_plants/low_reeds_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bulrushes_1" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="170" height="115" source="saltmarsh_plants/bulrushes_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bulrushes_2" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="155" height="130" source="saltmarsh_plants/bulrushes_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bulrushes_3" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="165" height="133" source="saltmarsh_plants/bulrushes_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="willow_1" />
   <property name="shadow" type="int" value="10" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="246" height="339" source="saltmarsh_plants/willow_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <image width="410" height="168" source="saltmarsh_plants/willow_1-shadow.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="willow_2" />
   <property name="shadow" type="int" value="12" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="216" height="267" source="saltmarsh_plants/willow_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <image width="363" height="142" source="saltmarsh_plants/willow_2-shadow.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tamarisk_1" />
   <property name="shadow" type="int" value="14" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="239" height="249" source="saltmarsh_plants/tamarisk_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <image width="369" height="139" source="saltmarsh_plants/tamarisk_1-shadow.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tamarisk_2" />
   <property name="shadow" type="int" value="16" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="205" height="210" source="saltmarsh_plants/tamarisk_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <image width="314" height="121" source="saltmarsh_plants/tamarisk_2-shadow.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="snag_1" />
   <property name="shadow" type="int" value="18" />
  </properties>
  <image width="203" height="221" source="saltmarsh_plants/snag_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <image width="338" height="102" source="saltmarsh_plants/snag_1-shadow.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="snag_2" />
   <property name="shadow" type="int" value="20" />
  </properties>
  <image width="197" height="213" source="saltmarsh_plants/snag_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <image width="312" height="104" source="saltmarsh_plants/snag_2-shadow.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="buckthorn_1" />
   <property name="shadow" type="int" value="22" />
  </properties>
  <image width="170" height="109" source="saltmarsh_plants/buckthorn_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <image width="193" height="82" source="saltmarsh_plants/buckthorn_1-shadow.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="buckthorn_2" />
   <property name="shadow" type="int" value="24" />
  </properties>
  <image width="165" height="120" source="saltmarsh_plants/buckthorn_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <image width="193" height="88" source="saltmarsh_plants/buckthorn_2-shadow.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="lavender_bush_1" />
   <property name="shadow" type="int" value="26" />
  </properties>
  <image width="158" height="102" source="saltmarsh_plants/lavender_bush_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <image width="188" height="80" source="saltmarsh_plants/lavender_bush_1-shadow.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="weedy_rock_1" />
   <property name="shadow" type="int" value="28" />
  </properties>
  <image width="143" height="80" source="saltmarsh_plants/weedy_rock_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <image width="155" height="69" source="saltmarsh_plants/weedy_rock_1-shadow.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="weedy_rock_2" />
   <property name="shadow" type="int" value="30" />
  </properties>
  <image width="155" height="86" source="saltmarsh_plants/weedy_rock_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.86" y="-27.14" width="33.28" height="33.28">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <image width="171" height="74" source="saltmarsh_plants/weedy_rock_2-shadow.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="loosestrife_1" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="167" height="131" source="saltmarsh_plants/loosestrife_1.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="loosestrife_2" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="173" height="138" source="saltmarsh_plants/loosestrife_2.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flag_iris_1" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="160" height="109" source="saltmarsh_plants/flag_iris_1.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="flag_iris_2" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="159" height="109" source="saltmarsh_plants/flag_iris_2.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="green_reeds_1" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="190" height="167" source="saltmarsh_plants/green_reeds_1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="green_reeds_2" />
   <property name="solid" type="bool" value="true" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="198" height="186" source="saltmarsh_plants/green_reeds_2.png" />
 </tile>
</tileset>

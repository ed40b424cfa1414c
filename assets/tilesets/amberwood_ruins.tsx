<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_ruins" tilewidth="363" tileheight="231" tilecount="37" columns="0">
 <tileoffset x="-103" y="67" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_1" />
   <property name="shadow" type="int" value="1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="217" height="165" source="amberwood_ruins/wall_x_1.png" />
 </tile>
 <tile id="1">
  <image width="254" height="136" source="amberwood_ruins/wall_x_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_2" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="219" height="164" source="amberwood_ruins/wall_x_2.png" />
 </tile>
 <tile id="3">
  <image width="253" height="137" source="amberwood_ruins/wall_x_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_3" />
   <property name="shadow" type="int" value="5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="219" height="167" source="amberwood_ruins/wall_x_3.png" />
 </tile>
 <tile id="5">
  <image width="253" height="137" source="amberwood_ruins/wall_x_3-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_4" />
   <property name="shadow" type="int" value="7" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="218" height="165" source="amberwood_ruins/wall_x_4.png" />
 </tile>
 <tile id="7">
  <image width="252" height="137" source="amberwood_ruins/wall_x_4-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_1" />
   <property name="shadow" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="220" height="163" source="amberwood_ruins/wall_y_1.png" />
 </tile>
 <tile id="9">
  <image width="251" height="136" source="amberwood_ruins/wall_y_1-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_2" />
   <property name="shadow" type="int" value="11" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="218" height="162" source="amberwood_ruins/wall_y_2.png" />
 </tile>
 <tile id="11">
  <image width="250" height="136" source="amberwood_ruins/wall_y_2-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_3" />
   <property name="shadow" type="int" value="13" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="216" height="165" source="amberwood_ruins/wall_y_3.png" />
 </tile>
 <tile id="13">
  <image width="254" height="137" source="amberwood_ruins/wall_y_3-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_4" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="218" height="163" source="amberwood_ruins/wall_y_4.png" />
 </tile>
 <tile id="15">
  <image width="251" height="136" source="amberwood_ruins/wall_y_4-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pier_1" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="229" height="184" source="amberwood_ruins/pier_1.png" />
 </tile>
 <tile id="17">
  <image width="278" height="147" source="amberwood_ruins/pier_1-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pier_2" />
   <property name="shadow" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="229" height="183" source="amberwood_ruins/pier_2.png" />
 </tile>
 <tile id="19">
  <image width="278" height="147" source="amberwood_ruins/pier_2-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pillar_1" />
   <property name="shadow" type="int" value="21" />
  </properties>
  <image width="207" height="231" source="amberwood_ruins/pillar_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="-5.9" y="-108.9" width="44.8" height="44.8" />
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="299" height="147" source="amberwood_ruins/pillar_1-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pillar_2" />
   <property name="shadow" type="int" value="23" />
  </properties>
  <image width="207" height="175" source="amberwood_ruins/pillar_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="-5.9" y="-108.9" width="44.8" height="44.8" />
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="252" height="131" source="amberwood_ruins/pillar_2-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="menhir_1" />
   <property name="shadow" type="int" value="25" />
  </properties>
  <image width="196" height="218" source="amberwood_ruins/menhir_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="-3.98" y="-106.98" width="40.96" height="40.96">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="280" height="140" source="amberwood_ruins/menhir_1-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="menhir_2" />
   <property name="shadow" type="int" value="27" />
  </properties>
  <image width="196" height="207" source="amberwood_ruins/menhir_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="-3.98" y="-106.98" width="40.96" height="40.96">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="272" height="137" source="amberwood_ruins/menhir_2-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="fox_statue" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="212" height="202" source="amberwood_ruins/fox_statue.png" />
 </tile>
 <tile id="29">
  <image width="266" height="135" source="amberwood_ruins/fox_statue-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="footbridge_x" />
  </properties>
  <image width="363" height="202" source="amberwood_ruins/footbridge_x.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="footbridge_y" />
  </properties>
  <image width="363" height="202" source="amberwood_ruins/footbridge_y.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hatch_x" />
   <property name="shadow" type="int" value="33" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="232" height="158" source="amberwood_ruins/hatch_x.png" />
 </tile>
 <tile id="33">
  <image width="254" height="139" source="amberwood_ruins/hatch_x-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hatch_y" />
   <property name="shadow" type="int" value="35" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="232" height="158" source="amberwood_ruins/hatch_y.png" />
 </tile>
 <tile id="35">
  <image width="254" height="139" source="amberwood_ruins/hatch_y-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="plinth" />
  </properties>
  <image width="242" height="138" source="amberwood_ruins/plinth.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_buildings" tilewidth="639" tileheight="443" tilecount="32" columns="0">
 <tileoffset x="-195" y="-3" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-109,-383" />
   <property name="footprint" value="4x3" />
   <property name="name" value="cottage" />
   <property name="shadow" type="int" value="1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="451" height="417" source="harbour_buildings/cottage.png" />
 </tile>
 <tile id="1">
  <image width="569" height="257" source="harbour_buildings/cottage-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-109,-383" />
   <property name="footprint" value="4x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-177,-133" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="cottage_lit" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="451" height="417" source="harbour_buildings/cottage_lit.png" />
 </tile>
 <tile id="3">
  <image width="569" height="257" source="harbour_buildings/cottage_lit-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="96,-384" />
   <property name="footprint" value="3x4" />
   <property name="name" value="thatched_cottage" />
   <property name="shadow" type="int" value="5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="505" height="418" source="harbour_buildings/thatched_cottage.png" />
 </tile>
 <tile id="5">
  <image width="639" height="252" source="harbour_buildings/thatched_cottage-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="96,-384" />
   <property name="footprint" value="3x4" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-106,-100" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="thatched_cottage_lit" />
   <property name="shadow" type="int" value="7" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="505" height="418" source="harbour_buildings/thatched_cottage_lit.png" />
 </tile>
 <tile id="7">
  <image width="639" height="252" source="harbour_buildings/thatched_cottage_lit-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="40,-236" />
   <property name="footprint" value="4x3" />
   <property name="name" value="bakery" />
   <property name="shadow" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="448" height="429" source="harbour_buildings/bakery.png" />
 </tile>
 <tile id="9">
  <image width="565" height="259" source="harbour_buildings/bakery-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="40,-236" />
   <property name="footprint" value="4x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-66,-73" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="bakery_lit" />
   <property name="shadow" type="int" value="11" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="448" height="429" source="harbour_buildings/bakery_lit.png" />
 </tile>
 <tile id="11">
  <image width="565" height="259" source="harbour_buildings/bakery_lit-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-128,-360" />
   <property name="footprint" value="4x3" />
   <property name="name" value="harbour_office" />
   <property name="shadow" type="int" value="13" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="447" height="440" source="harbour_buildings/harbour_office.png" />
 </tile>
 <tile id="13">
  <image width="571" height="261" source="harbour_buildings/harbour_office-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-128,-360" />
   <property name="footprint" value="4x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-61,-90" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="harbour_office_lit" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="447" height="440" source="harbour_buildings/harbour_office_lit.png" />
 </tile>
 <tile id="15">
  <image width="571" height="261" source="harbour_buildings/harbour_office_lit-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="4x3" />
   <property name="name" value="boathouse" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="454" height="396" source="harbour_buildings/boathouse.png" />
 </tile>
 <tile id="17">
  <image width="555" height="255" source="harbour_buildings/boathouse-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="4x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-58,-66" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="boathouse_lit" />
   <property name="shadow" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="454" height="397" source="harbour_buildings/boathouse_lit.png" />
 </tile>
 <tile id="19">
  <image width="555" height="255" source="harbour_buildings/boathouse_lit-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-90,-238" />
   <property name="footprint" value="3x2" />
   <property name="name" value="net_shed" />
   <property name="shadow" type="int" value="21" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="358" height="276" source="harbour_buildings/net_shed.png" />
 </tile>
 <tile id="21">
  <image width="457" height="183" source="harbour_buildings/net_shed-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-90,-238" />
   <property name="footprint" value="3x2" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-129,-99" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="net_shed_lit" />
   <property name="shadow" type="int" value="23" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="357" height="276" source="harbour_buildings/net_shed_lit.png" />
 </tile>
 <tile id="23">
  <image width="457" height="183" source="harbour_buildings/net_shed_lit-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="67,-386" />
   <property name="footprint" value="3x3" />
   <property name="name" value="townhouse" />
   <property name="shadow" type="int" value="25" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="445" height="443" source="harbour_buildings/townhouse.png" />
 </tile>
 <tile id="25">
  <image width="628" height="240" source="harbour_buildings/townhouse-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="67,-386" />
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-48,-146" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="townhouse_lit" />
   <property name="shadow" type="int" value="27" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="444" height="443" source="harbour_buildings/townhouse_lit.png" />
 </tile>
 <tile id="27">
  <image width="628" height="240" source="harbour_buildings/townhouse_lit-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="keepers_cottage" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="444" height="377" source="harbour_buildings/keepers_cottage.png" />
 </tile>
 <tile id="29">
  <image width="561" height="221" source="harbour_buildings/keepers_cottage-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-134,-114" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="keepers_cottage_lit" />
   <property name="shadow" type="int" value="31" />
   <property name="solid" type="bool" value="true" />
   <property name="window" type="bool" value="true" />
  </properties>
  <image width="444" height="377" source="harbour_buildings/keepers_cottage_lit.png" />
 </tile>
 <tile id="31">
  <image width="561" height="221" source="harbour_buildings/keepers_cottage_lit-shadow.png" />
 </tile>
</tileset>

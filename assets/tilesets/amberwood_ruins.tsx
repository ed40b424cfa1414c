<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_ruins" tilewidth="207" tileheight="172" tilecount="57" columns="0">
 <tileoffset x="-11" y="8" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_1" />
   <property name="shadow" type="int" value="1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="125" height="106" source="amberwood_ruins/wall_x_1.png" />
 </tile>
 <tile id="1">
  <image width="162" height="77" source="amberwood_ruins/wall_x_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_2" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="127" height="105" source="amberwood_ruins/wall_x_2.png" />
 </tile>
 <tile id="3">
  <image width="161" height="78" source="amberwood_ruins/wall_x_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_3" />
   <property name="shadow" type="int" value="5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="127" height="107" source="amberwood_ruins/wall_x_3.png" />
 </tile>
 <tile id="5">
  <image width="161" height="78" source="amberwood_ruins/wall_x_3-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_4" />
   <property name="shadow" type="int" value="7" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="127" height="106" source="amberwood_ruins/wall_x_4.png" />
 </tile>
 <tile id="7">
  <image width="163" height="78" source="amberwood_ruins/wall_x_4-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_1" />
   <property name="shadow" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="128" height="105" source="amberwood_ruins/wall_y_1.png" />
 </tile>
 <tile id="9">
  <image width="159" height="77" source="amberwood_ruins/wall_y_1-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_2" />
   <property name="shadow" type="int" value="11" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="127" height="103" source="amberwood_ruins/wall_y_2.png" />
 </tile>
 <tile id="11">
  <image width="158" height="77" source="amberwood_ruins/wall_y_2-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_3" />
   <property name="shadow" type="int" value="13" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="125" height="106" source="amberwood_ruins/wall_y_3.png" />
 </tile>
 <tile id="13">
  <image width="161" height="78" source="amberwood_ruins/wall_y_3-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_4" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="126" height="104" source="amberwood_ruins/wall_y_4.png" />
 </tile>
 <tile id="15">
  <image width="159" height="77" source="amberwood_ruins/wall_y_4-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pier_1" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="125" source="amberwood_ruins/pier_1.png" />
 </tile>
 <tile id="17">
  <image width="186" height="88" source="amberwood_ruins/pier_1-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pier_2" />
   <property name="shadow" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="124" source="amberwood_ruins/pier_2.png" />
 </tile>
 <tile id="19">
  <image width="186" height="88" source="amberwood_ruins/pier_2-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pillar_1" />
   <property name="shadow" type="int" value="21" />
  </properties>
  <image width="115" height="172" source="amberwood_ruins/pillar_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.1" y="-3.9" width="44.8" height="44.8" />
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="207" height="88" source="amberwood_ruins/pillar_1-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pillar_2" />
   <property name="shadow" type="int" value="23" />
  </properties>
  <image width="115" height="116" source="amberwood_ruins/pillar_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="7.1" y="-3.9" width="44.8" height="44.8" />
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="160" height="72" source="amberwood_ruins/pillar_2-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="menhir_1" />
   <property name="shadow" type="int" value="25" />
  </properties>
  <image width="104" height="159" source="amberwood_ruins/menhir_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.02" y="-1.98" width="40.96" height="40.96">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="188" height="81" source="amberwood_ruins/menhir_1-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="menhir_2" />
   <property name="shadow" type="int" value="27" />
  </properties>
  <image width="104" height="147" source="amberwood_ruins/menhir_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="9.02" y="-1.98" width="40.96" height="40.96">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="180" height="78" source="amberwood_ruins/menhir_2-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hatch_x" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="99" source="amberwood_ruins/hatch_x.png" />
 </tile>
 <tile id="29">
  <image width="162" height="80" source="amberwood_ruins/hatch_x-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hatch_y" />
   <property name="shadow" type="int" value="31" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="140" height="99" source="amberwood_ruins/hatch_y.png" />
 </tile>
 <tile id="31">
  <image width="162" height="80" source="amberwood_ruins/hatch_y-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="plinth" />
  </properties>
  <image width="150" height="79" source="amberwood_ruins/plinth.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="fox_statue" />
   <property name="shadow" type="int" value="34" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="120" height="144" source="amberwood_ruins/fox_statue.png" />
 </tile>
 <tile id="34">
  <image width="174" height="76" source="amberwood_ruins/fox_statue-shadow.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="landing_x" />
  </properties>
  <image width="147" height="77" source="amberwood_ruins/landing_x.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="landing_y" />
  </properties>
  <image width="147" height="77" source="amberwood_ruins/landing_y.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_x_1" />
   <property name="shadow" type="int" value="38" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="125" height="164" source="amberwood_ruins/railed_wall_x_1.png" />
 </tile>
 <tile id="38">
  <image width="201" height="87" source="amberwood_ruins/railed_wall_x_1-shadow.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_x_2" />
   <property name="shadow" type="int" value="40" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="127" height="164" source="amberwood_ruins/railed_wall_x_2.png" />
 </tile>
 <tile id="40">
  <image width="199" height="87" source="amberwood_ruins/railed_wall_x_2-shadow.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_x_3" />
   <property name="shadow" type="int" value="42" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="127" height="164" source="amberwood_ruins/railed_wall_x_3.png" />
 </tile>
 <tile id="42">
  <image width="198" height="87" source="amberwood_ruins/railed_wall_x_3-shadow.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_x_4" />
   <property name="shadow" type="int" value="44" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="126" height="163" source="amberwood_ruins/railed_wall_x_4.png" />
 </tile>
 <tile id="44">
  <image width="201" height="86" source="amberwood_ruins/railed_wall_x_4-shadow.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_y_1" />
   <property name="shadow" type="int" value="46" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="128" height="165" source="amberwood_ruins/railed_wall_y_1.png" />
 </tile>
 <tile id="46">
  <image width="202" height="88" source="amberwood_ruins/railed_wall_y_1-shadow.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_y_2" />
   <property name="shadow" type="int" value="48" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="127" height="165" source="amberwood_ruins/railed_wall_y_2.png" />
 </tile>
 <tile id="48">
  <image width="202" height="88" source="amberwood_ruins/railed_wall_y_2-shadow.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_y_3" />
   <property name="shadow" type="int" value="50" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="125" height="163" source="amberwood_ruins/railed_wall_y_3.png" />
 </tile>
 <tile id="50">
  <image width="200" height="87" source="amberwood_ruins/railed_wall_y_3-shadow.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_wall_y_4" />
   <property name="shadow" type="int" value="52" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="126" height="164" source="amberwood_ruins/railed_wall_y_4.png" />
 </tile>
 <tile id="52">
  <image width="201" height="87" source="amberwood_ruins/railed_wall_y_4-shadow.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_pier_1" />
   <property name="shadow" type="int" value="54" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="164" source="amberwood_ruins/railed_pier_1.png" />
 </tile>
 <tile id="54">
  <image width="201" height="88" source="amberwood_ruins/railed_pier_1-shadow.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="height" type="int" value="2" />
   <property name="name" value="railed_pier_2" />
   <property name="shadow" type="int" value="56" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="164" source="amberwood_ruins/railed_pier_2.png" />
 </tile>
 <tile id="56">
  <image width="200" height="88" source="amberwood_ruins/railed_pier_2-shadow.png" />
 </tile>
</tileset>

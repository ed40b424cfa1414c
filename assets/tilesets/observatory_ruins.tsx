<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="observatory_ruins" tilewidth="527" tileheight="324" tilecount="70" columns="0">
 <tileoffset x="-110" y="3" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="column_1" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="213" height="218" source="observatory_ruins/column_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="359" height="104" source="observatory_ruins/column_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="column_2" />
   <property name="shadow" type="int" value="3" />
  </properties>
  <image width="213" height="224" source="observatory_ruins/column_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="359" height="104" source="observatory_ruins/column_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="stump_1" />
   <property name="shadow" type="int" value="5" />
  </properties>
  <image width="213" height="80" source="observatory_ruins/stump_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="233" height="60" source="observatory_ruins/stump_1-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stump_2" />
   <property name="shadow" type="int" value="7" />
  </properties>
  <image width="213" height="114" source="observatory_ruins/stump_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="263" height="67" source="observatory_ruins/stump_2-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stump_3" />
   <property name="shadow" type="int" value="9" />
  </properties>
  <image width="212" height="157" source="observatory_ruins/stump_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="297" height="80" source="observatory_ruins/stump_3-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="leaning_column" />
   <property name="shadow" type="int" value="11" />
  </properties>
  <image width="243" height="175" source="observatory_ruins/leaning_column.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="346" height="88" source="observatory_ruins/leaning_column-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="colonnade_x_1" />
   <property name="shadow" type="int" value="13" />
  </properties>
  <image width="221" height="324" source="observatory_ruins/colonnade_x_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="-63.2" y="-45.2" width="38.4" height="38.4" />
   <object id="2" x="64.8" y="-45.2" width="38.4" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="400" height="182" source="observatory_ruins/colonnade_x_1-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="colonnade_y_1" />
   <property name="shadow" type="int" value="15" />
  </properties>
  <image width="349" height="323" source="observatory_ruins/colonnade_y_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.8" y="-173.2" width="38.4" height="38.4" />
   <object id="2" x="64.8" y="-45.2" width="38.4" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="527" height="182" source="observatory_ruins/colonnade_y_1-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="colonnade_x_2" />
   <property name="shadow" type="int" value="17" />
  </properties>
  <image width="221" height="323" source="observatory_ruins/colonnade_x_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="-63.2" y="-45.2" width="38.4" height="38.4" />
   <object id="2" x="64.8" y="-45.2" width="38.4" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="400" height="182" source="observatory_ruins/colonnade_x_2-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="colonnade_y_2" />
   <property name="shadow" type="int" value="19" />
  </properties>
  <image width="348" height="323" source="observatory_ruins/colonnade_y_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.8" y="-173.2" width="38.4" height="38.4" />
   <object id="2" x="64.8" y="-45.2" width="38.4" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="527" height="182" source="observatory_ruins/colonnade_y_2-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="archway_x" />
   <property name="shadow" type="int" value="21" />
  </properties>
  <image width="214" height="288" source="observatory_ruins/archway_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="-63.2" y="-45.2" width="38.4" height="38.4" />
   <object id="2" x="64.8" y="-45.2" width="38.4" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="342" height="157" source="observatory_ruins/archway_x-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="archway_y" />
   <property name="shadow" type="int" value="23" />
  </properties>
  <image width="342" height="288" source="observatory_ruins/archway_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.8" y="-173.2" width="38.4" height="38.4" />
   <object id="2" x="64.8" y="-45.2" width="38.4" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="468" height="157" source="observatory_ruins/archway_y-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_1" />
   <property name="shadow" type="int" value="25" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="223" height="202" source="observatory_ruins/wall_x_1.png" />
 </tile>
 <tile id="25">
  <image width="349" height="103" source="observatory_ruins/wall_x_1-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_1" />
   <property name="shadow" type="int" value="27" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="202" source="observatory_ruins/wall_y_1.png" />
 </tile>
 <tile id="27">
  <image width="350" height="103" source="observatory_ruins/wall_y_1-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_2" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="223" height="201" source="observatory_ruins/wall_x_2.png" />
 </tile>
 <tile id="29">
  <image width="349" height="103" source="observatory_ruins/wall_x_2-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_2" />
   <property name="shadow" type="int" value="31" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="202" source="observatory_ruins/wall_y_2.png" />
 </tile>
 <tile id="31">
  <image width="350" height="103" source="observatory_ruins/wall_y_2-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_3" />
   <property name="shadow" type="int" value="33" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="223" height="206" source="observatory_ruins/wall_x_3.png" />
 </tile>
 <tile id="33">
  <image width="349" height="103" source="observatory_ruins/wall_x_3-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_3" />
   <property name="shadow" type="int" value="35" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="226" height="207" source="observatory_ruins/wall_y_3.png" />
 </tile>
 <tile id="35">
  <image width="355" height="103" source="observatory_ruins/wall_y_3-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_x_4" />
   <property name="shadow" type="int" value="37" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="221" height="146" source="observatory_ruins/wall_x_4.png" />
 </tile>
 <tile id="37">
  <image width="284" height="85" source="observatory_ruins/wall_x_4-shadow.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wall_y_4" />
   <property name="shadow" type="int" value="39" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="220" height="146" source="observatory_ruins/wall_y_4.png" />
 </tile>
 <tile id="39">
  <image width="300" height="85" source="observatory_ruins/wall_y_4-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="balustrade_x" />
   <property name="shadow" type="int" value="41" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="213" height="94" source="observatory_ruins/balustrade_x.png" />
 </tile>
 <tile id="41">
  <image width="249" height="68" source="observatory_ruins/balustrade_x-shadow.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="balustrade_y" />
   <property name="shadow" type="int" value="43" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="213" height="94" source="observatory_ruins/balustrade_y.png" />
 </tile>
 <tile id="43">
  <image width="249" height="68" source="observatory_ruins/balustrade_y-shadow.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pier" />
   <property name="shadow" type="int" value="45" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="235" height="221" source="observatory_ruins/pier.png" />
 </tile>
 <tile id="45">
  <image width="371" height="111" source="observatory_ruins/pier-shadow.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="post" />
   <property name="shadow" type="int" value="47" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="231" height="115" source="observatory_ruins/post.png" />
 </tile>
 <tile id="47">
  <image width="278" height="80" source="observatory_ruins/post-shadow.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="height" type="float" value="0.6" />
   <property name="name" value="urn" />
   <property name="shadow" type="int" value="49" />
  </properties>
  <image width="205" height="111" source="observatory_ruins/urn.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.8" y="-45.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <image width="254" height="70" source="observatory_ruins/urn-shadow.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="rubble_1" />
   <property name="shadow" type="int" value="51" />
  </properties>
  <image width="207" height="79" source="observatory_ruins/rubble_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="58.4" y="-51.6" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <image width="224" height="63" source="observatory_ruins/rubble_1-shadow.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="rubble_2" />
   <property name="shadow" type="int" value="53" />
  </properties>
  <image width="210" height="72" source="observatory_ruins/rubble_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="58.4" y="-51.6" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <image width="236" height="54" source="observatory_ruins/rubble_2-shadow.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cypress_1" />
   <property name="shadow" type="int" value="55" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="217" height="283" source="observatory_ruins/cypress_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <image width="399" height="115" source="observatory_ruins/cypress_1-shadow.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cypress_2" />
   <property name="shadow" type="int" value="57" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="219" height="233" source="observatory_ruins/cypress_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="61.6" y="-48.4" width="44.8" height="44.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <image width="359" height="100" source="observatory_ruins/cypress_2-shadow.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="jacaranda_1" />
   <property name="shadow" type="int" value="59" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="286" height="268" source="observatory_ruins/jacaranda_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.8" y="-45.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <image width="421" height="133" source="observatory_ruins/jacaranda_1-shadow.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="jacaranda_2" />
   <property name="shadow" type="int" value="61" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="286" height="276" source="observatory_ruins/jacaranda_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.8" y="-45.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <image width="463" height="137" source="observatory_ruins/jacaranda_2-shadow.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="olive" />
   <property name="shadow" type="int" value="63" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="261" height="211" source="observatory_ruins/olive.png" />
  <objectgroup draworder="index">
   <object id="1" x="64.8" y="-45.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <image width="368" height="109" source="observatory_ruins/olive-shadow.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="myrtle_1" />
   <property name="shadow" type="int" value="65" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="230" height="97" source="observatory_ruins/myrtle_1.png" />
 </tile>
 <tile id="65">
  <image width="256" height="69" source="observatory_ruins/myrtle_1-shadow.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="myrtle_2" />
   <property name="shadow" type="int" value="67" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="227" height="109" source="observatory_ruins/myrtle_2.png" />
 </tile>
 <tile id="67">
  <image width="256" height="76" source="observatory_ruins/myrtle_2-shadow.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="myrtle_3" />
   <property name="shadow" type="int" value="69" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="225" height="100" source="observatory_ruins/myrtle_3.png" />
 </tile>
 <tile id="69">
  <image width="261" height="74" source="observatory_ruins/myrtle_3-shadow.png" />
 </tile>
</tileset>

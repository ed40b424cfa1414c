<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="interior_props" tilewidth="295" tileheight="252" tilecount="52" columns="0">
 <tileoffset x="-77" y="0" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="-45,-33" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="hearth" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="230" height="240" source="interior_props/hearth.png" />
  <animation>
   <frame tileid="0" duration="140" />
   <frame tileid="1" duration="140" />
   <frame tileid="2" duration="140" />
   <frame tileid="3" duration="140" />
  </animation>
 </tile>
 <tile id="1">
  <image width="230" height="240" source="interior_props/hearth-1.png" />
 </tile>
 <tile id="2">
  <image width="230" height="240" source="interior_props/hearth-2.png" />
 </tile>
 <tile id="3">
  <image width="230" height="240" source="interior_props/hearth-3.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="-51,-61" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="bread_oven" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="295" height="252" source="interior_props/bread_oven.png" />
  <animation>
   <frame tileid="4" duration="140" />
   <frame tileid="5" duration="140" />
   <frame tileid="6" duration="140" />
   <frame tileid="7" duration="140" />
  </animation>
 </tile>
 <tile id="5">
  <image width="295" height="252" source="interior_props/bread_oven-1.png" />
 </tile>
 <tile id="6">
  <image width="295" height="252" source="interior_props/bread_oven-2.png" />
 </tile>
 <tile id="7">
  <image width="295" height="252" source="interior_props/bread_oven-3.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="-6,-19" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="stove" />
  </properties>
  <image width="200" height="198" source="interior_props/stove.png" />
  <objectgroup draworder="index">
   <object id="1" x="51.3" y="-25.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-55" />
   <property name="light_radius" type="float" value="2.2" />
   <property name="name" value="candle_table" />
  </properties>
  <image width="205" height="90" source="interior_props/candle_table.png" />
  <objectgroup draworder="index">
   <object id="1" x="51.3" y="-25.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="3x2" />
   <property name="name" value="boat_on_stocks" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="230" height="201" source="interior_props/boat_on_stocks.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="chart_table" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="277" height="153" source="interior_props/chart_table.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="bed_x" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="280" height="162" source="interior_props/bed_x.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="bed_y" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="239" height="162" source="interior_props/bed_y.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="chair_x" />
  </properties>
  <image width="202" height="105" source="interior_props/chair_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.5" y="-22.5" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="chair_y" />
  </properties>
  <image width="190" height="106" source="interior_props/chair_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="54.5" y="-22.5" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="armchair_x" />
  </properties>
  <image width="215" height="120" source="interior_props/armchair_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.9" y="-32.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="armchair_y" />
  </properties>
  <image width="214" height="120" source="interior_props/armchair_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="44.9" y="-32.1" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bookcase_x" />
  </properties>
  <image width="230" height="185" source="interior_props/bookcase_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bookcase_y" />
  </properties>
  <image width="192" height="185" source="interior_props/bookcase_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bread_rack_x" />
  </properties>
  <image width="215" height="168" source="interior_props/bread_rack_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="bread_rack_y" />
  </properties>
  <image width="177" height="168" source="interior_props/bread_rack_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pantry_x" />
  </properties>
  <image width="230" height="185" source="interior_props/pantry_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pantry_y" />
  </properties>
  <image width="192" height="185" source="interior_props/pantry_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="dresser_x" />
  </properties>
  <image width="241" height="180" source="interior_props/dresser_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="dresser_y" />
  </properties>
  <image width="216" height="180" source="interior_props/dresser_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wardrobe_x" />
  </properties>
  <image width="202" height="176" source="interior_props/wardrobe_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wardrobe_y" />
  </properties>
  <image width="179" height="176" source="interior_props/wardrobe_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tall_clock_x" />
  </properties>
  <image width="205" height="174" source="interior_props/tall_clock_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tall_clock_y" />
  </properties>
  <image width="174" height="173" source="interior_props/tall_clock_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="model_ship_x" />
  </properties>
  <image width="239" height="142" source="interior_props/model_ship_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="model_ship_y" />
  </properties>
  <image width="213" height="141" source="interior_props/model_ship_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oar_rack_x" />
  </properties>
  <image width="208" height="178" source="interior_props/oar_rack_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="64" height="35.2" />
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oar_rack_y" />
  </properties>
  <image width="177" height="178" source="interior_props/oar_rack_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="38.5" y="-38.5" width="35.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="dining_table_x" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="222" height="126" source="interior_props/dining_table_x.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="dining_table_y" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="286" height="126" source="interior_props/dining_table_y.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="counter_x" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="231" height="133" source="interior_props/counter_x.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="counter_y" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="295" height="133" source="interior_props/counter_y.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="kneading_table_x" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="221" height="125" source="interior_props/kneading_table_x.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="kneading_table_y" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="285" height="125" source="interior_props/kneading_table_y.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="desk_x" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="222" height="128" source="interior_props/desk_x.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="desk_y" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="286" height="128" source="interior_props/desk_y.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="workbench_x" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="222" height="126" source="interior_props/workbench_x.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="workbench_y" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="286" height="126" source="interior_props/workbench_y.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="clockwork_x" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="219" height="210" source="interior_props/clockwork_x.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="clockwork_y" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="269" height="210" source="interior_props/clockwork_y.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stool" />
  </properties>
  <image width="183" height="66" source="interior_props/stool.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.22" y="-23.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="potted_fern" />
  </properties>
  <image width="204" height="102" source="interior_props/potted_fern.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.22" y="-23.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="48">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="coat_stand" />
  </properties>
  <image width="178" height="148" source="interior_props/coat_stand.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.22" y="-23.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="globe" />
  </properties>
  <image width="202" height="106" source="interior_props/globe.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.22" y="-23.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="telescope" />
  </properties>
  <image width="184" height="124" source="interior_props/telescope.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.22" y="-23.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="oil_cans" />
  </properties>
  <image width="199" height="99" source="interior_props/oil_cans.png" />
  <objectgroup draworder="index">
   <object id="1" x="53.22" y="-23.78" width="34.56" height="34.56">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
</tileset>

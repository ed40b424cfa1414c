<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_crystals" tilewidth="158" tileheight="214" tilecount="20" columns="0">
 <tileoffset x="-14" y="-3" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-24" />
   <property name="light_radius" type="float" value="1.9" />
   <property name="name" value="small_cyan_1" />
  </properties>
  <image width="104" height="77" source="caves_crystals/small_cyan_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.44" y="9.44" width="37.12" height="37.12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-24" />
   <property name="light_radius" type="float" value="1.9" />
   <property name="name" value="small_cyan_2" />
  </properties>
  <image width="102" height="69" source="caves_crystals/small_cyan_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.44" y="9.44" width="37.12" height="37.12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-24" />
   <property name="light_radius" type="float" value="1.9" />
   <property name="name" value="small_cyan_3" />
  </properties>
  <image width="101" height="67" source="caves_crystals/small_cyan_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.44" y="9.44" width="37.12" height="37.12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-49" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="name" value="tall_cyan_1" />
  </properties>
  <image width="124" height="139" source="caves_crystals/tall_cyan_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.2" y="3.2" width="49.6" height="49.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-49" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="name" value="tall_cyan_2" />
  </properties>
  <image width="117" height="114" source="caves_crystals/tall_cyan_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.2" y="3.2" width="49.6" height="49.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-49" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="name" value="tall_cyan_3" />
  </properties>
  <image width="116" height="96" source="caves_crystals/tall_cyan_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.2" y="3.2" width="49.6" height="49.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-108" />
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-90" />
   <property name="light_radius" type="float" value="4.2" />
   <property name="name" value="great_cyan_1" />
  </properties>
  <image width="158" height="214" source="caves_crystals/great_cyan_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="-4" width="64" height="64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="cyan_shards_1" />
  </properties>
  <image width="140" height="56" source="caves_crystals/cyan_shards_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="cyan_shards_2" />
  </properties>
  <image width="100" height="34" source="caves_crystals/cyan_shards_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="cyan_shards_3" />
  </properties>
  <image width="80" height="50" source="caves_crystals/cyan_shards_3.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-24" />
   <property name="light_radius" type="float" value="1.9" />
   <property name="name" value="small_magenta_1" />
  </properties>
  <image width="105" height="73" source="caves_crystals/small_magenta_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.44" y="9.44" width="37.12" height="37.12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-24" />
   <property name="light_radius" type="float" value="1.9" />
   <property name="name" value="small_magenta_2" />
  </properties>
  <image width="101" height="70" source="caves_crystals/small_magenta_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.44" y="9.44" width="37.12" height="37.12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-24" />
   <property name="light_radius" type="float" value="1.9" />
   <property name="name" value="small_magenta_3" />
  </properties>
  <image width="101" height="69" source="caves_crystals/small_magenta_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="23.44" y="9.44" width="37.12" height="37.12">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-49" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="name" value="tall_magenta_1" />
  </properties>
  <image width="124" height="119" source="caves_crystals/tall_magenta_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.2" y="3.2" width="49.6" height="49.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-49" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="name" value="tall_magenta_2" />
  </properties>
  <image width="120" height="127" source="caves_crystals/tall_magenta_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.2" y="3.2" width="49.6" height="49.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-49" />
   <property name="light_radius" type="float" value="3.0" />
   <property name="name" value="tall_magenta_3" />
  </properties>
  <image width="113" height="108" source="caves_crystals/tall_magenta_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="17.2" y="3.2" width="49.6" height="49.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-108" />
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe850b8" />
   <property name="light_at" value="0,-90" />
   <property name="light_radius" type="float" value="4.2" />
   <property name="name" value="great_magenta_1" />
  </properties>
  <image width="154" height="198" source="caves_crystals/great_magenta_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="10" y="-4" width="64" height="64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="magenta_shards_1" />
  </properties>
  <image width="124" height="61" source="caves_crystals/magenta_shards_1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="magenta_shards_2" />
  </properties>
  <image width="99" height="54" source="caves_crystals/magenta_shards_2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="magenta_shards_3" />
  </properties>
  <image width="109" height="59" source="caves_crystals/magenta_shards_3.png" />
 </tile>
</tileset>

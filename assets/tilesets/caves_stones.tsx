<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_stones" tilewidth="259" tileheight="230" tilecount="22" columns="0">
 <tileoffset x="-49" y="1" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stalagmite_1" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="153" height="142" source="caves_stones/stalagmite_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="31.18" y="-17.82" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="210" height="70" source="caves_stones/stalagmite_1-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stalagmite_2" />
   <property name="shadow" type="int" value="3" />
  </properties>
  <image width="157" height="171" source="caves_stones/stalagmite_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="31.18" y="-17.82" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <image width="234" height="79" source="caves_stones/stalagmite_2-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stalagmite_3" />
   <property name="shadow" type="int" value="5" />
  </properties>
  <image width="160" height="195" source="caves_stones/stalagmite_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="31.18" y="-17.82" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="259" height="86" source="caves_stones/stalagmite_3-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stub_1" />
   <property name="shadow" type="int" value="7" />
  </properties>
  <image width="153" height="83" source="caves_stones/stub_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="33.74" y="-15.26" width="43.52" height="43.52">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="162" height="54" source="caves_stones/stub_1-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stub_2" />
   <property name="shadow" type="int" value="9" />
  </properties>
  <image width="158" height="95" source="caves_stones/stub_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="33.74" y="-15.26" width="43.52" height="43.52">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="167" height="57" source="caves_stones/stub_2-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_1" />
   <property name="shadow" type="int" value="11" />
  </properties>
  <image width="152" height="82" source="caves_stones/boulder_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="31.18" y="-17.82" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="182" height="57" source="caves_stones/boulder_1-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="boulder_2" />
   <property name="shadow" type="int" value="13" />
  </properties>
  <image width="151" height="83" source="caves_stones/boulder_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="31.18" y="-17.82" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="180" height="60" source="caves_stones/boulder_2-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="light" type="color" value="#ff4fdcf0" />
   <property name="light_at" value="0,-71" />
   <property name="light_radius" type="float" value="2.6" />
   <property name="name" value="rimstone" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="209" height="230" source="caves_stones/rimstone.png" />
 </tile>
 <tile id="15">
  <image width="233" height="147" source="caves_stones/rimstone-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ammonite" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="184" height="146" source="caves_stones/ammonite.png" />
 </tile>
 <tile id="17">
  <image width="238" height="81" source="caves_stones/ammonite-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="rubble_1" />
  </properties>
  <image width="174" height="56" source="caves_stones/rubble_1.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="rubble_2" />
  </properties>
  <image width="151" height="54" source="caves_stones/rubble_2.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="rubble_3" />
  </properties>
  <image width="119" height="65" source="caves_stones/rubble_3.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="rubble_4" />
  </properties>
  <image width="146" height="32" source="caves_stones/rubble_4.png" />
 </tile>
</tileset>

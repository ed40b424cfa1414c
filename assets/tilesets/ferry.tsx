<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ferry" tilewidth="849" tileheight="534" tilecount="5" columns="0">
 <tileoffset x="-172" y="73" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="3x8" />
   <property name="ground" value="wood" />
   <property name="name" value="ferry_deck" />
  </properties>
  <image width="849" height="534" source="ferry/ferry_deck.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="emits" value="smoke" />
   <property name="emits_at" value="-59,-281" />
   <property name="footprint" value="3x2" />
   <property name="name" value="ferry_cabin" />
   <property name="shadow" type="int" value="2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="361" height="405" source="ferry/ferry_cabin.png" />
 </tile>
 <tile id="2">
  <image width="485" height="267" source="ferry/ferry_cabin-shadow.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="ferry_mast" />
   <property name="shadow" type="int" value="4" />
  </properties>
  <image width="322" height="405" source="ferry/ferry_mast.png" />
  <objectgroup draworder="index">
   <object id="1" x="32.2" y="-139.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <image width="547" height="195" source="ferry/ferry_mast-shadow.png" />
 </tile>
</tileset>

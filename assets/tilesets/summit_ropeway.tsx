<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_ropeway" tilewidth="770" tileheight="219" tilecount="11" columns="0">
 <tileoffset x="-321" y="12" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pylon" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="426" height="219" source="summit_ropeway/pylon.png" />
  <objectgroup draworder="index">
   <object id="1" x="161.3" y="-159.7" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="550" height="101" source="summit_ropeway/pylon-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="rope" />
  </properties>
  <image width="770" height="195" source="summit_ropeway/rope.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="basket" />
  </properties>
  <image width="430" height="183" source="summit_ropeway/basket.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="bale" />
  </properties>
  <image width="447" height="89" source="summit_ropeway/bale.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="skylight" />
  </properties>
  <image width="474" height="94" source="summit_ropeway/skylight.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="porch" />
   <property name="shadow" type="int" value="7" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="498" height="193" source="summit_ropeway/porch.png" />
 </tile>
 <tile id="7">
  <image width="553" height="139" source="summit_ropeway/porch-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="laden_basket" />
  </properties>
  <image width="430" height="183" source="summit_ropeway/laden_basket.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="candle" />
  </properties>
  <image width="400" height="84" source="summit_ropeway/candle.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-43" />
   <property name="light_radius" type="float" value="1.3" />
   <property name="name" value="candle_lit" />
  </properties>
  <image width="400" height="102" source="summit_ropeway/candle_lit.png" />
 </tile>
</tileset>

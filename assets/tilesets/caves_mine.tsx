<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_mine" tilewidth="492" tileheight="320" tilecount="34" columns="0">
 <tileoffset x="-122" y="18" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="rails_x_1" />
  </properties>
  <image width="241" height="80" source="caves_mine/rails_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="rails_x_2" />
  </properties>
  <image width="241" height="80" source="caves_mine/rails_x_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="rails_x_3" />
  </properties>
  <image width="241" height="80" source="caves_mine/rails_x_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="staging_x_1" />
  </properties>
  <image width="253" height="82" source="caves_mine/staging_x_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="staging_x_2" />
  </properties>
  <image width="250" height="82" source="caves_mine/staging_x_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="staging_x_3" />
  </properties>
  <image width="249" height="82" source="caves_mine/staging_x_3.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="rails_y_1" />
  </properties>
  <image width="241" height="80" source="caves_mine/rails_y_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="rails_y_2" />
  </properties>
  <image width="241" height="80" source="caves_mine/rails_y_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="rails_y_3" />
  </properties>
  <image width="241" height="80" source="caves_mine/rails_y_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="staging_y_1" />
  </properties>
  <image width="251" height="82" source="caves_mine/staging_y_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="staging_y_2" />
  </properties>
  <image width="250" height="82" source="caves_mine/staging_y_2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="staging_y_3" />
  </properties>
  <image width="249" height="82" source="caves_mine/staging_y_3.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="frame_x" />
   <property name="shadow" type="int" value="13" />
  </properties>
  <image width="364" height="285" source="caves_mine/frame_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="66.04" y="-207" width="17.92" height="17.92">
    <ellipse />
   </object>
   <object id="2" x="66.04" y="-32.92" width="17.92" height="17.92">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="492" height="181" source="caves_mine/frame_x-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="frame_y" />
   <property name="shadow" type="int" value="15" />
  </properties>
  <image width="231" height="285" source="caves_mine/frame_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="-85" y="-55.96" width="17.92" height="17.92">
    <ellipse />
   </object>
   <object id="2" x="89.08" y="-55.96" width="17.92" height="17.92">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="364" height="181" source="caves_mine/frame_y-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="cart" />
   <property name="shadow" type="int" value="17" />
  </properties>
  <image width="236" height="122" source="caves_mine/cart.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.2" y="-66.2" width="57.6" height="38.4" />
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="279" height="90" source="caves_mine/cart-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-63" />
   <property name="light_radius" type="float" value="2.0" />
   <property name="name" value="laden_cart" />
   <property name="shadow" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="236" height="137" source="caves_mine/laden_cart.png" />
 </tile>
 <tile id="19">
  <image width="279" height="90" source="caves_mine/laden_cart-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="buffer" />
   <property name="shadow" type="int" value="21" />
  </properties>
  <image width="207" height="107" source="caves_mine/buffer.png" />
  <objectgroup draworder="index">
   <object id="1" x="43" y="-72.6" width="32" height="51.2" />
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="238" height="81" source="caves_mine/buffer-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="headframe" />
   <property name="shadow" type="int" value="23" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="295" height="320" source="caves_mine/headframe.png" />
 </tile>
 <tile id="23">
  <image width="412" height="164" source="caves_mine/headframe-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="light" type="color" value="#ffffb860" />
   <property name="light_at" value="-13,-34" />
   <property name="light_radius" type="float" value="3.6" />
   <property name="name" value="hut" />
   <property name="shadow" type="int" value="25" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="313" height="257" source="caves_mine/hut.png" />
 </tile>
 <tile id="25">
  <image width="399" height="175" source="caves_mine/hut-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tools" />
   <property name="shadow" type="int" value="27" />
  </properties>
  <image width="221" height="107" source="caves_mine/tools.png" />
  <objectgroup draworder="index">
   <object id="1" x="50.68" y="-71.32" width="48.64" height="48.64">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="253" height="79" source="caves_mine/tools-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pit_props" />
   <property name="shadow" type="int" value="29" />
  </properties>
  <image width="233" height="101" source="caves_mine/pit_props.png" />
  <objectgroup draworder="index">
   <object id="1" x="46.2" y="-67.8" width="57.6" height="41.6" />
  </objectgroup>
 </tile>
 <tile id="29">
  <image width="257" height="81" source="caves_mine/pit_props-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="hatch" />
   <property name="shadow" type="int" value="31" />
  </properties>
  <image width="224" height="136" source="caves_mine/hatch.png" />
  <objectgroup draworder="index">
   <object id="1" x="65.4" y="-79" width="19.2" height="64" />
  </objectgroup>
 </tile>
 <tile id="31">
  <image width="286" height="91" source="caves_mine/hatch-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="light" type="color" value="#ffffb860" />
   <property name="light_at" value="0,-16" />
   <property name="light_radius" type="float" value="1.5" />
   <property name="name" value="candles_1" />
  </properties>
  <image width="223" height="86" source="caves_mine/candles_1.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="light" type="color" value="#ffffb860" />
   <property name="light_at" value="0,-16" />
   <property name="light_radius" type="float" value="1.5" />
   <property name="name" value="candles_2" />
  </properties>
  <image width="223" height="83" source="caves_mine/candles_2.png" />
 </tile>
</tileset>

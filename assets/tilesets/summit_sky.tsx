<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_sky" tilewidth="1035" tileheight="357" tilecount="23" columns="0">
 <tileoffset x="-453" y="132" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="stars_1" />
  </properties>
  <image width="595" height="217" source="summit_sky/stars_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="stars_2" />
  </properties>
  <image width="598" height="205" source="summit_sky/stars_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="stars_3" />
  </properties>
  <image width="546" height="213" source="summit_sky/stars_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="stars_4" />
  </properties>
  <image width="599" height="210" source="summit_sky/stars_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="stars_5" />
  </properties>
  <image width="598" height="202" source="summit_sky/stars_5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="stars_6" />
  </properties>
  <image width="606" height="214" source="summit_sky/stars_6.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="moon" />
  </properties>
  <image width="581" height="228" source="summit_sky/moon.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="cloud_1" />
  </properties>
  <image width="829" height="226" source="summit_sky/cloud_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="cloud_2" />
  </properties>
  <image width="826" height="262" source="summit_sky/cloud_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="cloud_3" />
  </properties>
  <image width="821" height="256" source="summit_sky/cloud_3.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="aurora" />
  </properties>
  <image width="1035" height="321" source="summit_sky/aurora.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="far_island" />
  </properties>
  <image width="989" height="357" source="summit_sky/far_island.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="far_ferry" />
  </properties>
  <image width="534" height="208" source="summit_sky/far_ferry.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.9" />
   <property name="name" value="far_light" />
  </properties>
  <image width="523" height="170" source="summit_sky/far_light.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="cloud_4" />
  </properties>
  <image width="822" height="254" source="summit_sky/cloud_4.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="thunderhead_1" />
  </properties>
  <image width="743" height="278" source="summit_sky/thunderhead_1.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="thunderhead_2" />
  </properties>
  <image width="758" height="316" source="summit_sky/thunderhead_2.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="streamer_1" />
  </properties>
  <image width="795" height="205" source="summit_sky/streamer_1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="streamer_2" />
  </properties>
  <image width="797" height="212" source="summit_sky/streamer_2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="far_hamlet_1" />
  </properties>
  <image width="617" height="239" source="summit_sky/far_hamlet_1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="far_hamlet_2" />
  </properties>
  <image width="620" height="239" source="summit_sky/far_hamlet_2.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-8" />
   <property name="light_radius" type="float" value="1.8" />
   <property name="name" value="far_hamlet_1_lit" />
  </properties>
  <image width="617" height="238" source="summit_sky/far_hamlet_1_lit.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="light" type="color" value="#ffffb13b" />
   <property name="light_at" value="0,-8" />
   <property name="light_radius" type="float" value="1.8" />
   <property name="name" value="far_hamlet_2_lit" />
  </properties>
  <image width="620" height="239" source="summit_sky/far_hamlet_2_lit.png" />
 </tile>
</tileset>

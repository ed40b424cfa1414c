<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_washes" tilewidth="478" tileheight="244" tilecount="22" columns="0">
 <tileoffset x="-174" y="89" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="sunny_1" />
  </properties>
  <image width="478" height="228" source="harbour_washes/sunny_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="sunny_2" />
  </properties>
  <image width="478" height="239" source="harbour_washes/sunny_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="sunny_3" />
  </properties>
  <image width="478" height="223" source="harbour_washes/sunny_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="shady_1" />
  </properties>
  <image width="452" height="238" source="harbour_washes/shady_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="shady_2" />
  </properties>
  <image width="452" height="238" source="harbour_washes/shady_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="shady_3" />
  </properties>
  <image width="462" height="244" source="harbour_washes/shady_3.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="clover_1" />
  </properties>
  <image width="361" height="185" source="harbour_washes/clover_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="clover_2" />
  </properties>
  <image width="357" height="182" source="harbour_washes/clover_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="clover_3" />
  </properties>
  <image width="351" height="185" source="harbour_washes/clover_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="weed_bed_1" />
  </properties>
  <image width="431" height="206" source="harbour_washes/weed_bed_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="weed_bed_2" />
  </properties>
  <image width="417" height="188" source="harbour_washes/weed_bed_2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="weed_bed_3" />
  </properties>
  <image width="399" height="213" source="harbour_washes/weed_bed_3.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="sandbar_1" />
  </properties>
  <image width="407" height="212" source="harbour_washes/sandbar_1.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="sandbar_2" />
  </properties>
  <image width="423" height="216" source="harbour_washes/sandbar_2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="stain_1" />
  </properties>
  <image width="350" height="182" source="harbour_washes/stain_1.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="stain_2" />
  </properties>
  <image width="345" height="177" source="harbour_washes/stain_2.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="pool_1" />
  </properties>
  <image width="321" height="165" source="harbour_washes/pool_1.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="pool_2" />
  </properties>
  <image width="332" height="163" source="harbour_washes/pool_2.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="pool_3" />
  </properties>
  <image width="330" height="166" source="harbour_washes/pool_3.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="moss_1" />
  </properties>
  <image width="328" height="162" source="harbour_washes/moss_1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="moss_2" />
  </properties>
  <image width="301" height="169" source="harbour_washes/moss_2.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="moss_3" />
  </properties>
  <image width="333" height="170" source="harbour_washes/moss_3.png" />
 </tile>
</tileset>

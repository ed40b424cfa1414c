<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_cover" tilewidth="182" tileheight="93" tilecount="20" columns="0">
 <tileoffset x="-14" y="10" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="straw_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="116" height="63" source="summit_cover/straw_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="straw_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="125" height="93" source="summit_cover/straw_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="straw_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="100" height="81" source="summit_cover/straw_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="straw_4" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="116" height="71" source="summit_cover/straw_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="scree_1" />
  </properties>
  <image width="144" height="79" source="summit_cover/scree_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="scree_2" />
  </properties>
  <image width="111" height="44" source="summit_cover/scree_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="scree_3" />
  </properties>
  <image width="109" height="80" source="summit_cover/scree_3.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="scree_4" />
  </properties>
  <image width="109" height="62" source="summit_cover/scree_4.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="gentians_1" />
  </properties>
  <image width="87" height="58" source="summit_cover/gentians_1.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="gentians_2" />
  </properties>
  <image width="128" height="59" source="summit_cover/gentians_2.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="gentians_3" />
  </properties>
  <image width="102" height="77" source="summit_cover/gentians_3.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="berries_1" />
  </properties>
  <image width="130" height="61" source="summit_cover/berries_1.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="berries_2" />
  </properties>
  <image width="150" height="65" source="summit_cover/berries_2.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="ripples_1" />
  </properties>
  <image width="138" height="59" source="summit_cover/ripples_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="ripples_2" />
  </properties>
  <image width="182" height="46" source="summit_cover/ripples_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="ripples_3" />
  </properties>
  <image width="145" height="51" source="summit_cover/ripples_3.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="ripples_4" />
  </properties>
  <image width="153" height="46" source="summit_cover/ripples_4.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="floes_1" />
  </properties>
  <image width="88" height="49" source="summit_cover/floes_1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="floes_2" />
  </properties>
  <image width="78" height="51" source="summit_cover/floes_2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="floes_3" />
  </properties>
  <image width="99" height="72" source="summit_cover/floes_3.png" />
 </tile>
</tileset>

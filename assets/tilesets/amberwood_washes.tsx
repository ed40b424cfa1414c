<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_washes" tilewidth="470" tileheight="232" tilecount="5" columns="0">
 <tileoffset x="-175" y="82" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="sunlit_1" />
  </properties>
  <image width="448" height="213" source="amberwood_washes/sunlit_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="sunlit_2" />
  </properties>
  <image width="440" height="213" source="amberwood_washes/sunlit_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="gloom_1" />
  </properties>
  <image width="430" height="217" source="amberwood_washes/gloom_1.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="dapple_1" />
  </properties>
  <image width="467" height="232" source="amberwood_washes/dapple_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="dapple_2" />
  </properties>
  <image width="470" height="221" source="amberwood_washes/dapple_2.png" />
 </tile>
</tileset>

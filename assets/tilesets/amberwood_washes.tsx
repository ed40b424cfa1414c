<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_washes" tilewidth="411" tileheight="211" tilecount="8" columns="0">
 <tileoffset x="-138" y="74" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="sunlit_1" />
  </properties>
  <image width="411" height="205" source="amberwood_washes/sunlit_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="sunlit_2" />
  </properties>
  <image width="403" height="205" source="amberwood_washes/sunlit_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="shaded_1" />
  </properties>
  <image width="411" height="209" source="amberwood_washes/shaded_1.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="shaded_2" />
  </properties>
  <image width="403" height="211" source="amberwood_washes/shaded_2.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="gloom_1" />
  </properties>
  <image width="393" height="209" source="amberwood_washes/gloom_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="gloom_2" />
  </properties>
  <image width="400" height="211" source="amberwood_washes/gloom_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="deep_pool_1" />
  </properties>
  <image width="321" height="161" source="amberwood_washes/deep_pool_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="deep_pool_2" />
  </properties>
  <image width="323" height="165" source="amberwood_washes/deep_pool_2.png" />
 </tile>
</tileset>

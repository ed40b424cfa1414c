<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="summit_rafts" tilewidth="385" tileheight="207" tilecount="4" columns="0">
 <tileoffset x="-128" y="23" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="raft_3x3" />
  </properties>
  <image width="383" height="207" source="summit_rafts/raft_3x3.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="raft_2x2" />
  </properties>
  <image width="325" height="144" source="summit_rafts/raft_2x2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="raft_1x3" />
  </properties>
  <image width="385" height="147" source="summit_rafts/raft_1x3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="raft_1x1" />
  </properties>
  <image width="258" height="88" source="summit_rafts/raft_1x1.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_channels" tilewidth="90" tileheight="48" tilecount="28" columns="0">
 <tileoffset x="19" y="-8" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="channel_se_sw_dark" />
  </properties>
  <image width="88" height="35" source="amberwood_channels/channel_se_sw_dark.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="channel_se_sw_lit" />
  </properties>
  <image width="88" height="35" source="amberwood_channels/channel_se_sw_lit.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="channel_se_nw_dark" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_se_nw_dark.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="channel_se_nw_lit" />
  </properties>
  <image width="87" height="46" source="amberwood_channels/channel_se_nw_lit.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="channel_se_ne_dark" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_se_ne_dark.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="channel_se_ne_lit" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_se_ne_lit.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="channel_sw_nw_dark" />
  </properties>
  <image width="64" height="47" source="amberwood_channels/channel_sw_nw_dark.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="channel_sw_nw_lit" />
  </properties>
  <image width="64" height="46" source="amberwood_channels/channel_sw_nw_lit.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="channel_sw_ne_dark" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_sw_ne_dark.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="channel_sw_ne_lit" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_sw_ne_lit.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="channel_nw_ne_dark" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_nw_ne_dark.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="channel_nw_ne_lit" />
  </properties>
  <image width="87" height="46" source="amberwood_channels/channel_nw_ne_lit.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="channel_se_sw_nw_dark" />
  </properties>
  <image width="90" height="48" source="amberwood_channels/channel_se_sw_nw_dark.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="channel_se_sw_nw_lit" />
  </properties>
  <image width="87" height="46" source="amberwood_channels/channel_se_sw_nw_lit.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="channel_se_sw_ne_dark" />
  </properties>
  <image width="90" height="48" source="amberwood_channels/channel_se_sw_ne_dark.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="channel_se_sw_ne_lit" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_se_sw_ne_lit.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="channel_se_nw_ne_dark" />
  </properties>
  <image width="90" height="48" source="amberwood_channels/channel_se_nw_ne_dark.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="channel_se_nw_ne_lit" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_se_nw_ne_lit.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="channel_sw_nw_ne_dark" />
  </properties>
  <image width="90" height="48" source="amberwood_channels/channel_sw_nw_ne_dark.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="channel_sw_nw_ne_lit" />
  </properties>
  <image width="89" height="47" source="amberwood_channels/channel_sw_nw_ne_lit.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="channel_se_dark" />
  </properties>
  <image width="88" height="35" source="amberwood_channels/channel_se_dark.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="channel_se_lit" />
  </properties>
  <image width="88" height="35" source="amberwood_channels/channel_se_lit.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="channel_sw_dark" />
  </properties>
  <image width="64" height="35" source="amberwood_channels/channel_sw_dark.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="channel_sw_lit" />
  </properties>
  <image width="64" height="35" source="amberwood_channels/channel_sw_lit.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="channel_nw_dark" />
  </properties>
  <image width="64" height="47" source="amberwood_channels/channel_nw_dark.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="channel_nw_lit" />
  </properties>
  <image width="65" height="47" source="amberwood_channels/channel_nw_lit.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="channel_ne_dark" />
  </properties>
  <image width="90" height="48" source="amberwood_channels/channel_ne_dark.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="channel_ne_lit" />
  </properties>
  <image width="88" height="47" source="amberwood_channels/channel_ne_lit.png" />
 </tile>
</tileset>

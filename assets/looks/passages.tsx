<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="passages" tilewidth="346" tileheight="199" tilecount="30" columns="0">
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="door_x" />
   <property name="name" value="door_x_closed" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="closed" />
  </properties>
  <image width="86" height="199" source="passages/door_x_closed.png" />
 </tile>
 <tile id="1">
  <image width="346" height="98" source="passages/door_x_closed-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="door_x" />
   <property name="name" value="door_x_open" />
   <property name="shadow" type="int" value="3" />
   <property name="state" value="open" />
  </properties>
  <image width="86" height="199" source="passages/door_x_open.png" />
 </tile>
 <tile id="3">
  <image width="346" height="98" source="passages/door_x_open-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="gate_x" />
   <property name="name" value="gate_x_closed" />
   <property name="shadow" type="int" value="5" />
   <property name="state" value="closed" />
  </properties>
  <image width="80" height="138" source="passages/gate_x_closed.png" />
 </tile>
 <tile id="5">
  <image width="230" height="77" source="passages/gate_x_closed-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="gate_x" />
   <property name="name" value="gate_x_open" />
   <property name="shadow" type="int" value="7" />
   <property name="state" value="open" />
  </properties>
  <image width="80" height="138" source="passages/gate_x_open.png" />
 </tile>
 <tile id="7">
  <image width="230" height="77" source="passages/gate_x_open-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="bridge_x" />
   <property name="name" value="bridge_x_closed" />
   <property name="state" value="closed" />
  </properties>
  <image width="116" height="64" source="passages/bridge_x_closed.png" />
  <animation>
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
  </animation>
 </tile>
 <tile id="9">
  <image width="114" height="64" source="passages/bridge_x_closed-1.png" />
 </tile>
 <tile id="10">
  <image width="116" height="64" source="passages/bridge_x_closed-2.png" />
 </tile>
 <tile id="11">
  <image width="116" height="64" source="passages/bridge_x_closed-3.png" />
 </tile>
 <tile id="12">
  <image width="114" height="64" source="passages/bridge_x_closed-4.png" />
 </tile>
 <tile id="13">
  <image width="116" height="64" source="passages/bridge_x_closed-5.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="bridge_x" />
   <property name="name" value="bridge_x_open" />
   <property name="state" value="open" />
  </properties>
  <image width="130" height="72" source="passages/bridge_x_open.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="door_y" />
   <property name="name" value="door_y_closed" />
   <property name="shadow" type="int" value="16" />
   <property name="state" value="closed" />
  </properties>
  <image width="86" height="199" source="passages/door_y_closed.png" />
 </tile>
 <tile id="16">
  <image width="346" height="98" source="passages/door_y_closed-shadow.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="door_y" />
   <property name="name" value="door_y_open" />
   <property name="shadow" type="int" value="18" />
   <property name="state" value="open" />
  </properties>
  <image width="86" height="199" source="passages/door_y_open.png" />
 </tile>
 <tile id="18">
  <image width="346" height="98" source="passages/door_y_open-shadow.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="gate_y" />
   <property name="name" value="gate_y_closed" />
   <property name="shadow" type="int" value="20" />
   <property name="state" value="closed" />
  </properties>
  <image width="80" height="138" source="passages/gate_y_closed.png" />
 </tile>
 <tile id="20">
  <image width="230" height="77" source="passages/gate_y_closed-shadow.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="look" value="gate_y" />
   <property name="name" value="gate_y_open" />
   <property name="shadow" type="int" value="22" />
   <property name="state" value="open" />
  </properties>
  <image width="80" height="138" source="passages/gate_y_open.png" />
 </tile>
 <tile id="22">
  <image width="230" height="77" source="passages/gate_y_open-shadow.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="bridge_y" />
   <property name="name" value="bridge_y_closed" />
   <property name="state" value="closed" />
  </properties>
  <image width="118" height="64" source="passages/bridge_y_closed.png" />
  <animation>
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
  </animation>
 </tile>
 <tile id="24">
  <image width="116" height="64" source="passages/bridge_y_closed-1.png" />
 </tile>
 <tile id="25">
  <image width="116" height="64" source="passages/bridge_y_closed-2.png" />
 </tile>
 <tile id="26">
  <image width="118" height="64" source="passages/bridge_y_closed-3.png" />
 </tile>
 <tile id="27">
  <image width="114" height="64" source="passages/bridge_y_closed-4.png" />
 </tile>
 <tile id="28">
  <image width="116" height="64" source="passages/bridge_y_closed-5.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="bridge_y" />
   <property name="name" value="bridge_y_open" />
   <property name="state" value="open" />
  </properties>
  <image width="130" height="72" source="passages/bridge_y_open.png" />
 </tile>
</tileset>

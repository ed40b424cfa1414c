<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="32" tileheight="32" tilecount="10" columns="5">
 <grid orientation="isometric" width="32" height="16"/>
 <image source="things.png" width="160" height="64"/>
 <tile id="0">
  <properties>
   <property name="look" value="crate"/>
   <property name="state" value="idle"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="look" value="plate"/>
   <property name="state" value="off"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="look" value="plate"/>
   <property name="state" value="on"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="gate_x"/>
   <property name="state" value="closed"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="gate_x"/>
   <property name="state" value="open"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="sign"/>
   <property name="state" value="idle"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="shadow"/>
   <property name="state" value="idle"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="coin"/>
   <property name="state" value="idle"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="letter"/>
   <property name="state" value="idle"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="news"/>
   <property name="state" value="idle"/>
  </properties>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="darter" tilewidth="82" tileheight="70" tilecount="16" columns="16">
 <tileoffset x="0" y="-56" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="darter.png" width="1312" height="70" />
 <tile id="0">
  <properties>
   <property name="light" type="color" value="#ffa06428" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="darter" />
   <property name="name" value="darter_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="45" />
   <frame tileid="1" duration="45" />
   <frame tileid="2" duration="45" />
   <frame tileid="3" duration="45" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="light" type="color" value="#ffa06428" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="darter" />
   <property name="name" value="darter_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="4" duration="45" />
   <frame tileid="5" duration="45" />
   <frame tileid="6" duration="45" />
   <frame tileid="7" duration="45" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="light" type="color" value="#ffa06428" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="darter" />
   <property name="name" value="darter_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="8" duration="45" />
   <frame tileid="9" duration="45" />
   <frame tileid="10" duration="45" />
   <frame tileid="11" duration="45" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="light" type="color" value="#ffa06428" />
   <property name="light_at" value="0,-60" />
   <property name="light_radius" type="float" value="1.2" />
   <property name="look" value="darter" />
   <property name="name" value="darter_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="12" duration="45" />
   <frame tileid="13" duration="45" />
   <frame tileid="14" duration="45" />
   <frame tileid="15" duration="45" />
  </animation>
 </tile>
</tileset>

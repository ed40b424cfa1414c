<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="robin_moves" tilewidth="36" tileheight="33" tilecount="16" columns="16">
 <tileoffset x="0" y="-41" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="robin_moves.png" width="576" height="33" />
 <tile id="0">
  <properties>
   <property name="look" value="robin" />
   <property name="name" value="robin_fly_sw" />
   <property name="state" value="fly_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="42" />
   <frame tileid="1" duration="42" />
   <frame tileid="2" duration="42" />
   <frame tileid="3" duration="42" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="robin" />
   <property name="name" value="robin_fly_se" />
   <property name="state" value="fly_se" />
  </properties>
  <animation>
   <frame tileid="4" duration="42" />
   <frame tileid="5" duration="42" />
   <frame tileid="6" duration="42" />
   <frame tileid="7" duration="42" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="robin" />
   <property name="name" value="robin_fly_ne" />
   <property name="state" value="fly_ne" />
  </properties>
  <animation>
   <frame tileid="8" duration="42" />
   <frame tileid="9" duration="42" />
   <frame tileid="10" duration="42" />
   <frame tileid="11" duration="42" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="robin" />
   <property name="name" value="robin_fly_nw" />
   <property name="state" value="fly_nw" />
  </properties>
  <animation>
   <frame tileid="12" duration="42" />
   <frame tileid="13" duration="42" />
   <frame tileid="14" duration="42" />
   <frame tileid="15" duration="42" />
  </animation>
 </tile>
</tileset>

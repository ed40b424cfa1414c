<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="red_lamplighter_gliding" tilewidth="116" tileheight="214" tilecount="34" columns="17">
 <tileoffset x="0" y="-26" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="red_lamplighter_gliding.png" width="1972" height="428" />
 <tile id="0">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_s" />
   <property name="state" value="glide_s" />
  </properties>
  <animation>
   <frame tileid="0" duration="120" />
   <frame tileid="1" duration="120" />
   <frame tileid="2" duration="120" />
   <frame tileid="3" duration="120" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_sw" />
   <property name="state" value="glide_sw" />
  </properties>
  <animation>
   <frame tileid="4" duration="120" />
   <frame tileid="5" duration="120" />
   <frame tileid="6" duration="120" />
   <frame tileid="7" duration="120" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_w" />
   <property name="state" value="glide_w" />
  </properties>
  <animation>
   <frame tileid="8" duration="120" />
   <frame tileid="9" duration="120" />
   <frame tileid="10" duration="120" />
   <frame tileid="11" duration="120" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_nw" />
   <property name="state" value="glide_nw" />
  </properties>
  <animation>
   <frame tileid="12" duration="120" />
   <frame tileid="13" duration="120" />
   <frame tileid="14" duration="120" />
   <frame tileid="15" duration="120" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_n" />
   <property name="state" value="glide_n" />
  </properties>
  <animation>
   <frame tileid="16" duration="120" />
   <frame tileid="17" duration="120" />
   <frame tileid="18" duration="120" />
   <frame tileid="19" duration="120" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_ne" />
   <property name="state" value="glide_ne" />
  </properties>
  <animation>
   <frame tileid="20" duration="120" />
   <frame tileid="21" duration="120" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_e" />
   <property name="state" value="glide_e" />
  </properties>
  <animation>
   <frame tileid="24" duration="120" />
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
   <frame tileid="27" duration="120" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_glide_se" />
   <property name="state" value="glide_se" />
  </properties>
  <animation>
   <frame tileid="28" duration="120" />
   <frame tileid="29" duration="120" />
   <frame tileid="30" duration="120" />
   <frame tileid="31" duration="120" />
  </animation>
 </tile>
</tileset>

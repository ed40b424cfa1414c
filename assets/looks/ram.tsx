<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ram" tilewidth="118" tileheight="115" tilecount="8" columns="8">
 <tileoffset x="0" y="-19" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="ram.png" width="944" height="115" />
 <tile id="0">
  <properties>
   <property name="look" value="ram" />
   <property name="name" value="ram_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="900" />
   <frame tileid="1" duration="900" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="ram" />
   <property name="name" value="ram_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="2" duration="900" />
   <frame tileid="3" duration="900" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="ram" />
   <property name="name" value="ram_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="4" duration="900" />
   <frame tileid="5" duration="900" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="ram" />
   <property name="name" value="ram_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="6" duration="900" />
   <frame tileid="7" duration="900" />
  </animation>
 </tile>
</tileset>

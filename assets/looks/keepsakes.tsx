<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="keepsakes" tilewidth="62" tileheight="59" tilecount="8" columns="0">
 <tileoffset x="0" y="-38" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="iron_key" />
   <property name="name" value="iron_key_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="56" height="55" source="keepsakes/iron_key_idle.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="glove" />
   <property name="name" value="glove_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="42" height="59" source="keepsakes/glove_idle.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="jam_jar" />
   <property name="name" value="jam_jar_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="32" height="58" source="keepsakes/jam_jar_idle.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="sapling" />
   <property name="name" value="sapling_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="40" height="55" source="keepsakes/sapling_idle.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="tea_cosy" />
   <property name="name" value="tea_cosy_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="62" height="49" source="keepsakes/tea_cosy_idle.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="rosette" />
   <property name="name" value="rosette_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="38" height="54" source="keepsakes/rosette_idle.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="boot" />
   <property name="name" value="boot_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="48" height="54" source="keepsakes/boot_idle.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="tea" />
   <property name="name" value="tea_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="50" height="37" source="keepsakes/tea_idle.png" />
 </tile>
</tileset>

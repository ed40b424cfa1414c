<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marks" tilewidth="56" tileheight="59" tilecount="11" columns="11">
 <tileoffset x="0" y="-18" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="marks.png" width="616" height="59" />
 <tile id="0">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="shadow" />
   <property name="name" value="shadow_idle" />
   <property name="state" value="idle" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="news" />
   <property name="name" value="news_idle" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="1" duration="100" />
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
   <frame tileid="4" duration="100" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="100" />
   <frame tileid="7" duration="100" />
   <frame tileid="8" duration="100" />
   <frame tileid="9" duration="100" />
   <frame tileid="10" duration="100" />
  </animation>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="eeler_acts" tilewidth="94" tileheight="135" tilecount="42" columns="21">
 <tileoffset x="0" y="1" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="eeler_acts.png" width="1974" height="270" />
 <tile id="0">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_sit_sw" />
   <property name="state" value="sit_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="900" />
   <frame tileid="1" duration="900" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_sit_se" />
   <property name="state" value="sit_se" />
  </properties>
  <animation>
   <frame tileid="2" duration="900" />
   <frame tileid="3" duration="900" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_sit_ne" />
   <property name="state" value="sit_ne" />
  </properties>
  <animation>
   <frame tileid="4" duration="900" />
   <frame tileid="5" duration="900" />
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_sit_nw" />
   <property name="state" value="sit_nw" />
  </properties>
  <animation>
   <frame tileid="6" duration="900" />
   <frame tileid="7" duration="900" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_work_sw" />
   <property name="state" value="work_sw" />
  </properties>
  <animation>
   <frame tileid="8" duration="800" />
   <frame tileid="9" duration="380" />
   <frame tileid="10" duration="260" />
   <frame tileid="8" duration="200" />
   <frame tileid="10" duration="420" />
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_work_se" />
   <property name="state" value="work_se" />
  </properties>
  <animation>
   <frame tileid="11" duration="800" />
   <frame tileid="12" duration="380" />
   <frame tileid="13" duration="260" />
   <frame tileid="11" duration="200" />
   <frame tileid="13" duration="420" />
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_wave_sw" />
   <property name="state" value="wave_sw" />
  </properties>
  <animation>
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_wave_se" />
   <property name="state" value="wave_se" />
  </properties>
  <animation>
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_talk_sw" />
   <property name="state" value="talk_sw" />
  </properties>
  <animation>
   <frame tileid="18" duration="360" />
   <frame tileid="19" duration="280" />
   <frame tileid="18" duration="240" />
   <frame tileid="19" duration="640" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="eeler" />
   <property name="name" value="eeler_talk_se" />
   <property name="state" value="talk_se" />
  </properties>
  <animation>
   <frame tileid="20" duration="360" />
   <frame tileid="21" duration="280" />
   <frame tileid="20" duration="240" />
   <frame tileid="21" duration="640" />
  </animation>
 </tile>
</tileset>

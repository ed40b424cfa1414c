<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="aunts" tilewidth="60" tileheight="109" tilecount="68" columns="34">
 <tileoffset x="0" y="-24" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="aunts.png" width="2040" height="218" />
 <tile id="0">
  <properties>
   <property name="look" value="wave_aunt" />
   <property name="name" value="wave_aunt_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="375" />
   <frame tileid="1" duration="375" />
   <frame tileid="2" duration="375" />
   <frame tileid="3" duration="375" />
   <frame tileid="4" duration="110" />
   <frame tileid="0" duration="375" />
   <frame tileid="1" duration="375" />
   <frame tileid="2" duration="375" />
   <frame tileid="3" duration="375" />
   <frame tileid="0" duration="375" />
   <frame tileid="1" duration="375" />
   <frame tileid="2" duration="375" />
   <frame tileid="3" duration="375" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="460" />
   <frame tileid="7" duration="460" />
   <frame tileid="6" duration="460" />
   <frame tileid="7" duration="460" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="wave_aunt" />
   <property name="name" value="wave_aunt_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="8" duration="375" />
   <frame tileid="9" duration="375" />
   <frame tileid="10" duration="375" />
   <frame tileid="11" duration="375" />
   <frame tileid="12" duration="110" />
   <frame tileid="8" duration="375" />
   <frame tileid="9" duration="375" />
   <frame tileid="10" duration="375" />
   <frame tileid="11" duration="375" />
   <frame tileid="8" duration="375" />
   <frame tileid="9" duration="375" />
   <frame tileid="10" duration="375" />
   <frame tileid="11" duration="375" />
   <frame tileid="13" duration="100" />
   <frame tileid="14" duration="460" />
   <frame tileid="15" duration="460" />
   <frame tileid="14" duration="460" />
   <frame tileid="15" duration="460" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="flame_aunt" />
   <property name="name" value="flame_aunt_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="16" duration="375" />
   <frame tileid="17" duration="375" />
   <frame tileid="18" duration="375" />
   <frame tileid="19" duration="375" />
   <frame tileid="20" duration="110" />
   <frame tileid="16" duration="375" />
   <frame tileid="17" duration="375" />
   <frame tileid="18" duration="375" />
   <frame tileid="19" duration="375" />
   <frame tileid="16" duration="375" />
   <frame tileid="17" duration="375" />
   <frame tileid="18" duration="375" />
   <frame tileid="19" duration="375" />
   <frame tileid="21" duration="100" />
   <frame tileid="22" duration="460" />
   <frame tileid="23" duration="460" />
   <frame tileid="22" duration="460" />
   <frame tileid="23" duration="460" />
   <frame tileid="21" duration="110" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="flame_aunt" />
   <property name="name" value="flame_aunt_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="24" duration="375" />
   <frame tileid="25" duration="375" />
   <frame tileid="26" duration="375" />
   <frame tileid="27" duration="375" />
   <frame tileid="28" duration="110" />
   <frame tileid="24" duration="375" />
   <frame tileid="25" duration="375" />
   <frame tileid="26" duration="375" />
   <frame tileid="27" duration="375" />
   <frame tileid="24" duration="375" />
   <frame tileid="25" duration="375" />
   <frame tileid="26" duration="375" />
   <frame tileid="27" duration="375" />
   <frame tileid="29" duration="100" />
   <frame tileid="30" duration="460" />
   <frame tileid="31" duration="460" />
   <frame tileid="30" duration="460" />
   <frame tileid="31" duration="460" />
   <frame tileid="29" duration="110" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="moon_aunt" />
   <property name="name" value="moon_aunt_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="32" duration="375" />
   <frame tileid="33" duration="375" />
   <frame tileid="34" duration="375" />
   <frame tileid="35" duration="375" />
   <frame tileid="36" duration="110" />
   <frame tileid="32" duration="375" />
   <frame tileid="33" duration="375" />
   <frame tileid="34" duration="375" />
   <frame tileid="35" duration="375" />
   <frame tileid="32" duration="375" />
   <frame tileid="33" duration="375" />
   <frame tileid="34" duration="375" />
   <frame tileid="35" duration="375" />
   <frame tileid="37" duration="100" />
   <frame tileid="38" duration="460" />
   <frame tileid="39" duration="460" />
   <frame tileid="38" duration="460" />
   <frame tileid="39" duration="460" />
   <frame tileid="37" duration="110" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="moon_aunt" />
   <property name="name" value="moon_aunt_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="40" duration="375" />
   <frame tileid="41" duration="375" />
   <frame tileid="42" duration="375" />
   <frame tileid="43" duration="375" />
   <frame tileid="44" duration="110" />
   <frame tileid="40" duration="375" />
   <frame tileid="41" duration="375" />
   <frame tileid="42" duration="375" />
   <frame tileid="43" duration="375" />
   <frame tileid="40" duration="375" />
   <frame tileid="41" duration="375" />
   <frame tileid="42" duration="375" />
   <frame tileid="43" duration="375" />
   <frame tileid="45" duration="100" />
   <frame tileid="46" duration="460" />
   <frame tileid="47" duration="460" />
   <frame tileid="46" duration="460" />
   <frame tileid="47" duration="460" />
   <frame tileid="45" duration="110" />
  </animation>
 </tile>
</tileset>

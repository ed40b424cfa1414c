<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="goat" tilewidth="78" tileheight="89" tilecount="52" columns="26">
 <tileoffset x="0" y="-19" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="goat.png" width="2028" height="178" />
 <tile id="0">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_idle_sw" />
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
   <frame tileid="6" duration="420" />
   <frame tileid="7" duration="420" />
   <frame tileid="6" duration="420" />
   <frame tileid="7" duration="420" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_idle_se" />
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
   <frame tileid="14" duration="420" />
   <frame tileid="15" duration="420" />
   <frame tileid="14" duration="420" />
   <frame tileid="15" duration="420" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="16" duration="375" />
   <frame tileid="17" duration="375" />
   <frame tileid="18" duration="375" />
   <frame tileid="19" duration="375" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="20" duration="375" />
   <frame tileid="21" duration="375" />
   <frame tileid="22" duration="375" />
   <frame tileid="23" duration="375" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_walk_sw" />
   <property name="state" value="walk_sw" />
   <property name="stride" type="float" value="0.44" />
  </properties>
  <animation>
   <frame tileid="24" duration="73" />
   <frame tileid="25" duration="73" />
   <frame tileid="26" duration="73" />
   <frame tileid="27" duration="73" />
   <frame tileid="28" duration="73" />
   <frame tileid="29" duration="73" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_walk_se" />
   <property name="state" value="walk_se" />
   <property name="stride" type="float" value="0.44" />
  </properties>
  <animation>
   <frame tileid="30" duration="73" />
   <frame tileid="31" duration="73" />
   <frame tileid="32" duration="73" />
   <frame tileid="33" duration="73" />
   <frame tileid="34" duration="73" />
   <frame tileid="35" duration="73" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_walk_ne" />
   <property name="state" value="walk_ne" />
   <property name="stride" type="float" value="0.44" />
  </properties>
  <animation>
   <frame tileid="36" duration="73" />
   <frame tileid="37" duration="73" />
   <frame tileid="38" duration="73" />
   <frame tileid="39" duration="73" />
   <frame tileid="40" duration="73" />
   <frame tileid="41" duration="73" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="goat" />
   <property name="name" value="goat_walk_nw" />
   <property name="state" value="walk_nw" />
   <property name="stride" type="float" value="0.44" />
  </properties>
  <animation>
   <frame tileid="42" duration="73" />
   <frame tileid="43" duration="73" />
   <frame tileid="44" duration="73" />
   <frame tileid="45" duration="73" />
   <frame tileid="46" duration="73" />
   <frame tileid="47" duration="73" />
  </animation>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="student" tilewidth="112" tileheight="121" tilecount="72" columns="18">
 <tileoffset x="0" y="-17" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="student.png" width="2016" height="484" />
 <tile id="0">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="0" duration="623" />
   <frame tileid="1" duration="623" />
   <frame tileid="2" duration="623" />
   <frame tileid="3" duration="623" />
   <frame tileid="4" duration="110" />
   <frame tileid="0" duration="623" />
   <frame tileid="1" duration="623" />
   <frame tileid="2" duration="623" />
   <frame tileid="3" duration="623" />
   <frame tileid="0" duration="623" />
   <frame tileid="1" duration="623" />
   <frame tileid="2" duration="623" />
   <frame tileid="3" duration="623" />
   <frame tileid="5" duration="100" />
   <frame tileid="6" duration="720" />
   <frame tileid="7" duration="720" />
   <frame tileid="6" duration="720" />
   <frame tileid="7" duration="720" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="8" duration="623" />
   <frame tileid="9" duration="623" />
   <frame tileid="10" duration="623" />
   <frame tileid="11" duration="623" />
   <frame tileid="12" duration="110" />
   <frame tileid="8" duration="623" />
   <frame tileid="9" duration="623" />
   <frame tileid="10" duration="623" />
   <frame tileid="11" duration="623" />
   <frame tileid="8" duration="623" />
   <frame tileid="9" duration="623" />
   <frame tileid="10" duration="623" />
   <frame tileid="11" duration="623" />
   <frame tileid="13" duration="100" />
   <frame tileid="14" duration="720" />
   <frame tileid="15" duration="720" />
   <frame tileid="14" duration="720" />
   <frame tileid="15" duration="720" />
   <frame tileid="13" duration="110" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="16" duration="623" />
   <frame tileid="17" duration="623" />
   <frame tileid="18" duration="623" />
   <frame tileid="19" duration="623" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="20" duration="623" />
   <frame tileid="21" duration="623" />
   <frame tileid="22" duration="623" />
   <frame tileid="23" duration="623" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_walk_sw" />
   <property name="state" value="walk_sw" />
   <property name="stride" type="float" value="0.78" />
  </properties>
  <animation>
   <frame tileid="24" duration="98" />
   <frame tileid="25" duration="98" />
   <frame tileid="26" duration="98" />
   <frame tileid="27" duration="98" />
   <frame tileid="28" duration="98" />
   <frame tileid="29" duration="98" />
   <frame tileid="30" duration="98" />
   <frame tileid="31" duration="98" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_walk_se" />
   <property name="state" value="walk_se" />
   <property name="stride" type="float" value="0.78" />
  </properties>
  <animation>
   <frame tileid="32" duration="98" />
   <frame tileid="33" duration="98" />
   <frame tileid="34" duration="98" />
   <frame tileid="35" duration="98" />
   <frame tileid="36" duration="98" />
   <frame tileid="37" duration="98" />
   <frame tileid="38" duration="98" />
   <frame tileid="39" duration="98" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_walk_ne" />
   <property name="state" value="walk_ne" />
   <property name="stride" type="float" value="0.78" />
  </properties>
  <animation>
   <frame tileid="40" duration="98" />
   <frame tileid="41" duration="98" />
   <frame tileid="42" duration="98" />
   <frame tileid="43" duration="98" />
   <frame tileid="44" duration="98" />
   <frame tileid="45" duration="98" />
   <frame tileid="46" duration="98" />
   <frame tileid="47" duration="98" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="student" />
   <property name="name" value="student_walk_nw" />
   <property name="state" value="walk_nw" />
   <property name="stride" type="float" value="0.78" />
  </properties>
  <animation>
   <frame tileid="48" duration="98" />
   <frame tileid="49" duration="98" />
   <frame tileid="50" duration="98" />
   <frame tileid="51" duration="98" />
   <frame tileid="52" duration="98" />
   <frame tileid="53" duration="98" />
   <frame tileid="54" duration="98" />
   <frame tileid="55" duration="98" />
  </animation>
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="voyage" tilewidth="250" tileheight="304" tilecount="18" columns="0">
 <tileoffset x="0" y="2" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_s" />
   <property name="state" value="idle_s" />
  </properties>
  <image width="80" height="91" source="voyage/boat_idle_s.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <image width="126" height="88" source="voyage/boat_idle_sw.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_w" />
   <property name="state" value="idle_w" />
  </properties>
  <image width="144" height="76" source="voyage/boat_idle_w.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <image width="126" height="96" source="voyage/boat_idle_nw.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_n" />
   <property name="state" value="idle_n" />
  </properties>
  <image width="82" height="106" source="voyage/boat_idle_n.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <image width="126" height="96" source="voyage/boat_idle_ne.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_e" />
   <property name="state" value="idle_e" />
  </properties>
  <image width="146" height="76" source="voyage/boat_idle_e.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="boat" />
   <property name="name" value="boat_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <image width="126" height="88" source="voyage/boat_idle_se.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="jetty_bell" />
   <property name="name" value="jetty_bell_idle" />
   <property name="shadow" type="int" value="9" />
   <property name="state" value="idle" />
  </properties>
  <image width="90" height="144" source="voyage/jetty_bell_idle.png" />
 </tile>
 <tile id="9">
  <image width="250" height="71" source="voyage/jetty_bell_idle-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="updraught" />
   <property name="name" value="updraught_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="132" height="293" source="voyage/updraught_idle.png" />
  <animation>
   <frame tileid="10" duration="70" />
   <frame tileid="11" duration="70" />
   <frame tileid="12" duration="70" />
   <frame tileid="13" duration="70" />
   <frame tileid="14" duration="70" />
   <frame tileid="15" duration="70" />
   <frame tileid="16" duration="70" />
   <frame tileid="17" duration="70" />
  </animation>
 </tile>
 <tile id="11">
  <image width="132" height="297" source="voyage/updraught_idle-1.png" />
 </tile>
 <tile id="12">
  <image width="130" height="298" source="voyage/updraught_idle-2.png" />
 </tile>
 <tile id="13">
  <image width="130" height="298" source="voyage/updraught_idle-3.png" />
 </tile>
 <tile id="14">
  <image width="130" height="297" source="voyage/updraught_idle-4.png" />
 </tile>
 <tile id="15">
  <image width="130" height="304" source="voyage/updraught_idle-5.png" />
 </tile>
 <tile id="16">
  <image width="132" height="296" source="voyage/updraught_idle-6.png" />
 </tile>
 <tile id="17">
  <image width="132" height="294" source="voyage/updraught_idle-7.png" />
 </tile>
</tileset>

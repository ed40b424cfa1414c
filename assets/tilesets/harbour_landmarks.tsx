<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_landmarks" tilewidth="568" tileheight="501" tilecount="36" columns="0">
 <tileoffset x="-214" y="76" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="3x3" />
   <property name="name" value="windmill" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="394" height="494" source="harbour_landmarks/windmill.png" />
  <objectgroup draworder="index">
   <object id="1" x="-87.4" y="-301.4" width="172.8" height="172.8">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="568" height="286" source="harbour_landmarks/windmill-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="windmill_sails" />
  </properties>
  <image width="441" height="499" source="harbour_landmarks/windmill_sails.png" />
  <animation>
   <frame tileid="2" duration="150" />
   <frame tileid="3" duration="150" />
   <frame tileid="4" duration="150" />
   <frame tileid="5" duration="150" />
   <frame tileid="6" duration="150" />
   <frame tileid="7" duration="150" />
   <frame tileid="8" duration="150" />
   <frame tileid="9" duration="150" />
   <frame tileid="10" duration="150" />
   <frame tileid="11" duration="150" />
   <frame tileid="12" duration="150" />
   <frame tileid="13" duration="150" />
  </animation>
 </tile>
 <tile id="3">
  <image width="440" height="501" source="harbour_landmarks/windmill_sails-1.png" />
 </tile>
 <tile id="4">
  <image width="440" height="501" source="harbour_landmarks/windmill_sails-2.png" />
 </tile>
 <tile id="5">
  <image width="439" height="499" source="harbour_landmarks/windmill_sails-3.png" />
 </tile>
 <tile id="6">
  <image width="435" height="499" source="harbour_landmarks/windmill_sails-4.png" />
 </tile>
 <tile id="7">
  <image width="430" height="497" source="harbour_landmarks/windmill_sails-5.png" />
 </tile>
 <tile id="8">
  <image width="422" height="493" source="harbour_landmarks/windmill_sails-6.png" />
 </tile>
 <tile id="9">
  <image width="412" height="486" source="harbour_landmarks/windmill_sails-7.png" />
 </tile>
 <tile id="10">
  <image width="423" height="478" source="harbour_landmarks/windmill_sails-8.png" />
 </tile>
 <tile id="11">
  <image width="431" height="479" source="harbour_landmarks/windmill_sails-9.png" />
 </tile>
 <tile id="12">
  <image width="437" height="488" source="harbour_landmarks/windmill_sails-10.png" />
 </tile>
 <tile id="13">
  <image width="440" height="494" source="harbour_landmarks/windmill_sails-11.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-103" />
   <property name="footprint" value="2x2" />
   <property name="name" value="fountain" />
   <property name="shadow" type="int" value="18" />
  </properties>
  <image width="373" height="273" source="harbour_landmarks/fountain.png" />
  <objectgroup draworder="index">
   <object id="1" x="-36.2" y="-250.2" width="134.4" height="134.4">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="130" />
   <frame tileid="15" duration="130" />
   <frame tileid="16" duration="130" />
   <frame tileid="17" duration="130" />
  </animation>
 </tile>
 <tile id="15">
  <image width="373" height="273" source="harbour_landmarks/fountain-1.png" />
 </tile>
 <tile id="16">
  <image width="373" height="273" source="harbour_landmarks/fountain-2.png" />
 </tile>
 <tile id="17">
  <image width="373" height="273" source="harbour_landmarks/fountain-3.png" />
 </tile>
 <tile id="18">
  <image width="417" height="198" source="harbour_landmarks/fountain-shadow.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="emits" value="mist" />
   <property name="emits_at" value="-77,31" />
   <property name="name" value="waterfall" />
  </properties>
  <image width="397" height="296" source="harbour_landmarks/waterfall.png" />
  <animation>
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="190" />
   <frame tileid="24" duration="190" />
   <frame tileid="25" duration="190" />
   <frame tileid="26" duration="190" />
  </animation>
 </tile>
 <tile id="20">
  <image width="397" height="296" source="harbour_landmarks/waterfall-1.png" />
 </tile>
 <tile id="21">
  <image width="397" height="296" source="harbour_landmarks/waterfall-2.png" />
 </tile>
 <tile id="22">
  <image width="397" height="296" source="harbour_landmarks/waterfall-3.png" />
 </tile>
 <tile id="23">
  <image width="397" height="296" source="harbour_landmarks/waterfall-4.png" />
 </tile>
 <tile id="24">
  <image width="397" height="296" source="harbour_landmarks/waterfall-5.png" />
 </tile>
 <tile id="25">
  <image width="396" height="296" source="harbour_landmarks/waterfall-6.png" />
 </tile>
 <tile id="26">
  <image width="397" height="296" source="harbour_landmarks/waterfall-7.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="cave_mouth" />
  </properties>
  <image width="340" height="273" source="harbour_landmarks/cave_mouth.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="stairs" />
  </properties>
  <image width="362" height="295" source="harbour_landmarks/stairs.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pillar_1" />
   <property name="shadow" type="int" value="30" />
  </properties>
  <image width="314" height="268" source="harbour_landmarks/pillar_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="43.8" y="-170.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <image width="430" height="164" source="harbour_landmarks/pillar_1-shadow.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pillar_2" />
   <property name="shadow" type="int" value="32" />
  </properties>
  <image width="314" height="192" source="harbour_landmarks/pillar_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="43.8" y="-170.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="32">
  <image width="364" height="142" source="harbour_landmarks/pillar_2-shadow.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="pillar_3" />
   <property name="shadow" type="int" value="34" />
  </properties>
  <image width="314" height="166" source="harbour_landmarks/pillar_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="43.8" y="-170.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <image width="338" height="132" source="harbour_landmarks/pillar_3-shadow.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="rosette" />
  </properties>
  <image width="482" height="244" source="harbour_landmarks/rosette.png" />
 </tile>
</tileset>

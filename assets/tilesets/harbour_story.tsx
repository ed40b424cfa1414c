<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_story" tilewidth="667" tileheight="360" tilecount="36" columns="0">
 <tileoffset x="-200" y="37" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffee962f" />
   <property name="light_at" value="0,0" />
   <property name="light_radius" type="float" value="0.7" />
   <property name="name" value="far_light" />
  </properties>
  <image width="320" height="125" source="harbour_story/far_light.png" />
  <animation>
   <frame tileid="0" duration="330" />
   <frame tileid="1" duration="330" />
   <frame tileid="2" duration="330" />
   <frame tileid="3" duration="330" />
   <frame tileid="4" duration="330" />
   <frame tileid="5" duration="330" />
   <frame tileid="6" duration="330" />
   <frame tileid="7" duration="330" />
  </animation>
 </tile>
 <tile id="1">
  <image width="320" height="124" source="harbour_story/far_light-1.png" />
 </tile>
 <tile id="2">
  <image width="320" height="123" source="harbour_story/far_light-2.png" />
 </tile>
 <tile id="3">
  <image width="320" height="122" source="harbour_story/far_light-3.png" />
 </tile>
 <tile id="4">
  <image width="320" height="121" source="harbour_story/far_light-4.png" />
 </tile>
 <tile id="5">
  <image width="320" height="120" source="harbour_story/far_light-5.png" />
 </tile>
 <tile id="6">
  <image width="320" height="119" source="harbour_story/far_light-6.png" />
 </tile>
 <tile id="7">
  <image width="320" height="123" source="harbour_story/far_light-7.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="sea_mark" />
   <property name="shadow" type="int" value="9" />
  </properties>
  <image width="309" height="226" source="harbour_story/sea_mark.png" />
  <objectgroup draworder="index">
   <object id="1" x="69.4" y="-130.6" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="404" height="119" source="harbour_story/sea_mark-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="0,-125" />
   <property name="light_radius" type="float" value="2.0" />
   <property name="name" value="sea_mark_lit" />
   <property name="shadow" type="int" value="11" />
  </properties>
  <image width="309" height="226" source="harbour_story/sea_mark_lit.png" />
  <objectgroup draworder="index">
   <object id="1" x="69.4" y="-130.6" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="404" height="119" source="harbour_story/sea_mark_lit-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="5x1" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="-128,-185" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="paper_lanterns_x" />
   <property name="shadow" type="int" value="13" />
  </properties>
  <image width="268" height="359" source="harbour_story/paper_lanterns_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="-173.8" y="-117.8" width="25.6" height="25.6">
    <ellipse />
   </object>
   <object id="2" x="82.2" y="-117.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <image width="411" height="247" source="harbour_story/paper_lanterns_x-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x5" />
   <property name="light" type="color" value="#ffffdf8a" />
   <property name="light_at" value="128,-185" />
   <property name="light_radius" type="float" value="3.2" />
   <property name="name" value="paper_lanterns_y" />
   <property name="shadow" type="int" value="15" />
  </properties>
  <image width="524" height="360" source="harbour_story/paper_lanterns_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="82.2" y="-373.8" width="25.6" height="25.6">
    <ellipse />
   </object>
   <object id="2" x="82.2" y="-117.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="15">
  <image width="667" height="247" source="harbour_story/paper_lanterns_y-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="feast_x" />
   <property name="shadow" type="int" value="17" />
  </properties>
  <image width="312" height="165" source="harbour_story/feast_x.png" />
  <objectgroup draworder="index">
   <object id="1" x="5.4" y="-127.4" width="115.2" height="44.8" />
  </objectgroup>
 </tile>
 <tile id="17">
  <image width="348" height="138" source="harbour_story/feast_x-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="feast_y" />
   <property name="shadow" type="int" value="19" />
  </properties>
  <image width="376" height="165" source="harbour_story/feast_y.png" />
  <objectgroup draworder="index">
   <object id="1" x="72.6" y="-194.6" width="44.8" height="115.2" />
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="412" height="138" source="harbour_story/feast_y-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="amberwood_post" />
   <property name="shadow" type="int" value="21" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="166" source="harbour_story/amberwood_post.png" />
 </tile>
 <tile id="21">
  <image width="368" height="112" source="harbour_story/amberwood_post-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffee962f" />
   <property name="light_at" value="0,-98" />
   <property name="light_radius" type="float" value="1.1" />
   <property name="name" value="amberwood_post_lit" />
   <property name="shadow" type="int" value="23" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="193" source="harbour_story/amberwood_post_lit.png" />
 </tile>
 <tile id="23">
  <image width="376" height="112" source="harbour_story/amberwood_post_lit-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="saltmarsh_post" />
   <property name="shadow" type="int" value="25" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="167" source="harbour_story/saltmarsh_post.png" />
 </tile>
 <tile id="25">
  <image width="368" height="112" source="harbour_story/saltmarsh_post-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff4fd6a8" />
   <property name="light_at" value="0,-98" />
   <property name="light_radius" type="float" value="1.1" />
   <property name="name" value="saltmarsh_post_lit" />
   <property name="shadow" type="int" value="27" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="193" source="harbour_story/saltmarsh_post_lit.png" />
 </tile>
 <tile id="27">
  <image width="376" height="112" source="harbour_story/saltmarsh_post_lit-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="caves_post" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="167" source="harbour_story/caves_post.png" />
 </tile>
 <tile id="29">
  <image width="368" height="112" source="harbour_story/caves_post-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ffe673d8" />
   <property name="light_at" value="0,-98" />
   <property name="light_radius" type="float" value="1.1" />
   <property name="name" value="caves_post_lit" />
   <property name="shadow" type="int" value="31" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="193" source="harbour_story/caves_post_lit.png" />
 </tile>
 <tile id="31">
  <image width="376" height="112" source="harbour_story/caves_post_lit-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="observatory_post" />
   <property name="shadow" type="int" value="33" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="166" source="harbour_story/observatory_post.png" />
 </tile>
 <tile id="33">
  <image width="368" height="112" source="harbour_story/observatory_post-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="light" type="color" value="#ff4b86c6" />
   <property name="light_at" value="0,-98" />
   <property name="light_radius" type="float" value="1.1" />
   <property name="name" value="observatory_post_lit" />
   <property name="shadow" type="int" value="35" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="309" height="193" source="harbour_story/observatory_post_lit.png" />
 </tile>
 <tile id="35">
  <image width="376" height="112" source="harbour_story/observatory_post_lit-shadow.png" />
 </tile>
</tileset>

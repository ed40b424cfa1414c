<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="caves_washes" tilewidth="512" tileheight="548" tilecount="25" columns="0">
 <tileoffset x="-186" y="91" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="murk_1" />
  </properties>
  <image width="512" height="247" source="caves_washes/murk_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="murk_2" />
  </properties>
  <image width="497" height="247" source="caves_washes/murk_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="damp_1" />
  </properties>
  <image width="420" height="210" source="caves_washes/damp_1.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="damp_2" />
  </properties>
  <image width="427" height="211" source="caves_washes/damp_2.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="wing_dust_1" />
  </properties>
  <image width="364" height="180" source="caves_washes/wing_dust_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="wing_dust_2" />
  </properties>
  <image width="378" height="185" source="caves_washes/wing_dust_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="crack_1" />
  </properties>
  <image width="321" height="160" source="caves_washes/crack_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="crack_2" />
  </properties>
  <image width="311" height="150" source="caves_washes/crack_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="crack_3" />
  </properties>
  <image width="313" height="162" source="caves_washes/crack_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="crack_4" />
  </properties>
  <image width="323" height="158" source="caves_washes/crack_4.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="light" type="color" value="#ff3f9496" />
   <property name="light_at" value="0,-102" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="glow_worms_1" />
  </properties>
  <image width="303" height="258" source="caves_washes/glow_worms_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="light" type="color" value="#ff3f9496" />
   <property name="light_at" value="0,-102" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="glow_worms_2" />
  </properties>
  <image width="307" height="262" source="caves_washes/glow_worms_2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="light" type="color" value="#ff3f9496" />
   <property name="light_at" value="0,-102" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="glow_worms_3" />
  </properties>
  <image width="293" height="255" source="caves_washes/glow_worms_3.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="light" type="color" value="#ff3f9496" />
   <property name="light_at" value="0,-102" />
   <property name="light_radius" type="float" value="1.7" />
   <property name="name" value="glow_worms_4" />
  </properties>
  <image width="291" height="259" source="caves_washes/glow_worms_4.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="cyan_reflection" />
  </properties>
  <image width="283" height="131" source="caves_washes/cyan_reflection.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="magenta_reflection" />
  </properties>
  <image width="291" height="131" source="caves_washes/magenta_reflection.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="drip" />
  </properties>
  <image width="257" height="126" source="caves_washes/drip.png" />
  <animation>
   <frame tileid="16" duration="190" />
   <frame tileid="17" duration="190" />
   <frame tileid="18" duration="190" />
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="1710" />
  </animation>
 </tile>
 <tile id="17">
  <image width="263" height="130" source="caves_washes/drip-1.png" />
 </tile>
 <tile id="18">
  <image width="270" height="133" source="caves_washes/drip-2.png" />
 </tile>
 <tile id="19">
  <image width="277" height="137" source="caves_washes/drip-3.png" />
 </tile>
 <tile id="20">
  <image width="284" height="140" source="caves_washes/drip-4.png" />
 </tile>
 <tile id="21">
  <image width="291" height="143" source="caves_washes/drip-5.png" />
 </tile>
 <tile id="22">
  <image width="297" height="147" source="caves_washes/drip-6.png" />
 </tile>
 <tile id="23">
  <image width="303" height="150" source="caves_washes/drip-7.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="emits" value="glints" />
   <property name="emits_at" value="0,-78" />
   <property name="footprint" value="1x1" />
   <property name="name" value="sunbeam" />
  </properties>
  <image width="318" height="548" source="caves_washes/sunbeam.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_washes" tilewidth="572" tileheight="142" tilecount="34" columns="0">
 <tileoffset x="-219" y="40" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="pink_cloud_1" />
  </properties>
  <image width="572" height="137" source="saltmarsh_washes/pink_cloud_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="pink_cloud_2" />
  </properties>
  <image width="557" height="137" source="saltmarsh_washes/pink_cloud_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="pink_cloud_3" />
  </properties>
  <image width="546" height="139" source="saltmarsh_washes/pink_cloud_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="mauve_cloud_1" />
  </properties>
  <image width="558" height="142" source="saltmarsh_washes/mauve_cloud_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="mauve_cloud_2" />
  </properties>
  <image width="561" height="141" source="saltmarsh_washes/mauve_cloud_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="mauve_cloud_3" />
  </properties>
  <image width="526" height="138" source="saltmarsh_washes/mauve_cloud_3.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="wavelets_1" />
  </properties>
  <image width="318" height="80" source="saltmarsh_washes/wavelets_1.png" />
  <animation>
   <frame tileid="6" duration="190" />
   <frame tileid="7" duration="190" />
   <frame tileid="8" duration="190" />
   <frame tileid="9" duration="190" />
   <frame tileid="10" duration="190" />
   <frame tileid="11" duration="190" />
   <frame tileid="12" duration="190" />
   <frame tileid="13" duration="190" />
  </animation>
 </tile>
 <tile id="7">
  <image width="315" height="81" source="saltmarsh_washes/wavelets_1-1.png" />
 </tile>
 <tile id="8">
  <image width="311" height="81" source="saltmarsh_washes/wavelets_1-2.png" />
 </tile>
 <tile id="9">
  <image width="305" height="81" source="saltmarsh_washes/wavelets_1-3.png" />
 </tile>
 <tile id="10">
  <image width="302" height="81" source="saltmarsh_washes/wavelets_1-4.png" />
 </tile>
 <tile id="11">
  <image width="309" height="81" source="saltmarsh_washes/wavelets_1-5.png" />
 </tile>
 <tile id="12">
  <image width="314" height="81" source="saltmarsh_washes/wavelets_1-6.png" />
 </tile>
 <tile id="13">
  <image width="317" height="81" source="saltmarsh_washes/wavelets_1-7.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="wavelets_2" />
  </properties>
  <image width="299" height="86" source="saltmarsh_washes/wavelets_2.png" />
  <animation>
   <frame tileid="14" duration="190" />
   <frame tileid="15" duration="190" />
   <frame tileid="16" duration="190" />
   <frame tileid="17" duration="190" />
   <frame tileid="18" duration="190" />
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
  </animation>
 </tile>
 <tile id="15">
  <image width="303" height="86" source="saltmarsh_washes/wavelets_2-1.png" />
 </tile>
 <tile id="16">
  <image width="306" height="86" source="saltmarsh_washes/wavelets_2-2.png" />
 </tile>
 <tile id="17">
  <image width="308" height="86" source="saltmarsh_washes/wavelets_2-3.png" />
 </tile>
 <tile id="18">
  <image width="308" height="86" source="saltmarsh_washes/wavelets_2-4.png" />
 </tile>
 <tile id="19">
  <image width="306" height="86" source="saltmarsh_washes/wavelets_2-5.png" />
 </tile>
 <tile id="20">
  <image width="304" height="86" source="saltmarsh_washes/wavelets_2-6.png" />
 </tile>
 <tile id="21">
  <image width="300" height="86" source="saltmarsh_washes/wavelets_2-7.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="wavelets_3" />
  </properties>
  <image width="320" height="86" source="saltmarsh_washes/wavelets_3.png" />
  <animation>
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="190" />
   <frame tileid="24" duration="190" />
   <frame tileid="25" duration="190" />
   <frame tileid="26" duration="190" />
   <frame tileid="27" duration="190" />
   <frame tileid="28" duration="190" />
   <frame tileid="29" duration="190" />
  </animation>
 </tile>
 <tile id="23">
  <image width="318" height="86" source="saltmarsh_washes/wavelets_3-1.png" />
 </tile>
 <tile id="24">
  <image width="315" height="86" source="saltmarsh_washes/wavelets_3-2.png" />
 </tile>
 <tile id="25">
  <image width="311" height="86" source="saltmarsh_washes/wavelets_3-3.png" />
 </tile>
 <tile id="26">
  <image width="305" height="86" source="saltmarsh_washes/wavelets_3-4.png" />
 </tile>
 <tile id="27">
  <image width="312" height="86" source="saltmarsh_washes/wavelets_3-5.png" />
 </tile>
 <tile id="28">
  <image width="316" height="86" source="saltmarsh_washes/wavelets_3-6.png" />
 </tile>
 <tile id="29">
  <image width="319" height="86" source="saltmarsh_washes/wavelets_3-7.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="bleached_1" />
  </properties>
  <image width="398" height="130" source="saltmarsh_washes/bleached_1.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="bleached_2" />
  </properties>
  <image width="400" height="129" source="saltmarsh_washes/bleached_2.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="damp_1" />
  </properties>
  <image width="393" height="129" source="saltmarsh_washes/damp_1.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="damp_2" />
  </properties>
  <image width="396" height="130" source="saltmarsh_washes/damp_2.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_cover" tilewidth="152" tileheight="98" tilecount="27" columns="0">
 <tileoffset x="-5" y="6" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="cordgrass_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="114" height="68" source="saltmarsh_cover/cordgrass_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="cordgrass_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="143" height="90" source="saltmarsh_cover/cordgrass_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="cordgrass_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="112" height="65" source="saltmarsh_cover/cordgrass_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="cordgrass_4" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="80" height="67" source="saltmarsh_cover/cordgrass_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="sedge_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="112" height="98" source="saltmarsh_cover/sedge_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="sedge_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="152" height="85" source="saltmarsh_cover/sedge_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="sedge_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="104" height="92" source="saltmarsh_cover/sedge_3.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="sea_lavender_1" />
  </properties>
  <image width="93" height="90" source="saltmarsh_cover/sea_lavender_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="sea_lavender_2" />
  </properties>
  <image width="110" height="81" source="saltmarsh_cover/sea_lavender_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="sea_lavender_3" />
  </properties>
  <image width="78" height="74" source="saltmarsh_cover/sea_lavender_3.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="sea_lavender_4" />
  </properties>
  <image width="92" height="63" source="saltmarsh_cover/sea_lavender_4.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="samphire_1" />
  </properties>
  <image width="75" height="55" source="saltmarsh_cover/samphire_1.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="samphire_2" />
  </properties>
  <image width="114" height="64" source="saltmarsh_cover/samphire_2.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="samphire_3" />
  </properties>
  <image width="94" height="71" source="saltmarsh_cover/samphire_3.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="cotton_grass_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="104" height="70" source="saltmarsh_cover/cotton_grass_1.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="cotton_grass_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="142" height="79" source="saltmarsh_cover/cotton_grass_2.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="cotton_grass_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="104" height="69" source="saltmarsh_cover/cotton_grass_3.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="asters_1" />
  </properties>
  <image width="134" height="95" source="saltmarsh_cover/asters_1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="asters_2" />
  </properties>
  <image width="117" height="89" source="saltmarsh_cover/asters_2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="cockles_1" />
  </properties>
  <image width="70" height="52" source="saltmarsh_cover/cockles_1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="cockles_2" />
  </properties>
  <image width="84" height="58" source="saltmarsh_cover/cockles_2.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="cockles_3" />
  </properties>
  <image width="90" height="47" source="saltmarsh_cover/cockles_3.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="lilies_1" />
  </properties>
  <image width="114" height="51" source="saltmarsh_cover/lilies_1.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="lilies_2" />
  </properties>
  <image width="135" height="71" source="saltmarsh_cover/lilies_2.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="lilies_3" />
  </properties>
  <image width="149" height="67" source="saltmarsh_cover/lilies_3.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="elvers_1" />
  </properties>
  <image width="90" height="43" source="saltmarsh_cover/elvers_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="elvers_2" />
  </properties>
  <image width="134" height="87" source="saltmarsh_cover/elvers_2.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_mirrored" tilewidth="249" tileheight="301" tilecount="15" columns="0">
 <tileoffset x="-53" y="240" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_1" />
  </properties>
  <image width="180" height="288" source="saltmarsh_mirrored/mirrored_reeds_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_2" />
  </properties>
  <image width="198" height="296" source="saltmarsh_mirrored/mirrored_reeds_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_3" />
  </properties>
  <image width="194" height="301" source="saltmarsh_mirrored/mirrored_reeds_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_4" />
  </properties>
  <image width="201" height="295" source="saltmarsh_mirrored/mirrored_reeds_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_low_reeds_1" />
  </properties>
  <image width="172" height="292" source="saltmarsh_mirrored/mirrored_low_reeds_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_low_reeds_2" />
  </properties>
  <image width="165" height="285" source="saltmarsh_mirrored/mirrored_low_reeds_2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_bulrushes_1" />
  </properties>
  <image width="172" height="283" source="saltmarsh_mirrored/mirrored_bulrushes_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_bulrushes_2" />
  </properties>
  <image width="160" height="291" source="saltmarsh_mirrored/mirrored_bulrushes_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_bulrushes_3" />
  </properties>
  <image width="168" height="294" source="saltmarsh_mirrored/mirrored_bulrushes_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_willow_1" />
  </properties>
  <image width="249" height="298" source="saltmarsh_mirrored/mirrored_willow_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_willow_2" />
  </properties>
  <image width="222" height="300" source="saltmarsh_mirrored/mirrored_willow_2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_tamarisk_1" />
  </properties>
  <image width="242" height="285" source="saltmarsh_mirrored/mirrored_tamarisk_1.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_tamarisk_2" />
  </properties>
  <image width="209" height="285" source="saltmarsh_mirrored/mirrored_tamarisk_2.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_snag_1" />
  </properties>
  <image width="207" height="287" source="saltmarsh_mirrored/mirrored_snag_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_snag_2" />
  </properties>
  <image width="199" height="287" source="saltmarsh_mirrored/mirrored_snag_2.png" />
 </tile>
</tileset>

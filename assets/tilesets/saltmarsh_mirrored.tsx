<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_mirrored" tilewidth="248" tileheight="301" tilecount="21" columns="0">
 <tileoffset x="-52" y="240" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_1" />
  </properties>
  <image width="179" height="288" source="saltmarsh_mirrored/mirrored_reeds_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_2" />
  </properties>
  <image width="197" height="296" source="saltmarsh_mirrored/mirrored_reeds_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_3" />
  </properties>
  <image width="195" height="301" source="saltmarsh_mirrored/mirrored_reeds_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_reeds_4" />
  </properties>
  <image width="200" height="295" source="saltmarsh_mirrored/mirrored_reeds_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_low_reeds_1" />
  </properties>
  <image width="170" height="292" source="saltmarsh_mirrored/mirrored_low_reeds_1.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_low_reeds_2" />
  </properties>
  <image width="164" height="285" source="saltmarsh_mirrored/mirrored_low_reeds_2.png" />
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
  <image width="159" height="291" source="saltmarsh_mirrored/mirrored_bulrushes_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_bulrushes_3" />
  </properties>
  <image width="167" height="294" source="saltmarsh_mirrored/mirrored_bulrushes_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_willow_1" />
  </properties>
  <image width="248" height="298" source="saltmarsh_mirrored/mirrored_willow_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_willow_2" />
  </properties>
  <image width="221" height="300" source="saltmarsh_mirrored/mirrored_willow_2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_tamarisk_1" />
  </properties>
  <image width="241" height="285" source="saltmarsh_mirrored/mirrored_tamarisk_1.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_tamarisk_2" />
  </properties>
  <image width="208" height="285" source="saltmarsh_mirrored/mirrored_tamarisk_2.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_snag_1" />
  </properties>
  <image width="206" height="287" source="saltmarsh_mirrored/mirrored_snag_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_snag_2" />
  </properties>
  <image width="198" height="287" source="saltmarsh_mirrored/mirrored_snag_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_loosestrife_1" />
  </properties>
  <image width="167" height="281" source="saltmarsh_mirrored/mirrored_loosestrife_1.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_loosestrife_2" />
  </properties>
  <image width="174" height="292" source="saltmarsh_mirrored/mirrored_loosestrife_2.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_flag_iris_1" />
  </properties>
  <image width="159" height="289" source="saltmarsh_mirrored/mirrored_flag_iris_1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_flag_iris_2" />
  </properties>
  <image width="158" height="285" source="saltmarsh_mirrored/mirrored_flag_iris_2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_green_reeds_1" />
  </properties>
  <image width="193" height="286" source="saltmarsh_mirrored/mirrored_green_reeds_1.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_green_reeds_2" />
  </properties>
  <image width="193" height="297" source="saltmarsh_mirrored/mirrored_green_reeds_2.png" />
 </tile>
</tileset>

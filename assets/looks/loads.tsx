<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="loads" tilewidth="208" tileheight="110" tilecount="5" columns="0">
 <tileoffset x="0" y="-19" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="carried_short_plank" />
   <property name="name" value="carried_short_plank_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="110" height="58" source="loads/carried_short_plank_idle.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="carried_long_plank" />
   <property name="name" value="carried_long_plank_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="204" height="63" source="loads/carried_long_plank_idle.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="carried_sapling" />
   <property name="name" value="carried_sapling_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="128" height="110" source="loads/carried_sapling_idle.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="staked_sapling" />
   <property name="name" value="staked_sapling_idle" />
   <property name="shadow" type="int" value="6" />
   <property name="state" value="idle" />
  </properties>
  <image width="92" height="108" source="loads/staked_sapling_idle.png" />
 </tile>
 <tile id="6">
  <image width="208" height="54" source="loads/staked_sapling_idle-shadow.png" />
 </tile>
</tileset>

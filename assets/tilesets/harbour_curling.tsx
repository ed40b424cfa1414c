<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_curling" tilewidth="894" tileheight="448" tilecount="5" columns="0">
 <tileoffset x="-383" y="192" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="curling_stone" />
   <property name="shadow" type="int" value="1" />
  </properties>
  <image width="487" height="274" source="harbour_curling/curling_stone.png" />
  <objectgroup draworder="index">
   <object id="1" x="2.7" y="-380.3" width="57.6" height="57.6" />
  </objectgroup>
 </tile>
 <tile id="1">
  <image width="511" height="251" source="harbour_curling/curling_stone-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="rink_5" />
  </properties>
  <image width="766" height="384" source="harbour_curling/rink_5.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="rink_7" />
  </properties>
  <image width="894" height="448" source="harbour_curling/rink_7.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="target" />
  </properties>
  <image width="503" height="252" source="harbour_curling/target.png" />
 </tile>
</tileset>

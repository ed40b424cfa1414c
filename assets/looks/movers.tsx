<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="movers" tilewidth="208" tileheight="118" tilecount="16" columns="0">
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="crate" />
   <property name="name" value="crate_idle" />
   <property name="shadow" type="int" value="1" />
   <property name="state" value="idle" />
  </properties>
  <image width="112" height="114" source="movers/crate_idle.png" />
 </tile>
 <tile id="1">
  <image width="208" height="77" source="movers/crate_idle-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="crate" />
   <property name="name" value="crate_sunk" />
   <property name="state" value="sunk" />
  </properties>
  <image width="126" height="73" source="movers/crate_sunk.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="carried_crate" />
   <property name="name" value="carried_crate_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="58" height="89" source="movers/carried_crate_idle.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="curling_stone" />
   <property name="name" value="curling_stone_idle" />
   <property name="shadow" type="int" value="5" />
   <property name="state" value="idle" />
  </properties>
  <image width="80" height="82" source="movers/curling_stone_idle.png" />
 </tile>
 <tile id="5">
  <image width="128" height="59" source="movers/curling_stone_idle-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="gangplank_x" />
   <property name="name" value="gangplank_x_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="112" height="69" source="movers/gangplank_x_idle.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="cart" />
   <property name="name" value="cart_idle_se" />
   <property name="shadow" type="int" value="8" />
   <property name="state" value="idle_se" />
  </properties>
  <image width="102" height="105" source="movers/cart_idle_se.png" />
 </tile>
 <tile id="8">
  <image width="186" height="72" source="movers/cart_idle_se-shadow.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-63" />
   <property name="light_radius" type="float" value="2.0" />
   <property name="look" value="crystal_cart" />
   <property name="name" value="crystal_cart_idle_se" />
   <property name="shadow" type="int" value="10" />
   <property name="state" value="idle_se" />
  </properties>
  <image width="100" height="118" source="movers/crystal_cart_idle_se.png" />
 </tile>
 <tile id="10">
  <image width="186" height="72" source="movers/crystal_cart_idle_se-shadow.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="flat" type="bool" value="true" />
   <property name="look" value="gangplank_y" />
   <property name="name" value="gangplank_y_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="112" height="69" source="movers/gangplank_y_idle.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="cart" />
   <property name="name" value="cart_idle_sw" />
   <property name="shadow" type="int" value="13" />
   <property name="state" value="idle_sw" />
  </properties>
  <image width="102" height="105" source="movers/cart_idle_sw.png" />
 </tile>
 <tile id="13">
  <image width="186" height="72" source="movers/cart_idle_sw-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="light" type="color" value="#ff38d8e8" />
   <property name="light_at" value="0,-63" />
   <property name="light_radius" type="float" value="2.0" />
   <property name="look" value="crystal_cart" />
   <property name="name" value="crystal_cart_idle_sw" />
   <property name="shadow" type="int" value="15" />
   <property name="state" value="idle_sw" />
  </properties>
  <image width="100" height="118" source="movers/crystal_cart_idle_sw.png" />
 </tile>
 <tile id="15">
  <image width="186" height="72" source="movers/crystal_cart_idle_sw-shadow.png" />
 </tile>
</tileset>

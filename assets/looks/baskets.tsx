<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="baskets" tilewidth="118" tileheight="148" tilecount="3" columns="0">
 <tileoffset x="0" y="-11" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="look" value="carried_basket" />
   <property name="name" value="carried_basket_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="118" height="148" source="baskets/carried_basket_idle.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="carried_basket_of_hay" />
   <property name="name" value="carried_basket_of_hay_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="118" height="148" source="baskets/carried_basket_of_hay_idle.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="carried_basket_of_ram" />
   <property name="name" value="carried_basket_of_ram_idle" />
   <property name="state" value="idle" />
  </properties>
  <image width="118" height="148" source="baskets/carried_basket_of_ram_idle.png" />
 </tile>
</tileset>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_waterfront" tilewidth="615" tileheight="327" tilecount="42" columns="0">
 <tileoffset x="-261" y="43" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="red_rowboat_x" />
   <property name="shadow" type="int" value="1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="356" height="157" source="harbour_waterfront/red_rowboat_x.png" />
 </tile>
 <tile id="1">
  <image width="388" height="139" source="harbour_waterfront/red_rowboat_x-shadow.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="red_rowboat_y" />
   <property name="shadow" type="int" value="3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="434" height="156" source="harbour_waterfront/red_rowboat_y.png" />
 </tile>
 <tile id="3">
  <image width="459" height="139" source="harbour_waterfront/red_rowboat_y-shadow.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="green_rowboat_x" />
   <property name="shadow" type="int" value="5" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="356" height="157" source="harbour_waterfront/green_rowboat_x.png" />
 </tile>
 <tile id="5">
  <image width="388" height="139" source="harbour_waterfront/green_rowboat_x-shadow.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="green_rowboat_y" />
   <property name="shadow" type="int" value="7" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="434" height="156" source="harbour_waterfront/green_rowboat_y.png" />
 </tile>
 <tile id="7">
  <image width="459" height="139" source="harbour_waterfront/green_rowboat_y-shadow.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="beached_rowboat" />
   <property name="shadow" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="352" height="165" source="harbour_waterfront/beached_rowboat.png" />
 </tile>
 <tile id="9">
  <image width="385" height="145" source="harbour_waterfront/beached_rowboat-shadow.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="upturned_boat" />
   <property name="shadow" type="int" value="11" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="355" height="160" source="harbour_waterfront/upturned_boat.png" />
 </tile>
 <tile id="11">
  <image width="382" height="135" source="harbour_waterfront/upturned_boat-shadow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="3x1" />
   <property name="name" value="sailboat_x" />
   <property name="shadow" type="int" value="13" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="375" height="327" source="harbour_waterfront/sailboat_x.png" />
 </tile>
 <tile id="13">
  <image width="515" height="179" source="harbour_waterfront/sailboat_x-shadow.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x3" />
   <property name="name" value="sailboat_y" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="501" height="327" source="harbour_waterfront/sailboat_y.png" />
 </tile>
 <tile id="15">
  <image width="576" height="179" source="harbour_waterfront/sailboat_y-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="4x1" />
   <property name="name" value="trawler_x" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="342" height="284" source="harbour_waterfront/trawler_x.png" />
 </tile>
 <tile id="17">
  <image width="462" height="208" source="harbour_waterfront/trawler_x-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x4" />
   <property name="name" value="trawler_y" />
   <property name="shadow" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="557" height="284" source="harbour_waterfront/trawler_y.png" />
 </tile>
 <tile id="19">
  <image width="615" height="208" source="harbour_waterfront/trawler_y-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="pier_x_1" />
  </properties>
  <image width="485" height="142" source="harbour_waterfront/pier_x_1.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="pier_x_2" />
  </properties>
  <image width="484" height="143" source="harbour_waterfront/pier_x_2.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="pier_x_posts_1" />
  </properties>
  <image width="485" height="160" source="harbour_waterfront/pier_x_posts_1.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="pier_x_posts_2" />
  </properties>
  <image width="487" height="150" source="harbour_waterfront/pier_x_posts_2.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="pier_x_end" />
  </properties>
  <image width="483" height="147" source="harbour_waterfront/pier_x_end.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="pier_y_1" />
  </properties>
  <image width="420" height="142" source="harbour_waterfront/pier_y_1.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="pier_y_2" />
  </properties>
  <image width="418" height="142" source="harbour_waterfront/pier_y_2.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="pier_y_posts_1" />
  </properties>
  <image width="419" height="159" source="harbour_waterfront/pier_y_posts_1.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="pier_y_posts_2" />
  </properties>
  <image width="424" height="150" source="harbour_waterfront/pier_y_posts_2.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="pier_y_end" />
  </properties>
  <image width="421" height="147" source="harbour_waterfront/pier_y_end.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="quay_y_1" />
  </properties>
  <image width="341" height="84" source="harbour_waterfront/quay_y_1.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="quay_y_2" />
  </properties>
  <image width="341" height="84" source="harbour_waterfront/quay_y_2.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="quay_y_3" />
  </properties>
  <image width="341" height="84" source="harbour_waterfront/quay_y_3.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="quay_y_4" />
  </properties>
  <image width="341" height="84" source="harbour_waterfront/quay_y_4.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="quay_x_1" />
  </properties>
  <image width="397" height="85" source="harbour_waterfront/quay_x_1.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="quay_x_2" />
  </properties>
  <image width="397" height="85" source="harbour_waterfront/quay_x_2.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="quay_x_3" />
  </properties>
  <image width="397" height="84" source="harbour_waterfront/quay_x_3.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="footprint" value="5x2" />
   <property name="name" value="bridge" />
  </properties>
  <image width="481" height="274" source="harbour_waterfront/bridge.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="5x1" />
   <property name="name" value="bridge_rail_far" />
   <property name="shadow" type="int" value="39" />
  </properties>
  <image width="320" height="255" source="harbour_waterfront/bridge_rail_far.png" />
  <objectgroup draworder="index">
   <object id="1" x="-168.5" y="-128.7" width="320" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="39">
  <image width="369" height="218" source="harbour_waterfront/bridge_rail_far-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="5x1" />
   <property name="name" value="bridge_rail_near" />
   <property name="shadow" type="int" value="41" />
  </properties>
  <image width="382" height="285" source="harbour_waterfront/bridge_rail_near.png" />
  <objectgroup draworder="index">
   <object id="1" x="-168.5" y="-173.5" width="320" height="19.2" />
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="431" height="248" source="harbour_waterfront/bridge_rail_near-shadow.png" />
 </tile>
</tileset>

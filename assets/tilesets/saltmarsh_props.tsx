<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_props" tilewidth="329" tileheight="503" tilecount="42" columns="0">
 <tileoffset x="-52" y="204" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="withy_1" />
  </properties>
  <image width="143" height="301" source="saltmarsh_props/withy_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="-158.8" y="-210.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="withy_2" />
  </properties>
  <image width="148" height="304" source="saltmarsh_props/withy_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="-158.8" y="-210.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="old_piles_1" />
  </properties>
  <image width="138" height="310" source="saltmarsh_props/old_piles_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="-158.8" y="-210.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="old_piles_2" />
  </properties>
  <image width="147" height="308" source="saltmarsh_props/old_piles_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="-158.8" y="-210.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="old_piles_3" />
  </properties>
  <image width="136" height="292" source="saltmarsh_props/old_piles_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="-158.8" y="-210.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="wind_pump" />
  </properties>
  <image width="165" height="459" source="saltmarsh_props/wind_pump.png" />
  <objectgroup draworder="index">
   <object id="1" x="-158.8" y="-210.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tide_post" />
  </properties>
  <image width="133" height="359" source="saltmarsh_props/tide_post.png" />
  <objectgroup draworder="index">
   <object id="1" x="-158.8" y="-210.8" width="25.6" height="25.6">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_withy_1" />
  </properties>
  <image width="144" height="241" source="saltmarsh_props/mirrored_withy_1.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_withy_2" />
  </properties>
  <image width="152" height="241" source="saltmarsh_props/mirrored_withy_2.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_old_piles_1" />
  </properties>
  <image width="137" height="250" source="saltmarsh_props/mirrored_old_piles_1.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_old_piles_2" />
  </properties>
  <image width="147" height="257" source="saltmarsh_props/mirrored_old_piles_2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_old_piles_3" />
  </properties>
  <image width="136" height="252" source="saltmarsh_props/mirrored_old_piles_3.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_wind_pump" />
  </properties>
  <image width="167" height="260" source="saltmarsh_props/mirrored_wind_pump.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="mirrored_tide_post" />
  </properties>
  <image width="136" height="240" source="saltmarsh_props/mirrored_tide_post.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="salt_heap_1" />
   <property name="shadow" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="165" height="298" source="saltmarsh_props/salt_heap_1.png" />
 </tile>
 <tile id="15">
  <image width="174" height="267" source="saltmarsh_props/salt_heap_1-shadow.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="salt_hill" />
   <property name="shadow" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="202" height="360" source="saltmarsh_props/salt_hill.png" />
 </tile>
 <tile id="17">
  <image width="210" height="315" source="saltmarsh_props/salt_hill-shadow.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stook_1" />
   <property name="shadow" type="int" value="19" />
  </properties>
  <image width="148" height="330" source="saltmarsh_props/stook_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="-165.2" y="-217.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <image width="215" height="273" source="saltmarsh_props/stook_1-shadow.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="stook_2" />
   <property name="shadow" type="int" value="21" />
  </properties>
  <image width="148" height="330" source="saltmarsh_props/stook_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="-165.2" y="-217.2" width="38.4" height="38.4">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <image width="215" height="273" source="saltmarsh_props/stook_2-shadow.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="eel_traps" />
   <property name="shadow" type="int" value="23" />
  </properties>
  <image width="147" height="316" source="saltmarsh_props/eel_traps.png" />
  <objectgroup draworder="index">
   <object id="1" x="-171.6" y="-223.6" width="51.2" height="51.2">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <image width="184" height="273" source="saltmarsh_props/eel_traps-shadow.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="nest" />
   <property name="shadow" type="int" value="25" />
  </properties>
  <image width="151" height="261" source="saltmarsh_props/nest.png" />
  <objectgroup draworder="index">
   <object id="1" x="-163.92" y="-215.92" width="35.84" height="35.84">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <image width="160" height="259" source="saltmarsh_props/nest-shadow.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="millstones" />
   <property name="shadow" type="int" value="27" />
  </properties>
  <image width="150" height="291" source="saltmarsh_props/millstones.png" />
  <objectgroup draworder="index">
   <object id="1" x="-169.04" y="-221.04" width="46.08" height="46.08">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <image width="178" height="264" source="saltmarsh_props/millstones-shadow.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="2x1" />
   <property name="name" value="punt_x" />
   <property name="shadow" type="int" value="29" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="150" height="366" source="saltmarsh_props/punt_x.png" />
 </tile>
 <tile id="29">
  <image width="183" height="299" source="saltmarsh_props/punt_x-shadow.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="footprint" value="1x2" />
   <property name="name" value="punt_y" />
   <property name="shadow" type="int" value="31" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="227" height="367" source="saltmarsh_props/punt_y.png" />
 </tile>
 <tile id="31">
  <image width="291" height="299" source="saltmarsh_props/punt_y-shadow.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tub_empty" />
   <property name="shadow" type="int" value="33" />
  </properties>
  <image width="150" height="280" source="saltmarsh_props/tub_empty.png" />
  <objectgroup draworder="index">
   <object id="1" x="-167.76" y="-219.76" width="43.52" height="43.52">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <image width="175" height="262" source="saltmarsh_props/tub_empty-shadow.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="tub_full" />
   <property name="shadow" type="int" value="35" />
  </properties>
  <image width="150" height="280" source="saltmarsh_props/tub_full.png" />
  <objectgroup draworder="index">
   <object id="1" x="-167.76" y="-219.76" width="43.52" height="43.52">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <image width="175" height="262" source="saltmarsh_props/tub_full-shadow.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="round_house_1" />
   <property name="shadow" type="int" value="37" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="503" source="saltmarsh_props/round_house_1.png" />
 </tile>
 <tile id="37">
  <image width="329" height="352" source="saltmarsh_props/round_house_1-shadow.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="round_house_2" />
   <property name="shadow" type="int" value="39" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="503" source="saltmarsh_props/round_house_2.png" />
 </tile>
 <tile id="39">
  <image width="329" height="351" source="saltmarsh_props/round_house_2-shadow.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="2x2" />
   <property name="name" value="round_house_3" />
   <property name="shadow" type="int" value="41" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="224" height="503" source="saltmarsh_props/round_house_3.png" />
 </tile>
 <tile id="41">
  <image width="329" height="352" source="saltmarsh_props/round_house_3-shadow.png" />
 </tile>
</tileset>

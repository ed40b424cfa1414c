<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="saltmarsh_flats" tilewidth="128" tileheight="64" tilecount="224" columns="16">
 <grid orientation="isometric" width="128" height="64" />
 <image source="saltmarsh_flats.png" width="2048" height="896" />
 <tile id="0">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_15_1" />
  </properties>
  <animation>
   <frame tileid="0" duration="190" />
   <frame tileid="1" duration="190" />
   <frame tileid="2" duration="190" />
   <frame tileid="3" duration="190" />
   <frame tileid="4" duration="190" />
   <frame tileid="5" duration="190" />
   <frame tileid="6" duration="190" />
   <frame tileid="7" duration="190" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="flats_1_1" />
  </properties>
  <animation>
   <frame tileid="8" duration="190" />
   <frame tileid="9" duration="190" />
   <frame tileid="10" duration="190" />
   <frame tileid="11" duration="190" />
   <frame tileid="12" duration="190" />
   <frame tileid="13" duration="190" />
   <frame tileid="14" duration="190" />
   <frame tileid="15" duration="190" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="flats_1_2" />
  </properties>
  <animation>
   <frame tileid="16" duration="190" />
   <frame tileid="17" duration="190" />
   <frame tileid="18" duration="190" />
   <frame tileid="19" duration="190" />
   <frame tileid="20" duration="190" />
   <frame tileid="21" duration="190" />
   <frame tileid="22" duration="190" />
   <frame tileid="23" duration="190" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="flats_2_1" />
  </properties>
  <animation>
   <frame tileid="24" duration="190" />
   <frame tileid="25" duration="190" />
   <frame tileid="26" duration="190" />
   <frame tileid="27" duration="190" />
   <frame tileid="28" duration="190" />
   <frame tileid="29" duration="190" />
   <frame tileid="30" duration="190" />
   <frame tileid="31" duration="190" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="flats_2_2" />
  </properties>
  <animation>
   <frame tileid="32" duration="190" />
   <frame tileid="33" duration="190" />
   <frame tileid="34" duration="190" />
   <frame tileid="35" duration="190" />
   <frame tileid="36" duration="190" />
   <frame tileid="37" duration="190" />
   <frame tileid="38" duration="190" />
   <frame tileid="39" duration="190" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_3_1" />
  </properties>
  <animation>
   <frame tileid="40" duration="190" />
   <frame tileid="41" duration="190" />
   <frame tileid="42" duration="190" />
   <frame tileid="43" duration="190" />
   <frame tileid="44" duration="190" />
   <frame tileid="45" duration="190" />
   <frame tileid="46" duration="190" />
   <frame tileid="47" duration="190" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_3_2" />
  </properties>
  <animation>
   <frame tileid="48" duration="190" />
   <frame tileid="49" duration="190" />
   <frame tileid="50" duration="190" />
   <frame tileid="51" duration="190" />
   <frame tileid="52" duration="190" />
   <frame tileid="53" duration="190" />
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="flats_4_1" />
  </properties>
  <animation>
   <frame tileid="56" duration="190" />
   <frame tileid="57" duration="190" />
   <frame tileid="58" duration="190" />
   <frame tileid="59" duration="190" />
   <frame tileid="60" duration="190" />
   <frame tileid="61" duration="190" />
   <frame tileid="62" duration="190" />
   <frame tileid="63" duration="190" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="flats_4_2" />
  </properties>
  <animation>
   <frame tileid="64" duration="190" />
   <frame tileid="65" duration="190" />
   <frame tileid="66" duration="190" />
   <frame tileid="67" duration="190" />
   <frame tileid="68" duration="190" />
   <frame tileid="69" duration="190" />
   <frame tileid="70" duration="190" />
   <frame tileid="71" duration="190" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_5_1" />
  </properties>
  <animation>
   <frame tileid="72" duration="190" />
   <frame tileid="73" duration="190" />
   <frame tileid="74" duration="190" />
   <frame tileid="75" duration="190" />
   <frame tileid="76" duration="190" />
   <frame tileid="77" duration="190" />
   <frame tileid="78" duration="190" />
   <frame tileid="79" duration="190" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_6_1" />
  </properties>
  <animation>
   <frame tileid="80" duration="190" />
   <frame tileid="81" duration="190" />
   <frame tileid="82" duration="190" />
   <frame tileid="83" duration="190" />
   <frame tileid="84" duration="190" />
   <frame tileid="85" duration="190" />
   <frame tileid="86" duration="190" />
   <frame tileid="87" duration="190" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_6_2" />
  </properties>
  <animation>
   <frame tileid="88" duration="190" />
   <frame tileid="89" duration="190" />
   <frame tileid="90" duration="190" />
   <frame tileid="91" duration="190" />
   <frame tileid="92" duration="190" />
   <frame tileid="93" duration="190" />
   <frame tileid="94" duration="190" />
   <frame tileid="95" duration="190" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_7_1" />
  </properties>
  <animation>
   <frame tileid="96" duration="190" />
   <frame tileid="97" duration="190" />
   <frame tileid="98" duration="190" />
   <frame tileid="99" duration="190" />
   <frame tileid="100" duration="190" />
   <frame tileid="101" duration="190" />
   <frame tileid="102" duration="190" />
   <frame tileid="103" duration="190" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_7_2" />
  </properties>
  <animation>
   <frame tileid="104" duration="190" />
   <frame tileid="105" duration="190" />
   <frame tileid="106" duration="190" />
   <frame tileid="107" duration="190" />
   <frame tileid="108" duration="190" />
   <frame tileid="109" duration="190" />
   <frame tileid="110" duration="190" />
   <frame tileid="111" duration="190" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="flats_8_1" />
  </properties>
  <animation>
   <frame tileid="112" duration="190" />
   <frame tileid="113" duration="190" />
   <frame tileid="114" duration="190" />
   <frame tileid="115" duration="190" />
   <frame tileid="116" duration="190" />
   <frame tileid="117" duration="190" />
   <frame tileid="118" duration="190" />
   <frame tileid="119" duration="190" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="flats_8_2" />
  </properties>
  <animation>
   <frame tileid="120" duration="190" />
   <frame tileid="121" duration="190" />
   <frame tileid="122" duration="190" />
   <frame tileid="123" duration="190" />
   <frame tileid="124" duration="190" />
   <frame tileid="125" duration="190" />
   <frame tileid="126" duration="190" />
   <frame tileid="127" duration="190" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_9_1" />
  </properties>
  <animation>
   <frame tileid="128" duration="190" />
   <frame tileid="129" duration="190" />
   <frame tileid="130" duration="190" />
   <frame tileid="131" duration="190" />
   <frame tileid="132" duration="190" />
   <frame tileid="133" duration="190" />
   <frame tileid="134" duration="190" />
   <frame tileid="135" duration="190" />
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_9_2" />
  </properties>
  <animation>
   <frame tileid="136" duration="190" />
   <frame tileid="137" duration="190" />
   <frame tileid="138" duration="190" />
   <frame tileid="139" duration="190" />
   <frame tileid="140" duration="190" />
   <frame tileid="141" duration="190" />
   <frame tileid="142" duration="190" />
   <frame tileid="143" duration="190" />
  </animation>
 </tile>
 <tile id="144">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_10_1" />
  </properties>
  <animation>
   <frame tileid="144" duration="190" />
   <frame tileid="145" duration="190" />
   <frame tileid="146" duration="190" />
   <frame tileid="147" duration="190" />
   <frame tileid="148" duration="190" />
   <frame tileid="149" duration="190" />
   <frame tileid="150" duration="190" />
   <frame tileid="151" duration="190" />
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_11_1" />
  </properties>
  <animation>
   <frame tileid="152" duration="190" />
   <frame tileid="153" duration="190" />
   <frame tileid="154" duration="190" />
   <frame tileid="155" duration="190" />
   <frame tileid="156" duration="190" />
   <frame tileid="157" duration="190" />
   <frame tileid="158" duration="190" />
   <frame tileid="159" duration="190" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_11_2" />
  </properties>
  <animation>
   <frame tileid="160" duration="190" />
   <frame tileid="161" duration="190" />
   <frame tileid="162" duration="190" />
   <frame tileid="163" duration="190" />
   <frame tileid="164" duration="190" />
   <frame tileid="165" duration="190" />
   <frame tileid="166" duration="190" />
   <frame tileid="167" duration="190" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_12_1" />
  </properties>
  <animation>
   <frame tileid="168" duration="190" />
   <frame tileid="169" duration="190" />
   <frame tileid="170" duration="190" />
   <frame tileid="171" duration="190" />
   <frame tileid="172" duration="190" />
   <frame tileid="173" duration="190" />
   <frame tileid="174" duration="190" />
   <frame tileid="175" duration="190" />
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_12_2" />
  </properties>
  <animation>
   <frame tileid="176" duration="190" />
   <frame tileid="177" duration="190" />
   <frame tileid="178" duration="190" />
   <frame tileid="179" duration="190" />
   <frame tileid="180" duration="190" />
   <frame tileid="181" duration="190" />
   <frame tileid="182" duration="190" />
   <frame tileid="183" duration="190" />
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_13_1" />
  </properties>
  <animation>
   <frame tileid="184" duration="190" />
   <frame tileid="185" duration="190" />
   <frame tileid="186" duration="190" />
   <frame tileid="187" duration="190" />
   <frame tileid="188" duration="190" />
   <frame tileid="189" duration="190" />
   <frame tileid="190" duration="190" />
   <frame tileid="191" duration="190" />
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_13_2" />
  </properties>
  <animation>
   <frame tileid="192" duration="190" />
   <frame tileid="193" duration="190" />
   <frame tileid="194" duration="190" />
   <frame tileid="195" duration="190" />
   <frame tileid="196" duration="190" />
   <frame tileid="197" duration="190" />
   <frame tileid="198" duration="190" />
   <frame tileid="199" duration="190" />
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_14_1" />
  </properties>
  <animation>
   <frame tileid="200" duration="190" />
   <frame tileid="201" duration="190" />
   <frame tileid="202" duration="190" />
   <frame tileid="203" duration="190" />
   <frame tileid="204" duration="190" />
   <frame tileid="205" duration="190" />
   <frame tileid="206" duration="190" />
   <frame tileid="207" duration="190" />
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="ground" value="mud" />
   <property name="name" value="flats_14_2" />
  </properties>
  <animation>
   <frame tileid="208" duration="190" />
   <frame tileid="209" duration="190" />
   <frame tileid="210" duration="190" />
   <frame tileid="211" duration="190" />
   <frame tileid="212" duration="190" />
   <frame tileid="213" duration="190" />
   <frame tileid="214" duration="190" />
   <frame tileid="215" duration="190" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="flats" type="corner" tile="-1">
   <wangcolor name="flats" color="#c8b3a8" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="40" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="64" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="96" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="112" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="120" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="144" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="152" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="160" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="168" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="176" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="184" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="192" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>

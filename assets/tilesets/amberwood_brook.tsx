<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="amberwood_brook" tilewidth="128" tileheight="64" tilecount="400" columns="16">
 <grid orientation="isometric" width="128" height="64" />
 <image source="amberwood_brook.png" width="2048" height="1600" />
 <tile id="0">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="brook_15_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_15_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_15_3" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_15_4" />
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
   <property name="name" value="brook_1_1" />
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
   <property name="name" value="brook_1_2" />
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
   <property name="name" value="brook_2_1" />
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
   <property name="name" value="brook_2_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_3_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_3_2" />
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
   <property name="name" value="brook_4_1" />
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
   <property name="name" value="brook_4_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_5_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_6_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_6_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_7_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_7_2" />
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
   <property name="name" value="brook_8_1" />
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
   <property name="name" value="brook_8_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_9_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_9_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_10_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_11_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_11_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_12_1" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_12_2" />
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
   <property name="ground" value="water" />
   <property name="name" value="brook_13_1" />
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
 <tile id="216">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="brook_13_2" />
  </properties>
  <animation>
   <frame tileid="216" duration="190" />
   <frame tileid="217" duration="190" />
   <frame tileid="218" duration="190" />
   <frame tileid="219" duration="190" />
   <frame tileid="220" duration="190" />
   <frame tileid="221" duration="190" />
   <frame tileid="222" duration="190" />
   <frame tileid="223" duration="190" />
  </animation>
 </tile>
 <tile id="224">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="brook_14_1" />
  </properties>
  <animation>
   <frame tileid="224" duration="190" />
   <frame tileid="225" duration="190" />
   <frame tileid="226" duration="190" />
   <frame tileid="227" duration="190" />
   <frame tileid="228" duration="190" />
   <frame tileid="229" duration="190" />
   <frame tileid="230" duration="190" />
   <frame tileid="231" duration="190" />
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="brook_14_2" />
  </properties>
  <animation>
   <frame tileid="232" duration="190" />
   <frame tileid="233" duration="190" />
   <frame tileid="234" duration="190" />
   <frame tileid="235" duration="190" />
   <frame tileid="236" duration="190" />
   <frame tileid="237" duration="190" />
   <frame tileid="238" duration="190" />
   <frame tileid="239" duration="190" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_15_1" />
  </properties>
  <animation>
   <frame tileid="240" duration="190" />
   <frame tileid="241" duration="190" />
   <frame tileid="242" duration="190" />
   <frame tileid="243" duration="190" />
   <frame tileid="244" duration="190" />
   <frame tileid="245" duration="190" />
   <frame tileid="246" duration="190" />
   <frame tileid="247" duration="190" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_15_2" />
  </properties>
  <animation>
   <frame tileid="248" duration="190" />
   <frame tileid="249" duration="190" />
   <frame tileid="250" duration="190" />
   <frame tileid="251" duration="190" />
   <frame tileid="252" duration="190" />
   <frame tileid="253" duration="190" />
   <frame tileid="254" duration="190" />
   <frame tileid="255" duration="190" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_15_3" />
  </properties>
  <animation>
   <frame tileid="256" duration="190" />
   <frame tileid="257" duration="190" />
   <frame tileid="258" duration="190" />
   <frame tileid="259" duration="190" />
   <frame tileid="260" duration="190" />
   <frame tileid="261" duration="190" />
   <frame tileid="262" duration="190" />
   <frame tileid="263" duration="190" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_15_4" />
  </properties>
  <animation>
   <frame tileid="264" duration="190" />
   <frame tileid="265" duration="190" />
   <frame tileid="266" duration="190" />
   <frame tileid="267" duration="190" />
   <frame tileid="268" duration="190" />
   <frame tileid="269" duration="190" />
   <frame tileid="270" duration="190" />
   <frame tileid="271" duration="190" />
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_15_5" />
  </properties>
  <animation>
   <frame tileid="272" duration="190" />
   <frame tileid="273" duration="190" />
   <frame tileid="274" duration="190" />
   <frame tileid="275" duration="190" />
   <frame tileid="276" duration="190" />
   <frame tileid="277" duration="190" />
   <frame tileid="278" duration="190" />
   <frame tileid="279" duration="190" />
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_15_6" />
  </properties>
  <animation>
   <frame tileid="280" duration="190" />
   <frame tileid="281" duration="190" />
   <frame tileid="282" duration="190" />
   <frame tileid="283" duration="190" />
   <frame tileid="284" duration="190" />
   <frame tileid="285" duration="190" />
   <frame tileid="286" duration="190" />
   <frame tileid="287" duration="190" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="name" value="deeps_1_1" />
  </properties>
  <animation>
   <frame tileid="288" duration="190" />
   <frame tileid="289" duration="190" />
   <frame tileid="290" duration="190" />
   <frame tileid="291" duration="190" />
   <frame tileid="292" duration="190" />
   <frame tileid="293" duration="190" />
   <frame tileid="294" duration="190" />
   <frame tileid="295" duration="190" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="name" value="deeps_2_1" />
  </properties>
  <animation>
   <frame tileid="296" duration="190" />
   <frame tileid="297" duration="190" />
   <frame tileid="298" duration="190" />
   <frame tileid="299" duration="190" />
   <frame tileid="300" duration="190" />
   <frame tileid="301" duration="190" />
   <frame tileid="302" duration="190" />
   <frame tileid="303" duration="190" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_3_1" />
  </properties>
  <animation>
   <frame tileid="304" duration="190" />
   <frame tileid="305" duration="190" />
   <frame tileid="306" duration="190" />
   <frame tileid="307" duration="190" />
   <frame tileid="308" duration="190" />
   <frame tileid="309" duration="190" />
   <frame tileid="310" duration="190" />
   <frame tileid="311" duration="190" />
  </animation>
 </tile>
 <tile id="312">
  <properties>
   <property name="name" value="deeps_4_1" />
  </properties>
  <animation>
   <frame tileid="312" duration="190" />
   <frame tileid="313" duration="190" />
   <frame tileid="314" duration="190" />
   <frame tileid="315" duration="190" />
   <frame tileid="316" duration="190" />
   <frame tileid="317" duration="190" />
   <frame tileid="318" duration="190" />
   <frame tileid="319" duration="190" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_5_1" />
  </properties>
  <animation>
   <frame tileid="320" duration="190" />
   <frame tileid="321" duration="190" />
   <frame tileid="322" duration="190" />
   <frame tileid="323" duration="190" />
   <frame tileid="324" duration="190" />
   <frame tileid="325" duration="190" />
   <frame tileid="326" duration="190" />
   <frame tileid="327" duration="190" />
  </animation>
 </tile>
 <tile id="328">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_6_1" />
  </properties>
  <animation>
   <frame tileid="328" duration="190" />
   <frame tileid="329" duration="190" />
   <frame tileid="330" duration="190" />
   <frame tileid="331" duration="190" />
   <frame tileid="332" duration="190" />
   <frame tileid="333" duration="190" />
   <frame tileid="334" duration="190" />
   <frame tileid="335" duration="190" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_7_1" />
  </properties>
  <animation>
   <frame tileid="336" duration="190" />
   <frame tileid="337" duration="190" />
   <frame tileid="338" duration="190" />
   <frame tileid="339" duration="190" />
   <frame tileid="340" duration="190" />
   <frame tileid="341" duration="190" />
   <frame tileid="342" duration="190" />
   <frame tileid="343" duration="190" />
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="name" value="deeps_8_1" />
  </properties>
  <animation>
   <frame tileid="344" duration="190" />
   <frame tileid="345" duration="190" />
   <frame tileid="346" duration="190" />
   <frame tileid="347" duration="190" />
   <frame tileid="348" duration="190" />
   <frame tileid="349" duration="190" />
   <frame tileid="350" duration="190" />
   <frame tileid="351" duration="190" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_9_1" />
  </properties>
  <animation>
   <frame tileid="352" duration="190" />
   <frame tileid="353" duration="190" />
   <frame tileid="354" duration="190" />
   <frame tileid="355" duration="190" />
   <frame tileid="356" duration="190" />
   <frame tileid="357" duration="190" />
   <frame tileid="358" duration="190" />
   <frame tileid="359" duration="190" />
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_10_1" />
  </properties>
  <animation>
   <frame tileid="360" duration="190" />
   <frame tileid="361" duration="190" />
   <frame tileid="362" duration="190" />
   <frame tileid="363" duration="190" />
   <frame tileid="364" duration="190" />
   <frame tileid="365" duration="190" />
   <frame tileid="366" duration="190" />
   <frame tileid="367" duration="190" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_11_1" />
  </properties>
  <animation>
   <frame tileid="368" duration="190" />
   <frame tileid="369" duration="190" />
   <frame tileid="370" duration="190" />
   <frame tileid="371" duration="190" />
   <frame tileid="372" duration="190" />
   <frame tileid="373" duration="190" />
   <frame tileid="374" duration="190" />
   <frame tileid="375" duration="190" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_12_1" />
  </properties>
  <animation>
   <frame tileid="376" duration="190" />
   <frame tileid="377" duration="190" />
   <frame tileid="378" duration="190" />
   <frame tileid="379" duration="190" />
   <frame tileid="380" duration="190" />
   <frame tileid="381" duration="190" />
   <frame tileid="382" duration="190" />
   <frame tileid="383" duration="190" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_13_1" />
  </properties>
  <animation>
   <frame tileid="384" duration="190" />
   <frame tileid="385" duration="190" />
   <frame tileid="386" duration="190" />
   <frame tileid="387" duration="190" />
   <frame tileid="388" duration="190" />
   <frame tileid="389" duration="190" />
   <frame tileid="390" duration="190" />
   <frame tileid="391" duration="190" />
  </animation>
 </tile>
 <tile id="392">
  <properties>
   <property name="ground" value="water" />
   <property name="name" value="deeps_14_1" />
  </properties>
  <animation>
   <frame tileid="392" duration="190" />
   <frame tileid="393" duration="190" />
   <frame tileid="394" duration="190" />
   <frame tileid="395" duration="190" />
   <frame tileid="396" duration="190" />
   <frame tileid="397" duration="190" />
   <frame tileid="398" duration="190" />
   <frame tileid="399" duration="190" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="brook" type="corner" tile="-1">
   <wangcolor name="brook" color="#4ab0ab" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="80" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="112" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="120" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="144" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="152" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="160" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="168" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="176" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="192" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="200" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="208" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="216" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="deeps" type="corner" tile="-1">
   <wangcolor name="deeps" color="#2b8797" tile="-1" probability="1" />
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="248" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="296" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="304" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="320" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="336" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="344" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="352" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="360" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="368" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="376" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="384" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>

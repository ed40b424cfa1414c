<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="red_lamplighter" tilewidth="120" tileheight="129" tilecount="255" columns="17">
 <tileoffset x="0" y="-17" />
 <grid orientation="isometric" width="128" height="64" />
 <image source="red_lamplighter.png" width="2040" height="1935" />
 <tile id="0">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_s" />
   <property name="state" value="idle_s" />
  </properties>
  <animation>
   <frame tileid="0" duration="230" />
   <frame tileid="1" duration="230" />
   <frame tileid="2" duration="230" />
   <frame tileid="3" duration="230" />
   <frame tileid="4" duration="230" />
   <frame tileid="5" duration="230" />
   <frame tileid="6" duration="110" />
   <frame tileid="0" duration="230" />
   <frame tileid="1" duration="230" />
   <frame tileid="2" duration="230" />
   <frame tileid="3" duration="230" />
   <frame tileid="4" duration="230" />
   <frame tileid="5" duration="230" />
   <frame tileid="0" duration="230" />
   <frame tileid="1" duration="230" />
   <frame tileid="2" duration="230" />
   <frame tileid="3" duration="230" />
   <frame tileid="4" duration="230" />
   <frame tileid="5" duration="230" />
   <frame tileid="7" duration="100" />
   <frame tileid="8" duration="380" />
   <frame tileid="9" duration="380" />
   <frame tileid="8" duration="380" />
   <frame tileid="9" duration="380" />
   <frame tileid="7" duration="110" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_n" />
   <property name="state" value="idle_n" />
  </properties>
  <animation>
   <frame tileid="10" duration="230" />
   <frame tileid="11" duration="230" />
   <frame tileid="12" duration="230" />
   <frame tileid="13" duration="230" />
   <frame tileid="14" duration="230" />
   <frame tileid="15" duration="230" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_ne" />
   <property name="state" value="idle_ne" />
  </properties>
  <animation>
   <frame tileid="16" duration="230" />
   <frame tileid="17" duration="230" />
   <frame tileid="18" duration="230" />
   <frame tileid="19" duration="230" />
   <frame tileid="20" duration="230" />
   <frame tileid="21" duration="230" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_e" />
   <property name="state" value="idle_e" />
  </properties>
  <animation>
   <frame tileid="22" duration="230" />
   <frame tileid="23" duration="230" />
   <frame tileid="24" duration="230" />
   <frame tileid="25" duration="230" />
   <frame tileid="26" duration="230" />
   <frame tileid="27" duration="230" />
   <frame tileid="28" duration="110" />
   <frame tileid="22" duration="230" />
   <frame tileid="23" duration="230" />
   <frame tileid="24" duration="230" />
   <frame tileid="25" duration="230" />
   <frame tileid="26" duration="230" />
   <frame tileid="27" duration="230" />
   <frame tileid="22" duration="230" />
   <frame tileid="23" duration="230" />
   <frame tileid="24" duration="230" />
   <frame tileid="25" duration="230" />
   <frame tileid="26" duration="230" />
   <frame tileid="27" duration="230" />
   <frame tileid="29" duration="100" />
   <frame tileid="30" duration="380" />
   <frame tileid="31" duration="380" />
   <frame tileid="30" duration="380" />
   <frame tileid="31" duration="380" />
   <frame tileid="29" duration="110" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_se" />
   <property name="state" value="idle_se" />
  </properties>
  <animation>
   <frame tileid="32" duration="230" />
   <frame tileid="33" duration="230" />
   <frame tileid="34" duration="230" />
   <frame tileid="35" duration="230" />
   <frame tileid="36" duration="230" />
   <frame tileid="37" duration="230" />
   <frame tileid="38" duration="110" />
   <frame tileid="32" duration="230" />
   <frame tileid="33" duration="230" />
   <frame tileid="34" duration="230" />
   <frame tileid="35" duration="230" />
   <frame tileid="36" duration="230" />
   <frame tileid="37" duration="230" />
   <frame tileid="32" duration="230" />
   <frame tileid="33" duration="230" />
   <frame tileid="34" duration="230" />
   <frame tileid="35" duration="230" />
   <frame tileid="36" duration="230" />
   <frame tileid="37" duration="230" />
   <frame tileid="39" duration="100" />
   <frame tileid="40" duration="380" />
   <frame tileid="41" duration="380" />
   <frame tileid="40" duration="380" />
   <frame tileid="41" duration="380" />
   <frame tileid="39" duration="110" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_s" />
   <property name="state" value="walk_s" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="42" duration="45" />
   <frame tileid="43" duration="45" />
   <frame tileid="44" duration="45" />
   <frame tileid="45" duration="45" />
   <frame tileid="46" duration="45" />
   <frame tileid="47" duration="45" />
   <frame tileid="48" duration="45" />
   <frame tileid="49" duration="45" />
   <frame tileid="50" duration="45" />
   <frame tileid="51" duration="45" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_n" />
   <property name="state" value="walk_n" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="52" duration="45" />
   <frame tileid="53" duration="45" />
   <frame tileid="54" duration="45" />
   <frame tileid="55" duration="45" />
   <frame tileid="56" duration="45" />
   <frame tileid="57" duration="45" />
   <frame tileid="58" duration="45" />
   <frame tileid="59" duration="45" />
   <frame tileid="60" duration="45" />
   <frame tileid="61" duration="45" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_ne" />
   <property name="state" value="walk_ne" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="62" duration="45" />
   <frame tileid="63" duration="45" />
   <frame tileid="64" duration="45" />
   <frame tileid="65" duration="45" />
   <frame tileid="66" duration="45" />
   <frame tileid="67" duration="45" />
   <frame tileid="68" duration="45" />
   <frame tileid="69" duration="45" />
   <frame tileid="70" duration="45" />
   <frame tileid="71" duration="45" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_e" />
   <property name="state" value="walk_e" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="72" duration="45" />
   <frame tileid="73" duration="45" />
   <frame tileid="74" duration="45" />
   <frame tileid="75" duration="45" />
   <frame tileid="76" duration="45" />
   <frame tileid="77" duration="45" />
   <frame tileid="78" duration="45" />
   <frame tileid="79" duration="45" />
   <frame tileid="80" duration="45" />
   <frame tileid="81" duration="45" />
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_se" />
   <property name="state" value="walk_se" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="82" duration="45" />
   <frame tileid="83" duration="45" />
   <frame tileid="84" duration="45" />
   <frame tileid="85" duration="45" />
   <frame tileid="86" duration="45" />
   <frame tileid="87" duration="45" />
   <frame tileid="88" duration="45" />
   <frame tileid="89" duration="45" />
   <frame tileid="90" duration="45" />
   <frame tileid="91" duration="45" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_s" />
   <property name="state" value="run_s" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="92" duration="46" />
   <frame tileid="93" duration="46" />
   <frame tileid="94" duration="46" />
   <frame tileid="95" duration="46" />
   <frame tileid="96" duration="46" />
   <frame tileid="97" duration="46" />
   <frame tileid="98" duration="46" />
   <frame tileid="99" duration="46" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_n" />
   <property name="state" value="run_n" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="100" duration="46" />
   <frame tileid="101" duration="46" />
   <frame tileid="102" duration="46" />
   <frame tileid="103" duration="46" />
   <frame tileid="104" duration="46" />
   <frame tileid="105" duration="46" />
   <frame tileid="106" duration="46" />
   <frame tileid="107" duration="46" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_ne" />
   <property name="state" value="run_ne" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="108" duration="46" />
   <frame tileid="109" duration="46" />
   <frame tileid="110" duration="46" />
   <frame tileid="111" duration="46" />
   <frame tileid="112" duration="46" />
   <frame tileid="113" duration="46" />
   <frame tileid="114" duration="46" />
   <frame tileid="115" duration="46" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_e" />
   <property name="state" value="run_e" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="116" duration="46" />
   <frame tileid="117" duration="46" />
   <frame tileid="118" duration="46" />
   <frame tileid="119" duration="46" />
   <frame tileid="120" duration="46" />
   <frame tileid="121" duration="46" />
   <frame tileid="122" duration="46" />
   <frame tileid="123" duration="46" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_se" />
   <property name="state" value="run_se" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="124" duration="46" />
   <frame tileid="125" duration="46" />
   <frame tileid="126" duration="46" />
   <frame tileid="127" duration="46" />
   <frame tileid="128" duration="46" />
   <frame tileid="129" duration="46" />
   <frame tileid="130" duration="46" />
   <frame tileid="131" duration="46" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_s" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_s" />
  </properties>
  <animation>
   <frame tileid="132" duration="60" />
   <frame tileid="133" duration="60" />
   <frame tileid="134" duration="80" />
   <frame tileid="135" duration="120" />
   <frame tileid="136" duration="80" />
  </animation>
 </tile>
 <tile id="137">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_n" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_n" />
  </properties>
  <animation>
   <frame tileid="137" duration="60" />
   <frame tileid="138" duration="60" />
   <frame tileid="139" duration="80" />
   <frame tileid="140" duration="120" />
   <frame tileid="141" duration="80" />
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_ne" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_ne" />
  </properties>
  <animation>
   <frame tileid="142" duration="60" />
   <frame tileid="143" duration="60" />
   <frame tileid="144" duration="80" />
   <frame tileid="145" duration="120" />
   <frame tileid="146" duration="80" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_e" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_e" />
  </properties>
  <animation>
   <frame tileid="147" duration="60" />
   <frame tileid="148" duration="60" />
   <frame tileid="149" duration="80" />
   <frame tileid="150" duration="120" />
   <frame tileid="151" duration="80" />
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_se" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_se" />
  </properties>
  <animation>
   <frame tileid="152" duration="60" />
   <frame tileid="153" duration="60" />
   <frame tileid="154" duration="80" />
   <frame tileid="155" duration="120" />
   <frame tileid="156" duration="80" />
  </animation>
 </tile>
 <tile id="157">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_nw" />
   <property name="state" value="idle_nw" />
  </properties>
  <animation>
   <frame tileid="157" duration="230" />
   <frame tileid="158" duration="230" />
   <frame tileid="159" duration="230" />
   <frame tileid="160" duration="230" />
   <frame tileid="161" duration="230" />
   <frame tileid="162" duration="230" />
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_w" />
   <property name="state" value="idle_w" />
  </properties>
  <animation>
   <frame tileid="163" duration="230" />
   <frame tileid="164" duration="230" />
   <frame tileid="165" duration="230" />
   <frame tileid="166" duration="230" />
   <frame tileid="167" duration="230" />
   <frame tileid="168" duration="230" />
   <frame tileid="169" duration="110" />
   <frame tileid="163" duration="230" />
   <frame tileid="164" duration="230" />
   <frame tileid="165" duration="230" />
   <frame tileid="166" duration="230" />
   <frame tileid="167" duration="230" />
   <frame tileid="168" duration="230" />
   <frame tileid="163" duration="230" />
   <frame tileid="164" duration="230" />
   <frame tileid="165" duration="230" />
   <frame tileid="166" duration="230" />
   <frame tileid="167" duration="230" />
   <frame tileid="168" duration="230" />
   <frame tileid="170" duration="100" />
   <frame tileid="171" duration="380" />
   <frame tileid="172" duration="380" />
   <frame tileid="171" duration="380" />
   <frame tileid="172" duration="380" />
   <frame tileid="170" duration="110" />
  </animation>
 </tile>
 <tile id="173">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_idle_sw" />
   <property name="state" value="idle_sw" />
  </properties>
  <animation>
   <frame tileid="173" duration="230" />
   <frame tileid="174" duration="230" />
   <frame tileid="175" duration="230" />
   <frame tileid="176" duration="230" />
   <frame tileid="177" duration="230" />
   <frame tileid="178" duration="230" />
   <frame tileid="179" duration="110" />
   <frame tileid="173" duration="230" />
   <frame tileid="174" duration="230" />
   <frame tileid="175" duration="230" />
   <frame tileid="176" duration="230" />
   <frame tileid="177" duration="230" />
   <frame tileid="178" duration="230" />
   <frame tileid="173" duration="230" />
   <frame tileid="174" duration="230" />
   <frame tileid="175" duration="230" />
   <frame tileid="176" duration="230" />
   <frame tileid="177" duration="230" />
   <frame tileid="178" duration="230" />
   <frame tileid="180" duration="100" />
   <frame tileid="181" duration="380" />
   <frame tileid="182" duration="380" />
   <frame tileid="181" duration="380" />
   <frame tileid="182" duration="380" />
   <frame tileid="180" duration="110" />
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_nw" />
   <property name="state" value="walk_nw" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="183" duration="45" />
   <frame tileid="184" duration="45" />
   <frame tileid="185" duration="45" />
   <frame tileid="186" duration="45" />
   <frame tileid="187" duration="45" />
   <frame tileid="188" duration="45" />
   <frame tileid="189" duration="45" />
   <frame tileid="190" duration="45" />
   <frame tileid="191" duration="45" />
   <frame tileid="192" duration="45" />
  </animation>
 </tile>
 <tile id="193">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_w" />
   <property name="state" value="walk_w" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="193" duration="45" />
   <frame tileid="194" duration="45" />
   <frame tileid="195" duration="45" />
   <frame tileid="196" duration="45" />
   <frame tileid="197" duration="45" />
   <frame tileid="198" duration="45" />
   <frame tileid="199" duration="45" />
   <frame tileid="200" duration="45" />
   <frame tileid="201" duration="45" />
   <frame tileid="202" duration="45" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_walk_sw" />
   <property name="state" value="walk_sw" />
   <property name="stride" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="203" duration="45" />
   <frame tileid="204" duration="45" />
   <frame tileid="205" duration="45" />
   <frame tileid="206" duration="45" />
   <frame tileid="207" duration="45" />
   <frame tileid="208" duration="45" />
   <frame tileid="209" duration="45" />
   <frame tileid="210" duration="45" />
   <frame tileid="211" duration="45" />
   <frame tileid="212" duration="45" />
  </animation>
 </tile>
 <tile id="213">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_nw" />
   <property name="state" value="run_nw" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="213" duration="46" />
   <frame tileid="214" duration="46" />
   <frame tileid="215" duration="46" />
   <frame tileid="216" duration="46" />
   <frame tileid="217" duration="46" />
   <frame tileid="218" duration="46" />
   <frame tileid="219" duration="46" />
   <frame tileid="220" duration="46" />
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_w" />
   <property name="state" value="run_w" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="221" duration="46" />
   <frame tileid="222" duration="46" />
   <frame tileid="223" duration="46" />
   <frame tileid="224" duration="46" />
   <frame tileid="225" duration="46" />
   <frame tileid="226" duration="46" />
   <frame tileid="227" duration="46" />
   <frame tileid="228" duration="46" />
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_run_sw" />
   <property name="state" value="run_sw" />
   <property name="stride" type="float" value="1.7" />
  </properties>
  <animation>
   <frame tileid="229" duration="46" />
   <frame tileid="230" duration="46" />
   <frame tileid="231" duration="46" />
   <frame tileid="232" duration="46" />
   <frame tileid="233" duration="46" />
   <frame tileid="234" duration="46" />
   <frame tileid="235" duration="46" />
   <frame tileid="236" duration="46" />
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_nw" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_nw" />
  </properties>
  <animation>
   <frame tileid="237" duration="60" />
   <frame tileid="238" duration="60" />
   <frame tileid="239" duration="80" />
   <frame tileid="240" duration="120" />
   <frame tileid="241" duration="80" />
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_w" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_w" />
  </properties>
  <animation>
   <frame tileid="242" duration="60" />
   <frame tileid="243" duration="60" />
   <frame tileid="244" duration="80" />
   <frame tileid="245" duration="120" />
   <frame tileid="246" duration="80" />
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="look" value="red_lamplighter" />
   <property name="name" value="red_lamplighter_use_sw" />
   <property name="once" type="bool" value="true" />
   <property name="state" value="use_sw" />
  </properties>
  <animation>
   <frame tileid="247" duration="60" />
   <frame tileid="248" duration="60" />
   <frame tileid="249" duration="80" />
   <frame tileid="250" duration="120" />
   <frame tileid="251" duration="80" />
  </animation>
 </tile>
</tileset>

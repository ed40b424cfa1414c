<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_cover" tilewidth="241" tileheight="125" tilecount="145" columns="0">
 <tileoffset x="-55" y="26" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="name" value="tuft_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="157" height="110" source="harbour_cover/tuft_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="tuft_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="193" height="91" source="harbour_cover/tuft_2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="tuft_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="160" height="100" source="harbour_cover/tuft_3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="tuft_4" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="143" height="97" source="harbour_cover/tuft_4.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="tuft_5" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="137" height="80" source="harbour_cover/tuft_5.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="tuft_6" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="179" height="94" source="harbour_cover/tuft_6.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="tall_grass_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="174" height="89" source="harbour_cover/tall_grass_1.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="tall_grass_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="174" height="90" source="harbour_cover/tall_grass_2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="tall_grass_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="166" height="102" source="harbour_cover/tall_grass_3.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="tall_grass_4" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="138" height="104" source="harbour_cover/tall_grass_4.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="marram_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="166" height="101" source="harbour_cover/marram_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="marram_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="163" height="95" source="harbour_cover/marram_2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="marram_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="173" height="94" source="harbour_cover/marram_3.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="daisies_1" />
  </properties>
  <image width="183" height="81" source="harbour_cover/daisies_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="daisies_2" />
  </properties>
  <image width="174" height="82" source="harbour_cover/daisies_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="daisies_3" />
  </properties>
  <image width="131" height="89" source="harbour_cover/daisies_3.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="daisies_4" />
  </properties>
  <image width="155" height="92" source="harbour_cover/daisies_4.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="buttercups_1" />
  </properties>
  <image width="175" height="82" source="harbour_cover/buttercups_1.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="buttercups_2" />
  </properties>
  <image width="156" height="81" source="harbour_cover/buttercups_2.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="buttercups_3" />
  </properties>
  <image width="184" height="84" source="harbour_cover/buttercups_3.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="buttercups_4" />
  </properties>
  <image width="149" height="94" source="harbour_cover/buttercups_4.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="poppies_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="177" height="74" source="harbour_cover/poppies_1.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="poppies_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="165" height="66" source="harbour_cover/poppies_2.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="poppies_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="169" height="68" source="harbour_cover/poppies_3.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="thrift_1" />
  </properties>
  <image width="150" height="71" source="harbour_cover/thrift_1.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="thrift_2" />
  </properties>
  <image width="184" height="113" source="harbour_cover/thrift_2.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="thrift_3" />
  </properties>
  <image width="172" height="103" source="harbour_cover/thrift_3.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="lupins_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="143" height="100" source="harbour_cover/lupins_1.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="lupins_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="152" height="90" source="harbour_cover/lupins_2.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="lupins_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="163" height="119" source="harbour_cover/lupins_3.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="ferns_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="163" height="79" source="harbour_cover/ferns_1.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="ferns_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="139" height="99" source="harbour_cover/ferns_2.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="ferns_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="160" height="101" source="harbour_cover/ferns_3.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="toadstools_1" />
  </properties>
  <image width="141" height="84" source="harbour_cover/toadstools_1.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="toadstools_2" />
  </properties>
  <image width="176" height="73" source="harbour_cover/toadstools_2.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="pebbles_1" />
  </properties>
  <image width="101" height="77" source="harbour_cover/pebbles_1.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="pebbles_2" />
  </properties>
  <image width="133" height="76" source="harbour_cover/pebbles_2.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="pebbles_3" />
  </properties>
  <image width="137" height="71" source="harbour_cover/pebbles_3.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="pebbles_4" />
  </properties>
  <image width="132" height="59" source="harbour_cover/pebbles_4.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="shells_1" />
  </properties>
  <image width="117" height="75" source="harbour_cover/shells_1.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="shells_2" />
  </properties>
  <image width="153" height="82" source="harbour_cover/shells_2.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="shells_3" />
  </properties>
  <image width="147" height="85" source="harbour_cover/shells_3.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="shells_4" />
  </properties>
  <image width="101" height="64" source="harbour_cover/shells_4.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="lily_pads_1" />
  </properties>
  <image width="155" height="94" source="harbour_cover/lily_pads_1.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="lily_pads_2" />
  </properties>
  <image width="157" height="82" source="harbour_cover/lily_pads_2.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="lily_pads_3" />
  </properties>
  <image width="119" height="66" source="harbour_cover/lily_pads_3.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="reeds_1" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="174" height="91" source="harbour_cover/reeds_1.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="reeds_2" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="187" height="125" source="harbour_cover/reeds_2.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="reeds_3" />
   <property name="sways" type="int" value="3" />
  </properties>
  <image width="170" height="114" source="harbour_cover/reeds_3.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="surf_1" />
  </properties>
  <image width="180" height="89" source="harbour_cover/surf_1.png" />
  <animation>
   <frame tileid="49" duration="190" />
   <frame tileid="50" duration="190" />
   <frame tileid="51" duration="190" />
   <frame tileid="52" duration="190" />
   <frame tileid="53" duration="190" />
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
   <frame tileid="56" duration="190" />
  </animation>
 </tile>
 <tile id="50">
  <image width="183" height="91" source="harbour_cover/surf_1-1.png" />
 </tile>
 <tile id="51">
  <image width="186" height="93" source="harbour_cover/surf_1-2.png" />
 </tile>
 <tile id="52">
  <image width="189" height="95" source="harbour_cover/surf_1-3.png" />
 </tile>
 <tile id="53">
  <image width="191" height="97" source="harbour_cover/surf_1-4.png" />
 </tile>
 <tile id="54">
  <image width="193" height="98" source="harbour_cover/surf_1-5.png" />
 </tile>
 <tile id="55">
  <image width="196" height="100" source="harbour_cover/surf_1-6.png" />
 </tile>
 <tile id="56">
  <image width="200" height="101" source="harbour_cover/surf_1-7.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="surf_2" />
  </properties>
  <image width="184" height="88" source="harbour_cover/surf_2.png" />
  <animation>
   <frame tileid="57" duration="190" />
   <frame tileid="58" duration="190" />
   <frame tileid="59" duration="190" />
   <frame tileid="60" duration="190" />
   <frame tileid="61" duration="190" />
   <frame tileid="62" duration="190" />
   <frame tileid="63" duration="190" />
   <frame tileid="64" duration="190" />
  </animation>
 </tile>
 <tile id="58">
  <image width="187" height="90" source="harbour_cover/surf_2-1.png" />
 </tile>
 <tile id="59">
  <image width="188" height="91" source="harbour_cover/surf_2-2.png" />
 </tile>
 <tile id="60">
  <image width="191" height="92" source="harbour_cover/surf_2-3.png" />
 </tile>
 <tile id="61">
  <image width="194" height="93" source="harbour_cover/surf_2-4.png" />
 </tile>
 <tile id="62">
  <image width="199" height="94" source="harbour_cover/surf_2-5.png" />
 </tile>
 <tile id="63">
  <image width="203" height="95" source="harbour_cover/surf_2-6.png" />
 </tile>
 <tile id="64">
  <image width="206" height="96" source="harbour_cover/surf_2-7.png" />
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="ripple_1" />
  </properties>
  <image width="161" height="79" source="harbour_cover/ripple_1.png" />
  <animation>
   <frame tileid="65" duration="190" />
   <frame tileid="66" duration="190" />
   <frame tileid="67" duration="190" />
   <frame tileid="68" duration="190" />
   <frame tileid="69" duration="190" />
   <frame tileid="70" duration="190" />
   <frame tileid="71" duration="190" />
   <frame tileid="72" duration="190" />
  </animation>
 </tile>
 <tile id="66">
  <image width="163" height="80" source="harbour_cover/ripple_1-1.png" />
 </tile>
 <tile id="67">
  <image width="166" height="82" source="harbour_cover/ripple_1-2.png" />
 </tile>
 <tile id="68">
  <image width="169" height="83" source="harbour_cover/ripple_1-3.png" />
 </tile>
 <tile id="69">
  <image width="172" height="85" source="harbour_cover/ripple_1-4.png" />
 </tile>
 <tile id="70">
  <image width="175" height="86" source="harbour_cover/ripple_1-5.png" />
 </tile>
 <tile id="71">
  <image width="179" height="88" source="harbour_cover/ripple_1-6.png" />
 </tile>
 <tile id="72">
  <image width="182" height="90" source="harbour_cover/ripple_1-7.png" />
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="ripple_2" />
  </properties>
  <image width="166" height="79" source="harbour_cover/ripple_2.png" />
  <animation>
   <frame tileid="73" duration="190" />
   <frame tileid="74" duration="190" />
   <frame tileid="75" duration="190" />
   <frame tileid="76" duration="190" />
   <frame tileid="77" duration="190" />
   <frame tileid="78" duration="190" />
   <frame tileid="79" duration="190" />
   <frame tileid="80" duration="190" />
  </animation>
 </tile>
 <tile id="74">
  <image width="170" height="81" source="harbour_cover/ripple_2-1.png" />
 </tile>
 <tile id="75">
  <image width="174" height="82" source="harbour_cover/ripple_2-2.png" />
 </tile>
 <tile id="76">
  <image width="176" height="83" source="harbour_cover/ripple_2-3.png" />
 </tile>
 <tile id="77">
  <image width="179" height="85" source="harbour_cover/ripple_2-4.png" />
 </tile>
 <tile id="78">
  <image width="181" height="86" source="harbour_cover/ripple_2-5.png" />
 </tile>
 <tile id="79">
  <image width="183" height="88" source="harbour_cover/ripple_2-6.png" />
 </tile>
 <tile id="80">
  <image width="185" height="89" source="harbour_cover/ripple_2-7.png" />
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="caustics_1" />
  </properties>
  <image width="228" height="113" source="harbour_cover/caustics_1.png" />
  <animation>
   <frame tileid="81" duration="190" />
   <frame tileid="82" duration="190" />
   <frame tileid="83" duration="190" />
   <frame tileid="84" duration="190" />
   <frame tileid="85" duration="190" />
   <frame tileid="86" duration="190" />
   <frame tileid="87" duration="190" />
   <frame tileid="88" duration="190" />
  </animation>
 </tile>
 <tile id="82">
  <image width="228" height="113" source="harbour_cover/caustics_1-1.png" />
 </tile>
 <tile id="83">
  <image width="228" height="112" source="harbour_cover/caustics_1-2.png" />
 </tile>
 <tile id="84">
  <image width="229" height="112" source="harbour_cover/caustics_1-3.png" />
 </tile>
 <tile id="85">
  <image width="229" height="113" source="harbour_cover/caustics_1-4.png" />
 </tile>
 <tile id="86">
  <image width="228" height="113" source="harbour_cover/caustics_1-5.png" />
 </tile>
 <tile id="87">
  <image width="228" height="113" source="harbour_cover/caustics_1-6.png" />
 </tile>
 <tile id="88">
  <image width="229" height="113" source="harbour_cover/caustics_1-7.png" />
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="caustics_2" />
  </properties>
  <image width="227" height="111" source="harbour_cover/caustics_2.png" />
  <animation>
   <frame tileid="89" duration="190" />
   <frame tileid="90" duration="190" />
   <frame tileid="91" duration="190" />
   <frame tileid="92" duration="190" />
   <frame tileid="93" duration="190" />
   <frame tileid="94" duration="190" />
   <frame tileid="95" duration="190" />
   <frame tileid="96" duration="190" />
  </animation>
 </tile>
 <tile id="90">
  <image width="227" height="111" source="harbour_cover/caustics_2-1.png" />
 </tile>
 <tile id="91">
  <image width="227" height="111" source="harbour_cover/caustics_2-2.png" />
 </tile>
 <tile id="92">
  <image width="227" height="111" source="harbour_cover/caustics_2-3.png" />
 </tile>
 <tile id="93">
  <image width="227" height="111" source="harbour_cover/caustics_2-4.png" />
 </tile>
 <tile id="94">
  <image width="227" height="111" source="harbour_cover/caustics_2-5.png" />
 </tile>
 <tile id="95">
  <image width="227" height="111" source="harbour_cover/caustics_2-6.png" />
 </tile>
 <tile id="96">
  <image width="227" height="111" source="harbour_cover/caustics_2-7.png" />
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="caustics_3" />
  </properties>
  <image width="226" height="113" source="harbour_cover/caustics_3.png" />
  <animation>
   <frame tileid="97" duration="190" />
   <frame tileid="98" duration="190" />
   <frame tileid="99" duration="190" />
   <frame tileid="100" duration="190" />
   <frame tileid="101" duration="190" />
   <frame tileid="102" duration="190" />
   <frame tileid="103" duration="190" />
   <frame tileid="104" duration="190" />
  </animation>
 </tile>
 <tile id="98">
  <image width="225" height="113" source="harbour_cover/caustics_3-1.png" />
 </tile>
 <tile id="99">
  <image width="226" height="113" source="harbour_cover/caustics_3-2.png" />
 </tile>
 <tile id="100">
  <image width="226" height="113" source="harbour_cover/caustics_3-3.png" />
 </tile>
 <tile id="101">
  <image width="225" height="113" source="harbour_cover/caustics_3-4.png" />
 </tile>
 <tile id="102">
  <image width="223" height="113" source="harbour_cover/caustics_3-5.png" />
 </tile>
 <tile id="103">
  <image width="226" height="113" source="harbour_cover/caustics_3-6.png" />
 </tile>
 <tile id="104">
  <image width="226" height="113" source="harbour_cover/caustics_3-7.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="glimmer_1" />
  </properties>
  <image width="186" height="92" source="harbour_cover/glimmer_1.png" />
  <animation>
   <frame tileid="105" duration="190" />
   <frame tileid="106" duration="190" />
   <frame tileid="107" duration="190" />
   <frame tileid="108" duration="190" />
   <frame tileid="109" duration="190" />
   <frame tileid="110" duration="190" />
   <frame tileid="111" duration="190" />
   <frame tileid="112" duration="190" />
  </animation>
 </tile>
 <tile id="106">
  <image width="186" height="92" source="harbour_cover/glimmer_1-1.png" />
 </tile>
 <tile id="107">
  <image width="186" height="92" source="harbour_cover/glimmer_1-2.png" />
 </tile>
 <tile id="108">
  <image width="186" height="92" source="harbour_cover/glimmer_1-3.png" />
 </tile>
 <tile id="109">
  <image width="186" height="92" source="harbour_cover/glimmer_1-4.png" />
 </tile>
 <tile id="110">
  <image width="186" height="92" source="harbour_cover/glimmer_1-5.png" />
 </tile>
 <tile id="111">
  <image width="186" height="92" source="harbour_cover/glimmer_1-6.png" />
 </tile>
 <tile id="112">
  <image width="185" height="92" source="harbour_cover/glimmer_1-7.png" />
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="glimmer_2" />
  </properties>
  <image width="185" height="92" source="harbour_cover/glimmer_2.png" />
  <animation>
   <frame tileid="113" duration="190" />
   <frame tileid="114" duration="190" />
   <frame tileid="115" duration="190" />
   <frame tileid="116" duration="190" />
   <frame tileid="117" duration="190" />
   <frame tileid="118" duration="190" />
   <frame tileid="119" duration="190" />
   <frame tileid="120" duration="190" />
  </animation>
 </tile>
 <tile id="114">
  <image width="185" height="92" source="harbour_cover/glimmer_2-1.png" />
 </tile>
 <tile id="115">
  <image width="185" height="92" source="harbour_cover/glimmer_2-2.png" />
 </tile>
 <tile id="116">
  <image width="185" height="92" source="harbour_cover/glimmer_2-3.png" />
 </tile>
 <tile id="117">
  <image width="185" height="92" source="harbour_cover/glimmer_2-4.png" />
 </tile>
 <tile id="118">
  <image width="185" height="92" source="harbour_cover/glimmer_2-5.png" />
 </tile>
 <tile id="119">
  <image width="185" height="92" source="harbour_cover/glimmer_2-6.png" />
 </tile>
 <tile id="120">
  <image width="185" height="92" source="harbour_cover/glimmer_2-7.png" />
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="glimmer_3" />
  </properties>
  <image width="182" height="93" source="harbour_cover/glimmer_3.png" />
  <animation>
   <frame tileid="121" duration="190" />
   <frame tileid="122" duration="190" />
   <frame tileid="123" duration="190" />
   <frame tileid="124" duration="190" />
   <frame tileid="125" duration="190" />
   <frame tileid="126" duration="190" />
   <frame tileid="127" duration="190" />
   <frame tileid="128" duration="190" />
  </animation>
 </tile>
 <tile id="122">
  <image width="181" height="93" source="harbour_cover/glimmer_3-1.png" />
 </tile>
 <tile id="123">
  <image width="182" height="92" source="harbour_cover/glimmer_3-2.png" />
 </tile>
 <tile id="124">
  <image width="184" height="93" source="harbour_cover/glimmer_3-3.png" />
 </tile>
 <tile id="125">
  <image width="186" height="93" source="harbour_cover/glimmer_3-4.png" />
 </tile>
 <tile id="126">
  <image width="186" height="93" source="harbour_cover/glimmer_3-5.png" />
 </tile>
 <tile id="127">
  <image width="186" height="93" source="harbour_cover/glimmer_3-6.png" />
 </tile>
 <tile id="128">
  <image width="184" height="93" source="harbour_cover/glimmer_3-7.png" />
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="breakers_1" />
  </properties>
  <image width="214" height="105" source="harbour_cover/breakers_1.png" />
  <animation>
   <frame tileid="129" duration="190" />
   <frame tileid="130" duration="190" />
   <frame tileid="131" duration="190" />
   <frame tileid="132" duration="190" />
   <frame tileid="133" duration="190" />
   <frame tileid="134" duration="190" />
   <frame tileid="135" duration="190" />
   <frame tileid="136" duration="190" />
  </animation>
 </tile>
 <tile id="130">
  <image width="217" height="106" source="harbour_cover/breakers_1-1.png" />
 </tile>
 <tile id="131">
  <image width="221" height="108" source="harbour_cover/breakers_1-2.png" />
 </tile>
 <tile id="132">
  <image width="224" height="109" source="harbour_cover/breakers_1-3.png" />
 </tile>
 <tile id="133">
  <image width="228" height="112" source="harbour_cover/breakers_1-4.png" />
 </tile>
 <tile id="134">
  <image width="232" height="114" source="harbour_cover/breakers_1-5.png" />
 </tile>
 <tile id="135">
  <image width="235" height="116" source="harbour_cover/breakers_1-6.png" />
 </tile>
 <tile id="136">
  <image width="239" height="118" source="harbour_cover/breakers_1-7.png" />
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="breakers_2" />
  </properties>
  <image width="216" height="104" source="harbour_cover/breakers_2.png" />
  <animation>
   <frame tileid="137" duration="190" />
   <frame tileid="138" duration="190" />
   <frame tileid="139" duration="190" />
   <frame tileid="140" duration="190" />
   <frame tileid="141" duration="190" />
   <frame tileid="142" duration="190" />
   <frame tileid="143" duration="190" />
   <frame tileid="144" duration="190" />
  </animation>
 </tile>
 <tile id="138">
  <image width="219" height="105" source="harbour_cover/breakers_2-1.png" />
 </tile>
 <tile id="139">
  <image width="222" height="107" source="harbour_cover/breakers_2-2.png" />
 </tile>
 <tile id="140">
  <image width="227" height="108" source="harbour_cover/breakers_2-3.png" />
 </tile>
 <tile id="141">
  <image width="231" height="110" source="harbour_cover/breakers_2-4.png" />
 </tile>
 <tile id="142">
  <image width="234" height="112" source="harbour_cover/breakers_2-5.png" />
 </tile>
 <tile id="143">
  <image width="238" height="115" source="harbour_cover/breakers_2-6.png" />
 </tile>
 <tile id="144">
  <image width="241" height="118" source="harbour_cover/breakers_2-7.png" />
 </tile>
</tileset>

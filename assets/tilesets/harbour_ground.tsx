<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour_ground" tilewidth="128" tileheight="64" tilecount="336" columns="16">
 <grid orientation="isometric" width="128" height="64" />
 <image source="harbour_ground.png" width="2048" height="1344" />
 <tile id="0">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_4" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_6" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_7" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_8" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_9" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_10" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_11" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_15_12" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="meadow_1_1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="meadow_1_2" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="meadow_1_3" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="meadow_1_4" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="meadow_2_1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="meadow_2_2" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="meadow_2_3" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="meadow_2_4" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_3_1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_3_2" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_3_3" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_3_4" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="meadow_4_1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="meadow_4_2" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="meadow_4_3" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="meadow_4_4" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_5_1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_6_1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_6_2" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_6_3" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_6_4" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_7_1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_7_2" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_7_3" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_7_4" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="meadow_8_1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="meadow_8_2" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="meadow_8_3" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="meadow_8_4" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_9_1" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_9_2" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_9_3" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_9_4" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_10_1" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_11_1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_11_2" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_11_3" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_11_4" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_12_1" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_12_2" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_12_3" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_12_4" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_13_1" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_13_2" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_13_3" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_13_4" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_14_1" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_14_2" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_14_3" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="meadow_14_4" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_2" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_3" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_4" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_5" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_6" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_7" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_15_8" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="long_grass_1_1" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="long_grass_1_2" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="long_grass_1_3" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="long_grass_1_4" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="long_grass_2_1" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="long_grass_2_2" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="name" value="long_grass_2_3" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="long_grass_2_4" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_3_1" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_3_2" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_3_3" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_3_4" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="long_grass_4_1" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="long_grass_4_2" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="long_grass_4_3" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="long_grass_4_4" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_5_1" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_6_1" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_6_2" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_6_3" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_6_4" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_7_1" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_7_2" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_7_3" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_7_4" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="long_grass_8_1" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="long_grass_8_2" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="long_grass_8_3" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="long_grass_8_4" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_9_1" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_9_2" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_9_3" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_9_4" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_10_1" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_11_1" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_11_2" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_11_3" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_11_4" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_12_1" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_12_2" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_12_3" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_12_4" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_13_1" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_13_2" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_13_3" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_13_4" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_14_1" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_14_2" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_14_3" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="ground" value="grass" />
   <property name="name" value="long_grass_14_4" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_1" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_2" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_3" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_4" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_5" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_6" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_7" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_15_8" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="dirt_1_1" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="dirt_1_2" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="dirt_1_3" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="dirt_1_4" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="dirt_2_1" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="dirt_2_2" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="dirt_2_3" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="dirt_2_4" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_3_1" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_3_2" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_3_3" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_3_4" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="dirt_4_1" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="dirt_4_2" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="name" value="dirt_4_3" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="name" value="dirt_4_4" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_5_1" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_6_1" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_6_2" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_6_3" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_6_4" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_7_1" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_7_2" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_7_3" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_7_4" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="name" value="dirt_8_1" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="name" value="dirt_8_2" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="name" value="dirt_8_3" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="name" value="dirt_8_4" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_9_1" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_9_2" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_9_3" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_9_4" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_10_1" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_11_1" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_11_2" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_11_3" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_11_4" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_12_1" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_12_2" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_12_3" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_12_4" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_13_1" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_13_2" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_13_3" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_13_4" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_14_1" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_14_2" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_14_3" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="dirt_14_4" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_1" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_2" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_3" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_4" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_5" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_6" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_7" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_15_8" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="name" value="sand_1_1" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="name" value="sand_1_2" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="name" value="sand_1_3" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="name" value="sand_1_4" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="name" value="sand_2_1" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="name" value="sand_2_2" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="name" value="sand_2_3" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="name" value="sand_2_4" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_3_1" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_3_2" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_3_3" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_3_4" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="name" value="sand_4_1" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="name" value="sand_4_2" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="name" value="sand_4_3" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="name" value="sand_4_4" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_5_1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_6_1" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_6_2" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_6_3" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_6_4" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_7_1" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_7_2" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_7_3" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_7_4" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="name" value="sand_8_1" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="name" value="sand_8_2" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="name" value="sand_8_3" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="name" value="sand_8_4" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_9_1" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_9_2" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_9_3" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_9_4" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_10_1" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_11_1" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_11_2" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_11_3" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_11_4" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_12_1" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_12_2" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_12_3" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_12_4" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_13_1" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_13_2" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_13_3" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_13_4" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_14_1" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_14_2" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_14_3" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="ground" value="sand" />
   <property name="name" value="sand_14_4" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_1" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_2" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_3" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_4" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_5" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_6" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_7" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_8" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_9" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_10" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_11" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_15_12" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="name" value="cobbles_1_1" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="name" value="cobbles_1_2" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="name" value="cobbles_1_3" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="name" value="cobbles_1_4" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="name" value="cobbles_2_1" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="name" value="cobbles_2_2" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="name" value="cobbles_2_3" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="name" value="cobbles_2_4" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_3_1" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_3_2" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_3_3" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_3_4" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="name" value="cobbles_4_1" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="name" value="cobbles_4_2" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="name" value="cobbles_4_3" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="name" value="cobbles_4_4" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_5_1" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_6_1" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_6_2" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_6_3" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_6_4" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_7_1" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_7_2" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_7_3" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_7_4" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="name" value="cobbles_8_1" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="name" value="cobbles_8_2" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="name" value="cobbles_8_3" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="name" value="cobbles_8_4" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_9_1" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_9_2" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_9_3" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_9_4" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_10_1" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_11_1" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_11_2" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_11_3" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_11_4" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_12_1" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_12_2" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_12_3" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_12_4" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_13_1" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_13_2" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_13_3" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_13_4" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_14_1" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_14_2" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_14_3" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="ground" value="stone" />
   <property name="name" value="cobbles_14_4" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="decking_15_1" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="decking_15_2" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="decking_15_3" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="ground" value="wood" />
   <property name="name" value="decking_15_4" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_15_1" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_15_2" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_15_3" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_15_4" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="name" value="soil_1_1" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="name" value="soil_1_2" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="name" value="soil_2_1" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="name" value="soil_2_2" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_3_1" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_3_2" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="name" value="soil_4_1" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="name" value="soil_4_2" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_5_1" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_6_1" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_6_2" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_7_1" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_7_2" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="name" value="soil_8_1" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="name" value="soil_8_2" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_9_1" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_9_2" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_10_1" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_11_1" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_11_2" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_12_1" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_12_2" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_13_1" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_13_2" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_14_1" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="ground" value="dirt" />
   <property name="name" value="soil_14_2" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="meadow" type="corner" tile="-1">
   <wangcolor name="meadow" color="#80b94e" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="13" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="14" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="15" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="16" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="20" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="22" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="26" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="31" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="38" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="39" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="46" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="50" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="51" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="long_grass" type="corner" tile="-1">
   <wangcolor name="long_grass" color="#5fa34a" tile="-1" probability="1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="70" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="71" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="73" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="75" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="86" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="92" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="93" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="95" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="102" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="110" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="111" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="112" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="dirt" type="corner" tile="-1">
   <wangcolor name="dirt" color="#d2a66f" tile="-1" probability="1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="128" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="129" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="130" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="131" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="132" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="133" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="134" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="135" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="139" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="140" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="141" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="142" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="144" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="145" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="146" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="148" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="149" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="150" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="151" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="152" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="156" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="158" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="159" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="160" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="162" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="164" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="165" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="166" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="167" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="168" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="169" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="170" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#f0dba6" tile="-1" probability="1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="180" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="184" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="186" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="187" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="188" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="189" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="190" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="191" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="195" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="196" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="198" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="199" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="201" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="202" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="203" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="204" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="205" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="206" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="207" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="208" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="209" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="210" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="211" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="212" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="213" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="214" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="215" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="216" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="217" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="218" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="219" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="220" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="224" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="225" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="226" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="227" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="228" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="234" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="-1">
   <wangcolor name="cobbles" color="#cdba9d" tile="-1" probability="1" />
   <wangtile tileid="236" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="241" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="246" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="248" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="249" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="250" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="251" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="252" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="253" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="254" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="255" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="256" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="260" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="261" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="262" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="263" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="264" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="268" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="269" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="272" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="273" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="275" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="278" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="280" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="282" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="286" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="287" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="288" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="289" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="290" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="291" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="292" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="293" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="294" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
  <wangset name="decking" type="corner" tile="-1">
   <wangcolor name="decking" color="#a26f47" tile="-1" probability="1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="soil" type="corner" tile="-1">
   <wangcolor name="soil" color="#906649" tile="-1" probability="1" />
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="306" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="307" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="308" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="309" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="310" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="311" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="313" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="314" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="315" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="316" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="317" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="318" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="319" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="320" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="321" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="322" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="323" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="324" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="326" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="327" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="328" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="329" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,0" />
  </wangset>
 </wangsets>
</tileset>

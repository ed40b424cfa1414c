<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="interior_walls" tilewidth="145" tileheight="213" tilecount="54" columns="0">
 <tileoffset x="-8" y="11" />
 <grid orientation="isometric" width="128" height="64" />
 <tile id="0">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/plaster_x_1.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="209" source="interior_walls/plaster_y_1.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/plaster_x_2.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="209" source="interior_walls/plaster_y_2.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_x_window" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/plaster_x_window.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_y_window" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/plaster_y_window.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_x_picture" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="209" source="interior_walls/plaster_x_picture.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_y_picture" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/plaster_y_picture.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_x_pans" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="209" source="interior_walls/plaster_x_pans.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_y_pans" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/plaster_y_pans.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_x_shelf" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/plaster_x_shelf.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_y_shelf" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/plaster_y_shelf.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_x_post" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/plaster_x_post.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="plaster_y_post" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/plaster_y_post.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="209" source="interior_walls/panelled_x_1.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/panelled_y_1.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="209" source="interior_walls/panelled_x_2.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/panelled_y_2.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_x_window" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/panelled_x_window.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_y_window" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/panelled_y_window.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_x_chart" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/panelled_x_chart.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_y_chart" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="209" source="interior_walls/panelled_y_chart.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_x_wheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/panelled_x_wheel.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_y_wheel" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="209" source="interior_walls/panelled_y_wheel.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_x_picture" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="210" source="interior_walls/panelled_x_picture.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="panelled_y_picture" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/panelled_y_picture.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="210" source="interior_walls/planked_x_1.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/planked_y_1.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="210" source="interior_walls/planked_x_2.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/planked_y_2.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_x_window" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="210" source="interior_walls/planked_x_window.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="casts_shadow" type="bool" value="false" />
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_y_window" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="209" source="interior_walls/planked_y_window.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_x_net" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="209" source="interior_walls/planked_x_net.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_y_net" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/planked_y_net.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_x_life_ring" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="209" source="interior_walls/planked_x_life_ring.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_y_life_ring" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/planked_y_life_ring.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_x_post" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="210" source="interior_walls/planked_x_post.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="planked_y_post" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/planked_y_post.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="glazed_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="95" height="210" source="interior_walls/glazed_x_1.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="glazed_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="209" source="interior_walls/glazed_y_1.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="glazed_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="95" height="210" source="interior_walls/glazed_x_2.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="glazed_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="137" height="210" source="interior_walls/glazed_y_2.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="low_x_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="145" height="103" source="interior_walls/low_x_1.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="low_y_1" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="94" height="103" source="interior_walls/low_y_1.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="low_x_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="144" height="104" source="interior_walls/low_x_2.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="low_y_2" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="104" source="interior_walls/low_y_2.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="low_x_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="144" height="104" source="interior_walls/low_x_3.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="low_y_3" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="93" height="103" source="interior_walls/low_y_3.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="threshold_x" />
  </properties>
  <image width="143" height="117" source="interior_walls/threshold_x.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="footprint" value="1x1" />
   <property name="name" value="threshold_y" />
  </properties>
  <image width="113" height="117" source="interior_walls/threshold_y.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="corner_top" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="92" height="187" source="interior_walls/corner_top.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="corner_right" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="42" height="213" source="interior_walls/corner_right.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="corner_left" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="142" height="213" source="interior_walls/corner_left.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="casts_shadow" type="bool" value="true" />
   <property name="footprint" value="1x1" />
   <property name="name" value="corner_bottom" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <image width="92" height="108" source="interior_walls/corner_bottom.png" />
 </tile>
</tileset>

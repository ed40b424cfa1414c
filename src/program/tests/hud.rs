//! What floats over the world, and what the pointer finds under it.

use super::rig::{Rig, fixture, open};
use crate::geometry::{Cell, ScreenPoint};
use crate::platform::Key;
use crate::play::Game;
use crate::program::Start;
use crate::ui::widgets::Toast;
use std::fs;

/// In a copy of the fixture whose shed, which is in the yard's area, has a tall post to examine at 5,3.
fn in_the_shed() -> (Rig, tempfile::TempDir) {
    in_the_shed_with("")
}

fn in_the_shed_with(objects: &str) -> (Rig, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(fixture()).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    image::RgbaImage::from_pixel(64, 256, image::Rgba([255; 4])).save(folder.path().join("post.png")).unwrap();
    let post = r#"<tileset firstgid="9" name="post" tilewidth="64" tileheight="256" tilecount="1" columns="1">
        <image source="post.png" width="64" height="256"/></tileset><layer"#;
    let things = r#"<object id="7" gid="9" x="384" y="256" width="64" height="256"/>
        <object id="8" type="sign" x="352" y="224"><properties><property name="look" value="twinkle"/>
        <property name="text" value="A tall post."/></properties><point/></object></objectgroup>"#;
    let shed = folder.path().join("shed.tmx");
    let text = fs::read_to_string(&shed)
        .unwrap()
        .replace("<layer", post)
        .replace("</objectgroup>", &format!("{objects}{things}"));
    fs::write(&shed, text.replacen("<properties>", r#"<properties><property name="area" value="yard"/>"#, 1)).unwrap();
    let world = open(&shed);
    let mut rig =
        Rig::with(world.clone(), Start::Game(Game::starting_at(world, Cell::new(1, 2))), None, Rig::empty_data());
    rig.wait(1.0);
    (rig, folder)
}

#[test]
fn a_room_that_fits_the_window_stays_in_its_middle() {
    let (mut rig, _folder) = in_the_shed();
    let corners = |rig: &Rig| [(1, 1), (6, 1), (1, 4), (6, 4)].map(|cell| rig.point_of(cell.into()));
    let before = corners(&rig);
    rig.visit(6, 1);
    assert_eq!((rig.cell(), corners(&rig)), ((6, 1), before));
    assert!((before[1].x + before[2].x - 1280.0).abs() < 2.0, "{before:?}");
    let needs_no_minimap = |rig: &Rig| rig.program.session.as_ref().unwrap().stage.camera.fits_whole_room();
    assert!(needs_no_minimap(&rig));
    assert!(!needs_no_minimap(&Rig::walking()));
}

#[test]
fn a_click_on_the_top_of_tall_scenery_uses_the_thing_at_its_foot() {
    let (mut rig, _folder) = in_the_shed();
    rig.click_at(rig.point_of(Cell::new(5, 3)) - euclid::vec2(0.0, 200.0));
    rig.wait(3.0);
    rig.sees("A tall post.");
}

#[test]
fn a_map_within_an_area_is_named_only_the_first_time() {
    let (mut rig, _folder) = in_the_shed();
    rig.sees("The Shed");
    rig.visit(1, 4);
    rig.sees("The Yard");
    rig.visit(13, 7);
    assert!(&*rig.game().level().id == "shed" && !rig.text().contains("The "), "{}", rig.text());
}

#[test]
fn a_click_on_the_minimap_is_for_the_ground() {
    let mut rig = Rig::walking();
    rig.click_at(ScreenPoint::new(1180.0, 120.0));
    assert!(rig.program.is_playing() && rig.game().is_walking());
}

#[test]
fn messages_do_not_cover_the_prompt() {
    let mut rig = Rig::walking();
    (rig.size, rig.program.ui.settings.text_size) = ((800, 600).into(), crate::ui::settings::TextSize::Largest);
    rig.wait(5.0);
    for number in 1..=3 {
        let toast =
            Toast::new("", "", &format!("Message {number} is long enough to reach across, and to need two lines."));
        rig.program.session.as_mut().unwrap().hud.toasts.push(toast);
    }
    rig.wait(1.0);
    // The third waits its turn.
    for (seconds, message) in [(0.0, "Message 2"), (4.5, "Message 3")] {
        rig.wait(seconds);
        rig.sees(message);
        rig.sees("Talk");
        assert_eq!(rig.program.ui.canvas.audit.faults(), [""; 0]);
    }
}

#[test]
fn escape_skips_to_a_question_or_to_the_end_of_a_conversation() {
    let mut rig = Rig::walking();
    rig.tap(&[Key::E, Key::Escape]);
    rig.wait(0.6);
    rig.sees("Of course.");
    rig.tap(&[Key::Key1, Key::E, Key::Escape]);
    (0..30).for_each(|_| rig.frame_of(0.004));
    assert!(rig.program.is_playing() && rig.game().line().is_none());
}

#[test]
fn tiles_that_are_erased_on_arrival_have_art_to_come_back_with() {
    let (rig, _folder) = in_the_shed_with(
        r#"<object id="20" type="tiles" x="0" y="0" width="512" height="384">
        <properties><property name="into" value="background"/></properties></object>"#,
    );
    let floor = |map: &crate::map::Map| map.layers[0].tiles().unwrap().get(Cell::new(2, 2));
    assert_eq!(floor(rig.game().map()), None);
    let stage = &rig.program.session.as_ref().unwrap().stage;
    assert!(stage.tile_colour(floor(&rig.game().level().map).unwrap().id()).a > 0);
}

#[test]
fn every_item_of_the_island_has_an_icon_of_its_own_kind() {
    let (world, mut ui) = (crate::world::World::built_in().unwrap(), crate::ui::widgets::Ui::default());
    for id in world.data.items.keys() {
        let look = world.data.item_look(id);
        assert!(&*look != "pickup" && ui.canvas.images.icon(&look).is_some(), "{id}");
    }
}

/// A point object of the shed, at the middle of a cell.
fn thing(id: u32, class: &str, [x, y]: [u32; 2], properties: &[(&str, &str)]) -> String {
    let properties: String =
        properties.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
    let (x, y) = (x * 64 + 32, y * 64 + 32);
    format!(
        r#"<object id="{id}" type="{class}" x="{x}" y="{y}"><properties>{properties}</properties><point/></object>"#
    )
}

#[test]
fn a_mirrors_prompt_is_at_the_foot_of_the_screen_where_it_hides_no_other() {
    let (mut rig, _folder) = in_the_shed_with(&thing(20, "mirror", [6, 1], &[]));
    rig.visit(5, 1);
    let canvas = &rig.program.ui.canvas;
    let (_, place) = canvas.audit.texts.iter().find(|(text, _)| text == "Mirror").unwrap();
    assert!(place.y > canvas.whole().height * 0.8, "{place:?}");
}

#[test]
fn a_message_that_comes_again_is_the_last_word() {
    let mut rig = Rig::walking();
    rig.wait(12.0);
    for text in ["Right.", "Wrong.", "Right."] {
        rig.program.session.as_mut().unwrap().hud.toasts.push(Toast::new("", "", text));
    }
    rig.wait(1.0);
    let text = rig.text();
    assert!(text.find("Wrong.").unwrap() < text.find("Right.").unwrap(), "{text}");
}

#[test]
fn the_reminder_of_a_lantern_left_behind_goes_by_itself() {
    let (mut rig, _folder) = in_the_shed();
    rig.tap(&[Key::Q]);
    rig.visit(1, 4);
    rig.sees("back to the last lamp");
    rig.wait(6.0);
    assert!(!rig.text().contains("back to the last lamp"), "{}", rig.text());
}

#[test]
fn a_prompt_tells_of_news_until_it_has_been_heard() {
    let mut rig = Rig::walking();
    rig.wait(1.0);
    rig.sees("has news");
    rig.tap(&[Key::E, Key::Escape]);
    rig.wait(0.6);
    rig.tap(&[Key::Key1, Key::E, Key::Escape]);
    rig.wait(1.0);
    rig.sees("Talk");
    assert!(!rig.text().contains("has news"), "{}", rig.text());
}

#[test]
fn a_map_is_not_named_while_the_camera_is_away() {
    let scene = [("on", "arrive"), ("do", "look 6,1; wait 3")];
    let (mut rig, _folder) = in_the_shed_with(&thing(20, "trigger", [1, 1], &scene));
    assert!(rig.game().is_looking_away() && !rig.text().contains("The Shed"), "{}", rig.text());
    rig.wait(4.5);
    rig.sees("The Shed");
}

#[test]
fn the_prompt_names_what_the_pointer_is_on_from_afar() {
    let (mut rig, _folder) = in_the_shed_with(&thing(20, "switch", [6, 1], &[("label", "Far lever")]));
    assert!(!rig.text().contains("Far lever"));
    rig.click_at(rig.point_of(Cell::new(6, 1)));
    assert!(rig.game().prompt().is_none());
    rig.frame();
    rig.sees("Far lever");
}

#[test]
fn a_map_with_no_walls_says_so_once_and_f3_says_why() {
    let folder = tempfile::tempdir().unwrap();
    for (name, other) in [("field", "barn"), ("barn", "field")] {
        let text = format!(
            r#"<map orientation="orthogonal" width="9" height="9" tilewidth="32" tileheight="32"><objectgroup>
            <object name="player" x="144" y="144"/><object type="warp" x="192" y="128" width="32" height="32"><properties>
            <property name="dest_map" value="{other}"/><property name="dest_x" value="4"/><property name="dest_y" value="4"/>
            </properties></object></objectgroup></map>"#
        );
        fs::write(folder.path().join(format!("{name}.tmx")), text).unwrap();
    }
    let world = open(&folder.path().join("field.tmx"));
    let mut rig = Rig::with(world.clone(), Start::Game(Game::new(world)), None, Rig::empty_data());
    for (map, is_told) in [("field", true), ("barn", true), ("field", false)] {
        rig.wait(1.5);
        assert_eq!((&*rig.game().level().id, rig.text().contains("This map has no walls")), (map, is_told));
        rig.wait(8.0);
        rig.hold(crate::platform::Button::Key(Key::Right), 0.75);
    }
    rig.tap(&[Key::F3]);
    rig.sees("object \"player\" (what it is called)");
    assert!(!Rig::walking().text().contains("no walls"));
}

#[test]
fn the_minimap_shows_pins_once_the_player_has_asked_the_way() {
    let mut rig = Rig::walking();
    let shows_pins = |rig: &Rig| rig.program.session.as_ref().unwrap().hud.minimap.shows_pins;
    rig.tap(&[Key::Escape, Key::Escape]);
    assert!(!shows_pins(&rig));
    rig.tap(&[Key::M, Key::Escape]);
    assert!(shows_pins(&rig));
}

//! Walks maps that are marked as other engines mark them.

use crate::common::lanternwake;
use image::{Rgba, RgbaImage};
use std::fs;
use tempfile::TempDir;

/// Each row of a map of 7x3 cells. The player is put on the left, and the middle column may or may not block.
const FLOOR: &str = "1111111";
const MIDDLE: &str = "0002000";
const STRIP: &str = r#"x="48" y="0" width="16" height="48""#;

struct Game(TempDir);

impl Game {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let sheet = RgbaImage::from_fn(112, 48, |x, y| Rgba([(x * 16) as u8, (y * 16) as u8, 0, 255]));
        ["sheet.png", "collision.png"].iter().for_each(|name| sheet.save(folder.path().join(name)).unwrap());
        Self(folder)
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    /// `second` is what the tileset says of tile 2.
    fn map(&self, name: &str, attributes: &str, second: &str, body: &str) -> &Self {
        let text = format!(
            r#"<map orientation="orthogonal" width="7" height="3" tilewidth="16" tileheight="16" {attributes}>
            <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/><tile id="1" {second}</tile>
            </tileset>{body}</map>"#
        );
        self.write(name, &text)
    }

    fn room(&self, name: &str, objects: &str) -> &Self {
        self.map(name, "", ">", &(layer("Ground", "", FLOOR) + objects))
    }

    /// A map of Flare's, whose collision layer has this row three times.
    fn flare(&self, name: &str, header: &str, walls: &str, events: &str) -> &Self {
        let layers = [("background", FLOOR), ("object", "0000000"), ("collision", walls)];
        let layers = layers.map(|(name, row)| format!("[layer]\ntype={name}\ndata=\n{}\n", csv(row))).concat();
        self.write("tiles.txt", "img=sheet.png\ntile=1,0,0,16,16,8,8\ntile=2,16,0,16,16,8,8\ntile=3,32,0,16,16,8,8");
        self.write(
            &format!("maps/{name}"),
            &format!("[header]\nwidth=7\nheight=3\ntileset=tiles.txt\n{header}\n{layers}{events}"),
        )
    }

    fn run(&self, arguments: &[&str]) -> (bool, String) {
        let output = lanternwake().current_dir(&self.0).args(arguments).output().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    /// The steps are separated by semicolons.
    #[track_caller]
    fn play(&self, steps: &str, case: &str) {
        let (passed, said) = self.write("walk.script", &steps.replace("; ", "\n")).run(&["replay", "walk.script"]);
        assert!(passed, "{case}\n{said}");
    }

    #[track_caller]
    fn assert_barred(&self, is_barred: bool, case: &str) {
        let verdict = if is_barred { "unreachable" } else { "reachable" };
        self.play(&format!("map a.tmx at 0,1; expect reachable 2,1; expect {verdict} 6,1"), case);
    }
}

fn csv(row: &str) -> String {
    row.repeat(3).chars().map(String::from).collect::<Vec<_>>().join(",")
}

/// Written as `name=value`, separated by semicolons.
fn properties(list: &str) -> String {
    let pairs = list.split("; ").filter_map(|pair| pair.split_once('='));
    let pairs: String = pairs.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
    format!("<properties>{pairs}</properties>")
}

fn layer(name: &str, list: &str, row: &str) -> String {
    format!(r#"<layer name="{name}">{}<data encoding="csv">{}</data></layer>"#, properties(list), csv(row))
}

fn object(layer: &str, attributes: &str, list: &str) -> String {
    format!(r#"<objectgroup name="{layer}"><object {attributes}>{}</object></objectgroup>"#, properties(list))
}

fn on_cell(x: i32, attributes: &str, list: &str) -> String {
    object("Things", &format!(r#"x="{}" y="16" width="16" height="16" {attributes}"#, x * 16), list)
}

#[test]
fn tiles_block_by_their_properties_classes_and_shapes() {
    let marked = |list| format!(">{}", properties(list));
    let shaped = |class| format!(r#"><objectgroup><object type="{class}" width="16" height="16"/></objectgroup>"#);
    for (second, name, blocks) in [
        (marked("collides=true"), "World", true),
        (marked("isWalkable=False"), "World", true),
        (marked("blocked="), "World", true),
        (marked("solid=1"), "World", true),
        (marked("type=solid"), "World", true),
        (r#"class="Wall">"#.to_owned(), "World", true),
        (shaped("static"), "World", true),
        (shaped("navigation"), "World", false),
        (marked("collides=false"), "World", false),
        (marked("collides=true; solid=false"), "World", false),
        (marked("collides=true"), "Above Player", false),
        (marked("solid=true"), "Above Player", true),
        (marked("Passable=T"), "Buildings", false),
    ] {
        let body = layer("Ground", "", FLOOR) + &layer(name, "", MIDDLE);
        Game::new().map("a.tmx", "", &second, &body).assert_barred(blocks, &format!("{second} in {name}"));
    }
}

#[test]
fn layers_and_objects_block_by_their_names_properties_and_classes() {
    let corner = object("Collisions", r#"x="96" y="0" width="16" height="8""#, "");
    let crate_at = |attributes: &str, list| object("Things", &format!(r#"gid="3" x="48" {attributes}"#), list);
    let crates =
        |attributes: &str, list| [16, 32, 48].map(|y| crate_at(&format!("y='{y}' {attributes}"), list)).concat();
    for (body, blocks) in [
        (layer("a", "collidable=true", MIDDLE), true),
        (layer("MAP_COLLISION_LAYER", "", MIDDLE), true),
        (layer("Blocked", "", MIDDLE).replace("<layer", "<layer visible='0'"), true),
        (format!("<group>{}{}</group>", properties("solid=true"), layer("a", "", MIDDLE)), true),
        (layer("Walls", "", MIDDLE), true),
        (layer("Walls", "", MIDDLE) + &corner, false),
        (layer("Walls", "solid=false", MIDDLE), false),
        (layer("Wall decor", "", MIDDLE), false),
        (layer("collision", "", "0200000").replace("<layer", "<layer offsetx='32'"), true),
        (object("Collision", &format!("{STRIP} type='water'"), ""), true),
        (object("Collision", STRIP, "sensor=true"), false),
        (object("Obstacles", STRIP, ""), true),
        (object("Things", &format!("{STRIP} type='collision'"), ""), true),
        (object("Things", &format!("{STRIP} name='Wall 2'"), ""), true),
        (object("Things", STRIP, "collidable=true"), true),
        (object("Things", STRIP, ""), false),
        (object("Boundary", r#"x="0" y="0" width="112" height="48""#, ""), false),
        (crates("type='Crate'", "CollisionType=Fixed"), true),
        (crates("type='Crate'", ""), false),
    ] {
        Game::new().room("a.tmx", &body).assert_barred(blocks, &body);
    }
}

#[test]
fn the_blank_tile_of_the_mana_worlds_collision_sheet_is_free() {
    let sheet = r#"<tileset firstgid="7" tilewidth="16" tileheight="16"><image source="collision.png"/></tileset>"#;
    let body = sheet.to_owned() + &layer("Fringe", "", "0000000") + &layer("Collision", "", "7778777");
    Game::new().room("a.tmx", &body).assert_barred(true, "");
}

#[test]
fn a_cell_with_no_tile_is_ground_only_over_an_image_or_a_colour() {
    let torn = layer("Ground", "", "1110111");
    let image = r#"<imagelayer><image source="sheet.png"/></imagelayer>"#;
    let large = r#"<tileset firstgid="7" tilewidth="32" tileheight="32"><image source="sheet.png"/></tileset>"#;
    for (attributes, body, is_barred) in [
        ("", torn.clone(), true),
        ("backgroundcolor='#101018'", torn.clone(), true),
        ("", torn.clone() + &layer("Roof", "", MIDDLE), true),
        ("", torn.clone() + &layer("Bridge", "", MIDDLE), false),
        ("backgroundcolor='#4d9450'", torn.clone(), false),
        ("", image.to_owned() + &torn, false),
        ("", torn + &on_cell(3, "name='Player'", ""), false),
        ("", layer("Walls", "", "0000100").replacen("1", "0", 2), false),
        ("", large.to_owned() + &layer("Ground", "", "7070707"), false),
    ] {
        Game::new().map("a.tmx", attributes, ">", &body).assert_barred(is_barred, &format!("{attributes} {body}"));
    }
}

#[test]
fn doors_lead_to_the_map_and_the_place_that_they_name() {
    let tuxemon = "act1=transition_teleport player,Old_Cave.tmx,5,1,0.3; cond1=is char_at player";
    for (door, arrival) in [
        (on_cell(2, "type='warp'", "dest_map=Old_Cave; dest_tile_x=5; dest_tile_y=1"), "5,1"),
        (on_cell(2, "type='WARP'", "DEST_MAP=Old_Cave; DEST_X=88; DEST_Y=24"), "5,1"),
        (on_cell(2, "type='door'", "map=maps/Old_Cave.json; spawn=Ledge"), "4,1"),
        (on_cell(2, "", "targetMap=old cave; targetSpawn=ledge"), "4,1"),
        (on_cell(2, "type='portal'", "destination=Old_Cave#Ledge"), "4,1"),
        (on_cell(2, "type='event'", tuxemon), "5,1"),
        (on_cell(2, "name='me.LevelEntity'", "to=Old_Cave"), "6,1"),
        (on_cell(2, "name='OLD_CAVE'", "").replace("Things", "MAP_PORTAL_LAYER"), "6,1"),
        (properties("Warp=2 1 Old_Cave 3 1"), "3,1"),
        (on_cell(2, "type='warp'", "map=Old_Cave") + &layer("Collisions", "", "0020000"), "6,1"),
    ] {
        let there = on_cell(4, "name='Ledge'", "") + &on_cell(6, "type='warp'", "dest_map=a");
        let steps =
            format!("map a.tmx at 0,1; hold right 0.9; wait 1; expect map Old_Cave; expect near player {arrival} 0.9");
        Game::new().room("Old_Cave.tmx", &there).room("a.tmx", &door).play(&steps, &door);
    }
}

#[test]
fn doors_within_a_map_to_a_missing_one_and_of_the_story() {
    let game = Game::new();
    let walk = "map a.tmx at 0,1; hold right 0.7; wait 1";
    game.room("a.tmx", &on_cell(2, "", "x=6; y=2").replace("Things", "doors"))
        .play(&format!("{walk}; expect at 6,2"), "");
    game.room("a.tmx", &on_cell(2, "type='warp'", "dest_map=gone"));
    game.play("map a.tmx at 0,1; hold right 0.9; expect message \"leads nowhere\"", "");
    let story = "act1=teleport a.tmx,6,2; cond1=is player_at; cond2=is variable_set won:yes";
    game.room("a.tmx", &on_cell(2, "type='event'", story)).play(&format!("{walk}; expect near player 2,1"), "");
    game.room("2.tmx", "")
        .room("a.tmx", &on_cell(2, "type='slime'", "level=2"))
        .play(&format!("{walk}; expect map a"), "");
}

#[test]
fn with_no_marker_play_starts_where_the_exits_and_arrivals_are() {
    let (game, walls) = (Game::new(), "0010000");
    game.flare("a.txt", "", walls, "").play("map maps/a.txt; expect reachable 6,1", "the largest");
    game.flare("a.txt", "", walls, "[event]\nlocation=0,0,1,1\nintermap=maps/b.txt");
    game.play("map maps/a.txt; expect reachable 1,1; expect not at 0,0", "an exit");
    game.flare("b.txt", "", walls, "[event]\nlocation=0,0,1,1\nintermap=maps/a.txt,1,2");
    game.flare("a.txt", "", walls, "").play("map maps/a.txt; expect at 1,2", "an arrival");
    game.flare("a.txt", "hero_pos=0,0", "1010000", "").play("map maps/a.txt; expect at 1,2", "a placeholder");
    game.flare("a.txt", "hero_pos=5.5,1.5", walls, "").play("map maps/a.txt; expect at 5,1", "a fraction");
}

#[test]
fn flares_events_toggle_tiles_test_them_and_notice_leaving() {
    let game = Game::new();
    let lever = "[event]\n# lever\nactivate=on_interact\nlocation=0,0,1,1\nhotspot=location
        mapmod_toggle=collision,3,1,2,0;object,3,1,0,3\n";
    let sign = |key, text| format!("[event]\nlocation=1,2,1,1\n{key}=object,3,1,3\nmsg={text}\n");
    let events = sign("requires_tile", "open") + &sign("requires_not_tile", "shut") + lever;
    let round = |way, text| format!("expect {way} 6,1; walk to 1,2; expect message {text}; walk to 1,0; use lever");
    let (shut, open) = (round("unreachable", "shut"), round("reachable", "open"));
    game.flare("a.txt", "hero_pos=1,0", MIDDLE, &events)
        .play(&format!("map maps/a.txt; {shut}; {open}; {shut}; {open}"), "");

    game.flare("a.txt", "hero_pos=0,1", MIDDLE, "[event]\nactivate=on_leave\nlocation=1,1,1,1\nmapmod=collision,3,1,0");
    game.play("map maps/a.txt; walk to 1,1; expect unreachable 6,1; walk to 2,1; expect reachable 6,1", "");
}

#[test]
fn flares_exits_arrive_by_id_or_by_a_list_and_a_generated_map_is_refused() {
    let game = Game::new();
    game.flare("b.txt", "hero_pos=0,0", "0000000", "[event]\nlocation=5,2,1,1\nintermap_id=stairs");
    game.write("list.txt", "map=maps/b.txt,3,1");
    for (exit, arrival) in [
        ("intermap=maps/b.txt,-1,-1,stairs", "5,2"),
        ("intermap=maps/b.txt,-1,-1,ladder", "0,0"),
        ("intermap=maps/b.txt,2.5,1.5", "2,1"),
        ("intermap_random=list.txt", "3,1"),
    ] {
        game.flare("a.txt", "hero_pos=1,1", MIDDLE, &format!("[event]\n# way\nlocation=2,1,1.0,1\n{exit}"));
        game.play(&format!("map maps/a.txt; walk to way; wait until map b; expect at {arrival}"), exit);
    }
    game.flare("a.txt", "", MIDDLE, "[event]\nlocation=0,0,7,3\nprocgen_filename=maps/rules.txt");
    let (passed, said) = game.run(&["check", "maps/a.txt"]);
    assert!(!passed && said.contains("Flare generates this map as it is entered"), "{said}");
}

#[test]
fn check_says_what_was_taken_and_why() {
    let body = layer("Fringe", "", MIDDLE) + &object("Collisions", STRIP, "") + &on_cell(5, "name='Spawn Point'", "");
    let (passed, said) = Game::new().room("a.tmx", &body).run(&["check", "a.tmx"]);
    let expected = r#"a.tmx:
  Walls       layer "Collisions" (its name)
  Foreground  layer "Fringe" (its name)
  Start       5,1: object "Spawn Point" (what it is called)
No faults and 0 warnings"#;
    assert!(passed && said.starts_with(expected), "{said}");
}

//! `new` and `generate`, and the tutorial's quest on top of them.

use crate::common::{run, succeed};
use std::fs;

const STARTER_QUEST: &str = "world \"my isle\"
talk Tansy
expect unreachable pantry_key
expect unreachable garden_latch
walk to plate
lantern down
use pantry_key
use garden_latch
lantern up
use cottage
use pantry
walk to way_out
talk Tansy
expect ending
";

#[test]
fn the_starter_world_has_no_fault_and_its_quest_can_be_finished() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "my isle"]);
    assert!(!succeed(folder.path(), &["check", "my isle"]).contains("warning:"));
    fs::write(folder.path().join("quest.txt"), STARTER_QUEST).unwrap();
    succeed(folder.path(), &["replay", "quest.txt"]);
}

#[test]
fn the_tutorials_quest_can_be_finished() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "my isle"]);
    let world = folder.path().join("my isle");
    let tutorial = include_str!("../../docs/tutorial.md");
    fs::write(world.join("bell.toml"), tutorial.split("```toml").nth(1).unwrap().split("```").next().unwrap()).unwrap();
    // What Tiled writes when the two templates are placed on the map.
    let objects = r#"<object id="90" template="templates/islander.tx" name="Corrin" x="1216" y="1664">
        <properties><property name="dialogue" value="corrin"/></properties></object>
        <object id="91" template="templates/pickup.tx" x="1888" y="1696">
        <properties><property name="item" value="bell"/></properties></object></objectgroup>"#;
    let map = fs::read_to_string(world.join("meadow.tmx")).unwrap();
    fs::write(world.join("meadow.tmx"), map.replace("</objectgroup>", objects)).unwrap();
    succeed(folder.path(), &["check", "my isle"]);
    let script = "world \"my isle\"\ntalk Corrin\nuse #91\ntalk Corrin\nexpect bell_returned";
    fs::write(folder.path().join("quest.txt"), script).unwrap();
    succeed(folder.path(), &["replay", "quest.txt"]);
}

#[test]
fn the_tutorials_hill_is_climbed_and_its_second_map_rowed_to() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "."]);
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let [map, data] = ["meadow.tmx", "world.toml"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    let layer = |gid: &dyn Fn(u32, u32) -> u32| {
        let gids: Vec<_> = (0..44 * 44).map(|cell| gid(cell % 44, cell / 44).to_string()).collect();
        format!(r#"<layer name="" width="44" height="44"><data encoding="csv">{}</data></layer>"#, gids.join(","))
    };
    let stairs = layer(&|x, y| if (x, y) == (24, 27) { 9028 } else { 0 });
    let ground = layer(&|x, y| u32::from((22..24).contains(&x) && (26..29).contains(&y)));
    let hill = format!(r#"<group offsety="-64">{stairs}{ground}</group><layer id="9" "#);
    let boat = r#"<object id="90" name="boat" template="templates/boat.tx" x="2112" y="1792"/></objectgroup>"#;
    write("meadow.tmx", &map.replace(r#"<layer id="9" "#, &hill).replace("</objectgroup>", boat));
    write("islet.tmx", &format!("{}</map>", map.split("<objectgroup").next().unwrap()));
    write("world.toml", &data.replacen("\nstart =", "\nmoves = [\"hop\", \"glide\"]\nstart =", 1));
    let tutorial = include_str!("../../docs/tutorial.md");
    write("island.world", tutorial.split("```json").nth(1).unwrap().split("```").next().unwrap());
    succeed(folder.path(), &["check", "."]);
    write("trip.txt", "world .\nwalk to 22,27\nexpect not heard hop\nglide to 27,27\nuse boat\nrow to islet/25,27");
    let report = run(folder.path(), &["replay", "trip.txt", "--json"]);
    let said = String::from_utf8_lossy(&[report.stdout, report.stderr].concat()).into_owned();
    assert!(report.status.success() && said.contains(r#""fades":0,"maps":["meadow","islet"]"#), "{said}");
}

#[test]
fn a_generated_island_can_be_added_to_the_starter_world() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &["new", "."]);
    fs::remove_dir_all(folder.path().join("languages")).unwrap();
    succeed(folder.path(), &["generate", "--cells", "32x32", "-o", "isle.tmx"]);
    let said = String::from_utf8(run(folder.path(), &["check", "."]).stderr).unwrap();
    assert!(said.starts_with("fault: isle.tmx: the player never gets to this map\nerror: 1 fault "), "{said}");
}

#[test]
fn new_keeps_every_file_that_is_there_and_adds_the_missing_ones() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    succeed(folder.path(), &["new", "."]);
    let mine = ["world.toml", "tilesets/collision.tsx", "templates/lamp.tx", "world.tiled-project"];
    mine.iter().for_each(|name| fs::write(path(name), "mine").unwrap());
    fs::remove_file(path("cottage.tmx")).unwrap();
    assert!(succeed(folder.path(), &["new", "."]).contains("world.toml: kept as it was"));
    assert!(mine.iter().all(|name| fs::read_to_string(path(name)).unwrap() == "mine"));
    assert!(path("cottage.tmx").is_file());
}

#[test]
fn a_generated_island_stands_alone_and_passes_check() {
    let folder = tempfile::tempdir().unwrap();
    for (seed, cells) in [("1", "32x32"), ("2", "100x100"), ("18446744073709551615", "40x90")] {
        succeed(folder.path(), &["generate", "--seed", seed, "--cells", cells, "-o", "isle.tmx"]);
        succeed(folder.path(), &["check", "isle.tmx"]);
    }
    succeed(folder.path(), &["render", "isle.tmx", "-o", "isle.png", "--scale", "0.05"]);
}

#[test]
fn generate_refuses_a_wrong_size_and_names_a_file_that_it_cannot_write() {
    let folder = tempfile::tempdir().unwrap();
    for cells in ["31x40", "40x2049", "100"] {
        assert_eq!(run(folder.path(), &["generate", "--cells", cells, "-o", "a.tmx"]).status.code(), Some(2));
    }
    fs::write(folder.path().join("file"), "").unwrap();
    let output = run(folder.path(), &["generate", "-o", "file/a.tmx"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("a.tmx: cannot write the map"));
}

#[test]
fn a_follower_takes_the_ferry_and_then_waits_beside_the_player() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"<map orientation="orthogonal" width="24" height="5" tilewidth="16" tileheight="16"><objectgroup>
        <object id="1" name="start" type="spawn" x="24" y="40"><point/></object>
        <object id="2" name="course" x="56" y="40"><polyline points="0,0 256,0"/></object>
        <object id="3" name="ferry" type="cart" x="56" y="40"><properties><property name="track" value="course"/>
        <property name="ridden" type="bool" value="true"/></properties><point/></object></objectgroup></map>"#;
    let trip = "world .\nuse ferry\nexpect near player 19,2 2\nexpect near cat player 1.5\nwait 3\nexpect not near cat player 0.3";
    for (name, text) in
        [("sound.tmx", map), ("world.toml", "[followers.cat]\nlook = 'cat'\nwhen = 'always'"), ("trip.txt", trip)]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    succeed(folder.path(), &["replay", "trip.txt"]);
}

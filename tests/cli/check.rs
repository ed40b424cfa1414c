//! `check`: for each kind of report, a world with that fault and a twin without it.

use crate::common::lanternwake;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Output;
use tempfile::TempDir;

#[derive(Debug, Deserialize)]
struct Verdict {
    faults: usize,
    states: usize,
    reports: Vec<Report>,
    maps: Vec<MapSummary>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Report {
    severity: String,
    kind: String,
    file: String,
    line: Option<u32>,
    object: Option<Object>,
    cell: Option<[i32; 2]>,
    message: String,
    steps: Vec<String>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Object {
    name: String,
}

#[derive(Debug, Deserialize)]
struct MapSummary {
    name: String,
    cells: u64,
    objects: BTreeMap<String, usize>,
    longest_walk_seconds: Option<f64>,
    longest_walk_from: Option<[i32; 2]>,
}

fn run(arguments: &[&str], paths: &[&Path]) -> Output {
    lanternwake().args(arguments).args(paths).output().unwrap()
}

fn check(paths: &[&Path]) -> Verdict {
    let output = run(&["check", "--json"], paths);
    let verdict: Verdict = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.code(), Some(i32::from(verdict.faults > 0)));
    verdict
}

/// Writes a world. Each map is its name, its rows and a legend. In the rows `#` is a wall, `@` the start and `E` a
/// trigger that ends the game; a line of the legend is a letter, a class, and `name=value` pairs between bars.
fn write_world(data: &str, maps: &[(&str, &str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let markers = format!("{}/assets/tilesets/collision.tsx", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(folder.path().join("world.toml"), format!("start = \"{}\"\n{data}", maps[0].0)).unwrap();
    for (name, rows, legend) in maps {
        let legend = format!("{legend}\n@ spawn\nE trigger do=end");
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let marks = || (0..).zip(&rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
        let walls: Vec<&str> = marks().map(|(.., mark)| if mark == '#' { "1" } else { "0" }).collect();
        let mut objects = String::new();
        for (id, (x, y, mark)) in (1..).zip(marks()) {
            let Some(line) = legend.lines().map(str::trim).find(|line| line.starts_with(mark)) else { continue };
            let (class, pairs) = line[2..].split_once(' ').unwrap_or((&line[2..], ""));
            let (x, y, name) = (x * 64 + 32, y * 64 + 32, if mark == '@' { "start".into() } else { mark.to_string() });
            write!(objects, r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}"><properties>"#).unwrap();
            for (key, value) in pairs.split('|').filter_map(|pair| pair.split_once('=')) {
                write!(objects, r#"<property name="{key}" value="{}"/>"#, quick_xml::escape::escape(value)).unwrap();
            }
            objects += "</properties><point/></object>";
        }
        let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
        let text = format!(
            r#"<map version="1.8" orientation="isometric" {size} tilewidth="128" tileheight="64">
            <tileset firstgid="1" source="{markers}"/>
            <layer name="collision" {size}><data encoding="csv">{}</data></layer>
            <objectgroup name="things">{objects}</objectgroup></map>"#,
            walls.join(",")
        );
        std::fs::write(folder.path().join(format!("{name}.tmx")), text).unwrap();
    }
    folder
}

fn check_folder(folder: &TempDir) -> Verdict {
    check(&[folder.path()])
}

fn verdict(data: &str, maps: &[(&str, &str, &str)]) -> Verdict {
    check_folder(&write_world(data, maps))
}

/// Each report as its kind and its object's name.
fn gist(verdict: &Verdict) -> Vec<(&str, &str)> {
    verdict.reports.iter().map(|report| (&*report.kind, report.object.as_ref().map_or("", |it| &*it.name))).collect()
}

/// The world is sound as given, and has these faults once `right` is replaced with `wrong`.
#[track_caller]
fn twins(data: &str, maps: &[(&str, &str, &str)], [right, wrong]: [&str; 2], faults: &[(&str, &str)]) -> Vec<Report> {
    assert_eq!(verdict(data, maps).reports, []);
    let spoilt: Vec<_> =
        maps.iter().map(|map| (map.0, map.1.replace(right, wrong), map.2.replace(right, wrong))).collect();
    let spoilt: Vec<_> = spoilt.iter().map(|(name, rows, legend)| (*name, &**rows, &**legend)).collect();
    let verdict = verdict(&data.replace(right, wrong), &spoilt);
    assert_eq!((gist(&verdict), verdict.faults), (faults.to_vec(), faults.len()), "{:#?}", verdict.reports);
    verdict.reports
}

const KEY: &str = "[items.key]\nname = \"Key\"\n";

#[test]
fn each_slip_in_an_object_is_reported_with_its_cell_and_the_nearest_name() {
    let data = format!("{KEY}[[dialogue.greeting]]\nsay = [\"Hello.\"]\ndo = \"set greeted\"");
    let legend = "a sign dialogue=greeting|needs=greeted or always|look=sign|do=sound gate; look start; give key 1
                  b pad to=cove|spawn=start\nc lamp radius=2";
    for (change, kind, object, words) in [
        (["c lamp", "c lamb"], "unknown_class", "c", "did you mean \"lamp\"?"),
        (["radius=", "raduis="], "unknown_property", "c", "did you mean \"radius\"?"),
        (["radius=2", "radius=two"], "bad_value", "c", "expected a number"),
        (["to=cove", "to=cave"], "dangling_exit", "b", "did you mean \"cove\"?"),
        (["spawn=start", "spawn=stat"], "dangling_exit", "b", "did you mean \"start\"?"),
        (["spawn=start", "spawn=4,0"], "spawn_in_wall", "b", "at 4,0 on cove"),
        (["=greeting", "=greetings"], "missing_dialogue", "a", "did you mean \"greeting\"?"),
        (["give key", "give keys"], "missing_item", "a", "did you mean \"key\"?"),
        (["look=sign", "look=signpost"], "missing_look", "a", "no look \"signpost\""),
        (["look start", "look away"], "missing_object", "a", "named \"away\""),
        (["sound gate", "sound gong"], "missing_sound", "a", "sound/effects/gong.ogg"),
        (["needs=greeted", "needs=greted"], "never_set", "a", "did you mean \"greeted\"?"),
    ] {
        let report = twins(&data, &[("cove", "@...# .abc#", legend)], change, &[(kind, object)]).remove(0);
        let x = 1 + "abc".find(object).unwrap() as i32;
        assert!(report.file.ends_with("cove.tmx") && report.cell == Some([x, 1]), "{report:?}");
        assert!(report.message.contains(words), "{report:?}");
    }
}

#[test]
fn slips_in_a_data_file_are_reported_with_their_line() {
    let (data, maps) = ("[[dialogue.a]]\nnext = \"b\"\n[[dialogue.b]]\nsay = []", [("cove", "@.", "")]);
    assert_eq!(twins(data, &maps, ["\"b\"", "\"c\""], &[("missing_dialogue", "")])[0].line, Some(2));
    assert_eq!(twins(data, &maps, ["say", "sya"], &[("bad_file", "")])[0].line, Some(5));
}

#[test]
fn a_misspelt_place_of_a_goal_or_a_quest_is_reported() {
    let data = r#"goals = [{ text = "Go.", where = "cove at start" }]
        quests.q = { title = "Q", done = "always", steps = [{ text = "Go.", where = ["cove", "cove at 1,0"] }] }"#;
    for (change, kind, words) in [
        (["at start", "at stat"], "missing_object", "did you mean \"start\"?"),
        (["[\"cove", "[\"cave"], "missing_object", "did you mean \"cove\"?"),
        (["cove at 1", "cove 1"], "bad_file", "expected MAP or MAP at PLACE"),
    ] {
        let report = twins(data, &[("cove", "@.", "")], change, &[(kind, "")]).remove(0);
        assert!(report.message.contains(words), "{report:?}");
    }
}

#[test]
fn a_spawn_in_a_wall_and_a_lost_image_are_reported() {
    let folder = write_world("", &[("cove", "@.#", "")]);
    let path = folder.path().join("cove.tmx");
    let sound = std::fs::read_to_string(&path).unwrap();
    assert_eq!(check_folder(&folder).reports, []);
    std::fs::write(&path, sound.replace("x=\"32\"", "x=\"160\"")).unwrap();
    assert_eq!(gist(&check_folder(&folder)), [("spawn_in_wall", "start")]);
    let picture = r#"<imagelayer name="sky"><image source="sky.png"/></imagelayer></map>"#;
    std::fs::write(&path, sound.replace("</map>", picture)).unwrap();
    let verdict = check_folder(&folder);
    assert!(verdict.faults == 1 && format!("{verdict:?}").contains("sky.png"), "{verdict:?}");
}

#[test]
fn a_key_behind_its_own_door() {
    let maps = [("cove", "@k.D...E", "k pickup item=key\nD door key=key")];
    let faults = [("unreachable", "D"), ("unreachable", "k"), ("unreachable_ending", "E")];
    let mut reports = verdict(KEY, &[("cove", "@..D..kE", maps[0].2)]);
    reports.reports.retain(|report| report.severity == "fault");
    assert_eq!((gist(&reports), verdict(KEY, &maps).reports), (faults.to_vec(), vec![]));
}

#[test]
fn what_is_out_of_the_bodys_reach_a_map_with_no_way_in_and_a_quest_never_done() {
    let maps = [("cove", "@.x##.. ....... ..###.p", "p chest\nx exit to=cave"), ("cave", "@.", "")];
    twins("", &maps, [".......", "...#..."], &[("unreachable", "p")]);
    twins("", &maps, ["to=cave", "to=cove"], &[("unreachable", "")]);
    let quest = format!("{KEY}[quests.keys]\ntitle = \"Keys\"\ndone = \"key >= 2\"");
    twins(&quest, &[("cove", "@kk", "k pickup item=key")], [">= 2", ">= 3"], &[("unreachable", "")]);
}

#[test]
fn a_one_way_teleport_that_strands_the_player() {
    // Recall would lead back to the start, but for the lamp at the far end.
    let legend = "p pad spawn=b\nb spawn\nl lamp lit=true\nq pad spawn=start";
    let maps = [("cove", "@.p..E##b.l..q ......##......", legend)];
    let reports = twins("", &maps, ["q pad spawn=start", "q spawn"], &[("dead_end", "l")]);
    assert_eq!(reports[0].steps, ["use pad \"p\" on cove", "use lamp \"l\" on cove"]);
}

#[test]
fn a_key_that_can_be_wasted_on_the_wrong_door() {
    let legend = "k pickup item=key\nA door key=key\nB door key=key\nj pickup item=key";
    // Either door may be the nearer, and so the one that the search tries first.
    for rows in ["j..A.@k....B..E", "j..A....k@.B..E"] {
        let spoilt = verdict(KEY, &[("cove", &rows.replace('j', "."), legend)]);
        assert_eq!(gist(&spoilt), [("dead_end", "A")]);
        assert_eq!(spoilt.reports[0].steps, ["use pickup \"k\" on cove", "use door \"A\" on cove"]);
        let twin = verdict(KEY, &[("cove", &rows.replace('k', "kk").replace('j', "."), legend)]);
        assert_eq!(twin.reports, []);
    }
}

#[test]
fn a_switch_that_locks_itself_away() {
    let legend =
        "g gate open=not lever or spare\ns switch flag=lever\nh gate open=not lever\nr switch flag=spare|once=true";
    let maps = [("cove", "E..h..@..r..g...s ...#........#....", legend)];
    twins("", &maps, ["not lever or spare", "not lever"], &[("dead_end", "s")]);
}

#[test]
fn an_answer_that_loses_the_game_and_a_gift_that_can_be_missed() {
    let legend = "a islander dialogue=keeper\nD door key=key\nb beacon flag=lit";
    let maps = [("cove", "a..@..b#... .......D..E", legend)];
    let offer = "[[dialogue.keeper]]\nwhen = \"not asked\"\nsay = [\"Want it?\"]
        choices = [{ text = \"Yes\", do = \"give key; set asked\" }, { text = \"No\", do = \"note Oh.\" }]";
    let reports = twins(&format!("{KEY}{offer}"), &maps, ["note Oh.", "set asked"], &[("dead_end", "a")]);
    assert_eq!(reports[0].steps, ["use islander \"a\" on cove, answer \"No\""]);
    let gift = "[[dialogue.keeper]]\nonce = \"given\"\ndo = \"give key\"\nwhen = \"always\"";
    twins(&format!("{KEY}{gift}"), &maps, ["always", "not lit"], &[("dead_end", "b")]);
}

#[test]
fn a_prize_that_shuts_the_way_to_another() {
    let legend = "k pickup item=key\ng gate open=not idol or always\ni chest flag=idol\nD door key=key";
    twins(KEY, &[("cove", "k..g..@..i#... .#######..D..E", legend)], [" or always", ""], &[("dead_end", "i")]);
}

#[test]
fn a_key_that_can_be_left_behind_a_point_of_no_return() {
    let legend =
        "k pickup item=key\nD door key=key\ns switch once=true|flag=a\ng gate open=a\nt switch once=true|flag=b
        h gate open=b\nG gate open=not idol or always\ni chest flag=idol\np pad spawn=b\nb spawn\nl lamp lit=true
        q pad spawn=start\nx exit to=cave\ny exit to=cove";
    let blamed = |maps: &[(&str, &str)], change: [&str; 2], culprit: &str| {
        let maps: Vec<_> = maps.iter().map(|(name, rows)| (*name, *rows, legend)).collect();
        twins(KEY, &maps, change, &[("dead_end", culprit)]);
    };
    // The key is on offer two stages before the way on is, and so has long been collected when that is tried.
    let teleport = "k..@.s..g..t..h..p##b.q.l..D..E ........#.....#...##.......#...";
    blamed(&[("cove", teleport)], ["q pad spawn=start", "q spawn"], "l");
    let gate = "k..G..@.s..g..t..h..i..D..E ...#.......#.....#.....#...";
    blamed(&[("cove", gate)], [" or always", ""], "i");
    let (cove, cave) = ("k..G..@.s..g..t..h..x ...#.......#.....#...", "y.@...i..D..E .........#...");
    blamed(&[("cove", cove), ("cave", cave)], [" or always", ""], "i");
    let (cove, cave) = (&*cove.replace('G', "."), "y.@...l..D..E .........#...");
    blamed(&[("cove", cove), ("cave", cave)], ["y exit to=cove", "y spawn"], "l");
}

#[test]
fn puzzles_are_solved_only_as_the_rules_allow() {
    let solved = |rows: &str, legend: &str, [right, wrong]: [&str; 2]| {
        let [sound, spoilt] =
            [legend.to_owned(), legend.replace(right, wrong)].map(|it| verdict("", &[("cove", rows, &it)]));
        assert_eq!(sound.reports, []);
        assert!(gist(&spoilt).contains(&("unreachable_ending", "E")), "{legend}");
        // An object that cannot be read is left out, which would shut the way as well.
        assert!(spoilt.reports.iter().all(|report| !report.message.contains("expected")), "{:?}", spoilt.reports);
    };
    solved("@p...g.E", "p plate flag=down|by=any\ng gate open=down", ["by=any", "by=player"]);
    let both = "p plate flag=a\nq plate flag=b\ns switch once=true|flag=done|needs=a and b\ng gate open=done";
    solved("@p...q.#.. ......s#.. .......g.E", both, ["flag=b", "flag=b|by=lantern"]);
    let moths = "m moth swarm=true|sight=3";
    solved("@....m.E", moths, ["sight=3", "sight=0.5"]);
    // The mirrors can be turned only while the lantern holds the gate, and so while there is no beam.
    let beams = "t stand direction=+x\nm mirror\nn mirror\nc crystal flag=lit|latch=true\np plate flag=down
                 g gate open=down\nh gate open=lit";
    let rows = "t.#..m. ..#.... ..#..nc p.#.... ..g.... @.##### ..h...E";
    solved(rows, beams, ["n mirror", "n mirror needs=never"]);
}

#[test]
fn a_plate_on_one_map_holds_a_gate_on_another() {
    let maps = [
        ("cove", "x@..g.E", "x exit to=lane\ng gate open=down"),
        ("lane", "x.@.y", "x exit to=cove\ny exit to=hut"),
        ("hut", "x@.p", "x exit to=lane\np plate flag=down"),
    ];
    let (sound, spoilt) = (verdict("", &maps), verdict("lantern = false", &maps));
    assert!(sound.reports.is_empty() && gist(&spoilt).contains(&("unreachable_ending", "E")));
}

#[test]
fn a_puzzle_is_left_half_done_while_the_lantern_is_moved_on_another_map() {
    // Each switch is behind the gate of one plate, and can be turned only after the one before it.
    let cellar = "x exit to=roof\ng gate open=first\nh gate open=second\nD gate open=c
                  a switch flag=a\nb switch flag=b|needs=a\nc switch flag=c|needs=a and b";
    let roof = "x exit to=cellar\np plate flag=first\nq plate flag=second";
    let rows = "a..#...#... c..#..b#... #g###h##... x.@....D..E";
    let maps = [("cellar", rows, cellar), ("roof", "x.@..p........q", roof)];
    assert_eq!(verdict("", &maps).reports, []);
    let spoilt = roof.replace("flag=second", "flag=second|by=player");
    assert!(gist(&verdict("", &[maps[0], ("roof", maps[1].1, &spoilt)])).contains(&("unreachable_ending", "E")));
}

#[test]
fn a_trigger_that_turns_the_player_back_is_a_wall() {
    let legend = "t trigger do=go at start|once=false|when=not lever\ns switch flag=lever";
    let [sound, spoilt] = [legend.to_owned(), legend.replace("not lever", "always")]
        .map(|legend| verdict("", &[("cove", "s.@..t..E", &legend)]));
    assert_eq!((sound.reports.len(), gist(&spoilt)), (0, vec![("unreachable_ending", "E"), ("unreachable", "E")]));
}

#[test]
fn a_trap_that_needs_two_gains_to_be_passed_by() {
    let legend = "a switch once=true|flag=a\nb switch once=true|flag=b\nD gate open=a or b
                  G gate open=not idol or always\ni chest flag=idol";
    twins("", &[("cove", "a.b..G..@..i#... .....#......D..E", legend)], [" or always", ""], &[("dead_end", "i")]);
}

#[test]
fn lamps_whose_reward_comes_with_the_last_of_them_are_no_dead_end() {
    let legend = "a lamp flag=a|do=talk lit\nb lamp flag=b|do=talk lit\nD gate open=both";
    let data = "[[dialogue.lit]]\nwhen = \"a and b\"\ndo = \"set both\"";
    twins(
        data,
        &[("cove", "a...@...b#... .........D..E", legend)],
        ["flag=b|do=talk lit", "flag=b"],
        &[("dead_end", "a")],
    );
}

#[test]
fn arrivals_that_send_the_player_to_and_fro_for_ever() {
    let maps = [
        ("cove", "E..@.x.t", "x exit to=cave\nt trigger on=arrive|once=false|when=sent|do=go cave"),
        ("cave", "@.t", "t trigger on=arrive|once=false|do=set sent; go cove"),
    ];
    let verdict = verdict("", &maps);
    assert!(gist(&verdict).contains(&("endless_loop", "t")) && verdict.faults > 0, "{verdict:?}");
}

#[test]
fn the_route_and_each_dead_end_are_scripts_that_play() {
    let legend = "k pickup item=key\nA door key=key\nB door key=key";
    let folder = write_world(KEY, &[("cove", "...A.@k....B..E", legend)]);
    let scripts = tempfile::tempdir().unwrap();
    let output = run(&["check", "--json", "--route"], &[&scripts.path().join("route.txt"), folder.path()]);
    let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
    let dead_end = scripts.path().join("route.dead-end-1.txt");
    assert_eq!(verdict["reports"][0]["script"], json!(dead_end));
    for (script, last) in [(scripts.path().join("route.txt"), "\nexpect ending\n"), (dead_end, "expect not ending\n")] {
        assert!(std::fs::read_to_string(&script).unwrap().contains(last));
        let output = run(&["replay"], &[&script]);
        assert!(output.status.success(), "{output:?}");
    }
}

#[test]
fn a_save_is_judged_from_where_it_stands() {
    let folder =
        write_world("", &[("cove", "s.@.g.E", "s switch flag=shut|once=true|needs=never\ng gate open=not shut")]);
    let saves = tempfile::tempdir().unwrap();
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/version-1.json");
    let mut save: Value = serde_json::from_slice(&std::fs::read(released).unwrap()).unwrap();
    for (counts, kinds) in [(json!({}), vec![]), (json!({"shut": 1}), vec!["unreachable_ending"])] {
        let state = &mut save["data"];
        (state["lantern"], state["stops"], state["last_stop"]) = (json!("carried"), json!([]), Value::Null);
        (state["map"], state["position"], state["counts"]) = (json!("cove"), json!([2.5, 0.5]), counts);
        let file = saves.path().join("save.json");
        std::fs::write(&file, save.to_string()).unwrap();
        let verdict = check(&[Path::new("--from"), &file, folder.path()]);
        assert_eq!(verdict.reports.iter().map(|report| &*report.kind).collect::<Vec<_>>(), kinds);
    }
}

#[test]
fn a_search_that_cannot_decide_names_the_puzzle_and_never_says_no_faults() {
    // The count is always even, which no proof here can tell, and it has no bound.
    let legend = "a sign do=add steps 2\nb sign do=add steps -2\ng gate open=steps = 1001";
    let output = run(&["check"], &[write_world("", &[("cove", "a..@..b#... .......g..E", legend)]).path()]);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(3) && output.stdout.is_empty(), "{output:?}");
    assert!(said.contains("trigger \"E\"") && said.contains("could not decide whether the ending"), "{said}");
}

#[test]
fn independent_puzzles_add_up_and_do_not_multiply() {
    let states = |rooms: usize| {
        let names: Vec<String> = (0..rooms).map(|room| format!("room{room}")).collect();
        let legend = |room: usize| {
            let switches = "abcd".chars().map(|mark| format!("{mark} switch flag={mark}{room}\n")).collect::<String>();
            let [before, after] = [room.saturating_sub(1), (room + 1).min(rooms - 1)];
            let way_on = if room + 1 == rooms { "trigger do=end".to_owned() } else { format!("exit to=room{after}") };
            format!(
                "{switches}g gate open=a{room} and b{room} and c{room} and not d{room}\nx exit to=room{before}\ny {way_on}"
            )
        };
        let legends: Vec<String> = (0..rooms).map(legend).collect();
        let maps: Vec<_> =
            names.iter().zip(&legends).map(|(name, legend)| (&**name, "abcd##### x.@.g...y", &**legend)).collect();
        let verdict = verdict("", &maps);
        assert_eq!(verdict.reports, []);
        verdict.states
    };
    // Together the switches have 16^8 settings.
    let states = states(8);
    assert!(states < 16_usize.pow(4), "{states}");
}

#[test]
fn a_summary_counts_objects_and_measures_the_longest_walk_round_walls() {
    let rows = "c@............ #############. ..............";
    let summary = verdict("", &[("cove", rows, "c chest")]).maps.remove(0);
    assert_eq!((&*summary.name, summary.cells, summary.longest_walk_from), ("cove", 42, Some([0, 2])));
    assert_eq!(summary.objects, [("chest".to_owned(), 1), ("spawn".to_owned(), 1)].into());
    // Along the middles of the cells, from the far corner to within reach of the chest, is 13 + 2 + 11.5 cells.
    assert_eq!(summary.longest_walk_seconds, Some(9.5));
}

#[test]
fn the_island_has_no_fault_its_route_ends_and_nothing_is_far_from_something_of_interest() {
    let folder = tempfile::tempdir().unwrap();
    let route = folder.path().join("route.txt");
    let verdict = check(&[Path::new("--route"), &route]);
    assert!(verdict.reports.is_empty(), "{:#?}", verdict.reports);
    for map in verdict.maps {
        assert!(map.longest_walk_seconds.is_some_and(|seconds| seconds <= 15.0), "{map:?}");
    }
    let output = run(&["replay"], &[&route]);
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn reports_go_to_standard_error_and_warnings_alone_do_not_fail() {
    for (legend, status, line) in [
        ("c chest note=mine", 0, "cove.tmx: chest \"c\" (#2) at 1,0: chest has no property \"note\"\n"),
        ("c chets", 1, "cove.tmx: chets \"c\" (#2) at 1,0: there is no class \"chets\"; did you mean \"chest\"?\n"),
    ] {
        let folder = write_world("", &[("cove", "@c", legend)]);
        let output = run(&["check"], &[folder.path(), &folder.path().join("cove.tmx")]);
        assert_eq!(output.status.code(), Some(status));
        assert_eq!(String::from_utf8_lossy(&output.stderr).matches(line).count(), 1, "{output:?}");
    }
    assert_eq!(gist(&check(&[Path::new("nowhere.tmx")])), [("bad_file", "")]);
}

#[test]
fn the_json_has_these_fields() {
    let folder = write_world("", &[("cove", "@c", "c chets")]);
    let output = lanternwake().current_dir(&folder).args(["check", "--json", "cove.tmx"]).output().unwrap();
    let report = json!({
        "severity": "fault", "kind": "unknown_class", "file": "cove.tmx", "line": null, "cell": [1, 0], "steps": [],
        "script": null,
        "object": {"id": 2, "name": "c", "class": "chets"}, "message": "there is no class \"chets\"; did you mean \"chest\"?",
    });
    let map = json!({
        "name": "cove", "file": "cove.tmx", "cells": 2, "size": [2, 1], "objects": {"chets": 1, "spawn": 1},
        "longest_walk_seconds": null, "longest_walk_from": null, "start": [0, 0], "decisions": [
            {"topic": "walls", "what": "layer \"collision\"", "why": "stated by its name"},
            {"topic": "foreground", "what": "none", "why": "no name or tall tile asks for one"},
            {"topic": "start", "what": "object \"start\"", "why": "stated by its class, spawn"},
        ],
    });
    let mut verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(verdict["states"].take().as_u64() > Some(0));
    let expected =
        json!({"faults": 1, "warnings": 0, "states": null, "cut_short": false, "reports": [report], "maps": [map]});
    assert_eq!(verdict, expected);
}

#[test]
fn a_world_is_checked_once_by_whatever_names_and_every_map_named_is_read() {
    let folder = write_world("", &[("cove", "@.", "")]);
    std::fs::write(folder.path().join("cave.json"), "{").unwrap();
    let output = lanternwake().current_dir(&folder).args(["check", ".", "cove.tmx"]).arg(folder.path()).output();
    assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains("in 1 map;"));
    assert_eq!(gist(&check(&[folder.path(), &folder.path().join("cave.json")])), [("bad_file", "")]);
}

#[test]
fn what_play_would_say_of_the_art_is_reported() {
    let folder = write_world("", &[("cove", "@.", "")]);
    let (path, image) = (folder.path().join("cove.tmx"), folder.path().join("torch.png"));
    let torch = r#"<tileset firstgid="99"><tile id="0"><image source="torch.png"/>
        <properties><property name="emits" value="smok"/></properties></tile></tileset>
        <layer><data encoding="csv">99,0</data></layer></map>"#;
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace("</map>", torch)).unwrap();
    image::RgbaImage::new(8, 8).save(&image).unwrap();
    let verdict = check_folder(&folder);
    assert!(verdict.faults == 0 && verdict.reports[0].message.contains("emits = \"smok\""), "{verdict:?}");
    let bytes = std::fs::read(&image).unwrap();
    std::fs::write(&image, &bytes[..bytes.len() - 20]).unwrap();
    let verdict = check_folder(&folder);
    assert!(verdict.faults == 1 && verdict.reports[0].file.ends_with("torch.png"), "{verdict:?}");
}

#[test]
fn a_worlds_own_looks_may_be_in_either_of_tileds_formats() {
    let xml = r#"<tileset><tile id="0"><image source="a.png"/><properties><property name="look" value="urn"/></properties></tile></tileset>"#;
    let json = r#"{"type": "tileset", "tiles": [{"id": 0, "image": "a.png", "properties": [{"name": "look", "value": "urn"}]}]}"#;
    for (name, text) in [("urn.tsx", xml), ("urn.tsj", json)] {
        let folder = write_world("", &[("cove", "@c", "c chest look=urn")]);
        let looks = folder.path().join("looks");
        std::fs::create_dir(&looks).unwrap();
        image::RgbaImage::new(8, 8).save(looks.join("a.png")).unwrap();
        std::fs::write(looks.join(name), text).unwrap();
        assert_eq!(check_folder(&folder).reports, []);
    }
}

#[test]
fn generated_islands_pass() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("island.tmx");
    for (seed, cells) in [("1", "32x32"), ("2", "100x100"), ("3", "300x200")] {
        assert!(run(&["generate", "--seed", seed, "--cells", cells, "-o"], &[&map]).status.success());
        let verdict = check(&[&map]);
        assert!(verdict.reports.is_empty() && verdict.maps[0].objects["pickup"] > 0, "{verdict:?}");
    }
}

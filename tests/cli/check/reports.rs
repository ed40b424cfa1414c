//! Slips in files and objects, and what `check` prints.

use super::*;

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
fn a_summary_counts_objects_and_measures_the_longest_walk_round_walls() {
    let rows = "c@............ #############. ..............";
    let summary = verdict("", &[("cove", rows, "c chest")]).maps.remove(0);
    assert_eq!((&*summary.name, summary.cells, summary.longest_walk_from), ("cove", 42, Some([0, 2])));
    assert_eq!(summary.objects, [("chest".to_owned(), 1), ("spawn".to_owned(), 1)].into());
    // Along the middles of the cells, from the far corner to within reach of the chest, is 13 + 2 + 11.5 cells.
    assert_eq!(summary.longest_walk_seconds, Some(9.5));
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
    for (seed, cells) in [("1", "32x32"), ("31", "32x32"), ("147", "64x48"), ("2", "100x100")] {
        assert!(run(&["generate", "--seed", seed, "--cells", cells, "-o"], &[&map]).status.success());
        let verdict = check(&[&map]);
        assert!(verdict.reports.is_empty() && verdict.maps[0].objects["pickup"] > 0, "{verdict:?}");
    }
}

#[test]
fn a_figure_that_cannot_get_where_it_is_sent_is_reported() {
    let rows = "@a.s. ..... ..b..";
    let walled = ["..... ..b..", "##### ..b.."];
    let sent = [("cove", rows, "a islander\ns sign do=walk a to b\nb spawn")];
    assert!(twins("", &sent, walled, &[("cannot_get_there", "s")])[0].message.contains("a cannot get to 2,2"));
    assert!(twins("", &sent, ["walk a", "walk z"], &[("missing_object", "s")])[0].message.contains("no character"));
    let moved = [("cove", rows, "a islander who=ada|when=not late\ns switch flag=late\nb islander who=ada|when=late")];
    twins("", &moved, walled, &[("cannot_get_there", "a"), ("cannot_get_there", "b")]);
}

#[test]
fn heavy_fog_that_would_lift_with_the_hour_is_refused() {
    let (data, maps) = ("[[hours]]\nname = 'dawn'", [("cove", "@f", "f fog hours=dawn|thick=true")]);
    assert!(twins(data, &maps, ["thick", "heavy"], &[("bad_value", "f")])[0].message.contains("never lifts"));
}

#[test]
fn an_area_far_larger_than_its_map_is_searched_only_on_the_map_or_else_refused() {
    for (legend, faults) in [("s sign text=Hm.", vec![]), ("s sign text=Hm.|solid=true", vec![("bad_value", "s")])] {
        let folder = write_world("", &[("cove", "@..s", legend)]);
        let path = folder.path().join("cove.tmx");
        let text = std::fs::read_to_string(&path)
            .unwrap()
            .replace("<point/></object></objectgroup>", "</object></objectgroup>");
        std::fs::write(&path, text.replace(r#"type="sign""#, r#"type="sign" width="1280000" height="1280000""#))
            .unwrap();
        assert_eq!(gist(&check_folder(&folder)), faults);
    }
}

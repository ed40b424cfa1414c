//! What can be reached, dead ends, routes and saves.

use super::*;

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
fn thick_fog_keeps_a_boat_and_a_glider_from_what_lies_beyond() {
    for (name, beyond) in [("fog_afloat", "shell"), ("fog_aloft", "nest")] {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/entities");
        let text = std::fs::read_to_string(fixtures.join(name).with_extension("tmx")).unwrap();
        let text = text.replace("source=\"", &format!("source=\"{}/", fixtures.display()));
        let unreachable = |text: String| {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("map.tmx"), text).unwrap();
            gist(&check(&[&folder.path().join("map.tmx")])).contains(&("unreachable", beyond))
        };
        let never_clears = text.replace("not clear", "not clear or clear");
        assert_eq!([text, never_clears].map(unreachable), [false, true], "{name}");
    }
}

#[test]
fn a_wall_that_takes_two_puffs_is_soared_over_on_a_small_map_and_a_large_one() {
    // On the large one, nothing is ruled out.
    for (side, status) in [(12, 1), (170, 3)] {
        let row = |start: &str| format!("{start:#<side$}\n");
        let rows = row(".....#.....") + &row(".@.b.#...E.") + &row(".....#.....") + &row("").repeat(side - 3);
        let world = |puffs: u8| {
            let data = format!("moves = ['hop', 'glide']\n[items.bellows]\nname = 'Bellows'\npuffs = {puffs}");
            write_world(&data, &[("cove", &rows, "b pickup item=bellows")])
        };
        assert_eq!(run(&["check"], &[world(1).path()]).status.code(), Some(status), "{side}");
        let folder = world(2);
        let route = folder.path().join("route.txt");
        for output in [run(&["check", "--route"], &[&route, folder.path()]), run(&["replay"], &[&route])] {
            assert!(output.status.success(), "{side}: {output:?}");
        }
        assert!(std::fs::read_to_string(route).unwrap().contains("\nsoar "), "{side}");
    }
}

#[test]
fn a_conversation_that_is_not_followed_to_its_end_rules_nothing_out() {
    let question = |number: usize| {
        let next = if number < 13 { format!("next = 'q{}'", number + 1) } else { String::new() };
        format!(
            "[[dialogue.q{number}]]\nchoices = [{{ text = 'Yes', do = 'set f{number}' }}, {{ text = 'No' }}]\n{next}\n"
        )
    };
    let quiz: String = (0..14).map(question).collect();
    let all_yes = (0..14).map(|number| format!("f{number}")).collect::<Vec<_>>().join(" and ");
    let more = "[[dialogue.q0]]\nchoices = [{ text = 'More', do = 'add a' }, { text = 'No' }]";
    for (data, legend) in [
        (&*quiz, format!("s sign dialogue=q0\ng gate open={all_yes}")),
        (&*quiz, format!("s trigger on=arrive|do=talk q0\ng gate open={all_yes}")),
        (more, "s sign dialogue=q0\nt trigger do=set b 20\ng gate open=b and a > b".to_owned()),
    ] {
        let output = run(&["check"], &[write_world(data, &[("cove", "s.@.t.g.E", &legend)]).path()]);
        assert_eq!(output.status.code(), Some(3), "{legend}: {output:?}");
    }
}

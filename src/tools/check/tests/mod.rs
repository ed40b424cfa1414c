//! The search against a plain one, and against the real game, on random worlds.

mod hills;
mod oracle;
mod random_world;

use super::search::{Aim, Findings, Limits, Search};
use crate::files::Location;
use crate::play::Game;
use crate::tools::replay;
use crate::world::{CLASSES, Flag, World};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

/// With no exhaustive search to fall back on, small worlds meet the proofs that large ones depend on.
const PROOFS_ALONE: Limits = Limits { exhaustive: [0, 0], guarantee: 200_000 };
const AS_SHIPPED: Limits = Limits { exhaustive: [5_000, 60_000], guarantee: 200_000 };
/// On half cells this is no fault of the search, since the player can also stand between them.
const MISSED_BY_THE_ORACLE: &str = "which the plain search does not find";

fn seeds(variable: &str, usual: Range<u64>) -> Range<u64> {
    let chosen = std::env::var(variable).ok();
    chosen.and_then(|text| text.split_once("..").map(|(a, b)| a.parse().unwrap()..b.parse().unwrap())).unwrap_or(usual)
}

fn search(world: &Rc<World>, limits: Limits) -> Findings {
    let game = Game::new(world.clone());
    let (start, opening) = game.opening();
    Search {
        world,
        levels: &world.played_levels(),
        start,
        opening,
        is_new_game: true,
        is_afloat: false,
        limits,
        writes_scripts: true,
    }
    .run()
}

fn play(folder: &Path, steps: &str) -> Result<Game, String> {
    let file = folder.join("route.txt");
    std::fs::write(&file, format!("world .\n{steps}")).unwrap();
    let (mut game, mut player) = replay::open(&Location::Disk(file)).unwrap();
    replay::play(&mut game, &mut player).map(|()| game).map_err(|error| format!("{error}\n{steps}"))
}

/// Gives what the world turned out to be, so that the test can tell that each kind came up.
fn try_world(folder: &Path, world: &Rc<World>, parts: f64) -> Result<Vec<&'static str>, String> {
    let ensure = |holds: bool, claim: &str| holds.then_some(()).ok_or_else(|| claim.to_owned());
    let game = Game::new(world.clone());
    let Some(truth) = oracle::search(world, game.opening(), parts) else { return Ok(vec!["too large"]) };
    let mut kinds = vec![if !truth.can_end {
        "no ending"
    } else if truth.can_get_stuck {
        "dead end"
    } else {
        "sound"
    }];
    for (name, limits) in [("proofs alone", PROOFS_ALONE), ("as shipped", AS_SHIPPED)] {
        let found = search(world, limits);
        let is_decided = found.undecided.is_empty() && found.doubts.is_empty();
        kinds.extend(is_decided.then_some(name));
        let ensure = |holds: bool, claim: &str| ensure(holds, &format!("{name}: {claim}"));
        let is_open = |aim: &Aim| found.undecided.contains(aim);
        if let Some(route) = &found.route {
            ensure(play(folder, route)?.progress().is_set(Flag::ENDED), &format!("the route does not end:\n{route}"))?;
            ensure(truth.can_end, &format!("a route plays to an ending, {MISSED_BY_THE_ORACLE}"))?;
        }
        let ending = |truth: &oracle::Truth| truth.way_to(truth.ever_set.get(&Flag::ENDED).copied());
        let is_missed = !is_open(&Aim::Ending) && found.route.is_none() && truth.can_end;
        ensure(!is_missed, &format!("the ending is missed:{}", ending(&truth)))?;
        for script in found.dead_ends.iter().filter_map(|dead_end| dead_end.script.as_ref()) {
            let game = play(folder, script)?;
            let after = game.line().is_none().then(|| oracle::search(game.world(), game.opening(), parts)).flatten();
            let way_on = after.filter(|after| after.can_end).map(|after| ending(&after));
            ensure(way_on.is_none(), &format!("this is no dead end:\n{script}{}", way_on.unwrap_or_default()))?;
        }
        ensure(found.dead_ends.is_empty() || truth.can_get_stuck, "a dead end is made up")?;
        let is_missed = is_decided && truth.can_get_stuck && found.dead_ends.is_empty();
        ensure(!is_missed, &format!("a dead end is missed:{}", truth.way_to(truth.first_lost)))?;
        for (map, level) in world.levels().iter().enumerate() {
            for (index, find) in level.entities.iter().enumerate().filter(|(_, it)| it.behaviour.is_find()) {
                let aim = Aim::Object((map, index));
                let won = truth.ever_set.get(&find.flag).copied();
                let is_right = is_open(&aim) || found.impossible.contains(&aim) != won.is_some();
                let truth = won
                    .map_or(format!("is won, {MISSED_BY_THE_ORACLE}"), |_| format!("is missed:{}", truth.way_to(won)));
                ensure(is_right, &format!("#{} on {} {truth}", find.object, level.id))?;
            }
        }
    }
    Ok(kinds)
}

/// `RANDOM_WORLDS=FIRST..LAST` chooses other seeds.
#[test]
fn random_worlds_are_judged_as_a_plain_search_judges_them_and_their_scripts_play() {
    let Range { start: first, end } = seeds("RANDOM_WORLDS", 0..80);
    let (mut tally, mut classes, mut failures) = (BTreeMap::<_, u64>::new(), BTreeSet::new(), Vec::new());
    for seed in first..end {
        let (folder, description) = random_world::write(seed);
        let world = World::inspect(&Location::Disk(folder.path().to_owned())).unwrap();
        assert_eq!(world.faults(), [], "{description}");
        classes.extend(world.levels().iter().flat_map(|level| &level.entities).map(|entity| entity.class.name));
        // The search stands on quarter cells, as the player can. Halves are quicker, and nearly always tell the same.
        let finely = |claim: String| {
            let is_settled = |kinds: &[&str]| kinds != ["too large"] || claim.ends_with(MISSED_BY_THE_ORACLE);
            try_world(folder.path(), &world, 4.0).and_then(|it| is_settled(&it).then_some(it).ok_or(claim.clone()))
        };
        match try_world(folder.path(), &world, 2.0).or_else(finely) {
            Ok(kinds) => kinds.into_iter().for_each(|kind| *tally.entry(kind).or_default() += 1),
            Err(claim) => failures.push(format!("seed {seed}, kept in {:?}: {claim}\n{description}", folder.keep())),
        }
    }
    println!("{} worlds: {tally:?}", end - first);
    assert!(failures.is_empty(), "{} fail:\n{}", failures.len(), failures.join("\n"));
    assert_eq!(classes.len(), CLASSES.len());
    let judged = end - first - tally.get("too large").unwrap_or(&0);
    assert!(
        10 * judged >= 8 * (end - first)
            && 100 * tally["as shipped"] >= 98 * judged
            && 2 * tally["proofs alone"] > judged
    );
    assert!(["sound", "dead end", "no ending"].iter().all(|kind| 25 * tally[kind] >= judged));
}

/// The first thing that a playthrough does there is fatal, and its states are too many for the first search.
#[test]
fn dead_ends_are_looked_for_when_only_the_search_of_every_state_finds_the_ending() {
    let world = World::open(&Location::Disk("tests/fixtures/late_ending".into())).unwrap();
    let found = search(&world, AS_SHIPPED);
    assert!(found.route.is_some() && !found.dead_ends.is_empty());
}

#[test]
fn a_chain_of_dialogues_is_followed_to_its_end_however_long() {
    let link = |number: usize| format!("[[dialogue.d{number}]]\nsay = [\"On.\"]\nnext = \"d{}\"\n", number + 1);
    let chain: String = (0..5000).map(link).collect();
    let folder = tempfile::tempdir().unwrap();
    let sign = r#"<object id="1" type="sign" x="48" y="16"><properties><property name="dialogue" value="d0"/></properties></object>"#;
    let map = format!(
        r#"<map orientation="isometric" width="3" height="1" tilewidth="64" tileheight="32"><objectgroup>{sign}</objectgroup></map>"#
    );
    std::fs::write(folder.path().join("m.tmx"), map).unwrap();
    std::fs::write(folder.path().join("world.toml"), format!("start = \"m\"\n{chain}[[dialogue.d5000]]\ndo = \"end\""))
        .unwrap();
    let world = World::open(&Location::Disk(folder.path().to_owned())).unwrap();
    assert!(search(&world, AS_SHIPPED).route.is_some());
}

/// The ground nearest to its lamp lies under a door that never opens, so recall leads into a pocket beside it.
#[test]
fn a_lamp_that_returns_the_player_to_a_pocket_is_a_dead_end() {
    let world = World::open(&Location::Disk("tests/fixtures/lamp_pocket".into())).unwrap();
    assert!(!search(&world, AS_SHIPPED).dead_ends.is_empty());
}

//! Saves from before a world's counts became things that move.

use super::*;

const DATA: &str = r#"
[[migrations]]
forget = ["x", "y", "held"]
moves = [
  { when = "x", object = "sketch at block", cell = ["x + 1", "y + -1"] },
  { when = "held", object = "sketch at load", carried = true },
]
"#;

fn world(data: &str) -> Rc<World> {
    let objects = [("spawn", [0, 0], &[][..]), ("block", [1, 1], &[]), ("load", [2, 1], &[])];
    sketch(&["......"; 4], &objects, data)
}

fn loaded(counts: &[(&str, i32)]) -> SaveState {
    let mut save = Game::new(world("")).save();
    save.counts.extend(counts.iter().map(|(name, count)| ((*name).to_owned(), *count)));
    Game::load(world(DATA), &save).save()
}

#[test]
fn counts_become_places_once_and_are_forgotten() {
    let save = loaded(&[("x", 3), ("y", 4), ("held", 1), ("other", 2)]);
    let places: Vec<_> = save.places.values().cloned().collect();
    assert_eq!(places, [save::SavedPlace::At([4.5, 3.5]), save::SavedPlace::Carried]);
    assert_eq!(save.counts, [("other".to_owned(), 2)].into());
    assert_eq!(Game::load(world(DATA), &save).save(), save);
}

#[test]
fn a_cell_that_the_thing_cannot_be_at_leaves_it_where_it_began() {
    assert!(loaded(&[("x", i32::MAX), ("y", i32::MIN)]).places.is_empty());
}

#[test]
fn a_move_that_cannot_be_made_says_why() {
    for (written, cause) in [
        (r#"object = "sketch at spawn", to = "1,1""#, "that moves is named \"spawn\""),
        (r#"object = "sketch at block", to = "nowhere""#, "is named \"nowhere\""),
        (r#"object = "sketch at block", to = "9,9""#, "\"block\" cannot be at \"9,9\""),
        (r#"object = "sketch at block", carried = true"#, "\"block\" cannot be carried"),
    ] {
        let world = world(&format!("migrations = [{{ forget = [\"x\"], moves = [{{ {written} }}] }}]"));
        let fault = world.data.migrations[0].2.moves[0].fault(&world).unwrap();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_redrawn_map_is_begun_again_and_new_flags_follow_from_old_ones() {
    let data = "[[migrations]]\nforget = [\"old\"]\nredrawn = [\"sketch\"]\nsets = { dawn = \"won\", dusk = \"lost\" }";
    let load = |counts: &[&str]| {
        let mut save = Game::new(world("")).save();
        save.counts.extend(counts.iter().map(|name| ((*name).to_owned(), 1)));
        save.position = [4.5, 3.5];
        let save = Game::load(world(data), &save).save();
        (save.position, Vec::from_iter(save.counts.into_keys()))
    };
    assert_eq!(load(&["old", "won"]), ([0.5, 0.5], vec!["dawn".to_owned(), "won".to_owned()]));
    assert_eq!(load(&["won"]), ([4.5, 3.5], vec!["won".to_owned()]));
}

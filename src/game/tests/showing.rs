//! What the rules ask to have drawn, and what they tell a player who tries the wrong thing.

use super::*;

fn figure(game: &Game, look: &str) -> Option<Figure> {
    game.tableau().figures.into_iter().find(|figure| &*figure.look == look)
}

#[test]
fn carried_scenery_goes_with_the_player_however_far() {
    let plank = [("look", "plank"), ("carried", "true"), ("when", "lifted")];
    let objects: [Placed; 2] = [("switch", [1, 0], &[("flag", "lifted")]), ("scenery", [0, 1], &plank)];
    let row = ".".repeat(140);
    let mut game = Game::starting_at(sketch(&[&row, &row], &objects, ""), Cell::new(0, 1));
    assert_eq!(figure(&game, "plank"), None);
    game.click("switch");
    game.perform(Command::WalkTo(WorldPoint::new(138.5, 1.5)));
    assert_eq!(game.cell(), Cell::new(138, 1));
    assert!(figure(&game, "plank").unwrap().position.distance_to(game.position()) < 0.1);
}

#[test]
fn a_mirror_that_splits_looks_it() {
    let game = Game::starting_at(sketch(&["..."], &[("mirror", [2, 0], &[("splits", "true")])], ""), Cell::zero());
    assert!(figure(&game, "splitter").is_some() && figure(&game, "mirror").is_none());
}

#[test]
fn a_click_on_sunken_stones_says_what_they_want() {
    let told = |properties: &[(&str, &str)]| {
        let mut game = Game::starting_at(sketch(&["..#.."], &[("stones", [2, 0], properties)], ""), Cell::zero());
        let events = game.perform(Command::WalkTo(WorldPoint::new(2.5, 0.5)));
        events.into_iter().find_map(|event| if let Event::Notice(text) = event { Some(text) } else { None })
    };
    assert_eq!(told(&[]), None, "these are raised");
    assert_eq!(told(&[("light", "beam")]).unwrap(), "These stones rise only under a beam.");
    assert_eq!(told(&[("needs", "never"), ("refusal", "Not yet.")]).unwrap(), "Not yet.");
}

#[test]
fn no_sign_on_the_island_shows_an_escape() {
    for level in World::built_in().unwrap().levels() {
        let texts = level.map.objects().filter_map(|object| object.properties.text("text"));
        assert_eq!(texts.filter(|text| text.contains('\\')).collect::<Vec<_>>(), [""; 0], "{}", level.id);
    }
}

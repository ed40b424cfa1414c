//! Puffs reach any ledge, so what keeps the island in order must lie wholly inside its thick fog.

use super::*;
use crate::collision::PathGoal;
use crate::geometry::points_in;
use std::collections::HashSet;

/// Each fog, with what it guards.
const GUARDED: [(&str, &str); 8] = [
    ("summit/cloud_cap", "summit/lamp_court"),
    ("pasture/cloud", "summit/lamp_snow_line"),
    ("pasture/cloud", "summit/lamp_court"),
    ("amberwood/garden_fog", "amberwood/ember_lens"),
    ("amberwood/beacon_fog", "amberwood/beacon"),
    ("saltmarsh/mill_fog", "saltmarsh/tide_lens"),
    ("saltmarsh/horseshoe_mist", "saltmarsh/last_sluice"),
    ("observatory/beacon_fog", "observatory/beacon"),
];

#[test]
fn nothing_that_fog_guards_can_be_walked_to_from_its_edge() {
    let game = Game::new(World::open(&Location::built_in("maps")).unwrap());
    let (level, ground, mut ways) = (game.level(), game.ground(), Vec::new());
    let regions = ground.regions();
    let entity = |path: &str| {
        let (map, name) = path.split_once('/').unwrap();
        level.entities.iter().find(|it| &*it.map == map && it.is_called(name)).expect(path)
    };
    for (name, guarded) in GUARDED {
        let (fog, mut tried) = (entity(name).behaviour.fog().unwrap(), HashSet::new());
        let places = points_in((fog.bounds.inflate(2.0, 2.0) * 2.0).round_out().to_i32()).map(|it| it.to_f64() / 2.0);
        let edge = places.filter(|it| ground.fits(*it) && !fog.holds(*it, 0.0) && fog.holds(*it, 2.0));
        let goal = PathGoal::near(entity(guarded).position, 1.5).exhaustive();
        let starts = edge.filter(|it| tried.insert(regions.at(*it)));
        let open = starts.filter(|it| level.wayfinder(ground, &game.world().data).path(*it, &goal).arrives);
        ways.extend(open.map(|it| format!("{guarded} from {} {}", level.locate(it).0.id, level.describe_place(it))));
        assert!(!tried.is_empty(), "{name}");
    }
    assert_eq!(ways, [""; 0]);
}

//! On random hills, what the search calls reachable is reached in the real game, and what a click reaches it does too.

use super::{AS_SHIPPED, play, search};
use crate::files::Location;
use crate::map::generate::RandomHills;
use crate::world::{Flag, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::BTreeSet;
use std::path::Path;

/// On these, a glide could get under a bridge: into an updraught, and to land.
const SEEDS_WITH_LOW_BRIDGES: [u64; 2] = [37, 247];
/// On these, a plan that made way while it rose would fall short.
const SEEDS_WITH_FAR_SOARS: [u64; 2] = [39, 378];

fn add_thick_fog(map: &Path, seed: u64) {
    let mut random = Pcg32::seed_from_u64(seed);
    let [x, y, width, height] = [0..450, 0..450, 60..400, 60..400].map(|pixels| random.random_range(pixels));
    let fog = format!(
        r#"<objectgroup name="fog"><object id="900" type="fog" x="{x}" y="{y}" width="{width}" height="{height}">
        <properties><property name="thick" value="true"/></properties></object></objectgroup></map>"#
    );
    std::fs::write(map, std::fs::read_to_string(map).unwrap().replace("</map>", &fog)).unwrap();
}

/// `RANDOM_HILLS=FIRST..LAST` chooses other seeds.
#[test]
fn routes_that_hop_glide_and_row_play_to_the_ending() {
    play_routes(super::seeds("RANDOM_HILLS", 0..30).chain(SEEDS_WITH_LOW_BRIDGES), 0, &["hop", "glide", "row"]);
}

#[test]
fn routes_that_take_puffs_play_to_the_ending() {
    play_routes(super::seeds("RANDOM_HILLS", 0..30).chain(SEEDS_WITH_FAR_SOARS), 2, &["soar"]);
}

/// The shell gives the puffs. Each of the `wanted` steps must come up.
fn play_routes(seeds: impl Iterator<Item = u64>, puffs: u8, wanted: &[&str]) {
    let (mut steps, mut verdicts, mut failures) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for seed in seeds {
        let folder = RandomHills::new(seed).write_world(seed % 2 == 1);
        let data = folder.path().join("world.toml");
        std::fs::write(&data, format!("{}\npuffs = {puffs}", std::fs::read_to_string(&data).unwrap())).unwrap();
        if seed % 3 == 2 {
            add_thick_fog(&folder.path().join("m0.tmx"), seed);
        }
        let world = World::inspect(&Location::Disk(folder.path().to_owned())).unwrap();
        assert_eq!(world.faults(), [], "seed {seed}");
        let found = search(&world, AS_SHIPPED);
        let ends = |script: &str| play(folder.path(), script).map(|game| game.progress().is_set(Flag::ENDED));
        let claim = match &found.route {
            _ if !found.undecided.is_empty() || !found.doubts.is_empty() => Err("it is left undecided".to_owned()),
            _ if !found.dead_ends.is_empty() => Err("a place is a trap".to_owned()),
            Some(route) => {
                ends(route).and_then(|ended| ended.then_some(()).ok_or(format!("this does not end:\n{route}")))
            }
            None if ends("run to goal") == Ok(true) => Err("a click gets to the ending".to_owned()),
            None => Ok(()),
        };
        failures.extend(claim.err().map(|claim| format!("seed {seed}: {claim}")));
        verdicts.insert(found.route.is_some());
        steps.extend(
            found.route.iter().flat_map(|it| it.lines()).filter_map(|line| Some(line.split_once(' ')?.0.to_owned())),
        );
    }
    assert!(failures.is_empty(), "{} fail:\n{}", failures.len(), failures.join("\n"));
    assert!(wanted.iter().all(|step| steps.contains(*step)) && verdicts.len() == 2, "{steps:?} {verdicts:?}");
}

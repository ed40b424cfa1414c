//! Brings the flags of plates, crystals and other sensors up to date.

use super::{MapState, Progress};
use crate::geometry::WorldPoint;
use crate::world::{Flag, Level};

/// A circuit that never comes to rest, such as a crystal that shuts off its own beam, is left as it is after this
/// many passes.
const MOST_PASSES: u32 = 64;

/// Settles these circuits, and those that their latches disturb. Gives the flags that have changed or are held.
pub fn settle(
    level: &Level,
    progress: &mut Progress,
    player: Option<WorldPoint>,
    mut circuits: Vec<usize>,
) -> Vec<Flag> {
    let (wiring, mut raised) = (level.wiring(), Vec::new());
    if circuits.is_empty() {
        return raised;
    }
    let by_lantern = progress.lantern_on(&level.id).into_iter().flat_map(|place| wiring.sensing_lantern(place));
    let nearby: Vec<usize> = by_lantern.chain(player.into_iter().flat_map(|it| wiring.sensing_player(it))).collect();
    while !circuits.is_empty() {
        circuits.sort_unstable();
        circuits.dedup();
        let sensed: Vec<Flag> =
            circuits.drain(..).flat_map(|circuit| come_to_rest(level, progress, player, circuit, &nearby)).collect();
        // Latches wait until the rest is still, or a passing state would trip them.
        for flag in sensed {
            if level.momentary_flags.contains(&flag) {
                raised.push(flag);
            } else if !progress.is_set(flag) {
                progress.counts.set(flag, 1);
                circuits.extend(wiring.circuits_reading(flag));
                raised.push(flag);
            }
        }
    }
    progress.counts.take_written();
    raised
}

/// The flags of sensors that do not latch are worked out from nothing, so the result never depends on what happened
/// before. Gives the flags of all that then sense something.
fn come_to_rest(
    level: &Level,
    progress: &mut Progress,
    player: Option<WorldPoint>,
    circuit: usize,
    nearby: &[usize],
) -> Vec<Flag> {
    let wiring = level.wiring();
    let own = &wiring.circuits[circuit];
    let (mut held, mut sensed) = (Vec::new(), Vec::new());
    own.momentary.iter().for_each(|flag| progress.counts.set(*flag, 0));
    for _ in 0..MOST_PASSES {
        let state = MapState::with_player(level, progress, player);
        let beams = (!own.sources.is_empty()).then(|| state.beams(circuit));
        let near = nearby.iter().filter(|index| wiring.circuit_of(**index) == Some(circuit));
        let stirred = near.chain(&own.always_asked).chain(beams.iter().flat_map(|beams| &beams.struck));
        sensed = stirred.filter(|index| state.senses(**index)).map(|index| level.entities[*index].flag).collect();
        sensed.sort_unstable();
        sensed.dedup();
        let now_held: Vec<Flag> = sensed.iter().copied().filter(|flag| own.momentary.contains(flag)).collect();
        if now_held == held {
            break;
        }
        held.iter().for_each(|flag| progress.counts.set(*flag, 0));
        now_held.iter().for_each(|flag| progress.counts.set(*flag, 1));
        held = now_held;
        if !own.feeds_back {
            break;
        }
    }
    sensed
}

//! Follows beams of light from mirror to mirror.

use super::MapState;
use crate::geometry::{WorldPoint, WorldVector};
use crate::world::{BeamCrossing, Heading, Optics, Square, centre_of, square_of};

/// A straight stretch of a beam of light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub from: WorldPoint,
    pub to: WorldPoint,
}

/// The beams of one circuit.
#[derive(Debug, Default)]
pub struct Beams {
    pub stretches: Vec<Beam>,
    /// The entities whose squares they reach.
    pub struck: Vec<usize>,
}

impl Beams {
    pub fn trace(state: &MapState, circuit: usize) -> Self {
        let shining = state.level.wiring().circuits[circuit].sources.iter().filter_map(|&index| {
            let entity = &state.level.entities[index];
            let Optics::Source(heading) = state.pose_if_struck(index, Some(false))?.optics else { return None };
            Some((square_of(entity.position_at(entity.spot(state.counts)?)), heading))
        });
        let (mut beams, mut waiting, mut traced) = (Self::default(), shining.collect::<Vec<_>>(), Vec::new());
        while let Some((start, heading)) = waiting.pop() {
            if !traced.contains(&(start, heading)) {
                traced.push((start, heading));
                if let (end, Optics::Mirror { upright, splits }) = beams.run(state, start, heading) {
                    waiting.push((end, if upright { heading.yx() } else { -heading.yx() }));
                    waiting.extend(splits.then_some((end, heading)));
                }
            }
        }
        beams
    }

    /// Follows one stretch, to the square in which it ends and what it meets there.
    fn run(&mut self, state: &MapState, start: Square, heading: Heading) -> (Square, Optics) {
        let line = state.level.wiring().beam_line(start, heading);
        let (mut end, mut met) = (line.end, Optics::Clear);
        for crossing in &line.crossings {
            met = optics_at(state, crossing);
            if met == Optics::Clear && crossing.may_be_wall && state.is_wall(crossing.square) {
                end = crossing.square - heading;
                break;
            }
            self.struck.extend(&crossing.standing);
            if met != Optics::Clear {
                end = crossing.square;
                break;
            }
        }
        let overshoot = if met == Optics::Clear { heading.to_f64() / 2.0 } else { WorldVector::zero() };
        self.stretches.push(Beam { from: centre_of(start), to: centre_of(end) + overshoot });
        (end, met)
    }
}

/// Of several entities in a square, the later decides.
fn optics_at(state: &MapState, crossing: &BeamCrossing) -> Optics {
    let mut optics = crossing.in_the_way.iter().rev().filter_map(|&index| {
        let entity = &state.level.entities[index];
        entity.spot(state.counts).filter(|spot| entity.fills(*spot, crossing.square))?;
        Some(state.pose_if_struck(index, Some(crossing.standing.contains(&index)))?.optics)
    });
    optics.find(|optics| *optics != Optics::Clear).unwrap_or_default()
}

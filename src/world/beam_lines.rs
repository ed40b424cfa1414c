//! Every line that a beam could take on a map, however its mirrors are turned, and what lies along each.

use super::AreaIndex;
use super::tile_edits::TileEdits;
use super::{Entity, Heading, Level, Optics, Square, Stimulus, centre_of, square_of};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many cells a beam runs without meeting anything.
const LONGEST_STRETCH: i32 = 64;
/// A beam runs level. Ground more than this many levels higher stops it, and it passes over all on ground that much lower.
const BEAM_SLACK: f64 = 0.6;

pub struct BeamLine {
    pub crossings: Vec<BeamCrossing>,
    /// The last square that it can reach.
    pub end: Square,
}

/// A square in which something may happen to a beam.
pub struct BeamCrossing {
    pub square: Square,
    /// The entities that may stop it or turn it, in order.
    pub in_the_way: Vec<usize>,
    /// Those that stand in this square, and are struck if it gets here.
    pub standing: Vec<usize>,
    pub may_be_wall: bool,
}

pub struct BeamLines {
    lines: FxHashMap<(Square, Heading), BeamLine>,
    /// Each source, with each entity that has a part in what its beam does.
    pub links: Vec<(usize, usize)>,
    linked: FxHashSet<usize>,
}

impl BeamLines {
    pub fn of(level: &Level, edits: &TileEdits) -> Self {
        let mut waiting = Vec::new();
        for (index, entity) in level.entities.iter().enumerate() {
            if let Some(heading) = entity.abilities.beam() {
                waiting.extend(entity.spots().map(|spot| (index, square_of(entity.position_at(spot)), heading)));
            }
        }
        let minds_beams = |it: &Entity| it.abilities.may_stop_beams() || it.abilities.feels(Stimulus::Beam);
        let near = AreaIndex::of(level, |it| (!waiting.is_empty() && minds_beams(it)).then(|| it.roam()));
        let (mut lines, mut followed, mut links) = (FxHashMap::default(), FxHashMap::default(), Vec::new());
        while let Some((source, start, heading)) = waiting.pop() {
            links.push((source, source));
            if let Some(first) = followed.insert((start, heading), source) {
                links.push((source, first));
                continue;
            }
            let line = follow(level, edits, &near, start, heading);
            for crossing in &line.crossings {
                let edits = edits.at(crossing.square).into_iter().flatten();
                links.extend(crossing.in_the_way.iter().chain(&crossing.standing).chain(edits).map(|it| (source, *it)));
                for &index in &crossing.in_the_way {
                    for optics in &level.entities[index].abilities.optics {
                        let Optics::Mirror { splits, .. } = *optics else { continue };
                        let ways = [heading.yx(), -heading.yx()].into_iter().chain(splits.then_some(heading));
                        waiting.extend(ways.map(|way| (source, crossing.square, way)));
                    }
                }
            }
            lines.insert((start, heading), line);
        }
        Self { lines, linked: links.iter().map(|(_, index)| *index).collect(), links }
    }

    pub fn from(&self, start: Square, heading: Heading) -> &BeamLine {
        &self.lines[&(start, heading)]
    }

    pub fn has(&self, entity: usize) -> bool {
        self.linked.contains(&entity)
    }
}

fn follow(level: &Level, edits: &TileEdits, near: &AreaIndex, start: Square, heading: Heading) -> BeamLine {
    let mut line = BeamLine { crossings: Vec::new(), end: start };
    for square in (1..=LONGEST_STRETCH).map(|cells| start + heading * cells) {
        let depth = level.map.relief.height(centre_of(start)) - level.map.relief.ground_height(centre_of(square));
        let is_on_deck = level.map.relief.height(centre_of(square)) == level.map.relief.height(centre_of(start));
        if depth < -BEAM_SLACK {
            break;
        } else if depth > BEAM_SLACK && !is_on_deck {
            line.end = square;
            continue;
        }
        let mut here: Vec<usize> = near.at(centre_of(square)).collect();
        here.sort_unstable();
        let entity = |index: &usize| &level.entities[*index];
        let is_in_the_way = |index: &usize| {
            entity(index).abilities.may_stop_beams()
                && entity(index).spots().any(|spot| entity(index).fills(spot, square))
        };
        let in_the_way: Vec<usize> = here.iter().copied().filter(is_in_the_way).collect();
        here.retain(|it| entity(it).abilities.feels(Stimulus::Beam) && square_of(entity(it).position) == square);
        let is_wall = edits.at(square).is_none() && level.is_wall(&[], square);
        let is_last = is_wall
            || in_the_way
                .iter()
                .map(entity)
                .any(|it| it.mobility.is_none() && !it.abilities.optics.contains(&Optics::Clear));
        let may_be_wall = is_wall || edits.at(square).is_some();
        if may_be_wall || !here.is_empty() || !in_the_way.is_empty() {
            line.crossings.push(BeamCrossing { square, in_the_way, standing: here, may_be_wall });
        }
        line.end = square;
        if is_last {
            break;
        }
    }
    line
}

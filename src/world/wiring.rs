//! What on a map can affect what. With it, a deed costs as much as it disturbs and not as much as the map holds.

use super::Waterway;
use super::beam_lines::{BeamLine, BeamLines};
use super::tile_edits::TileEdits;
use super::{AreaIndex, Entity, Flag, Heading, How, LanternSpot, Level, REACH, Square, Stimulus};
use crate::geometry::WorldPoint;
use disjoint::DisjointSet;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// The rules take the player to be up to this far from where they are.
const QUARTER: f64 = 0.25;

/// Sensors that are settled together, because beams or their own flags join them.
#[derive(Default)]
pub struct Circuit {
    /// The entities that can send out a beam.
    pub sources: Vec<usize>,
    /// The flags that are set only while a sensor holds them.
    pub momentary: Vec<Flag>,
    /// Whether a part of it reads one of those.
    pub feeds_back: bool,
    /// Sensors that a lamp or a moved thing may stir.
    pub always_asked: Vec<usize>,
}

type BoatInFog = (usize, Vec<usize>);

pub struct Wiring {
    pub circuits: Vec<Circuit>,
    pub tile_edits: TileEdits,
    /// The entities that have a place of their own.
    pub movers: Vec<usize>,
    pub boats: Vec<usize>,
    pub updraughts: Vec<usize>,
    pub thick_fogs: Vec<usize>,
    pub on_arrival: Vec<usize>,
    /// The sensors that have effects.
    pub reactive: Vec<usize>,
    /// For a boat and the thick fogs that are there.
    pub(super) waterways: RefCell<FxHashMap<BoatInFog, Rc<Waterway>>>,
    circuit_of: Vec<Option<usize>>,
    beam_lines: BeamLines,
    readers: FxHashMap<Flag, Vec<usize>>,
    reacting: FxHashMap<Flag, Vec<usize>>,
    lamps_over: FxHashMap<usize, Vec<usize>>,
    on_ground: AreaIndex,
    touchable: AreaIndex,
    sensing_lantern: AreaIndex,
    sensing_player: AreaIndex,
    holders: AreaIndex,
}

impl Wiring {
    pub fn of(level: &Level) -> Self {
        let those = |is_one: &dyn Fn(&Entity) -> bool| -> Vec<usize> {
            (0..level.entities.len()).filter(|index| is_one(&level.entities[*index])).collect()
        };
        let is_sensor = |entity: &Entity| entity.behaviour.sensor().is_some();
        let set_off_by = |entity: &Entity| entity.abilities.set_off_by;
        let tile_edits = TileEdits::of(level);
        let mut wiring = Self {
            circuits: Vec::new(),
            movers: those(&|entity| entity.mobility.is_some()),
            boats: those(&|entity| entity.water().is_some()),
            updraughts: those(&|entity| entity.behaviour.updraught().is_some()),
            thick_fogs: those(&|entity| entity.behaviour.fog().is_some_and(|fog| fog.is_thick)),
            on_arrival: those(&|entity| set_off_by(entity) == Some(How::Arrive)),
            reactive: those(&|entity| is_sensor(entity) && !entity.effects.0.is_empty()),
            waterways: RefCell::default(),
            circuit_of: vec![None; level.entities.len()],
            beam_lines: BeamLines::of(level, &tile_edits),
            tile_edits,
            readers: FxHashMap::default(),
            reacting: FxHashMap::default(),
            lamps_over: lamps_over(level),
            on_ground: AreaIndex::of(level, |it| it.abilities.shapes_ground.then(|| it.roam().inflate(0.3, 0.3))),
            touchable: AreaIndex::of(level, |it| {
                let margin = if set_off_by(it).filter(|how| *how != How::Arrive)? == How::Near { REACH } else { 0.2 };
                Some(it.bounds.inflate(margin + QUARTER, margin + QUARTER))
            }),
            holders: AreaIndex::of(level, |it| {
                (it.wants_lantern() == Some(LanternSpot::On)).then(|| it.bounds.inflate(REACH, REACH))
            }),
            sensing_lantern: AreaIndex::of(level, |it| it.lantern_area().filter(|_| is_sensor(it))),
            sensing_player: AreaIndex::of(level, |it| {
                it.abilities.feels(Stimulus::Player).then(|| it.bounds.inflate(QUARTER, QUARTER))
            }),
        };
        for &index in &wiring.reactive {
            let entity = &level.entities[index];
            for flag in entity.when.flags().into_iter().chain([entity.flag, entity.reacted_flag]) {
                wiring.reacting.entry(flag).or_default().push(index);
            }
        }
        wiring.join_circuits(level);
        wiring
    }

    fn join_circuits(&mut self, level: &Level) {
        let mut joined = DisjointSet::with_len(level.entities.len());
        for (source, other) in &self.beam_lines.links {
            joined.join(*source, *other);
        }
        let is_part =
            |index: &usize| level.entities[*index].behaviour.sensor().is_some() || self.beam_lines.has(*index);
        let parts: Vec<(usize, Vec<Flag>)> =
            (0..level.entities.len()).filter(is_part).map(|index| (index, self.inputs(level, index))).collect();
        let holds = |index: usize| {
            let entity = &level.entities[index];
            Some(entity.flag).filter(|flag| entity.behaviour.sensor().is_some() && level.momentary_flags.contains(flag))
        };
        let holders: FxHashMap<Flag, usize> = parts.iter().filter_map(|(it, _)| Some((holds(*it)?, *it))).collect();
        for (index, inputs) in &parts {
            for other in inputs.iter().copied().chain(holds(*index)).filter_map(|flag| holders.get(&flag)) {
                joined.join(*index, *other);
            }
        }
        let mut numbers = FxHashMap::default();
        for (index, inputs) in parts {
            let next = numbers.len();
            let number = *numbers.entry(joined.root_of(index)).or_insert(next);
            self.circuits.resize_with(numbers.len(), Circuit::default);
            let is_stirred = self.lamps_over.contains_key(&index) || self.movers_over(level, index).next().is_some();
            let (circuit, entity) = (&mut self.circuits[number], &level.entities[index]);
            self.circuit_of[index] = Some(number);
            circuit.sources.extend(entity.abilities.beam().map(|_| index));
            circuit.momentary.extend(holds(index).filter(|flag| holders[flag] == index));
            circuit.feeds_back |= inputs.iter().any(|flag| holders.contains_key(flag));
            circuit.always_asked.extend((is_stirred && entity.behaviour.sensor().is_some()).then_some(index));
            // A latch that is cleared while it is still pressed must close again.
            for flag in inputs.into_iter().chain(entity.behaviour.sensor().map(|_| entity.flag)) {
                let readers = self.readers.entry(flag).or_default();
                readers.extend((readers.last() != Some(&number)).then_some(number));
            }
        }
    }

    /// The flags that decide what an entity senses, and what it does to a beam.
    pub fn inputs(&self, level: &Level, index: usize) -> Vec<Flag> {
        let entity = &level.entities[index];
        let place = |entity: &Entity| entity.mobility.as_ref().map(|mobility| mobility.flag);
        let mut flags = entity.abilities.sensor_inputs.clone();
        if self.beam_lines.has(index) {
            flags.extend(entity.abilities.optical_inputs.iter().copied().chain(place(entity)));
            flags.extend(if level.edits_map(index) { entity.when.flags() } else { Vec::new() });
        }
        flags.extend(self.lamps_over(index).flat_map(|lamp| &level.entities[lamp].abilities.optical_inputs));
        for thing in self.movers_over(level, index).map(|thing| &level.entities[thing]) {
            flags.extend(thing.when.flags().into_iter().chain(place(thing)));
        }
        flags
    }

    /// The things that could be moved on to an entity, and would press it.
    pub fn movers_over<'a>(&'a self, level: &'a Level, index: usize) -> impl Iterator<Item = usize> + 'a {
        let entity = &level.entities[index];
        let movers = self.movers.iter().copied().filter(|_| entity.abilities.feels(Stimulus::Thing));
        let reaches = |it: &super::Mobility| it.presses && it.extent.contains(entity.position);
        movers.filter(move |mover| level.entities[*mover].mobility.as_deref().is_some_and(reaches))
    }

    pub fn all_circuits(&self) -> Vec<usize> {
        (0..self.circuits.len()).collect()
    }

    pub fn circuit_of(&self, index: usize) -> Option<usize> {
        self.circuit_of[index]
    }

    /// The circuit whose beams may strike an entity.
    pub fn beam_circuit(&self, index: usize) -> Option<usize> {
        self.circuit_of[index].filter(|_| self.beam_lines.has(index))
    }

    pub fn beam_line(&self, start: Square, heading: Heading) -> &BeamLine {
        self.beam_lines.from(start, heading)
    }

    pub fn circuits_reading(&self, flag: Flag) -> impl Iterator<Item = usize> {
        self.readers.get(&flag).into_iter().flatten().copied()
    }

    /// The sensors whose effects may have fallen due with a change to this flag.
    pub fn reacting_to(&self, flag: Flag) -> impl Iterator<Item = usize> {
        self.reacting.get(&flag).into_iter().flatten().copied()
    }

    /// The lamps whose light would make a difference to an entity.
    pub fn lamps_over(&self, index: usize) -> impl Iterator<Item = usize> {
        self.lamps_over.get(&index).into_iter().flatten().copied()
    }

    /// The entities that may block or open the ground here.
    pub fn on_ground(&self, point: WorldPoint) -> impl Iterator<Item = usize> {
        self.on_ground.at(point)
    }

    pub fn touchable_at(&self, point: WorldPoint) -> impl Iterator<Item = usize> {
        self.touchable.at(point)
    }

    pub fn holders_near(&self, point: WorldPoint) -> impl Iterator<Item = usize> {
        self.holders.at(point)
    }

    pub fn sensing_lantern(&self, point: WorldPoint) -> impl Iterator<Item = usize> {
        self.sensing_lantern.at(point)
    }

    pub fn sensing_player(&self, point: WorldPoint) -> impl Iterator<Item = usize> {
        self.sensing_player.at(point)
    }
}

fn lamps_over(level: &Level) -> FxHashMap<usize, Vec<usize>> {
    let pool = |lamp: &Entity| Some(super::square_around(lamp.position, lamp.abilities.lamp_radius?));
    let pools = AreaIndex::of(level, pool);
    let minding = level.entities.iter().enumerate().filter(|(_, entity)| entity.abilities.feels(Stimulus::Lamp));
    let lamps = minding.map(|(index, entity)| {
        let reaches = |lamp: &Entity| {
            let light = |radius| super::LampLight { position: lamp.position, radius };
            lamp.abilities.lamp_radius.is_some_and(|radius| light(radius).falls_on(entity.position, level.shade()))
        };
        (index, pools.at(entity.position).filter(|lamp| reaches(&level.entities[*lamp])).collect::<Vec<_>>())
    });
    lamps.filter(|(_, lamps)| !lamps.is_empty()).collect()
}

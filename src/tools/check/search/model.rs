//! A world as a search sees it: its zones, the entities that matter, and the places that are worth standing at.

use super::consequences::{Conduct, Consequences, Footprint, guard_of};
use super::flag_kinds::FlagKinds;
use super::lantern_spots::LanternSpots;
use super::leaps::KnownLeaps;
use super::overestimate::Possible;
use super::sightings::{Sighting, Sightings};
use super::sketched_leaps::Sketch;
use super::zones::{Standpoint, Zones};
use crate::geometry::{WorldBox, WorldPoint};
use crate::rules::{MapState, Place, Progress, Stop};
use crate::world::{
    AreaIndex, Entity, Flag, Handle, How, LANTERN, LanternSpot, Level, Mention, Name, World, deciding_flags,
};
use disjoint::DisjointSet;
use rustc_hash::FxHashMap;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How far from a character the player stands to talk, as a click has them do.
const TALKING_GAP: f64 = 0.9;

/// A map's index, and an entity's on it.
pub type EntityId = (usize, usize);

/// An entity, or with none the lantern, and its place in 64ths of a cell.
type MovedThing = (Option<usize>, [i64; 2]);

/// What one object does, and what has been seen of it. The cells of an area share it.
pub struct ObjectModel {
    /// The index of its first entity.
    pub first: usize,
    pub sighting: Cell<Sighting>,
    pub conduct: Conduct,
    pub footprint: Footprint,
    /// The flags that decide how it stands and what it senses.
    pub inputs: Vec<Flag>,
    /// Whether using it, or its going off, can change anything that the rules read.
    pub matters: Cell<bool>,
}

pub struct MapModel {
    pub level: Rc<Level>,
    pub roles: Vec<Rc<ObjectModel>>,
    pub zones: Zones,
    /// For each zone, the entities that may be used or touched from it. One that moves is listed where it begins.
    pub near: Vec<Vec<usize>>,
    /// For each entity, the puzzle that it is part of.
    pub puzzles: Vec<Option<usize>>,
    pub lantern_spots: LanternSpots,
    /// Whether a leap can lead anywhere that a walk does not.
    pub has_leaps: bool,
    pub leaps: KnownLeaps,
    /// For each boat.
    pub shores: FxHashMap<usize, Shores>,
    pub sketch: Sketch,
    pub everything: AreaIndex,
    stands: Vec<OnceCell<Rc<[Standpoint]>>>,
    moved_stands: RefCell<FxHashMap<MovedThing, Rc<[Standpoint]>>>,
}

pub struct Model<'a> {
    pub world: &'a World,
    pub maps: Vec<MapModel>,
    pub consequences: Consequences<'a>,
    pub flags: FlagKinds,
    /// Each lamp, with its flag and the place to which it returns the player.
    pub stops: Vec<(EntityId, Flag, Place)>,
    /// Entities that work one another, other than by gains that last.
    pub puzzles: Vec<Vec<EntityId>>,
    /// For each, whether the player may do better without the lantern in hand.
    pub minds_empty_hands: Vec<bool>,
    pub puzzle_of_flag: FxHashMap<Flag, usize>,
    /// For each count, the objects that may change it.
    pub writers: FxHashMap<Flag, Vec<EntityId>>,
    numbers: FxHashMap<Name, usize>,
    pub seen: Sightings,
    /// How many states have been made.
    pub states: Cell<usize>,
    /// How often a way of answering has been left unfollowed. A search in which this grows has not seen every state.
    pub answers_left_out: Cell<usize>,
}

impl<'a> Model<'a> {
    pub fn new(world: &'a World, levels: &[Rc<Level>]) -> Self {
        let mut consequences = Consequences::new(world);
        let roles: Vec<_> = levels.iter().map(|level| roles_on(level, &mut consequences)).collect();
        let each_role = || roles.iter().flat_map(|roles| roles.chunk_by(Rc::ptr_eq)).map(|cells| &*cells[0]);
        let queries = each_role().flat_map(|it| {
            it.conduct.poses.iter().map(|case| &case.answers).chain(it.conduct.senses.iter().map(|case| &case.answers))
        });
        let asked: Vec<_> = queries.flatten().filter_map(guard_of).collect();
        let conditions = asked.iter().map(|(it, _)| it).chain(world.data.quests.values().map(|quest| &quest.done));
        let momentary = levels.iter().flat_map(|level| level.momentary_flags.iter().copied());
        let mut model = Self {
            world,
            flags: FlagKinds::of(&consequences, momentary, conditions),
            consequences,
            maps: Vec::new(),
            stops: Vec::new(),
            puzzles: Vec::new(),
            minds_empty_hands: Vec::new(),
            puzzle_of_flag: FxHashMap::default(),
            writers: FxHashMap::default(),
            numbers: levels.iter().map(|level| level.id.clone()).zip(0..).collect(),
            seen: Sightings::default(),
            states: Cell::new(0),
            answers_left_out: Cell::new(0),
        };
        model.find_what_matters(levels, &roles);
        for (map, (level, roles)) in levels.iter().zip(roles).enumerate() {
            for (index, lamp) in level.entities.iter().enumerate().filter(|(_, it)| it.behaviour.is_stop()) {
                let stop = Stop { map: lamp.map.clone(), object: lamp.object };
                model.stops.push(((map, index), stop.flag(), Stop::place_at(level, lamp)));
            }
            for role in roles.chunk_by(Rc::ptr_eq).map(|cells| &cells[0]) {
                role.footprint
                    .writes
                    .iter()
                    .for_each(|it| model.writers.entry(*it).or_default().push((map, role.first)));
            }
            model.maps.push(MapModel::new(level, roles, world.data.has_hop()));
        }
        model.find_puzzles();
        model.seen = Sightings::of(&model);
        model
    }

    /// A count matters if the ground, a beam, an offer or a quest depends on it, or the effects of what matters do.
    fn find_what_matters(&mut self, levels: &[Rc<Level>], roles: &[Vec<Rc<ObjectModel>>]) {
        let mut waiting = vec![Flag::LANTERN, Flag::ENDED, Flag::ANY_STOP];
        waiting.extend(self.world.data.quests.values().flat_map(|quest| quest.done.flags()));
        waiting
            .extend(self.world.data.items.iter().filter(|(_, item)| item.helps_flight()).map(|(id, _)| Flag::from(id)));
        let mut writers = FxHashMap::<Flag, Vec<&ObjectModel>>::default();
        let matter = |role: &ObjectModel, waiting: &mut Vec<Flag>| {
            if !role.matters.replace(true) {
                waiting.extend(role.footprint.reads.iter().chain(&role.footprint.writes).filter(|it| it.is_internal()));
                waiting.extend(role.footprint.reads.iter().chain(&role.inputs));
            }
        };
        for (level, roles) in levels.iter().zip(roles) {
            let edits = level.wiring().tile_edits.editors();
            for (index, (entity, role)) in level.entities.iter().zip(roles).enumerate() {
                let shapes_air = entity.behaviour.updraught().is_some() || level.wiring().thick_fogs.contains(&index);
                waiting.extend(if edits.contains(&index) || shapes_air { entity.when.flags() } else { Vec::new() });
                if index > 0 && Rc::ptr_eq(role, &roles[index - 1]) {
                    continue;
                }
                let poses = &role.conduct.poses;
                waiting.extend(deciding_flags(poses, |pose| {
                    pose.map(|it| (it.footing, it.optics, it.lamp_radius)).unwrap_or_default()
                }));
                // A pickup or a trigger that only remembers itself needs no state: seeing it allowed is enough.
                let offered = deciding_flags(poses, |pose| pose.and_then(|pose| pose.offer));
                waiting.extend(offered.into_iter().filter(|flag| *flag != entity.flag));
                waiting.extend(
                    entity.abilities.sensor_inputs.iter().chain(entity.behaviour.is_stop().then_some(&entity.flag)),
                );
                role.footprint.writes.iter().for_each(|flag| writers.entry(*flag).or_default().push(role));
                if role.footprint.travels
                    || role.footprint.asks
                    || entity.wants_lantern().is_some() && entity.abilities.beam().is_some()
                {
                    matter(role, &mut waiting);
                }
                if entity.mobility.is_some() {
                    matter(role, &mut waiting);
                }
            }
        }
        // An object whose flag others write too may be gone before it is ever seen.
        waiting.extend(
            writers
                .iter()
                .filter(|(_, writers)| writers.len() > 1)
                .map(|(flag, _)| *flag)
                .filter(|flag| writers[flag].iter().any(|role| role.inputs.contains(flag))),
        );
        while let Some(flag) = waiting.pop() {
            if self.flags.relevant.insert(flag) {
                writers.get(&flag).into_iter().flatten().for_each(|role| matter(role, &mut waiting));
            }
        }
    }

    fn find_puzzles(&mut self) {
        let ids: Vec<EntityId> = self.entities().collect();
        let (mut joined, mut first_with) = (DisjointSet::with_len(ids.len()), FxHashMap::default());
        let (mut first_in, mut is_part) = (FxHashMap::default(), vec![false; ids.len()]);
        for (number, &(map, index)) in ids.iter().enumerate() {
            let (level, role) = (&self.maps[map].level, &self.maps[map].roles[index]);
            let (entity, wiring) = (&level.entities[index], level.wiring());
            let own = role.inputs.iter().copied().chain(entity.mobility.as_ref().map(|it| it.flag));
            let own: Vec<Flag> = own.chain(wiring.inputs(level, index)).collect();
            // Finds that add to one purse are not one puzzle.
            let is_purse = |flag: &&Flag| entity.behaviour.is_find() && self.flags.of_flag(**flag).is_counter;
            let written = role.footprint.writes.iter().filter(|flag| !is_purse(flag));
            let touched = written.chain(&role.footprint.reads).filter(|_| role.matters.get());
            let loose = own.iter().chain(touched).filter(|flag| self.is_loose(**flag));
            for flag in loose {
                is_part[number] = true;
                joined.join(number, *first_with.entry(*flag).or_insert(number));
            }
            if let Some(circuit) = wiring.beam_circuit(index) {
                is_part[number] = true;
                joined.join(number, *first_in.entry((map, circuit)).or_insert(number));
            }
            if entity.wants_lantern().is_some() {
                is_part[number] = true;
                joined
                    .join(number, number - usize::from(index > 0 && level.entities[index - 1].object == entity.object));
            }
        }
        let stays_near = |entity: &Entity| entity.mobility.is_some() && entity.water().is_none();
        // A thing that moves is one puzzle with whatever the lantern changes in its way.
        for (number, &(map, index)) in ids.iter().enumerate().filter(|(_, id)| stays_near(self.entity(**id))) {
            let around = self.maps[map].everything.touching(self.entity((map, index)).roam());
            for other in around.filter(|other| self.entity((map, *other)).wants_lantern().is_some()) {
                joined.join(number, number - index + other);
            }
        }
        let mut numbers = FxHashMap::default();
        for (number, &(map, index)) in ids.iter().enumerate().filter(|(number, _)| is_part[*number]) {
            let puzzle = *numbers.entry(joined.root_of(number)).or_insert(self.puzzles.len());
            self.puzzles.resize_with(numbers.len(), Vec::new);
            self.puzzles[puzzle].push((map, index));
            self.maps[map].puzzles[index] = Some(puzzle);
        }
        let reads_lantern = |id: &EntityId| {
            let entity = self.entity(*id);
            matches!(entity.wants_lantern(), Some(LanternSpot::Beyond(_)))
                || entity.mentions.contains(&Mention::Reads(LANTERN.into()))
        };
        self.minds_empty_hands = self.puzzles.iter().map(|parts| parts.iter().any(reads_lantern)).collect();
        self.puzzle_of_flag =
            first_with.into_iter().map(|(flag, first)| (flag, numbers[&joined.root_of(first)])).collect();
    }

    /// Whether a count matters, and can go to and fro or on without end.
    pub fn is_loose(&self, flag: Flag) -> bool {
        let kind = self.flags.of_flag(flag);
        let is_spent_for_good = kind.is_counter && !kind.is_unbounded && !kind.is_assigned;
        flag != Flag::LANTERN
            && self.flags.relevant.contains(&flag)
            && (kind.falls || kind.is_unbounded)
            && !is_spent_for_good
    }

    /// Or by latches. It is also one that matters, and has a bound.
    pub fn is_written_by_effects_alone(&self, flag: Flag) -> bool {
        let kind = self.flags.of_flag(flag);
        let is_special = [Flag::LANTERN, Flag::ANY_STOP].contains(&flag) || flag.is_place();
        self.flags.relevant.contains(&flag) && !(is_special || kind.is_momentary || kind.is_unbounded)
    }

    /// For the flag that says that a sensor's effects have run: the sensor's own flag, if they are sure to follow it.
    pub fn cause_of_reaction(&self, reacted: Flag) -> Option<Flag> {
        let &[id] = &self.writers.get(&reacted)?[..] else { return None };
        let (sensor, role) = (self.entity(id), &self.maps[id.0].roles[id.1]);
        let is_own = sensor.reacted_flag == reacted && self.writers.get(&sensor.flag)?[..] == [id];
        let is_sure = self.flags.is_lasting(sensor.flag) && sensor.when.constant() == Some(true);
        (is_own && is_sure && !role.footprint.travels).then_some(sensor.flag)
    }

    /// Whether an entity may start a conversation that cannot be left.
    pub fn may_trap(&self, (map, index): EntityId, possible: &Possible) -> bool {
        let role = &self.maps[map].roles[index];
        let circular = || self.consequences.circular_questions(role.conduct.blocks());
        role.first == index && role.footprint.asks && circular().into_iter().any(|block| possible.has(block))
    }

    pub fn entities(&self) -> impl Iterator<Item = EntityId> {
        self.maps.iter().enumerate().flat_map(|(map, own)| (0..own.roles.len()).map(move |index| (map, index)))
    }

    pub fn entity(&self, (map, index): EntityId) -> &Entity {
        &self.maps[map].level.entities[index]
    }

    /// `None` for a map that is not being searched.
    pub fn map_number(&self, map: &str) -> Option<usize> {
        self.numbers.get(map).copied()
    }

    /// The map and the zone that the player is in.
    pub fn locate(&self, progress: &Progress) -> Option<(usize, usize)> {
        let map = self.map_number(&progress.player.map)?;
        Some((map, self.maps[map].zones.at(progress.player.position)?))
    }
}

/// Keeps one area for each map.
pub fn extend_areas(areas: &mut Vec<(usize, WorldBox)>, map: usize, area: WorldBox) {
    match areas.iter_mut().find(|(own, _)| *own == map) {
        Some((_, own)) => *own = own.union(&area),
        None => areas.push((map, area)),
    }
}

/// For each zone: the boat's spots beside it, each with the place ashore.
type Shores = BTreeMap<usize, Vec<(usize, WorldPoint)>>;

fn shores_of(boat: &Entity, zones: &Zones) -> Shores {
    let mut shores = Shores::new();
    for (zone, landing) in boat.landings().filter_map(|landing| Some((zones.at(landing.1)?, landing))) {
        shores.entry(zone).or_default().push(landing);
    }
    shores
}

fn roles_on(level: &Rc<Level>, consequences: &mut Consequences) -> Vec<Rc<ObjectModel>> {
    let objects = level.entities.chunk_by(|a, b| Rc::ptr_eq(&a.abilities, &b.abilities));
    let mut next = 0;
    let roles = objects.flat_map(|cells| {
        let first = next;
        next += cells.len();
        let (entity, conduct) = (&cells[0], consequences.conduct_of(level, &cells[0]));
        let mut footprint = consequences.footprint(conduct.blocks());
        footprint.writes.extend(entity.behaviour.sensor().map(|_| entity.flag));
        footprint.travels |= entity.water().is_some();
        let mut inputs = deciding_flags(&conduct.poses, |pose| *pose);
        inputs.extend(&entity.abilities.sensor_inputs);
        let fogs = level.wiring().thick_fogs.iter().filter(|_| entity.water().is_some());
        inputs.extend(fogs.flat_map(|fog| level.entities[*fog].when.flags()));
        std::iter::repeat_n(
            Rc::new(ObjectModel {
                first,
                sighting: Cell::default(),
                conduct,
                footprint,
                inputs,
                matters: Cell::new(false),
            }),
            cells.len(),
        )
    });
    roles.collect()
}

impl MapModel {
    fn new(level: &Rc<Level>, roles: Vec<Rc<ObjectModel>>, has_hop: bool) -> Self {
        let zones = Zones::of(level, |index| roles[index].matters.get());
        let mut map = Self {
            level: level.clone(),
            near: vec![Vec::new(); zones.zones.len()],
            puzzles: vec![None; roles.len()],
            lantern_spots: LanternSpots::of(level),
            has_leaps: has_hop && !level.is_cramped(),
            leaps: KnownLeaps::default(),
            shores: level
                .wiring()
                .boats
                .iter()
                .map(|boat| (*boat, shores_of(&level.entities[*boat], &zones)))
                .collect(),
            sketch: Sketch::default(),
            everything: AreaIndex::of(level, |entity| Some(entity.roam())),
            stands: vec![OnceCell::new(); roles.len()],
            moved_stands: RefCell::default(),
            zones,
            roles,
        };
        for index in 0..map.roles.len() {
            for stand in map.stands(index, 0).iter() {
                let near = &mut map.near[stand.zone];
                near.extend((near.last() != Some(&index)).then_some(index));
            }
        }
        map
    }

    /// Where an entity at one of its spots may be used from, or stepped into.
    pub fn stands(&self, index: usize, spot: usize) -> Rc<[Standpoint]> {
        let entity = &self.level.entities[index];
        let gap = if entity.is_character() { TALKING_GAP } else { 0.0 };
        let find = || match (entity.wants_lantern(), entity.abilities.set_off_by) {
            (None, Some(How::Enter | How::Arrive)) => self.zones.stands_touching(&self.level, index).into(),
            (None, _) if !entity.abilities.offers => Rc::default(),
            _ => self.zones.stands(&self.level, &Handle::at(index, entity, spot), gap).into(),
        };
        match spot {
            0 => self.stands[index].get_or_init(find).clone(),
            _ => self.remembered_stands(Some(index), entity.position_at(spot), find),
        }
    }

    /// The handle of the lantern on this map's ground, and where it may be taken up from.
    pub fn lantern_stands(&self, state: &MapState, lantern: WorldPoint) -> (Handle, Rc<[Standpoint]>) {
        match state.holder_of_lantern() {
            Some(holder) => (Handle::at(holder, &self.level.entities[holder], 0), self.stands(holder, 0)),
            None => {
                let handle = Handle::lantern(lantern);
                (handle, self.remembered_stands(None, lantern, || self.zones.stands(&self.level, &handle, 0.0).into()))
            }
        }
    }

    fn remembered_stands(
        &self,
        entity: Option<usize>,
        place: WorldPoint,
        find: impl Fn() -> Rc<[Standpoint]>,
    ) -> Rc<[Standpoint]> {
        self.moved_stands.borrow_mut().entry((entity, (place * 64.0).to_i64().to_array())).or_insert_with(find).clone()
    }
}

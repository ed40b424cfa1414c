//! Numbers a world's flags and items, and works out from its mentions which of them matter to what.

use super::puzzles::{Group, Puzzle, merged, puzzles};
use crate::check::mentions::through_dialogue;
use crate::game::{ENDED, Entity, LANTERN, Level, Mention, Name, Stop, World};
use crate::geometry::WorldPoint;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The number of something counted. Those that can go off again, the *loose* ones, come first; the rest is *stock*.
pub type Slot = usize;

/// Classes whose own flag changes the ground or the beams, whether or not anything reads it.
const MOVING_CLASSES: [&str; 5] = ["door", "bramble", "ice", "mirror", "stand"];
/// Classes that do so by the flags that they read.
const FOLLOWING_CLASSES: [&str; 8] = ["gate", "bridge", "tiles", "stones", "beam", "moth", "lamp", "scenery"];
/// A map that is worked from afar is explored in every setting, if it has no more loose flags than this.
const FEW_FLAGS: usize = 10;
const COSMETIC_CLASSES: [&str; 2] = ["light", "mood"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Counted {
    /// Under `LANTERN`, whether the lantern has been found.
    Name(Name),
    Stop(Stop),
}

pub struct Count {
    pub of: Counted,
    /// Something other than the object that changes it looks at it.
    pub is_shared: bool,
    pub has_several_readers: bool,
    /// The way to the ending may depend on it.
    pub is_needed: bool,
    /// The flags of the objects that use it up.
    pub takers: Vec<Option<Slot>>,
    /// The maps that it has a part in settling.
    pub settles: Vec<usize>,
}

pub struct MapIndex {
    pub level: Rc<Level>,
    /// For each entity, the slots that acting on it involves. `None` if that can make no difference to the search.
    pub involved: Vec<Option<Vec<Slot>>>,
    /// For each entity, whether it can take the player elsewhere.
    pub travels: Vec<bool>,
    /// Nothing on it changes the ground.
    pub is_still: bool,
    /// What settling it reads.
    pub inputs: Vec<Slot>,
    /// The loose slots that bear on play here, apart from mirrors.
    pub context: Vec<Slot>,
    /// The loose slots that its own objects read or change. The context also has those that other maps share.
    pub named: Vec<Slot>,
    pub puzzles: Vec<Puzzle>,
    /// The flags of the mirrors that nothing else turns or reads.
    pub mirrors: BTreeSet<Slot>,
    /// The places of its plates that work something on another map.
    pub remote_plates: Vec<WorldPoint>,
    /// A plate on another map works something here, and there are few enough settings to tell all of them apart.
    pub is_worked_from_afar: bool,
}

pub struct Index {
    pub world: Rc<World>,
    pub maps: Vec<MapIndex>,
    pub counts: Vec<Count>,
    pub loose: usize,
    slots: FxHashMap<Counted, Slot>,
}

/// An object, as its map's index and its id.
type Owner = (usize, u32);

/// What one entity does with names.
struct Usage<'a> {
    owner: Owner,
    entity: &'a Entity,
    reads: BTreeSet<Name>,
    changes: BTreeSet<Name>,
    mentions: Vec<Mention>,
}

impl<'a> Usage<'a> {
    fn of(world: &World, map: usize, entity: &'a Entity) -> Self {
        let mentions = [entity.mentions.clone(), through_dialogue(world, entity)].concat();
        let names = |pick: fn(&Mention) -> bool| -> BTreeSet<Name> {
            mentions.iter().filter(|mention| pick(mention)).filter_map(Mention::count).cloned().collect()
        };
        let mut reads = names(|mention| matches!(mention, Mention::Reads(_)));
        reads.retain(|_| !COSMETIC_CLASSES.contains(&entity.class.name));
        let mut changes = names(|mention| !matches!(mention, Mention::Reads(_)));
        let reacts = entity.behaviour.sensor().is_some() && !entity.effects.0.is_empty();
        let has_flag = entity.class.property("flag").is_some() && !entity.behaviour.ignores_flag();
        for own in [has_flag.then_some(&entity.flag), reacts.then_some(&entity.reacted_flag)].into_iter().flatten() {
            reads.insert(own.clone());
            changes.insert(own.clone());
        }
        Self { owner: (map, entity.object), entity, reads, changes, mentions }
    }

    fn travels(&self) -> bool {
        self.mentions.iter().any(|mention| matches!(mention, Mention::Destination(_)))
    }

    fn shapes_ground(&self) -> bool {
        MOVING_CLASSES.iter().chain(&FOLLOWING_CLASSES).any(|class| *class == self.entity.class.name)
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        self.reads.union(&self.changes)
    }

    fn stop(&self, levels: &[Rc<Level>]) -> Option<Counted> {
        let stop = || Counted::Stop(Stop { map: levels[self.owner.0].id.clone(), object: self.owner.1 });
        (self.entity.class.name == "lamp").then(stop)
    }
}

impl Index {
    pub fn new(world: &Rc<World>, levels: &[Rc<Level>]) -> Self {
        let entities =
            levels.iter().enumerate().flat_map(|(map, level)| level.entities.iter().map(move |it| (map, it)));
        let usages: Vec<Usage> = entities.map(|(map, entity)| Usage::of(world, map, entity)).collect();
        let readers = readers(world, &usages);
        let is_shared = |usage: &Usage, name: &Name| {
            [ENDED, LANTERN].contains(&&**name)
                || readers.get(name).is_some_and(|all| all.iter().any(|it| *it != usage.owner))
        };
        let undone: BTreeSet<&Name> = (usages.iter().flat_map(|usage| &usage.mentions))
            .filter_map(|mention| if let Mention::Undoes(name) = mention { Some(name) } else { None })
            .filter(|name| ![ENDED, LANTERN].contains(&&***name))
            .collect();
        // Where nothing moves and nothing leads away, lamps are no use as stops, and there may be thousands.
        let stops_matter =
            !undone.is_empty() || usages.iter().any(|it| it.travels() || it.entity.wants_lantern().is_some());
        let is_active = |usage: &Usage| {
            usage.travels()
                || MOVING_CLASSES.contains(&usage.entity.class.name)
                || (stops_matter && usage.entity.class.name == "lamp")
                || usage.changes.contains(&usage.entity.reacted_flag)
                || usage.changes.iter().any(|name| is_shared(usage, name))
        };
        let active: Vec<&Usage> = usages.iter().filter(|usage| is_active(usage)).collect();

        let changed = active.iter().flat_map(|usage| &usage.changes).filter(|name| readers.contains_key(*name));
        let named = changed.cloned().chain([ENDED, LANTERN].map(Name::from)).map(Counted::Name);
        let is_loose = |counted: &Counted| matches!(counted, Counted::Name(name) if undone.contains(name));
        let all: BTreeSet<(bool, Counted)> = named
            .chain(active.iter().filter(|_| stops_matter).filter_map(|usage| usage.stop(levels)))
            .map(|it| (!is_loose(&it), it))
            .collect();
        let count = |of: &Counted| Count {
            of: of.clone(),
            is_shared: false,
            has_several_readers: matches!(of, Counted::Name(name) if readers.get(name).is_some_and(|all| all.len() > 1)),
            is_needed: false,
            takers: Vec::new(),
            settles: Vec::new(),
        };
        let mut index = Self {
            world: world.clone(),
            maps: Vec::new(),
            counts: all.iter().map(|(_, of)| count(of)).collect(),
            loose: all.iter().filter(|(is_stock, _)| !is_stock).count(),
            slots: all.into_iter().map(|(_, of)| of).zip(0..).collect(),
        };
        let mut owners = BTreeSet::new();
        for usage in active.iter().filter(|usage| owners.insert(usage.owner)) {
            for slot in index.slots_of(usage.changes.iter().filter(|name| is_shared(usage, name))) {
                index.counts[slot].is_shared = true;
            }
            let taken = usage.mentions.iter().filter(|it| matches!(it, Mention::Takes(_))).filter_map(Mention::count);
            let flag = index.slot(&usage.entity.flag);
            index.slots_of(taken).into_iter().for_each(|slot| index.counts[slot].takers.push(flag));
        }
        index.slots_of(needed_names(&usages)).into_iter().for_each(|slot| index.counts[slot].is_needed = true);
        index.add_maps(levels, &usages, is_active);
        index
    }

    fn add_maps(&mut self, levels: &[Rc<Level>], usages: &[Usage], is_active: impl Fn(&Usage) -> bool) {
        let mut users = vec![Vec::<&Usage>::new(); self.loose];
        for usage in usages {
            self.slots_of(usage.names())
                .into_iter()
                .filter(|slot| *slot < self.loose)
                .for_each(|slot| users[slot].push(usage));
        }
        let spans_maps = |slot: Slot| users[slot].iter().any(|usage| usage.owner.0 != users[slot][0].owner.0);
        let turns_only_mirrors = |slot: Slot| {
            let is_own =
                |usage: &&Usage| usage.entity.class.name == "mirror" && self.slot(&usage.entity.flag) == Some(slot);
            slot < self.loose && !spans_maps(slot) && users[slot].iter().all(is_own)
        };
        let remote_slot = |usage: &Usage| {
            let slot = self.slot(&usage.entity.flag).filter(|_| usage.entity.class.name == "plate");
            slot.filter(|slot| *slot < self.loose && spans_maps(*slot))
        };
        let mut maps = Vec::new();
        for (map, level) in levels.iter().enumerate() {
            let here = || usages.iter().filter(|usage| usage.owner.0 == map);
            let involved = |usage: &Usage| {
                let stop = usage.stop(levels).and_then(|stop| self.slots.get(&stop).copied());
                self.slots_of(usage.names()).into_iter().chain(stop).collect()
            };
            let read =
                level.entities.iter().filter(|it| !COSMETIC_CLASSES.contains(&it.class.name)).flat_map(|entity| {
                    let conditions = entity.mentions.iter().filter(|it| matches!(it, Mention::Reads(_)));
                    conditions.filter_map(Mention::count).chain([&entity.flag, &entity.reacted_flag])
                });
            let bears = |slot: &Slot| spans_maps(*slot) || users[*slot][0].owner.0 == map;
            let context: Vec<Slot> = (0..self.loose).filter(bears).filter(|slot| !turns_only_mirrors(*slot)).collect();
            let mirror =
                |entity: &usize| self.slot(&level.entities[*entity].flag).filter(|slot| turns_only_mirrors(*slot));
            let mirrors = merged(level.mirror_links().into_iter().map(|(one, others)| {
                let entities: BTreeSet<usize> = others.into_iter().chain([one]).collect();
                Group { slots: entities.iter().filter_map(mirror).collect(), entities }
            }));
            let tied = here().enumerate().map(|(entity, usage)| Group {
                slots: self.slots_of(usage.names()).into_iter().filter(|slot| context.contains(slot)).collect(),
                entities: [entity].into(),
            });
            let alone = context.iter().map(|slot| Group { slots: [*slot].into(), ..Group::default() });
            let mechanisms = merged(tied.filter(|group| !group.slots.is_empty()).chain(alone));
            let named: Vec<Slot> =
                (0..self.loose).filter(|slot| users[*slot].iter().any(|usage| usage.owner.0 == map)).collect();
            maps.push(MapIndex {
                level: level.clone(),
                involved: here().map(|usage| is_active(usage).then(|| involved(usage))).collect(),
                travels: here().map(Usage::travels).collect(),
                is_still: here().all(|usage| !usage.shapes_ground() || usage.entity.class.name == "lamp"),
                inputs: self.slots_of(read),
                puzzles: puzzles(level, &mechanisms, &mirrors),
                mirrors: mirrors.into_iter().flat_map(|group| group.slots).collect(),
                context,
                remote_plates: here().filter(|it| remote_slot(it).is_some()).map(|it| it.entity.position).collect(),
                is_worked_from_afar: named.len() <= FEW_FLAGS
                    && named
                        .iter()
                        .any(|slot| users[*slot].iter().any(|it| it.owner.0 != map && remote_slot(it) == Some(*slot))),
                named,
            });
        }
        for (map, MapIndex { inputs, .. }) in maps.iter().enumerate() {
            inputs.iter().for_each(|slot| self.counts[*slot].settles.push(map));
        }
        self.maps = maps;
    }

    pub fn slot(&self, name: &str) -> Option<Slot> {
        self.slots.get(&Counted::Name(name.into())).copied()
    }

    fn slots_of<'a>(&self, names: impl IntoIterator<Item = &'a Name>) -> Vec<Slot> {
        names.into_iter().filter_map(|name| self.slot(name)).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn map_named(&self, id: &str) -> Option<usize> {
        self.maps.iter().position(|map| *map.level.id == *id)
    }
}

/// For each name, up to two of the objects that read it. A quest that it completes counts as one.
fn readers(world: &World, usages: &[Usage]) -> BTreeMap<Name, Vec<Owner>> {
    let mut of_quests = Vec::new();
    world.data.quests.values().for_each(|quest| quest.done.mention(&mut of_quests));
    let of_quests = of_quests.iter().filter_map(Mention::count).map(|name| (name, (usize::MAX, 0)));
    let mut readers = BTreeMap::<Name, Vec<Owner>>::new();
    for (name, owner) in usages.iter().flat_map(|it| it.reads.iter().map(|name| (name, it.owner))).chain(of_quests) {
        let known = readers.entry(name.clone()).or_default();
        if known.len() < 2 && !known.contains(&owner) {
            known.push(owner);
        }
    }
    readers
}

/// What is read by the things that shape the ground, lead elsewhere or end the game, and by whatever changes that.
fn needed_names<'a>(usages: &'a [Usage]) -> BTreeSet<&'a Name> {
    let mut needed: BTreeSet<&Name> = BTreeSet::new();
    let mut left: Vec<&Usage> = usages.iter().collect();
    loop {
        let is_vital = |name: &Name| [ENDED, LANTERN].contains(&&**name);
        let counts = |usage: &&Usage| {
            usage.travels()
                || usage.shapes_ground()
                || usage.changes.iter().any(|name| is_vital(name) || needed.contains(name))
        };
        let found: Vec<&Usage>;
        (found, left) = left.into_iter().partition(counts);
        if found.is_empty() {
            return needed;
        }
        needed
            .extend(found.iter().flat_map(|it| it.reads.iter().chain(it.changes.iter().filter(|name| is_vital(name)))));
    }
}

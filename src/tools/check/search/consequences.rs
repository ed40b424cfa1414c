//! All that using each entity may do, read off its class, its effects and the dialogue that they start.

use crate::rules::Place;
use crate::world::{
    Action, CARRIED, Case, Change, Condition, Counts, Effect, EffectRunner, Entity, Flag, Level, Name, Pose, Query,
    Span, Trace, Trait, World,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Write {
    To(i32),
    Add(i32),
    /// Subtracts, down to 0.
    Take(i32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Offered {
    Always,
    Sometimes,
    Once,
}

/// Dialogues are followed into each other this deep at a time, which keeps the stack small.
const DEEPEST_TALK: usize = 100;

/// Effects that are run together or not at all.
#[derive(Default)]
pub struct EffectBlock {
    /// Each must be able to come out as given.
    pub guards: Vec<(Condition, bool)>,
    pub writes: Vec<(Flag, Write)>,
    pub travels: Vec<Place>,
    pub asks: bool,
    /// If it is an answer, when that is on offer.
    pub answer: Option<Offered>,
    /// The blocks that may be run from it.
    pub children: Vec<usize>,
    /// For each of those, how many of the writes come before it.
    pub writes_before_child: Vec<usize>,
    /// It has two children, for the two outcomes of one test.
    pub forks: bool,
    /// The one block that it can be run from, if its guards hold of the same moment.
    pub parent: Option<usize>,
}

/// What one object does. The cells of an area share it.
pub struct Conduct {
    pub poses: Vec<Case<Option<Pose>>>,
    pub senses: Vec<Case<bool>>,
    /// For each pose that allows it: its index, and the block that using it starts.
    pub uses: Vec<(usize, usize)>,
    /// A sensor's effects.
    pub reaction: Option<usize>,
}

/// All that some blocks may do and depend on.
#[derive(Default)]
pub struct Footprint {
    pub reads: FxHashSet<Flag>,
    pub writes: FxHashSet<Flag>,
    pub travels: bool,
    pub asks: bool,
}

pub struct Consequences<'a> {
    world: &'a World,
    pub blocks: Vec<EffectBlock>,
    /// By the maps that it may be spoken on, and its id.
    dialogues: FxHashMap<(Vec<Name>, Name), usize>,
    depth: usize,
    /// Dialogues that lie too deep to be followed at once, each with its block and its maps.
    put_off: Vec<(usize, Vec<Rc<Level>>, Name)>,
}

impl Conduct {
    pub fn blocks(&self) -> impl Iterator<Item = usize> {
        self.uses.iter().map(|(_, block)| *block).chain(self.reaction)
    }
}

pub fn guard_of((query, answer): &(Query, bool)) -> Option<(Condition, bool)> {
    match query {
        Query::Holds(condition) => Some((condition.clone(), *answer)),
        Query::AtLeast(flag, least) => Some((Condition::AtLeast(vec![(*flag, 1)], (*least).into()), *answer)),
        Query::Feels(_) => None,
    }
}

impl<'a> Consequences<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world, blocks: Vec::new(), dialogues: FxHashMap::default(), depth: 0, put_off: Vec::new() }
    }

    pub fn conduct_of(&mut self, level: &Rc<Level>, entity: &Entity) -> Conduct {
        let (poses, mut uses) = (entity.pose_cases(), Vec::new());
        let is_allowed =
            |case: &Case<Option<Pose>>| case.result.and_then(|it| it.offer).is_some_and(|it| it.lack.is_none());
        for (number, case) in poses.iter().enumerate().filter(|(_, case)| is_allowed(case)) {
            let own = Query::AtLeast(entity.flag, 1);
            for is_set in [false, true].into_iter().filter(|is_set| !case.answers.contains(&(own.clone(), !is_set))) {
                let mut guards: Vec<_> = case.answers.iter().filter_map(guard_of).collect();
                guards.push((Condition::is_set(entity.flag), is_set));
                uses.push((number, self.action(level, entity, guards, is_set, |action| entity.act(action))));
            }
        }
        let reacts = entity.behaviour.sensor().is_some() && !entity.effects.0.is_empty();
        let reaction = reacts.then(|| {
            let [is_set, has_run] = [entity.flag, entity.reacted_flag].map(Condition::is_set);
            let guards = vec![(is_set, true), (has_run, false), (entity.when.clone(), true)];
            self.action(level, entity, guards, true, |action| entity.react(action))
        });
        Conduct { poses, senses: entity.sense_cases(), uses, reaction }
    }

    /// Has a class act on counts of its own, to see what it writes and what effects it queues.
    fn action(
        &mut self,
        level: &Rc<Level>,
        entity: &Entity,
        guards: Vec<(Condition, bool)>,
        is_set: bool,
        act: impl Fn(&mut Action),
    ) -> usize {
        let (mut counts, mut script, trace) = (Counts::default(), EffectRunner::default(), Rc::new(RefCell::default()));
        counts.assume(entity.flag, is_set.into());
        counts.report_to(Some(Rc::clone(&trace)));
        act(&mut Action { index: 0, counts: &mut counts, script: &mut script });
        let block = self.add(guards, None);
        let Trace { changes, .. } = trace.take();
        self.blocks[block].writes.extend(changes.into_iter().map(|(flag, change)| match change {
            Change::To(count) => (flag, Write::To(count)),
            Change::By(amount) => (flag, Write::Add(amount)),
        }));
        let boats = level.wiring().boats.iter().filter(|_| entity.class.is(Trait::CallsBoats));
        let moved = boats.map(|boat| &level.entities[*boat]).chain([entity]);
        for mobility in moved.filter_map(|thing| thing.mobility.as_ref()) {
            let ends = [if entity.is_load() { CARRIED } else { 0 }, mobility.spots.len() as i32 - 1];
            for end in ends {
                let moved = self.add(Vec::new(), Some(block));
                self.blocks[moved].writes.push((mobility.flag, Write::To(end)));
            }
        }
        let stations = entity.spots().filter(|_| entity.behaviour.is_ridden());
        self.blocks[block].travels.extend(stations.map(|spot| Place::on(level, entity.position_at(spot))));
        let own_map = self.world.level(&entity.map).unwrap_or_else(|_| level.clone());
        self.fill(block, &mut vec![own_map], script.effects());
        block
    }

    fn add(&mut self, guards: Vec<(Condition, bool)>, parent: Option<usize>) -> usize {
        let block = self.blocks.len();
        self.blocks.push(EffectBlock { guards, parent, ..EffectBlock::default() });
        parent.into_iter().for_each(|parent| self.link(parent, block));
        block
    }

    fn link(&mut self, caller: usize, child: usize) {
        let caller = &mut self.blocks[caller];
        caller.children.push(child);
        caller.writes_before_child.push(caller.writes.len());
    }

    /// `maps` are those that the player may be on, and grows with each that an effect leads to.
    fn fill<'e>(&mut self, block: usize, maps: &mut Vec<Rc<Level>>, effects: impl IntoIterator<Item = &'e Effect>) {
        for effect in effects {
            match effect {
                Effect::Set(flag, count) => self.blocks[block].writes.push((*flag, Write::To(*count))),
                Effect::Add(flag, amount) | Effect::Give(flag, amount) => {
                    let write =
                        if *flag == Flag::LANTERN { Write::To((*amount > 0).into()) } else { Write::Add(*amount) };
                    self.blocks[block].writes.push((*flag, write));
                }
                Effect::Take(flag, amount) => self.blocks[block].writes.push((*flag, Write::Take(*amount))),
                Effect::End => self.blocks[block].writes.push((Flag::ENDED, Write::To(1))),
                Effect::Toggle(flag) => {
                    let fork = self.add(Vec::new(), Some(block));
                    self.blocks[fork].forks = true;
                    for is_set in [false, true] {
                        let turned = self.add(vec![(Condition::is_set(*flag), is_set)], Some(fork));
                        self.blocks[turned].writes.push((*flag, Write::To((!is_set).into())));
                    }
                }
                Effect::If(condition, effect) => {
                    let branch = self.add(vec![(condition.clone(), true)], Some(block));
                    self.fill(branch, maps, [&**effect]);
                }
                Effect::Talk(dialogue) => self.talk(block, maps, dialogue),
                Effect::Go(destination) | Effect::Ride(destination) | Effect::Stroll(destination, _) => {
                    for (level, position) in
                        maps.clone().iter().filter_map(|it| self.world.resolve(it, destination).ok())
                    {
                        self.blocks[block].travels.push(Place::on(&level, position));
                        note_map(maps, level.own_map_at(position));
                    }
                }
                Effect::Reset(name) => {
                    let played: Vec<_> = maps.iter().map(|level| self.world.played_as(level).0).collect();
                    let things = played.iter().flat_map(|level| &level.entities).filter(|it| it.is_called(name));
                    let places = things.filter_map(|thing| Some((thing.mobility.as_ref()?.flag, Write::To(0))));
                    self.blocks[block].writes.extend(places);
                }
                Effect::Say(_)
                | Effect::Note(_)
                | Effect::Look(_)
                | Effect::Moment(_)
                | Effect::Stage(_)
                | Effect::Sound(..)
                | Effect::Wait(_) => {}
            }
        }
    }

    fn talk(&mut self, caller: usize, maps: &mut Vec<Rc<Level>>, id: &Name) {
        let key = (maps.iter().map(|level| level.id.clone()).collect(), id.clone());
        let first = self.dialogues.get(&key).copied().unwrap_or_else(|| {
            let first = self.add(Vec::new(), None);
            self.dialogues.insert(key, first);
            self.depth += 1;
            if self.depth > DEEPEST_TALK {
                self.put_off.push((first, maps.clone(), id.clone()));
                // It is not yet known where they lead.
                self.world.levels().iter().for_each(|level| note_map(maps, level));
            } else {
                self.speeches(first, maps, id);
            }
            while let Some((block, maps, id)) = self.put_off.pop_if(|_| self.depth == 1) {
                self.speeches(block, &maps, &id);
            }
            self.depth -= 1;
            first
        });
        self.link(caller, first);
        let reached = self.reachable([first]);
        let places = reached.iter().flat_map(|block| &self.blocks[*block].travels);
        for (level, position) in places.filter_map(|place| Some((self.world.level(&place.map).ok()?, place.position))) {
            note_map(maps, level.own_map_at(position));
        }
    }

    /// The first speech that fits is spoken, so each is reached only past those before it.
    fn speeches(&mut self, mut passed: usize, maps: &[Rc<Level>], id: &Name) {
        let fits = |when: &Condition, once: Option<Flag>| {
            let unsaid = once.map(|flag| Condition::Not(Box::new(Condition::is_set(flag))));
            Condition::All([when.clone()].into_iter().chain(unsaid).collect())
        };
        let said = |once: Option<Flag>| once.map(|flag| Effect::Set(flag, 1));
        let next = |next: &Option<String>| next.as_deref().map(|next| Effect::Talk(next.into()));
        for speech in self.world.data.dialogue.get(id).into_iter().flatten() {
            let (spoken, maps) =
                (self.add(vec![(fits(&speech.when, speech.once), true)], Some(passed)), &mut maps.to_vec());
            self.fill(spoken, maps, said(speech.once).iter().chain(&speech.effects.0));
            self.blocks[spoken].asks = !speech.choices.is_empty();
            for choice in &speech.choices {
                let chosen = self.add(vec![(fits(&choice.when, choice.once), true)], Some(spoken));
                let offered = if choice.when.constant() == Some(true) { Offered::Always } else { Offered::Sometimes };
                self.blocks[chosen].answer = Some(choice.once.map_or(offered, |_| Offered::Once));
                self.fill(chosen, maps, said(choice.once).iter().chain(&choice.effects.0).chain(&next(&choice.next)));
            }
            self.fill(spoken, maps, &next(&speech.next));
            self.blocks[passed].forks = true;
            passed = self.add(vec![(fits(&speech.when, speech.once), false)], Some(passed));
        }
    }

    pub fn reachable(&self, roots: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let (mut blocks, mut seen, mut next): (Vec<usize>, _, _) =
            (roots.into_iter().collect(), FxHashSet::default(), 0);
        while let Some(&block) = blocks.get(next) {
            blocks.extend(self.blocks[block].children.iter().filter(|child| seen.insert(**child)));
            next += 1;
        }
        blocks
    }

    pub fn footprint(&self, roots: impl IntoIterator<Item = usize>) -> Footprint {
        let mut footprint = Footprint::default();
        for block in self.reachable(roots).into_iter().map(|block| &self.blocks[block]) {
            footprint.reads.extend(block.guards.iter().flat_map(|(condition, _)| condition.flags()));
            footprint.writes.extend(block.writes.iter().map(|(flag, _)| *flag));
            footprint.travels |= !block.travels.is_empty();
            footprint.asks |= block.asks;
        }
        footprint
    }

    /// The questions that these blocks may lead to, and from which no answers are sure to lead out.
    pub fn circular_questions(&self, roots: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut unsure: Vec<usize> =
            self.reachable(roots).into_iter().filter(|block| self.blocks[*block].asks).collect();
        loop {
            let is_sure = |block: &usize| self.next_questions(*block).iter().all(|next| !unsure.contains(next));
            let leads_out = |question: &usize| {
                let with = |offered| {
                    self.blocks[*question].children.iter().filter(move |it| self.blocks[**it].answer == offered)
                };
                let mut repeatable = with(Some(Offered::Always)).chain(with(Some(Offered::Sometimes)));
                with(None).all(is_sure) && (with(Some(Offered::Always)).any(is_sure) || repeatable.all(is_sure))
            };
            let left: Vec<usize> = unsure.iter().copied().filter(|question| !leads_out(question)).collect();
            if left.len() == unsure.len() {
                return left;
            }
            unsure = left;
        }
    }

    fn next_questions(&self, block: usize) -> Vec<usize> {
        let onward =
            |block: &usize| if self.blocks[*block].asks { Vec::new() } else { self.blocks[*block].children.clone() };
        pathfinding::prelude::bfs_reach(block, onward).filter(|block| self.blocks[*block].asks).collect()
    }

    /// Whether a block cannot be run while a count lies in a span. A test that comes before a change of the count
    /// says nothing of what comes after.
    pub fn is_barred(&self, block: usize, flag: Flag, span: Span) -> bool {
        let spans = |asked: Flag| if asked == flag { span } else { Span::ALL };
        let changes = |block: &EffectBlock| block.writes.iter().any(|(written, _)| *written == flag);
        let own = &self.blocks[block];
        let above = std::iter::successors(own.parent, |it| self.blocks[*it].parent).map(|it| &self.blocks[it]);
        let mut tests = [own].into_iter().chain(above.take_while(|block| !changes(block))).flat_map(|it| &it.guards);
        tests.any(|(condition, wanted)| !condition.may_be(*wanted, &spans))
    }
}

fn note_map(maps: &mut Vec<Rc<Level>>, level: &Rc<Level>) {
    maps.extend(maps.iter().all(|known| known.id != level.id).then(|| level.clone()));
}

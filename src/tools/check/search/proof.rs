//! Puts the searches together, cheapest first, and gathers what they have proved.

use super::case_split::Doubt;
use super::exhaustive::StateGraph;
use super::explorer::{Quarry, Scope, Trail, has_gain};
use super::guarantee::Guarantee;
use super::model::{EntityId, Model};
use super::moves::{Move, Outcome};
use super::overestimate::{Gain, Overestimate};
use super::playthrough::Playthrough;
use super::sightings::{Aim, Sighting};
use super::walking::OpenGround;
use super::zones::Zones;
use crate::geometry::WorldPoint;
use crate::rules::{Deed, Place, Progress};
use crate::world::{Flag, Level, World, square_around};
use std::collections::BTreeSet;
use std::rc::Rc;

/// How many doubts are looked into, how many dead ends are told, and how often one aim is played for again.
const MOST_TRIES: usize = 6;

#[derive(Clone, Copy)]
pub struct Limits {
    /// States, for a first exhaustive search and for the last.
    pub exhaustive: [usize; 2],
    /// States, for the proof that there is no dead end. Without any, only the exhaustive search is made.
    pub guarantee: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { exhaustive: [5_000, 300_000], guarantee: 2_000_000 }
    }
}

pub struct Findings {
    /// In the order of the levels.
    pub maps: Vec<MapFindings>,
    /// What is proved impossible, and what is neither that nor proved possible.
    pub impossible: Vec<Aim>,
    pub undecided: Vec<Aim>,
    pub dead_ends: Vec<DeadEnd>,
    /// Where a dead end could be neither found nor ruled out: the place, and the entity that is most in question.
    pub doubts: Vec<(Place, Option<EntityId>)>,
    pub endless: BTreeSet<EntityId>,
    /// The steps of a replay script that reaches the ending.
    pub route: Option<String>,
    pub states: usize,
}

pub struct MapFindings {
    /// For each entity.
    pub sightings: Vec<Sighting>,
    zones: Zones,
    trodden: Vec<bool>,
}

pub struct DeadEnd {
    pub steps: Vec<String>,
    pub script: Option<String>,
    /// The entity of the last step.
    pub culprit: Option<EntityId>,
}

pub struct Search<'a> {
    pub world: &'a World,
    pub levels: &'a [Rc<Level>],
    /// Before its first deed, which is `opening`.
    pub start: &'a Progress,
    pub opening: Deed,
    /// From a save only the ending is looked for, since a player may rightly have let other things pass.
    pub is_new_game: bool,
    pub is_afloat: bool,
    pub limits: Limits,
    pub writes_scripts: bool,
}

/// What is known so far of the game that begins with one way of answering its first questions.
struct Proof<'a> {
    model: &'a Model<'a>,
    sweep: &'a Overestimate<'a>,
    start: Progress,
    ending: Option<Vec<Outcome>>,
    dead_ends: Vec<Vec<Outcome>>,
    doubts: Vec<Doubt>,
    /// The route to the ending has been searched for doubts.
    is_examined: bool,
    /// Every state has been seen.
    is_exhausted: bool,
}

impl MapFindings {
    pub fn can_stand_at(&self, place: WorldPoint) -> bool {
        self.zones.at(place).is_some_and(|zone| self.trodden[zone])
    }
}

impl Search<'_> {
    pub fn run(&self) -> Findings {
        let model = Model::new(self.world, self.levels);
        let sweep = Overestimate::new(&model);
        model.seen.unmet.borrow_mut().retain(|aim| self.is_new_game || *aim == Aim::Ending);
        let mut findings = Findings {
            maps: Vec::new(),
            impossible: Vec::new(),
            undecided: Vec::new(),
            dead_ends: Vec::new(),
            doubts: Vec::new(),
            endless: BTreeSet::new(),
            route: None,
            states: 0,
        };
        let (mut open, mut lost) = (BTreeSet::new(), Vec::new());
        let starts = model.answered(self.start, self.opening.clone());
        if model.answers_left_out.get() > 0 {
            open.extend(model.seen.unmet.borrow().iter().cloned());
            findings.doubts.push((self.start.player.clone(), None));
        }
        for (answers, start) in starts {
            let mut proof = Proof::new(&model, &sweep, start);
            proof.run(self.limits);
            open.extend(proof.open_aims());
            let script = |route: &[Outcome]| {
                self.writes_scripts.then(|| model.script(&proof.start, &answers, self.is_afloat, route))
            };
            let dead_end = |route: &[Outcome]| DeadEnd {
                steps: model.in_words(&proof.start, route),
                script: script(route),
                culprit: model.culprit(&proof.start, route),
            };
            findings.route = findings.route.take().or_else(|| script(proof.ending.as_ref()?));
            findings.dead_ends.extend(proof.dead_ends.iter().map(|route| dead_end(route)));
            lost.extend((proof.ending.is_none() && !proof.may_end(&proof.start)).then(|| dead_end(&[])));
            findings
                .doubts
                .extend(proof.doubts.iter().take(1).map(|doubt| (doubt.place.clone(), proof.suspect(doubt))));
        }
        findings.dead_ends.extend(
            lost.into_iter().filter(|_| model.flags.of_flag(Flag::ENDED).is_written && !model.is_unmet(&Aim::Ending)),
        );
        (findings.undecided, findings.impossible) =
            model.seen.unmet.take().into_iter().partition(|aim| open.contains(aim));
        self.note_how_near(&model, &sweep, &findings.impossible);
        (findings.states, findings.endless) = (model.states.get().max(1), model.seen.endless.take());
        drop(sweep);
        let trodden = model.seen.trodden.take();
        let maps = model.maps.into_iter().zip(trodden);
        findings.maps = maps
            .map(|(map, trodden)| MapFindings {
                sightings: map.roles.iter().map(|it| it.sighting.get()).collect(),
                zones: map.zones,
                trodden,
            })
            .collect();
        findings
    }

    /// An object that no search came near may still be there to be seen.
    fn note_how_near(&self, model: &Model, sweep: &Overestimate, impossible: &[Aim]) {
        let possible = (!impossible.is_empty()).then(|| sweep.sweep(self.start, &[]));
        for (aim, possible) in impossible.iter().zip(possible.iter().cycle()) {
            if let Aim::Object(id @ (map, index)) = aim
                && possible.has(sweep.role(*id).offers)
                && !possible.has(sweep.role(*id).is_reached)
            {
                model.maps[*map].roles[*index].sighting.update(|seen| seen.max(Sighting::OutOfReach));
            }
        }
    }
}

impl<'a> Proof<'a> {
    fn new(model: &'a Model<'a>, sweep: &'a Overestimate<'a>, mut start: Progress) -> Self {
        start.counts.compact();
        let flags: Vec<Flag> = start.iter().map(|(flag, _)| flag).collect();
        model.note_counts(&start, &flags);
        model.world.data.quests.keys().for_each(|quest| model.note_quest(&start, quest));
        model.map_number(&start.player.map).into_iter().for_each(|map| model.note_map(map));
        let ending = (start.peek(Flag::ENDED) > 0).then(Vec::new);
        Self {
            model,
            sweep,
            start,
            ending,
            dead_ends: Vec::new(),
            doubts: Vec::new(),
            is_examined: false,
            is_exhausted: false,
        }
    }

    fn run(&mut self, limits: Limits) {
        if self.start.answers() > 0 {
            self.is_exhausted = true;
            return;
        }
        if limits.guarantee == 0 {
            self.doubts.push(Doubt { place: self.start.player.clone(), lacking: Vec::new(), counts: Vec::new() });
            return self.exhaust(limits.exhaustive[1]);
        }
        let route = self.play_for_everything();
        self.look_for_doubts(limits);
        // With the ending assured, what is left was only passed by. Otherwise a small world's own graph tells it best.
        if (self.ending.is_none() || !self.doubts.is_empty()) && !self.is_settled() {
            self.exhaust(limits.exhaustive[0]);
        }
        if !self.is_settled() && !self.is_exhausted {
            self.open_aims().into_iter().for_each(|aim| self.play_again_for(&aim, &route));
            self.look_for_doubts(limits);
            self.doubts.clone().iter().take(MOST_TRIES).for_each(|doubt| self.bring_about(doubt, limits));
        }
        if !self.is_settled() {
            self.exhaust(limits.exhaustive[1]);
            self.look_for_doubts(limits);
        }
        self.dead_ends.retain(|_| self.ending.is_some());
        self.doubts.retain(|_| self.dead_ends.is_empty());
    }

    fn is_settled(&self) -> bool {
        let is_judged = self.ending.is_none() || self.is_examined || self.is_exhausted;
        ((is_judged && self.doubts.is_empty()) || !self.dead_ends.is_empty()) && self.open_aims().is_empty()
    }

    fn may_end(&self, progress: &Progress) -> bool {
        let is_known_lost = self.is_exhausted && self.ending.is_none();
        !is_known_lost && Aim::Ending.is_possible(self.model, self.sweep, &self.sweep.sweep(progress, &[]))
    }

    /// What has been neither done nor ruled out. A sign or an islander that has never been there is not missed.
    fn open_aims(&self) -> Vec<Aim> {
        let (model, mut aims) = (self.model, Vec::from_iter(self.model.seen.unmet.borrow().iter().cloned()));
        aims.retain(|_| !self.is_exhausted);
        let possible = (!aims.is_empty()).then(|| self.sweep.sweep(&self.start, &[]));
        aims.retain(|aim| {
            is_missed(model, aim) && possible.as_ref().is_some_and(|it| aim.is_possible(model, self.sweep, it))
        });
        aims
    }

    /// The ending is left until last, since it may put things out of reach.
    fn play_for_everything(&mut self) -> Vec<Outcome> {
        let model = self.model;
        let mut play = Playthrough::new(model, self.sweep, &self.start, Vec::new());
        let unmet = |play: &Playthrough| {
            model.note_presence(play.now(), &model.unmet_objects());
            let mut aims: Vec<Aim> =
                model.seen.unmet.borrow().iter().filter(|aim| is_missed(model, aim)).cloned().collect();
            aims.extend(play.ending.is_none().then_some(Aim::Ending));
            aims
        };
        play.forbidden.extend(self.ending.is_none().then_some((Flag::ENDED, 1)));
        play.play(&unmet);
        if play.ending.is_some() || play.forbidden.pop().is_some() {
            play.forbidden.clear();
            play.play(&unmet);
        }
        let (unseen, known) = (model.unmet_objects(), unmet(&play).len());
        play.route.iter().for_each(|outcome| model.note_presence(&outcome.progress, &unseen[..unseen.len().min(256)]));
        // What was there only in passing has not been tried for.
        if unmet(&play).len() > known {
            play.play(&unmet);
        }
        self.ending = self.ending.take().or(play.ending);
        play.route
    }

    /// Finds the gain that ruled an aim out, and plays on from before it without it.
    fn play_again_for(&mut self, aim: &Aim, route: &[Outcome]) {
        let (model, sweep, mut route, mut forbidden) = (self.model, self.sweep, route.to_vec(), Vec::<Gain>::new());
        for _ in (0..MOST_TRIES).take_while(|_| model.is_unmet(aim)) {
            let kept = route.partition_point(|it| aim.is_possible(model, sweep, &sweep.sweep(&it.progress, &[])));
            let Some(fatal) = route.get(kept) else { return };
            if *aim == Aim::Ending {
                self.dead_ends.push(route[..=kept].to_vec());
            }
            forbidden.extend(model.gains(route[..kept].last().map_or(&self.start, |it| &it.progress), &fatal.progress));
            let mut play = Playthrough::new(model, sweep, &self.start, route[..kept].to_vec());
            play.forbidden.clone_from(&forbidden);
            play.stops_at = Some(aim.clone());
            play.play(&|_| vec![aim.clone()]);
            self.ending = self.ending.take().or(play.ending);
            route = play.route;
        }
    }

    fn look_for_doubts(&mut self, limits: Limits) {
        let is_known = self.is_examined || self.is_exhausted || !self.dead_ends.is_empty();
        if let Some(route) = self.ending.as_ref().filter(|_| !is_known) {
            self.is_examined = true;
            self.doubts = Guarantee::doubts(self.model, self.sweep, &self.start, route, limits.guarantee);
            let possible = self.sweep.sweep(&self.start, &[]);
            let traps = self.model.entities().filter(|id| self.model.may_trap(*id, &possible));
            let place =
                |id @ (map, _): EntityId| Place::on(&self.model.maps[map].level, self.model.entity(id).position);
            self.doubts.extend(traps.map(|id| Doubt { place: place(id), lacking: Vec::new(), counts: Vec::new() }));
        }
    }

    fn exhaust(&mut self, budget: usize) {
        let graph = StateGraph::of(self.model, &self.start, budget);
        self.ending = graph.route_to_ending().or(self.ending.take());
        let mut blamed = BTreeSet::new();
        let dead_ends = graph.dead_ends().filter(|route| blamed.insert(self.model.culprit(&self.start, route)));
        let dead_ends: Vec<_> = dead_ends.filter(|_| self.ending.is_some()).take(MOST_TRIES).collect();
        if !dead_ends.is_empty() {
            self.dead_ends = dead_ends;
        }
        self.is_exhausted = graph.is_complete();
        self.doubts.retain(|_| !self.is_exhausted);
    }

    /// Plays so as to get into a doubtful case, and sees whether the ending is then out of reach.
    fn bring_about(&mut self, doubt: &Doubt, limits: Limits) {
        let model = self.model;
        let Some(map) = model.map_number(&doubt.place.map).filter(|_| self.dead_ends.is_empty()) else { return };
        let mut play = Playthrough::new(model, self.sweep, &self.start, Vec::new());
        play.forbidden = doubt
            .lacking
            .iter()
            .copied()
            .filter(|gain| !has_gain(&self.start, *gain))
            .chain([(Flag::ENDED, 1)])
            .collect();
        play.play(&|_| Vec::new());
        let mut routes = vec![play.route];
        // The counts that come and go are set last, from the first time that the play came by.
        let is_near = |it: &Outcome| {
            it.progress.player.map == doubt.place.map
                && it.progress.player.position.distance_to(doubt.place.position) < 24.0
        };
        for moves in [routes[0].iter().position(is_near), routes[0].iter().rposition(is_near)].into_iter().flatten() {
            let scope = Scope {
                areas: vec![(map, square_around(doubt.place.position, 32.0))],
                puzzles: None,
                stays: false,
                rank: 1,
                budget: 4 * limits.exhaustive[0],
            };
            let path = model.explore(
                &routes[0][moves].progress,
                &scope,
                &mut Mishap { model, doubt, forbidden: &play.forbidden },
            );
            routes.extend(path.map(|path| [&routes[0][..=moves], &path].concat()));
        }
        for mut route in routes {
            let kept = route.partition_point(|it| self.may_end(&it.progress));
            let is_lost = |last: &Outcome| {
                let graph = StateGraph::of(model, &last.progress, limits.exhaustive[0]);
                graph.is_complete() && graph.route_to_ending().is_none()
            };
            if kept < route.len() || route.last().is_some_and(is_lost) {
                route.truncate(kept + 1);
                return self.dead_ends.push(route);
            }
        }
    }

    /// A part of a puzzle whose counts are in doubt, or else what lies nearest.
    fn suspect(&self, doubt: &Doubt) -> Option<EntityId> {
        let (model, map) = (self.model, self.model.map_number(&doubt.place.map)?);
        let puzzle = doubt.counts.iter().find_map(|(flag, _)| model.puzzle_of_flag.get(flag));
        let all = || {
            model.entities().filter(|(own, index)| *own == map && model.maps[map].roles[*index].matters.get()).collect()
        };
        let distance = |id: &EntityId| (id.0 != map, model.entity(*id).distance_to(doubt.place.position) as u32);
        puzzle.map_or_else(all, |puzzle| model.puzzles[*puzzle].clone()).into_iter().min_by_key(distance)
    }
}

fn is_missed(model: &Model, aim: &Aim) -> bool {
    let &Aim::Object(id @ (map, index)) = aim else { return true };
    model.entity(id).behaviour.is_find() || model.maps[map].roles[index].sighting.get() > Sighting::Never
}

/// The counts of a doubt, as a search looks for them.
struct Mishap<'a> {
    model: &'a Model<'a>,
    doubt: &'a Doubt,
    forbidden: &'a [Gain],
}

impl Quarry for Mishap<'_> {
    fn is_forbidden(&self, progress: &Progress) -> bool {
        self.forbidden.iter().any(|gain| has_gain(progress, *gain))
    }

    fn is_worth_using(&self, entity: EntityId, progress: &Progress) -> bool {
        self.model.may_lead_on(entity, progress)
    }

    fn finish(&mut self, trail: &Trail, state: usize) -> Option<Vec<Move>> {
        let progress = trail.progress(state);
        let is_met = self
            .doubt
            .counts
            .iter()
            .all(|(flag, span)| !self.model.is_loose(*flag) || span.contains(progress.peek(*flag)));
        let home = Move::new(None, Deed::Return(self.doubt.place.clone()));
        is_met.then(|| self.model.repeat(progress, &home).map(|_| home).into_iter().collect())
    }

    fn wanted_zone(&mut self, _: &Progress, _: usize, _: &OpenGround) -> Option<usize> {
        None
    }
}

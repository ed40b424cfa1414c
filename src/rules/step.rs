//! One deed, and all that follows from it.

use super::contact::contacts;
use super::{Cue, Lantern, Manner, MapState, Place, Progress, moving, sensors};
use crate::collision::Floor;
use crate::geometry::WorldPoint;
use crate::language::{text, tr};
use crate::world::{
    Action, CARRIED, Destination, EffectRunner, Flag, Handling, How, Level, Offer, Presentation, Request, World,
};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::rc::Rc;

/// How often one deed may set off the same trigger. Two that send the player to and fro would never stop.
const MOST_REPEATS: usize = 16;

/// What a player can decide.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// Starts or resumes a game at the player's place. `arriving` also runs what its map does on arrival.
    Begin {
        arriving: bool,
    },
    /// A step, a hop or a glide to a place that the player could get to without touching anything else.
    Walk(WorldPoint),
    /// Takes up the offer of an entity in reach.
    Use(usize),
    Answer(usize),
    SetLantern(WorldPoint),
    TakeLantern,
    /// Sets the carried load down.
    SetDown(WorldPoint),
    /// Rows a boat that is in reach to one of its spots, and steps ashore.
    Land {
        boat: usize,
        spot: usize,
        ashore: WorldPoint,
    },
    /// Returns the things that have been moved on this map to where they began.
    PutBack,
    /// Recall, fast travel or a moth's touch: to a lamp or the start, with the lantern in hand.
    Return(Place),
}

/// What a deed has yet to run.
#[derive(Clone, Debug, Default)]
pub struct Unfinished {
    pub script: EffectRunner,
    /// Sensors on the player's map whose effects may be due.
    reactions: BTreeSet<usize>,
}

pub fn step(world: &World, progress: &Progress, deed: Deed) -> (Progress, Vec<Cue>) {
    let is_answer = matches!(deed, Deed::Answer(index) if index < progress.answers());
    let level = world.level(&progress.player.map).ok().filter(|_| is_answer || progress.answers() == 0);
    let Some(level) = level else { return (progress.clone(), Vec::new()) };
    let mut turn = Turn::new(world, level, progress.clone());
    turn.perform(deed);
    turn.run();
    (turn.progress, turn.cues)
}

/// Puts the player on the free ground nearest to a point of their map, as if they had been there for some time:
/// sensors follow the counts that have been disturbed, and nothing goes off.
pub fn resume(world: &World, level: &Rc<Level>, progress: Progress, position: WorldPoint) -> Progress {
    Turn::new(world, level.clone(), progress).resume(position)
}

/// As `resume`, with every sensor of the map worked out afresh.
pub fn restore(world: &World, level: &Rc<Level>, progress: Progress) -> Progress {
    let (position, mut turn) = (progress.player.position, Turn::new(world, level.clone(), progress));
    turn.disturb_all();
    turn.resume(position)
}

/// Without the lantern there is nothing to call back, and only fast travel is left. But one who can hop may land anywhere.
pub fn can_recall(progress: &Progress) -> bool {
    progress.lantern != Lantern::Unfound || progress.can_hop
}

/// Works a map's sensors out afresh, with the player elsewhere.
pub fn refresh_map(level: &Level, progress: &mut Progress) {
    sensors::settle(level, progress, None, level.wiring().all_circuits());
}

struct Turn<'a> {
    world: &'a World,
    /// The player's.
    level: Rc<Level>,
    progress: Progress,
    left: Unfinished,
    cues: Vec<Cue>,
    /// The circuits to settle because the player or the lantern has moved.
    disturbed: Vec<usize>,
    /// How often each thing has gone off by itself in this turn, by the map's address and the entity.
    set_off: FxHashMap<(*const Level, usize), usize>,
}

impl<'a> Turn<'a> {
    fn new(world: &'a World, level: Rc<Level>, mut progress: Progress) -> Self {
        let left = progress.unfinished.take().map(Rc::unwrap_or_clone).unwrap_or_default();
        Self { world, level, progress, left, cues: Vec::new(), disturbed: Vec::new(), set_off: FxHashMap::default() }
    }

    fn state(&self) -> MapState<'_> {
        MapState::new(&self.level, &self.progress)
    }

    fn resume(mut self, position: WorldPoint) -> Progress {
        self.land(position);
        let state = self.state();
        let touched = contacts(&state, self.progress.player.position);
        let touching = touched.map(|(index, offer)| (index, offer.lack.is_some())).collect();
        Progress { touching, ..self.progress }
    }

    fn perform(&mut self, deed: Deed) {
        match deed {
            Deed::Begin { arriving } => self.enter(self.progress.player.position, arriving),
            Deed::Walk(place) => self.move_player(place),
            Deed::Use(index) => self.state().offer(index).into_iter().for_each(|offer| self.take_offer(index, offer)),
            Deed::Answer(index) => self.left.script.choose(index, &self.world.data, &mut self.progress.counts),
            Deed::SetLantern(place) => self.move_lantern(Lantern::down(&self.level.id, place)),
            Deed::TakeLantern => self.take_lantern(),
            Deed::SetDown(place) => self.set_down(place),
            Deed::Land { boat, spot, ashore } => {
                self.place(boat, spot as i32);
                self.move_player(ashore);
            }
            Deed::PutBack => self.put_back(),
            Deed::Return(place) => self.go(&place, Manner::Return),
        }
    }

    /// Runs the effects to their end or to a question. Sensors and triggers keep up wherever the player waits.
    fn run(&mut self) {
        loop {
            match self.left.script.next(&self.world.data, &mut self.progress.counts) {
                Some(request) => self.grant(request),
                None => {
                    self.keep_up();
                    if self.left.script.is_finished() && !self.start_reaction() {
                        return;
                    }
                }
            }
            if self.left.script.question().is_some() {
                self.progress.unfinished = Some(Rc::new(std::mem::take(&mut self.left)));
                return;
            }
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Present(presentation) => {
                if presentation.takes_time() || presentation == Presentation::End {
                    self.pause();
                }
                self.cues.push(Cue::Present(presentation));
            }
            Request::Go(destination) => self.follow(&destination, Manner::Fade),
            Request::Ride(destination) => self.follow(&destination, Manner::Ride),
            Request::Stroll(destination, runs) => self.follow(&destination, Manner::OnFoot { runs }),
            Request::Lantern(is_given) => self.move_lantern(if is_given { Lantern::Carried } else { Lantern::Unfound }),
            Request::Handle(Handling::SetLantern(place)) => self.move_lantern(Lantern::down(&self.level.id, place)),
            Request::Handle(Handling::Push(index)) => self.push(index),
            Request::Handle(Handling::Lift(index)) => self.lift(index),
            Request::Handle(Handling::Board(index)) => self.cues.push(Cue::Board(index)),
            Request::Handle(Handling::Ride(index)) => self.ride(index),
            Request::Handle(Handling::CallBoat(place)) => match moving::mooring_near(&self.state(), place) {
                Some((boat, spot)) => self.slide(boat, spot),
                None => self.refuse(tr("No boat comes.").to_owned()),
            },
            Request::Handle(Handling::SetDown(place)) => self.set_down(place),
            Request::Reset(name) => {
                let level = self.level.clone();
                level.named_near(&name, self.progress.player.position).for_each(|index| self.place(index, 0));
            }
        }
    }

    fn pause(&mut self) {
        self.keep_up();
        self.cues.push(Cue::State(self.progress.clone()));
    }

    /// Settles the sensors, and takes up the offers that the player has come into touch with.
    fn keep_up(&mut self) {
        loop {
            self.settle(Some(self.progress.player.position));
            let mut now: Vec<_> = contacts(&self.state(), self.progress.player.position).collect();
            now.sort_by_key(|(index, _)| *index);
            let contact = |(index, offer): &(usize, Offer)| (*index, offer.lack.is_some());
            let before = std::mem::replace(&mut self.progress.touching, now.iter().map(contact).collect());
            now.retain(|it| !before.contains(&contact(it)));
            if now.is_empty() {
                return;
            }
            now.into_iter().for_each(|(index, offer)| self.set_off(index, offer));
        }
    }

    fn settle(&mut self, player: Option<WorldPoint>) {
        let wiring = self.level.wiring();
        let mut written = self.progress.counts.take_written();
        let mut circuits = std::mem::take(&mut self.disturbed);
        circuits.extend(written.iter().flat_map(|flag| wiring.circuits_reading(*flag)));
        written.extend(sensors::settle(&self.level, &mut self.progress, player, circuits));
        self.left.reactions.extend(written.iter().flat_map(|flag| wiring.reacting_to(*flag)));
    }

    /// Starts the effects of a sensor whose flag has been set for the first time.
    fn start_reaction(&mut self) -> bool {
        while let Some(index) = self.left.reactions.pop_first() {
            let level = self.level.clone();
            if level.entities[index].is_due(&self.progress) && self.may_repeat(index) {
                level.entities[index].react(&mut self.action(index));
                return true;
            }
        }
        false
    }

    fn action(&mut self, index: usize) -> Action<'_> {
        Action { index, counts: &mut self.progress.counts, script: &mut self.left.script }
    }

    fn may_repeat(&mut self, index: usize) -> bool {
        let times = *self.set_off.entry((Rc::as_ptr(&self.level), index)).and_modify(|times| *times += 1).or_insert(1);
        self.cues.extend((times == MOST_REPEATS + 1).then(|| Cue::Endless(self.level.id.clone(), index)));
        times <= MOST_REPEATS
    }

    fn set_off(&mut self, index: usize, offer: Offer) {
        if self.may_repeat(index) {
            self.take_offer(index, offer);
        }
    }

    fn take_offer(&mut self, index: usize, offer: Offer) {
        let level = self.level.clone();
        let entity = &level.entities[index];
        match offer.lack {
            None => entity.act(&mut self.action(index)),
            // A trigger that the player cannot see has nothing to refuse, unless its author gave it words.
            Some(_) if offer.how != How::Use && entity.refusal.is_none() && entity.destination.is_none() => {}
            Some(lack) => self.refuse(entity.explain(lack, &self.progress, &self.world.data)),
        }
    }

    fn refuse(&mut self, reason: String) {
        self.cues.extend([Presentation::Note(reason), Presentation::Sound("locked".into(), None)].map(Cue::Present));
    }

    fn move_player(&mut self, place: WorldPoint) {
        let wiring = self.level.wiring();
        let before = std::mem::replace(&mut self.progress.player.position, place);
        let sensors = [before, place].into_iter().flat_map(|place| wiring.sensing_player(place));
        self.disturbed.extend(sensors.filter_map(|sensor| wiring.circuit_of(sensor)));
    }

    fn move_lantern(&mut self, lantern: Lantern) {
        let before = self.progress.lantern.clone();
        self.progress.put_lantern(lantern.clone());
        for place in [before.place(), lantern.place()].into_iter().flatten() {
            if place.map == self.level.id {
                let wiring = self.level.wiring();
                let sensors = wiring.sensing_lantern(place.position);
                self.disturbed.extend(sensors.filter_map(|sensor| wiring.circuit_of(sensor)));
            } else if let Ok(other) = self.world.level(&place.map) {
                self.settle(Some(self.progress.player.position));
                refresh_map(&other, &mut self.progress);
                self.disturb_all();
            }
        }
    }

    /// Whatever the lantern held open now shuts, and must not leave the player beyond it with the lantern in hand.
    fn take_lantern(&mut self) {
        let (Some(place), player) = (self.progress.lantern_on(&self.level.id), self.progress.player.position) else {
            return;
        };
        self.move_lantern(Lantern::Carried);
        self.settle(Some(player));
        if !self.state().has_room_at(player) {
            let free = self.state().nearest_free(place + (player - place).with_max_length(0.01));
            self.move_player(free);
        }
    }

    fn disturb_all(&mut self) {
        self.disturbed = self.level.wiring().all_circuits();
        self.left.reactions = self.level.wiring().reactive.iter().copied().collect();
    }

    fn follow(&mut self, destination: &Destination, manner: Manner) {
        match self.world.resolve(self.level.own_map_at(self.progress.player.position), destination) {
            Ok((level, position)) => {
                self.pause();
                self.go(&Place::on(&level, position), manner);
            }
            Err(cause) => self
                .cues
                .push(Cue::Present(Presentation::Note(text!("This way leads nowhere. {cause}", cause = cause)))),
        }
    }

    fn go(&mut self, place: &Place, manner: Manner) {
        let Ok(level) = self.world.level(&place.map) else { return };
        let is_new_map = level.id != self.level.id;
        if is_new_map || manner == Manner::Return {
            moving::carried_load(&self.state()).into_iter().for_each(|load| self.place(load, 0));
        }
        if manner == Manner::Return && self.progress.lantern.place().is_some() {
            self.move_lantern(Lantern::Carried);
        }
        if is_new_map {
            self.move_player(self.progress.player.position);
            self.settle(None);
            self.progress.mark_departure();
            (self.level, self.progress.player) = (level, place.clone());
            self.enter(place.position, true);
        } else {
            self.land(place.position);
        }
        self.cues.push(Cue::Travel(manner, self.progress.clone()));
    }

    fn enter(&mut self, position: WorldPoint, is_arriving: bool) {
        self.disturb_all();
        self.land(position);
        let level = self.level.clone();
        for &index in level.wiring().on_arrival.iter().filter(|_| is_arriving) {
            self.state().offer(index).into_iter().for_each(|offer| self.set_off(index, offer));
        }
    }

    /// Puts the player on the free ground nearest to a point of this map.
    fn land(&mut self, position: WorldPoint) {
        self.move_player(position);
        self.settle(Some(position));
        let free = self.state().nearest_free(position);
        self.move_player(free);
        self.settle(Some(free));
        // An exit that the player arrives in must be left before it works, or two exits would play catch.
        let touched: Vec<_> = contacts(&self.state(), free).collect();
        let exits = touched.into_iter().filter(|(index, offer)| self.level.entities[*index].is_way_out(offer));
        self.progress.touching = exits.map(|(index, offer)| (index, offer.lack.is_some())).collect();
    }

    fn place(&mut self, index: usize, spot: i32) {
        self.level.entities[index].mobility.iter().for_each(|mobility| self.progress.counts.set(mobility.flag, spot));
    }

    fn push(&mut self, index: usize) {
        let Some(spot) = moving::pushed_to(&self.state(), index, self.progress.player.position) else {
            return self.refuse(tr("It will not go that way.").to_owned());
        };
        self.slide(index, spot);
    }

    fn slide(&mut self, index: usize, spot: usize) {
        self.cues.push(Cue::Slide(index, self.level.entities[index].position_at(spot)));
        self.place(index, spot as i32);
    }

    fn ride(&mut self, index: usize) {
        let spots = moving::ridden_through(&self.state(), index);
        let (level, Some(&end)) = (self.level.clone(), spots.last()) else {
            return self.refuse(tr("Something is on the rails.").to_owned());
        };
        self.pause();
        self.cues.extend(spots.iter().map(|spot| Cue::Carry(index, level.entities[index].position_at(*spot))));
        self.place(index, end as i32);
        self.go(&Place::on(&level, level.entities[index].position_at(end)), Manner::Ride);
    }

    fn lift(&mut self, index: usize) {
        match moving::carried_load(&self.state()) {
            Some(_) => self.refuse(tr("Your arms are full.").to_owned()),
            None => self.place(index, CARRIED),
        }
    }

    fn set_down(&mut self, point: WorldPoint) {
        let state = self.state();
        let Some(load) = moving::carried_load(&state) else { return };
        match moving::resting_place(&state, load, point, self.progress.player.position) {
            Some(spot) => {
                self.place(load, spot as i32);
                self.cues.push(Cue::Present(Presentation::Sound("step_wood_2".into(), None)));
            }
            None => self.refuse(tr("There is no room for it there.").to_owned()),
        }
    }

    fn put_back(&mut self) {
        let flags: Vec<Flag> = moving::returnable(&self.level, &self.progress).map(|mobility| mobility.flag).collect();
        flags.into_iter().for_each(|flag| self.progress.counts.set(flag, 0));
        // The things may now be out of reach, and this player has no other way to get round to them.
        if !can_recall(&self.progress) && !self.progress.is_set(Flag::ANY_STOP) {
            self.go(&Place::start(self.world), Manner::Return);
        }
    }
}

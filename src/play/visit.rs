//! The map that the player is on, as it stands and as it is shown.

use super::acting::Part;
use super::following::Wake;
use super::props::Prop;
use super::pushing::Slide;
use super::remarks::Bubble;
use super::seen::SeenRun;
use super::show_light::WAVE_SPEED;
use super::{Event, Mark, Seen};
use crate::geometry::{Cell, PlaneBox, WorldPoint, in_plan, on_sheet_of};
use crate::rules::{Progress, Settled};
use crate::world::data::Data;
use crate::world::entity::{Mood, Pose, Whereabouts};
use crate::world::{LampLight, Level, MapChange, REACH, TICKS_PER_SECOND, Terrain, Trait};
use std::rc::Rc;

/// Entities farther than this from the player and the camera are neither moved nor shown.
const LIVELY_DISTANCE: f64 = 96.0;
/// The same for people and animals, who shed no light: just out of the widest view.
const FIGURE_DISTANCE: f64 = 48.0;
/// How far the player goes before those are picked again.
const REPICK_DISTANCE: f64 = 16.0;
/// What is this near the camera's aim waits for the camera before it is seen to change.
const WATCHED_DISTANCE: f64 = 6.0;
/// How fast a thicket is seen to clear, in ticks for each cell.
const SPREAD_TICKS: f64 = 4.0;
/// The age of a state that began before the player came.
const LONG_AGO: i32 = 3600 * TICKS_PER_SECOND as i32;

#[derive(Clone)]
pub struct Visit {
    pub level: Rc<Level>,
    /// The map of it that the player is on.
    pub own_map: Rc<Level>,
    pub terrain: Terrain,
    pub settled: Settled,
    pub mood: Mood,
    /// Its place among the world's hours.
    pub hour: usize,
    /// The last wave and the last sweep of a beam, each with the tick at which it began.
    pub wave: Option<(WorldPoint, u64)>,
    pub sweep: Option<(WorldPoint, u64)>,
    pub seen: Seen,
    /// For the minimap, whether they have been seen or not.
    pub marks: Vec<Mark>,
    /// The floor around the player, on a small map.
    pub room: Option<PlaneBox>,
    /// One for each entity.
    pub things: Vec<Thing>,
    /// The indices of the entities around the player and the camera.
    pub lively: Vec<usize>,
    picked_for: Option<(WorldPoint, Option<WorldPoint>)>,
    last_cell: Option<Cell>,
    pub sliding: Option<Slide>,
    /// Someone may have a part in a scene that is over.
    pub has_cast: bool,
    pub bubbles: Vec<Bubble>,
    /// Nobody makes a remark before this tick.
    pub quiet_until: u64,
    pub reply: Option<super::remarks::Reply>,
    pub props: Vec<Prop>,
    pub wake: Wake,
}

#[derive(Clone)]
pub struct Thing {
    pub body: Whereabouts,
    /// `None` if it is absent.
    pub state: Option<&'static str>,
    before: Option<&'static str>,
    /// Ticks since the state began; below zero while the change has yet to be shown.
    age: i32,
    /// It changes in the wake of another, and makes no sound of its own.
    follows: bool,
    /// The last state of the rules changed it.
    is_new: bool,
    pub has_news: bool,
    pub part: Part,
    /// How many remarks it has made, and the tick from which it may make another.
    pub remarked: (usize, u64),
}

impl Thing {
    /// The state to draw, and the ticks spent in it.
    pub fn shown(&self, pose: Option<&Pose>) -> Option<(&'static str, u32)> {
        let passing =
            pose.filter(|pose| self.before.is_some() && self.state != pose.near_lantern.and(Some(pose.state)));
        match passing.and_then(|pose| pose.passing) {
            _ if self.part.errand.is_some() => Some(("idle", LONG_AGO as u32)),
            _ if self.age < 0 => Some((self.before?, LONG_AGO as u32)),
            Some(passing) if self.age < TICKS_PER_SECOND as i32 => Some((passing, self.age as u32)),
            _ => Some((self.state?, self.age as u32)),
        }
    }

    /// A character that has gone is seen until its errand is over.
    pub fn is_on_stage(&self) -> bool {
        self.state.is_some() || self.part.errand.is_some()
    }

    /// Another object is this character now.
    pub fn hand_over(&mut self) {
        (self.part, self.before) = (Part::default(), None);
    }

    /// It came or went with the last state of the rules.
    pub fn has_just_changed(&self) -> bool {
        self.is_new && self.before.is_some() != self.state.is_some()
    }

    pub fn ticks_in_state(&self) -> u32 {
        self.age.max(0) as u32
    }

    /// Whether its state began while the player was here.
    pub fn has_changed(&self) -> bool {
        self.age < LONG_AGO
    }

    fn change_to(&mut self, state: Option<&'static str>) {
        if state != self.state {
            (self.before, self.state, self.age, self.follows) = (self.state, state, -1, false);
            self.is_new = true;
        }
    }
}

fn state_near(pose: &Pose, place: WorldPoint, carried_lantern: Option<WorldPoint>, level: &Level) -> &'static str {
    let is_lit =
        |radius| carried_lantern.is_some_and(|position| LampLight { position, radius }.falls_on(place, level.shade()));
    pose.near_lantern.filter(|(range, _)| is_lit(*range)).map_or(pose.state, |(_, state)| state)
}

impl Visit {
    pub fn new(level: Rc<Level>, seen: &[SeenRun], progress: &Progress) -> Self {
        let settled = Settled::of(&level, progress);
        let carried = progress.carries_lantern().then_some(progress.player.position);
        let things = level.entities.iter().zip(&settled.poses).map(|(entity, pose)| Thing {
            body: Whereabouts::new(entity),
            state: pose.as_ref().map(|pose| state_near(pose, entity.position, carried, &level)),
            before: None,
            age: LONG_AGO,
            follows: false,
            is_new: false,
            has_news: false,
            part: Part::default(),
            remarked: (0, 0),
        });
        let mut visit = Self {
            own_map: level.own_map_at(progress.player.position).clone(),
            terrain: Terrain::new(&level),
            settled: Settled::default(),
            mood: Mood::default(),
            hour: 0,
            wave: None,
            sweep: None,
            seen: Seen::new(level.map.cells, seen),
            marks: Vec::new(),
            room: None,
            things: things.collect(),
            lively: Vec::with_capacity(level.entities.len()),
            picked_for: None,
            last_cell: None,
            sliding: None,
            has_cast: false,
            bubbles: Vec::with_capacity(4),
            quiet_until: 0,
            reply: None,
            props: Vec::new(),
            wake: Wake::default(),
            level,
        };
        visit.adopt(settled, &mut Vec::new());
        visit
    }

    pub fn adopt(&mut self, settled: Settled, events: &mut Vec<Event>) {
        self.things.iter_mut().for_each(|thing| thing.is_new = false);
        let changes = self.terrain.follow(&self.level, &settled.poses, &settled.spots);
        events.extend(changes.into_iter().map(|change| match change {
            MapChange::Tiles(cells) => Event::TilesChanged(cells),
            MapChange::Scenery => Event::SceneryChanged,
        }));
        for (thing, pose) in self.things.iter_mut().zip(&settled.poses) {
            let shown_by_nearness = pose.and_then(|pose| pose.near_lantern).map(|(_, state)| state);
            if shown_by_nearness.is_none() || thing.state != shown_by_nearness {
                thing.change_to(pose.map(|pose| pose.state));
            }
        }
        for &index in &self.level.wiring().movers {
            let (body, spot) = (&mut self.things[index].body, settled.spots[index].unwrap_or_default());
            body.position = self.level.entities[index].position_at(spot);
            body.previous = body.position;
        }
        self.settled = settled;
        self.find_mood();
    }

    fn find_mood(&mut self) {
        let present = self.level.entities.iter().zip(&self.settled.poses).filter(|(_, pose)| pose.is_some());
        let moods = present.filter_map(|(it, _)| it.behaviour.mood().filter(|_| it.map == self.own_map.id));
        self.mood = moods.fold(self.own_map.mood.clone(), Mood::overridden_by);
    }

    /// Who has news, and what the hour is.
    pub fn read_story(&mut self, data: &Data, progress: &Progress) {
        self.hour = data.hours.iter().rposition(|hour| hour.when.holds(progress)).unwrap_or_default();
        for (thing, entity) in self.things.iter_mut().zip(&self.level.entities) {
            thing.has_news = entity.behaviour.news_dialogue().is_some_and(|dialogue| data.has_news(dialogue, progress));
        }
    }

    /// Keeps up with where the player and the camera are. Tells whether the player has crossed a border.
    pub fn follow(&mut self, hero: WorldPoint, focus: Option<WorldPoint>) -> bool {
        let (cell, mut has_crossed) = (self.level.map.projection.world_to_cell(hero), false);
        if self.last_cell.replace(cell) != Some(cell) {
            self.seen.look_around(cell, super::seen::SIGHT);
            has_crossed = !Rc::ptr_eq(self.level.own_map_at(hero), &self.own_map);
        }
        if has_crossed {
            self.own_map = self.level.own_map_at(hero).clone();
            self.find_mood();
        }
        if self
            .picked_for
            .is_none_or(|(place, aim)| aim != focus || in_plan(place).distance_to(in_plan(hero)) > REPICK_DISTANCE)
        {
            self.picked_for = Some((hero, focus));
            self.lively.clear();
            for (index, (entity, thing)) in self.level.entities.iter().zip(&mut self.things).enumerate() {
                let distance = |place: WorldPoint| {
                    let place = on_sheet_of(entity.position, place);
                    entity.distance_to(place).min(thing.body.position.distance_to(place))
                };
                let is_figure = entity.class.is(Trait::Wild) || entity.behaviour.persona().is_some();
                let reach = if is_figure { FIGURE_DISTANCE } else { LIVELY_DISTANCE };
                let is_near = [hero].into_iter().chain(focus).any(|place| distance(place) < reach);
                let has_no_place = entity.behaviour.is_carried()
                    || entity.behaviour.fog().is_some()
                    || entity.class.is(Trait::Follows)
                    || thing.part.errand.is_some();
                if is_near || has_no_place || entity.mobility.is_some() {
                    self.lively.push(index);
                } else {
                    thing.age = LONG_AGO;
                }
            }
        }
        has_crossed
    }

    pub fn enliven(&mut self, index: usize) {
        self.lively.extend((!self.lively.contains(&index)).then_some(index));
    }

    /// Ages the states by a tick, and lets those that begin be heard and seen.
    pub fn update_states(&mut self, carried_lantern: Option<WorldPoint>, events: &mut Vec<Event>) {
        for &index in &self.lively {
            let (thing, pose) = (&mut self.things[index], self.settled.poses[index].as_ref());
            let place = thing.body.position;
            thing.change_to(pose.map(|pose| state_near(pose, place, carried_lantern, &self.level)));
            thing.age = (thing.age + 1).min(LONG_AGO);
            let Some(pose) = pose.filter(|_| thing.age == 0 && thing.before.is_some()) else { continue };
            events.extend(pose.burst.map(|burst| Event::Burst(burst, place)));
            let is_heard =
                |sound: &str| events.iter().any(|event| matches!(event, Event::Sound { name, .. } if **name == *sound));
            if let Some(sound) = pose.sound.filter(|sound| !thing.follows && !is_heard(sound)) {
                events.push(Event::Sound { name: sound.into(), at: Some(place) });
            }
        }
    }

    /// Lets what has begun to clear in this tick be seen doing so from the player outwards, like a fuse.
    pub fn spread_clearing(&mut self, hero: WorldPoint) {
        let things = self.things.iter_mut().zip(&self.settled.poses);
        let clearing = things.filter(|(thing, pose)| thing.age == -1 && pose.is_some_and(|it| it.passing.is_some()));
        let clearing: Vec<_> = clearing.map(|(thing, _)| (thing.body.position.distance_to(hero), thing)).collect();
        let nearest = clearing.iter().map(|(distance, _)| *distance).fold(f64::INFINITY, f64::min);
        for (distance, thing) in clearing {
            let delay = ((distance - nearest) * SPREAD_TICKS) as i32;
            (thing.age, thing.follows) = (-1 - delay, delay > 0);
        }
    }

    /// Lets the changes of this tick be seen one after another, outwards from a place. Fog rolls back by itself.
    pub fn start_wave(&mut self, place: WorldPoint, now: u64) {
        self.wave = Some((place, now));
        for (thing, entity) in self.things.iter_mut().zip(&self.level.entities) {
            if thing.age < 0 && entity.behaviour.fog().is_none() {
                let seconds = in_plan(entity.position).distance_to(in_plan(place)) / WAVE_SPEED;
                thing.age -= (seconds * f64::from(TICKS_PER_SECOND)) as i32;
            }
        }
    }

    /// Puts off the changes of this tick around the camera's aim, so that they happen once it is there.
    pub fn hold_changes(&mut self, focus: WorldPoint, hero: WorldPoint, ticks: u32) {
        for (thing, entity) in self.things.iter_mut().zip(&self.level.entities).filter(|(thing, _)| thing.age < 0) {
            if entity.distance_to(focus) < WATCHED_DISTANCE && entity.distance_to(hero) > REACH {
                thing.age -= ticks as i32;
            }
        }
    }
}

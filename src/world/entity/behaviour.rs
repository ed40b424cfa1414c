//! What each kind of entity supplies.

use super::{Entity, Fog, Glow, LampLight, Mood, Pose, Situation, Surroundings, TileChange, Toy, Whereabouts};
use crate::collision::Shade;
use crate::geometry::{Direction, WorldPoint};
use crate::world::vocabulary::Effect;
use crate::world::{Counts, EffectRunner, Flag, Handling, MarkKind, Name, Pastime, Presentation, Request};
use std::rc::Rc;

/// What is particular to a class. It holds no state: that is in the flags.
pub trait Behaviour {
    /// `None` once it is gone.
    fn pose(&self, _: &Entity, _: &Situation) -> Option<Pose> {
        Some(Pose::new("idle"))
    }

    /// Does what its pose offers.
    fn act(&self, entity: &Entity, action: &mut Action) {
        action.run_effects(entity);
    }

    /// A sensor's flag follows what it senses, and its effects run when the flag is first set.
    fn sensor(&self) -> Option<Sensor> {
        None
    }

    /// Whether a sensor's flag should be set.
    fn senses(&self, _: &Entity, _: &Situation) -> bool {
        false
    }

    /// Whether using it again clears its flag.
    fn toggles(&self) -> bool {
        false
    }

    /// Moves a character's body by one tick, and tells whether it has snuffed the lantern.
    fn animate(&self, _: &Entity, _: &Pose, _: &mut Whereabouts, _: &Surroundings) -> bool {
        false
    }

    /// Whether setting its flag counts towards the share found.
    fn is_find(&self) -> bool {
        false
    }

    /// Whether a click's path keeps out of it until its flag is set.
    fn is_secret(&self) -> bool {
        false
    }

    /// From how many cells around it one who falls in water is brought to it.
    fn catches(&self) -> f64 {
        0.0
    }

    /// Whether recall and fast travel can lead to it.
    fn is_stop(&self) -> bool {
        false
    }

    fn lantern_spot(&self) -> Option<LanternSpot> {
        None
    }

    /// Whether a lantern on the ground here is at its `lantern_spot`.
    fn feels_lantern(&self, entity: &Entity, lantern: WorldPoint, shade: &Shade) -> bool {
        match self.lantern_spot() {
            Some(LanternSpot::On) => entity.contains(lantern),
            Some(LanternSpot::Within(range) | LanternSpot::Beyond(range)) => {
                LampLight { position: lantern, radius: range }.falls_on(entity.position, shade)
            }
            None => false,
        }
    }

    fn persona(&self) -> Option<&Persona> {
        None
    }

    /// The sound that it answers a touch with.
    fn call(&self) -> Option<&Name> {
        None
    }

    /// The points that it patrols or walks, from all of which it notices the lantern.
    fn route(&self) -> &[WorldPoint] {
        &[]
    }

    /// What is drawn while it is in the player's arms, if not its own look.
    fn carried_look(&self) -> Option<&Name> {
        None
    }

    /// What the player is told when its needs are met and it still cannot be used.
    fn refusal(&self) -> Option<&'static str> {
        None
    }

    /// What prompts call it, if its label is the name of a place and not its own.
    fn noun(&self) -> Option<&'static str> {
        None
    }

    /// Its sign on the map, given whether it is lit.
    fn mark(&self, _: bool) -> Option<MarkKind> {
        None
    }

    /// The dialogue that decides whether it has news.
    fn news_dialogue(&self) -> Option<&Name> {
        None
    }

    fn facing(&self) -> Option<Direction> {
        None
    }

    /// It is drawn in the player's arms, and not in its place.
    fn is_carried(&self) -> bool {
        false
    }

    /// What a player is told who clicks on it while its needs are met and it gives no footing.
    fn why_sunk(&self) -> Option<&'static str> {
        None
    }

    /// Its look has no stride.
    fn flies(&self) -> bool {
        false
    }

    /// How many copies of its look flutter around it.
    fn companions(&self) -> u32 {
        0
    }

    /// A light that has no part in the rules.
    fn glow(&self) -> Option<Glow> {
        None
    }

    fn fog(&self) -> Option<&Rc<Fog>> {
        None
    }

    /// Using it takes the player along its track.
    fn is_ridden(&self) -> bool {
        false
    }

    fn updraught(&self) -> Option<Updraught> {
        None
    }

    /// The place on the water from which a game that begins at it rows in.
    fn offing(&self) -> Option<WorldPoint> {
        None
    }

    /// What it says by itself, before its effects.
    fn words(&self) -> &[crate::world::vocabulary::Effect] {
        &[]
    }

    fn toy(&self) -> Option<&Toy> {
        None
    }

    fn mood(&self) -> Option<&Mood> {
        None
    }

    fn tile_change(&self) -> Option<&TileChange> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Updraught {
    pub centre: WorldPoint,
    pub radius: f64,
    /// The height that it lifts to.
    pub top: f64,
}

/// What makes a character someone.
#[derive(Default)]
pub struct Persona {
    pub who: Option<Name>,
    /// Where it comes from and leaves by.
    pub way: Option<WorldPoint>,
    pub carries: Option<Name>,
    pub remarks: Vec<Name>,
    /// The object to whose remarks its own are the replies.
    pub answers: Option<Name>,
    /// Times the usual pitch.
    pub voice: Option<f64>,
}

/// The behaviour of what only stands there.
pub struct Inert;

impl Behaviour for Inert {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sensor {
    /// The flag is set only while the pose senses.
    Momentary,
    Latching,
}

impl Sensor {
    pub fn latching_if(latches: bool) -> Self {
        if latches { Self::Latching } else { Self::Momentary }
    }
}

/// Where the lantern makes a difference to an entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LanternSpot {
    On,
    Within(f64),
    /// It is the better for darkness.
    Beyond(f64),
}

/// What acting may change.
pub struct Action<'a> {
    /// The entity's, in its level.
    pub index: usize,
    pub counts: &'a mut Counts,
    pub script: &'a mut EffectRunner,
}

impl Action<'_> {
    pub fn is_set(&self, entity: &Entity) -> bool {
        self.counts.is_set(entity.flag)
    }

    /// Sets the entity's flag, uses up its key and runs its effects, unless that has all been done.
    pub fn achieve(&mut self, entity: &Entity) {
        if !self.is_set(entity) {
            self.counts.set(entity.flag, 1);
            entity
                .key
                .iter()
                .filter(|_| !entity.keeps_key)
                .for_each(|key| self.script.push_first(Effect::Take(*key, 1)));
            self.run_effects(entity);
            self.script.request(Request::Present(Presentation::Save));
        }
    }

    pub fn run_effects(&mut self, entity: &Entity) {
        self.script.extend(&entity.effects.0);
    }

    pub fn sound(&mut self, sound: &str) {
        self.script.push(Effect::Sound(sound.into(), None));
    }

    pub fn pass_time(&mut self, pastime: Pastime) {
        self.script.request(Request::Present(Presentation::Pastime(pastime, self.index)));
    }

    pub fn handle(&mut self, handling: Handling) {
        self.script.request(Request::Handle(handling));
    }

    /// Makes a lamp the place to return to.
    pub fn rest_at(&mut self, stop: Flag) {
        self.counts.set(stop, 1);
        self.counts.set(Flag::ANY_STOP, 1);
        self.script.request(Request::Present(Presentation::Rest(stop)));
    }

    pub fn travel(&mut self, entity: &Entity) {
        entity.destination.iter().for_each(|destination| self.script.push(Effect::Go(destination.clone())));
    }
}

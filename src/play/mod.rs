//! A game in play, at 60 ticks a second: it turns input and time into deeds, and acts their cues out.

mod acting;
mod actions;
mod backdrop;
mod carrying;
mod chart;
mod completion;
mod contact;
mod cues;
mod errands;
mod event;
mod following;
mod input;
mod journal;
mod landing;
mod lantern;
mod leap_order;
mod leaping;
mod ledges;
mod migrations;
mod no_way;
mod pilot;
mod pins;
mod props;
mod puffs;
mod pushing;
mod racing;
mod remarks;
mod rowing;
mod save;
mod saving;
mod seen;
mod show;
mod show_characters;
mod show_light;
mod snapshot;
mod steering;
mod swoop;
#[cfg(test)]
mod tests;
mod toys;
mod travel;
mod visit;
mod walk_order;
mod walker;
mod world_edits;

pub use backdrop::Backdrop;
pub use chart::{Mark, StopNote};
pub use completion::Completion;
pub use errands::LAST_STRETCH;
pub use event::Event;
pub use input::{Command, Input};
pub use journal::{AreaNote, Journal, Task};
pub use pilot::Pilot;
pub use save::{SaveState, Summary};
pub use seen::Seen;
pub use snapshot::{Daylight, Figure, FogBank, Framing, Landing, Light, LightKind, Snapshot};

use crate::collision::Ground;
use crate::geometry::{Cell, Direction, WorldPoint, WorldVector};
use crate::map::Map;
use crate::rules::{self, Deed, Place, Progress, Settled, Stop};
use crate::world::data::{Going, Item, Tune};
use crate::world::{Level, Line, Name, Terrain, World};
use cues::Playback;
use journal::Milestones;
use leaping::HopTiming;
use rowing::Voyage;
use seen::SeenMaps;
use std::rc::Rc;
use travel::Transit;
use visit::Visit;
use walk_order::{Click, WalkOrder};
use walker::Walker;

/// The ids of the two figures that are not entities. An entity's id is its index in its level.
pub const HERO_FIGURE: u32 = u32::MAX;
pub const LANTERN_FIGURE: u32 = u32::MAX - 1;

#[derive(Clone)]
pub struct Game {
    world: Rc<World>,
    /// As far as it has been shown. The playback holds how a running deed ends.
    progress: Progress,
    /// The deed with which the first tick begins.
    opening: Option<Deed>,
    /// The lamp to return to.
    last_stop: Option<Stop>,
    /// Where to return to on the first map, when there is no such lamp.
    origin: Option<WorldPoint>,
    /// As of when each map was last left.
    seen_maps: SeenMaps,
    ticks: u64,
    visit: Visit,
    walker: Walker,
    /// What a scene has the player do.
    own_part: acting::Part,
    /// Where the player is shown sitting. For the rules they stand beside it.
    seat: Option<props::Seat>,
    hop: HopTiming,
    toy: Option<toys::Toying>,
    race: Option<racing::Race>,
    voyage: Option<Voyage>,
    walk_order: Option<WalkOrder>,
    last_click: Option<Click>,
    last_refusal: Option<String>,
    /// The lantern's button was pressed while the camera was away.
    lantern_waits: bool,
    playback: Playback,
    transit: Transit,
    milestones: Milestones,
    /// The figure that `Use` would act on.
    in_reach: Option<u32>,
    /// For how many ticks the player has been walking into something that can be pushed.
    leaning: u32,
    events: Vec<Event>,
    /// How many of the events the last tick returned.
    reported: usize,
}

impl Game {
    pub fn new(world: Rc<World>) -> Self {
        Self::starting_on(world.clone(), world.start_level().clone())
    }

    /// A new game that begins on any of the world's maps.
    pub fn starting_on(world: Rc<World>, level: Rc<Level>) -> Self {
        let progress = Progress::new(&world, Place::on_map(&world, &level, level.start()));
        let (level, _) = world.played_as(&level);
        let mut game = Self::begin(world, progress, level, SeenMaps::default());
        game.row_in();
        game
    }

    pub fn starting_at(world: Rc<World>, cell: Cell) -> Self {
        let level = world.start_level().clone();
        let (map, own) = level.locate(level.start());
        let start = level.confine(map.map.projection.cell_to_world(cell) + (level.start() - own));
        let progress = Progress::new(&world, Place::on(&level, start));
        Self { origin: Some(start), ..Self::begin(world, progress, level, SeenMaps::default()) }
    }

    fn begin(world: Rc<World>, progress: Progress, level: Rc<Level>, seen_maps: SeenMaps) -> Self {
        let progress = rules::restore(&world, &level, progress);
        let mut game = Self {
            visit: Visit::new(level.clone(), &seen_maps.of_level(&level), &progress),
            milestones: Milestones::of(&world.data, &progress),
            walker: Walker::new(progress.player.position),
            world,
            progress,
            opening: Some(Deed::Begin { arriving: true }),
            last_stop: None,
            origin: None,
            seen_maps,
            ticks: 0,
            own_part: acting::Part::default(),
            seat: None,
            hop: HopTiming::default(),
            toy: None,
            race: None,
            voyage: None,
            walk_order: None,
            last_click: None,
            last_refusal: None,
            lantern_waits: false,
            playback: Playback::default(),
            transit: Transit::default(),
            in_reach: None,
            leaning: 0,
            events: vec![Event::MapEntered],
            reported: 0,
        };
        game.stand_in(game.progress.clone());
        game
    }

    pub fn tick(&mut self, input: &Input) -> &[Event] {
        self.events.drain(..self.reported);
        self.ticks += 1;
        (self.walker.previous, self.walker.previous_height) = (self.walker.position, Some(self.height()));
        self.note_hop_button(input.hop);
        self.cross_over();
        self.playback.count_down();
        self.opening.take().into_iter().for_each(|deed| self.carry_out(deed));
        if let Some(command) = input.command {
            self.obey(command);
        }
        self.lantern_waits &= self.line().is_none() && !self.transit.is_leaving();
        if !self.is_busy() {
            if self.is_on_foot() && std::mem::take(&mut self.lantern_waits) {
                self.handle_lantern();
            }
            self.move_hero(input);
        } else if let Some(air) = self.walker.air {
            self.fly(air, WorldVector::zero(), &Input::default());
        }
        let seat =
            self.voyage.as_ref().map(|_| walker::Vehicle::Boat).or(self.is_riding().then_some(walker::Vehicle::Cart));
        let seat = seat.or(self.thrown_height().map(|_| walker::Vehicle::Wind));
        self.walker.finish_tick(self.stride(false), self.transit.runs().unwrap_or(input.run), seat, &mut self.events);
        self.seat.take_if(|_| {
            self.walker.position != self.walker.previous || self.walker.air.is_some() || input.push != [0.0; 2]
        });
        self.keep_up_with_player();
        self.feel_the_ground();
        self.play_cues();
        self.send_cast_home();
        self.animate(input.calm);
        self.lead_followers();
        self.move_props();
        self.play_with_toy();
        self.run_race();
        self.make_remarks();
        self.visit.update_states(self.progress.carries_lantern().then_some(self.walker.position), &mut self.events);
        self.in_reach = self.best_in_reach().filter(|_| self.seat.is_none());
        self.reported = self.events.len();
        &self.events
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Use if self.line().is_some() => self.answer(None),
            Command::Skip => self.playback.is_skipping = self.playback.is_running(),
            Command::Choose(choice) => self.answer(Some(choice)),
            _ if self.voyage.is_some()
                && !matches!(command, Command::Recall | Command::CallLantern | Command::Travel(_)) =>
            {
                self.obey_afloat(command)
            }
            Command::UseFigure(figure) => self.go_and_use(figure),
            Command::LeapFor(figure) => self.leap_for(figure),
            Command::Lantern if self.lantern_waits || self.is_looking_away() || self.is_in_the_air() => {
                self.lantern_waits = true
            }
            _ if self.is_busy() => {}
            Command::LanternAt(_) | Command::LanternOn(_) | Command::SetDownAt(_) | Command::PushFrom(..)
                if self.is_in_the_air() => {}
            Command::Use => match self.best_in_reach() {
                Some(figure) => self.use_figure(figure),
                None if self.is_on_foot() && self.holder_in_reach().is_some() => self.handle_lantern(),
                None => {}
            },
            Command::Lantern => self.handle_lantern(),
            Command::LanternAt(point) => self.set_lantern_towards(point),
            Command::LanternOn(holder) => self.carry_lantern_to(holder),
            Command::SetDownAt(point) => self.set_load_down(point),
            Command::PushFrom(figure, place) => self.go_and_push(figure, place),
            Command::PutBack => self.put_back(),
            Command::Recall if !rules::can_recall(&self.progress) => {}
            Command::Recall => self.return_to_lamp(self.last_stop.clone(), "recall"),
            Command::CallLantern => self.call_lantern(),
            Command::WalkTo(point) => self.walk_to(point),
            Command::LeapTo(point) => self.leap_to(point),
            Command::Travel(index) => self.fast_travel(index),
        }
    }

    /// Brings the map into line with a state of the rules, and the player onto free ground.
    fn show_state(&mut self, progress: Progress) {
        let (was_at, is_at) = (self.progress.player.position, progress.player.position);
        self.progress = progress;
        self.visit.adopt(Settled::of(&self.visit.level, &self.progress), &mut self.events);
        self.visit.marks = self.all_marks(&self.visit.level, &self.visit.settled);
        self.visit.spread_clearing(self.walker.position);
        self.visit.change_places();
        self.visit.read_story(&self.world.data, &self.progress);
        if is_at != was_at && is_at != self.walker.position {
            self.walker.leap_to(is_at, &mut self.events);
            self.walk_order = None;
        } else if self.voyage.is_none()
            && !self.is_riding()
            && self.walker.step_clear(&self.visit.terrain.ground, &mut self.events)
        {
            self.walk_order = None;
        }
    }

    fn keep_up_with_player(&mut self) {
        if let Some((focus, index)) = self.playback.focus.as_mut().zip(self.playback.followed) {
            *focus = self.visit.things[index].body.position;
        }
        if self.visit.follow(self.walker.position, self.playback.focus) {
            self.events.push(Event::BorderCrossed);
        }
        self.seen_maps.enter(&self.visit.own_map.id);
    }

    /// What the player's items add up to, by one of their numbers.
    fn gain(&self, number: impl Fn(&Item) -> f64) -> f64 {
        self.world.data.gain_from_items(number, |item| self.progress.peek(item))
    }

    fn sound(&mut self, name: &str) {
        self.events.push(Event::Sound { name: name.into(), at: None });
    }

    pub fn world(&self) -> &Rc<World> {
        &self.world
    }

    pub fn level(&self) -> &Rc<Level> {
        &self.visit.level
    }

    /// The map that the player is on, which in a seamless world is a part of the level.
    pub fn own_map(&self) -> &Rc<Level> {
        &self.visit.own_map
    }

    /// The map with its tile changes applied.
    pub fn map(&self) -> &Map {
        &self.visit.terrain.map
    }

    pub fn looks(&self) -> &[Name] {
        &self.visit.level.looks
    }

    pub fn terrain(&self) -> &Terrain {
        &self.visit.terrain
    }

    pub fn ground(&self) -> &Ground {
        &self.visit.terrain.ground
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    #[cfg(test)]
    pub fn holds(&self, condition: &crate::world::Condition) -> bool {
        condition.holds(&self.progress)
    }

    pub fn position(&self) -> WorldPoint {
        self.walker.position
    }

    pub fn is_on_foot(&self) -> bool {
        self.walker.air.is_none() && self.voyage.is_none()
    }

    pub fn facing(&self) -> Direction {
        self.map().projection.facing(self.walker.heading)
    }

    /// Whether things have been moved on this map, and can be put back.
    pub fn can_put_back(&self) -> bool {
        self.voyage.is_none() && rules::can_put_back(&self.visit.level, &self.progress)
    }

    /// The state of the rules before the first tick, and the deed with which that begins.
    pub fn opening(&self) -> (&Progress, Deed) {
        (&self.progress, self.opening.clone().unwrap_or(Deed::Begin { arriving: false }))
    }

    /// The time played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn music(&self) -> Option<&str> {
        let going = self.voyage.as_ref().map(|_| Going::Rowing).or(self.is_soaring().then_some(Going::Gliding));
        let fits = |tune: &&Tune| tune.during.is_none_or(|it| Some(it) == going) && tune.when.holds(&self.progress);
        self.world.data.tunes.iter().rfind(fits).map(|tune| &*tune.name).or(self.visit.mood.music.as_deref())
    }

    pub fn ambience(&self) -> Option<&str> {
        self.visit.mood.ambience.as_deref()
    }

    pub fn line(&self) -> Option<&Line> {
        self.playback.line.as_ref()
    }

    /// Whether dialogue, a fade or a glide of the camera keeps the player still.
    pub fn is_busy(&self) -> bool {
        self.playback.is_running() || self.transit.is_leaving()
    }

    /// Whether a click on a thing counts, now or once the camera is back.
    pub fn takes_aim(&self) -> bool {
        self.line().is_none() && !self.transit.is_leaving()
    }

    /// What the camera is on.
    pub fn watched(&self) -> WorldPoint {
        self.playback.focus.unwrap_or(self.walker.position)
    }

    pub fn is_looking_away(&self) -> bool {
        self.playback.focus.is_some()
    }

    pub fn is_walkable(&self, place: WorldPoint) -> bool {
        self.ground().fits(place) || self.water().is_some_and(|water| water.fits(place))
    }

    /// The state of an entity by the rules, whatever is still being shown. `None` if it is absent.
    pub fn state_of(&self, entity: usize) -> Option<&'static str> {
        self.visit.things.get(entity)?.state
    }
}

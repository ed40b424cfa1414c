//! Plays a script in time: lines wait for the player, and the camera goes to look.

use super::Game;
use super::travel::Manner;
use crate::game::script::{Cue, Script};
use crate::game::{Burst, Event, Line, Name, Progress};
use crate::geometry::WorldPoint;

/// How long the camera is given to get to what it looks at, and how long it then stays at least.
const GLIDE_TICKS: u32 = 50;
const LINGER_TICKS: u32 = 70;

#[derive(Clone, Default)]
pub struct Playback {
    pub script: Script,
    pub line: Option<Line>,
    /// What the camera looks at.
    pub focus: Option<WorldPoint>,
    /// How things stood when the running script began. A save in its midst holds this, so that no gift is lost.
    pub checkpoint: Option<Checkpoint>,
    pub wants_save: bool,
    /// A cue that waits for the camera.
    postponed: Option<Cue>,
    wait: u32,
    linger: u32,
}

#[derive(Clone)]
pub struct Checkpoint {
    pub progress: Progress,
    pub map: Name,
    pub position: WorldPoint,
    /// The triggers that wait for an arrival have yet to run.
    pub arriving: bool,
}

impl Playback {
    pub fn is_running(&self) -> bool {
        self.checkpoint.is_some()
    }
}

impl Game {
    pub(super) fn checkpoint(&self) -> Checkpoint {
        let now = || Checkpoint {
            progress: self.progress.clone(),
            map: self.visit.level.id.clone(),
            position: self.walker.position,
            arriving: self.visit.is_new,
        };
        self.playback.checkpoint.clone().unwrap_or_else(now)
    }

    pub(super) fn begin_script(&mut self) {
        self.playback.checkpoint = Some(self.checkpoint());
        self.unsettled = true;
    }

    /// Goes on from the line: with a choice if it has any, and otherwise without.
    pub(super) fn answer(&mut self, choice: Option<usize>) {
        let answered = match choice {
            Some(choice) => self.playback.script.choose(choice, &self.world.data, &mut self.progress),
            None => self.playback.script.question().is_none(),
        };
        if answered {
            self.playback.line = None;
        }
    }

    pub(super) fn play_cues(&mut self) {
        self.playback.wait = self.playback.wait.saturating_sub(1);
        self.playback.linger = self.playback.linger.saturating_sub(1);
        while self.playback.line.is_none() && self.playback.wait == 0 && !self.transit.is_leaving() {
            self.unsettled |= self.playback.is_running();
            let postponed = self.playback.postponed.take();
            match postponed.or_else(|| self.playback.script.next_cue(&self.world.data, &mut self.progress)) {
                Some(cue @ (Cue::Look(_) | Cue::Go(_) | Cue::Ride(_) | Cue::End)) if self.playback.linger > 0 => {
                    (self.playback.postponed, self.playback.wait) = (Some(cue), self.playback.linger);
                }
                Some(cue) => self.present(cue),
                None if self.start_reaction() => {}
                None if self.playback.linger > 0 => self.playback.wait = self.playback.linger,
                None => return self.finish_script(),
            }
        }
        self.settle();
    }

    /// Starts the effects of a sensor that has just been tripped, if there is one.
    fn start_reaction(&mut self) -> bool {
        self.settle();
        if !self.may_react {
            return false;
        }
        let sensor = self.visit.level.due_reaction(&self.progress);
        self.may_react = sensor.is_some();
        if let Some(sensor) = sensor {
            self.begin_script();
            self.visit.level.react(sensor, &mut self.progress, &mut self.playback.script);
        } else {
            self.announce_milestones();
        }
        sensor.is_some()
    }

    fn finish_script(&mut self) {
        (self.playback.checkpoint, self.playback.focus) = (None, None);
        if std::mem::take(&mut self.playback.wants_save) {
            self.events.push(Event::Autosave);
        }
    }

    fn present(&mut self, cue: Cue) {
        match cue {
            Cue::Line(line) => {
                if line.portrait.is_some() {
                    self.sound("talk");
                }
                self.playback.line = Some(line);
            }
            Cue::Note(text) => self.events.push(Event::Notice(text)),
            Cue::Gained(item, count) => self.announce_gain(item, count),
            Cue::Look(object) => self.look_at(&object),
            Cue::Sound(sound) => self.sound(&sound),
            Cue::Wait(ticks) => self.playback.wait = ticks,
            Cue::Go(destination) => self.go(&destination, Manner::Fade),
            Cue::Ride(destination) => self.go(&destination, Manner::Ride),
            Cue::Rest(stop) => self.playback.wants_save |= self.last_stop.replace(stop.clone()) != Some(stop),
            Cue::Save => self.playback.wants_save = true,
            Cue::End => {
                self.playback.wants_save = true;
                self.events.push(Event::Ended);
            }
        }
    }

    fn announce_gain(&mut self, item: Name, count: i32) {
        let data = &self.world.data;
        let (sound, event) = if data.pages.contains_key(&item) {
            ("page", Event::PageFound(item))
        } else {
            let sound = data.items.get(&item).and_then(|item| item.sound.as_deref()).unwrap_or("pickup");
            (sound, Event::Gained { total: self.progress.count(&item), item, count })
        };
        let sparkle = Event::Burst(Burst::Glints, self.walker.position);
        self.events.extend([event, Event::Sound { name: sound.into(), at: None }, sparkle]);
        self.playback.wants_save = true;
    }

    fn look_at(&mut self, object: &str) {
        self.settle();
        let level = &self.visit.level;
        let character = level.find(object).map(|index| &self.visit.things[index].body).filter(|body| body.age > 0);
        let Some(place) = character.map(|body| body.position).or_else(|| level.place_of(object)) else { return };
        let place = level.confine(place);
        self.visit.hold_changes(place, self.walker.position, GLIDE_TICKS);
        self.playback.focus = Some(place);
        (self.playback.wait, self.playback.linger) = (GLIDE_TICKS, GLIDE_TICKS + LINGER_TICKS);
    }
}

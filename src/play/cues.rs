//! Has the rules work out a deed, and plays its cues in time: lines wait for the player, and the camera goes to look.

use super::acting::Actor;
use super::remarks::Bubble;
use super::{Event, Game};
use crate::geometry::WorldPoint;
use crate::rules::{self, Cue, Deed, Progress, Stop};
use crate::world::{Burst, Flag, Line, Moment, Name, Presentation};
use std::collections::VecDeque;

/// How long the camera is given to get to what it looks at, and how long it then stays at least.
const GLIDE_TICKS: u32 = 50;
const LINGER_TICKS: u32 = 70;

#[derive(Clone, Default)]
pub struct Playback {
    cues: VecDeque<Cue>,
    /// How things stand once the cues are over.
    pub outcome: Option<Progress>,
    pub line: Option<Line>,
    /// What the camera looks at.
    pub focus: Option<WorldPoint>,
    /// The character that the focus keeps to, while there is one.
    pub followed: Option<usize>,
    /// The share of their size that things lose as it draws back.
    pub draws_back: f64,
    /// How things stood when the running deed began. A save in its midst holds this, so that no gift is lost.
    checkpoint: Option<Checkpoint>,
    pub wants_save: bool,
    pub wait: u32,
    /// The character whose errand the scene waits for, and the one who last spoke.
    pub awaited: Option<usize>,
    pub speaker: Option<usize>,
    pub is_skipping: bool,
    linger: u32,
}

#[derive(Clone)]
pub struct Checkpoint {
    pub progress: Progress,
    /// The triggers that wait for an arrival have yet to run.
    pub arriving: bool,
}

impl Playback {
    pub fn is_running(&self) -> bool {
        self.checkpoint.is_some()
    }

    pub fn count_down(&mut self) {
        (self.wait, self.linger) = (self.wait.saturating_sub(1), self.linger.saturating_sub(1));
    }
}

/// The camera must be back before these.
fn moves_camera(cue: &Cue) -> bool {
    matches!(cue, Cue::Travel(..) | Cue::Present(Presentation::Look(_) | Presentation::End))
}

impl Game {
    pub(super) fn checkpoint(&self) -> Checkpoint {
        self.playback.checkpoint.clone().unwrap_or_else(|| {
            let mut progress = self.progress.clone();
            if self.is_on_foot() {
                progress.player.position = self.walker.position;
            }
            Checkpoint { progress, arriving: self.opening == Some(Deed::Begin { arriving: true }) }
        })
    }

    pub(super) fn carry_out(&mut self, deed: Deed) {
        let checkpoint = self.checkpoint();
        let arriving = checkpoint.arriving || deed == Deed::Begin { arriving: true };
        self.playback.checkpoint = Some(Checkpoint { arriving, ..checkpoint });
        let (mut outcome, cues) =
            rules::step(&self.world, self.playback.outcome.as_ref().unwrap_or(&self.progress), deed);
        outcome.counts.compact();
        self.playback.outcome = Some(outcome);
        self.playback.cues.extend(cues);
        self.play_cues();
    }

    /// Goes on from the line: with a choice if it has any, and otherwise without.
    pub(super) fn answer(&mut self, choice: Option<usize>) {
        let answers = self.line().map_or(0, |line| line.choices.len());
        if choice.map_or(answers == 0, |choice| choice < answers) {
            self.playback.line = None;
            choice.into_iter().for_each(|choice| self.carry_out(Deed::Answer(choice)));
        }
    }

    pub(super) fn play_cues(&mut self) {
        while self.is_ready_for_a_cue() {
            let lingers = self.playback.linger > 0;
            if let Some(cue) = self.playback.cues.pop_front_if(|cue| !(lingers && moves_camera(cue))) {
                self.play(cue);
                continue;
            }
            if let Some(outcome) = self.playback.outcome.take_if(|_| self.playback.cues.is_empty()) {
                self.show_state(outcome);
                self.announce_milestones();
            }
            self.playback.wait = self.playback.linger;
            if !lingers {
                (self.playback.checkpoint, self.playback.focus, self.playback.draws_back) = (None, None, 0.0);
                (self.playback.speaker, self.playback.is_skipping) = (None, false);
                self.dismiss_cast();
                self.events.extend(std::mem::take(&mut self.playback.wants_save).then_some(Event::Autosave));
            }
        }
    }

    /// While a scene is being skipped, nothing but a question or a change of place holds it up.
    fn is_ready_for_a_cue(&mut self) -> bool {
        let playback = &mut self.playback;
        if playback.is_skipping {
            playback.line.take_if(|line| line.choices.is_empty());
            (playback.is_skipping, playback.linger) = (playback.line.is_none(), 0);
            playback.wait *= u32::from(self.visit.sliding.is_some());
            self.visit.finish_errands();
        }
        playback.awaited.take_if(|index| self.visit.things[*index].part.errand.is_none());
        playback.is_running()
            && playback.line.is_none()
            && playback.wait == 0
            && playback.awaited.is_none()
            && !self.transit.is_leaving()
    }

    /// Whether figures are acting for the player, who waits.
    pub fn is_in_a_scene(&self) -> bool {
        self.playback.awaited.is_some() || self.playback.draws_back != 0.0 || self.transit.runs().is_some()
    }

    /// Whether the player is watching something that `Command::Skip` would cut short.
    pub fn is_watching(&self) -> bool {
        let is_waiting = self.playback.wait > 0 && self.visit.sliding.is_none();
        self.line().is_none() && (is_waiting || self.playback.awaited.is_some() || self.transit.runs().is_some())
    }

    fn play(&mut self, cue: Cue) {
        match cue {
            Cue::State(progress) => self.show_state(progress),
            Cue::Present(presentation) => self.present(presentation),
            Cue::Travel(manner, arrival) => self.set_out(manner, arrival),
            Cue::Slide(entity, place) => self.playback.wait = self.visit.slide(entity, place, false),
            // Its first tick is this one, and the rider must not stand up between two stretches.
            Cue::Carry(entity, place) => self.playback.wait = self.visit.slide(entity, place, true) - 1,
            Cue::Board(boat) => self.board(boat, self.visit.things[boat].body.position),
            Cue::Endless(..) => {}
        }
    }

    fn present(&mut self, presentation: Presentation) {
        match presentation {
            Presentation::Line(line) => {
                if line.portrait.is_some() && !self.playback.is_skipping {
                    self.sound("talk");
                }
                self.visit.bubbles.retain(Bubble::is_a_feeling);
                self.playback.speaker =
                    line.speaker.as_ref().and_then(|it| self.find_speaker(it)).or(self.playback.speaker);
                self.playback.line = Some(line);
            }
            Presentation::Note(text) => self.events.push(Event::Notice(text)),
            Presentation::Gained { item, count, total } => self.announce_gain(item.name().into(), count, total),
            Presentation::Look(object) => self.look_at(&object),
            Presentation::Moment(moment) => self.stage_moment(moment),
            Presentation::Stage(staging) => self.stage(staging),
            Presentation::Pastime(pastime, index) => self.pass_time(pastime, index),
            Presentation::Sound(..) if self.playback.is_skipping => {}
            Presentation::Sound(name, place) => {
                self.events.push(Event::Sound { name, at: place.and_then(|it| self.spot(&it)) })
            }
            Presentation::Wait(ticks) => self.playback.wait = ticks,
            Presentation::Rest(stop) => self.rest_at(stop),
            Presentation::Save => self.playback.wants_save = true,
            Presentation::End => {
                self.playback.wants_save = true;
                self.events.push(Event::Ended);
            }
        }
    }

    fn stage_moment(&mut self, moment: Moment) {
        let place = |object: &str| self.visit.level.place_near(object, self.walker.position);
        match moment {
            Moment::Burst(burst, at) => self.events.extend(self.spot(&at).map(|place| Event::Burst(burst, place))),
            Moment::Zoom(share) => self.playback.draws_back = 1.0 - share,
            Moment::Wave(object) => place(&object).into_iter().for_each(|it| self.visit.start_wave(it, self.ticks)),
            Moment::Sweep(object) => self.visit.sweep = place(&object).map(|place| (place, self.ticks)),
            Moment::Chart(object) => place(&object).into_iter().for_each(|place| self.chart(place)),
        }
    }

    fn rest_at(&mut self, stop: Flag) {
        let stop = stop.stop_owner().map(|(map, object)| Stop { map: map.into(), object });
        self.playback.wants_save |= self.last_stop != stop;
        self.last_stop = stop;
    }

    fn announce_gain(&mut self, item: Name, count: i32, total: i32) {
        let data = &self.world.data;
        let (sound, event) = if data.pages.contains_key(&item) {
            ("page", Event::PageFound(item))
        } else {
            let sound = data.items.get(&item).and_then(|item| item.sound.as_deref()).unwrap_or("pickup");
            (sound, Event::Gained { total, item, count })
        };
        let sparkle = Event::Burst(Burst::Glints, self.walker.position);
        self.events.extend([event, Event::Sound { name: sound.into(), at: None }, sparkle]);
        self.playback.wants_save = true;
    }

    fn look_at(&mut self, object: &str) {
        let Some(place) = self.spot(object).map(|place| self.visit.level.confine(place)) else { return };
        self.visit.hold_changes(place, self.walker.position, GLIDE_TICKS);
        self.playback.focus = Some(place);
        self.playback.followed = match self.actor(object) {
            Some(Actor::Character(index)) if self.visit.things[index].is_on_stage() => Some(index),
            _ => None,
        };
        (self.playback.wait, self.playback.linger) = (GLIDE_TICKS, GLIDE_TICKS + LINGER_TICKS);
    }
}

//! A race against the clock, and the rival who keeps that time.

use super::{Event, Figure, Game, Snapshot};
use crate::collision::HALF_BODY;
use crate::geometry::{WorldPoint, WorldVector, in_plan};
use crate::language::text;
use crate::world::entity::{RaceCourse, Toy};
use crate::world::vocabulary::fill_in;
use crate::world::{Burst, TICKS_PER_SECOND};

const SECOND: f64 = TICKS_PER_SECOND as f64;
/// In cells.
const FINISH_LINE: f64 = 2.5;
/// A race is given up, and its rival goes home, after this many times its time to beat.
const LONGEST_RACE: f64 = 4.0;
/// Each of the rival's bounds is this many cells long, and this many levels high.
const BOUND: [f64; 2] = [2.2, 0.55];
/// The finish glints once in this many ticks.
const GLINT_TICKS: u32 = 30;

#[derive(Clone, Copy)]
pub struct Race {
    post: usize,
    finish: WorldPoint,
    ticks: u32,
    /// The player has finished, though the rival may not have.
    is_over: bool,
}

impl Game {
    fn course_of(&self, post: usize) -> Option<&RaceCourse> {
        let Toy::Race(course) = self.visit.level.entities.get(post)?.behaviour.toy()? else { return None };
        Some(course)
    }

    pub(super) fn start_race(&mut self, post: usize) {
        let level = &self.visit.level;
        let finish = self.course_of(post).and_then(|it| level.place_near(&it.finish, level.entities[post].position));
        self.race = finish.map(|finish| Race { post, finish, ticks: 0, is_over: false });
    }

    pub(super) fn run_race(&mut self) {
        self.race.take_if(|_| self.transit.is_leaving());
        // The clock stands while a scene has the controls.
        let Some(race) = self.race.filter(|race| race.is_over || !self.is_busy()) else { return };
        let Some(RaceCourse { seconds, verdicts, .. }) = self.course_of(race.post) else { return };
        let time = f64::from(race.ticks) / SECOND;
        let is_there = self.is_on_foot() && self.walker.position.distance_to(race.finish) <= FINISH_LINE;
        let (has_won, is_on) = (time < *seconds, time <= LONGEST_RACE * seconds);
        if is_there && !race.is_over {
            let verdict = fill_in(&verdicts[usize::from(has_won)], &self.progress);
            let words = text!("{time} seconds. {verdict}", time = format!("{time:.1}"), verdict = verdict);
            self.events.push(Event::Notice(words));
            self.sound(if has_won { "fanfare" } else { "whistle" });
        } else if race.ticks == 0 {
            self.sound("whistle");
        } else if !race.is_over && race.ticks.is_multiple_of(GLINT_TICKS) {
            self.events.push(Event::Burst(Burst::Glints, race.finish));
        }
        self.race = is_on.then_some(Race { ticks: race.ticks + 1, is_over: race.is_over || is_there, ..race });
    }

    /// The seconds that a race has taken so far.
    pub fn stopwatch(&self) -> Option<f64> {
        self.race.filter(|race| !race.is_over).map(|race| f64::from(race.ticks) / SECOND)
    }

    /// A race's own look is its rival. `waiting` is that figure at the start.
    pub(super) fn show_rival(&self, post: usize, course: &RaceCourse, waiting: Figure, snapshot: &mut Snapshot) {
        let race = self.race.filter(|race| race.post == post);
        let way = course.way.iter().copied().chain(race.map(|race| race.finish)).map(in_plan);
        let stretches = way.clone().zip(way.skip(1)).filter(|(from, to)| from != to);
        let length: f64 = stretches.clone().map(|(from, to)| from.distance_to(to)).sum();
        let place_after = |cells: f64| {
            let mut left = cells.min(length);
            let reached = stretches.clone().find_map(|(from, to)| {
                left -= from.distance_to(to);
                (left <= 0.0).then(|| to + (to - from).with_length(left))
            });
            reached.or(race.map(|race| race.finish)).unwrap_or(waiting.position)
        };
        let height_after = |cells: f64| {
            let (bounds, share) = ((cells / BOUND[0]).floor(), (cells / BOUND[0]).fract());
            let [from, to] = [bounds, bounds + 1.0].map(|it| self.map().relief.height(place_after(it * BOUND[0])));
            let arc = from + (to - from) * share * share + 4.0 * BOUND[1] * share * (1.0 - share);
            let ground = self.map().relief.height(place_after(cells));
            if cells < length { arc.max(ground) } else { ground }
        };
        let ticks = race.map_or(0, |race| race.ticks);
        let run =
            [ticks.saturating_sub(1), ticks].map(|it| (f64::from(it) / SECOND / course.seconds).min(1.0) * length);
        let [previous, position] = if ticks == 0 { [waiting.position; 2] } else { run.map(place_after) };
        let heading =
            if ticks == 0 { in_plan(self.walker.position) - position } else { position - place_after(run[1] - 0.5) };
        snapshot.figures.push(Figure {
            state: if run[0] == run[1] { "idle" } else { "run" },
            facing: Some(self.map().projection.facing(heading)),
            position,
            previous,
            height: (ticks > 0).then(|| run.map(height_after)),
            half_size: WorldVector::splat(HALF_BODY),
            travelled: run[1],
            round_shadow: true,
            ..waiting
        });
    }
}

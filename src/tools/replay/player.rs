//! Turns a script into one input record after another.

use super::Travels;
use super::expectation::EventLog;
use super::route::{Approach, Route};
use super::screenshot::screenshot;
use super::script::{Answer, ReplayStep, StepKind};
use super::target::{StepTarget, describe};
use super::waypoints::Waypoints;
use crate::collision::LeapKind;
use crate::files::FileError;
use crate::geometry::{WorldPoint, in_plan};
use crate::play::{Command, Event, Game, Input, LANTERN_FIGURE, Pilot};
use crate::rules::can_recall;
use crate::world::{REACH, TICKS_PER_SECOND};

/// No step takes this long, unless it is going round in circles.
const LONGEST_STEP: u64 = 7200 * TICKS_PER_SECOND as u64;

/// Plays a script. Call `next` before each tick of the game, and tick it with what that gives.
#[derive(Clone)]
pub struct ScriptPlayer {
    steps: std::vec::IntoIter<ReplayStep>,
    task: Option<(ReplayStep, StepProgress)>,
    heard: EventLog,
    runs: bool,
    /// Moths do no harm, as with the setting of that name.
    is_calm: bool,
    has_ticked: bool,
    pub travels: Travels,
}

/// How far the present step has got.
#[derive(Clone, Default)]
struct StepProgress {
    begun: bool,
    ticks: u64,
    route: Option<Route>,
    waypoints: Waypoints,
    pilot: Option<Pilot>,
    snuffed: bool,
    taken_away: bool,
    /// Its one command has been given.
    commanded: bool,
    was_usable: bool,
    /// It has got to the lantern, and asked to take it up.
    reached_for_lantern: bool,
}

/// The input for this tick, or `None` when the step is done.
type Beat = Result<Option<Input>, String>;

impl ScriptPlayer {
    pub(super) fn new(steps: Vec<ReplayStep>) -> Self {
        Self {
            steps: steps.into_iter(),
            task: None,
            heard: EventLog::default(),
            runs: false,
            is_calm: false,
            has_ticked: false,
            travels: Travels::default(),
        }
    }

    /// `events` are those of the last tick. `None` when the script is over. A reload replaces the game.
    pub fn next(&mut self, game: &mut Game, events: &[Event]) -> Result<Option<Input>, FileError> {
        self.travels.note(game, events);
        // The first tick runs what a map does on arrival, which the first step may well ask about.
        if !std::mem::replace(&mut self.has_ticked, true) {
            return Ok(Some(Input::default()));
        }
        self.heard.listen(game, events);
        if let Some((_, task)) = &mut self.task {
            task.snuffed |= events.contains(&Event::Snuffed);
            task.taken_away |= events.iter().any(|event| matches!(event, Event::MapEntered | Event::Teleported));
        }
        while let Some((mut step, mut task)) =
            self.task.take().or_else(|| Some((self.steps.next()?, StepProgress::default())))
        {
            if !task.begun && !game.is_busy() && !game.is_in_the_air() {
                step.action.targets().iter_mut().for_each(|target| target.fix(game));
            }
            let turn = self.take_turn(&step.action, &mut task, game).map_err(|cause| step.error(cause))?;
            task.ticks += 1;
            if task.ticks > LONGEST_STEP {
                return Err(step.error("it never ends"));
            }
            if turn.is_some() {
                self.task = Some((step, task));
                return Ok(turn.map(|input| Input { calm: self.is_calm, ..input }));
            }
        }
        Ok(None)
    }

    fn take_turn(&mut self, action: &StepKind, task: &mut StepProgress, game: &mut Game) -> Beat {
        let idle = Input::default();
        if !task.begun && action.is_deed() {
            let answers = matches!(action, StepKind::Give(Command::Skip))
                || (matches!(action, StepKind::Choose(_) | StepKind::Use(None)) && game.line().is_some());
            if !answers && game.is_busy() {
                return read_on(game).ok_or_else(|| unanswered(game)).map(Some);
            }
            if !answers && game.is_in_the_air() && !matches!(action, StepKind::Hold { .. } | StepKind::SaveAndReload) {
                return Ok(Some(idle));
            }
            self.heard = EventLog::default();
            *task = StepProgress { begun: true, ..StepProgress::default() };
        }
        if task.commanded {
            // What the command set going, such as a fade, plays out; a line of dialogue is left to be asked about.
            let waits = game.line().is_none() && (game.is_busy() || game.is_walking());
            return Ok(waits.then_some(Input { run: self.runs, ..idle }));
        }
        let command = match action {
            StepKind::Go { target, run } => return go(target, Approach::Onto, *run, task, game),
            StepKind::Through { points, run } => return go_through(points, *run, task, game),
            StepKind::Leap { over, kind } => return leap(over, *kind, task, game),
            StepKind::Row(_) if game.water().is_none() => return Err("the player is not in a boat".to_owned()),
            StepKind::Row(target) => Command::WalkTo(target.find(game)?.position),
            StepKind::UseFromHere(target) => Command::UseFigure(cell_in_reach(target, game)?),
            StepKind::Push(target, way) => {
                let found = target.find(game)?;
                let thing = found
                    .entity
                    .filter(|(_, it)| it.mobility.is_some() && !it.is_load())
                    .ok_or("it cannot be pushed")?;
                if let Some(input) =
                    go(&StepTarget::Point(found.position - *way), Approach::Onto, self.runs, task, game)?
                {
                    return Ok(Some(input));
                }
                Command::UseFigure(thing.0)
            }
            StepKind::Give(command) => *command,
            StepKind::Calm => {
                self.is_calm = true;
                return Ok(None);
            }
            StepKind::Use(Some(target)) => return self.go_and_use(target, task, game),
            StepKind::Use(None) if game.line().is_none() && game.prompt().is_none() => {
                return Err(format!("there is nothing to use at {}", describe(game, game.position())));
            }
            StepKind::Use(None) => Command::Use,
            StepKind::Choose(answer) => {
                Command::Choose(find_choice(&game.line().ok_or("no question has been asked")?.choices, answer)?)
            }
            StepKind::Lantern { down } => return self.move_lantern(*down, task, game),
            StepKind::Recall if !can_recall(game.progress()) => {
                return Err("there is no lantern to call back".to_owned());
            }
            StepKind::Recall => Command::Recall,
            StepKind::Travel(lamp) => Command::Travel(find_stop(game, lamp)?),
            StepKind::Read => return Ok(read_on(game).filter(|_| game.is_busy())),
            StepKind::Hold { push, run, hop, ticks } => {
                return Ok((task.ticks < *ticks).then_some(Input { push: *push, run: *run, hop: *hop, ..idle }));
            }
            StepKind::Wait(ticks) => return Ok((task.ticks < *ticks).then_some(idle)),
            StepKind::WaitUntil(expectation, patience) => {
                return match expectation.judge(game, &self.heard)? {
                    (true, _) => Ok(None),
                    (false, facts) if task.ticks >= *patience => Err(format!("the time ran out: {facts}")),
                    (false, _) => Ok(read_on(game).or(Some(idle))),
                };
            }
            StepKind::Expect(expectation) => {
                let (holds, facts) = expectation.judge(game, &self.heard)?;
                return if holds { Ok(None) } else { Err(facts) };
            }
            StepKind::Pace { run } => {
                self.runs = *run;
                return Ok(None);
            }
            StepKind::SaveAndReload => {
                let saved = serde_json::to_string(&game.save()).and_then(|text| serde_json::from_str(&text));
                *game = Game::load(game.world().clone(), &saved.map_err(|error| error.to_string())?);
                task.commanded = true;
                return Ok(Some(idle));
            }
            StepKind::Screenshot(file, size) => {
                return screenshot(game, file, *size).map(|()| None).map_err(|error| format!("{error:#}"));
            }
        };
        task.commanded = true;
        Ok(Some(command.into()))
    }

    fn go_and_use(&self, target: &StepTarget, task: &mut StepProgress, game: &Game) -> Beat {
        let figure = target.find(game).map(|found| found.entity.map(|(id, _)| id));
        if task.ticks == 0 {
            task.was_usable = figure.clone()?.is_some_and(|id| game.is_usable(id));
        }
        let approach = if figure == Ok(None) { Approach::Onto } else { Approach::WithinReach };
        if let Some(input) = go(target, approach, self.runs, task, game)? {
            return Ok(Some(input));
        }
        let command = match figure? {
            Some(id) if game.is_usable(id) => Command::UseFigure(id),
            // It was picked up on the way.
            Some(_) if task.was_usable => return Ok(None),
            None if game.prompt().is_some() => Command::Use,
            _ => return Err("it cannot be used".to_owned()),
        };
        task.commanded = true;
        Ok(Some(Input { run: self.runs, ..command.into() }))
    }

    fn move_lantern(&self, down: bool, task: &mut StepProgress, game: &Game) -> Beat {
        let progress = game.progress();
        if task.ticks > 0 && progress.carries_lantern() != down {
            task.commanded = true;
            return Ok(Some(Input::default()));
        }
        if down {
            return match task.ticks {
                0 if progress.carries_lantern() => Ok(Some(Command::Lantern.into())),
                0 => Err("the lantern is not in hand".to_owned()),
                _ => Err(format!("it cannot be set down at {}", describe(game, game.position()))),
            };
        }
        let position = progress.lantern_on(&game.level().id).ok_or("the lantern is not on this map's ground")?;
        if !task.reached_for_lantern {
            if let Some(input) = go(&StepTarget::Point(position), Approach::WithinReach, self.runs, task, game)? {
                return Ok(Some(input));
            }
            task.reached_for_lantern = true;
            return Ok(Some(Command::UseFigure(LANTERN_FIGURE).into()));
        }
        game.is_walking().then(Input::default).map(Some).ok_or_else(|| "it cannot be taken up".to_owned())
    }
}

/// Walks to a target, reading whatever is said on the way.
fn go(target: &StepTarget, approach: Approach, run: bool, task: &mut StepProgress, game: &Game) -> Beat {
    if let Some(route) = &task.route {
        if task.snuffed {
            let is_moth = target.find(game)?.entity.is_some_and(|(_, entity)| entity.behaviour.flies());
            task.commanded = is_moth;
            let caught = || format!("a moth snuffed the lantern at {}", describe(game, game.position()));
            return is_moth.then(Input::default).map(Some).ok_or_else(caught);
        }
        if task.taken_away {
            task.commanded = route.leads_away;
            let astray = || format!("something on the way took the player to {}", describe(game, game.position()));
            return route.leads_away.then(Input::default).map(Some).ok_or_else(astray);
        }
    }
    let found = target.find(game)?;
    if game.water().is_some() {
        return Err("the player is in a boat; `row to` the shore first".to_owned());
    } else if game.is_busy() {
        let arrived = found.distance_to(game.position()) <= REACH;
        // A question at the target itself is left for the script to answer.
        return match read_on(game) {
            None if arrived => Ok(None),
            None => Err(unanswered(game)),
            input => Ok(input),
        };
    }
    let route = match &mut task.route {
        Some(route) => route,
        route => route.insert(Route::plan(game, &found, approach)?),
    };
    Ok(route.lead(game, &found)?.map(|command| Input { run, ..command.into() }))
}

fn leap(over: &[StepTarget], kind: LeapKind, task: &mut StepProgress, game: &Game) -> Beat {
    let points = over.iter().map(|it| Ok(it.find(game)?.position)).collect::<Result<Vec<_>, String>>();
    let Some(pilot) = &mut task.pilot else {
        match kind {
            LeapKind::Hop if !game.world().data.has_hop() => return Err("this world has no hop".to_owned()),
            _ if kind.glides() && game.glide_length().is_none() => return Err("the player cannot glide".to_owned()),
            LeapKind::Soar if game.puffs() == 0 => return Err("the lantern has no puff".to_owned()),
            _ => {}
        }
        let input = task.pilot.insert(Pilot::new(&points?, kind)).steer(game);
        return Ok(Some(Input { hop: true, ..input }));
    };
    if game.is_busy() || task.taken_away {
        // What goes off at the end of a flight holds the player there, or takes them away.
        task.commanded = true;
        return Ok(Some(Input::default()));
    } else if game.is_in_the_air() {
        return Ok(Some(pilot.steer(game)));
    }
    let is_short = points?.last().is_some_and(|end| in_plan(*end).distance_to(in_plan(game.position())) > REACH);
    if is_short { Err(format!("the player came down at {}", describe(game, game.position()))) } else { Ok(None) }
}

fn go_through(points: &[WorldPoint], run: bool, task: &mut StepProgress, game: &Game) -> Beat {
    let is_over = task.waypoints.is_nearly_over(points);
    if task.snuffed || task.taken_away {
        task.commanded = is_over && !task.snuffed;
        let astray = || format!("something on the way took the player to {}", describe(game, game.position()));
        return task.commanded.then(Input::default).map(Some).ok_or_else(astray);
    }
    match read_on(game).filter(|_| game.is_busy()) {
        None if game.is_busy() && !is_over => Err(unanswered(game)),
        None if game.is_busy() => Ok(None),
        None => task.waypoints.steer(points, run, game),
        input => Ok(input),
    }
}

/// Of the cells of an area, any that can be used from where the player is. Someone who has strolled off is followed.
fn cell_in_reach(target: &StepTarget, game: &Game) -> Result<u32, String> {
    let (first, entity) = target.find(game)?.entity.ok_or("it cannot be used")?;
    let cells = (first..)
        .zip(&game.level().entities[first as usize..])
        .take_while(|(_, it)| (&it.map, it.object) == (&entity.map, entity.object));
    let mut usable = cells.map(|(figure, _)| figure).filter(|figure| game.is_usable(*figure));
    usable
        .find(|figure| entity.is_character() || game.is_in_reach(*figure))
        .ok_or_else(|| "it cannot be used from here".to_owned())
}

/// The input that lets a scene go on, or `None` at a question.
fn read_on(game: &Game) -> Option<Input> {
    game.line().map_or(Some(Input::default()), |line| line.choices.is_empty().then(|| Command::Use.into()))
}

fn unanswered(game: &Game) -> String {
    format!("a question is waiting for one of {:?}", game.line().map_or(&[][..], |line| &line.choices))
}

/// "No" is also a part of "Not yet", so a whole answer goes before a part of one.
fn find_choice(choices: &[String], wanted: &Answer) -> Result<usize, String> {
    let those = |fits: &dyn Fn(usize) -> bool| (0..choices.len()).filter(|index| fits(*index)).collect::<Vec<_>>();
    let fitting = match wanted {
        Answer::Number(number) => those(&|index| index + 1 == *number),
        Answer::Text(text) if choices.contains(text) => those(&|index| choices[index] == *text),
        Answer::Text(text) => those(&|index| choices[index].contains(text)),
    };
    match fitting[..] {
        [index] => Ok(index),
        [] => Err(format!("the choices are {choices:?}")),
        _ => Err(format!("it fits several of {choices:?}")),
    }
}

/// A lamp goes by its object's name or its label, after `MAP/` where that is needed to tell two apart.
fn find_stop(game: &Game, wanted: &str) -> Result<usize, String> {
    let stops = game.stops();
    let matching = stops.iter().enumerate().filter(|(_, stop)| {
        let name = wanted.strip_prefix(&*stop.map).and_then(|rest| rest.strip_prefix('/')).unwrap_or(wanted);
        let level = game.world().level(&stop.map).ok();
        *stop.label == *name
            || level
                .is_some_and(|level| level.find(name).is_some_and(|lamp| level.entities[lamp].object == stop.object))
    });
    match matching.map(|(index, _)| index).collect::<Vec<_>>()[..] {
        [index] => Ok(index),
        [] => Err("the player has not stood by a lit lamp of that name".to_owned()),
        _ => Err("several lamps have that name; write MAP/NAME".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_by_its_number_its_whole_text_or_a_part_of_it_alone() {
        let choices = ["Not yet", "No", "1 of each"].map(str::to_owned);
        let text = |text: &str| find_choice(&choices, &Answer::Text(text.to_owned())).ok();
        assert_eq!(["No", "yet", "1", "N", "Yes"].map(text), [Some(1), Some(0), Some(2), None, None]);
        let number = |number| find_choice(&choices, &Answer::Number(number)).ok();
        assert_eq!([0, 1, 3, 4].map(number), [None, Some(0), Some(2), None]);
    }
}

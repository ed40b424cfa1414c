//! What an entity can do, found by asking its class in every situation. A class so declares each thing just once.

use super::{Entity, How, Optics, Perception, Pose, Situation, Stimulus};
use crate::collision::CollisionOverride;
use crate::world::{Condition, Flag, Heading};
use std::cell::RefCell;

/// Something that a class asks of its situation.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Holds(Condition),
    AtLeast(Flag, i32),
    Feels(Stimulus),
}

/// What a class does, given these answers.
pub struct Case<T> {
    pub answers: Vec<(Query, bool)>,
    pub result: T,
}

#[derive(Default)]
pub struct Abilities {
    /// It may block or open the ground.
    pub shapes_ground: bool,
    pub may_open: bool,
    pub always_blocks: bool,
    pub offers: bool,
    /// How it goes off without being used, if it does.
    pub set_off_by: Option<How>,
    /// All that it may do to a beam. An absent entity is clear.
    pub optics: Vec<Optics>,
    pub lamp_radius: Option<f64>,
    pub stimuli: Vec<Stimulus>,
    /// The flags that decide what it senses, and those that decide its light and what it does to a beam.
    pub sensor_inputs: Vec<Flag>,
    pub optical_inputs: Vec<Flag>,
}

impl Abilities {
    pub fn of(entity: &Entity) -> Self {
        let (cases, senses) = (entity.pose_cases(), entity.sense_cases());
        let poses = || cases.iter().filter_map(|case| case.result);
        let queries = cases.iter().map(|it| &it.answers).chain(senses.iter().map(|it| &it.answers)).flatten();
        let stimuli = queries.filter_map(|(query, _)| if let Query::Feels(it) = query { Some(*it) } else { None });
        let optics = |pose: &Option<Pose>| pose.map(|pose| pose.optics).unwrap_or_default();
        Self {
            shapes_ground: poses().any(|pose| pose.footing.is_some()),
            may_open: poses().any(|pose| pose.footing == Some(CollisionOverride::Opens)),
            always_blocks: cases
                .iter()
                .all(|it| it.result.and_then(|pose| pose.footing) == Some(CollisionOverride::Blocks)),
            offers: poses().any(|pose| pose.offer.is_some()),
            set_off_by: poses().filter_map(|pose| Some(pose.offer?.how)).find(|how| *how != How::Use),
            optics: distinct(cases.iter().map(|case| optics(&case.result))),
            lamp_radius: poses().find_map(|pose| pose.lamp_radius),
            stimuli: distinct(stimuli),
            sensor_inputs: deciding_flags(&senses, |senses| *senses),
            optical_inputs: deciding_flags(&cases, |pose| (optics(pose), pose.and_then(|pose| pose.lamp_radius))),
        }
    }

    pub fn feels(&self, stimulus: Stimulus) -> bool {
        self.stimuli.contains(&stimulus)
    }

    /// The way that it may send a beam.
    pub fn beam(&self) -> Option<Heading> {
        self.optics.iter().find_map(|optics| if let Optics::Source(heading) = optics { Some(*heading) } else { None })
    }

    pub fn may_stop_beams(&self) -> bool {
        self.optics.iter().any(|optics| *optics != Optics::Clear)
    }
}

impl Entity {
    pub fn pose_cases(&self) -> Vec<Case<Option<Pose>>> {
        every_case(|now| self.pose(now))
    }

    pub fn sense_cases(&self) -> Vec<Case<bool>> {
        every_case(|now| self.senses(now))
    }
}

/// The flags of each query whose answer alone can change this aspect of the result.
pub fn deciding_flags<T, A: PartialEq>(cases: &[Case<T>], aspect: impl Fn(&T) -> A) -> Vec<Flag> {
    let mut flags = Vec::new();
    for (number, one) in cases.iter().enumerate() {
        for other in cases[..number].iter().filter(|other| aspect(&one.result) != aspect(&other.result)) {
            let is_opposed = |(query, answer): &&(Query, bool)| {
                other.answers.iter().any(|(asked, given)| given != answer && asked == query)
            };
            let mut opposed = one.answers.iter().filter(is_opposed);
            match (opposed.next(), opposed.next()) {
                (Some((Query::Holds(condition), _)), None) => flags.extend(condition.flags()),
                (Some((Query::AtLeast(flag, _), _)), None) => flags.push(*flag),
                _ => {}
            }
        }
    }
    distinct(flags.into_iter())
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    items.for_each(|item| kept.extend((!kept.contains(&item)).then_some(item)));
    kept
}

/// Gives the answers that it holds, and "no" to any new query.
struct Supposition(RefCell<Vec<(Query, bool)>>);

impl Supposition {
    fn answer(&self, query: Query) -> bool {
        let mut answers = self.0.borrow_mut();
        let known = answers.iter().find(|(asked, _)| *asked == query).map(|(_, answer)| *answer);
        answers.extend(known.is_none().then_some((query, false)));
        known.unwrap_or(false)
    }
}

impl Perception for Supposition {
    fn holds(&self, condition: &Condition) -> bool {
        condition.constant().unwrap_or_else(|| self.answer(Query::Holds(condition.clone())))
    }

    fn is_at_least(&self, flag: Flag, least: i32) -> bool {
        self.answer(Query::AtLeast(flag, least))
    }

    fn feels(&self, stimulus: Stimulus) -> bool {
        self.answer(Query::Feels(stimulus))
    }
}

fn every_case<T>(ask: impl Fn(&Situation) -> T) -> Vec<Case<T>> {
    let (mut cases, mut answers) = (Vec::new(), Vec::new());
    loop {
        let supposition = Supposition(RefCell::new(answers));
        let result = ask(&Situation(&supposition));
        answers = supposition.0.into_inner();
        cases.push(Case { answers: answers.clone(), result });
        let Some(last_no) = answers.iter().rposition(|(_, answer)| !answer) else { return cases };
        answers.truncate(last_no + 1);
        answers[last_no].1 = true;
    }
}

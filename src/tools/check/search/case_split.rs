//! Shows that a goal can be reached from a place, whatever the counts are.
//!
//! It finds a way in one state, and repeats it with a trace. That way works wherever the counts that it read are the
//! same, so only the cases in which one of them differs are left. A case with no way may be one that never comes about.

use super::explorer::{Quarry, Scope, StateKey, Trail, has_gain};
use super::guarantee::Guarantee;
use super::journeys::is_far_from;
use super::model::{EntityId, Model};
use super::moves::{Move, Outcome};
use super::overestimate::{Gain, Possible};
use super::walking::{OpenGround, ZoneWalker};
use crate::geometry::WorldBox;
use crate::rules::{self, Deed, Lantern, Place, Progress};
use crate::world::{Flag, Span, Trace};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// After this many cases it is worth putting settings right one at a time.
const SOME_CASES: usize = 8;
/// After this many cases it is worth sweeping for what is possible without the goal.
const FEW_CASES: usize = 48;
const MOST_CASES: usize = 3000;
/// In open country, the states that one lemma may take from one place, until the proof has failed without it.
const FIRST_ALLOWANCE: usize = 60_000;
/// For each try at a case: the margin in cells around the leg, whether all puzzles are worked, the rank of the
/// lantern's places, and the budget.
const EFFORTS: [(Option<f64>, bool, u8, usize); 4] = [
    (Some(6.0), false, 0, 3000),
    (None, false, 0, 1500),
    (Some(12.0), true, 1, 10_000),
    (Some(24.0), false, 2, 40_000),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lemma {
    Gain(Gain),
    /// To stand in a map's zone, with neither the lantern left anywhere nor a load in hand.
    Zone(usize, usize),
}

/// The part of the route that reached a goal.
pub struct Leg<'a> {
    pub goal: Lemma,
    /// How many moves came before it, and the state that they left.
    pub begin: usize,
    pub base: &'a Progress,
    pub witness: &'a [Outcome],
}

pub struct Origin {
    pub place: Place,
    pub known: Reads,
    /// One who returns to a lamp or to the start is put on the nearest free ground, whichever zone that is.
    pub is_home: bool,
}

impl Origin {
    pub fn at(place: Place, known: Reads) -> Self {
        Self { place, known, is_home: false }
    }

    pub fn home(place: Place, known: Reads) -> Self {
        Self { place, known, is_home: true }
    }
}

/// A case in which no way was found, and which may come about.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub place: Place,
    pub lacking: Vec<Gain>,
    pub counts: Reads,
}

/// Counts, each with the span that it lies in.
pub type Reads = Vec<(Flag, Span)>;
/// For each state on a way that has been found: the way, and how many of its moves come before that state.
type KnownWays = FxHashMap<StateKey, (Rc<[Move]>, usize)>;
pub type Supposition = BTreeMap<Flag, Span>;

/// The goal, as a search looks for it in one case.
struct LemmaSearch<'p, 'a> {
    proof: &'p Guarantee<'a>,
    leg: &'p Leg<'p>,
    /// Zones from which the rest has been proved for a player who has neither lantern nor lamp.
    proved: &'p FxHashSet<(usize, usize)>,
    /// A counter that is too far out to try each value of: it is enough to bring it nearer, and come back.
    astray: Option<(Flag, &'p Progress)>,
    ways: &'p KnownWays,
}

impl Lemma {
    pub fn gain(self) -> Option<Gain> {
        if let Self::Gain(gain) = self { Some(gain) } else { None }
    }
}

impl Guarantee<'_> {
    pub fn split_cases(&mut self, leg: &Leg, origin: &Origin, proved: &FxHashSet<(usize, usize)>) -> Result<(), Doubt> {
        let mut first: Supposition = origin.known.iter().copied().collect();
        // Once the game has ended, nothing is left to prove.
        let lacking: Vec<Gain> = leg.goal.gain().into_iter().chain([(Flag::ENDED, 1)]).collect();
        for &(flag, least) in &lacking {
            let span = first.entry(flag).or_insert(Span::ALL);
            *span = span.within(Span::at_most(least - 1));
        }
        let (mut cases, mut ways, mut last_way) = (vec![first], FxHashMap::default(), None::<Rc<[Move]>>);
        let (mut possible, efforts) = (self.possible(&[]), EFFORTS.len() - usize::from(!self.is_thorough));
        let is_open_country = self.model.is_open_country(&origin.place);
        let mut limit =
            if is_open_country && !self.is_thorough { self.model.states.get() + FIRST_ALLOWANCE } else { self.limit };
        for number in 0.. {
            let Some(mut case) = cases.pop() else { break };
            if number == FEW_CASES {
                possible = self.possible(&lacking);
            }
            let Some(state) = suppose(leg, origin, &case, &possible) else { continue };
            let doubt = |lacking| Doubt {
                place: origin.place.clone(),
                lacking,
                counts: case.iter().map(|(a, b)| (*a, *b)).collect(),
            };
            self.costly.extend((!self.is_thorough && self.model.states.get() > limit).then_some(leg.goal));
            if number > MOST_CASES
                || self.model.states.get() > limit.min(self.limit)
                || self.hopeless.contains(&leg.goal)
                || self.costly.contains(&leg.goal)
            {
                return Err(doubt(lacking));
            }
            let is_endless = |(flag, span): &(&Flag, &Span)| {
                (span.low == i32::MIN || span.high == i32::MAX)
                    && self.model.flags.is_astray(**flag, state.peek(**flag))
            };
            let astray = case.iter().find(is_endless).map(|(flag, _)| *flag);
            let mut is_hopeless = false;
            let mut reads =
                (astray.is_none() && number >= SOME_CASES).then(|| self.restore(leg, &state, &case, origin)).flatten();
            reads = reads.or_else(|| self.reads_of(leg, &state, &case, last_way.as_ref()?, proved, astray));
            reads = reads.or_else(|| self.refute_cheaply(leg, &state, &case, &possible));
            if reads.is_none() && is_open_country {
                let (model, staged) = (self.model, self.stage(&state, &case, &[]));
                let is_sound = |way: Rc<[Move]>| Some((self.reads_of(leg, &state, &case, &way, proved, astray)?, way));
                if let Some((read, way)) = model.ways_like(leg, &staged).find_map(is_sound) {
                    (reads, last_way) = (Some(read), Some(way));
                }
            }
            if reads.is_none() {
                let mut found = self.find_way(leg, &state, &case, (proved, astray, &ways), 0..1);
                if found.is_none() {
                    reads = self.refute(leg, &state, &case, origin, &[]);
                    let is_lost = |(flag, least): Gain| self.sweep.sweep(&state, &[]).span(flag).high < least;
                    is_hopeless = reads.is_none() && leg.goal.gain().is_some_and(is_lost);
                    found = (reads.is_none() && !is_hopeless)
                        .then(|| self.find_way(leg, &state, &case, (proved, astray, &ways), 1..efforts))
                        .flatten();
                }
                if let Some(path) = found {
                    let way: Rc<[Move]> = path.iter().map(|outcome| outcome.step.clone()).collect();
                    reads = self.reads_of(leg, &state, &case, &way, proved, astray);
                    let states = [&self.stage(&state, &case, &[])]
                        .into_iter()
                        .chain(path.iter().map(|it| &it.progress))
                        .map(|it| self.model.key_of(it))
                        .collect::<Vec<_>>();
                    ways.extend(
                        states.into_iter().enumerate().filter_map(|(done, key)| Some((key?, (way.clone(), done)))),
                    );
                    last_way = Some(way);
                }
            }
            let reads = match reads {
                Some(reads) => reads,
                None => {
                    let unmade = self.gains_missed(&state, &case);
                    let reads = self.refute(leg, &state, &case, origin, &unmade);
                    self.hopeless.extend((is_hopeless && reads.is_none()).then_some(leg.goal));
                    reads.ok_or_else(|| doubt([unmade, lacking.clone()].concat()))?
                }
            };
            let before_other_lemmas = self.model.states.get();
            for (flag, read) in reads.into_iter().filter(|(flag, _)| self.model.flags.relevant.contains(flag)) {
                let mut span = case.get(&flag).map_or(Span::ALL, |it| *it).within(possible.span(flag));
                if span.low < read.low && self.may_assume((flag, read.low), leg.begin) {
                    span.low = read.low;
                }
                let below = (read.low > i32::MIN).then(|| Span::at_most(read.low - 1));
                let above = (read.high < i32::MAX).then(|| Span::at_least(read.high + 1));
                for other in below.into_iter().chain(above).map(|it| it.within(span)).filter(|it| !it.is_empty()) {
                    case.insert(flag, other);
                    cases.push(case.clone());
                }
                if !span.within(read).eq(&possible.span(flag)) {
                    case.insert(flag, span.within(read));
                }
            }
            limit += self.model.states.get() - before_other_lemmas;
        }
        Ok(())
    }

    /// Lets the sensors follow the counts of a case, and works out these flags of theirs afresh.
    pub fn stage(&self, state: &Progress, case: &Supposition, sensed: &[Flag]) -> Progress {
        let mut state = state.clone();
        case.keys().chain(sensed).for_each(|flag| state.counts.disturb(*flag));
        let (position, map) = (state.player.position, self.model.map_number(&state.player.map).unwrap_or_default());
        rules::resume(self.model.world, &self.model.maps[map].level, state, position)
    }

    /// What a way depends on, if it leads from a state to the goal.
    fn reads_of(
        &mut self,
        leg: &Leg,
        state: &Progress,
        case: &Supposition,
        way: &[Move],
        proved: &FxHashSet<(usize, usize)>,
        astray: Option<Flag>,
    ) -> Option<Reads> {
        let level = &self.model.maps[self.model.map_number(&state.player.map)?].level;
        let mut sensed = Vec::new();
        loop {
            let (trace, mut traced) = (Rc::new(RefCell::new(Trace::default())), state.clone());
            traced.counts.report_to(Some(trace.clone()));
            traced.count(Flag::LANTERN);
            let first =
                self.stage(&traced, &Supposition::new(), &[&sensed[..], &differing(state, leg.base, case)].concat());
            let target = LemmaSearch {
                proof: self,
                leg,
                proved,
                astray: astray.map(|flag| (flag, state)),
                ways: &FxHashMap::default(),
            };
            let (mut now, mut has_left) = (first, false);
            for step in way {
                if target.is_met(&now) {
                    break;
                }
                let next = self.model.repeat(&now, step)?;
                (has_left, now) = (next.player.map != now.player.map, next);
                self.model.states.set(self.model.states.get() + 1);
            }
            target.is_met(&now).then_some(())?;
            target.confirm(&now, &trace)?;
            let Trace { mut reads, mut departures, .. } = trace.take();
            // What a map does on arrival does not matter, if it is sure to leave the player where they came to.
            let is_steady = |(map, _): (usize, usize)| self.model.maps[map].zones.is_steady_around(now.player.position);
            if has_left
                && matches!(leg.goal, Lemma::Zone(..))
                && self.model.locate(&now).is_some_and(is_steady)
                && self.is_calm(&now.player)
            {
                reads = departures.pop()?.reads;
            }
            // Nor can it take back a gain that was made before leaving.
            let is_gained = |it: &Trace| leg.goal.gain().is_some_and(|(flag, least)| it.has_set(flag, least));
            reads = departures.into_iter().find(is_gained).map_or(reads, |it| it.reads);
            let known = sensed.len();
            sensed.extend(reads.iter().map(|(flag, _)| *flag).filter(|flag| level.momentary_flags.contains(flag)));
            if sensed.len() == known {
                return Some(reads);
            }
        }
    }

    fn find_way(
        &self,
        leg: &Leg,
        state: &Progress,
        case: &Supposition,
        (proved, astray, ways): (&FxHashSet<(usize, usize)>, Option<Flag>, &KnownWays),
        efforts: std::ops::Range<usize>,
    ) -> Option<Vec<Outcome>> {
        let model = self.model;
        let mut target = LemmaSearch { proof: self, leg, proved, astray: astray.map(|flag| (flag, state)), ways };
        let start = self.stage(state, case, &[]);
        if target.is_met(&start) {
            return Some(Vec::new());
        }
        // Putting things back makes all of their places one case.
        let put_back = Move::new(None, Deed::PutBack);
        let is_moved = |flag: &Flag| flag.is_place() && state.peek(*flag) != leg.base.peek(*flag);
        let tidied = case.keys().any(is_moved).then(|| model.repeat(&start, &put_back)).flatten();
        let starts = tidied.map(|progress| vec![Outcome { step: put_back, progress }]).into_iter().chain([Vec::new()]);
        let starts: Vec<_> = starts.collect();
        efforts.flat_map(|effort| starts.iter().map(move |lead_in| (effort, lead_in))).find_map(|(effort, lead_in)| {
            let from = lead_in.last().map_or(&start, |last| &last.progress);
            Some(
                [lead_in.clone(), model.explore(from, &scope_of(model, leg, state, case, effort), &mut target)?]
                    .concat(),
            )
        })
    }

    /// The gains that a state lacks, and whose lack is felt on the ground around the player.
    fn gains_missed(&self, state: &Progress, case: &Supposition) -> Vec<Gain> {
        let (trace, mut traced) = (Rc::new(RefCell::new(Trace::default())), self.stage(state, case, &[]));
        traced.counts.report_to(Some(trace.clone()));
        if let Some((map, zone)) = self.model.locate(&traced) {
            ZoneWalker::new(&self.model.maps[map], &traced).survey(zone);
        }
        let stops = self.model.stops.iter().map(|(_, flag, _)| *flag);
        let felt = trace.take().reads.into_iter().map(|(flag, _)| flag).chain(stops);
        let lasting =
            felt.filter(|flag| *flag != Flag::LANTERN && self.model.flags.is_lasting(*flag) && state.peek(*flag) == 0);
        lasting.map(|flag| (flag, 1)).collect()
    }
}

/// The counts of a case that are not as the route had them.
fn differing(state: &Progress, base: &Progress, case: &Supposition) -> Vec<Flag> {
    case.keys().copied().filter(|flag| state.peek(*flag) != base.peek(*flag)).collect()
}

/// The state of a case that is most like the route's. `None` if the case has none.
fn suppose(leg: &Leg, origin: &Origin, case: &Supposition, possible: &Possible) -> Option<Progress> {
    let mut state = leg.base.clone();
    for (flag, span) in case {
        let span = Some(span.within(possible.span(*flag))).filter(|span| !span.is_empty())?;
        state.counts.assume(*flag, span.nearest(state.peek(*flag)));
    }
    state.lantern = if state.peek(Flag::LANTERN) > 0 { Lantern::Carried } else { Lantern::Unfound };
    state.player = origin.place.clone();
    Some(state)
}

pub fn scope_of(model: &Model, leg: &Leg, state: &Progress, case: &Supposition, effort: usize) -> Scope {
    let (margin, works_all, rank, budget) = EFFORTS[effort];
    let mut puzzles: Vec<usize> = case.keys().filter_map(|flag| model.puzzle_of_flag.get(flag).copied()).collect();
    let mut areas: Vec<(usize, WorldBox)> = Vec::new();
    let end = leg.scene();
    let is_open_country = model.is_open_country(&end);
    let mut cover = |place: &Place, is_journey: bool| {
        let is_far = is_journey && is_open_country && is_far_from(place, &end);
        let area = crate::world::square_around(place.position, margin.unwrap_or_default());
        model
            .map_number(&place.map)
            .filter(|_| !is_far)
            .into_iter()
            .for_each(|map| super::model::extend_areas(&mut areas, map, area));
    };
    [&state.player, &leg.base.player].into_iter().for_each(|place| cover(place, true));
    let journey = leg.journey();
    let befores = [leg.base].into_iter().chain(leg.witness.iter().map(|it| &it.progress));
    for (number, (before, outcome)) in befores.zip(leg.witness).enumerate() {
        let stand = outcome.step.stand.map(|(_, position)| Place { position, ..before.player.clone() });
        stand.iter().chain([&outcome.progress.player]).for_each(|place| cover(place, number < journey));
        if !is_open_country || number >= journey || matches!(outcome.step.deed, Deed::Land { .. }) {
            puzzles.extend(model.puzzles_of(before, &outcome.step));
        }
    }
    puzzles.sort_unstable();
    puzzles.dedup();
    if effort > 0 {
        puzzles.iter().for_each(|puzzle| model.cover_puzzle(*puzzle, &mut areas));
    }
    Scope {
        areas: if margin.is_some() { areas } else { Vec::new() },
        puzzles: (!works_all).then_some(puzzles),
        stays: false,
        rank,
        budget,
    }
}

impl LemmaSearch<'_, '_> {
    /// Whether to be in this zone would do.
    fn wants_zone(&self, progress: &Progress, place: (usize, usize)) -> bool {
        let is_nearer = |(flag, start): (Flag, &Progress)| {
            progress.peek(flag).unsigned_abs() < start.peek(flag).unsigned_abs()
                && progress.lantern == start.lantern
                && self.proof.model.locate(start) == Some(place)
        };
        let is_stranded = || progress.lantern == Lantern::Unfound && progress.peek(Flag::ANY_STOP) == 0;
        (self.leg.goal == Lemma::Zone(place.0, place.1)
            || (self.proved.contains(&place) && is_stranded())
            || self.astray.is_some_and(is_nearer))
            && self.proof.is_unburdened(progress)
    }

    fn is_met(&self, progress: &Progress) -> bool {
        self.leg.goal.gain().is_some_and(|gain| has_gain(progress, gain))
            || self.proof.model.locate(progress).is_some_and(|place| self.wants_zone(progress, place))
    }

    /// Has the trace hear of what `is_met` went by. Bringing a counter nearer must move no other.
    fn confirm(&self, progress: &Progress, trace: &RefCell<Trace>) -> Option<()> {
        if let Some((flag, least)) = self.leg.goal.gain().filter(|gain| has_gain(progress, *gain)) {
            return (flag == Flag::LANTERN || progress.is_at_least(flag, least)).then_some(());
        }
        let Some((flag, start)) = self.astray else {
            return (self.proved.is_empty()
                || !progress.is_set(Flag::ANY_STOP)
                || matches!(self.leg.goal, Lemma::Zone(..)))
            .then_some(());
        };
        let (count, flags) = (start.peek(flag), &self.proof.model.flags);
        let mut trace = trace.borrow_mut();
        let is_alone = trace.changes.keys().all(|other| *other == flag || !flags.of_flag(*other).is_unbounded);
        trace.read_at_start(flag, if count > 0 { Span::at_least(count) } else { Span::at_most(count) });
        is_alone.then_some(())
    }
}

impl Quarry for LemmaSearch<'_, '_> {
    fn is_forbidden(&self, _: &Progress) -> bool {
        false
    }

    fn is_worth_using(&self, entity @ (map, index): EntityId, progress: &Progress) -> bool {
        let role = &self.proof.model.maps[map].roles[index];
        let was_used = self.leg.witness.iter().any(|outcome| outcome.step.deed == Deed::Use(index));
        was_used
            || role.footprint.travels
            || (self.ways.is_empty() || !role.footprint.asks) && self.proof.model.may_lead_on(entity, progress)
    }

    fn finish(&mut self, trail: &Trail, state: usize) -> Option<Vec<Move>> {
        let progress = trail.progress(state);
        let known = || self.ways.get(&self.proof.model.key_of(progress)?).map(|(way, done)| way[*done..].to_vec());
        self.is_met(progress).then(Vec::new).or_else(|| known().filter(|_| self.astray.is_none()))
    }

    fn wanted_zone(&mut self, progress: &Progress, map: usize, region: &OpenGround) -> Option<usize> {
        region.zones.keys().copied().find(|zone| self.wants_zone(progress, (map, *zone)))
    }
}

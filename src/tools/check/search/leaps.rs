//! The zones that a hop or a glide leads to from another.
//!
//! A search of the air notes what it asked of the state. Its result is kept, and serves every state that answers alike.

use super::model::MapModel;
use super::sketched_leaps::Needs;
use super::walking::ZoneWalker;
use super::zones::{Zones, nodes_in};
use crate::collision::flight::{HOP_HEIGHT, SHORTEST_GLIDE};
use crate::collision::{Fine, FineBox, Flight, Floor, Glide, LeapKind, Lookout, node_to_world};
use crate::geometry::{WorldPoint, is_in_underpass};
use crate::world::data::Data;
use crate::world::{Level, Updraught, square_around};
use euclid::vec2;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A plan counts on an updraught only this many cells inside its edge, and this many levels below its top.
const UPDRAUGHT_MARGIN: f64 = 0.15;

/// And it keeps a glide this many cells clear of thick fog.
const FOG_MARGIN: f64 = 0.4;

#[derive(Debug, PartialEq)]
pub struct Leap {
    /// The one that it lands in.
    pub zone: usize,
    pub landing: WorldPoint,
    /// From where it takes off.
    pub course: Vec<WorldPoint>,
    pub kind: LeapKind,
    /// Of one that is sketched.
    pub needs: Option<Needs>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Planning {
    Exact,
    /// Leaves some leaps out, so that the air need not be searched anew after each pickup: it keeps clear of all
    /// that might go off, and counts on a longer glide only each time that it has doubled.
    Rough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// Whether a surface is.
    Open(usize),
    /// Whether nothing goes off on coming to the second zone, from the first or from high in the air.
    Quiet(Option<usize>, usize),
    /// Whether an updraught is.
    Present(usize),
    /// Whether a thick fog is gone.
    Lifted(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Origin {
    /// From its ground, or from as high as a gate there is.
    Zone { zone: usize, over_gate: bool },
    /// From its top. Every glide that gets to an updraught goes on alike, so the air beyond is searched once.
    Updraught(usize),
}

#[derive(Default)]
struct Findings {
    /// By the zone that each lands in.
    leaps: IndexMap<usize, Rc<Leap>, FxBuildHasher>,
    /// Those that are left to their own search, each with the course into it.
    updraughts: IndexMap<usize, Vec<WorldPoint>, FxBuildHasher>,
}

type Ask<'a> = &'a dyn Fn(Question) -> bool;
type Answers = IndexMap<Question, bool, FxBuildHasher>;
type Record = (Answers, Rc<Findings>);
/// With a glide's key.
type Start = (Origin, Option<(u64, u8)>);

#[derive(Default)]
pub struct KnownLeaps {
    /// For each zone. From any other node, it is better to walk to one of these first.
    take_offs: OnceCell<Vec<Vec<Fine>>>,
    /// A node in each updraught whose top is clear all over, so that it makes no difference where it is entered.
    hubs: OnceCell<FxHashMap<usize, Fine>>,
    found: RefCell<FxHashMap<Start, Vec<Record>>>,
}

/// One search of the air.
struct Survey<'a> {
    map: &'a MapModel,
    ask: Ask<'a>,
    origin: Origin,
    kind: LeapKind,
    findings: Findings,
}

pub struct AskedFloor<'a>(pub &'a Zones, pub Ask<'a>);

/// The part of an updraught that a plan counts on.
pub fn sure_part(level: &Level, index: usize) -> Option<Updraught> {
    let whole = level.entities[index].behaviour.updraught()?;
    Some(Updraught { radius: whole.radius - UPDRAUGHT_MARGIN, top: whole.top - UPDRAUGHT_MARGIN, ..whole })
}

impl MapModel {
    fn hubs(&self) -> &FxHashMap<usize, Fine> {
        let hub = |index: usize| {
            let (Updraught { centre, radius, top }, floor) =
                (sure_part(&self.level, index)?, AskedFloor(&self.zones, &|_| false));
            let is_inside = |node: &Fine| node_to_world(*node).distance_to(centre) <= radius;
            let inside = || nodes_in(square_around(centre, radius)).filter(is_inside);
            let is_clear = inside().all(|it| self.level.sky(&floor).clearance(node_to_world(it), top) < top);
            inside().find(|node| is_clear && (node.x | node.y) & 1 == 0).map(|node| (index, node))
        };
        self.leaps.hubs.get_or_init(|| self.level.wiring().updraughts.iter().copied().filter_map(hub).collect())
    }

    fn take_offs(&self, origin: Origin, glide: Option<Glide>) -> Vec<(Fine, Flight)> {
        let (zone, over_gate) = match origin {
            Origin::Zone { zone, over_gate } => (zone, over_gate),
            Origin::Updraught(index) => {
                let flight = |part: Updraught| Flight::from(f64::NEG_INFINITY, glide).lifted_to(part.top);
                return Vec::from_iter(sure_part(&self.level, index).map(|it| (self.hubs()[&index], flight(it))));
            }
        };
        let cell = self.level.map.projection.world_to_cell(node_to_world(self.zones.zones[zone].node));
        let head_start =
            if over_gate { (self.level.sky(&()).cover.clearance(cell) - HOP_HEIGHT).max(0.0) } else { 0.0 };
        let edges = self.leaps.take_offs.get_or_init(|| self.zones.edges())[zone].iter().copied();
        let on_half_cells =
            |node: Fine| [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| (node + vec2(x, y)).map(|it| it & !1));
        let mut nodes: Vec<Fine> =
            if glide.is_some() { edges.flat_map(on_half_cells).collect() } else { edges.collect() };
        nodes.retain(|node| self.zones.at_node(*node) == Some(zone) && !is_in_underpass(node_to_world(*node)));
        nodes.sort_unstable_by_key(|node| node.to_array());
        nodes.dedup();
        let flight = |node| Flight::from(self.level.map.relief.height(node_to_world(node)) + head_start, glide);
        nodes.into_iter().map(|node| (node, flight(node))).collect()
    }

    fn survey(&self, origin: Origin, glide: Option<Glide>, ask: Ask) -> Rc<Findings> {
        let mut found = self.leaps.found.borrow_mut();
        let known = found.entry((origin, glide.map(Glide::key))).or_default();
        let is_alike = |answers: &Answers| answers.iter().all(|(question, given)| ask(*question) == *given);
        known.iter().find(|(answers, _)| is_alike(answers)).map(|(_, findings)| findings.clone()).unwrap_or_else(|| {
            let (answers, kind) = (RefCell::new(Answers::default()), LeapKind::of(glide));
            let ask = &|it| *answers.borrow_mut().entry(it).or_insert_with(|| ask(it));
            let mut survey = Survey { map: self, ask, origin, kind, findings: Findings::default() };
            let mut take_offs = self.take_offs(origin, glide);
            take_offs.retain(|(node, _)| !survey.is_fogbound(node_to_world(*node)));
            self.level.sky(&AskedFloor(&self.zones, ask)).search(take_offs.into_iter(), kind.glides(), &mut survey);
            let findings = Rc::new(survey.findings);
            known.push((answers.take(), findings.clone()));
            findings
        })
    }

    /// Straight from a zone, and then by way of updraughts.
    fn leaps_from(&self, zone: usize, over_gate: bool, glide: Option<Glide>, ask: Ask) -> Vec<Rc<Leap>> {
        let own = self.survey(Origin::Zone { zone, over_gate }, glide, ask);
        let (mut leaps, mut updraughts, mut next) = (own.leaps.clone(), own.updraughts.clone(), 0);
        while let Some((index, lead)) = updraughts.get_index(next).map(|(index, lead)| (*index, lead.clone())) {
            let (onward, joined) =
                (self.survey(Origin::Updraught(index), glide, ask), |rest: &[_]| [&lead, rest].concat());
            for leap in onward.leaps.values().filter(|leap| leap.zone != zone) {
                leaps
                    .entry(leap.zone)
                    .or_insert_with(|| Rc::new(Leap { course: joined(&leap.course), needs: None, ..**leap }));
            }
            onward
                .updraughts
                .iter()
                .for_each(|(index, rest)| _ = updraughts.entry(*index).or_insert_with(|| joined(rest)));
            next += 1;
        }
        leaps.into_values().collect()
    }

    /// Every zone that a leap might lead to in any state. One through a gate is taken as a leap to the gate, and a
    /// second from there that starts as high as the gate is.
    pub fn leaps_at_most(&self, from: usize, glide: Option<Glide>) -> Vec<usize> {
        let over_gate = !self.zones.signature(from).surfaces.is_empty() && !self.level.map.relief.is_flat();
        let leaps = self.leaps_from(from, over_gate, glide, &|question| !matches!(question, Question::Open(_)));
        let beside = |leap: &Rc<Leap>| {
            let neighbours = self.zones.zones[leap.zone].neighbours.iter().map(|(other, _)| *other);
            neighbours.chain([leap.zone]).collect::<Vec<_>>()
        };
        leaps.iter().flat_map(beside).collect()
    }
}

impl ZoneWalker<'_> {
    /// The wanted leaps from a zone that can be made now. A large map gives its sketched ones.
    pub fn wanted_leaps(
        &mut self,
        (from, data): (usize, &Data),
        planning: Planning,
        mut is_wanted: impl FnMut(&Leap) -> bool,
    ) -> Vec<Rc<Leap>> {
        let mut leaps: Vec<_> = if self.map.is_sketched() {
            let is_made = |leap: &Leap| leap.needs.as_ref().is_some_and(|needs| self.meets(needs, data));
            self.sketched_from(from, |leap| is_made(leap) && is_wanted(leap))
        } else {
            self.leaps(from, data, planning).filter(|leap| is_wanted(leap)).collect()
        };
        leaps.retain(|leap| self.is_passable(leap.zone));
        leaps
    }

    /// Those from a zone: the hops, then the glides that take no items, the longest, and those with puffs. Only what is taken is read.
    pub fn leaps<'w>(
        &'w mut self,
        from: usize,
        data: &'w Data,
        planning: Planning,
    ) -> impl Iterator<Item = Rc<Leap>> + 'w {
        let (counts, is_roofed) = (self.state.counts, self.map.level.is_roofed);
        let shortest = move || data.glide(|_| 0).filter(|_| !is_roofed && counts.carries_lantern());
        let at_least =
            move |item| Some(counts.peek(item)).filter(|count| counts.is_at_least(item, *count)).unwrap_or(0);
        let counted_on = move |length: f64| match planning {
            Planning::Exact => length,
            Planning::Rough => SHORTEST_GLIDE * (length / SHORTEST_GLIDE).log2().floor().exp2(),
        };
        let best = move || {
            shortest().and_then(|_| data.glide(at_least)).map(|it| Glide { length: counted_on(it.length), ..it })
        };
        let kinds = (0..4 * u8::from(self.map.has_leaps)).filter_map(move |kind| match kind {
            0 => Some(None),
            1 => shortest().map(Some),
            2 => best().map(Glide::without_puffs).filter(|it| *it != Glide::PLAIN).map(Some),
            _ => best().filter(|it| it.puffs > 0).map(Some),
        });
        kinds.flat_map(move |glide| self.leaps_with(from, glide, planning))
    }

    fn leaps_with(&mut self, from: usize, glide: Option<Glide>, planning: Planning) -> Vec<Rc<Leap>> {
        let (map, walker) = (self.map, RefCell::new(self));
        let answer = |question| match question {
            Question::Open(surface) => walker.borrow_mut().is_open(surface),
            Question::Quiet(from, zone) => {
                planning == Planning::Exact && walker.borrow_mut().sets_nothing_off(from, zone)
            }
            Question::Present(entity) => walker.borrow().state.pose(entity).is_some(),
            Question::Lifted(fog) => walker.borrow().state.pose(fog).is_none(),
        };
        map.leaps_from(from, false, glide, &answer)
    }
}

impl Survey<'_> {
    fn is_fogbound(&self, point: WorldPoint) -> bool {
        let level = &self.map.level;
        let stops = |index: &usize| {
            let entity = &level.entities[*index];
            entity.behaviour.fog().is_some_and(|fog| fog.holds(point, FOG_MARGIN))
                && (entity.when.constant() == Some(true) || !(self.ask)(Question::Lifted(*index)))
        };
        self.kind.glides() && level.wiring().thick_fogs.iter().any(stops)
    }
}

impl Lookout for Survey<'_> {
    fn updraught(&mut self, point: WorldPoint, height: f64, course: &dyn Fn() -> Vec<WorldPoint>) -> Option<f64> {
        let level = &self.map.level;
        if is_in_underpass(level.map.relief.place_below(point, height)) {
            return None;
        }
        let tops = level.wiring().updraughts.iter().filter_map(|&index| {
            let Updraught { centre, radius, top } = sure_part(level, index)?;
            (height < top && centre.distance_to(point) <= radius && (self.ask)(Question::Present(index)))
                .then_some(())?;
            if self.origin == Origin::Updraught(index) || !self.map.hubs().contains_key(&index) {
                return Some(top);
            }
            self.findings.updraughts.entry(index).or_insert_with(|| [course(), vec![point]].concat());
            None
        });
        tops.reduce(f64::max)
    }

    fn pass_over(&mut self, landing: WorldPoint, is_within_touch: bool, course: &dyn Fn() -> Vec<WorldPoint>) -> bool {
        let (from, kind) = (if let Origin::Zone { zone, .. } = self.origin { Some(zone) } else { None }, self.kind);
        // A real glide is higher than its plan, and would come down on the bridge.
        if (kind.glides() && is_in_underpass(landing)) || self.is_fogbound(landing) {
            return false;
        }
        let Some(zone) = self.map.zones.at(landing).filter(|zone| Some(*zone) != from) else { return true };
        self.findings
            .leaps
            .entry(zone)
            .or_insert_with(|| Rc::new(Leap { zone, landing, course: course(), kind, needs: None }));
        !is_within_touch
            || self.map.zones.signature(zone).contacts.is_empty()
            || (self.ask)(Question::Quiet(from, zone))
    }
}

impl Floor for AskedFloor<'_> {
    fn is_open(&self, quarter: Fine) -> bool {
        self.0.surface_of(quarter).map_or_else(|| self.is_open_as_drawn(quarter), |it| self.1(Question::Open(it)))
    }

    fn is_open_as_drawn(&self, quarter: Fine) -> bool {
        self.0.ground().is_open(quarter)
    }

    fn blocked_by(&self, _: u32) -> Option<FineBox> {
        None
    }
}

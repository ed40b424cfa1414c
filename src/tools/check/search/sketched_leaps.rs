//! Leaps on a map that is too large to search the air from each zone in each state.
//!
//! Hops go straight along the axes, and glides from cell to cell, over ground that is taken at its worst. So each can
//! be made, and some that can be made are left out. That is enough to prove a way, and never to rule one out.

use super::leaps::{AskedFloor, Leap, Question, sure_part};
use super::model::MapModel;
use super::walking::ZoneWalker;
use super::zones::SIDES;
use crate::collision::flight::{HOP_HEIGHT, WITHIN_TOUCH};
use crate::collision::{DIRECTIONS, Fine, Flight, Glide, LeapKind, course_to, nearest_node, node_to_world};
use crate::geometry::{is_in_underpass, points_in};
use crate::world::data::{Data, Item};
use crate::world::{Square, centre_of, square_of};
use euclid::{Box2D, Vector2D, vec2};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::{OnceCell, RefCell};
use std::collections::BinaryHeap;
use std::rc::Rc;

/// A map with more cells than this is sketched.
const MOST_SEARCHED: i64 = 160 * 160;
/// Between two zones, one hop is kept for each square of this many cells, so that a search nearby has one.
const HOP_SPACING: f64 = 8.0;
/// In cells: a glide keeps the middles of its cells this far from thick fog.
const FOG_MARGIN: f64 = 1.2;

/// What a sketched leap takes. A hop takes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    glide: Option<Glide>,
    /// Each must be answered yes.
    questions: Vec<Question>,
}

impl Needs {
    pub fn takes_no_item(&self) -> bool {
        self.glide.is_none_or(|glide| glide == Glide::PLAIN)
    }
}

#[derive(Default)]
pub struct Sketch {
    /// By the zone that they leave. Glides are added as they are found.
    leaps: OnceCell<RefCell<Vec<Vec<Rc<Leap>>>>>,
    air: OnceCell<AirChart>,
    /// What glides were last sketched with: the lantern, the starts, and the fogs and updraughts.
    sketched_with: RefCell<(Option<Glide>, Vec<bool>, Vec<usize>)>,
}

/// What a glide meets over each square of the world.
struct AirChart {
    area: Box2D<i32, crate::geometry::WorldSpace>,
    squares: Vec<AirSquare>,
    /// Each thick fog, with the squares that it closes.
    fogs: Vec<(usize, Vec<bool>)>,
}

#[derive(Clone, Copy)]
struct AirSquare {
    top: f64,
    zone: Option<usize>,
    /// Something in it may go off.
    is_touchy: bool,
}

impl AirChart {
    fn of(map: &MapModel) -> Self {
        let (level, floor) = (&map.level, AskedFloor(&map.zones, &|_| false));
        let (sky, relief, projection) = (level.sky(&floor), &level.map.relief, &level.map.projection);
        let area = projection.plane_box_to_world(projection.canvas(level.map.cells)).round_out().to_i32();
        let own = |square: &Square| level.map.cells.contains(projection.world_to_cell(centre_of(*square)));
        let area = Box2D::from_points(points_in(area).filter(own).flat_map(|it| [it, it + vec2(1, 1)]));
        let touchy = map
            .zones
            .marked_nodes()
            .filter(|node| map.zones.at_node(*node).is_some_and(|zone| !map.zones.signature(zone).contacts.is_empty()));
        let touchy: FxHashSet<Square> = touchy.map(|node| square_of(node_to_world(node))).collect();
        let chart = |square: Square| {
            let (centre, column) = (centre_of(square), relief.column_at(centre_of(square)));
            let quarters = [[-0.25, -0.25], [0.25, -0.25], [-0.25, 0.25], [0.25, 0.25]].map(Vector2D::from);
            let clearance = |offset| sky.clearance(centre + offset, relief.height(centre + offset));
            let top = match () {
                () if !own(&square) || column.deck.is_some() => f64::INFINITY,
                () if sky.cover.clearance(projection.world_to_cell(centre)) == 0.0 => relief.height(centre),
                () => quarters.map(clearance).into_iter().fold(0.0, f64::max),
            };
            AirSquare { top, zone: map.zones.at(centre), is_touchy: touchy.contains(&square) }
        };
        let fogs = level.wiring().thick_fogs.iter().filter_map(|&index| {
            let fog = level.entities[index].behaviour.fog()?;
            Some((index, points_in(area).map(|square| fog.holds(centre_of(square), FOG_MARGIN)).collect()))
        });
        Self { area, squares: points_in(area).map(chart).collect(), fogs: fogs.collect() }
    }

    fn index(&self, square: Square) -> Option<usize> {
        let inside = square - self.area.min;
        self.area.contains(square).then(|| (inside.y * self.area.width() + inside.x) as usize)
    }
}

impl MapModel {
    pub fn is_sketched(&self) -> bool {
        self.has_leaps && self.level.map.cells.to_i64().area() > MOST_SEARCHED
    }

    fn sketched(&self) -> &RefCell<Vec<Vec<Rc<Leap>>>> {
        let hops_from = |(zone, mut edges): (usize, Vec<Fine>)| {
            edges.retain(|node| !is_in_underpass(node_to_world(*node)));
            edges.sort_unstable_by_key(|node| node.to_array());
            let mut kept = FxHashSet::default();
            let ways = edges.into_iter().flat_map(|node| SIDES.map(|side| (node, Vector2D::from(side))));
            let hops = ways.filter_map(|(node, way)| self.straight_hop(zone, node, way));
            hops.filter(|hop| kept.insert((hop.zone, square_of(hop.course[0] / HOP_SPACING)))).map(Rc::new).collect()
        };
        self.sketch
            .leaps
            .get_or_init(|| RefCell::new(self.zones.edges().into_iter().enumerate().map(hops_from).collect()))
    }

    /// To the first other zone beyond what is in the way.
    fn straight_hop(&self, from: usize, brink: Fine, way: Vector2D<i32, crate::collision::FineSpace>) -> Option<Leap> {
        let (floor, relief) = (AskedFloor(&self.zones, &|_| false), &self.level.map.relief);
        let is_firm = |zone: &usize| self.zones.signature(*zone).surfaces.is_empty();
        self.zones.at_node(brink + way).filter(is_firm).is_none().then_some(())?;
        let (sky, mut at) = (self.level.sky(&floor), brink);
        let mut flight = Flight::from(relief.height(node_to_world(brink)), None);
        loop {
            at += way;
            flight = sky.fly_to(at, flight, 0.25)?;
            let landing = node_to_world(at);
            let Some(zone) = self.zones.at_node(at).filter(|_| relief.height(landing) < flight.height()) else {
                continue;
            };
            if is_firm(&zone) {
                let course = vec![node_to_world(brink), landing];
                return (zone != from).then(|| Leap {
                    zone,
                    landing,
                    course,
                    kind: LeapKind::Hop,
                    needs: Some(Needs::default()),
                });
            }
            self.zones.signature(zone).contacts.is_empty().then_some(())?;
        }
    }

    /// Finds glides from some zones to others, as things stand.
    pub fn sketch_glides(&self, walker: &ZoneWalker, best: Glide, is_start: &dyn Fn(usize) -> bool) {
        if self.level.is_roofed {
            return;
        }
        let level = &self.level;
        let is_there = |index: &usize| walker.state.pose(*index).is_some();
        let present = level.wiring().thick_fogs.iter().chain(&level.wiring().updraughts).copied().filter(is_there);
        let now = (Some(best), (0..self.zones.zones.len()).map(is_start).collect(), present.collect());
        if self.sketch.sketched_with.replace(now) == *self.sketch.sketched_with.borrow() {
            return;
        }
        // A glide that takes no item is the easiest to prove, so those are found first.
        let mut landed = FxHashSet::default();
        let mut glides = vec![Glide::PLAIN, best.without_puffs(), best];
        glides.dedup();
        for glide in glides {
            self.sketch_with(glide, &is_there, is_start, &mut landed);
        }
    }

    /// To the zones that have not been `landed` in.
    fn sketch_with(
        &self,
        glide: Glide,
        is_there: &dyn Fn(&usize) -> bool,
        is_start: &dyn Fn(usize) -> bool,
        landed: &mut FxHashSet<usize>,
    ) {
        let (air, level) = (self.sketch.air.get_or_init(|| AirChart::of(self)), &self.level);
        let fogs: Vec<_> = air.fogs.iter().filter(|(fog, _)| is_there(fog)).map(|(_, squares)| squares).collect();
        let is_clear = |index: &usize| fogs.iter().all(|squares| !squares[*index]);
        let mut lifts = FxHashMap::default();
        for (index, lift) in level
            .wiring()
            .updraughts
            .iter()
            .filter(|it| is_there(it))
            .filter_map(|it| Some((*it, sure_part(level, *it)?)))
        {
            let around = points_in(crate::world::square_around(lift.centre, lift.radius).round_out().to_i32());
            lifts.extend(
                around
                    .filter(|it| centre_of(*it).distance_to(lift.centre) <= lift.radius)
                    .map(|it| (it, (index, lift.top))),
            );
        }
        let rank = |flight: Flight| (flight.promise() * 4096.0) as i64;
        let is_firm = |zone: &usize| self.zones.signature(*zone).surfaces.is_empty();
        let starts = points_in(air.area).zip(&air.squares).enumerate().filter(|(index, (_, it))| {
            it.zone.is_some_and(|zone| is_firm(&zone) && is_start(zone)) && !it.is_touchy && is_clear(index)
        });
        let start = |(_, (square, _))| {
            let flight = Flight::from(level.map.relief.height(centre_of(square)), Some(glide));
            let flight = lifts.get(&square).map_or(flight, |(_, top)| flight.lifted_to(*top));
            (nearest_node(centre_of(square)), flight, None)
        };
        let mut trail: Vec<(Fine, Flight, Option<usize>)> = starts.map(start).collect();
        let (mut best, mut queue) = (vec![i64::MIN; air.squares.len()], BinaryHeap::new());
        queue.extend(trail.iter().map(|(_, flight, _)| rank(*flight)).zip(0..));
        while let Some((promise, entry)) = queue.pop() {
            let (node, flight, _) = trail[entry];
            let square = square_of(node_to_world(node));
            let Some(here) = air.index(square).filter(|here| best[*here] <= promise) else { continue };
            best[here] = promise;
            let AirSquare { zone, is_touchy, .. } = air.squares[here];
            if let Some(zone) = zone.filter(|zone| is_firm(zone) && !is_start(*zone) && landed.insert(*zone)) {
                let passed = std::iter::successors(Some(entry), |it| trail[*it].2)
                    .map(|it| square_of(node_to_world(trail[it].0)));
                let mut questions = Vec::new();
                for (square, index) in passed.filter_map(|it| Some((it, air.index(it)?))) {
                    let lifted =
                        air.fogs.iter().filter(|(_, squares)| squares[index]).map(|(fog, _)| Question::Lifted(*fog));
                    for question in lifted.chain(lifts.get(&square).map(|(lift, _)| Question::Present(*lift))) {
                        questions.extend((!questions.contains(&question)).then_some(question));
                    }
                }
                let (course, needs) = (course_to(entry, &trail), Some(Needs { glide: Some(glide), questions }));
                let from = self.zones.at(course[0]).unwrap_or_default();
                self.sketched().borrow_mut()[from].push(Rc::new(Leap {
                    zone,
                    landing: centre_of(square),
                    course,
                    kind: LeapKind::of(Some(glide)),
                    needs,
                }));
            }
            let lowest = flight.height() - if flight.is_rising() { HOP_HEIGHT } else { 0.0 };
            if is_touchy && lowest - level.map.relief.height(centre_of(square)) < WITHIN_TOUCH {
                continue;
            }
            for [x, y] in DIRECTIONS {
                let onward = flight.onward(f64::from(x).hypot(y.into()));
                let Some(next) =
                    air.index(square + vec2(x, y)).filter(|next| best[*next] < rank(onward) && is_clear(next))
                else {
                    continue;
                };
                let sides = [vec2(x, y), vec2(x, 0), vec2(0, y)]
                    .map(|side| air.index(square + side).map_or(f64::INFINITY, |it| air.squares[it].top));
                let Some(onward) = onward.clearing(sides.into_iter().fold(0.0, f64::max)) else { continue };
                let onward = lifts.get(&(square + vec2(x, y))).map_or(onward, |(_, top)| onward.lifted_to(*top));
                if best[next] < rank(onward) {
                    best[next] = rank(onward);
                    queue.push((rank(onward), trail.len()));
                    trail.push((node + vec2(x, y) * 4, onward, Some(entry)));
                }
            }
        }
    }
}

impl ZoneWalker<'_> {
    /// Those that leave a zone, whether or not they can be made now.
    pub fn sketched_from(&self, zone: usize, is_wanted: impl FnMut(&&Rc<Leap>) -> bool) -> Vec<Rc<Leap>> {
        self.map.sketched().borrow()[zone].iter().filter(is_wanted).cloned().collect()
    }

    /// It reads no more items than it takes, and the strongest first.
    pub fn meets(&self, needs: &Needs, data: &Data) -> bool {
        let Some(needed) = needs.glide else { return true };
        let counts = self.state.counts;
        let worth = |item: &Item| item.glides.max(0.0) + item.puffs.max(0.0) * f64::from(needed.puffs);
        let mut items: Vec<_> =
            data.items.iter().filter(|(id, it)| worth(it) > 0.0 && counts.peek((*id).into()) > 0).collect();
        items.sort_by(|a, b| worth(b.1).total_cmp(&worth(a.1)));
        let is_enough = |used: usize| {
            let count = |item| items[..used].iter().any(|(id, _)| item == (*id).into()).then(|| counts.peek(item));
            data.glide(|item| count(item).filter(|count| counts.is_at_least(item, *count)).unwrap_or(0))
                .is_some_and(|glide| glide.is_at_least(needed))
        };
        let holds = |question: &Question| match *question {
            Question::Lifted(fog) => self.state.pose(fog).is_none(),
            Question::Present(lift) => self.state.pose(lift).is_some(),
            Question::Open(_) | Question::Quiet(..) => false,
        };
        counts.carries_lantern() && (0..=items.len()).any(is_enough) && needs.questions.iter().all(holds)
    }
}

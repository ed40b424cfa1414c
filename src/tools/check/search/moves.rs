//! A move is a walk that sets nothing off, then one deed with its answers. `rules::step` says what comes of it.

use super::lantern_spots::{Grain, LanternPlace};
use super::leaps::{Leap, Planning};
use super::model::{MapModel, Model};
use super::walking::{OpenGround, ZoneWalker};
use super::zones::Standpoint;
use crate::collision::{Floor, node_to_world};
use crate::geometry::{WorldBox, WorldPoint};
use crate::rules::{self, Cue, Deed, MapState, Place, Progress};
use crate::world::{Flag, Handle, How, LanternSpot, square_around};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// How many different questions one conversation is followed through.
const MOST_QUESTIONS: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// The zone in which the deed is done, and the place. `None` where the player already is.
    pub stand: Option<(usize, WorldPoint)>,
    pub deed: Deed,
    /// How the player gets from there to the place of a `Deed::Walk`, if not by one step.
    pub leap: Option<Rc<Leap>>,
    /// If the deed closes the ground underfoot, the place that the player came by and is put back on.
    pub came_by: Option<WorldPoint>,
    pub answers: Vec<usize>,
    /// Then, the answers to what is asked on being put back.
    pub later_answers: Vec<usize>,
}

#[derive(Clone)]
pub struct Outcome {
    pub step: Move,
    pub progress: Progress,
}

/// Which moves a search makes.
pub struct MoveFilter<'a> {
    pub uses: &'a dyn Fn(usize) -> bool,
    pub spots: &'a [Rc<[LanternPlace]>],
    pub takes_spot: &'a dyn Fn(&LanternPlace) -> bool,
    /// How many places are tried at which nothing feels the lantern.
    pub unfelt_spots: usize,
    /// Where sketched hops may leave from, and a boat may land, if not anywhere.
    pub area: Option<WorldBox>,
    pub returns_to: &'a [(Option<Flag>, Place)],
    /// What can be done anywhere is done in every zone, and not just in one.
    pub is_thorough: bool,
}

impl Move {
    pub fn new(stand: Option<(usize, WorldPoint)>, deed: Deed) -> Self {
        Self { stand, deed, leap: None, came_by: None, answers: Vec::new(), later_answers: Vec::new() }
    }

    pub fn leaping(from: usize, leap: Rc<Leap>) -> Self {
        Self { leap: Some(leap.clone()), ..Self::new(Some((from, leap.course[0])), Deed::Walk(leap.landing)) }
    }

    fn at(stand: &Standpoint, deed: Deed) -> Self {
        Self::new(Some((stand.zone, stand.place)), deed)
    }
}

impl Standpoint {
    pub fn reaches(&self, handle: &Handle, state: &MapState) -> bool {
        self.is_sure || handle.is_reached_from(self.place, state)
    }
}

impl MapModel {
    /// The moves that use an entity, from each of these zones that reaches it. `is_goal` chooses where a boat lands.
    pub fn uses(
        &self,
        state: &MapState,
        index: usize,
        is_here: &dyn Fn(usize) -> bool,
        is_goal: &dyn Fn(usize, WorldPoint) -> bool,
        moves: &mut Vec<Move>,
    ) {
        let Some(spot) = self.level.entities[index].spot(state.counts) else { return };
        if state.offer(index).is_some_and(|offer| matches!(offer.how, How::Use | How::Touch) && offer.lack.is_none()) {
            let handle = Handle::at(index, &self.level.entities[index], spot);
            let first = moves.len();
            reaching(&self.stands(index, spot), &handle, state, is_here, Deed::Use(index), moves);
            if self.level.entities[index].water().is_some() {
                let jetty = moves.drain(first..).next().map(|boarding| boarding.stand);
                let voyages = |stand| self.voyages(state, index, is_goal).map(move |it| Move::new(stand, it));
                moves.extend(jetty.into_iter().flat_map(voyages));
            }
        }
    }

    /// One to each zone that a boat can land in.
    fn voyages(
        &self,
        state: &MapState,
        boat: usize,
        is_goal: &dyn Fn(usize, WorldPoint) -> bool,
    ) -> impl Iterator<Item = Deed> {
        let can_row_to = state.can_row_to(boat);
        self.shores[&boat].iter().filter_map(move |(zone, landings)| {
            let is_made = |(spot, ashore): &&(usize, WorldPoint)| can_row_to(*spot) && state.has_room_at(*ashore);
            let &(spot, ashore) = landings.iter().filter(|(_, ashore)| is_goal(*zone, *ashore)).find(is_made)?;
            Some(Deed::Land { boat, spot, ashore })
        })
    }

    pub fn lantern_fetches(
        &self,
        state: &MapState,
        lantern: WorldPoint,
        is_here: &dyn Fn(usize) -> bool,
        moves: &mut Vec<Move>,
    ) {
        let (handle, stands) = self.lantern_stands(state, lantern);
        reaching(&stands, &handle, state, is_here, Deed::TakeLantern, moves);
    }

    fn lantern_placings(
        &self,
        state: &MapState,
        region: &OpenGround,
        filter: &MoveFilter,
        near: &[usize],
        moves: &mut Vec<Move>,
    ) {
        let is_here = |zone: usize| region.zones.contains_key(&zone);
        for &index in near.iter().filter(|it| self.level.entities[**it].wants_lantern() == Some(LanternSpot::On)) {
            let (holder, stands) = (&self.level.entities[index], self.stands(index, 0));
            if state.pose(index).is_some() {
                reaching(
                    &stands,
                    &Handle::at(index, holder, 0),
                    state,
                    &is_here,
                    Deed::SetLantern(holder.position),
                    moves,
                );
            }
        }
        let spots = filter.spots.iter().flat_map(|chunk| chunk.iter());
        let spots = spots
            .filter(|spot| !spot.felt_by.is_empty() && is_here(spot.zone) && (filter.takes_spot)(spot))
            .map(|it| (it.zone, it.place));
        // Far from all that minds it, the lantern is only out of the player's hand.
        let anywhere = region.zones.keys().map(|zone| (*zone, node_to_world(self.zones.zones[*zone].node)));
        let is_clear = |(_, place): &(usize, WorldPoint)| state.holders_in_reach(*place).next().is_none();
        let unfelt =
            filter.spots.iter().flat_map(|chunk| chunk.iter()).filter(|it| it.felt_by.is_empty() && is_here(it.zone));
        let unfelt =
            unfelt.map(|spot| (spot.zone, spot.place)).chain(anywhere).filter(is_clear).take(filter.unfelt_spots);
        for (zone, place) in spots.filter(is_clear).chain(unfelt) {
            moves.push(Move::new(Some((zone, place)), Deed::SetLantern(place)));
        }
    }

    fn load_placings(&self, state: &MapState, load: usize, is_here: &dyn Fn(usize) -> bool, moves: &mut Vec<Move>) {
        let entity = &self.level.entities[load];
        for spot in entity.spots() {
            let (handle, deed) = (Handle::area(entity.bounds_at(spot)), Deed::SetDown(entity.position_at(spot)));
            let stands: Vec<Standpoint> =
                self.stands(load, spot).iter().map(|it| Standpoint { is_sure: false, ..*it }).collect();
            reaching(&stands, &handle, state, is_here, deed, moves);
        }
    }
}

/// One move from each zone, or for what is pushed from each side of it too.
fn reaching(
    stands: &[Standpoint],
    handle: &Handle,
    state: &MapState,
    is_here: &dyn Fn(usize) -> bool,
    deed: Deed,
    moves: &mut Vec<Move>,
) {
    let first = moves.len();
    for stand in stands.iter().filter(|stand| is_here(stand.zone)) {
        let is_covered =
            !handle.is_pushed() && moves[first..].iter().any(|it| it.stand.is_some_and(|(zone, _)| zone == stand.zone));
        if !is_covered && stand.reaches(handle, state) {
            moves.push(Move::at(stand, deed.clone()));
        }
    }
}

impl Model<'_> {
    pub fn may_return(progress: &Progress, stop: Option<Flag>) -> bool {
        stop.map_or_else(
            || rules::can_recall(progress) && !progress.is_set(Flag::ANY_STOP),
            |stop| progress.is_set(stop),
        )
    }

    pub fn moves(
        &self,
        walker: &ZoneWalker,
        progress: &Progress,
        region: &OpenGround,
        filter: &MoveFilter,
    ) -> Vec<Move> {
        let (map, state, mut moves) = (walker.map, &walker.state, Vec::new());
        let is_here = |zone: usize| region.zones.contains_key(&zone);
        let movers = &map.level.wiring().movers;
        let mut near: Vec<usize> =
            region.zones.keys().flat_map(|zone| &map.near[*zone]).chain(movers).copied().collect();
        near.retain(|index| (filter.uses)(*index));
        near.sort_unstable();
        near.dedup();
        for &index in near.iter().filter(|index| map.roles[**index].matters.get()) {
            map.uses(state, index, &is_here, &|_, ashore| filter.area.is_none_or(|it| it.contains(ashore)), &mut moves);
        }
        let mut entered = FxHashSet::default();
        for &(zone, place) in region.borders.iter().filter(|(_, place)| entered.insert(map.zones.at(*place))) {
            moves.push(Move::new(Some((zone, place)), Deed::Walk(place)));
        }
        let mut flier = ZoneWalker::new(map, progress);
        for &from in region.zones.keys().filter(|_| map.has_leaps) {
            let is_near = |it: &Leap| filter.area.is_none_or(|area| area.contains(it.course[0]) || it.needs.is_none());
            let is_wanted = |it: &Leap| !is_here(it.zone) && is_near(it) && entered.insert(Some(it.zone));
            let leaps = flier.wanted_leaps((from, &self.world.data), Planning::Exact, is_wanted);
            moves.extend(leaps.into_iter().map(|it| Move::leaping(from, it)));
        }
        if progress.carries_lantern() {
            map.lantern_placings(state, region, filter, &near, &mut moves);
        } else if let Some(lantern) = progress.lantern_on(&map.level.id) {
            map.lantern_fetches(state, lantern, &is_here, &mut moves);
        }
        rules::carried_load(state).into_iter().for_each(|load| map.load_placings(state, load, &is_here, &mut moves));
        if movers.iter().any(|index| (filter.uses)(*index)) && rules::can_put_back(&map.level, progress) {
            let places = region.zones.keys().map(|zone| (*zone, node_to_world(map.zones.zones[*zone].node)));
            let places = places.take(if filter.is_thorough { usize::MAX } else { 1 });
            moves.extend(places.map(|stand| Move::new(Some(stand), Deed::PutBack)));
        }
        let homes = filter.returns_to.iter().filter(|(stop, _)| Self::may_return(progress, *stop));
        moves.extend(homes.map(|(_, place)| Move::new(None, Deed::Return(place.clone()))));
        moves
    }

    /// One for each way of answering, and each side from which the player may have come.
    pub fn outcomes(&self, before: &Progress, step: &Move) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        if let (Deed::Walk(place) | Deed::Land { ashore: place, .. }, Some(map)) =
            (&step.deed, self.map_number(&before.player.map))
        {
            self.note_step(&ZoneWalker::new(&self.maps[map], before), map, *place);
        }
        for (answers, progress) in self.answered(&standing(before, step), step.deed.clone()) {
            let step = Move { answers, ..step.clone() };
            match self.footholds(before, &progress) {
                None => outcomes.push(Outcome { step, progress }),
                Some(places) => outcomes.extend(places.into_iter().flat_map(|place| {
                    let step = Move { came_by: Some(place), ..step.clone() };
                    self.answered(&progress, Deed::Walk(place)).into_iter().map(move |(later_answers, progress)| {
                        Outcome { step: Move { later_answers, ..step.clone() }, progress }
                    })
                })),
            }
        }
        self.states.set(self.states.get() + outcomes.len());
        outcomes
    }

    /// A conversation that cannot be left is an outcome too, in which the question still waits.
    pub fn answered(&self, before: &Progress, deed: Deed) -> Vec<(Vec<usize>, Progress)> {
        let progress = self.step(before, deed);
        if progress.answers() == 0 {
            return vec![(Vec::new(), progress)];
        }
        let key =
            |it: &Progress| (it.fingerprint(), it.question().cloned(), it.player.position.to_i32(), it.effects_left());
        let mut numbers: FxHashMap<_, _> = [(key(&progress), 0)].into_iter().collect();
        let (mut states, mut sources, mut next) = (vec![(Vec::new(), progress)], vec![Vec::new()], 0);
        while let Some((answers, progress)) = states.get(next).filter(|_| next < MOST_QUESTIONS).cloned() {
            for answer in 0..progress.answers() {
                let mut after = self.step(&progress, Deed::Answer(answer));
                if self.simplify(&progress, &mut after) {
                    self.answers_left_out.update(|count| count + 1);
                    continue;
                }
                let number = *numbers.entry(key(&after)).or_insert(states.len());
                if number == states.len() {
                    states.push(([&answers[..], &[answer]].concat(), after));
                    sources.push(Vec::new());
                }
                sources[number].push(next);
            }
            next += 1;
        }
        let unanswered = states[next..].iter().filter(|(_, it)| it.answers() > 0).count();
        self.answers_left_out.update(|count| count + unanswered);
        let ends: Vec<usize> = (0..states.len()).filter(|it| states[*it].1.answers() == 0).collect();
        let can_leave = super::exhaustive::leading_to(&sources, ends.iter().copied().chain(next..states.len()));
        let stuck = (0..states.len()).find(|state| !can_leave[*state]);
        ends.into_iter().chain(stuck).map(|state| states[state].clone()).collect()
    }

    fn step(&self, before: &Progress, deed: Deed) -> Progress {
        let (after, cues) = rules::step(self.world, before, deed);
        for cue in cues.iter().filter(|_| !self.seen.is_supposing.get()) {
            match cue {
                Cue::Travel(_, arrival) => {
                    self.map_number(&arrival.player.map).into_iter().for_each(|it| self.note_map(it))
                }
                Cue::Endless(map, entity) => {
                    self.seen.endless.borrow_mut().extend(self.map_number(map).map(|it| (it, *entity)))
                }
                _ => {}
            }
        }
        after
    }

    /// `None` if the player's ground is still there. Otherwise the free places from which they could have come.
    fn footholds(&self, before: &Progress, after: &Progress) -> Option<Vec<WorldPoint>> {
        let (map, zone) = self.locate(after).filter(|_| after.answers() == 0)?;
        let (map, mut places) = (&self.maps[map], Vec::new());
        let (mut now, mut earlier) = (ZoneWalker::new(map, after), ZoneWalker::new(map, before));
        if now.is_passable(zone) {
            return None;
        }
        // A player who had been where something goes off would be in another state.
        let is_harmless = |place: &WorldPoint| {
            let there = rules::step(self.world, before, Deed::Walk(*place)).0;
            let is_passing =
                |flag: &Flag| map.level.momentary_flags.contains(flag) || !self.flags.relevant.contains(flag);
            there.player.map == before.player.map && there.differences(before).iter().all(is_passing)
        };
        let (mut sunk, mut seen) = (vec![zone], FxHashSet::from_iter([zone]));
        while let Some(next) = sunk.pop().filter(|_| before.player.map == after.player.map) {
            for &(other, node) in map.zones.zones[next].neighbours.iter().filter(|(other, _)| seen.insert(*other)) {
                match earlier.is_passable(other).then(|| now.is_passable(other)) {
                    Some(true) => places.extend(
                        Some(node_to_world(node)).filter(|it| earlier.is_quiet(zone, other) || is_harmless(it)),
                    ),
                    Some(false) => sunk.push(other),
                    None => {}
                }
            }
        }
        let nearest = || now.state.nearest_free(after.player.position);
        // Free ground that is very near is simply stepped on to, wherever the player came from.
        let nudged = now
            .state
            .room_within(after.player.position, 2)
            .filter(|it| it.distance_to(after.player.position) <= rules::NUDGE);
        Some(nudged.map_or_else(|| if places.is_empty() { vec![nearest()] } else { places }, |place| vec![place]))
    }

    /// Leaves out of a new state what cannot matter. Tells whether a count has gone astray.
    pub fn simplify(&self, before: &Progress, after: &mut Progress) -> bool {
        let (mut is_astray, changed) = (false, after.differences(before));
        self.note_counts(after, &changed);
        for flag in changed {
            let count = if self.flags.relevant.contains(&flag) {
                self.flags.standing_in(flag, after.peek(flag))
            } else {
                before.peek(flag)
            };
            after.counts.assume(flag, count);
            is_astray |= self.flags.is_astray(flag, count) && count.unsigned_abs() > before.peek(flag).unsigned_abs();
        }
        is_astray
    }

    /// The zones that a move walks through. `None` if there is no such walk.
    pub fn path(&self, before: &Progress, to: usize) -> Option<Vec<usize>> {
        let (map, zone) = self.locate(before)?;
        ZoneWalker::new(&self.maps[map], before).region(zone, None, Some(to)).path_to(to)
    }

    /// Makes a move again in another state, testing all that allows it. `None` if it cannot be made there.
    pub fn repeat(&self, before: &Progress, step: &Move) -> Option<Progress> {
        let here = self.approach(before, step)?;
        let after = self.answer_with(&here, step.deed.clone(), &step.answers)?;
        let mut after = match (self.footholds(before, &after), step.came_by) {
            (None, _) => after,
            (Some(places), Some(place)) if places.contains(&place) => {
                self.answer_with(&after, Deed::Walk(place), &step.later_answers)?
            }
            _ => return None,
        };
        self.simplify(before, &mut after);
        Some(after)
    }

    /// The state just before a move's deed, if the walk can be made and the deed is then allowed.
    pub fn approach(&self, before: &Progress, step: &Move) -> Option<Progress> {
        let map = &self.maps[self.map_number(&before.player.map)?];
        let mut walker = ZoneWalker::new(map, before);
        if let Some((zone, place)) = step.stand {
            // Only the way that is taken counts as read.
            let mut unread = before.clone();
            unread.counts.report_to(None);
            let path = self.path(&unread, zone)?;
            let beyond = map
                .zones
                .at(place)
                .filter(|it| *it == zone || map.zones.zones[*it].neighbours.iter().any(|(other, _)| *other == zone))?;
            path.array_windows()
                .all(|[from, to]| walker.is_passable(*to) && walker.is_quiet(*from, *to))
                .then_some(())?;
            let landing = match &step.leap {
                Some(leap) if let Some(needs) = &leap.needs => {
                    walker.meets(needs, &self.world.data).then_some(leap.zone)?
                }
                Some(leap) => {
                    let is_made =
                        |planning| walker.leaps(zone, &self.world.data, planning).any(|it| it.zone == leap.zone);
                    [Planning::Rough, Planning::Exact].into_iter().any(is_made).then_some(leap.zone)?
                }
                None => beyond,
            };
            walker.is_passable(landing).then_some(())?;
        }
        let here = standing(before, step);
        self.is_allowed(map, &here, &step.deed).then_some(here)
    }

    fn answer_with(&self, before: &Progress, deed: Deed, answers: &[usize]) -> Option<Progress> {
        let first = self.step(before, deed);
        let answer =
            |it: Progress, answer: &usize| (*answer < it.answers()).then(|| self.step(&it, Deed::Answer(*answer)));
        answers.iter().try_fold(first, answer).filter(|after| after.answers() == 0)
    }

    pub fn is_allowed(&self, map: &MapModel, here: &Progress, deed: &Deed) -> bool {
        let (state, place) = (MapState::new(&map.level, here), here.player.position);
        let reaches = |handle: Handle| handle.is_reached_from(place, &state);
        match deed {
            Deed::Land { boat, spot, ashore } => {
                self.is_allowed(map, here, &Deed::Use(*boat))
                    && state.offer(*boat).is_some_and(|offer| offer.lack.is_none())
                    && state.has_room_at(*ashore)
                    && state.can_row_to(*boat)(*spot)
            }
            Deed::Use(index) => {
                *index < map.roles.len()
                    && state.offer(*index).is_some_and(|offer| matches!(offer.how, How::Use | How::Touch))
                    && state.handle(*index).is_some_and(reaches)
            }
            Deed::SetLantern(point) => {
                let holders: Vec<_> = state.holders_in_reach(place).map(|it| map.level.entities[it].position).collect();
                here.carries_lantern() && if holders.is_empty() { *point == place } else { holders.contains(point) }
            }
            Deed::TakeLantern => {
                here.lantern_on(&map.level.id).is_some_and(|it| reaches(map.lantern_stands(&state, it).0))
            }
            Deed::SetDown(point) => rules::carried_load(&state).is_some_and(|load| {
                let mobility = map.level.entities[load].mobility.as_ref();
                let spot = mobility.and_then(|it| it.spot_at(*point, false));
                spot.is_some_and(|spot| reaches(Handle::area(map.level.entities[load].bounds_at(spot))))
            }),
            Deed::Return(home) => {
                let mut stops = self.stops.iter().filter(|(.., place)| place == home).map(|(_, flag, _)| Some(*flag));
                stops.any(|stop| Self::may_return(here, stop))
                    || (*home == Place::start(self.world) && Self::may_return(here, None))
            }
            _ => true,
        }
    }

    /// The places that the lantern could be set down at around some points.
    pub fn spots_around(&self, map: usize, area: Option<WorldBox>, grain: Grain) -> Vec<Rc<[LanternPlace]>> {
        let map = &self.maps[map];
        map.lantern_spots.within(&map.level, &map.zones, area.unwrap_or(square_around(WorldPoint::zero(), 1e9)), grain)
    }
}

/// With the player where the deed is done.
pub fn standing(before: &Progress, step: &Move) -> Progress {
    let mut progress = before.clone();
    if let Some((_, place)) = step.stand.filter(|_| !matches!(step.deed, Deed::Walk(_))) {
        progress.player.position = place;
    }
    progress
}

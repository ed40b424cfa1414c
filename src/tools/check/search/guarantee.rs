//! Proves that there is no dead end, one gain of a route to the ending at a time.
//!
//! A gain is *assured* if it can be made from every state that can come about. Gains last, so a player can make the
//! assured ones first, then go to an assured place, and make the next from there. All else is unknown at that point,
//! and `case_split` tries it in every case.

use super::case_split::{Doubt, Leg, Lemma, Origin};
use super::explorer::has_gain;
use super::journeys::is_far_from;
use super::model::Model;
use super::moves::Outcome;
use super::overestimate::{Gain, Overestimate, Possible};
use super::projection::CountProjection;
use crate::collision::node_to_world;
use crate::rules::{self, Lantern, MapState, Place, Progress};
use crate::world::{Flag, Span};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A lamp farther than this many cells from where a leg begins is no place to begin it from.
pub const NEAR_LAMP: f64 = 40.0;
/// How many lamps, and how many earlier places on the route, a leg is tried from.
const TRIES: usize = 2;
/// Past this depth the route is proved from its beginning, which keeps the stack small.
const DEEPEST: usize = 120;

pub struct Guarantee<'a> {
    pub model: &'a Model<'a>,
    pub sweep: &'a Overestimate<'a>,
    pub start: &'a Progress,
    route: &'a [Outcome],
    /// For each lasting flag, the values that it took and the moves that gave them.
    gained_at: FxHashMap<Flag, Vec<(i32, usize)>>,
    /// The first move after which the player stood in each zone, with the lantern not left anywhere.
    stood_at: FxHashMap<(usize, usize), usize>,
    /// The numbers of moves after which a leg may begin.
    anchors: Vec<usize>,
    verdicts: FxHashMap<Lemma, bool>,
    sweeps: FxHashMap<Vec<Gain>, Rc<Possible>>,
    pub projections: FxHashMap<Flag, Vec<CountProjection>>,
    /// Those that have a case in which no way can exist, so that no other place is worth beginning from.
    pub hopeless: FxHashSet<Lemma>,
    /// Those that have used up their first allowance from one place, and get none from another.
    pub costly: FxHashSet<Lemma>,
    pub doubts: Vec<Doubt>,
    depth: usize,
    anchors_proved: usize,
    /// The count of the model's states at which it gives up.
    pub limit: usize,
    /// Whether a case with no way nearby is searched far and wide.
    pub is_thorough: bool,
}

impl<'a> Guarantee<'a> {
    /// What stands in the way of the proof. With nothing, the ending can be reached from every state.
    pub fn doubts(
        model: &'a Model<'a>,
        sweep: &'a Overestimate<'a>,
        start: &'a Progress,
        route: &'a [Outcome],
        budget: usize,
    ) -> Vec<Doubt> {
        let mut proof = Self {
            model,
            sweep,
            start,
            route,
            gained_at: FxHashMap::default(),
            stood_at: FxHashMap::default(),
            anchors: Vec::new(),
            verdicts: FxHashMap::default(),
            sweeps: FxHashMap::default(),
            projections: FxHashMap::default(),
            hopeless: FxHashSet::default(),
            costly: FxHashSet::default(),
            doubts: Vec::new(),
            depth: 0,
            anchors_proved: 0,
            limit: model.states.get() + budget,
            is_thorough: false,
        };
        proof.mark_route();
        model.seen.is_supposing.set(true);
        // Many lemmas only shorten a proof, and are not worth a long search until the proof has failed without them.
        let ending = Lemma::Gain((Flag::ENDED, 1));
        let is_assured = proof.assure(ending) || {
            proof.verdicts.retain(|_, is_proved| *is_proved);
            proof.doubts.clear();
            proof.costly.clear();
            (proof.is_thorough, proof.anchors_proved) = (true, 0);
            proof.assure(ending)
        };
        model.seen.is_supposing.set(false);
        if is_assured { Vec::new() } else { proof.doubts }
    }

    fn after(&self, moves: usize) -> &'a Progress {
        moves.checked_sub(1).map_or(self.start, |last| &self.route[last].progress)
    }

    fn mark_route(&mut self) {
        for moves in 0..=self.route.len() {
            let (before, now) = (self.after(moves.saturating_sub(1)), self.after(moves));
            let gains = self.model.gains(before, now);
            gains.iter().for_each(|(flag, count)| self.gained_at.entry(*flag).or_default().push((*count, moves)));
            let is_new_leg = moves == 0
                || !gains.is_empty()
                || before.player.map != now.player.map
                || before.lantern.place().is_some();
            if let Some(place) = self.model.locate(now).filter(|_| is_new_leg && self.is_unburdened(now)) {
                self.stood_at.entry(place).or_insert(moves);
                self.anchors.push(moves);
            }
        }
    }

    /// Neither the lantern is left anywhere, nor is a load carried.
    pub fn is_unburdened(&self, progress: &Progress) -> bool {
        let level = self.model.map_number(&progress.player.map).map(|map| &self.model.maps[map].level);
        progress.lantern.place().is_none()
            && level.is_some_and(|it| rules::carried_load(&MapState::new(it, progress)).is_none())
    }

    pub fn possible(&mut self, forbidden: &[Gain]) -> Rc<Possible> {
        let mut forbidden = forbidden.to_vec();
        forbidden.sort_unstable();
        if self.sweeps.len() > 32 {
            self.sweeps.retain(|forbidden, _| forbidden.is_empty());
        }
        self.sweeps.entry(forbidden).or_insert_with_key(|it| self.sweep.sweep(self.start, it).into()).clone()
    }

    /// Whether a gain was made by this many moves, and is assured.
    pub fn may_assume(&mut self, gain: Gain, moves: usize) -> bool {
        let made = self.made_at(gain).filter(|(_, at)| *at <= moves && self.model.flags.is_lasting(gain.0));
        (has_gain(self.start, gain) && self.model.flags.is_lasting(gain.0))
            || made.is_some_and(|(count, _)| self.assure(Lemma::Gain((gain.0, count))))
    }

    fn made_at(&self, (flag, least): Gain) -> Option<(i32, usize)> {
        self.gained_at.get(&flag)?.iter().copied().find(|(count, _)| *count >= least)
    }

    fn assure(&mut self, goal: Lemma) -> bool {
        let end = match goal {
            Lemma::Gain(gain) if has_gain(self.start, gain) => return true,
            Lemma::Gain(gain) => self.made_at(gain).map(|(_, moves)| moves),
            Lemma::Zone(map, zone) => self.stood_at.get(&(map, zone)).copied(),
        };
        let Some(end) = end else { return false };
        if self.depth > DEEPEST {
            self.prove_up_to(end);
        }
        if let Some(verdict) = self.verdicts.get(&goal) {
            return *verdict;
        }
        // A proof that comes back to itself proves nothing.
        self.verdicts.insert(goal, false);
        self.depth += 1;
        let verdict = match goal.gain().and_then(|(flag, _)| self.model.cause_of_reaction(flag)) {
            Some(cause) => self.assure(Lemma::Gain((cause, 1))),
            None => self.prove(goal, end),
        };
        self.depth -= 1;
        self.verdicts.insert(goal, verdict);
        verdict
    }

    fn prove_up_to(&mut self, end: usize) {
        let depth = std::mem::take(&mut self.depth);
        while let Some(&moves) = self.anchors.get(self.anchors_proved).filter(|moves| **moves < end) {
            self.anchors_proved += 1;
            for gain in self.model.gains(self.after(moves.saturating_sub(1)), self.after(moves)) {
                self.assure(Lemma::Gain(gain));
            }
            if let Some((map, zone)) = self.model.locate(self.after(moves)) {
                self.assure(Lemma::Zone(map, zone));
            }
        }
        self.depth = depth;
    }

    /// Tries from a lamp nearby, then from where the route was before, and last from wherever the player may be.
    fn prove(&mut self, goal: Lemma, end: usize) -> bool {
        let earlier = &self.anchors[..self.anchors.partition_point(|moves| *moves < end)];
        let begins: Vec<usize> = earlier.iter().rev().take(TRIES).copied().collect();
        let begin = begins.first().copied().unwrap_or(0);
        let leg = |begin: usize| Leg { goal, begin, base: self.after(begin), witness: &self.route[begin..end] };
        let (first, others) = (leg(begin), begins.iter().map(|begin| leg(*begin)).collect::<Vec<_>>());
        // Such a place only shortens a proof, and would take one for each thing that lengthens a glide.
        if !self.is_thorough && matches!(goal, Lemma::Zone(..)) && first.has_long_glide() {
            return false;
        }
        let mut doubts = Vec::new();
        for (stop, place) in self.lamps_near(&first) {
            if self.may_assume((stop, 1), begin) {
                let origin = Origin::home(place, vec![(stop, Span::at_least(1)), (Flag::ANY_STOP, Span::at_least(1))]);
                let Err(doubt) = self.split_cases(&first, &origin, &FxHashSet::default()) else { return true };
                doubts.push(doubt);
            }
        }
        // In open country the route came from anywhere, and the way there is seldom worth proving.
        let is_skipped = !self.is_thorough && !doubts.is_empty() && self.model.is_open_country(&first.scene());
        let is_near = |leg: &&Leg| !is_skipped || !is_far_from(&leg.base.player, &first.scene());
        // The first lamp is what lets later legs begin anywhere, so it cannot count on any place.
        let is_first_lamp = matches!(goal, Lemma::Gain((flag, _)) if flag.stop_owner().is_some())
            && first.base.peek(Flag::ANY_STOP) == 0;
        for leg in others.iter().filter(|_| !is_first_lamp).filter(is_near) {
            if self.hopeless.contains(&goal) {
                break;
            }
            let Some((map, zone)) = self.model.locate(leg.base) else { continue };
            if self.assure(Lemma::Zone(map, zone)) {
                let origin = Origin::at(leg.base.player.clone(), Vec::new());
                let Err(doubt) = self.split_cases(leg, &origin, &FxHashSet::default()) else { return true };
                doubts.push(doubt);
            }
        }
        // What cannot be done from nearby will not be done from every lamp there is.
        let is_worth_trying = doubts.is_empty() || first.base.peek(Flag::ANY_STOP) == 0;
        let verdict = is_worth_trying && self.prove_from_anywhere(&first).map_err(|doubt| doubts.push(doubt)).is_ok();
        self.doubts.extend(doubts.into_iter().filter(|_| !verdict));
        verdict
    }

    fn lamps_near(&mut self, leg: &Leg) -> Vec<(Flag, Place)> {
        let here = leg
            .witness
            .iter()
            .rev()
            .map(|it| &it.progress.player)
            .find(|it| it.map == leg.base.player.map)
            .unwrap_or(&leg.base.player);
        let (map, scene) = (self.model.map_number(&here.map).unwrap_or_default(), leg.scene());
        // In open country a leg may begin with a long journey, which a lamp at its far end saves.
        let is_open_country = self.model.map_number(&scene.map).filter(|it| self.model.maps[*it].is_sketched());
        let (map, here) = is_open_country.map_or((map, here), |map| (map, &scene));
        let mut lamps = self.model.homes_in(&[(map, crate::world::square_around(here.position, NEAR_LAMP))]);
        lamps.retain(|(stop, place)| stop.is_some_and(|stop| leg.base.peek(stop) > 0) && self.is_calm(place));
        // One from which the leg's beginning can be walked to leaves no other puzzle in between.
        let zone = if is_open_country.is_some() {
            self.model.maps[map].zone_near(here.position)
        } else {
            self.model.locate(leg.base).map(|(_, zone)| zone)
        };
        lamps.sort_by_cached_key(|(_, place)| {
            let landed = rules::resume(self.model.world, &self.model.maps[map].level, leg.base.clone(), place.position);
            let hops = zone.and_then(|zone| self.model.hops(&landed, zone)).unwrap_or(usize::MAX);
            (hops, place.position.distance_to(here.position) as u32)
        });
        lamps.truncate(TRIES);
        // And from a lamp that needs no proof, a journey can be found.
        let mut sure = self.model.homes();
        sure.retain(|(stop, place)| {
            is_open_country.is_some() && place.map == here.map && stop.is_some_and(|it| self.start.peek(it) > 0)
        });
        lamps.extend(
            sure.into_iter()
                .min_by_key(|(_, place)| place.position.distance_to(here.position) as u32)
                .filter(|(_, place)| self.is_calm(place)),
        );
        lamps.into_iter().filter_map(|(stop, place)| Some((stop?, place))).collect()
    }

    /// A player has a lamp to travel to, or else can recall to the start, or else may stand anywhere.
    fn prove_from_anywhere(&mut self, leg: &Leg) -> Result<(), Doubt> {
        let mut forbidden: Vec<Gain> = leg.goal.gain().into_iter().collect();
        let mut known = Vec::new();
        let mut homes = self.model.homes();
        let here = &leg.base.player;
        homes.sort_by_cached_key(|(stop, place)| {
            (
                stop.is_none_or(|it| self.start.peek(it) == 0),
                place.map != here.map,
                place.position.distance_to(here.position) as u32,
            )
        });
        for (stop, place) in homes {
            let Some(stop) = stop.filter(|stop| self.possible(&forbidden).span(*stop).high > 0) else { continue };
            let origin = Origin::home(
                place,
                [&known[..], &[(stop, Span::at_least(1)), (Flag::ANY_STOP, Span::at_least(1))]].concat(),
            );
            self.split_from_home(leg, &origin)?;
            if self.start.peek(stop) > 0 {
                return Ok(());
            }
            forbidden.push((stop, 1));
            known.push((stop, Span::just(0)));
        }
        known.push((Flag::ANY_STOP, Span::just(0)));
        let lantern = |count| [&known[..], &[(Flag::LANTERN, Span::just(count))]].concat();
        if self.possible(&forbidden).span(Flag::LANTERN).high > 0 {
            self.split_from_home(leg, &Origin::home(Place::start(self.model.world), lantern(1)))?;
        }
        let is_lasting = self.model.flags.is_lasting(Flag::LANTERN);
        if self.start.lantern != Lantern::Unfound && is_lasting {
            return Ok(());
        }
        if self.model.world.data.has_hop() {
            return self.split_from_home(leg, &Origin::home(Place::start(self.model.world), lantern(0)));
        }
        forbidden.extend(is_lasting.then_some((Flag::LANTERN, 1)));
        let (possible, mut proved) = (self.possible(&forbidden), FxHashSet::default());
        for (map, zone) in self
            .model
            .zones_outwards(&leg.base.player)
            .into_iter()
            .filter(|(map, zone)| possible.has(self.sweep.zone(*map, *zone)))
        {
            let own = &self.model.maps[map];
            let place = Place::on(&own.level, node_to_world(own.zones.zones[zone].node));
            self.split_cases(leg, &Origin::at(place, lantern(0)), &proved)?;
            proved.insert((map, zone));
        }
        Ok(())
    }

    fn split_from_home(&mut self, leg: &Leg, origin: &Origin) -> Result<(), Doubt> {
        if self.is_calm(&origin.place) {
            self.split_cases(leg, origin, &FxHashSet::default())
        } else {
            Err(Doubt {
                place: origin.place.clone(),
                lacking: leg.goal.gain().into_iter().collect(),
                counts: origin.known.clone(),
            })
        }
    }

    /// Whether a player who comes to a place is sure to be left standing there.
    pub fn is_calm(&mut self, place: &Place) -> bool {
        let (possible, model) = (self.possible(&[]), self.model);
        let Some(own) = model.map_number(&place.map).map(|map| &model.maps[map]) else { return false };
        let wiring = own.level.wiring();
        let underfoot = own.zone_near(place.position).into_iter().flat_map(|zone| &own.zones.signature(zone).contacts);
        let underfoot = underfoot
            .map(|(index, _)| index)
            .filter(|index| own.level.entities[**index].destinations().next().is_none());
        let roles = wiring.on_arrival.iter().chain(&wiring.reactive).chain(underfoot).map(|index| &own.roles[*index]);
        let mut blocks = roles
            .filter(|role| role.footprint.travels)
            .flat_map(|role| model.consequences.reachable(role.conduct.blocks()));
        blocks.all(|block| !possible.has(block) || model.consequences.blocks[block].travels.is_empty())
    }
}

//! Explores all that can be done from a state without changing the stock.
//!
//! States that are not new are passed over, except that one which is new in how another map was left is walked about
//! in. States are never merged, so every edge is a true one.

use super::index::{Index, MapIndex};
use super::model::Model;
use super::moves::{distance, is_astray, is_worth_making, loose_results};
use super::novelty::{Care, Novelty};
use super::state::{Print, State, TRAVELLING, mix, mix_point};
use super::view::Deed;
use crate::game::Mention;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Node {
    pub state: State,
    /// The node that it was first reached from, and how.
    pub origin: Option<(usize, Deed)>,
    /// The ground of the last map that was left otherwise than it was found.
    echo: Print,
    only_walks: bool,
}

/// A move that changes the stock, and the nodes at which it can be made.
pub struct Lead {
    pub map: usize,
    pub deed: Deed,
    pub nodes: Vec<usize>,
}

pub struct Survey {
    pub nodes: Vec<Node>,
    pub leads: Vec<Lead>,
    /// For each node, whether the first can be reached from it.
    pub returns: Vec<bool>,
    /// For each node, whether its way back may only be waiting for something to be used for the first time.
    pub may_return: Vec<bool>,
    /// It was broken off on meeting a state that was wanted.
    pub has_met: bool,
    /// It was too large for doubtful nodes to be looked into, so `returns` may be false of nodes that do.
    pub is_rough: bool,
    known: Novelty,
    numbers: FxHashMap<Print, usize>,
    /// For each node, those that lead to it.
    sources: Vec<Vec<usize>>,
    /// The node from which the wanted state was met.
    met_from: Option<usize>,
    /// States that are not among the nodes, but were passed on a way back.
    homeward: FxHashSet<Print>,
}

/// How a survey is made.
pub struct Scope<'a> {
    /// For each map.
    pub care: &'a [Care],
    /// A state towards which mirrors are always worth turning.
    pub home: &'a State,
    /// How many more nodes the whole search may make. A survey that runs out is left unfinished.
    pub budget: &'a mut usize,
}

pub fn deed_print(map: usize, deed: Deed) -> Print {
    let of_kind = |kind: u64, number: usize| mix(mix(map as u64, kind), number as u64);
    match deed {
        Deed::Use(entity) => of_kind(0, entity),
        Deed::StepOn(plate) => of_kind(1, plate),
        Deed::StepOff => of_kind(2, 0),
        Deed::SetLantern(place) => mix_point(of_kind(3, 0), place),
        Deed::TakeLantern => of_kind(4, 0),
        Deed::Recall => of_kind(5, 0),
        Deed::Arrive(stop) => of_kind(6, stop.map_or(0, |slot| slot + 1)),
    }
}

impl Lead {
    /// Whether it is the first use of something that will go on to take the player elsewhere or to change loose flags.
    fn moves_things(&self, index: &Index) -> bool {
        let Deed::Use(entity) = self.deed else { return false };
        let map = &index.maps[self.map];
        let undoes = map.level.entities[entity].mentions.iter().any(|mention| matches!(mention, Mention::Undoes(_)));
        map.travels[entity] || undoes
    }
}

impl Survey {
    /// Every state that is new, without asking which of them lead back.
    pub fn outward(model: &mut Model, root: &State, scope: &mut Scope) -> Vec<Node> {
        Self::explore(model, root, scope, |_| false, |_, _| false).nodes
    }

    pub fn of(model: &mut Model, root: &State, scope: &mut Scope, is_wanted: impl Fn(Print) -> bool) -> Self {
        let mut survey = Self::explore(model, root, scope, is_wanted, |_, _| false);
        (survey.returns, survey.may_return) = (vec![false; survey.nodes.len()], vec![false; survey.nodes.len()]);
        survey.mark_returning(0);
        // A way back may lie through states that were passed over, so each doubtful node gets a search of its own.
        let mut away = vec![survey.has_met || survey.is_rough; survey.nodes.len()];
        for node in (0..survey.nodes.len()).rev() {
            if survey.returns[node] || away[node] {
                continue;
            }
            let seen = survey.way_back(model, &survey.nodes[node].state, scope.budget);
            if seen.has_met {
                let way = std::iter::successors(seen.met_from, |node| Some(seen.nodes[*node].origin?.0));
                survey.homeward.extend(way.map(|node| seen.nodes[node].state.print()));
                survey.mark_returning(node);
                continue;
            }
            let may_return = seen.leads.iter().any(|lead| lead.moves_things(model.index));
            for &node in seen.numbers.keys().filter_map(|print| survey.numbers.get(print)) {
                (away[node], survey.may_return[node]) = (true, may_return);
            }
        }
        survey
    }

    /// The prints of the states from which the first can be reached.
    pub fn home(&self) -> impl Iterator<Item = Print> {
        self.numbers.iter().filter(|(_, node)| self.returns[**node]).map(|(print, _)| *print)
    }

    /// Explores from a state until it meets one from which the first node can be reached. If something stays otherwise
    /// than it was, but no place and no gain is lost by that, it counts as met too.
    pub fn way_back(&self, model: &mut Model, from: &State, budget: &mut usize) -> Self {
        let is_home = |print: Print| {
            self.homeward.contains(&print) || self.numbers.get(&print).is_some_and(|node| self.returns[*node])
        };
        let home = &self.nodes[0].state;
        let is_disturbed = |(number, map): (usize, &MapIndex)| {
            [from, home].iter().any(|state| state.map == number || state.lantern.is_some_and(|(map, _)| map == number))
                || is_astray(map, from, home)
        };
        let maps = model.index.maps.iter().enumerate();
        let care: Vec<Care> = maps.map(|map| if is_disturbed(map) { Care::Quick } else { Care::Passing }).collect();
        let is_as_good = |seen: &Self, known: &Novelty| {
            let is_kept = |lead: &Lead| seen.leads.iter().any(|other| (other.map, other.deed) == (lead.map, lead.deed));
            let mut disturbed = (0..care.len()).filter(|map| care[*map] == Care::Quick);
            disturbed
                .all(|map| known.covers(&self.known, map) && self.leads.iter().filter(|it| it.map == map).all(is_kept))
        };
        Self::explore(model, from, &mut Scope { care: &care, home, budget }, is_home, is_as_good)
    }

    fn mark_returning(&mut self, node: usize) {
        let mut waiting = vec![node];
        while let Some(node) = waiting.pop() {
            if !std::mem::replace(&mut self.returns[node], true) {
                waiting.extend(&self.sources[node]);
            }
        }
    }

    /// Goes on until a wanted state is met or enough is seen: breadth first from home, and from elsewhere towards it.
    fn explore(
        model: &mut Model,
        root: &State,
        scope: &mut Scope,
        is_wanted: impl Fn(Print) -> bool,
        is_enough: impl Fn(&Self, &Novelty) -> bool,
    ) -> Self {
        let mut survey = Self {
            nodes: vec![Node { state: root.clone(), origin: None, echo: 0, only_walks: false }],
            leads: Vec::new(),
            returns: Vec::new(),
            may_return: Vec::new(),
            has_met: false,
            is_rough: scope.care.iter().any(|care| *care > Care::Quick),
            known: Novelty::default(),
            numbers: FxHashMap::from_iter([(root.print(), 0)]),
            sources: vec![Vec::new()],
            met_from: None,
            homeward: FxHashSet::default(),
        };
        if is_wanted(root.print()) {
            return Self { has_met: true, ..survey };
        }
        let (mut known, mut lead_numbers) = (Novelty::default(), FxHashMap::default());
        if let Some(care) = scope.care.get(root.map) {
            known.note(model, root, *care, scope.home);
        }
        let is_homing = root.print() != scope.home.print();
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, node))) = queue.pop().filter(|_| *scope.budget > 0) {
            let nodes_before = survey.nodes.len();
            *scope.budget -= 1;
            let (state, only_walks) = (survey.nodes[node].state.clone(), survey.nodes[node].only_walks);
            for made in model.moves(&state).iter() {
                if !is_worth_making(model, &state, made.deed, only_walks, scope, &mut known) {
                    continue;
                }
                let (reached, changes_stock) = loose_results(model, &state, made, scope);
                if changes_stock {
                    let number = *lead_numbers.entry(deed_print(state.map, made.deed)).or_insert(survey.leads.len());
                    if number == survey.leads.len() {
                        survey.leads.push(Lead { map: state.map, deed: made.deed, nodes: Vec::new() });
                    }
                    survey.leads[number].nodes.push(node);
                }
                for next in reached {
                    let print = next.print();
                    if is_wanted(print) {
                        return Self { has_met: true, met_from: Some(node), ..survey };
                    }
                    match survey.numbers.get(&print) {
                        Some(&number) => survey.sources[number].push(node),
                        None => survey.admit(model, next, (node, made.deed), &mut known, scope),
                    }
                }
            }
            if is_enough(&survey, &known) {
                return Self { has_met: true, ..survey };
            }
            let rank =
                |node: usize| if is_homing { distance(model.index, &survey.nodes[node].state, scope.home) } else { 0 };
            queue.extend((nodes_before..survey.nodes.len()).map(|node| Reverse((rank(node), node))));
        }
        Self { known, ..survey }
    }

    fn admit(&mut self, model: &mut Model, state: State, origin: (usize, Deed), known: &mut Novelty, scope: &Scope) {
        let care = scope.care;
        let (parent, root) = (&self.nodes[origin.0], &self.nodes[0].state);
        let (left, mut echo) = (parent.state.map, parent.echo);
        if state.map != left && left != TRAVELLING {
            let context = &model.index.maps[left].context;
            let is_changed = care[left] > Care::Quick && state.print_of(context) != root.print_of(context);
            if model.index.maps[left].is_worked_from_afar {
                echo = state.print_of(&model.index.maps[left].named);
            } else if is_changed || state.lantern.is_some_and(|(map, _)| map == left) {
                echo = model.maps[left].view(model.index, &state).footing.print;
            }
        }
        let is_new = care.get(state.map).is_none_or(|care| known.note(model, &state, *care, scope.home));
        let map = model.index.maps.get(state.map);
        let may_pass = state.map != left || parent.only_walks || map.is_some_and(|map| !map.remote_plates.is_empty());
        if is_new || may_pass && known.note_passing(map, &state, echo) {
            self.numbers.insert(state.print(), self.nodes.len());
            self.sources.push(vec![origin.0]);
            self.nodes.push(Node { state, origin: Some(origin), echo, only_walks: !is_new });
        }
    }
}

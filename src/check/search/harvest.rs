//! Collects the harmless gains that a survey has found, and sets aside the moves that are not harmless.

use super::index::{Index, Slot};
use super::model::{Model, Next};
use super::state::{Print, State, mix};
use super::steps::Step;
use super::survey::{Lead, Survey, deed_print};
use super::view::Deed;
use crate::game::Mention;
use rustc_hash::FxHashSet;

/// A count that can be raised for ever is raised this far.
const PLENTY: i32 = 1000;
const MANY_LEADS: usize = 64;
/// How many states a conversation is followed through, to see whether a refused gift is offered again.
const MOST_RETRIES: usize = 256;

/// A change of stock that has been made.
pub struct Gain {
    pub step: Step,
    pub before: State,
    pub after: State,
}

impl Gain {
    /// Whether the way to the ending may depend on it.
    pub fn is_needed(&self, index: &Index) -> bool {
        self.before.stock_changes(&self.after).any(|slot| index.counts[slot].is_needed)
    }
}

/// A way to go on that closes others.
pub struct Fork {
    /// The same for forks that need not both be tried.
    pub print: Print,
    pub steps: Vec<Step>,
    pub state: State,
    /// Places may be out of reach after it.
    pub cuts_off: bool,
}

pub fn step(lead: &Lead, next: &Next, is_risky: bool) -> Step {
    Step { map: lead.map, deed: lead.deed, choices: next.choices.clone(), is_risky }
}

/// The results of a deed that change the stock, if the deed can be done.
pub fn results(model: &mut Model, from: &State, deed: Deed) -> Vec<Next> {
    let moves = model.moves(from);
    let mut results = moves.iter().find(|made| made.deed == deed).map_or_else(Vec::new, |made| model.apply(from, made));
    results.retain(|next| {
        from.stock_changes(&next.state).any(|slot| from.count(slot) < PLENTY || next.state.count(slot) < PLENTY)
    });
    results
}

/// Using something up is harmless if nothing else has a use for it.
fn is_harmless(model: &mut Model, before: &State, after: &State) -> bool {
    let is_missed = |slot: &Slot| {
        let count = &model.index.counts[*slot];
        let readers_mind = count.is_needed && count.has_several_readers;
        after.count(*slot) < before.count(*slot) && (readers_mind || count.takers.len() != 1)
    };
    !before.stock_changes(after).any(|slot| is_missed(&slot)) && !model.closes_ground(before, after)
}

/// The states from which a lead can be followed: the first, and any other in which it might turn out differently.
fn starts<'a>(model: &Model, survey: &'a Survey, lead: &'a Lead) -> Vec<usize> {
    let involved = match lead.deed {
        Deed::Use(entity) => model.index.maps[lead.map].involved[entity].as_deref().unwrap_or_default(),
        _ => &[],
    };
    let mut seen = FxHashSet::default();
    let is_new = |node: &usize| {
        let state = &survey.nodes[*node].state;
        seen.insert(mix(state.print_of(involved), u64::from(state.lantern.is_some())))
    };
    lead.nodes.iter().copied().filter(|node| survey.is_rough || survey.returns[*node]).filter(is_new).collect()
}

/// The entity of a lead that depends on nothing and can spoil nothing, when there are too many to take one by one.
fn plain_entity(index: &Index, survey: &Survey, lead: &Lead) -> Option<usize> {
    let (Deed::Use(entity), Some(map)) = (lead.deed, index.maps.get(lead.map)) else { return None };
    let only_gives = |mention: &Mention| matches!(mention, Mention::Writes(_) | Mention::Item(_) | Mention::Sound(_));
    let own = &map.level.entities[entity];
    let is_plain = map.is_still && own.behaviour.is_find() && own.mentions.iter().all(only_gives);
    (survey.leads.len() > MANY_LEADS && is_plain && lead.nodes.contains(&0)).then_some(entity)
}

/// Makes all the plain gains as one. Settling a map after each of thousands of lamps would take minutes.
fn gather(model: &mut Model, survey: &Survey, is_allowed: impl Fn(&Lead) -> bool) -> Option<Gain> {
    let (before, mut last) = (&survey.nodes[0].state, None);
    let mut after = before.clone();
    for lead in survey.leads.iter().filter(|lead| is_allowed(lead)) {
        if let Some(entity) = plain_entity(model.index, survey, lead) {
            model.use_unsettled(&mut after, entity);
            last = Some(Step { map: lead.map, deed: lead.deed, choices: None, is_risky: false });
        }
    }
    Some(Gain { step: last?, before: before.clone(), after })
}

/// Makes harmless gains one on top of another, from at most `most` of the leads that `is_allowed` lets through.
pub fn harvest(model: &mut Model, survey: &Survey, most: usize, is_allowed: impl Fn(&Lead) -> bool) -> Vec<Gain> {
    if let Some(gain) = gather(model, survey, &is_allowed) {
        return vec![gain];
    }
    let (mut gains, mut followed): (Vec<Gain>, usize) = (Vec::new(), 0);
    for lead in survey.leads.iter().filter(|lead| is_allowed(lead)) {
        let before_lead = gains.len();
        for node in starts(model, survey, lead) {
            let start = &survey.nodes[node].state;
            while let Some(before) = model.restock(start, gains.last().map_or(start, |gain| &gain.after)) {
                let mut results = results(model, &before, lead.deed).into_iter();
                let Some(next) = results.find(|next| is_harmless(model, &before, &next.state)) else { break };
                gains.push(Gain { step: step(lead, &next, false), before, after: next.state });
            }
        }
        followed += usize::from(gains.len() > before_lead);
        if followed >= most {
            break;
        }
    }
    gains
}

/// What a survey offers that `harvested` does not hold: harmful moves, answers not given, and ways with no way back.
pub fn forks(model: &mut Model, survey: &Survey, harvested: &State, is_banned: impl Fn(&Lead) -> bool) -> Vec<Fork> {
    let (index, mut forks) = (model.index, Vec::new());
    for lead in survey.leads.iter().filter(|lead| plain_entity(index, survey, lead).is_none()) {
        for node in starts(model, survey, lead) {
            let before = &survey.nodes[node].state;
            let answers = results(model, before, lead.deed);
            let gifts = answers.iter().flat_map(|next| {
                before.stock_changes(&next.state).filter(|slot| next.state.count(*slot) > before.count(*slot))
            });
            let gifts: Vec<Slot> =
                gifts.filter(|slot| index.counts[*slot].is_shared && index.counts[*slot].is_needed).collect();
            let has_choices = answers.len() > 1;
            for next in answers {
                let changes: Vec<Slot> = before.stock_changes(&next.state).collect();
                let is_passed_over = |slot: &Slot| {
                    index.counts[*slot].is_shared
                        && next.state.count(*slot) > harvested.count(*slot).max(before.count(*slot))
                };
                if is_banned(lead)
                    || changes.iter().any(is_passed_over)
                    || !is_harmless(model, before, &next.state)
                    || (has_choices && forgoes(model, before, &next.state, lead.deed, &gifts))
                {
                    let rivals: Vec<Slot> =
                        changes.iter().flat_map(|slot| &index.counts[*slot].takers).flatten().copied().collect();
                    let situation = mix(next.state.print_of(&changes), before.print_of(&rivals));
                    let steps = [way_to(survey, node), vec![step(lead, &next, true)]].concat();
                    forks.push(Fork {
                        print: mix(deed_print(lead.map, lead.deed), situation),
                        steps,
                        cuts_off: is_banned(lead) || model.closes_ground(before, &next.state),
                        state: next.state,
                    });
                }
            }
        }
    }
    // While there are gains, the next stage will tell whether a first use was all that stood in the way.
    let is_last_stage = harvested.stock.print == survey.nodes[0].state.stock.print;
    let is_away =
        |node: usize| !survey.is_rough && !survey.returns[node] && (is_last_stage || !survey.may_return[node]);
    for (node, reached) in survey.nodes.iter().enumerate().filter(|(node, _)| is_away(*node)) {
        if let Some((parent, deed)) = reached.origin.filter(|(parent, _)| survey.returns[*parent]) {
            let from = &survey.nodes[parent].state;
            let mut steps = way_to(survey, node);
            steps.last_mut().into_iter().for_each(|step| step.is_risky = true);
            let context = index.maps.get(from.map).map_or(0, |map| from.print_of(&map.context));
            let situation = mix(from.stock.map_prints.get(from.map).copied().unwrap_or_default(), context);
            let print = mix(deed_print(from.map, deed), situation);
            forks.push(Fork { print, steps, state: reached.state.clone(), cuts_off: true });
        }
    }
    forks
}

/// Whether no amount of asking again, after an answer, brings all these gifts.
fn forgoes(model: &mut Model, before: &State, after: &State, deed: Deed, gifts: &[Slot]) -> bool {
    let (mut waiting, mut seen, mut missing) = (vec![after.clone()], FxHashSet::default(), gifts.to_vec());
    while let Some(state) = waiting.pop().filter(|_| !missing.is_empty() && seen.len() < MOST_RETRIES) {
        missing.retain(|slot| state.count(*slot) <= before.count(*slot));
        let again = results(model, &state, deed).into_iter().map(|next| next.state);
        waiting.extend(again.filter(|state| seen.insert(state.print())));
    }
    !missing.is_empty()
}

fn way_to(survey: &Survey, node: usize) -> Vec<Step> {
    let origins = std::iter::successors(survey.nodes[node].origin, |(parent, _)| survey.nodes[*parent].origin);
    let step = |(parent, deed): (usize, Deed)| Step {
        map: survey.nodes[parent].state.map,
        deed,
        choices: None,
        is_risky: false,
    };
    let mut steps: Vec<Step> = origins.map(step).collect();
    steps.reverse();
    steps
}

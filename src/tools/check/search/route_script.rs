//! Tells a route: as a replay script that plays it, and in words.

use super::model::{EntityId, MapModel, Model};
use super::moves::Outcome;
use super::walking::ZoneWalker;
use super::zones::SIDES;
use crate::collision::{Fine, nearest_node, node_to_world, quarter_at, twin_of};
use crate::geometry::{WorldPoint, in_plan, is_in_underpass};
use crate::rules::{self, Deed, Progress};
use crate::world::{Entity, Level, Presentation};
use euclid::{Vector2D, vec2};
use pathfinding::prelude::{astar, bfs_reach};
use std::fmt::Write;

/// The moves of a route, each with the state before it.
fn with_states<'a>(start: &'a Progress, route: &'a [Outcome]) -> impl Iterator<Item = (&'a Progress, &'a Outcome)> {
    [start].into_iter().chain(route.iter().map(|outcome| &outcome.progress)).zip(route)
}

fn point(place: WorldPoint) -> String {
    let place = in_plan(place);
    format!("{},{}", place.x, place.y)
}

fn using(level: &Level, index: usize) -> String {
    let entity @ Entity { map, object, .. } = &level.entities[index];
    let target = if *map == level.id { format!("#{object}") } else { format!("\"{map}/#{object}\"") };
    // Going after one who is on a route would take the player off the way that was proved.
    let is_on_a_route = !entity.behaviour.route().is_empty();
    let wait = if is_on_a_route { format!("wait until near {target} player 2 within 3600\n") } else { String::new() };
    format!("{wait}use {target} from here")
}

impl Model<'_> {
    /// The steps of a script. Moths are a matter of timing, so it plays with the setting that makes them harmless.
    pub fn script(&self, start: &Progress, opening_answers: &[usize], is_afloat: bool, route: &[Outcome]) -> String {
        let mut script = "calm\n".to_owned();
        let answer = |script: &mut String, answers: &[usize]| {
            answers.iter().for_each(|it| _ = writeln!(script, "choose {}", it + 1))
        };
        answer(&mut script, opening_answers);
        // To the rules, one who is afloat is still where they got in, and so is the boat.
        if is_afloat {
            _ = writeln!(script, "row through {}", point(start.player.position));
        }
        for (before, outcome @ Outcome { step, .. }) in with_states(start, route) {
            let Some(map) = self.map_number(&before.player.map).map(|map| &self.maps[map]) else { break };
            let points: Vec<String> = self.waypoints(map, before, outcome).into_iter().map(point).collect();
            if !points.is_empty() {
                _ = writeln!(script, "run through {}", points.join(" "));
            }
            let line = match &step.deed {
                Deed::Use(index) => using(&map.level, *index),
                Deed::Land { boat, ashore, .. } => {
                    format!("{}\nrow through {}", using(&map.level, *boat), point(*ashore))
                }
                Deed::Walk(_) if let Some(leap) = &step.leap => {
                    let points: Vec<String> = leap.course[1..].iter().copied().map(point).collect();
                    format!("{} through {}", leap.kind.word(), points.join(" "))
                }
                Deed::SetLantern(place) => format!("lantern down at {}", point(*place)),
                Deed::TakeLantern => "lantern up from here".to_owned(),
                Deed::SetDown(place) => format!("set down at {}", point(*place)),
                Deed::PutBack => "put back".to_owned(),
                Deed::Return(_) => match self.subject(before, outcome) {
                    Some(lamp) => format!("travel \"{}/#{}\"", self.entity(lamp).map, self.entity(lamp).object),
                    None => "lantern recall".to_owned(),
                },
                Deed::Walk(_) | Deed::Answer(_) | Deed::Begin { .. } => String::new(),
            };
            let comment =
                self.describe(before, outcome).filter(|_| !line.is_empty()).map(|words| format!(" # {words}"));
            if !line.is_empty() {
                _ = writeln!(script, "{line}{}", comment.unwrap_or_default().replace(['\n', '\r'], " "));
            }
            answer(&mut script, &step.answers);
            answer(&mut script, &step.later_answers);
        }
        script + "read\n"
    }

    /// The corners of the walk that comes before a deed.
    fn waypoints(&self, map: &MapModel, before: &Progress, Outcome { step, progress }: &Outcome) -> Vec<WorldPoint> {
        let Some((zone, place)) = step.stand else { return Vec::new() };
        let from = before.player.position;
        let through = |to: usize, also: Option<usize>| -> Vec<usize> {
            self.path(before, to).into_iter().flatten().chain(also).collect()
        };
        let came_by = step.came_by.filter(|it| it.distance_to(place) > rules::NUDGE);
        let by_way_of = came_by.and_then(|free| {
            let (first, mut after) = (map.zones.at(free)?, ZoneWalker::new(map, progress));
            let mut earlier = ZoneWalker::new(map, before);
            let closing = |zone: &usize| -> Vec<usize> {
                let neighbours = map.zones.zones[*zone].neighbours.iter().map(|(other, _)| *other);
                neighbours.filter(|it| earlier.is_passable(*it) && !after.is_passable(*it)).collect()
            };
            let sunk: Vec<usize> = bfs_reach(zone, closing).chain([first]).chain(map.zones.at(place)).collect();
            Some(
                [
                    map.corners(from, free, &[through(zone, None), sunk.clone()].concat())?,
                    map.corners(free, place, &sunk)?,
                ]
                .concat(),
            )
        });
        // A border is crossed from the zone that the move names, and by one step.
        let edge = SIDES
            .map(|side| nearest_node(place) + Vector2D::from(side))
            .into_iter()
            .find(|it| map.zones.at_node(*it) == Some(zone));
        let last_step = edge.filter(|_| map.zones.at(place) != Some(zone)).map(node_to_world);
        let direct = || {
            Some(
                [
                    map.corners(from, last_step.unwrap_or(place), &through(zone, None))?,
                    last_step.map(|_| place).into_iter().collect(),
                ]
                .concat(),
            )
        };
        let mut points = by_way_of.or_else(direct).unwrap_or_else(|| vec![place]);
        points.dedup();
        points
    }

    /// The entity that a move is about.
    pub fn subject(&self, before: &Progress, Outcome { step, progress }: &Outcome) -> Option<EntityId> {
        let map = self.map_number(&before.player.map)?;
        let own = &self.maps[map];
        let index = match &step.deed {
            Deed::Use(index) | Deed::Land { boat: index, .. } => *index,
            Deed::Return(home) => {
                let mut stops = self.stops.iter().filter(|(_, flag, place)| place == home && before.peek(*flag) > 0);
                return stops.next().map(|(lamp, ..)| *lamp);
            }
            Deed::SetLantern(_) => rules::MapState::new(&own.level, progress).holder_of_lantern()?,
            Deed::SetDown(_) => rules::carried_load(&rules::MapState::new(&own.level, before))?,
            Deed::Walk(place) => {
                let state = rules::MapState::new(&own.level, before);
                let touched = |place| {
                    rules::contacts(&state, place).map(|(index, _)| index).filter(|it| own.roles[*it].matters.get())
                };
                let known: Vec<usize> = touched(before.player.position).collect();
                touched(*place).filter(|index| !known.contains(index)).min()?
            }
            _ => return None,
        };
        Some((map, index))
    }

    /// `None` for a walk that changes nothing.
    pub fn describe(&self, before: &Progress, outcome: &Outcome) -> Option<String> {
        let subject = self.subject(before, outcome).map(|id| {
            let entity = self.entity(id);
            let name =
                if entity.name.is_empty() { format!("#{}", entity.object) } else { format!("\"{}\"", entity.name) };
            format!("{} {name} on {}", entity.class.name, entity.map)
        });
        let level = &self.maps[self.map_number(&before.player.map)?].level;
        let cell = |place: &WorldPoint| level.describe_place(*place);
        let after = &outcome.progress;
        let mut words = match (&outcome.step.deed, subject) {
            (Deed::Walk(place), None) if let Some(leap) = &outcome.step.leap => {
                format!("{} to {}", leap.kind.word(), cell(place))
            }
            (Deed::Land { ashore, .. }, _) => format!("row to {}", cell(ashore)),
            (Deed::Walk(place), _) if after == before && after.player.position == *place && after.answers() == 0 => {
                return None;
            }
            (Deed::Use(_) | Deed::Walk(_), Some(subject)) => format!("use {subject}"),
            (Deed::SetLantern(_), Some(subject)) => format!("set the lantern on {subject}"),
            (Deed::SetLantern(place), None) => format!("set the lantern down at {}", cell(place)),
            (Deed::SetDown(place), subject) => format!("set {} down at {}", subject?, cell(place)),
            (Deed::Return(_), Some(subject)) => format!("travel to {subject}"),
            (Deed::Return(_), None) => "recall to the start".to_owned(),
            (Deed::TakeLantern, _) => "take up the lantern".to_owned(),
            (Deed::PutBack, _) => "put things back".to_owned(),
            (Deed::Walk(place), None) => format!("walk to {}", cell(place)),
            _ => return None,
        };
        let mut here = before.clone();
        here.player.position = outcome.step.stand.map_or(before.player.position, |(_, place)| place);
        let mut turn = rules::step(self.world, &here, outcome.step.deed.clone());
        for &answer in &outcome.step.answers {
            if let Some(rules::Cue::Present(Presentation::Line(line))) = turn.1.last() {
                _ = write!(words, ", answer {:?}", line.choices.get(answer)?);
            }
            turn = rules::step(self.world, &turn.0, Deed::Answer(answer));
        }
        Some(words)
    }

    pub fn in_words(&self, start: &Progress, route: &[Outcome]) -> Vec<String> {
        with_states(start, route).filter_map(|(before, outcome)| self.describe(before, outcome)).collect()
    }

    /// The entity of the last move that has one.
    pub fn culprit(&self, start: &Progress, route: &[Outcome]) -> Option<EntityId> {
        let before = |moves: usize| moves.checked_sub(1).map_or(start, |last| &route[last].progress);
        (0..route.len()).rev().find_map(|moves| self.subject(before(moves), &route[moves]))
    }
}

impl MapModel {
    /// Straight stretches from one place to another that keep to these zones.
    fn corners(&self, from: WorldPoint, to: WorldPoint, zones: &[usize]) -> Option<Vec<WorldPoint>> {
        let zones: rustc_hash::FxHashSet<usize> = zones.iter().copied().collect();
        let is_allowed = |node: Fine| self.zones.at_node(node).is_some_and(|zone| zones.contains(&zone));
        let goal = nearest_node(to);
        let steps = |node: &Fine| {
            let twin = twin_of(&self.level.map.relief, node_to_world(*node)).map(nearest_node);
            let beside = SIDES.map(|side| *node + Vector2D::from(side)).into_iter().chain(twin);
            beside.filter(|it| is_allowed(*it)).map(|it| (it, 10))
        };
        // Leaning towards the goal finds a good way, if not the best, in a fraction of the time.
        let left = |node: &Fine| (in_plan(node_to_world(*node)).distance_to(in_plan(to)) * 80.0) as u32;
        let (nodes, _) = astar(&nearest_node(from), steps, left, |node| *node == goal)?;
        let is_clear = |from: Fine, to: Fine| {
            if is_in_underpass(node_to_world(from)) != is_in_underpass(node_to_world(to)) {
                return false;
            }
            let (parts, room) =
                (2 * (to - from).abs().to_array().iter().sum::<i32>(), (to - from).abs().map(|it| it.min(1)));
            (0..=parts).all(|part| {
                let corner =
                    quarter_at(node_to_world(from).lerp(node_to_world(to), f64::from(part) / f64::from(parts)));
                let slanting = room.x * room.y;
                (-slanting..=2 * slanting).all(|x| (-slanting..=2 * slanting).all(|y| is_allowed(corner + vec2(x, y))))
            })
        };
        let mut corners = vec![0];
        while let Some(&here) = corners.last().filter(|here| **here + 1 < nodes.len()) {
            let ahead = (here + 2..nodes.len().min(here + 64)).rev().find(|ahead| is_clear(nodes[here], nodes[*ahead]));
            corners.push(ahead.unwrap_or(here + 1));
        }
        Some(corners.into_iter().map(|corner| node_to_world(nodes[corner])).collect())
    }
}

//! All that could possibly come about, found by a sweep in which nothing that has once been possible stops being so.
//! What it leaves out is proved impossible. It takes time in proportion to the size of the world.

use super::consequences::{Write, guard_of};
use super::model::{EntityId, Model, ObjectModel};
use super::zones::nodes_in;
use crate::collision::node_to_world;
use crate::rules::{Lantern, MapState, Place, Progress};
use crate::world::{CARRIED, Case, Condition, Flag, How, LanternSpot, Pose, Query, Span, Stimulus, square_around};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A lasting flag's having reached a value. For the lantern, its having been found.
pub type Gain = (Flag, i32);

/// Something that may come about: once enough of those that lead to it have, and its guards may hold.
#[derive(Default)]
struct Node {
    needs: u32,
    guards: Vec<(Condition, bool)>,
    writes: Vec<(Flag, Write)>,
    /// The lasting flag that keeps it from happening twice.
    once: Option<Flag>,
    leads_to: Vec<usize>,
}

/// What a sweep reads of every node, packed so that it stays in the cache. A check makes hundreds of sweeps.
#[derive(Default)]
struct Links {
    needs: Vec<u32>,
    /// It has no guards and writes nothing.
    is_plain: Vec<bool>,
    /// Where each node's part of `leads_to` begins, and then where the last one's ends.
    starts: Vec<u32>,
    leads_to: Vec<u32>,
    roots: Vec<usize>,
}

impl Links {
    fn of(nodes: &mut [Node]) -> Self {
        let mut links = Self { starts: vec![0], ..Self::default() };
        for (number, node) in nodes.iter_mut().enumerate() {
            links.needs.push(node.needs);
            links.is_plain.push(node.guards.is_empty() && node.writes.is_empty());
            links.leads_to.extend(std::mem::take(&mut node.leads_to).into_iter().map(|next| next as u32));
            links.starts.push(links.leads_to.len() as u32);
            links.roots.extend((node.needs == 0).then_some(number));
        }
        links
    }

    fn after(&self, node: usize) -> impl Iterator<Item = usize> {
        self.leads_to[self.starts[node] as usize..self.starts[node + 1] as usize].iter().map(|next| *next as usize)
    }
}

#[derive(Clone, Copy)]
pub struct RoleNodes {
    pub offers: usize,
    pub is_reached: usize,
    pub is_allowed: usize,
    feels_lantern: usize,
    may_open: usize,
    may_clear: usize,
    present: [usize; 2],
}

#[derive(Default)]
struct MapNodes {
    entered: usize,
    /// Its sensors are worked out.
    settled: usize,
    /// For each zone: that the player comes to its edge, and that they are in it.
    zones: Vec<[usize; 2]>,
    roles: Vec<RoleNodes>,
}

/// The first nodes are the blocks of the model's consequences.
pub struct Overestimate<'a> {
    model: &'a Model<'a>,
    nodes: Vec<Node>,
    links: Links,
    maps: Vec<MapNodes>,
    writers: FxHashMap<Flag, Vec<usize>>,
}

/// The result of one sweep.
pub struct Possible {
    start: Progress,
    happens: Vec<bool>,
    /// The values that a count is set to, and how far once-only changes can take it past those.
    spans: FxHashMap<Flag, (Span, [i32; 2])>,
}

impl<'a> Overestimate<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        let blocks = model.consequences.blocks.iter().enumerate().map(|(number, block)| Node {
            needs: 1,
            guards: block.guards.clone(),
            writes: block.writes.clone(),
            once: model.flags.run_once_by(&model.consequences, number),
            leads_to: block.children.clone(),
        });
        let mut sweep = Self {
            model,
            nodes: blocks.collect(),
            links: Links::default(),
            maps: Vec::new(),
            writers: FxHashMap::default(),
        };
        (0..model.maps.len()).for_each(|map| sweep.add_map(map));
        for (number, block) in model.consequences.blocks.iter().enumerate() {
            let landings: Vec<usize> = block.travels.iter().flat_map(|place| sweep.landing(place)).collect();
            sweep.nodes[number].leads_to.extend(landings);
        }
        let has_movers = model.maps.iter().any(|map| !map.level.wiring().movers.is_empty());
        for (stop, place) in model.homes() {
            let guards = match stop {
                Some(stop) => vec![(Condition::is_set(stop), true)],
                None if has_movers || model.world.data.has_hop() => vec![(Condition::is_set(Flag::ANY_STOP), false)],
                None => vec![(Condition::is_set(Flag::ANY_STOP), false), (Condition::is_set(Flag::LANTERN), true)],
            };
            let home = sweep.all(&[], guards);
            sweep.nodes[home].leads_to = sweep.landing(&place);
        }
        for (number, node) in sweep.nodes.iter().enumerate() {
            node.writes.iter().for_each(|(flag, _)| sweep.writers.entry(*flag).or_default().push(number));
        }
        sweep.links = Links::of(&mut sweep.nodes);
        sweep
    }

    fn all(&mut self, sources: &[usize], guards: Vec<(Condition, bool)>) -> usize {
        let node = self.any(sources.iter().copied());
        (self.nodes[node].needs, self.nodes[node].guards) = (sources.len() as u32, guards);
        node
    }

    fn any(&mut self, sources: impl IntoIterator<Item = usize>) -> usize {
        let node = self.nodes.len();
        self.nodes.push(Node { needs: 1, ..Node::default() });
        sources.into_iter().for_each(|source| self.link(source, node));
        node
    }

    fn link(&mut self, from: usize, to: usize) {
        self.nodes[from].leads_to.push(to);
    }

    fn add_map(&mut self, map: usize) {
        let own = &self.model.maps[map];
        let entered = self.any([]);
        let settled = self.any([entered]);
        let zones = own.zones.zones.iter().map(|_| [self.any([]), self.any([])]).collect();
        self.maps.push(MapNodes { entered, settled, zones, roles: Vec::new() });
        let beams: Vec<usize> = own.level.wiring().circuits.iter().map(|_| self.any([])).collect();
        let lights: Vec<_> =
            own.level.entities.iter().map(|it| it.abilities.lamp_radius.map(|_| self.any([]))).collect();
        for cells in own.roles.chunk_by(Rc::ptr_eq) {
            let first = self.maps[map].roles.len();
            let nodes = self.add_role(map, first..first + cells.len(), &beams, &lights);
            self.maps[map].roles.extend(std::iter::repeat_n(nodes, cells.len()));
        }
        let surfaces: Vec<usize> =
            (0..own.zones.surfaces.len()).map(|surface| self.add_surface(map, surface)).collect();
        for (number, zone) in own.zones.zones.iter().enumerate() {
            let [edge, inside] = self.maps[map].zones[number];
            let under = &own.zones.signature(number).surfaces;
            self.nodes[inside].needs += under.len() as u32;
            under.iter().map(|surface| surfaces[*surface]).chain([edge]).for_each(|source| self.link(source, inside));
            zone.neighbours.iter().for_each(|(other, _)| self.link(inside, self.maps[map].zones[*other][0]));
        }
        if own.has_leaps {
            self.add_leaps(map);
        }
        for (boat, zone) in own.shores.iter().flat_map(|(boat, shores)| shores.keys().map(move |zone| (*boat, *zone))) {
            self.link(self.maps[map].roles[boat].is_allowed, self.maps[map].zones[zone][0]);
        }
    }

    /// With any item that helps it, a glide is taken to lead anywhere on the map; and on a sketched map, any leap is.
    fn add_leaps(&mut self, map: usize) {
        let (own, data) = (&self.model.maps[map], &self.model.world.data);
        if own.is_sketched() {
            let MapNodes { entered, zones, .. } = &self.maps[map];
            return self.nodes[*entered].leads_to.extend(zones.iter().map(|[edge, _]| *edge));
        }
        let has_lantern = vec![(Condition::is_set(Flag::LANTERN), true)];
        let shortest = data.glide(|_| 0).filter(|_| !own.level.is_roofed);
        let glide = shortest.map(|length| (Some(length), has_lantern.clone()));
        for (length, guards) in [(None, Vec::new())].into_iter().chain(glide) {
            for zone in 0..own.zones.zones.len() {
                let leap = self.all(&[self.maps[map].zones[zone][1]], guards.clone());
                let landings: FxHashSet<usize> = own.leaps_at_most(zone, length).into_iter().collect();
                self.nodes[leap].leads_to.extend(landings.into_iter().map(|other| self.maps[map].zones[other][0]));
            }
        }
        let items = data.items.iter().filter(|(_, item)| item.helps_flight() && shortest.is_some());
        let has_item = (Condition::AtLeast(items.map(|(id, _)| (id.into(), 1)).collect(), 1), true);
        let far = self.all(&[self.maps[map].entered], [has_lantern, vec![has_item]].concat());
        self.nodes[far].leads_to.extend(self.maps[map].zones.iter().map(|[edge, _]| *edge));
    }

    fn add_surface(&mut self, map: usize, surface: usize) -> usize {
        let own = &self.model.maps[map];
        let surface = &own.zones.surfaces[surface];
        let mut ways: Vec<usize> =
            surface.covers.iter().map(|(entity, _)| self.maps[map].roles[*entity].may_open).collect();
        for choice in (0..surface.is_open.len().max(1)).filter(|it| surface.is_open.get(*it) != Some(&false)) {
            let edits = surface.edits.iter().enumerate().filter(|_| !surface.is_open.is_empty());
            let made: Vec<usize> =
                edits.map(|(bit, edit)| self.maps[map].roles[*edit].present[choice >> bit & 1]).collect();
            ways.push(self.all(&made, Vec::new()));
        }
        let still = surface.covers.iter().filter(|(entity, _)| own.level.entities[*entity].mobility.is_none());
        let mut needed: Vec<usize> = still.map(|(entity, _)| self.maps[map].roles[*entity].may_clear).collect();
        needed.push(self.any(ways));
        self.all(&needed, Vec::new())
    }

    fn add_role(
        &mut self,
        map: usize,
        cells: std::ops::Range<usize>,
        beams: &[usize],
        lights: &[Option<usize>],
    ) -> RoleNodes {
        let (own, MapNodes { entered, settled, .. }) = (&self.model.maps[map], &self.maps[map]);
        let (level, wiring, entered, settled) = (&own.level, own.level.wiring(), *entered, *settled);
        let (entity, ObjectModel { conduct, .. }) = (&level.entities[cells.start], &*own.roles[cells.start]);
        let inside = |this: &Self, stands: &[super::zones::Standpoint]| -> Vec<usize> {
            stands.iter().map(|stand| this.maps[map].zones[stand.zone][1]).collect()
        };
        let mut near: Vec<usize> = cells.clone().flat_map(|it| inside(self, &own.stands(it, 0))).collect();
        near.extend((entity.abilities.set_off_by == Some(How::Arrive)).then_some(entered));
        if let Some(mobility) = &entity.mobility {
            let is_home = Condition::All(vec![
                Condition::AtLeast(vec![(mobility.flag, 1)], 0),
                Condition::AtLeast(vec![(mobility.flag, -1)], 0),
            ]);
            near.push(self.all(&[entered], vec![(is_home, false)]));
        }
        let near = self.any(near);
        let lantern_place = if entity.wants_lantern() == Some(LanternSpot::On) { near } else { entered };
        let brought = self.all(&[lantern_place], vec![(Condition::is_set(Flag::LANTERN), true)]);
        let feels_lantern = self.any([brought]);
        let felt: Vec<(Stimulus, usize)> = (entity.abilities.stimuli.iter())
            .map(|&stimulus| {
                let sources: Vec<usize> = match stimulus {
                    Stimulus::Lantern => vec![feels_lantern],
                    Stimulus::Beam => cells.clone().filter_map(|it| Some(beams[wiring.beam_circuit(it)?])).collect(),
                    Stimulus::Lamp => {
                        cells.clone().flat_map(|it| wiring.lamps_over(it)).filter_map(|it| lights[it]).collect()
                    }
                    Stimulus::Player => inside(self, &own.zones.stands_touching(level, cells.start)),
                    Stimulus::Thing => wiring.movers_over(level, cells.start).map(|_| settled).collect(),
                };
                (stimulus, self.any(sources))
            })
            .collect();
        let add_case = |this: &mut Self, answers: &[(Query, bool)], also: Option<usize>| {
            let needed = felt.iter().filter(|(stimulus, _)| answers.contains(&(Query::Feels(*stimulus), true)));
            let needed: Vec<usize> = needed.map(|(_, node)| *node).chain(also).collect();
            this.all(&needed, answers.iter().filter_map(guard_of).collect())
        };
        for case in conduct.senses.iter().filter(|case| case.result) {
            let senses = add_case(self, &case.answers, Some(settled));
            self.nodes[senses].writes.push((entity.flag, Write::To(1)));
        }
        conduct.reaction.into_iter().for_each(|block| self.link(entered, block));
        let poses: Vec<usize> = conduct.poses.iter().map(|case| add_case(self, &case.answers, None)).collect();
        let mut when = |test: &dyn Fn(Option<Pose>) -> bool| {
            let fitting = conduct.poses.iter().zip(&poses).filter(|(Case { result, .. }, _)| test(*result));
            self.any(fitting.map(|(_, node)| *node))
        };
        use crate::collision::CollisionOverride::{Blocks, Opens};
        let may_open = when(&|pose| pose.and_then(|it| it.footing) == Some(Opens));
        let may_clear = when(&|pose| pose.and_then(|it| it.footing) != Some(Blocks));
        let present = [when(&|pose| pose.is_none()), when(&|pose| pose.is_some())];
        let offers = when(&|pose| pose.is_some_and(|it| it.offer.is_some()));
        let shines = when(&|pose| {
            pose.is_some_and(|it| it.lamp_radius.is_some() || matches!(it.optics, crate::world::Optics::Source(_)))
        });
        let beam = wiring.beam_circuit(cells.start).filter(|_| entity.abilities.beam().is_some()).map(|it| beams[it]);
        beam.into_iter().chain(lights[cells.start]).for_each(|light| self.link(shines, light));
        let is_allowed = self.any([]);
        for &(pose, block) in &conduct.uses {
            let used = self.all(&[poses[pose], near], Vec::new());
            self.nodes[used].leads_to.extend([block, is_allowed]);
        }
        let (is_reached, offers) = (self.all(&[offers, near], Vec::new()), self.all(&[offers, entered], Vec::new()));
        RoleNodes { offers, is_reached, is_allowed, feels_lantern, may_open, may_clear, present }
    }

    /// The map, and each zone that is no farther from a place than the nearest ground that is always free.
    fn landing(&self, place: &Place) -> Vec<usize> {
        let Some(map) = self.model.map_number(&place.map) else { return Vec::new() };
        let (zones, nodes) = (&self.model.maps[map].zones, &self.maps[map]);
        for radius in [0.25, 1.0, 4.0, 12.0] {
            let near = nodes_in(square_around(place.position, radius));
            let near: Vec<_> = near
                .filter_map(|it| Some((node_to_world(it).distance_to(place.position), zones.at_node(it)?)))
                .collect();
            let steady = near.iter().filter(|(gap, zone)| *gap <= radius && zones.signature(*zone).surfaces.is_empty());
            if let Some(least) = steady.map(|(gap, _)| *gap).reduce(f64::min) {
                let possible = near.iter().filter(|(gap, _)| *gap <= least + 0.125);
                return possible.map(|(_, zone)| nodes.zones[*zone][0]).chain([nodes.entered]).collect();
            }
        }
        nodes.zones.iter().map(|[edge, _]| *edge).chain([nodes.entered]).collect()
    }

    /// All that can come of a state while none of the `forbidden` gains is made.
    pub fn sweep(&self, start: &Progress, forbidden: &[Gain]) -> Possible {
        let mut possible =
            Possible { start: start.clone(), happens: vec![false; self.nodes.len()], spans: FxHashMap::default() };
        let mut ready = self.links.roots.clone();
        ready.extend(self.landing(&start.player));
        self.allow_for_loose_ends(start, &mut possible, &mut ready);
        let forbidden: FxHashMap<Flag, i32> = forbidden.iter().copied().collect();
        let is_forbidden = |(flag, write): &(Flag, Write)| matches!((forbidden.get(flag), write), (Some(least), Write::To(count)) if count >= least);
        let (mut missing, mut counted) = (self.links.needs.clone(), FxHashSet::default());
        let (mut waiting, plain) = (FxHashMap::<Flag, Vec<usize>>::default(), Node::default());
        while let Some(number) = ready.pop() {
            let node = if self.links.is_plain[number] { &plain } else { &self.nodes[number] };
            if possible.happens[number] || node.writes.iter().any(is_forbidden) {
                continue;
            }
            if let Some((guard, _)) = node.guards.iter().find(|(guard, wanted)| !possible.allows(guard, *wanted)) {
                guard.for_each_flag(&mut |flag| {
                    let watchers = waiting.entry(flag).or_default();
                    watchers.extend((watchers.last() != Some(&number)).then_some(number));
                });
                continue;
            }
            possible.happens[number] = true;
            for (place, &(flag, write)) in node.writes.iter().enumerate() {
                let is_new = node.once.is_none_or(|once| counted.insert((once, flag, place, write)));
                if is_new && possible.widen(flag, write, node.once.is_some()) {
                    ready.extend(waiting.remove(&flag).unwrap_or_default());
                }
            }
            for next in self.links.after(number) {
                missing[next] = missing[next].wrapping_sub(1);
                if missing[next] == 0 {
                    ready.push(next);
                }
            }
        }
        possible
    }

    /// What can change with no effect being run: the lantern and the things are moved, and sensors let go.
    fn allow_for_loose_ends(&self, start: &Progress, possible: &mut Possible, ready: &mut Vec<usize>) {
        possible.widen(Flag::LANTERN, Write::To(0), false);
        possible.widen(Flag::LANTERN, Write::To((start.lantern != Lantern::Unfound).into()), false);
        for (own, nodes) in self.model.maps.iter().zip(&self.maps) {
            for flag in own.level.momentary_flags.iter().filter(|flag| start.peek(**flag) != 0) {
                possible.widen(*flag, Write::To(0), false);
            }
            for mobility in own.level.wiring().movers.iter().filter_map(|it| own.level.entities[*it].mobility.as_ref())
            {
                for end in
                    [CARRIED, mobility.spots.len() as i32 - 1].into_iter().filter(|_| start.peek(mobility.flag) != 0)
                {
                    possible.widen(mobility.flag, Write::To(end), false);
                }
            }
            if let Some(lantern) = start.lantern_on(&own.level.id) {
                let state = MapState::new(&own.level, start);
                let felt = state
                    .level
                    .entities
                    .iter()
                    .zip(&nodes.roles)
                    .filter(|(it, _)| own.level.feels_lantern(it, lantern));
                ready.extend(felt.map(|(_, role)| role.feels_lantern).chain([nodes.settled]));
            }
        }
    }

    pub fn role(&self, (map, index): EntityId) -> RoleNodes {
        self.maps[map].roles[index]
    }

    pub fn entered(&self, map: usize) -> usize {
        self.maps[map].entered
    }

    pub fn zone(&self, map: usize, zone: usize) -> usize {
        self.maps[map].zones[zone][1]
    }

    /// The nodes that may change a count.
    pub fn writers(&self, possible: &Possible, flag: Flag) -> impl Iterator<Item = usize> {
        self.writers.get(&flag).into_iter().flatten().copied().filter(|node| possible.happens[*node])
    }

    /// The least that a counter can be in a state, if it changes only along with lasting flags: a key is gained with
    /// its chest, and spent with its door. `is_set` may answer no when in doubt.
    pub fn least(&self, possible: &Possible, counter: Flag, mut is_set: impl FnMut(Flag) -> bool) -> Option<i32> {
        let writers = |flag: Flag| self.writers(possible, flag).map(|it| &self.nodes[it]);
        let change = |node: &Node| -> Option<i32> {
            let own = node.writes.iter().filter(|(flag, _)| *flag == counter);
            own.map(|(_, write)| match write {
                Write::Add(amount) => Some(*amount),
                Write::Take(amount) => Some(-amount),
                Write::To(_) => None,
            })
            .sum()
        };
        let (mut least, mut counted) = (possible.start.peek(counter), FxHashSet::default());
        for node in writers(counter) {
            match node.once {
                None => change(node).filter(|change| *change >= 0).map(drop)?,
                Some(once) if counted.insert(once) => {
                    let ways = writers(once).map(|way| if way.once == Some(once) { change(way) } else { Some(0) });
                    let worst = ways.collect::<Option<Vec<_>>>()?.into_iter().min()?;
                    least = least.saturating_add(if worst < 0 || (worst > 0 && is_set(once)) { worst } else { 0 });
                }
                Some(_) => {}
            }
        }
        Some(least)
    }
}

impl Possible {
    pub fn has(&self, node: usize) -> bool {
        self.happens[node]
    }

    pub fn span(&self, flag: Flag) -> Span {
        let Some((set_to, [less, more])) = self.spans.get(&flag) else { return Span::just(self.start.peek(flag)) };
        Span { low: set_to.shifted(*less).low, high: set_to.shifted(*more).high }
    }

    pub fn allows(&self, condition: &Condition, wanted: bool) -> bool {
        condition.may_be(wanted, &|flag| self.span(flag))
    }

    /// Tells whether that was a change.
    fn widen(&mut self, flag: Flag, write: Write, is_once: bool) -> bool {
        let before = self.span(flag);
        let (set_to, [less, more]) = self.spans.entry(flag).or_insert((before, [0, 0]));
        match write {
            Write::To(count) => *set_to = Span { low: set_to.low.min(count), high: set_to.high.max(count) },
            Write::Take(_) => *set_to = Span { low: set_to.low.min(0), high: set_to.high.max(0) },
            Write::Add(amount @ 0..) if is_once => *more = more.saturating_add(amount),
            Write::Add(amount) if is_once => *less = less.saturating_add(amount),
            Write::Add(0..) => set_to.high = i32::MAX,
            Write::Add(_) => set_to.low = i32::MIN,
        }
        self.span(flag) != before
    }
}

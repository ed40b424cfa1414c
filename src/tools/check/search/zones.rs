//! Cuts a map's ground into zones: stretches in which it makes no difference to the rules where the player stands.

use crate::collision::{
    CollisionOverride, Fine, Floor, Ground, Regions, nearest_node, node_to_world, quarter_at, quarters_along, twin_of,
};
use crate::geometry::{WorldBox, WorldPoint, points_in};
use crate::rules::{MapState, is_near_enough};
use crate::world::{Handle, How, Level, REACH, Square, square_around, square_of};
use euclid::{Vector2D, vec2};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::collections::BTreeSet;

type Interner<T> = IndexSet<T, FxBuildHasher>;

pub const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
/// With more edits than this on one square, each of its quarters is told apart.
const MOST_EDITS_COMPARED: usize = 6;

/// Quarters that open and close together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Surface {
    /// The entities that may block or open it, each with the spot at which it does.
    pub covers: Vec<(usize, usize)>,
    /// The entities that may edit its tiles, and whether it is open as drawn under each choice of them.
    pub edits: Vec<usize>,
    pub is_open: Vec<bool>,
    apart: Option<Fine>,
}

/// What the rules can tell of a node.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    /// Those under the body that can change.
    pub surfaces: Vec<usize>,
    /// The entities that may go off here, each with the changing surfaces between it and the player.
    pub contacts: Vec<(usize, Vec<usize>)>,
}

pub struct Zone {
    pub node: Fine,
    signature: usize,
    /// Each with the node at which it is entered from this one.
    pub neighbours: Vec<(usize, Fine)>,
}

/// A place from which something may be reached.
#[derive(Clone, Copy)]
pub struct Standpoint {
    pub zone: usize,
    pub place: WorldPoint,
    /// Nothing that can change is in the way.
    pub is_sure: bool,
}

pub struct Zones {
    pub zones: Vec<Zone>,
    pub surfaces: Interner<Surface>,
    /// A quarter of each surface.
    samples: Vec<Fine>,
    signatures: Interner<Signature>,
    surface_at: FxHashMap<Fine, usize>,
    ground: Ground,
    /// The first zones are these, on which nothing changes and nothing goes off.
    plain: Regions,
    marked: FxHashMap<Fine, usize>,
}

/// The nodes in an area.
pub fn nodes_in(area: WorldBox) -> impl Iterator<Item = Fine> {
    points_in(euclid::Box2D::new(-quarter_at(-area.min), quarter_at(area.max) + vec2(1, 1)))
}

fn quarters_around(node: Fine) -> [Fine; 4] {
    [vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)].map(|back| node - back)
}

impl Zones {
    /// `matters` tells the entities whose going off can change anything.
    pub fn of(level: &Level, matters: impl Fn(usize) -> bool) -> Self {
        let (ground, changing) = sort_out_ground(level);
        let mut zones = Self {
            zones: Vec::new(),
            surfaces: Interner::default(),
            samples: Vec::new(),
            signatures: [Signature::default()].into_iter().collect(),
            surface_at: FxHashMap::default(),
            plain: Regions::default(),
            ground,
            marked: FxHashMap::default(),
        };
        for (quarter, surface) in changing {
            let (number, is_new) = zones.surfaces.insert_full(surface);
            zones.samples.extend(is_new.then_some(quarter));
            zones.surface_at.insert(quarter, number);
        }
        let signed = zones.sign_nodes(level, matters);
        zones.plain = zones.ground.regions_without(signed.keys().copied());
        let plain = zones.plain.first_nodes().into_iter();
        zones.zones = plain.map(|node| Zone { node, signature: 0, neighbours: Vec::new() }).collect();
        zones.group(&signed);
        zones.join_underpasses(level);
        zones
    }

    /// The signature of each node that is not plain.
    fn sign_nodes(&mut self, level: &Level, matters: impl Fn(usize) -> bool) -> FxHashMap<Fine, usize> {
        let mut nodes = FxHashMap::<Fine, Signature>::default();
        for node in self.surface_at.keys().flat_map(|quarter| quarters_around(*quarter + vec2(1, 1))) {
            if self.may_fit(node) {
                nodes.entry(node).or_insert_with(|| {
                    let under = quarters_around(node).into_iter().filter_map(|it| self.surface_at.get(&it).copied());
                    let mut surfaces: Vec<usize> = under.collect();
                    surfaces.sort_unstable();
                    surfaces.dedup();
                    Signature { surfaces, contacts: Vec::new() }
                });
            }
        }
        for (index, entity) in level.entities.iter().enumerate().filter(|(index, _)| matters(*index)) {
            for (node, between) in self.touching_nodes(level, index, entity.bounds) {
                nodes.entry(node).or_default().contacts.push((index, between));
            }
        }
        nodes.into_iter().map(|(node, signature)| (node, self.signatures.insert_full(signature).0)).collect()
    }

    /// Where an entity may go off, with the changing surfaces that could be in the way.
    fn touching_nodes(&self, level: &Level, index: usize, bounds: WorldBox) -> Vec<(Fine, Vec<usize>)> {
        let entity = &level.entities[index];
        let Some(how) = entity.abilities.set_off_by.filter(|how| *how != How::Arrive) else { return Vec::new() };
        let (handle, area) = (Handle::at(index, entity, 0), bounds.inflate(REACH, REACH));
        let near = nodes_in(level.confine_area(area))
            .filter(|node| is_near_enough(entity, node_to_world(*node)) && self.may_fit(*node));
        let between = |node| if how == How::Enter { Some(Vec::new()) } else { self.line(node, &handle) };
        near.filter_map(|node| Some((node, between(node)?))).collect()
    }

    /// Makes a zone of each stretch of nodes with one signature, and joins it to those beside it.
    fn group(&mut self, signed: &FxHashMap<Fine, usize>) {
        let mut nodes: Vec<Fine> = signed.keys().copied().collect();
        nodes.sort_unstable_by_key(|node| (node.y, node.x));
        for &first in &nodes {
            let (zone, signature, mut waiting) = (self.zones.len(), signed[&first], vec![first]);
            if self.marked.contains_key(&first) {
                continue;
            }
            self.zones.push(Zone { node: first, signature, neighbours: Vec::new() });
            while let Some(node) = waiting.pop() {
                if signed.get(&node) == Some(&signature) && self.marked.insert(node, zone).is_none() {
                    waiting.extend(SIDES.map(|side| node + Vector2D::from(side)));
                }
            }
        }
        let mut borders = rustc_hash::FxHashSet::default();
        for (node, side) in nodes.into_iter().flat_map(|node| SIDES.map(|side| (node, side))) {
            let (own, beside) = (self.marked[&node], node + Vector2D::from(side));
            if let Some(other) =
                self.at_node(beside).filter(|it| *it != own && borders.insert((own.min(*it), own.max(*it))))
            {
                self.zones[own].neighbours.push((other, beside));
                self.zones[other].neighbours.push((own, node));
            }
        }
    }

    fn join_underpasses(&mut self, level: &Level) {
        let map = &level.map;
        let mut bridges: Vec<_> =
            map.relief.columns().iter().filter(|(_, it)| it.has_underpass()).map(|it| it.0).collect();
        bridges.sort_unstable_by_key(|cell| cell.to_array());
        for node in
            bridges.into_iter().flat_map(|cell| nodes_in(square_around(map.projection.cell_to_world(cell), 1.0)))
        {
            let Some(under) = twin_of(&map.relief, node_to_world(node)).map(nearest_node) else { continue };
            if let Some((own, other)) = self.at_node(node).zip(self.at_node(under))
                && self.zones[other].neighbours.iter().all(|(known, _)| *known != own)
            {
                self.zones[own].neighbours.push((other, under));
                self.zones[other].neighbours.push((own, node));
            }
        }
    }

    /// For each zone, the nodes that are beside ground on which no body fits, now or in some state.
    pub fn edges(&self) -> Vec<Vec<Fine>> {
        let mut edges = vec![Vec::new(); self.zones.len()];
        let is_firm = |node: Fine| self.at_node(node).is_some_and(|zone| self.signature(zone).surfaces.is_empty());
        let plain = self.plain.edges().map(|(region, node)| (node, region.0 as usize));
        for (node, zone) in plain.chain(self.marked.iter().map(|(node, zone)| (*node, *zone))) {
            edges[zone].extend((!SIDES.iter().all(|side| is_firm(node + Vector2D::from(*side)))).then_some(node));
        }
        edges
    }

    /// Those at which the ground can change, or something can go off.
    pub fn marked_nodes(&self) -> impl Iterator<Item = Fine> {
        self.marked.keys().copied()
    }

    /// The nodes of a zone whose ground can change.
    pub fn unsteady_nodes(&self, zone: usize) -> impl Iterator<Item = Fine> {
        let beside = move |node: &Fine| {
            let all = SIDES.map(|side| *node + Vector2D::from(side));
            all.into_iter().filter(move |it| self.marked.get(it) == Some(&zone))
        };
        let is_unsteady = !self.signature(zone).surfaces.is_empty();
        pathfinding::prelude::bfs_reach(self.zones[zone].node, beside).take_while(move |_| is_unsteady)
    }

    pub fn surface_of(&self, quarter: Fine) -> Option<usize> {
        self.surface_at.get(&quarter).copied()
    }

    fn may_fit(&self, node: Fine) -> bool {
        quarters_around(node).iter().all(|it| self.ground.is_open(*it) || self.surface_at.contains_key(it))
    }

    /// What lies on the line from a node to a thing, if any of it can change. `None` if it is never open.
    fn line(&self, node: Fine, handle: &Handle) -> Option<Vec<usize>> {
        let (place, unchanging) = (node_to_world(node), self.surfaces.len());
        let kind =
            |it: Fine| self.surface_at.get(&it).copied().unwrap_or(unchanging + usize::from(self.ground.is_open(it)));
        let mut kinds: Vec<usize> = quarters_along(place, handle.aim_from(place)).map(kind).collect();
        kinds.dedup();
        let is_fixed = kinds.iter().all(|kind| *kind >= unchanging);
        if is_fixed { handle.is_reached_from(place, &self.ground).then(Vec::new) } else { Some(kinds) }
    }

    /// For each zone, the nearest places that differ in what lies between them and a thing. `gap` is kept if it can be.
    pub fn stands(&self, level: &Level, handle: &Handle, gap: f64) -> Vec<Standpoint> {
        self.stands_with_lines(level, handle, gap).into_iter().map(|(stand, _)| stand).collect()
    }

    /// The same for two things if, in every state, they are reached from the same zones.
    pub fn approaches(&self, level: &Level, handle: &Handle) -> BTreeSet<(usize, Vec<usize>)> {
        self.stands_with_lines(level, handle, 0.0).into_iter().map(|(stand, line)| (stand.zone, line)).collect()
    }

    fn stands_with_lines(&self, level: &Level, handle: &Handle, gap: f64) -> Vec<(Standpoint, Vec<usize>)> {
        let centre = handle.bounds.center();
        let near = nodes_in(level.confine_area(handle.bounds).inflate(REACH, REACH))
            .filter(|node| handle.is_near(node_to_world(*node)));
        let mut nodes: Vec<_> = near.filter_map(|node| Some((node, self.at_node(node)?))).collect();
        nodes.sort_by_cached_key(|(node, _)| ((node_to_world(*node).distance_to(centre) - gap).abs() * 1024.0) as u64);
        let (mut stands, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
        for (node, zone) in nodes {
            // Each side of a thing sends it another way.
            let way = handle.is_pushed().then(|| Handle::way_of_push(centre - node_to_world(node)).to_i32());
            if seen.contains(&(zone, way, Vec::new())) {
                continue;
            }
            if let Some(line) = self.line(node, handle).filter(|line| seen.insert((zone, way, line.clone()))) {
                stands.push((Standpoint { zone, place: node_to_world(node), is_sure: line.is_empty() }, line));
            }
        }
        stands
    }

    /// A place in each zone at which an entity may go off.
    pub fn stands_touching(&self, level: &Level, index: usize) -> Vec<Standpoint> {
        let (mut seen, nodes) =
            (rustc_hash::FxHashSet::default(), self.touching_nodes(level, index, level.entities[index].bounds));
        let stands = nodes.into_iter().filter_map(|(node, line)| {
            let (zone, is_sure) = (self.at_node(node)?, line.is_empty());
            seen.insert((zone, line)).then(|| Standpoint { zone, place: node_to_world(node), is_sure })
        });
        stands.collect()
    }

    /// With all that always blocks, and nothing else.
    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    pub fn at_node(&self, node: Fine) -> Option<usize> {
        self.marked.get(&node).copied().or_else(|| Some(self.plain.at(node_to_world(node))?.0 as usize))
    }

    pub fn at(&self, place: WorldPoint) -> Option<usize> {
        self.at_node(nearest_node(place))
    }

    pub fn signature(&self, zone: usize) -> &Signature {
        &self.signatures[self.zones[zone].signature]
    }

    pub fn is_open(&self, surface: usize, state: &MapState) -> bool {
        let quarter = self.samples[surface];
        let covers = self.surfaces[surface].covers.iter();
        state.is_open_under(quarter, covers.filter_map(|(entity, _)| state.override_at(*entity, quarter)))
    }

    /// Whether the ground within a cell of a place never changes.
    pub fn is_steady_around(&self, place: WorldPoint) -> bool {
        nodes_in(square_around(place, 1.25)).all(|quarter| !self.surface_at.contains_key(&quarter))
    }
}

/// The ground with what always blocks it, and the surface of each quarter that can change.
fn sort_out_ground(level: &Level) -> (Ground, Vec<(Fine, Surface)>) {
    let (mut ground, mut covers) = (level.ground().clone(), FxHashMap::<Fine, Vec<(usize, usize)>>::default());
    let mut fixed = rustc_hash::FxHashSet::default();
    for (index, entity) in level.entities.iter().enumerate().filter(|(_, it)| it.abilities.shapes_ground) {
        if entity.abilities.always_blocks && entity.mobility.is_none() {
            ground.set_override(index as u32, Some((&entity.patch, CollisionOverride::Blocks)));
            fixed.extend(entity.patch.quarters());
            continue;
        }
        for spot in entity.spots() {
            for quarter in entity.patch_at(spot).quarters() {
                covers.entry(quarter).or_default().push((index, spot));
            }
        }
    }
    let edits = &level.wiring().tile_edits;
    let quarters_of = |square: Square| points_in(euclid::Box2D::new(square * 4, square * 4 + vec2(4, 4)));
    for quarter in edits.squares().flat_map(quarters_of) {
        covers.entry(quarter.cast_unit()).or_default();
    }
    let surfaces =
        covers.into_iter().filter(|(quarter, _)| !fixed.contains(quarter)).filter_map(|(quarter, covers)| {
            let square = square_of(node_to_world(quarter));
            let own = edits.at(square).unwrap_or_default().to_vec();
            let choice = |bits: usize| {
                own.iter().enumerate().filter(|(it, _)| bits >> it & 1 == 1).map(|(_, edit)| *edit).collect()
            };
            let is_open: Vec<bool> = match own.len() {
                0 => vec![ground.is_open_as_drawn(quarter)],
                count @ ..=MOST_EDITS_COMPARED => {
                    (0..1 << count).map(|bits| edits.ground(level, square, choice(bits)).is_open(quarter)).collect()
                }
                _ => Vec::new(),
            };
            let may_open = is_open.is_empty()
                || is_open.contains(&true)
                || covers.iter().any(|(it, _)| level.entities[*it].abilities.may_open);
            let never_changes =
                covers.is_empty() && !is_open.is_empty() && is_open.iter().all(|it| *it == ground.is_open(quarter));
            (may_open && !never_changes).then(|| {
                (quarter, Surface { covers, apart: is_open.is_empty().then_some(quarter), edits: own, is_open })
            })
        });
    let mut surfaces: Vec<_> = surfaces.collect();
    surfaces.sort_unstable_by_key(|(quarter, _)| (quarter.y, quarter.x));
    (ground, surfaces)
}

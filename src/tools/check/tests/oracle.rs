//! A plain exhaustive search over `rules::step`. It knows nothing of zones or of what matters, and walks by parts
//! of a cell on the collision grid that the real game walks on.

use crate::collision::{Floor, Ground};
use crate::geometry::{WorldPoint, WorldVector};
use crate::rules::{self, Deed, MapState, Place, Progress, Settled};
use crate::world::{Flag, Handle, How, Level, Terrain, World};
use pathfinding::prelude::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};

/// With half cells. Finer parts multiply the places of both the player and the lantern.
const MOST_STATES: f64 = 2500.0;
const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// A place, in parts of a cell.
type Node = [i32; 2];

/// Where the player stood, what they did there, and what came of it.
type Step = (WorldPoint, Deed, Progress);

pub struct Truth {
    pub can_end: bool,
    pub can_get_stuck: bool,
    /// Each with the first state in which it is.
    pub ever_set: FxHashMap<Flag, usize>,
    /// The first state from which the ending cannot be reached.
    pub first_lost: Option<usize>,
    /// For each state, the one before it and the step from there.
    trail: Vec<(usize, Step)>,
}

impl Truth {
    /// For the message of a failure.
    pub fn way_to(&self, state: Option<usize>) -> String {
        let states = std::iter::successors(state, |it| (*it > 0).then(|| self.trail[*it].0));
        let line = |(place, deed, after): &Step| format!("\n  at {place:?}, {deed:?}, to {:?}", after.player.position);
        let lines: Vec<String> = states.map(|state| line(&self.trail[state].1)).collect();
        lines.into_iter().rev().collect()
    }
}

fn place_of(node: Node, parts: f64) -> WorldPoint {
    WorldPoint::new(node[0].into(), node[1].into()) / parts
}

fn beside([x, y]: Node) -> [Node; 4] {
    SIDES.map(|[across, down]| [x + across, y + down])
}

fn ground_of(level: &Level, progress: &Progress) -> Ground {
    let (settled, mut terrain) = (Settled::of(level, progress), Terrain::new(level));
    terrain.follow(level, &settled.poses, &settled.spots);
    terrain.ground
}

/// The places that a player can step to from anywhere: one on the lattice has just its own.
fn footholds(ground: &Ground, place: WorldPoint, parts: f64) -> Vec<Node> {
    let [low, high] = [(place * parts).floor(), (place * parts).ceil()].map(|it| it.to_i32());
    let mut corners = vec![[low.x, low.y], [high.x, low.y], [low.x, high.y], [high.x, high.y]];
    corners.sort_unstable();
    corners.dedup();
    corners.retain(|corner| ground.fits(place_of(*corner, parts)));
    corners
}

/// `None` if there are too many states.
pub fn search(world: &World, (start, opening): (&Progress, Deed), parts: f64) -> Option<Truth> {
    let first = (start.player.position, opening.clone(), rules::step(world, start, opening).0);
    let (mut trail, mut sources) = (vec![(0, first)], vec![Vec::new()]);
    let (mut numbers, mut surveyed, mut next) = (FxHashMap::default(), FxHashMap::<_, usize>::default(), 0);
    let key = |it: &Progress, place: WorldPoint| {
        let lantern = it.lantern.place().map(|place| (place.map.clone(), (place.position * 4.0).to_i32()));
        (
            it.fingerprint(),
            lantern,
            it.player.map.clone(),
            (place * 4.0).to_i32(),
            it.question().cloned(),
            it.effects_left(),
        )
    };
    let (mut looked_at, mut won) = (0, Vec::new());
    while let Some((_, (.., progress))) = trail.get(next).cloned() {
        next += 1;
        if let Some(&first) = surveyed.get(&key(&progress, progress.player.position)) {
            sources[first].push(next - 1);
            continue;
        }
        looked_at += 1;
        (f64::from(looked_at) <= MOST_STATES * (parts / 2.0).powi(4)).then_some(())?;
        let level = world.level(&progress.player.map).unwrap();
        let ground = ground_of(&level, &progress);
        let (free, mut steps) = walks(world, &level, &progress, &ground, parts);
        surveyed.extend(free.iter().map(|node| (key(&progress, place_of(*node, parts)), next - 1)));
        steps.extend(deeds(world, &level, &progress, &ground, &free, parts));
        for (place, deed, after) in steps {
            // A chest is opened even if something clears its flag in the same deed.
            let used = if let Deed::Use(index) = deed { Some(&level.entities[index]) } else { None };
            won.extend(used.filter(|it| it.behaviour.is_find()).map(|find| (find.flag, next - 1)));
            for after in put_back(world, &progress, &ground, after, parts) {
                let key = key(&after, after.player.position);
                let number = surveyed.get(&key).copied().unwrap_or_else(|| *numbers.entry(key).or_insert(trail.len()));
                if number == trail.len() {
                    trail.push((next - 1, (place, deed.clone(), after)));
                    sources.push(Vec::new());
                }
                sources[number].push(next - 1);
            }
        }
    }
    let endings = (0..trail.len()).filter(|state| trail[*state].1.2.is_set(Flag::ENDED));
    let before = |state: &Option<usize>| state.map_or_else(|| endings.clone().collect(), |it| sources[it].clone());
    let alive: FxHashSet<usize> = bfs_reach(None, |state| before(state).into_iter().map(Some)).flatten().collect();
    let counts = trail.iter().enumerate().rev().flat_map(|(state, (_, (.., it)))| it.iter().map(move |it| (it, state)));
    let set = counts.filter(|((_, count), _)| *count > 0).map(|((flag, _), state)| (flag, state));
    let ever_set = won.into_iter().chain(set).collect();
    let (can_end, first_lost) = (!alive.is_empty(), (0..trail.len()).find(|state| !alive.contains(state)));
    Some(Truth { can_end, can_get_stuck: can_end && first_lost.is_some(), ever_set, first_lost, trail })
}

fn take(world: &World, before: &Progress, deed: Deed) -> Step {
    (before.player.position, deed.clone(), rules::step(world, before, deed).0)
}

/// The places that can be walked to with nothing going off, and what comes of each step beyond them.
fn walks(world: &World, level: &Level, progress: &Progress, ground: &Ground, parts: f64) -> (Vec<Node>, Vec<Step>) {
    if progress.answers() > 0 {
        return (Vec::new(), (0..progress.answers()).map(|it| take(world, progress, Deed::Answer(it))).collect());
    }
    let (mut free, mut beyond, mut seen, mut walker) = (Vec::new(), Vec::new(), FxHashSet::default(), progress.clone());
    let start = progress.player.position;
    let mut waiting: Vec<_> = footholds(ground, start, parts).into_iter().map(|it| (start, it)).collect();
    while let Some((from, node)) = waiting.pop() {
        let place = place_of(node, parts);
        if !seen.insert(node) || !ground.fits(place) {
            continue;
        }
        walker.player.position = from;
        if walker.walk_quietly(level, place) {
            free.push(node);
            waiting.extend(beside(node).map(|next| (place, next)));
        } else {
            beyond.push(take(world, &walker, Deed::Walk(place)));
        }
    }
    (free, beyond)
}

fn deeds(world: &World, level: &Level, progress: &Progress, ground: &Ground, free: &[Node], parts: f64) -> Vec<Step> {
    let (state, mut results) = (MapState::new(level, progress), Vec::new());
    let places = free.iter().map(|node| place_of(*node, parts)).chain([progress.player.position]);
    let is_usable = |index: &usize| {
        state.offer(*index).is_some_and(|it| matches!(it.how, How::Use | How::Touch) && it.lack.is_none())
    };
    let usable: Vec<usize> = (0..level.entities.len()).filter(is_usable).collect();
    for place in places.filter(|_| progress.answers() == 0) {
        let reaches = |handle: Handle| handle.is_reached_from(place, ground);
        let usable = usable.iter().copied().filter(|it| state.handle(*it).is_some_and(reaches));
        let voyages = |boat: usize| {
            let landings = state.landings(boat).filter(|(_, ashore)| ground.fits(*ashore));
            landings.map(move |(spot, ashore)| Deed::Land { boat, spot, ashore })
        };
        let mut deeds: Vec<Deed> = usable.flat_map(|index| voyages(index).chain([Deed::Use(index)])).collect();
        if progress.carries_lantern() {
            let holders: Vec<_> = state.holders_in_reach(place).map(|it| level.entities[it].position).collect();
            deeds.extend(if holders.is_empty() { vec![place] } else { holders }.into_iter().map(Deed::SetLantern));
        } else if let Some(lantern) = progress.lantern_on(&level.id) {
            let handle = state.holder_of_lantern().and_then(|it| state.handle(it)).unwrap_or(Handle::lantern(lantern));
            deeds.extend(reaches(handle).then_some(Deed::TakeLantern));
        }
        if let Some(load) = rules::carried_load(&state).map(|load| &level.entities[load]) {
            let spots = load.spots().filter(|spot| reaches(Handle::area(load.bounds_at(*spot))));
            deeds.extend(spots.map(|spot| Deed::SetDown(load.position_at(spot))));
        }
        deeds.extend(rules::can_put_back(level, progress).then_some(Deed::PutBack));
        let mut here = progress.clone();
        here.player.position = place;
        results.extend(deeds.into_iter().map(|deed| take(world, &here, deed)));
    }
    let mut homes: Vec<Place> = progress.stops().iter().filter_map(|stop| stop.place(world)).collect();
    homes.extend((homes.is_empty() && rules::can_recall(progress)).then(|| Place::start(world)));
    results.extend(
        homes.into_iter().filter(|_| progress.answers() == 0).map(|home| take(world, progress, Deed::Return(home))),
    );
    results
}

/// A player whose ground has closed is nudged, or goes back by any way that they could have come.
fn put_back(world: &World, before: &Progress, earlier: &Ground, after: Progress, parts: f64) -> Vec<Progress> {
    let (level, place) = (world.level(&after.player.map).unwrap(), after.player.position);
    let now = MapState::new(&level, &after);
    if after.answers() > 0 || now.has_room_at(place) {
        return vec![after];
    }
    let nearest = ground_of(&level, &after).nearest_free(place);
    let was_open = |node: &Node| before.player.map == after.player.map && earlier.fits(place_of(*node, parts));
    let onward = |node: &Node| {
        beside(*node)
            .into_iter()
            .filter(was_open)
            .filter(|_| !now.has_room_at(place_of(*node, parts)))
            .collect::<Vec<_>>()
    };
    let start = (place * parts + WorldVector::splat(0.5)).floor().to_i32().to_array();
    let mut places: Vec<_> =
        bfs_reach(start, onward).map(|it| place_of(it, parts)).filter(|it| now.has_room_at(*it)).collect();
    places.retain(|place| {
        let there = rules::step(world, before, Deed::Walk(*place)).0;
        there.player.map == before.player.map
            && there.differences(before).iter().all(|it| level.momentary_flags.contains(it))
    });
    if places.is_empty() || nearest.is_some_and(|it| it.distance_to(place) <= rules::NUDGE) {
        places = nearest.into_iter().collect();
    }
    places.into_iter().map(|place| rules::step(world, &after, Deed::Walk(place)).0).collect()
}

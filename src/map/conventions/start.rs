//! Finds the marker at which play begins, or else what hints at the place.

use super::arrivals;
use super::labels::{classes, labels, names, the_layer, the_object};
use super::neighbours::{cell_at, coordinates};
use super::table::{CREATURES, PLAYERS, STARTS};
use super::words::{Words, squeezed};
use crate::geometry::{WorldBox, WorldPoint};
use crate::map::{Content, Layer, Map, Object, Properties, Shape, StartHint, Tile, Topic};

/// In cells: one player needs no more room than this to appear in, and a herd does.
const LARGEST_MARKER: f64 = 4.5;

#[derive(Clone, Copy)]
pub struct StartMarker {
    pub position: WorldPoint,
    /// The layer of an object that stands for the player, as against a place.
    pub player_layer: Option<usize>,
}

/// How surely a thing marks the start, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    PlayerStart,
    Player,
    Start,
    OnLayer,
}

fn stated(map: &Map) -> Option<&Object> {
    map.objects().filter(|object| object.class == "spawn").min_by_key(|object| object.name != "start")
}

pub fn record_stated(map: &mut Map) {
    match stated(map).map(the_object) {
        Some(_) if map.interpretation.is_flare => map.interpretation.record(Topic::Start, "hero_pos", "stated"),
        Some(object) => map.interpretation.record(Topic::Start, object, "stated by its class, spawn"),
        None if map.interpretation.is_flare => {}
        None => record_middle(map),
    }
}

fn record_middle(map: &mut Map) {
    map.interpretation.record(Topic::Start, "the middle of the main stretch of ground", "there is no marker");
}

/// Leaves the map with a `spawn` for its marker, if it has one.
pub fn mark(map: &mut Map) -> Option<StartMarker> {
    let best = best_object(map);
    for layer in &mut map.layers {
        let is_for_creatures = names(layer).any(|name| name.includes(CREATURES) && !name.includes(PLAYERS));
        let Content::Objects(objects) = &mut layer.content else { continue };
        for spawn in objects.iter_mut().filter(|object| object.class == "spawn" && object.name != "start") {
            let is_for_player = Words::of(&spawn.name).includes(PLAYERS) || Words::of(&spawn.name).is(STARTS);
            if tells_of_creatures(spawn) || !is_for_player && (is_for_creatures || is_wide(spawn)) {
                spawn.class.clear();
            }
        }
    }
    let names_player = best.is_some_and(|(rank, ..)| rank <= Rank::Player);
    if let Some(spawn) = stated(map).filter(|spawn| spawn.name == "start" || !names_player) {
        let position = spawn.position;
        record_stated(map);
        return Some(StartMarker { position, player_layer: None });
    }
    let (marker, what, why) = match best {
        Some((rank, layer, index)) => {
            let Content::Objects(objects) = &mut map.layers[layer].content else { return None };
            let object = &mut objects[index];
            // The game's own figure stands in for the picture of the player.
            object.visible &= rank > Rank::Player;
            let marker =
                StartMarker { position: object.position, player_layer: (rank == Rank::Player).then_some(layer) };
            (marker, the_object(object), if rank == Rank::OnLayer { "its layer's name" } else { "what it is called" })
        }
        None => {
            let (position, what, why) = by_properties(map).or_else(|| by_tile(map))?;
            (StartMarker { position, player_layer: None }, what, why)
        }
    };
    map.interpretation.record(Topic::Start, what, why);
    let spawn = Object::new("spawn", WorldBox::new(marker.position, marker.position));
    map.add_objects("the start", vec![Object { name: "start".to_owned(), ..spawn }]);
    Some(marker)
}

/// Its rank, its layer and its index there.
fn best_object(map: &Map) -> Option<(Rank, usize, usize)> {
    let ranked = map.layers.iter().enumerate().flat_map(|(layer_index, layer)| {
        let layer_names: Vec<_> = names(layer).collect();
        let objects = layer.objects().iter().enumerate().filter(|(_, object)| {
            object.class != "exit" && map.cells.contains(map.projection.world_to_cell(object.position))
        });
        objects.filter_map(move |(index, object)| Some((rank(object, &layer_names)?, layer_index, index)))
    });
    ranked.min()
}

fn rank(object: &Object, layer_names: &[Words]) -> Option<Rank> {
    let mut own = labels(object);
    let is_bare = own.is_empty();
    own.extend([PLAYERS, STARTS].iter().filter_map(|words| words.set_in(&object.properties)).map(Words::of));
    let on_layer = |convention| layer_names.iter().any(|name| name.is(convention));
    let [is_player, is_start] = [PLAYERS, STARTS].map(|convention| own.iter().any(|label| label.is(convention)));
    let says_player = own.iter().any(|label| label.includes(PLAYERS));
    let says_both = |label: &Words| label.includes(PLAYERS) && label.includes(STARTS);
    let rank =
        if own.iter().any(says_both) || is_player && (is_start || on_layer(STARTS)) || is_start && on_layer(PLAYERS) {
            Rank::PlayerStart
        } else if is_player {
            Rank::Player
        } else if is_start {
            Rank::Start
        } else if on_layer(PLAYERS) || is_bare && (on_layer(STARTS) || layer_names.iter().any(says_both)) {
            Rank::OnLayer
        } else {
            return None;
        };
    let is_among_creatures = layer_names.iter().any(|name| name.includes(CREATURES));
    let is_doubtful = is_wide(object) && squeezed(&object.name) != "start" || is_among_creatures;
    (says_player && rank <= Rank::Player || !tells_of_creatures(object) && !is_doubtful).then_some(rank)
}

fn tells_of_creatures(object: &Object) -> bool {
    let properties = object.properties.0.iter().filter(|(_, value)| value.truth() != Some(false));
    let texts = properties.flat_map(|(name, value)| [name.as_str(), value.text().unwrap_or_default()]);
    let says_player = labels(object).iter().any(|label| label.includes(PLAYERS));
    !says_player && texts.chain([&*object.name, &object.class]).any(|text| Words::of(text).includes(CREATURES))
}

fn is_wide(object: &Object) -> bool {
    matches!(&object.shape, Shape::Area(outline) if WorldBox::from_points(outline).area() > LARGEST_MARKER)
}

fn by_properties(map: &Map) -> Option<(WorldPoint, String, &'static str)> {
    let named = |axis: &str| {
        map.properties.0.iter().find_map(|(name, value)| {
            let squeezed = squeezed(name);
            let stem = squeezed.strip_suffix(axis)?;
            let stem = stem.strip_suffix("tile").unwrap_or(stem);
            Some((name, value.text()?)).filter(|_| PLAYERS.has(stem) || STARTS.has(stem))
        })
    };
    let apart = || named("x").zip(named("y")).map(|((name, x), (_, y))| (name, format!("{x},{y}")));
    let (name, place) = apart().or_else(|| named("").map(|(name, place)| (name, place.to_owned())))?;
    let position = map.projection.cell_to_world(cell_at(map, coordinates(&place)?));
    Some((position, format!("the map's property {name}"), "its name"))
}

/// A tile that is called the start, or the one tile of a layer that is.
fn by_tile(map: &mut Map) -> Option<(WorldPoint, String, &'static str)> {
    let is_marker = |name: Words| name.is(PLAYERS) || name.is(STARTS);
    let is_set = |properties: &Properties| PLAYERS.set_in(properties).or(STARTS.set_in(properties)).is_some();
    let marks =
        |tile: &Tile| classes(&tile.class, &tile.properties).map(Words::of).any(is_marker) || is_set(&tile.properties);
    let marking: Vec<bool> = map.palette.tiles.iter().map(marks).collect();
    let first = |layer: &Layer, wanted: &dyn Fn(usize) -> bool| {
        let cells = layer.tiles()?.iter().filter(|(_, tile)| tile.is_some_and(|tile| wanted(tile.id().0 as usize)));
        cells.map(|(cell, _)| cell).min_by_key(|cell| (cell.y, cell.x))
    };
    for layer in &mut map.layers {
        let is_own_layer =
            names(layer).take(1).any(is_marker) && layer.tiles().is_some_and(|it| it.iter().count() == 1);
        let cell =
            (is_own_layer || marking.contains(&true)).then(|| first(layer, &|tile| is_own_layer || marking[tile]));
        if let Some(cell) = cell.flatten() {
            layer.visible &= !is_own_layer;
            let why = if is_own_layer { "the layer's name" } else { "what the tile is called" };
            return Some((map.projection.cell_to_world(cell), format!("a tile of {}", the_layer(layer)), why));
        }
    }
    None
}

/// For a map with no marker.
pub fn gather_hints(map: &mut Map) {
    let mut hints = Vec::new();
    let around = |cell| WorldBox::new(map.projection.cell_to_world(cell), map.projection.cell_to_world(cell));
    for object in map.objects().filter(|object| !map.interpretation.blocking_objects.contains(&object.id)) {
        if object.class == "exit" {
            hints.push((StartHint::Exit, object.bounds()));
            let within = object.properties.text("spawn").filter(|_| object.properties.text("to").is_none());
            hints.extend(within.and_then(coordinates).map(|place| (StartHint::Arrival, around(cell_at(map, place)))));
        } else if !map.interpretation.is_flare && !object.class.is_empty() && !is_wide(object) {
            hints.push((StartHint::Inhabitant, object.bounds()));
        }
    }
    if map.interpretation.is_flare || hints.iter().any(|(hint, _)| *hint == StartHint::Exit) {
        // Whoever comes from another map is put somewhere better to begin than whoever takes a stair within it.
        let from_afar = arrivals::from_other_maps(&map.file).into_iter().filter(|cell| map.cells.contains(*cell));
        hints.splice(..0, from_afar.map(|cell| (StartHint::Arrival, around(cell))));
    }
    map.interpretation.start_hints.extend(hints);
    let has = |wanted| map.interpretation.start_hints.iter().any(|(hint, _)| *hint == wanted);
    if has(StartHint::Arrival) || has(StartHint::Exit) {
        map.interpretation.record(Topic::Start, "where the exits and arrivals are", "there is no marker");
    } else {
        record_middle(map);
    }
}

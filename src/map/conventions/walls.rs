//! Finds what blocks: tiles, layers and objects.

use super::artwork::{Artwork, census, total};
use super::labels::{classes, names, stated_by, the_layer};
use super::table::*;
use super::words::{Words, squeezed};
use crate::geometry::{WorldBox, WorldPoint, outline_contains};
use crate::map::{Blocking, Content, Layer, Map, Object, Properties, Role, Shape, Tile, TileId, Topic};
use crate::terminal::counted;
use std::collections::{BTreeMap, BTreeSet};

/// A layer or a shape that covers more of the map than this is not a wall: there would be nowhere to walk.
const MOST_COVER: f64 = 0.9;
/// A layer with no more different tiles than this may be painted with marks.
const FEW_TILES: usize = 3;
/// In cells: a shape this large with the start inside it is a fence around the player.
const SMALLEST_ENCLOSURE: f64 = 25.0;
/// An object with one of these is an entity of this game, whose rules say when it blocks.
const OWN_PROPERTIES: [&str; 5] = ["look", "when", "do", "flag", "needs"];

pub fn record_stated(map: &mut Map) {
    record_stated_layers(map);
    record_tiles(map);
    if map.interpretation.on(Topic::Walls).next().is_none() {
        map.interpretation.record(Topic::Walls, "none", "nothing is marked as one");
    }
}

fn record_stated_layers(map: &mut Map) {
    for layer in map.layers.iter().filter(|layer| layer.stated_role == Some(Role::Collision)) {
        map.interpretation.record(Topic::Walls, the_layer(layer), stated_by(layer));
    }
}

fn record_tiles(map: &mut Map) {
    let count = |has: fn(&Tile) -> bool| map.palette.tiles.iter().filter(|tile| has(tile)).count();
    let solid = count(|tile| tile.properties.truth("solid") == Some(true));
    for (count, why) in [(solid, "stated by solid"), (count(|tile| !tile.shapes.is_empty()), "their collision shapes")]
    {
        if count > 0 {
            map.interpretation.record(Topic::Walls, counted(count, "tile"), why);
        }
    }
}

pub fn mark(map: &mut Map, artwork: &mut Artwork, start: Option<WorldPoint>) {
    map.palette_mut().tiles.iter_mut().for_each(drop_sensor_shapes);
    record_stated_layers(map);
    record_tiles(map);
    mark_tiles(map);
    // A `tiles` object copies from hidden layers, whatever they are called.
    let sources = map.objects().filter(|object| object.class == "tiles").filter_map(|it| it.properties.text("from"));
    let sources: BTreeSet<String> = sources.flat_map(|list| list.split(',')).map(|name| name.trim().into()).collect();
    let open: Vec<usize> = (0..map.layers.len()).filter(|&index| !sources.contains(&map.layers[index].name)).collect();
    open.iter().for_each(|&index| mark_layer(map, index, artwork));
    (0..map.layers.len()).for_each(|index| clear_free_marks(map, index));
    mark_objects(map, start);
    if !has_any(map) {
        open.iter().for_each(|&index| mark_scenery_layer(map, index, artwork));
    }
    if map.interpretation.on(Topic::Walls).next().is_none() {
        map.interpretation.record(Topic::Walls, "none", "no layer, tile or object is marked as one");
    }
}

pub fn has_any(map: &Map) -> bool {
    let has_walls = |layer: &Layer| {
        let (is_collision, blocks) = (layer.role == Role::Collision, |tile| layer.blocks(&map.palette[tile]));
        match &layer.content {
            Content::Tiles(tiles) if is_collision => tiles.values().any(|tile| tile.is_some()),
            Content::Tiles(tiles) => {
                let may_block = layer.visible && map.palette.iter().any(|(tile, _)| blocks(tile));
                may_block && tiles.values().flatten().any(|tile| blocks(tile.id()))
            }
            _ => layer.objects().iter().filter(|object| object.class.is_empty()).any(|object| match &object.tile {
                Some(placed) => is_collision || layer.visible && blocks(placed.tile.id()),
                None => is_collision && object.shape != Shape::Point,
            }),
        }
    };
    !map.interpretation.blocking_objects.is_empty() || map.layers.iter().any(has_walls)
}

/// Whether these properties and this class say that a thing blocks, and what says so. `blank` tells whether a
/// property with no value means yes.
fn verdict(class: &str, properties: &Properties, blank: impl Fn(&str) -> bool) -> Option<(bool, String)> {
    if let Some(solid) = properties.truth("solid") {
        return Some((solid, "property solid".to_owned()));
    }
    let blocking = BLOCKING_PROPERTIES.among(properties).map(|(name, value)| (name, value, true));
    let passing = PASSING_PROPERTIES.among(properties).map(|(name, value)| (name, value, false));
    let by_property = blocking.chain(passing).filter_map(|(name, value, yes_blocks)| {
        let unset = value.text() == Some("") && blank(name);
        Some((value.truth().or(unset.then_some(true))? == yes_blocks, format!("property {name}")))
    });
    let by_class = classes(class, properties).filter(|class| Words::of(class).is(BLOCKING_CLASSES));
    let by_property = by_property.max_by_key(|(blocks, _)| *blocks);
    by_property.or_else(|| by_class.map(|class| (true, format!("class {class}"))).next())
}

fn is_sensor(class: &str, properties: &Properties) -> bool {
    classes(class, properties).any(|class| Words::of(class).is(SENSORS)) || SENSORS.set_in(properties).is_some()
}

fn drop_sensor_shapes(tile: &mut Tile) {
    let mut labels = std::mem::take(&mut tile.shape_labels).into_iter();
    tile.shapes.retain(|_| labels.next().is_none_or(|(class, properties)| !is_sensor(&class, &properties)));
}

fn mark_tiles(map: &mut Map) {
    // Where other tiles give a property a value, an empty one has just not been filled in.
    let properties = map.palette.tiles.iter().flat_map(|tile| tile.properties.0.iter());
    let valued: BTreeSet<String> =
        properties.filter(|(_, value)| value.text() != Some("")).map(|(name, _)| name.clone()).collect();
    let mut reasons = BTreeMap::<String, usize>::new();
    for tile in map.palette_mut().tiles.iter_mut().filter(|tile| !tile.solid) {
        match verdict(&tile.class, &tile.properties, |name| !valued.contains(name)) {
            // Its shapes say how much of it blocks.
            Some((true, why)) if tile.shapes.is_empty() => {
                tile.solid = true;
                *reasons.entry(why).or_default() += 1;
            }
            Some((false, _)) => tile.passable = true,
            _ => {}
        }
    }
    for (why, count) in reasons {
        map.interpretation.record(Topic::Walls, counted(count, "tile"), why);
    }
}

fn mark_layer(map: &mut Map, index: usize, artwork: &mut Artwork) {
    let layer = &map.layers[index];
    if layer.stated_role == Some(Role::Collision) || matches!(layer.content, Content::Image { .. }) {
        return;
    }
    let is_negated = |name: &Words| name.includes(NEGATIONS) && !name.is(COLLISION_LAYERS);
    let says_collision = names(layer).take_while(|name| !is_negated(name)).any(|name| name.includes(COLLISION_LAYERS));
    let holds_shapes = !layer.objects().is_empty() && layer.objects().iter().all(|object| object.tile.is_none());
    let says_blocked = names(layer).any(|name| name.is(BLOCKING_LAYERS) || holds_shapes && name.is(WALL_LAYERS));
    let by_name = (says_collision || says_blocked) && layer.properties.text("role").is_none();
    match verdict("", &layer.properties, |_| true).or(by_name.then(|| (true, "its name".to_owned()))) {
        Some((true, why)) => block_layer(map, index, artwork, says_collision, &why),
        Some((false, _)) => map.layers[index].blocking = Blocking::Never,
        None if layer.has_parallax() => map.layers[index].blocking = Blocking::Never,
        None => {}
    }
}

/// The last resort: layers that are named after things that block.
fn mark_scenery_layer(map: &mut Map, index: usize, artwork: &mut Artwork) {
    let layer = &map.layers[index];
    let placed = layer.tiles().map_or(layer.objects().len(), |tiles| total(&census(&map.palette, tiles)));
    let leaves_room = placed > 0 && placed as f64 <= MOST_COVER * map.cells.to_f64().area();
    let is_open = layer.role != Role::Collision && layer.blocking == Blocking::ByTile && layer.visible;
    // The upper storeys of a wall are drawn above its foot.
    let is_raised = layer.offset.y <= -map.projection.tile_size().height / 2.0;
    if is_open && leaves_room && !is_raised && names(layer).any(|name| name.is(WALL_LAYERS)) {
        block_layer(map, index, artwork, false, "its name, as nothing else marks walls");
        mark_objects(map, None);
    }
}

fn block_layer(map: &mut Map, index: usize, artwork: &mut Artwork, says_collision: bool, why: &str) {
    let (layer, palette) = (&map.layers[index], &map.palette);
    let used: BTreeSet<TileId> = match layer.tiles() {
        Some(tiles) => census(palette, tiles).into_iter().map(|(tile, _)| tile).collect(),
        None => layer.objects().iter().filter_map(|object| Some(object.tile.as_ref()?.tile.id())).collect(),
    };
    // A wall in flat colours is still a wall to look at, unless the layer's name is that of a mask.
    let is_mask = says_collision || names(layer).any(|name| name.is(BLOCKING_LAYERS)) && layer.properties.0.is_empty();
    let is_marks = !layer.visible
        || says_collision && layer.tiles().is_some() && used.len() <= FEW_TILES
        || is_mask && (layer.tint.a < u8::MAX || used.iter().all(|&tile| artwork.is_plain(palette, tile)));
    map.interpretation.record(Topic::Walls, the_layer(layer), why);
    let layer = &mut map.layers[index];
    layer.blocking = Blocking::All;
    if is_marks && layer.stated_role.is_none() || !layer.visible {
        layer.role = Role::Collision;
    }
}

/// Some collision layers mark the free cells too.
fn clear_free_marks(map: &mut Map, index: usize) {
    let (layer, palette) = (&map.layers[index], &map.palette);
    let is_mana = map.layers.iter().any(|layer| squeezed(&layer.name) == "fringe");
    let is_free = |tile: &Tile| {
        // The first tile of The Mana World's collision sheet is a blank.
        let is_blank = tile.image.is_some_and(|(image, area)| {
            let name = palette.images[image].file.path().file_stem().unwrap_or_default();
            is_mana && name == "collision" && area.min.to_tuple() == (0, 0)
        });
        is_blank || tile.passable && tile.properties.truth("solid").is_none()
    };
    let may_be_free = layer.role == Role::Collision && palette.tiles.iter().any(is_free);
    let Some(tiles) = layer.tiles().filter(|_| may_be_free) else { return };
    let (free, walls): (Vec<_>, Vec<_>) =
        tiles.iter().partition(|(_, tile)| tile.is_some_and(|tile| is_free(&palette[tile.id()])));
    if let Some(tiles) = map.layers[index].tiles_mut().filter(|_| !walls.is_empty()) {
        free.into_iter().for_each(|(cell, _)| tiles.set(cell, None));
    }
}

fn mark_objects(map: &mut Map, start: Option<WorldPoint>) {
    let whole = map.projection.plane_box_to_world(map.projection.canvas(map.cells)).area();
    let whole = if map.projection.is_diamond() { map.cells.to_f64().area() } else { whole };
    let mut reasons = BTreeMap::<String, usize>::new();
    for layer in &mut map.layers {
        let (is_collision, blocking) = (layer.role == Role::Collision, layer.blocking);
        let Content::Objects(objects) = &mut layer.content else { continue };
        for object in objects.iter_mut().filter(|object| !is_entity(object)) {
            let tile = object.tile.as_ref().map(|placed| &map.palette[placed.tile.id()]);
            let is_named = || tile.is_none() && Words::of(&object.name).is(BLOCKING_CLASSES);
            let own = verdict(&object.class, &object.properties, |_| false);
            let own = own.or_else(|| is_named().then(|| (true, "their name".to_owned())));
            let is_sensor = own.is_none() && is_sensor(&object.class, &object.properties);
            if is_sensor || own.as_ref().is_some_and(|(blocks, _)| !blocks) {
                if is_collision && object.class.is_empty() {
                    (object.shape, object.tile) = (Shape::Point, None);
                }
                continue;
            }
            let by_layer = is_collision || blocking == Blocking::All && tile.is_none_or(|tile| !tile.passable);
            let by_tile = blocking != Blocking::Never && tile.is_some_and(|it| it.solid || !it.shapes.is_empty());
            let has_extent = tile.map_or(object.shape != Shape::Point, |tile| !tile.is_text);
            if !has_extent || !(by_layer || own.is_some() || by_tile && !object.class.is_empty()) {
                continue;
            }
            let is_new = map.interpretation.blocking_objects.insert(object.id);
            if let Some((_, why)) = own.filter(|_| is_new && !by_layer) {
                *reasons.entry(why).or_default() += 1;
            }
            if object.tile.is_none() {
                // Its class has served, and is none of the game's.
                object.class.clear();
                hollow_if_enclosure(object, start, whole);
            }
        }
    }
    for (why, count) in reasons {
        map.interpretation.record(Topic::Walls, counted(count, "object"), why);
    }
}

fn is_entity(object: &Object) -> bool {
    OWN_PROPERTIES.iter().any(|name| object.properties.text(name).is_some())
}

/// Physics engines take a polygon as a chain of edges, so some maps draw one around all their ground.
fn hollow_if_enclosure(object: &mut Object, start: Option<WorldPoint>, whole: f64) {
    let Shape::Area(outline) = &object.shape else { return };
    let (bounds, edges) = (WorldBox::from_points(outline), outline.iter().zip(outline.iter().cycle().skip(1)));
    let area = edges.map(|(a, b)| (*a - bounds.min).cross(*b - bounds.min)).sum::<f64>().abs() / 2.0;
    let holds_start = start.is_some_and(|start| outline_contains(outline, start));
    if area > MOST_COVER * whole && start.is_none() || holds_start && area >= SMALLEST_ENCLOSURE {
        object.shape = Shape::Line(outline.iter().chain(outline.first()).copied().collect());
    }
}

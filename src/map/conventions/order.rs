//! Decides what lies under the player, what is sorted with the player, and what is drawn over.

use super::artwork::{Artwork, census, total};
use super::blocked_cells::BlockedCells;
use super::labels::{names, stated_by, the_layer};
use super::table::*;
use super::words::Words;
use crate::geometry::{Cell, Orientation};
use crate::map::{Blocking, Content, Grid, Layer, Map, Role, TileRef, Topic};
use euclid::vec2;
use std::collections::BTreeMap;

/// A tile is tall if it rises this many of a cell's heights above the ground's own tiles.
const TALL: f64 = 0.5;
/// A layer of flat tiles that covers more of the map than this is ground, whatever it is called.
const MOST_COVER: f64 = 0.6;
/// In cells.
const TALLEST_THING: u8 = 8;

type LayerArt = Grid<Option<TileRef>>;

/// What a layer's name or properties say.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Under,
    Sorted,
    Standing,
    Front,
    Over,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stance {
    #[default]
    Lies,
    /// On the ground this many cells below its own.
    Stands(u8),
}

pub fn record_stated(map: &mut Map) {
    let has_stated = map.layers.iter().any(|layer| layer.stated_role == Some(Role::Foreground));
    for layer in map
        .layers
        .iter()
        .filter(|layer| draws(map, layer))
        .map(|layer| {
            let why = match layer.role {
                _ if layer.stated_role.is_some() => stated_by(layer),
                Role::Foreground if has_stated => "between the stated ones",
                Role::Foreground => "the first with tile objects",
                _ => "above the foreground",
            };
            (layer.role, the_layer(layer), why)
        })
        .collect::<Vec<_>>()
    {
        record(map, layer.0, layer.1, layer.2);
    }
    record_if_none(map);
}

fn record(map: &mut Map, role: Role, what: String, why: &str) {
    match role {
        Role::Foreground => map.interpretation.record(Topic::Foreground, what, why),
        Role::Overhead => map.interpretation.record(Topic::Overhead, what, why),
        Role::Background | Role::Collision => {}
    }
}

fn record_if_none(map: &mut Map) {
    if map.interpretation.on(Topic::Foreground).next().is_none() {
        map.interpretation.record(Topic::Foreground, "none", "no name or tall tile asks for one");
    }
}

/// `player_layer` is the object layer that holds the player, which in some engines is the player's place in the order.
pub fn arrange(map: &mut Map, artwork: &mut Artwork, blocked: &BlockedCells, player_layer: Option<usize>) {
    let states_all = |layer: &Layer| {
        let is_own_name =
            layer.name == "object" || layer.tiles().is_some() && layer.name.eq_ignore_ascii_case("object");
        layer.stated_role == Some(Role::Foreground) && (is_own_name || layer.properties.text("role").is_some())
    };
    if map.layers.iter().any(states_all) {
        return record_stated(map);
    }
    let mut arranger = Arranger::new(map, artwork, blocked, player_layer);
    let arranged: Vec<_> = (0..map.layers.len()).map(|index| arranger.arrange(index)).collect();
    for (mut layer, Arranged { role, why, parts }) in std::mem::take(&mut map.layers).into_iter().zip(arranged) {
        if !why.is_empty() {
            record(map, role, the_layer(&layer), why);
        }
        // A tileset marks the top of a tree as it does the trunk, but only one of them is on the ground.
        if role == Role::Overhead && layer.blocking == Blocking::ByTile {
            layer.blocking = Blocking::StatedOnly;
        }
        if parts.is_empty() {
            map.layers.push(Layer { role, ..layer });
            continue;
        }
        layer.content = Content::Objects(Vec::new());
        for (stance, tiles) in parts {
            // A tile is sorted by its cell. So it moves to the cell that it stands on, in a layer that draws it higher.
            let (role, height) = if let Stance::Stands(cells) = stance { (role, cells) } else { (Role::Background, 0) };
            let [foot, head] = [0, -i32::from(height)].map(|y| map.projection.cell_to_plane(Cell::new(0, y)).min);
            let offset = layer.offset + (head - foot);
            map.layers.push(Layer { role, offset, content: Content::Tiles(tiles), ..layer.clone() });
        }
    }
    record_if_none(map);
}

struct Arranged {
    role: Role,
    /// Empty where there is nothing to tell.
    why: &'static str,
    /// If its tiles do not all go together.
    parts: BTreeMap<Stance, LayerArt>,
}

impl Arranged {
    fn whole(role: Role, why: &'static str) -> Self {
        Self { role, why, parts: BTreeMap::new() }
    }
}

struct Arranger<'a> {
    map: &'a Map,
    artwork: &'a mut Artwork,
    blocked: &'a BlockedCells,
    /// The last layer that is drawn with the player or under, if anything says so.
    player_level: Option<usize>,
    /// The layers above it are overhead even if their tiles are tall.
    is_level_stated: bool,
    /// How far the ground's own tiles rise: blocks do, and still nobody stands behind them.
    ground_rise: Option<f64>,
    /// What the layers so far have in each cell. Whatever is painted on a wall must stand with it.
    stances: Grid<Stance>,
    has_foreground: bool,
    may_split: bool,
}

impl<'a> Arranger<'a> {
    fn new(map: &'a Map, artwork: &'a mut Artwork, blocked: &'a BlockedCells, player_layer: Option<usize>) -> Self {
        let drawing = || map.layers.iter().enumerate().filter(|(_, it)| draws(map, it) && !it.has_parallax());
        let ground = drawing().next().map_or(0, |(index, _)| index);
        let last = |is: &dyn Fn(&Layer) -> bool| drawing().rfind(|(_, layer)| is(layer)).map(|(index, _)| index);
        let stated = last(&|layer| layer.stated_role == Some(Role::Foreground));
        let with_objects = drawing().find(|(_, layer)| !layer.objects().is_empty() && claim(layer).is_none());
        let implied = [last(&|layer| claim(layer) == Some(Claim::Sorted)), player_layer, with_objects.map(|it| it.0)];
        Self {
            map,
            artwork,
            blocked,
            player_level: stated.or(implied.into_iter().flatten().find(|&index| index > ground)),
            is_level_stated: stated.is_some(),
            ground_rise: None,
            stances: Grid::default(),
            has_foreground: false,
            // A `tiles` object finds its layers by name.
            may_split: map.objects().all(|object| object.class != "tiles"),
        }
    }

    fn arrange(&mut self, index: usize) -> Arranged {
        let layer = &self.map.layers[index];
        let is_above = self.player_level.is_some_and(|level| index > level);
        let arranged = match (layer.stated_role, &layer.content, claim(layer)) {
            _ if layer.role == Role::Collision => Arranged::whole(Role::Collision, ""),
            _ if !draws(self.map, layer) => {
                // Texts and hidden layers keep their place among the rest.
                let role = if self.has_foreground || is_above { Role::Overhead } else { Role::Background };
                Arranged::whole(if layer.visible { role } else { layer.role }, "")
            }
            (Some(role), ..) => Arranged::whole(role, stated_by(layer)),
            _ if layer.has_parallax() => {
                let is_near = layer.parallax.iter().any(|factor| *factor > 1.0) || is_above || self.has_foreground;
                Arranged::whole(if is_near { Role::Overhead } else { Role::Background }, "its parallax")
            }
            (.., Some(Claim::Over)) if index > 0 => Arranged::whole(Role::Overhead, "its name"),
            (.., None) if is_above && self.is_level_stated => Arranged::whole(Role::Overhead, "above the foreground"),
            (_, Content::Tiles(tiles), claim) => self.arrange_tiles(tiles, claim, is_above),
            (.., Some(Claim::Under)) => Arranged::whole(Role::Background, ""),
            (_, Content::Objects(_), None) => Arranged::whole(Role::Foreground, "it holds tile objects"),
            (_, Content::Objects(_), _) => Arranged::whole(Role::Foreground, "its name"),
            (.., Some(Claim::Front)) if index > 0 => Arranged::whole(Role::Overhead, "its name"),
            _ if is_above => Arranged::whole(Role::Overhead, "above the player's layer"),
            _ => Arranged::whole(Role::Background, ""),
        };
        if !arranged.why.is_empty() && !layer.has_parallax() {
            self.has_foreground |= arranged.role != Role::Background;
            if arranged.role == Role::Overhead {
                self.player_level = Some(self.player_level.map_or(index, |level| level.min(index)));
            }
        }
        arranged
    }

    fn arrange_tiles(&mut self, tiles: &LayerArt, claim: Option<Claim>, is_above: bool) -> Arranged {
        let Map { palette, projection, cells, .. } = self.map;
        let counts = census(palette, tiles);
        let placed = total(&counts);
        let covers_map = placed as f64 > MOST_COVER * cells.to_f64().area();
        let is_first = self.ground_rise.is_none();
        let is_ground = is_first && (covers_map || !matches!(claim, Some(Claim::Standing | Claim::Sorted)));
        let commonest = counts.iter().max_by_key(|(_, count)| *count).filter(|_| is_ground);
        let ground_rise = *self
            .ground_rise
            .get_or_insert_with(|| commonest.map_or(0.0, |(tile, _)| self.artwork.rise(palette, projection, *tile)));
        let mut is_tall = vec![false; palette.tiles.len()];
        for (tile, _) in counts.iter().filter(|_| claim != Some(Claim::Under)) {
            is_tall[tile.0 as usize] = self.artwork.rise(palette, projection, *tile) > ground_rise + TALL;
        }
        let tall: usize = counts.iter().filter(|(tile, _)| is_tall[tile.0 as usize]).map(|(_, count)| count).sum();
        let is_tall = |tile: TileRef| is_tall[tile.id().0 as usize];
        let is_square = matches!(projection.orientation(), Orientation::Orthogonal(_));

        match claim.filter(|_| !(is_ground || covers_map && tall == 0)) {
            Some(Claim::Front) if 2 * tall < placed => Arranged::whole(Role::Overhead, "its name"),
            None if is_above && !covers_map && 2 * tall < placed => {
                Arranged::whole(Role::Overhead, "above the player's layer")
            }
            Some(Claim::Standing | Claim::Sorted) if is_square => {
                let feet = self.feet(tiles, is_tall);
                self.split(tiles, "its name", |cell, _| feet.get(cell))
            }
            Some(Claim::Sorted | Claim::Standing | Claim::Front) => {
                self.split(tiles, "its name", |_, _| Stance::Stands(0))
            }
            _ if tall == 0 && self.stances.chunks().len() == 0 => Arranged::whole(Role::Background, ""),
            _ => {
                let why = if tall > 0 { "its tall tiles" } else { "where it is painted on what stands" };
                self.split(tiles, why, |_, tile| if is_tall(tile) { Stance::Stands(0) } else { Stance::Lies })
            }
        }
    }

    /// A tree or a house of square tiles stands on the nearest cell below that blocks, and what lies in front of that
    /// is a doorstep or a shadow. A column in which nothing blocks, such as the side of a crown, stands on its lowest
    /// tile, unless it is one tile among things that do block.
    fn feet(&self, tiles: &LayerArt, is_tall: impl Fn(TileRef) -> bool) -> Grid<Stance> {
        let is_blocked = |cell| self.blocked.contains(self.map, cell);
        let touches_walls = tiles.iter().any(|(cell, _)| is_blocked(cell));
        let mut stances = Grid::default();
        for (bottom, _) in tiles.iter().filter(|(cell, _)| tiles.get(*cell + vec2(0, 1)).is_none()) {
            let column = (0..).map(|rise| bottom - vec2(0, rise)).map_while(|cell| Some((cell, tiles.get(cell)?)));
            let is_founded = column.clone().any(|(cell, _)| is_blocked(cell));
            let may_lie = is_founded || (touches_walls && column.clone().count() == 1);
            let mut stance = Stance::Lies;
            for (cell, tile) in column {
                stance = match stance {
                    _ if is_tall(tile) || is_blocked(cell) => Stance::Stands(0),
                    Stance::Stands(height) if height < TALLEST_THING => Stance::Stands(height + 1),
                    _ if may_lie => Stance::Lies,
                    _ => Stance::Stands(0),
                };
                stances.set(cell, stance);
            }
        }
        stances
    }

    fn split(&mut self, tiles: &LayerArt, why: &'static str, stance_of: impl Fn(Cell, TileRef) -> Stance) -> Arranged {
        let mut parts = BTreeMap::<Stance, LayerArt>::new();
        let (mut standing, mut lying) = (0, 0);
        for (cell, tile) in tiles.iter().filter_map(|(cell, tile)| Some((cell, tile?))) {
            let stance = stance_of(cell, tile).max(self.stances.get(cell));
            self.stances.set(cell, stance);
            let drop = if let Stance::Stands(height) = stance { height.into() } else { 0 };
            *if stance == Stance::Lies { &mut lying } else { &mut standing } += 1;
            parts.entry(stance).or_default().set(cell + vec2(0, drop), Some(tile));
        }
        if standing == 0 || !self.may_split && standing < lying {
            Arranged::whole(Role::Background, "")
        } else if !self.may_split || parts.keys().eq([&Stance::Stands(0)]) {
            Arranged::whole(Role::Foreground, why)
        } else {
            Arranged { role: Role::Foreground, why, parts }
        }
    }
}

/// Texts do not count.
fn draws(map: &Map, layer: &Layer) -> bool {
    layer.is_drawn()
        && match &layer.content {
            Content::Tiles(tiles) => tiles.chunks().len() > 0,
            Content::Objects(objects) => {
                let placed = objects.iter().filter(|object| object.visible).filter_map(|object| object.tile.as_ref());
                placed.map(|placed| placed.tile.id()).any(|tile| !map.palette[tile].is_text)
            }
            Content::Image { tile, .. } => map.palette[*tile].image.is_some(),
        }
}

fn claim(layer: &Layer) -> Option<Claim> {
    let by_name = |name: Words| {
        let [under, over] = [UNDER_LAYERS, OVER_LAYERS].map(|convention| name.includes(convention));
        let [front, standing] = [FRONT_LAYERS, STANDING_LAYERS].map(|convention| name.includes(convention));
        // "Above ground" and "ground overlay" are decoration, and "tree shadows" lie; "fore ground" is one word.
        [
            (name.is(OVER_LAYERS) || over && !under, Claim::Over),
            (name.is(FRONT_LAYERS) || front && !under, Claim::Front),
            (name.includes(SORTED_LAYERS) && !under, Claim::Sorted),
            (under && !over && !front, Claim::Under),
            (standing && !under, Claim::Standing),
        ]
        .into_iter()
        .find_map(|(applies, claim)| applies.then_some(claim))
    };
    let by_property = [(OVER_LAYERS, Claim::Over), (SORTED_LAYERS, Claim::Sorted), (FRONT_LAYERS, Claim::Front)];
    let by_property = by_property.into_iter().find(|(convention, _)| convention.set_in(&layer.properties).is_some());
    by_property.map(|(_, claim)| claim).or_else(|| names(layer).find_map(by_name))
}

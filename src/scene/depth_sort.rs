//! The order in which standing things are drawn.
//!
//! Stills have one order for the whole map, so it cannot change with the view. A tile with a footprint is cut into
//! upright strips, each ordered as the front cell of its own column, so that one order is right from every side.
//! Figures are then slipped in between by comparing the rectangles that they stand on.

use crate::geometry::{PlaneBox, Projection, WorldBox};
use crate::map::{Content, Map, Role, STEP};
use crate::scene::art::MapArt;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{PlacedTile, PlacedTileId, TileLayers, TileQuery, ascending};
use euclid::vec2;

/// An overlap this small, in cells, is only a touch: shapes are rounded to quarter cells for collision.
const TOUCH: f64 = 0.13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StandingTile {
    pub sprite: Sprite,
    pub id: PlacedTileId,
    pub body: DepthBody,
    pub is_animated: bool,
    key: [f64; 4],
}

/// What decides whether one thing is drawn over another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DepthBody {
    pub ground: WorldBox,
    pub picture: PlaneBox,
    /// Its art stays over its own ground, as a wall's does and a tree's does not.
    pub is_block: bool,
    /// Of its foot, in levels.
    pub height: f64,
    /// It is a bridge or a shadow, and hides nothing that is above it.
    pub is_flat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthEntry {
    Tile(usize),
    Figure(usize),
}

impl DepthBody {
    pub fn new(projection: &Projection, ground: WorldBox, picture: PlaneBox, height: f64) -> Self {
        let slack = projection.tile_size().width / 4.0;
        let is_block = picture.width() <= projection.world_box_to_plane(ground).width() + slack;
        Self { ground, picture, is_block, height, is_flat: false }
    }

    /// Whether higher ground on this square would hide it.
    pub fn is_behind_ground(&self, square: WorldBox, projection: &Projection) -> bool {
        let depth = |area: WorldBox| projection.world_to_plane(area.center()).y;
        let is_beside = !square.contains(self.ground.center()) && depth(square) > depth(self.ground);
        self.clearly_in_front_of(&Self { ground: square, ..*self }, projection)
            .map_or(is_beside, |is_in_front| !is_in_front)
    }

    /// Whether this body is over another, where their heights settle it.
    fn is_above(&self, other: &Self) -> Option<bool> {
        let (rise, overlaps) = (self.height - other.height, self.ground.intersects(&other.ground));
        match (self.is_flat, other.is_flat) {
            (_, true) if rise > -STEP => Some(true),
            (true, false) if rise < STEP => Some(false),
            _ => (overlaps && rise.abs() > STEP).then_some(rise > 0.0),
        }
    }

    /// Whether this body is in front of another, where their rectangles settle it: not side by side, nor overlapping.
    fn clearly_in_front_of(&self, other: &Self, projection: &Projection) -> Option<bool> {
        // How far this one lies beyond the other on each axis, and how far short of it.
        let (beyond, short) = (self.ground.min - other.ground.max, other.ground.min - self.ground.max);
        let (ahead, behind) =
            if projection.is_diamond() { (beyond.x.max(beyond.y), short.x.max(short.y)) } else { (beyond.y, short.y) };
        // Rectangles that only just overlap still count as one behind the other.
        let slack = if ahead.max(behind) >= 0.0 { 0.0 } else { TOUCH };
        ((ahead >= -slack) != (behind >= -slack)).then_some(ahead >= -slack)
    }

    /// Whether a figure's body is drawn over another. Beside a piece of a wall, the piece that it faces decides,
    /// or the next piece would cover a figure that is pressed against the wall.
    fn is_in_front_of(&self, other: &Self, projection: &Projection, stills: &[StandingTile]) -> bool {
        let joins = |piece: &&DepthBody| {
            let shared = piece.ground.inflate(0.01, 0.01).intersection(&other.ground);
            piece.is_block && shared.is_some_and(|shared| shared.width().max(shared.height()) > TOUCH)
        };
        let by_the_wall = || {
            let pieces = stills.iter().map(|still| &still.body).filter(joins);
            pieces.take_while(|_| other.is_block).find_map(|piece| self.clearly_in_front_of(piece, projection))
        };
        let depth = |body: &Self| projection.world_to_plane(body.ground.center()).y;
        let by_ground = || self.clearly_in_front_of(other, projection).or_else(by_the_wall);
        self.is_above(other).or_else(by_ground).unwrap_or(depth(self) >= depth(other))
    }
}

/// Replaces `stills` with the foreground that touches the query's area, from the back to the front.
pub fn collect(layers: &TileLayers, map: &Map, query: &mut TileQuery, stills: &mut Vec<StandingTile>) {
    stills.clear();
    let first_layer = map.layers.iter().position(|layer| layer.role == Role::Foreground);
    let area = query.area;
    layers.visit(map, Role::Foreground, query, |still| stand(&layers.art, map, first_layer, still, area, stills));
    if !stills.is_sorted_by(|a, b| ascending(a.key, b.key).is_le()) {
        stills.sort_unstable_by(|a, b| ascending(a.key, b.key));
    }
}

fn stand(
    art: &MapArt,
    map: &Map,
    first_layer: Option<usize>,
    still: PlacedTile,
    area: PlaneBox,
    stills: &mut Vec<StandingTile>,
) {
    let PlacedTile { sprite, id, position, order, .. } = still;
    let (projection, drawing) = (&map.projection, &art[still.tile]);
    let (layer, ground) = (&map.layers[id.layer], drawing.ground.translate(position.to_vector()));
    let (is_flat, is_animated) = (drawing.is_deck && layer.level > 0, drawing.frames.len() > 1);
    let body = DepthBody { is_flat, ..DepthBody::new(projection, ground, sprite.bounds, layer.level.into()) };
    // Breaks ties between layers, and between objects in one place.
    let last = id.layer as f64 + f64::from(id.cell.x.rem_euclid(1 << 20)) / f64::from(1 << 20);
    // On a hill, what is on a later layer may be in front or behind.
    let Some([width, depth]) = drawing.footprint.or((!map.relief.is_flat()).then_some([1, 1])) else {
        let among_cells = Some(id.layer) == first_layer && matches!(layer.content, Content::Tiles(_));
        let band = if among_cells { 0.0 } else { id.layer as f64 + 1.0 };
        return stills.push(StandingTile { sprite, id, body, is_animated, key: [band, order[0], order[1], last] });
    };
    let centre = projection.world_to_plane(position);
    let upright = sprite.placement.m12 == 0.0 && sprite.placement.m21 == 0.0;
    if !projection.is_diamond() || !upright {
        let order = if layer.tiles().is_some() { order } else { [centre.y, centre.x] };
        return stills.push(StandingTile { sprite, id, body, is_animated, key: [0.0, order[0], order[1], last] });
    }
    // The front cells run up to the left along x, and up to the right along y.
    let half = projection.tile_size() / 2.0;
    let columns = 1 - width as i32..=depth as i32 - 1;
    for column in columns.clone() {
        let cell = centre + vec2(f64::from(column) * half.width, -f64::from(column.abs()) * half.height);
        let mut bounds = sprite.bounds;
        if column > *columns.start() {
            bounds.min.x = bounds.min.x.max(if column > 0 { cell.x } else { cell.x - half.width });
        }
        if column < *columns.end() {
            bounds.max.x = bounds.max.x.min(if column < 0 { cell.x } else { cell.x + half.width });
        }
        if !bounds.is_empty() && bounds.intersects(&area) {
            let (sprite, body) = (Sprite { bounds, ..sprite }, DepthBody { picture: bounds, ..body });
            stills.push(StandingTile { sprite, id, body, is_animated, key: [0.0, cell.y, cell.x, last] });
        }
    }
}

/// The stills and the figures in one order.
#[derive(Default)]
pub struct DepthOrder {
    pub entries: Vec<DepthEntry>,
    arrivals: Vec<usize>,
    delayed: Vec<DepthEntry>,
    kept: Vec<DepthEntry>,
}

impl DepthOrder {
    /// `figures` pairs each body with an id that settles ties.
    pub fn arrange(&mut self, projection: &Projection, stills: &[StandingTile], figures: &[(DepthBody, u32)]) {
        self.entries.clear();
        self.entries.extend((0..stills.len()).map(DepthEntry::Tile));
        let mut arrivals = std::mem::take(&mut self.arrivals);
        arrivals.clear();
        arrivals.extend(0..figures.len());
        let key = |index: usize| {
            let (body, id) = figures[index];
            [projection.world_to_plane(body.ground.center()).y, f64::from(id)]
        };
        arrivals.sort_unstable_by(|a, b| ascending(key(*a), key(*b)));
        let body_of = |entry| match entry {
            DepthEntry::Tile(index) => &stills[index].body,
            DepthEntry::Figure(index) => &figures[index].0,
        };
        for &index in &arrivals {
            self.insert(projection, stills, DepthEntry::Figure(index), body_of);
        }
        self.arrivals = arrivals;
    }

    fn insert<'a>(
        &mut self,
        projection: &Projection,
        stills: &[StandingTile],
        figure: DepthEntry,
        body_of: impl Fn(DepthEntry) -> &'a DepthBody,
    ) {
        let body = body_of(figure);
        // Only what overlaps it on the screen has a say.
        let covers = |entry: DepthEntry| {
            let other = body_of(entry);
            other.picture.intersects(&body.picture).then(|| body.is_in_front_of(other, projection, stills))
        };
        let after = self.entries.iter().rposition(|entry| covers(*entry) == Some(true)).map_or(0, |last| last + 1);
        let before = self.entries.iter().position(|entry| covers(*entry) == Some(false));
        let Some(first) = before.filter(|first| *first < after) else {
            return self.entries.insert(before.unwrap_or(self.entries.len()), figure);
        };

        // Something that must cover the figure comes before something that the figure must cover. It waits, and
        // so does whatever overlaps it, which leaves the picture of the stills as it was.
        self.delayed.clear();
        self.kept.clear();
        for &entry in &self.entries[first..after] {
            let picture = body_of(entry).picture;
            let must_wait = self.delayed.iter().any(|delayed| body_of(*delayed).picture.intersects(&picture));
            match covers(entry) {
                // A true cycle: better to see the figure than to have it cut by what is behind it.
                Some(true) if must_wait => {
                    self.kept.append(&mut self.delayed);
                    self.kept.push(entry);
                }
                Some(false) => self.delayed.push(entry),
                None if must_wait => self.delayed.push(entry),
                _ => self.kept.push(entry),
            }
        }
        self.kept.push(figure);
        self.kept.append(&mut self.delayed);
        self.entries.insert(after, figure);
        self.entries[first..=after].copy_from_slice(&self.kept);
    }
}

//! Everything that stands in view, in order. It is kept from frame to frame until something moves.

pub mod draw_list;
pub mod occluder_fade;

use crate::geometry::PlaneBox;
use crate::map::Map;
use crate::scene::depth_sort::{self, DepthBody, DepthEntry, DepthOrder, StandingTile};
use crate::scene::figures::FigureSprites;
use crate::scene::skyline::{Ceiling, Skyline};
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::world::square_around;

/// Stills are gathered this many pixels beyond the view, so that most steps need no new ones.
const MARGIN: f64 = 96.0;

#[derive(Default)]
pub struct Foreground {
    pub stills: Vec<StandingTile>,
    /// The parts of the stills that no hill hides, and for each still where its own end.
    parts: Vec<PlaneBox>,
    part_ends: Vec<usize>,
    /// The parts that show of the background's swaying tiles.
    pub grass: Vec<(Sprite, DepthBody)>,
    skyline: Skyline,
    /// Where and until when the stills hold.
    gathered: Option<TileQuery>,
    depth_order: DepthOrder,
    lined_up: Vec<(DepthBody, u32)>,
    pub sorted_last_frame: usize,
}

impl Foreground {
    pub fn entries(&self) -> &[DepthEntry] {
        &self.depth_order.entries
    }

    pub fn parts_of(&self, still: usize) -> &[PlaneBox] {
        &self.parts[still.checked_sub(1).map_or(0, |before| self.part_ends[before])..self.part_ends[still]]
    }

    /// Over all that is in view.
    pub fn ceiling(&self) -> Ceiling {
        self.skyline.ceiling
    }

    pub fn invalidate(&mut self) {
        self.gathered = None;
    }

    pub fn update(
        &mut self,
        layers: &TileLayers,
        map: &Map,
        figures: &FigureSprites,
        seen: PlaneBox,
        milliseconds: u64,
    ) {
        let still_holds = self.gathered.is_some_and(|query| {
            query.area.contains_box(&seen) && (query.milliseconds..query.expires).contains(&milliseconds)
        });
        if !still_holds {
            let mut query = TileQuery::new(seen.inflate(MARGIN, MARGIN), milliseconds);
            depth_sort::collect(layers, map, &mut query, &mut self.stills);
            self.skyline.ceiling = Ceiling::over(map, query.area.inflate(MARGIN, MARGIN));
            self.grass.clear();
            layers.visit_grass(map, &mut query, |tile| {
                let (ground, height) = (square_around(tile.position, 0.25), map.layers[tile.id.layer].level.into());
                let body = DepthBody::new(&map.projection, ground, tile.sprite.bounds, height);
                self.grass.extend(self.skyline.cut(map, &body, tile.sprite).map(|part| (part, body)));
            });
            self.gathered = Some(query);
            self.parts.clear();
            self.part_ends.clear();
            for still in &self.stills {
                self.parts.extend(self.skyline.trace(map, &still.body, still.sprite.bounds).shown());
                self.part_ends.push(self.parts.len());
            }
        }
        self.sorted_last_frame = 0;
        if !still_holds || self.lined_up != figures.bodies {
            self.depth_order.arrange(&map.projection, &self.stills, &figures.bodies);
            self.lined_up.clone_from(&figures.bodies);
            self.sorted_last_frame = self.depth_order.entries.len();
        }
    }
}

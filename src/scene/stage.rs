//! One map, made ready to be shown: the scene's face to the rest of the game.

use super::art::Art;
use super::atmosphere::{Atmosphere, Surroundings};
use super::buffers::STRIP;
use super::camera::Camera;
use super::cast::{Cast, Setting};
use super::depth;
use super::draw_list::{self, Sources};
use super::fixture::LARGEST_LIGHT_RADIUS;
use super::foreground::Foreground;
use super::haze::Haze;
use super::light::{SPILL, reach_of_a_cell};
use super::painter::Painter;
use super::renderer::{Easel, Picture, Renderer};
use super::scenery::{Query, Scenery};
use super::sprite::{Sprite, View};
use super::veil::Veil;
use super::wardrobe::Wardrobe;
use super::{Frame, Texture};
use super::{debug, highlight};
use crate::colour::Colour;
use crate::files::FileError;
use crate::game::{Burst, Tableau};
use crate::geometry::{Cell, CellBox, PixelBox, PlaneBox, Projection, ScreenPoint, WorldBox, WorldPoint};
use crate::map::{Map, TileId};
use euclid::point2;
use std::rc::Rc;

/// Shown around a map that names no background colour.
const NIGHT: Colour = Colour::hex(0x151a26);
/// With reduced motion, water, flames and particles move at this share of their speed.
const CALM_PACE: f64 = 0.35;

/// How one frame is taken.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The clock that animations run by. It stands still while the game is paused.
    pub seconds: f64,
    /// How far the moment lies from the tick before (0) to the last one (1).
    pub between_ticks: f64,
    pub brightness: f32,
    pub reduced_motion: bool,
    /// The cell under the pointer, and whether it can be walked on.
    pub highlight: Option<(Cell, bool)>,
}

impl Default for Shot {
    fn default() -> Self {
        Self { seconds: 0.0, between_ticks: 1.0, brightness: 1.0, reduced_motion: false, highlight: None }
    }
}

/// Counts from the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub sprites_sorted: usize,
    pub buffers_painted: usize,
    pub buffers_active: usize,
    pub buffers_pooled: usize,
}

pub struct Stage {
    pub camera: Camera,
    /// What was wrong with the map's tiles, and left out.
    pub warnings: Vec<FileError>,
    projection: Projection,
    scenery: Scenery,
    easel: Easel,
    cast: Cast,
    foreground: Foreground,
    veil: Veil,
    atmosphere: Atmosphere,
    haze: Haze,
    last_shot_seconds: Option<f64>,
    animation_seconds: f64,
    above_ground: Vec<Sprite>,
}

impl Stage {
    /// Decodes and packs the map's tiles and the named looks.
    pub fn new(map: &Map, looks: &[Rc<str>], wardrobe: &mut Wardrobe, renderer: Renderer) -> anyhow::Result<Self> {
        let easel = Easel::new(map, renderer)?;
        let mut warnings = Vec::new();
        let art = Art::new(map, wardrobe, looks, &mut warnings)?;
        Ok(Self {
            camera: Camera::new(map),
            warnings,
            projection: map.projection,
            scenery: Scenery::new(map, art),
            easel,
            cast: Cast::default(),
            foreground: Foreground::default(),
            veil: Veil::default(),
            atmosphere: Atmosphere::default(),
            haze: Haze::default(),
            last_shot_seconds: None,
            animation_seconds: 0.0,
            above_ground: Vec::new(),
        })
    }

    /// Call it after the tiles of these cells have changed.
    pub fn repaint(&mut self, map: &Map, cells: CellBox) {
        self.easel.buffers.invalidate(Some(self.scenery.notice_change(map, cells)));
        self.foreground.invalidate();
    }

    /// Call it after tile objects have appeared or vanished.
    pub fn repaint_objects(&mut self) {
        self.easel.buffers.invalidate(None);
        self.foreground.invalidate();
    }

    pub fn burst(&mut self, burst: Burst, at: WorldPoint) {
        self.atmosphere.particles.start_burst(burst, self.projection.world_to_plane(at));
    }

    /// Covers the whole frame with the world, seen by the camera as it follows the hero.
    pub fn draw(&mut self, frame: &mut Frame, map: &Map, tableau: &Tableau, shot: &Shot) {
        if self.last_shot_seconds.is_none() {
            self.scenery.art.preload(frame);
        }
        let seconds = (shot.seconds - self.last_shot_seconds.replace(shot.seconds).unwrap_or(shot.seconds)).max(0.0);
        self.animation_seconds += seconds * if shot.reduced_motion { CALM_PACE } else { 1.0 };
        let milliseconds = (self.animation_seconds * 1000.0) as u64;
        let hero = tableau.hero.map(|index| &tableau.figures[index]);
        self.camera.resize(frame.size());
        self.camera.room = tableau.room;
        match tableau.focus {
            Some(point) => self.camera.glide_to(point),
            None => self.camera.release(),
        }
        if let Some(hero) = hero {
            self.camera.follow(hero.previous.lerp(hero.position, shot.between_ticks), seconds);
        }

        let view = self.camera.view();
        let screen = PixelBox::from_size(frame.size());
        // Buffers are painted as far as a strip beyond the screen.
        let seen = view.plane_box(screen.inflate(STRIP + 1, STRIP + 1));
        let light_reach = reach_of_a_cell(&self.projection) * LARGEST_LIGHT_RADIUS * SPILL;
        let setting = Setting {
            art: &self.scenery.art,
            projection: &map.projection,
            view: &view,
            seen,
            near: seen.inflate(light_reach.x, light_reach.y),
            between_ticks: shot.between_ticks,
            milliseconds,
        };
        self.cast.pose(tableau, &setting);
        let considered = self.easel.reach(map, seen);
        self.foreground.update(&self.scenery, map, &self.cast, considered, milliseconds);
        self.veil.update(&self.scenery, map, &self.foreground, &self.cast, hero.map(|hero| hero.id), milliseconds);
        self.veil.advance(if seconds == 0.0 && milliseconds == 0 { 1.0 } else { seconds });

        let (scenery, cast) = (&self.scenery, &self.cast);
        let sources = Sources { scenery, map, cast, foreground: &self.foreground, veil: &self.veil };
        draw_list::gather(&sources, Query::new(considered, milliseconds), &mut self.above_ground);
        let around = Surroundings { scenery, map, cast, tableau, setting: &setting };
        let light = self.atmosphere.advance(&around, shot, frame.size(), seconds);

        let backdrop = map.background_colour.map_or(NIGHT, |colour| Colour { a: 255, ..colour });
        let painter = Painter { scenery, map, backdrop };
        self.easel.draw(frame, &Picture { painter, view, milliseconds, above_ground: &self.above_ground, light });
        self.atmosphere.draw(frame, &around);
        if tableau.haze > 0.0 {
            self.haze.draw(frame, &view, map, tableau.haze, self.atmosphere.in_shade(backdrop));
        }
        if let Some((cell, walkable)) = shot.highlight {
            highlight::draw(frame, &view, &map.projection, cell, walkable);
        }
    }

    /// The debug view, less its text. `is_blocked` tells where the player cannot go.
    pub fn draw_debug(&self, frame: &mut Frame, tableau: &Tableau, is_blocked: impl Fn(WorldPoint) -> bool) {
        let view = self.camera.view();
        debug::collision(frame, &view, &self.projection, tableau, is_blocked);
        debug::buffers(frame, &view, &self.easel.buffers);
    }

    /// The nearest figure under a point of the last frame that `accept` agrees to.
    pub fn figure_at(&self, point: ScreenPoint, accept: impl Fn(u32) -> bool) -> Option<u32> {
        let point = self.camera.view().to_plane(point);
        let under = self.cast.targets.iter().filter(|(sprite, id)| sprite.bounds.contains(point) && accept(*id));
        let distance = |bounds: PlaneBox| (bounds.center() - point).square_length();
        under.min_by(|(a, _), (b, _)| distance(a.bounds).total_cmp(&distance(b.bounds))).map(|(_, id)| *id)
    }

    /// The ground that the scenery stands on whose picture was at a point of the last frame.
    pub fn scenery_at(&self, point: ScreenPoint) -> Option<WorldBox> {
        let point = self.camera.view().to_plane(point);
        let still = self.foreground.stills.iter().rfind(|still| still.sprite.hides(&self.scenery.art, point))?;
        Some(still.body.ground)
    }

    /// The top of a figure in the last frame, if it was in view.
    pub fn figure_top(&self, id: u32) -> Option<ScreenPoint> {
        let (sprite, _) = self.cast.targets.iter().find(|(_, figure)| *figure == id)?;
        Some(self.camera.view().to_screen(point2(sprite.bounds.center().x, sprite.bounds.min.y)))
    }

    /// A tile's mean colour, for maps in miniature. Its alpha is how much of its box it covers.
    pub fn tile_colour(&self, tile: TileId) -> Colour {
        let art = &self.scenery.art;
        let (frame, _) = art.frame_at(tile.into(), 0);
        art[frame].image.silhouette.colour.unwrap_or(Colour::CLEAR)
    }

    /// Draws what stands in an area of the plane, where `is_known`, small enough to fill a texture.
    pub fn draw_miniature(
        &self,
        frame: &mut Frame,
        map: &Map,
        area: PlaneBox,
        target: &Texture,
        is_known: impl Fn(WorldPoint) -> bool,
    ) {
        let scale = f64::from(target.size().width) / area.width();
        let view = View { origin: (area.min * scale).round().to_vector(), scale, smooth: true };
        let mut stills = Vec::new();
        depth::collect(&self.scenery, map, &mut Query::new(area, 0), &mut stills);
        frame.target(Some(target));
        for still in stills.iter().filter(|still| is_known(still.body.ground.center())) {
            view.draw(frame, &self.scenery.art, &Sprite { loose: true, ..still.sprite });
        }
        frame.target(None);
    }

    pub fn statistics(&self) -> Statistics {
        Statistics {
            sprites_sorted: self.foreground.sorted_last_frame,
            buffers_painted: self.easel.buffers.painted_last_frame,
            buffers_active: self.easel.buffers.active().len(),
            buffers_pooled: self.easel.buffers.pooled(),
        }
    }
}

//! One map, made ready to be shown: the scene's face to the rest of the game.

use crate::colour::Colour;
use crate::files::FileError;
use crate::geometry::{CellBox, PixelBox, PlaneBox, Projection, ScreenPoint, WorldBox, WorldPoint, WorldVector};
use crate::map::{Map, Relief, TileId};
use crate::play::{Figure, Framing, Snapshot};
use crate::scene::Frame;
use crate::scene::art::MapArt;
use crate::scene::art::fixture::LARGEST_LIGHT_RADIUS;
use crate::scene::art::looks::LookLibrary;
use crate::scene::camera::Camera;
use crate::scene::detail::Detail;
use crate::scene::effects::atmosphere::Atmosphere;
use crate::scene::effects::footprints::Footprints;
use crate::scene::effects::haze::Haze;
use crate::scene::effects::{debug, highlight};
use crate::scene::figures::{FigureSprites, FrameContext};
use crate::scene::foreground::Foreground;
use crate::scene::foreground::draw_list::{self, DrawListInput};
use crate::scene::foreground::occluder_fade::OccluderFade;
use crate::scene::light::{SPILL, Scenery, Subject, reach_of_a_cell};
use crate::scene::painter::Painter;
use crate::scene::renderer::{FrameContents, Renderer, RendererState};
use crate::scene::shot::Shot;
use crate::scene::skyline::Skyline;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::GroundParts;
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::scene::walking_buffers::STRIP;
use crate::scene::wind::Wind;
use crate::world::Burst;
use crate::world::data::View;
use euclid::point2;
use std::rc::Rc;
use std::sync::Arc;

/// Shown around a map that names no background colour.
const NIGHT: Colour = Colour::hex(0x151a26);
/// With reduced motion, water, flames and particles move at this share of their speed.
const CALM_PACE: f64 = 0.35;
/// Of 255: a picture that covers less of its box than this is clicked by its box.
const AIRY_COVER: u8 = 85;

/// As a share of a tile's width. A thinner figure, such as a lamp post, is as easy to click as one of this size.
const NARROWEST_TARGET: f64 = 0.65;

/// Counts from the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub sprites_sorted: usize,
    pub buffers_painted: usize,
    pub buffers_active: usize,
    pub buffers_pooled: usize,
    /// The frame was black, because the map's pictures had not come.
    pub is_blank: bool,
    /// Some map's pictures are on their way.
    pub is_loading: bool,
}

pub struct Stage {
    pub camera: Camera,
    /// What was wrong with the map's tiles, and left out.
    pub warnings: Vec<FileError>,
    has_shadows: bool,
    projection: Projection,
    relief: Arc<Relief>,
    skyline: Skyline,
    layers: TileLayers,
    renderer: RendererState,
    detail: Detail,
    figures: FigureSprites,
    foreground: Foreground,
    fade: OccluderFade,
    atmosphere: Atmosphere,
    footprints: Footprints,
    haze: Haze,
    last_shot_seconds: Option<f64>,
    animation_seconds: f64,
    wind_seconds: f64,
    above_ground: Vec<Sprite>,
}

impl Stage {
    /// Decodes and packs the map's tiles and the named looks, and waits for that. Play uses a `StageLoader`.
    pub fn new(map: &Map, looks: &[Rc<str>], library: &LookLibrary, renderer: Renderer) -> anyhow::Result<Self> {
        let art = MapArt::new(map, library, looks)?;

        Self::with_art(map, Rc::new(art), renderer, library.view)
    }

    pub(super) fn with_art(map: &Map, art: Rc<MapArt>, renderer: Renderer, view: View) -> anyhow::Result<Self> {
        let (renderer, mut camera) = (RendererState::new(map, renderer)?, Camera::new(map));
        camera.is_pixel_art = view.pixel_art.unwrap_or(camera.is_pixel_art);
        camera.set_zoom(view.zoom.unwrap_or(1.0));
        Ok(Self {
            camera,
            has_shadows: view.has_shadows(),
            warnings: art.tiles.warnings.clone(),
            projection: map.projection,
            relief: map.relief.clone(),
            skyline: Skyline::default(),
            layers: TileLayers::new(map, art),
            renderer,
            detail: Detail::default(),
            figures: FigureSprites::default(),
            foreground: Foreground::default(),
            fade: OccluderFade::default(),
            atmosphere: Atmosphere::default(),
            footprints: Footprints::default(),
            haze: Haze::default(),
            last_shot_seconds: None,
            animation_seconds: 0.0,
            wind_seconds: 0.0,
            above_ground: Vec::new(),
        })
    }

    /// Its pictures are still on their way, and it shows nothing.
    pub fn is_blank(&self) -> bool {
        self.layers.art.is_blank
    }

    pub fn has_been_drawn(&self) -> bool {
        self.last_shot_seconds.is_some()
    }

    /// Call it after the tiles of these cells have changed.
    pub fn repaint(&mut self, map: &Map, cells: CellBox) {
        let changed = self.layers.notice_change(map, cells);
        self.renderer.buffers.invalidate(Some(changed));
        self.atmosphere.invalidate(Some(changed));
        self.foreground.invalidate();
    }

    /// Takes art that has the pictures of other tiles. What is in the `sound` area had its own. If that is empty, all is
    /// painted again.
    pub(super) fn renew_art(&mut self, map: &Map, art: Rc<MapArt>, sound: PlaneBox) {
        self.layers.renew_art(map, art, sound);
        if sound.is_empty() {
            self.repaint_objects();
        }
    }

    /// Call it after tile objects have appeared or vanished.
    pub fn repaint_objects(&mut self) {
        self.renderer.buffers.invalidate(None);
        self.atmosphere.invalidate(None);
        self.foreground.invalidate();
    }

    pub fn burst(&mut self, burst: Burst, at: WorldPoint, height: f64) {
        self.atmosphere.particles.start_burst(burst, self.projection.world_to_plane(at) + self.relief.lift(height));
    }

    /// Covers the whole frame with the world, seen by the camera as it follows the hero.
    pub fn draw(&mut self, frame: &mut Frame, map: &Map, snapshot: &Snapshot, shot: &Shot) {
        let seconds = (shot.seconds - self.last_shot_seconds.replace(shot.seconds).unwrap_or(shot.seconds)).max(0.0);
        self.animation_seconds += seconds * if shot.reduced_motion { CALM_PACE } else { 1.0 };
        self.wind_seconds += if shot.reduced_motion { 0.0 } else { seconds };
        // With hours, the sun's shadows change, and so they are part of the light.
        let painted = GroundParts { shadows: self.has_shadows && snapshot.daylight.is_none(), swaying: false };
        if std::mem::replace(&mut self.layers.painted, painted) != painted {
            self.repaint_objects();
        }
        let milliseconds = (self.animation_seconds * 1000.0) as u64;
        let hero = snapshot.hero.map(|index| &snapshot.figures[index]);
        self.camera.resize(frame.size());
        self.aim_camera(snapshot, shot, seconds);

        let view = self.camera.view();
        if self.layers.shift_for_parallax(map, &view, view.to_plane((frame.size() / 2).to_f32().to_vector().to_point()))
        {
            self.foreground.invalidate();
            self.atmosphere.notice_parallax();
        }
        let detail = if view.smooth { self.detail.follow(view.scale, self.camera.final_scale()) } else { view.scale };
        let painted = view.at_scale(detail);
        // Buffers are painted as far as a strip beyond the screen.
        let seen =
            painted.plane_box(PixelBox::from_size(view.size_in(&painted, frame.size())).inflate(STRIP + 1, STRIP + 1));
        let light_reach = reach_of_a_cell(&self.projection) * LARGEST_LIGHT_RADIUS * SPILL;
        let context = FrameContext {
            art: &self.layers.art,
            projection: &map.projection,
            relief: &map.relief,
            view: &view,
            detail,
            seen,
            near: seen.inflate(light_reach.x, light_reach.y),
            between_ticks: shot.between_ticks,
            milliseconds,
            wind_seconds: self.wind_seconds,
            has_shadows: self.has_shadows,
        };
        self.figures.pose(snapshot, &context);
        let is_on_foot = |hero: &&Figure| {
            hero.round_shadow && hero.between(&map.relief, 1.0).1 <= map.relief.height(hero.position) + 0.01
        };
        let walker = hero.filter(is_on_foot).map(|hero| hero.position);
        self.footprints.follow(map, walker, shot.seconds);
        self.figures.on_ground.extend(self.footprints.sprites(&context, shot.seconds));
        let considered = self.renderer.reach(map, seen);
        self.foreground.update(&self.layers, map, &self.figures, considered, milliseconds);
        self.fade.update(&self.layers, map, &self.foreground, &self.figures, hero.map(|hero| hero.id), milliseconds);
        self.fade.advance(if seconds == 0.0 && milliseconds == 0 { 1.0 } else { seconds });

        let (layers, figures) = (&self.layers, &self.figures);
        let wind = Wind {
            projection: &map.projection,
            seconds: (!shot.reduced_motion).then_some(self.wind_seconds),
            walker,
            scale: detail,
        };
        let sources = DrawListInput { layers, map, figures, foreground: &self.foreground, fade: &self.fade, wind };
        draw_list::gather(
            &sources,
            TileQuery::new(considered, milliseconds),
            &mut self.skyline,
            &mut self.above_ground,
        );
        let scenery = Scenery { layers, map, shade: snapshot.shade.as_deref() };
        let subject = Subject { scenery, figures, snapshot, context: &context };
        self.atmosphere.advance(subject, shot, frame.size(), seconds);

        let backdrop = map.background_colour.map_or(NIGHT, |colour| Colour { a: 255, ..colour });
        let painter = Painter { layers, map, backdrop };
        self.renderer
            .draw(frame, &FrameContents { painter, view, painted, milliseconds, above_ground: &self.above_ground });
        self.atmosphere.draw_light(frame, subject);
        if snapshot.haze > 0.0 {
            self.haze.draw(frame, &view, map, snapshot.haze, self.atmosphere.in_shade(backdrop));
        }
        self.atmosphere.draw_air(frame, subject);
        if let Some((place, walkable)) = shot.highlight {
            highlight::draw(frame, &view, map, place, walkable);
        }
    }

    fn aim_camera(&mut self, snapshot: &Snapshot, shot: &Shot, seconds: f64) {
        self.camera.room = snapshot.room;
        match snapshot.focus {
            Some(point) => self.camera.glide_to(point),
            None => self.camera.release(),
        }
        let Some(hero) = snapshot.hero.map(|index| &snapshot.figures[index]) else { return };
        let (position, height) = hero.between(&self.relief, shot.between_ticks);
        let Framing { drop, lead, draws_back } = snapshot.framing;
        let height = hero.height.filter(|_| drop > 0.0).map_or(height, |[_, now]| now - drop);
        if let Some(lead) = if shot.reduced_motion { Some(WorldVector::zero()) } else { lead } {
            self.camera.lead(lead, seconds);
        }
        self.camera.draw_back(if shot.reduced_motion { 0.0 } else { draws_back }, seconds);
        self.camera.follow(self.camera.apparent(position, height), seconds);
    }

    /// The debug view, less its text. `is_blocked` tells where the player cannot go.
    pub fn draw_debug(&self, frame: &mut Frame, snapshot: &Snapshot, is_blocked: impl Fn(WorldPoint) -> bool) {
        let view = self.camera.view();
        debug::collision(frame, &view, &self.projection, &self.relief, snapshot, is_blocked);
        debug::buffers(frame, &view, &self.renderer.buffers);
    }

    /// The nearest figure under a point of the last frame that `accept` agrees to.
    pub fn figure_at(&self, point: ScreenPoint, accept: impl Fn(u32) -> bool) -> Option<u32> {
        let point = self.camera.view().to_plane(point);
        let least = self.projection.tile_size().width * NARROWEST_TARGET;
        let target =
            |it: PlaneBox| it.inflate((least - it.width()).max(0.0) / 2.0, (least - it.width()).max(0.0) / 4.0);
        let under = self.figures.targets.iter().filter(|(it, id)| target(it.bounds).contains(point) && accept(*id));
        let distance = |bounds: PlaneBox| (bounds.center() - point).square_length();
        under.min_by(|(a, _), (b, _)| distance(a.bounds).total_cmp(&distance(b.bounds))).map(|(_, id)| *id)
    }

    /// The ground that each piece of scenery stands on whose picture was at a point of the last frame, from the front.
    /// A picture that is mostly gaps, such as a rack's, counts as its whole box, and so does what shows through it.
    pub fn scenery_at(&self, point: ScreenPoint) -> impl Iterator<Item = WorldBox> {
        let (point, art, stills) = (self.camera.view().to_plane(point), &self.layers.art, &self.foreground.stills);
        let opaque = stills.iter().rposition(|still| still.sprite.hides(art, point));
        let is_airy =
            move |it: &Sprite| art.image(it.drawing).cutout.silhouette.colour.is_some_and(|mean| mean.a < AIRY_COVER);
        let in_front = stills[opaque.map_or(0, |index| index + 1)..].iter().rev();
        let airy = in_front.filter(move |still| still.sprite.bounds.contains(point) && is_airy(&still.sprite));
        airy.chain(opaque.map(|index| &stills[index])).map(|still| still.body.ground)
    }

    /// The top of a figure in the last frame, if it was in view.
    pub fn figure_top(&self, id: u32) -> Option<ScreenPoint> {
        let (sprite, _) = self.figures.targets.iter().find(|(_, figure)| *figure == id)?;
        Some(self.camera.view().to_screen(point2(sprite.bounds.center().x, sprite.bounds.min.y)))
    }

    /// A tile's mean colour, for the minimap. Its alpha is how much of its box it covers.
    pub fn tile_colour(&self, tile: TileId) -> Colour {
        let art = &self.layers.art;
        let (frame, _) = art.frame_at(tile.into(), 0);
        art.image(frame).cutout.silhouette.colour.unwrap_or(Colour::CLEAR)
    }

    pub fn statistics(&self) -> Statistics {
        Statistics {
            sprites_sorted: self.foreground.sorted_last_frame,
            buffers_painted: self.renderer.buffers.painted_last_frame,
            buffers_active: self.renderer.buffers.active().len(),
            buffers_pooled: self.renderer.buffers.pooled(),
            is_blank: self.is_blank(),
            is_loading: self.is_blank(),
        }
    }
}

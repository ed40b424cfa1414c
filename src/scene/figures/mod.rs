//! Turns the rules' figures and beams into sprites.

use crate::colour::Colour;
use crate::geometry::{PlaneBox, PlanePoint, Projection, WorldBox, WorldVector, in_plan, on_sheet_of};
use crate::map::{Relief, STEP};
use crate::play::{Figure, Snapshot};
use crate::rules::Beam;
use crate::scene::art::fixture::Fixture;
use crate::scene::art::fixture::LightSource;
use crate::scene::art::looks::{LOOK_CELL, Look, NEWS, SHADOW, look_scale};
use crate::scene::art::{DrawingId, MapArt};
use crate::scene::depth_sort::DepthBody;
use crate::scene::effects::lamps::Mount;
use crate::scene::sprite::{Placement, Sprite};
use crate::scene::viewport::Viewport;
use crate::world::TICKS_PER_SECOND;
use euclid::{point2, vec2};

/// How high beams run above the ground, in the looks' pixels.
pub const BEAM_HEIGHT: f64 = 48.0;
/// Beams are sorted in pieces this many cells long.
const BEAM_PIECE: f64 = 0.5;

/// Everything that the rules have put in view, for one frame.
#[derive(Default)]
pub struct FigureSprites {
    /// Flat things, then shadows.
    pub on_ground: Vec<(Sprite, DepthBody)>,
    pub standing: Vec<StandingFigure>,
    /// The bodies and ids of `standing`, in the same order.
    pub bodies: Vec<(DepthBody, u32)>,
    /// The marks over islanders with news.
    pub marks: Vec<Sprite>,
    pub fixtures: Vec<(Fixture, Mount)>,
    pub hero: Option<u32>,
    /// Where each figure can be pointed at.
    pub targets: Vec<(Sprite, u32)>,
    shadows: Vec<(Sprite, DepthBody)>,
}

pub struct StandingFigure {
    pub sprite: Sprite,
    /// A piece of a beam has none.
    pub figure: Option<u32>,
    pub is_character: bool,
    /// Where the ground under it is drawn.
    pub ground: PlanePoint,
}

impl StandingFigure {
    /// One that is no figure of the rules.
    fn loose(sprite: Sprite) -> Self {
        Self { sprite, figure: None, is_character: false, ground: sprite.bounds.center() }
    }
}

/// What posing needs to know of the frame.
pub struct FrameContext<'a> {
    pub art: &'a MapArt,
    pub projection: &'a Projection,
    pub relief: &'a Relief,
    pub view: &'a Viewport,
    /// The scale that the picture is painted at.
    pub detail: f64,
    /// The part of the plane in view, and the wider part whose lights reach it.
    pub seen: PlaneBox,
    pub near: PlaneBox,
    pub between_ticks: f64,
    pub milliseconds: u64,
    /// The clock of the wind, the fog and the ripples, which reduced motion stops.
    pub wind_seconds: f64,
    pub has_shadows: bool,
}

impl FrameContext<'_> {
    fn scale(&self, look: &Look) -> f64 {
        if look.fits_map { 1.0 } else { look_scale(self.projection) }
    }

    /// Stands a look's image on a point, as Tiled would stand it as a tile object on that cell.
    fn stand(&self, look: &Look, id: DrawingId, ground: PlanePoint) -> Sprite {
        let (drawing, scale) = (&self.art[id], self.scale(look));
        let half_cell = if look.fits_map { self.projection.tile_size().height } else { LOOK_CELL.1 } / 2.0;
        let from_ground = drawing.offset + vec2(-drawing.size.width / 2.0, half_cell - drawing.size.height);
        let corner = self.view.snapped(ground) + self.view.snapped((from_ground * scale).to_point()).to_vector();
        let stretch = drawing.size.to_vector().component_div(drawing.image_size.to_vector()) * scale;
        let placement = Placement::scale(stretch.x, stretch.y).then_translate(corner.to_vector());
        Sprite { loose: !look.fits_map, ..Sprite::new(self.art, id, placement, Colour::WHITE) }
    }

    fn frame_of(&self, figure: &Figure, state: DrawingId) -> DrawingId {
        let drawing = &self.art[state];
        let ticks = f64::from(figure.ticks_in_state) + self.between_ticks;
        let milliseconds = match drawing.stride {
            Some(stride) => {
                let still_to_go =
                    (in_plan(figure.position) - in_plan(figure.previous)).length() * (1.0 - self.between_ticks);
                (((figure.travelled - still_to_go) / stride).rem_euclid(1.0) * drawing.cycle() as f64) as u64
            }
            None if drawing.plays_once || figure.state == "use" => {
                (ticks * 1000.0 / f64::from(TICKS_PER_SECOND)) as u64
            }
            // Each has a phase of its own, or all flames would flicker in step.
            None => self.milliseconds + u64::from(figure.id) * 137,
        };
        self.art.frame_at(state, milliseconds).0
    }

    fn own_mark(&self, name: &str, at: PlanePoint) -> Option<Sprite> {
        let look = self.art.looks.get(name)?;
        Some(self.stand(look, self.art.frame_at(look.nearest("idle", None), self.milliseconds).0, at))
    }
}

impl FigureSprites {
    pub fn pose(&mut self, snapshot: &Snapshot, context: &FrameContext) {
        self.on_ground.clear();
        self.standing.clear();
        self.bodies.clear();
        self.marks.clear();
        self.fixtures.clear();
        self.targets.clear();
        self.hero = snapshot.hero.map(|hero| snapshot.figures[hero].id);
        snapshot.figures.iter().for_each(|figure| self.add_figure(figure, context));
        snapshot.beams.iter().for_each(|beam| self.add_beam(beam, context));
        self.on_ground.append(&mut self.shadows);
    }

    fn add_figure(&mut self, figure: &Figure, context: &FrameContext) {
        let FrameContext { art, projection, relief, .. } = *context;
        let (position, height) = figure.between(relief, context.between_ticks);
        let ground = projection.world_to_plane(position) + relief.lift(height);
        let Some(look) = context.near.contains(ground).then(|| art.looks.get(&figure.look)).flatten() else { return };
        let state = look.nearest(figure.state, figure.facing);
        let drawing = &art[state];
        let footing = WorldBox::new(position - figure.half_size, position + figure.half_size);
        // The rules count a lamp's light, so it shows even if its look has none.
        let light = drawing.fixture.light.or(figure.lamp_radius.map(LightSource::of_a_lamp));
        let fixture = Fixture { light, ..drawing.fixture };
        if !fixture.is_idle() {
            let (place, scale) = (on_sheet_of(figure.position, position), context.scale(look));
            let mount = Mount {
                place,
                height,
                ground,
                scale,
                footing,
                figure: Some(figure.id),
                lamp_radius: figure.lamp_radius,
            };
            self.fixtures.push((fixture, mount));
        }
        // It falls straight down, and so shows where someone in the air will land.
        let below = relief.place_below(position, height);
        let under = relief.to_plane(below);
        // Most of a crowd is out of sight, and no sprite is stood for those.
        let extent = |id: DrawingId| art[id].size.to_vector() + art[id].offset.abs() + vec2(0.0, LOOK_CELL.1);
        let margin =
            drawing.shadow.map_or(extent(state), |it| extent(it).max(extent(state))) * context.scale(look).max(1.0);
        let in_sight = context.seen.inflate(margin.x, margin.y + projection.tile_size().height);
        if !in_sight.contains(ground) && !in_sight.contains(under) {
            return;
        }
        let shadow = match drawing.shadow {
            Some(shadow) => Some(context.stand(look, shadow, under)),
            None => figure.round_shadow.then(|| context.own_mark(SHADOW, under)).flatten(),
        };
        if let Some(shadow) = shadow.filter(|shadow| context.has_shadows && shadow.bounds.intersects(&context.seen)) {
            let body = DepthBody::new(projection, footing, shadow.bounds, relief.height(below));
            self.lay(shadow, body, true, context);
        }

        let sprite = context.stand(look, context.frame_of(figure, state), ground);
        // The box around all its frames does not change as it breathes, so neither does its place in the order.
        let picture = art
            .all_frames(state)
            .fold(sprite.bounds, |all, frame| all.union(&context.stand(look, frame, ground).bounds));
        if !picture.intersects(&context.seen) {
            return;
        }
        self.targets.push((Sprite { bounds: picture, ..sprite }, figure.id));
        if figure.has_news {
            self.marks.extend(context.own_mark(NEWS, point2(ground.x, picture.min.y)));
        }
        let body = DepthBody::new(projection, footing, picture, height);
        if drawing.flat {
            self.lay(sprite, body, false, context);
        } else {
            let is_character = context.has_shadows && figure.facing.is_some() && figure.round_shadow;
            self.standing.push(StandingFigure { sprite, figure: Some(figure.id), is_character, ground: under });
            self.bodies.push((body, figure.id));
        }
    }

    /// What lies on a bridge is sorted, as the bridge is.
    fn lay(&mut self, sprite: Sprite, body: DepthBody, is_shadow: bool, context: &FrameContext) {
        let deck = context.relief.column_at(body.ground.center()).deck;
        if deck.is_some_and(|deck| body.height + STEP > deck.into()) {
            self.standing.push(StandingFigure::loose(sprite));
            self.bodies.push((DepthBody { is_flat: true, ..body }, u32::from(is_shadow)));
        } else {
            if is_shadow { &mut self.shadows } else { &mut self.on_ground }.push((sprite, body));
        }
    }

    fn add_beam(&mut self, beam: &Beam, context: &FrameContext) {
        let FrameContext { art, projection, .. } = *context;
        let (scale, image) = (look_scale(projection), art[art.beam].image_size);
        let height = context.relief.height(beam.from);
        let lift = context.relief.lift(height) - vec2(0.0, BEAM_HEIGHT * scale);
        let pieces = ((beam.to - beam.from).length() / BEAM_PIECE).ceil() as u32;
        for piece in 0..pieces {
            let ends = [piece, piece + 1].map(|end| beam.from.lerp(beam.to, f64::from(end) / f64::from(pieces)));
            let [from, to] = ends.map(|end| projection.world_to_plane(end) + lift);
            let (along, across) = ((to - from) / image.width, vec2(from.y - to.y, to.x - from.x).normalize() * scale);
            let corner = from - across * image.height / 2.0;
            let placement = Placement::new(along.x, along.y, across.x, across.y, corner.x, corner.y);
            let sprite = Sprite { glows: true, ..Sprite::new(art, art.beam, placement, Colour::WHITE) };
            if sprite.bounds.intersects(&context.seen) {
                let (middle, half) = (in_plan(ends[0].lerp(ends[1], 0.5)), WorldVector::splat(BEAM_PIECE / 2.0));
                let body = DepthBody {
                    ground: WorldBox::new(middle - half, middle + half),
                    picture: sprite.bounds,
                    is_block: false,
                    height,
                    is_flat: false,
                };
                self.standing.push(StandingFigure::loose(sprite));
                self.bodies.push((body, u32::MAX));
            }
        }
    }
}

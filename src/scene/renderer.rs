//! The ways to put the ground and what is above it on the screen. They differ in what they keep.

use crate::files::FileError;
use crate::geometry::{PixelBox, PlaneBox};
use crate::map::{Map, Role};
use crate::scene::Frame;
use crate::scene::painter::Painter;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::TileQuery;
use crate::scene::viewport::Viewport;
use crate::scene::walking_buffers::sprite_diff::SpriteDiff;
use crate::scene::walking_buffers::{self, BufferRequest, WalkingBuffers};
use euclid::default::Box2D;

const WHOLE_MAP_LIMIT_BYTES: f64 = 512.0 * 1024.0 * 1024.0;

/// What is kept from one frame to the next. All give the same picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    /// Keep the whole picture in the walking buffers, and repaint only around what changes
    #[default]
    Baked,
    /// Keep the background in the walking buffers, and draw the foreground every frame
    Buffered,
    /// Draw every visible tile every frame
    Direct,
    /// Paint the whole background at the start, and keep it (up to 512 MB)
    WholeMap,
    /// Draws the whole map every frame, seen or not: what the benchmark measures culling against.
    #[value(skip)]
    EveryTile,
}

/// One frame's picture, before any of it is drawn.
pub struct FrameContents<'a> {
    pub painter: Painter<'a>,
    pub view: Viewport,
    /// The view that the walking buffers are painted for.
    pub painted: Viewport,
    pub milliseconds: u64,
    pub above_ground: &'a [Sprite],
}

/// A renderer, with what it keeps.
pub struct RendererState {
    pub buffers: WalkingBuffers,
    renderer: Renderer,
    changes: SpriteDiff,
    has_animations: bool,
}

impl RendererState {
    pub fn new(map: &Map, renderer: Renderer) -> Result<Self, FileError> {
        if renderer == Renderer::WholeMap && whole_map_squares(map, 1.0).is_none() {
            let cause = "the whole-map renderer would need more than 512 MB for this map; use --renderer buffered";
            return Err(map.file.error(cause));
        }
        // No square of the picture lasts where the layers slide over each other.
        let has_parallax = map.layers.iter().any(|layer| layer.has_parallax() && layer.role != Role::Collision);
        let renderer = if has_parallax && renderer != Renderer::EveryTile { Renderer::Direct } else { renderer };
        let has_animations = map.palette.iter().any(|(_, tile)| !tile.animation.is_empty());
        Ok(Self { buffers: WalkingBuffers::default(), renderer, changes: SpriteDiff::default(), has_animations })
    }

    /// The part of the plane whose sprites the picture must list.
    pub fn reach(&self, map: &Map, seen: PlaneBox) -> PlaneBox {
        if self.renderer == Renderer::EveryTile { map.projection.canvas(map.cells).union(&seen) } else { seen }
    }

    pub fn draw(&mut self, frame: &mut Frame, picture: &FrameContents) {
        let FrameContents { painter, view, painted, milliseconds, above_ground } = *picture;
        let screen = PixelBox::from_size(frame.size());
        let seen = self.reach(painter.map, view.plane_box(screen.inflate(1, 1)));
        let mut demand = BufferRequest {
            view: painted,
            size: view.size_in(&painted, frame.size()),
            milliseconds,
            kept: Box2D::zero(),
            spread: false,
            has_animations: self.has_animations,
        };
        match self.renderer {
            Renderer::Direct | Renderer::EveryTile => {
                painter.ground(frame, &view, screen, &mut TileQuery::new(seen, milliseconds));
            }
            Renderer::Buffered | Renderer::WholeMap => {
                if self.renderer == Renderer::WholeMap {
                    demand.kept = whole_map_squares(painter.map, painted.scale).unwrap_or_default();
                }
                self.buffers
                    .update(frame, &demand, |frame, view, pixels, query| painter.ground(frame, view, pixels, query));
                self.buffers.show(frame, &demand, &view);
            }
            Renderer::Baked => {
                self.changes.find(above_ground, |area| self.buffers.invalidate(Some(area)));
                self.buffers.update(frame, &BufferRequest { spread: true, ..demand }, |frame, view, pixels, query| {
                    painter.ground(frame, view, pixels, query);
                    painter.sprites(frame, view, query.area, above_ground);
                });
                self.buffers.show(frame, &demand, &view);
            }
        }
        if self.renderer != Renderer::Baked {
            painter.sprites(frame, &view, seen, above_ground);
        }
    }
}

/// The squares that cover a map, unless keeping them all would pass the limit.
fn whole_map_squares(map: &Map, scale: f64) -> Option<Box2D<i32>> {
    let squares = walking_buffers::squares_in(map.projection.canvas(map.cells).scale(scale, scale));
    let bytes = squares.to_f64().area() * f64::from(walking_buffers::SIDE * walking_buffers::SIDE * 4);
    (bytes <= WHOLE_MAP_LIMIT_BYTES).then_some(squares)
}

//! A whole map as one picture, on the canvas that Tiled's rasterizer uses.

use crate::colour::Colour;
use crate::files::{FileError, Location};
use crate::geometry::{Orientation, PixelBox, PixelSize, PlaneBox, PlaneVector};
use crate::map::{Content, Layer, Map};
use crate::scene::art::MapArt;
use crate::scene::depth_sort::StandingTile;
use crate::scene::painter::Painter;
use crate::scene::sprite::{Sprite, place_object};
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::scene::viewport::Viewport;
use crate::scene::{Frame, LookLibrary, Texture};
use euclid::{point2, size2};

const LARGEST_SIDE: f64 = 131_072.0;
const LARGEST_AREA: f64 = 1_073_741_824.0;

pub struct MapPicture {
    pub size: PixelSize,
    pub warnings: Vec<FileError>,
    view: Viewport,
    layers: TileLayers,
    scratch: Vec<StandingTile>,
}

impl MapPicture {
    /// With `shadows`, the tiles' own shadows are painted as in play. An `uncropped` canvas grows to hold all
    /// that Tiled's would cut off.
    pub fn new(map: &Map, scale: f64, shadows: bool, uncropped: bool) -> Result<Self, FileError> {
        let mut area = tiled_extent(map);
        // A refusal must not wait for the images.
        Self::size_for(&map.file, area, scale)?;
        let art = MapArt::new(map, &LookLibrary::default(), &[])?;
        let mut warnings = art.tiles.warnings.clone();
        let mut layers = TileLayers::new(map, art.into());
        layers.painted.shadows = shadows;
        if uncropped {
            area = whole_extent(map, &layers);
        } else if cuts_off_cells(map, area) {
            warnings
                .push(map.file.error("Tiled's canvas cuts off part of this infinite map; --uncropped shows it all"));
        }
        let view = Viewport { origin: (area.min * scale).round().to_vector(), scale, smooth: scale < 1.0 };
        Ok(Self { size: Self::size_for(&map.file, area, scale)?, warnings, view, layers, scratch: Vec::new() })
    }

    /// The size of an area's picture, or a refusal.
    pub fn size_for(file: &Location, area: PlaneBox, scale: f64) -> Result<PixelSize, FileError> {
        let size = (area.size() * scale).floor().max(size2(1.0, 1.0));
        if size.width.max(size.height) > LARGEST_SIDE || size.area() > LARGEST_AREA {
            let fit = (LARGEST_SIDE / area.width().max(area.height())).min((LARGEST_AREA / area.area()).sqrt());
            return Err(file.error(format_args!(
            "the picture would be {}×{} pixels, and the limit is {LARGEST_SIDE} a side and {LARGEST_AREA} in all; try --scale {}",
            size.width,
            size.height,
            0.5f64.powi(-fit.log2().floor() as i32),
        )));
        }
        Ok(size.to_i32().cast_unit())
    }

    /// Draws a part of the picture into the top left of a target, with animations at their start.
    pub fn paint(&mut self, frame: &mut Frame, map: &Map, part: PixelBox, target: &Texture) {
        let view = Viewport { origin: self.view.origin + part.min.to_f64().to_vector().cast_unit(), ..self.view };
        let pixels = PixelBox::from_size(part.size());
        frame.target(Some(target));
        frame.clip(pixels);
        let painter = Painter { layers: &self.layers, map, backdrop: Colour::CLEAR };
        painter.map_alone(
            frame,
            &view,
            pixels,
            &mut TileQuery::new(view.plane_box(pixels.inflate(1, 1)), 0),
            &mut self.scratch,
        );
    }
}

/// The map's own rectangle, grown to take in its layers' offsets.
fn tiled_extent(map: &Map) -> PlaneBox {
    let offsets = || map.layers.iter().map(|layer| layer.offset);
    let before = offsets().fold(PlaneVector::zero(), PlaneVector::min).floor();
    let after = offsets().fold(PlaneVector::zero(), PlaneVector::max).ceil();
    let mut own = map.projection.canvas(map.cells);
    if map.projection.orientation() == Orientation::Isometric && map.parts.is_empty() {
        // Tiled 1.8 takes the top row for the left column too, which can misplace the canvas of an infinite map.
        let corner = map.projection.tile_size().to_vector() * f64::from(map.cells.min.x + map.cells.min.y) / 2.0;
        own = PlaneBox::from_origin_and_size(point2(corner.x.trunc(), corner.y.trunc()) + map.origin, own.size());
    }
    PlaneBox::new(own.min + before, own.max + after)
}

/// The map's own rectangle, grown to take in all that its layers can draw.
fn whole_extent(map: &Map, layers: &TileLayers) -> PlaneBox {
    let own = map.projection.canvas(map.cells);
    let mut whole = own;
    for (index, layer) in map.layers.iter().enumerate().filter(|(_, layer)| layer.is_drawn()) {
        let mut grow = |area: PlaneBox| whole = whole.union(&area);
        match &layer.content {
            Content::Tiles(_) => grow(layers.reach(map, index, own)),
            Content::Objects(objects) => {
                for placed in objects.iter().filter(|object| object.visible).filter_map(|object| object.tile.as_ref()) {
                    let drawing = placed.tile.id().into();
                    let placement = place_object(&layers.art, drawing, placed, &map.projection);
                    grow(Sprite::new(&layers.art, drawing, placement, layer.tint).bounds.translate(layer.offset));
                }
            }
            Content::Image { tile, .. } => {
                grow(PlaneBox::from_size(map.palette[*tile].size).translate(map.origin + layer.offset))
            }
        }
    }
    whole.round_out()
}

fn cuts_off_cells(map: &Map, area: PlaneBox) -> bool {
    let is_outside = |cell| !area.contains(map.projection.cell_to_plane(cell).center());
    let mut layers = map.layers.iter().filter(|layer| map.infinite && layer.is_drawn()).filter_map(Layer::tiles);
    layers.any(|tiles| tiles.iter().any(|(cell, _)| is_outside(cell)))
}

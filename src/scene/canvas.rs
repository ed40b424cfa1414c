//! A whole map as one picture, on the canvas that Tiled's rasterizer uses.

use super::art::Art;
use super::depth::Standing;
use super::painter::Painter;
use super::scenery::{Query, Scenery};
use super::sprite::View;
use super::{Frame, Texture};
use crate::colour::Colour;
use crate::files::FileError;
use crate::geometry::{PixelBox, PixelSize, PlaneBox, PlaneVector};
use crate::map::Map;
use euclid::size2;

const LARGEST_SIDE: f64 = 131_072.0;
const LARGEST_AREA: f64 = 1_073_741_824.0;

pub struct Canvas {
    pub size: PixelSize,
    pub warnings: Vec<FileError>,
    view: View,
    scenery: Scenery,
    scratch: Vec<Standing>,
}

impl Canvas {
    /// With `shadows`, the tiles' own shadows are painted as in play.
    pub fn new(map: &Map, scale: f64, shadows: bool) -> Result<Self, FileError> {
        let area = extent(map);
        let size = (area.size() * scale).floor().max(size2(1.0, 1.0));
        if size.width.max(size.height) > LARGEST_SIDE || size.area() > LARGEST_AREA {
            let fit = (LARGEST_SIDE / area.width().max(area.height())).min((LARGEST_AREA / area.area()).sqrt());
            return Err(map.file.error(format_args!(
                "the picture would be {}×{} pixels, and the limit is {LARGEST_SIDE} a side and {LARGEST_AREA} in all; try --scale {}",
                size.width,
                size.height,
                0.5f64.powi(-fit.log2().floor() as i32),
            )));
        }
        let mut warnings = Vec::new();
        let mut scenery = Scenery::new(map, Art::new(map, None, &mut warnings)?);
        scenery.shadows = shadows;
        let view = View { origin: (area.min * scale).round().to_vector(), scale, smooth: scale < 1.0 };
        Ok(Self { size: size.to_i32().cast_unit(), warnings, view, scenery, scratch: Vec::new() })
    }

    /// Draws a part of the picture into the top left of a target, with animations at their start.
    pub fn paint(&mut self, frame: &mut Frame, map: &Map, part: PixelBox, target: &Texture) {
        let view = View { origin: self.view.origin + part.min.to_f64().to_vector().cast_unit(), ..self.view };
        let pixels = PixelBox::from_size(part.size());
        frame.target(Some(target));
        frame.clip(pixels);
        let painter = Painter { scenery: &self.scenery, map, backdrop: Colour::CLEAR };
        painter.map_alone(
            frame,
            &view,
            pixels,
            &mut Query::new(view.plane_box(pixels.inflate(1, 1)), 0),
            &mut self.scratch,
        );
    }
}

/// The map's own rectangle, grown to take in its layers' offsets.
fn extent(map: &Map) -> PlaneBox {
    let offsets = || map.layers.iter().map(|layer| layer.offset);
    let before = offsets().fold(PlaneVector::zero(), PlaneVector::min).floor();
    let after = offsets().fold(PlaneVector::zero(), PlaneVector::max).ceil();
    let own = map.projection.canvas(map.cells);
    PlaneBox::new(own.min + before, own.max + after)
}

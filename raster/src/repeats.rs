//! A scaled sprite that a frame shows many times, as it does a ground tile after a zoom, is resampled once and then laid
//! at its own size. Nothing is kept from frame to frame.

use crate::bitmap::Bitmap;
use crate::blend::Blend;
use crate::draw::{Draw, PlacedDraw, Sampling};
use crate::texels::Texels;
use euclid::default::{Box2D, Point2D, Transform2D};
use euclid::point2;
use rustc_hash::FxHashMap;

/// Two draws are alike if the sprite's corners lie at the same places in their pixels, to this many parts of one.
const PRECISION: f64 = 1024.0;
/// Resampling a sprite whole pays once the frame draws this many times its area.
const LEAST_REPEATS: f64 = 1.5;
/// In pixels. A larger sprite is seldom repeated, and is cheap by the pixel anyway.
const LARGEST_AREA: f64 = 512.0 * 512.0;

/// One sprite at one scale.
struct Repeat<'a> {
    /// Draws the whole of it into a bitmap of its own.
    whole: Draw<'a>,
    /// The pass and the index of each draw of it, and where the bitmap's corner lies for that draw.
    uses: Vec<(usize, usize, Point2D<i32>)>,
    pixels_drawn: f64,
}

pub struct Repeats<'a>(Vec<Repeat<'a>>);

impl<'a> Repeats<'a> {
    pub fn find(passes: &[Vec<PlacedDraw<'a>>]) -> Self {
        let mut repeats = FxHashMap::default();
        for (pass, draws) in passes.iter().enumerate() {
            for (index, placed) in draws.iter().enumerate() {
                let Some((whole, corner)) = whole_sprite(placed) else { continue };
                let Texels::Spans(image) = whole.texels else { continue };
                let places = whole.corners.map(|at| (at.to_f64() * PRECISION).round().to_i64().to_array());
                let repeat = repeats.entry((std::ptr::from_ref(image), places));
                let repeat = repeat.or_insert(Repeat { whole, uses: Vec::new(), pixels_drawn: 0.0 });
                repeat.uses.push((pass, index, corner));
                repeat.pixels_drawn += placed.bounds.to_f64().area();
            }
        }
        let pays = |repeat: &Repeat| repeat.pixels_drawn >= repeat.whole.clip.to_f64().area() * LEAST_REPEATS;
        Self(repeats.into_values().filter(pays).collect())
    }

    /// For each sprite, a blank bitmap and the draw that fills it.
    pub fn to_resample(&self) -> impl Iterator<Item = (Bitmap, &Draw<'a>)> {
        self.0.iter().map(|repeat| (Bitmap::new(repeat.whole.clip.size()), &repeat.whole))
    }

    /// Makes the draws take their pixels from those bitmaps.
    pub fn redirect<'b>(&self, passes: &mut [Vec<PlacedDraw<'b>>], bitmaps: &'b [Bitmap]) {
        for (repeat, bitmap) in self.0.iter().zip(bitmaps) {
            for &(pass, index, corner) in &repeat.uses {
                let placed = &mut passes[pass][index];
                let to_texels = Transform2D::translation(0.5 - f64::from(corner.x), 0.5 - f64::from(corner.y));
                (placed.texels, placed.sampling, placed.to_texels) =
                    (Texels::Bitmap(bitmap), Sampling::Nearest, to_texels);
            }
        }
    }
}

/// If a draw shows part of a scaled tile: the draw of all of it into a bitmap, and that bitmap's corner on the target.
fn whole_sprite<'a>(placed: &PlacedDraw<'a>) -> Option<(Draw<'a>, Point2D<i32>)> {
    let (Texels::Spans(image), Sampling::Seamless, true) = (placed.texels, placed.sampling, placed.is_upright()) else {
        return None;
    };
    let size = image.size().to_f64();
    // `to_texels` counts pixels by their centres.
    let to_pixels = placed.to_texels.inverse()?.then_translate((0.5, 0.5).into());
    let corners =
        [point2(0.0, 0.0), point2(size.width, 0.0), point2(0.0, size.height)].map(|at| to_pixels.transform_point(at));
    let around = Box2D::from_points(corners).inflate(0.01, 0.01).round_out();
    let pixels = around
        .try_cast::<i32>()
        .filter(|pixels| around.area() <= LARGEST_AREA && pixels.contains_box(&placed.bounds))?;
    let whole = Draw {
        texels: placed.texels,
        source: Box2D::from_size(size.to_f32()),
        corners: corners.map(|at| (at - around.min).to_point().to_f32()),
        tint: [255; 4],
        blend: Blend::Opaque,
        sampling: Sampling::Seamless,
        clip: Box2D::from_size(pixels.size()),
    };
    Some((whole, pixels.min))
}

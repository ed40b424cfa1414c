//! The atlas of letters, round shapes and icons, each made at the exact size in pixels at which it is shown.

use super::{GlyphKey, Typesetter, UiImages, smooth};
use crate::geometry::PixelBox;
use crate::scene::{TexelBox, Texture};
use etagere::BucketedAtlasAllocator;
use euclid::default::Vector2D;
use euclid::{point2, size2, vec2};
use image::imageops::{FilterType, resize};
use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;
use std::f32::consts::FRAC_1_SQRT_2;

const FIRST_SIDE: i32 = 1024;
const LARGEST_SIDE: i32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AtlasKey {
    /// A glyph at a size in pixels, shifted right by so many thirds of a pixel, which keeps the spacing of small text even.
    Letter(GlyphKey, u16, u8),
    /// This and the next two are `2 * radius + 1` pixels wide, so that the middle pixel can be stretched.
    Disc {
        radius: u16,
    },
    Ring {
        radius: u16,
        width: u16,
    },
    Glow {
        radius: u16,
    },
    Star {
        radius: u16,
    },
    /// One row that rises smoothly to its middle, and falls again.
    Ramp,
    Icon {
        picture: usize,
        side: u16,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct AtlasEntry {
    pub source: TexelBox,
    /// From a letter's place on the baseline to its top left.
    pub offset: Vector2D<f32>,
}

pub struct UiAtlas {
    texture: Texture,
    space: BucketedAtlasAllocator,
    made: FxHashMap<AtlasKey, AtlasEntry>,
}

impl Default for UiAtlas {
    fn default() -> Self {
        Self::with_side(FIRST_SIDE)
    }
}

impl UiAtlas {
    fn with_side(side: i32) -> Self {
        let space = BucketedAtlasAllocator::new(etagere::size2(side, side));
        Self { texture: Texture::new(size2(side, side)), space, made: FxHashMap::default() }
    }

    /// The texture that holds the entry last asked for.
    pub fn texture(&self) -> &Texture {
        &self.texture
    }

    pub fn get(&mut self, key: AtlasKey, images: &UiImages) -> AtlasEntry {
        if let Some(entry) = self.made.get(&key) {
            return *entry;
        }
        let (pixels, offset) = draw(key, images);
        let entry = AtlasEntry { source: self.place(&pixels).unwrap_or_default(), offset };
        self.made.insert(key, entry);
        entry
    }

    fn place(&mut self, pixels: &RgbaImage) -> Option<TexelBox> {
        let (width, height) = (pixels.width() as i32, pixels.height() as i32);
        if width.min(height) == 0 || width.max(height) >= LARGEST_SIDE {
            return None;
        }
        let padded = etagere::size2(width + 1, height + 1);
        let slot = self.space.allocate(padded).or_else(|| {
            // A fresh texture, since what this frame has already drawn still needs the full one.
            *self = Self::with_side(LARGEST_SIDE);
            self.space.allocate(padded)
        })?;
        let area =
            PixelBox::from_origin_and_size(point2(slot.rectangle.min.x, slot.rectangle.min.y), size2(width, height));
        self.texture.write(area, pixels);
        Some(area.to_f32().cast_unit())
    }
}

/// Premultiplied pixels, and their offset.
fn draw(key: AtlasKey, images: &UiImages) -> (RgbaImage, Vector2D<f32>) {
    let edge = |distance: f32, radius: u16| (f32::from(radius) + 1.0 - distance).clamp(0.0, 1.0);
    let pixels = match key {
        AtlasKey::Letter(glyph, pixels, thirds) => return draw_letter(glyph, pixels, f32::from(thirds) / 3.0),
        AtlasKey::Disc { radius } => round(radius, |distance| edge(distance, radius)),
        AtlasKey::Ring { radius, width } => {
            round(radius, |distance| edge(distance, radius) - edge(distance, radius.saturating_sub(width)))
        }
        AtlasKey::Glow { radius } => round(radius, |distance| smooth(1.0 - distance / f32::from(radius))),
        AtlasKey::Star { radius } => draw_star(f32::from(radius)),
        AtlasKey::Ramp => RgbaImage::from_fn(511, 1, |x, _| white(smooth(1.0 - (x as f32 / 255.0 - 1.0).abs()))),
        AtlasKey::Icon { picture, side } => {
            let source = images.icon_pixels(picture);
            let is_crisp = images.is_pixel_art && source.width() <= side.into();
            let filter = if is_crisp { FilterType::Nearest } else { FilterType::CatmullRom };
            let mut pixels = resize(source, side.into(), side.into(), filter);
            // The filter overshoots, and a premultiplied channel above its alpha would glow.
            pixels.pixels_mut().for_each(|pixel| pixel.0 = pixel.0.map(|channel| channel.min(pixel.0[3])));
            pixels
        }
    };
    (pixels, Vector2D::zero())
}

fn draw_letter(glyph: GlyphKey, size: u16, shift: f32) -> (RgbaImage, Vector2D<f32>) {
    let Some(outline) = Typesetter::with(|it| it.outline(glyph, size, shift)) else { return Default::default() };
    let bounds = outline.px_bounds();
    if bounds.width().max(bounds.height()) >= LARGEST_SIDE as f32 {
        return Default::default();
    }
    let mut pixels = RgbaImage::new(bounds.width() as u32, bounds.height() as u32);
    // Blending happens in sRGB, which thins strokes; the power gives them their weight back.
    outline.draw(|x, y, covered| pixels.put_pixel(x, y, white(covered.powf(0.8))));
    (pixels, vec2(bounds.min.x, bounds.min.y))
}

/// Four long points and four short ones, each with one side shaded.
fn draw_star(radius: f32) -> RgbaImage {
    let side = 2 * radius as u32 + 1;
    RgbaImage::from_fn(side, side, |x, y| {
        let (x, y) = (x as f32 - radius, y as f32 - radius);
        let points = |x: f32, y: f32, length: f32| {
            let (along, across) = if x.abs() > y.abs() { (x, y) } else { (y, -x) };
            let inside = ((length - along.abs()) * 0.19 - across.abs() + 0.5).clamp(0.0, 1.0);
            (inside, if along * across > 0.0 { 1.0 } else { 0.45 })
        };
        let (long, short) =
            (points(x, y, radius), points((x + y) * FRAC_1_SQRT_2, (x - y) * FRAC_1_SQRT_2, radius * 0.62));
        white(long.0 * long.1 + (1.0 - long.0) * short.0 * short.1)
    })
}

fn round(radius: u16, coverage: impl Fn(f32) -> f32) -> RgbaImage {
    let (side, centre) = (2 * u32::from(radius) + 1, f32::from(radius));
    RgbaImage::from_fn(side, side, |x, y| white(coverage((x as f32 - centre).hypot(y as f32 - centre))))
}

fn white(coverage: f32) -> Rgba<u8> {
    Rgba([(coverage * 255.0).round() as u8; 4])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_atlas_is_left_whole_for_what_was_drawn_from_it() {
        let (mut atlas, images) = (UiAtlas::default(), UiImages::default());
        let mut placed: Vec<(u64, TexelBox)> = Vec::new();
        for radius in 100..140 {
            let source = atlas.get(AtlasKey::Disc { radius }, &images).source;
            let texture = atlas.texture().id();
            assert_eq!(source.width(), f32::from(2 * radius + 1));
            assert!(!placed.iter().any(|(other, area)| *other == texture && area.intersects(&source)));
            placed.push((texture, source));
        }
        assert_ne!(placed[0].0, atlas.texture().id());
    }
}

//! Draws shapes and pictures given in layout units, on whole pixels.

use super::theme::{BRASS, FADED_INK, NAVY, NIGHT, PAPER};
use super::{AtlasKey, Rect, Skin, UiAtlas, UiImages, UiPoint};
use crate::colour::Colour;
use crate::geometry::{PixelBox, PixelSize, ScreenBox, ScreenPoint};
use crate::scene::{Blend, Frame, Quad, Sampling, TexelBox, Texture};
use crate::world::World;
use euclid::{point2, size2};

/// At the usual text size the layout is at least this many units wide and high.
const LAYOUT_SIZE: [f32; 2] = [960.0, 720.0];

pub const PARCHMENT: &str = "parchment.png";

pub struct Canvas {
    pub frame: Frame,
    pub images: UiImages,
    /// Multiplies all that is drawn.
    pub opacity: f32,
    skin: Skin,
    pub(super) atlas: UiAtlas,
    /// Pixels to the layout unit.
    pub(super) scale: f32,
    #[cfg(test)]
    pub audit: super::audit::Audit,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            frame: Frame::new(size2(1, 1)),
            images: UiImages::default(),
            opacity: 1.0,
            skin: Skin::default(),
            atlas: UiAtlas::default(),
            scale: 1.0,
            #[cfg(test)]
            audit: Default::default(),
        }
    }
}

impl Canvas {
    /// Takes a world's pictures and colours, and forgets the letters of the fonts before.
    pub fn dress_for(&mut self, world: &World) {
        self.images.use_folder(world.folder.clone());
        self.images.is_pixel_art = world.data.view.pixel_art == Some(true);
        (self.skin, self.atlas) = (Skin::new(world.data.interface), UiAtlas::default());
    }

    /// The world's colour for the role of a usual one.
    pub fn colour(&self, usual: Colour) -> Colour {
        self.skin.recoloured(usual)
    }

    /// Starts a frame. The interface keeps its share of the window, whatever the size of its pixels.
    pub fn restart(&mut self, size: PixelSize, magnification: f32) {
        let fit = (size.width as f32 / LAYOUT_SIZE[0]).min(size.height as f32 / LAYOUT_SIZE[1]);
        self.restart_at_scale(size, fit * magnification);
    }

    pub fn restart_at_scale(&mut self, size: PixelSize, scale: f32) {
        self.frame.restart(size);
        self.scale = scale;
        self.opacity = 1.0;
        #[cfg(test)]
        self.audit.restart(self.whole());
    }

    pub fn clear(&mut self) {
        self.frame.clear(PixelBox::from_size(self.frame.size()), self.colour(NIGHT));
    }

    pub fn whole(&self) -> Rect {
        let size = self.frame.size().to_f32() / self.scale;
        Rect::new(0.0, 0.0, size.width, size.height)
    }

    pub fn spot(&self, point: ScreenPoint) -> UiPoint {
        point.cast_unit() / self.scale
    }

    pub fn point(&self, spot: UiPoint) -> ScreenPoint {
        spot.cast_unit() * self.scale
    }

    /// The size is rounded apart from the place, so that a moving shape does not wobble.
    pub fn pixels(&self, area: Rect) -> ScreenBox {
        let size = (size2(area.width, area.height) * self.scale).round();
        ScreenBox::from_origin_and_size(self.point(point2(area.x, area.y)).round(), size)
    }

    fn whole_pixels(&self, units: f32) -> u16 {
        (units * self.scale).round().max(1.0) as u16
    }

    /// The largest radius up to `radius` that fits in an area.
    fn corner(&self, area: Rect, radius: f32) -> u16 {
        let size = self.pixels(area).size();
        self.whole_pixels(radius).min((size.width.min(size.height) / 2.0) as u16)
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let mut pixels = self.pixels(area);
        pixels.max = pixels.max.max(pixels.min + size2(1.0, 1.0));
        let source = self.atlas.get(AtlasKey::Disc { radius: 0 }, &self.images).source;
        self.entry(source, pixels, colour);
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Colour) {
        if self.skin.has_square_corners {
            return self.fill(area, colour);
        }
        let radius = self.corner(area, radius);
        self.stretched(AtlasKey::Disc { radius }, radius, area, colour);
    }

    pub fn ring(&mut self, mut area: Rect, radius: f32, width: f32, colour: Colour) {
        if self.skin.has_square_corners {
            let width = f32::from(self.whole_pixels(width)) / self.scale;
            let sides = [area.cut_top(width), area.cut_bottom(width), area.cut_left(width), area.cut_right(width)];
            return sides.into_iter().for_each(|side| self.fill(side, colour));
        }
        let radius = self.corner(area, radius);
        self.stretched(AtlasKey::Ring { radius, width: self.whole_pixels(width) }, radius, area, colour);
    }

    /// A soft patch that fades to nothing over `reach`, inside the area's edge.
    pub fn glow(&mut self, area: Rect, reach: f32, colour: Colour) {
        let radius = self.corner(area, reach).clamp(1, 400);
        self.stretched(AtlasKey::Glow { radius }, radius, area, colour);
    }

    /// A strip whose left and right ends fade to nothing over `reach`.
    pub fn band(&mut self, area: Rect, reach: f32, colour: Colour) {
        let (source, mut pixels) = (self.atlas.get(AtlasKey::Ramp, &self.images).source, self.pixels(area));
        pixels.max.y = pixels.max.y.max(pixels.min.y + 1.0);
        let reach = (reach * self.scale).min(pixels.width() / 2.0).round();
        let part = |from: f32, to: f32| ScreenBox::new(point2(from, pixels.min.y), point2(to, pixels.max.y));
        let texels = |from: f32, to: f32| TexelBox::new(point2(from, source.min.y), point2(to, source.max.y));
        let ([left, right], middle) = ([pixels.min.x, pixels.max.x], source.center().x);
        self.entry(texels(source.min.x, middle), part(left, left + reach), colour);
        self.entry(texels(middle - 0.5, middle + 0.5), part(left + reach, right - reach), colour);
        self.entry(texels(middle, source.max.x), part(right - reach, right), colour);
    }

    /// The rose of a compass.
    pub fn star(&mut self, area: Rect, colour: Colour) {
        let radius = self.corner(area, area.width);
        let (source, corner) = (self.atlas.get(AtlasKey::Star { radius }, &self.images).source, self.pixels(area).min);
        self.entry(source, ScreenBox::from_origin_and_size(corner, source.size().cast_unit()), colour);
    }

    fn stretched(&mut self, key: AtlasKey, radius: u16, area: Rect, colour: Colour) {
        let (source, radius) = (self.atlas.get(key, &self.images).source, f32::from(radius));
        for (index, (source, area)) in nine_slices(source, radius, self.pixels(area), radius).enumerate() {
            if index != 4 || !matches!(key, AtlasKey::Ring { .. }) {
                self.entry(source, area, colour);
            }
        }
    }

    pub(super) fn entry(&mut self, source: TexelBox, area: ScreenBox, colour: Colour) {
        let colour = self.colour(colour).faded(self.opacity);
        if colour.a > 0 && !source.is_empty() && !area.is_empty() {
            self.frame.quad(self.atlas.texture(), Blend::Over, Sampling::Nearest, Quad::upright(area, source, colour));
        }
    }

    /// Draws an icon in the middle of an area, and says whether there is one of that name.
    pub fn icon(&mut self, name: &str, area: Rect, tint: Colour) -> bool {
        let Some(picture) = self.images.icon(name) else { return false };
        let side = area.width.min(area.height);
        let source = self.atlas.get(AtlasKey::Icon { picture, side: self.whole_pixels(side) }, &self.images).source;
        self.entry(source, self.pixels(area.middle(side, side)), tint);
        true
    }

    /// The whole picture, as large as fits.
    pub fn picture(&mut self, texture: &Texture, area: Rect) {
        let size = texture.size().to_f32();
        let size = size * (area.width / size.width).min(area.height / size.height);
        let area = self.pixels(area.middle(size.width, size.height));
        self.image(texture, texture.whole(), area);
    }

    fn image(&mut self, texture: &Texture, source: TexelBox, area: ScreenBox) {
        let tint = Colour::WHITE.faded(self.opacity);
        if self.images.is_pixel_art && area.width() >= 2.0 * source.width() {
            self.frame.quad(texture, Blend::Over, Sampling::Nearest, Quad::upright(area, source, tint));
        } else {
            self.frame.image(texture, source, area, tint);
        }
    }

    /// Covers the window with as much of a picture as its shape allows.
    pub fn backdrop(&mut self, texture: &Texture, brightness: f32) {
        let (window, whole) = (self.frame.bounds(), texture.whole());
        let shown = window.size() * (whole.width() / window.width()).min(whole.height() / window.height());
        let spare = (whole.size() - shown.cast_unit()) / 2.0;
        let source = whole.inflate(-spare.width, -spare.height);
        let sampling = if texture.size() == self.frame.size() || self.images.is_pixel_art {
            Sampling::Nearest
        } else {
            Sampling::Linear
        };
        let level = (brightness * 255.0) as u8;
        let tint = Colour { r: level, g: level, b: level, a: 255 };
        self.frame.quad(texture, Blend::Opaque, sampling, Quad::upright(window, source, tint));
    }

    /// Stretches a framed picture, whose outer quarters become a border `border` wide.
    pub fn framed(&mut self, file: &str, area: Rect, border: f32) {
        #[cfg(test)]
        self.audit.panels.push(area);
        if self.skin.has_plain_panels && !self.images.is_own(file) {
            let (ground, edge) = if file == PARCHMENT { (PAPER, FADED_INK) } else { (NAVY, BRASS) };
            self.rounded(area.inset(6.0, 6.0), 12.0, ground);
            return self.ring(area.inset(6.0, 6.0), 12.0, 3.0, edge);
        }
        let Some(texture) = self.images.picture(file) else { return };
        let (whole, border) = (texture.whole(), f32::from(self.corner(area, border)));
        for (source, area) in nine_slices(whole, whole.width() / 4.0, self.pixels(area), border) {
            self.image(&texture, source, area);
        }
    }
}

fn nine_slices(
    source: TexelBox,
    margin: f32,
    area: ScreenBox,
    border: f32,
) -> impl Iterator<Item = (TexelBox, ScreenBox)> {
    fn slice<Space>(whole: euclid::Box2D<f32, Space>, edge: f32, index: usize) -> euclid::Box2D<f32, Space> {
        let cuts = [whole.min, whole.min + size2(edge, edge), whole.max + size2(-edge, -edge), whole.max];
        let (column, row) = (index % 3, index / 3);
        euclid::Box2D::new(point2(cuts[column].x, cuts[row].y), point2(cuts[column + 1].x, cuts[row + 1].y))
    }
    (0..9).map(move |index| (slice(source, margin, index), slice(area, border, index)))
}

//! Draws Tiled's text objects, in the game's own fonts.

use crate::map::limits;
use ab_glyph::{Font, FontRef, GlyphId};
use image::{Rgba, RgbaImage};
use tiled::{HorizontalAlignment, ObjectShape, VerticalAlignment};

/// The pixels that an italic leans to the right for each that it rises.
const SLANT: f32 = 0.2;
/// In ems.
const MONOSPACE_ADVANCE: f32 = 0.6;
const SERIF_FAMILIES: [&str; 6] = ["serif", "times", "georgia", "garamond", "palatino", "cambria"];
const MONOSPACE_FAMILIES: [&str; 4] = ["mono", "courier", "consol", "menlo"];

pub struct Lettering<'a> {
    text: &'a str,
    font: FontRef<'static>,
    monospace: bool,
    /// The pixels to an em.
    size: f32,
    /// The box, outside which nothing is drawn.
    width: u32,
    height: u32,
    colour: tiled::Color,
    wrap: bool,
    bold: bool,
    italic: bool,
    underline: bool,
    strikeout: bool,
    kerning: bool,
    halign: HorizontalAlignment,
    valign: VerticalAlignment,
}

impl<'a> Lettering<'a> {
    /// The shape holds its text as an index into `texts`.
    pub fn of(shape: &ObjectShape, texts: &'a [String]) -> Option<Self> {
        #[rustfmt::skip]
        let &ObjectShape::Text {
            ref font_family, ref text, pixel_size, width, height, color,
            wrap, bold, italic, underline, strikeout, kerning, halign, valign,
        } = shape else { return None };
        let text = texts.get(text.parse::<usize>().ok()?).filter(|text| !text.trim().is_empty())?;
        let family = font_family.to_lowercase();
        let is_serif = !family.contains("sans") && SERIF_FAMILIES.iter().any(|name| family.contains(name));
        let font = if is_serif { dejavu::serif::regular() } else { dejavu::sans::regular() };
        let side = |pixels: f32| (pixels.ceil() as u32).min(limits::IMAGE_SIDE);
        #[rustfmt::skip]
        let mut lettering = Self {
            text,
            font: FontRef::try_from_slice(font).expect("the built-in fonts are valid"),
            monospace: MONOSPACE_FAMILIES.iter().any(|name| family.contains(name)),
            size: pixel_size.max(1) as f32,
            width: side(width),
            height: side(height),
            colour: color,
            wrap, bold, italic, underline, strikeout, kerning, halign, valign,
        };
        if lettering.width == 0 || lettering.height == 0 {
            let widest = text.lines().map(|line| lettering.measure(line)).fold(1.0, f32::max);
            let tallest = text.lines().count() as f32 * lettering.line_height();
            (lettering.width, lettering.height) = (side(widest), side(tallest));
        }
        Some(lettering)
    }

    /// The pixels that drawing it may touch.
    pub fn cost(&self) -> f64 {
        f64::from(self.width) * f64::from(self.height) + self.text.len() as f64 * f64::from(self.size).powi(2)
    }

    pub fn draw(mut self) -> RgbaImage {
        // The box was drawn to fit another font, which may have been narrower. No word should be lost for that.
        for _ in 0..8 {
            if self.fits() {
                break;
            }
            self.size *= 0.96;
        }
        let lines = self.lines();
        let spare = self.height as f32 - lines.len() as f32 * self.line_height();
        let top = match self.valign {
            VerticalAlignment::Top => 0.0,
            VerticalAlignment::Center => spare / 2.0,
            VerticalAlignment::Bottom => spare,
        };
        let tiled::Color { red, green, blue, .. } = self.colour;
        let mut picture = RgbaImage::from_pixel(self.width, self.height, Rgba([red, green, blue, 0]));
        for (row, (line, is_last)) in lines.into_iter().enumerate() {
            let baseline = top + row as f32 * self.line_height() + self.font.ascent_unscaled() * self.unit();
            self.draw_line(&mut picture, line, is_last, baseline.round());
        }
        picture
    }

    fn fits(&self) -> bool {
        let lines = self.lines();
        let height = (lines.len() - 1) as f32 * self.line_height() + self.size;
        height <= self.height as f32 && lines.iter().all(|(line, _)| self.measure(line) <= self.width as f32)
    }

    /// Each with whether it ends a paragraph.
    fn lines(&self) -> Vec<(&'a str, bool)> {
        let mut lines = Vec::new();
        for paragraph in self.text.lines() {
            let (mut start, mut end, mut used) = (0, 0, 0.0);
            for word in paragraph.split_inclusive(' ').filter(|_| self.wrap) {
                if end > start && used + self.measure(word.trim_end()) > self.width as f32 {
                    lines.push((paragraph[start..end].trim_end(), false));
                    (start, used) = (end, 0.0);
                }
                (end, used) = (end + word.len(), used + self.measure(word));
            }
            lines.push((paragraph[start..].trim_end(), true));
        }
        lines
    }

    fn draw_line(&self, picture: &mut RgbaImage, line: &str, is_last: bool, baseline: f32) {
        let spare = self.width as f32 - self.measure(line);
        let (left, stretch) = match self.halign {
            HorizontalAlignment::Center => (spare / 2.0, 0.0),
            HorizontalAlignment::Right => (spare, 0.0),
            HorizontalAlignment::Justify if !is_last => (0.0, spare / line.matches(' ').count().max(1) as f32),
            _ => (0.0, 0.0),
        };
        let mut ink = |x: f32, y: f32, coverage: f32| {
            for (column, share) in [(x.floor(), 1.0 - x.rem_euclid(1.0)), (x.floor() + 1.0, x.rem_euclid(1.0))] {
                if let Some(pixel) = picture.get_pixel_mut_checked(column as i32 as u32, y as i32 as u32) {
                    let added = (coverage * share * f32::from(self.colour.alpha)).round() as u8;
                    pixel[3] = pixel[3].saturating_add(added).min(self.colour.alpha);
                }
            }
        };
        let (mut pen, weight) = (left, self.extra_weight());
        for (letter, glyph, kern, advance) in self.glyphs(line) {
            let placed = glyph.with_scale_and_position(self.line_height(), (pen + kern, baseline));
            if let Some(outline) = self.font.outline_glyph(placed) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, coverage| {
                    let y = corner.y + y as f32;
                    let x = corner.x + x as f32 + if self.italic { (baseline - y) * SLANT } else { 0.0 };
                    ink(x, y, coverage);
                    if self.bold {
                        ink(x + weight, y, coverage);
                    }
                });
            }
            pen += advance + if letter == ' ' { stretch } else { 0.0 };
        }
        for (_, ems) in [(self.underline, 0.1), (self.strikeout, -0.3)].into_iter().filter(|(wanted, _)| *wanted) {
            for row in 0..(self.size / 16.0).ceil() as i32 {
                let y = (baseline + ems * self.size).round() + row as f32;
                (left as i32..pen as i32).for_each(|x| ink(x as f32, y, 1.0));
            }
        }
    }

    /// Each letter with its glyph, how far that lies from the pen, and how far the pen then moves.
    fn glyphs(&self, line: &str) -> impl Iterator<Item = (char, GlyphId, f32, f32)> {
        let mut previous = None;
        line.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).map(move |letter| {
            let glyph = self.font.glyph_id(letter);
            let own = self.font.h_advance_unscaled(glyph) * self.unit() + self.extra_weight();
            if self.monospace {
                return (letter, glyph, (MONOSPACE_ADVANCE * self.size - own) / 2.0, MONOSPACE_ADVANCE * self.size);
            }
            let left = previous.replace(glyph).filter(|_| self.kerning);
            let kern = left.map_or(0.0, |left| self.font.kern_unscaled(left, glyph) * self.unit());
            (letter, glyph, kern, kern + own)
        })
    }

    fn measure(&self, line: &str) -> f32 {
        self.glyphs(line).map(|(.., advance)| advance).sum()
    }

    fn extra_weight(&self) -> f32 {
        if self.bold { self.size / 16.0 } else { 0.0 }
    }

    fn line_height(&self) -> f32 {
        self.font.height_unscaled() * self.unit()
    }

    /// The pixels to one of the font's units.
    fn unit(&self) -> f32 {
        self.size / self.font.units_per_em().expect("the built-in fonts are valid")
    }
}

//! Setting text on the canvas.

use super::theme::{Align, Style};
use super::{AtlasKey, Canvas, GlyphKey, Rect, SizedFace, Typesetter};
use crate::geometry::ScreenBox;
use euclid::point2;

/// A label shrinks to this share of its size before its end is cut off.
const SMALLEST_SHRINK: f32 = 0.72;
/// From the middle of a line down to its baseline, in ems.
const BASELINE: f32 = 0.34;

/// Measures text as a canvas will set it, without borrowing the canvas.
#[derive(Clone, Copy)]
pub struct Ruler {
    scale: f32,
}

impl Ruler {
    fn font(self, style: Style) -> SizedFace {
        SizedFace::near(style.face, style.size * self.scale)
    }

    pub fn lines(self, text: &str, width: f32, style: Style) -> impl Iterator<Item = &str> {
        self.font(style).lines(text, width * self.scale + 0.01)
    }
}

impl Canvas {
    pub fn ruler(&self) -> Ruler {
        Ruler { scale: self.scale }
    }

    pub fn width_of(&self, text: &str, style: Style) -> f32 {
        self.ruler().font(style).width(text).ceil() / self.scale
    }

    pub fn height_of(&self, text: &str, width: f32, style: Style) -> f32 {
        self.ruler().lines(text, width, style).count() as f32 * style.line_height()
    }

    /// Wraps text into the top of an area, and cuts what it used off the area.
    pub fn paragraph(&mut self, text: &str, area: &mut Rect, style: Style) {
        for line in self.ruler().lines(text, area.width, style) {
            let strip = area.cut_top(style.line_height());
            if strip.height >= style.size {
                self.label(line, strip, style);
            } else {
                #[cfg(test)]
                self.audit.note(line, strip, true);
            }
        }
    }

    /// A name in a row. If it is too long for one line it takes two small ones.
    pub fn caption(&mut self, text: &str, area: Rect, style: Style) {
        let small = style.sized((area.height / 3.0).clamp(style.size * SMALLEST_SHRINK, style.size));
        let first = self.ruler().lines(text, area.width, small).next().unwrap_or(text);
        match text.strip_prefix(first).map(str::trim).filter(|rest| !rest.is_empty()) {
            None => self.label(text, area, style),
            Some(rest) => {
                let mut lines = area.middle(area.width, small.size * 2.3);
                self.label(first, lines.cut_top(lines.height / 2.0), small);
                self.label(rest, lines, small);
            }
        }
    }

    /// One line, in the middle of the area's height. It shrinks if it must, and at worst ends in an ellipsis.
    pub fn label(&mut self, text: &str, area: Rect, style: Style) {
        self.label_up_to(text, usize::MAX, area, style);
    }

    /// A label of which only the first `shown` bytes have appeared so far.
    pub fn label_up_to(&mut self, text: &str, shown: usize, area: Rect, style: Style) {
        let (mut font, room) = (self.ruler().font(style), area.width * self.scale + 0.02);
        let mut width = font.width(text);
        if width > room {
            font.pixels = (f32::from(font.pixels) * (room / width).max(SMALLEST_SHRINK)).max(1.0) as u16;
            width = font.width(text);
        }
        let is_cut = width > room;
        let ended;
        let shaped = font.shape(if is_cut {
            ended = format!("{}…", &text[..font.fitting(text, room - font.width("…"))]);
            &ended
        } else {
            text
        });
        let spare = (room - width).max(0.0);
        let indent = match style.align {
            Align::Left if !shaped.is_right_to_left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Left | Align::Right => spare,
        };
        let (left, size) = ((area.x * self.scale + indent).round(), f32::from(font.pixels));
        let baseline = (area.centre().y * self.scale + size * BASELINE).round();
        for glyph in shaped.glyphs.iter().take_while(|glyph| glyph.start < shown) {
            self.letter(glyph.key, font.pixels, left + glyph.x * size, (baseline + glyph.y * size).round(), style);
        }
        #[cfg(test)]
        {
            let size = size / self.scale;
            let ink = Rect::new(left / self.scale, area.centre().y - size / 2.0, width / self.scale, size);
            self.audit.note(text, ink, is_cut || size > area.height + 1.0);
        }
    }

    fn letter(&mut self, glyph: GlyphKey, pixels: u16, x: f32, baseline: f32, style: Style) {
        let thirds = if pixels < 32 && Typesetter::with(|it| it.pixel_size()).is_none() {
            (x * 3.0).round()
        } else {
            x.round() * 3.0
        };
        let entry = self.atlas.get(AtlasKey::Letter(glyph, pixels, thirds.rem_euclid(3.0) as u8), &self.images);
        let top_left = point2(thirds.div_euclid(3.0), baseline) + entry.offset.cast_unit();
        self.entry(
            entry.source,
            ScreenBox::from_origin_and_size(top_left, entry.source.size().cast_unit()),
            style.colour,
        );
    }
}

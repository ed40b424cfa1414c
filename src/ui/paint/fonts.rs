//! Measuring text and breaking it into lines.

use super::typesetter::{Shaped, Typesetter};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Sans,
    Serif,
}

/// A face at a size in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SizedFace {
    pub face: Face,
    pub pixels: u16,
}

impl SizedFace {
    /// The nearest size at which the fonts are crisp.
    pub fn near(face: Face, pixels: f32) -> Self {
        let step = Typesetter::with(|it| it.pixel_size()).unwrap_or(1);
        Self { face, pixels: ((pixels / f32::from(step)).round().max(1.0) as u16).saturating_mul(step) }
    }

    pub fn shape(self, text: &str) -> Rc<Shaped> {
        Typesetter::with(|it| it.shape(self.face, text))
    }

    pub fn width(self, text: &str) -> f32 {
        self.shape(text).width * f32::from(self.pixels)
    }

    /// The byte up to which a text fits in `width`: past a letter at least, so that breaking always gets on.
    fn end_of_fit(self, shaped: &Shaped, from: usize, width: f32) -> Option<usize> {
        let mut used = 0.0;
        let mut glyphs = shaped.glyphs[shaped.glyphs.partition_point(|glyph| glyph.start < from)..].iter();
        let spills = glyphs.find(|glyph| {
            used += glyph.advance * f32::from(self.pixels);
            used > width && glyph.start > from
        });
        spills.map(|glyph| glyph.start)
    }

    pub fn fitting(self, text: &str, width: f32) -> usize {
        self.end_of_fit(&self.shape(text), 0, width).unwrap_or(text.len())
    }

    /// Breaks at line ends and where the script allows, and inside a word only when it is wider than a line.
    pub fn lines(self, text: &str, width: f32) -> impl Iterator<Item = &str> {
        text.lines().map(str::trim_end).flat_map(move |paragraph| {
            let (shaped, mut next) = (self.shape(paragraph), Some(0));
            std::iter::from_fn(move || {
                let from = next?;
                let fit = self.end_of_fit(&shaped, from, width).unwrap_or(paragraph.len());
                let after_spaces = |at: usize| paragraph.len() - paragraph[at..].trim_start().len();
                let allowed = shaped.breaks[..shaped.breaks.partition_point(|at| *at <= after_spaces(fit))].last();
                // Cut off from the rest of its word, a letter loses its kerning and may change its shape.
                let forced = || from + self.fitting(&paragraph[from..fit], width);
                let end = allowed.copied().filter(|at| *at > from).unwrap_or_else(forced);
                next = Some(after_spaces(end)).filter(|at| *at < paragraph.len());
                Some(paragraph[from..end].trim_end())
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SERIF_20: SizedFace = SizedFace { face: Face::Serif, pixels: 20 };

    #[test]
    fn small_letters_are_as_high_as_those_of_the_fallback() {
        for face in [Face::Sans, Face::Serif] {
            let height = |letter| {
                let key = SizedFace { face, pixels: 100 }.shape(letter).glyphs[0].key;
                Typesetter::with(|it| it.outline(key, 100, 0.0)).unwrap().px_bounds().height()
            };
            assert!((height("x") / height("х") - 1.0).abs() < 0.07, "{} and {}", height("x"), height("х"));
        }
    }

    #[test]
    fn pairs_are_kerned() {
        assert!(SERIF_20.width("AV") < SERIF_20.width("A") + SERIF_20.width("V") - 0.5);
    }

    #[test]
    fn arabic_is_joined_and_runs_from_the_right_round_a_number() {
        let (line, alone) = (SERIF_20.shape("باب 12"), SERIF_20.shape("ب"));
        let x: Vec<f32> = line.glyphs.iter().map(|glyph| glyph.x).collect();
        assert!(line.is_right_to_left && x[0] > x[1] && x[1] > x[2] && x[2] > x[5] && x[5] > x[4], "{x:?}");
        assert_ne!(line.glyphs[0].key, alone.glyphs[0].key);
    }

    #[test]
    fn scripts_without_spaces_break_between_words_and_never_before_a_stop() {
        assert_eq!(SERIF_20.shape("手紙。はい").breaks, [3, 9, 12, 15]);
        assert_eq!(SERIF_20.shape("ภาษาไทย").breaks, [12, 21]);
    }

    #[test]
    fn lines_fit_any_width_and_lose_no_letter() {
        let text = "Nine nights, and Ölmühle’s lamp — dark.\n\nAwordfarwiderthananyline  ends it. Привет";
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        for width in (0..400).step_by(7).map(|width| width as f32) {
            let lines: Vec<&str> = SERIF_20.lines(text, width).collect();
            assert!(lines.iter().all(|line| SERIF_20.width(line) <= width || line.chars().count() == 1), "{lines:?}");
            assert_eq!(letters(&lines.concat()), letters(text));
            assert_eq!(lines.iter().filter(|line| line.is_empty()).count(), 1);
        }
    }

    #[test]
    fn words_stay_whole_where_they_can() {
        let lines: Vec<&str> = SERIF_20.lines("one small light", SERIF_20.width("one small li")).collect();
        assert_eq!(lines, ["one small", "light"]);
    }
}

//! Measuring text and breaking it into lines.

use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Sans,
    Serif,
}

static SANS: LazyLock<FontRef> =
    LazyLock::new(|| load(include_bytes!("../../../assets/fonts/AveriaSansGWF-Regular.ttf")));
static SERIF: LazyLock<FontRef> =
    LazyLock::new(|| load(include_bytes!("../../../assets/fonts/AveriaSerifGWF-Regular.ttf")));
/// It covers more scripts and signs, and stands in for what those lack.
static FALLBACK: LazyLock<FontRef> = LazyLock::new(|| load(dejavu::sans::regular()));
const UNITS_PER_EM: f32 = 2048.0;
/// Averia's letters are small on their em. This makes its small letters as high as the fallback's.
const ENLARGEMENT: f32 = 1.12;

fn load(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("the built-in fonts are valid")
}

/// A face at a size in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SizedFace {
    pub face: Face,
    pub pixels: u16,
}

impl SizedFace {
    /// With the pixels to one of its font's units.
    fn glyph(self, letter: char) -> (&'static FontRef<'static>, GlyphId, f32) {
        let (own, scale) =
            (if self.face == Face::Serif { &*SERIF } else { &*SANS }, f32::from(self.pixels) / UNITS_PER_EM);
        match own.glyph_id(letter) {
            GlyphId(0) => (&*FALLBACK, FALLBACK.glyph_id(letter), scale),
            glyph => (own, glyph, scale * ENLARGEMENT),
        }
    }

    /// With the pen `shift` pixels right of the origin. A space has none.
    pub fn outline(self, letter: char, shift: f32) -> Option<OutlinedGlyph> {
        let (font, glyph, scale) = self.glyph(letter);
        font.outline_glyph(glyph.with_scale_and_position(scale * font.height_unscaled(), (shift, 0.0)))
    }

    /// Each letter with its byte offset, and the pen's place before and after it.
    pub fn pen(self, text: &str) -> impl Iterator<Item = (usize, char, f32, f32)> {
        let (mut x, mut previous) = (0.0, None);
        text.char_indices().map(move |(offset, letter)| {
            let letter = if letter.is_control() { ' ' } else { letter };
            let (font, glyph, scale) = self.glyph(letter);
            let neighbour = previous.replace((font, glyph)).filter(|(other, _)| std::ptr::eq(*other, font));
            let start = x + neighbour.map_or(0.0, |(_, left)| font.kern_unscaled(left, glyph)) * scale;
            x = start + font.h_advance_unscaled(glyph) * scale;
            (offset, letter, start, x)
        })
    }

    pub fn width(self, text: &str) -> f32 {
        self.pen(text).last().map_or(0.0, |(.., end)| end)
    }

    /// How many bytes fit in `width`: a letter at least, so that breaking always gets on.
    pub fn fitting(self, text: &str, width: f32) -> usize {
        self.pen(text).skip(1).find(|(.., end)| *end > width).map_or(text.len(), |(offset, ..)| offset)
    }

    /// Breaks at line ends and between words, and inside a word only when it is wider than a line.
    pub fn lines(self, text: &str, width: f32) -> impl Iterator<Item = &str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph.trim_end());
            std::iter::from_fn(move || {
                let text = rest?;
                let fitting = self.fitting(text, width);
                let ends_a_word = fitting == text.len() || text[fitting..].starts_with(' ');
                let space = text[..fitting].rfind(' ').filter(|space| *space > 0 && !ends_a_word);
                let (line, after) = text.split_at(space.unwrap_or(fitting));
                rest = Some(after.trim_start()).filter(|after| !after.is_empty());
                Some(line.trim_end())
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
        assert_eq!([&SANS, &SERIF, &FALLBACK].map(|font| font.units_per_em()), [Some(UNITS_PER_EM); 3]);
        for face in [Face::Sans, Face::Serif] {
            let height = |letter| SizedFace { face, pixels: 100 }.outline(letter, 0.0).unwrap().px_bounds().height();
            assert!((height('x') / height('х') - 1.0).abs() < 0.07, "{} and {}", height('x'), height('х'));
        }
    }

    #[test]
    fn pairs_are_kerned() {
        assert!(SERIF_20.width("AV") < SERIF_20.width("A") + SERIF_20.width("V") - 0.5);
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

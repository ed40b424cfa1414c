//! Shapes text in any script: in the world's fonts, then the built-in ones, then the system's.

use super::Face;
use crate::files::{FileError, Location};
use crate::world::data::Fonts;
use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph};
use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::{Attrs, AttrsList, Fallback, Family, FontSystem, Hinting, ShapeLine, Shaping, Wrap};
use icu_segmenter::LineSegmenter;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use unicode_script::{Script, UnicodeScript};

const AVERIA: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/AveriaSansGWF-Regular.ttf"),
    include_bytes!("../../../assets/fonts/AveriaSerifGWF-Regular.ttf"),
];
/// Averia's letters are small on their em. This makes its small letters as high as those of other fonts.
const ENLARGEMENT: f32 = 1.12;
/// Fonts go by these names, whatever their own, so that a bold one is found where a regular one is asked for.
const FAMILIES: [&str; 2] = ["the text's font", "the headings' font"];
/// Text is shaped at this size, and scaled from there.
const EM: f32 = 256.0;
const MOST_REMEMBERED: usize = 4096;

thread_local! {
    static TYPESETTER: RefCell<Typesetter> = RefCell::default();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    font: ID,
    id: u16,
}

/// In ems.
pub struct Glyph {
    pub key: GlyphKey,
    /// The byte that its letters begin at.
    pub start: usize,
    pub x: f32,
    pub y: f32,
    pub advance: f32,
}

/// One line, in ems.
#[derive(Default)]
pub struct Shaped {
    /// In the order of reading.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub is_right_to_left: bool,
    /// The bytes at which a new line may begin.
    pub breaks: Vec<usize>,
}

pub struct Typesetter {
    /// The world's fonts and the built-in ones.
    own: FontSystem,
    /// Those and the system's, once a letter has been missed: listing them takes a while.
    all: Option<FontSystem>,
    /// The world's come first.
    scales: Vec<(ID, f32)>,
    of_world: usize,
    pixel_size: Option<u16>,
    shaped: [FxHashMap<String, Rc<Shaped>>; 2],
}

/// With no names to prefer, fonts are tried in the order in which they were added.
struct InOrder;

impl Fallback for InOrder {
    fn common_fallback(&self) -> &[&'static str] {
        &[]
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        &[]
    }

    fn script_fallback(&self, _: Script, _: &str) -> &[&'static str] {
        &[]
    }
}

impl Default for Typesetter {
    fn default() -> Self {
        Self::new(&Location::built_in("assets"), &Fonts::default(), "en").expect("the built-in fonts are valid")
    }
}

impl Typesetter {
    /// The language decides among the system's fonts for Chinese characters.
    pub fn new(folder: &Location, fonts: &Fonts, language: &str) -> Result<Self, FileError> {
        let (mut database, mut scales) = (Database::new(), Vec::new());
        let mut add = |bytes: Arc<dyn AsRef<[u8]> + Send + Sync>, families: &[&str], scale: f32| {
            FontRef::try_from_slice((*bytes).as_ref()).ok()?;
            let mut alone = Database::new();
            alone.load_font_source(Source::Binary(bytes));
            let families =
                families.iter().chain(&["another"]).map(|name| ((*name).to_owned(), Language::English_UnitedStates));
            let (weight, style, stretch) = Default::default();
            let face =
                FaceInfo { families: families.collect(), weight, style, stretch, ..alone.faces().next()?.clone() };
            scales.push((database.push_face_info(face), scale));
            Some(())
        };
        let of_text = &FAMILIES[..if fonts.headings.is_none() { 2 } else { 1 }];
        let named =
            fonts.text.iter().map(|it| (it, of_text)).chain(fonts.headings.iter().map(|it| (it, &FAMILIES[1..])));
        for (name, families) in named.chain(fonts.fallback.iter().map(|it| (it, &FAMILIES[..0]))) {
            let file = folder.join(name);
            let added = add(Arc::new(file.read()?.into_owned()), families, fonts.size.unwrap_or(1.0) as f32);
            added.ok_or_else(|| file.error("not a TrueType or OpenType font"))?;
        }
        let is_wanted = [fonts.text.is_none(), fonts.text.is_none() && fonts.headings.is_none()];
        for index in (0..2).filter(|index| is_wanted[*index]) {
            add(Arc::new(AVERIA[index]), &FAMILIES[index..=index], ENLARGEMENT);
        }
        add(Arc::new(dejavu::sans::regular()), &[], 1.0);
        Ok(Self {
            own: FontSystem::new_with_locale_and_db_and_fallback(language.replace('_', "-"), database, InOrder),
            all: None,
            scales,
            of_world: fonts.files().count(),
            pixel_size: fonts.pixels.map(|size| size.get().into()),
            shaped: Default::default(),
        })
    }

    /// From now on, on this thread.
    pub fn install(self) {
        TYPESETTER.set(self);
    }

    pub(super) fn with<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        TYPESETTER.with_borrow_mut(work)
    }

    /// Whether any font, the system's included, has each of its letters.
    pub fn can_show(text: &str) -> bool {
        Self::with(|it| it.shape(Face::Sans, text).glyphs.iter().all(|glyph| glyph.key.id != 0))
    }

    /// Whether a letter is in the world's own fonts, or with none of those, in the built-in ones.
    pub fn has_own(&self, letter: char) -> bool {
        let has = |bytes: &[u8], index| {
            FontRef::try_from_slice_and_index(bytes, index).is_ok_and(|it| it.glyph_id(letter).0 != 0)
        };
        let fonts = self.scales.iter().take(if self.of_world == 0 { usize::MAX } else { self.of_world });
        fonts.into_iter().any(|(font, _)| self.own.db().with_face_data(*font, has) == Some(true))
    }

    pub(super) fn pixel_size(&self) -> Option<u16> {
        self.pixel_size
    }

    fn scale_of(&self, font: ID) -> f32 {
        self.scales.iter().find(|(own, _)| *own == font).map_or(1.0, |(_, scale)| *scale)
    }

    pub(super) fn shape(&mut self, face: Face, text: &str) -> Rc<Shaped> {
        if let Some(shaped) = self.shaped[face as usize].get(text) {
            return shaped.clone();
        }
        let mut shaped = self.shape_anew(face, text, false);
        if shaped.glyphs.iter().any(|glyph| glyph.key.id == 0) {
            shaped = self.shape_anew(face, text, true);
        }
        let known = &mut self.shaped[face as usize];
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        known.entry(text.to_owned()).or_insert(Rc::new(shaped)).clone()
    }

    fn shape_anew(&mut self, face: Face, text: &str, asks_the_system: bool) -> Shaped {
        // It must be one paragraph, and each letter must keep its byte.
        let is_break = |letter: char| letter.is_control() || ['\u{2028}', '\u{2029}'].contains(&letter);
        let text: String =
            text.chars().flat_map(|it| if is_break(it) { vec![' '; it.len_utf8()] } else { vec![it] }).collect();
        let with_the_systems = |own: &FontSystem| {
            let mut database = own.db().clone();
            database.load_system_fonts();
            FontSystem::new_with_locale_and_db(own.locale().to_owned(), database)
        };
        let fonts =
            if asks_the_system { self.all.get_or_insert_with(|| with_the_systems(&self.own)) } else { &mut self.own };
        let style = AttrsList::new(&Attrs::new().family(Family::Name(FAMILIES[face as usize])));
        let line = ShapeLine::new(fonts, &text, &style, Shaping::Advanced, 1);
        let mut laid: Vec<_> = line
            .layout(EM, None, Wrap::None, None, None, Hinting::Disabled)
            .into_iter()
            .flat_map(|it| it.glyphs)
            .collect();
        laid.sort_by(|a, b| a.x.total_cmp(&b.x));
        let mut shaped = Shaped { is_right_to_left: line.rtl, ..Shaped::default() };
        for glyph in laid {
            let (scale, key) = (self.scale_of(glyph.font_id), GlyphKey { font: glyph.font_id, id: glyph.glyph_id });
            let (x, y, advance) =
                (shaped.width + glyph.x_offset * scale, (glyph.y / EM - glyph.y_offset) * scale, glyph.w / EM * scale);
            shaped.glyphs.push(Glyph { key, start: glyph.start, x, y, advance });
            shaped.width += advance;
        }
        shaped.glyphs.sort_by_key(|glyph| glyph.start);
        shaped.breaks = LineSegmenter::new_lstm(Default::default()).segment_str(&text).skip(1).collect();
        // Korean has spaces, and games keep its words whole.
        let is_korean = |letter: Option<char>| letter.is_some_and(|it| it.script() == Script::Hangul);
        shaped
            .breaks
            .retain(|at| !is_korean(text[..*at].chars().next_back()) || !is_korean(text[*at..].chars().next()));
        shaped
    }

    /// With the pen `shift` pixels right of the origin. A space has none.
    pub(super) fn outline(&self, GlyphKey { font, id }: GlyphKey, pixels: u16, shift: f32) -> Option<OutlinedGlyph> {
        let outline = |bytes: &[u8], index| {
            let face = FontRef::try_from_slice_and_index(bytes, index).ok()?;
            let height = f32::from(pixels) * self.scale_of(font) * face.height_unscaled() / face.units_per_em()?;
            face.outline_glyph(GlyphId(id).with_scale_and_position(height, (shift, 0.0)))
        };
        self.all.as_ref().unwrap_or(&self.own).db().with_face_data(font, outline)?
    }
}

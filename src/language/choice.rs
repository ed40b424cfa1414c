//! The languages that a world can be played in, and the one that suits a player.

use super::{Catalogue, PoFile};
use crate::files::{FileError, Location};

const FOLDER: &str = "languages";
/// The interface is written in it.
const ENGLISH: &str = "en";

const ONE_FORM: &str = "nplurals=1; plural=0;";
const NOT_ONE: &str = "nplurals=2; plural=(n != 1);";
const ABOVE_ONE: &str = "nplurals=2; plural=(n > 1);";
const EAST_SLAVIC: &str =
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
const POLISH: &str = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
const CZECH: &str = "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);";
const ROMANIAN: &str = "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);";
const ARABIC: &str =
    "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);";

/// Each code, with the language's own name and its plurals. Any other code works too, and is shown as it is.
#[rustfmt::skip]
const KNOWN: [(&str, &str, &str); 33] = [
    ("ar", "العربية", ARABIC), ("ca", "Català", NOT_ONE), ("cs", "Čeština", CZECH), ("da", "Dansk", NOT_ONE),
    ("de", "Deutsch", NOT_ONE), ("el", "Ελληνικά", NOT_ONE), ("en", "English", NOT_ONE), ("es", "Español", NOT_ONE),
    ("fa", "فارسی", ABOVE_ONE), ("fi", "Suomi", NOT_ONE), ("fr", "Français", ABOVE_ONE), ("he", "עברית", NOT_ONE),
    ("hi", "हिन्दी", ABOVE_ONE), ("hu", "Magyar", NOT_ONE), ("id", "Bahasa Indonesia", ONE_FORM), ("it", "Italiano", NOT_ONE),
    ("ja", "日本語", ONE_FORM), ("ko", "한국어", ONE_FORM), ("nb", "Norsk bokmål", NOT_ONE), ("nl", "Nederlands", NOT_ONE),
    ("pl", "Polski", POLISH), ("pt", "Português", NOT_ONE), ("pt_BR", "Português do Brasil", ABOVE_ONE),
    ("ro", "Română", ROMANIAN), ("ru", "Русский", EAST_SLAVIC), ("sk", "Slovenčina", CZECH), ("sv", "Svenska", NOT_ONE),
    ("th", "ไทย", ONE_FORM), ("tr", "Türkçe", NOT_ONE), ("uk", "Українська", EAST_SLAVIC), ("vi", "Tiếng Việt", ONE_FORM),
    ("zh", "中文", ONE_FORM), ("zh_TW", "繁體中文", ONE_FORM),
];

/// `fr` for `fr_CA`.
fn base(code: &str) -> &str {
    code.split(['_', '-', '.', '@']).next().unwrap_or_default()
}

fn is_same(one: &str, other: &str) -> bool {
    one.replace('-', "_").eq_ignore_ascii_case(&other.replace('-', "_"))
}

fn known(code: &str) -> Option<(&'static str, &'static str, &'static str)> {
    [code, base(code)].into_iter().find_map(|code| KNOWN.into_iter().find(|(own, ..)| is_same(own, code)))
}

pub fn is_language_code(code: &str) -> bool {
    (2..=3).contains(&base(code).len()) && code.chars().all(|it| it.is_ascii_alphanumeric() || "_-@".contains(it))
}

pub fn name_of_language(code: &str) -> String {
    match known(code) {
        Some((own, name, _)) if is_same(own, code) => name.to_owned(),
        Some((_, name, _)) => format!("{name} ({code})"),
        None => code.to_owned(),
    }
}

pub(super) fn plural_header(code: &str) -> &'static str {
    known(code).map_or(NOT_ONE, |(.., header)| header)
}

pub struct Languages {
    /// The one that the world is written in.
    pub own: String,
    folder: Location,
}

impl Languages {
    pub fn of_world(folder: &Location, own: Option<&str>) -> Self {
        Self { own: own.unwrap_or(ENGLISH).to_owned(), folder: folder.join(FOLDER) }
    }

    fn of_interface() -> Location {
        Location::built_in("assets").join(FOLDER)
    }

    /// Whether the interface needs nothing from a world's translator.
    pub fn has_interface(code: &str) -> bool {
        is_same(base(code), ENGLISH) || files_in(&Self::of_interface()).iter().any(|(own, _)| is_same(own, base(code)))
    }

    pub fn interface_template() -> Result<PoFile, FileError> {
        PoFile::read(&Self::of_interface().join("interface.pot"))
    }

    pub fn file_for(&self, code: &str) -> Location {
        let existing = self.files().into_iter().find(|(own, _)| is_same(own, code));
        existing.map_or_else(|| self.folder.join(&format!("{code}.po")), |(_, file)| file)
    }

    /// The world's own, each with its code.
    pub fn files(&self) -> Vec<(String, Location)> {
        files_in(&self.folder)
    }

    /// The world's first, and then those that only the interface has.
    pub fn offered(&self) -> Vec<String> {
        let others = self.files().into_iter().chain(files_in(&Self::of_interface())).map(|(code, _)| code);
        let mut offered = vec![self.own.clone()];
        for code in others.chain([ENGLISH.to_owned()]) {
            offered.extend((!offered.iter().any(|it| is_same(it, &code))).then_some(code));
        }
        offered
    }

    /// The first of a player's languages that is offered and can be shown, or else the world's own.
    pub fn choose<'a>(
        &self,
        wanted: impl IntoIterator<Item = &'a String>,
        can_be_shown: impl Fn(&str) -> bool,
    ) -> String {
        let offered = self.offered();
        let nearest = |wanted: &String| {
            let related = offered.iter().filter(|code| is_same(base(code), base(wanted)));
            related.min_by_key(|code| (!is_same(code, wanted), code.len())).filter(|code| can_be_shown(code))
        };
        wanted.into_iter().find_map(nearest).unwrap_or(&self.own).clone()
    }

    /// The interface's and the world's, with the more particular after the more general.
    pub fn files_of(&self, code: &str) -> Vec<Location> {
        let of = |folder: &Location| {
            let mut files = files_in(folder);
            files.retain(|(own, _)| is_same(own, code) || is_same(own, base(code)));
            files.sort_by_key(|(own, _)| own.len());
            files.into_iter().map(|(_, file)| file)
        };
        of(&Self::of_interface()).chain(of(&self.folder)).collect()
    }

    pub fn load(&self, code: &str) -> Result<Catalogue, FileError> {
        let mut catalogue = Catalogue::default();
        [catalogue.rule, catalogue.source_rule] =
            [code, &self.own].map(|it| plural_header(it).parse().unwrap_or_default());
        self.files_of(code).iter().try_for_each(|file| PoFile::read(file).map(|file| catalogue.add(&file)))?;
        Ok(catalogue)
    }
}

/// A file that is not named by a code, such as a copy, is no language.
fn files_in(folder: &Location) -> Vec<(String, Location)> {
    let files = folder.files().unwrap_or_default().into_iter().filter(|file| file.has_extension("po"));
    let named = files.map(|file| (file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned(), file));
    named.filter(|(code, _)| is_language_code(code)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wanted_language_that_can_be_shown_is_chosen() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join(FOLDER)).unwrap();
        for name in ["pt_BR.po", "fr_CA.po", "fr (copy).po"] {
            std::fs::write(folder.path().join(FOLDER).join(name), "").unwrap();
        }
        let languages = Languages::of_world(&Location::Disk(folder.path().to_owned()), Some("nl"));
        assert_eq!(languages.offered(), ["nl", "fr_CA", "pt_BR", "de", "es", "fr", "ja", "en"]);
        let chosen =
            |wanted: &str| languages.choose(&wanted.split(' ').map(str::to_owned).collect::<Vec<_>>(), |it| it != "ja");
        assert_eq!(
            ["fr-CA", "fr-BE", "sw pt-PT de", "ja-JP de", "C"].map(chosen),
            ["fr_CA", "fr", "pt_BR", "de", "nl"]
        );
    }

    #[test]
    fn a_regions_file_wins_over_its_languages_however_its_code_is_spelt() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join(FOLDER)).unwrap();
        for code in ["pt", "pt-BR", "pt_PT"] {
            let text = format!("msgid \"Bus\"\nmsgstr \"{code}\"");
            std::fs::write(folder.path().join(FOLDER).join(format!("{code}.po")), text).unwrap();
        }
        let languages = Languages::of_world(&Location::Disk(folder.path().to_owned()), None);
        for code in ["pt", "pt-BR", "pt_PT"] {
            assert_eq!(languages.load(code).unwrap().translation("", "Bus", 1), Some(code));
        }
    }

    #[test]
    fn every_known_language_has_a_sound_rule() {
        assert!(
            KNOWN
                .iter()
                .all(|(code, _, rule)| is_language_code(code)
                    && rule.parse::<super::super::plural::PluralRule>().is_ok())
        );
    }
}

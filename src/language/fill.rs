//! Gaps in texts: `{apples}` is a value, and `{apples:apple|apples}` the word that goes with it.

use super::CURRENT;

#[derive(Clone, Copy)]
enum Piece<'a> {
    Plain(&'a str),
    /// With all of it as written, and the forms after its colon.
    Gap {
        name: &'a str,
        written: &'a str,
        forms: Option<&'a str>,
    },
}

fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> + Clone {
    std::iter::from_fn(move || {
        let end = rest
            .strip_prefix('{')
            .and_then(|inside| inside.find(['{', '}']).filter(|at| inside[*at..].starts_with('}')));
        let plain = || rest.match_indices('{').map(|(at, _)| at).find(|at| *at > 0).unwrap_or(rest.len());
        let (written, after) = Some(rest).filter(|it| !it.is_empty())?.split_at(end.map_or_else(plain, |end| end + 2));
        rest = after;
        let Some(inside) = end.map(|end| &written[1..=end]) else { return Some(Piece::Plain(written)) };
        let (name, forms) = match inside.split_once(':') {
            Some((name, forms)) if forms.contains('|') => (name, Some(forms)),
            _ => (inside, None),
        };
        Some(Piece::Gap { name, written, forms })
    })
}

/// The names in a text's gaps.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> + Clone {
    pieces(text).filter_map(|piece| if let Piece::Gap { name, .. } = piece { Some(name) } else { None })
}

fn form(forms: &str, index: usize) -> &str {
    forms.split('|').take(index.saturating_add(1)).last().unwrap_or_default()
}

/// The text with each choice of words made for one thing, or for many: a translator sees those two.
pub(super) fn inflected(text: &str, is_plural: bool) -> String {
    let written = pieces(text).map(|piece| match piece {
        Piece::Gap { forms: Some(forms), .. } => form(forms, if is_plural { usize::MAX } else { 0 }),
        Piece::Plain(written) | Piece::Gap { written, .. } => written,
    });
    written.collect()
}

/// The gap whose number chooses among a translation's forms.
pub(super) fn counted_gap(text: &str, is_number: impl Fn(&str) -> bool) -> Option<&str> {
    let gaps = pieces(text).filter_map(|piece| match piece {
        Piece::Gap { name, forms, .. } if is_number(name) => Some((forms.is_none(), name != "count", name)),
        _ => None,
    });
    gaps.min_by_key(|(is_bare, is_other, _)| (*is_bare, *is_other)).map(|(.., name)| name)
}

/// Translates a text, and fills the gaps that have a value. Other braces stay as they are.
pub fn fill(source: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let number = |name: &str| Some(value(name)?.parse::<i64>().ok()?.unsigned_abs());
    CURRENT.with_borrow(|catalogue| {
        let count = || counted_gap(source, |name| number(name).is_some()).and_then(number).unwrap_or(1);
        let translation =
            (!catalogue.is_empty()).then(|| catalogue.translation("", &inflected(source, false), count()));
        let (text, rule) = translation.flatten().map_or((source, &catalogue.source_rule), |it| (it, &catalogue.rule));
        let mut filled = String::with_capacity(text.len());
        for piece in pieces(text) {
            match piece {
                Piece::Plain(written) => filled += written,
                Piece::Gap { name, written, forms: None } => filled += value(name).as_deref().unwrap_or(written),
                Piece::Gap { name, written, forms: Some(forms) } => {
                    filled += number(name).map_or(written, |count| form(forms, rule.form(count)))
                }
            }
        }
        filled
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Location;
    use crate::language::{Catalogue, PoFile, speak};

    fn with_apples(source: &str, count: u32) -> String {
        fill(source, |name| (name == "apples").then(|| count.to_string()))
    }

    #[test]
    fn gaps_are_filled_and_other_braces_kept() {
        let source = "{apples} {apples:apple|apples}, {key:use} {{a b} {pears} {";
        assert_eq!(with_apples(source, 1), "1 apple, {key:use} {{a b} {pears} {");
        assert_eq!(with_apples("{apples:é|ü}{apples}", 0), "ü0");
    }

    #[test]
    fn a_translation_has_its_own_plurals_and_order() {
        let polish = r#"msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{apples} apple left"
msgid_plural "{apples} apples left"
msgstr[0] "Zostało {apples} jabłko"
msgstr[1] "Zostały {apples} jabłka"
msgstr[2] "Zostało {apples} jabłek""#;
        let mut catalogue = Catalogue::default();
        catalogue.add(&PoFile::parse(&Location::built_in("pl.po"), polish).unwrap());
        speak(catalogue);
        let said = [1, 22, 12].map(|count| with_apples("{apples} {apples:apple|apples} left", count));
        assert_eq!(said, ["Zostało 1 jabłko", "Zostały 22 jabłka", "Zostało 12 jabłek"]);
        assert_eq!(with_apples("{apples:pip|pips}", 5), "pips");
    }
}

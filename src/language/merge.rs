//! Brings a translation up to date with its sources, and loses none of it.

use super::choice::plural_header;
use super::fill::{counted_gap, inflected};
use super::{Entry, PoFile};
use indexmap::IndexMap;

/// An old source must be this like a new one for its translation to be offered.
const LIKENESS: f64 = 0.7;

/// A text as a world or the interface has it.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceText {
    pub context: &'static str,
    pub text: String,
    /// The file that it is in, and what it is there.
    pub origin: String,
    pub note: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub translated: usize,
    pub fuzzy: usize,
    pub total: usize,
}

impl SourceText {
    /// `is_number` tells which gaps hold numbers.
    pub fn entry(&self, is_number: impl Fn(&str) -> bool) -> Entry {
        let comments = [("#.", &self.note), ("#:", &self.origin)].into_iter().filter(|(_, text)| !text.is_empty());
        Entry {
            comments: comments.map(|(mark, text)| format!("{mark} {}", text.replace(char::is_control, " "))).collect(),
            context: self.context.to_owned(),
            source: inflected(&self.text, false),
            plural: counted_gap(&self.text, is_number).map(|_| inflected(&self.text, true)),
            ..Entry::default()
        }
    }
}

fn is_generated(comment: &str) -> bool {
    comment.starts_with("#.") || comment.starts_with("#:")
}

/// A translation whose source has changed a little is marked fuzzy, and one whose source has gone is kept as obsolete.
pub fn merge(file: &mut PoFile, code: &str, sources: impl IntoIterator<Item = Entry>) -> Tally {
    if file.header.forms.is_empty() {
        let (kind, rule) =
            ("Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit", plural_header(code));
        file.header.forms.push(format!("Language: {code}\nMIME-Version: 1.0\n{kind}\nPlural-Forms: {rule}\n"));
    }
    let forms = file.rule.clone().or_else(|| plural_header(code).parse().ok()).unwrap_or_default().forms;
    let key = |entry: &Entry| (entry.context.clone(), entry.source.clone());
    let mut entries = IndexMap::new();
    for source in sources {
        let known = entries.entry(key(&source)).or_insert_with(|| Entry { comments: Vec::new(), ..source.clone() });
        let more: Vec<_> = source.comments.into_iter().filter(|it| !known.comments.contains(it)).collect();
        known.comments.extend(more);
    }
    let has_work = |entry: &Entry| {
        entry.forms.iter().any(|it| !it.is_empty()) || !entry.comments.iter().all(|it| is_generated(it))
    };
    let mut gone = Vec::new();
    for mut old in std::mem::take(&mut file.entries).into_iter().filter(has_work) {
        old.comments.retain(|comment| !is_generated(comment));
        match entries.get_mut(&key(&old)).filter(|entry| entry.forms.is_empty()) {
            Some(entry) => {
                entry.comments.splice(0..0, old.comments);
                (entry.forms, entry.flags) = (old.forms, old.flags);
                // A text that is no longer counted has room for one form, so the others are kept as notes.
                if entry.plural.is_none() {
                    let spare = entry.forms.split_off(entry.forms.len().min(1)).into_iter().filter(|it| !it.is_empty());
                    entry.comments.extend(spare.map(|it| format!("# {}", it.replace('\n', "\\n"))));
                }
            }
            None => gone.push(Entry { is_obsolete: true, ..old }),
        }
    }
    let mut tally = Tally { total: entries.len(), ..Tally::default() };
    for entry in entries.values_mut() {
        if entry.forms.is_empty() {
            let likeness = |old: &Entry| strsim::sorensen_dice(&old.source, &entry.source);
            let alike = gone.iter().filter(|old| old.context == entry.context).map(|old| (likeness(old), old));
            if let Some((_, old)) = alike.filter(|(it, _)| *it >= LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0)) {
                (entry.forms, entry.flags) = (old.forms.clone(), vec!["fuzzy".to_owned()]);
                entry.forms.truncate(if entry.plural.is_some() { forms } else { 1 });
            }
        }
        let wanted = if entry.plural.is_some() { forms } else { 1 };
        entry.forms.resize(wanted.max(entry.forms.len()), String::new());
        entry.comments.sort_by_key(|comment| (is_generated(comment), comment.starts_with("#:")));
        tally.translated += usize::from(entry.is_translated());
        tally.fuzzy += usize::from(entry.is_fuzzy());
    }
    file.entries = entries.into_values().chain(gone).collect();
    tally
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merged(file: &mut PoFile, texts: &[&str]) -> Tally {
        let source = |text: &&str| SourceText {
            context: "",
            text: (*text).to_owned(),
            origin: "a.tmx".into(),
            note: String::new(),
        };
        merge(file, "pl", texts.iter().map(|text| source(text).entry(|_| true)))
    }

    #[test]
    fn a_text_that_is_no_longer_counted_keeps_its_other_forms_as_notes() {
        let mut file = PoFile::default();
        merged(&mut file, &["{n} {n:letter|letters}"]);
        file.entries[0].forms = ["{n} list", "{n} listy", "{n} listów"].map(String::from).into();
        merge(&mut file, "pl", [Entry { source: "{n} letter".into(), ..Entry::default() }]);
        assert_eq!(file.entries[0].forms, ["{n} list"]);
        assert_eq!(file.entries[0].comments, ["# {n} listy", "# {n} listów"]);
    }

    #[test]
    fn edits_keep_every_translation_and_note() {
        let mut file = PoFile::default();
        merged(&mut file, &["The post is late today.", "Hello.", "{n} {n:letter|letters}", "Hello."]);
        assert_eq!(file.entries.iter().map(|it| it.forms.len()).collect::<Vec<_>>(), [1, 1, 3]);
        assert_eq!(file.entries[2].plural.as_deref(), Some("{n} letters"));
        (file.entries[0].forms[0], file.entries[1].forms[0]) = ("Poczta się spóźnia.".into(), "Cześć.".into());
        file.entries[1].comments.push("# Informal.".into());

        let tally = merged(&mut file, &["The post is very late today."]);
        assert_eq!(tally, Tally { translated: 0, fuzzy: 1, total: 1 });
        assert_eq!(file.entries[0].forms, ["Poczta się spóźnia."]);
        assert_eq!(merged(&mut file, &["Hello.", "The post is late today."]).translated, 2);
        assert_eq!(file.entries[0].comments, ["# Informal.", "#: a.tmx"]);
    }
}

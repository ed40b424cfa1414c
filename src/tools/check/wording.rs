//! Checks a world's fonts and translations against its text.

use super::report::{Kind, Reports, Severity, Site};
use crate::files::Location;
use crate::language::{PoFile, placeholders};
use crate::ui::paint::Typesetter;
use crate::world::World;
use std::collections::{BTreeMap, BTreeSet};

const MOST_LETTERS_NAMED: usize = 400;

pub fn check_wording(world: &World, reports: &mut Reports) {
    let (languages, entries) = (world.languages(), world.entries());
    let mut written = BTreeMap::<Location, String>::new();
    for text in world.texts() {
        let file =
            Some(world.folder.join(&text.origin)).filter(Location::is_file).unwrap_or_else(|| world.folder.clone());
        *written.entry(file).or_default() += &text.text;
    }
    let sources: BTreeSet<_> = entries.iter().map(|entry| (&entry.context, &entry.source)).collect();
    for (code, file) in languages.files().into_iter().filter(|_| !world.is_lone()) {
        let files: Result<Vec<_>, _> = languages.files_of(&code).iter().map(PoFile::read).collect();
        let Ok(files) = files.map_err(|error| reports.add_error(Severity::Fault, Kind::BadFile, &error)) else {
            continue;
        };
        let translated = || files.iter().flat_map(|po| &po.entries).filter(|entry| entry.is_translated());
        written.insert(file.clone(), translated().flat_map(|entry| &entry.forms).map(String::as_str).collect());
        for entry in files.last().into_iter().flat_map(|po| &po.entries).filter(|entry| entry.is_translated()) {
            let known = || placeholders(&entry.source).chain(entry.plural.iter().flat_map(|it| placeholders(it)));
            let mut gaps = entry.forms.iter().flat_map(|form| placeholders(form));
            if let Some(stray) = gaps.find(|gap| known().all(|it| it != *gap)) {
                let message = format_args!("its source has no {{{stray}}}");
                reports.add(Severity::Warning, Kind::Untranslated, Site::File(&file, Some(entry.line)), message);
            }
        }
        let done: BTreeSet<_> = translated().map(|entry| (&entry.context, &entry.source)).collect();
        if let Some((_, first)) = sources.difference(&done).next().filter(|_| code != languages.own) {
            let count = sources.difference(&done).count();
            let message = format_args!(
                "no translation for {count} of {} texts, such as {first:?}; `translate` lists them",
                sources.len()
            );
            reports.add(Severity::Warning, Kind::Untranslated, Site::File(&file, None), message);
        }
    }
    match Typesetter::new(&world.folder, &world.data.fonts, &languages.own) {
        Ok(fonts) => written.iter().for_each(|(file, text)| check_letters(&fonts, file, text, reports)),
        Err(error) => reports.add_error(Severity::Fault, Kind::BadFile, &error),
    }
}

fn check_letters(fonts: &Typesetter, file: &Location, text: &str, reports: &mut Reports) {
    let letters: BTreeSet<char> =
        text.chars().filter(|it| !it.is_whitespace() && !it.is_control() && !"{|}".contains(*it)).collect();
    let lacking: Vec<char> = letters.into_iter().filter(|letter| !fonts.has_own(*letter)).collect();
    if !lacking.is_empty() {
        let named: String = lacking.iter().take(MOST_LETTERS_NAMED).collect();
        let more = if lacking.len() > MOST_LETTERS_NAMED { "…" } else { "" };
        let message = format_args!("the world's fonts lack {named}{more}; add a font that has them under [fonts]");
        reports.add(Severity::Warning, Kind::MissingLetters, Site::File(file, None), message);
    }
}

//! The tour of every screen, in other languages.

use super::layout::Tour;
use super::rig::{Rig, fixture, open};
use crate::language::{Entry, Languages, PoFile, merge};
use crate::program::Start;
use crate::ui::settings::TextSize;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const MADE_UP: &str = "qps";
/// What is printed on gamepads and keyboards everywhere.
const CAPS: [&str; 7] = ["RT", "LT", "RB", "LB", "Select", "Start", "Num"];

/// A third longer than English, or half as long again where it is short, and between marks that tell it from English.
fn lengthened(text: &str) -> String {
    let letters = text.chars().count();
    let extra = if letters < 20 { letters / 2 } else { letters / 3 };
    format!("«{text}{}»", " ñoñ".chars().cycle().take(extra.saturating_sub(2)).collect::<String>().trim_end())
}

fn copy_of_fixture_with_made_up_language(folder: &Path) {
    for file in fs::read_dir(fixture()).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let mut po = PoFile::default();
    merge(&mut po, MADE_UP, open(folder).entries().into_iter().chain(Languages::interface_template().unwrap().entries));
    for Entry { source, plural, forms, .. } in &mut po.entries {
        *forms = [&*source].into_iter().chain(plural.as_ref()).map(|text| lengthened(text)).collect();
    }
    fs::create_dir(folder.join("languages")).unwrap();
    fs::write(folder.join(format!("languages/{MADE_UP}.po")), po.to_string()).unwrap();
}

/// Words outside the marks. A key's letter or number is no word.
fn english_in(screen: &str) -> Vec<String> {
    let mut depth = 0usize;
    let outside = screen.chars().map(|letter| {
        depth = (depth + usize::from(letter == '«')).saturating_sub(usize::from(letter == '»'));
        if depth == 0 && letter.is_alphabetic() { letter } else { ' ' }
    });
    outside.collect::<String>().split_whitespace().filter(|word| word.chars().count() > 1).map(str::to_owned).collect()
}

fn faults_in(folder: &Path, language: &str) -> BTreeSet<String> {
    let mut rig = Rig::with(open(folder), Start::Title, None, Rig::empty_data());
    (rig.program.ui.settings.reduced_motion, rig.program.ui.settings.language) = (true, Some(language.to_owned()));
    let mut faults = BTreeSet::new();
    let visit = |rig: &mut Rig, screen: &str| {
        for (size, text_size) in [((800, 600), TextSize::Largest), ((1280, 720), TextSize::Normal)] {
            (rig.size, rig.program.ui.settings.text_size) = (size.into(), text_size);
            rig.frame_of(0.0);
            let audit = rig.program.ui.canvas.audit.faults();
            faults.extend(audit.iter().map(|fault| format!("{language} {size:?} {screen}: {fault}")));
        }
        // The figures of F3 are for makers, and the language is named by its code.
        let mut english = english_in(&rig.text().replace(MADE_UP, ""));
        // The later pages of a speech lack its first mark.
        let line = rig.program.session.as_ref().and_then(|session| session.game.line());
        let speech = line.map(|line| line.text.to_string()).filter(|text| text.starts_with('«')).unwrap_or_default();
        english.retain(|word| !CAPS.contains(&word.as_str()) && !speech.contains(word));
        if language == MADE_UP && screen != "debug" && !english.is_empty() {
            faults.insert(format!("{screen}: not translated: {}", english.join(" ")));
        }
    };
    Tour { rig, shows_english: language == MADE_UP, visit }.all();
    faults
}

#[test]
fn in_a_made_up_long_language_no_text_is_untranslated_or_clipped() {
    assert_eq!(english_in("«Light «Lamp»» E Close"), ["Close"]);
    let folder = tempfile::tempdir().unwrap();
    copy_of_fixture_with_made_up_language(folder.path());
    let faults = Vec::from_iter(faults_in(folder.path(), MADE_UP));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_french_german_and_spanish_no_text_is_clipped() {
    let faults: Vec<_> = ["fr", "de", "es"].into_iter().flat_map(|code| faults_in(&fixture(), code)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

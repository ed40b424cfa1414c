//! Holds the interface's template to the source, and its translations to the template.

use super::{Entry, Languages, PoFile, SourceText, VERB, merge, placeholders};
use crate::files::Location;
use crate::world::CLASSES;
use crate::world::data::title_from_id;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

fn texts_under(path: &Path, marked: &Regex) -> Vec<SourceText> {
    if path.ends_with("tests") || path.ends_with("language") {
        return Vec::new();
    }
    if path.is_dir() {
        let paths: BTreeSet<_> = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()).collect();
        return paths.iter().flat_map(|path| texts_under(path, marked)).collect();
    }
    let (code, note) =
        (fs::read_to_string(path).unwrap(), path.file_stem().unwrap().to_string_lossy().replace('_', " "));
    let found = marked.captures_iter(&code).map(|found| SourceText {
        context: if found[1].ends_with(VERB) { VERB } else { "" },
        text: serde_json::from_str(&found[2]).unwrap(),
        origin: String::new(),
        note: format!("Interface: {note}"),
    });
    found.collect()
}

fn sources() -> Vec<Entry> {
    let marked = Regex::new(r#"\b(tr|tr_verb|phrase|verb|text!)\(\s*("(?:[^"\\]|\\.)*")"#).unwrap();
    let labelled = CLASSES.iter().filter(|class| class.is_named_in_prompts()).map(|class| SourceText {
        context: "",
        text: title_from_id(class.name),
        origin: String::new(),
        note: "Interface: the name of a thing".to_owned(),
    });
    let texts = texts_under(Path::new("src"), &marked).into_iter().chain(labelled);
    texts.map(|text| text.entry(|name| name == "count")).collect()
}

#[test]
fn the_template_and_the_translations_are_up_to_date_and_whole() {
    let languages = Languages::of_world(&Location::Disk("assets".into()), None);
    let template = ("en".to_owned(), Location::Disk("assets/languages/interface.pot".into()));
    let (sources, mut faults) = (sources(), Vec::new());
    for (code, file) in languages.files().into_iter().chain([template]) {
        let mut po = PoFile::read(&file).unwrap();
        let tally = merge(&mut po, &code, sources.clone());
        po.entries.retain(|entry| !entry.is_obsolete);
        if std::env::var_os("UPDATE_DOCS").is_some() {
            fs::write(file.path(), po.to_string()).unwrap();
        }
        assert!(
            file.read_text().unwrap() == po.to_string(),
            "{file} is out of date: run `UPDATE_DOCS=1 cargo test template`"
        );
        faults.extend((code != "en" && tally.translated < tally.total).then(|| format!("{file}: {tally:?}")));
        let gaps = |text: &str| placeholders(text).map(str::to_owned).collect::<BTreeSet<_>>();
        let wrong = po
            .entries
            .iter()
            .filter(|it| it.is_translated() && it.forms.iter().any(|form| gaps(form) != gaps(&it.source)));
        faults.extend(wrong.map(|entry| format!("{file}: the gaps of {:?}", entry.source)));
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(languages.files().len(), 4);
}

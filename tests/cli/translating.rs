//! `translate`, and what `check` says of translations and fonts.

use crate::common::{run, succeed};
use std::fs;

#[test]
fn a_translation_is_kept_through_edits_of_its_source() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path();
    succeed(folder, &["new", "."]);
    let translate = || String::from_utf8(run(folder, &["translate", "."]).stdout).unwrap();
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let shipped = read("languages/fr.po");
    assert!(translate().contains("27 of 27 translated"));
    assert_eq!(read("languages/fr.po"), shipped);

    let edited = read("world.toml").replace("Stay for a slice", "Stay for two slices").replace("Still warm.", "Rye.");
    fs::write(folder.join("world.toml"), edited).unwrap();
    assert!(succeed(folder, &["check", "."]).contains("no translation for 2 of 27 texts"));
    assert!(translate().contains("25 of 27 translated, and 1 to review"));
    let merged = read("languages/fr.po");
    assert!(
        merged.contains("#, fuzzy") && merged.contains("Ma miche") && merged.contains("#~ msgstr \"Encore tiède.\"")
    );

    fs::write(folder.join("languages/fr.po"), "msgid \"unclosed").unwrap();
    assert!(String::from_utf8_lossy(&run(folder, &["translate", "."]).stderr).contains("fr.po:1"));
    assert_eq!(read("languages/fr.po"), "msgid \"unclosed");
}

#[test]
fn check_names_the_letters_that_the_worlds_fonts_lack() {
    let home = tempfile::tempdir().unwrap();
    succeed(home.path(), &["new", ".", "--starter", "pixel"]);
    fs::write(home.path().join("more.toml"), "[items.fish]\nname = 'さかな'").unwrap();
    let said = succeed(home.path(), &["check", "."]);
    assert!(said.contains("more.toml") && said.contains("fonts lack かさな"), "{said}");
}

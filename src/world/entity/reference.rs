//! Keeps `docs/reference.md` in step with the classes. With `UPDATE_DOCS=1` the test rewrites the page's last part.

use super::class::COMMON_PROPERTIES;
use super::{CLASSES, Layout, Property, PropertyKind};
use crate::world::MAP_PROPERTIES;
use crate::world::vocabulary::EFFECT_WORDS;
use std::fs;

const PAGE: &str = "docs/reference.md";
const MARKER: &str = "<!-- The rest is written by `UPDATE_DOCS=1 cargo test reference`. -->\n";

fn table(properties: &[Property]) -> String {
    let row = |property: &Property| {
        let kind = match property.kind {
            PropertyKind::OneOf(choices) => format!("`{}`", choices.join("` `")),
            kind => format!("{kind:?}").to_lowercase(),
        };
        let default = if property.default.is_empty() { String::new() } else { format!("`{}`", property.default) };
        format!("| `{}` | {kind} | {default} | {} |\n", property.name, property.about)
    };
    format!(
        "| Property | Type | Default | Meaning |\n|---|---|---|---|\n{}",
        properties.iter().map(row).collect::<String>()
    )
}

fn class_sections() -> String {
    let mut text = format!("\n## Map properties\n\n{}", table(MAP_PROPERTIES));
    text += &format!("\n## Classes\n\nEvery class takes these:\n\n{}", table(COMMON_PROPERTIES));
    for class in CLASSES {
        let area = if class.layout == Layout::EachCell { " An area stands for one on each of its cells." } else { "" };
        text += &format!("\n### {}\n\n{}{area}\n\n{}", class.name, class.about, table(class.own_properties));
    }
    text
}

#[test]
fn the_reference_lists_every_class_property_and_effect() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (prose, sections) = page.split_once(MARKER).unwrap();
    for word in EFFECT_WORDS {
        assert!(prose.contains(&format!("| `{word}")), "{PAGE} does not describe the effect {word}");
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, format!("{prose}{MARKER}{}", class_sections())).unwrap();
    } else {
        assert!(sections == class_sections(), "{PAGE} is out of date: run `UPDATE_DOCS=1 cargo test reference`");
    }
}

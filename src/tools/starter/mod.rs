//! The worlds that `lanternwake new` writes: a starter's files, their tilesets, and a Tiled project.

mod project;

use crate::files::{FileError, Location};
use crate::map::export::{export_tileset, write_new};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

const TILESETS: &str = "tilesets";
const THINGS: &str = "tilesets/things";

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Starter {
    /// A meadow and a cottage in the island's art, with the lantern, in English and French
    #[default]
    Island,
    /// A village in 32x16 pixel art, with its own hero, font and colours, and no lantern
    Pixel,
}

/// Writes the world, keeping any file that is there already. Gives the names of the maps and data files that were kept.
/// `executable` is what the project's commands run.
pub fn write_world(starter: Starter, folder: &Path, executable: &Path) -> Result<Vec<String>, FileError> {
    let source = Location::built_in(if starter == Starter::Pixel { "assets/pixel_starter" } else { "assets/starter" });
    let mut files = vec![
        ("world.tiled-project".to_owned(), project::project(executable)),
        (project::OBJECT_TYPES_FILE.to_owned(), project::object_types()),
    ];
    let mut tilesets = BTreeSet::new();
    for subfolder in ["", "templates/", "languages/", "fonts/", "looks/", "tilesets/", "ui/", "ui/icons/"] {
        let way_up = if subfolder.is_empty() { "" } else { "../" };
        for file in source.join(subfolder).files()? {
            let name = format!("{subfolder}{}", file.name());
            if file.has_extension("png") || file.has_extension("ttf") {
                write_new(&folder.join(name), &file.read()?)?;
                continue;
            }
            let mut text = file.read_text()?;
            // In the new world the tilesets lie inside its folder, and no longer beside it.
            for (old, new) in [("../tilesets", TILESETS), ("../looks", THINGS)] {
                let (old_reference, new_reference) =
                    (format!("source=\"{way_up}{old}/"), format!("source=\"{way_up}{new}/"));
                let names = text.split(&old_reference).skip(1).filter_map(|rest| rest.split('"').next());
                tilesets.extend(names.map(|name| (source.join(old).join(name), new)));
                text = text.replace(&old_reference, &new_reference);
            }
            if file.name() == "world.toml" {
                text = text.replacen("\ntitle =", &format!("\n{}\ntitle =", id_line(folder)), 1);
            }
            files.push((name, text));
        }
    }
    for (tileset, subfolder) in tilesets {
        export_tileset(&tileset, &folder.join(subfolder))?;
    }
    let mut kept = Vec::new();
    for (name, text) in files {
        if !write_new(&folder.join(&name), text.as_bytes())? {
            kept.push(name);
        }
    }
    Ok(kept)
}

/// Many worlds begin in a folder of the same name, so the id is made unlike any other.
fn id_line(folder: &Path) -> String {
    let name = std::path::absolute(folder)
        .unwrap_or_default()
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let words: Vec<_> = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = if words.is_empty() { "world".to_owned() } else { words.join("-") };
    let unique = RandomState::new().hash_one(folder) as u32;
    format!(
        "id = \"{name:.40}-{unique:08x}\" # Saves are kept under this. Change it only in a copy that is to be another world."
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::read_map;

    #[test]
    fn a_thing_placed_from_a_template_has_every_state_of_its_look() {
        let folder = tempfile::tempdir().unwrap();
        write_world(Starter::Island, folder.path(), Path::new("lanternwake")).unwrap();
        let meadow = folder.path().join("meadow.tmx");
        let placed = r#"<object id="90" template="templates/islander.tx" x="1216" y="1664"/>
            <object id="91" template="templates/chest.tx" x="1888" y="1696"/></objectgroup>"#;
        std::fs::write(&meadow, std::fs::read_to_string(&meadow).unwrap().replace("</objectgroup>", placed)).unwrap();
        let palette = read_map(&Location::Disk(meadow)).unwrap().palette;
        let states: Vec<_> =
            palette.iter().map(|(_, tile)| ["look", "state"].map(|it| tile.properties.text(it))).collect();
        for state in [["fisher", "idle_sw"], ["fisher", "idle_ne"], ["fisher", "walk_se"], ["chest", "open"]] {
            assert!(states.contains(&state.map(Some)), "{state:?}");
        }
    }
}

//! The world that `lanternwake new` writes: the files of `assets/starter`, their tilesets, and a Tiled project.

mod project;

use crate::files::{FileError, Location};
use crate::map::export::{export_tileset, write_new};
use std::collections::BTreeSet;
use std::path::Path;

const TILESETS: &str = "tilesets";
const THINGS: &str = "tilesets/things";

/// Writes the world, keeping any file that is there already. Gives the names of the maps and data files that were kept.
/// `executable` is what the project's commands run.
pub fn write_world(folder: &Path, executable: &Path) -> Result<Vec<String>, FileError> {
    let source = Location::built_in("assets/starter");
    let mut files = vec![
        ("world.tiled-project".to_owned(), project::project(executable)),
        (project::OBJECT_TYPES_FILE.to_owned(), project::object_types()),
    ];
    let mut tilesets = BTreeSet::new();
    for (subfolder, way_up) in [("", ""), ("templates/", "../")] {
        for file in source.join(subfolder).files()? {
            let mut text = file.read_text()?;
            // In the new world the tilesets lie inside its folder, and no longer beside it.
            for (old, new) in [("../tilesets", TILESETS), ("../looks", THINGS)] {
                let (old_reference, new_reference) =
                    (format!("source=\"{way_up}{old}/"), format!("source=\"{way_up}{new}/"));
                let names = text.split(&old_reference).skip(1).filter_map(|rest| rest.split('"').next());
                tilesets.extend(names.map(|name| (source.join(old).join(name), new)));
                text = text.replace(&old_reference, &new_reference);
            }
            files.push((format!("{subfolder}{}", file.path().file_name().unwrap_or_default().display()), text));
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

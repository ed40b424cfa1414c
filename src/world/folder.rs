//! A world's folder as people keep it: which of its files are the world, and which only lie there.

use super::data::Data;
use crate::files::{FileError, Location};
use crate::map::Map;
use rustc_hash::FxHashMap;

const MAP_EXTENSIONS: [&str; 4] = ["tmx", "tmj", "json", "txt"];

pub struct WorldFolder {
    pub data: Data,
    pub data_files: Vec<Location>,
    /// Without those that are named as copies.
    pub maps: Vec<Location>,
    /// Tiled's `.world` files, likewise.
    pub world_files: Vec<Location>,
    pub faults: Vec<FileError>,
    /// Data files that were passed over.
    pub warnings: Vec<FileError>,
}

impl WorldFolder {
    pub fn read(folder: &Location) -> Result<Self, FileError> {
        let files = folder.files()?;
        let with = |extensions: &[&str]| -> Vec<Location> {
            files.iter().filter(|file| extensions.iter().any(|it| file.has_extension(it))).cloned().collect()
        };
        let without_copies = |extensions: &[&str]| -> Vec<Location> {
            let all = with(extensions);
            with_originals(&all).filter(|(original, _)| original.is_none()).map(|(_, file)| file.clone()).collect()
        };
        let (maps, world_files, data_files) =
            (without_copies(&["tmx", "tmj"]), without_copies(&["world"]), with(&["toml"]));
        let (mut data, mut faults, mut warnings) = (Data::default(), Vec::new(), Vec::new());
        let mut originals: Vec<_> = with_originals(&data_files).collect();
        originals.sort_by_key(|(original, _)| original.is_some());
        for (original, file) in originals {
            let added = file.read_text().and_then(|text| match original {
                Some(original) if data.is_repeated_in(file, &text) => {
                    warnings.push(file.error(format_args!("left out, as a copy of {}", original.name())));
                    Ok(())
                }
                _ => data.add(file, &text),
            });
            faults.extend(added.err());
        }
        Ok(Self { data, data_files, maps, world_files, faults, warnings })
    }
}

/// File managers and sync clients name a copy after its original, in the user's language: `cove - Copy`, `cove (2)`,
/// `cove copy`, `Copy of cove`, `cove.sync-conflict-…`.
fn with_originals(files: &[Location]) -> impl Iterator<Item = (Option<&Location>, &Location)> {
    let stem = |file: &Location| file.path().file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let by_stem: FxHashMap<String, &Location> = files.iter().rev().map(|file| (stem(file), file)).collect();
    files.iter().map(move |file| {
        let own = stem(file);
        let marks = [" - ", " — ", " (", "(", " copy", ".sync-conflict"];
        let before_marks = marks.into_iter().flat_map(|mark| own.match_indices(mark)).map(|(end, _)| &own[..end]);
        let original = before_marks.chain(own.strip_prefix("copy of ")).find_map(|name| by_stem.get(name).copied());
        (original, file)
    })
}

/// Whether it holds rules for Tiled's automapping, which its layers' names tell.
pub fn is_rule_map(map: &Map) -> bool {
    let has_layer = |kind: &str| {
        let mut names = map.layers.iter().map(|layer| layer.name.to_lowercase());
        names.any(|name| name.starts_with(kind) && name.contains('_'))
    };
    has_layer("input") && has_layer("output")
}

pub fn has_map_extension(file: &Location) -> bool {
    MAP_EXTENSIONS.iter().any(|extension| file.has_extension(extension))
}

/// Its extension may be left out.
pub fn find_map(file: &Location) -> Option<Location> {
    let name = file.path().file_name()?.to_string_lossy();
    let extended = MAP_EXTENSIONS.iter().map(|extension| file.sibling(&format!("{name}.{extension}")));
    extended.chain([file.clone()]).find(Location::is_file)
}

/// The topmost folder with a `world.toml`, or else with a map.
pub fn folder_in_zip(zip: &Location) -> Result<Location, FileError> {
    let is_main = |file: &Location| file.name().eq_ignore_ascii_case("world.toml");
    let mut files = zip.zip_contents()?;
    files.retain(|file| is_main(file) || file.has_extension("tmx") || file.has_extension("tmj"));
    let first = files.iter().min_by_key(|file| (!is_main(file), file.path().components().count()));
    first.map(Location::folder).ok_or_else(|| zip.error("it holds no world.toml, and no map"))
}

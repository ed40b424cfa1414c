//! Which files of the checkout are built in. The build script has this module too.

use std::path::Path;
use walkdir::{DirEntry, WalkDir};

pub const FOLDERS: [&str; 2] = ["assets", "maps"];
/// The interface includes its fonts by itself.
const LEFT_OUT: [&str; 2] = ["assets/source", "assets/fonts"];

/// Each from the root, with forward slashes.
pub fn paths(root: &Path) -> walkdir::Result<Vec<String>> {
    let path_of =
        |entry: &DirEntry| entry.path().strip_prefix(root).unwrap_or(entry.path()).to_string_lossy().replace('\\', "/");
    let mut paths = Vec::new();
    for folder in FOLDERS {
        let entries = WalkDir::new(root.join(folder)).follow_links(true).into_iter();
        for entry in entries.filter_entry(|entry| !LEFT_OUT.contains(&&*path_of(entry))) {
            let entry = entry?;
            paths.extend(entry.file_type().is_file().then(|| path_of(&entry)));
        }
    }
    Ok(paths)
}

//! Screenshots, numbered in the data folder.

use crate::files::write_png;
use crate::platform::storage::Storage;
use anyhow::Context;
use image::RgbaImage;
use std::path::PathBuf;

pub fn write_screenshot(storage: &Storage, picture: &RgbaImage) -> anyhow::Result<PathBuf> {
    let folder = storage.folder().join("screenshots");
    std::fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
    let mut names = (1_u32..).map(|number| folder.join(format!("screenshot-{number:03}.png")));
    // Creating the file takes its name, which another window may be after too.
    let is_taken = |path: &PathBuf| std::fs::File::create_new(path).is_err() && path.exists();
    let path = names.find(|path| !is_taken(path)).context("no name is left")?;
    write_png(picture, &path)?;
    Ok(path)
}

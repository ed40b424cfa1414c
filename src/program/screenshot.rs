//! Screenshots, numbered in the data folder.

use crate::files::write_png;
use crate::platform::storage::Storage;
use anyhow::Context;
use image::RgbaImage;
use std::path::PathBuf;

pub fn write_screenshot(storage: &Storage, picture: &RgbaImage) -> anyhow::Result<PathBuf> {
    let folder = storage.folder().join("screenshots");
    let mut names = (1_u32..).map(|number| folder.join(format!("screenshot-{number:03}.png")));
    let path = names.find(|path| !path.exists()).context("no name is left")?;
    std::fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
    write_png(picture, &path)?;
    Ok(path)
}

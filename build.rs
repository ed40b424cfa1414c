//! Compresses a release's maps, data and tilesets, and gives the Windows executable its icon and version.

use flate2::Compression;
use flate2::read::DeflateEncoder;
use std::env::var;
use std::error::Error;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use walkdir::WalkDir;

const ICON: &str = "packaging/lanternwake.ico";
/// The folders and extensions that `src/files/built_in.rs` excludes under `cfg(deflated)`.
const DEFLATED: [(&str, &str); 5] =
    [("assets", "tsx"), ("assets", "po"), ("assets/licences", "txt"), ("maps", "tmx"), ("maps", "toml")];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rustc-check-cfg=cfg(deflated)");
    let mut entries = String::new();
    // A debug build reads the checkout, so that a change to a map needs no compiling.
    if var("PROFILE")? == "release" && var("CARGO_FEATURE_LEAN").is_err() {
        println!("cargo::rustc-cfg=deflated");
        for (folder, extension) in DEFLATED {
            println!("cargo::rerun-if-changed={folder}");
            entries += &deflate(folder, extension)?;
        }
    }
    fs::write(Path::new(&var("OUT_DIR")?).join("deflated.rs"), format!("&[{entries}]"))?;

    if var("CARGO_CFG_TARGET_OS")? == "windows" {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Lanternwake")
            .set("FileDescription", "Lanternwake")
            .set("OriginalFilename", "lanternwake.exe")
            .compile()?;
    }
    Ok(())
}

/// Each file as a pair of its path and its bytes, in Rust.
fn deflate(folder: &str, extension: &str) -> Result<String, Box<dyn Error>> {
    let mut entries = String::new();
    let files = WalkDir::new(folder).sort_by_file_name().into_iter();
    for file in files.filter_entry(|file| file.path() != Path::new("assets/source")) {
        let file = file?.into_path();
        if file.extension().is_some_and(|own| own == extension) {
            let mut bytes = Vec::new();
            DeflateEncoder::new(File::open(&file)?, Compression::best()).read_to_end(&mut bytes)?;
            entries += &format!("({:?}, b\"{}\"),\n", file.to_string_lossy().replace('\\', "/"), bytes.escape_ascii());
        }
    }
    Ok(entries)
}

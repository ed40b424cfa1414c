//! Builds the maps and assets into a release, and gives the Windows executable its icon and version.

#[path = "src/files/checkout.rs"]
mod checkout;

use flate2::Compression;
use flate2::read::DeflateEncoder;
use std::env::var;
use std::error::Error;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

const ICON: &str = "packaging/lanternwake.ico";
/// The extensions of the files that are worth compressing.
const DEFLATED: [&str; 5] = ["tmx", "tsx", "toml", "po", "txt"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rustc-check-cfg=cfg(reads_checkout, fuzzing)");
    let (is_lean, mut entries) = (var("CARGO_FEATURE_LEAN").is_ok(), String::new());
    if !is_lean && var("PROFILE")? == "release" {
        checkout::FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
        let mut paths = checkout::paths(Path::new("."))?;
        paths.sort();
        entries = paths.iter().map(|path| entry(path)).collect::<Result<_, _>>()?;
    } else if !is_lean {
        // So that a change to a map needs no compiling.
        println!("cargo::rustc-cfg=reads_checkout");
    }
    fs::write(Path::new(&var("OUT_DIR")?).join("embedded.rs"), format!("&[{entries}]"))?;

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

/// A file's path, whether it is compressed, and its bytes, in Rust.
fn entry(path: &str) -> Result<String, Box<dyn Error>> {
    if !path.rsplit_once('.').is_some_and(|(_, extension)| DEFLATED.contains(&extension)) {
        return Ok(format!(
            "({path:?}, false, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))),\n"
        ));
    }
    let mut bytes = Vec::new();
    DeflateEncoder::new(File::open(path)?, Compression::best()).read_to_end(&mut bytes)?;
    Ok(format!("({path:?}, true, b\"{}\"),\n", bytes.escape_ascii()))
}

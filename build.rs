//! Gives the Windows executable its icon and version, and keeps a release's built-in files current.

use std::env::var;

const ICON: &str = "packaging/lanternwake.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // The compiler notices an embedded file that changes, but not one that is added. A debug build embeds none.
    if var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=assets");
        println!("cargo::rerun-if-changed=maps");
    }
    if var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Lanternwake")
            .set("FileDescription", "Lanternwake")
            .set("OriginalFilename", "lanternwake.exe")
            .compile()?;
    }
    Ok(())
}

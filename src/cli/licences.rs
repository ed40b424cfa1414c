//! `licences`: the notices that must travel with the executable.

use crate::terminal::printable;
use crate::tools::export::licence_files;
use crate::world::World;
use std::io::Write;

pub fn run() -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    let world = World::built_in()?;
    for file in licence_files(&world) {
        let text = String::from_utf8_lossy(&file.read()?).replace("\r\n", "\n");
        writeln!(out, "==== {} ====\n\n{}", printable(file.name()), printable(text))?;
    }
    Ok(())
}

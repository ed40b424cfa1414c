//! The executable, and the files to give it.

use std::path::{Path, PathBuf};
use std::process::Command;

pub fn lanternwake() -> Command {
    Command::new(env!("CARGO_BIN_EXE_lanternwake"))
}

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

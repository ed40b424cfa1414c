//! The executable, and the files to give it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn lanternwake() -> Command {
    Command::new(env!("CARGO_BIN_EXE_lanternwake"))
}

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

pub fn run(folder: &Path, arguments: &[&str]) -> Output {
    lanternwake().current_dir(folder).args(arguments).output().unwrap()
}

/// What it said on standard error.
pub fn succeed(folder: &Path, arguments: &[&str]) -> String {
    let output = run(folder, arguments);
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{arguments:?}: {said}{}", String::from_utf8_lossy(&output.stdout));
    said
}

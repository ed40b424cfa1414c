//! What a map holds that will not be drawn or played as its author meant.

use crate::files::FileError;

const MOST: usize = 100;

/// Keeps the first mention of each cause.
#[derive(Default)]
pub struct Warnings(Vec<FileError>);

impl Warnings {
    pub fn add(&mut self, warning: FileError) {
        if self.0.len() > MOST || self.0.iter().any(|known| known.cause == warning.cause) {
            return;
        }
        self.0.push(if self.0.len() < MOST { warning } else { warning.file.error("further warnings are left out") });
    }

    pub fn into_vec(self) -> Vec<FileError> {
        self.0
    }
}

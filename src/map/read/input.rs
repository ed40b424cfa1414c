//! What every reader does with its input: take a file within the limit, and quote from it.

use crate::files::{FileError, Location};
use crate::geometry::PlaneBox;
use crate::map::limits;
use std::borrow::Cow;

/// Lets the caller refuse a map by its rectangle on the plane.
pub type Admit<'a> = &'a dyn Fn(PlaneBox) -> Result<(), FileError>;

pub fn read_bounded(file: &Location) -> Result<Cow<'static, [u8]>, FileError> {
    // A device or a pipe has no size to hold against the limit.
    if matches!(file, Location::Disk(path) if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())) {
        return Err(file.error("not an ordinary file"));
    }
    file.read_at_most(limits::FILE_BYTES)
}

/// The start of a value, short enough to quote in a message.
pub fn excerpt(value: &str) -> String {
    let mut letters = value.chars();
    let start: String = letters.by_ref().take(40).collect();
    format!("{start:?}{}", if letters.next().is_some() { "…" } else { "" })
}

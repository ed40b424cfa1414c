//! A page in a browser. Its other half is the scripts in `packaging/web/`.

pub mod disk;
mod job;
pub mod page;
mod time;

pub use job::{Job, cores_taken_by_jobs, work_a_while};
pub use time::Instant;

use super::SiteFile;
use std::ffi::OsString;
use std::io::{self, LineWriter, Write};
use std::path::PathBuf;

pub const CAN_QUIT: bool = false;
pub const SHOWS_FOLDERS: bool = false;

pub fn arguments() -> impl Iterator<Item = OsString> {
    page::json::<Vec<String>>(page::program_arguments()).into_iter().map(OsString::from)
}

pub fn languages() -> impl Iterator<Item = String> {
    page::json::<Vec<String>>(page::browser_languages()).into_iter()
}

/// The page names its own, with `--data-dir`.
pub fn usual_folders(_app_name: String) -> Option<[PathBuf; 2]> {
    None
}

pub fn personal_data() -> Option<PathBuf> {
    None
}

/// Stops the page, and shows the message there.
pub fn alert(message: &str) {
    page::show_failure(message.as_ptr(), message.len());
}

pub fn attach_console() {}

pub fn is_console_read() -> bool {
    false
}

struct Console {
    is_error: bool,
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        page::print_line(bytes.as_ptr(), bytes.len(), self.is_error);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn stdout() -> impl Write {
    LineWriter::with_capacity(1 << 16, Console { is_error: false })
}

pub fn stderr() -> impl Write {
    LineWriter::with_capacity(1 << 16, Console { is_error: true })
}

/// Its files go by their places in the list that it opens with.
pub struct Site(());

impl Site {
    pub fn open() -> Option<(Self, Vec<SiteFile>)> {
        Some((Self(()), page::json(page::site_files())))
    }

    /// Starts to fetch a file, and says whether it has come.
    pub fn send_for(&self, index: usize) -> bool {
        job::goes_on_if(page::send_for_file(index))
    }

    /// If the file has not come, the page stands still until it has.
    pub fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        page::bytes(page::read_file(index)).ok_or_else(|| io::Error::other("it could not be fetched"))
    }
}

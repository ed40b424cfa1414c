//! An exported game: a player's executable, with a zip after it. A mark inside the executable says where that begins, so
//! a game whose end is lost is not taken for a bare player.

use super::archive::Archive;
use super::built_in::CARRIED;
use super::{FileError, Location};
use std::sync::OnceLock;

/// In the zip, it holds the path of the world's folder.
pub const WORLD_POINTER: &str = "world.txt";
const LABEL: &str = concat!("The game of this Lanternwake ", env!("CARGO_PKG_VERSION"), " player begins at ");
const MARK_LENGTH: usize = LABEL.len() + 8;

static MARK: [u8; MARK_LENGTH] = {
    let mut mark = [0; MARK_LENGTH];
    mark.split_at_mut(LABEL.len()).0.copy_from_slice(LABEL.as_bytes());
    mark
};

static ATTACHED: OnceLock<ExportedGame> = OnceLock::new();

pub struct ExportedGame {
    pub world: Location,
}

/// As the executable has it, which is not as the compiler saw it.
fn own_mark() -> [u8; MARK_LENGTH] {
    // SAFETY: it is a plain read of a static.
    unsafe { std::ptr::read_volatile(&raw const MARK) }
}

fn offset_in(mark: &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(*mark.get(LABEL.len()..)?.first_chunk()?))
}

impl ExportedGame {
    /// Opens the files that this executable carries, or that its page has. They are then the only built-in ones.
    pub fn attach() -> Result<(), FileError> {
        let after_itself = offset_in(&own_mark()).filter(|offset| *offset > 0).map(|offset| {
            let own = std::env::current_exe().map_err(|error| Location::built_in("the game").error(error))?;
            Archive::open(&own, Some(offset))
        });
        let Some(archive) = after_itself.transpose()?.or_else(Archive::of_site) else { return Ok(()) };
        // The island's site has no world but that.
        if CARRIED.get_or_init(|| archive.clone()).has(WORLD_POINTER) {
            let root = Location::Zipped(archive.root.clone());
            let _ = ATTACHED.set(Self { world: root.join(&root.join(WORLD_POINTER).read_text()?) });
        }
        Ok(())
    }

    pub fn attached() -> Option<&'static Self> {
        ATTACHED.get()
    }

    /// A player's executable, without any game that it had, and marked as having one after it.
    pub fn marked_player(file: &Location) -> Result<Vec<u8>, FileError> {
        let (mut bytes, own) = (file.read()?.into_owned(), own_mark());
        let marks: Vec<usize> = memchr::memmem::find_iter(&bytes, &own[..LABEL.len()]).collect();
        let offset = marks.first().and_then(|at| usize::try_from(offset_in(&bytes[*at..])?).ok());
        let length = offset.map(|offset| if offset == 0 { bytes.len() } else { offset });
        let fits = |length: &usize| *length <= bytes.len() && marks.iter().all(|at| at + MARK_LENGTH <= *length);
        let version = env!("CARGO_PKG_VERSION");
        let length =
            length.filter(fits).ok_or_else(|| file.error(format_args!("not a player of Lanternwake {version}")))?;
        bytes.truncate(length);
        for at in marks {
            bytes[at + LABEL.len()..at + MARK_LENGTH].copy_from_slice(&(length as u64).to_le_bytes());
        }
        Ok(bytes)
    }
}

//! The files inside the executable: the project's own, or else those of the game that was exported with it.

use super::archive::Archive;
use super::checkout;
use flate2::bufread::DeflateDecoder;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

/// A debug build reads its files from here.
const CHECKOUT: Option<&str> = if cfg!(reads_checkout) { Some(env!("CARGO_MANIFEST_DIR")) } else { None };

/// A release's files in order of path, each with whether the build script has compressed it.
static EMBEDDED: &[(&str, bool, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// They take the place of all the above.
pub static CARRIED: OnceLock<Arc<Archive>> = OnceLock::new();

/// Listed once, since a debug build walks the checkout to list them.
pub static PATHS: LazyLock<BTreeSet<Cow<'static, str>>> = LazyLock::new(|| match (CARRIED.get(), CHECKOUT) {
    (Some(archive), _) => archive.names().map(Cow::Borrowed).collect(),
    (None, Some(root)) => checkout::paths(Path::new(root)).unwrap_or_default().into_iter().map(Cow::Owned).collect(),
    (None, None) => EMBEDDED.iter().map(|(path, ..)| Cow::Borrowed(*path)).collect(),
});

pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    match (CARRIED.get(), CHECKOUT) {
        (Some(archive), _) => archive.read(path).ok().map(Cow::Owned),
        (None, Some(root)) => std::fs::read(Path::new(root).join(&**PATHS.get(path)?)).ok().map(Cow::Owned),
        (None, None) => embedded(path),
    }
}

pub fn has_carried_files() -> bool {
    CARRIED.get().is_some()
}

fn embedded(path: &str) -> Option<Cow<'static, [u8]>> {
    let (_, is_deflated, stored) = EMBEDDED[EMBEDDED.binary_search_by_key(&path, |(own, ..)| own).ok()?];
    if !is_deflated {
        return Some(stored.into());
    }
    let mut bytes = Vec::new();
    DeflateDecoder::new(stored).read_to_end(&mut bytes).expect("the build script wrote it");
    Some(bytes.into())
}

/// Gives back the memory of the built-in files that have been read, as closing files on the disk would.
pub fn release_built_in() {
    static ADDRESSES: LazyLock<Range<usize>> = LazyLock::new(|| {
        let files = EMBEDDED.iter().map(|(.., bytes)| *bytes).filter(|bytes| !bytes.is_empty());
        let spans = files.map(|it| it.as_ptr().addr()..it.as_ptr().addr() + it.len());
        spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or_default()
    });
    // SAFETY: plain bytes are all linked into the one read-only section.
    unsafe { crate::memory::release_constants(ADDRESSES.clone()) }
}

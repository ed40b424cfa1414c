//! The files inside the executable: the project's own, or else those of the game that was exported with it.

use super::archive::Archive;
use flate2::bufread::DeflateDecoder;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::Read;
use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

#[derive(rust_embed::Embed)]
#[folder = "assets/"]
#[prefix = "assets/"]
#[exclude = "source/*"]
#[exclude = "fonts/*"]
#[cfg_attr(deflated, exclude = "*.tsx", exclude = "*.po", exclude = "licences/*.txt")]
#[cfg_attr(feature = "lean", exclude = "*")]
struct Assets;

#[derive(rust_embed::Embed)]
#[folder = "maps/"]
#[prefix = "maps/"]
#[cfg_attr(deflated, exclude = "*.tmx", exclude = "*.toml")]
#[cfg_attr(feature = "lean", exclude = "*")]
struct Maps;

/// What a release leaves out of those two, by path: the build script has compressed it.
static DEFLATED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/deflated.rs"));

/// They take the place of all the above.
pub static CARRIED: OnceLock<Arc<Archive>> = OnceLock::new();

/// Listed once, since a debug build walks the checkout to list them.
pub static PATHS: LazyLock<BTreeSet<Cow<'static, str>>> = LazyLock::new(|| match CARRIED.get() {
    Some(archive) => archive.names().map(Cow::Borrowed).collect(),
    None => Assets::iter().chain(Maps::iter()).chain(DEFLATED.iter().map(|(path, _)| (*path).into())).collect(),
});

pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    match CARRIED.get() {
        Some(archive) => archive.read(path).ok().map(Cow::Owned),
        None => Assets::get(path)
            .or_else(|| Maps::get(path))
            .map(|file| file.data)
            .or_else(|| inflated(path).map(Cow::Owned)),
    }
}

pub fn has_carried_files() -> bool {
    CARRIED.get().is_some()
}

fn inflated(path: &str) -> Option<Vec<u8>> {
    let (_, deflated) = DEFLATED.iter().find(|(own, _)| *own == path)?;
    let mut bytes = Vec::new();
    DeflateDecoder::new(*deflated).read_to_end(&mut bytes).expect("the build script wrote it");
    Some(bytes)
}

/// Gives back the memory of the built-in files that have been read, as closing files on the disk would.
pub fn release_built_in() {
    static ADDRESSES: LazyLock<Range<usize>> = LazyLock::new(|| {
        let embedded = Assets::iter().take_while(|_| !cfg!(debug_assertions)).filter_map(|path| Assets::get(&path));
        let borrowed =
            embedded.filter_map(|file| if let Cow::Borrowed(bytes) = file.data { Some(bytes) } else { None });
        let spans = borrowed.filter(|it| !it.is_empty()).map(|it| it.as_ptr().addr()..it.as_ptr().addr() + it.len());
        spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or_default()
    });
    // SAFETY: plain bytes are all linked into the one read-only section.
    unsafe { crate::memory::release_constants(ADDRESSES.clone()) }
}

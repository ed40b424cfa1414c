//! Files that are still on the site that a page came from. Any other file is always at hand.

use super::Location;
use super::archive::Archive;
use super::built_in::CARRIED;
use crate::platform::host::{Site, SiteFile, pause_until};

impl Location {
    fn on_site<T>(&self, ask: impl FnOnce(&Site, usize, &SiteFile) -> T) -> Option<T> {
        let (archive, name) = match self {
            Self::Disk(_) => return None,
            Self::BuiltIn(path) => (CARRIED.get()?.clone(), path.clone()),
            Self::Zipped(path) => Archive::holding(path)?,
        };
        archive.on_site(&name).map(|(site, index, file)| ask(site, index, file))
    }

    /// Starts to fetch it, and says whether it can be read without a wait.
    pub fn send_for(&self) -> bool {
        self.on_site(|site, index, _| site.send_for(index)).unwrap_or(true)
    }

    /// For a `Job`, before it reads the file.
    pub async fn arrival(&self) {
        pause_until(|| self.send_for()).await;
    }

    /// A picture's width and height, if they are known without it.
    pub fn listed_size(&self) -> Option<(u32, u32)> {
        self.on_site(|_, _, file| file.size)?
    }

    #[allow(dead_code, reason = "only a page plays a sound by its index")]
    pub fn index_on_site(&self) -> Option<usize> {
        self.on_site(|_, index, _| index)
    }
}

//! The interface's pictures, each decoded when it is first shown.

use crate::files::Location;
use crate::map::ImageSource;
use crate::scene::{BackgroundTexture, Texture, premultiply};
use image::RgbaImage;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct UiImages {
    /// The world's, whose `ui/` is looked in before the built-in one.
    own_folder: Option<Location>,
    /// Large pictures are made on another thread, and frames go without them meanwhile.
    pub in_background: bool,
    pub is_pixel_art: bool,
    owned: FxHashMap<String, bool>,
    backdrop: Option<(&'static str, BackgroundTexture)>,
    pictures: FxHashMap<String, Option<Texture>>,
    portraits: FxHashMap<String, Option<Texture>>,
    icons: FxHashMap<String, Option<usize>>,
    icon_pixels: Vec<RgbaImage>,
}

impl UiImages {
    /// Forgets every picture, and takes a world's own from this folder from now on.
    pub fn use_folder(&mut self, folder: Location) {
        self.own_folder = Some(folder);
        self.backdrop = None;
        self.owned.clear();
        self.pictures.clear();
        self.portraits.clear();
        self.icons.clear();
    }

    /// Whether the world has a picture of its own by this name.
    pub fn is_own(&mut self, file: &str) -> bool {
        remembered(&mut self.owned, file, || {
            self.own_folder.as_ref().and_then(|folder| own_file(folder, file)).is_some()
        })
    }

    pub fn picture(&mut self, file: &str) -> Option<Texture> {
        remembered(&mut self.pictures, file, || find(self.own_folder.as_ref(), file).map(Texture::from_image))
    }

    /// A picture that fills the window. In the background, it takes a few frames to come.
    pub fn backdrop(&mut self, file: &'static str) -> Option<Texture> {
        if self.backdrop.as_ref().is_none_or(|(own, _)| *own != file) {
            let folder = self.own_folder.clone();
            self.backdrop = Some((file, BackgroundTexture::start(move || find(folder.as_ref(), file))));
        }
        self.backdrop.as_mut()?.1.get(!self.in_background).cloned()
    }

    pub fn is_loading(&self) -> bool {
        self.backdrop.as_ref().is_some_and(|(_, texture)| texture.is_pending())
    }

    /// Play does not need it.
    pub fn forget_backdrops(&mut self) {
        self.backdrop = None;
    }

    /// One is shown at a time, and only that one is held.
    pub fn portrait(&mut self, look: &str) -> Option<Texture> {
        let load = || find(self.own_folder.as_ref(), &format!("portraits/{look}.png")).map(Texture::from_image);
        let portrait = remembered(&mut self.portraits, look, load)?;
        self.portraits.retain(|name, texture| name == look || texture.is_none());
        Some(portrait)
    }

    pub fn icon(&mut self, name: &str) -> Option<usize> {
        remembered(&mut self.icons, name, || {
            let mut pixels = find(self.own_folder.as_ref(), &format!("icons/{name}.png"))?;
            premultiply(&mut pixels);
            self.icon_pixels.push(pixels);
            Some(self.icon_pixels.len() - 1)
        })
    }

    pub fn icon_pixels(&self, icon: usize) -> &RgbaImage {
        &self.icon_pixels[icon]
    }
}

/// Unlike `entry`, this makes no key for a name that is already there.
fn remembered<T: Clone>(known: &mut FxHashMap<String, T>, name: &str, make: impl FnOnce() -> T) -> T {
    known.get(name).cloned().unwrap_or_else(|| known.entry(name.to_owned()).insert_entry(make()).get().clone())
}

/// A PNG does for a JPEG.
pub fn own_file(folder: &Location, file: &str) -> Option<Location> {
    [file, &file.replace(".jpg", ".png")].into_iter().map(|name| folder.join("ui").join(name)).find(Location::is_file)
}

/// Not every look has a portrait or an icon, so a missing file is no fault.
pub fn find(own_folder: Option<&Location>, file: &str) -> Option<RgbaImage> {
    let file = own_folder
        .and_then(|folder| own_file(folder, file))
        .or_else(|| own_file(&Location::built_in("assets"), file))?;
    ImageSource::from(file).decode().inspect_err(|error| crate::terminal::warn(error)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_portrait_is_let_go_when_another_is_shown() {
        let mut images = UiImages::default();
        let first = images.portrait("baker").unwrap().watch();
        assert!(images.portrait("nobody").is_none() && first.is_alive());
        assert!(images.portrait("baker_glad").is_some() && !first.is_alive());
    }
}

//! A large picture that is decoded or painted in the background, so that no frame waits for it.

use super::texture::{Texture, premultiply};
use crate::geometry::PixelSize;
use crate::platform::host::Job;
use image::RgbaImage;

pub struct BackgroundTexture {
    job: Option<Job<Option<RgbaImage>>>,
    texture: Option<Texture>,
}

impl BackgroundTexture {
    /// `make` gives an image with straight alpha, if there is one.
    pub fn start(make: impl FnOnce() -> Option<RgbaImage> + Send + 'static) -> Self {
        let job = Job::start(async {
            let mut image = make()?;
            premultiply(&mut image);
            Some(image)
        });
        Self { job: Some(job), texture: None }
    }

    /// Nothing while it is being made, unless the caller `waits`.
    pub fn get(&mut self, waits: bool) -> Option<&Texture> {
        if let Some(job) = self.job.take_if(|job| waits || job.is_finished()) {
            self.texture = job.wait().map(|image| {
                Texture::from_premultiplied(
                    PixelSize::new(image.width() as i32, image.height() as i32),
                    image.into_raw(),
                )
            });
        }
        self.texture.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }
}

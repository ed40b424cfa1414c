//! Copies small render targets to the window as plain memory, which llvmpipe does several times faster than it draws a quad.
//!
//! It does so only between pictures of one format, and windows are BGRA. A BGRA target alone would turn on its "linear"
//! rasterizer, which draws wrong pixels in Mesa 22.3. A depth buffer, never used, keeps that off.

use crate::geometry::{PixelBox, PixelSize};
use macroquad::miniquad::gl::*;

/// Targets up to this size share the one depth buffer.
const LARGEST: PixelSize = PixelSize::new(256, 256);
const GL_BGRA: u32 = 0x80e1;
const GL_TEXTURE_BINDING_2D: u32 = 0x8069;

pub struct Copier {
    depth: GLuint,
}

/// A framebuffer that can be copied from.
#[derive(Clone, Copy)]
pub struct Source(GLuint);

// SAFETY, throughout: the window's GL context is current for as long as a backend exists, and each binding that
// miniquad keeps track of is put back.
impl Copier {
    pub fn for_driver(driver: &str) -> Option<Self> {
        driver.contains("llvmpipe").then(|| {
            let mut depth = 0;
            unsafe {
                glGenRenderbuffers(1, &mut depth);
                glBindRenderbuffer(GL_RENDERBUFFER, depth);
                glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, LARGEST.width, LARGEST.height);
            }
            Self { depth }
        })
    }

    /// Remakes a texture that holds nothing yet, while its framebuffer is bound.
    pub fn adopt(&self, texture: GLuint, size: PixelSize) -> Option<Source> {
        LARGEST.contains(size).then(|| unsafe {
            let (PixelSize { width, height, .. }, usual) = (size, bound(GL_TEXTURE_BINDING_2D));
            glBindTexture(GL_TEXTURE_2D, texture);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA as _, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, std::ptr::null());
            glBindTexture(GL_TEXTURE_2D, usual);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, self.depth);
            Source(bound(GL_FRAMEBUFFER_BINDING))
        })
    }
}

impl Source {
    /// Shows the whole target in an area of its own size, while the window's framebuffer is bound.
    pub fn copy_to_window(self, area: PixelBox, window: PixelSize) {
        // If GL had to cut the area itself, it would draw a quad after all.
        let Some(to) = area.intersection(&PixelBox::from_size(window)) else { return };
        let from = to.translate(-area.min.to_vector());
        let (top, bottom) = (window.height - to.min.y, window.height - to.max.y);
        unsafe {
            let usual = bound(GL_FRAMEBUFFER_BINDING);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, self.0);
            let PixelBox { min, max } = from;
            glBlitFramebuffer(
                min.x,
                min.y,
                max.x,
                max.y,
                to.min.x,
                top,
                to.max.x,
                bottom,
                GL_COLOR_BUFFER_BIT,
                GL_NEAREST,
            );
            glBindFramebuffer(GL_READ_FRAMEBUFFER, usual);
        }
    }
}

fn bound(binding: GLenum) -> GLuint {
    let mut name = 0;
    unsafe { glGetIntegerv(binding, &mut name) };
    name as GLuint
}

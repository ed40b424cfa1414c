//! Puts the CPU's picture in the window.
//!
//! A software driver copies memory several times faster than it draws a quad, but only between pictures of one format, and
//! windows are BGRA. Each band goes through one small texture, which stays in the cache.

use super::context::{context, gl_string, read_window};
use crate::geometry::PixelSize;
use image::RgbaImage;
use lanternwake_raster::Band;
use macroquad::miniquad::PassAction;
use macroquad::miniquad::gl::*;

const GL_BGRA: u32 = 0x80e1;
const GL_UNPACK_ROW_LENGTH: u32 = 0x0cf2;
const GL_TEXTURE_BINDING_2D: u32 = 0x8069;

pub struct Presenter {
    texture: GLuint,
    framebuffer: GLuint,
    /// The texture's.
    size: PixelSize,
    window: PixelSize,
    internal_format: u32,
    /// WebGL takes no BGRA, so there each band is turned into this first.
    as_rgba: Option<Vec<u32>>,
}

// SAFETY, throughout: the window's GL context is current for as long as a backend exists, each binding that miniquad
// keeps track of is put back, and GL reads only the rows that a band holds.
impl Presenter {
    pub fn new() -> Self {
        let (mut texture, mut framebuffer) = (0, 0);
        unsafe {
            glGenTextures(1, &mut texture);
            glGenFramebuffers(1, &mut framebuffer);
        }
        let version = gl_string(GL_VERSION);
        let internal_format = if version.starts_with("OpenGL ES") { GL_BGRA } else { GL_RGBA };
        let as_rgba = version.starts_with("WebGL").then(Vec::new);
        Self { texture, framebuffer, size: PixelSize::zero(), window: PixelSize::zero(), internal_format, as_rgba }
    }

    /// Shows the bands that `draw` hands to its argument, in a window of this size.
    pub fn present(&mut self, window: PixelSize, draw: impl FnOnce(&mut dyn FnMut(&Band))) {
        self.window = window;
        context().begin_default_pass(PassAction::Nothing);
        let (usual_texture, usual_framebuffer) = (bound(GL_TEXTURE_BINDING_2D), bound(GL_FRAMEBUFFER_BINDING));
        unsafe {
            glBindTexture(GL_TEXTURE_2D, self.texture);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, self.framebuffer);
        }
        draw(&mut |band| self.copy(band));
        unsafe {
            glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, usual_framebuffer);
            glBindTexture(GL_TEXTURE_2D, usual_texture);
        }
        context().end_render_pass();
        // macroquad clears the window before each frame, which would cost as much as one more copy of it.
        unsafe {
            glEnable(GL_SCISSOR_TEST);
            glScissor(0, 0, 0, 0);
        }
    }

    pub fn picture(&self) -> RgbaImage {
        read_window(self.window)
    }

    fn copy(&mut self, band: &Band) {
        let window = self.window;
        let size @ PixelSize { width, height, .. } = PixelSize::new(window.width, band.rows.len() as i32);
        assert!(width as usize <= band.stride && band.pixels.len() >= band.stride * band.rows.len());
        let (order, stride, pixels) = match &mut self.as_rgba {
            Some(turned) => {
                turned.clear();
                for row in band.pixels.chunks(band.stride).take(band.rows.len()) {
                    turned.extend(row[..width as usize].iter().map(|pixel| pixel.swap_bytes() >> 8 | 0xff << 24));
                }
                (GL_RGBA, width as usize, turned.as_ptr())
            }
            None => (GL_BGRA, band.stride, band.pixels.as_ptr()),
        };
        if !self.size.contains(size) {
            self.size = self.size.max(size);
            let (format, PixelSize { width, height, .. }) = (self.internal_format as GLint, self.size);
            unsafe {
                glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, order, GL_UNSIGNED_BYTE, std::ptr::null());
                glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self.texture, 0);
            }
        }
        // GL counts rows from the bottom.
        let (top, bottom) = (window.height - band.rows.start, window.height - band.rows.end);
        unsafe {
            glPixelStorei(GL_UNPACK_ROW_LENGTH, stride as GLint);
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, order, GL_UNSIGNED_BYTE, pixels.cast());
            glBlitFramebuffer(0, 0, width, height, 0, top, width, bottom, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
    }
}

fn bound(binding: GLenum) -> GLuint {
    let mut name = 0;
    unsafe { glGetIntegerv(binding, &mut name) };
    name as GLuint
}

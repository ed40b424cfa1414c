//! The window's GL context, and what its driver says of itself.

use super::opaque_picture;
use crate::geometry::PixelSize;
use image::RgbaImage;
use macroquad::miniquad::{RenderingBackend, gl};
use std::ffi::CStr;

const GL_RENDERER: u32 = 0x1f01;
/// In lower case. Mesa's, Google's, Apple's and Microsoft's, and Mesa's again under Zink or a virtual machine's driver.
const SOFTWARE_DRIVERS: [&str; 6] = ["llvmpipe", "softpipe", "swiftshader", "software", "basic render", "lavapipe"];

pub fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: a backend exists only inside the window's loop, on its one thread, and no caller keeps
    // this reference across another call into macroquad.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

pub fn gl_string(name: u32) -> String {
    // SAFETY: with a current context, GL answers with a static C string.
    unsafe { CStr::from_ptr(gl::glGetString(name).cast()) }.to_string_lossy().into_owned()
}

/// The name that the GL driver gives itself.
pub fn driver() -> String {
    gl_string(GL_RENDERER)
}

pub fn is_software(driver: &str) -> bool {
    let driver = driver.to_lowercase();
    SOFTWARE_DRIVERS.iter().any(|mark| driver.contains(mark))
}

/// Waits until everything asked of GL has been drawn.
pub fn finish_drawing() {
    // SAFETY: the window's GL context is current for as long as its loop runs.
    unsafe { gl::glFinish() }
}

/// What has been drawn in the window, and not yet shown.
pub fn read_window(size: PixelSize) -> RgbaImage {
    let (mut bytes, PixelSize { width, height, .. }) = (vec![0u8; size.area() as usize * 4], size);
    // SAFETY: the buffer holds exactly the rectangle that is read.
    unsafe { gl::glReadPixels(0, 0, width, height, gl::GL_RGBA, gl::GL_UNSIGNED_BYTE, bytes.as_mut_ptr().cast()) };
    image::imageops::flip_vertical(&opaque_picture(size, bytes))
}

//! The backend that needs no display.

use super::raster::{Bitmap, draw_quad};
use super::{Backend, opaque_picture};
use crate::colour::Colour;
use crate::geometry::{PixelBox, ScreenBox};
use crate::scene::{Blend, Frame, FrameCommand, LightMap, Paint, Quad, Sampling, Texture, TextureWatch};
use image::RgbaImage;
use rustc_hash::FxHashMap;
use std::mem;

#[derive(Default)]
pub struct CpuBackend {
    screen: Bitmap,
    textures: FxHashMap<u64, (TextureWatch, Bitmap)>,
}

impl CpuBackend {
    pub fn new() -> Self {
        Self::default()
    }

    fn bitmap(&mut self, texture: Option<&Texture>) -> &mut Bitmap {
        let Some(texture) = texture else { return &mut self.screen };
        let (_, bitmap) =
            self.textures.entry(texture.id()).or_insert_with(|| (texture.watch(), Bitmap::new(texture.size())));
        texture.drain_writes(|area, bytes| bitmap.write(area, bytes));
        bitmap
    }

    fn light(&mut self, canvas: &mut Bitmap, pixels: PixelBox, LightMap { texture, area }: &LightMap) {
        let paint = Paint { texture: texture.clone(), blend: Blend::Light, sampling: Sampling::Linear };
        let quad = Quad::upright(*area, texture.whole(), Colour::WHITE);
        draw_quad(canvas, pixels, self.bitmap(Some(texture)), &paint, &quad);
    }
}

impl Backend for CpuBackend {
    fn draw(&mut self, frame: &Frame) {
        self.textures.retain(|_, (watch, _)| watch.is_alive());
        self.screen = Bitmap::new(frame.size());
        let (mut target, mut clip, mut light) = (None, None::<PixelBox>, &None);
        for command in frame.commands() {
            match command {
                FrameCommand::Target(texture) => (target, clip) = (texture.as_ref(), None),
                FrameCommand::Clip(area) => clip = Some(*area),
                FrameCommand::Lit(map) => light = map,
                FrameCommand::Draw(paint, range) => {
                    let mut canvas = mem::take(self.bitmap(target));
                    let whole = PixelBox::from_size(canvas.size);
                    let clip = clip.unwrap_or(whole).intersection_unchecked(&whole);
                    for quad in &frame.quads()[range.clone()] {
                        draw_quad(&mut canvas, clip, self.bitmap(Some(&paint.texture)), paint, quad);
                        if let Some(light) = light {
                            let covered = ScreenBox::from_points(quad.corners).round().to_i32();
                            self.light(&mut canvas, clip.intersection_unchecked(&covered), light);
                        }
                    }
                    *self.bitmap(target) = canvas;
                }
            }
        }
    }

    fn picture(&mut self) -> RgbaImage {
        opaque_picture(self.screen.size, self.screen.pixels.as_flattened().to_vec())
    }

    fn read(&mut self, texture: &Texture) -> Vec<u8> {
        self.bitmap(Some(texture)).pixels.as_flattened().to_vec()
    }

    fn texture_count(&self) -> usize {
        self.textures.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use euclid::{point2, size2};

    fn reds(frame: &Frame) -> Vec<u8> {
        let mut backend = CpuBackend::new();
        backend.draw(frame);
        backend.picture().pixels().map(|pixel| pixel[0]).collect()
    }

    #[test]
    fn a_quad_can_be_flipped_stretched_and_clipped() {
        let ramp = Texture::from_premultiplied(size2(2, 1), vec![10, 0, 0, 255, 20, 0, 0, 255]);
        let mut frame = Frame::new(size2(5, 1));
        frame.clip(PixelBox::new(point2(1, 0), point2(9, 9)));
        let corners = [point2(4.0, 0.0), point2(0.0, 0.0), point2(4.0, 1.0)];
        frame.quad(&ramp, Blend::Over, Sampling::Nearest, Quad { corners, source: ramp.whole(), tint: [255; 4] });
        assert_eq!(reds(&frame), [0, 20, 10, 10, 0]);
    }

    #[test]
    fn blends_cover_add_and_multiply() {
        let grey = Texture::from_premultiplied(size2(1, 1), vec![64, 64, 64, 255]);
        let mut frame = Frame::new(size2(3, 1));
        frame.clear(PixelBox::from_size(size2(3, 1)), Colour::hex(0x640000));
        let pixel = |x: f32| ScreenBox::new(point2(x, 0.0), point2(x + 1.0, 1.0));
        let quad = |x| Quad::upright(pixel(x), grey.whole(), Colour::WHITE);
        frame.fill(pixel(0.0), Colour::WHITE.faded(0.2));
        frame.quad(&grey, Blend::Over, Sampling::Nearest, Quad { tint: [255, 255, 255, 0], ..quad(1.0) });
        frame.quad(&grey, Blend::Light, Sampling::Linear, quad(2.0));
        assert_eq!(reds(&frame), [131, 164, 50]);
    }

    #[test]
    fn a_texture_is_freed_after_its_last_handle() {
        let (mut backend, mut frame) = (CpuBackend::new(), Frame::new(size2(1, 1)));
        let texture = Texture::new(size2(4, 4));
        frame.image(&texture, texture.whole(), frame.bounds(), Colour::WHITE);
        backend.draw(&frame);
        assert_eq!(backend.texture_count(), 1);
        drop(texture);
        frame.restart(size2(1, 1));
        backend.draw(&frame);
        assert_eq!(backend.texture_count(), 0);
    }
}

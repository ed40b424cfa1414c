//! The backend that draws in memory: for play where there is no GPU, and for all that needs no display.

use super::{Backend, opaque_picture};
use crate::geometry::PixelBox;
use crate::platform::host::cores_taken_by_jobs;
use crate::scene::{Frame, FrameCommand, Paint, Texture, TextureWatch};
use image::RgbaImage;
use lanternwake_raster::{Band, Bitmap, Draw, Pass, Rasterizer, Texels};
use rustc_hash::FxHashMap;
use std::mem;
use std::ops::Range;

#[derive(Default)]
pub struct CpuBackend {
    rasterizer: Rasterizer,
    screen: Bitmap,
    /// A pooled target has an empty one until it is drawn to. An atlas page keeps it: its sprites stay where they are.
    textures: FxHashMap<u64, (TextureWatch, Bitmap)>,
}

/// Some quads of the frame, with the state that they are drawn in.
struct QuadRun<'a> {
    paint: &'a Paint,
    quads: Range<usize>,
    clip: PixelBox,
}

/// Targets that can be drawn at the same time, because none of them reads another. `None` is the screen.
#[derive(Default)]
struct Wave<'a>(Vec<(Option<&'a Texture>, Vec<QuadRun<'a>>)>);

impl<'a> Wave<'a> {
    fn writes(&self, texture: &Texture) -> bool {
        self.0.iter().any(|(target, _)| *target == Some(texture))
    }

    fn reads(&self, texture: &Texture) -> bool {
        self.0.iter().flat_map(|(_, runs)| runs).any(|run| run.paint.texture == *texture)
    }

    fn add(&mut self, target: Option<&'a Texture>, run: QuadRun<'a>) {
        match self.0.iter_mut().rfind(|(other, _)| *other == target) {
            Some((_, runs)) => runs.push(run),
            None => self.0.push((target, vec![run])),
        }
    }
}

/// Usually two: the walking buffers, and then the screen.
fn waves(frame: &Frame) -> Vec<Wave<'_>> {
    let (mut waves, mut wave) = (Vec::new(), Wave::default());
    let (mut target, mut clip) = (None, None);
    for command in frame.commands() {
        match command {
            FrameCommand::Target(texture) => {
                (target, clip) = (texture.as_ref(), None);
                if target.is_some_and(|target| wave.reads(target)) {
                    waves.push(mem::take(&mut wave));
                }
            }
            FrameCommand::Clip(area) => clip = Some(*area),
            FrameCommand::Draw(paint, quads) => {
                if !paint.texture.is_page() && wave.writes(&paint.texture) {
                    // Nothing reads the screen, so its first squares can wait for the rest and save it a pass.
                    let screen = wave.0.pop_if(|(target, _)| target.is_none()).into_iter().collect();
                    waves.push(mem::replace(&mut wave, Wave(screen)));
                }
                let clip = clip.unwrap_or_else(|| PixelBox::from_size(target.map_or(frame.size(), Texture::size)));
                wave.add(target, QuadRun { paint, quads: quads.clone(), clip });
            }
        }
    }
    waves.push(wave);
    waves
}

impl CpuBackend {
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws a frame, and gives `show` each band of the screen as soon as it is complete. It keeps no `picture`.
    pub fn draw_and_show(&mut self, frame: &Frame, mut show: impl FnMut(&Band)) {
        self.rasterizer.busy_cores = cores_taken_by_jobs();
        self.draw_frame(frame, Some(&mut show));
    }

    fn draw_frame(&mut self, frame: &Frame, mut show: Option<&mut dyn FnMut(&Band)>) {
        self.textures.retain(|_, (watch, _)| watch.is_alive());
        for command in frame.commands() {
            match command {
                FrameCommand::Target(Some(target)) => _ = self.entry(target),
                FrameCommand::Draw(paint, _) => _ = self.update(&paint.texture),
                _ => {}
            }
        }
        let mut waves = waves(frame);
        let last = waves.len() - 1;
        if waves[last].0.iter().all(|(target, _)| target.is_some()) {
            waves[last].0.push((None, Vec::new()));
        }
        let is_begun_early = waves[..last].iter().any(|wave| wave.0.iter().any(|(target, _)| target.is_none()));
        if show.is_some() && !is_begun_early {
            self.screen = Bitmap::passing(frame.size().cast_unit());
        } else if self.screen.size() != frame.size().cast_unit() || self.screen.is_passing() {
            self.screen = Bitmap::new(frame.size().cast_unit());
        }
        for (index, wave) in waves.iter().enumerate() {
            let screen = wave.0.iter().position(|(target, _)| target.is_none()).filter(|_| index == last);
            self.draw_wave(frame, wave, &mut |pass, band| {
                if let Some(show) = show.as_mut().filter(|_| Some(pass) == screen) {
                    show(band);
                }
            });
        }
    }

    fn draw_wave(&mut self, frame: &Frame, Wave(wave): &Wave, finished: &mut dyn FnMut(usize, &Band)) {
        let mut targets: Vec<_> = wave.iter().map(|(target, _)| mem::take(self.target(*target))).collect();
        let lists: Vec<Vec<Draw>> = wave
            .iter()
            .map(|(_, runs)| {
                let mut draws = Vec::with_capacity(runs.iter().map(|run| run.quads.len()).sum());
                runs.iter().for_each(|run| run.list(frame, &self.textures[&run.paint.texture.id()].1, &mut draws));
                draws
            })
            .collect();
        let mut passes: Vec<_> = targets.iter_mut().zip(&lists).map(|(target, draws)| Pass { target, draws }).collect();
        self.rasterizer.draw(&mut passes, finished);
        for ((target, _), bitmap) in wave.iter().zip(targets) {
            match target {
                Some(texture) => *self.entry(texture) = bitmap,
                None => self.screen = bitmap,
            }
        }
    }

    fn target(&mut self, texture: Option<&Texture>) -> &mut Bitmap {
        match texture {
            Some(texture) => self.update(texture),
            None => &mut self.screen,
        }
    }

    fn entry(&mut self, texture: &Texture) -> &mut Bitmap {
        &mut self.textures.entry(texture.id()).or_insert_with(|| (texture.watch(), Bitmap::default())).1
    }

    /// Makes the texture's pixels if it has none, and gives it what has been written to it.
    fn update(&mut self, texture: &Texture) -> &mut Bitmap {
        let bitmap = self.entry(texture);
        if bitmap.size().is_empty() && !texture.is_page() {
            *bitmap = Bitmap::new(texture.size().cast_unit());
        }
        texture.drain_writes(|area, bytes| bitmap.write(area.cast_unit(), bytes));
        bitmap
    }
}

impl<'a> QuadRun<'a> {
    fn list(&self, frame: &Frame, bitmap: &'a Bitmap, draws: &mut Vec<Draw<'a>>) {
        let (&Paint { blend, sampling, .. }, sprites) = (self.paint, self.paint.texture.sprites());
        for (quad, slot) in frame.quads()[self.quads.clone()].iter().zip(&frame.slots()[self.quads.clone()]) {
            let (texels, source) = match sprites.get(*slot as usize) {
                Some(sprite) => {
                    (Texels::Spans(&sprite.image), quad.source.translate(-sprite.corner.to_vector().to_f32()))
                }
                None => (Texels::Bitmap(bitmap), quad.source),
            };
            let [origin, right, down] = quad.corners;
            let (corners, clip) = ([origin.cast_unit(), right.cast_unit(), down.cast_unit()], self.clip.cast_unit());
            draws.push(Draw { texels, source, corners, tint: quad.tint, blend, sampling, clip });
        }
    }
}

impl Backend for CpuBackend {
    fn draw(&mut self, frame: &Frame) {
        self.draw_frame(frame, None);
    }

    fn picture(&mut self) -> RgbaImage {
        opaque_picture(self.screen.size().cast_unit(), self.screen.to_rgba())
    }

    fn read(&mut self, texture: &Texture) -> Vec<u8> {
        self.update(texture).to_rgba()
    }

    fn texture_count(&self) -> usize {
        self.textures.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::Colour;
    use crate::geometry::ScreenBox;
    use crate::scene::{Blend, Quad, Sampling};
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
    fn a_target_is_read_as_it_was_at_that_point_of_the_frame() {
        let ([first, second], mut frame) = ([(); 2].map(|()| Texture::new(size2(1, 1))), Frame::new(size2(4, 1)));
        let paint = |frame: &mut Frame, target: &Texture, red: u32| {
            frame.target(Some(target));
            frame.clear(PixelBox::from_size(size2(1, 1)), Colour::hex(red << 16));
        };
        let copy = |frame: &mut Frame, from: &Texture, to: Option<&Texture>, x: f32| {
            frame.target(to);
            frame.image(from, from.whole(), ScreenBox::new(point2(x, 0.0), point2(x + 1.0, 1.0)), Colour::WHITE);
        };
        paint(&mut frame, &first, 10);
        copy(&mut frame, &first, None, 0.0);
        copy(&mut frame, &first, Some(&second), 0.0);
        paint(&mut frame, &first, 20);
        copy(&mut frame, &second, None, 1.0);
        copy(&mut frame, &first, None, 2.0);
        paint(&mut frame, &second, 30);
        copy(&mut frame, &second, None, 3.0);
        paint(&mut frame, &second, 40);
        let mut shown = Vec::new();
        CpuBackend::new()
            .draw_and_show(&frame, |band| shown.extend(band.pixels[..4].iter().map(|pixel| pixel >> 16 & 255)));
        assert_eq!(shown, [10, 10, 20, 30], "the screen is shown once, when it is complete");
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

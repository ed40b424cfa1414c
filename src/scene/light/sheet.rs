//! A coarse picture that is written anew for each frame.

use crate::geometry::{PixelBox, PixelSize, ScreenBox, ScreenPoint};
use crate::scene::{TexelBox, Texture, Wash};
use euclid::{point2, size2};
use lanternwake_light::Rows;

/// A texture grows by this many texels at a time, so that a change of zoom makes few new ones.
const GROWTH: i32 = 64;

#[derive(Default)]
pub struct Sheet {
    texture: Option<Texture>,
    texels: Vec<[u8; 4]>,
    size: PixelSize,
    /// Where it lies, if this frame has it.
    area: Option<ScreenBox>,
}

impl Sheet {
    pub fn put_away(&mut self) {
        self.area = None;
    }

    /// All its texels must then be written.
    pub fn begin(&mut self, size: PixelSize, area: ScreenBox) {
        (self.size, self.area) = (size, Some(area));
        self.texels.resize(self.texels.len().max(size.area() as usize), [0; 4]);
    }

    pub fn rows_from(&mut self, x: usize, y: usize) -> Rows<'_> {
        let stride = self.size.width as usize;
        Rows { texels: &mut self.texels[y * stride + x..], stride }
    }

    pub fn finish(&mut self) {
        if self.texture.as_ref().is_none_or(|texture| !texture.size().contains(self.size)) {
            // It has room for one more patch, since the view may straddle that many.
            let had = self.texture.as_ref().map_or(size2(0, 0), Texture::size);
            self.texture = Some(Texture::new((self.size + size2(GROWTH, GROWTH)).max(had)));
        }
        let texels = self.texels[..self.size.area() as usize].as_flattened();
        self.texture.iter().for_each(|texture| texture.write(PixelBox::from_size(self.size), texels));
    }

    pub fn wash(&self) -> Option<Wash> {
        let source = TexelBox::from_size(self.size.to_f32().cast_unit());
        Some(Wash { area: self.area?, texture: self.texture.clone()?, source })
    }

    /// The texel nearest to a point of the screen.
    pub fn at(&self, point: ScreenPoint) -> Option<[u8; 4]> {
        let area = self.area?;
        let texel = ((point - area.min) * (self.size.width as f32 / area.width())).to_point().try_cast()?;
        let texel = texel.clamp(point2(0, 0), point2(self.size.width - 1, self.size.height - 1));
        Some(self.texels[(texel.y * self.size.width + texel.x) as usize])
    }
}

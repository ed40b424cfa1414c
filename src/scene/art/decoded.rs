//! An image's pixels as its file has them. A PNG with a palette stays at one byte a pixel, in memory as on the disk.

use crate::files::FileError;
use crate::map::{ImageBox, ImageSource};
use euclid::default::{Point2D, Size2D};
use euclid::size2;
use image::RgbaImage;
use lanternwake_raster::{ColourTable, SpanImage};
use png::{BitDepth, ColorType};
use std::borrow::Cow;
use std::io::Cursor;

pub struct DecodedImage {
    size: Size2D<i32>,
    /// RGBA with straight alpha, or else places in the palette.
    bytes: Vec<u8>,
    palette: Option<(Box<[[u8; 4]; 256]>, ColourTable)>,
}

impl From<RgbaImage> for DecodedImage {
    fn from(image: RgbaImage) -> Self {
        Self { size: size2(image.width(), image.height()).to_i32(), bytes: image.into_raw(), palette: None }
    }
}

impl DecodedImage {
    /// `memory` is that of the image before: touching new memory costs as much as decoding.
    pub fn read(source: &ImageSource, mut memory: Vec<u8>) -> Result<Self, FileError> {
        let (width, height) = source.size()?;
        match read_indexed(source, &mut memory) {
            Some(colours) => {
                let palette = Some((Box::new(colours), ColourTable::new(&colours)));
                Ok(Self { size: size2(width, height).to_i32(), bytes: memory, palette })
            }
            None => source.decode_into(memory).map(Self::from),
        }
    }

    pub fn into_memory(self) -> Vec<u8> {
        self.bytes
    }

    pub fn whole(&self) -> ImageBox {
        ImageBox::from_size(self.size)
    }

    /// With straight alpha.
    #[inline]
    pub fn pixel(&self, at: Point2D<i32>) -> [u8; 4] {
        let index = at.y as usize * self.size.width as usize + at.x as usize;
        match &self.palette {
            Some((colours, _)) => colours[usize::from(self.bytes[index])],
            None => self.bytes.as_chunks().0[index],
        }
    }

    /// The drawn part of an area, and where that lies.
    pub fn cut(&self, area: ImageBox) -> Option<(SpanImage, ImageBox)> {
        match &self.palette {
            Some((_, table)) => SpanImage::cut_indexed(&self.bytes, table, self.size.width as usize, area),
            None => SpanImage::cut(&self.bytes, self.size.width as usize, area),
        }
    }
}

/// Gives the palette, if it is a sound PNG that has one. The general decoder has the words for any fault.
fn read_indexed(source: &ImageSource, indices: &mut Vec<u8>) -> Option<[[u8; 4]; 256]> {
    let file = match &source.embedded {
        Some(bytes) => Cow::Borrowed(&**bytes),
        None => source.file.read().ok()?,
    };
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    let (ColorType::Indexed, depth) = reader.output_color_type() else { return None };
    indices.resize(reader.output_buffer_size()?, 0);
    let frame = reader.next_frame(indices).ok()?;
    if depth != BitDepth::Eight {
        let (bits, width) = (depth as usize, frame.width as usize);
        let index_at = |row: &[u8], x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
        *indices = indices.chunks(frame.line_size).flat_map(|row| (0..width).map(move |x| index_at(row, x))).collect();
    }
    let info = Some(reader.info()).filter(|info| info.size() == (frame.width, frame.height))?;
    let (entries, alphas) = (info.palette.as_deref()?.as_chunks().0, info.trns.as_deref().unwrap_or_default());
    Some(std::array::from_fn(|index| {
        let [r, g, b] = entries.get(index).copied().unwrap_or_default();
        let colour = [r, g, b, alphas.get(index).copied().unwrap_or(255)];
        if source.colour_key.is_some_and(|key| colour == [key.r, key.g, key.b, 255]) { [0; 4] } else { colour }
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::Colour;
    use crate::files::Location;

    #[test]
    fn a_palette_gives_the_pixels_that_the_general_decoder_does_in_a_quarter_of_the_memory() {
        for (depth, pixels) in
            [(BitDepth::Eight, [0, 1, 2, 3, 1, 0].repeat(100)), (BitDepth::Two, [0x1b, 0x41].repeat(75))]
        {
            compare_decoders(depth, &pixels);
        }
    }

    fn compare_decoders(depth: BitDepth, pixels: &[u8]) {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 200, 3);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(depth);
        encoder.set_palette([9, 9, 9, 200, 100, 50, 255, 0, 255, 1, 2, 3].as_slice());
        encoder.set_trns([0, 128].as_slice());
        encoder.write_header().unwrap().write_image_data(pixels).unwrap();
        let source = |bytes: &[u8]| ImageSource {
            file: Location::built_in("sheet.tsx"),
            embedded: Some(bytes.into()),
            colour_key: Some(Colour::hex(0xff00ff)),
        };

        let images =
            [DecodedImage::read(&source(&bytes), Vec::new()).unwrap(), source(&bytes).decode().unwrap().into()];
        let [(indexed, drawn), (general, expected)] = images.map(|image| image.cut(image.whole()).unwrap());
        assert_eq!(drawn, expected);
        assert_eq!(indexed.to_bordered_bitmap().to_rgba(), general.to_bordered_bitmap().to_rgba());
        assert!(indexed.bytes() * 100 < general.bytes() * 27);

        let error = DecodedImage::read(&source(&bytes[..bytes.len() - 25]), Vec::new()).err().unwrap();
        assert!(error.to_string().starts_with("sheet.tsx: "), "{error}");
    }
}

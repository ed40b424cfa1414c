//! The images that tiles are cut from.

use super::limits;
use crate::colour::Colour;
use crate::files::{FileError, Location};
use image::{ColorType, DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImageSource {
    pub file: Location,
    /// If there are bytes here, `file` is the map or the tileset that they were written in.
    pub embedded: Option<Arc<[u8]>>,
    /// Pixels of this colour are transparent.
    pub colour_key: Option<Colour>,
}

// Each tile is looked up by its image, so hashing every byte of an embedded one would be slow.
impl Hash for ImageSource {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.file, self.embedded.as_ref().map(|bytes| bytes.len()), self.colour_key).hash(state);
    }
}

impl From<Location> for ImageSource {
    fn from(file: Location) -> Self {
        Self { file, embedded: None, colour_key: None }
    }
}

trait Stream: BufRead + Seek {}
impl<T: BufRead + Seek> Stream for T {}

impl ImageSource {
    /// The width and the height, from the file's header alone.
    pub fn size(&self) -> Result<(u32, u32), FileError> {
        self.file.listed_size().filter(|_| self.embedded.is_none()).map_or_else(|| Ok(self.open()?.dimensions()), Ok)
    }

    /// The pixels, with straight alpha.
    pub fn decode(&self) -> Result<RgbaImage, FileError> {
        self.decode_into(Vec::new())
    }

    /// The same, in memory that has been used before: touching new memory costs as much as decoding.
    pub fn decode_into(&self, mut memory: Vec<u8>) -> Result<RgbaImage, FileError> {
        let decoder = self.open()?;
        let pixels = if decoder.color_type() == ColorType::Rgba8 {
            let (width, height) = decoder.dimensions();
            memory.resize(decoder.total_bytes() as usize, 0);
            let read = decoder.read_image(&mut memory);
            read.map(|()| RgbaImage::from_raw(width, height, memory).expect("the memory was sized for it"))
        } else {
            DynamicImage::from_decoder(decoder).map(DynamicImage::into_rgba8)
        };
        let mut pixels = pixels.map_err(|error| self.file.error(error))?;
        if let Some(key) = self.colour_key {
            pixels
                .pixels_mut()
                .filter(|pixel| pixel.0 == [key.r, key.g, key.b, 255])
                .for_each(|pixel| pixel.0 = [0; 4]);
        }
        Ok(pixels)
    }

    fn open(&self) -> Result<impl ImageDecoder, FileError> {
        let stream: Box<dyn Stream> = match (&self.embedded, &self.file) {
            (Some(bytes), _) => Box::new(Cursor::new(bytes.clone())),
            (None, Location::Disk(path)) if path.is_file() => {
                Box::new(BufReader::new(File::open(path).map_err(|error| self.file.error(error))?))
            }
            (None, Location::Disk(_)) => return Err(self.file.error("no such file")),
            (None, Location::BuiltIn(_) | Location::Zipped(_)) => Box::new(Cursor::new(self.file.read()?)),
        };
        let mut reader = ImageReader::new(stream).with_guessed_format().map_err(|error| self.file.error(error))?;
        if reader.format().is_none_or(|format| !format.reading_enabled()) {
            return Err(self.file.error("not a PNG, JPEG, BMP, GIF or WebP image"));
        }
        // The library's own limit on memory would refuse the largest images allowed below.
        reader.no_limits();
        let decoder = reader.into_decoder().map_err(|error| self.file.error(error))?;
        let ((width, height), most) = (decoder.dimensions(), limits::IMAGE_SIDE);
        if width.max(height) > most {
            return Err(self.file.error(format_args!("{width}x{height} pixels; the limit is {most} a side")));
        }
        Ok(decoder)
    }
}

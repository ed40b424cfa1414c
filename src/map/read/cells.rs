//! Decodes a layer's tile numbers row by row, so that no more than the grid itself is ever held.

use super::input::excerpt;
use crate::files::{FileError, line_ends};
use crate::geometry::{Cell, CellBox};
use crate::map::{Grid, TileRef};
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use std::borrow::Cow;
use std::io::{self, Read};

/// A fault in the data gets its line from where reading stopped; one in a tileset has its own.
pub enum DataFault {
    Here(String),
    Elsewhere(FileError),
}

/// Tile numbers as a file holds them.
pub enum Numbers<'a> {
    Csv { text: &'a str, read: usize },
    Binary(Box<dyn Read + 'a>),
}

impl<'a> Numbers<'a> {
    pub fn csv(text: &'a str) -> Self {
        Self::Csv { text, read: 0 }
    }

    pub fn base64(text: &'a str, compression: &str) -> Result<Self, String> {
        let bytes = base64_bytes(text);
        Ok(Self::Binary(match compression {
            "" => Box::new(bytes),
            "zlib" => Box::new(flate2::read::ZlibDecoder::new(bytes)),
            "gzip" => Box::new(flate2::read::GzDecoder::new(bytes)),
            "zstd" => Box::new(zstd::Decoder::new(bytes).map_err(|error| error.to_string())?),
            other => return Err(format!("unknown compression {}", excerpt(other))),
        }))
    }

    /// How many lines into the text reading has come.
    pub fn lines_read(&self) -> u32 {
        if let Self::Csv { text, read } = self { line_ends(&text.as_bytes()[..*read]) } else { 0 }
    }

    /// Fills `area` of the grid, which the numbers must match exactly.
    pub fn fill(
        &mut self,
        grid: &mut Grid<Option<TileRef>>,
        area: CellBox,
        mut tile: impl FnMut(u32) -> Result<Option<TileRef>, FileError>,
    ) -> Result<(), DataFault> {
        let (width, height) = (area.width(), area.height());
        let (mut numbers, mut row) = (vec![[0; 4]; width as usize], vec![None; width as usize]);
        // A small table in front of `tile`, since a layer repeats a few hundred numbers millions of times.
        let mut recent = [(0, None); 1024];
        for y in area.y_range() {
            if !self.read(&mut numbers).map_err(DataFault::Here)? {
                return Err(DataFault::Here(format!("the tile data ends in row {} of {height}", y - area.min.y + 1)));
            }
            for (cell, &number) in row.iter_mut().zip(&numbers) {
                let number = u32::from_le_bytes(number);
                let known = &mut recent[(number ^ number >> 22) as usize % 1024];
                if known.0 != number {
                    *known = (number, if number == 0 { None } else { tile(number).map_err(DataFault::Elsewhere)? });
                }
                *cell = known.1;
            }
            grid.set_row(Cell::new(area.min.x, y), &row);
        }
        if self.read(&mut [[0; 4]]).map_err(DataFault::Here)? {
            return Err(DataFault::Here(format!("the tile data holds more than {width}x{height} cells")));
        }
        Ok(())
    }

    /// Returns whether there were enough numbers left.
    fn read(&mut self, numbers: &mut [[u8; 4]]) -> Result<bool, String> {
        match self {
            Self::Binary(bytes) => match bytes.read_exact(numbers.as_flattened_mut()) {
                Ok(()) => Ok(true),
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
                Err(error) => Err(format!("the tile data is damaged: {error}")),
            },
            Self::Csv { text, read } => {
                for slot in numbers {
                    let Some(number) = next_in_csv(text, read)? else { return Ok(false) };
                    *slot = number.to_le_bytes();
                }
                Ok(true)
            }
        }
    }
}

/// White space and missing padding are allowed.
pub fn base64_bytes(text: &str) -> impl Read {
    const ENGINE: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    let mut letters = Cow::Borrowed(text.trim().as_bytes());
    if memchr::memchr3(b'\n', b' ', b'\t', &letters).is_some() {
        letters.to_mut().retain(|letter| !letter.is_ascii_whitespace());
    }
    base64::read::DecoderReader::new(io::Cursor::new(letters), &ENGINE)
}

#[inline]
fn next_in_csv(text: &str, read: &mut usize) -> Result<Option<u32>, String> {
    let separates = |byte: u8| matches!(byte, b',' | b' ' | b'\n' | b'\r' | b'\t');
    let bytes = text.as_bytes();
    let mut end = *read;
    while end < bytes.len() && separates(bytes[end]) {
        end += 1;
    }
    let (start, mut number) = (end, 0u64);
    while end < bytes.len() && bytes[end].is_ascii_digit() && number <= u32::MAX.into() {
        number = number * 10 + u64::from(bytes[end] - b'0');
        end += 1;
    }
    *read = end;
    match u32::try_from(number) {
        Ok(number) if end == bytes.len() || separates(bytes[end]) => Ok((end > start).then_some(number)),
        _ => {
            let word = text[start..].split([',', '\n', '\r']).next().unwrap_or_default();
            Err(format!("{} is not a tile number", excerpt(word)))
        }
    }
}

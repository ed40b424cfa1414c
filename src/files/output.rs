//! Files that a command writes where its user says.
//!
//! Each ends with a checksum of itself, which no editor keeps true. So a command can replace what it wrote before, as
//! scripts expect, and still never replaces somebody's work.

use crate::platform::host::disk::AtomicFile;
use anyhow::{Context, bail};
use flate2::CrcWriter;
use image::RgbaImage;
use image::codecs::png::PngEncoder;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The chunk that every PNG ends with.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

#[derive(Clone, Copy)]
pub enum OutputFormat {
    Png,
    Xml,
    Script,
    /// An executable that ends with a zip.
    Game,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overwrite {
    /// Only a file that is as the game wrote it, or empty.
    Unedited,
    Anything,
}

/// Appears whole on `commit`, or not at all.
pub struct OutputFile {
    writer: BufWriter<CrcWriter<AtomicFile>>,
    format: OutputFormat,
}

impl OutputFormat {
    /// What the format requires to come last. The checksum goes before it, and counts it.
    fn ending(self) -> &'static [u8] {
        match self {
            Self::Png => PNG_END,
            // The length of a zip's comment.
            Self::Game => &[0; 2],
            Self::Xml | Self::Script => b"",
        }
    }

    fn trailer(self, checksum: u32) -> Vec<u8> {
        let note = format!("Written by Lanternwake, CRC-32 {checksum:08x}");
        match self {
            Self::Xml => format!("<!-- {note} -->\n").into_bytes(),
            Self::Script => format!("# {note}\n").into_bytes(),
            Self::Game => [&(note.len() as u16).to_le_bytes(), note.as_bytes()].concat(),
            Self::Png => {
                let chunk = format!("tEXtComment\0{note}").into_bytes();
                [&(chunk.len() as u32 - 4).to_be_bytes(), &chunk[..], &super::checksum(&chunk).to_be_bytes(), PNG_END]
                    .concat()
            }
        }
    }

    fn is_unedited(self, mut file: File) -> io::Result<bool> {
        let length = file.metadata()?.len();
        let Some(body) = length.checked_sub(self.trailer(0).len() as u64) else { return Ok(length == 0) };
        let (mut summed, mut trailer) = (CrcWriter::new(io::sink()), Vec::new());
        io::copy(&mut (&mut file).take(body).chain(self.ending()), &mut summed)?;
        file.read_to_end(&mut trailer)?;
        Ok(trailer == self.trailer(summed.crc().sum()))
    }
}

impl Overwrite {
    pub fn forced_if(force: bool) -> Self {
        if force { Self::Anything } else { Self::Unedited }
    }
}

impl OutputFile {
    /// `remedy` tells the user how to go on if a file is in the way.
    pub fn create(path: &Path, format: OutputFormat, overwrite: Overwrite, remedy: &str) -> anyhow::Result<Self> {
        // Renaming over a device or a pipe, such as /dev/null, would remove it.
        if path.exists() && !path.is_file() {
            bail!("what is there is not an ordinary file; choose another name");
        }
        if overwrite == Overwrite::Unedited && path.is_file() && !format.is_unedited(File::open(path)?)? {
            bail!("the file that is there has been edited, or comes from elsewhere; {remedy}");
        }
        Ok(Self { writer: BufWriter::new(CrcWriter::new(AtomicFile::open(path)?)), format })
    }

    pub fn commit(self) -> io::Result<()> {
        let summed = self.writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        let (trailer, mut file) = (self.format.trailer(summed.crc().sum()), summed.into_inner());
        file.seek(SeekFrom::End(-(self.format.ending().len() as i64)))?;
        file.write_all(&trailer)?;
        file.commit()
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The image crate's `save` would bring every other format's encoder into the executable.
pub fn write_png(picture: &RgbaImage, path: &Path) -> anyhow::Result<()> {
    let write = || {
        let mut file = OutputFile::create(path, OutputFormat::Png, Overwrite::Unedited, "choose another name")?;
        picture.write_with_encoder(PngEncoder::new(&mut file))?;
        anyhow::Ok(file.commit()?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_replaced_until_any_byte_of_it_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let (path, picture) = (folder.path().join("a.png"), RgbaImage::from_pixel(3, 2, [9, 8, 7, 255].into()));
        File::create(&path).unwrap();
        (0..2).for_each(|_| write_png(&picture, &path).unwrap());
        let bytes = std::fs::read(&path).unwrap();
        let mut reader = png::Decoder::new(io::Cursor::new(&bytes)).read_info().unwrap();
        reader.finish().unwrap();
        assert!(reader.info().uncompressed_latin1_text[0].text.contains("Lanternwake"));
        assert_eq!(image::open(&path).unwrap().into_rgba8(), picture);
        for index in 0..bytes.len() {
            let mut edited = bytes.clone();
            edited[index] ^= 1;
            std::fs::write(&path, &edited).unwrap();
            assert!(write_png(&picture, &path).is_err() && std::fs::read(&path).unwrap() == edited, "{index}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn what_is_not_an_ordinary_file_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        for path in [&*pipe, folder.path()] {
            let refusal = OutputFile::create(path, OutputFormat::Png, Overwrite::Anything, "").err().unwrap();
            assert!(refusal.to_string().contains("not an ordinary file"));
        }
    }
}

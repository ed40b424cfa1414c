//! `lanternwake render`: a whole map as a PNG.

use super::values::FORCE_HINT;
use crate::backend::{Backend, CpuBackend, GlBackend};
use crate::files::{Location, OutputFile, OutputFormat, Overwrite};
use crate::geometry::PixelBox;
use crate::map::{Map, read_map_as_drawn};
use crate::map::{Role, read_map};
use crate::platform::{WindowOptions, open_window};
use crate::scene::{Frame, MapPicture, Texture};
use crate::terminal::warn;
use anyhow::Context;
use euclid::{point2, size2};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The picture is drawn in parts of this size and written a row of parts at a time, so its size costs little memory.
const PART: (i32, i32) = (2048, 256);

/// Draw a map as a PNG, as Tiled does: no player, light or interface
#[derive(clap::Args)]
pub struct RenderArguments {
    /// A Tiled or Flare map, or a Tiled world
    map: PathBuf,
    /// The PNG to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Replace that file even if it has been edited, or comes from elsewhere
    #[arg(long)]
    force: bool,
    /// Leave out the layers and groups of this name; may be given more than once
    #[arg(long, value_name = "NAME")]
    hide_layer: Vec<String>,
    /// Pixels of the picture to one pixel of a tile
    #[arg(long, default_value_t = 1.0, value_name = "S", value_parser = positive)]
    scale: f64,
    /// Also paint the shadows that tiles name with their `shadow` property, and let hills hide things, as in play
    #[arg(long)]
    shadows: bool,
    /// Grow the picture to hold all that Tiled's canvas cuts off
    #[arg(long)]
    uncropped: bool,
    /// What draws it; gl needs a display
    #[arg(long, value_enum, default_value_t = BackendKind::Cpu)]
    backend: BackendKind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BackendKind {
    Cpu,
    Gl,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|scale: &f64| scale.is_finite() && *scale > 0.0).ok_or("write a number above 0")
}

pub fn run(arguments: RenderArguments) -> anyhow::Result<()> {
    let RenderArguments { map, output, force, hide_layer, scale, shadows, uncropped, backend } = arguments;
    let file = Location::Disk(map);
    let mut map = read_map_as_drawn(&file, &|area| MapPicture::size_for(&file, area, scale).map(drop))?;
    if map.has_stated_levels() && shadows {
        map = read_map(&file)?;
    } else if map.has_stated_levels() {
        // Tiled sorts nothing from one level to the next.
        map.layers.iter_mut().filter(|it| it.is_drawn()).for_each(|layer| layer.role = Role::Background);
    }
    for name in hide_layer {
        if !hide(&mut map, &name) {
            warn(format_args!("{file}: there is no layer or group \"{name}\" to hide"));
        }
    }
    let canvas = MapPicture::new(&map, scale, shadows, uncropped)?;
    map.warnings.iter().chain(&canvas.warnings).for_each(warn);
    let overwrite = Overwrite::forced_if(force);
    match backend {
        BackendKind::Cpu => write_picture(&map, canvas, &mut CpuBackend::new(), &output, overwrite),
        BackendKind::Gl => open_window(WindowOptions::plain(size2(64, 64)), async move {
            write_picture(&map, canvas, &mut GlBackend::new()?, &output, overwrite)
        }),
    }
}

/// Says whether any layer or group has the name.
fn hide(map: &mut Map, name: &str) -> bool {
    let is_named = |own: &String| own.to_lowercase() == name.to_lowercase();
    let mut is_found = false;
    for layer in map.layers.iter_mut().filter(|layer| is_named(&layer.name) || layer.groups.iter().any(is_named)) {
        (layer.visible, is_found) = (false, true);
    }
    is_found
}

fn write_picture(
    map: &Map,
    canvas: MapPicture,
    backend: &mut impl Backend,
    path: &Path,
    overwrite: Overwrite,
) -> anyhow::Result<()> {
    let write = || {
        let mut file = OutputFile::create(path, OutputFormat::Png, overwrite, FORCE_HINT)?;
        encode(map, canvas, backend, &mut file)?;
        anyhow::Ok(file.commit()?)
    };
    write().with_context(|| format!("{}: cannot write the picture", path.display()))
}

fn encode(map: &Map, mut canvas: MapPicture, backend: &mut impl Backend, file: impl Write) -> anyhow::Result<()> {
    let size = canvas.size;
    let mut encoder = png::Encoder::new(file, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut header = encoder.write_header()?;
    let mut stream = header.stream_writer()?;

    let target = Texture::new(size2(PART.0.min(size.width), PART.1));
    let mut frame = Frame::new(size2(1, 1));
    let (row_bytes, part_row_bytes) = (size.width as usize * 4, target.size().width as usize * 4);
    let mut rows = vec![0; row_bytes * PART.1 as usize];
    for top in (0..size.height).step_by(PART.1 as usize) {
        let bottom = (top + PART.1).min(size.height);
        for left in (0..size.width).step_by(PART.0 as usize) {
            let part = PixelBox::new(point2(left, top), point2((left + PART.0).min(size.width), bottom));
            frame.restart(size2(1, 1));
            canvas.paint(&mut frame, map, part, &target);
            backend.draw(&frame);
            let length = part.width() as usize * 4;
            for (row, pixels) in rows.chunks_mut(row_bytes).zip(backend.read(&target).chunks(part_row_bytes)) {
                row[left as usize * 4..][..length].copy_from_slice(&pixels[..length]);
            }
        }
        let rows = &mut rows[..row_bytes * (bottom - top) as usize];
        straighten_alpha(rows);
        stream.write_all(rows)?;
    }
    stream.finish()?;
    Ok(header.finish()?)
}

fn straighten_alpha(bytes: &mut [u8]) {
    for [r, g, b, a] in bytes.as_chunks_mut().0 {
        if *a != 0 && *a != 255 {
            let alpha = u32::from(*a);
            [*r, *g, *b] = [*r, *g, *b].map(|channel| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8);
        }
    }
}

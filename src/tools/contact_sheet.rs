//! One picture of every look, each with its name.

use crate::backend::{Backend, CpuBackend};
use crate::colour::Colour;
use crate::files::FileError;
use crate::geometry::{PixelBox, PixelSize};
use crate::scene::{LookLibrary, Texture};
use crate::ui::paint::theme::BODY;
use crate::ui::paint::{Canvas, Rect};
use image::RgbaImage;
use image::imageops::crop_imm;

const COLUMNS: usize = 12;
/// In pixels.
const CELL: f32 = 160.0;
const GROUND: Colour = Colour::hex(0x4f6a5c);

pub fn contact_sheet(library: &LookLibrary) -> Result<RgbaImage, FileError> {
    let (looks, mut canvas, mut backend) = (library.all(), Canvas::default(), CpuBackend::new());
    canvas.restart_at_scale(PixelSize::new(COLUMNS as i32, looks.len().div_ceil(COLUMNS) as i32) * CELL as i32, 1.0);
    canvas.frame.clear(PixelBox::from_size(canvas.frame.size()), GROUND);
    for (index, look) in looks.keys().enumerate() {
        let mut cell =
            Rect::new((index % COLUMNS) as f32 * CELL, (index / COLUMNS) as f32 * CELL, CELL, CELL).inset(4.0, 4.0);
        canvas.label(look, cell.cut_bottom(24.0), BODY.sized(15.0).centred());
        let Some((image, area)) = library.portrait_of(look) else { continue };
        let area = area.to_u32();
        let picture = crop_imm(&image.decode()?, area.min.x, area.min.y, area.width(), area.height()).to_image();
        canvas.images.is_pixel_art = area.width().max(area.height()) <= 48;
        let side = area.size().to_vector() * if canvas.images.is_pixel_art { 3 } else { 1 };
        if !picture.is_empty() {
            canvas.picture(&Texture::from_image(picture), cell.middle(side.x as f32, side.y as f32));
        }
    }
    backend.draw(&canvas.frame);
    Ok(backend.picture())
}

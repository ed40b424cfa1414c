//! Looks at tiles' pixels, where names and properties leave a question open.

use crate::geometry::Projection;
use crate::map::{Grid, ImageBox, Palette, TileId, TileRef};
use euclid::point2;
use image::{GenericImageView, RgbaImage};
use rustc_hash::{FxHashMap, FxHashSet};

/// Fainter pixels, such as those of a shadow, hide nobody.
const OPAQUE: u8 = 160;
const PLAIN_COLOURS: usize = 3;

/// Decodes an image when it is first asked about. One that cannot be read is for the scene to report.
#[derive(Default)]
pub struct Artwork {
    images: FxHashMap<usize, Option<RgbaImage>>,
    rises: FxHashMap<TileId, f64>,
}

impl Artwork {
    fn pixels(&mut self, palette: &Palette, tile: TileId) -> Option<impl Iterator<Item = (u32, u32, [u8; 4])>> {
        let (index, area) = palette[tile].image?;
        let image = self.images.entry(index).or_insert_with(|| palette.images[index].decode().ok()).as_ref()?;
        let area = area.to_u32();
        let rows = area.y_range().flat_map(move |y| area.x_range().map(move |x| (x, y)));
        Some(
            rows.filter(|&(x, y)| image.in_bounds(x, y))
                .map(move |(x, y)| (x - area.min.x, y - area.min.y, image[(x, y)].0)),
        )
    }

    /// Whether it looks like a mark for the editor: missing, see-through, or in a colour or two.
    pub fn is_plain(&mut self, palette: &Palette, tile: TileId) -> bool {
        let pixels = self.pixels(palette, tile).into_iter().flatten();
        let mut colours = FxHashSet::default();
        pixels.filter(|(.., pixel)| pixel[3] == u8::MAX).all(|(.., pixel)| {
            colours.insert(pixel);
            colours.len() <= PLAIN_COLOURS
        })
    }

    /// If it is a floor or a block that fills a diamond cell, how many pixels above the cell its top is drawn.
    pub fn top(&mut self, palette: &Palette, projection: &Projection, id: TileId) -> Option<f64> {
        let (tile, cell) = (&palette[id], projection.tile_size());
        let scale = tile.size.height / f64::from(tile.image?.1.height());
        let opaque = self.pixels(palette, id)?.filter(|(.., pixel)| pixel[3] >= OPAQUE);
        let opaque: FxHashSet<_> = opaque.map(|(x, y, _)| point2(x as i32, y as i32)).collect();
        let ink = ImageBox::from_points(&opaque).to_f64();
        let has = |across: f64, down: f64| {
            opaque.contains(
                &point2(ink.center().x + across * cell.width / scale, ink.min.y + down * cell.height / scale).to_i32(),
            )
        };
        let is_diamond = has(-0.36, 0.56) && has(0.36, 0.56) && has(0.0, 0.5) && !has(-0.42, 0.1) && !has(0.42, 0.1);
        let fills_cell = (0.9..1.15).contains(&(ink.width() * scale / cell.width));
        (is_diamond && fills_cell).then_some(tile.size.height - tile.offset.y - cell.height - ink.min.y * scale)
    }

    /// How far its picture rises above its cell, in the cell's heights. A large patch of ground does not rise.
    pub fn rise(&mut self, palette: &Palette, projection: &Projection, id: TileId) -> f64 {
        let (tile, cell) = (&palette[id], projection.tile_size());
        let headroom = tile.size.height - tile.offset.y - cell.height;
        let Some((_, area)) = tile.image.filter(|_| headroom > 0.0) else { return 0.0 };
        if let Some(&rise) = self.rises.get(&id) {
            return rise;
        }
        let (mut count, pixels) = (0, self.pixels(palette, id).into_iter().flatten());
        let opaque = pixels.filter(|(.., pixel)| pixel[3] >= OPAQUE).inspect(|_| count += 1);
        let ink = ImageBox::from_points(opaque.map(|(x, y, _)| point2(x as i32, y as i32)));
        let scale = tile.size.height / f64::from(area.height());
        let [width, height] = [ink.width() + 1, ink.height() + 1].map(f64::from);
        let filled = f64::from(count) / (width * height);
        let is_patch = width * scale > 1.5 * cell.width
            && if projection.is_diamond() { height / width <= 1.1 * cell.height / cell.width } else { filled > 0.99 };
        let rise = if count == 0 || is_patch { 0.0 } else { (headroom - f64::from(ink.min.y) * scale) / cell.height };
        *self.rises.entry(id).or_insert(rise.max(0.0))
    }
}

/// The tiles of a layer, each with how often it is placed.
pub fn census(palette: &Palette, tiles: &Grid<Option<TileRef>>) -> Vec<(TileId, usize)> {
    let mut counts = vec![0; palette.tiles.len()];
    tiles.values().flatten().for_each(|tile| counts[tile.id().0 as usize] += 1);
    (0..).map(TileId).zip(counts).filter(|(_, count)| *count > 0).collect()
}

pub fn total(census: &[(TileId, usize)]) -> usize {
    census.iter().map(|(_, count)| count).sum()
}

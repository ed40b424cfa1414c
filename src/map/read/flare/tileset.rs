//! Flare's tileset definitions, which give each tile its own part of an image and its own anchor.

use super::mods::Mods;
use super::text::{KeyValue, Section, number};
use crate::files::FileError;
use crate::geometry::PlaneSize;
use crate::map::read::budget::check_tiles;
use crate::map::{AnimationFrame, ImageBox, ImageSource, Palette, Role, Tile, TileId, TileRef};
use euclid::{point2, size2, vec2};
use rustc_hash::FxHashMap;

/// Collision values that only shape Flare's minimap.
const MINIMAP_ONLY: [u32; 2] = [5, 6];

/// Hands out tiles by their numbers, adding each to the palette at its first use.
pub struct Tileset {
    pub palette: Palette,
    cell: PlaneSize,
    sheets: Vec<TileSheet>,
    /// Each tile's sheet and line.
    definitions: FxHashMap<u32, (usize, KeyValue)>,
    animations: FxHashMap<u32, KeyValue>,
    known: FxHashMap<u32, TileId>,
    /// A marker for each value of the collision layer, so that events can tell them apart.
    walls: FxHashMap<u32, TileId>,
}

struct TileSheet {
    entry: KeyValue,
    source: Result<ImageSource, String>,
    /// Its index in the palette and its extent, once a tile has needed it.
    opened: Option<(usize, ImageBox)>,
}

impl Tileset {
    pub fn new(sections: Vec<Section>, cell: PlaneSize, mods: &Mods) -> Result<Self, FileError> {
        let (palette, sheets, definitions, animations, known, walls) = Default::default();
        let mut tileset = Self { palette, cell, sheets, definitions, animations, known, walls };
        for mut section in sections {
            // A section's image holds all its tiles, wherever in the section it is named.
            if let Some(first) = section.entries.iter().position(|entry| entry.key == "img") {
                section.entries[..=first].rotate_right(1);
            }
            for entry in section.entries {
                let index = || entry.numbers("a tile's number and more").map(|[index]| index as u32);
                match entry.key.as_str() {
                    "img" => {
                        let source = mods.find(&entry.value).map(ImageSource::from);
                        tileset.sheets.push(TileSheet { entry, source, opened: None });
                    }
                    "tile" => {
                        let sheet =
                            tileset.sheets.len().checked_sub(1).ok_or_else(|| entry.error("the tile has no img"))?;
                        tileset.definitions.insert(index()?, (sheet, entry));
                    }
                    "animation" => drop(tileset.animations.insert(index()?, entry)),
                    _ => {}
                }
            }
        }
        Ok(tileset)
    }

    /// What a number means in a layer of this role: nothing if it is free ground, or if there is no such tile.
    pub fn tile(&mut self, role: Role, number: u32) -> Result<Option<TileRef>, FileError> {
        if role == Role::Collision {
            let blocks = number != 0 && !MINIMAP_ONLY.contains(&number);
            let wall =
                || *self.walls.entry(number.min(u8::MAX.into())).or_insert_with(|| self.palette.add(Tile::default()));
            return Ok(blocks.then(wall).map(TileRef::from));
        }
        if let Some(&tile) = self.known.get(&number) {
            return Ok(Some(tile.into()));
        }
        let Some((sheet, entry)) = self.definitions.get(&number).cloned() else { return Ok(None) };
        let [_, x, y, width, height, anchor_x, anchor_y] =
            entry.numbers("number,x,y,width,height,offset x,offset y")?;
        let (image, whole) = self.open(sheet)?;
        // The anchor is the point of the image that lies on the centre of the cell.
        let cut_at = |x: i32, y: i32| {
            let area = ImageBox::from_origin_and_size(point2(x, y), size2(width, height)).intersection(&whole);
            area.map_or_else(Tile::default, |area| Tile {
                image: Some((image, area)),
                size: area.size().to_f64().cast_unit(),
                offset: vec2(area.min.x - x - anchor_x, area.max.y - y - anchor_y).to_f64()
                    + vec2(self.cell.width, -self.cell.height) / 2.0,
                ..Tile::default()
            })
        };
        let frames = self.animations.get(&number).map(frames).transpose()?.unwrap_or_default();
        check_tiles(self.palette.tiles.len() + frames.len() + 1).map_err(|cause| entry.error(cause))?;
        let mut tile = cut_at(x, y);
        for (x, y, milliseconds) in frames {
            tile.animation.push(AnimationFrame { tile: self.palette.add(cut_at(x, y)), milliseconds });
        }
        let tile = self.palette.add(tile);
        self.known.insert(number, tile);
        Ok(Some(tile.into()))
    }

    fn open(&mut self, sheet: usize) -> Result<(usize, ImageBox), FileError> {
        let TileSheet { entry, source, opened } = &mut self.sheets[sheet];
        if let Some(opened) = opened {
            return Ok(*opened);
        }
        let source = source.clone().map_err(|cause| entry.error(format_args!("the image {cause}")))?;
        let (width, height) = source.size().map_err(|error| entry.error(format_args!("the image {error}")))?;
        self.palette.images.push(source);
        Ok(*opened.insert((self.palette.images.len() - 1, ImageBox::from_size(size2(width, height).to_i32()))))
    }
}

/// Each frame's corner in the image, and its milliseconds.
fn frames(animation: &KeyValue) -> Result<Vec<(i32, i32, u32)>, FileError> {
    let words: Vec<&str> = animation.words().skip(1).collect();
    let frame = |words: &[&str]| {
        let [x, y, duration] = words else { return None };
        let (count, unit) = duration.split_at(duration.find(char::is_alphabetic).unwrap_or(duration.len()));
        let milliseconds =
            count.parse::<f64>().ok().filter(|count| *count >= 0.0)? * if unit == "s" { 1e3 } else { 1.0 };
        Some((number(x)?, number(y)?, milliseconds as u32))
    };
    words.chunks(3).map(frame).collect::<Option<_>>().ok_or_else(|| animation.malformed("number;x,y,66ms;…"))
}

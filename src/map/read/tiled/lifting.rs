//! Takes the layers' data out of a map's tree, within the limits, before the crate sees it.

use super::documents::{DataBlock, LayerNote};
use super::element::Element;
use crate::files::{FileError, Location};
use crate::geometry::{Cell, CellBox};
use crate::map::read::budget::{CellBudget, check_layers, check_sides};
use euclid::size2;

/// Gives a note for each layer and group, and its index there as its id.
pub fn lift_layers<'a>(map: &mut Element<'a>, file: &Location) -> Result<Vec<LayerNote<'a>>, FileError> {
    let map_size = ["width", "height"].map(|side| map.parsed(side).unwrap_or(0));
    let mut lifter = Lifter { file, map_size, cells: CellBudget::default(), notes: Vec::new() };
    lifter.lift(map)?;
    Ok(lifter.notes)
}

struct Lifter<'a, 'b> {
    file: &'b Location,
    map_size: [i32; 2],
    cells: CellBudget,
    notes: Vec<LayerNote<'a>>,
}

impl<'a> Lifter<'a, '_> {
    fn lift(&mut self, parent: &mut Element<'a>) -> Result<(), FileError> {
        for layer in parent.children.iter_mut().filter(|child| !matches!(&*child.name, "tileset" | "properties")) {
            check_layers(self.notes.len() + 1).map_err(|cause| self.file.error_at(layer.line, cause))?;
            layer.set("id", self.notes.len());
            let blocks = if layer.name == "layer" { self.blocks(layer)? } else { Vec::new() };
            self.notes.push(LayerNote { line: layer.line, blocks });
            if layer.name == "group" {
                self.lift(layer)?;
            } else if layer.name == "imagelayer" && layer.get("offsetx").is_none() {
                // Before Tiled 0.15, an image layer had a position in place of an offset.
                for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                    layer.take(old).into_iter().for_each(|pixels| layer.set_if_absent(new, pixels));
                }
            }
        }
        Ok(())
    }

    fn blocks(&mut self, layer: &mut Element<'a>) -> Result<Vec<DataBlock<'a>>, FileError> {
        let (file, [width, height]) = (self.file, self.map_size);
        layer.set_if_absent("width", width);
        layer.set_if_absent("height", height);
        let Some(mut data) = layer.take_child("data") else { return Ok(Vec::new()) };
        if let Some(second) = layer.take_child("data") {
            return Err(file.error_at(second.line, "the layer has a second <data>"));
        }
        let compression =
            (data.get("encoding") == Some("base64")).then(|| data.take("compression").unwrap_or_default());
        let position = Cell::new(layer.parsed("x").unwrap_or(0), layer.parsed("y").unwrap_or(0)).to_vector();
        let mut blocks = Vec::new();
        let mut add = |area: Result<CellBox, String>, line, text| {
            let area = area.and_then(|area| self.cells.spend(area).map(|()| area));
            let area = area.map_err(|cause| file.error_at(line, cause))?;
            blocks.push(DataBlock { line, area, compression: compression.clone(), text });
            Ok(())
        };
        if !data.text.trim().is_empty() {
            add(area_of(layer), data.line, data.text)?;
        }
        for chunk in data.children.into_iter().filter(|child| child.name == "chunk") {
            add(area_of(&chunk).map(|area| area.translate(position)), chunk.line, chunk.text)?;
        }
        Ok(blocks)
    }
}

pub fn area_of(element: &Element) -> Result<CellBox, String> {
    let side = |name| element.parsed::<i32>(name).ok_or_else(|| format!("<{}> has no {name}", element.name));
    let (width, height) = (side("width")?, side("height")?);
    check_sides(width, height)?;
    let origin = Cell::new(element.parsed("x").unwrap_or(0), element.parsed("y").unwrap_or(0));
    Ok(CellBox::from_origin_and_size(origin, size2(width, height)))
}

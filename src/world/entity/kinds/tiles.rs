//! Changes to a map's tiles.

use super::prelude::*;
use crate::geometry::{Cell, CellBox, points_in};
use crate::map::Layer;
use crate::map::{Map, TileRef};
use crate::world::entity::cells_of;
use euclid::vec2;
use rustc_hash::FxHashSet;

pub static CLASS: Class = Class {
    name: "tiles",
    about: "An area whose tiles are copied from hidden layers while `when` holds. Of two that overlap, the later wins.",
    traits: &[Trait::Crossing],
    own_properties: &[
        Property::text("from", "The layers to copy from, separated by commas. An empty name erases."),
        Property::text("into", "The layers to copy into, in the same order. `collision` may be among them."),
        Property::option("overlay", "Empty cells leave what is there, where they would otherwise erase it."),
    ],
    build: |fields| Ok(Box::new(TileChange::read(fields)?)),
    ..Class::PLAIN
};

pub struct TileChange {
    cells: FxHashSet<Cell>,
    pub bounds: CellBox,
    /// Each layer that changes, and the layer that it is copied from.
    copies: Vec<(usize, Option<usize>)>,
    overlay: bool,
}

impl TileChange {
    fn read(fields: &Fields) -> Result<Self, String> {
        let layers = |property: &str| -> Result<Vec<Option<usize>>, String> {
            let names = fields.text(property).unwrap_or_default();
            let find = |name: &str| {
                let is_own = |layer: &Layer| layer.parts.is_empty() || layer.parts.contains(&fields.object.part);
                let mut layers = fields.map.layers.iter();
                let index = layers.position(|layer| layer.name == name && layer.tiles().is_some() && is_own(layer));
                index.ok_or_else(|| format!("{property}: there is no tile layer \"{name}\""))
            };
            names.split(',').map(str::trim).map(|name| (!name.is_empty()).then(|| find(name)).transpose()).collect()
        };
        let targets: Vec<usize> = layers("into")?.into_iter().collect::<Option<_>>().ok_or("into: name a layer")?;
        let mut sources = layers("from")?;
        if sources == [None] {
            sources.resize(targets.len(), None);
        } else if sources.len() != targets.len() {
            return Err("`from` and `into` must name as many layers as each other".to_owned());
        }
        let cells = cells_of(fields.map, fields.object)?;
        let corners = CellBox::from_points(&cells);
        Ok(Self {
            bounds: CellBox::new(corners.min, corners.max + vec2(1, 1)),
            cells: cells.into_iter().collect(),
            copies: targets.into_iter().zip(sources).collect(),
            overlay: fields.is("overlay")?,
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    /// The layers and cells that it may change.
    pub fn places(&self) -> impl Iterator<Item = (usize, Cell)> {
        self.copies.iter().flat_map(|&(layer, _)| points_in(self.bounds).map(move |cell| (layer, cell)))
    }

    /// What a cell of a layer holds under these changes to the map as it was drawn.
    pub fn tile_after(changes: &[&Self], map: &Map, layer: usize, cell: Cell) -> Option<TileRef> {
        let drawn = |layer: usize| map.layers[layer].tiles()?.get(cell);
        let covering =
            changes.iter().rev().filter(|change| change.bounds.contains(cell) && change.cells.contains(&cell));
        let mut copied = covering.flat_map(|change| {
            let sources = change.copies.iter().rev().filter(move |(target, _)| *target == layer);
            sources.map(move |(_, source)| source.and_then(drawn)).filter(|tile| tile.is_some() || !change.overlay)
        });
        copied.next().unwrap_or_else(|| drawn(layer))
    }
}

impl Behaviour for TileChange {
    fn tile_change(&self) -> Option<&TileChange> {
        Some(self)
    }
}

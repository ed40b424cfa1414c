//! Flare's `mapmod` writes tiles, where the game's tiles follow flags. So each changed cell gets a count that says
//! which of its tiles was written last, and a `tiles` object for each of them.

use crate::geometry::{Cell, WorldBox};
use crate::map::read::budget::check_layers;
use crate::map::{Content, Grid, Layer, Map, Object, Role, TileRef};
use euclid::vec2;
use std::collections::BTreeMap;

pub struct Changes {
    prefix: String,
    /// By layer, x and y.
    cells: BTreeMap<(usize, i32, i32), Vec<Option<TileRef>>>,
    /// Some event has asked what a cell holds.
    pub is_queried: bool,
}

impl Changes {
    pub fn new(prefix: &str) -> Self {
        Self { prefix: prefix.to_owned(), cells: BTreeMap::new(), is_queried: false }
    }

    /// The effect that puts a tile into a cell.
    pub fn write(&mut self, layer: usize, cell: Cell, tile: Option<TileRef>) -> Result<String, String> {
        let key = (layer, cell.x, cell.y);
        let tiles = self.cells.entry(key).or_default();
        let index = tiles.iter().position(|&known| known == tile).unwrap_or_else(|| {
            tiles.push(tile);
            tiles.len() - 1
        });
        check_layers(tiles.len())?;
        Ok(format!("set {} = {}", self.count(key), index + 1))
    }

    /// The condition that a cell holds a tile. It is exact once every event that writes there has been seen.
    pub fn holds(&mut self, map: &Map, layer: usize, cell: Cell, tile: Option<TileRef>) -> String {
        self.is_queried = true;
        let key = (layer, cell.x, cell.y);
        let drawn = map.layers[layer].tiles().and_then(|tiles| tiles.get(cell));
        let is_drawn = drawn.map(TileRef::id) == tile.map(TileRef::id);
        let Some(written) = self.cells.get(&key) else { return if is_drawn { "always" } else { "never" }.to_owned() };
        let numbers =
            is_drawn.then_some(0).into_iter().chain(written.iter().position(|it| *it == tile).map(|it| it + 1));
        let tests: Vec<_> = numbers.map(|number| format!("{} = {number}", self.count(key))).collect();
        if tests.is_empty() { "never".to_owned() } else { format!("({})", tests.join(" or ")) }
    }

    /// Conditions and their effects, in order, that exchange two tiles in a cell and leave any other alone.
    pub fn toggle(
        &mut self,
        map: &Map,
        layer: usize,
        cell: Cell,
        [one, other]: [Option<TileRef>; 2],
    ) -> Result<[(String, String); 3], String> {
        let (write_one, write_other) = (self.write(layer, cell, one)?, self.write(layer, cell, other)?);
        // The first is set aside as -1, or the second step would change it straight back.
        let count = self.count((layer, cell.x, cell.y));
        Ok([
            (self.holds(map, layer, cell, one), format!("set {count} = -1")),
            (self.holds(map, layer, cell, other), write_one),
            (format!("{count} = -1"), write_other),
        ])
    }

    /// The effects that undo every change.
    pub fn undo(&self) -> impl Iterator<Item = String> {
        self.cells.keys().map(|&key| format!("clear {}", self.count(key)))
    }

    fn count(&self, (layer, x, y): (usize, i32, i32)) -> String {
        format!("{}#tile.{layer}.{x}.{y}", self.prefix)
    }

    /// Adds the hidden layers that hold the new tiles, and returns the objects that copy from them.
    pub fn install(&self, map: &mut Map) -> Vec<Object> {
        let mut sources = BTreeMap::<(usize, usize), Grid<Option<TileRef>>>::new();
        let source_name = |map: &Map, layer: usize, number| format!("{} change {number}", map.layers[layer].name);
        let mut objects = Vec::new();
        for (&key @ (layer, x, y), tiles) in &self.cells {
            let centre = map.projection.cell_to_world(Cell::new(x, y));
            for (number, &tile) in (1..).zip(tiles) {
                sources.entry((layer, number)).or_default().set(Cell::new(x, y), tile);
                let mut object =
                    Object::new("tiles", WorldBox::new(centre - vec2(0.25, 0.25), centre + vec2(0.25, 0.25)));
                object.properties.set("from", source_name(map, layer, number));
                object.properties.set("into", &map.layers[layer].name);
                object.properties.set("when", format_args!("{} = {number}", self.count(key)));
                objects.push(object);
            }
        }
        for ((layer, number), tiles) in sources {
            let source = Layer::new(&source_name(map, layer, number), Role::Background, Content::Tiles(tiles));
            map.layers.push(Layer { visible: false, ..source });
        }
        objects
    }
}

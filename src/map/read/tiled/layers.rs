//! Copies the layers, dissolving their groups.

use super::documents::{DataBlock, Notes, ObjectSource};
use super::palette::{PaletteBuilder, TileUsage};
use super::values::{colour, properties_and_blanks};
use super::{objects, rounding};
use crate::colour::Colour;
use crate::files::{FileError, Location};
use crate::geometry::{Orientation, PlaneVector};
use crate::map::read::{
    cells::{DataFault, Numbers},
    input::excerpt,
    roles,
};
use crate::map::{BlendMode, Content, Flips, Grid, Layer, Object, Properties, Role, TileId, TileRef, limits};
use euclid::vec2;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::fmt::Display;
use tiled::{DrawOrder, LayerType};

type Tiles = Grid<Option<TileRef>>;

pub struct LayerCopier<'a, 'b> {
    file: &'a Location,
    source: &'a tiled::Map,
    origin: PlaneVector,
    notes: &'a Notes<'a>,
    palette: &'a mut PaletteBuilder<'b>,
    layers: Vec<Layer>,
    object_ids: FxHashSet<u32>,
    last_object_id: u32,
}

/// What a layer has of its own and from its groups.
struct LayerStyle {
    groups: Vec<String>,
    role: Option<Role>,
    visible: bool,
    opacity: f32,
    tint: Colour,
    offset: PlaneVector,
    parallax: [f64; 2],
    blend: BlendMode,
    properties: Properties,
}

impl<'a, 'b> LayerCopier<'a, 'b> {
    pub fn new(
        file: &'a Location,
        source: &'a tiled::Map,
        origin: PlaneVector,
        notes: &'a Notes<'a>,
        palette: &'a mut PaletteBuilder<'b>,
    ) -> Self {
        let last_object_id = notes.objects.iter().filter_map(|object| object.id).max().unwrap_or(0);
        let (layers, object_ids) = Default::default();
        Self { file, source, origin, notes, palette, layers, object_ids, last_object_id }
    }

    pub fn copy_all(mut self) -> Result<Vec<Layer>, FileError> {
        let plain = LayerStyle {
            groups: Vec::new(),
            role: None,
            visible: true,
            opacity: 1.0,
            tint: Colour::WHITE,
            offset: PlaneVector::zero(),
            parallax: [1.0, 1.0],
            blend: BlendMode::Normal,
            properties: Properties::default(),
        };
        self.source.layers().try_for_each(|layer| self.copy(&layer, &plain))?;
        roles::assign(&mut self.layers, &self.palette.palette);
        Ok(self.layers)
    }

    fn warn(&mut self, layer: &tiled::Layer, cause: impl Display) {
        let line = self.notes.layers[layer.id() as usize].line;
        self.palette.warnings.add(self.file.error_at(line, format_args!("layer \"{}\": {cause}", layer.name)));
    }

    fn copy(&mut self, source: &tiled::Layer, outer: &LayerStyle) -> Result<(), FileError> {
        let mut properties = properties_and_blanks(&source.properties);
        let asked = properties.text("role").map(roles::from_property);
        let asked = asked.and_then(|role| role.map_err(|cause| self.warn(source, cause)).ok());
        for (name, value) in outer.properties.0.iter() {
            properties.edit().entry(name.clone()).or_insert_with(|| value.clone());
        }
        if !source.user_type.is_empty() {
            properties.set("class", &source.user_type);
        }
        let blend = BlendMode::ALL.into_iter().find(|(_, name)| *name == source.blend_mode).map(|(mode, _)| mode);
        if blend.is_none() {
            self.warn(
                source,
                format_args!("unknown blend mode {}: it is drawn as normal", excerpt(&source.blend_mode)),
            );
        }
        let mut style = LayerStyle {
            groups: outer.groups.clone(),
            role: asked.or(roles::from_name(&source.name)).or(outer.role),
            visible: outer.visible && source.visible,
            opacity: outer.opacity * source.opacity.clamp(0.0, 1.0),
            tint: outer.tint.tinted(source.tint_color.map_or(Colour::WHITE, colour)),
            offset: outer.offset + vec2(source.offset_x, source.offset_y).to_f64(),
            parallax: [
                outer.parallax[0] * f64::from(source.parallax_x),
                outer.parallax[1] * f64::from(source.parallax_y),
            ]
            .map(|factor| factor.clamp(-limits::PARALLAX, limits::PARALLAX)),
            blend: blend.filter(|mode| *mode != BlendMode::Normal).unwrap_or(outer.blend),
            properties,
        };
        let drawn = style.visible && style.role != Some(Role::Collision);
        let usage = TileUsage { drawn, tinted: style.tint != Colour::WHITE };
        let mut nudges = Default::default();
        let content = match source.layer_type() {
            LayerType::Group(group) => {
                style.groups.push(source.name.clone());
                return group.layers().try_for_each(|member| self.copy(&member, &style));
            }
            LayerType::Tiles(_) => {
                let (tiles, tilesets) = self.tiles(source, usage)?;
                nudges = self.nudges(&tiles, &tilesets);
                Content::Tiles(tiles)
            }
            LayerType::Objects(layer) => Content::Objects(self.objects(&layer, style.offset, usage)?),
            LayerType::Image(layer) => {
                let repeats = [layer.repeat_x, layer.repeat_y];
                let tile = match layer.image.as_ref().map(|image| self.palette.picture(image, repeats, usage.tinted)) {
                    Some(Ok(tile)) => tile,
                    Some(Err(error)) if drawn => return Err(error),
                    _ => self.palette.marker(),
                };
                Content::Image { tile, repeat_x: layer.repeat_x, repeat_y: layer.repeat_y }
            }
        };
        self.layers.push(Layer {
            groups: style.groups,
            visible: style.visible,
            tint: style.tint.faded(style.opacity),
            offset: style.offset,
            nudges,
            stated_role: style.role,
            parallax: style.parallax,
            blend: style.blend,
            properties: style.properties,
            ..Layer::new(&source.name, Role::Background, content)
        });
        Ok(())
    }

    fn nudges(&self, tiles: &Tiles, tilesets: &BTreeSet<usize>) -> [PlaneVector; 2] {
        let projection = self.palette.projection;
        let Some(chunks) = tiles.bounds().filter(|_| projection.orientation() == Orientation::Isometric) else {
            return Default::default();
        };
        let tilesets = tilesets.iter().map(|&index| &*self.source.tilesets()[index]);
        rounding::nudges(projection.tile_size(), self.origin, chunks, tilesets)
    }

    /// Also gives the indices of the tilesets in use.
    fn tiles(&mut self, layer: &tiled::Layer, usage: TileUsage) -> Result<(Tiles, BTreeSet<usize>), FileError> {
        let (file, mut grid) = (self.file, Grid::default());
        let mut known = FxHashMap::<u32, TileId>::default();
        let mut unknown = None;
        for DataBlock { line, area, compression, text } in &self.notes.layers[layer.id() as usize].blocks {
            let fault = |line, cause| file.error_at(line, format_args!("layer \"{}\": {cause}", layer.name));
            let mut numbers = match compression {
                Some(compression) => Numbers::base64(text, compression).map_err(|cause| fault(*line, cause))?,
                None => Numbers::csv(text),
            };
            let filled = numbers.fill(&mut grid, *area, |gid| {
                let number = gid & !Flips::MASK;
                let tile = match known.get(&number) {
                    Some(&tile) => tile,
                    None if number == 0 => return Ok(None),
                    None => match self.palette.numbered(self.source, number, usage)? {
                        Some(tile) => *known.entry(number).or_insert(tile),
                        None => {
                            unknown.get_or_insert(number);
                            self.palette.marker()
                        }
                    },
                };
                Ok(Some(TileRef::new(tile, Flips::from_gid(gid))))
            });
            match filled {
                Err(DataFault::Here(cause)) => return Err(fault(line + numbers.lines_read(), cause)),
                Err(DataFault::Elsewhere(error)) => return Err(error),
                Ok(()) => {}
            }
        }
        if let Some(number) = unknown {
            self.warn(layer, format_args!("no tileset has tile {number}: it is not drawn"));
        }
        Ok((grid, known.into_keys().filter_map(|number| self.notes.tileset_of(number)).collect()))
    }

    /// An object's state is kept under its id, so two that shared one would be opened and taken together.
    fn id_for(&mut self, note: &ObjectSource) -> u32 {
        if let Some(id) = note.id {
            if self.object_ids.insert(id) {
                return id;
            }
            let cause = format_args!("another object has the id {id}: this one is given a new one");
            self.palette.warnings.add(self.file.error_at(note.line, cause));
        }
        self.last_object_id = self.last_object_id.wrapping_add(1);
        self.last_object_id
    }

    fn objects(
        &mut self,
        layer: &tiled::ObjectLayer,
        offset: PlaneVector,
        usage: TileUsage,
    ) -> Result<Vec<Object>, FileError> {
        let mut objects = Vec::new();
        for source in layer.objects() {
            let note = &self.notes.objects[source.id() as usize];
            let id = self.id_for(note);
            let mut object = objects::copy(&source, id, offset, usage, self.palette)?;
            if let (Some(placed), None) = (source.get_tile(), &object.tile) {
                let cause = format!("tileset \"{}\" has no tile {}", placed.get_tileset().name, placed.id());
                self.palette.warnings.add(self.file.error_at(note.line, format_args!("{cause}: it is not drawn")));
            }
            if usage.drawn && source.visible {
                let lettering = objects::letter(&source, self.notes, self.palette);
                object.tile = object.tile.or(lettering.map_err(|cause| self.file.error_at(note.line, cause))?);
            }
            objects.push((source.y, object));
        }
        if layer.draw_order == DrawOrder::TopDown {
            objects.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        }
        Ok(objects.into_iter().map(|(_, object)| object).collect())
    }
}

//! The looks of characters, things and particles: which tile shows which state.

use super::drawing::{Batch, Drawing, DrawingId};
use super::image_loader::ImageLoader;
use super::tile_drawings::TileDrawings;
use crate::files::{FileError, Location};
use crate::geometry::{Direction, Projection};
use crate::map::{ImageBox, ImageSource, Map, Palette, TileId, read_tileset};
use crate::scene::art::cutout::parts_of;
use crate::world::World;
use crate::world::data::View;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Looks that the scene draws by itself.
pub const PARTICLE: &str = "particle";
pub const SHADOW: &str = "shadow";
pub const NEWS: &str = "news";

/// The tile size that the game's own looks are drawn for.
pub const LOOK_CELL: (f64, f64) = (128.0, 64.0);

/// Pixels of the map to one pixel of the game's own looks.
pub fn look_scale(projection: &Projection) -> f64 {
    // A diamond is wider than the square of ground that it shows.
    projection.tile_size().width / if projection.is_diamond() { LOOK_CELL.0 } else { LOOK_CELL.0 * 0.75 }
}

/// The looks to choose from, and the pictures that maps share.
#[derive(Default)]
pub struct LookLibrary {
    /// Each with its file, and whether it is drawn for the map's own tiles.
    palettes: Vec<(Palette, Location, bool)>,
    /// Which palettes have each look's states.
    owners: FxHashMap<String, Vec<usize>>,
    pub images: ImageLoader,
    pub view: View,
}

/// The looks that one map uses.
#[derive(Clone, Debug, Default)]
pub struct Looks(FxHashMap<Rc<str>, Look>);

#[derive(Clone, Debug)]
pub struct Look {
    states: Vec<(String, DrawingId)>,
    /// A world's own looks are drawn for its own tile size, and the built-in ones for the game's.
    pub fits_map: bool,
}

impl LookLibrary {
    pub fn built_in() -> Result<Self, FileError> {
        let mut files = Location::built_in("assets/looks").files()?;
        files.retain(|file| file.has_extension("tsx"));
        let mut library = Self::default();
        library.add(&files, false)?;
        Ok(library)
    }

    /// The built-in looks, and over them those in a world's `looks` folder.
    pub fn of_world(world: &World) -> Result<Self, FileError> {
        let mut library = Self::built_in()?;
        let files = if world.is_lone() { Vec::new() } else { world.folder.join("looks").files().unwrap_or_default() };
        let tilesets: Vec<_> =
            files.into_iter().filter(|it| it.has_extension("tsx") || it.has_extension("tsj")).collect();
        library.view = world.data.view;
        library.add(&tilesets, !library.view.scale_looks)?;
        Ok(library)
    }

    /// A look replaces an earlier one of its name. Its states may lie in several of these files, and the last wins.
    pub fn add(&mut self, files: &[Location], fit_the_map: bool) -> Result<(), FileError> {
        let palettes = files.iter().map(|file| Ok((read_tileset(file)?, file.clone(), fit_the_map)));
        let palettes: Vec<_> = palettes.collect::<Result<_, FileError>>()?;
        let mut owners = FxHashMap::<String, Vec<usize>>::default();
        for (index, (palette, ..)) in (self.palettes.len()..).zip(&palettes) {
            let looks: FxHashSet<_> = palette.iter().filter_map(|(_, tile)| tile.properties.text("look")).collect();
            looks.into_iter().for_each(|look| owners.entry(look.to_owned()).or_default().insert(0, index));
        }
        self.owners.extend(owners);
        self.palettes.extend(palettes);
        Ok(())
    }

    /// Each look, with its states.
    pub fn all(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let states = |(look, owners): (&String, &Vec<usize>)| -> BTreeSet<&str> {
            owners.iter().flat_map(|index| states_of(&self.palettes[*index].0, look)).map(|(state, _)| state).collect()
        };
        self.owners.iter().map(|owned| (owned.0.as_str(), states(owned))).collect()
    }

    /// The picture of a look as it is first seen.
    pub fn portrait_of(&self, look: &str) -> Option<(&ImageSource, ImageBox)> {
        let palettes = self.owners.get(look)?.iter().map(|index| &self.palettes[*index].0);
        let states =
            palettes.flat_map(|palette| states_of(palette, look).into_iter().map(move |state| (palette, state)));
        let rank = |state: &str| {
            ["idle_s", "idle_se", "idle", "lit", "closed"].iter().position(|it| *it == state).unwrap_or(usize::MAX)
        };
        let (palette, (_, tile)) = states.min_by_key(|(_, (state, _))| rank(state))?;
        palette[tile].image.map(|(image, area)| (&palette.images[image], area))
    }

    /// The tilesets of these looks and of those that the scene draws by itself, with their images.
    pub fn files_of<'a>(&self, looks: impl Iterator<Item = &'a str>) -> BTreeSet<Location> {
        let owners = looks.chain([PARTICLE, SHADOW, NEWS]).filter_map(|look| self.owners.get(look)).flatten();
        let owners = owners.map(|index| &self.palettes[*index]);
        owners.flat_map(|(palette, file, _)| palette.images.iter().map(|it| &it.file).chain([file])).cloned().collect()
    }

    pub fn has(&self, look: &str) -> bool {
        self.owners.contains_key(look)
    }

    /// Appends the named looks to the drawings that follow a map's `own`, and to a batch. Names without a look are passed over.
    pub fn lay_out(
        &self,
        map: &Map,
        own: &TileDrawings,
        names: &[Rc<str>],
        drawings: &mut Vec<Drawing>,
        batch: &mut Batch,
    ) -> Result<Looks, FileError> {
        let mut looks = Looks::default();
        let sources = names.iter().cloned().chain([PARTICLE, SHADOW, NEWS].map(Rc::from)).flat_map(|name: Rc<str>| {
            let shared = self.owners.get(&*name).into_iter().flatten().map(|index| &self.palettes[*index]);
            let shared = shared.map(|(palette, _, fits_map)| (palette, *fits_map));
            let palettes = if own.looks.contains(&*name) { vec![(&*map.palette, true)] } else { shared.collect() };
            palettes.into_iter().map(move |palette| (name.clone(), palette))
        });
        for (name, (palette, fits_map)) in sources {
            let states = states_of(palette, &name);
            let (first, tiles) =
                (own.all.len() + drawings.len(), palette.with_frames_and_shadows(states.iter().map(|(_, tile)| *tile)));
            let renumber = |tile: TileId| DrawingId((first + tiles.partition_point(|other| *other < tile)) as u32);
            // On a map of small tiles a look is never seen at its full size, and a character's frames are many.
            let halved = !fits_map && &*name != PARTICLE && look_scale(&map.projection) <= 0.5;
            let shrunk = if halved { 2 } else { 1 };
            for &tile in &tiles {
                let file = palette[tile].image.map_or(&map.file, |(image, _)| &palette.images[image].file);
                let drawing = Drawing::new(&palette[tile], renumber);
                let drawing = drawing.map_err(|cause| file.error(format_args!("its tile's {cause}")))?;
                drawings.push(drawing.shrunken(shrunk));
            }
            let mut parts = parts_of(palette, &tiles);
            parts.iter_mut().flatten().for_each(|part| part.shrunk = shrunk);
            batch.ids.extend(tiles.iter().copied().map(renumber));
            batch.parts.extend(parts);
            let states = states.into_iter().map(|(state, tile)| (state.to_owned(), renumber(tile)));
            looks.0.entry(name).or_insert(Look { states: Vec::new(), fits_map }).states.extend(states);
        }
        Ok(looks)
    }
}

fn states_of<'a>(palette: &'a Palette, look: &str) -> Vec<(&'a str, TileId)> {
    let tiles = palette.iter().filter(|(_, tile)| tile.properties.text("look") == Some(look));
    tiles.map(|(id, tile)| (tile.properties.text("state").unwrap_or("idle"), id)).collect()
}

impl Looks {
    pub fn get(&self, name: &str) -> Option<&Look> {
        self.0.get(name)
    }
}

impl Look {
    pub fn state(&self, state: &str) -> Option<DrawingId> {
        self.states.iter().find(|(name, _)| name == state).map(|(_, drawing)| *drawing)
    }

    /// The drawing for a state, or the nearest that the look has: the next direction, a plainer action, its first.
    pub fn nearest(&self, state: &str, facing: Option<Direction>) -> DrawingId {
        let facing = facing.unwrap_or_default() as usize;
        // Of two directions equally near, the one towards the player shows the face.
        let side = if (3..7).contains(&facing) { 7 } else { 1 };
        let turned = |action: &str| {
            [0, 1, 7, 2, 6, 3, 5, 4].into_iter().find_map(|turn| {
                let suffix = Direction::ALL[(facing + turn * side) % 8].abbreviation();
                let matches = |name: &str| name.rsplit_once('_') == Some((action, suffix));
                self.states.iter().find(|(name, _)| matches(name)).map(|(_, drawing)| *drawing)
            })
        };
        let plainer = match state {
            "run" => "walk",
            "glide" => "fall",
            "row" | "drift" => "sit",
            _ => "idle",
        };
        let found =
            [state, plainer, "idle"].into_iter().find_map(|action| self.state(action).or_else(|| turned(action)));
        found.unwrap_or(self.states[0].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_state_falls_back_to_the_nearest() {
        let names = ["idle_ne", "idle_se", "idle_sw", "idle_nw", "walk_se", "walk_n"];
        let look = Look {
            states: names.iter().zip(0..).map(|(name, id)| (name.to_string(), DrawingId(id))).collect(),
            fits_map: false,
        };
        let shown = |state, facing| names[look.nearest(state, Some(facing)).0 as usize];
        assert_eq!(shown("idle", Direction::East), "idle_se");
        assert_eq!(shown("idle", Direction::West), "idle_sw");
        assert_eq!(shown("run", Direction::NorthWest), "walk_n");
        assert_eq!(shown("use", Direction::NorthWest), "idle_nw");
    }
}

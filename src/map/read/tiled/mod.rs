//! Tiled's maps, tilesets and templates.
//!
//! XML and JSON both become a tree of elements that know their lines. The tree is checked, bounded and brought up to
//! date, the `tiled` crate reads the result, and that is copied into our own types. Layer data goes round the crate,
//! which would hold it at 16 bytes a cell.

mod documents;
mod element;
mod json;
mod json_tree;
mod layers;
mod lettering;
mod lifting;
mod objects;
mod outlines;
mod palette;
mod rounding;
mod schema;
mod upgrade;
mod values;
mod xml;

use super::{flare, input::Admit, warnings::Warnings};
use crate::files::{FileError, Location};
use crate::geometry::{CellBox, Orientation, PlaneVector, Projection, RenderOrder, Stagger};
use crate::map::{Map, Palette, Role, TileRef};
use documents::Notes;
use euclid::{point2, size2, vec2};
use layers::LayerCopier;
use palette::{PaletteBuilder, TileUsage};
use upgrade::Upgrader;
use values::{colour, properties};

/// The tilesets that maps have named so far, and the maps' folder. Reading them is most of the work on a small map.
#[derive(Default)]
pub struct KnownTilesets(Option<(Location, Upgrader<'static>, tiled::DefaultResourceCache)>);

pub fn read_map(file: &Location, text: &str, admit: Admit, known: &mut KnownTilesets) -> Result<Map, FileError> {
    let kept = known.0.take().filter(|(folder, ..)| *folder == file.folder());
    let (mut upgrader, cache): (Upgrader, _) = kept.map(|(_, upgrader, cache)| (upgrader, cache)).unwrap_or_default();
    let key = upgrader.map(file, text)?;
    let mut loader = tiled::Loader::with_cache_and_reader(cache, std::mem::take(&mut upgrader.documents));
    let source = loader.load_tmx_map(key).map_err(|error| file.error(error))?;
    let map = copy_map(file, &source, &upgrader.notes, std::mem::take(&mut upgrader.warnings), admit)?;
    let (cache, documents) = loader.into_inner();
    upgrader.documents = documents;
    known.0 = Some((file.folder(), upgrader.for_next_map(), cache));
    Ok(map)
}

fn copy_map(
    file: &Location,
    source: &tiled::Map,
    notes: &Notes,
    mut warnings: Warnings,
    admit: Admit,
) -> Result<Map, FileError> {
    let projection = projection(source).map_err(|cause| file.error(cause))?;
    let declared = CellBox::from_size(size2(source.width, source.height).to_i32());
    if !source.infinite() {
        admit(projection.canvas(declared))?;
    }
    let mut palette = PaletteBuilder::new(file, projection, notes, &mut warnings);
    let origin = origin(source);
    let layers = LayerCopier::new(file, source, origin, notes, &mut palette).copy_all()?;
    let cells = if source.infinite() {
        let chunks = layers.iter().filter_map(|layer| layer.tiles()).filter_map(|tiles| tiles.bounds());
        chunks.reduce(|all, chunk| all.union(&chunk)).unwrap_or(CellBox::from_size(size2(1, 1)))
    } else {
        declared
    };
    let mut map = Map {
        sources: notes.sources.iter().cloned().collect(),
        infinite: source.infinite(),
        origin,
        parallax_origin: point2(source.parallax_origin_x, source.parallax_origin_y).to_f64() + origin,
        background_colour: source.background_color.map(colour),
        layers,
        properties: properties(&source.properties),
        ..Map::new(file, projection, cells)
    };
    let lines = notes.objects.iter().filter_map(|object| Some((object.id?, object.line)));
    let flare_warnings = flare::adopt_objects(&mut map, &lines.collect(), |role, number| {
        let tile = palette.numbered(source, number, TileUsage::default())?;
        Ok(tile.or_else(|| (role == Role::Collision).then(|| palette.marker())).map(TileRef::from))
    })?;
    for tileset in source.tilesets() {
        palette.add_looks(tileset)?;
    }
    map.palette = palette.finish().into();
    flare_warnings.into_vec().into_iter().for_each(|warning| warnings.add(warning));
    Ok(Map { warnings: warnings.into_vec(), ..map })
}

pub fn read_looks(file: &Location) -> Result<Palette, FileError> {
    let mut upgrader = Upgrader::default();
    let key = upgrader.external_tileset(file)?;
    let Upgrader { documents, notes, mut warnings, .. } = upgrader;
    let tileset = tiled::Loader::with_reader(documents).load_tsx_tileset(key).map_err(|error| file.error(error))?;
    let (width, height) = notes.tileset(&tileset).isometric_grid.unwrap_or((128, 64));
    let projection = Projection::new(Orientation::Isometric, width, height);
    let mut palette = PaletteBuilder::new(file, projection, &notes, &mut warnings);
    palette.add_looks(&tileset)?;
    Ok(palette.finish())
}

fn projection(map: &tiled::Map) -> Result<Projection, String> {
    use tiled::RenderOrder::{LeftDown, LeftUp, RightUp};
    let stagger = Stagger {
        columns: map.stagger_axis == tiled::StaggerAxis::X,
        even: map.stagger_index == tiled::StaggerIndex::Even,
        side: 0,
    };
    let orientation = match map.orientation {
        tiled::Orientation::Isometric => Orientation::Isometric,
        tiled::Orientation::Staggered => Orientation::Staggered(stagger),
        tiled::Orientation::Hexagonal => {
            Orientation::Hexagonal(Stagger { side: map.hex_side_length.unwrap_or(0).unsigned_abs(), ..stagger })
        }
        tiled::Orientation::Orthogonal | tiled::Orientation::Oblique => Orientation::Orthogonal(RenderOrder {
            leftwards: matches!(map.render_order, LeftDown | LeftUp),
            upwards: matches!(map.render_order, RightUp | LeftUp),
        }),
    };
    let projection = Projection::new(orientation, map.tile_width, map.tile_height);
    if map.orientation != tiled::Orientation::Oblique {
        return Ok(projection);
    }
    let (x, y) = (map.skew_x, map.skew_y);
    projection.skewed(vec2(x, y).to_f64()).ok_or_else(|| format!("a skew of {x} and {y} leaves the cells no area"))
}

fn origin(map: &tiled::Map) -> PlaneVector {
    let left = (f64::from(map.height) * f64::from(map.tile_width) / 2.0).floor();
    if map.orientation == tiled::Orientation::Isometric { vec2(-left, 0.0) } else { PlaneVector::zero() }
}

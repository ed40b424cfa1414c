//! How much a map may hold. Each is checked before the memory that it guards is spent.

pub const FILE_BYTES: u64 = 256 << 20;
/// Elements and attributes, or JSON values, over a map and all that it refers to. Cells are not counted.
pub const ITEMS: usize = 2_000_000;
/// Levels of XML elements, or of JSON objects and arrays.
pub const NESTING: usize = 200;
pub const LAYERS: usize = 4096;
/// Levels of height above the lowest.
pub const LEVELS: u8 = 64;
/// Cells along one side of a map, a layer or a chunk.
pub const SIDE: i32 = 16_384;
/// Cells over all layers.
pub const CELLS: u64 = 4 * 4096 * 4096;
/// Cells from the origin to a chunk of an infinite map.
pub const CHUNK_DISTANCE: i32 = 10_000_000;
/// Pixels from the origin to an object.
pub const PIXEL_DISTANCE: f64 = 1e10;
/// Pixels from the origin of a `.world` to one of its maps.
pub const WORLD_PIXELS: f64 = 4e6;
/// Pixels along one side of an image or a tile.
pub const IMAGE_SIDE: u32 = 16_384;
/// Different tiles in use.
pub const TILES: usize = 262_144;
/// Cells along one side of a tile's footprint.
pub const FOOTPRINT: u32 = 256;
/// How many times faster than the view a layer may scroll.
pub const PARALLAX: f64 = 1000.0;
/// Pixels in the pictures of all of a map's text objects, where each letter counts as its square.
pub const TEXT_PIXELS: f64 = 64e6;

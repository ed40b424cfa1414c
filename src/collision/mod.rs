//! Where a body can stand and how it gets about: collision, the mover, paths and regions.
//!
//! The ground is a grid of quarters, four to a cell's side. A body is two quarters wide, so it fits at a *node*, a
//! corner of that grid, when the four quarters around the node are open. It can go exactly where such nodes join up.

mod airspace;
mod bits;
mod cliffs;
mod collision_grid;
mod cover;
pub mod flight;
mod floor;
mod leaps;
mod mover;
mod patch;
mod path;
mod path_search;
mod regions;
mod shade;
mod start;
mod static_collision;
#[cfg(test)]
mod tests;
mod tile_collision;
mod wayfinder;

pub use airspace::{Airspace, Sky};
pub use bits::{Fine, FineBox, FineSpace, nearest_node, node_to_world, quarter_at, quarters_under};
pub use cliffs::twin_of;
pub use collision_grid::{CollisionOverride, Ground, HALF_BODY};
pub use cover::Cover;
pub use flight::{Flight, Glide, LeapKind};
pub use floor::{Floor, quarters_along};
pub use leaps::{DIRECTIONS, Lookout, course_to};
pub use mover::Mover;
pub use patch::Patch;
pub use path::Path;
pub use path_search::PathGoal;
pub use regions::{Region, Regions};
pub use shade::Shade;
pub use wayfinder::{Crossing, Wayfinder};

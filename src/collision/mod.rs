//! Where a body can stand and how it gets about: collision, the mover, paths and regions.
//!
//! The ground is a grid of quarters, four to a cell's side. A body is two quarters wide, so it fits at a *node*, a
//! corner of that grid, when the four quarters around the node are open. It can go exactly where such nodes join up.

mod bits;
mod collision_grid;
mod floor;
mod mover;
mod patch;
mod path;
mod path_search;
mod regions;
mod start;
mod static_collision;
#[cfg(test)]
mod tests;
mod tile_collision;

pub use bits::{Fine, FineBox, nearest_node, node_to_world, quarter_at, quarters_under};
pub use collision_grid::{CollisionOverride, Ground, HALF_BODY};
pub use floor::{Floor, quarters_along};
pub use patch::Patch;
pub use path::Path;
pub use path_search::PathGoal;
pub use regions::{Region, Regions};

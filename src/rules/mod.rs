//! The rules, with no ticks: `step` takes what a player decides, and gives what comes of it.

mod beams;
mod contact;
mod cue;
mod map_state;
mod moving;
mod progress;
mod sensors;
mod settled;
mod step;

pub use beams::Beam;
pub use contact::{NUDGE, contacts, is_near_enough};
pub use cue::{Cue, Manner};
pub use map_state::MapState;
pub use moving::{can_put_back, carried_load};
pub use progress::{Lantern, Place, Progress, Stop};
pub use settled::Settled;
pub use step::{Deed, can_recall, refresh_map, restore, resume, step};

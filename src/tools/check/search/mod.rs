//! Decides, through `rules::step`, what the player can get to and whether they can get stuck.
//!
//! Every answer is a proof. A `playthrough` shows what can be done, an `overestimate` what cannot, and a `guarantee`
//! that the ending always can. What those leave open goes to an `exhaustive` search, and past its budget is undecided.

mod case_split;
mod consequences;
mod exhaustive;
mod explorer;
mod flag_kinds;
mod guarantee;
mod journeys;
mod lantern_spots;
mod leaps;
mod model;
mod moves;
mod overestimate;
mod playthrough;
mod projection;
mod proof;
mod puzzle_tries;
mod refutation;
mod restoring;
mod route_script;
mod sightings;
mod sketched_leaps;
mod stroll;
mod surroundings;
mod walking;
mod zones;

pub use proof::{Findings, Limits, MapFindings, Search};
pub use sightings::{Aim, Sighting};

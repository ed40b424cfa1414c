//! The kinds of entity. A new one is a file here and a line in `CLASSES`.

mod beacon;
mod block;
mod boat;
mod cart;
mod creature;
mod crystal;
mod door;
mod emitter;
mod exit;
mod fog;
mod follower;
mod gate;
mod islander;
mod lamp;
mod light;
mod load;
mod mirror;
mod mood;
mod moth;
mod obstacle;
mod pad;
mod pastime;
mod plate;
mod ring;
mod scenery;
mod sign;
mod spawn;
mod stand;
mod stones;
mod switch;
mod tiles;
mod toy;
mod treasure;
mod trigger;
mod updraught;

pub use boat::Waters;
pub use fog::Fog;
pub use follower::CLASS as FOLLOWER;
pub use light::Glow;
pub use mood::Mood;
pub use pastime::PEBBLE;
pub use scenery::CLASS as SCENERY;
pub use tiles::TileChange;
pub use toy::{RaceCourse, TACKLE, Toy};

pub static CLASSES: &[&prelude::Class] = &[
    &spawn::CLASS,
    &exit::CLASS,
    &pad::CLASS,
    &ring::CLASS,
    &lamp::CLASS,
    &beacon::CLASS,
    &door::CLASS,
    &gate::GATE,
    &gate::BRIDGE,
    &treasure::CHEST,
    &treasure::PICKUP,
    &sign::CLASS,
    &islander::CLASS,
    &creature::CLASS,
    &pastime::SEAT,
    &pastime::PEBBLES,
    &toy::FISHING,
    &toy::RACE,
    &switch::CLASS,
    &plate::CLASS,
    &block::CLASS,
    &load::LOAD,
    &load::SLOT,
    &cart::CLASS,
    &boat::BOAT,
    &boat::BELL,
    &updraught::CLASS,
    &tiles::CLASS,
    &obstacle::BRAMBLE,
    &obstacle::ICE,
    &stones::CLASS,
    &stand::CLASS,
    &emitter::CLASS,
    &mirror::CLASS,
    &crystal::CLASS,
    &moth::CLASS,
    &trigger::CLASS,
    &light::CLASS,
    &fog::CLASS,
    &mood::CLASS,
    &scenery::CLASS,
];

/// What nearly every kind is written with.
mod prelude {
    pub use crate::collision::CollisionOverride;
    pub use crate::language::{phrase, verb};
    pub use crate::world::entity::class::*;
    pub use crate::world::entity::{
        Action, Behaviour, Entity, Fields, How, Lack, LanternSpot, Optics, Pose, Sensor, Situation, Stimulus,
    };
    pub use crate::world::vocabulary::{Condition, Effect};
    pub use crate::world::{Burst, Handling, MarkKind, Name};
}

//! Crates, boulders and curling stones, which are pushed.

use super::prelude::*;
use crate::world::entity::mobility;
use crate::world::entity::mobility::{MOVES_IF, Mobility, Motion, PRESSES, STOPS_BEAMS, Spot, WITHIN};

pub static CLASS: Class = Class {
    name: "block",
    about: "Pushed along the grid by walking into it, or by using it from behind.",
    look: "crate",
    layout: Layout::OnCell,
    traits: &[Trait::Visited],
    own_properties: &[
        Property::option("slides", "It goes on until something stops it, and presses only the plate where it rests."),
        Property::option("bridges", "It can be pushed into water or another gap, and is then walked on."),
        PRESSES,
        STOPS_BEAMS,
        WITHIN,
        MOVES_IF,
        REFUSAL,
        Property::effects("Run after each push."),
    ],
    build: |fields| {
        let (slides, mut spots) = (fields.is("slides")?, mobility::cells_within(fields)?);
        let first_sunk = fields.is("bridges")?.then_some(spots.len() as i32);
        if first_sunk.is_some() {
            spots.extend(spots.clone().into_iter().map(|spot| Spot { is_sunk: true, ..spot }));
        }
        fields.mobility = Some(Mobility::new(fields, spots, Motion::Pushed { slides })?);
        Ok(Box::new(Block { slides, first_sunk, stops_beams: fields.is("stops_beams")? }))
    },
    ..Class::PLAIN
};

struct Block {
    slides: bool,
    /// From this spot on, it lies in a gap.
    first_sunk: Option<i32>,
    stops_beams: bool,
}

impl Behaviour for Block {
    fn pose(&self, block: &Entity, now: &Situation) -> Option<Pose> {
        if self.first_sunk.zip(block.mobility.as_ref()).is_some_and(|(spot, it)| now.0.is_at_least(it.flag, spot)) {
            let sunk = Pose::new("sunk").sounding("stones").bursting(Burst::Ripple);
            return Some(Pose { footing: Some(CollisionOverride::Opens), ..sunk });
        }
        let pose = if self.stops_beams { Pose::new("idle").barrier() } else { Pose::new("idle").solid() };
        Some(pose.offering(How::Use, if self.slides { verb("Slide") } else { verb("Push") }, now.lack(block)))
    }

    fn act(&self, block: &Entity, action: &mut Action) {
        action.sound(if self.slides { "step_snow_1" } else { "step_stone_1" });
        action.handle(Handling::Push(action.index));
        action.run_effects(block);
    }
}

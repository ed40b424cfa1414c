//! Fills in the snapshot's people and animals.

use super::show::COMPANION_IDS;
use super::visit::Thing;
use super::{Figure, Game, Snapshot};
use crate::collision::HALF_BODY;
use crate::geometry::{WorldPoint, WorldVector, in_plan};
use crate::world::{Entity, Name, TICKS_PER_SECOND};
use euclid::Angle;

/// In cells a second: faster than this is a run.
const BRISK: f64 = 3.2;
/// What a figure holds is this many cells in front of it, and this many levels up.
const HELD: (f64, f64) = (0.24, 0.32);

impl Game {
    pub(super) fn show_character(
        &self,
        entity: &Entity,
        thing: &Thing,
        is_talking: bool,
        still: Figure,
        snapshot: &mut Snapshot,
    ) {
        let (body, part) = (&thing.body, &thing.part);
        if body.is_hidden {
            return;
        }
        let speed = in_plan(body.position).distance_to(in_plan(body.previous)) * f64::from(TICKS_PER_SECOND);
        let state = match part.act.map(|(state, _)| state).or(body.action) {
            Some(state) => state,
            None if speed == 0.0 && is_talking => "talk",
            None if speed == 0.0 || entity.behaviour.flies() => "idle",
            None if speed > BRISK => "run",
            None => "walk",
        };
        let figure = Figure {
            state,
            facing: Some(body.facing),
            position: body.position,
            previous: body.previous,
            height: body.height,
            half_size: WorldVector::splat(HALF_BODY),
            // A crowd does not breathe in step.
            ticks_in_state: body.age.wrapping_add(entity.object.wrapping_mul(17)),
            travelled: body.travelled,
            round_shadow: true,
            ..still
        };
        show_swarm(entity, thing, &figure, snapshot);
        let own = || entity.behaviour.persona().and_then(|persona| persona.carries.clone());
        self.show_held(part.carries.clone().unwrap_or_else(own), &figure, snapshot);
        snapshot.figures.push(figure);
    }

    pub(super) fn show_held(&self, look: Option<Name>, holder: &Figure, snapshot: &mut Snapshot) {
        let Some((look, facing)) = look.zip(holder.facing) else { return };
        let (sine, cosine) = facing.angle().sin_cos();
        let ahead = self.map().projection.screen_to_ground([cosine, sine]) * HELD.0;
        let height = holder.height.unwrap_or([self.map().relief.height(holder.position); 2]).map(|it| it + HELD.1);
        // It is sorted by where it is and not by how high, so that one who faces away hides it.
        let lift = self.map().projection.plane_to_world(self.map().relief.lift(HELD.1).to_point())
            - self.map().projection.plane_to_world(self.map().relief.lift(0.0).to_point());
        let is_behind = sine < -0.1;
        let (shift, height) = if is_behind { (ahead + lift, holder.height) } else { (ahead, Some(height)) };
        snapshot.figures.push(Figure {
            previous: holder.previous + shift,
            height,
            half_size: WorldVector::splat(0.1),
            ..Figure::still(holder.id ^ COMPANION_IDS, look, "idle", holder.position + shift)
        });
    }
}

fn show_swarm(entity: &Entity, thing: &Thing, figure: &Figure, snapshot: &mut Snapshot) {
    let body = &thing.body;
    for companion in 1..=entity.behaviour.companions() {
        let flutter = |centre: WorldPoint, age: u32| {
            let angle = f64::from(age) * (0.02 + 0.008 * f64::from(companion)) + f64::from(companion) * 1.6;
            let offset = WorldVector::from_angle_and_length(Angle::radians(angle), 0.25 + 0.04 * f64::from(companion));
            centre + offset.component_mul(entity.bounds.size().to_vector())
        };
        snapshot.figures.push(Figure {
            id: figure.id + companion * COMPANION_IDS,
            position: flutter(body.position, body.age),
            previous: flutter(body.previous, body.age.saturating_sub(1)),
            ticks_in_state: figure.ticks_in_state.wrapping_add(companion * 7),
            ..figure.clone()
        });
    }
}

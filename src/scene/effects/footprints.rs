//! The prints that the player leaves on soft ground.

use crate::colour::Colour;
use crate::geometry::{WorldPoint, WorldVector, in_plan};
use crate::map::Map;
use crate::scene::art::looks::{PARTICLE, look_scale};
use crate::scene::depth_sort::DepthBody;
use crate::scene::figures::FrameContext;
use crate::scene::footstep_ground;
use crate::scene::sprite::{Placement, Sprite};
use crate::world::square_around;
use std::collections::VecDeque;

/// The kinds of ground that keep them, and the colour of a print in each.
const SOFT: [(&str, Colour); 3] =
    [("sand", Colour::hex(0x8a5f45)), ("snow", Colour::hex(0x6f7fbe)), ("mud", Colour::hex(0x4a3848))];
/// In cells: from one print to the next, and to each side of the way.
const PACE: f64 = 0.42;
const STRADDLE: f64 = 0.09;
const MOST: usize = 96;
/// In seconds. A print fades in a few steps, because each repaints the ground under it.
const LIFE: f64 = 24.0;
const FADING_STEPS: f64 = 8.0;
const OPACITY: f64 = 0.6;

struct Print {
    place: WorldPoint,
    colour: Colour,
    made: f64,
}

#[derive(Default)]
pub struct Footprints {
    prints: VecDeque<Print>,
    last_step: Option<WorldPoint>,
    is_left: bool,
}

impl Footprints {
    /// `walker` is where the player is, while that is on the ground.
    pub fn follow(&mut self, map: &Map, walker: Option<WorldPoint>, seconds: f64) {
        self.prints.reserve(MOST - self.prints.len());
        while self.prints.pop_front_if(|print| seconds - print.made >= LIFE).is_some() {}
        let (Some(here), Some(last)) = (walker, self.last_step) else { return self.last_step = walker };
        let way = in_plan(here) - in_plan(last);
        if way.length() < PACE {
            return;
        }
        (self.last_step, self.is_left) = (walker, !self.is_left);
        let place = here + WorldVector::new(-way.y, way.x).with_length(if self.is_left { STRADDLE } else { -STRADDLE });
        let ground = footstep_ground(map, place);
        if let Some(&(_, colour)) = SOFT.iter().find(|(name, _)| ground == Some(name)) {
            self.prints.drain(..usize::from(self.prints.len() == MOST));
            self.prints.push_back(Print { place, colour, made: seconds });
        }
    }

    pub fn sprites(&self, context: &FrameContext, seconds: f64) -> impl Iterator<Item = (Sprite, DepthBody)> {
        let drawing = context.art.looks.get(PARTICLE).and_then(|look| look.state("dust"));
        let sprites = self.prints.iter().filter_map(move |print| {
            let (drawing, scale) = (drawing?, look_scale(context.projection));
            let (middle, at) = (context.art[drawing].image_size / 2.0, context.relief.to_plane(print.place));
            let placement = Placement::translation(-middle.width, -middle.height)
                .then_scale(0.8 * scale, 0.55 * scale)
                .then_translate(at.to_vector());
            let left = ((1.0 - (seconds - print.made) / LIFE) * 2.0 * FADING_STEPS).ceil().min(FADING_STEPS);
            let tint = print.colour.faded((OPACITY * left / FADING_STEPS) as f32);
            let sprite = Sprite { loose: true, ..Sprite::new(context.art, drawing, placement, tint) };
            let (ground, height) = (square_around(in_plan(print.place), 0.1), context.relief.height(print.place));
            Some((sprite, DepthBody::new(context.projection, ground, sprite.bounds, height)))
        });
        sprites.filter(|(sprite, _)| sprite.bounds.intersects(&context.seen))
    }
}

//! What there is to see at one tick, apart from the map's own tiles.

use crate::colour::Colour;
use crate::geometry::{Direction, PlaneBox, WorldPoint, WorldVector, in_plan, on_sheet_of};
use crate::map::Relief;
use crate::rules::Beam;
use std::rc::Rc;

/// Kept by the viewer and filled anew by the rules, so that a frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub figures: Vec<Figure>,
    /// Light beyond what tiles and looks give by their own `light` property.
    pub lights: Vec<Light>,
    pub beams: Vec<Beam>,
    /// The player's index in `figures`.
    pub hero: Option<usize>,
    /// Multiplies the picture, and lights add to it. Without one, the map is shown as it was drawn.
    pub ambient: Option<Colour>,
    /// Kinds of drifting particle, separated by commas.
    pub weather: Option<Rc<str>>,
    /// Over how many cells the map fades into its background colour at the edges.
    pub haze: f64,
    /// Where the camera glides to, away from the player.
    pub focus: Option<WorldPoint>,
    /// The floor of the room that the player is in. The camera shows as much of it as it can.
    pub room: Option<PlaneBox>,
    pub framing: Framing,
}

/// How the camera keeps the player in view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// How many levels below the player it looks, so that it does not bob with a hop.
    pub drop: f64,
    /// How far ahead of the player it looks, in cells.
    pub lead: WorldVector,
    pub draws_back: bool,
}

/// A character or a thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Unique on its map, and the same from tick to tick.
    pub id: u32,
    pub look: Rc<str>,
    /// A state of the look; for a character, an action such as `walk`.
    pub state: &'static str,
    /// Only characters and carts face a way.
    pub facing: Option<Direction>,
    pub position: WorldPoint,
    /// The position one tick ago.
    pub previous: WorldPoint,
    /// In levels, one tick ago and now, of one that may be off the ground.
    pub height: Option<[f64; 2]>,
    /// Half the sides of the rectangle that it stands on.
    pub half_size: WorldVector,
    pub ticks_in_state: u32,
    /// Cells walked so far, which choose the frame of a stride.
    pub travelled: f64,
    /// It gets a soft round shadow, as characters and pickups do.
    pub round_shadow: bool,
    /// It shows the mark for news.
    pub has_news: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub position: WorldPoint,
    pub previous: WorldPoint,
    /// In levels, of one that may be off the ground.
    pub height: Option<f64>,
    /// In cells.
    pub radius: f64,
    /// Its alpha is its strength.
    pub colour: Colour,
}

impl Snapshot {
    pub fn clear(&mut self) {
        self.figures.clear();
        self.lights.clear();
        self.beams.clear();
        self.hero = None;
    }
}

impl Figure {
    /// Its place on the map and its height, at a share of the way from the last tick to this one.
    pub fn between(&self, relief: &Relief, share: f64) -> (WorldPoint, f64) {
        let position = in_plan(self.previous).lerp(in_plan(self.position), share);
        let on_ground = || relief.height(on_sheet_of(self.position, position));
        (position, self.height.map_or_else(on_ground, |[before, now]| before + (now - before) * share))
    }

    /// A thing that stands still and fills a cell.
    pub fn still(id: u32, look: Rc<str>, state: &'static str, position: WorldPoint) -> Self {
        Self {
            id,
            look,
            state,
            facing: None,
            position,
            previous: position,
            height: None,
            half_size: WorldVector::splat(0.5),
            ticks_in_state: 0,
            travelled: 0.0,
            round_shadow: false,
            has_news: false,
        }
    }
}

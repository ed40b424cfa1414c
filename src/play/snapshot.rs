//! What there is to see at one tick, apart from the map's own tiles.

use crate::collision::Shade;
use crate::colour::Colour;
use crate::geometry::{Direction, PlaneBox, WorldPoint, WorldVector, in_plan, on_sheet_of};
use crate::map::Relief;
use crate::rules::Beam;
use crate::world::entity::Fog;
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
    /// In a world that has hours.
    pub daylight: Option<Daylight>,
    /// What stops light.
    pub shade: Option<Rc<Shade>>,
    pub fogs: Vec<FogBank>,
    /// Under a player who is high in the air.
    pub landing: Option<Landing>,
    /// Where air rises, and to how many levels.
    pub updraughts: Vec<(WorldPoint, f64)>,
    /// The beams that go round, each with its place and its strength.
    pub sweeps: Vec<(WorldPoint, f64)>,
    /// While a wave is running: its middle, and how many cells it has got. A new light waits for it.
    pub wave: Option<(WorldPoint, f64)>,
    /// The things that the lantern would reach if it were set down now.
    pub foreseen: Vec<WorldPoint>,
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

/// Where the player would come down if they let go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    /// One tick ago, and now.
    pub places: [WorldPoint; 2],
    /// In levels: of what is there, and of the player above it.
    pub height: f64,
    pub drop: f64,
    pub is_firm: bool,
}

/// How the camera keeps the player in view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// How many levels below the player it looks, so that it does not bob with a hop.
    pub drop: f64,
    /// How far ahead of the player it looks, in cells. With none it stays as it is, so that nothing slides from under the pointer.
    pub lead: Option<WorldVector>,
    /// The share of their size that things lose as it draws back.
    pub draws_back: f64,
}

/// As much of the hour as the map shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// Its alpha is how much of it there is.
    pub light: Colour,
    pub sky: Colour,
    pub sun: f64,
    pub windows: f64,
}

#[derive(Clone, Debug)]
pub struct FogBank {
    pub fog: Rc<Fog>,
    /// From 0 to 1, as it gathers.
    pub presence: f64,
    /// From 0 to 1, as the player takes to the air or the water, where thick fog is in the way.
    pub looming: f64,
    /// How many cells from its origin it has rolled back, if it has begun to.
    pub rolled_back: Option<f64>,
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
    /// How far the rules count its light, if it is a lamp.
    pub lamp_radius: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub position: WorldPoint,
    pub previous: WorldPoint,
    /// In levels, of one that may be off the ground.
    pub height: Option<f64>,
    /// In cells.
    pub radius: f64,
    /// How many cells farther it is faintly seen.
    pub glow: f64,
    /// Its alpha is its strength.
    pub colour: Colour,
    pub kind: LightKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LightKind {
    Steady,
    Window,
    /// A lamp, or the lantern set down. It clears fog.
    Lamp,
    /// The lantern, likewise.
    InHand,
    NightSight,
}

impl Light {
    /// Of a lamp whose look gives it none.
    pub const LAMP_COLOUR: Colour = Colour::hex(0xffd08a);

    pub fn still(position: WorldPoint, radius: f64, colour: Colour, kind: LightKind) -> Self {
        Self { position, previous: position, height: None, radius, glow: 0.0, colour, kind }
    }
}

impl Snapshot {
    pub fn clear(&mut self) {
        self.figures.clear();
        self.lights.clear();
        self.beams.clear();
        self.fogs.clear();
        self.updraughts.clear();
        self.sweeps.clear();
        self.foreseen.clear();
        self.hero = None;
    }
}

impl Figure {
    /// Its place on the map and its height, at a share of the way from the last tick to this one.
    pub fn between(&self, relief: &Relief, share: f64) -> (WorldPoint, f64) {
        // Unlike `lerp`, this leaves what keeps still exactly where it is.
        let position = in_plan(self.position) + (in_plan(self.previous) - in_plan(self.position)) * (1.0 - share);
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
            lamp_radius: None,
        }
    }
}

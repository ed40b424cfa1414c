//! One light, and how much of it falls on a point.

use crate::shadows::Bearing;
use crate::{Area, GREATEST_RISE, Place, Shadows, Way, unit};

/// The share of a light that goes beyond its core.
const FAINT: f32 = 0.2;
/// How much of a light a figure keeps from the ground behind it, and how wide that shadow begins, in cells.
const FIGURE_SHADE: f32 = 0.75;
const FIGURE_HALF_WIDTH: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    pub place: Place,
    /// Of the ground that it stands on.
    pub height: f32,
    /// How far above that its flame is.
    pub flame: f32,
    /// How far off it has faded to nothing, and how far its bright part goes. Between them it is faint.
    pub reach: f32,
    pub core: f32,
    /// Red, green and blue, and how well it clears fog.
    pub colour: [f32; 4],
}

/// The wedge of shade behind a figure.
#[derive(Clone, Copy, Debug)]
pub struct FigureShadow {
    foot: Place,
    away: Way,
    length: f32,
    /// How much wider each side gets for each cell.
    spread: f32,
}

impl Source {
    pub fn area(&self) -> Area {
        Area::new(self.place, self.place).inflate(self.reach, self.reach)
    }

    /// Before any shadow.
    #[inline(always)]
    pub(crate) fn strength(&self, square_distance: f32, height: f32) -> f32 {
        let within = |reach: f32| unit(1.0 - square_distance * (1.0 / (reach * reach)));
        let (bright, faint) = (within(self.core), within(self.reach));
        (bright * bright * (1.0 - FAINT) + faint * faint * FAINT)
            * unit((GREATEST_RISE + 0.5 - (height - self.height).abs()) * 2.0)
    }

    /// On something that is lit alike from all sides. What stands within `slack` of it does not shade it.
    pub fn strength_on(&self, shadows: &Shadows, place: Place, height: f32, slack: f32) -> f32 {
        let way = place - self.place;
        let strength = self.strength(way.square_length(), height);
        if strength == 0.0 { 0.0 } else { strength * shadows.light_at(Bearing::of(way.x, way.y, way.length() - slack)) }
    }

    /// `None` for one who holds the light.
    pub fn shadow_of(&self, foot: Place) -> Option<FigureShadow> {
        let distance = foot.distance_to(self.place);
        let (away, length) = ((foot - self.place) / distance, (1.2 + 0.7 * distance).min(3.2));
        (distance > FIGURE_HALF_WIDTH).then_some(FigureShadow { foot, away, length, spread: 0.2 / distance.max(0.8) })
    }
}

impl FigureShadow {
    pub fn area(&self) -> Area {
        let width = FIGURE_HALF_WIDTH + self.spread * self.length;
        Area::from_points([self.foot, self.foot + self.away * self.length]).inflate(width, width)
    }

    #[inline(always)]
    pub(crate) fn depth_at(&self, x: f32, y: f32) -> f32 {
        let (x, y) = (x - self.foot.x, y - self.foot.y);
        let (along, across) = (x * self.away.x + y * self.away.y, (x * self.away.y - y * self.away.x).abs());
        let inside = unit((FIGURE_HALF_WIDTH + self.spread * along - across) * 5.0);
        FIGURE_SHADE * inside * unit(along * 6.0 + 0.5) * unit((1.0 - along / self.length) * 1.7)
    }
}

//! The line of sight from a light. The rules follow one ray, and the picture follows a fan of them.

/// The cells between the points at which a ray looks at the ground.
pub const RAY_STEP: f32 = 0.125;
/// How many levels up or down a light counts.
pub const GREATEST_RISE: f32 = 1.5;
/// Above their ground: a flame, the point of a thing that it must see, and the top of what is tall.
const FLAME: f32 = 1.0;
const MARK: f32 = 0.5;
const TALL: f32 = 2.5;
/// The share of the light that a low thing keeps from the ground just behind it.
const LOW_SHADE: f32 = 0.55;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Obstacle {
    #[default]
    None,
    /// It dims the ground behind it, and stops no light.
    Low,
    Tall,
}

/// What a ray meets at one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    pub ground: f32,
    /// The ground, or a bridge over it.
    pub floor: f32,
    pub obstacle: Obstacle,
}

pub struct Ray {
    flame: f32,
    /// The slope of the highest thing passed.
    horizon: f32,
    /// A light that is inside something shines out of it.
    is_inside: bool,
    dimmed_until: f32,
}

impl Ray {
    #[inline]
    pub fn new(height: f32, start: Site) -> Self {
        let is_inside = start.obstacle != Obstacle::None;
        Self { flame: height + FLAME, horizon: f32::NEG_INFINITY, is_inside, dimmed_until: 0.0 }
    }

    #[inline]
    pub fn pass(&mut self, distance: f32, site: Site) {
        self.is_inside &= site.obstacle != Obstacle::None;
        let obstacle = if self.is_inside { Obstacle::None } else { site.obstacle };
        let top = site.ground + if obstacle == Obstacle::Tall { TALL } else { 0.0 } - self.flame;
        if top > self.horizon * distance {
            self.horizon = top / distance;
        }
        if obstacle == Obstacle::Low {
            self.dimmed_until = distance + (0.35 + 0.45 * distance).min(1.8);
        }
    }

    /// Whether it gets to ground of this height, beyond all that it has passed.
    #[inline]
    pub fn reaches(&self, distance: f32, height: f32) -> bool {
        height + MARK - self.flame >= self.horizon * distance
    }

    /// Whether it may get to any ground farther on that is no higher than this.
    #[inline]
    pub fn may_reach(&self, distance: f32, height: f32) -> bool {
        self.horizon < 0.0 || self.reaches(distance, height)
    }

    /// How much of it gets there.
    #[inline]
    pub fn share_on(&self, distance: f32, height: f32) -> f32 {
        let dimmed = crate::unit((self.dimmed_until - distance) * 1.6);
        if self.reaches(distance, height) { 1.0 - LOW_SHADE * dimmed } else { 0.0 }
    }
}

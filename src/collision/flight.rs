//! The numbers of the hop and the glide, in cells, levels and seconds. Play flies by them, and searches plan by them.

/// The top of a hop, and the time that it takes to get there.
pub const HOP_HEIGHT: f64 = 1.3;
const RISE_SECONDS: f64 = 0.3;
pub const GRAVITY: f64 = 2.0 * HOP_HEIGHT / (RISE_SECONDS * RISE_SECONDS);
pub const HOP_SPEED: f64 = GRAVITY * RISE_SECONDS;
pub const RUN_SPEED: f64 = 4.6;
pub const FASTEST_GLIDE: f64 = 7.6;
/// The cells that a glide covers for each level that it sinks, before any item lengthens it.
pub const SHORTEST_GLIDE: f64 = 3.5;
/// Lower than this above the ground, the player sets off what they would on foot.
pub const WITHIN_TOUCH: f64 = 1.5;
/// A plan counts on this share of a flight's length, so that it takes no perfect timing.
const SURE_SHARE: f64 = 0.95;
const TO_THE_TOP: f64 = RUN_SPEED * RISE_SECONDS * SURE_SHARE;

/// Along the ground. A longer glide is a faster one, so that the gain is felt even where there is no far place to reach.
pub fn glide_speed(length: f64) -> f64 {
    (5.4 + (length - SHORTEST_GLIDE) * 0.4).min(FASTEST_GLIDE)
}

/// How far a flight has got: the height that it left from, and the cells that it has covered or could have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// The cells for each level, if it is a glide.
    glide: Option<f64>,
    base: f64,
    distance: f64,
}

impl Flight {
    pub fn from(base: f64, glide: Option<f64>) -> Self {
        Self { glide, base, distance: 0.0 }
    }

    pub fn is_rising(self) -> bool {
        self.distance < TO_THE_TOP
    }

    /// The highest that it can be here. While it rises, it can wait for the top.
    pub fn height(self) -> f64 {
        let beyond = (self.distance - TO_THE_TOP).max(0.0) / SURE_SHARE;
        let falling = GRAVITY / 2.0 * (beyond / RUN_SPEED).powi(2);
        self.base + HOP_HEIGHT - self.glide.map_or(falling, |length| beyond / length)
    }

    /// Greater for a flight that will get farther.
    pub fn promise(self) -> f64 {
        self.base - self.distance / self.glide.unwrap_or(1.0)
    }

    pub fn onward(self, cells: f64) -> Self {
        Self { distance: self.distance + cells, ..self }
    }

    /// Having waited until it is this high. `None` if it cannot be.
    pub fn clearing(self, height: f64) -> Option<Self> {
        let short_of_top = (self.base + HOP_HEIGHT - height).clamp(0.0, HOP_HEIGHT);
        let risen_at = TO_THE_TOP * (1.0 - (short_of_top / HOP_HEIGHT).sqrt());
        (height < self.height()).then_some(Self { distance: self.distance.max(risen_at), ..self })
    }

    /// Having ridden an updraught to its top.
    pub fn lifted_to(self, top: f64) -> Self {
        let is_lifted = self.glide.is_some() && top > self.height();
        if is_lifted { Self { base: top - HOP_HEIGHT, distance: TO_THE_TOP, ..self } } else { self }
    }
}

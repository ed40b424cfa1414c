//! The numbers of the hop and the glide, in cells, levels and seconds. Play flies by them, and searches plan by them.

/// The top of a hop, and the time that it takes to get there.
pub const HOP_HEIGHT: f64 = 1.3;
const RISE_SECONDS: f64 = 0.3;
pub const GRAVITY: f64 = 2.0 * HOP_HEIGHT / (RISE_SECONDS * RISE_SECONDS);
pub const HOP_SPEED: f64 = GRAVITY * RISE_SECONDS;
pub const RUN_SPEED: f64 = 4.6;
pub const FASTEST_GLIDE: f64 = 10.4;
/// The cells that a glide covers for each level that it sinks, before any item lengthens it.
pub const SHORTEST_GLIDE: f64 = 3.5;
/// The levels that a puff adds to a flight, and how many the lantern can hold.
pub const PUFF_HEIGHT: f64 = 1.0;
pub const MOST_PUFFS: u8 = 5;
/// Lower than this above the ground, the player sets off what they would on foot.
pub const WITHIN_TOUCH: f64 = 1.5;
/// A plan counts on this share of a flight's length, so that it takes no perfect timing.
const SURE_SHARE: f64 = 0.95;
const TO_THE_TOP: f64 = RUN_SPEED * RISE_SECONDS * SURE_SHARE;

/// Along the ground. A longer glide is a faster one, so that the gain is felt even where there is no far place to reach.
pub fn glide_speed(length: f64) -> f64 {
    (5.4 + (length - SHORTEST_GLIDE) * 0.4).min(FASTEST_GLIDE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeapKind {
    Hop,
    Glide,
    /// A glide that spends every puff as it sets out, and again at the top of each updraught.
    Soar,
}

impl LeapKind {
    pub const ALL: [Self; 3] = [Self::Hop, Self::Glide, Self::Soar];

    pub fn of(glide: Option<Glide>) -> Self {
        glide.map_or(Self::Hop, |glide| if glide.puffs == 0 { Self::Glide } else { Self::Soar })
    }

    pub fn glides(self) -> bool {
        self != Self::Hop
    }

    /// As a script has it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Hop => "hop",
            Self::Glide => "glide",
            Self::Soar => "soar",
        }
    }
}

/// What the lantern can do in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glide {
    /// The cells for each level.
    pub length: f64,
    pub puffs: u8,
}

impl Glide {
    pub const PLAIN: Self = Self { length: SHORTEST_GLIDE, puffs: 0 };

    /// In levels.
    pub fn lift(self) -> f64 {
        f64::from(self.puffs) * PUFF_HEIGHT
    }

    pub fn without_puffs(self) -> Self {
        Self { puffs: 0, ..self }
    }

    pub fn is_at_least(self, other: Self) -> bool {
        self.length >= other.length && self.puffs >= other.puffs
    }

    pub fn key(self) -> (u64, u8) {
        (self.length.to_bits(), self.puffs)
    }
}

/// How far a flight has got: the height that it left from, and the cells that it has covered or could have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    glide: Option<Glide>,
    base: f64,
    distance: f64,
}

impl Flight {
    pub fn from(base: f64, glide: Option<Glide>) -> Self {
        let lift = glide.map_or(0.0, Glide::lift);
        // Puffs are spent on the spot, so no way is made while rising.
        Self { glide, base: base + lift, distance: if lift > 0.0 { TO_THE_TOP } else { 0.0 } }
    }

    pub fn is_rising(self) -> bool {
        self.distance < TO_THE_TOP
    }

    /// The highest that it can be here. While it rises, it can wait for the top.
    pub fn height(self) -> f64 {
        let beyond = (self.distance - TO_THE_TOP).max(0.0) / SURE_SHARE;
        let falling = GRAVITY / 2.0 * (beyond / RUN_SPEED).powi(2);
        self.base + HOP_HEIGHT - self.glide.map_or(falling, |glide| beyond / glide.length)
    }

    /// Greater for a flight that will get farther.
    pub fn promise(self) -> f64 {
        self.base - self.distance / self.glide.map_or(1.0, |glide| glide.length)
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
        if is_lifted { Self { distance: TO_THE_TOP, ..Self::from(top - HOP_HEIGHT, self.glide) } } else { self }
    }
}

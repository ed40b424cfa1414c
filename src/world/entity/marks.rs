//! How an entity shows itself, apart from its look.

/// A puff of particles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Sparks,
    Embers,
    Dust,
    Glints,
    Ripple,
    Splash,
    Smoke,
    Cloud,
    /// A ring of warm air, under one whom the lantern lifts.
    Puff,
}

/// What stands for it on the map screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Lamp {
        lit: bool,
    },
    Beacon {
        lit: bool,
    },
    /// A way to another area.
    Exit,
    /// A way to another map of the same area.
    Door,
    /// A flower ring that is open.
    Ring,
    News,
    Lantern,
    Quest,
    Goal,
}

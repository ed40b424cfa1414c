//! What is drawn over the lit map.

pub mod atmosphere;
pub mod debug;
pub mod footprints;
pub mod haze;
pub mod highlight;
pub mod lamps;
pub mod particles;

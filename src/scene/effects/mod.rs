//! What is drawn over the lit map.

pub mod atmosphere;
pub mod debug;
pub mod haze;
pub mod highlight;
pub mod particles;

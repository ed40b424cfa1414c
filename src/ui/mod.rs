//! Widgets and screens. Each draws itself and answers the input; what follows from an answer is the program's affair.

mod ground_samples;
pub mod hud;
pub mod input;
pub mod paint;
pub mod screens;
pub mod settings;
mod stage_factory;
pub mod widgets;

pub use stage_factory::StageFactory;

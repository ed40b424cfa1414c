//! Tests of the whole program, driven through its devices and read off its screen.

mod clicks;
mod devices;
mod hud;
mod languages;
mod layout;
mod leaping;
mod loading;
mod random;
mod rig;
mod saving;
mod steady;
mod watching;

//! `licences`: the notices that must travel with the executable.

use crate::terminal::printable;
use crate::tools::export::licence_text;
use crate::world::World;
use std::io::Write;

pub fn run() -> anyhow::Result<()> {
    Ok(write!(std::io::stdout(), "{}", printable(licence_text(&*World::built_in()?)?))?)
}

//! Wander: a generated island, played without touching the disk.

use super::World;
use crate::files::{FileError, Location};
use crate::map::generate::generate;
use crate::map::read_map_text;
use std::rc::Rc;

const SIDE: i32 = 100;

impl World {
    /// The island that `generate` makes from this seed, with goals for its journal.
    pub fn wander(seed: u64) -> Result<Rc<Self>, FileError> {
        let file = Location::built_in("assets/wander/isle.tmx");
        let (draft, mut text) = (generate(seed, SIDE, SIDE, &mut |_| {})?, Vec::new());
        draft.write_tmx(&mut text, "../tilesets", &mut |_| {}).map_err(|error| file.error(error))?;
        let count = |class: &str| draft.objects.iter().filter(|object| object.class == class).count().to_string();
        let data = file.sibling("world.toml").read_text()?;
        let data = data.replace("{lamps}", &count("lamp")).replace("{embers}", &count("pickup"));
        let data = data.replace("{seed}", &seed.to_string());
        Self::from_map(read_map_text(&file, &String::from_utf8_lossy(&text))?, &data)
    }
}

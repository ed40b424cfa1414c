//! Everything that stands in view, in order. It is kept from frame to frame until something moves.

use super::cast::Cast;
use super::depth::{self, Body, Entry, Lineup, Standing};
use super::scenery::{Query, Scenery};
use crate::geometry::PlaneBox;
use crate::map::Map;

/// Stills are gathered this many pixels beyond the view, so that most steps need no new ones.
const MARGIN: f64 = 96.0;

#[derive(Default)]
pub struct Foreground {
    pub stills: Vec<Standing>,
    /// Where and until when the stills hold.
    gathered: Option<Query>,
    lineup: Lineup,
    lined_up: Vec<(Body, u32)>,
    pub sorted_last_frame: usize,
}

impl Foreground {
    pub fn entries(&self) -> &[Entry] {
        &self.lineup.entries
    }

    pub fn invalidate(&mut self) {
        self.gathered = None;
    }

    pub fn update(&mut self, scenery: &Scenery, map: &Map, cast: &Cast, seen: PlaneBox, milliseconds: u64) {
        let still_holds = self.gathered.is_some_and(|query| {
            query.area.contains_box(&seen) && (query.milliseconds..query.expires).contains(&milliseconds)
        });
        if !still_holds {
            let mut query = Query::new(seen.inflate(MARGIN, MARGIN), milliseconds);
            depth::collect(scenery, map, &mut query, &mut self.stills);
            self.gathered = Some(query);
        }
        self.sorted_last_frame = 0;
        if !still_holds || self.lined_up != cast.bodies {
            self.lineup.arrange(&map.projection, &self.stills, &cast.bodies);
            self.lined_up.clone_from(&cast.bodies);
            self.sorted_last_frame = self.lineup.entries.len();
        }
    }
}

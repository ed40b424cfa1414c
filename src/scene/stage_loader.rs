//! Makes stages, and has the pictures of the map behind the nearest door ready before the player reaches it.
//!
//! It holds the art of two maps: the one that is shown, and one more. So memory follows what is near, whatever the size
//! of the world.

use crate::files::FileError;
use crate::geometry::WorldPoint;
use crate::map::Map;
use crate::scene::art::looks::LookLibrary;
use crate::scene::art::{LoadingArt, MapArt};
use crate::scene::renderer::Renderer;
use crate::scene::stage::Stage;
use crate::world::{Level, Name, World};
use std::rc::Rc;

/// In cells. Running this far takes several times as long as the largest map takes to load.
const LOOK_AHEAD: f64 = 16.0;
/// Another door must be this many cells nearer to take the place of one, or a walk between two would load both in turns.
const LOYALTY: f64 = 2.0;

pub struct StageLoader {
    library: LookLibrary,
    renderer: Renderer,
    /// Without it, a stage is complete when it is made, however long that takes, and nothing is loaded ahead.
    pub in_background: bool,
    shown: Option<HeldArt>,
    spare: Option<HeldArt>,
    /// The shown map's ways to other maps, once they have been looked for.
    doors: Option<Vec<(WorldPoint, Rc<Level>)>>,
}

struct HeldArt {
    level: Rc<Level>,
    art: LoadingArt,
}

impl StageLoader {
    pub fn new(library: LookLibrary, renderer: Renderer) -> Self {
        Self { library, renderer, in_background: false, shown: None, spare: None, doors: None }
    }

    /// The same, with every picture read anew.
    pub fn renewed(&self, library: LookLibrary) -> Self {
        Self { in_background: self.in_background, ..Self::new(library, self.renderer) }
    }

    /// The stage to play a level on, whose map now stands as `map`. If it `is_blank`, ask again once `is_ready`.
    pub fn enter(&mut self, level: &Rc<Level>, map: &Map) -> anyhow::Result<Stage> {
        self.enter_level(level, map, !self.in_background)
    }

    /// The same, but never blank.
    pub fn enter_at_once(&mut self, level: &Rc<Level>, map: &Map) -> anyhow::Result<Stage> {
        self.enter_level(level, map, true)
    }

    fn enter_level(&mut self, level: &Rc<Level>, map: &Map, waits: bool) -> anyhow::Result<Stage> {
        let looks = &level.looks;
        let is_new = !holds(&self.shown, level, looks) && !holds(&self.spare, level, looks);
        if !holds(&self.shown, level, looks) {
            if is_new {
                self.load_spare(level, looks)?;
            }
            std::mem::swap(&mut self.shown, &mut self.spare);
            self.doors = None;
        }
        let held = &mut self.shown.as_mut().expect("it has just been filled").art;
        // This frame has done its share, even if the pictures have come meanwhile.
        let art = if is_new && !waits { Ok(held.art.clone()) } else { held.so_far(waits) };
        // What failed is tried again the next time, when the file may have been mended.
        let art = art.inspect_err(|_| self.shown = None)?;
        self.stage(level, map, art)
    }

    /// Whether the pictures of the level that was last entered have come.
    pub fn is_ready(&self) -> bool {
        self.shown.as_ref().is_none_or(|held| held.art.is_finished())
    }

    /// Whether any picture is still on its way.
    pub fn is_busy(&self) -> bool {
        !self.is_ready() || self.spare.as_ref().is_some_and(|held| !held.art.is_finished())
    }

    /// The stage of a level that is only looked at, as on the map screen. It is `None` until its pictures have come.
    pub fn glimpse(&mut self, level: &Rc<Level>, map: &Map) -> anyhow::Result<Option<Stage>> {
        if !holds(&self.spare, level, &[]) {
            self.load_spare(level, &[])?;
        }
        let art = self.spare.as_mut().expect("it has just been filled").art.so_far(!self.in_background);
        let art = art.inspect_err(|_| self.spare = None)?;
        (!art.is_blank).then(|| self.stage(level, map, art)).transpose()
    }

    /// Call it in every frame of play, with the player's place.
    pub fn look_ahead(&mut self, world: &World, player: WorldPoint) {
        let Some(shown) = self.shown.as_ref().filter(|held| self.in_background && held.art.is_finished()) else {
            return;
        };
        let is_held = |level: &Rc<Level>| self.spare.as_ref().is_some_and(|held| Rc::ptr_eq(&held.level, level));
        let doors = self.doors.get_or_insert_with(|| doors_of(world, &shown.level)).iter();
        let distances = doors.map(|(at, level)| (at.distance_to(player) - f64::from(is_held(level)) * LOYALTY, level));
        let nearest = distances.filter(|(distance, _)| *distance < LOOK_AHEAD).min_by(|a, b| a.0.total_cmp(&b.0));
        let Some(level) = nearest.map(|(_, level)| level.clone()) else { return };
        if !holds(&self.spare, &level, &level.looks) && self.load_spare(&level, &level.looks).is_err() {
            // Its error is for whoever goes through the door.
            self.doors.iter_mut().for_each(|doors| doors.retain(|(_, other)| !Rc::ptr_eq(other, &level)));
        }
    }

    /// The memory that the pictures of all maps take.
    #[cfg(test)]
    pub fn bytes_held(&self) -> usize {
        self.library.images.bytes_held()
    }

    fn load_spare(&mut self, level: &Rc<Level>, looks: &[Name]) -> Result<(), FileError> {
        let art = LoadingArt::new(&level.map, &self.library, looks, self.in_background)?;
        self.spare = Some(HeldArt { level: level.clone(), art });
        Ok(())
    }

    /// The art is that of the map as drawn, since erased tiles may return.
    fn stage(&self, level: &Level, map: &Map, art: Rc<MapArt>) -> anyhow::Result<Stage> {
        let mut stage = Stage::with_art(&level.map, art, self.renderer)?;
        let changes = level.entities.iter().filter_map(|entity| entity.behaviour.tile_change());
        changes.for_each(|change| stage.repaint(map, change.bounds));
        Ok(stage)
    }
}

fn holds(held: &Option<HeldArt>, level: &Rc<Level>, looks: &[Name]) -> bool {
    held.as_ref().is_some_and(|held| Rc::ptr_eq(&held.level, level) && held.art.was_asked_for(looks))
}

/// Only maps that the world has read count: reading one would hold up a frame.
fn doors_of(world: &World, level: &Level) -> Vec<(WorldPoint, Rc<Level>)> {
    let (levels, mut doors) = (world.levels(), Vec::new());
    for entity in &level.entities {
        for id in entity.destinations().map(|destination| world.map_of(level, destination)).filter(|id| *id != level.id)
        {
            doors.extend(levels.iter().find(|other| other.id == id).map(|other| (entity.position, other.clone())));
        }
    }
    doors
}

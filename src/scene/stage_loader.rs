//! Makes stages, and has the pictures of the map behind the nearest door ready before the player reaches it.
//!
//! It holds the art of two maps: the one that is shown, and one more. So memory follows what is near, whatever the size
//! of the world. Of a seamless world it holds the art of the districts around the player, and renews that as they go.

use crate::files::FileError;
use crate::geometry::{CellBox, WorldBox, WorldPoint, corners, in_plan};
use crate::map::{District, Map, TileId};
use crate::scene::art::looks::LookLibrary;
use crate::scene::art::tile_colours::TileColours;
use crate::scene::art::{LoadingArt, MapArt, WantedTiles};
use crate::scene::renderer::Renderer;
use crate::scene::stage::Stage;
use crate::world::{Level, Name, World, square_around};
use std::rc::Rc;

/// In cells. Running this far takes several times as long as the largest map takes to load.
const LOOK_AHEAD: f64 = 12.0;
/// Another door must be this many cells nearer to take the place of one, or a walk between two would load both in turns.
const LOYALTY: f64 = 2.0;
/// In cells: how far a large window shows when it is zoomed out, how near a district comes before its pictures are sent
/// for, and how near those are that are then loaded with it.
const IN_SIGHT: f64 = 38.0;
const COMING_NEAR: f64 = 42.0;
const LOADED_AROUND: f64 = 47.0;

pub struct StageLoader {
    library: LookLibrary,
    renderer: Renderer,
    /// Without it, a stage is complete when it is made, however long that takes, and nothing is loaded ahead.
    pub in_background: bool,
    /// The looks that the player's items have brought.
    worn: Rc<[Name]>,
    shown: Option<HeldArt>,
    spare: Option<HeldArt>,
    /// What is to take the place of the shown art, farther on in the same level.
    coming: Option<HeldArt>,
    /// Where the player was when that was last looked into.
    checked_at: Option<WorldPoint>,
    /// The shown map's ways to other maps, once they have been looked for.
    doors: Option<Vec<Door>>,
}

/// Where it is, and the level and the place that it leads to.
type Door = (WorldPoint, Rc<Level>, WorldPoint);

struct HeldArt {
    level: Rc<Level>,
    art: LoadingArt,
    /// Which tiles it has pictures of, if not all.
    tiles: Option<Vec<TileId>>,
    /// An arrival that it has been found to do for. Finding that out goes through the whole level.
    suits: Option<WorldPoint>,
}

impl HeldArt {
    fn covers(&self, district: &District) -> bool {
        let has_all = |tiles: &Vec<TileId>| district.tiles[1].iter().all(|tile| tiles.binary_search(tile).is_ok());
        self.tiles.as_ref().is_none_or(has_all)
    }
}

/// The part of a level that is to be shown.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    level: &'a Rc<Level>,
    /// The looks that items have brought. With `None`, no looks are wanted at all.
    worn: Option<&'a [Name]>,
    /// With none, all of it.
    around: Option<WorldPoint>,
}

impl Wanted<'_> {
    fn looks(&self, reach: f64) -> Vec<Name> {
        let area = self.around.map_or_else(WorldBox::zero, |place| square_around(in_plan(place), reach));
        self.worn.map(|worn| self.level.looks_near(area, worn)).unwrap_or_default()
    }
}

impl StageLoader {
    pub fn new(library: LookLibrary, renderer: Renderer) -> Self {
        Self {
            library,
            renderer,
            in_background: false,
            worn: Rc::default(),
            shown: None,
            spare: None,
            coming: None,
            checked_at: None,
            doors: None,
        }
    }

    /// The same, with every picture read anew.
    pub fn renewed(&self, library: LookLibrary) -> Self {
        Self { in_background: self.in_background, ..Self::new(library, self.renderer) }
    }

    /// The stage to play a level on, whose map now stands as `map`. If it `is_blank`, ask again once `is_ready`.
    pub fn enter(&mut self, level: &Rc<Level>, map: &Map, player: WorldPoint) -> anyhow::Result<Stage> {
        self.enter_level(level, map, player, !self.in_background)
    }

    /// The same, but never blank.
    pub fn enter_at_once(&mut self, level: &Rc<Level>, map: &Map, player: WorldPoint) -> anyhow::Result<Stage> {
        self.enter_level(level, map, player, true)
    }

    fn enter_level(&mut self, level: &Rc<Level>, map: &Map, player: WorldPoint, waits: bool) -> anyhow::Result<Stage> {
        let worn = self.worn.clone();
        let wanted = Wanted { level, worn: Some(&worn), around: Some(player) };
        let is_new = !holds(&self.shown, wanted, IN_SIGHT) && !holds(&self.spare, wanted, IN_SIGHT);
        if !holds(&self.shown, wanted, IN_SIGHT) {
            if is_new {
                self.spare = Some(self.load(wanted)?);
            }
            std::mem::swap(&mut self.shown, &mut self.spare);
            (self.doors, self.coming, self.checked_at) = (None, None, None);
            // Two parts of a seamless world are too much to hold.
            self.spare.take_if(|held| Rc::ptr_eq(&held.level, level));
        }
        let held = &mut self.shown.as_mut().expect("it has just been filled").art;
        // This frame has done its share, even if the pictures have come meanwhile.
        let art = if is_new && !waits { Ok(held.art.clone()) } else { held.so_far(waits) };
        // What failed is tried again the next time, when the file may have been mended.
        let art = art.inspect_err(|_| self.shown = None)?;
        self.stage(level, map, art)
    }

    /// Whether the shown art does for a place that the player has suddenly come to.
    pub fn shows(&self, level: &Rc<Level>, player: WorldPoint) -> bool {
        holds(&self.shown, Wanted { level, worn: None, around: Some(player) }, IN_SIGHT)
    }

    /// Keeps the art of a seamless world in step with where the camera is. Tells whether the stage was given new art.
    pub fn keep_up(&mut self, stage: &mut Stage, map: &Map, place: WorldPoint) -> Result<bool, FileError> {
        let Some(level) = self.shown.as_ref().map(|it| it.level.clone()) else { return Ok(false) };
        let worn = self.worn.clone();
        let wanted = Wanted { level: &level, worn: Some(&worn), around: Some(place) };
        let is_far = |before| !level.members.is_empty() && in_plan(before).distance_to(in_plan(place)) > LOYALTY;
        let has_moved = self.checked_at.is_none_or(is_far);
        if has_moved && self.coming.is_none() {
            self.checked_at = Some(place);
            self.coming = (!holds(&self.shown, wanted, COMING_NEAR)).then(|| self.load(wanted)).transpose()?;
        }
        let Some(mut held) = self.coming.take_if(|held| held.art.is_finished()) else { return Ok(false) };
        let was_lacking = !holds(&self.shown, wanted, IN_SIGHT);
        stage.renew_art(map, held.art.so_far(true)?, was_lacking);
        (self.shown, self.checked_at) = (Some(held), None);
        crate::memory::return_gaps();
        Ok(true)
    }

    pub fn wear(&mut self, looks: Vec<Name>) {
        if *self.worn != *looks {
            (self.worn, self.checked_at) = (looks.into(), None);
            self.shown.iter_mut().chain(&mut self.spare).for_each(|held| held.suits = None);
        }
    }

    /// Whether the pictures of the level that was last entered have come.
    pub fn is_ready(&self) -> bool {
        self.shown.as_ref().is_none_or(|held| held.art.is_finished())
    }

    /// Whether any picture is still on its way.
    pub fn is_busy(&self) -> bool {
        !self.is_ready() || self.spare.iter().chain(&self.coming).any(|held| !held.art.is_finished())
    }

    /// The stage of a lone map that is only looked at, as on the map screen. It is `None` until its pictures have come.
    pub fn glimpse(&mut self, level: &Rc<Level>, map: &Map) -> anyhow::Result<Option<Stage>> {
        let wanted = Wanted { level, worn: None, around: None };
        if !holds(&self.spare, wanted, IN_SIGHT) {
            self.spare = Some(self.load(wanted)?);
        }
        let art = self.spare.as_mut().expect("it has just been filled").art.so_far(!self.in_background);
        let art = art.inspect_err(|_| self.spare = None)?;
        (!art.is_blank).then(|| self.stage(level, map, art)).transpose()
    }

    /// The colours of what some districts of a seamless world draw.
    pub fn colours_of(&self, map: &Map, districts: &[&District]) -> TileColours {
        let tiles = WantedTiles::of_districts(districts.iter().copied()).all;
        TileColours::start(self.library.images.clone(), &map.palette, tiles)
    }

    /// Whether the stage that is played on has the pictures of these districts.
    pub fn shows_all(&self, level: &Rc<Level>, districts: &[&District]) -> bool {
        let shown = self.shown.as_ref().filter(|held| Rc::ptr_eq(&held.level, level));
        shown.is_some_and(|held| held.art.is_finished() && districts.iter().all(|district| held.covers(district)))
    }

    /// Call it in every frame of play, with the player's place.
    pub fn look_ahead(&mut self, world: &World, player: WorldPoint) {
        let Some(shown) = self.shown.as_ref().filter(|held| self.in_background && held.art.is_finished()) else {
            return;
        };
        let is_held = |level: &Rc<Level>| self.spare.as_ref().is_some_and(|held| Rc::ptr_eq(&held.level, level));
        let doors = self.doors.get_or_insert_with(|| doors_of(world, &shown.level)).iter();
        let distances = doors.map(|door| (door.0.distance_to(player) - f64::from(is_held(&door.1)) * LOYALTY, door));
        let nearest = distances.filter(|(distance, _)| *distance < LOOK_AHEAD).min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, level, arrival)) = nearest.map(|(_, door)| door.clone()) else { return };
        if is_held(&level) && self.spare.as_ref().is_some_and(|held| held.suits == Some(arrival)) {
            return;
        }
        let worn = self.worn.clone();
        let wanted = Wanted { level: &level, worn: Some(&worn), around: Some(arrival) };
        if !holds(&self.spare, wanted, IN_SIGHT) {
            self.spare = self.load(wanted).ok();
            // Its error is for whoever goes through the door.
            let doors = self.doors.iter_mut().filter(|_| self.spare.is_none());
            doors.for_each(|doors| doors.retain(|(_, other, _)| !Rc::ptr_eq(other, &level)));
        }
        self.spare.iter_mut().for_each(|held| held.suits = Some(arrival));
    }

    /// The memory that the pictures of all maps take.
    #[cfg(test)]
    pub fn bytes_held(&self) -> usize {
        self.library.images.bytes_held()
    }

    fn load(&self, wanted @ Wanted { level, around, .. }: Wanted) -> Result<HeldArt, FileError> {
        let looks = &wanted.looks(LOADED_AROUND);
        let around = around.filter(|_| !level.map.parts.is_empty());
        let wanted = around.map_or_else(
            || WantedTiles::of(&level.map),
            |it| WantedTiles::of_districts(districts_near(&level.map, it, LOADED_AROUND)),
        );
        let tiles = around.map(|_| wanted.all.clone());
        let art = LoadingArt::new(&level.map, wanted, &self.library, looks, self.in_background)?;
        Ok(HeldArt { level: level.clone(), art, tiles, suits: None })
    }

    /// The art is that of the map as drawn, since erased tiles may return.
    fn stage(&self, level: &Level, map: &Map, art: Rc<MapArt>) -> anyhow::Result<Stage> {
        let mut stage = Stage::with_art(&level.map, art, self.renderer, self.library.view)?;
        let changes = level.entities.iter().filter_map(|entity| entity.behaviour.tile_change());
        changes.for_each(|change| stage.repaint(map, change.bounds));
        Ok(stage)
    }
}

/// `reach` is how many cells around the place must have their pictures.
fn holds(held: &Option<HeldArt>, wanted @ Wanted { level, around, .. }: Wanted, reach: f64) -> bool {
    held.as_ref().is_some_and(|held| {
        let covers = |place| districts_near(&level.map, place, reach).all(|district| held.covers(district));
        Rc::ptr_eq(&held.level, level)
            && held.art.was_asked_for(&wanted.looks(reach))
            && (held.tiles.is_none() || around.is_some_and(covers))
    })
}

fn districts_near(map: &Map, place: WorldPoint, reach: f64) -> impl Iterator<Item = &District> + Clone {
    let near = CellBox::from_points(corners(square_around(place, reach)).map(|it| map.projection.world_to_cell(it)));
    map.parts.iter().flat_map(|part| &part.districts).filter(move |district| district.cells.intersects(&near))
}

/// Only maps that the world has read count: reading one would hold up a frame.
fn doors_of(world: &World, level: &Level) -> Vec<Door> {
    let ways = level.entities.iter().flat_map(|entity| entity.destinations().map(move |it| (entity, it)));
    let doors = ways.filter_map(|(entity, destination)| {
        let beyond = world.level_beyond(entity, destination).filter(|beyond| beyond.id != level.id)?;
        let arrival = world.level(&entity.map).ok().and_then(|own| world.resolve(&own, destination).ok());
        Some((entity.position, beyond, arrival?.1))
    });
    doors.collect()
}

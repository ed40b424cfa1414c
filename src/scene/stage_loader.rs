//! Makes stages, and has the pictures of the map behind the nearest door ready before the player reaches it.
//!
//! It holds the art of two maps: the one that is shown, and one more. So memory follows what is near, whatever the size
//! of the world. Of a seamless world it holds the art of the districts around the player, and renews that as they go.

use crate::files::FileError;
use crate::geometry::{PixelSize, PlaneBox, WorldPoint};
use crate::map::{District, Map, TileId};
use crate::scene::art::loading::LoadingArt;
use crate::scene::art::looks::LookLibrary;
use crate::scene::art::tile_colours::TileColours;
use crate::scene::art::tile_drawings::TileDrawings;
use crate::scene::art::{MapArt, WantedTiles};
use crate::scene::miniature::Miniature;
use crate::scene::renderer::Renderer;
use crate::scene::sight::Sight;
use crate::scene::stage::Stage;
use crate::world::{Level, Name, World};
use std::rc::Rc;

/// In cells. Running this far takes several times as long as the largest map takes to load.
const LOOK_AHEAD: f64 = 12.0;
/// Another door must be this many cells nearer to take the place of one, or a walk between two would load both in turns.
const LOYALTY: f64 = 2.0;
/// In tiles beyond the view: how near a district is when it is missed, how near it comes before its pictures are sent
/// for, and how near those are that are then loaded with it.
const IN_SIGHT: f64 = 1.0;
const COMING_NEAR: f64 = 3.0;
const LOADED_AROUND: f64 = 6.0;
/// In tiles: how far the view moves before that is looked into again.
const STILL: f64 = 1.0;

pub struct StageLoader {
    library: LookLibrary,
    renderer: Renderer,
    /// Without it, a stage is complete when it is made, however long that takes, and nothing is loaded ahead.
    pub in_background: bool,
    /// Each look that the player's items have changed, and what to.
    worn: Rc<[[Name; 2]]>,
    shown: Option<HeldArt>,
    spare: Option<HeldArt>,
    /// What is to take the place of the shown art, farther on in the same level.
    coming: Option<HeldArt>,
    /// What it has taken the place of. Freeing that is work for another frame.
    discarded: Option<HeldArt>,
    /// What was in sight when that was last looked into.
    checked_at: Option<Sight>,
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
    /// The looks that items have changed. With `None`, no looks are wanted at all.
    worn: Option<&'a [[Name; 2]]>,
    /// With none, all of it.
    around: Option<Sight>,
}

impl Wanted<'_> {
    fn looks(&self, reach: f64) -> Vec<Name> {
        let is_near = |ground| self.around.is_some_and(|it| it.widened(reach).takes_in(&self.level.map, ground));
        self.worn.map(|worn| self.level.looks_near(is_near, worn)).unwrap_or_default()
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
            discarded: None,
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
        let wanted = Wanted { level, worn: Some(&worn), around: Some(Sight::from(&level.map, player)) };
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
        holds(&self.shown, Wanted { level, worn: None, around: Some(Sight::from(&level.map, player)) }, IN_SIGHT)
    }

    /// Keeps the art of a seamless world in step with where the camera is. Tells whether pictures have come that were
    /// missed in the minimap.
    pub fn keep_up(&mut self, stage: &mut Stage, map: &Map, place: WorldPoint) -> Result<bool, FileError> {
        let Some(level) = self.shown.as_ref().map(|it| it.level.clone()) else { return Ok(false) };
        if self.discarded.take().is_some() {
            crate::memory::return_gaps();
        }
        let worn = self.worn.clone();
        let sight = Sight::from(&level.map, place).and(stage.camera.field());
        let wanted = Wanted { level: &level, worn: Some(&worn), around: Some(sight) };
        let has_moved =
            self.checked_at.is_none_or(|it| !level.members.is_empty() && !it.widened(STILL).contains(sight));
        if has_moved && self.coming.is_none() {
            self.checked_at = Some(sight);
            self.coming = (!holds(&self.shown, wanted, COMING_NEAR)).then(|| self.plan(wanted)).transpose()?;
            // A frame that also lost a core to the loading would be late.
            if self.in_background {
                return Ok(false);
            }
        }
        self.coming.iter_mut().try_for_each(|held| held.art.start(&self.library.images, self.in_background))?;
        let Some(mut held) = self.coming.take_if(|held| held.art.is_finished()) else { return Ok(false) };
        let view = stage.camera.field().map_or(sight, |view| sight.only(view));
        let [was_missed, was_lacking] =
            [sight, view].map(|it| !holds(&self.shown, Wanted { around: Some(it), ..wanted }, IN_SIGHT));
        let sound = if was_lacking { PlaneBox::zero() } else { view.widened(IN_SIGHT).area() };
        stage.renew_art(map, held.art.so_far(true)?, sound);
        self.discarded = self.shown.replace(held);
        self.checked_at = None;
        Ok(was_missed)
    }

    pub fn wear(&mut self, looks: Vec<[Name; 2]>) {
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

    /// The colours of what a map draws: in these districts, if it is a seamless world.
    pub fn colours_of(&self, map: &Map, districts: &[&District]) -> TileColours {
        TileColours::start(self.library.images.clone(), &map.palette, tiles_of(map, districts).all)
    }

    /// The same part of a level in miniature, to show an area of its plane in so many pixels.
    pub fn miniature(
        &self,
        level: &Rc<Level>,
        districts: &[&District],
        area: PlaneBox,
        size: PixelSize,
    ) -> Result<Miniature, FileError> {
        Miniature::new(area, size, |shrunk| {
            let (drawings, tiles) = (self.drawings_of(level)?, tiles_of(&level.map, districts));
            let mut art = LoadingArt::miniature(&level.map, &drawings, &tiles, shrunk);
            art.start(&self.library.images, self.in_background)?;
            Ok(art)
        })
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
        let wanted = Wanted { level: &level, worn: Some(&worn), around: Some(Sight::from(&level.map, arrival)) };
        if !holds(&self.spare, wanted, IN_SIGHT) {
            self.spare = self.load(wanted).ok();
            // Its error is for whoever goes through the door.
            let doors = self.doors.iter_mut().filter(|_| self.spare.is_none());
            doors.for_each(|doors| doors.retain(|(_, other, _)| !Rc::ptr_eq(other, &level)));
        }
        self.spare.iter_mut().for_each(|held| held.suits = Some(arrival));
    }

    /// Lets go of what was loaded ahead, for a player who is leaving all doors behind.
    pub fn forget_door(&mut self) {
        if self.discarded.is_none() {
            self.discarded = self.spare.take_if(|held| held.art.is_finished());
        }
    }

    /// The memory that the pictures of all maps take.
    #[cfg(test)]
    pub fn bytes_held(&self) -> usize {
        self.library.images.bytes_held(false)
    }

    #[cfg(test)]
    pub fn bytes_of_miniatures(&self) -> usize {
        self.library.images.bytes_held(true)
    }

    fn load(&self, wanted: Wanted) -> Result<HeldArt, FileError> {
        let mut held = self.plan(wanted)?;
        held.art.start(&self.library.images, self.in_background)?;
        Ok(held)
    }

    fn plan(&self, wanted @ Wanted { level, around, .. }: Wanted) -> Result<HeldArt, FileError> {
        let looks = &wanted.looks(LOADED_AROUND);
        let around = around.filter(|_| !level.map.parts.is_empty());
        let wanted = around.map_or_else(
            || WantedTiles::of(&level.map),
            |it| WantedTiles::of_districts(it.widened(LOADED_AROUND).districts(&level.map)),
        );
        let tiles = around.map(|_| wanted.all.clone());
        let art = LoadingArt::new(&level.map, self.drawings_of(level)?, wanted, &self.library, looks)?;
        Ok(HeldArt { level: level.clone(), art, tiles, suits: None })
    }

    fn drawings_of(&self, level: &Rc<Level>) -> Result<Rc<TileDrawings>, FileError> {
        let same = self.shown.iter().chain(&self.spare).find(|held| Rc::ptr_eq(&held.level, level));
        same.map_or_else(|| TileDrawings::of(&level.map).map(Rc::new), |held| Ok(held.art.art.tiles.clone()))
    }

    /// The art is that of the map as drawn, since erased tiles may return.
    fn stage(&self, level: &Level, map: &Map, art: Rc<MapArt>) -> anyhow::Result<Stage> {
        let mut stage = Stage::with_art(&level.map, art, self.renderer, self.library.view)?;
        let changes = level.entities.iter().filter_map(|entity| entity.behaviour.tile_change());
        changes.for_each(|change| stage.repaint(map, change.bounds));
        Ok(stage)
    }
}

fn tiles_of(map: &Map, districts: &[&District]) -> WantedTiles {
    if map.parts.is_empty() { WantedTiles::of(map) } else { WantedTiles::of_districts(districts.iter().copied()) }
}

/// `reach` is how many tiles beyond the view must have their pictures.
fn holds(held: &Option<HeldArt>, wanted @ Wanted { level, around, .. }: Wanted, reach: f64) -> bool {
    held.as_ref().is_some_and(|held| {
        let covers = |sight: Sight| sight.widened(reach).districts(&level.map).all(|district| held.covers(district));
        Rc::ptr_eq(&held.level, level)
            && held.art.was_asked_for(&wanted.looks(reach))
            && (held.tiles.is_none() || around.is_some_and(covers))
    })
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

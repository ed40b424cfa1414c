//! A folder of maps and data, or one map by itself.

use super::data::{Data, ExtraMove, title_from_id};
use super::folder::{WorldFolder, find_map, folder_in_zip, has_map_extension, is_rule_map};
use super::vocabulary::Mention;
use super::{Destination, Entity, LANTERN, Level, Name};
use crate::files::{ExportedGame, FileError, Location};
use crate::geometry::{WorldPoint, WorldVector};
use crate::language::Languages;
use crate::map::{Grid, Layer};
use crate::map::{Joiner, Map, MapReader, read_map, read_world_file};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

const MAIN_FILE: &str = "world.toml";

pub struct World {
    pub folder: Location,
    pub data: Data,
    /// The map on which play begins.
    start_level: Rc<Level>,
    is_lone: bool,
    data_files: Vec<Location>,
    /// Faults in the data files, and maps that could not be read.
    file_faults: Vec<FileError>,
    file_warnings: Vec<FileError>,
    /// The maps in its folder, whether or not anything leads to them.
    map_files: Vec<Location>,
    levels: RefCell<FxHashMap<Name, Rc<Level>>>,
    /// The level that a map of a Tiled world is played as, and its shift there, by the ids of both.
    joined: BTreeMap<Name, (Rc<Level>, WorldVector)>,
    /// By the id of the map that refers, and the reference.
    links: RefCell<BTreeMap<(Name, Name), Rc<Level>>>,
}

impl World {
    pub fn built_in() -> Result<Rc<Self>, FileError> {
        Self::open(&Self::built_in_folder())
    }

    /// The island's, or that of the game which was exported with this executable.
    pub fn built_in_folder() -> Location {
        ExportedGame::attached().map_or_else(|| Location::built_in("maps"), |game| game.world.clone())
    }

    /// Without reading its maps.
    pub fn island_id() -> Option<String> {
        let (file, mut data) = (Location::built_in("maps").join(MAIN_FILE), Data::default());
        data.add(&file, &file.read_text().ok()?).ok().map(|()| data.id)
    }

    pub fn is_island(&self) -> bool {
        matches!(self.folder, Location::BuiltIn(_))
    }

    /// What plays behind the `title` or the `ending`: its own tune of that name, or else that of the map where it starts.
    pub fn tune_of_screen(&self, name: &str) -> String {
        let has_own = self.is_island() || self.folder.join(&format!("sound/music/{name}.ogg")).is_file();
        if has_own { name } else { self.start_level().mood.music.as_deref().unwrap_or_default() }.to_owned()
    }

    pub fn is_exported(&self) -> bool {
        ExportedGame::attached().is_some_and(|game| game.world == self.folder)
    }

    /// Whether the player ever has it.
    pub fn has_lantern(&self) -> bool {
        let gives = |it: &Mention| matches!(it, Mention::Writes(name) | Mention::Item(name) if **name == *LANTERN);
        let is_on = |level: &Rc<Level>| level.entities.iter().any(|entity| entity.mentions.iter().any(gives));
        !self.data.starts_without_lantern
            || self.data.mentions.iter().any(|(.., mention)| gives(mention))
            || self.levels.borrow().values().any(is_on)
    }

    pub fn languages(&self) -> Languages {
        Languages::of_world(&self.folder, self.data.language.as_deref())
    }

    /// Opens a folder, a zip of one, its `world.toml` or a map. A map beside a `world.toml` opens that world, starting on that map.
    /// A map that nothing leads to is no part of it.
    pub fn open(place: &Location) -> Result<Rc<Self>, FileError> {
        let world = Self::read(place, false)?;
        world.faults().into_iter().next().filter(|_| !world.is_lone).map_or(Ok(Rc::new(world)), Err)
    }

    /// As `open`, but goes on past all the faults that it can, and keeps them for `faults`. It also loads the maps that
    /// nothing leads to, but for copies and automapping rules.
    pub fn inspect(place: &Location) -> Result<Rc<Self>, FileError> {
        let mut world = Self::read(place, true)?;
        let is_rules = |file: &Location| read_map(file).is_ok_and(|map| is_rule_map(&map));
        let strays = world.map_files.iter().filter(|file| world.loaded(file).is_none() && !is_rules(file));
        world.load_all(strays.cloned().collect());
        Ok(Rc::new(world))
    }

    /// With `keeps_tiles`, the maps of a Tiled world can also be looked at one by one.
    fn read(place: &Location, keeps_tiles: bool) -> Result<Self, FileError> {
        if matches!(place, Location::Disk(_)) && place.has_extension("zip") && place.is_file() {
            return Self::read_folder(folder_in_zip(place)?, None, keeps_tiles);
        }
        let is_folder = !place.is_file() && place.files().is_ok_and(|files| !files.is_empty() || place.path().is_dir());
        let folder = if is_folder { place.join("") } else { place.sibling("") };
        if is_folder || (place.has_extension("toml") && place.is_file()) {
            return Self::read_folder(folder, None, keeps_tiles);
        }
        let is_tiled_world = place.has_extension("world");
        let first = if is_tiled_world { read_world_file(place)?.swap_remove(0).0 } else { place.clone() };
        if folder.join(MAIN_FILE).is_file() {
            return Self::read_folder(folder, Some(&first).filter(|_| !is_tiled_world), keeps_tiles);
        }
        let mut world = Self::lone_in(folder, read_map(&first)?, "")?;
        if is_tiled_world {
            world.join(place, keeps_tiles)?;
            world.data.id = format!("map-{}", world.start_level.id);
            world.data.title = world.start_level.title.to_string();
        }
        Ok(world.with_a_way_off_ledges())
    }

    /// A world of one map, and of whatever its exits lead to. `data` is TOML, as in a data file.
    pub fn from_map(map: Map, data_text: &str) -> Result<Rc<Self>, FileError> {
        Self::lone_in(map.file.sibling(""), map, data_text).map(Self::with_a_way_off_ledges).map(Rc::new)
    }

    /// A map with height and no world to say how it is played has the hop and the glide.
    fn with_a_way_off_ledges(mut self) -> Self {
        let needs_hop = !self.start_level.map.relief.is_flat() && !self.data.has_hop();
        self.data.moves.extend([ExtraMove::Hop, ExtraMove::Glide].into_iter().filter(|_| needs_hop));
        self
    }

    fn lone_in(folder: Location, map: Map, data_text: &str) -> Result<Self, FileError> {
        let mut data = Data::default();
        data.add(&folder.join(MAIN_FILE), data_text)?;
        let level = Level::new(map_id(&folder, &map.file), map, &data);
        name_if_unnamed(&mut data, &format!("map-{}", level.id), &level.title);
        Ok(Self { is_lone: true, ..Self::new(folder, data, level) })
    }

    fn read_folder(folder: Location, chosen_start: Option<&Location>, keeps_tiles: bool) -> Result<Self, FileError> {
        let WorldFolder { mut data, data_files, maps, world_files, faults, warnings } = WorldFolder::read(&folder)?;
        let folder_name = absolute(&folder).file_name().unwrap_or_default().to_string_lossy().into_owned();
        name_if_unnamed(&mut data, &folder_name, &title_from_id(&folder_name));

        let own_start = match &data.start {
            Some(start) => find_map(&folder.join(start))
                .ok_or_else(|| folder.join(MAIN_FILE).error(format!("start: there is no map \"{start}\""))),
            None => {
                let first = maps.iter().find(|file| !read_map(file).is_ok_and(|map| is_rule_map(&map)));
                first.cloned().ok_or_else(|| folder.error("this folder holds no map"))
            }
        };
        let start = chosen_start.cloned().map_or_else(|| own_start.clone(), Ok)?;
        let is_at_its_start = own_start.as_ref().is_ok_and(|own| is_same_file(own, &start));
        let named_start = data.start.as_ref().filter(|_| chosen_start.is_none()).map(|start| folder.join(start));
        let level = Level::new(map_id(&folder, named_start.as_ref().unwrap_or(&start)), read_map(&start)?, &data);
        let mut world = Self::new(folder, data, level);
        (world.data_files, world.map_files, world.file_faults, world.file_warnings) =
            (data_files, maps, faults, warnings);
        let spoken = world.data.mentions.iter().filter_map(|(.., mention)| match mention {
            Mention::Destination(destination) => Some(world.folder.join(destination.map.as_ref()?)),
            _ => None,
        });
        let mut linked: Vec<Location> = spoken.chain(own_start).chain([start]).collect();
        for file in &world_files {
            let fault = world.join(file, keeps_tiles).err();
            world.file_faults.extend(fault);
        }
        linked.extend(world.levels().iter().map(|level| level.map.file.clone()));
        world.load_all(linked);
        // Whoever tries out a later map has no way to fetch the lantern from the first.
        world.data.starts_without_lantern &= is_at_its_start || !world.has_lantern();
        Ok(world)
    }

    fn new(folder: Location, data: Data, start: Level) -> Self {
        let start_level = Rc::new(start);
        Self {
            folder,
            data,
            levels: RefCell::new([(start_level.id.clone(), start_level.clone())].into_iter().collect()),
            start_level,
            joined: BTreeMap::new(),
            links: RefCell::default(),
            is_lone: false,
            data_files: Vec::new(),
            file_faults: Vec::new(),
            file_warnings: Vec::new(),
            map_files: Vec::new(),
        }
    }

    /// Loads the maps of a Tiled world, to be played as one.
    fn join(&mut self, file: &Location, keeps_tiles: bool) -> Result<(), FileError> {
        let (mut reader, mut joiner, mut members) = (MapReader::default(), Joiner::new(file), Vec::new());
        for (map_file, place) in read_world_file(file)? {
            let member = match self.loaded(&map_file) {
                Some(level) if self.joined.contains_key(&level.id) => {
                    return Err(file.error(format_args!("{} is in another world too", map_file.name())));
                }
                Some(level) => joiner.add(&reader.read(&map_file)?, place).map(|()| level)?,
                None => {
                    let map = reader.read(&map_file)?;
                    joiner.add(&map, place)?;
                    let level = Level::new(map_id(&self.folder, &map_file), map, &self.data);
                    Rc::new(if keeps_tiles { level } else { level.without_tiles() })
                }
            };
            self.levels.get_mut().insert(member.id.clone(), member.clone());
            members.push(member);
        }
        let first = members.iter().position(|member| member.id == self.start_level.id);
        let id = map_id(&self.folder, file);
        let level = Rc::new(Level::joined(id, joiner.finish()?, members, first.unwrap_or(0), &self.data));
        self.file_warnings.extend(level.map.warnings.iter().cloned());
        let shifts = level.maps().chain([(&level, WorldVector::zero())]);
        self.joined.extend(shifts.map(|(map, shift)| (map.id.clone(), (level.clone(), shift))));
        self.start_level = self.played_as(&self.start_level).0;
        Ok(())
    }

    /// The level that a map is played as, and the shift from its own world to that.
    pub fn played_as(&self, map: &Rc<Level>) -> (Rc<Level>, WorldVector) {
        self.joined.get(&map.id).cloned().unwrap_or((map.clone(), WorldVector::zero()))
    }

    /// As `levels`, with one for all the maps of a Tiled world.
    pub fn played_levels(&self) -> Vec<Rc<Level>> {
        let mut known = std::collections::BTreeSet::new();
        self.levels().iter().map(|map| self.played_as(map).0).filter(|level| known.insert(level.id.clone())).collect()
    }

    /// The level that an entity's destination is played as, if that has been read.
    pub fn level_beyond(&self, entity: &Entity, destination: &Destination) -> Option<Rc<Level>> {
        let from = self.level(&entity.map).ok()?;
        let beyond = destination.map.as_ref().map_or(Some(from.clone()), |map| self.link(&from, map))?;
        Some(self.played_as(&beyond).0)
    }

    /// Loads these maps and all that they lead to. One that does not exist is for `check` to report.
    fn load_all(&mut self, mut files: Vec<Location>) {
        let (mut tried, reader) = (std::collections::BTreeSet::new(), &mut MapReader::default());
        while let Some(file) = files.pop() {
            match find_map(&file).is_some_and(|found| tried.insert(found)).then(|| self.load_with(reader, &file)) {
                Some(Ok(level)) => {
                    let exits = level.entities.iter().flat_map(|entity| entity.destinations());
                    files.extend(exits.filter_map(|exit| Some(level.map.file.sibling(exit.map.as_ref()?))));
                }
                Some(Err(fault)) if !self.file_faults.contains(&fault) => self.file_faults.push(fault),
                _ => {}
            }
        }
    }

    /// A map that has no `world.toml` beside it.
    pub fn is_lone(&self) -> bool {
        self.is_lone
    }

    pub fn start_level(&self) -> &Rc<Level> {
        &self.start_level
    }

    pub fn level(&self, id: &str) -> Result<Rc<Level>, FileError> {
        self.loaded_level(id).map_or_else(|| self.load(&self.folder.join(id)), Ok)
    }

    /// As `level`, but it reads no file.
    pub fn loaded_level(&self, id: &str) -> Option<Rc<Level>> {
        self.levels.borrow().get(id).or_else(|| Some(&self.joined.get(id)?.0)).cloned()
    }

    /// The maps that have been loaded, which in a folder with a `world.toml` is all that can be reached.
    pub fn levels(&self) -> Vec<Rc<Level>> {
        let mut levels: Vec<_> = self.levels.borrow().values().cloned().collect();
        levels.sort_by(|a, b| a.id.cmp(&b.id));
        levels
    }

    /// A map's id is spelt as the first reference to it was, and later ones may differ from that in case.
    fn loaded(&self, file: &Location) -> Option<Rc<Level>> {
        let (id, levels) = (map_id(&self.folder, file), self.levels.borrow());
        let respelt = || {
            let lower_case = || id.chars().flat_map(char::to_lowercase);
            let mut alike = levels.values().filter(|it| it.id.chars().flat_map(char::to_lowercase).eq(lower_case()));
            alike.find(|level| find_map(file).is_some_and(|found| is_same_file(&found, &level.map.file)))
        };
        levels.get(&id).or_else(respelt).cloned()
    }

    /// Its extension may be left out.
    fn load(&self, file: &Location) -> Result<Rc<Level>, FileError> {
        self.load_with(&mut MapReader::default(), file)
    }

    fn load_with(&self, reader: &mut MapReader, file: &Location) -> Result<Rc<Level>, FileError> {
        if let Some(level) = self.loaded(file) {
            return Ok(level);
        }
        let id = map_id(&self.folder, file);
        let mut map = reader.read(&find_map(file).ok_or_else(|| file.error("no such map"))?)?;
        // A world keeps all its maps, and shows one.
        map.layers.iter_mut().filter_map(Layer::tiles_mut).for_each(Grid::pack_all);
        let level = Rc::new(Level::new(id.clone(), map, &self.data));
        self.levels.borrow_mut().insert(id, level.clone());
        Ok(level)
    }

    /// The id of the map that a destination is on, whether or not there is such a map.
    pub fn map_of(&self, from: &Level, destination: &Destination) -> Name {
        let Some(map) = &destination.map else { return from.id.clone() };
        self.link(from, map).map_or_else(|| map_id(&self.folder, &from.map.file.sibling(map)), |it| it.id.clone())
    }

    /// The loaded map that a reference means. Finding that out may ask the disk, so the answer is kept.
    fn link(&self, from: &Level, map: &Name) -> Option<Rc<Level>> {
        let key = (from.id.clone(), map.clone());
        let known = self.links.borrow().get(&key).cloned();
        known.or_else(|| {
            self.loaded(&from.map.file.sibling(map)).inspect(|it| drop(self.links.borrow_mut().insert(key, it.clone())))
        })
    }

    /// In the level that it is played as. `from` is a map.
    pub fn resolve(&self, from: &Level, destination: &Destination) -> Result<(Rc<Level>, WorldPoint), String> {
        let level = match &destination.map {
            Some(map) => self.link(from, map).map_or_else(|| self.load(&from.map.file.sibling(map)), Ok),
            None => self.level(&from.id),
        };
        let level = level.map_err(|error| error.to_string())?;
        let (played, shift) = self.played_as(&level);
        let position = match &destination.place {
            Some(place) => {
                let nearby = || played.place_near(place, level.start() + shift).filter(|_| destination.map.is_none());
                let found = level.place_of(place).map(|own| own + shift).or_else(nearby);
                found.ok_or_else(|| format!("{}: no object is named \"{place}\"", level.map.file))?
            }
            None => level.place_of(&from.id).unwrap_or_else(|| level.start()) + shift,
        };
        let position = played.confine(position);
        Ok((played, position))
    }

    pub fn faults(&self) -> Vec<FileError> {
        let of_objects = self.levels().into_iter().flat_map(|level| level.faults.clone());
        self.file_faults.iter().cloned().chain(of_objects).collect()
    }

    /// What will not be played as meant, but stops nobody.
    pub fn warnings(&self) -> Vec<FileError> {
        let of_maps = self.levels().into_iter().flat_map(|level| level.map.warnings.clone());
        self.file_warnings
            .iter()
            .cloned()
            .chain(of_maps)
            .chain(if self.is_lone { self.faults() } else { Vec::new() })
            .collect()
    }

    /// The data files, fonts, maps and images that it was read from.
    pub fn files(&self) -> Vec<Location> {
        let mut files = self.data_files.clone();
        files.extend(self.data.fonts.files().map(|font| self.folder.join(font)));
        for level in self.played_levels() {
            files.push(level.map.file.clone());
            files.extend(level.map.sources.iter().cloned());
            files.extend(level.map.palette.images.iter().map(|image| image.file.clone()));
        }
        files.sort();
        files.dedup();
        files
    }
}

fn name_if_unnamed(data: &mut Data, id: &str, title: &str) {
    for (own, default) in [(&mut data.id, id), (&mut data.title, title)] {
        if own.is_empty() {
            default.clone_into(own);
        }
    }
}

fn is_same_file(first: &Location, second: &Location) -> bool {
    let real = |file: &Location| file.path().canonicalize().ok().filter(|_| matches!(file, Location::Disk(_)));
    first == second || real(first).is_some_and(|path| Some(path) == real(second))
}

fn absolute(place: &Location) -> PathBuf {
    let root = match place {
        Location::Disk(_) => std::env::current_dir().unwrap_or_default(),
        Location::BuiltIn(_) | Location::Zipped(_) => PathBuf::new(),
    };
    Location::Disk(root).join(&place.path().to_string_lossy()).path().to_owned()
}

fn map_id(folder: &Location, file: &Location) -> Name {
    let mut path = absolute(file);
    if has_map_extension(file) {
        path.set_extension("");
    }
    path.strip_prefix(absolute(folder)).unwrap_or(&path).to_string_lossy().replace('\\', "/").into()
}

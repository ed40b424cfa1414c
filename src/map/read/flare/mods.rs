//! Finds Flare's files: in a map's own mod first, then in the mods that it requires.

use crate::files::Location;
use crate::platform::host;
use std::path::{Path, PathBuf};

const SYSTEM_FOLDERS: [&str; 4] = [
    "/usr/local/share/games/flare/mods",
    "/usr/local/share/flare/mods",
    "/usr/share/games/flare/mods",
    "/usr/share/flare/mods",
];

pub struct Mods {
    /// The first that has a file wins.
    folders: Vec<Location>,
    /// Required, but installed nowhere that is searched.
    missing: Vec<String>,
    /// The map, by a path from the root.
    map: Location,
}

impl Mods {
    pub fn around(map: &Location) -> Self {
        let map = Location::Disk(std::path::absolute(".").unwrap_or_default()).join(&map.to_string());
        let ancestors = || map.path().ancestors().skip(1);
        let own = ancestors().find(|folder| folder.ends_with("maps")).and_then(Path::parent);
        let own = own.or_else(|| ancestors().find(|folder| folder.join("settings.txt").is_file()));
        let own = own.map_or_else(|| map.folder(), |folder| Location::Disk(folder.to_owned()));

        let within_data = if cfg!(windows) { "flare/userdata/mods" } else { "flare/mods" };
        let personal = host::personal_data().map(|folder| folder.join(within_data));
        let beside = own.folder().path().to_owned();
        let shelves: Vec<PathBuf> =
            [beside].into_iter().chain(personal).chain(SYSTEM_FOLDERS.map(PathBuf::from)).collect();
        let mut mods = Self { folders: vec![own], missing: Vec::new(), map };
        let mut next = 0;
        while let Some(folder) = mods.folders.get(next) {
            next += 1;
            // Later requirements override earlier ones.
            for name in requirements(folder).into_iter().rev() {
                match shelves.iter().map(|shelf| shelf.join(&name)).find(|folder| folder.is_dir()) {
                    Some(folder) => mods.add(&Location::Disk(folder).join("")),
                    None => mods.missing.push(name),
                }
            }
        }
        mods.add(&mods.folders[0].sibling("default"));
        mods
    }

    fn add(&mut self, folder: &Location) {
        if !self.folders.contains(folder) {
            self.folders.push(folder.clone());
        }
    }

    /// Every mod's version of a file, the winner first.
    pub fn versions(&self, path: &str) -> impl Iterator<Item = Location> {
        self.folders.iter().map(move |folder| folder.join(path)).filter(Location::is_file)
    }

    pub fn find(&self, path: &str) -> Result<Location, String> {
        self.versions(path).next().ok_or_else(|| match self.missing.as_slice() {
            [] => format!("{path}: no such file in {} or the mods that it requires", self.folders[0]),
            missing => format!("{path}: no such file; {} requires the mod {}", self.folders[0], missing.join(", ")),
        })
    }

    /// The versions of the map itself that its own mod overrides.
    pub fn overridden_maps(&self) -> Vec<Location> {
        let within = self.map.path().strip_prefix(self.folders[0].path()).unwrap_or(Path::new(""));
        self.versions(&within.to_string_lossy()).skip(1).collect()
    }

    /// The way from the map to a file.
    pub fn reference_to(&self, file: &Location) -> String {
        let mut steps_up = self.map.path().ancestors().skip(1).enumerate();
        let found = steps_up.find_map(|(steps, folder)| Some((steps, file.path().strip_prefix(folder).ok()?)));
        let (steps, rest) = found.unwrap_or((0, file.path()));
        "../".repeat(steps) + &rest.to_string_lossy().replace('\\', "/")
    }
}

/// Each is written as `name`, or as `name:oldest:newest`.
fn requirements(folder: &Location) -> Vec<String> {
    let settings = folder.join("settings.txt").read_text().unwrap_or_default();
    let lists = settings.lines().filter_map(|line| line.split_once('=')).filter(|(key, _)| key.trim() == "requires");
    let names = lists.flat_map(|(_, list)| list.split(',')).filter_map(|entry| entry.split(':').next());
    names.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

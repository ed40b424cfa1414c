//! Reloads a world when one of its files is saved.

use super::Program;
use crate::files::{FileError, Location};
use crate::language::tr;
use crate::terminal::{say, warn};
use crate::ui::paint::Rect;
use crate::ui::paint::Typesetter;
use crate::ui::widgets::{Toast, Ui};
use crate::world::World;
use std::collections::BTreeMap;
use std::time::SystemTime;

/// Polling sees editors that save by renaming, and folders that send no notice, such as network ones.
const POLL_SECONDS: f32 = 0.2;

/// A file's time and length, if it exists.
type FileStamp = Option<(SystemTime, u64)>;

pub struct Watcher {
    source: Location,
    stamps: BTreeMap<Location, FileStamp>,
    since_poll: f32,
    /// Why the files cannot be played as they are now.
    fault: Option<Toast>,
}

impl Watcher {
    pub fn new(source: Location, world: &World) -> Self {
        let mut watcher = Self { source, stamps: BTreeMap::new(), since_poll: 0.0, fault: None };
        watcher.watch(watched_files(world));
        watcher
    }

    /// Says whether any of the files was new to it.
    fn watch(&mut self, files: impl IntoIterator<Item = Location>) -> bool {
        let before = self.stamps.len();
        for file in files {
            self.stamps.entry(file).or_insert_with_key(stamp);
        }
        self.stamps.len() > before
    }

    /// `seconds` have passed since the last call.
    pub fn sees_change(&mut self, world: &World, seconds: f32) -> bool {
        self.since_poll += seconds;
        if self.since_poll < POLL_SECONDS {
            return false;
        }
        self.since_poll = 0.0;
        // Maps are read as they are entered, which is no reason to reload; a new file in the folder is one.
        self.watch(watched_files(world).filter(|file| !is_in_world_folder(file, world)));
        let mut changed = self.watch(watched_files(world));
        for (file, known) in &mut self.stamps {
            changed |= std::mem::replace(known, stamp(file)) != *known;
        }
        changed
    }

    pub fn show_fault(&self, ui: &mut Ui, room: &mut Rect) {
        if let Some(plate) = self.fault.as_ref().and_then(|fault| fault.show(ui, *room, false)) {
            room.cut_top(plate.height + 8.0);
        }
    }
}

impl Program {
    pub(super) fn reload_world(&mut self) {
        let Some(watcher) = &mut self.watcher else { return };
        let swapped = World::open(&watcher.source).map_err(anyhow::Error::from).and_then(|world| {
            watcher.watch(watched_files(&world));
            let mut stages = self.stages.renewed(&world)?;
            // Its fonts are all that presenting it can fail on, and by then the game would be the new one.
            Typesetter::new(&world.folder, &world.data.fonts, &world.languages().own)?;
            if let Some(session) = &mut self.session {
                session.swap_world(world.clone(), &mut stages)?;
            }
            self.stages = stages;
            Ok(world)
        });
        let swapped = swapped.and_then(|world| Ok(self.present(&world).map(|()| world)?));
        let Some(watcher) = &mut self.watcher else { return };
        match swapped {
            Ok(world) => {
                let warnings = world.warnings();
                warnings.iter().for_each(warn);
                self.notices.push(match warnings.first() {
                    Some(first) => Toast::new("", tr("Reloaded, with a warning"), &first.to_string()),
                    None => Toast::new("", "", tr("Reloaded")),
                });
                (self.world, watcher.fault) = (world, None);
            }
            Err(error) => {
                say(format_args!("error: {error:#}"));
                watcher.watch(error.downcast_ref::<FileError>().map(|fault| fault.file.clone()));
                watcher.fault = Some(Toast::alarm(tr("Not reloaded"), error));
            }
        }
    }
}

fn is_in_world_folder(file: &Location, world: &World) -> bool {
    !world.is_lone() && file.folder() == world.folder
}

fn watched_files(world: &World) -> impl Iterator<Item = Location> {
    let folders = ["", "languages", "looks", "ui", "ui/portraits", "ui/icons"].map(|folder| world.folder.join(folder));
    let listed = folders.into_iter().filter(|_| !world.is_lone()).flat_map(|folder| folder.files().unwrap_or_default());
    let is_content = |file: &Location| {
        ["toml", "tmx", "tmj", "tsx", "tsj", "png", "jpg", "po"].iter().any(|end| file.has_extension(end))
    };
    world.files().into_iter().chain(listed.filter(is_content))
}

fn stamp(file: &Location) -> FileStamp {
    let Location::Disk(path) = file else { return None };
    let metadata = std::fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

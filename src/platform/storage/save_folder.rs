//! Which folder holds a world's saves, and which window may write a slot.
//!
//! An id does not tell worlds apart: two folders may have one name, and an id may be copied. So each folder of saves
//! names its owner, and a second world with the same id gets a folder of its own.

use super::{SLOTS, Storage, StorageError, StoredFile, Versioned};
use crate::files::Location;
use crate::platform::host::disk::{self, Lock};
use crate::play::{Game, SaveState};
use crate::world::World;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::rc::Rc;

/// In bytes: the longest name that file systems take, and how much of an id stands before `~N`.
const LONGEST_NAME: usize = 255;
const LONGEST_STEM: usize = 96;
/// Version 0.1.0 named no owner. When a world takes over such a folder, a copy of each slot is left for its namesakes:
/// in the first of these if it fits that world, and otherwise in the second.
const SHARED: &str = "shared";
const FOREIGN: &str = "foreign";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct SaveOwner {
    id: String,
    title: String,
    /// `None` for a world inside the executable.
    folder: Option<String>,
}

impl Versioned for SaveOwner {
    const VERSION: u32 = 1;
}

/// How well a save goes with a world.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum SaveFit {
    Foreign,
    /// The world has a map that the save has been on.
    Plausible,
    /// It also comes to the same place and the same finds.
    Exact,
}

pub struct SaveFolder(PathBuf);

/// One window at a time can save to it.
pub struct ClaimedSlot {
    pub file: StoredFile<SaveState>,
    lock: Lock,
}

impl ClaimedSlot {
    pub fn save(&self, save: &SaveState) -> Result<(), StorageError> {
        if self.lock.is_held() { self.file.save(save) } else { Err(StorageError::TakenOver) }
    }
}

impl SaveOwner {
    fn of(world: &World) -> Self {
        let folder = match &world.folder {
            Location::Disk(path) => Some(PathBuf::from(".").join(path).canonicalize().unwrap_or_else(|_| path.clone())),
            Location::Zipped(_) if !world.is_exported() => world.folder.zip(),
            Location::BuiltIn(_) | Location::Zipped(_) => None,
        };
        let folder = folder.map(|path| path.to_string_lossy().into_owned());
        Self { id: world.data.id.clone(), title: world.data.title.clone(), folder }
    }

    /// A world that has been moved leaves no files behind.
    fn is_gone(&self) -> bool {
        let place = self.folder.as_ref().map(|it| Location::Disk(it.into()));
        place.is_some_and(|it| !it.is_file() && it.files().unwrap_or_default().is_empty())
    }
}

impl SaveFolder {
    /// Slots are numbered from 1.
    pub fn slot(&self, number: usize) -> StoredFile<SaveState> {
        StoredFile::new(self.0.join(format!("slot{number}.json")))
    }

    fn owner_file(&self) -> StoredFile<SaveOwner> {
        StoredFile::new(self.0.join("world.json"))
    }

    fn owner(&self) -> Option<SaveOwner> {
        Some(self.owner_file().load().ok()??.value)
    }

    fn subfolder(&self, name: &str) -> Self {
        Self(self.0.join(name))
    }

    /// The slots in use. One that cannot be read may be anybody's.
    fn fits(&self, world: &Rc<World>) -> Vec<(usize, SaveFit)> {
        let fit =
            |number| Some(self.slot(number).load().transpose()?.map_or(SaveFit::Plausible, |it| fit(&it.value, world)));
        (1..=SLOTS).filter_map(|number| Some((number, fit(number)?))).collect()
    }

    fn slots_fitting(&self, world: &Rc<World>, least: SaveFit) -> Vec<usize> {
        self.fits(world).into_iter().filter(|(_, fit)| *fit >= least).map(|(number, _)| number).collect()
    }

    fn take_over(&self, world: &Rc<World>) -> Result<(), StorageError> {
        for (number, fit) in self.fits(world) {
            let is_foreign = fit == SaveFit::Foreign;
            self.slot(number).copy_to(&self.subfolder(if is_foreign { FOREIGN } else { SHARED }).slot(number))?;
            if is_foreign {
                self.slot(number).delete()?;
            }
        }
        self.owner_file().save(&SaveOwner::of(world))
    }
}

fn fit(save: &SaveState, world: &Rc<World>) -> SaveFit {
    let is_exact = || Game::load(world.clone(), save).save().summary == save.summary;
    match world.levels().iter().any(|level| save.has_visited(&level.id)) {
        false => SaveFit::Foreign,
        true if is_exact() => SaveFit::Exact,
        true => SaveFit::Plausible,
    }
}

impl Storage {
    /// The world's own saves, if it has any. Saves from before it was moved, copied or upgraded become its own here.
    pub fn find_saves(&self, world: &Rc<World>) -> Result<Option<SaveFolder>, StorageError> {
        let (own, plain) = (SaveOwner::of(world), self.plain_folder(&world.data.id));
        let mut namesakes = self.namesakes(&own.id);
        let has_moved = |(folder, owner): &(SaveFolder, SaveOwner)| {
            owner.is_gone()
                && own.folder.is_some()
                && (world.data.declares_id() || owner.title == own.title)
                && !folder.slots_fitting(world, SaveFit::Plausible).is_empty()
        };
        let at_home = namesakes.iter().position(|(_, owner)| owner.folder == own.folder);
        if let Some(index) = at_home.or_else(|| namesakes.iter().position(has_moved)) {
            let (folder, owner) = namesakes.swap_remove(index);
            // Saves that cannot be written to can still be played.
            let _ = (owner != own).then(|| folder.owner_file().save(&own));
            return Ok(Some(folder));
        }

        // Where to copy slots from, and how well they must fit.
        let mut sources = Vec::new();
        // The author's id and title say that this is another copy or another version of the same world.
        let is_same_world =
            |owner: &SaveOwner| world.data.declares_id() && owner.folder.is_some() && owner.title == own.title;
        let copies = namesakes.into_iter().filter(|(_, owner)| is_same_world(owner));
        sources.extend(copies.map(|(folder, _)| (folder, SaveFit::Plausible)));
        if let Some(plain) = plain {
            let is_unowned = plain.owner().is_none();
            if is_unowned && !is_reserved(&own) && !plain.slots_fitting(world, SaveFit::Plausible).is_empty() {
                let _ = plain.take_over(world);
                return Ok(Some(plain));
            }
            sources.extend([(plain.subfolder(FOREIGN), SaveFit::Plausible), (plain.subfolder(SHARED), SaveFit::Exact)]);
            sources.extend(is_unowned.then_some((plain, SaveFit::Plausible)));
        }
        let mut found = None;
        for (source, least) in sources {
            for number in source.slots_fitting(world, least) {
                let slot = found.get_or_insert_with(|| self.create_folder(world)).slot(number);
                if slot.modified().is_none() {
                    source.slot(number).copy_to(&slot)?;
                }
            }
        }
        Ok(found)
    }

    /// Where nothing can be written or locked, play goes on, and each save that fails says so.
    pub fn claim_slot(&self, world: &Rc<World>, number: usize) -> Result<ClaimedSlot, StorageError> {
        let folder = self.find_saves(world)?.unwrap_or_else(|| self.create_folder(world));
        let lock =
            Lock::take(&folder.0.join(format!("slot{number}.lock"))).ok_or(StorageError::InUse { slot: number })?;
        Ok(ClaimedSlot { file: folder.slot(number), lock })
    }

    fn create_folder(&self, world: &Rc<World>) -> SaveFolder {
        let (own, _) = (SaveOwner::of(world), disk::create_dir_all(self.saves()));
        let plain = self.plain_folder(&own.id).filter(|it| !is_reserved(&own) && it.owner().is_none());
        let folder = plain.unwrap_or_else(|| {
            let mut numbered = (2..).map(|number| self.saves().join(format!("{}{number}", numbered_stem(&own.id))));
            SaveFolder(numbered.find(|path| !disk::is_folder_taken(path)).expect("the numbers never end"))
        });
        let _ = folder.take_over(world);
        folder
    }

    fn saves(&self) -> PathBuf {
        self.folder().join("saves")
    }

    /// The folder that is named just by the id, if a folder can have that name.
    fn plain_folder(&self, id: &str) -> Option<SaveFolder> {
        let name = escaped(id);
        let device = name.strip_suffix(|it: char| it.is_ascii_digit()).is_some_and(|it| ["com", "lpt"].contains(&it));
        let is_device = cfg!(windows) && (device || ["con", "prn", "aux", "nul"].contains(&&*name));
        ((1..=LONGEST_NAME).contains(&name.len()) && !is_device).then(|| SaveFolder(self.saves().join(name)))
    }

    /// The folders whose owners have this id.
    fn namesakes(&self, id: &str) -> Vec<(SaveFolder, SaveOwner)> {
        let (mut numbered, stem) = (disk::entries(&self.saves()), numbered_stem(id));
        numbered.retain(|path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&stem)));
        numbered.sort();
        let folders = self.plain_folder(id).into_iter().chain(numbered.into_iter().map(SaveFolder));
        folders
            .filter_map(|folder| folder.owner().filter(|owner| owner.id == id).map(|owner| (folder, owner)))
            .collect()
    }
}

/// The island's folder is kept for the island.
fn is_reserved(owner: &SaveOwner) -> bool {
    owner.folder.is_some() && World::island_id().is_some_and(|id| id == owner.id)
}

/// An id is any text, so all that a file system might read as more than a name is escaped.
pub(super) fn escaped(id: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    id.bytes().map(escape).collect()
}

fn numbered_stem(id: &str) -> String {
    format!("{:.LONGEST_STEM$}~", escaped(id))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use std::path::Path;
    use tempfile::TempDir;

    /// A folder of worlds and of saves.
    struct Disk(TempDir, Storage);

    impl Disk {
        fn new() -> Self {
            let folder = TempDir::new().unwrap();
            let storage = Storage::new(Some(folder.path().join("data"))).unwrap();
            Self(folder, storage)
        }

        fn world(&self, path: &str, map: &str, data: &str) -> Rc<World> {
            let folder = self.0.path().join(path);
            fs::create_dir_all(&folder).unwrap();
            let text = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8"/>"#;
            fs::write(folder.join(format!("{map}.tmx")), text).unwrap();
            fs::write(folder.join("world.toml"), data).unwrap();
            World::open(&Location::Disk(folder)).unwrap()
        }

        fn save(&self, world: &Rc<World>, ticks: u64) {
            self.1.claim_slot(world, 1).unwrap().file.save(&save_of(world, ticks)).unwrap();
        }

        /// As version 0.1.0 did.
        fn save_unowned(&self, world: &Rc<World>, number: usize, ticks: u64) {
            self.1.plain_folder(&world.data.id).unwrap().slot(number).save(&save_of(world, ticks)).unwrap();
        }

        /// The time played in each slot, 0 if it is empty.
        fn slots(&self, world: &Rc<World>) -> [u64; 2] {
            let folder = self.1.find_saves(world).unwrap();
            [1, 2].map(|number| {
                folder.as_ref().and_then(|it| it.slot(number).load().unwrap()).map_or(0, |it| it.value.ticks)
            })
        }
    }

    fn save_of(world: &Rc<World>, ticks: u64) -> SaveState {
        let mut save = Game::new(world.clone()).save();
        save.ticks = ticks;
        save
    }

    #[test]
    fn worlds_of_one_name_or_one_id_keep_their_saves_apart() {
        let cyrillic = "я".repeat(47);
        for (name, data) in
            [("my-island", ["", ""]), (&cyrillic, ["", ""]), ("a", ["id = 'cove'", "id = 'cove'\ntitle = 'B'"])]
        {
            let disk = Disk::new();
            let [first, second] = [0, 1].map(|index| disk.world(&format!("{index}/{name}"), "meadow", data[index]));
            disk.save(&first, 1);
            assert_eq!(disk.slots(&second), [0, 0]);
            disk.save(&second, 2);
            assert_eq!([disk.slots(&first), disk.slots(&second)], [[1, 0], [2, 0]], "{name}");
        }
    }

    #[test]
    fn a_world_with_the_islands_id_leaves_the_islands_saves_alone() {
        let (disk, island) = (Disk::new(), World::built_in().unwrap());
        let other = disk.world("other", "meadow", &format!("id = '{}'", island.data.id));
        disk.save_unowned(&island, 1, 1);
        disk.save_unowned(&other, 2, 2);
        assert_eq!(disk.slots(&other), [0, 2]);
        disk.save(&other, 3);
        assert_eq!([disk.slots(&island), disk.slots(&other)], [[1, 0], [3, 2]]);
        assert_eq!(disk.1.find_saves(&island).unwrap().unwrap().0, disk.1.saves().join(&island.data.id));
    }

    #[test]
    fn saves_that_name_no_owner_go_to_the_worlds_that_they_fit() {
        let disk = Disk::new();
        let [first, second, twin, stranger] = [("a", "meadow"), ("b", "cove"), ("c", "meadow"), ("d", "peak")]
            .map(|(at, map)| disk.world(&format!("{at}/isle"), map, ""));
        disk.save_unowned(&first, 1, 1);
        disk.save_unowned(&second, 2, 2);
        assert_eq!([&stranger, &twin].map(|world| disk.slots(world)), [[0, 0], [1, 0]]);
        disk.save(&twin, 3);
        disk.save(&stranger, 4);
        assert_eq!(
            [&first, &second, &twin, &stranger].map(|world| disk.slots(world)),
            [[1, 0], [0, 2], [3, 0], [4, 0]]
        );
    }

    #[test]
    fn saves_follow_a_world_that_is_moved_and_are_copied_for_its_next_version() {
        let disk = Disk::new();
        disk.save(&disk.world("a/isle", "meadow", ""), 1);
        fs::remove_dir_all(disk.0.path().join("a")).unwrap();
        assert_eq!(disk.slots(&disk.world("b/isle", "peak", "")), [0, 0]);
        assert_eq!(disk.slots(&disk.world("c/isle", "meadow", "")), [1, 0]);

        let [old, new] = ["1.0", "1.1"].map(|at| disk.world(at, "meadow", "id = 'cove'\ntitle = 'Cove'"));
        disk.save(&old, 2);
        assert_eq!(disk.slots(&new), [2, 0]);
        disk.save(&new, 3);
        assert_eq!([disk.slots(&old), disk.slots(&new)], [[2, 0], [3, 0]]);
    }

    #[test]
    fn a_world_of_any_id_has_a_folder_inside_the_saves() {
        assert_eq!(["../up", "Isle", "isle", "é/"].map(escaped), ["%2E%2E%2Fup", "%49sle", "isle", "%C3%A9%2F"]);
        assert!(Path::new(&numbered_stem(&"я".repeat(500))).as_os_str().len() < LONGEST_NAME - 20);
    }
}

//! Gathers every file that a world uses, wherever it lies, for an exported game or a site.

mod site;

pub use site::{WebPlayer, write_site};

use crate::files::{FileError, GAME_FOLDER, Location, MOST_ZIPPED_BYTES, MOST_ZIPPED_FILES, WORLD_POINTER};
use crate::scene::LookLibrary;
use crate::world::{Entity, LANTERN_LOOK, Level, Mention, World};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use zip::write::SimpleFileOptions;

/// What every world may show or play, whether it is the world's own or built in.
const PICTURES: [&str; 4] = ["button.png", "panel.png", "parchment.png", "window_icon.png"];
const TUNES: [&str; 2] = ["title", "ending"];
const LICENCE_NAMES: [&str; 7] = ["licen", "copying", "copyright", "notice", "ofl", "ufl", "credits"];

/// The world's own, then those beside its fonts, tilesets, pictures and sounds, then the player's.
fn licence_files(world: &World) -> Vec<Location> {
    let own =
        ["", "looks", "ui", "sound", "sound/music", "sound/effects", "sound/ambience"].map(|it| world.folder.join(it));
    let folders: BTreeSet<Location> = own.into_iter().chain(world.files().iter().map(Location::folder)).collect();
    let is_licence = |file: &Location| {
        let is_text = file.path().extension().is_none() || file.has_extension("txt") || file.has_extension("md");
        is_text && LICENCE_NAMES.iter().any(|name| file.name().to_lowercase().contains(name))
    };
    let of_world = folders.iter().flat_map(|folder| folder.files().unwrap_or_default()).filter(is_licence);
    of_world.chain(Location::built_in("assets/licences").files().unwrap_or_default()).collect()
}

fn used_files(world: &World) -> Result<BTreeSet<Location>, FileError> {
    let (own, built_in, levels) = (&world.folder, Location::built_in("assets"), world.levels());
    let listed = |folder: Location, kinds: &'static [&str]| {
        folder.files().unwrap_or_default().into_iter().filter(|file| kinds.iter().any(|kind| file.has_extension(kind)))
    };
    let mut files: BTreeSet<Location> = world.files().into_iter().chain(licence_files(world)).collect();
    files.extend(["ui", "ui/icons", "ui/portraits"].into_iter().flat_map(|it| listed(own.join(it), &["png", "jpg"])));
    for folder in [own, &built_in] {
        files.extend(listed(folder.join("languages"), &["po"]));
        files.extend(
            listed(folder.join("sound/effects"), &["ogg"])
                .map(|it| own.own_or_built_in(&format!("sound/effects/{}", it.name()))),
        );
        files.extend(
            listed(folder.join("ui/icons"), &["png"]).map(|it| own.own_or_built_in(&format!("ui/icons/{}", it.name()))),
        );
    }
    files.extend(PICTURES.map(|name| own.own_or_built_in(&format!("ui/{name}"))));

    let mut looks: BTreeSet<&str> = levels.iter().flat_map(|level| &level.looks).map(|look| &**look).collect();
    // Every map is ready to draw it.
    let shows_lantern =
        |level: &Rc<Level>| level.entities.iter().flat_map(Entity::looks).any(|it| &*it == LANTERN_LOOK);
    if !world.has_lantern() && !levels.iter().any(shows_lantern) {
        looks.remove(LANTERN_LOOK);
    }
    files.extend(LookLibrary::of_world(world)?.files_of(looks.iter().copied()));
    let speakers = world.data.dialogue.values().flatten().filter_map(|speech| speech.portrait.as_deref());
    let faces: BTreeSet<&str> = speakers.chain(looks).collect();
    let is_spoken = |file: &Location| {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
        faces.contains(&*name) || name.rsplit_once('_').is_some_and(|(look, _)| faces.contains(look))
    };
    files.extend(listed(built_in.join("ui/portraits"), &["png"]).filter(is_spoken));

    let moods =
        levels.iter().flat_map(|level| level.entities.iter().filter_map(|it| it.behaviour.mood()).chain([&level.mood]));
    let of_moods = moods.flat_map(|mood| [("music", mood.music.as_deref()), ("ambience", mood.ambience.as_deref())]);
    let named = world
        .data
        .mentions
        .iter()
        .filter_map(|(.., it)| if let Mention::Tune(name) = it { Some(&**name) } else { None });
    let of_screens = TUNES.map(|name| world.tune_of_screen(name));
    let tunes = of_moods.chain(named.chain(of_screens.iter().map(String::as_str)).map(|name| ("music", Some(name))));
    files.extend(tunes.filter_map(|(kind, name)| Some(own.sound_file(kind, name?))));
    // Images of tiles that no map draws need not exist, and `check` has vouched for the rest.
    files.retain(Location::is_file);
    Ok(files)
}

fn absolute(file: &Location) -> PathBuf {
    Location::Disk(std::env::current_dir().unwrap_or_default()).join(&file.to_string()).path().to_owned()
}

/// Files keep their places from the deepest folder that holds them all, so that references hold. No name above that is
/// written.
fn name_in_zip(file: &Location, root: &Path) -> String {
    let Location::Disk(_) = file else { return file.to_string() };
    let whole = absolute(file);
    let parts = whole.strip_prefix(root).unwrap_or(&whole).components().filter(|it| matches!(it, Component::Normal(_)));
    parts.fold(GAME_FOLDER.to_owned(), |name, part| format!("{name}/{}", part.as_os_str().to_string_lossy()))
}

/// Each file by its name in the game.
type Gathered = BTreeMap<String, Cow<'static, [u8]>>;

fn gather(world: &World) -> anyhow::Result<Gathered> {
    if world.is_island() {
        return Location::all_built_in().map(|file| Ok((file.to_string(), file.read()?))).collect();
    }
    let files = used_files(world)?;
    let (home, on_disk) = (absolute(&world.folder), files.iter().filter(|it| matches!(it, Location::Disk(_))));
    let on_disk: Vec<PathBuf> = on_disk.map(absolute).collect();
    let root = home
        .ancestors()
        .skip(1)
        .find(|root| on_disk.iter().all(|file| file.starts_with(root)))
        .unwrap_or(Path::new(""));
    let named: BTreeMap<String, &Location> = files.iter().map(|file| (name_in_zip(file, root), file)).collect();
    let too_large = || {
        world.folder.error(format_args!("the limit is {} MB, in {MOST_ZIPPED_FILES} files", MOST_ZIPPED_BYTES >> 20))
    };
    let size = |file: &PathBuf| file.metadata().map_or(0, |it| it.len());
    anyhow::ensure!(
        named.len() < MOST_ZIPPED_FILES && on_disk.iter().map(size).sum::<u64>() < MOST_ZIPPED_BYTES,
        too_large()
    );

    let mut gathered =
        Gathered::from([(WORLD_POINTER.to_owned(), name_in_zip(&world.folder, root).into_bytes().into())]);
    for (name, file) in named {
        gathered.insert(name, file.read()?);
    }
    anyhow::ensure!(gathered.values().map(|it| it.len() as u64).sum::<u64>() <= MOST_ZIPPED_BYTES, too_large());
    Ok(gathered)
}

pub fn pack(world: &World) -> anyhow::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in gather(world)? {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(9)))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Every notice, each under its file's name.
pub fn licence_text(world: &World) -> Result<String, FileError> {
    let notice = |file: &Location| {
        let text = String::from_utf8_lossy(&file.read()?).replace("\r\n", "\n");
        Ok(format!("==== {} ====\n\n{text}\n", file.name()))
    };
    licence_files(world).iter().map(notice).collect()
}

//! A game as a static site: a web player's files, the game's in packs, and `site.json`, which says what is where.

use super::{Gathered, gather, licence_text};
use crate::files::{FileError, Location, checksum};
use crate::language::phrase;
use crate::map::ImageSource;
use crate::platform::storage::{SLOTS, program_name, usual_save_folder};
use crate::ui::paint::find_picture;
use crate::world::World;
use anyhow::Context;
use flate2::Compression;
use flate2::write::GzEncoder;
use image::codecs::png::PngEncoder;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

/// Its first line names the version, and each other line one of the player's files.
const PLAYER_LIST: &str = "player.txt";
const PLAYER_LABEL: &str = concat!("Lanternwake ", env!("CARGO_PKG_VERSION"), " web player");
const PROGRAM: &str = "program.bin";
const MANIFEST: &str = "site.json";
/// The checksum of each file that was written.
const RECORD: &str = "written.json";
/// Small enough that little comes before it is needed, and large enough for itch.io's limit of 1,000 files.
const PACK_BYTES: usize = 250_000;
const FETCHED_LATER: [&str; 7] = ["png", "jpg", "jpeg", "webp", "gif", "bmp", "ogg"];

/// What the page's scripts say.
const PAGE_TEXTS: [&str; 14] = [
    phrase("Loading…"),
    phrase("The connection has failed. Trying again…"),
    phrase("This game needs WebGL 2, which this browser has turned off or lacks."),
    phrase("The game has had to stop. Your saves are as they were."),
    phrase("The browser has reset its graphics. The game will start again from its save."),
    phrase("This browser lets the page store nothing, so the game cannot be saved."),
    phrase("Saves and settings"),
    phrase("Slot {number}"),
    phrase("Download"),
    phrase("Load a file"),
    phrase("Replace what is there now?"),
    phrase("That is not the right kind of file, or there is no room to store it."),
    phrase("Licences"),
    phrase("Start again"),
];
const SHARED_TEXTS: [&str; 6] = ["Settings", "Full screen", "Close", "Use", "Hop", "Lantern"];

type SiteFiles = BTreeMap<String, Vec<u8>>;

pub struct WebPlayer(SiteFiles);

impl WebPlayer {
    /// From a site that this version wrote, or the zip of one.
    pub fn read(place: &Location) -> Result<Self, FileError> {
        let files = if place.is_file() { place.zip_contents()? } else { place.files()? };
        let unfit = || place.error(format_args!("not a {PLAYER_LABEL}"));
        let list = files.into_iter().find(|file| file.name() == PLAYER_LIST).ok_or_else(unfit)?;
        let text = list.read_text()?;
        let mut names = text.lines();
        let is_plain = |name: &str| name.bytes().all(|it| it.is_ascii_alphanumeric() || b"._".contains(&it));
        if names.next() != Some(PLAYER_LABEL) || !names.clone().all(is_plain) || !names.clone().any(|it| it == PROGRAM)
        {
            return Err(unfit());
        }
        let read = |name: &str| Ok((name.to_owned(), list.sibling(name).read()?.into_owned()));
        names.chain([PLAYER_LIST]).map(read).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Serialize)]
struct Pack {
    file: String,
    bytes: usize,
    files: Vec<PackedFile>,
}

/// A name, a length, and a picture's size.
type PackedFile = (String, usize, Option<(u32, u32)>);

/// The first holds all that is needed at once, and is compressed. Each other holds pictures or sounds of one folder.
fn write_packs(game: &Gathered, site: &mut SiteFiles) -> anyhow::Result<Vec<Pack>> {
    let folder = |name: &str| name.rsplit_once('/').unwrap_or_default().0.to_owned();
    let mut groups: Vec<Vec<&String>> = vec![Vec::new()];
    for (name, bytes) in game {
        let is_interface = name.split('/').rev().skip(1).take(2).any(|part| part == "ui");
        let last = groups[1..].last().filter(|it| folder(it[0]) == folder(name));
        let has_room =
            last.is_some_and(|it| it.iter().map(|it| game[*it].len()).sum::<usize>() + bytes.len() < PACK_BYTES);
        let newest = groups.len() - 1;
        match FETCHED_LATER.iter().any(|kind| Location::built_in(name).has_extension(kind)) && !is_interface {
            false => groups[0].push(name),
            true if has_room => groups[newest].push(name),
            true => groups.push(vec![name]),
        }
    }
    let entry = |name: &String| {
        let picture = ImageSource { embedded: Some(game[name][..].into()), ..Location::built_in(name).into() };
        (name.clone(), game[name].len(), picture.size().ok())
    };
    let packs = groups.into_iter().enumerate().map(|(number, names)| {
        let mut bytes: Vec<u8> = names.iter().flat_map(|name| game[*name].iter().copied()).collect();
        if number == 0 {
            let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
            zipped.write_all(&bytes)?;
            bytes = zipped.finish()?;
        }
        // A browser may keep a file for good, so another version of it has another name.
        let file = format!("packs/{:08x}-{}.bin", checksum(&bytes), bytes.len());
        let pack = Pack { file: file.clone(), bytes: bytes.len(), files: names.into_iter().map(entry).collect() };
        site.insert(file, bytes);
        Ok(pack)
    });
    packs.collect()
}

fn page_texts(world: &World) -> Result<BTreeMap<String, BTreeMap<&str, String>>, FileError> {
    let languages = world.languages();
    let texts_in = |code: String| {
        let catalogue = languages.load(&code)?;
        let translated = |source| {
            let found = ["", crate::language::VERB].into_iter().find_map(|it| catalogue.translation(it, source, 1));
            Some((source, found?.to_owned()))
        };
        let sources = PAGE_TEXTS.into_iter().chain(SHARED_TEXTS).chain([&*world.data.title]);
        Ok((code, sources.filter_map(translated).collect()))
    };
    languages.offered().into_iter().map(texts_in).collect()
}

/// Gives the bytes that are fetched before the title, and those of the whole site.
pub fn write_site(
    world: &World,
    WebPlayer(mut site): WebPlayer,
    folder: &Path,
    force: bool,
) -> anyhow::Result<[usize; 2]> {
    let of_player: usize = site.values().map(Vec::len).sum();
    let (packs, data, name) = (write_packs(&gather(world)?, &mut site)?, &world.data, world.folder.name());
    let manifest = json!({
        "title": data.title,
        "language": world.languages().own,
        "texts": page_texts(world)?,
        "storage": program_name((!world.is_island()).then_some((&*name, data))),
        "saves": usual_save_folder(&data.id),
        "slots": SLOTS,
        "hops": data.has_hop(),
        "has_lantern": world.has_lantern(),
        "program": { "file": format!("{PROGRAM}?{:08x}", checksum(&site[PROGRAM])), "bytes": site[PROGRAM].len() },
        "packs": packs,
    });
    site.insert(MANIFEST.to_owned(), serde_json::to_vec(&manifest)?);
    site.insert("licences.txt".to_owned(), licence_text(world)?.into_bytes());
    let icon = site.entry("icon.png".to_owned()).or_default();
    find_picture(Some(&world.folder), "window_icon.png")
        .unwrap_or_default()
        .write_with_encoder(PngEncoder::new(icon))?;
    replace_files(folder, &site, force).with_context(|| format!("cannot write {}", folder.display()))?;
    let first = of_player + packs[0].bytes + site[MANIFEST].len() + site["icon.png"].len();
    Ok([first, site.values().map(Vec::len).sum()])
}

#[derive(Default, Serialize, Deserialize)]
struct Record(BTreeMap<String, u32>);

/// Only what an earlier export wrote, and nobody has edited, is replaced or removed.
fn replace_files(folder: &Path, site: &SiteFiles, force: bool) -> anyhow::Result<()> {
    let Record(before) =
        fs::read(folder.join(RECORD)).ok().and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default();
    let now = |name: &String| fs::read(folder.join(name)).ok().map(|bytes| checksum(&bytes));
    let is_in_the_way = |(name, new): &(&String, &Vec<u8>)| {
        now(name).is_some_and(|it| Some(&it) != before.get(*name) && it != checksum(new))
    };
    if let Some((name, _)) = site.iter().find(is_in_the_way).filter(|_| !force) {
        anyhow::bail!("{name} has been edited, or comes from elsewhere; add --force to replace it");
    }
    fs::create_dir_all(folder.join("packs"))?;
    site.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?;
    for pack in fs::read_dir(folder.join("packs"))? {
        let name = format!("packs/{}", pack?.file_name().display());
        if !site.contains_key(&name) && before.get(&name).is_some_and(|it| now(&name) == Some(*it)) {
            fs::remove_file(folder.join(name))?;
        }
    }
    let record = Record(site.iter().map(|(name, bytes)| (name.clone(), checksum(bytes))).collect());
    Ok(fs::write(folder.join(RECORD), serde_json::to_vec(&record)?)?)
}

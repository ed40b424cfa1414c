//! `lanternwake list`: the looks, pictures and sounds that a world can name.

use crate::files::{Location, write_png};
use crate::scene::LookLibrary;
use crate::terminal::printable;
use crate::tools::contact_sheet::contact_sheet;
use crate::world::World;
use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

/// List the built-in looks with their states, and the icons, portraits and sounds
#[derive(clap::Args)]
pub struct ListArguments {
    /// A world's folder, to list its own as well
    world: Option<PathBuf>,
    /// Also draw every look, with its name, in this picture
    #[arg(long, value_name = "OUT.png")]
    sheet: Option<PathBuf>,
}

const KINDS: [(&str, &str, &str); 5] = [
    ("Icons", "ui/icons", "png"),
    ("Portraits", "ui/portraits", "png"),
    ("Sounds", "sound/effects", "ogg"),
    ("Music", "sound/music", "ogg"),
    ("Ambience", "sound/ambience", "ogg"),
];

pub fn run(ListArguments { world, sheet }: ListArguments) -> anyhow::Result<()> {
    let world = world.map(|place| World::open(&Location::Disk(place))).transpose()?;
    let library = world.as_deref().map_or_else(LookLibrary::built_in, LookLibrary::of_world)?;
    let mut out = std::io::stdout().lock();
    writeln!(out, "Looks, with their states (* is a direction):")?;
    for (look, states) in library.all() {
        let is_direction = |suffix: &str| crate::geometry::Direction::ALL.iter().any(|it| it.abbreviation() == suffix);
        let short = |state: &str| match state.rsplit_once('_') {
            Some((action, suffix)) if is_direction(suffix) => format!("{action}_*"),
            _ => state.to_owned(),
        };
        let states: BTreeSet<String> = states.into_iter().map(short).collect();
        writeln!(out, "{}", printable(format!("  {look}: {}", Vec::from_iter(states).join(", "))))?;
    }
    for (heading, folder, extension) in KINDS {
        let roots = [Location::built_in("assets")].into_iter().chain(world.iter().map(|world| world.folder.clone()));
        let files = roots
            .flat_map(|root| root.join(folder).files().unwrap_or_default())
            .filter(|it| it.has_extension(extension));
        let names: BTreeSet<String> =
            files.map(|it| it.path().file_stem().unwrap_or_default().display().to_string()).collect();
        writeln!(out, "\n{heading}:\n  {}", printable(Vec::from_iter(names).join(", ")))?;
    }
    sheet.map_or(Ok(()), |path| write_png(&contact_sheet(&library)?, &path))
}

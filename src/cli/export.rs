//! `lanternwake export`: a world as one executable, or as a site.

use super::values::FORCE_HINT;
use crate::files::{ExportedGame, Location, OutputFile, OutputFormat, Overwrite};
use crate::terminal::{printable, say, warn};
use crate::tools::check::{CheckOptions, check};
use crate::tools::export::{WebPlayer, pack, write_site};
use crate::world::World;
use anyhow::Context;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// It lies beside the game in a release's archive.
const LEAN_PLAYER: &str = "lanternwake-player";

/// Check a world, and write it with all that it uses as one executable, or as a site
#[derive(clap::Args)]
pub struct ExportArguments {
    /// The world's folder [default: the island, as a site]
    #[arg(required_unless_present = "player")]
    world: Option<PathBuf>,
    /// The executable to write, or the site's folder
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The player to put it in: any system's executable, or the web's zip [default: the lean one beside this, or else this]
    #[arg(long, value_name = "PATH")]
    player: Option<PathBuf>,
    /// Replace what is there even if it is not an exported game
    #[arg(long)]
    force: bool,
}

pub fn run(ExportArguments { world, mut output, player, force }: ExportArguments) -> anyhow::Result<()> {
    let player = Location::Disk(player.map_or_else(usual_player, Ok)?);
    let megabytes = |bytes: usize| format!("{:.1} MB", bytes as f64 / 1e6);
    let size = if player.has_extension("zip") || player.path().is_dir() {
        let player = WebPlayer::read(&player)?;
        let world = world.map_or_else(|| Ok(World::built_in()?), checked)?;
        let [first, all] = write_site(&world, player, &output, force)?.map(megabytes);
        format!("{all}, of which {first} come before the title")
    } else {
        let mut bytes = ExportedGame::marked_player(&player)?;
        if bytes.starts_with(b"MZ") && output.extension().is_none_or(|it| !it.eq_ignore_ascii_case("exe")) {
            output.as_mut_os_string().push(".exe");
        }
        bytes.extend(pack(&*checked(world.context("name the world to export")?)?)?);
        write_executable(&output, &bytes, force).with_context(|| format!("cannot write {}", output.display()))?;
        megabytes(bytes.len())
    };
    Ok(writeln!(std::io::stdout(), "{}", printable(format!("{}: {size}, with the player {player}", output.display())))?)
}

fn checked(folder: PathBuf) -> anyhow::Result<Rc<World>> {
    let place = Location::Disk(folder);
    let world = World::open(&place)?;
    anyhow::ensure!(!world.is_lone() && world.folder.zip().is_none(), "{place}: not a world's folder");
    // A map of the world would name it too, and start it there.
    let world = if place.is_file() { World::open(&world.folder)? } else { world };
    let verdict = check(&[place], CheckOptions::default());
    verdict.reports.iter().for_each(|report| say(format_args!("{report}")));
    anyhow::ensure!(verdict.faults == 0, "nothing was written, since the world has faults");
    if !world.data.declares_id() {
        warn(
            "world.toml has no `id`, so a later version finds this one's saves only under the same folder name and title",
        );
    }
    Ok(world)
}

fn usual_player() -> anyhow::Result<PathBuf> {
    let own = std::env::current_exe().context("cannot find this executable; name a player with --player")?;
    let lean = own.with_file_name(format!("{LEAN_PLAYER}{}", std::env::consts::EXE_SUFFIX));
    Ok(if lean.is_file() { lean } else { own })
}

fn write_executable(path: &Path, bytes: &[u8], force: bool) -> anyhow::Result<()> {
    let mut file = OutputFile::create(path, OutputFormat::Game, Overwrite::forced_if(force), FORCE_HINT)?;
    file.write_all(bytes)?;
    file.commit()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        // Whoever may read it may run it.
        let mode = path.metadata()?.permissions().mode();
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))?;
    }
    Ok(())
}

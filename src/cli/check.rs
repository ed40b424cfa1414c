//! `lanternwake check`: reports what is wrong with maps and worlds.

use crate::files::{Location, OutputFile, OutputFormat, Overwrite};
use crate::platform::storage::read_save;
use crate::terminal::{counted, printable};
use crate::tools::check::{CheckOptions, Verdict, check};
use crate::world::World;
use anyhow::Context;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Report mistakes in maps or worlds, and states from which the ending cannot be reached
#[derive(clap::Args)]
pub struct CheckArguments {
    /// Maps, or folders of worlds [default: the built-in world]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the reports, and figures about each map, as JSON
    #[arg(long)]
    json: bool,
    /// Write a replay script that reaches the ending, and beside it one for each dead end
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    /// Go on from a save file, in place of a new game
    #[arg(long, value_name = "SAVE")]
    from: Option<PathBuf>,
}

/// The search has found no fault, but could not rule one out.
#[derive(Debug, thiserror::Error)]
#[error("the search could not decide everything; {0}")]
pub struct Undecided(String);

impl Undecided {
    pub const STATUS: u8 = 3;
}

pub fn run(arguments: CheckArguments) -> anyhow::Result<()> {
    let mut places: Vec<Location> = arguments.paths.iter().cloned().map(Location::Disk).collect();
    anyhow::ensure!(
        places.len() <= 1 || arguments.route.is_none() && arguments.from.is_none(),
        "--route and --from take one world"
    );
    places.extend(places.is_empty().then(World::built_in_folder));
    let save = arguments.from.as_deref().map(read_save).transpose()?;
    let options =
        CheckOptions { save: save.as_ref(), writes_scripts: arguments.route.is_some(), measures_walks: arguments.json };
    let mut verdict = check(&places, options);
    if let Some(file) = &arguments.route {
        write_scripts(&mut verdict, file, arguments.from.as_deref())?;
    }
    let [faults, warnings, maps] =
        [(verdict.faults, "fault"), (verdict.warnings, "warning"), (verdict.maps.len(), "map")]
            .map(|(count, noun)| counted(count, noun));
    if arguments.json {
        writeln!(std::io::stdout(), "{}", printable(serde_json::to_string_pretty(&verdict)?))?;
    } else {
        // A map that is named gets its account. Those of a whole world are in the JSON.
        let named: Vec<_> = places.iter().filter_map(|place| place.path().canonicalize().ok()).collect();
        let is_named = |file: &str| std::fs::canonicalize(file).is_ok_and(|file| named.contains(&file));
        for map in verdict.maps.iter().filter(|map| is_named(&map.file)) {
            writeln!(std::io::stdout(), "{}", printable(map))?;
        }
        verdict.reports.iter().try_for_each(|report| writeln!(std::io::stderr(), "{}", printable(report)))?;
    }
    anyhow::ensure!(verdict.faults == 0, "{faults} and {warnings} in {maps}");
    anyhow::ensure!(!verdict.cut_short, Undecided(format!("{warnings} in {maps}")));
    anyhow::ensure!(
        arguments.route.is_none() || verdict.route.is_some(),
        "there is no route, since nothing runs `end`"
    );
    if !arguments.json {
        let states = counted(verdict.states, "state");
        writeln!(std::io::stdout(), "No faults and {warnings} in {maps}; {states} searched.")?;
    }
    Ok(())
}

fn write_scripts(verdict: &mut Verdict, file: &Path, save: Option<&Path>) -> anyhow::Result<()> {
    let mut heading = String::new();
    for (step, path) in [("world", verdict.world.as_deref()), ("load", save)] {
        if let Some(path) = path {
            heading += &format!("{step} \"{}\"\n", std::path::absolute(path)?.display());
        }
    }
    let write = |file: &Path, steps: &str| -> anyhow::Result<()> {
        let mut output = OutputFile::create(file, OutputFormat::Script, Overwrite::Unedited, "choose another name")?;
        write!(output, "{heading}{steps}")?;
        Ok(output.commit()?)
    };
    let write =
        |file: &Path, steps: &str| write(file, steps).with_context(|| format!("cannot write {}", file.display()));
    if let Some(route) = &verdict.route {
        write(file, &format!("{route}expect ending\n"))?;
    }
    for (number, report) in (1..).zip(verdict.reports.iter_mut().filter(|report| report.replay.is_some())) {
        let file = file.with_extension(format!("dead-end-{number}.txt"));
        write(&file, &format!("{}expect not ending\n", report.replay.as_deref().unwrap_or_default()))?;
        report.script = Some(file.display().to_string());
    }
    Ok(())
}

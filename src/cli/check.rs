//! `lanternwake check`: reports what is wrong with maps and worlds.

use crate::check::check;
use crate::files::Location;
use crate::terminal::printable;
use std::io::Write;
use std::path::PathBuf;

/// Report mistakes in maps or worlds, and states from which the ending cannot be reached
#[derive(clap::Args)]
pub struct CheckArguments {
    /// Maps, or folders of worlds [default: the island]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the reports, and figures about each map, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(CheckArguments { paths, json }: CheckArguments) -> anyhow::Result<()> {
    let mut places: Vec<Location> = paths.into_iter().map(Location::Disk).collect();
    places.extend(places.is_empty().then(|| Location::built_in("maps")));
    let verdict = check(&places);
    let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let [faults, warnings, maps] =
        [(verdict.faults, "fault"), (verdict.warnings, "warning"), (verdict.maps.len(), "map")]
            .map(|(count, noun)| counted(count, noun));
    if json {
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
    if !json {
        writeln!(
            std::io::stdout(),
            "No faults and {warnings} in {maps}; {} searched.",
            counted(verdict.states, "state")
        )?;
    }
    Ok(())
}

//! `check`: for each kind of report, a world with that fault and a twin without it.

mod island;
mod reports;
mod search;

use crate::common::lanternwake;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::process::Output;
use tempfile::TempDir;

#[derive(Debug, Deserialize)]
struct Verdict {
    faults: usize,
    states: usize,
    reports: Vec<Report>,
    maps: Vec<MapSummary>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Report {
    severity: String,
    kind: String,
    file: String,
    line: Option<u32>,
    object: Option<Object>,
    cell: Option<[i32; 2]>,
    message: String,
    steps: Vec<String>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Object {
    name: String,
}

#[derive(Debug, Deserialize)]
struct MapSummary {
    name: String,
    cells: u64,
    objects: BTreeMap<String, usize>,
    longest_walk_seconds: Option<f64>,
    longest_walk_from: Option<[i32; 2]>,
}

fn run(arguments: &[&str], paths: &[&Path]) -> Output {
    lanternwake().args(arguments).args(paths).output().unwrap()
}

fn check(paths: &[&Path]) -> Verdict {
    let output = run(&["check", "--json"], paths);
    let verdict: Verdict = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.code(), Some(i32::from(verdict.faults > 0)));
    verdict
}

/// Writes a world. Each map is its name, its rows and a legend. In the rows `#` is a wall, `@` the start and `E` a
/// trigger that ends the game; a line of the legend is a letter, a class, and `name=value` pairs between bars.
fn write_world(data: &str, maps: &[(&str, &str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let markers = format!("{}/assets/tilesets/collision.tsx", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(folder.path().join("world.toml"), format!("start = \"{}\"\n{data}", maps[0].0)).unwrap();
    for (name, rows, legend) in maps {
        let legend = format!("{legend}\n@ spawn\nE trigger do=end");
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let marks = || (0..).zip(&rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
        let walls: Vec<&str> = marks().map(|(.., mark)| if mark == '#' { "1" } else { "0" }).collect();
        let mut objects = String::new();
        for (id, (x, y, mark)) in (1..).zip(marks()) {
            let Some(line) = legend.lines().map(str::trim).find(|line| line.starts_with(mark)) else { continue };
            let (class, pairs) = line[2..].split_once(' ').unwrap_or((&line[2..], ""));
            let (x, y, name) = (x * 64 + 32, y * 64 + 32, if mark == '@' { "start".into() } else { mark.to_string() });
            write!(objects, r#"<object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}"><properties>"#).unwrap();
            for (key, value) in pairs.split('|').filter_map(|pair| pair.split_once('=')) {
                write!(objects, r#"<property name="{key}" value="{}"/>"#, quick_xml::escape::escape(value)).unwrap();
            }
            objects += "</properties><point/></object>";
        }
        let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
        let text = format!(
            r#"<map version="1.8" orientation="isometric" {size} tilewidth="128" tileheight="64">
            <tileset firstgid="1" source="{markers}"/>
            <layer name="collision" {size}><data encoding="csv">{}</data></layer>
            <objectgroup name="things">{objects}</objectgroup></map>"#,
            walls.join(",")
        );
        std::fs::write(folder.path().join(format!("{name}.tmx")), text).unwrap();
    }
    folder
}

fn check_folder(folder: &TempDir) -> Verdict {
    check(&[folder.path()])
}

fn verdict(data: &str, maps: &[(&str, &str, &str)]) -> Verdict {
    check_folder(&write_world(data, maps))
}

/// Each report as its kind and its object's name.
fn gist(verdict: &Verdict) -> Vec<(&str, &str)> {
    verdict.reports.iter().map(|report| (&*report.kind, report.object.as_ref().map_or("", |it| &*it.name))).collect()
}

/// The world is sound as given, and has these faults once `right` is replaced with `wrong`.
#[track_caller]
fn twins(data: &str, maps: &[(&str, &str, &str)], [right, wrong]: [&str; 2], faults: &[(&str, &str)]) -> Vec<Report> {
    assert_eq!(verdict(data, maps).reports, []);
    let spoilt: Vec<_> =
        maps.iter().map(|map| (map.0, map.1.replace(right, wrong), map.2.replace(right, wrong))).collect();
    let spoilt: Vec<_> = spoilt.iter().map(|(name, rows, legend)| (*name, &**rows, &**legend)).collect();
    let verdict = verdict(&data.replace(right, wrong), &spoilt);
    assert_eq!((gist(&verdict), verdict.faults), (faults.to_vec(), faults.len()), "{:#?}", verdict.reports);
    verdict.reports
}

const KEY: &str = "[items.key]\nname = \"Key\"\n";

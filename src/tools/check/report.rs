//! What `check` has to say.

use crate::files::{FileError, Location};
use crate::map::{Decision, Object, Topic};
use crate::world::Level;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Fault,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    BadFile,
    BadValue,
    UnknownClass,
    UnknownProperty,
    DanglingExit,
    SpawnInWall,
    MissingDialogue,
    MissingItem,
    MissingLook,
    MissingObject,
    MissingSound,
    NeverSet,
    CannotGetThere,
    Unreachable,
    UnreachableEnding,
    DeadEnd,
    EndlessLoop,
    CutShort,
    MissingLetters,
    Untranslated,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Report {
    pub severity: Severity,
    pub kind: Kind,
    pub file: String,
    pub line: Option<u32>,
    pub object: Option<ObjectNote>,
    pub cell: Option<[i32; 2]>,
    pub message: String,
    /// For a dead end, what leads there.
    pub steps: Vec<String>,
    /// The same as the steps of a replay script, and the file that they have been written to.
    #[serde(skip)]
    pub replay: Option<String>,
    pub script: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ObjectNote {
    pub id: u32,
    pub name: String,
    pub class: String,
}

#[derive(Debug, Serialize)]
pub struct MapSummary {
    pub name: String,
    pub file: String,
    /// Its width times its height.
    pub cells: u64,
    pub size: [i32; 2],
    /// A count for each class.
    pub objects: BTreeMap<String, usize>,
    /// The cell on which play begins, if it begins on this map.
    pub start: [i32; 2],
    /// What was taken for its walls, its foreground, its start and its doors.
    pub decisions: Vec<Decision>,
    /// From the cell that is farthest from anything of interest.
    pub longest_walk_seconds: Option<f64>,
    pub longest_walk_from: Option<[i32; 2]>,
}

/// What a report is about.
#[derive(Clone, Copy)]
pub enum Site<'a> {
    File(&'a Location, Option<u32>),
    Object(&'a Level, &'a Object),
}

#[derive(Default)]
pub struct Reports(pub Vec<Report>);

impl Reports {
    pub fn add(&mut self, severity: Severity, kind: Kind, site: Site, message: impl fmt::Display) -> &mut Report {
        let (file, line, object) = match site {
            Site::File(file, line) => (file, line, None),
            Site::Object(level, object) => (&level.map.file, None, Some((level, object))),
        };
        self.0.push_mut(Report {
            severity,
            kind,
            file: file.to_string(),
            line,
            object: object.map(|(_, it)| ObjectNote { id: it.id, name: it.name.clone(), class: it.class.clone() }),
            cell: object.map(|(level, it)| level.map.projection.world_to_cell(it.position).to_array()),
            message: message.to_string(),
            steps: Vec::new(),
            replay: None,
            script: None,
        })
    }

    pub fn fault(&mut self, kind: Kind, site: Site, message: impl fmt::Display) {
        self.add(Severity::Fault, kind, site, message);
    }

    pub fn add_error(&mut self, severity: Severity, kind: Kind, error: &FileError) {
        self.add(severity, kind, Site::File(&error.file, error.line), &error.cause);
    }
}

impl Severity {
    pub fn fault_if(is_fault: bool) -> Self {
        if is_fault { Self::Fault } else { Self::Warning }
    }
}

impl fmt::Display for MapSummary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:", self.file)?;
        let [x, y] = self.start;
        for (topic, line) in Decision::summary(&self.decisions) {
            let cell = if topic == Topic::Start { format!("{x},{y}: ") } else { String::new() };
            write!(out, "\n  {:<12}{cell}{line}", topic.heading())?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", if self.severity == Severity::Fault { "fault" } else { "warning" }, self.file)?;
        self.line.iter().try_for_each(|line| write!(out, ":{line}"))?;
        if let Some((ObjectNote { id, name, class }, [x, y])) = self.object.as_ref().zip(self.cell) {
            let name = if name.is_empty() { format!("#{id}") } else { format!("{name:?} (#{id})") };
            write!(out, ": {} {name} at {x},{y}", if class.is_empty() { "object" } else { class })?;
        }
        write!(out, ": {}", self.message)?;
        (1..).zip(&self.steps).try_for_each(|(number, step)| write!(out, "\n  {number}. {step}"))?;
        self.script.iter().try_for_each(|file| write!(out, "\n  {file} plays them."))
    }
}

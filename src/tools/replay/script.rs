//! Scripts, and how they are read.

use super::expectation::Expectation;
use super::target::StepTarget;
use super::tokens::{Tokens, parse_cell};
use crate::collision::LeapKind;
use crate::files::{FileError, Location};
use crate::geometry::{Cell, PixelSize, WorldPoint, WorldVector};
use crate::platform::storage::read_save;
use crate::play::{Command, LANTERN_FIGURE, SaveState};
use crate::world::{TICKS_PER_SECOND, suggestion};
use euclid::size2;
use std::path::{Path, PathBuf};

const STEP_WORDS: [&str; 27] = [
    "world",
    "load",
    "map",
    "include",
    "walk",
    "run",
    "hop",
    "glide",
    "soar",
    "row",
    "pace",
    "use",
    "talk",
    "read",
    "choose",
    "hold",
    "lantern",
    "push",
    "set",
    "put",
    "skip",
    "calm",
    "travel",
    "wait",
    "expect",
    "save",
    "screenshot",
];
const DEFAULT_PATIENCE: u64 = 60 * TICKS_PER_SECOND as u64;
const LARGEST_SCREENSHOT: i32 = 8192;
/// In all, since scripts that each include the next one twice would double without end.
const MOST_INCLUDES: usize = 500;

#[derive(Debug, Default)]
pub struct ReplayScript {
    /// The folder or map to play; if none, the built-in world.
    pub world: Option<Location>,
    pub start: Option<Cell>,
    /// What to go on from, in place of a new game.
    pub save: Option<SaveState>,
    pub steps: Vec<ReplayStep>,
    includes: usize,
}

#[derive(Clone, Debug)]
pub struct ReplayStep {
    file: Location,
    line: u32,
    text: String,
    pub action: StepKind,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Go {
        target: StepTarget,
        run: bool,
    },
    Through {
        points: Vec<WorldPoint>,
        run: bool,
    },
    /// Over these places, and down on the last. With none, on the spot.
    Leap {
        over: Vec<StepTarget>,
        kind: LeapKind,
    },
    Row(StepTarget),
    /// Without a step.
    UseFromHere(StepTarget),
    Push(StepTarget, WorldVector),
    Give(Command),
    Calm,
    Pace {
        run: bool,
    },
    Use(Option<StepTarget>),
    Read,
    Choose(Answer),
    Hold {
        push: [f64; 2],
        run: bool,
        hop: bool,
        ticks: u64,
    },
    Lantern {
        down: bool,
    },
    Recall,
    Travel(String),
    Wait(u64),
    WaitUntil(Expectation, u64),
    Expect(Expectation),
    SaveAndReload,
    Screenshot(PathBuf, PixelSize),
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// From 1.
    Number(usize),
    Text(String),
}

impl StepKind {
    /// The places that it goes to.
    pub fn targets(&mut self) -> &mut [StepTarget] {
        match self {
            Self::Go { target, .. } | Self::Row(target) | Self::Push(target, _) | Self::Use(Some(target)) => {
                std::slice::from_mut(target)
            }
            Self::Leap { over, .. } => over,
            _ => &mut [],
        }
    }

    /// Whether the player does something. A deed waits for any scene to end, and starts a new list of messages.
    pub fn is_deed(&self) -> bool {
        use StepKind::*;
        !matches!(self, Pace { .. } | Calm | Read | Wait(_) | WaitUntil(..) | Expect(_) | Screenshot(..))
    }
}

impl ReplayStep {
    pub fn error(&self, cause: impl std::fmt::Display) -> FileError {
        self.file.error_at(self.line, format_args!("{}: {cause}", self.text))
    }
}

impl ReplayScript {
    pub fn read(file: &Location) -> Result<Self, FileError> {
        let mut script = Self::default();
        script.add_lines(&file.read_text()?, &mut vec![file.clone()])?;
        if script.steps.is_empty() && script.save.is_none() {
            return Err(file.error("the script has no steps"));
        }
        Ok(script)
    }

    /// `files` are the scripts being read, from the outermost to the one that `text` is from.
    fn add_lines(&mut self, text: &str, files: &mut Vec<Location>) -> Result<(), FileError> {
        let file = files[files.len() - 1].clone();
        for (line, mut tokens) in (1..).zip(text.lines().map(Tokens::of)).filter(|(_, tokens)| !tokens.is_empty()) {
            let text = tokens.rest();
            let error = |cause: String| file.error_at(line, format_args!("{text}: {cause}"));
            if tokens.skip("include") {
                let other =
                    tokens.take("the path").and_then(|path| tokens.finish(file.sibling(path))).map_err(error)?;
                if files.contains(&other) {
                    return Err(error("a script cannot include itself".to_owned()));
                }
                self.includes += 1;
                if self.includes > MOST_INCLUDES {
                    return Err(error(format!("scripts are included more than {MOST_INCLUDES} times in all")));
                }
                let text = other.read_text().map_err(|cause| error(cause.to_string()))?;
                files.push(other);
                self.add_lines(&text, files)?;
                files.pop();
            } else if tokens.skip("world") || tokens.skip("map") {
                self.choose_world(&file, tokens).map_err(error)?;
            } else if tokens.skip("load") {
                self.choose_save(&file, tokens).map_err(error)?;
            } else {
                let actions = parse_actions(tokens).map_err(error)?;
                let step = |action| ReplayStep { file: file.clone(), line, text: text.to_owned(), action };
                self.steps.extend(actions.into_iter().map(step));
            }
        }
        Ok(())
    }

    fn choose_world(&mut self, file: &Location, mut tokens: Tokens) -> Result<(), String> {
        if self.world.is_some() || self.save.is_some() || !self.steps.is_empty() {
            return Err("only the first step can choose the world".to_owned());
        }
        let world = self.world.insert(file.sibling(tokens.take("the path")?));
        if !Path::new(".").join(world.path()).exists() {
            return Err(format!("{world}: no such file or folder"));
        }
        if tokens.skip("at") {
            self.start = Some(parse_cell(tokens.take("the cell")?).ok_or("a cell is written X,Y")?);
        }
        tokens.finish(())
    }

    fn choose_save(&mut self, file: &Location, mut tokens: Tokens) -> Result<(), String> {
        if self.save.is_some() || !self.steps.is_empty() {
            return Err("a save is loaded first, or just after the world is chosen".to_owned());
        }
        if self.start.is_some() {
            return Err("a save has its own place, so the world takes no `at`".to_owned());
        }
        let path = tokens.take("the path").and_then(|path| tokens.finish(file.sibling(path)))?;
        self.save = Some(read_save(path.path()).map_err(|error| error.to_string())?);
        Ok(())
    }
}

fn parse_actions(mut tokens: Tokens) -> Result<Vec<StepKind>, String> {
    let one_of = |tokens: &mut Tokens, choices: &[&str]| {
        choices
            .iter()
            .position(|choice| tokens.skip(choice))
            .ok_or_else(|| format!("expected {}", choices.join(" or ")))
    };
    let action = match tokens.take("a step")? {
        gait @ ("walk" | "run") if tokens.skip("through") => {
            StepKind::Through { points: parse_points(&mut tokens)?, run: gait == "run" }
        }
        "hop" if tokens.is_empty() => StepKind::Leap { over: Vec::new(), kind: LeapKind::Hop },
        way if let Some(kind) = LeapKind::ALL.into_iter().find(|kind| kind.word() == way) => {
            let over = match one_of(&mut tokens, &["to", "through"])? {
                0 => vec![StepTarget::parse(&mut tokens)?],
                _ => parse_points(&mut tokens)?.into_iter().map(StepTarget::Point).collect(),
            };
            StepKind::Leap { over, kind }
        }
        "row" if tokens.skip("through") => {
            return Ok(parse_points(&mut tokens)?.into_iter().map(StepTarget::Point).map(StepKind::Row).collect());
        }
        "row" => one_of(&mut tokens, &["to"]).and_then(|_| StepTarget::parse(&mut tokens)).map(StepKind::Row)?,
        gait @ ("walk" | "run") => {
            tokens.skip("to");
            StepKind::Go { target: StepTarget::parse(&mut tokens)?, run: gait == "run" }
        }
        "pace" => StepKind::Pace { run: one_of(&mut tokens, &["walk", "run"])? == 1 },
        "use" if tokens.is_empty() => StepKind::Use(None),
        "use" => match StepTarget::parse(&mut tokens)? {
            target if tokens.skip("from here") => StepKind::UseFromHere(target),
            target => StepKind::Use(Some(target)),
        },
        "push" => {
            let (target, way) = (StepTarget::parse(&mut tokens)?, one_of(&mut tokens, &["+x", "-x", "+y", "-y"])?);
            StepKind::Push(target, [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]][way].into())
        }
        "set" => one_of(&mut tokens, &["down at"])
            .and_then(|_| tokens.point())
            .map(Command::SetDownAt)
            .map(StepKind::Give)?,
        "put" => one_of(&mut tokens, &["back"]).map(|_| StepKind::Give(Command::PutBack))?,
        "calm" => StepKind::Calm,
        "skip" => StepKind::Give(Command::Skip),
        "lantern" if tokens.skip("down at") => StepKind::Give(Command::LanternAt(tokens.point()?)),
        "lantern" if tokens.skip("up from here") => StepKind::Give(Command::UseFigure(LANTERN_FIGURE)),
        "talk" => {
            tokens.skip("to");
            let target = StepTarget::parse(&mut tokens)?;
            return tokens.finish(vec![StepKind::Use(Some(target)), StepKind::Read]);
        }
        "read" => StepKind::Read,
        "choose" => {
            let (number, text) = (tokens.rest().parse(), tokens.take("the choice")?);
            let answer = number.map_or_else(|_| Answer::Text(text.to_owned()), Answer::Number);
            return tokens.finish(vec![StepKind::Read, StepKind::Choose(answer), StepKind::Read]);
        }
        "hold" => parse_hold(&mut tokens)?,
        "lantern" => match one_of(&mut tokens, &["down", "up", "recall"])? {
            2 => StepKind::Recall,
            way => StepKind::Lantern { down: way == 0 },
        },
        "travel" => {
            tokens.skip("to");
            StepKind::Travel(tokens.take("the lamp")?.to_owned())
        }
        "wait" if tokens.skip("until") => {
            let patience = tokens.split_last("within").map_or(Ok(DEFAULT_PATIENCE), |mut seconds| seconds.ticks())?;
            return Ok(vec![StepKind::WaitUntil(Expectation::parse(tokens)?, patience)]);
        }
        "wait" => StepKind::Wait(tokens.ticks()?),
        "expect" => return Ok(vec![StepKind::Expect(Expectation::parse(tokens)?)]),
        "save" => one_of(&mut tokens, &["and reload"]).map(|_| StepKind::SaveAndReload)?,
        "screenshot" => StepKind::Screenshot(tokens.take("the file")?.into(), parse_size(&mut tokens)?),
        word => return Err(format!("\"{word}\" is not a step{}", suggestion(word, STEP_WORDS))),
    };
    tokens.finish(vec![action])
}

fn parse_points(tokens: &mut Tokens) -> Result<Vec<WorldPoint>, String> {
    let mut points = vec![tokens.point()?];
    while !tokens.is_empty() {
        points.push(tokens.point()?);
    }
    Ok(points)
}

fn parse_hold(tokens: &mut Tokens) -> Result<StepKind, String> {
    let (mut x, mut y, mut run, mut hop) = (0.0_f64, 0.0_f64, false, false);
    for key in tokens.take("a key")?.split('+') {
        match key {
            "up" => y -= 1.0,
            "down" => y += 1.0,
            "left" => x -= 1.0,
            "right" => x += 1.0,
            "run" => run = true,
            "hop" => hop = true,
            _ => return Err(format!("\"{key}\" is not one of up, down, left, right, run and hop")),
        }
    }
    let length = x.hypot(y).max(1.0);
    Ok(StepKind::Hold { push: [x / length, y / length], run, hop, ticks: tokens.ticks()? })
}

fn parse_size(tokens: &mut Tokens) -> Result<PixelSize, String> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (1..=LARGEST_SCREENSHOT).contains(pixels));
    let size = if tokens.is_empty() { "1280x720" } else { tokens.take("the size")? };
    let size = size.split_once('x').and_then(|(width, height)| Some(size2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("a size is written WxH, each from 1 to {LARGEST_SCREENSHOT}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<ReplayScript, String> {
        let mut script = ReplayScript::default();
        let read = script.add_lines(text, &mut vec![Location::Disk("tests/a.txt".into())]);
        read.map(|()| script).map_err(|error| error.to_string())
    }

    #[test]
    fn comments_end_a_line_but_ids_and_quoted_text_do_not() {
        let text = "#1 The cove\r\nmap \"./replay/yard.tmx\" at -3,4\n\n  use #12 # why\nexpect message \"No. #1 # x\"\nexpect cove#3";
        let script = parse(text).unwrap();
        assert_eq!(
            (script.world, script.start),
            (Some(Location::Disk("tests/replay/yard.tmx".into())), Some(Cell::new(-3, 4)))
        );
        let steps: Vec<_> = script.steps.iter().map(|step| (step.line, step.text.as_str())).collect();
        assert_eq!(steps, [(4, "use #12"), (5, "expect message \"No. #1 # x\""), (6, "expect cove#3")]);
    }

    #[test]
    fn includes_that_double_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        for number in 0..=40 {
            let text = if number < 40 { format!("include {}.txt\n", number + 1).repeat(2) } else { "read".to_owned() };
            std::fs::write(folder.path().join(format!("{number}.txt")), text).unwrap();
        }
        let fault = ReplayScript::read(&Location::Disk(folder.path().join("0.txt"))).unwrap_err();
        assert!(fault.cause.ends_with("more than 500 times in all"), "{fault}");
    }

    #[test]
    fn a_faulty_line_is_named_with_its_cause() {
        for (text, cause) in [
            ("wlak to well", "\"wlak\" is not a step; did you mean \"walk\"?"),
            ("walk to", "an object or a cell is missing"),
            ("walk to old well", "\"well\" is left over"),
            ("use \"old well", "a quote is not closed"),
            ("hold north 1", "\"north\" is not one of up, down, left, right, run and hop"),
            ("wait NaN", "the number of seconds must be from 0 to 3600, not \"NaN\""),
            ("wait until lit within soon", "the number of seconds must be from 0 to 3600, not \"soon\""),
            ("lantern on", "expected down or up or recall"),
            ("expect", "something to check is missing"),
            ("screenshot a.png 0x9", "a size is written WxH, each from 1 to 8192"),
            ("world here", "only the first step can choose the world"),
            ("load a.json", "a save is loaded first, or just after the world is chosen"),
            ("include a.txt", "a script cannot include itself"),
            ("include b.txt", "tests/b.txt: no such file"),
        ] {
            assert_eq!(parse(&format!("read\n{text}")).unwrap_err(), format!("tests/a.txt:2: {text}: {cause}"));
        }
    }
}

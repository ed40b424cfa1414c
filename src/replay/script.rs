//! Scripts, and how they are read.

use super::expectation::Expectation;
use super::target::Target;
use super::words::{Words, parse_cell};
use crate::files::{FileError, Location};
use crate::game::{SaveState, TICKS_PER_SECOND, suggestion};
use crate::geometry::{Cell, PixelSize};
use crate::store::read_save;
use euclid::size2;
use std::path::{Path, PathBuf};

const STEP_WORDS: [&str; 18] = [
    "world",
    "load",
    "map",
    "include",
    "walk",
    "run",
    "pace",
    "use",
    "talk",
    "read",
    "choose",
    "hold",
    "lantern",
    "travel",
    "wait",
    "expect",
    "save",
    "screenshot",
];
const DEFAULT_PATIENCE: u64 = 60 * TICKS_PER_SECOND as u64;
const LARGEST_SCREENSHOT: i32 = 8192;

#[derive(Debug, Default)]
pub struct Script {
    /// The folder or map to play; if none, the built-in world.
    pub world: Option<Location>,
    pub start: Option<Cell>,
    /// What to go on from, in place of a new game.
    pub save: Option<SaveState>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub struct Step {
    file: Location,
    line: u32,
    text: String,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Go { target: Target, run: bool },
    Pace { run: bool },
    Use(Option<Target>),
    Read,
    Choose(Answer),
    Hold { push: [f64; 2], run: bool, ticks: u64 },
    Lantern { down: bool },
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

impl Action {
    /// Whether the player does something. A deed waits for any scene to end, and starts a new list of messages.
    pub fn is_deed(&self) -> bool {
        use Action::*;
        !matches!(self, Pace { .. } | Read | Wait(_) | WaitUntil(..) | Expect(_) | Screenshot(..))
    }
}

impl Step {
    pub fn error(&self, cause: impl std::fmt::Display) -> FileError {
        self.file.error_at(self.line, format_args!("{}: {cause}", self.text))
    }
}

impl Script {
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
        for (line, mut words) in (1..).zip(text.lines().map(Words::of)).filter(|(_, words)| !words.is_empty()) {
            let text = words.rest();
            let error = |cause: String| file.error_at(line, format_args!("{text}: {cause}"));
            if words.skip("include") {
                let other = words.take("the path").and_then(|path| words.finish(file.sibling(path))).map_err(error)?;
                if files.contains(&other) {
                    return Err(error("a script cannot include itself".to_owned()));
                }
                let text = other.read_text().map_err(|cause| error(cause.to_string()))?;
                files.push(other);
                self.add_lines(&text, files)?;
                files.pop();
            } else if words.skip("world") || words.skip("map") {
                self.choose_world(&file, words).map_err(error)?;
            } else if words.skip("load") {
                self.choose_save(&file, words).map_err(error)?;
            } else {
                let actions = parse_actions(words).map_err(error)?;
                let step = |action| Step { file: file.clone(), line, text: text.to_owned(), action };
                self.steps.extend(actions.into_iter().map(step));
            }
        }
        Ok(())
    }

    fn choose_world(&mut self, file: &Location, mut words: Words) -> Result<(), String> {
        if self.world.is_some() || self.save.is_some() || !self.steps.is_empty() {
            return Err("only the first step can choose the world".to_owned());
        }
        let world = self.world.insert(file.sibling(words.take("the path")?));
        if !Path::new(".").join(world.path()).exists() {
            return Err(format!("{world}: no such file or folder"));
        }
        if words.skip("at") {
            self.start = Some(parse_cell(words.take("the cell")?).ok_or("a cell is written X,Y")?);
        }
        words.finish(())
    }

    fn choose_save(&mut self, file: &Location, mut words: Words) -> Result<(), String> {
        if self.save.is_some() || !self.steps.is_empty() {
            return Err("a save is loaded first, or just after the world is chosen".to_owned());
        }
        if self.start.is_some() {
            return Err("a save has its own place, so the world takes no `at`".to_owned());
        }
        let path = words.take("the path").and_then(|path| words.finish(file.sibling(path)))?;
        self.save = Some(read_save(path.path()).map_err(|error| error.to_string())?);
        Ok(())
    }
}

fn parse_actions(mut words: Words) -> Result<Vec<Action>, String> {
    let one_of = |words: &mut Words, choices: &[&str]| {
        choices.iter().position(|choice| words.skip(choice)).ok_or_else(|| format!("expected {}", choices.join(" or ")))
    };
    let action = match words.take("a step")? {
        gait @ ("walk" | "run") => {
            words.skip("to");
            Action::Go { target: Target::parse(&mut words)?, run: gait == "run" }
        }
        "pace" => Action::Pace { run: one_of(&mut words, &["walk", "run"])? == 1 },
        "use" if words.is_empty() => Action::Use(None),
        "use" => Action::Use(Some(Target::parse(&mut words)?)),
        "talk" => {
            words.skip("to");
            let target = Target::parse(&mut words)?;
            return words.finish(vec![Action::Use(Some(target)), Action::Read]);
        }
        "read" => Action::Read,
        "choose" => {
            let (number, text) = (words.rest().parse(), words.take("the choice")?);
            let answer = number.map_or_else(|_| Answer::Text(text.to_owned()), Answer::Number);
            return words.finish(vec![Action::Read, Action::Choose(answer), Action::Read]);
        }
        "hold" => parse_hold(&mut words)?,
        "lantern" => match one_of(&mut words, &["down", "up", "recall"])? {
            2 => Action::Recall,
            way => Action::Lantern { down: way == 0 },
        },
        "travel" => {
            words.skip("to");
            Action::Travel(words.take("the lamp")?.to_owned())
        }
        "wait" if words.skip("until") => {
            let patience = words.split_last("within").map_or(Ok(DEFAULT_PATIENCE), |mut seconds| seconds.ticks())?;
            return Ok(vec![Action::WaitUntil(Expectation::parse(words)?, patience)]);
        }
        "wait" => Action::Wait(words.ticks()?),
        "expect" => return Ok(vec![Action::Expect(Expectation::parse(words)?)]),
        "save" => one_of(&mut words, &["and reload"]).map(|_| Action::SaveAndReload)?,
        "screenshot" => Action::Screenshot(words.take("the file")?.into(), parse_size(&mut words)?),
        word => return Err(format!("\"{word}\" is not a step{}", suggestion(word, STEP_WORDS))),
    };
    words.finish(vec![action])
}

fn parse_hold(words: &mut Words) -> Result<Action, String> {
    let (mut x, mut y, mut run) = (0.0_f64, 0.0_f64, false);
    for key in words.take("a key")?.split('+') {
        match key {
            "up" => y -= 1.0,
            "down" => y += 1.0,
            "left" => x -= 1.0,
            "right" => x += 1.0,
            "run" => run = true,
            _ => return Err(format!("\"{key}\" is not one of up, down, left, right and run")),
        }
    }
    let length = x.hypot(y).max(1.0);
    Ok(Action::Hold { push: [x / length, y / length], run, ticks: words.ticks()? })
}

fn parse_size(words: &mut Words) -> Result<PixelSize, String> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (1..=LARGEST_SCREENSHOT).contains(pixels));
    let size = if words.is_empty() { "1280x720" } else { words.take("the size")? };
    let size = size.split_once('x').and_then(|(width, height)| Some(size2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("a size is written WxH, each from 1 to {LARGEST_SCREENSHOT}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Script, String> {
        let mut script = Script::default();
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
    fn a_faulty_line_is_named_with_its_cause() {
        for (text, cause) in [
            ("wlak to well", "\"wlak\" is not a step; did you mean \"walk\"?"),
            ("walk to", "an object or a cell is missing"),
            ("walk to old well", "\"well\" is left over"),
            ("use \"old well", "a quote is not closed"),
            ("hold north 1", "\"north\" is not one of up, down, left, right and run"),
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

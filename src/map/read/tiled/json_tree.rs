//! JSON values that know their lines. `serde_json` does the reading, but its own tree has no lines, and would spend
//! 32 bytes on each cell of a layer.

use super::element::Lines;
use crate::files::{FileError, Location};
use crate::map::read::budget::{ItemBudget, check_nesting};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::borrow::Cow;

pub struct JsonNode<'a> {
    pub line: u32,
    pub value: Json<'a>,
}

pub enum Json<'a> {
    /// A string's contents; a number or a truth value as written; nothing for null.
    Plain(Cow<'a, str>),
    List(Vec<JsonNode<'a>>),
    Members(Vec<(Cow<'a, str>, JsonNode<'a>)>),
}

pub fn parse<'a>(file: &Location, text: &'a str, budget: &mut ItemBudget) -> Result<JsonNode<'a>, FileError> {
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        return Err(file.error_at(error.line() as u32, cause(&error)));
    }
    let mut walker = JsonReader { text, offset: 0, lines: Lines::new(text), budget };
    walker.node(1, false).map_err(|cause| file.error_at(walker.lines.at(walker.offset), cause))
}

fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    format!("broken JSON: {}", message.split(" at line ").next().unwrap_or_default())
}

/// Steps through text that is known to be valid.
struct JsonReader<'a, 'b> {
    text: &'a str,
    offset: usize,
    lines: Lines<'a>,
    budget: &'b mut ItemBudget,
}

#[derive(Deserialize)]
struct Borrowed<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> JsonReader<'a, '_> {
    fn node(&mut self, depth: usize, is_data: bool) -> Result<JsonNode<'a>, String> {
        self.budget.spend(1)?;
        let first = self.peek();
        let (start, line) = (self.offset, self.lines.at(self.offset));
        let value = match first {
            b'"' => Json::Plain(self.read::<Borrowed>()?.0),
            b'[' | b'{' => {
                check_nesting(depth)?;
                self.offset += 1;
                match first {
                    b'{' => self.members(depth)?,
                    _ if is_data && self.peek().is_ascii_digit() => self.cells(start)?,
                    _ => self.list(depth)?,
                }
            }
            _ => {
                self.read::<IgnoredAny>()?;
                Json::Plain(if first == b'n' { "" } else { &self.text[start..self.offset] }.into())
            }
        };
        Ok(JsonNode { line, value })
    }

    fn members(&mut self, depth: usize) -> Result<Json<'a>, String> {
        let mut members = Vec::new();
        while self.peek() != b'}' {
            let Borrowed(name) = self.read()?;
            let node = self.node(depth + 1, name == "data")?;
            members.push((name, node));
        }
        self.offset += 1;
        Ok(Json::Members(members))
    }

    fn list(&mut self, depth: usize) -> Result<Json<'a>, String> {
        let mut items = Vec::new();
        while self.peek() != b']' {
            items.push(self.node(depth + 1, false)?);
        }
        self.offset += 1;
        Ok(Json::List(items))
    }

    /// What lies between the brackets of an array of numbers is CSV already.
    fn cells(&mut self, start: usize) -> Result<Json<'a>, String> {
        self.offset = start;
        self.read::<IgnoredAny>()?;
        Ok(Json::Plain(self.text[start + 1..self.offset - 1].into()))
    }

    /// The first byte of the next value, or a closing bracket.
    fn peek(&mut self) -> u8 {
        let rest = self.text[self.offset..].trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        self.offset = self.text.len() - rest.len();
        rest.bytes().next().unwrap_or_default()
    }

    fn read<T: Deserialize<'a>>(&mut self) -> Result<T, String> {
        let mut values = serde_json::Deserializer::from_str(&self.text[self.offset..]).into_iter();
        let value = values.next().ok_or("broken JSON: it ends early")?.map_err(|error| cause(&error))?;
        self.offset += values.byte_offset();
        Ok(value)
    }
}

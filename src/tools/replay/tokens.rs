//! Reads one line of a script, word by word.

use crate::geometry::{Cell, WorldPoint};
use crate::world::TICKS_PER_SECOND;

const LONGEST_SECONDS: f64 = 3600.0;

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    /// The words of a line, up to its comment.
    pub fn of(line: &'a str) -> Self {
        let mut quoted = false;
        let comment = line.char_indices().find(|&(index, character)| {
            quoted ^= character == '"';
            let starts_word = line[..index].chars().next_back().is_none_or(char::is_whitespace);
            // Objects go by `#12`, but no step begins with one.
            let is_id = || line[index + 1..].starts_with(|next: char| next.is_ascii_digit());
            character == '#' && !quoted && starts_word && (line[..index].trim().is_empty() || !is_id())
        });
        Self { rest: line[..comment.map_or(line.len(), |(index, _)| index)].trim() }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// The next word, or the next text in quotes. `what` names it if it is missing.
    pub fn take(&mut self, what: &str) -> Result<&'a str, String> {
        let (word, rest) = match self.rest.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').ok_or("a quote is not closed")?,
            None => self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, "")),
        };
        self.rest = rest.trim_start();
        if word.is_empty() { Err(format!("{what} is missing")) } else { Ok(word) }
    }

    /// Takes these words if they come next.
    pub fn skip(&mut self, phrase: &str) -> bool {
        let mut ahead = *self;
        let found = phrase.split(' ').all(|word| !ahead.rest.starts_with('"') && ahead.take("") == Ok(word));
        if found {
            *self = ahead;
        }
        found
    }

    /// Splits off a closing `keyword VALUE`, and gives the value.
    pub fn split_last(&mut self, keyword: &str) -> Option<Self> {
        let (before, value) = self.rest.rsplit_once(char::is_whitespace).filter(|(_, value)| !value.ends_with('"'))?;
        self.rest = before.trim_end().strip_suffix(keyword)?.strip_suffix(char::is_whitespace)?.trim_end();
        Some(Self { rest: value })
    }

    pub fn number(&mut self, what: &str, most: f64) -> Result<f64, String> {
        let word = self.take(what)?;
        let number = word.parse().ok().filter(|number| (0.0..=most).contains(number));
        number.ok_or_else(|| format!("{what} must be from 0 to {most}, not \"{word}\""))
    }

    /// A number of seconds, in ticks.
    pub fn ticks(&mut self) -> Result<u64, String> {
        Ok((self.number("the number of seconds", LONGEST_SECONDS)? * f64::from(TICKS_PER_SECOND)).round() as u64)
    }

    /// A point as `X,Y`, in cells of the flat world, with fractions.
    pub fn point(&mut self) -> Result<WorldPoint, String> {
        let word = self.take("a point")?;
        let point = word.split_once(',').and_then(|(x, y)| Some(WorldPoint::new(x.parse().ok()?, y.parse().ok()?)));
        point.filter(|point| point.is_finite()).ok_or_else(|| format!("a point is written X,Y, not \"{word}\""))
    }

    pub fn finish<T>(self, value: T) -> Result<T, String> {
        if self.is_empty() { Ok(value) } else { Err(format!("\"{}\" is left over", self.rest)) }
    }
}

pub fn parse_cell(word: &str) -> Option<Cell> {
    let (x, y) = word.split_once(',')?;
    Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}

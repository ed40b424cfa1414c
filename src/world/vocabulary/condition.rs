//! Conditions, such as `beacon_lit and not has key and ember >= 3`.

use super::{Mention, is_name_character, parse_name};
use crate::world::{Counts, Flag, Span};
use serde::Deserialize;
use std::cmp::Ordering;
use std::iter::Peekable;
use std::str::FromStr;
use std::vec;

const DEEPEST_NESTING: u32 = 64;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Condition {
    #[default]
    Always,
    /// Holds when a sum of counts, each times a factor, is at least a number. Every comparison is made of these.
    AtLeast(Vec<(Flag, i32)>, i64),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

enum Term {
    Count(Flag),
    Number(i32),
}

impl Condition {
    pub fn is_set(flag: Flag) -> Self {
        Self::AtLeast(vec![(flag, 1)], 1)
    }

    pub fn holds(&self, counts: &Counts) -> bool {
        match self {
            Self::Always => true,
            Self::AtLeast(terms, least) => counts.sum_is_at_least(terms, *least),
            Self::Not(inner) => !inner.holds(counts),
            Self::All(parts) => parts.iter().all(|part| part.holds(counts)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(counts)),
        }
    }

    /// False only if it cannot come out as `wanted` while each count lies in its span.
    pub fn may_be(&self, wanted: bool, span: &impl Fn(Flag) -> Span) -> bool {
        match (self, wanted) {
            (Self::Always, _) => wanted,
            (Self::AtLeast(terms, least), _) => {
                let end = |(flag, factor): &(Flag, i32)| {
                    let end = if (*factor > 0) == wanted { span(*flag).high } else { span(*flag).low };
                    i64::from(end) * i64::from(*factor)
                };
                (terms.iter().map(end).sum::<i64>() >= *least) == wanted
            }
            (Self::Not(inner), _) => inner.may_be(!wanted, span),
            (Self::All(parts), true) | (Self::Any(parts), false) => parts.iter().all(|it| it.may_be(wanted, span)),
            (Self::All(parts) | Self::Any(parts), _) => parts.iter().any(|part| part.may_be(wanted, span)),
        }
    }

    /// What it comes to, if it reads no count.
    pub fn constant(&self) -> Option<bool> {
        self.comparisons().is_empty().then(|| self.holds(&Counts::default()))
    }

    pub fn comparisons(&self) -> Vec<(&[(Flag, i32)], i64)> {
        match self {
            Self::AtLeast(terms, least) if !terms.is_empty() => vec![(terms, *least)],
            Self::Always | Self::AtLeast(..) => Vec::new(),
            Self::Not(inner) => inner.comparisons(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::comparisons).collect(),
        }
    }

    pub fn flags(&self) -> Vec<Flag> {
        let mut flags = Vec::new();
        self.for_each_flag(&mut |flag| flags.push(flag));
        flags
    }

    pub fn for_each_flag(&self, visit: &mut dyn FnMut(Flag)) {
        match self {
            Self::Always => {}
            Self::AtLeast(terms, _) => terms.iter().for_each(|(flag, _)| visit(*flag)),
            Self::Not(inner) => inner.for_each_flag(visit),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.for_each_flag(visit)),
        }
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        let mut flags = self.flags();
        let mut named = std::collections::BTreeSet::new();
        flags.retain(|flag| named.insert(*flag));
        mentions.extend(flags.into_iter().map(|flag| Mention::Reads(flag.name().into())));
    }

    /// `left` stands to `right` in one of these orders.
    fn compare(left: Vec<Term>, orders: &[Ordering], right: Vec<Term>) -> Self {
        let (mut terms, mut least) = (Vec::new(), 0);
        for (term, sign) in left.into_iter().map(|it| (it, 1)).chain(right.into_iter().map(|it| (it, -1))) {
            match term {
                Term::Count(flag) => terms.push((flag, sign)),
                Term::Number(number) => least -= i64::from(number) * i64::from(sign),
            }
        }
        let (reaches, exceeds) = (Self::AtLeast(terms.clone(), least), Self::AtLeast(terms, least + 1));
        let not = |inner| Self::Not(Box::new(inner));
        match orders {
            [Ordering::Less] => not(reaches),
            [Ordering::Equal] => Self::All(vec![reaches, not(exceeds)]),
            [Ordering::Greater] => exceeds,
            [Ordering::Less, Ordering::Equal] => not(exceeds),
            [Ordering::Greater, Ordering::Equal] => reaches,
            _ => Self::Any(vec![not(reaches), exceeds]),
        }
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parser = Parser { words: split_words(text)?.into_iter().peekable() };
        if parser.words.peek().is_none() {
            return Ok(Self::Always);
        }
        let condition = parser.any(0)?;
        match parser.words.next() {
            Some(word) => Err(format!("expected \"and\" or \"or\" before \"{word}\"")),
            None => Ok(condition),
        }
    }
}

impl TryFrom<String> for Condition {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

fn split_words(text: &str) -> Result<Vec<&str>, String> {
    let is_comparison = |character: char| "<>=!".contains(character);
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let after = match first {
            '(' | ')' | '+' => &rest[1..],
            _ if is_comparison(first) => rest.trim_start_matches(is_comparison),
            _ if is_name_character(first) => rest.trim_start_matches(is_name_character),
            _ => return Err(format!("\"{first}\" has no meaning in a condition; join with \"and\", \"or\", \"not\"")),
        };
        words.push(&rest[..rest.len() - after.len()]);
        rest = after.trim_start();
    }
    Ok(words)
}

fn comparison(word: &str) -> Option<&'static [Ordering]> {
    use Ordering::{Equal, Greater, Less};
    Some(match word {
        "=" | "==" => &[Equal],
        "!=" => &[Less, Greater],
        "<" => &[Less],
        "<=" => &[Less, Equal],
        ">" => &[Greater],
        ">=" => &[Greater, Equal],
        _ => return None,
    })
}

struct Parser<'a> {
    words: Peekable<vec::IntoIter<&'a str>>,
}

impl Parser<'_> {
    fn skip(&mut self, word: &str) -> bool {
        self.words.next_if_eq(&word).is_some()
    }

    fn list<T>(&mut self, joint: &str, part: impl Fn(&mut Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        let mut parts = vec![part(self)?];
        while self.skip(joint) {
            parts.push(part(self)?);
        }
        Ok(parts)
    }

    fn any(&mut self, depth: u32) -> Result<Condition, String> {
        let all = |parser: &mut Self| parser.list("and", |parser| parser.single(depth)).map(Condition::All);
        self.list("or", all).map(Condition::Any)
    }

    fn single(&mut self, depth: u32) -> Result<Condition, String> {
        if depth > DEEPEST_NESTING {
            Err(format!("nested more than {DEEPEST_NESTING} deep"))
        } else if self.skip("not") {
            Ok(Condition::Not(Box::new(self.single(depth + 1)?)))
        } else if self.skip("(") {
            let inner = self.any(depth + 1)?;
            if self.skip(")") { Ok(inner) } else { Err("a bracket is not closed".to_owned()) }
        } else if self.skip("always") || self.skip("true") {
            Ok(Condition::Always)
        } else if self.skip("never") || self.skip("false") {
            Ok(Condition::Any(Vec::new()))
        } else {
            self.skip("has");
            let left = self.list("+", Self::term)?;
            let Some(orders) = self.words.peek().copied().and_then(comparison) else {
                return Ok(Condition::compare(left, &[Ordering::Greater], Vec::new()));
            };
            self.words.next();
            Ok(Condition::compare(left, orders, self.list("+", Self::term)?))
        }
    }

    fn term(&mut self) -> Result<Term, String> {
        let word = self.words.next().unwrap_or_default();
        word.parse().map(Term::Number).or_else(|_| parse_name(word).map(|name| Term::Count((&name).into())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_mean_what_they_say() {
        let mut progress = Counts::default();
        progress.set("lit", 1);
        progress.set("ember", 3);
        let holds = |text: &str| text.parse::<Condition>().unwrap().holds(&progress);
        for text in ["", "lit and not has key and ember>=3", "key and key or lit", "lit + ember + key = 4", "key > -1"]
        {
            assert!(holds(text), "{text}");
        }
        for text in ["never", "false", "key and (key or lit)", "not lit or key", "ember != 3", "ember < lit + 2"] {
            assert!(!holds(text), "{text}");
        }
    }

    #[test]
    fn a_faulty_condition_says_what_is_wrong() {
        let fault = |text: &str| text.parse::<Condition>().unwrap_err();
        assert_eq!(fault("lit key"), "expected \"and\" or \"or\" before \"key\"");
        assert_eq!(fault("lit and"), "a name is missing");
        assert_eq!(fault("(lit"), "a bracket is not closed");
        assert_eq!(fault("ember > 1.5"), "expected a name, found \"1.5\"");
        assert_eq!(fault("has true"), "expected a name, found \"true\"");
        assert!(fault("a && b").starts_with("\"&\" has no meaning"));
        assert_eq!(fault(&"(".repeat(9999)), "nested more than 64 deep");
    }
}

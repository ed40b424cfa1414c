//! Conditions, such as `beacon_lit and not has key and ember >= 3`.

use super::{Mention, is_name_character, parse_name};
use crate::game::{Name, Progress};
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
    /// Holds when the first sum stands to the second in one of these orders.
    Compare(Vec<Term>, &'static [Ordering], Vec<Term>),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Count(Name),
    Number(i32),
}

impl Condition {
    pub fn holds(&self, progress: &Progress) -> bool {
        let value = |term: &Term| match term {
            Term::Count(name) => i64::from(progress.count(name)),
            Term::Number(number) => i64::from(*number),
        };
        let sum = |terms: &[Term]| terms.iter().map(value).sum::<i64>();
        match self {
            Self::Always => true,
            Self::Compare(left, orders, right) => orders.contains(&sum(left).cmp(&sum(right))),
            Self::Not(inner) => !inner.holds(progress),
            Self::All(parts) => parts.iter().all(|part| part.holds(progress)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(progress)),
        }
    }

    pub fn mention(&self, mentions: &mut Vec<Mention>) {
        match self {
            Self::Always => {}
            Self::Compare(left, _, right) => {
                for term in left.iter().chain(right) {
                    if let Term::Count(name) = term {
                        mentions.push(Mention::Reads(name.clone()));
                    }
                }
            }
            Self::Not(inner) => inner.mention(mentions),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.mention(mentions)),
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
                return Ok(Condition::Compare(left, &[Ordering::Greater], Vec::new()));
            };
            self.words.next();
            Ok(Condition::Compare(left, orders, self.list("+", Self::term)?))
        }
    }

    fn term(&mut self) -> Result<Term, String> {
        let word = self.words.next().unwrap_or_default();
        word.parse().map(Term::Number).or_else(|_| parse_name(word).map(Term::Count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_mean_what_they_say() {
        let mut progress = Progress::default();
        progress.set(&"lit".into(), 1);
        progress.set(&"ember".into(), 3);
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

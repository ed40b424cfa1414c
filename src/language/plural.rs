//! gettext's rules for plurals: an expression of C that gives the form for a number `n`.

use std::rc::Rc;
use std::str::FromStr;

/// No language's rule is a third as long, and a limit keeps the parser's depth small.
const LONGEST: usize = 400;
const MOST_FORMS: usize = 10;

type Expression = Rc<dyn Fn(u64) -> u64>;
type Operator = (&'static str, fn(u64, u64) -> u64);

/// From the loosest to the tightest.
const OPERATORS: [&[Operator]; 6] = [
    &[("||", |a, b| (a != 0 || b != 0).into())],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[("==", |a, b| (a == b).into()), ("!=", |a, b| (a != b).into())],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("+", u64::wrapping_add), ("-", u64::wrapping_sub)],
    &[
        ("*", u64::wrapping_mul),
        ("/", |a, b| a.checked_div(b).unwrap_or(0)),
        ("%", |a, b| a.checked_rem(b).unwrap_or(0)),
    ],
];

#[derive(Clone)]
pub struct PluralRule {
    pub forms: usize,
    expression: Expression,
}

impl PluralRule {
    pub fn form(&self, count: u64) -> usize {
        (self.expression)(count).min(self.forms as u64 - 1) as usize
    }
}

impl Default for PluralRule {
    fn default() -> Self {
        Self { forms: 2, expression: Rc::new(|count| (count != 1).into()) }
    }
}

impl FromStr for PluralRule {
    type Err = String;

    fn from_str(header: &str) -> Result<Self, String> {
        let compact: String = header.split_whitespace().collect();
        let part = |name: &str| compact.split(';').find_map(|part| part.strip_prefix(name));
        let read = || {
            let forms = part("nplurals=")?.parse().ok().filter(|forms| (1..=MOST_FORMS).contains(forms))?;
            let mut parser = Parser(part("plural=").filter(|rule| rule.len() <= LONGEST)?);
            parser.choice().filter(|_| parser.0.is_empty()).map(|expression| Self { forms, expression })
        };
        read().ok_or_else(|| "Plural-Forms must be like \"nplurals=2; plural=(n != 1);\"".to_owned())
    }
}

struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn takes(&mut self, token: &str) -> bool {
        self.0.strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn choice(&mut self) -> Option<Expression> {
        let condition = self.binary(0)?;
        if !self.takes("?") {
            return Some(condition);
        }
        let (yes, no) = (self.choice().filter(|_| self.takes(":"))?, self.choice()?);
        Some(Rc::new(move |n| if condition(n) != 0 { yes(n) } else { no(n) }))
    }

    fn binary(&mut self, level: usize) -> Option<Expression> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut whole = self.binary(level + 1)?;
        while let Some((_, apply)) = operators.iter().find(|(sign, _)| self.takes(sign)) {
            let (left, right) = (whole, self.binary(level + 1)?);
            whole = Rc::new(move |n| apply(left(n), right(n)));
        }
        Some(whole)
    }

    fn operand(&mut self) -> Option<Expression> {
        if self.takes("n") {
            Some(Rc::new(|n| n))
        } else if self.takes("(") {
            self.choice().filter(|_| self.takes(")"))
        } else if self.takes("!") {
            let inner = self.operand()?;
            Some(Rc::new(move |n| (inner(n) == 0).into()))
        } else {
            let digits;
            (digits, self.0) = self.0.split_at(self.0.find(|it: char| !it.is_ascii_digit()).unwrap_or(self.0.len()));
            let number: u64 = digits.parse().ok()?;
            Some(Rc::new(move |_| number))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_gives_a_form_that_exists_or_is_refused() {
        let arabic = crate::language::choice::plural_header("ar").parse::<PluralRule>().unwrap();
        assert_eq!([0, 1, 2, 3, 110, 11, 100].map(|count| arabic.form(count)), [0, 1, 2, 3, 3, 4, 5]);
        assert_eq!("nplurals=2; plural=n/0+7".parse::<PluralRule>().unwrap().form(3), 1);
        let deep = format!("nplurals=2; plural={}n", "(".repeat(9999));
        for bad in ["", "nplurals=0; plural=0", "nplurals=2; plural=n?1", "nplurals=2; plural=(n", &deep] {
            assert!(bad.parse::<PluralRule>().is_err(), "{bad}");
        }
    }
}

//! The name of a count, interned so that rules compare and index by a number.

use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::fmt;

/// The name of a flag, an item or a page.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Flag(u32);

/// Begins the names of counts that the rules keep for themselves. No condition can spell one.
const INTERNAL: char = '<';

struct Names {
    texts: Vec<&'static str>,
    numbers: FxHashMap<&'static str, u32>,
}

thread_local! {
    static NAMES: RefCell<Names> = {
        let texts = vec!["lantern", "ended", "<any stop>"];
        RefCell::new(Names { numbers: texts.iter().copied().zip(0..).collect(), texts })
    };
}

impl Flag {
    /// Counts 1 while the lantern is in hand.
    pub const LANTERN: Self = Self(0);
    /// Counts 1 once the ending has been reached.
    pub const ENDED: Self = Self(1);
    /// Counts 1 once there is a lamp to return to.
    pub const ANY_STOP: Self = Self(2);

    /// Counts 1 once the player can return to this lamp.
    pub fn stop(map: &str, object: u32) -> Self {
        format!("{INTERNAL}stop>{map}#{object}").as_str().into()
    }

    /// The map and the lamp, if it is a stop's.
    pub fn stop_owner(self) -> Option<(&'static str, u32)> {
        let (map, object) = self.name().strip_prefix(INTERNAL)?.strip_prefix("stop>")?.rsplit_once('#')?;
        Some((map, object.parse().ok()?))
    }

    /// Holds the place of a thing that moves.
    pub fn place(map: &str, object: u32) -> Self {
        format!("{INTERNAL}place>{map}#{object}").as_str().into()
    }

    pub fn is_place(self) -> bool {
        self.name().strip_prefix(INTERNAL).is_some_and(|rest| rest.starts_with("place>"))
    }

    pub fn is_internal(self) -> bool {
        self.name().starts_with(INTERNAL)
    }

    pub fn name(self) -> &'static str {
        NAMES.with_borrow(|names| names.texts[self.index()])
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

impl From<&str> for Flag {
    fn from(name: &str) -> Self {
        NAMES.with_borrow_mut(|names| {
            Self(names.numbers.get(name).copied().unwrap_or_else(|| {
                let (text, number) = (&*String::from(name).leak(), names.texts.len() as u32);
                names.texts.push(text);
                names.numbers.insert(text, number);
                number
            }))
        })
    }
}

impl From<&std::rc::Rc<str>> for Flag {
    fn from(name: &std::rc::Rc<str>) -> Self {
        Self::from(&**name)
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl fmt::Debug for Flag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.name(), out)
    }
}

//! The player's language. Every text is looked up by its source, as in gettext, just once on its way to the screen.
//!
//! The interface's texts are gathered from the source: each literal that is given to a function or macro of this module.

mod catalogue;
mod choice;
mod fill;
mod merge;
mod plural;
mod po;
#[cfg(test)]
mod tests;

pub use catalogue::Catalogue;
pub use choice::{Languages, is_language_code, name_of_language};
pub use fill::{fill, placeholders};
pub use merge::{SourceText, Tally, merge};
pub use po::{Entry, PoFile};

use std::cell::RefCell;

/// Tells a verb in a prompt from a noun that is spelt alike.
pub const VERB: &str = "verb";

thread_local! {
    static CURRENT: RefCell<Catalogue> = RefCell::default();
}

/// From now on, on this thread. Until then every text is its source.
pub fn speak(catalogue: Catalogue) {
    CURRENT.set(catalogue);
}

pub fn tr(source: &str) -> &str {
    CURRENT.with_borrow(|catalogue| catalogue.translation("", source, 1)).unwrap_or(source)
}

pub fn tr_verb(source: &str) -> &str {
    CURRENT.with_borrow(|catalogue| catalogue.translation(VERB, source, 1)).unwrap_or(source)
}

/// Marks a text that `tr` is given later.
pub const fn phrase(source: &'static str) -> &'static str {
    source
}

/// The same for `tr_verb`.
pub const fn verb(source: &'static str) -> &'static str {
    source
}

/// Translates a text, and fills its named gaps. One named `count` chooses its plural form.
macro_rules! text {
    ($source:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::language::fill($source, |name| match name {
            $(stringify!($name) => Some($value.to_string()),)+
            _ => None,
        })
    };
}
pub(crate) use text;

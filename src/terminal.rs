//! Messages for the terminal.

use crate::platform::host::stderr;
use std::fmt::Display;
use std::io::Write;

/// Unlike `eprintln!`, this does not panic when the reader has gone.
pub fn say(message: impl Display) {
    let _ = writeln!(stderr(), "{}", printable(message));
}

/// A world's text must not steer the terminal, so its control characters are spelt out, as JSON spells them.
pub fn printable(text: impl Display) -> String {
    let mut plain = String::new();
    for character in text.to_string().chars() {
        match character {
            '\n' | '\t' => plain.push(character),
            _ if character.is_control() => plain += &format!("\\u{:04x}", u32::from(character)),
            _ => plain.push(character),
        }
    }
    plain
}

pub fn warn(warning: impl Display) {
    say(format_args!("warning: {warning}"));
}

/// `1 map`, `2 maps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

//! The interface's colours and styles of text.

use super::Face;
use crate::colour::Colour;

pub const NIGHT: Colour = Colour::hex(0x111729);
pub const NAVY: Colour = Colour::hex(0x1f2b4a);
pub const SLATE: Colour = Colour::hex(0x3b4c74);
pub const CREAM: Colour = Colour::hex(0xfaf0d9);
pub const MUTED: Colour = Colour::hex(0xcdbfa6);
pub const GOLD: Colour = Colour::hex(0xffcf70);
pub const BRASS: Colour = Colour::hex(0xc99a4e);
pub const ALARM: Colour = Colour::hex(0xffab94);
pub const PAPER: Colour = Colour::hex(0xf9f0d8);
/// On paper.
pub const INK: Colour = Colour::hex(0x38261a);
pub const FADED_INK: Colour = Colour::hex(0x5f452e);
pub const RED_INK: Colour = Colour::hex(0x862c18);

/// Under the row in focus.
pub const FOCUS: Colour = Colour { a: 150, ..Colour::hex(0x35498a) };
/// The plate under text that floats over the world.
pub const PLATE: Colour = Colour { a: 222, ..NIGHT };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    /// In layout units to the em.
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
}

pub const DISPLAY: Style = Style::new(Face::Serif, 38.0, CREAM);
pub const HEADING: Style = Style::new(Face::Serif, 27.0, GOLD);
pub const SUBHEADING: Style = Style::new(Face::Serif, 21.0, GOLD);
pub const MENU: Style = Style::new(Face::Serif, 21.0, CREAM);
pub const STORY: Style = Style::new(Face::Serif, 19.0, CREAM);
pub const BODY: Style = Style::new(Face::Sans, 17.0, CREAM);
pub const SMALL: Style = Style::new(Face::Sans, 14.5, MUTED);

impl Style {
    const fn new(face: Face, size: f32, colour: Colour) -> Self {
        Self { face, size, colour, align: Align::Left }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn flush_right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.45
    }
}

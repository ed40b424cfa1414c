//! A world's own colours and corners. Widgets draw in the usual colours, and each stands for its role.

use super::theme::*;
use crate::colour::Colour;
use crate::world::data::{Colours, Interface};

#[derive(Default)]
pub struct Skin {
    /// Each usual colour, with the world's.
    swaps: Vec<(Colour, Colour)>,
    pub has_square_corners: bool,
    /// Panels are plain shapes in the world's colours, unless it has pictures of them.
    pub has_plain_panels: bool,
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let part = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share) as u8;
    Colour { r: part(from.r, to.r), g: part(from.g, to.g), b: part(from.b, to.b), a: 255 }
}

impl Skin {
    /// A colour that is not given follows from those that are.
    pub fn new(Interface { colours: own, square_corners, .. }: Interface) -> Self {
        let (panel, text, paper) = (own.panel.unwrap_or(NAVY), own.text.unwrap_or(CREAM), own.paper.unwrap_or(PAPER));
        let swaps = [
            (NAVY, own.panel),
            (NIGHT, own.shade.or(own.panel)),
            (SLATE, own.panel.map(|panel| mix(panel, text, 0.25))),
            (FOCUS, own.focus.or(own.panel.map(|panel| mix(panel, own.accent.unwrap_or(text), 0.25)))),
            (CREAM, own.text),
            (MUTED, own.faint_text.or(own.text.map(|text| mix(text, panel, 0.25)))),
            (GOLD, own.accent),
            (BRASS, own.trim.or(own.accent.map(|accent| mix(accent, panel, 0.25)))),
            (ALARM, own.alarm),
            (PAPER, own.paper),
            (INK, own.ink),
            (FADED_INK, own.faint_ink.or(own.ink.map(|ink| mix(ink, paper, 0.2)))),
            (RED_INK, own.bright_ink),
        ];
        Self {
            swaps: swaps.into_iter().filter_map(|(usual, own)| Some((Colour { a: 255, ..usual }, own?))).collect(),
            has_square_corners: square_corners,
            has_plain_panels: square_corners || own != Colours::default(),
        }
    }

    pub fn recoloured(&self, colour: Colour) -> Colour {
        let swap = self.swaps.iter().find(|(usual, _)| *usual == Colour { a: 255, ..colour });
        swap.map_or(colour, |(_, own)| Colour { a: colour.a, ..*own })
    }
}

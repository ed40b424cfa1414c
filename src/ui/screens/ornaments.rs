//! The small things that are drawn on a map's sheet.

use crate::colour::Colour;
use crate::ui::paint::theme::{BODY, CREAM, FADED_INK, INK, RED_INK};
use crate::ui::paint::{Area, Spot};
use crate::ui::widgets::Ui;
use euclid::vec2;

pub const SLIP: Colour = Colour::hex(0xf9f0d8);

/// Faint ruled lines and a compass rose, which go under the paint.
pub fn graticule(ui: &mut Ui, area: Area) {
    const SPACING: f32 = 88.0;
    let (area, ink) = (area.inset(8.0, 8.0), FADED_INK.faded(0.09));
    let steps = |length: f32| {
        (0..=(length / SPACING) as u16).map(move |step| length % SPACING / 2.0 + f32::from(step) * SPACING)
    };
    steps(area.width).for_each(|x| ui.canvas.fill(Area { x: area.x + x, width: 1.0, ..area }, ink));
    steps(area.height).for_each(|y| ui.canvas.fill(Area { y: area.y + y, height: 1.0, ..area }, ink));

    let (centre, radius) = (Spot::new(area.x + 44.0, area.bottom() - 44.0), 34.0);
    ui.canvas.ring(Area::around(centre, radius * 1.3, radius * 1.3), radius, 1.2, FADED_INK.faded(0.6));
    ui.canvas.star(Area::around(centre, radius * 2.0, radius * 2.0), FADED_INK.faded(0.75));
    ui.canvas.rounded(Area::around(centre, 6.0, 6.0), 3.0, RED_INK);
}

/// A pin whose point is on the spot. Gives the room that it takes.
pub fn you_are_here(ui: &mut Ui, spot: Spot) -> Area {
    let head = Area::around(spot, 20.0, 20.0).moved(0.0, -18.0);
    ui.canvas.rounded(Area::around(spot, 3.0, 12.0).moved(0.0, -5.0), 1.5, INK);
    ui.canvas.rounded(head, 10.0, INK);
    ui.canvas.rounded(head.inset(1.5, 1.5), 9.0, Colour::hex(0xd2452a));
    ui.canvas.rounded(head.inset(6.5, 6.5), 4.0, CREAM);
    Area { height: 28.0, ..head }
}

/// A name beside a spot, wherever it covers nothing that is taken. It is left out if there is no such place.
pub fn tag(ui: &mut Ui, text: &str, spot: Spot, distance: f32, within: Area, taken: &mut Vec<Area>) {
    let style = BODY.sized(14.0).coloured(INK).centred();
    let slip = Area::around(spot, (ui.canvas.width_of(text, style) + 14.0).min(within.width), 22.0);
    let aside = slip.width / 2.0 + distance - 10.0;
    let places = [(0.0, distance), (0.0, -distance), (aside, 0.0), (-aside, 0.0)];
    let mut places = places.into_iter().map(|(x, y)| slip.moved(x, y).kept_within(within));
    if let Some(slip) = places.find(|slip| !text.is_empty() && !taken.iter().any(|other| other.overlaps(*slip))) {
        ui.canvas.rounded(slip, 6.0, SLIP.faded(0.92));
        ui.canvas.label(text, slip, style);
        taken.push(slip);
    }
}

/// A dotted line with a slight bow.
pub fn road(ui: &mut Ui, from: Spot, to: Spot) {
    let (along, dots) = (to - from, (from.distance_to(to) / 11.0) as u16);
    for share in (1..dots).map(|dot| f32::from(dot) / f32::from(dots)) {
        let bow = vec2(-along.y, along.x) * share * (1.0 - share) * 0.3;
        ui.canvas.rounded(Area::around(from + along * share + bow, 4.0, 4.0), 2.0, FADED_INK.faded(0.8));
    }
}

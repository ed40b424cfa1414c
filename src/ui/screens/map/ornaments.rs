//! The small things that are drawn on a map's sheet.

use crate::language::{phrase, tr};
use crate::play::AreaNote;
use crate::ui::paint::theme::{BODY, FADED_INK, INK, PAPER, RED_INK, SMALL, STORY, Style};
use crate::ui::paint::{Rect, UiPoint};
use crate::ui::widgets::Ui;
use crate::world::MarkKind;
use euclid::vec2;

/// The size of a mark.
pub const MARK: f32 = 24.0;
pub const TAG: Style = STORY.sized(15.5).coloured(RED_INK).centred();
pub const AREA_TAG: Style = TAG.sized(13.5);
pub const SMALL_TAG: Style = BODY.sized(12.0).coloured(INK).centred();

const MEANINGS: [(MarkKind, &str); 11] = [
    (MarkKind::Goal, phrase("What next")),
    (MarkKind::Quest, phrase("A favour")),
    (MarkKind::News, phrase("Has news")),
    (MarkKind::Lantern, phrase("Your lantern")),
    (MarkKind::Exit, phrase("A way out")),
    (MarkKind::Door, phrase("A door")),
    (MarkKind::Ring, phrase("An open ring")),
    (MarkKind::Lamp { lit: true }, phrase("Lit lamp")),
    (MarkKind::Lamp { lit: false }, phrase("Dark lamp")),
    (MarkKind::Beacon { lit: true }, phrase("Lit beacon")),
    (MarkKind::Beacon { lit: false }, phrase("Dark beacon")),
];

/// Faint ruled lines and a compass rose, which go under the paint.
pub fn graticule(ui: &mut Ui, area: Rect) {
    const SPACING: f32 = 88.0;
    let (area, ink) = (area.inset(8.0, 8.0), FADED_INK.faded(0.09));
    let steps = |length: f32| {
        (0..=(length / SPACING) as u16).map(move |step| length % SPACING / 2.0 + f32::from(step) * SPACING)
    };
    steps(area.width).for_each(|x| ui.canvas.fill(Rect { x: area.x + x, width: 1.0, ..area }, ink));
    steps(area.height).for_each(|y| ui.canvas.fill(Rect { y: area.y + y, height: 1.0, ..area }, ink));

    let (centre, radius) = (UiPoint::new(area.x + 44.0, area.y + 44.0), 34.0);
    ui.canvas.ring(Rect::around(centre, radius * 1.3, radius * 1.3), radius, 1.2, FADED_INK.faded(0.6));
    ui.canvas.star(Rect::around(centre, radius * 2.0, radius * 2.0), FADED_INK.faded(0.75));
    ui.canvas.rounded(Rect::around(centre, 6.0, 6.0), 3.0, RED_INK);
}

/// Says what the marks that are shown mean, in rows that it cuts off the bottom of `area`.
pub fn legend(ui: &mut Ui, area: &mut Rect, shows_player: bool, shown: impl Iterator<Item = MarkKind> + Clone) {
    const ROW: f32 = 28.0;
    let style = SMALL.coloured(FADED_INK);
    let marks = MEANINGS.into_iter().filter(|(kind, _)| shown.clone().any(|other| other == *kind));
    let entries =
        shows_player.then_some((None, tr("You"))).into_iter().chain(marks.map(|(kind, text)| (Some(kind), tr(text))));
    let entries: Vec<_> = entries.map(|(kind, text)| (kind, text, ui.canvas.width_of(text, style) + 46.0)).collect();
    let width = |row: &[(_, _, f32)]| row.iter().map(|(.., width)| width).sum::<f32>();
    let fits = |count: &usize| entries.chunks(*count).all(|row| width(row) <= area.width);
    for row in entries.chunks((1..=entries.len()).rfind(fits).unwrap_or(1)).rev() {
        let mut line = area.cut_bottom(ROW).middle(width(row), ROW);
        for &(kind, text, width) in row {
            let mut place = line.cut_left(width);
            let spot = place.cut_left(28.0).centre();
            match kind {
                None => ui.player_mark(spot, 17.0, std::f32::consts::PI),
                Some(kind) if kind.is_pin() => ui.mark(kind, spot + vec2(0.0, 11.0), 17.0),
                Some(kind @ MarkKind::Beacon { .. }) => ui.mark(kind, spot, 16.0),
                Some(kind) => ui.mark(kind, spot, 20.0),
            };
            ui.canvas.label(text, place, style);
        }
    }
}

/// A name beside a thing, wherever it covers nothing that is taken. It is left out if there is no such place.
pub fn tag(ui: &mut Ui, text: &str, style: Style, thing: Rect, within: Rect, taken: &mut Vec<Rect>) -> Option<Rect> {
    let width = (ui.canvas.width_of(text, style) + style.size * 0.8).min(within.width);
    let slip = Rect::around(thing.centre(), width, style.size * 1.45);
    let (aside, below) = ((slip.width + thing.width) / 2.0 + 2.0, (slip.height + thing.height) / 2.0 + 2.0);
    let places = [(0.0, below), (0.0, -below), (aside, 0.0), (-aside, 0.0)];
    let mut places = places.into_iter().map(|(x, y)| slip.moved(x, y).kept_within(within));
    let slip = places.find(|slip| !text.is_empty() && !taken.iter().any(|other| other.overlaps(*slip)))?;
    ui.canvas.rounded(slip, 6.0, PAPER.faded(0.88));
    ui.canvas.label(text, slip, style);
    taken.push(slip);
    Some(slip)
}

/// With how much of it has been found, once it has been visited.
pub fn area_name(note: &AreaNote) -> String {
    match note.share.percentage() {
        share if note.visited && !share.is_empty() => format!("{}  ·  {share}", note.name),
        _ => note.name.clone(),
    }
}

/// A dotted line with a slight bow.
pub fn road(ui: &mut Ui, from: UiPoint, to: UiPoint) {
    let (along, dots) = (to - from, (from.distance_to(to) / 11.0) as u16);
    for share in (1..dots).map(|dot| f32::from(dot) / f32::from(dots)) {
        let bow = vec2(-along.y, along.x) * share * (1.0 - share) * 0.3;
        ui.canvas.rounded(Rect::around(from + along * share + bow, 4.0, 4.0), 2.0, FADED_INK.faded(0.8));
    }
}

/// Moves spots apart until the marks on them no longer hide one another.
pub fn spread(spots: &mut [UiPoint], size: f32) {
    const ROUNDS: usize = 8;
    /// More marks than this make a crowd that no shuffling would clear.
    const MOST: usize = 200;
    let count = spots.len().min(MOST);
    for (a, b) in (0..ROUNDS).flat_map(|_| (0..count).flat_map(|a| (0..a).map(move |b| (a, b)))) {
        let way = spots[a] - spots[b];
        let push = way.try_normalize().unwrap_or(vec2(1.0, 0.0)) * (size * 0.9 - way.length()).max(0.0) / 2.0;
        (spots[a], spots[b]) = (spots[a] + push, spots[b] - push);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_in_a_heap_are_moved_apart_and_others_left() {
        let mut spots = [[50.0, 50.0], [50.0, 50.0], [53.0, 55.0], [200.0, 50.0]].map(UiPoint::from);
        spread(&mut spots, MARK);
        assert!([(0, 1), (0, 2), (1, 2)].into_iter().all(|(a, b)| spots[a].distance_to(spots[b]) > MARK * 0.85));
        assert_eq!(spots[3], UiPoint::new(200.0, 50.0));
    }
}

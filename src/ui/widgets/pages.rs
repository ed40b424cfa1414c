//! Prose of any length, shown a page at a time.

use super::Ui;
use crate::ui::paint::theme::Style;
use crate::ui::paint::{Canvas, Rect};

#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub text: &'a str,
    pub style: Style,
    gap_after: f32,
}

impl<'a> Passage<'a> {
    pub fn new(text: &'a str, style: Style, gap_after: f32) -> Self {
        Self { text, style, gap_after }
    }
}

#[derive(Default)]
pub struct Pages {
    pub page: usize,
    /// As of the last time that it was shown.
    pub count: usize,
}

impl Pages {
    /// The height that the passages take when nothing limits it.
    pub fn height(canvas: &Canvas, passages: &[Passage], width: f32) -> f32 {
        let mut bottom = 0.0;
        let endless = Rect::new(0.0, 0.0, width, f32::MAX);
        for (_, _, strip, _) in lay_out(canvas, passages, endless) {
            bottom = strip.bottom();
        }
        bottom
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, passages: &[Passage]) {
        self.show_up_to(ui, area, passages, usize::MAX);
    }

    /// Shows the page's first `shown` bytes, and says whether that was all of it.
    pub fn show_up_to(&mut self, ui: &mut Ui, area: Rect, passages: &[Passage], mut shown: usize) -> bool {
        self.count = lay_out(&ui.canvas, passages, area).last().map_or(1, |(page, ..)| page + 1);
        self.page = self.page.min(self.count - 1);
        let mut is_whole = true;
        for (_, line, strip, style) in lay_out(&ui.canvas, passages, area).filter(|(page, ..)| *page == self.page) {
            ui.canvas.label_up_to(line, shown, strip, style);
            is_whole &= shown >= line.len();
            shown = shown.saturating_sub(line.len());
        }
        is_whole
    }

    pub fn is_last(&self) -> bool {
        self.page + 1 >= self.count
    }

    /// Goes to the next page, or says that there is none.
    pub fn turn(&mut self) -> bool {
        let turns = !self.is_last();
        self.page += usize::from(turns);
        turns
    }
}

/// Every line, with its page and its place there. An empty line counts as half a line.
fn lay_out<'a>(
    canvas: &Canvas,
    passages: &'a [Passage<'a>],
    area: Rect,
) -> impl Iterator<Item = (usize, &'a str, Rect, Style)> + use<'a> {
    let ruler = canvas.ruler();
    let lines = passages.iter().flat_map(move |passage| {
        let lines =
            ruler.lines(passage.text, area.width, passage.style).map(|line| (line, passage.style.line_height()));
        let gap = ("", if passage.text.is_empty() { 0.0 } else { passage.gap_after });
        let lines = lines.map(|(line, height)| (line, if line.is_empty() { height / 2.0 } else { height }));
        lines.chain([gap]).map(|(line, height)| (line, height, passage.style))
    });
    let (mut page, mut used) = (0, 0.0);
    lines.filter_map(move |(line, height, style)| {
        if !line.is_empty() && used > 0.0 && used + height > area.height + 0.01 {
            (page, used) = (page + 1, 0.0);
        }
        let strip = Rect { y: area.y + used, height, ..area };
        used += height;
        (!line.is_empty()).then_some((page, line, strip, style))
    })
}

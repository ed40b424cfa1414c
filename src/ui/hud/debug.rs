//! The view behind F3.

use crate::map::Decision;
use crate::platform::{Button, Key};
use crate::play::{Game, Snapshot};
use crate::scene::Stage;
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{CREAM, PLATE, SMALL};
use crate::ui::widgets::Ui;

const REFRESH_SECONDS: f32 = 0.5;
const WIDTH: f32 = 420.0;
const NAME_WIDTH: f32 = 104.0;
/// In letters. `check` has room for the rest.
const LONGEST_LINE: usize = 120;

#[derive(Default)]
pub struct DebugView {
    is_on: bool,
    /// The frames since the figures were refreshed: their number, their sum and the longest.
    tally: (u32, f32, f32),
    /// The mean and the longest before that, in milliseconds.
    milliseconds: [f32; 2],
}

impl DebugView {
    /// Call it straight after drawing the world, whose draw calls it counts.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, stage: &Stage, snapshot: &Snapshot, corner: &mut Rect) {
        self.is_on ^= ui.use_press_if(ui.input.button == Some(Button::Key(Key::F3)));
        let (frames, sum, longest) = (self.tally.0 + 1, self.tally.1 + ui.seconds, self.tally.2.max(ui.seconds));
        self.tally = (frames, sum, longest);
        if sum >= REFRESH_SECONDS {
            (self.tally, self.milliseconds) = (Default::default(), [sum / frames as f32 * 1e3, longest * 1e3]);
        }
        if !self.is_on {
            return;
        }
        let (calls, quads, counts) = (ui.canvas.frame.draw_calls(), ui.canvas.frame.quads().len(), stage.statistics());
        stage.draw_debug(&mut ui.canvas.frame, snapshot, |point| game.ground().is_blocked(point));
        let ([mean, longest], cell) = (self.milliseconds, game.map().projection.world_to_cell(game.position()));
        let mut rows = vec![
            ("Frame", format!("{mean:.1} ms, at worst {longest:.1}")),
            ("Draw calls", format!("{calls}, of {quads} quads")),
            ("Sprites sorted", counts.sprites_sorted.to_string()),
            ("Buffers", format!("{} active, {} pooled", counts.buffers_active, counts.buffers_pooled)),
            ("Painted", counts.buffers_painted.to_string()),
            ("Cell", format!("{},{}", cell.x, cell.y)),
            ("Scale", format!("{:.2}", stage.camera.scale())),
        ];
        for (topic, line) in Decision::summary(&game.map().interpretation.decisions) {
            let cut = line.char_indices().nth(LONGEST_LINE).map(|(end, _)| format!("{}…", &line[..end]));
            rows.push((topic.heading(), cut.unwrap_or(line)));
        }
        let style = SMALL.sized(13.0);
        let width = WIDTH.min(corner.width) - 24.0 - NAME_WIDTH;
        let heights: Vec<f32> = rows.iter().map(|(_, value)| ui.canvas.height_of(value, width, style)).collect();
        let plate = corner.cut_top(heights.iter().sum::<f32>() + 16.0).cut_left(WIDTH);
        corner.cut_top(8.0);
        ui.canvas.rounded(plate, 8.0, PLATE);
        let mut inside = plate.inset(12.0, 8.0);
        for ((name, value), height) in rows.into_iter().zip(heights) {
            let mut row = inside.cut_top(height);
            ui.canvas.paragraph(name, &mut row.cut_left(NAME_WIDTH), style);
            ui.canvas.paragraph(&value, &mut row, style.coloured(CREAM));
        }
    }
}

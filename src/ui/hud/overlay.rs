//! What floats over the world in play. While nothing happens, it allocates nothing.

use super::bubbles::show_bubbles;
use super::counters::Counters;
use super::minimap::Minimap;
use super::prompts::{Gesture, Prompts};
use super::puffs;
use crate::colour::Colour;
use crate::language::tr;
use crate::platform::Device;
use crate::play::Game;
use crate::scene::Stage;
use crate::ui::input::{InputAction, Intent};
use crate::ui::paint::theme::{BRASS, CREAM, DISPLAY, GOLD, NIGHT, PLATE, SMALL};
use crate::ui::paint::{Rect, UiPoint, smooth};
use crate::ui::widgets::{Toast, Toasts, Ui};
use crate::world::{Level, Name};
use std::collections::BTreeSet;
use std::rc::Rc;

const MARGIN: f32 = 14.0;
const CORNER_WIDTH: f32 = 176.0;
const BANNER_SECONDS: f32 = 4.0;
const NARROW_FOOT: f32 = 700.0;
const SAVED_SECONDS: f32 = 2.0;
/// The height of the bars that frame the picture while the camera is away from the player.
const BAR: f32 = 44.0;
const BUTTONS: [(InputAction, &str); 3] =
    [(InputAction::Journal, "journal"), (InputAction::Map, "map"), (InputAction::Pause, "pause")];

pub struct Hud {
    pub toasts: Toasts,
    pub minimap: Minimap,
    minimap_opacity: f32,
    puffs_opacity: f32,
    has_just_entered: bool,
    prompts: Prompts,
    counters: Counters,
    /// What bubbles keep out of, in this frame.
    taken: Vec<Rect>,
    /// As last drawn.
    buttons: Rect,
    messages: Rect,
    corner: Rect,
    /// How far the bars have come in, from 0 to 1.
    bars: f32,
    level: Option<Rc<Level>>,
    /// The names that have been shown.
    announced: BTreeSet<Name>,
    /// The maps that have been said to have no walls.
    told_open: BTreeSet<Name>,
    since_arrival: f32,
    since_saved: f32,
}

fn has_minimap(ui: &Ui, stage: &Stage) -> bool {
    ui.settings.minimap && !stage.camera.fits_whole_room()
}

impl Hud {
    pub fn new(game: &Game) -> Self {
        Self {
            toasts: Toasts::default(),
            minimap: Minimap::default(),
            minimap_opacity: 1.0,
            puffs_opacity: 0.0,
            has_just_entered: false,
            prompts: Prompts::new(game),
            counters: Counters::default(),
            taken: Vec::new(),
            buttons: Rect::default(),
            messages: Rect::default(),
            corner: Rect::default(),
            bars: 0.0,
            level: None,
            announced: BTreeSet::new(),
            told_open: BTreeSet::new(),
            since_arrival: BANNER_SECONDS,
            since_saved: SAVED_SECONDS,
        }
    }

    pub fn enter(&mut self, game: &Game) {
        self.has_just_entered = true;
        self.minimap.notice_change();
        self.announce(game);
    }

    /// An area is named on each arrival, and a map within it only the first time.
    pub fn announce(&mut self, game: &Game) {
        let (level, before) = (game.own_map(), self.level.replace(game.own_map().clone()));
        // One who walks along a border is not told of each side in turn.
        let is_far = |before: &Rc<Level>| game.level().maps().all(|(map, _)| map.id != before.id);
        let is_named =
            self.announced.insert(level.title.clone()) | before.is_none_or(|it| it.area != level.area && is_far(&it));
        self.since_arrival = if is_named { 0.0 } else { BANNER_SECONDS };
        if game.map().interpretation.lacks_walls && self.told_open.insert(game.level().id.clone()) {
            self.toasts.push(Toast::new(
                "",
                tr("This map has no walls"),
                tr("Nothing on it is marked as one. F3 tells more."),
            ));
        }
    }

    pub fn notice_change(&mut self) {
        self.minimap.notice_change();
    }

    pub fn show_saved(&mut self) {
        self.since_saved = 0.0;
    }

    /// Only the buttons take clicks: those on the minimap are for the ground under it.
    pub fn is_under_pointer(&self, ui: &Ui) -> bool {
        ui.hovers(self.buttons)
    }

    /// Gives the action of a button that was clicked. Messages go down from the top of `room`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        stage: &Stage,
        gesture: Gesture,
        is_top_taken: bool,
        room: &mut Rect,
    ) -> Option<InputAction> {
        self.taken.clear();
        self.taken.extend([&mut self.messages, &mut self.corner].map(std::mem::take));
        show_bubbles(ui, game, stage, &mut self.taken);
        self.show_bars(ui, game);
        let mut foot = ui.canvas.whole().inset(MARGIN, MARGIN).cut_bottom(36.0);
        if game.line().is_none() {
            // A scene may only be passing through this map.
            if !game.is_looking_away() {
                self.banner(ui);
            }
            let side = foot.cut_right(ui.canvas.width_of(tr("Saved"), SMALL).max(64.0) + 32.0);
            // In a narrow window, a lesson may take the whole of the foot.
            self.saved(ui, if foot.width < NARROW_FOOT { side.moved(0.0, -side.height) } else { side });
            if self.bars > 0.0 && game.is_watching() && ui.controls.device() != Device::Mouse {
                let (back, place) = (
                    ui.button_for_intent(Intent::Back),
                    ui.canvas.whole().cut_bottom(BAR).cut_left(280.0).inset(MARGIN, 8.0),
                );
                ui.faded(self.bars, |ui| ui.hint(back, tr("Skip"), place, SMALL));
            }
            foot.cut_left(side.width);
        }
        // Choices need the room, in a small window, and so do words at the top.
        if game.line().is_some_and(|line| !line.choices.is_empty() || is_top_taken) {
            return None;
        }
        self.messages = Rect { y: 0.0, width: self.toasts.show(ui, room), height: room.y, ..*room };
        let mut corner = ui.canvas.whole().inset(MARGIN, 6.0).cut_right(CORNER_WIDTH);
        corner.height = if has_minimap(ui, stage) { 172.0 } else { 48.0 };
        self.corner = corner;
        let clicked = ui.faded(1.0 - self.bars, |ui| self.show_corner(ui, game, stage, corner));
        if !game.is_busy() {
            puffs::show_over_player(ui, game, stage, &mut self.puffs_opacity);
            self.prompts.show_over_world(ui, game, stage, gesture, foot.centre(), &self.taken);
            self.prompts.show_at_foot(ui, game, foot.centre());
        }
        clicked
    }

    /// They tell the player why the controls do not answer.
    fn show_bars(&mut self, ui: &mut Ui, game: &Game) {
        ui.ease(&mut self.bars, f32::from(game.is_looking_away() || game.is_in_a_scene()), 0.35);
        if self.bars > 0.0 {
            let mut whole = ui.canvas.whole().inset(-1.0, -1.0);
            for bar in [whole.cut_top(BAR * self.bars), whole.cut_bottom(BAR * self.bars)] {
                ui.canvas.fill(bar, Colour::BLACK);
            }
        }
    }

    fn show_corner(&mut self, ui: &mut Ui, game: &Game, stage: &Stage, mut corner: Rect) -> Option<InputAction> {
        self.buttons = corner.cut_top(48.0).cut_right(44.0 * BUTTONS.len() as f32);
        if has_minimap(ui, stage) {
            corner.cut_top(6.0);
            ui.ease(&mut self.minimap_opacity, if ui.hovers(corner) { 0.15 } else { 1.0 }, 0.2);
            // The first frame of a map has enough to do.
            if !std::mem::take(&mut self.has_just_entered) {
                ui.faded(self.minimap_opacity, |ui| self.minimap.show(ui, game, stage, corner));
            }
        }
        let bottom = self.counters.show(ui, game, Rect { y: corner.bottom(), height: 400.0, ..corner });
        self.corner.height = bottom - self.corner.y;
        let (mut row, mut clicked) = (self.buttons, None);
        for (action, icon) in BUTTONS {
            let mut place = row.cut_left(44.0);
            let (disc, is_hovered) = (Rect { height: 38.0, ..place }.middle(38.0, 38.0), ui.hovers(place));
            ui.canvas.rounded(disc, 19.0, PLATE);
            ui.canvas.ring(disc, 19.0, 1.5, if is_hovered { GOLD } else { BRASS.faded(0.75) });
            ui.canvas.icon(icon, disc.inset(6.0, 6.0), Colour::WHITE);
            clicked = clicked.or(ui.clicked(place).then_some(action));
            if let Some(button) = ui.button_for(action).filter(|_| ui.controls.device() != Device::Mouse) {
                let style = SMALL.sized(11.5).coloured(NIGHT).centred();
                let tag = place
                    .cut_bottom(15.0)
                    .middle(ui.canvas.width_of(Ui::spoken(ui.layout.name(button)), style).max(8.0) + 9.0, 15.0);
                ui.canvas.rounded(tag, 4.0, CREAM);
                ui.canvas.label(Ui::spoken(ui.layout.name(button)), tag, style);
            }
        }
        clicked
    }

    fn banner(&mut self, ui: &mut Ui) {
        self.since_arrival = (self.since_arrival + ui.seconds).min(BANNER_SECONDS);
        let Some(title) =
            self.level.as_ref().map(|level| tr(&level.title)).filter(|_| self.since_arrival < BANNER_SECONDS)
        else {
            return;
        };
        let presence = smooth((self.since_arrival - 0.2).min(BANNER_SECONDS - self.since_arrival) / 0.7);
        let (whole, style) = (ui.canvas.whole(), DISPLAY.sized(34.0).centred());
        let width = ui.canvas.width_of(title, style).min(whole.width - 60.0);
        let words = Rect::around(UiPoint::new(whole.centre().x, whole.bottom() - 132.0), width, 50.0);
        ui.faded(presence, |ui| {
            let ribbon = words.inset(-170.0, -9.0);
            ui.canvas.band(ribbon, 170.0, NIGHT.faded(0.78));
            ui.canvas.band(Rect { height: 1.2, ..ribbon }, 190.0, BRASS);
            ui.rule(Rect { y: ribbon.bottom() - 3.0, height: 6.0, ..ribbon }, GOLD);
            ui.canvas.label(title, words, style);
        });
    }

    fn saved(&mut self, ui: &mut Ui, area: Rect) {
        self.since_saved = (self.since_saved + ui.seconds).min(SAVED_SECONDS);
        if self.since_saved < SAVED_SECONDS {
            ui.faded(smooth(self.since_saved.min(SAVED_SECONDS - self.since_saved) / 0.3), |ui| {
                ui.canvas.rounded(area.inset(0.0, 4.0), 14.0, PLATE);
                ui.canvas.label(tr("Saved"), area, SMALL.centred());
            });
        }
    }
}

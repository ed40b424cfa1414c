//! The world behind the title, going about its business.

use super::session::TICK_SECONDS;
use crate::geometry::WorldVector;
use crate::play::{Backdrop, Snapshot};
use crate::scene::{Shot, Stage};
use crate::ui::StageFactory;
use crate::ui::paint::smooth;
use crate::ui::paint::theme::NIGHT;
use crate::ui::screens::TitleScreen;
use crate::ui::widgets::Ui;
use crate::world::World;
use std::rc::Rc;

/// The view drifts this many cells to each side, and back in this many seconds.
const DRIFT: (f64, f64) = (1.6, 70.0);
/// The place is this share of the window's width from the middle, clear of the menu.
const ASIDE: f32 = 0.17;
const FADE_SECONDS: f32 = 1.2;

pub struct LivingTitle {
    backdrop: Backdrop,
    stage: Option<Stage>,
    snapshot: Snapshot,
    clock: f64,
    lag: f64,
}

impl LivingTitle {
    pub fn of(world: &Rc<World>) -> Option<Self> {
        let is_wanted = world.data.title_scene.is_some() || !TitleScreen::has_picture(world);
        is_wanted.then(|| Backdrop::of(world))?.map(|backdrop| Self {
            backdrop,
            stage: None,
            snapshot: Snapshot::default(),
            clock: 0.0,
            lag: 0.0,
        })
    }

    /// Covers the window. With reduced motion, it is a still.
    pub fn draw(&mut self, ui: &mut Ui, stages: &mut StageFactory, brightness: f32) -> anyhow::Result<()> {
        let (game, place) = (self.backdrop.game(), self.backdrop.place);
        if self.stage.as_ref().is_none_or(|stage| stage.is_blank() && stages.loader.is_ready()) {
            self.stage = Some(stages.loader.enter(game.level(), game.map(), place)?);
        }
        let Some(stage) = self.stage.as_mut().filter(|stage| !stage.is_blank()) else {
            ui.is_moving = true;
            ui.canvas.clear();
            return Ok(());
        };
        let seconds = if ui.settings.reduced_motion { 0.0 } else { f64::from(ui.seconds) };
        (self.clock, self.lag, ui.is_moving) =
            (self.clock + seconds, self.lag + seconds, ui.is_moving || seconds > 0.0);
        while self.lag >= TICK_SECONDS {
            self.lag -= TICK_SECONDS;
            self.backdrop.tick();
        }
        self.backdrop.show(&mut self.snapshot);
        let (game, dark) = (self.backdrop.game(), ui.canvas.colour(NIGHT));
        let (map, frame, side) =
            (game.map(), &mut ui.canvas.frame, 1.0 - f32::from(game.world().data.interface.title_layout as u8));
        stage.camera.dpi = stages.dpi.into();
        stage.camera.resize(frame.size());
        let aside = f64::from(frame.size().width as f32 * ASIDE * side)
            / stage.camera.scale()
            / map.projection.tile_size().width;
        let drift = DRIFT.0 * (self.clock / DRIFT.1 * std::f64::consts::TAU).sin();
        let shift: WorldVector = map.projection.screen_to_ground([drift - aside * std::f64::consts::SQRT_2, 0.0]);
        stage.camera.jump_to(place + shift);
        let shot = Shot {
            seconds: self.clock,
            between_ticks: self.lag / TICK_SECONDS,
            reduced_motion: ui.settings.reduced_motion,
            ..Shot::default()
        };
        stage.draw(frame, map, &self.snapshot, &shot);
        let shown = brightness * if seconds > 0.0 { smooth(self.clock as f32 / FADE_SECONDS) } else { 1.0 };
        if shown < 1.0 {
            frame.fill(frame.bounds(), dark.faded(1.0 - shown));
        }
        Ok(())
    }
}

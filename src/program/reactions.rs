//! What the player sees and hears for each event of the rules.

use super::session::Session;
use super::world_sounds::placement;
use crate::collision::flight::SHORTEST_GLIDE;
use crate::language::{phrase, text, tr};
use crate::platform::SoundPlacement;
use crate::play::{Event, Game};
use crate::ui::StageFactory;
use crate::ui::screens::{FoundItem, FoundPage, Screen, StoryScreen};
use crate::ui::widgets::{Toast, Ui};
use crate::world::Flag;
use crate::world::vocabulary::fill_in;

const WHAT_NEXT: &str = phrase("What next");
/// A puff that is more finds away than this is not spoken of.
const MOST_COUNTED: i32 = 9;

impl Session {
    pub(super) fn react(&mut self, event: &Event, ui: &mut Ui, stages: &mut StageFactory) -> anyhow::Result<()> {
        let game = &self.game;
        match event {
            Event::MapEntered => {
                if !std::mem::take(&mut self.is_staged) {
                    self.stage = Self::stage_for(game, stages)?;
                }
                self.hud.enter(game);
                self.steering.let_go();
            }
            Event::TilesChanged(cells) => {
                self.stage.repaint(game.map(), *cells);
                self.hud.notice_change();
            }
            Event::SceneryChanged => self.stage.repaint_objects(),
            Event::BorderCrossed => self.hud.announce(game),
            Event::Teleported => {
                if !stages.loader.shows(game.level(), game.position()) {
                    self.stage = Self::stage_for(game, stages)?;
                }
                self.stage.camera.jump_to(game.position());
                self.steering.let_go();
            }
            Event::Sound { name, at } => {
                ui.sounds.play_at(name, at.map_or(SoundPlacement::HERE, |at| placement(game, at)))
            }
            Event::Footstep(at) => self.footsteps.play(game, *at, &mut ui.sounds),
            Event::Burst(burst, at) => self.stage.burst(*burst, *at, game.map().relief.height(*at)),
            Event::BurstAloft(burst, at, height) => self.stage.burst(*burst, *at, *height),
            Event::Gained { item, count, total } => self.show_gain(ui, item, *count, *total),
            Event::PageFound(id) => {
                if let Some(page) = game.world().data.pages.get(id) {
                    self.call_for(FoundPage::new(
                        page.number,
                        tr(&page.title),
                        ui.with_keys(&fill_in(&page.text, game.progress())),
                    ));
                }
            }
            Event::Notice(text) => self.hud.toasts.push(Toast::new("", "", &ui.with_keys(text))),
            Event::Retracted(text) => self.hud.toasts.retract(&ui.with_keys(text)),
            Event::QuestStarted(title) => self.hud.toasts.push(Toast::new("quest", tr("A new task"), tr(title))),
            Event::QuestDone(title) => self.hud.toasts.push(Toast::new("quest", tr("Done"), tr(title))),
            Event::GoalChanged => {
                self.hud.toasts.withdraw(tr(WHAT_NEXT));
                self.hud.minimap.shows_pins = false;
                if let Some(goal) = game.goal() {
                    self.hud.toasts.push(Toast::new("journal", tr(WHAT_NEXT), &ui.with_keys(&goal.text)));
                }
            }
            Event::Snuffed => {
                self.hud.toasts.push(Toast::new("lantern", "", tr("A moth put the lantern out.")));
                self.steering.let_go();
            }
            Event::FadeBegun | Event::Remark(_) => {}
            Event::Autosave => self.wants_saving = true,
            Event::Ended => self.call_for(StoryScreen::ending(game)),
        }
        Ok(())
    }

    fn show_gain(&mut self, ui: &Ui, item: &str, count: i32, total: i32) {
        let data = &self.game.world().data;
        let (name, icon) = (data.item_name(item), data.item_look(item));
        match data.items.get(item).filter(|item| item.card && total == count) {
            Some(item) => {
                self.call_for(FoundItem::new(icon, name, ui.with_keys(&fill_in(&item.about, self.game.progress()))))
            }
            None => {
                let text = if count > 1 { format!("{name} × {count}") } else { name };
                let text = match describe_flight(&self.game, item, count) {
                    Some(gain) => format!("{text}  ·  {gain}"),
                    None => text,
                };
                let heading = if total > count {
                    text!("Found  ·  {count} in all", count = total)
                } else {
                    tr("Found").to_owned()
                };
                self.hud.toasts.push(Toast::new(&icon, &heading, &text));
            }
        }
    }

    /// A script has no way to close a screen, so it is shown none.
    fn call_for(&mut self, screen: impl Screen + 'static) {
        if self.script.is_none() {
            self.due.push_back(Box::new(screen));
        }
    }
}

/// What some of an item, just found, have done for the lantern.
fn describe_flight(game: &Game, id: &str, count: i32) -> Option<String> {
    let (data, progress) = (&game.world().data, game.progress());
    let (item, found) = (data.items.get(id)?, Flag::from(id));
    let with = |more: i32| data.glide(|it| progress.peek(it) + if it == found { more } else { 0 });
    let now = with(0)?;
    let had = with(-count)?.puffs;
    if now.puffs > had {
        let news = if had == 0 { tr("hop again in the air, to puff!") } else { tr("the lantern has one more puff!") };
        return Some(news.to_owned());
    }
    let wanted = (1..=MOST_COUNTED).find(|more| with(*more).is_some_and(|then| then.puffs > now.puffs));
    match wanted.filter(|_| item.counter && now.puffs > 0) {
        Some(count) => Some(text!("{count} more for another puff", count = count)),
        None => (item.glides > 0.0).then(|| describe_glide(now.length / SHORTEST_GLIDE).to_owned()),
    }
}

/// From its length beside the first.
fn describe_glide(times: f64) -> &'static str {
    match times {
        ..1.25 => tr("the lantern glides a little farther"),
        ..1.5 => tr("it glides like a sycamore seed"),
        ..2.0 => tr("it glides like a paper dart"),
        ..2.5 => tr("it glides like a gull"),
        _ => tr("it glides like an albatross"),
    }
}

//! Words over a picture: the opening, the ending and the credits.

use super::slots::play_time;
use super::{Backdrop, Screen, ScreenContext, Transition};
use crate::language::{phrase, text, tr};
use crate::play::Game;
use crate::ui::input::Intent;
use crate::ui::paint::theme::{BODY, BRASS, DISPLAY, GOLD, MUTED, STORY, Style};
use crate::ui::paint::{Rect, smooth};
use crate::ui::widgets::{Pages, Passage, Ui};
use crate::world::World;

const ENDING_PICTURE: &str = "ending.jpg";
const FADE_SECONDS: f32 = 0.7;
const NARRATION: Style = STORY.sized(23.0).centred();
const PLAY_GOES_ON: &str = phrase("Play goes on, and the journal shows what is left.");
const MADE_WITH: &str =
    phrase("Made with Lanternwake. The command “licences” credits the fonts, sounds and code in it.");

type Card = Vec<(String, Style)>;
type AfterStory = Box<dyn Fn(&World) -> Transition>;

pub struct StoryScreen {
    cards: Vec<Card>,
    card: usize,
    pages: Pages,
    age: f32,
    backdrop: Option<&'static str>,
    /// Narration stands beside the picture, and the credits over it.
    is_narration: bool,
    then: AfterStory,
    ending_tune: Option<String>,
}

impl StoryScreen {
    fn new(cards: Vec<Card>, backdrop: Option<&'static str>, is_narration: bool, then: AfterStory) -> Self {
        Self { cards, card: 0, pages: Pages::default(), age: 0.0, backdrop, is_narration, then, ending_tune: None }
    }

    fn narration(paragraphs: &[String]) -> Vec<Card> {
        paragraphs.iter().map(|text| vec![(tr(text).to_owned(), NARRATION)]).collect()
    }

    pub fn opening(world: &World) -> Self {
        Self::new(Self::narration(&world.data.opening), None, true, Box::new(|_| Transition::BeginGame))
    }

    pub fn ending(game: &Game) -> Self {
        let (share, time) = (game.journal().share, play_time(game.ticks()));
        let tally = text!("{count} of {total} found  ·  {time}", count = share.found, total = share.total, time = time);
        let mut cards = Self::narration(&game.world().data.ending);
        let mut last = vec![(tr("The End").to_owned(), DISPLAY.coloured(GOLD).centred())];
        last.extend((share.total > 0).then_some((tally, NARRATION)));
        last.extend((share.found < share.total).then(|| (tr(PLAY_GOES_ON).to_owned(), BODY.centred())));
        cards.push(last);
        let credits = |world: &World| Transition::replace(Self::credits(world, Some(ENDING_PICTURE)));
        Self::new(cards, Some(ENDING_PICTURE), true, Box::new(credits))
    }

    pub fn credits(world: &World, backdrop: Option<&'static str>) -> Self {
        let mut card = vec![(tr(&world.data.title).to_owned(), DISPLAY.coloured(GOLD).centred())];
        card.extend(world.data.credits.iter().map(|text| (tr(text).to_owned(), STORY.centred())));
        // The island's own credits say all this.
        if !world.is_island() {
            card.push((tr(MADE_WITH).to_owned(), BODY.sized(15.0).coloured(MUTED).centred()));
        }
        Self::new(vec![card], backdrop, false, Box::new(|_| Transition::Close))
    }
}

impl Screen for StoryScreen {
    fn show(&mut self, ui: &mut Ui, context: &mut ScreenContext) -> Transition {
        let Some(card) = self.cards.get(self.card) else { return (self.then)(context.world) };
        if self.backdrop == Some(ENDING_PICTURE) {
            ui.sounds.set_loops(self.ending_tune.get_or_insert_with(|| context.world.tune_of_screen("ending")), "");
        }
        let passages: Vec<Passage> = card.iter().map(|(text, style)| Passage::new(text, *style, 14.0)).collect();
        let mut room = ui.stage_area(680.0, 660.0).inset(40.0, 30.0);
        if self.is_narration {
            let side = ui.scrim(context.world.data.interface.title_layout, 0.68).inset(36.0, 0.0);
            room = Rect { x: side.x, width: side.width, ..room };
        }
        let words = room.middle(room.width, Pages::height(&ui.canvas, &passages, room.width) + 0.1);
        if self.is_narration {
            ui.rule(words.moved(0.0, words.height / 2.0 + 20.0).middle(220.0, 10.0), BRASS);
        } else {
            ui.panel(words.inset(-40.0, -30.0));
        }
        let hints = [(Intent::Confirm, tr("Continue")), (Intent::Back, tr("Skip"))];
        let is_last = self.card + 1 == self.cards.len() && self.pages.is_last();
        ui.hints(if is_last { &hints[..1] } else { &hints });
        self.age += ui.seconds;
        ui.faded(smooth(self.age / FADE_SECONDS), |ui| self.pages.show(ui, words, &passages));

        if ui.goes_on() {
            ui.sounds.play("ui_move");
            self.age = 0.0;
            if !self.pages.turn() {
                (self.card, self.pages) = (self.card + 1, Pages::default());
            }
        }
        if ui.wants(Intent::Back) || self.card == self.cards.len() {
            (self.then)(context.world)
        } else {
            Transition::Stay
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { picture: self.backdrop, brightness: if self.is_narration { 1.0 } else { 0.7 } }
    }
}

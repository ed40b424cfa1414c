//! A tour of every screen, at every size.

use super::rig::{Rig, fixture, open};
use crate::backend::{Backend, CpuBackend};
use crate::colour::Colour;
use crate::geometry::Cell;
use crate::platform::Key;
use crate::play::Command;
use crate::program::Start;
use crate::ui::paint::find_picture;
use crate::ui::paint::theme::*;
use crate::ui::screens::{Transition, WanderScreen};
use crate::ui::settings::TextSize;
use std::path::PathBuf;

pub struct Tour<F> {
    pub rig: Rig,
    /// Whether the words that are looked for are there to be seen.
    pub shows_english: bool,
    pub visit: F,
}

impl<F: FnMut(&mut Rig, &str)> Tour<F> {
    /// Taps keys, and stops at a screen that must show these words.
    #[track_caller]
    fn stop(&mut self, keys: &[Key], name: &str, words: &str) {
        self.rig.tap(keys);
        self.rig.wait(0.8);
        let (mut waited, is_shown) = (0, |rig: &Rig| rig.text().replace(['«', '»'], "").contains(words));
        // Longer messages take longer to make room for the next.
        while self.shows_english && !is_shown(&self.rig) {
            waited += 1;
            assert!(waited < 10 && self.rig.text().contains('«'), "no {words:?} in {:?}", self.rig.text());
            self.rig.wait(0.8);
        }
        (self.visit)(&mut self.rig, name);
    }

    fn walk(&mut self, x: i32, y: i32) {
        let session = self.rig.program.session.as_mut().unwrap();
        session.command(Command::WalkTo(session.game.map().projection.cell_to_world(Cell::new(x, y))));
        self.rig.frame();
        while self.rig.game().is_walking() && self.rig.program.is_playing() {
            self.rig.wait(0.2);
        }
    }

    pub fn all(&mut self) {
        use Key::*;
        self.stop(&[], "title", "New game");
        self.stop(&[Down, Enter], "settings", "Music");
        (0..11).for_each(|_| self.stop(&[Down], "settings_end", "Settings"));
        self.stop(&[Enter], "controls", "Walk up");
        self.stop(&[Enter], "controls_listening", "Press a key");
        self.stop(&[Escape, Up], "controls_end", "Restore");
        self.stop(&[Escape, Escape, Down, Enter], "credits", "A world for testing");
        self.stop(&[Escape, Up, Up, Enter, Enter], "opening", "dark all week");
        self.stop(&[Enter, Enter], "arrival", "The Yard");
        self.stop(&[E], "dialogue", "Marl");
        while !self.rig.text().contains("Of course") {
            self.stop(&[E], "choices", "Marl");
        }
        // A second press, made before the card could be read, does not put it away.
        self.stop(&[Key2, E], "card", "Ring it with E");
        self.stop(&[E], "toast", "Two Shells");
        self.walk(8, 7);
        self.stop(&[], "prompt", "Light Lamp");
        self.stop(&[J, Enter], "journal_tasks", "few steps");
        assert!(!self.rig.text().contains("to the right"));
        self.stop(&[Enter], "journal_second_hint", "to the right");
        self.rig.tap(&[J, E]);
        self.walk(6, 9);
        self.stop(&[], "found", "Spiral shell");
        self.walk(4, 10);
        self.rig.tap(&[E]);
        self.walk(2, 9);
        self.stop(&[], "page", "Cut straight");
        self.stop(&[Escape, J, Right], "journal_pages", "Cut straight");
        self.stop(&[Right, Down], "journal_items", "sounds like the sea");
        self.stop(&[Right], "journal_places", "found everything");
        self.stop(&[J, M], "map", "The old well");
        self.stop(&[Right], "map_overview", "All places");
        self.stop(&[M, F3], "debug", "Draw calls");
        self.rig.tap(&[F3]);
        self.walk(7, 10);
        self.stop(&[E], "sign", "Ring it?");
        self.stop(&[E], "ending", "bell rings");
        self.stop(&[Enter], "ending_tally", "The End");
        self.stop(&[Enter], "ending_credits", "A world for testing");
        self.stop(&[Escape, Escape], "pause", "Paused");
        self.stop(&[Up, Up, Enter], "title_saved", "Continue");
        self.stop(&[Down, Enter], "slots", "Empty");
        self.stop(&[Up, Enter], "overwrite", "will be lost");
        let wander = WanderScreen::new(&self.rig.program.ui);
        self.rig.program.go(Transition::open(wander));
        self.stop(&[Key4, Key2, Down], "wander", "2 4 0 0 0 0");
    }
}

/// With `LANTERNWAKE_SCREENS` set to a folder, it visits only four sizes, and leaves pictures of them there.
#[test]
fn no_text_is_cut_off_or_overlaps_at_any_size() {
    use TextSize::{Largest, Normal};
    let folder = std::env::var_os("LANTERNWAKE_SCREENS").map(PathBuf::from);
    let windows = [(800, 600), (1280, 720), (1920, 1080), (3840, 2160), (720, 1400)];
    let mut sizes: Vec<_> =
        windows.into_iter().flat_map(|window| TextSize::NAMED.map(|(text, _)| (window, text))).collect();
    let mut rig = Rig::with(open(&fixture()), Start::Title, None, Rig::empty_data());
    if folder.is_some() {
        sizes = vec![(windows[0], Largest), (windows[0], Normal), (windows[1], Normal), (windows[2], Normal)];
        rig.backend = Some(CpuBackend::new());
    }
    // Nothing then needs time to settle after the window changes.
    rig.program.ui.settings.reduced_motion = true;
    rig.size = (400, 300).into();
    let mut faults = Vec::new();
    let visit = |rig: &mut Rig, screen: &str| {
        for &((width, height), text_size) in &sizes {
            (rig.size, rig.program.ui.settings.text_size) = ((width, height).into(), text_size);
            rig.frame_of(0.0);
            let name = format!("{width}x{height}-{text_size:?}-{screen}");
            faults.extend(rig.program.ui.canvas.audit.faults().iter().map(|fault| format!("{name}: {fault}")));
            if let Some((folder, backend)) = folder.as_ref().zip(rig.backend.as_mut()) {
                backend.picture().save(folder.join(name + ".png")).unwrap();
            }
        }
        (rig.size, rig.program.ui.settings.text_size) = ((400, 300).into(), Normal);
        rig.frame_of(0.0);
    };
    Tour { rig, shows_english: true, visit }.all();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_to_one() {
    let luminance = |Colour { r, g, b, .. }| {
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
    };
    let middle = |file| {
        let [r, g, b, a] = find_picture(None, file).unwrap().get_pixel(96, 96).0;
        Colour { r, g, b, a }
    };
    let over_white = |channel: u8| crate::colour::times(channel, PLATE.a) + (255 - PLATE.a);
    let plate = Colour { r: over_white(PLATE.r), g: over_white(PLATE.g), b: over_white(PLATE.b), a: 255 };
    let dark =
        [middle("panel.png"), middle("button.png"), plate].map(|ground| (ground, vec![CREAM, MUTED, GOLD, ALARM]));
    for (ground, inks) in dark.into_iter().chain([(middle("parchment.png"), vec![INK, FADED_INK, RED_INK])]) {
        for ink in inks {
            let ratio = luminance(ink) / luminance(ground);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}

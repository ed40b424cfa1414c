//! What to do next, and all that has been found.

use super::{Screen, ScreenContext, Transition};
use crate::colour::Colour;
use crate::language::{phrase, text, tr};
use crate::play::{Completion, Game, Journal, Task};
use crate::ui::input::{InputAction, Intent};
use crate::ui::paint::Rect;
use crate::ui::paint::theme::{BODY, FADED_INK, HEADING, INK, RED_INK, SMALL, STORY};
use crate::ui::widgets::{List, ListRow, Pages, Passage, Ui};

const ROW: f32 = 42.0;
const TABS: [&str; 4] = [phrase("Tasks"), phrase("Pages"), phrase("Satchel"), phrase("Places")];
const PAGES: usize = 1;
const PLACES: usize = 3;
const WHEN_EMPTY: [&str; 4] = [
    phrase("Nothing to do but wander."),
    phrase("No pages found yet."),
    phrase("Nothing in the satchel yet."),
    phrase("Nowhere to note yet."),
];

/// A row on the left, and what the right shows for it.
#[derive(Default)]
struct JournalEntry {
    icon: String,
    name: String,
    /// At the row's right end.
    tally: String,
    /// Above the name.
    kind: String,
    text: String,
    hints: Vec<String>,
    share: Option<f32>,
    is_faded: bool,
}

pub struct JournalScreen {
    journal: Journal,
    tab: usize,
    list: List,
    pages: Pages,
    /// How many of the hints of the entry in focus have been asked for.
    hints_shown: usize,
}

impl JournalScreen {
    pub fn new(game: &Game) -> Self {
        let (journal, mut list) = (game.journal(), List::on_parchment());
        list.focus = journal.quest_at_hand.map_or(0, |quest| quest + usize::from(journal.goal.is_some()));
        Self { journal, tab: 0, list, pages: Pages::default(), hints_shown: 0 }
    }

    fn entries(&self) -> Vec<JournalEntry> {
        [tasks, pages, items, places][self.tab](&self.journal)
    }

    fn footer(&self) -> String {
        let Journal { pages, pages_total, share: Completion { found, total }, .. } = &self.journal;
        match self.tab {
            PAGES if *pages_total > 0 => {
                text!("Pages found: {found} of {total}", found = pages.len(), total = pages_total)
            }
            PLACES if *total > 0 => text!("{count} of {total} found in all", count = found, total = total),
            _ => String::new(),
        }
    }

    fn show_entry(&mut self, ui: &mut Ui, area: Rect, entry: &JournalEntry) {
        let text = ui.with_keys(&entry.text);
        let hints = entry.hints.iter().take(self.hints_shown).zip(1..).map(|(hint, number)| match entry.hints.len() {
            1 => (tr("Hint").to_owned(), ui.with_keys(hint)),
            count => (text!("Hint {number} of {total}", number = number, total = count), ui.with_keys(hint)),
        });
        let hints: Vec<_> = hints.collect();
        let mut passages = reading(&entry.kind, &entry.name, &text).to_vec();
        for (heading, hint) in &hints {
            passages.push(Passage::new(heading, SMALL.coloured(RED_INK), 0.0));
            passages.push(Passage::new(hint, BODY.coloured(FADED_INK), 10.0));
        }
        // The latest hint is the one that is wanted, so the earlier ones make room for it.
        let first_hint = passages.len() - 2 * hints.len();
        while passages.len() > first_hint + 2 && Pages::height(&ui.canvas, &passages, area.width) > area.height {
            passages.drain(first_hint..first_hint + 2);
        }
        self.pages.show(ui, area, &passages);
        if let Some(share) = entry.share {
            let below = area.y + Pages::height(&ui.canvas, &passages, area.width) + 18.0;
            ui.meter(Rect { y: below, height: 9.0, ..area }, share, RED_INK);
        }
    }
}

impl Screen for JournalScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut ScreenContext) -> Transition {
        let has_hint = self.entries().get(self.list.focus).is_some_and(|entry| entry.hints.len() > self.hints_shown);
        let offers_hint = has_hint && self.pages.is_last();
        let confirm = match self.hints_shown {
            _ if !offers_hint => (self.pages.count > 1).then_some(tr("Turn the page")),
            0 => Some(tr("Show a hint")),
            _ => Some(tr("Show a plainer hint")),
        };
        let confirm = confirm.map(|text| (Intent::Confirm, text));
        ui.hints(&confirm.into_iter().chain([(Intent::Back, tr("Close"))]).collect::<Vec<_>>());

        let mut inside = ui.parchment(ui.stage_area(880.0, 580.0));
        let before = (self.tab, self.list.focus);
        let tabs: Vec<usize> = (0..TABS.len()).filter(|tab| *tab != PAGES || self.journal.pages_total > 0).collect();
        let names: Vec<&str> = tabs.iter().map(|tab| tr(TABS[*tab])).collect();
        let mut shown = tabs.partition_point(|tab| *tab < self.tab);
        if ui.tabs(inside.cut_top(46.0), &names, &mut shown) {
            (self.tab, self.list) = (tabs[shown], List::on_parchment());
        }
        inside.cut_top(14.0);
        let mut footer = inside.cut_bottom(26.0).inset(16.0, 0.0);
        ui.canvas.label(&self.footer(), footer.cut_left(footer.width * 0.7), SMALL.coloured(FADED_INK));
        let entries = self.entries();
        if entries.is_empty() {
            ui.canvas.label(tr(WHEN_EMPTY[self.tab]), inside, STORY.coloured(FADED_INK).centred());
        }
        let left = inside.cut_left((inside.width * 0.4).max(250.0));
        if confirm.is_some() && (ui.wants(Intent::Confirm) || ui.clicked(inside)) {
            ui.sounds.play("ui_move");
            self.hints_shown += usize::from(offers_hint);
            self.pages.page = if offers_hint { usize::MAX } else { (self.pages.page + 1) % self.pages.count };
        }
        for row in self.list.rows(ui, left, entries.len(), ROW) {
            show_row(ui, row, &entries[row.index]);
        }
        if before != (self.tab, self.list.focus) {
            (self.pages, self.hints_shown) = (Pages::default(), 0);
        }
        if let Some(entry) = entries.get(self.list.focus) {
            ui.canvas.fill(inside.cut_left(30.0).middle(1.2, inside.height - 12.0), FADED_INK.faded(0.3));
            self.show_entry(ui, inside.inset(6.0, 4.0), entry);
            page_number(ui, &self.pages, footer);
        }
        let toggled = ui.pressed(InputAction::Journal);
        Transition::back(ui, toggled)
    }
}

fn show_row(ui: &mut Ui, row: ListRow, entry: &JournalEntry) {
    let (mut area, usual) = (row.area.inset(-6.0, 0.0), if entry.is_faded { FADED_INK } else { INK });
    if ui.canvas.icon(
        &entry.icon,
        Rect { width: 30.0, ..area },
        Colour::WHITE.faded(if entry.is_faded { 0.5 } else { 1.0 }),
    ) {
        area.cut_left(36.0);
    }
    let tally = SMALL.coloured(FADED_INK).flush_right();
    ui.canvas.label(&entry.tally, area.cut_right(ui.canvas.width_of(&entry.tally, tally) + 6.0), tally);
    let style = BODY.coloured(if row.has_focus { RED_INK } else { usual });
    ui.canvas.caption(&entry.name, area, style);
}

pub fn reading<'a>(kind: &'a str, name: &'a str, text: &'a str) -> [Passage<'a>; 3] {
    [
        Passage::new(kind, SMALL.coloured(FADED_INK), 0.0),
        Passage::new(name, HEADING.sized(25.0).coloured(RED_INK), 10.0),
        Passage::new(text, STORY.coloured(INK), 16.0),
    ]
}

pub fn page_number(ui: &mut Ui, pages: &Pages, area: Rect) {
    if pages.count > 1 {
        ui.canvas.label(
            &format!("{} / {}", pages.page + 1, pages.count),
            area,
            SMALL.coloured(FADED_INK).flush_right(),
        );
    }
}

fn tasks(journal: &Journal) -> Vec<JournalEntry> {
    let entry = |icon: &str, name: &str, kind: &str, task: &Task| JournalEntry {
        icon: icon.to_owned(),
        name: name.to_owned(),
        kind: kind.to_owned(),
        text: task.text.clone(),
        hints: task.hints.clone(),
        ..JournalEntry::default()
    };
    let quests = journal.quests.iter().map(|quest| JournalEntry {
        tally: if quest.done { "✓" } else { "" }.to_owned(),
        is_faded: quest.done,
        ..entry("quest", &quest.title, if quest.done { tr("Done") } else { tr("A favour") }, &quest.task)
    });
    journal.goal.iter().map(|goal| entry("journal", tr("What next"), "", goal)).chain(quests).collect()
}

fn pages(journal: &Journal) -> Vec<JournalEntry> {
    let entries = journal.pages.iter().map(|page| JournalEntry {
        icon: "page".to_owned(),
        name: page.title.clone(),
        tally: page.number.to_string(),
        kind: text!("Page {number}", number = page.number),
        text: page.text.clone(),
        ..JournalEntry::default()
    });
    entries.collect()
}

fn items(journal: &Journal) -> Vec<JournalEntry> {
    let entries = journal.items.iter().map(|item| JournalEntry {
        icon: item.icon.to_string(),
        name: item.name.clone(),
        tally: if item.count > 1 { format!("× {}", item.count) } else { String::new() },
        text: item.about.clone(),
        ..JournalEntry::default()
    });
    entries.collect()
}

fn places(journal: &Journal) -> Vec<JournalEntry> {
    let entries = journal.areas.iter().filter(|area| area.visited).map(|area| JournalEntry {
        name: area.name.clone(),
        tally: area.share.percentage(),
        text: match area.share {
            Completion { total: 0, .. } => tr("Nothing is hidden here.").to_owned(),
            Completion { found, total } if found == total => tr("You have found everything here.").to_owned(),
            _ => area
                .tallies
                .iter()
                .map(|(what, it)| {
                    text!("{things}: {found} of {total}", things = what, found = it.found, total = it.total) + "\n"
                })
                .collect(),
        },
        share: (area.share.total > 0).then(|| area.share.found as f32 / area.share.total as f32),
        ..JournalEntry::default()
    });
    entries.collect()
}

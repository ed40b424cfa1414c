//! What the journal shows: the goal, quests, pages, items and the share found.

use super::completion::{Completion, tallies};
use super::pins::Pin;
use super::{Event, Game};
use crate::language::tr;
use crate::rules::Progress;
use crate::world::data::{Data, Quest};
use crate::world::vocabulary::fill_in;
use crate::world::{Level, MarkKind, Mention, Name};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    pub goal: Option<Task>,
    /// Those that are open come first.
    pub quests: Vec<QuestNote>,
    /// The index of an open quest that leads to a place on this map, unless the goal does too.
    pub quest_at_hand: Option<usize>,
    pub pages: Vec<PageNote>,
    pub pages_total: usize,
    pub items: Vec<ItemNote>,
    pub areas: Vec<AreaNote>,
    pub share: Completion,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Task {
    pub text: String,
    /// From a nudge to the answer.
    pub hints: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestNote {
    pub title: String,
    pub task: Task,
    pub done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageNote {
    pub number: u32,
    pub title: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ItemNote {
    pub name: String,
    pub about: String,
    pub icon: Name,
    pub count: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AreaNote {
    pub id: Name,
    pub name: String,
    /// Its place on the chart of the world, from 0 to 1.
    pub at: Option<[f32; 2]>,
    pub visited: bool,
    pub share: Completion,
    /// The same, for each kind of find.
    pub tallies: BTreeMap<String, Completion>,
    /// The kinds of pin that are in it.
    pub pins: Vec<MarkKind>,
    /// The areas that its exits lead to.
    pub joins: Vec<Name>,
}

/// What the player has been told of, so that only changes are announced.
#[derive(Clone, Debug, PartialEq)]
pub struct Milestones {
    goal: Option<usize>,
    quests: Vec<Option<bool>>,
}

impl Milestones {
    pub fn of(data: &Data, progress: &Progress) -> Self {
        Self {
            goal: data.goals.iter().position(|goal| goal.is_open(progress)),
            quests: data.quests.values().map(|quest| quest.status(progress)).collect(),
        }
    }
}

impl Game {
    pub fn journal(&self) -> Journal {
        let (data, progress) = (&self.world.data, &self.progress);
        let mut quests: Vec<_> = data.quests.values().filter_map(|quest| self.quest_note(quest)).collect();
        quests.sort_by_key(|quest| quest.done);
        let pages = data.pages.iter().filter(|(id, _)| progress.is_set(*id)).map(|(_, page)| page);
        let mut pages: Vec<_> = pages
            .map(|page| PageNote {
                number: page.number,
                title: tr(&page.title).to_owned(),
                text: fill_in(&page.text, progress),
            })
            .collect();
        pages.sort_by_key(|page| page.number);
        Journal {
            goal: self.goal(),
            quest_at_hand: self.quest_at_hand(&quests),
            quests,
            pages,
            pages_total: data.pages.len(),
            items: self.item_notes(&self.world.levels()),
            areas: self.areas(),
            share: Completion::of(&self.world, progress),
        }
    }

    pub fn goal(&self) -> Option<Task> {
        self.world.data.goal(&self.progress).map(|goal| self.task(&goal.text, &goal.hints))
    }

    pub fn areas(&self) -> Vec<AreaNote> {
        let (mut areas, pins) = (BTreeMap::<Name, Vec<Rc<Level>>>::new(), self.pins());
        self.world.levels().into_iter().for_each(|level| areas.entry(level.area.clone()).or_default().push(level));
        areas.iter().map(|(area, levels)| self.area_note(area, levels, &pins)).collect()
    }

    fn quest_at_hand(&self, quests: &[QuestNote]) -> Option<usize> {
        let pin = self.pins().into_iter().find(|pin| pin.level.id == self.visit.level.id)?;
        quests.iter().position(|quest| pin.kind == MarkKind::Quest && *quest.title == *tr(&pin.label))
    }

    fn task(&self, text: &str, hints: &[String]) -> Task {
        let fill = |text: &str| fill_in(text, &self.progress);
        Task { text: fill(text), hints: hints.iter().map(|hint| fill(hint)).collect() }
    }

    fn quest_note(&self, quest: &Quest) -> Option<QuestNote> {
        let done = quest.status(&self.progress)?;
        let task = if done {
            Some(self.task(&quest.ending, &[]))
        } else {
            quest.step(&self.progress).map(|step| self.task(&step.text, &step.hints))
        };
        Some(QuestNote { title: tr(&quest.title).to_owned(), task: task.unwrap_or_default(), done })
    }

    /// An item that a map gives is listed even if no file describes it.
    fn item_notes(&self, levels: &[Rc<Level>]) -> Vec<ItemNote> {
        let data = &self.world.data;
        let mentions = levels.iter().flat_map(|level| &level.entities).flat_map(|entity| entity.mentions.iter());
        let given =
            mentions.chain(data.mentions.iter().map(|(.., mention)| mention)).filter_map(|mention| match mention {
                Mention::Item(item) if !data.pages.contains_key(item) => Some(item),
                _ => None,
            });
        let held: BTreeSet<&Name> = data.items.keys().chain(given).filter(|item| self.progress.is_set(*item)).collect();
        let note = |id: &Name| ItemNote {
            name: data.item_name(id),
            about: data.items.get(id).map(|item| fill_in(&item.about, &self.progress)).unwrap_or_default(),
            icon: data.item_look(id),
            count: self.progress.count(id),
        };
        held.into_iter().map(note).collect()
    }

    fn area_note(&self, id: &Name, levels: &[Rc<Level>], pins: &[Pin]) -> AreaNote {
        let (own, tallies) = (|| levels.iter(), tallies(levels, &self.world.data, &self.progress, Some(id)));
        // Hidden ways stay hidden, so only what is marked as an exit joins two areas.
        let exits = own().flat_map(|level| level.entities.iter().filter_map(|entity| self.map_beyond(level, entity)));
        let beyond = exits.filter_map(|map| self.world.loaded_level(&map)).filter(|level| level.members.is_empty());
        let joins: BTreeSet<Name> = beyond.map(|level| level.area.clone()).filter(|area| area != id).collect();
        let described = self.world.data.areas.get(id);
        let mut pins: Vec<_> = pins.iter().filter(|pin| pin.area == *id).map(|pin| pin.kind).collect();
        pins.dedup();
        let title = own().min_by_key(|level| level.id != *id).map(|level| level.title.to_string());
        AreaNote {
            id: id.clone(),
            name: tr(&described.map(|area| area.name.clone()).or(title).unwrap_or_default()).to_owned(),
            at: described.and_then(|area| area.at),
            visited: own().any(|level| self.has_visited(level)),
            share: Completion::sum(&tallies),
            tallies,
            pins,
            joins: joins.into_iter().collect(),
        }
    }

    pub(super) fn announce_milestones(&mut self) {
        let world = self.world.clone();
        let now = Milestones::of(&world.data, &self.progress);
        let before = std::mem::replace(&mut self.milestones, now.clone());
        self.playback.wants_save |= now != before;
        for (quest, (now, before)) in world.data.quests.values().zip(now.quests.iter().zip(&before.quests)) {
            let (event, sound) = match (before, now) {
                (None, Some(false)) if !quest.quiet => (Event::QuestStarted(quest.title.clone()), "quest"),
                (Some(false), Some(true)) => (Event::QuestDone(quest.title.clone()), "quest_done"),
                _ => continue,
            };
            self.events.push(event);
            self.sound(sound);
        }
        self.events.extend((now.goal != before.goal).then_some(Event::GoalChanged));
    }
}

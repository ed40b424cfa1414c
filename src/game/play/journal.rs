//! What the journal shows: the goal, quests, pages, items and the share found.

use super::Game;
use crate::game::data::{Data, Quest};
use crate::game::vocabulary::fill_in;
use crate::game::{Event, Level, Name, Progress, World};
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    pub goal: Option<Task>,
    /// Those that are open come first.
    pub quests: Vec<QuestNote>,
    pub pages: Vec<PageNote>,
    pub pages_total: usize,
    pub items: Vec<ItemNote>,
    pub areas: Vec<AreaNote>,
    pub found: u32,
    pub total: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Task {
    pub text: String,
    pub hint: Option<String>,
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
    pub found: u32,
    pub total: u32,
    /// The areas that its exits lead to.
    pub joins: Vec<Name>,
    pub maps: Vec<Name>,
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

/// How many things have been found or completed, and how many there are, in one area or in all.
pub fn share_found(world: &World, progress: &Progress, area: Option<&str>) -> (u32, u32) {
    let levels = world.levels();
    let levels = levels.iter().filter(|level| area.is_none_or(|area| *level.area == *area));
    let flags: BTreeSet<&Name> = levels.flat_map(|level| &level.finds).collect();
    let quests = world.data.quests.values().filter(|quest| area.is_none() || quest.area.as_deref() == area);
    let finds =
        flags.into_iter().map(|flag| progress.is_set(flag)).chain(quests.map(|quest| quest.done.holds(progress)));
    finds.fold((0, 0), |(found, total), is_found| (found + u32::from(is_found), total + 1))
}

impl Game {
    pub fn journal(&self) -> Journal {
        let (data, progress) = (&self.world.data, &self.progress);
        let mut quests: Vec<_> = data.quests.values().filter_map(|quest| self.quest_note(quest)).collect();
        quests.sort_by_key(|quest| quest.done);
        let pages = data.pages.iter().filter(|(id, _)| progress.is_set(id)).map(|(_, page)| page);
        let mut pages: Vec<_> = pages
            .map(|page| PageNote { number: page.number, title: page.title.clone(), text: page.text.clone() })
            .collect();
        pages.sort_by_key(|page| page.number);
        let levels = self.world.levels();
        let areas: BTreeSet<&Name> = levels.iter().map(|level| &level.area).collect();
        let (found, total) = share_found(&self.world, progress, None);
        Journal {
            goal: data.goals.iter().find(|goal| goal.is_open(progress)).map(|goal| self.task(&goal.text, &goal.hint)),
            quests,
            pages,
            pages_total: data.pages.len(),
            items: self.item_notes(&levels),
            areas: areas.into_iter().map(|area| self.area_note(area, &levels)).collect(),
            found,
            total,
        }
    }

    fn task(&self, text: &str, hint: &Option<String>) -> Task {
        Task { text: fill_in(text, &self.progress), hint: hint.as_ref().map(|hint| fill_in(hint, &self.progress)) }
    }

    fn quest_note(&self, quest: &Quest) -> Option<QuestNote> {
        let done = quest.status(&self.progress)?;
        let step = quest.steps.iter().rfind(|step| step.when.holds(&self.progress));
        let task = if done {
            Some(self.task(&quest.ending, &None))
        } else {
            step.map(|step| self.task(&step.text, &step.hint))
        };
        Some(QuestNote { title: quest.title.clone(), task: task.unwrap_or_default(), done })
    }

    /// An item that a map gives is listed even if no file describes it.
    fn item_notes(&self, levels: &[Rc<Level>]) -> Vec<ItemNote> {
        let data = &self.world.data;
        let mentions = levels.iter().flat_map(|level| &level.entities).flat_map(|entity| &entity.mentions);
        let given =
            mentions.chain(data.mentions.iter().map(|(.., mention)| mention)).filter_map(|mention| match mention {
                crate::game::Mention::Item(item) if !data.pages.contains_key(item) => Some(item),
                _ => None,
            });
        let held: BTreeSet<&Name> = data.items.keys().chain(given).filter(|item| self.progress.is_set(item)).collect();
        let note = |id: &Name| ItemNote {
            name: data.item_name(id),
            about: data.items.get(id).map(|item| item.about.clone()).unwrap_or_default(),
            icon: data.item_look(id),
            count: self.progress.count(id),
        };
        held.into_iter().map(note).collect()
    }

    fn area_note(&self, id: &Name, levels: &[Rc<Level>]) -> AreaNote {
        let own = || levels.iter().filter(|level| level.area == *id);
        // Hidden ways stay hidden, so only what is marked as an exit joins two areas.
        let exits = own().flat_map(|level| level.entities.iter().filter_map(|entity| self.map_beyond(level, entity)));
        let beyond = exits.filter_map(|map| levels.iter().find(|level| level.id == map));
        let joins: BTreeSet<Name> = beyond.map(|level| level.area.clone()).filter(|area| area != id).collect();
        let (described, (found, total)) =
            (self.world.data.areas.get(id), share_found(&self.world, &self.progress, Some(id)));
        let title = own().min_by_key(|level| level.id != *id).map(|level| level.title.to_string());
        AreaNote {
            id: id.clone(),
            name: described.map(|area| area.name.clone()).or(title).unwrap_or_default(),
            at: described.and_then(|area| area.at),
            visited: own().any(|level| level.id == self.visit.level.id || self.seen_elsewhere.contains_key(&level.id)),
            found,
            total,
            joins: joins.into_iter().collect(),
            maps: own().map(|level| level.id.clone()).collect(),
        }
    }

    pub(super) fn announce_milestones(&mut self) {
        let world = self.world.clone();
        let now = Milestones::of(&world.data, &self.progress);
        let before = std::mem::replace(&mut self.milestones, now.clone());
        self.playback.wants_save |= now != before;
        for (quest, (now, before)) in world.data.quests.values().zip(now.quests.iter().zip(&before.quests)) {
            let (event, sound) = match (before, now) {
                (None, Some(false)) => (Event::QuestStarted(quest.title.clone()), "quest"),
                (None | Some(false), Some(true)) => (Event::QuestDone(quest.title.clone()), "quest_done"),
                _ => continue,
            };
            self.events.push(event);
            self.sound(sound);
        }
        self.events.extend((now.goal != before.goal).then_some(Event::GoalChanged));
    }
}

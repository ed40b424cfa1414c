//! How much has been found: lamps, beacons, chests, pickups, rings and quests.

use crate::language::{phrase, tr};
use crate::rules::Progress;
use crate::world::data::Data;
use crate::world::{Entity, Level, Mention, Trait, World};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    pub found: u32,
    pub total: u32,
}

impl Completion {
    pub fn of(world: &World, progress: &Progress) -> Self {
        Self::sum(&tallies(&world.levels(), &world.data, progress, None))
    }

    pub fn sum(tallies: &BTreeMap<String, Self>) -> Self {
        tallies
            .values()
            .fold(Self::default(), |sum, one| Self { found: sum.found + one.found, total: sum.total + one.total })
    }

    /// Rounded down, and empty where there is nothing to find.
    pub fn percentage(self) -> String {
        (self.found * 100).checked_div(self.total).map(|share| format!("{share}%")).unwrap_or_default()
    }
}

/// The share of each kind of find on some maps, with the quests of their area or of all. Objects with the same flag count once.
pub fn tallies(
    levels: &[Rc<Level>],
    data: &Data,
    progress: &Progress,
    area: Option<&str>,
) -> BTreeMap<String, Completion> {
    let entities = levels.iter().flat_map(|it| &it.entities);
    let finds: BTreeMap<_, _> = entities.filter(|it| it.behaviour.is_find()).map(|find| (find.flag, find)).collect();
    let finds = finds.into_iter().map(|(flag, find)| (kind_of(find, data), progress.is_set(flag)));
    let quests = data.quests.values().filter(|quest| area.is_none() || quest.area.as_deref() == area);
    let mut tallies = BTreeMap::<String, Completion>::new();
    for (kind, is_found) in finds.chain(quests.map(|quest| (phrase("Favours").to_owned(), quest.done.holds(progress))))
    {
        let share = tallies.entry(tr(&kind).to_owned()).or_default();
        *share = Completion { found: share.found + u32::from(is_found), total: share.total + 1 };
    }
    tallies
}

/// Items and rings go unnamed, so that a tally gives away no surprise.
fn kind_of(find: &Entity, data: &Data) -> String {
    let is_page = |mention: &Mention| matches!(mention, Mention::Item(item) if data.pages.contains_key(item));
    let heading =
        find.class.traits.iter().find_map(|it| if let Trait::Tallied(heading) = it { Some(*heading) } else { None });
    let is_treasure = find.class.property("item").is_some();
    if is_treasure && find.mentions.iter().any(is_page) { phrase("Pages") } else { heading.unwrap_or(find.class.name) }
        .to_owned()
}

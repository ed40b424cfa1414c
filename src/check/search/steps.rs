//! The steps of a play, in words.

use super::index::{Counted, Index};
use super::view::Deed;
use crate::game::LanternSpot;
use std::rc::Rc;

#[derive(Clone)]
pub struct Step {
    pub map: usize,
    pub deed: Deed,
    pub choices: Option<Rc<[String]>>,
    /// It may have closed a way for good.
    pub is_risky: bool,
}

impl Step {
    /// The map and the entity that it is about.
    pub fn subject(&self, index: &Index) -> Option<(usize, usize)> {
        match self.deed {
            Deed::Use(entity) | Deed::StepOn(entity) => Some((self.map, entity)),
            Deed::SetLantern(place) => {
                let mut entities = index.maps[self.map].level.entities.iter();
                let holder =
                    entities.position(|it| it.position == place && it.wants_lantern() == Some(LanternSpot::On));
                Some((self.map, holder?))
            }
            Deed::Arrive(Some(slot)) => {
                let Counted::Stop(stop) = &index.counts[slot].of else { return None };
                let map = index.map_named(&stop.map)?;
                Some((map, index.maps[map].level.entities.iter().position(|it| it.object == stop.object)?))
            }
            _ => None,
        }
    }

    pub fn describe(&self, index: &Index) -> String {
        let subject = self.subject(index).map(|(map, entity)| {
            let level = &index.maps[map].level;
            let entity = &level.entities[entity];
            let name =
                if entity.name.is_empty() { format!("#{}", entity.object) } else { format!("\"{}\"", entity.name) };
            format!("{} {name} on {}", entity.class.name, level.id)
        });
        let deed = match (self.deed, subject) {
            (Deed::Use(_), Some(subject)) => format!("use {subject}"),
            (Deed::StepOn(_), Some(subject)) => format!("step on {subject}"),
            (Deed::SetLantern(_), Some(subject)) => format!("set the lantern on {subject}"),
            (Deed::SetLantern(place), None) => {
                let level = &index.maps[self.map].level;
                let cell = level.map.projection.world_to_cell(place);
                format!("set the lantern down at {},{} on {}", cell.x, cell.y, level.id)
            }
            (Deed::Arrive(_), Some(subject)) => format!("arrive at {subject}"),
            (Deed::Arrive(_), None) => "arrive at the start".to_owned(),
            (Deed::TakeLantern, _) => "take up the lantern".to_owned(),
            (Deed::Recall, _) => "recall or travel".to_owned(),
            _ => "step off the plate".to_owned(),
        };
        self.choices
            .iter()
            .flat_map(|choices| choices.iter())
            .fold(deed, |text, choice| format!("{text}, answer {choice:?}"))
    }
}

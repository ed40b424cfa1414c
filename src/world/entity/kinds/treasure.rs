//! Chests and pickups, which give an item once.

use super::prelude::*;

const ITEM: Property = Property::text("item", "The item or page that it gives. `lantern` is the lantern.");
const COUNT: Property = Property::new("count", PropertyKind::Integer, "1", "How many.");
const EFFECTS: Property = Property::effects("Run after the item is given.");

pub static CHEST: Class = Class {
    name: "chest",
    about: "Gives an item when it is opened.",
    look: "chest",
    half_size: 0.35,
    traits: &[Trait::Tallied(phrase("Treasures"))],
    own_properties: &[ITEM, COUNT, KEY, KEEPS_KEY, NEEDS, REFUSAL, EFFECTS, Property::flag("Set once it is open.")],
    build: |fields| Ok(Box::new(Treasure { gift: gift(fields)?, in_chest: true })),
    ..Class::PLAIN
};

pub static PICKUP: Class = Class {
    name: "pickup",
    about: "An item on the ground, taken by using it or walking over it. It has its item's look and name.",
    look: "pickup",
    half_size: 0.2,
    traits: &[Trait::Tallied(phrase("Treasures"))],
    own_properties: &[ITEM, COUNT, NEEDS, REFUSAL, EFFECTS, Property::flag("Set once it has been taken.")],
    build: |fields| {
        if let Some(item) = fields.name("item")? {
            let is_page = fields.data.pages.contains_key(&item);
            fields.default_look = Some(fields.data.item_look(&item));
            fields.default_label =
                Some(if is_page { phrase("Page").into() } else { fields.data.written_item_name(&item).into() });
        }
        Ok(Box::new(Treasure { gift: gift(fields)?, in_chest: false }))
    },
    ..Class::PLAIN
};

fn gift(fields: &mut Fields) -> Result<Option<Effect>, String> {
    let count = fields.parse("count")?.filter(|count| *count > 0).ok_or("count must be 1 or more")?;
    let gift = fields.name("item")?.map(|item| Effect::Give((&item).into(), count));
    gift.iter().for_each(|gift| gift.mention(&mut fields.mentions));
    Ok(gift)
}

struct Treasure {
    gift: Option<Effect>,
    in_chest: bool,
}

impl Behaviour for Treasure {
    fn pose(&self, treasure: &Entity, now: &Situation) -> Option<Pose> {
        match (self.in_chest, now.is_set(treasure)) {
            (true, true) => Some(Pose::new("open").solid().sounding("chest").bursting(Burst::Glints)),
            (true, false) => Some(Pose::new("closed").solid().offering(How::Use, verb("Open"), now.lack(treasure))),
            (false, true) => None,
            (false, false) => Some(Pose::new("idle").offering(How::Touch, verb("Take"), now.lack(treasure))),
        }
    }

    fn act(&self, treasure: &Entity, action: &mut Action) {
        if !action.is_set(treasure) {
            action.script.extend(self.gift.as_slice());
            action.achieve(treasure);
        }
    }

    fn is_find(&self) -> bool {
        true
    }
}

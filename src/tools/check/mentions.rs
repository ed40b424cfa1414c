//! What an entity refers to, through all the dialogue that it can start.

use crate::world::{Entity, Mention, World};
use std::collections::BTreeSet;

/// The mentions of the dialogues that an entity leads to.
pub fn through_dialogue(world: &World, entity: &Entity) -> Vec<Mention> {
    let (mut found, mut followed) = (entity.mentions.to_vec(), BTreeSet::new());
    let mut next = 0;
    while let Some(mention) = found.get(next).cloned() {
        if let Mention::Dialogue(id) = mention
            && followed.insert(id.clone())
        {
            world.data.dialogue.get(&id).into_iter().flatten().for_each(|speech| speech.mention(&mut found));
        }
        next += 1;
    }
    found.split_off(entity.mentions.len())
}

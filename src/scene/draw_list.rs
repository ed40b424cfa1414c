//! Everything above the ground in one frame, from the back to the front.

use super::cast::Cast;
use super::depth::Entry;
use super::foreground::Foreground;
use super::scenery::{Query, Scenery};
use super::sprite::Sprite;
use super::veil::{Cover, Veil};
use crate::map::{Map, Role};

/// What the list is gathered from.
pub struct Sources<'a> {
    pub scenery: &'a Scenery,
    pub map: &'a Map,
    pub cast: &'a Cast,
    pub foreground: &'a Foreground,
    pub veil: &'a Veil,
}

/// Replaces `list` with flat things and shadows, what stands, the overhead layers, and the player's ghost.
pub fn gather(sources: &Sources, mut overhead: Query, list: &mut Vec<Sprite>) {
    let Sources { scenery, map, cast, foreground, veil } = *sources;
    list.clone_from(&cast.on_ground);
    list.extend(foreground.entries().iter().map(|entry| match *entry {
        Entry::Still(index) => veil.apply(Cover::Still(foreground.stills[index].id), &foreground.stills[index].sprite),
        Entry::Figure(index) => {
            let member = &cast.standing[index];
            member.figure.map_or(member.sprite, |id| veil.apply(Cover::Figure(id), &member.sprite))
        }
    }));
    scenery.visit(map, Role::Overhead, &mut overhead, |still| {
        list.push(veil.apply(Cover::Still(still.id), &still.sprite));
    });
    list.extend(veil.ghost());
    list.extend(veil.hidden_lantern());
}

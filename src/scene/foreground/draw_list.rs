//! Everything above the ground in one frame, from the back to the front.

use crate::map::{Map, Role};
use crate::scene::depth_sort::DepthEntry;
use crate::scene::figures::FigureSprites;
use crate::scene::foreground::Foreground;
use crate::scene::foreground::occluder_fade::{Occluder, OccluderFade};
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{TileLayers, TileQuery};

/// What the list is gathered from.
pub struct DrawListInput<'a> {
    pub layers: &'a TileLayers,
    pub map: &'a Map,
    pub figures: &'a FigureSprites,
    pub foreground: &'a Foreground,
    pub fade: &'a OccluderFade,
}

/// Replaces `list` with flat things and shadows, what stands, the overhead layers, and the player's ghost.
pub fn gather(sources: &DrawListInput, mut overhead: TileQuery, list: &mut Vec<Sprite>) {
    let DrawListInput { layers, map, figures, foreground, fade } = *sources;
    list.clone_from(&figures.on_ground);
    list.extend(foreground.entries().iter().map(|entry| match *entry {
        DepthEntry::Tile(index) => {
            fade.apply(Occluder::Tile(foreground.stills[index].id), &foreground.stills[index].sprite)
        }
        DepthEntry::Figure(index) => {
            let member = &figures.standing[index];
            member.figure.map_or(member.sprite, |id| fade.apply(Occluder::Figure(id), &member.sprite))
        }
    }));
    layers.visit(map, Role::Overhead, &mut overhead, |still| {
        list.push(fade.apply(Occluder::Tile(still.id), &still.sprite));
    });
    list.extend(fade.ghost());
    list.extend(fade.hidden_lantern());
}

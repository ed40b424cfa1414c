//! Everything above the ground in one frame, from the back to the front.

use crate::colour::Colour;
use crate::map::{Map, Role};
use crate::play::HERO_FIGURE;
use crate::scene::depth_sort::DepthEntry;
use crate::scene::figures::FigureSprites;
use crate::scene::foreground::Foreground;
use crate::scene::foreground::occluder_fade::{Occluder, OccluderFade};
use crate::scene::skyline::Skyline;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{TileLayers, TileQuery};
use crate::scene::wind::Wind;
use euclid::vec2;

/// In pixels.
const OUTLINE: f64 = 2.0;
/// Any lighter, and one who is behind a rock seems to stand on it.
const SILHOUETTE: Colour = Colour::hex(0x384070);

/// What the list is gathered from.
pub struct DrawListInput<'a> {
    pub layers: &'a TileLayers,
    pub map: &'a Map,
    pub figures: &'a FigureSprites,
    pub foreground: &'a Foreground,
    pub fade: &'a OccluderFade,
    pub wind: Wind<'a>,
}

/// Replaces `list` with grass, flat things and shadows, what stands, the overhead layers, and what shows of those who are hidden.
pub fn gather(sources: &DrawListInput, mut overhead: TileQuery, skyline: &mut Skyline, list: &mut Vec<Sprite>) {
    let DrawListInput { layers, map, figures, foreground, fade, wind } = *sources;
    let sways = |sprite: &Sprite| layers.art[sprite.drawing].sways;
    skyline.ceiling = foreground.ceiling();
    list.clear();
    foreground.grass.iter().for_each(|(part, body)| wind.add(*part, body, (sways(part), true), list));
    figures.on_ground.iter().for_each(|(sprite, body)| list.extend(skyline.cut(map, body, *sprite)));
    for entry in foreground.entries() {
        match *entry {
            DepthEntry::Tile(index) => {
                let sprite = fade.apply(Occluder::Tile(foreground.stills[index].id), &foreground.stills[index].sprite);
                for &bounds in foreground.parts_of(index) {
                    wind.add(
                        Sprite { bounds, ..sprite },
                        &foreground.stills[index].body,
                        (sways(&sprite), false),
                        list,
                    );
                }
            }
            DepthEntry::Figure(index) => {
                let (member, (body, _)) = (&figures.standing[index], &figures.bodies[index]);
                let sprite = member.figure.map_or(member.sprite, |id| fade.apply(Occluder::Figure(id), &member.sprite));
                list.extend(skyline.cut(map, body, sprite));
            }
        }
    }
    for (member, (body, _)) in
        figures.standing.iter().zip(&figures.bodies).filter(|(it, _)| it.figure == Some(HERO_FIGURE))
    {
        outline(skyline.trace(map, body, member.sprite.bounds), &member.sprite, list);
    }
    layers.visit(map, Role::Overhead, &mut overhead, |still| {
        list.push(fade.apply(Occluder::Tile(still.id), &still.sprite));
    });
    list.extend(fade.ghost());
    list.extend(fade.hidden_lantern());
}

/// The hidden parts of a figure, dimmed, and with a bright edge.
fn outline(skyline: &Skyline, sprite: &Sprite, list: &mut Vec<Sprite>) {
    for shift in [vec2(-OUTLINE, 0.0), vec2(OUTLINE, 0.0), vec2(0.0, -OUTLINE), vec2(0.0, OUTLINE)] {
        let edge = Sprite { placement: sprite.placement.then_translate(shift), glows: true, ..*sprite };
        list.extend(skyline.hidden().map(|part| Sprite { bounds: part.translate(shift), ..edge }));
    }
    list.extend(skyline.hidden().map(|bounds| Sprite { bounds, tint: SILHOUETTE, ..*sprite }));
}

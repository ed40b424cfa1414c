//! Fades whatever hides the player, and shows the lantern through the player.

use crate::geometry::{PlaneBox, PlanePoint};
use crate::map::{Map, Role};
use crate::play::LANTERN_FIGURE;
use crate::scene::depth_sort::DepthEntry;
use crate::scene::figures::FigureSprites;
use crate::scene::foreground::Foreground;
use crate::scene::sprite::Sprite;
use crate::scene::tiles::{PlacedTileId, TileLayers, TileQuery};
use euclid::point2;

const FADED_OPACITY: f32 = 0.6;
const HIDDEN_LANTERN_OPACITY: f32 = 0.8;
/// Opacity lost or regained in a second.
const FADE_RATE: f32 = 2.5;
/// Points on the player's head and chest, as shares of the sprite's box. Hidden feet are no reason to fade.
const VITAL_POINTS: [(f64, f64); 4] = [(0.5, 0.25), (0.5, 0.5), (0.35, 0.4), (0.65, 0.4)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occluder {
    Tile(PlacedTileId),
    Figure(u32),
}

#[derive(Default)]
pub struct OccluderFade {
    faded: Vec<Faded>,
    /// The player, in the last frame.
    hero: Option<Sprite>,
    /// The lantern, if the player stood in front of it in the last frame.
    lantern: Option<Sprite>,
}

struct Faded {
    occluder: Occluder,
    opacity: f32,
    hides_player: bool,
}

impl OccluderFade {
    pub fn update(
        &mut self,
        layers: &TileLayers,
        map: &Map,
        foreground: &Foreground,
        figures: &FigureSprites,
        hero: Option<u32>,
        milliseconds: u64,
    ) {
        self.faded.iter_mut().for_each(|faded| faded.hides_player = false);
        (self.hero, self.lantern) = (None, None);
        let Some(hero) = figures.standing.iter().position(|member| hero.is_some() && member.figure == hero) else {
            return;
        };
        self.hero = Some(figures.standing[hero].sprite);
        let picture: PlaneBox = figures.bodies[hero].0.picture;
        let lantern = figures.standing.iter().position(|member| member.figure == Some(LANTERN_FIGURE));
        let is_behind = |figure: &usize| {
            let mut behind = foreground.entries().iter().take_while(|entry| **entry != DepthEntry::Figure(hero));
            figures.bodies[*figure].0.picture.intersects(&picture)
                && behind.any(|it| *it == DepthEntry::Figure(*figure))
        };
        self.lantern = lantern.filter(is_behind).map(|lantern| figures.standing[lantern].sprite);
        let points: [PlanePoint; 4] = VITAL_POINTS
            .map(|(x, y)| point2(picture.min.x + picture.width() * x, picture.min.y + picture.height() * y));
        let mut consider = |occluder: Occluder, sprite: &Sprite| {
            if points.iter().any(|point| sprite.hides(&layers.art, *point)) {
                match self.faded.iter_mut().find(|faded| faded.occluder == occluder) {
                    Some(faded) => faded.hides_player = true,
                    None => self.faded.push(Faded { occluder, opacity: 1.0, hides_player: true }),
                }
            }
        };
        for entry in foreground.entries().iter().rev().take_while(|entry| **entry != DepthEntry::Figure(hero)) {
            match *entry {
                DepthEntry::Tile(index) => {
                    consider(Occluder::Tile(foreground.stills[index].id), &foreground.stills[index].sprite)
                }
                DepthEntry::Figure(index) => {
                    let member = &figures.standing[index];
                    // Only what towers over the player, such as a beacon: not a lamp post or a neighbour.
                    if let Some(id) = member.figure.filter(|_| member.sprite.bounds.area() > 3.0 * picture.area()) {
                        consider(Occluder::Figure(id), &member.sprite);
                    }
                }
            }
        }
        let mut overhead = TileQuery::new(picture, milliseconds);
        layers.visit(map, Role::Overhead, &mut overhead, |still| consider(Occluder::Tile(still.id), &still.sprite));
    }

    pub fn advance(&mut self, seconds: f64) {
        let step = FADE_RATE * seconds as f32;
        for faded in &mut self.faded {
            faded.opacity = (faded.opacity + if faded.hides_player { -step } else { step }).clamp(FADED_OPACITY, 1.0);
        }
        self.faded.retain(|faded| faded.hides_player || faded.opacity < 1.0);
    }

    /// The player, faintly, to be drawn over everything: several faded things together still hide much.
    pub fn ghost(&self) -> Option<Sprite> {
        let (hero, faintest) = (self.hero?, self.faded.iter().map(|faded| faded.opacity).reduce(f32::min)?);
        Some(Sprite { tint: hero.tint.faded(1.0 - faintest), ..hero })
    }

    /// To be drawn over the player, who would wholly hide a lantern set down underfoot.
    pub fn hidden_lantern(&self) -> Option<Sprite> {
        self.lantern.map(|lantern| Sprite { tint: lantern.tint.faded(HIDDEN_LANTERN_OPACITY), ..lantern })
    }

    fn opacity(&self, occluder: Occluder) -> f32 {
        self.faded.iter().find(|faded| faded.occluder == occluder).map_or(1.0, |faded| faded.opacity)
    }

    pub fn apply(&self, occluder: Occluder, sprite: &Sprite) -> Sprite {
        Sprite { tint: sprite.tint.faded(self.opacity(occluder)), ..*sprite }
    }
}

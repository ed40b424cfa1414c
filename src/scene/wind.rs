//! Gusts that cross the map and lean what sways. A picture is cut in bands that move by whole pixels, so most frames
//! repaint none of it.

use crate::geometry::{PlaneBox, Projection, WorldPoint};
use crate::scene::depth_sort::DepthBody;
use crate::scene::sprite::Sprite;
use euclid::{point2, vec2};
use std::f64::consts::TAU;

/// In cells: from one gust to the next, and how far they go in a second.
const GUST_SPACING: f64 = 26.0;
const GUST_SPEED: f64 = 2.6;
/// The share of the ground that is in a gust.
const GUSTY: f64 = 0.34;
/// Times a second.
const FLUTTER: f64 = 0.45;
/// How much of the lean each band has, from the top.
const BANDS: [f64; 4] = [1.0, 0.66, 0.33, 0.0];
/// Grass leans from a walker who is this many cells away, by up to this many times its sway.
const PARTING: (f64, f64) = (0.9, 3.0);

#[derive(Clone, Copy)]
pub struct Wind<'a> {
    pub projection: &'a Projection,
    /// `None` while the air is still.
    pub seconds: Option<f64>,
    pub walker: Option<WorldPoint>,
    /// Pixels of the screen to one of the art.
    pub scale: f64,
}

impl Wind<'_> {
    /// From 0 in a lull to about 1, or `None` between gusts.
    fn gust_at(&self, place: WorldPoint) -> Option<f64> {
        let (seconds, [across, down]) = (self.seconds?, self.projection.ground_to_screen(place.to_vector()));
        let phase = ((seconds * GUST_SPEED - across - 0.4 * down) / GUST_SPACING).rem_euclid(1.0) / GUSTY;
        let flutter = || ((seconds * FLUTTER + place.x * 0.37 + place.y * 0.23) * TAU).sin();
        (phase < 1.0).then(|| (phase * TAU / 2.0).sin() * (0.65 + 0.35 * flutter()))
    }

    fn parting_at(&self, place: WorldPoint) -> Option<f64> {
        let away = place - self.walker?;
        let [across, _] = self.projection.ground_to_screen(away);
        (away.length() < PARTING.0)
            .then(|| (1.0 - away.length() / PARTING.0) * (across * 8.0).clamp(-1.0, 1.0) * PARTING.1)
    }

    /// Adds a part of a sprite to a list, leaning if it sways. `body` has the box of the whole.
    pub fn add(&self, part: Sprite, body: &DepthBody, (sways, parts): (f64, bool), list: &mut Vec<Sprite>) {
        let place = body.ground.center();
        let pushes = (sways > 0.0).then(|| [self.gust_at(place), parts.then(|| self.parting_at(place)).flatten()]);
        let Some(push) = pushes.into_iter().flatten().flatten().reduce(|a, b| a + b) else { return list.push(part) };
        let (whole, grain) = (body.picture, self.scale.recip().round().max(1.0));
        let edge = |band: usize| match band {
            0 => whole.min.y,
            _ if band == BANDS.len() => whole.max.y,
            _ => (whole.min.y + whole.height() * 0.85 * band as f64 / BANDS.len() as f64).round(),
        };
        for (band, share) in BANDS.into_iter().enumerate() {
            let rows = PlaneBox::new(point2(whole.min.x, edge(band)), point2(whole.max.x, edge(band + 1)));
            let shift = vec2((push * sways * share / grain).round() * grain, 0.0);
            list.extend(rows.intersection(&part.bounds).map(|bounds| Sprite {
                bounds: bounds.translate(shift),
                placement: part.placement.then_translate(shift),
                ..part
            }));
        }
    }
}

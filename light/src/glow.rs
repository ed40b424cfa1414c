//! The sum of the lights on a patch.

use crate::shadows::Bearing;
use crate::surface::{HEIGHT_PARTS, PARTS};
use crate::{FigureShadow, Marks, Picture, Plane, SIDE, Shadows, Source, Surface, Way};
use crate::{at_least, share, unit, vectorised, whole};
use std::ops::Range;

/// Light is kept as a whole number of these parts.
const KEPT_PARTS: f32 = 2048.0;
/// What is higher than a flame counts as this many cells farther from it for each level.
const CLIMB: f32 = 0.7;
/// Fog is thinned in front of a figure, so that nothing that matters is lost in it.
const FIGURE_CLEARS: f32 = 0.24;
const FLAME_TOP: f32 = 0.4;

/// As the channels of a `Source`.
pub struct Glow {
    pub(crate) channels: [Plane<f32>; 4],
    /// The rows that are worked on.
    pub(crate) rows: Range<usize>,
}

/// The same in half the room, for the lights that keep still.
pub struct KeptGlow([Plane<u16>; 4]);

impl Default for Glow {
    fn default() -> Self {
        Self { channels: [[[0.0; SIDE]; SIDE]; 4], rows: 0..SIDE }
    }
}

impl Default for KeptGlow {
    fn default() -> Self {
        Self([[[0; SIDE]; SIDE]; 4])
    }
}

impl Glow {
    /// Starts anew on these rows, from the dark or from what was kept.
    pub fn begin(&mut self, rows: Range<usize>, kept: Option<&KeptGlow>) {
        self.rows = rows.clone();
        vectorised(
            #[inline(always)]
            || {
                for (channel, plane) in self.channels.iter_mut().enumerate() {
                    let own = plane[rows.clone()].as_flattened_mut();
                    let Some(kept) = kept.map(|kept| kept.0[channel][rows.clone()].as_flattened()) else {
                        own.fill(0.0);
                        continue;
                    };
                    for (own, kept) in own.iter_mut().zip(kept) {
                        *own = f32::from(*kept) * (1.0 / KEPT_PARTS);
                    }
                }
            },
        );
    }

    pub fn keep(&self, kept: &mut KeptGlow) {
        for (own, kept) in
            self.channels.as_flattened().as_flattened().iter().zip(kept.0.as_flattened_mut().as_flattened_mut())
        {
            *kept = whole(own * KEPT_PARTS, 65_535.0) as u16;
        }
    }

    /// Adds a light, or takes away the part of it that a figure stops.
    pub fn add(&mut self, surface: &Surface, source: &Source, shadows: &Shadows, behind: Option<&FigureShadow>) {
        let area = behind.map_or(source.area(), FigureShadow::area);
        if !area.intersects(&surface.area()) {
            return;
        }
        let colour = source.colour;
        let colour = if behind.is_some() { [-colour[0], -colour[1], -colour[2], 0.0] } else { colour };
        vectorised(
            #[inline(always)]
            || {
                for y in self.rows.clone() {
                    if !area.intersects(&surface.row_areas[y]) {
                        continue;
                    }
                    let Some(strengths) = strengths(surface, y, source, shadows, behind) else { continue };
                    for (plane, channel) in self.channels.iter_mut().zip(colour) {
                        for (sum, strength) in plane[y].iter_mut().zip(&strengths) {
                            *sum += strength * channel;
                        }
                    }
                }
            },
        );
    }

    /// Lights a figure evenly, but for where the surface is farther along `towards_viewer` than `depth`.
    pub fn light_figure(
        &mut self,
        (surface, marks): (&Surface, &mut Marks),
        picture: &Picture,
        light: [f32; 3],
        (towards_viewer, depth): (Way, f32),
    ) {
        picture.visit(|x, y, texel| {
            if surface.place(x, y).to_vector().dot(towards_viewer) <= depth {
                marks.cover(x, y, texel.alpha, false);
                self.channels[3][y][x] = self.channels[3][y][x].max(FIGURE_CLEARS * share(texel.alpha));
                for (plane, light) in self.channels.iter_mut().zip(light) {
                    plane[y][x] += (light - plane[y][x]) * share(texel.alpha);
                }
            }
        });
    }

    /// Gives at least this light to a figure, and to one sample all round it.
    pub fn outline(&mut self, picture: &Picture, light: [f32; 3]) {
        let around = picture.samples.inflate(1, 1);
        let span =
            |along: Range<i32>| crate::picture::within_patch(along.start)..crate::picture::within_patch(along.end);
        for y in span(around.y_range()) {
            for x in span(around.x_range()) {
                let beside = [[0.0, 0.0], [1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
                let alpha = beside.map(|[right, down]| picture.at(x as f32 + right, y as f32 + down).alpha);
                for (plane, light) in self.channels.iter_mut().zip(light) {
                    plane[y][x] = plane[y][x].max(light * share(alpha.into_iter().fold(0, u8::max)));
                }
            }
        }
    }
}

/// Along one row. `None` if the light reaches none of it.
#[inline(always)]
fn strengths(
    surface: &Surface,
    y: usize,
    source: &Source,
    shadows: &Shadows,
    behind: Option<&FigureShadow>,
) -> Option<[f32; SIDE]> {
    let (mut strengths, mut around, mut steps) = ([0.0; SIDE], [0; SIDE], [0; SIDE]);
    for x in 0..SIDE {
        let (east, south) = (surface.x[y][x] - source.place.x, surface.y[y][x] - source.place.y);
        let (square, rise) = (east * east + south * south, f32::from(surface.rise[y][x]) * (1.0 / HEIGHT_PARTS));
        let (distance, climb) = (square.sqrt(), at_least(rise - source.flame - FLAME_TOP, 0.0) * CLIMB);
        let normal_x = f32::from(surface.normal[0][y][x]) * (1.0 / PARTS);
        let normal_y = f32::from(surface.normal[1][y][x]) * (1.0 / PARTS);
        let turned_away = (normal_x * east + normal_y * south) / at_least(distance, 0.05);
        let facing = unit(1.0 - 1.4 * turned_away - 0.7 * (normal_x * normal_x + normal_y * normal_y));
        let height = f32::from(surface.height[y][x]) * (1.0 / HEIGHT_PARTS);
        strengths[x] = source.strength(square + climb * climb, height) * facing;
        let bearing = Bearing::of(east, south, distance - f32::from(surface.slack[y][x]) * (1.0 / PARTS));
        (around[x], steps[x]) = (bearing.around, bearing.step);
    }
    if let Some(shadow) = behind {
        for (x, strength) in strengths.iter_mut().enumerate() {
            *strength *= shadow.depth_at(surface.x[y][x], surface.y[y][x]);
        }
    }
    if strengths.iter().fold(0, |any, strength| any | strength.to_bits()) == 0 {
        return None;
    }
    if !shadows.is_clear() {
        for (x, strength) in strengths.iter_mut().enumerate().filter(|(_, strength)| **strength > 0.0) {
            *strength *= shadows.light_at(Bearing { around: around[x], step: steps[x] });
        }
    }
    Some(strengths)
}

//! The shadows around one light, by bearing and distance.

use crate::{Obstacle, Place, RAY_STEP, Ray, Site, Way, at_least, whole};
use euclid::vec2;

pub const SITES_IN_A_CELL: i32 = 4;
/// They are spread evenly round a diamond, so that a bearing takes no trigonometry.
const RAYS: usize = 256;
/// Blurring across the rays makes a shadow's edge softer the farther it is from the light.
const BLUR: [u16; 7] = [1, 2, 3, 4, 3, 2, 1];
/// The first ray is repeated after the last.
const RING: usize = RAYS + 1;

/// For each step outwards, the light that each ray still has. It is empty where nothing casts a shadow.
#[derive(Default)]
pub struct Shadows(Vec<[u8; RING]>);

/// Where a point lies among the rays.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bearing {
    /// In 256ths of a ray.
    pub around: u32,
    pub step: u32,
}

impl Bearing {
    #[inline(always)]
    pub fn of(x: f32, y: f32, distance: f32) -> Self {
        let across = x / at_least(x.abs() + y.abs(), 1e-6);
        let quarters = if y >= 0.0 { 1.0 - across } else { 3.0 + across };
        let around = whole(quarters * (RAYS * 64) as f32, (RAYS * 256 - 1) as f32);
        Self { around, step: whole(distance / RAY_STEP, 65_535.0) }
    }
}

fn direction(ray: usize) -> Way {
    let quarters = ray as f32 * 4.0 / RAYS as f32;
    let (across, down) = if quarters < 2.0 { (1.0 - quarters, 1.0) } else { (quarters - 3.0, -1.0) };
    vec2(across, down * (1.0 - across.abs())).normalize()
}

impl Shadows {
    pub fn is_clear(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// `sites` is a square that holds all that the light reaches, and `light` is counted from its corner.
    pub fn cast(&mut self, sites: &[Site], light: Place, height: f32, reach: f32) {
        self.clear();
        if sites.iter().all(|site| site.obstacle == Obstacle::None && site.ground == sites[0].ground) {
            return;
        }
        let side = sites.len().isqrt();
        let index = |along: f32| whole(along * SITES_IN_A_CELL as f32 - 0.499, (side - 1) as f32) as usize;
        let site = |place: Place| sites[index(place.y) * side + index(place.x)];
        let highest = sites.iter().fold(height, |highest, site| at_least(highest, site.floor));
        self.0.resize((reach / RAY_STEP) as usize + 2, [0; RING]);
        self.0[0] = [255; RING];
        for number in 0..RAYS {
            let (way, mut ray) = (direction(number), Ray::new(height, site(light)));
            for (step, ring) in self.0.iter_mut().enumerate().skip(1) {
                let distance = step as f32 * RAY_STEP;
                let here = site(light + way * distance);
                ring[number] = whole(ray.share_on(distance, here.floor) * 255.0, 255.0) as u8;
                ray.pass(distance, here);
                if here.obstacle == Obstacle::Tall && !ray.may_reach(distance, highest) {
                    break;
                }
            }
        }
        self.0.iter_mut().for_each(blur);
    }

    #[inline(always)]
    pub(crate) fn light_at(&self, Bearing { around, step }: Bearing) -> f32 {
        let Some(ring) = self.0.get(step as usize) else { return f32::from(self.is_clear()) };
        let (ray, between) = (usize::from((around >> 8) as u8), around & 255);
        (u32::from(ring[ray]) * (256 - between) + u32::from(ring[ray + 1]) * between) as f32 / (255.0 * 256.0)
    }
}

fn blur(ring: &mut [u8; RING]) {
    let (mut wrapped, half) = ([0; RING + BLUR.len()], BLUR.len() / 2);
    wrapped[..half].copy_from_slice(&ring[RAYS - half..RAYS]);
    wrapped[half..half + RAYS].copy_from_slice(&ring[..RAYS]);
    wrapped[half + RAYS..].copy_from_slice(&ring[..half + 2]);
    let mut sums = [0u16; RING];
    for (shift, weight) in BLUR.into_iter().enumerate() {
        sums.iter_mut().zip(&wrapped[shift..]).for_each(|(sum, light)| *sum += u16::from(*light) * weight);
    }
    ring.iter_mut().zip(sums).for_each(|(light, sum)| *light = (sum / BLUR.iter().sum::<u16>()) as u8);
}

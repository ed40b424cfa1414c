//! The patches near the view, each surveyed once and with the lights that keep still summed once.

use super::fog::Depths;
use super::grid::{PatchId, SampleGrid};
use super::sources::Sources;
use super::survey::{LatticePlaces, MIRROR_REACH, Scenery, Surveyor};
use crate::geometry::{PlaneBox, points_in};
use euclid::default::Box2D;
use lanternwake_light::{Area, Glow, KeptGlow, SIDE, Surface};
use rustc_hash::FxHashMap;

/// Patches within this many samples of the view are made ahead, one in a frame, and are kept a little farther out.
const AHEAD: f64 = 20.0;
const KEPT: f64 = 28.0;

#[derive(Default)]
pub struct Patch {
    pub surface: Surface,
    pub lattice: LatticePlaces,
    pub fog_depths: Depths,
    kept: KeptGlow,
    /// Whether any light that keeps still falls on it. `None` until that is worked out.
    is_lit: Option<bool>,
}

#[derive(Default)]
pub struct Patches {
    pub grid: SampleGrid,
    active: FxHashMap<PatchId, Box<Patch>>,
    pool: Vec<Box<Patch>>,
    surveyor: Surveyor,
}

impl Patch {
    pub fn kept(&self) -> Option<&KeptGlow> {
        (self.is_lit == Some(true)).then_some(&self.kept)
    }
}

impl Patches {
    pub fn get(&self, id: PatchId) -> Option<&Patch> {
        self.active.get(&id).map(|patch| &**patch)
    }

    pub fn get_mut(&mut self, id: PatchId) -> Option<&mut Patch> {
        self.active.get_mut(&id).map(|patch| &mut **patch)
    }

    /// Forgets what a changed area of the plane touches, or everything.
    pub fn invalidate(&mut self, area: Option<PlaneBox>) {
        let reach = MIRROR_REACH * self.grid.spacing;
        let stale = area.map(|area| self.grid.patches_in(PlaneBox::new(area.min, area.max + euclid::vec2(0.0, reach))));
        self.give_up(|id| stale.is_none_or(|stale| stale.contains(id)));
    }

    fn give_up(&mut self, is_unwanted: impl Fn(PatchId) -> bool) {
        self.pool.extend(self.active.extract_if(|id, _| is_unwanted(*id)).map(|(_, patch)| patch));
    }

    /// Makes sure of those in view, and gives which they are.
    pub fn cover(&mut self, scenery: Scenery, grid: SampleGrid, seen: PlaneBox) -> Box2D<i32> {
        let around = |samples: f64| grid.patches_in(seen.inflate(samples * grid.spacing, samples * grid.spacing));
        let (is_regridded, kept) = (std::mem::replace(&mut self.grid, grid) != grid, around(KEPT));
        self.give_up(|id| is_regridded || !kept.contains(id));
        let visible = grid.patches_in(seen);
        let next = points_in(around(AHEAD)).find(|id| !visible.contains(*id) && !self.active.contains_key(id));
        for id in points_in(visible).chain(next) {
            self.active.entry(id).or_insert_with(|| {
                let mut patch = self.pool.pop().unwrap_or_default();
                self.surveyor.survey(scenery, grid.patch(id), &mut patch.surface, &mut patch.lattice);
                patch.is_lit = None;
                patch.fog_depths.forget();
                patch
            });
        }
        visible
    }

    /// Around all the ground that they show.
    pub fn ground(&self) -> Area {
        self.active.values().fold(Area::zero(), |all, patch| all.union(&patch.surface.area()))
    }

    /// Sums the kept lights on each patch that is new, or on which they have changed.
    pub fn relight(&mut self, sources: &Sources, glow: &mut Glow) {
        for patch in self.active.values_mut() {
            let area = patch.surface.area();
            if patch.is_lit.is_some() && !sources.changed.iter().any(|changed| changed.intersects(&area)) {
                continue;
            }
            let mut kept = sources.all().filter(|it| it.is_kept && it.source.area().intersects(&area)).peekable();
            patch.is_lit = Some(kept.peek().is_some());
            if kept.peek().is_some() {
                glow.begin(0..SIDE, None);
                kept.for_each(|light| glow.add(&patch.surface, &light.source, &light.shadows, None));
                glow.keep(&mut patch.kept);
            }
        }
    }
}

//! How things stand on a map. Each answer is worked out when it is asked for, and reads only what it depends on.

use super::Progress;
use super::beams::Beams;
use super::contact::node_under;
use crate::collision::{CollisionOverride, Fine, FineBox, Floor, node_to_world, quarter_at};
use crate::geometry::{WorldPoint, WorldVector};
use crate::world::{
    Condition, Counts, Flag, Handle, Level, Offer, Perception, Pose, Situation, Square, SquareGround, Stimulus,
    Waterway, square_of,
};
use std::cell::RefCell;
use std::rc::Rc;

pub struct MapState<'a> {
    pub level: &'a Level,
    pub counts: &'a Counts,
    lantern: Option<WorldPoint>,
    player: Option<WorldPoint>,
    /// The circuits whose beams have been traced.
    traced: RefCell<Vec<(usize, Rc<Beams>)>>,
}

/// What one entity can tell of its surroundings.
struct Observer<'a> {
    state: &'a MapState<'a>,
    index: usize,
    /// Known beforehand while a beam is being traced.
    is_struck: Option<bool>,
}

impl<'a> MapState<'a> {
    pub fn new(level: &'a Level, progress: &'a Progress) -> Self {
        let player = (progress.player.map == level.id).then_some(progress.player.position);
        Self::with_player(level, progress, player)
    }

    pub(super) fn with_player(level: &'a Level, progress: &'a Progress, player: Option<WorldPoint>) -> Self {
        let lantern = progress.lantern_on(&level.id);
        Self { level, counts: &progress.counts, lantern, player, traced: RefCell::default() }
    }

    /// `None` if the entity is absent.
    pub fn pose(&self, index: usize) -> Option<Pose> {
        self.pose_if_struck(index, None)
    }

    pub(super) fn pose_if_struck(&self, index: usize, is_struck: Option<bool>) -> Option<Pose> {
        let around = &Observer { state: self, index, is_struck };
        self.level.entities[index].pose(&Situation(around))
    }

    pub fn offer(&self, index: usize) -> Option<Offer> {
        self.pose(index)?.offer
    }

    pub(super) fn senses(&self, index: usize) -> bool {
        let around = &Observer { state: self, index, is_struck: None };
        self.level.entities[index].senses(&Situation(around))
    }

    /// `None` while it is being carried.
    pub fn handle(&self, index: usize) -> Option<Handle> {
        let entity = &self.level.entities[index];
        Some(Handle::at(index, entity, entity.spot(self.counts)?))
    }

    /// The plates and stands in reach of a place. The lantern goes on one of them, and not on the ground.
    pub fn holders_in_reach(&self, place: WorldPoint) -> impl Iterator<Item = usize> {
        let is_reached = move |index: usize| self.handle(index).is_some_and(|it| it.is_reached_from(place, self));
        self.level.wiring().holders_near(place).filter(move |index| is_reached(*index) && self.pose(*index).is_some())
    }

    /// The plate or stand that the lantern is on.
    pub fn holder_of_lantern(&self) -> Option<usize> {
        let lantern = self.lantern?;
        let mut holders = self.level.wiring().holders_near(lantern);
        holders.find(|it| self.level.entities[*it].position.distance_to(lantern) < 0.1 && self.pose(*it).is_some())
    }

    pub fn waterway(&self, boat: usize) -> Option<Rc<Waterway>> {
        let fogs = self.level.wiring().thick_fogs.iter().copied().filter(|fog| self.pose(*fog).is_some());
        self.level.waterway(boat, fogs.collect())
    }

    /// Tells the spots that a boat can be rowed to from its own.
    pub fn can_row_to(&self, boat: usize) -> impl Fn(usize) -> bool + use<'a> {
        let entity = &self.level.entities[boat];
        let route = self.waterway(boat).zip(entity.water().and_then(|_| entity.spot(self.counts)));
        move |to| route.as_ref().is_some_and(|(way, from)| way.joins(entity.position_at(*from), entity.position_at(to)))
    }

    /// Each of those, with each place ashore that is beside it.
    pub fn landings(&self, boat: usize) -> impl Iterator<Item = (usize, WorldPoint)> + use<'a> {
        let (entity, is_joined) = (&self.level.entities[boat], self.can_row_to(boat));
        entity.landings().filter(move |(spot, _)| is_joined(*spot))
    }

    pub fn beams(&self, circuit: usize) -> Rc<Beams> {
        let known = self.traced.borrow().iter().find(|(own, _)| *own == circuit).map(|(_, beams)| beams.clone());
        known.unwrap_or_else(|| {
            let beams = Rc::new(Beams::trace(self, circuit));
            self.traced.borrow_mut().push((circuit, beams.clone()));
            beams
        })
    }

    /// The ground of a square whose tiles can change.
    pub(super) fn changed_ground(&self, square: Square) -> Option<SquareGround> {
        let edits = &self.level.wiring().tile_edits;
        let active = edits.at(square)?.iter().filter(|edit| self.pose(**edit).is_some());
        Some(edits.ground(self.level, square, active.copied().collect()))
    }

    /// Whether something stands on blocked ground here. Water blocks too, but nothing stands on it.
    pub(super) fn is_wall(&self, square: Square) -> bool {
        self.changed_ground(square).map_or_else(|| self.level.is_wall(&[], square), |ground| ground.is_wall)
    }

    /// What an entity does to a quarter of the ground.
    pub fn override_at(&self, index: usize, quarter: Fine) -> Option<CollisionOverride> {
        let entity = &self.level.entities[index];
        entity.spot(self.counts).filter(|spot| entity.covers(*spot, quarter))?;
        self.pose(index)?.footing
    }

    /// Whether a quarter is open, given what the entities on it do to it.
    pub fn is_open_under(&self, quarter: Fine, overrides: impl Iterator<Item = CollisionOverride>) -> bool {
        let mut is_opened = false;
        for change in overrides {
            if change == CollisionOverride::Blocks {
                return false;
            }
            is_opened = true;
        }
        is_opened || self.is_open_as_drawn(quarter)
    }

    pub(super) fn overrides_at(&self, quarter: Fine) -> impl Iterator<Item = CollisionOverride> {
        let near = self.level.wiring().on_ground(node_to_world(quarter) + WorldVector::splat(0.125));
        near.filter_map(move |index| self.override_at(index, quarter))
    }

    /// The place nearest to a point where a body fits.
    pub fn nearest_free(&self, point: WorldPoint) -> WorldPoint {
        [3, 8, 20, 48]
            .into_iter()
            .find_map(|quarters| self.room_within(point, quarters))
            .or_else(|| self.level.ground().nearest_free(point))
            .unwrap_or(point)
    }
}

impl Floor for MapState<'_> {
    fn is_open(&self, quarter: Fine) -> bool {
        self.is_open_under(quarter, self.overrides_at(quarter))
    }

    fn is_open_as_drawn(&self, quarter: Fine) -> bool {
        let changed = self.changed_ground(square_of(node_to_world(quarter)));
        changed.map_or_else(|| self.level.ground().is_open(quarter), |ground| ground.is_open(quarter))
    }

    fn height_of(&self, place: WorldPoint) -> f64 {
        self.level.map.relief.height(place)
    }

    fn blocked_by(&self, entity: u32) -> Option<FineBox> {
        self.pose(entity as usize).filter(|pose| pose.footing == Some(CollisionOverride::Blocks))?;
        let entity = &self.level.entities[entity as usize];
        Some(entity.extent_at(entity.spot(self.counts)?))
    }
}

impl Perception for Observer<'_> {
    fn holds(&self, condition: &Condition) -> bool {
        condition.holds(self.state.counts)
    }

    fn is_at_least(&self, flag: Flag, least: i32) -> bool {
        self.state.counts.is_at_least(flag, least)
    }

    fn feels(&self, stimulus: Stimulus) -> bool {
        let (state, wiring) = (self.state, self.state.level.wiring());
        let entity = &state.level.entities[self.index];
        match stimulus {
            Stimulus::Beam => self.is_struck.unwrap_or_else(|| {
                wiring.beam_circuit(self.index).is_some_and(|circuit| state.beams(circuit).struck.contains(&self.index))
            }),
            Stimulus::Lamp => wiring
                .lamps_over(self.index)
                .any(|lamp| state.pose_if_struck(lamp, Some(false)).is_some_and(|pose| pose.lamp_radius.is_some())),
            Stimulus::Lantern => state.lantern.is_some_and(|lantern| state.level.feels_lantern(entity, lantern)),
            Stimulus::Player => state.player.is_some_and(|player| entity.is_stood_on_at(node_under(player))),
            Stimulus::Thing => wiring.movers_over(state.level, self.index).any(|thing| {
                let thing = &state.level.entities[thing];
                thing.spot(state.counts).is_some_and(|spot| thing.covers(spot, quarter_at(entity.position)))
                    && thing.when.holds(state.counts)
            }),
        }
    }
}

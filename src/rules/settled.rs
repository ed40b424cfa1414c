//! How everything on a map stands, all at once: what is drawn and walked on.

use super::{Beam, MapState, Progress, sensors};
use crate::world::{LampLight, Level, Offer, Pose};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settled {
    /// One for each entity: `None` if it is absent.
    pub poses: Vec<Option<Pose>>,
    /// And the spot that each is at: `None` while it is being carried.
    pub spots: Vec<Option<usize>>,
    pub lamps: Vec<LampLight>,
    pub beams: Vec<Beam>,
}

impl Settled {
    pub fn of(level: &Level, progress: &Progress) -> Self {
        Self::from_state(&MapState::new(level, progress))
    }

    /// As it would be with the player elsewhere.
    pub fn without_player(level: &Level, progress: &Progress) -> Self {
        let mut progress = progress.clone();
        sensors::settle(level, &mut progress, None, level.wiring().all_circuits());
        Self::from_state(&MapState::with_player(level, &progress, None))
    }

    fn from_state(state: &MapState) -> Self {
        let (entities, circuits) = (&state.level.entities, &state.level.wiring().circuits);
        let poses: Vec<_> = (0..entities.len()).map(|index| state.pose(index)).collect();
        let lamps = entities.iter().zip(&poses).filter_map(|(entity, pose)| {
            Some(LampLight { position: entity.position, radius: pose.as_ref()?.lamp_radius? })
        });
        let shining = (0..circuits.len()).filter(|circuit| !circuits[*circuit].sources.is_empty());
        let beams = shining.flat_map(|circuit| state.beams(circuit).stretches.clone());
        let spots = entities.iter().map(|entity| entity.spot(state.counts)).collect();
        Self { spots, lamps: lamps.collect(), beams: beams.collect(), poses }
    }

    pub fn offer(&self, entity: usize) -> Option<Offer> {
        self.poses.get(entity)?.as_ref()?.offer
    }
}

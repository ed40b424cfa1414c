//! The place that lives behind the title, with no player in it.

use super::{Game, Snapshot};
use crate::geometry::WorldPoint;
use crate::rules::{Place, Progress};
use crate::world::World;
use std::rc::Rc;

pub struct Backdrop {
    game: Game,
    pub place: WorldPoint,
}

impl Backdrop {
    /// Without a title scene, it is the place where play begins.
    pub fn of(world: &Rc<World>) -> Option<Self> {
        let scene = world.data.title_scene.as_ref();
        let map = scene.map_or(Ok(world.start_level().clone()), |scene| world.level(&scene.place.map)).ok()?;
        let own = scene.and_then(|scene| map.place_of(scene.place.place.as_ref()?)).unwrap_or_else(|| map.start());
        let (level, shift) = world.played_as(&map);
        let mut progress = Progress::new(world, Place::on(&level, own + shift));
        scene.iter().flat_map(|scene| &scene.set).for_each(|flag| progress.counts.set(&**flag, 1));
        let mut game = Game::begin(world.clone(), progress, level, Default::default());
        // Nobody there must turn to, or run from, a player who is not shown.
        game.walker.position = game.visit.level.confine(WorldPoint::splat(f64::MIN));
        game.visit.follow(game.walker.position, Some(own + shift));
        Some(Self { game, place: own + shift })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tick(&mut self) {
        self.game.events.clear();
        self.game.ticks += 1;
        self.game.animate(true);
        self.game.visit.update_states(None, &mut self.game.events);
    }

    pub fn show(&self, snapshot: &mut Snapshot) {
        self.game.show(snapshot);
        snapshot.hero.take().into_iter().for_each(|hero| snapshot.figures.truncate(hero));
        snapshot.figures.iter_mut().for_each(|figure| figure.has_news = false);
        snapshot.room = None;
    }
}

//! The things and places that a script names.

use super::tokens::Tokens;
use crate::geometry::WorldPoint;
use crate::play::Game;
use crate::world::{Entity, Handle, LANTERN, suggestion};

#[derive(Clone, Debug)]
pub enum StepTarget {
    /// An object's name, `#` and its id, or a cell as `X,Y`.
    Named(String),
    Point(WorldPoint),
}

/// A target as it is now.
pub struct ResolvedTarget<'a> {
    /// Its index among the map's entities, if it is one.
    pub entity: Option<(u32, &'a Entity)>,
    pub position: WorldPoint,
    /// Of a thing that moves, which may lie another way than it began.
    moved: Option<Handle>,
}

impl StepTarget {
    pub fn parse(tokens: &mut Tokens) -> Result<Self, String> {
        tokens.take("an object or a cell").map(|word| Self::Named(word.to_owned()))
    }

    /// Makes it mean what it now does, wherever in a seamless world the player goes.
    pub fn fix(&mut self, game: &Game) {
        if let (Self::Named(name), false) = (self, game.level().members.is_empty()) {
            *name = game.level().full_name(name, game.position()).unwrap_or_else(|| name.clone());
        }
    }

    pub fn find<'a>(&self, game: &'a Game) -> Result<ResolvedTarget<'a>, String> {
        let level = game.level();
        let name = match self {
            Self::Named(name) => name,
            Self::Point(position) => return Ok(ResolvedTarget::point(*position)),
        };
        if let Some(index) = level.named_near(name, game.position()).next() {
            let entity = &level.entities[index];
            let is_point = entity.bounds.width() <= 1.0 && entity.bounds.height() <= 1.0;
            let moved = game
                .figure_position(index as u32)
                .filter(|_| is_point || entity.behaviour.flies() || entity.mobility.is_some());
            return Ok(ResolvedTarget {
                entity: Some((index as u32, entity)),
                position: moved.unwrap_or(entity.position),
                moved: game.handle(index as u32).filter(|_| entity.mobility.is_some()),
            });
        }
        let lantern = || game.progress().lantern_on(&level.id).filter(|_| name == LANTERN);

        let position =
            level.place_near(name, game.position()).or_else(lantern).or_else(|| game.spot(name)).ok_or_else(|| {
                let names =
                    game.own_map().map.objects().map(|object| object.name.as_str()).filter(|name| !name.is_empty());
                format!("there is no \"{name}\" on the map {}{}", game.own_map().id, suggestion(name, names))
            })?;
        Ok(ResolvedTarget::point(position))
    }
}

impl ResolvedTarget<'_> {
    fn point(position: WorldPoint) -> Self {
        Self { entity: None, position, moved: None }
    }

    /// How far a point is from the target's edge.
    pub fn distance_to(&self, point: WorldPoint) -> f64 {
        match (self.moved, self.entity) {
            (Some(handle), _) => handle.distance_to(point),
            (_, Some((_, entity))) => entity.distance_to(point - (self.position - entity.position)),
            _ => (point - self.position).length(),
        }
    }

    /// A point is reached as the lantern would be if it stood there.
    pub fn handle(&self) -> Handle {
        let of_entity = |(index, entity)| Handle::moved(index as usize, entity, self.position);
        self.moved.or(self.entity.map(of_entity)).unwrap_or(Handle::lantern(self.position))
    }

    /// How far its edge can be from its position.
    pub fn radius(&self) -> f64 {
        self.entity.map_or(0.0, |(_, entity)| entity.bounds.size().to_vector().length())
    }
}

/// Where a point is, in the words of an error.
pub fn describe(game: &Game, point: WorldPoint) -> String {
    game.level().describe_place(point)
}

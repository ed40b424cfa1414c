//! The rules as a whole, on the maps of `tests/entities`. The scripts there cover each kind by itself.

mod arrival;
mod flying;
mod height;
mod island_order;
mod ledges;
mod loading;
mod migrations;
mod moving;
mod open_country;
mod pins;
mod play;
mod puffs;
mod random_input;
mod reach;
mod scenes;
mod showing;
mod worlds;

use super::*;
use crate::files::Location;
use crate::geometry::{Cell, WorldPoint};
use crate::map::{Column, Content, Layer, Map, Object, Properties, Role, Shape};
use crate::world::*;
use std::rc::Rc;

fn fixture(name: &str) -> Rc<World> {
    World::open(&Location::Disk("tests/entities".into()).join(name)).unwrap()
}

/// A class, a cell, and properties.
type Placed<'a> = (&'a str, [i32; 2], &'a [(&'a str, &'a str)]);

/// Each object is named after its class.
fn sketch(rows: &[&str], objects: &[Placed], data: &str) -> Rc<World> {
    furnish(Map::sketch(rows), objects, data)
}

fn furnish(mut map: Map, objects: &[Placed], data: &str) -> Rc<World> {
    let objects = (1..).zip(objects).map(|(id, (class, cell, values))| {
        let mut properties = Properties::default();
        values.iter().for_each(|(name, value)| properties.set(name, value));
        let (name, position) = ((*class).to_owned(), map.projection.cell_to_world((*cell).into()));
        Object {
            part: 0,
            id,
            class: name.clone(),
            name,
            visible: true,
            position,
            shape: Shape::Point,
            tile: None,
            properties,
        }
    });
    let layer = Layer::new("entities", Role::Foreground, Content::Objects(objects.collect()));
    map.layers.push(layer);
    World::from_map(map, data).unwrap()
}

/// Five rows, as high in each column as its digit says. The player begins in the second column of the middle row.
fn terraces(heights: &str, objects: &[Placed], data: &str) -> Game {
    let mut map = Map::sketch(&[&*".".repeat(heights.len()); 5]);
    for (x, digit) in (0..).zip(heights.bytes()) {
        let column = Column { ground: f32::from(digit - b'0'), ..Column::default() };
        (0..5).for_each(|y| map.raise(Cell::new(x, y), column));
    }
    Game::new(furnish(map, &[&[("spawn", [1, 2], &[][..])], objects].concat(), data))
}

impl Game {
    /// Gives the command, and ticks until the game waits for the player.
    fn perform(&mut self, command: Command) -> Vec<Event> {
        let mut events = self.tick(&command.into()).to_vec();
        while self.line().is_none() && (self.is_busy() || self.is_walking()) {
            events.extend_from_slice(self.tick(&Input::default()));
        }
        events
    }

    fn click(&mut self, name: &str) -> Vec<Event> {
        self.perform(Command::UseFigure(self.level().find(name).unwrap() as u32))
    }

    fn read_on(&mut self) {
        while self.line().is_some_and(|line| line.choices.is_empty()) {
            self.perform(Command::Use);
        }
    }

    fn rest(&mut self, ticks: u32, input: Input) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.tick(&input).to_vec()).collect()
    }

    fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.show(&mut snapshot);
        snapshot
    }

    fn cell(&self) -> Cell {
        self.map().projection.world_to_cell(self.position())
    }
}

/// A push that goes along the map's x axis.
fn eastwards(run: bool) -> Input {
    Input { push: [std::f64::consts::FRAC_1_SQRT_2; 2], run, ..Input::default() }
}

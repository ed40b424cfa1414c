//! What one page of the map screen is a picture of, and the painting of it.

use super::parchment::{Parchment, SheetFrame};
use crate::geometry::{CellBox, PixelSize, WorldBox, WorldPoint, WorldVector, corners, in_plan};
use crate::play::Game;
use crate::scene::TileColours;
use crate::ui::StageFactory;
use crate::ui::ground_samples::GroundSamples;
use crate::world::{Level, Name, square_around};
use std::rc::Rc;

/// A sheet shows the ground up to this many cells from its centre.
const REACH: f64 = 360.0;

pub struct Sheet {
    pub level: Rc<Level>,
    /// The one area of a seamless world that it is a closer look at.
    pub close_up: Option<Name>,
    /// What has been seen of its subject.
    subject: Vec<CellBox>,
    colours: Option<TileColours>,
}

impl Sheet {
    pub fn new(level: Rc<Level>, close_up: Option<Name>, game: &Game) -> Self {
        let seen: Vec<CellBox> = game.seen(&level).rows().collect();
        let subject = close_up.as_ref().map_or_else(|| seen.clone(), |area| within_area(&seen, &level, area));
        Self { level, close_up, subject, colours: None }
    }

    /// The middle of what has been seen of an area.
    pub fn heart_of(&self, area: &Name) -> Option<WorldPoint> {
        let rows = within_area(&self.subject, &self.level, area);
        let weighed = rows
            .iter()
            .map(|row| self.level.map.projection.cell_to_world(row.center()).to_vector() * f64::from(row.area()));
        let cells: i32 = rows.iter().map(CellBox::area).sum();
        (cells > 0).then(|| (weighed.sum::<WorldVector>() / f64::from(cells)).to_point())
    }

    /// It is framed to hold its subject and the `pins`. `None` while its colours are on their way.
    pub fn paint(
        &mut self,
        game: &Game,
        stages: &mut StageFactory,
        pins: impl Iterator<Item = WorldPoint>,
        size: PixelSize,
    ) -> anyhow::Result<Option<Parchment>> {
        let (level, projection) = (&self.level, self.level.map.projection);
        let is_here = level.id == game.level().id;
        let near = square_around(in_plan(if is_here { game.position() } else { level.start() }), REACH);
        let ends = |row: &CellBox| [row.min, row.max - euclid::vec2(1, 1)].map(|cell| projection.cell_to_world(cell));
        let whole = projection.plane_box_to_world(projection.canvas(level.map.cells));
        let known = self.subject.iter().flat_map(ends).filter(|point| near.contains(*point));
        let frame =
            SheetFrame::around(known.map(|point| point.clamp(whole.min, whole.max)).chain(pins), projection, size);
        let squares: WorldBox = projection.plane_box_to_world(frame.shown).intersection_unchecked(&near);
        let squares = squares.intersection(&whole).unwrap_or_default();

        let seen = game.seen(level);
        let cells = CellBox::from_points(corners(squares).map(|point| projection.world_to_cell(point)));
        let rows: Vec<_> = seen.rows().filter_map(|row| row.intersection(&cells)).collect();
        let districts = level.map.parts.iter().flat_map(|part| &part.districts);
        let districts: Vec<_> = districts.filter(|it| rows.iter().any(|row| row.intersects(&it.cells))).collect();
        let colours = self.colours.get_or_insert_with(|| stages.loader.colours_of(&level.map, &districts));
        if !colours.are_ready(!stages.loader.in_background)? {
            return Ok(None);
        }

        let terrain = (!is_here).then(|| game.terrain_of(level));
        let (map, ground) = terrain.as_ref().map_or((game.map(), game.ground()), |it| (&it.map, &it.ground));
        let mut samples = GroundSamples::default();
        samples.take(squares.round_out().to_i32(), map, ground, |tile| colours.of(tile));
        let scenery =
            frame.has_room_for_scenery().then(|| stages.loader.miniature(level, &districts, frame.shown, frame.size));
        Ok(Some(Parchment::paint(&samples, frame, &seen, scenery.transpose()?.map(|it| (level.clone(), it)))))
    }
}

fn within_area(rows: &[CellBox], level: &Level, area: &Name) -> Vec<CellBox> {
    let own = level.members.iter().zip(&level.map.parts).filter(|(map, _)| map.area == *area);
    own.flat_map(|(_, part)| rows.iter().filter_map(|row| row.intersection(&part.cells))).collect()
}

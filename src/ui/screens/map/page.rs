//! One map's page of the map screen: its parchment, the marks on that, and the lamps that can be travelled to.

use super::lamp_list::LampList;
use super::ornaments::{AREA_TAG, MARK, SMALL_TAG, TAG, graticule, legend, spread, tag};
use super::parchment::Parchment;
use super::sheet::Sheet;
use crate::geometry::{PixelSize, WorldPoint};
use crate::language::tr;
use crate::play::{AreaNote, Game, Mark, StopNote};
use crate::ui::StageFactory;
use crate::ui::paint::theme::{BODY, FADED_INK, RED_INK};
use crate::ui::paint::{Rect, UiPoint};
use crate::ui::widgets::Ui;
use crate::world::{Level, MarkKind, Name};
use euclid::vec2;
use std::rc::Rc;

/// The size of the lesser marks on a sheet that shows a whole country.
const SMALL_MARK: f32 = 17.0;

pub enum Choice {
    /// By its index among all the game's stops.
    Stop(usize),
    Area(Name),
}

pub struct MapPage {
    pub sheet: Sheet,
    pub title: String,
    /// The areas that are named on it, each at its place.
    areas: Vec<(AreaNote, WorldPoint)>,
    marks: Vec<Mark>,
    lamps: LampList,
    /// Painted when it is first turned to, and again for another size.
    parchment: Option<(PixelSize, Parchment)>,
}

impl MapPage {
    /// A level's pages: a closer look at each of its areas, if several have been visited, and last the whole.
    pub fn all_of(level: &Rc<Level>, areas: &[AreaNote], game: &Game) -> Vec<Self> {
        let (sheet, stops, marks) = (Sheet::new(level.clone(), None, game), game.stops(), game.marks(level));
        let page = |sheet: Sheet, title: String, headings: &[AreaNote]| {
            let is_on_it =
                |stop: &StopNote| stop.level == level.id && sheet.close_up.as_ref().is_none_or(|it| *it == stop.area);
            let own = stops.iter().cloned().enumerate().filter(|(_, stop)| is_on_it(stop));
            let lamps = LampList::new(own.collect(), headings);
            Self { sheet, title, areas: Vec::new(), marks: marks.clone(), lamps, parchment: None }
        };
        // An outlying rock that was seen from afar would put its area's name in the open sea.
        let is_known = |area: &&AreaNote| area.id == game.own_map().area || stops.iter().any(|it| it.area == area.id);
        let visited = areas.iter().filter(|area| area.visited).filter(is_known);
        let mut named: Vec<_> = visited.filter_map(|area| Some((area.clone(), sheet.heart_of(&area.id)?))).collect();
        if named.len() < 2 {
            named.clear();
        }
        let headings: Vec<_> = named.iter().map(|(area, _)| area.clone()).collect();
        named.sort_by_key(|(area, _)| area.id == game.own_map().area);
        let close_up =
            |area: &AreaNote| page(Sheet::new(level.clone(), Some(area.id.clone()), game), area.name.clone(), &[]);
        let mut pages: Vec<_> = named.iter().map(|(area, _)| close_up(area)).collect();
        pages.push(Self { areas: named, ..page(sheet, tr(&level.title).to_owned(), &headings) });
        pages
    }

    /// The page that stands for an area: its close-up or its main map, or else any of its maps.
    pub fn of_area(pages: &[Self], area: &Name) -> Option<usize> {
        let is_own = |page: &Self| {
            page.areas.is_empty() && page.sheet.close_up.as_ref().unwrap_or(&page.sheet.level.area) == area
        };
        let own = pages.iter().enumerate().filter(|(_, page)| is_own(page));
        own.min_by_key(|(_, page)| page.sheet.level.members.is_empty() && page.sheet.level.id != *area)
            .map(|(index, _)| index)
    }

    pub fn has_stops(&self) -> bool {
        !self.lamps.is_empty()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        stages: &mut StageFactory,
        mut area: Rect,
    ) -> anyhow::Result<Option<Choice>> {
        let is_here = self.sheet.level.id == game.level().id;
        legend(ui, &mut area, is_here, self.marks.iter().map(|mark| mark.kind));
        let side = area.cut_right(if self.has_stops() { (area.width * 0.22).max(190.0) } else { 0.0 });
        let size = ui.canvas.pixels(area).size().to_i32();
        let parchment = match self.parchment.take().filter(|(painted, _)| *painted == size) {
            Some((_, parchment)) => Some(parchment),
            None => self.paint(ui, game, stages, size)?,
        };
        graticule(ui, area);
        let Some(mut parchment) = parchment else {
            ui.canvas.label(tr("The ink is drying…"), area, BODY.coloured(FADED_INK).centred());
            return Ok(self.lamps.show(ui, side));
        };
        parchment.show(ui, game, area)?;
        let frame = parchment.frame;
        self.parchment = Some((size, parchment));
        let place = |point: WorldPoint| {
            let [x, y] = frame.share(point);
            UiPoint::new(area.x + x * area.width, area.y + y * area.height)
        };
        let is_country = !self.areas.is_empty() && !frame.is_close();
        // The close-ups have the rest.
        self.marks.retain(|mark| {
            !is_country
                || !matches!(
                    mark.kind,
                    MarkKind::Door | MarkKind::News | MarkKind::Ring | MarkKind::Lamp { lit: false }
                )
        });
        let player = is_here.then(|| (place(game.position()), game.facing().angle() as f32));
        let player = player.filter(|(spot, _)| area.contains(*spot));
        let spots = self.spots(player.map(|(spot, _)| spot), place, is_country);
        let clicked = self.point_at_stops(ui, &spots, if is_country { SMALL_MARK } else { MARK });
        let named = self.show_marks(ui, &spots, player, place, area, is_country);
        Ok(clicked.map(Choice::Stop).or(self.lamps.show(ui, side)).or(named.map(Choice::Area)))
    }

    /// Where each mark is drawn. A pin stands above the other marks, and goes where the one that it points to goes.
    fn spots(&self, player: Option<UiPoint>, place: impl Fn(WorldPoint) -> UiPoint, is_country: bool) -> Vec<UiPoint> {
        let flat = || self.marks.iter().filter(|mark| !mark.kind.is_pin());
        let mut spots: Vec<UiPoint> = flat().map(|mark| place(mark.position)).chain(player).collect();
        spread(&mut spots, if is_country { SMALL_MARK * 0.6 } else { MARK });
        let spot_of = |mark: &Mark| match flat().position(|other| other.position == mark.position) {
            Some(under) if mark.kind.is_pin() => spots[under] - vec2(0.0, MARK * 0.3),
            Some(own) => spots[own],
            None => place(mark.position),
        };
        self.marks.iter().map(spot_of).collect()
    }

    /// `None` while its map's colours are on their way.
    pub fn paint(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        stages: &mut StageFactory,
        size: PixelSize,
    ) -> anyhow::Result<Option<Parchment>> {
        let (level, close_up) = (self.sheet.level.clone(), self.sheet.close_up.clone());
        let is_on_it = |place: &WorldPoint| close_up.as_ref().is_none_or(|area| level.own_map_at(*place).area == *area);
        let pins = self.marks.iter().filter(|mark| mark.kind.is_pin()).map(|pin| pin.position).filter(is_on_it);
        let parchment = self.sheet.paint(game, stages, pins, size)?;
        ui.is_moving |= parchment.is_none();
        Ok(parchment)
    }

    fn mark_of(&self, stop: &StopNote) -> Option<usize> {
        self.marks.iter().position(|mark| mark.position == stop.position)
    }

    fn point_at_stops(&mut self, ui: &mut Ui, spots: &[UiPoint], size: f32) -> Option<usize> {
        let target = |(row, index, stop)| Some((row, index, Rect::around(spots[self.mark_of(stop)?], size, size)));
        let (row, index, target) = self.lamps.lamps().filter_map(target).find(|(.., target)| ui.hovers(*target))?;
        if ui.input.pointer_moved {
            self.lamps.focus_on(row);
        }
        ui.clicked(target).then_some(index)
    }

    /// What is pointed at is named first; then the areas, the ways out, the quests and the lamps, as far as there is
    /// room. Gives the area whose name was clicked.
    fn show_marks(
        &self,
        ui: &mut Ui,
        spots: &[UiPoint],
        player: Option<(UiPoint, f32)>,
        place: impl Fn(WorldPoint) -> UiPoint,
        area: Rect,
        is_country: bool,
    ) -> Option<Name> {
        let size = |mark: &Mark| match mark.kind {
            MarkKind::Lamp { .. } | MarkKind::Quest | MarkKind::Exit if is_country => SMALL_MARK,
            _ => MARK,
        };
        let in_focus = self.lamps.in_focus();
        if let Some(spot) = in_focus.and_then(|stop| self.mark_of(stop)).map(|index| spots[index]) {
            let side = 10.0 + if is_country { SMALL_MARK * 0.6 } else { MARK };
            ui.canvas.ring(Rect::around(spot, side, side), side, 3.0, RED_INK);
        }
        let marks = self.marks.iter().zip(spots).filter(|(_, spot)| area.contains(**spot));
        let marks: Vec<_> = marks.map(|(mark, spot)| (mark, ui.mark(mark.kind, *spot, size(mark)))).collect();
        let mut taken: Vec<_> = marks.iter().map(|(_, room)| room.inset(2.0, 2.0)).collect();
        taken.extend(player.map(|(spot, angle)| ui.player_mark(spot, MARK, angle)));
        let mut clicked = None;
        for (note, heart) in &self.areas {
            // It stands off towards the edge of the sheet, where it is likelier to hide sea than land.
            let outwards = (place(*heart) - area.centre()).try_normalize().unwrap_or(vec2(0.0, 1.0));
            let mut places = (3..16u8).map(|step| place(*heart) + outwards * f32::from(step) * 14.0);
            let slip =
                places.find_map(|it| tag(ui, &note.name, AREA_TAG, Rect::around(it, 0.0, 0.0), area, &mut taken));
            clicked = clicked.or(slip.filter(|slip| ui.clicked(*slip)).map(|_| note.id.clone()));
        }
        let pointed = marks.iter().rposition(|(mark, room)| ui.hovers(*room) && !mark.label.is_empty());
        let mut slips = Vec::new();
        if let Some((mark, room)) = pointed.map(|index| marks[index]) {
            tag(ui, tr(&mark.label), TAG, room, area, &mut slips);
        }
        taken.extend(slips);
        let rank = |mark: &Mark| match mark.kind {
            MarkKind::Goal if self.areas.iter().any(|(note, _)| *note.name == *tr(&mark.label)) => None,
            MarkKind::Goal if !mark.label.is_empty() => Some(0),
            MarkKind::Lamp { .. } if in_focus.is_some_and(|stop| stop.position == mark.position) => Some(1),
            _ if is_country => None,
            MarkKind::Exit => Some(0),
            MarkKind::Quest => Some(1),
            MarkKind::Lamp { .. } if &*mark.label != "Lamp" => Some(2),
            _ => None,
        };
        let others = marks.into_iter().enumerate().filter(|(index, _)| pointed != Some(*index));
        let mut named: Vec<_> = others.filter_map(|(_, (mark, room))| Some((rank(mark)?, mark, room))).collect();
        named.sort_by_key(|(rank, ..)| *rank);
        named.dedup_by_key(|(_, mark, _)| &mark.label);
        for (rank, mark, room) in named {
            tag(ui, tr(&mark.label), if rank == 0 { TAG } else { SMALL_TAG }, room, area, &mut taken);
        }
        clicked
    }
}

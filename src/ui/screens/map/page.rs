//! One map's page of the map screen: its parchment, the marks on that, and the lamps that can be travelled to.

use super::ornaments::{MARK, SMALL_TAG, TAG, area_name, graticule, legend, spread, tag};
use super::parchment::Parchment;
use super::sheet::Sheet;
use crate::geometry::{PixelSize, WorldPoint};
use crate::language::{text, tr};
use crate::play::{AreaNote, Game, Mark, StopNote};
use crate::ui::StageFactory;
use crate::ui::paint::theme::{BODY, FADED_INK, INK, RED_INK, SMALL};
use crate::ui::paint::{Rect, UiPoint};
use crate::ui::screens::PlayView;
use crate::ui::widgets::{List, Ui};
use crate::world::{Level, MarkKind, Name};
use euclid::vec2;
use std::rc::Rc;

const ROW: f32 = 34.0;
/// The size of the lesser marks on a sheet that shows a whole country.
const SMALL_MARK: f32 = 15.0;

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
    /// Each with its index among all the game's stops.
    stops: Vec<(usize, StopNote)>,
    list: List,
    /// Painted when it is first turned to, and again for another size.
    parchment: Option<(PixelSize, Parchment)>,
}

impl MapPage {
    /// A level's pages: a closer look at each of its areas, if several have been visited, and last the whole.
    pub fn all_of(level: &Rc<Level>, areas: &[AreaNote], game: &Game) -> Vec<Self> {
        let mut whole = Self::new(level, None, game);
        let visited = areas.iter().filter(|area| area.visited);
        whole.areas = visited.filter_map(|area| Some((area.clone(), whole.sheet.heart_of(&area.id)?))).collect();
        if whole.areas.len() < 2 {
            whole.areas.clear();
        }
        whole.areas.sort_by_key(|(area, _)| area.id == game.own_map().area);
        let close_ups: Vec<_> = whole.areas.iter().map(|(area, _)| Self::new(level, Some(area), game)).collect();
        close_ups.into_iter().chain([whole]).collect()
    }

    fn new(level: &Rc<Level>, area: Option<&AreaNote>, game: &Game) -> Self {
        let is_on_it = |stop: &StopNote| stop.level == level.id && area.is_none_or(|area| area.id == stop.area);
        let stops: Vec<_> = game.stops().into_iter().enumerate().filter(|(_, stop)| is_on_it(stop)).collect();
        let mut list = List::on_parchment();
        list.focus = stops.iter().position(|(_, stop)| stop.is_last).unwrap_or(0);
        Self {
            sheet: Sheet::new(level.clone(), area.map(|area| area.id.clone()), game),
            title: area.map_or_else(|| tr(&level.title).to_owned(), |area| area.name.clone()),
            areas: Vec::new(),
            marks: game.marks(level),
            stops,
            list,
            parchment: None,
        }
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
        !self.stops.is_empty()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        play: PlayView,
        stages: &mut StageFactory,
        mut area: Rect,
    ) -> anyhow::Result<Option<Choice>> {
        let is_here = self.sheet.level.id == play.game.level().id;
        legend(ui, &mut area, is_here, self.marks.iter().map(|mark| mark.kind));
        let side = area.cut_right(if self.has_stops() { (area.width * 0.19).max(190.0) } else { 0.0 });
        let size = ui.canvas.pixels(area).size().to_i32();
        let parchment = match self.parchment.take().filter(|(painted, _)| *painted == size) {
            Some((_, parchment)) => Some(parchment),
            None => self.paint(ui, play, stages, size)?,
        };
        graticule(ui, area);
        let Some(mut parchment) = parchment else {
            ui.canvas.label(tr("The ink is drying…"), area, BODY.coloured(FADED_INK).centred());
            return Ok(self.list_stops(ui, side).map(Choice::Stop));
        };
        parchment.show(ui, area);
        let frame = parchment.frame;
        self.parchment = Some((size, parchment));
        let place = |point: WorldPoint| {
            let [x, y] = frame.share(point);
            UiPoint::new(area.x + x * area.width, area.y + y * area.height)
        };
        let is_country = !self.areas.is_empty() && !frame.has_room_for_scenery();
        // The close-ups have the rest.
        self.marks.retain(|mark| {
            !is_country
                || !matches!(
                    mark.kind,
                    MarkKind::Door | MarkKind::News | MarkKind::Ring | MarkKind::Lamp { lit: false }
                )
        });
        let player = is_here.then(|| (place(play.game.position()), play.game.facing().angle() as f32));
        let player = player.filter(|(spot, _)| area.contains(*spot));
        let spots = self.spots(player.map(|(spot, _)| spot), place, is_country);
        let clicked = self.point_at_stops(ui, &spots, if is_country { SMALL_MARK } else { MARK });
        let named = self.show_marks(ui, &spots, player, place, area, is_country);
        Ok(clicked.or(self.list_stops(ui, side)).map(Choice::Stop).or(named.map(Choice::Area)))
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

    /// `None` while its map's pictures are on their way.
    pub fn paint(
        &mut self,
        ui: &mut Ui,
        play: PlayView,
        stages: &mut StageFactory,
        size: PixelSize,
    ) -> anyhow::Result<Option<Parchment>> {
        let (level, close_up) = (self.sheet.level.clone(), self.sheet.close_up.clone());
        let is_on_it = |place: &WorldPoint| close_up.as_ref().is_none_or(|area| level.own_map_at(*place).area == *area);
        let pins = self.marks.iter().filter(|mark| mark.kind.is_pin()).map(|pin| pin.position).filter(is_on_it);
        let parchment = self.sheet.paint(ui, play, stages, pins, size)?;
        ui.is_moving |= parchment.is_none();
        Ok(parchment)
    }

    fn spot_of_stop(&self, row: usize, spots: &[UiPoint]) -> Option<UiPoint> {
        let (_, stop) = self.stops.get(row)?;
        self.marks.iter().position(|mark| mark.position == stop.position).map(|index| spots[index])
    }

    fn point_at_stops(&mut self, ui: &mut Ui, spots: &[UiPoint], size: f32) -> Option<usize> {
        let target = |row: usize| Some((row, Rect::around(self.spot_of_stop(row, spots)?, size, size)));
        let (row, target) = (0..self.stops.len()).filter_map(target).find(|(_, target)| ui.hovers(*target))?;
        if ui.input.pointer_moved {
            self.list.focus = row;
        }
        ui.clicked(target).then_some(self.stops[row].0)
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
        if let Some(spot) = self.spot_of_stop(self.list.focus, spots) {
            let side = 10.0 + if is_country { SMALL_MARK * 0.6 } else { MARK };
            ui.canvas.ring(Rect::around(spot, side, side), side, 3.0, RED_INK);
        }
        let marks = self.marks.iter().zip(spots).filter(|(_, spot)| area.contains(**spot));
        let marks: Vec<_> = marks.map(|(mark, spot)| (mark, ui.mark(mark.kind, *spot, size(mark)))).collect();
        let mut taken: Vec<_> = marks.iter().map(|(_, room)| room.inset(2.0, 2.0)).collect();
        taken.extend(player.map(|(spot, angle)| ui.player_mark(spot, MARK, angle)));
        let mut clicked = None;
        for (note, heart) in &self.areas {
            // It moves out from its area's heart until it covers nothing.
            let around =
                (0..12u8).map(|step| Rect::around(place(*heart), f32::from(step) * 14.0, f32::from(step) * 14.0));
            let slip = around.into_iter().find_map(|heart| tag(ui, &area_name(note), TAG, heart, area, &mut taken));
            clicked = clicked.or(slip.filter(|slip| ui.clicked(*slip)).map(|_| note.id.clone()));
        }
        let pointed = marks.iter().rposition(|(mark, room)| ui.hovers(*room) && !mark.label.is_empty());
        let mut slips = Vec::new();
        if let Some((mark, room)) = pointed.map(|index| marks[index]) {
            tag(ui, tr(&mark.label), TAG, room, area, &mut slips);
        }
        taken.extend(slips);
        let rank = |mark: &Mark| match mark.kind {
            MarkKind::Goal if !mark.label.is_empty() => Some(0),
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

    fn list_stops(&mut self, ui: &mut Ui, mut side: Rect) -> Option<usize> {
        if self.has_stops() {
            ui.canvas.fill(side.cut_left(14.0).middle(1.2, side.height - 12.0), FADED_INK.faded(0.3));
            ui.canvas.caption(tr("Travel to a lamp"), side.cut_top(30.0), SMALL.coloured(FADED_INK).centred());
        }
        let mut chosen = None;
        for row in self.list.rows(ui, side, self.stops.len(), ROW) {
            let (index, StopNote { label, .. }) = &self.stops[row.index];
            let style = BODY.sized(16.0).coloured(if row.has_focus { RED_INK } else { INK });
            let numbered = text!("Lamp {number}", number = row.index + 1);
            ui.canvas.caption(if label.is_empty() { &numbered } else { tr(label) }, row.area.inset(-4.0, 0.0), style);
            chosen = chosen.or(row.chosen.then_some(*index));
        }
        chosen
    }
}

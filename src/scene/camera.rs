//! Which part of the map the window shows.

use crate::geometry::{
    Orientation, PixelSize, PlaneBox, PlanePoint, PlaneSize, Projection, ScreenPoint, WorldBox, WorldPoint,
    WorldVector, in_plan,
};
use crate::map::{Map, Relief};
use crate::scene::detail::SCALE_STEP;
use crate::scene::viewport::Viewport;
use euclid::{point2, size2, vec2};
use std::sync::Arc;

/// The player's choices of zoom.
const ZOOM_STEPS: [f64; 9] = [0.5, 0.625, 0.75, 0.875, 1.0, 1.25, 1.5, 2.0, 3.0];
const SMALLEST_SCALE: f64 = 0.125;
const LARGEST_SCALE: f64 = 16.0;
/// The share of the remaining way that the camera covers in a second is 1 - e^-rate.
const FOLLOW_RATE: f64 = 10.0;
const GLIDE_RATE: f64 = 3.5;
const LEAD_RATE: f64 = 2.5;
const DRAW_BACK_SECONDS: f64 = 0.9;
/// The share of the window's height that the camera may trail its subject by, however fast that goes.
const LONGEST_LAG: f64 = 0.125;
/// Near a diamond's edge the view stops short, until the player is this share of the way to the window's edge.
const OFF_CENTRE: f64 = 0.55;
/// In tiles: what is shown around a room's floor, and above that for its far walls.
const ROOM_MARGIN: f64 = 1.0;
const WALL_HEIGHT: f64 = 1.0;
/// Unless a world says otherwise, tiles narrower than this are pixel art: magnified by whole numbers, and never smoothed.
const PIXEL_ART_WIDTH: f64 = 64.0;
/// How many square cells of it a window shows from top to bottom, as the games that it was drawn for do.
const PIXEL_ART_ROWS: f64 = 13.0;

pub struct Camera {
    projection: Projection,
    relief: Arc<Relief>,
    /// The map's outline: a diamond in the world, or an upright box.
    world: WorldBox,
    canvas: PlaneBox,
    /// A floor that is shown whole where it fits, and otherwise with as little as possible around it.
    pub(super) room: Option<PlaneBox>,
    size: PixelSize,
    /// Physical pixels to a logical one.
    pub dpi: f64,
    zoom: f64,
    pub(super) is_pixel_art: bool,
    /// Nothing until it is first pointed somewhere.
    centre: Option<PlanePoint>,
    /// What it follows, which is kept steady on the screen while both move.
    subject: PlanePoint,
    destination: Option<WorldPoint>,
    is_gliding: bool,
    lead: WorldVector,
    /// The share of their size that things had lost, the share that they are to lose, and how far it is between them.
    drawn_back: [f64; 3],
}

impl Camera {
    pub fn new(map: &Map) -> Self {
        let (world, canvas): (WorldBox, _) = (map.cells.to_f64().cast_unit(), map.projection.canvas(map.cells));
        let lift = map.relief.lift(map.relief.highest);
        let summit = map.projection.plane_to_world(lift.to_point()) - map.projection.plane_to_world(PlanePoint::zero());
        Self {
            projection: map.projection,
            relief: map.relief.clone(),
            world: world.union(&world.translate(summit)),
            canvas: canvas.union(&canvas.translate(lift)),
            room: None,
            size: size2(1280, 720),
            dpi: 1.0,
            zoom: 1.0,
            is_pixel_art: map.projection.tile_size().width < PIXEL_ART_WIDTH,
            centre: None,
            subject: PlanePoint::zero(),
            destination: None,
            is_gliding: false,
            lead: WorldVector::zero(),
            drawn_back: [0.0, 0.0, 1.0],
        }
    }

    /// In physical pixels.
    pub fn resize(&mut self, size: PixelSize) {
        self.size = size;
    }

    /// The player's factor. At 1, the picture suits the window and the map's tiles.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    pub fn set_zoom(&mut self, zoom: f64) {
        self.zoom = zoom;
    }

    pub fn step_zoom(&mut self, steps: i32) {
        for _ in 0..steps.abs() {
            // Pixel art has fewer scales than there are steps, and a press must not do nothing.
            let mut choices = ZOOM_STEPS.into_iter().filter(|zoom| self.scale_at(*zoom) != self.scale_at(self.zoom));
            let next = if steps > 0 {
                choices.find(|zoom| *zoom > self.zoom)
            } else {
                choices.rfind(|zoom| *zoom < self.zoom)
            };
            self.zoom =
                next.map_or(self.zoom, |zoom| if self.scale_at(zoom) == self.scale_at(1.0) { 1.0 } else { zoom });
        }
    }

    /// Screen pixels to one pixel of a tile.
    pub fn scale(&self) -> f64 {
        let [from, to, share] = self.drawn_back;
        let [from, to] = [from, to].map(|loss| self.scale_drawn_back(loss));
        from + (to - from) * share * share * (3.0 - 2.0 * share)
    }

    /// The scale that it is easing towards.
    pub(super) fn final_scale(&self) -> f64 {
        self.scale_drawn_back(self.drawn_back[1])
    }

    /// One who has zoomed out already is taken no farther than the widest zoom, and a gain closes in only to the ordinary size.
    fn scale_drawn_back(&self, loss: f64) -> f64 {
        self.scale_at((self.zoom * (1.0 - loss)).clamp(self.zoom.min(ZOOM_STEPS[0]), self.zoom.max(1.0)))
    }

    /// Moves towards showing things smaller by this share. Pixel art has no sizes in between.
    pub fn draw_back(&mut self, loss: f64, seconds: f64) {
        let loss = if self.is_pixel_art { 0.0 } else { loss };
        let [from, to, share] = self.drawn_back;
        let [from, share] = match () {
            () if loss == to => [from, share],
            () if loss == from => [to, 1.0 - share],
            () => [from + (to - from) * share * share * (3.0 - 2.0 * share), 0.0],
        };
        self.drawn_back = [from, loss, (share + seconds / DRAW_BACK_SECONDS).min(1.0)];
    }

    /// Eases towards looking this far ahead of its subject.
    pub fn lead(&mut self, lead: WorldVector, seconds: f64) {
        let is_there = (lead - self.lead).length() < 0.005;
        self.lead = if is_there { lead } else { lead.lerp(self.lead, (-LEAD_RATE * seconds).exp()) };
    }

    /// The point of flat ground that would be drawn where a point at this height is.
    pub fn apparent(&self, point: WorldPoint, height: f64) -> WorldPoint {
        let lift = self.relief.lift(height);
        if lift.y == 0.0 {
            in_plan(point)
        } else {
            self.projection.plane_to_world(self.projection.world_to_plane(point) + lift)
        }
    }

    /// A room that already shows whole gets no smaller, since there is nothing round it to see.
    fn scale_at(&self, zoom: f64) -> f64 {
        let (wanted, usual) = (self.open_air_scale_at(zoom), self.open_air_scale_at(1.0));
        if self.room_fits_at(usual) { wanted.max(usual) } else { wanted }
    }

    fn open_air_scale_at(&self, zoom: f64) -> f64 {
        let (tile, height) = (self.projection.tile_size(), f64::from(self.size.height));
        let scale = if self.is_pixel_art {
            let wanted = (height / (PIXEL_ART_ROWS * tile.area().sqrt())).round().clamp(1.0, LARGEST_SCALE) * zoom;
            if wanted >= 0.75 { wanted.round() } else { wanted.log2().floor().exp2() }
        } else if height < 660.0 && tile.width >= 128.0 {
            // A small window would show only a few of these cells.
            0.75 * zoom
        } else {
            ((height / 480.0).floor() / 2.0).max(self.dpi).max(1.0) * zoom
        };
        ((scale / SCALE_STEP).round() * SCALE_STEP).clamp(SMALLEST_SCALE, LARGEST_SCALE)
    }

    /// Eases towards a point, or towards where it was told to glide.
    pub fn follow(&mut self, subject: WorldPoint, seconds: f64) {
        self.subject = self.projection.world_to_plane(subject);
        let goal = self.confined(self.destination.unwrap_or(subject + self.lead));
        let centre = self.centre.unwrap_or(goal);
        let remaining = (goal - centre).length() * self.scale();
        let longest_lag = f64::from(self.size.height) * LONGEST_LAG;
        self.is_gliding &= self.destination.is_some() || remaining > longest_lag;
        let rate = if self.is_gliding { GLIDE_RATE } else { FOLLOW_RATE };
        // A subject that leaps out of sight was teleported, and chasing it would only blur the map.
        let arrives = remaining < 0.25 || (!self.is_gliding && remaining > f64::from(self.size.height) * 0.75);
        let left = (-rate * seconds).exp().min(if self.is_gliding { 1.0 } else { longest_lag / remaining });
        self.centre = Some(if arrives { goal } else { centre.lerp(goal, 1.0 - left) });
    }

    pub fn jump_to(&mut self, place: WorldPoint) {
        let point = self.apparent(place, self.relief.height(place));
        (self.subject, self.lead) = (self.projection.world_to_plane(point), WorldVector::zero());
        (self.centre, self.destination, self.is_gliding) = (Some(self.confined(point)), None, false);
    }

    /// Leaves its subject for a point, until `release`.
    pub fn glide_to(&mut self, place: WorldPoint) {
        (self.destination, self.is_gliding) = (Some(self.apparent(place, self.relief.height(place))), true);
    }

    pub fn release(&mut self) {
        self.destination = None;
    }

    /// What it shows, or is drawing back to show. `None` until it has been pointed somewhere.
    pub(super) fn field(&self) -> Option<PlaneBox> {
        let half = self.size.to_f64() / (2.0 * self.scale().min(self.final_scale()));
        self.centre.map(|centre| PlaneBox::new(centre, centre).inflate(half.width, half.height))
    }

    pub fn fits_whole_room(&self) -> bool {
        let window: PlaneSize = self.size.to_f64().cast_unit() / self.scale();
        self.framed_room().is_some_and(|room| window.contains(room.size()))
    }

    fn room_fits_at(&self, scale: f64) -> bool {
        let window: PlaneSize = self.size.to_f64().cast_unit() / scale;
        self.room.is_some_and(|floor| window.contains(floor.size()))
    }

    fn framed_room(&self) -> Option<PlaneBox> {
        let margin = self.projection.tile_size() * ROOM_MARGIN;
        self.room.map(|floor| floor.inflate(margin.width, margin.height))
    }

    pub fn screen_to_world(&self, point: ScreenPoint) -> WorldPoint {
        self.relief.place_seen_at(self.view().to_plane(point))
    }

    pub fn foot_of_cliff_at(&self, point: ScreenPoint) -> Option<WorldPoint> {
        self.relief.foot_seen_at(self.view().to_plane(point))
    }

    pub fn world_to_screen(&self, point: WorldPoint) -> ScreenPoint {
        self.view().to_screen(self.relief.to_plane(point))
    }

    pub(super) fn view(&self) -> Viewport {
        let scale = self.scale();
        let whole = |point: PlanePoint| (point * scale + vec2(0.5, 0.5)).floor().to_vector();
        let centre = self.centre.unwrap_or(self.canvas.center());
        let half = (self.size / 2).to_f64().to_vector().cast_unit();
        // Rounding the subject and its distance apart keeps it from trembling by a pixel as it walks.
        let follows = self.destination.is_none() && self.is_free(self.projection.plane_to_world(self.subject));
        let middle =
            if follows { whole(self.subject) + whole((centre - self.subject).to_point()) } else { whole(centre) };
        Viewport { origin: middle - half, scale, smooth: !self.is_pixel_art }
    }

    fn is_free(&self, point: WorldPoint) -> bool {
        (self.confined(point) - self.projection.world_to_plane(point)).square_length() < 1e-6
    }

    /// The nearest place to look at that keeps the view on the map.
    fn confined(&self, point: WorldPoint) -> PlanePoint {
        let half: PlaneSize = self.size.to_f64().cast_unit() / (2.0 * self.scale());
        let within = |value: f64, low: f64, high: f64, inset: f64| {
            let inset = inset.min((high - low) / 2.0);
            value.max(low + inset).min(high - inset)
        };
        let (tile, on_plane) = (self.projection.tile_size(), self.projection.world_to_plane(point));
        if let Some(PlaneBox { min, max }) = self.framed_room().filter(|room| room.contains(on_plane)) {
            let top = min.y - tile.width * WALL_HEIGHT;
            point2(within(on_plane.x, min.x, max.x, half.width), within(on_plane.y, top, max.y, half.height))
        } else if let Orientation::Isometric = self.projection.orientation() {
            let inset = OFF_CENTRE * (half.width / tile.width).min(half.height / tile.height);
            let WorldBox { min, max } = self.world;
            self.projection
                .world_to_plane(point2(within(point.x, min.x, max.x, inset), within(point.y, min.y, max.y, inset)))
        } else {
            let PlaneBox { min, max } = self.canvas;
            point2(within(on_plane.x, min.x, max.x, half.width), within(on_plane.y, min.y, max.y, half.height))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Cell, CellBox};
    use rand::{RngExt, SeedableRng};

    fn camera(projection: Projection) -> Camera {
        Camera::new(&Map::empty(projection, CellBox::from_size(size2(70, 100))))
    }

    #[test]
    fn a_cell_taken_to_the_screen_and_back_is_the_same_cell() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(3);
        for projection in Projection::of_every_kind() {
            let mut camera = camera(projection);
            for _ in 0..300 {
                let size = size2(random.random_range(400..4000), random.random_range(300..2200));
                camera.resize(size);
                camera.dpi = [1.0, 1.5, 2.0][random.random_range(0..3)];
                camera.set_zoom(random.random_range(0.5..3.0));
                camera.jump_to(point2(random.random_range(0.0..70.0), random.random_range(0.0..100.0)));
                let cell = Cell::new(random.random_range(-20..90), random.random_range(-20..120));
                let on_screen = camera.world_to_screen(projection.cell_to_world(cell));
                assert_eq!(projection.world_to_cell(camera.screen_to_world(on_screen)), cell);
            }
        }
    }

    #[test]
    fn a_scene_draws_back_only_to_the_widest_zoom_and_closes_in_only_to_the_ordinary_one() {
        let scales = |loss| {
            [2.0, 1.0, 0.625, 0.5].map(|zoom| {
                let mut camera = camera(Projection::of_every_kind()[0]);
                (camera.is_pixel_art, camera.zoom) = (false, zoom);
                camera.resize(size2(1280, 720));
                camera.draw_back(loss, DRAW_BACK_SECONDS);
                camera.scale()
            })
        };
        assert_eq!(scales(0.5), [1.0, 0.5, 0.5, 0.5]);
        assert_eq!(scales(-1.0), [2.0, 1.0, 1.0, 1.0]);
    }

    #[test]
    fn it_stays_on_the_map_and_keeps_its_subject_in_sight() {
        for projection in Projection::of_every_kind() {
            let mut camera = camera(projection);
            for corner in [(0, 0), (69, 0), (0, 99), (69, 99), (35, 0)] {
                let subject = projection.cell_to_world(corner.into());
                camera.jump_to(subject);
                let seen = camera.world_to_screen(subject);
                assert!(
                    (0.0..=1280.0).contains(&seen.x) && (0.0..=720.0).contains(&seen.y),
                    "{projection:?} {corner:?}"
                );
            }
            camera.jump_to(point2(-500.0, 900.0));
            let middle = projection.world_to_cell(camera.screen_to_world(point2(640.0, 360.0)));
            assert!(CellBox::from_size(size2(70, 100)).contains(middle));
        }
    }

    #[test]
    fn it_keeps_up_with_a_ride_at_the_closest_zoom() {
        let mut camera = camera(Projection::new(Orientation::Isometric, 128, 64));
        camera.set_zoom(3.0);
        for tick in 0..120 {
            let rider = point2(20.0, 20.0) + vec2(1.0, 1.0) * f64::from(tick) * 0.11;
            camera.follow(rider, 1.0 / 60.0);
            assert!((camera.world_to_screen(rider) - point2(640.0, 360.0)).length() <= 92.0, "{tick}");
        }
    }

    #[test]
    fn small_art_opens_at_a_whole_scale_that_suits_the_window_and_each_step_changes_it() {
        for (side, height, expected) in
            [(16, 720, 3.0), (16, 1080, 5.0), (32, 720, 2.0), (32, 1440, 3.0), (48, 600, 1.0)]
        {
            let mut camera = camera(Projection::new(Orientation::Orthogonal(Default::default()), side, side));
            camera.resize(size2(height * 16 / 9, height));
            camera.dpi = 1.5;
            assert_eq!(camera.scale(), expected, "{side} {height}");
            camera.step_zoom(1);
            assert_eq!(camera.scale(), expected + 1.0, "{side} {height}");
            camera.step_zoom(-1);
            assert_eq!((camera.scale(), camera.zoom()), (expected, 1.0), "{side} {height}");
        }
    }

    #[test]
    fn a_room_that_shows_whole_is_not_zoomed_out_but_a_hall_is() {
        let mut camera = camera(Projection::new(Orientation::Isometric, 128, 64));
        camera.set_zoom(0.5);
        for (width, scale) in [(800.0, 1.0), (2000.0, 0.5)] {
            camera.room = Some(PlaneBox::from_size(size2(width, 400.0)));
            assert_eq!(camera.scale(), scale);
        }
    }

    #[test]
    fn it_glides_to_a_far_point_and_back_without_a_leap() {
        let mut camera = camera(Projection::of_every_kind()[0]);
        let (home, far) = (point2(15.0, 15.0), point2(55.0, 80.0));
        camera.jump_to(home);
        camera.glide_to(far);
        for goal in [far, home] {
            camera.follow(home, 1.0 / 60.0);
            assert!((camera.screen_to_world(point2(640.0, 360.0)) - goal).length() > 60.0);
            (0..240).for_each(|_| camera.follow(home, 1.0 / 60.0));
            assert!((camera.screen_to_world(point2(640.0, 360.0)) - goal).length() < 0.1);
            camera.release();
        }
    }
}

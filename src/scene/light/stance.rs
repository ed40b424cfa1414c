//! Where each column of a standing picture meets the ground, and which way it faces.

use super::grid::{PatchGrid, place};
use super::survey::Scenery;
use crate::geometry::{Projection, WorldBox, WorldPoint, WorldVector};
use crate::scene::depth_sort::DepthBody;
use crate::scene::sprite::Sprite;
use euclid::{point2, vec2};
use lanternwake_light::{Foot, Picture, SIDE};

/// How squarely a low thing faces the viewer: light comes over it and round it.
const LOW_NORMAL: f64 = 0.45;
/// In cells: how far into a wall its face is lit.
const WALL_SLACK: f64 = 0.4;
/// And how far from its corner a block begins to turn.
const CORNER: f64 = 0.8;

/// How a still meets the ground.
pub struct Stance {
    ground: WorldBox,
    height: f64,
    /// Half the width of a round thing's picture. A block has faces instead.
    half_width: Option<f64>,
    /// The length of its normals.
    squareness: f64,
}

impl Stance {
    pub fn of(Scenery { layers, map, shade }: Scenery, sprite: &Sprite, body: &DepthBody) -> Self {
        let (drawing, ground) = (&layers.art[sprite.drawing], body.ground);
        let width =
            layers.art.image(sprite.drawing).cutout.silhouette.bounds.width() as f64 * sprite.placement.m11.abs();
        let is_block = ground.area() > 1.5 || (body.is_block && ground.area() > 0.4);
        let is_tall = shade.is_some_and(|shade| shade.is_tall_at(ground.center()));
        let squareness = match () {
            () if body.is_flat || (drawing.fixture.light.is_some() && !is_house(ground, &map.projection)) => 0.0,
            () if is_tall => 1.0,
            () => LOW_NORMAL,
        };
        Self { ground, height: body.height, half_width: (!is_block).then_some(width / 2.0), squareness }
    }

    /// Gives its foot to each column of a patch that its picture lies on.
    pub fn fill(&self, scenery: Scenery, grid: PatchGrid, picture: &Picture, feet: &mut [Foot; SIDE]) {
        picture.patch_columns().for_each(|x| feet[x] = self.foot(scenery, grid, grid.point(x as f64, 0.0).x));
    }

    /// At a column of the plane.
    fn foot(&self, Scenery { map, shade, .. }: Scenery, grid: PatchGrid, x: f64) -> Foot {
        let (projection, centre) = (&map.projection, self.ground.center());
        let middle = projection.world_to_plane(centre);
        let (point, normal, slack) = match self.half_width {
            Some(half) => {
                let across = ((x - middle.x) / half.max(1.0)).clamp(-0.95, 0.95);
                let normal = projection.screen_to_ground([across, (1.0 - across * across).sqrt()]);
                let radius = self.ground.width().max(self.ground.height()) / 2.0;
                (centre + normal * radius, normal, 2.0 * radius + 0.3)
            }
            None => {
                let (point, normal) = face_at(self.ground, projection, x);
                // Inside a wall, the top of each piece goes with the face that shows.
                let is_piece = projection.is_diamond() && !is_house(self.ground, projection);
                let is_buried = |point: WorldPoint| is_piece && shade.is_some_and(|it| it.is_tall_at(point));
                let buried_sides = [vec2(0.2, -0.2), vec2(-0.2, 0.2)].map(|side| is_buried(self.ground.max + side));
                let (on_face, facing) = match buried_sides {
                    // With no face that shows, its halves are lit alike.
                    [true, true] => (self.ground.max, vec2(1.0, 1.0)),
                    _ if is_buried(point + normal * 0.2) => (self.ground.max, normal.yx()),
                    _ => (point, normal),
                };
                let row = projection.world_to_plane(point).y + map.relief.lift(self.height).y;
                // A corner that juts out is rounded, or a hard line would run up a roof or a rock.
                let juts = projection.is_diamond() && buried_sides == [false; 2];
                let to_corner = if juts { point.distance_to(self.ground.max) } else { CORNER };
                let rounded = (facing + facing.yx() * (1.0 - to_corner / CORNER).max(0.0)).normalize();
                let foot =
                    self.standing_on(on_face + rounded * 0.05, rounded, WALL_SLACK + (CORNER - to_corner).max(0.0));
                return Foot { row: grid.row_at(row), ..foot };
            }
        };
        let row = grid.row_at(projection.world_to_plane(point).y + map.relief.lift(self.height).y);
        Foot { row, ..self.standing_on(point, normal, slack) }
    }

    fn standing_on(&self, point: WorldPoint, normal: WorldVector, slack: f64) -> Foot {
        let normal = (normal * self.squareness).to_f32().cast_unit();
        let slack = if self.squareness == 0.0 { slack.max(1.0) } else { slack };
        Foot { place: place(point), height: self.height as f32, normal, slack: slack as f32, row: 0.0 }
    }
}

/// A light on one of these is on its wall, and shines outwards. A smaller thing glows all over.
pub fn is_house(ground: WorldBox, projection: &Projection) -> bool {
    ground.area() > 3.0 && projection.is_diamond()
}

/// The point of a block's front that is drawn in a column of the plane, and the way that it faces there.
pub fn face_at(ground: WorldBox, projection: &Projection, x: f64) -> (WorldPoint, WorldVector) {
    let corner = projection.world_to_plane(ground.max);
    let beside = projection.plane_to_world(point2(x, corner.y)) - ground.max;
    let along = beside.x - beside.y;
    let (point, normal) = if along > 0.0 && projection.is_diamond() {
        (ground.max - vec2(0.0, along), vec2(1.0, 0.0))
    } else {
        (ground.max + vec2(along, 0.0), vec2(0.0, 1.0))
    };
    (point.clamp(ground.min, ground.max), normal)
}

//! The light on figures. Each is lit evenly, by what falls where it stands, and characters cast shadows.

use super::grid::{PatchGrid, place};
use super::sources::Sources;
use crate::geometry::{PlaneBox, Projection};
use crate::scene::art::MapArt;
use crate::scene::figures::FigureSprites;
use crate::scene::sprite::Sprite;
use lanternwake_light::{FigureShadow, Glow, Marks, Surface, Way, smooth};

/// In cells: what stands this near a thing does not shade it, and what is this little in front does not hide it.
const SLACK: f32 = 0.6;
/// A character casts a shadow from this many lights at most, where they are at least this strong.
const SHADOWS_EACH: usize = 2;
const FAINTEST: f32 = 0.04;
/// The player's outline, in the deepest dark. It begins to show at half that.
const OUTLINE: [f32; 3] = [0.3, 0.34, 0.46];

struct LitFigure {
    sprite: Sprite,
    light: [f32; 3],
    /// Towards the viewer.
    depth: f32,
    /// Where it meets the ground, down the plane.
    foot: f64,
    is_hero: bool,
}

#[derive(Default)]
pub struct LitFigures {
    all: Vec<LitFigure>,
    /// Each with the number of its light, and how far it has faded in.
    shadows: Vec<(usize, FigureShadow, f32)>,
    towards_viewer: Way,
    outline: Option<[f32; 3]>,
}

impl LitFigures {
    pub fn gather(&mut self, figures: &FigureSprites, sources: &Sources, projection: &Projection, darkness: f32) {
        self.all.clear();
        self.shadows.clear();
        self.towards_viewer = projection.screen_to_ground([0.0, 1.0]).to_f32().cast_unit();
        self.outline = (darkness > 0.5).then(|| OUTLINE.map(|channel| channel * smooth(darkness * 4.0 - 2.0)));
        for (member, (body, _)) in figures.standing.iter().zip(&figures.bodies).filter(|(it, _)| it.figure.is_some()) {
            let (foot, mut light) = (place(body.ground.center()), [0.0; 3]);
            let mut strongest = [(FAINTEST, usize::MAX, None); SHADOWS_EACH];
            for (number, active) in sources.all().enumerate() {
                let source = &active.source;
                let strength = source.strength_on(&active.shadows, foot, body.height as f32, SLACK);
                if strength == 0.0 {
                    continue;
                }
                (0..3).for_each(|channel| light[channel] += source.colour[channel] * strength);
                let casts = member.is_character && active.pool.casts_shadows;
                let shadow = source.shadow_of(foot).filter(|_| casts);
                if shadow.is_some() && strength * source.colour[0] > strongest[0].0 {
                    strongest[0] = (strength * source.colour[0], number, shadow);
                    strongest.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
                }
            }
            let cast = |(strength, number, shadow): (f32, usize, Option<FigureShadow>)| {
                Some((number, shadow?, smooth(strength / FAINTEST - 1.0)))
            };
            self.shadows.extend(strongest.into_iter().filter_map(cast));
            let (depth, is_hero) = (foot.to_vector().dot(self.towards_viewer), member.figure == figures.hero);
            self.all.push(LitFigure { sprite: member.sprite, light, depth, foot: member.ground.y, is_hero });
        }
        self.all.sort_unstable_by(|a, b| a.depth.total_cmp(&b.depth));
    }

    pub fn cast_shadows(&self, sources: &Sources, surface: &Surface, glow: &mut Glow) {
        for (number, shadow, strength) in self.shadows.iter().filter(|it| it.1.area().intersects(&surface.area())) {
            if let Some(active) = sources.all().nth(*number) {
                let colour = active.source.colour.map(|channel| channel * strength);
                let source = lanternwake_light::Source { colour, ..active.source };
                glow.add(surface, &source, &active.shadows, Some(shadow));
            }
        }
    }

    pub fn light(&self, art: &MapArt, grid: PatchGrid, (surface, marks): (&Surface, &mut Marks), glow: &mut Glow) {
        for figure in &self.all {
            let bounds = figure.sprite.bounds.inflate(grid.spacing, grid.spacing);
            let mirrored = PlaneBox::new(bounds.min, bounds.max + euclid::vec2(0.0, bounds.height()));
            let is_near = if marks.has_water { mirrored } else { bounds }.intersects(&grid.area);
            let Some(picture) = is_near.then(|| grid.picture(art, &figure.sprite)).flatten() else { continue };
            if marks.has_water {
                marks.mirror(&picture, &|_| grid.row_at(figure.foot));
            }
            // What hides the player fades, so the player is lit through it.
            let depth = if figure.is_hero { f32::INFINITY } else { figure.depth + SLACK };
            glow.light_figure((surface, marks), &picture, figure.light, (self.towards_viewer, depth));
            self.outline.into_iter().filter(|_| figure.is_hero).for_each(|light| glow.outline(&picture, light));
        }
    }
}

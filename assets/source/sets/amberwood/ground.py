"""Amberwood's ground, stream and cliffs."""

import numpy as np
from PIL import ImageDraw

from kit import palette as p
from kit.cliffs import Cliff
from kit.foliage import Ramp, shades
from kit.ground import edges, surfaces
from kit.ground.cell import Cell, Pen, blend
from kit.ground.sheet import WATER_FRAME_MS, WATER_FRAMES, Ground, Terrain
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import FLAGS, MOSS, STONE, TURF, ramp, with_colours

AMBER_LITTER = ramp("#a8552c", "#cf7b30", "#eeab42")
RED_LITTER = ramp("#84303a", "#b04434", "#dc7038")
STREAM, JOINT = p.rgb("#4ab0ab"), p.rgb("#8f8a54")
LEAF_LAYERS = 6
LEAF_OUTLINE = np.array([(-1, 0), (-0.5, 0.55), (0.25, 0.55), (1.15, 0), (0.25, -0.55), (-0.5, -0.55)])


def fallen_leaf(drop: float = 0) -> Pen:
    def pen(draw: ImageDraw.ImageDraw, x: float, y: float, rng: np.random.Generator) -> None:
        angle, size = rng.uniform(0, 2 * np.pi), rng.uniform(15, 23)
        spin = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        draw.polygon((LEAF_OUTLINE @ spin * (size, size * 0.6) + (x, y + drop * 3)).ravel().tolist(), 255)

    return pen


def _leaf_layer(cell: Cell, layer: int, drop: float = 0) -> np.ndarray:
    return Cell(cell.variant).marks(13, fallen_leaf(drop), 40 + layer, 0.15)


def litter(colours: Ramp) -> surfaces.Surface:
    def surface(cell: Cell) -> np.ndarray:
        colour = shades(colours, 0.42 + 0.05 * cell.noise(4, 1, 0.3))
        for layer, level in enumerate((0.25, 0.6, 0.42, 0.72, 0.52, 0.85)):
            colour = blend(colour, colours[0], _leaf_layer(cell, layer, 1.2) * 0.45)
            colour = blend(colour, shades(colours, np.array(level)), _leaf_layer(cell, layer))
        return colour

    return surface


def thinning(cell: Cell, colour: np.ndarray) -> np.ndarray:
    """A carpet of leaves that ends leaf by leaf, the topmost straying farthest."""
    alpha = smoothstep(-0.05, 0.3, cell.depth)
    for layer, start in enumerate(np.linspace(0.0, -0.42, LEAF_LAYERS)):
        alpha = np.maximum(alpha, _leaf_layer(cell, layer) * smoothstep(start - 0.03, start + 0.03, cell.depth))
    return edges.stack((colour, alpha))


def waterfall() -> list[Sprite]:
    """A sheet of water down a cliff two cells high that faces the camera, and its spray."""
    x, y = np.meshgrid(np.arange(-130, 130) + 0.5, np.arange(-170, 56) + 0.5)
    fall = (y + 136 + 0.0016 * x**2) / 140
    frames = []
    for phase in np.arange(WATER_FRAMES) / WATER_FRAMES:
        run = np.stack([x / 7 % 24, np.sqrt(np.clip(fall + 0.2, 0, 2)) * 5 - phase * 3], axis=-1)
        streaks = noise(run, 1, 3) * 0.3 + noise(np.stack([x / 6, y * 0], axis=-1), 2) * 0.45
        streaks += 0.5 * np.sin(2 * np.pi * (run[..., 1] / 3 + noise(np.stack([x / 5, y * 0], axis=-1), 3) * 2))
        colour = blend(STREAM, p.SHALLOWS, smoothstep(-0.2, 0.3, fall + 0.2 * streaks))
        colour = blend(colour, p.FOAM, smoothstep(0.3, 0.5, streaks + 0.45 * fall) * smoothstep(-0.2, 0.05, fall) * 0.9)
        alpha = smoothstep(1.5, -1.5, np.abs(x) - 62 - 9 * fall - 3 * streaks) * smoothstep(-0.24, -0.08, fall)
        alpha *= fall < 1
        for wave in (phase / 2, phase / 2 + 0.5):
            spread = np.hypot(x, (y - 6) * 2.6) - 72 - 46 * wave + 5 * noise(np.stack([x / 14, y / 6], axis=-1), 4)
            ripple = smoothstep(3.5, 1.5, np.abs(spread)) * (1 - wave) * (y > 4)
            colour, alpha = blend(colour, p.FOAM, ripple * 9), np.maximum(alpha, ripple)
        for across, down, size, start in np.random.default_rng(1).random((46, 4)):
            age = (phase + start) % 1
            middle = (across - 0.5) * (135 + 30 * age), 16 * down - 14 * np.sin(np.pi * age) * size
            puff = smoothstep(1, -1, np.hypot(x - middle[0], y - middle[1]) - (5 + 9 * size) * np.sin(np.pi * age))
            colour = blend(colour, blend(p.FOAM, p.SHALLOWS, smoothstep(-2, 12, y - middle[1]) * 0.8), puff)
            alpha = np.maximum(alpha, puff)
        frames.append(Sprite.of(np.dstack([colour, alpha]), 130, 170))
    return frames


def outputs() -> list[Output]:
    flags = surfaces.paving(FLAGS, JOINT, 3, 0.36, 0.022)
    land = [
        Terrain("turf", surfaces.grass(TURF), None, "grass", variants=10),
        Terrain("moss", surfaces.grass(MOSS, 8, 1.3), edges.soft(0.2), "grass", 6, 2),
        Terrain("trail", surfaces.earth(p.rgb("#d6ac74"), 4), edges.worn(TURF[2]), "dirt", 6, 2),
        Terrain("flagstones", flags, edges.loose_stones(JOINT, 3, 0.36, 0.022), "stone", 8, 1),
    ]
    leaves = [
        Terrain("amber_leaves", litter(AMBER_LITTER), thinning, "leaves", 7, 1),
        Terrain("red_leaves", litter(RED_LITTER), thinning, "leaves", 7, 1),
    ]
    brook = surfaces.water(STREAM, p.lighter(p.SHALLOWS, 0.5))
    deeps = surfaces.water(p.rgb("#2b8797"), p.SHALLOWS)
    water = [
        Terrain("brook", brook, edges.bank(STONE, MOSS[0]), "water", 4, 2, animated=True),
        Terrain("deeps", deeps, edges.soft(), "water", 6, 1, animated=True),
    ]
    sources = ["sets/amberwood/ground.py", "sets/amberwood/colours.py"]
    cliffs = [tile for tile in Cliff("cliff", 2, STONE, TURF, variants=3).tiles() if tile.solid]
    fall = with_colours(16, [Tile("waterfall", waterfall, frame_ms=WATER_FRAME_MS)])
    return [
        Ground("tilesets/amberwood_ground.tsx", land, sources),
        Ground("tilesets/amberwood_leaves.tsx", leaves, sources),
        Ground("tilesets/amberwood_brook.tsx", water, sources),
        Tileset("tilesets/amberwood_cliffs.tsx", cliffs + fall),
    ]

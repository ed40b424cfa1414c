"""The terraces' floors and edges, and the mere. Terraces fill whole cells, so their edges are tiles of their own."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import Ramp, shades
from kit.ground import edges, surfaces
from kit.ground.cell import Cell, U, V, blend
from kit.ground.decals import patches
from kit.ground.sheet import Ground, Terrain
from kit.noise import hashed, noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.sprite import CELL_WIDTH, PIXELS_PER_HEIGHT, Sprite, unproject
from kit.tileset import Tile, Tileset
from sets.observatory import colours as c

DROP = 0.36
SIDES = {"se": (0, 1), "sw": (1, 1), "nw": (0, -1), "ne": (1, -1)}


def slabs(cell: Cell) -> np.ndarray:
    """Three courses to a cell. The stones that cross into the next cell have one tone in every variant."""
    row = np.floor(V * 3) % 3
    run = U * 2 + 0.5 + (row - 1) * 0.3
    stone = np.floor(run)
    keys = np.stack([row, stone, row * 0 + cell.variant], axis=-1)
    tone = np.where(stone == 1, 0.3 * hashed(keys, 1), 0.08 * hashed(row[..., None], 2))
    along, across = run % 1 / 2, V * 3 % 1 / 3
    colour = shades(c.FLAGS, 0.6 + tone + 0.09 * cell.noise(9, 3) + 0.08 * cell.noise(3, 5, 0))
    colour = blend(colour, c.MARBLE[2], smoothstep(0.05, 0.02, np.minimum(along, across)) * 0.4)
    gap = np.minimum(np.minimum(along, 0.5 - along), np.minimum(across, 1 / 3 - across))
    return blend(colour, c.JOINT, smoothstep(0.02, 0.004, gap) * (0.55 + 0.35 * cell.noise(5, 7)))


def _tiled(colour: np.ndarray, across: int) -> np.ndarray:
    gap = (0.5 - np.maximum(np.abs(U * across % 1 - 0.5), np.abs(V * across % 1 - 0.5))) / across
    return blend(colour, p.darker(c.JOINT, 0.5), smoothstep(0.014, 0.002, gap) * 0.35)


def _tones(cell: Cell, across: int) -> np.ndarray:
    return hashed(np.stack([np.floor(U * across), np.floor(V * across), U * 0 + cell.variant], axis=-1), 4)


def night_sky(cell: Cell) -> np.ndarray:
    """Lapis tesserae, with a brass star in some cells."""
    colour = _tiled(shades(c.LAPIS, 0.6 + 0.22 * _tones(cell, 6)), 6)
    if cell.variant % 2:
        return colour
    u, v, size = np.random.default_rng(cell.variant).uniform((0.3, 0.3, 0.33), (0.7, 0.7, 0.54))
    return blend(colour, c.GOLD, smoothstep(0.03, -0.03, np.sqrt(np.abs(U - u)) + np.sqrt(np.abs(V - v)) - size))


def chequer(cell: Cell) -> np.ndarray:
    slate = _tiled(shades(c.SLATE, 0.5 + 0.2 * _tones(cell, 2) + 0.12 * cell.noise(8, 2)), 2)
    return blend(slate, c.FLAGS[1], smoothstep(0.15, 0.12, np.abs(U - 0.5) + np.abs(V - 0.5)))


def marble(ramp: Ramp) -> surfaces.Surface:
    def surface(cell: Cell) -> np.ndarray:
        is_pale = (np.floor(U * 2) + np.floor(V * 2)) % 2
        veins = smoothstep(0.07, 0.0, np.abs(cell.noise(4, 2) + 0.3 * cell.noise(11, 3)))
        return _tiled(shades(ramp, 0.3 + 0.36 * is_pale + 0.12 * _tones(cell, 2) + 0.13 * veins), 2)

    return surface


def drowned(cell: Cell) -> np.ndarray:
    return blend(c.SHOAL, slabs(cell) * 2.2 - (1.2, 0.72, 0.62), np.full(U.shape, 0.3))


def still(colour: Colour) -> surfaces.Surface:
    return lambda _: blend(colour, colour, np.zeros_like(U))


def pixel_grid(width: int, above: int, below: int) -> np.ndarray:
    return np.stack(np.meshgrid(np.arange(-width, width), np.arange(-above, below)), axis=-1) + 0.5


def coping(sides: tuple[str, ...]) -> Sprite:
    """A pale kerb with a line of lapis, along the sides of a cell that meet the water."""
    ground = unproject(pixel_grid(66, 34, 34))
    inward = np.stack([0.5 - ground[..., SIDES[side][0]] * SIDES[side][1] for side in sides])
    along = np.choose(inward.argmin(axis=0), [ground[..., 1 - SIDES[side][0]] for side in sides])
    depth = inward.min(axis=0)
    colour = shades(c.MARBLE, 0.8 + 0.12 * noise(ground * 7, 1) + 0.3 * smoothstep(0.06, 0.02, depth))
    colour = blend(colour, c.JOINT, smoothstep(0.025, 0.008, np.abs(np.abs(along) - 0.25)) * 0.6)
    colour = blend(colour, c.LAPIS[1], smoothstep(0.19, 0.21, depth))
    colour = blend(colour, c.GOLD, smoothstep(0.055, 0.035, np.abs(depth - 0.25) + np.abs(along * 4 % 1 - 0.5) / 4))
    alpha = smoothstep(0.315, 0.295, depth) * smoothstep(-0.02, 0.0, depth) * (np.abs(ground).max(axis=-1) < 0.52)
    return Sprite.of(np.dstack([colour, alpha]))


def stonework(
    pixels: np.ndarray, along: np.ndarray, down: np.ndarray, shade: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """The colour and alpha of a terrace's side, and of its reflection below the waterline."""
    is_mirrored = down > DROP
    depth = np.where(is_mirrored, 2 * DROP - down, down) + is_mirrored * 0.02 * np.sin(pixels[..., 1] * 0.9)
    course = np.floor(depth / 0.13)
    run = along * 2 + course / 2
    tone = hashed(np.stack([course, np.floor(run)], axis=-1), seed)
    colour = shades(c.MARBLE, 0.45 + 0.3 * tone)
    joint = np.maximum(smoothstep(0.06, 0.0, run % 1), smoothstep(0.22, 0.0, depth / 0.13 % 1))
    colour = blend(colour, p.darker(c.JOINT, 0.3), joint * 0.6)
    weed = smoothstep(0.2, 0.3, depth + 0.07 * noise(pixels / 9, seed) * np.sin(along * np.pi))
    colour = blend(blend(colour, c.WEED, weed * 0.7), p.SHADOW, shade)
    colour = blend(colour, p.darker(c.MERE, 0.4), is_mirrored * 0.3)
    waterline = smoothstep(0.022, 0.008, np.abs(down - DROP))
    alpha = np.where(is_mirrored, 0.5 * smoothstep(-0.06, 0.04, depth), 1) * (down > -0.02)
    return blend(colour, p.rgb("#bfe6f0"), waterline * 0.7), alpha


def face(side: str, seed: int) -> Sprite:
    """The masonry under a cell's near side, and its reflection."""
    pixels = pixel_grid(66, 4, 110)
    along = pixels[..., 0] / (CELL_WIDTH / 2) * (1 if side == "se" else -1)
    down = (pixels[..., 1] - 32 * (1 - along)) / PIXELS_PER_HEIGHT
    colour, alpha = stonework(pixels, along, down, np.full(down.shape, 0.36 if side == "se" else 0.12), seed)
    return Sprite.of(np.dstack([colour, alpha * (along > 0) * (along < 1)]), 66, 4)


def stars(seed: int) -> Sprite:
    """The sky as the mere shows it."""
    pixels, rng = pixel_grid(130, 70, 70), np.random.default_rng(seed)
    alpha = np.zeros(pixels.shape[:2])
    for number in range(11):
        x, y = np.moveaxis(np.abs(pixels - np.rint(rng.uniform(-1, 1, 2) * (115, 58)) - 0.5), -1, 0)
        alpha += smoothstep(rng.uniform(1.3, 2.4), 0.4, np.hypot(x / 1.3, y)) * rng.uniform(0.4, 1)
        if number < seed % 3:
            alpha += smoothstep(3.4, 1.6, np.sqrt(x) + np.sqrt(y * 1.3)) + 0.2 * smoothstep(10, 0, np.hypot(x, y))
    return Sprite.of(np.dstack([np.full((*alpha.shape, 3), p.SUNLIGHT), alpha]))


def floating_lamps(seed: int) -> Sprite:
    """The old astronomers' small lights, each a bright globe in a brass dish, with its glow and its reflection."""
    pixels = pixel_grid(100, 64, 64)
    layers: list[tuple[Colour, np.ndarray]] = []
    for place in np.random.default_rng(seed).uniform(-1, 1, (1 + seed % 2, 2)) * (56, 24):
        x, y = np.moveaxis(pixels - place, -1, 0)
        layers += [
            (p.FLAME, np.rint(smoothstep(42, 0, np.hypot(x, y * 1.5)) * 10) / 28),
            (p.GLOW, smoothstep(9, 4, np.hypot(x + 2 * np.sin(y * 1.2), (y - 17) * 0.6)) * 0.55),
            (c.OLD_BRASS, smoothstep(13, 11.5, np.hypot(x, (y - 2) * 2))),
            (p.YELLOW, smoothstep(9.5, 8, np.hypot(x, y + 6))),
            (p.WHITE, smoothstep(7.5, 3, np.hypot(x, y + 6))),
        ]
    colour, alpha = np.zeros((*pixels.shape[:2], 3)), np.zeros(pixels.shape[:2])
    for paint, share in layers:
        colour, alpha = blend(colour, paint, share), alpha + (1 - alpha) * share
    return Sprite.of(np.dstack([colour / np.maximum(alpha, 1e-6)[..., None], alpha]))


def outputs() -> list[Output]:
    sources = ["sets/observatory/ground.py", "sets/observatory/colours.py"]
    land = [
        Terrain("slabs", slabs, None, "stone", 10),
        Terrain("night_sky", night_sky, None, "stone"),
        Terrain("chequer", chequer, None, "stone", 4),
        Terrain("rose_marble", marble(c.PORPHYRY), None, "stone", 4),
        Terrain("green_marble", marble(c.SERPENTINE), None, "stone", 4),
        Terrain("lawn", surfaces.grass(c.TURF, 7, 1.3), edges.raised(0.09), "grass", 6, 3),
    ]
    water = [
        Terrain("mere", still(c.MERE), None, "water", 1),
        Terrain("shoal", still(p.mix(c.MERE, c.SHOAL, 0.5)), edges.soft(), "water", 1, 2),
        Terrain("drowned", drowned, edges.soft(), "water", 4, 2),
    ]
    mixes = [tuple(side for bit, side in enumerate(SIDES) if mask >> bit & 1) for mask in range(1, 16)]
    trim = [
        *(Tile("coping_" + "_".join(sides), partial(coping, sides)) for sides in mixes),
        *(Tile(f"face_{side}_{n}", partial(face, side, n)) for side in ("se", "sw") for n in (1, 2, 3)),
        *(Tile(f"stars_{n}", partial(stars, n)) for n in range(1, 7)),
        *(Tile(f"floating_lamps_{n}", partial(floating_lamps, n)) for n in range(1, 4)),
        *patches("weathered", p.rgb("#7f86a8"), 0.3, 1.6, 0, 2),
        *patches("lichen", c.TURF[1], 0.4, 1.2, 0.1, 2),
    ]
    return [
        Ground("tilesets/observatory_ground.tsx", land, sources),
        Ground("tilesets/observatory_water.tsx", water, sources),
        Tileset("tilesets/observatory_edges.tsx", trim),
    ]

"""The rocks that give each part of the caves its own look: ironstone, flowstone and mossy boulders.

They come in the basalt's four lower heights, and mix with it.
"""

from functools import partial
from itertools import pairwise

import numpy as np

from kit import palette as p
from kit.foliage import shades
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import blob, hull, loft, rock
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import ramp, with_colours
from sets.caves.colours import BASALT, BEDROCK, DRIPSTONE, FLOOR, MINT, MINT_LIGHT, MOSS
from sets.caves.rock import HEIGHTS, stalagmite

IRONSTONE = ramp("#54304a", "#96564e", "#d29a68")
FLOWSTONE = ramp("#3c4c8c", "#7c94c0", "#c8dce8")


def ironstone(tier: int, seed: int) -> Mesh:
    """Level beds, each weathered back by its own amount."""
    rng = np.random.default_rng(tier * 7 + seed)
    top = HEIGHTS[tier] + 0.08 * seed
    joints = np.linspace(0, top, max(2, round(top / 0.26)) + 1)
    beds = []
    for number, (bottom, upper) in enumerate(pairwise(joints)):
        angles = np.arange(7) * 2 * np.pi / 7 + rng.uniform(0, 1)
        reach = rng.uniform(0.62, 0.8, (7, 1)) * (0.8 if tier == 0 else 1) * (0.8 if upper == top else 1)
        plan = np.stack([np.cos(angles), np.sin(angles)], axis=1) * reach + rng.normal(0, 0.05, 2)
        levels = ((0.93, bottom - 0.02), (1, upper - 0.04), (0.94, upper))
        points = [(x * size, y * size, z) for size, z in levels for x, y in plan]
        beds.append(hull(points, tuple(shades(IRONSTONE, np.array(0.4 + 0.22 * (number % 3))))))
    cap = p.mix(IRONSTONE[1], BEDROCK, 0.3 + 0.1 * tier)
    return join(beds).topped(cap, 0.9).facets(0.05, seed).finish("grain")


def flowstone(tier: int, seed: int) -> Mesh:
    """Spires that have run together like candles."""
    rng = np.random.default_rng(tier * 5 + seed)
    top, girth = HEIGHTS[tier] + 0.2 + 0.1 * tier, 0.36 + 0.07 * tier
    spires = [stalagmite(top, girth, (*rng.normal(-0.08, 0.06, 2), 0), tier + seed)]
    for number, angle in enumerate(np.arange(5) * 1.26 + rng.uniform(0, 1)):
        at = (0.4 * np.cos(angle), 0.4 * np.sin(angle), 0)
        spires.append(stalagmite(top * rng.uniform(0.35, 0.85), girth * rng.uniform(0.55, 0.75), at, number))
    return join(spires).gradient(FLOWSTONE[0], p.mix(FLOWSTONE[1], FLOWSTONE[2], 0.12 * tier))


def mossy(tier: int, seed: int) -> Mesh:
    rng = np.random.default_rng(tier * 3 + seed)
    top, radius = HEIGHTS[tier] + 0.1, 0.74 if tier else 0.56
    heights = np.arange(top - 0.3, -0.3, -0.6)
    stones = [
        rock((radius, radius, 0.48), BASALT[1], (*rng.normal(0, 0.06, 2), z - 0.1), seed * 9 + n)
        for n, z in enumerate(heights)
    ]
    green = p.mix(MOSS[0], BEDROCK, 0.05 * tier)
    places = rng.uniform(-0.3, 0.3, (4, 2)) * radius / 0.74
    pads = [blob((0.36, 0.36, 0.15), green, (x, y, top - 0.08), seed + n).smooth() for n, (x, y) in enumerate(places)]
    return join(stones).topped(green, 0.7).finish("grain") + join(pads).mottle(MOSS[1]).finish("grain")


def shelf(seed: int) -> Mesh:
    """A table of calcite, three cells across, that stands just out of the water."""
    rng = np.random.default_rng(seed)
    angles = np.arange(48) * np.pi / 24
    out = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    scallops = 1 + 0.05 * np.abs(np.sin(angles * 5.5 + seed)) + rng.normal(0, 0.008, 48)
    plan = np.sign(out) * np.abs(out) ** 0.62 * 1.5 * scallops[:, None]
    profile = ((0.96, -0.2), (1.02, -0.06), (1, 0.04), (0.95, 0.05), (0.9, 0))
    rim = loft([np.column_stack([plan * size, np.full(48, z)]) for size, z in profile], DRIPSTONE[1])
    table = hull([(x * 0.93, y * 0.93, z) for x, y in plan for z in (-0.1, 0.005)], FLOOR[1])
    return rim.smooth().gradient(DRIPSTONE[0], DRIPSTONE[2]) + table.finish("grain")


def worm_light(seed: int) -> Sprite:
    """Glow-worms on the roof, as the water mirrors them over one cell."""
    y, x = np.indices((80, 140)) - np.array([40, 70])[:, None, None]
    alpha = 0.4 * np.exp(-((x / 40) ** 4) - (y / 21) ** 4)
    for across, down, size in np.random.default_rng(seed).uniform(-1, 1, (14, 3)):
        distance = np.hypot(x - (across - down) * 22, y - (across + down) * 11)
        alpha = np.maximum(alpha, np.clip(3 + size - distance, 0, 1))
    return Sprite.of(np.dstack([np.full((*alpha.shape, 3), p.mix(MINT[1], MINT[2], 0.5)), alpha]))


def outputs() -> list[Output]:
    tiles = [
        Tile(f"{art.__name__}_{tier + 1}_{n + 1}", partial(art, tier, n), (1, 1), solid=True)
        for art in (ironstone, flowstone, mossy)
        for tier in range(len(HEIGHTS) - 1)
        for n in range(2)
    ]
    tiles += [Tile(f"shelf_{n + 1}", partial(shelf, n), (3, 3), floor=None) for n in range(2)]
    tiles += [Tile(f"worm_light_{n + 1}", partial(worm_light, n), light=(MINT_LIGHT, 1, (0, 0, 0))) for n in range(2)]
    return [Tileset("tilesets/caves_strata.tsx", with_colours(32, tiles))]

"""Walls of basalt columns, and dripstone.

Solid rock is a field of columns in five heights, one tile to a cell of a background layer: low where it would hide the
floor, and darker as it climbs.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import Ramp, shades
from kit.ground.decals import strewn
from kit.mesh import Mesh, Point, join
from kit.output import Output
from kit.shapes import ball, blob, hull, lathe, rock, tube
from kit.tileset import Tile, Tileset, prop
from kit.tsx import disc
from sets.amberwood.colours import with_colours
from sets.caves.colours import (
    BASALT,
    BEDROCK,
    CYAN,
    CYAN_LIGHT,
    DRIPSTONE,
    MAGENTA,
    MAGENTA_LIGHT,
    MINT,
    MINT_LIGHT,
    MOSS,
)
from sets.caves.crystals import cluster, shard
from sets.caves.fungi import button

HEIGHTS = (0.24, 0.7, 1.25, 1.9, 2.6)
# Each plan covers a cell with columns: x, y and radius.
PLANS = (
    ((-0.2, -0.2, 0.5), (0.3, -0.16, 0.34), (-0.08, 0.3, 0.4), (0.33, 0.28, 0.24)),
    ((-0.06, -0.06, 0.66), (0.36, 0.26, 0.27)),
    ((-0.25, 0.08, 0.5), (0.2, -0.25, 0.46), (0.24, 0.28, 0.36)),
    ((0, 0, 0.72),),
    ((0.08, -0.16, 0.58), (-0.26, 0.28, 0.38), (0.26, 0.34, 0.27)),
    ((-0.14, 0.06, 0.62), (0.35, -0.16, 0.35)),
)


def column(at: Point, radius: float, height: float, rng: np.random.Generator) -> Mesh:
    """Six-sided drums with a tilted cap."""
    angles = np.arange(6) * np.pi / 3 + rng.uniform(0, 1) + rng.normal(0, 0.12, 6)
    plan = np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius
    joints = np.linspace(0, height, max(1, round(height / rng.uniform(0.7, 1.2))) + 1)
    joints[1:-1] += rng.normal(0, 0.14, len(joints) - 2)
    drums = []
    for bottom, top in zip(joints - 0.09, joints[1:], strict=False):
        outline = plan * rng.uniform(0.94, 1.06, (6, 1))
        slant = outline @ rng.normal(0, 0.09, 2)
        levels = ((0.93, bottom), (1.02, bottom + 0.08), (0.99, top - 0.06), (0.88, top))
        points = np.concatenate([np.column_stack([outline * size + at, slant + z]) for size, z in levels])
        drums.append(hull(points, tuple(shades(BASALT, np.array(rng.normal(0.66, 0.06))))))
    cap = p.mix(BASALT[1], BEDROCK, min(1, 0.45 + height / 3 + rng.uniform(0, 0.2)))
    stack = join(drums).paint(p.mix(BEDROCK, BASALT[1], 0.3), lambda at: (at[..., 2] - 0.7) / 1.9)
    return stack.topped(cap, 0.9).facets(0.05, int(rng.integers(99))).finish("grain")


def wall(tier: int, variant: int) -> Mesh:
    rng = np.random.default_rng(tier * 17 + variant)
    height = HEIGHTS[tier]
    drops = (0.12 + 0.1 * height) * np.array([-0.4, 0.5, 1.1, 1.6])
    return join(
        column((x, y), radius * (0.84 if tier == 0 else 1), max(0.12, height - drop + rng.normal(0, 0.06)), rng)
        for (x, y, radius), drop in zip(PLANS[variant], drops, strict=False)
    )


def crowned(tier: int, growth: Callable[[int], Mesh], seed: int) -> Mesh:
    """A broad column with something growing on it."""
    rng = np.random.default_rng(tier + seed)
    height = HEIGHTS[tier]
    return column((0, 0), 0.68 if tier else 0.56, height + 0.1, rng) + growth(tier * 5 + seed).move(z=height + 0.09)


def seam(ramp: Ramp, seed: int) -> Mesh:
    strays = [shard(ramp, seed + n).move(x, y) for n, (x, y) in enumerate(((0.35, -0.1), (-0.1, 0.36), (0.25, 0.3)))]
    return join([cluster(0.42 + seed % 3 * 0.1, ramp, seed).move(-0.1, -0.05), *strays])


def moss_cushion(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    pads = [blob((0.3, 0.3, 0.07), MOSS[1], (*rng.uniform(-0.3, 0.3, 2), 0), seed + n).smooth() for n in range(5)]
    places = rng.uniform(-0.35, 0.35, (5, 2))
    buttons = [button(MINT, seed + n).scale(1.3).move(x, y, 0.03) for n, (x, y) in enumerate(places)]
    return join(pads).mottle(MOSS[0]).finish("grain") + join(buttons)


def stalagmite(height: float, radius: float, at: Point, seed: int) -> Mesh:
    rise = np.linspace(0, 1, 22)
    swell = 1 + 0.11 * np.sin(rise * height * 13 + seed)
    radii = radius * (0.16 + 0.6 * (1 - rise) + 0.5 * (1 - rise) ** 6) * swell
    profile = [*zip(radii, rise * height, strict=True), (0, height + radius * 0.15)]
    spire = lathe(profile, DRIPSTONE[1], sides=12).rough(0.03, 0.25, seed).gradient(DRIPSTONE[0], DRIPSTONE[2])
    return spire.finish("grain").move(*at)


def stalagmites(height: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    spires = [stalagmite(height, 0.2 + height * 0.08, (-0.05, -0.05, 0), seed)]
    for angle in rng.uniform(0, 1) + np.array([-1.1, 0.5, 2.0]):
        at = (0.3 * np.cos(angle), 0.3 * np.sin(angle), 0)
        spires.append(stalagmite(height * rng.uniform(0.22, 0.6), rng.uniform(0.12, 0.19), at, seed + len(spires)))
    return join(spires)


def boulder(seed: int) -> Mesh:
    colour = p.mix(BASALT[1], BASALT[2], 0.55)
    return rock((0.4, 0.36, 0.38), colour, (0, 0, 0.2), seed) + rock(0.16, colour, (0.32, 0.28, 0.06), seed + 1)


def rimstone() -> Mesh:
    """Basins that spill one into the next."""
    basins = []
    for number, (x, y, radius, top) in enumerate(
        ((-0.35, -0.35, 0.5, 0.75), (0.35, -0.25, 0.52, 0.48), (-0.3, 0.35, 0.55, 0.36), (0.35, 0.4, 0.55, 0.17))
    ):
        profile = [(radius * 1.25, 0), (radius * 1.02, top * 0.6), (radius * 1.05, top), (radius * 0.88, top + 0.02)]
        bowl = lathe(profile, DRIPSTONE[1], sides=22, caps=False).gradient(DRIPSTONE[0], DRIPSTONE[2])
        water = lathe([(radius * 0.95, top - 0.01), (0, top - 0.01)], CYAN[1], sides=22, caps=False).finish("glow")
        basin = bowl + water.paint(CYAN[0], 0.55)
        basins.append(basin.scale(1, 1, 4).rough(0.11, 0.3, number).scale(1, 1, 0.25).move(x, y))
    return join([*basins, stalagmite(1.5, 0.22, (-0.7, -0.65, 0), 3)])


def ammonite() -> Mesh:
    turns = np.linspace(0, 1, 110)
    reach = 0.04 + 0.46 * turns**1.9
    path = np.stack([reach * np.cos(turns * 19), turns * 0, reach * np.sin(turns * 19)], axis=1)
    ribs = (0.02 + 0.17 * turns**1.7) * (1 + 0.09 * np.sin(np.arange(110) * np.pi / 1.5))
    shell = tube(path, list(ribs), DRIPSTONE[2], 10).gradient(DRIPSTONE[1], DRIPSTONE[2])
    slab = rock((0.75, 0.22, 0.8), BASALT[1], (0, -0.2, -0.1), 4)
    return (shell + slab + ball(0.05, DRIPSTONE[1])).turn(x=14).turn(-35).move(z=0.62)


def pebble(seed: int) -> Mesh:
    return rock(0.05 + seed % 4 * 0.025, p.mix(BASALT[1], BASALT[2], 0.7), (0, 0, 0.02), seed, 10)


def outputs() -> list[Output]:
    walls = [
        Tile(f"basalt_{tier + 1}_{n + 1}", partial(wall, tier, n), (1, 1), solid=True, baked_shadow=0.9 * (tier < 2))
        for tier in range(len(HEIGHTS))
        for n in range(len(PLANS))
    ]
    growths = (
        ("cyan", partial(seam, CYAN), CYAN_LIGHT),
        ("magenta", partial(seam, MAGENTA), MAGENTA_LIGHT),
        ("moss", moss_cushion, MINT_LIGHT),
    )
    walls += [
        Tile(
            f"{name}_basalt_{tier + 1}",
            partial(crowned, tier, growth, len(name)),
            (1, 1),
            solid=True,
            light=(p.mix(light, p.INK, 0.15), 1.5 + HEIGHTS[tier] * 0.7, (0, 0, HEIGHTS[tier] + 0.3)),
        )
        for name, growth, light in growths
        for tier in range(len(HEIGHTS))
    ]
    props = [
        *(prop(f"stalagmite_{n + 1}", partial(stalagmites, 1.3 + n * 0.35, n), disc(0.38)) for n in range(3)),
        *(prop(f"stub_{n + 1}", partial(stalagmites, 0.55 + n * 0.15, n + 5), disc(0.34)) for n in range(2)),
        *(prop(f"boulder_{n + 1}", partial(boulder, n * 3), disc(0.38)) for n in range(2)),
        Tile("rimstone", rimstone, (2, 2), solid=True, shadow=True, light=(CYAN[1], 2.6, (0, 0, 0.5))),
        prop("ammonite", ammonite),
        *strewn("rubble", pebble, 6, 0.45),
    ]
    return [
        Tileset("tilesets/caves_walls.tsx", with_colours(64, walls)),
        Tileset("tilesets/caves_stones.tsx", with_colours(64, props)),
    ]

"""Amberwood's trees, thickets, fungi and ground cover."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import Ramp, billows, bush, conifer, crown, dotted, fern, leaves, shades, tree, trunk, tuft
from kit.ground.decals import patches, strewn
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, curve, cylinder, lathe, rock, spread, tube
from kit.sprite import Sprite, unproject
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import disc
from sets.amberwood.colours import (
    AMBER,
    BARK,
    CRIMSON,
    FIR,
    GOLD,
    HAY,
    HEATHER,
    MOSS,
    OLIVE,
    RUSSET,
    SCARLET,
    STONE,
    TURF,
    with_colours,
)


def birch(height: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    parts = []
    for lean, tall in (((-0.2, 0.22), height), ((0.3, -0.3), height * 0.76)):
        spine = curve(
            [(lean[0] * 0.2, lean[1] * 0.2, -0.05), (*np.multiply(lean, 0.7), tall * 0.35), (*lean, tall * 0.8)], 40
        )
        stem = tube(spine, [0.085, 0.06, 0.04], p.WHITE)
        parts.append(stem.paint(p.INK, lambda at: (np.sin(at[..., 2] * 23 + at[..., 0] * 19) > 0.86) * 0.8))
        clumps = billows(tall * 0.2, tall * 0.3, (*lean, tall * 0.68), int(rng.integers(99)), 13)
        parts.append(crown(clumps, GOLD, seed, 0.06))
    return join(parts)


def maple(height: float, radius: float, colours: Ramp, seed: int) -> Mesh:
    """A crown in level tiers, with the limbs showing between them."""
    rng = np.random.default_rng(seed)
    clumps = [(np.array([0, 0, height - 0.35]), radius * 0.46)]
    for level, reach, count in ((0.74, 0.42, 4), (0.53, 0.72, 6)):
        for angle in np.arange(count) * 2 * np.pi / count + rng.uniform(0, 3):
            at = np.array([np.cos(angle) * reach * radius, np.sin(angle) * reach * radius, height * level])
            clumps.append((at + rng.normal(0, 0.07, 3), radius * rng.uniform(0.35, 0.45)))
    return trunk(height * 0.75, 0.12, [at for at, _ in clumps[-6:]], BARK, seed) + crown(clumps, colours, seed)


def thicket(colours: Ramp, height: float, seed: int) -> Mesh:
    """Wider than its cell, so that a row closes up."""
    rng = np.random.default_rng(seed)
    return crown(billows(0.78, height, (*rng.normal(0, 0.07, 2), height * 0.75), seed, 10), colours, seed, 0.07)


def tangle(seed: int) -> Mesh:
    """Two unlike bushes and what has come up between them, to break up a row of thickets."""
    rng = np.random.default_rng(seed)
    low, high = ((MOSS, AMBER), (RUSSET, FIR), (OLIVE, CRIMSON), (FIR, GOLD), (AMBER, OLIVE))[seed]
    side = (-1) ** seed * 0.26
    under = crown(billows(0.6, 0.28, (side, -side, 0.2), seed, 8), low, seed, 0.06)
    over = (
        conifer(1.15, 0.45, high, seed)
        if high in (FIR, GOLD)
        else dotted(bush(0.42, 0.85, high, seed), (p.CREAM, p.RED)[seed // 4], 16, 0.04)
    )
    stalks = (tuft(0.6, HAY, (*rng.uniform(0.1, 0.45, 2), 0), seed + n, 8) for n in range(2))
    return join([under, over.move(-side, side), *stalks, fern(0.45, (AMBER, MOSS)[seed % 2], (0.2, 0.45, 0), seed)])


def mushroom(height: float, radius: float, colour: Colour, lean: float = 0) -> Mesh:
    stem = lathe([(radius * 0.36, 0), (radius * 0.3, height * 0.2), (radius * 0.2, height)], p.CREAM, sides=10)
    dome = ball((radius, radius, radius * 0.62), colour, points=200 if radius > 0.2 else 40)
    dome = dome.warp(lambda at: np.maximum(at, (-radius, -radius, -0.12 * radius))).move(z=height * 0.9)
    cap = dome.gradient(p.darker(colour, 0.15), p.lighter(colour, 0.18))
    spots = (
        ball(radius * 0.11, p.WHITE, out * radius * (0.94, 0.94, 0.56) + (0, 0, height * 0.9), 14)
        for out in spread(30)[1:13]
    )
    return join([stem, cap, *spots]).turn(x=lean)


def giant_mushrooms(colour: Colour, seed: int) -> Mesh:
    tall = 0.75 + seed % 2 * 0.3
    small = mushroom(0.36, 0.24, colour, -14).move(0.05, 0.36) + mushroom(0.2, 0.14, colour, 9).move(0.36, 0.1)
    return (mushroom(tall, 0.5, colour, 7) + small).turn(seed * 35 - 30) + tuft(0.25, MOSS, (0.25, 0.25, 0), seed)


def boulder(size: float, seed: int) -> Mesh:
    main = rock((size, size * 0.9, size * 0.95), STONE[1], (0, 0, size * 0.4), seed, 14).gradient(
        STONE[0], p.mix(STONE[1], STONE[2], 0.4)
    )
    chip = rock(size * 0.42, STONE[1], (size * 0.8, size * 0.45, 0.04), seed + 1, 12)
    return (
        main
        + bush(size * 0.55, size * 0.3, MOSS, seed, 0.04).move(-size * 0.2, 0, size * 1.1)
        + chip
        + fern(0.3, AMBER, (-size * 0.3, size, 0), seed)
    )


def fallen_log() -> Mesh:
    log = tube(curve([(-0.9, 0, 0.2), (0, 0.05, 0.22), (0.85, 0, 0.22)], 9), 0.25, BARK, 11).rough(0.025, 0.15)
    end = cylinder(0.215, 0.02, p.WOOD_LIGHT) + cylinder(0.15, 0.025, p.INK)
    shelves = (ball((0.12, 0.1, 0.025), p.AMBER, (x, 0.28, z)) for x, z in ((-0.3, 0.26), (-0.17, 0.18), (0.35, 0.24)))
    parts = [log.finish("grain").topped(MOSS[1], 0.8, 0.3), end.turn(y=90).move(0.87, 0, 0.22), *shelves]
    return join([*parts, fern(0.36, OLIVE, (-0.7, 0.3, 0))])


def drift(colours: Ramp, count: int, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    at = np.column_stack([rng.normal(0, 0.14, (count, 2)), rng.uniform(0.004, 0.02, count)])
    up = rng.normal((0, 0, 1), 0.12, (count, 3))
    return leaves(at, up, rng.normal(0, 1, (count, 3)), 0.06, shades(colours, rng.uniform(0.4, 0.95, count)))


def heather(seed: int) -> Mesh:
    return tuft(0.16, MOSS, seed=seed, blades=5) + tuft(0.26, HEATHER, seed=seed + 1, blades=14)


def dapple(seed: int) -> Sprite:
    """The shade of boughs out of sight, with coins of sunlight in it."""
    ground = unproject(np.stack(np.meshgrid(np.arange(-280, 280), np.arange(-140, 140)), axis=-1))
    inside = 1 - np.linalg.norm(ground, axis=-1) / 3
    turned = ground @ np.array([[0.8, 0.6], [-0.6, 0.8]])
    leafy = 0.22 * noise(turned * 1.1, seed) + 0.36 * noise(ground * 3, seed + 1) + 0.24 * noise(turned * 5, seed + 2)
    shade = smoothstep(0.2, 0.36, (np.minimum(inside, 0.36) + leafy) * smoothstep(0, 0.3, inside))
    return Sprite.of(np.dstack([np.full((*shade.shape, 3), p.SHADOW), np.rint(shade * 5) / 5 * 0.17]))


def standing() -> list[Tile]:
    trees: dict[str, list[Callable[[], Mesh]]] = {
        "beech": [partial(tree, 3.2, 1.3, AMBER, 1, BARK), partial(tree, 2.8, 1.1, AMBER, 2, BARK)],
        "oak": [partial(tree, 3.1, 1.25, RUSSET, 3, BARK), partial(tree, 2.9, 1.15, OLIVE, 4, BARK)],
        "maple": [partial(maple, 2.9, 1.25, SCARLET, 5), partial(maple, 2.5, 1.05, SCARLET, 6)],
        "red_maple": [partial(maple, 3.0, 1.25, CRIMSON, 7), partial(maple, 2.3, 1.0, CRIMSON, 8)],
        "birch": [partial(birch, 3.2, 9), partial(birch, 2.7, 10)],
        "fir": [partial(conifer, 3.8, 0.92, FIR, 1), partial(conifer, 2.8, 0.75, FIR, 2)],
        "larch": [partial(conifer, 3.4, 0.8, GOLD, 3)],
    }
    small: dict[str, list[Callable[[], Mesh]]] = {
        "sapling": [partial(tree, 1.35, 0.45, colours, 20 + n, BARK) for n, colours in enumerate((GOLD, SCARLET))],
        "shrub": [partial(bush, 0.46, 0.58, colours, n) for n, colours in enumerate((AMBER, CRIMSON, OLIVE))],
        "rosehips": [lambda: dotted(bush(0.5, 0.6, MOSS, 4), p.RED, 26, 0.04)],
        "roses": [lambda: dotted(bush(0.5, 0.66, FIR, 6), p.PINK, 22, 0.058)],
        "giant_mushroom": [partial(giant_mushrooms, c, n) for n, c in enumerate((p.RED, p.RED, p.MAUVE, p.AMBER))],
        "rock": [partial(boulder, 0.28 + n * 0.04, n) for n in range(2)],
    }
    thickets = (OLIVE, MOSS, RUSSET, OLIVE, AMBER, SCARLET, CRIMSON, FIR)
    return [
        *(
            prop(f"{name}_{n + 1}", art, disc(0.24))
            for name, arts in (trees | small).items()
            for n, art in enumerate(arts)
        ),
        *(prop(f"thicket_{n + 1}", partial(thicket, c, 0.42 + n % 3 * 0.07, n)) for n, c in enumerate(thickets)),
        *(prop(f"tangle_{n + 1}", partial(tangle, n)) for n in range(5)),
        *(prop(f"boulder_{n}", partial(boulder, 0.54, n + 10)) for n in (1, 2)),
        prop("log_x", fallen_log, size=(2, 1)),
    ]


def cover() -> list[Tile]:
    afloat = strewn("floating_leaves", lambda seed: drift((AMBER, SCARLET)[seed % 2], 2, seed), 4, 0.3, 3)
    return [
        *strewn("tuft", lambda seed: tuft(0.19, TURF, seed=seed), 4, 0.45, 4),
        *strewn("hay", lambda seed: tuft(0.32, HAY, seed=seed, blades=12), 6, 0.4, 3),
        *strewn("bracken", lambda seed: fern(0.42, (AMBER, RUSSET)[seed % 2], seed=seed), 3, 0.35, 3),
        *strewn("ferns", lambda seed: fern(0.38, MOSS, seed=seed), 2, 0.35, 3),
        *strewn("heather", heather, 7, 0.3, 3),
        *strewn(
            "toadstools", lambda seed: mushroom(0.08 + seed % 3 * 0.03, 0.06 + seed % 3 * 0.018, p.RED), 4, 0.25, 3
        ),
        *strewn("amber_drift", partial(drift, AMBER, 5), 5, 0.55, 4),
        *strewn("red_drift", partial(drift, SCARLET, 5), 5, 0.55, 3),
        *strewn("gold_drift", partial(drift, GOLD, 5), 5, 0.55, 3),
        *strewn("pebbles", lambda seed: rock((0.07, 0.06, 0.045), STONE[1], seed=seed, points=9), 4, count=2),
        *(replace(tile, baked_shadow=0) for tile in afloat),
    ]


def outputs() -> list[Output]:
    washes = [
        *patches("sunlit", p.rgb("#f0cf62"), 0.45, 2.6, count=2),
        *patches("gloom", p.rgb("#3a1f45"), 0.4, 2.6, 0, 1),
        *(Tile(f"dapple_{n}", partial(dapple, n)) for n in (1, 2)),
    ]
    hopped = having(standing(), "shrub_* rock_* rosehips_* roses_*", height=KNEE)
    return [
        Tileset(
            "tilesets/amberwood_plants.tsx",
            having(with_colours(40, hopped), "beech* oak* *maple* birch* fir* larch* sapling*", sways=3),
        ),
        Tileset(
            "tilesets/amberwood_cover.tsx",
            having(with_colours(32, cover()), "tuft* hay* bracken* ferns* heather*", sways=3),
        ),
        Tileset("tilesets/amberwood_washes.tsx", washes),
    ]

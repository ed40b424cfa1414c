"""Saltmarsh's reeds, trees and ground cover."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import tone
from kit.foliage import Ramp, billows, bush, crown, dotted, flower, leaves, shades, trunk, tuft
from kit.ground.decals import strewn
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, blob, curve, polygon, rock, tube
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import disc
from sets.amberwood.colours import with_colours
from sets.saltmarsh import colours as c
from sets.saltmarsh.reflection import reflection

WIND = np.array([0.7, -0.7, 0])


def _stand(height: float, reach: float, ramp: Ramp, head: Callable[[np.ndarray, int], Mesh], seed: int) -> Mesh:
    """A clump of blades, and stems that each carry a head."""
    rng = np.random.default_rng(seed)
    parts, middle = [], rng.uniform(-0.12, 0.12, 2)
    for number in range(int(reach * reach * 80)):
        angle, out = rng.uniform(0, 6.3), np.sqrt(rng.random())
        root = np.array([*(middle + out * reach * np.array([np.cos(angle), np.sin(angle)])), 0])
        tall = height * rng.uniform(0.75, 1.05) * (1 - 0.3 * out**2)
        parts.append(tuft(tall * 0.68, ramp, root, seed * 50 + number, 5))
        if number % 3:
            tip = root * 1.2 + WIND * tall * rng.uniform(0, 0.14) + (0, 0, tall)
            stem = tube(curve([root, (root + tip) / 2 - WIND * 0.03, tip], 4), 0.011, ramp[1], 3)
            parts += [stem.gradient(ramp[0], ramp[2]), head(tip, seed * 50 + number)]
    return join(parts)


def _plume(tip: np.ndarray, seed: int) -> Mesh:
    colour = tone(c.PLUME, np.random.default_rng(seed), 0.65)
    spine = curve([tip - (0, 0, 0.05), tip + WIND * 0.03 + (0, 0, 0.09), tip + WIND * 0.15 + (0, 0, 0.17)], 6)
    return tube(spine, [0.012, 0.046, 0.036, 0.006], colour, 5).gradient(p.mix(colour, c.PLUME[0], 0.5), colour)


def _mace(tip: np.ndarray, _seed: int) -> Mesh:
    return ball((0.032, 0.032, 0.1), p.rgb("#8a4f45"), tip - (0, 0, 0.13), 16)


def _spike(tip: np.ndarray, seed: int) -> Mesh:
    colour = tone(c.LOOSESTRIFE, np.random.default_rng(seed), 0.55)
    return tube([tip - (0, 0, 0.26), tip - (0, 0, 0.16), tip + np.array([0, 0, 0.1])], [0.02, 0.048, 0.008], colour, 5)


def _flag(tip: np.ndarray, seed: int) -> Mesh:
    falls = (ball((0.06, 0.03, 0.022), p.YELLOW, (0.05, 0, 0), 12).turn(y=25).turn(seed + n * 120) for n in range(3))
    return (join(falls) + ball((0.022, 0.022, 0.05), p.SUNLIGHT, (0, 0, 0.04), 10)).move(*tip)


def reeds(height: float, reach: float, seed: int) -> Mesh:
    return _stand(height, reach, c.REED, _plume, seed)


def bulrushes(height: float, reach: float, seed: int) -> Mesh:
    return _stand(height, reach, c.RUSH, _mace, seed)


def willow(height: float, radius: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    clumps = billows(radius * 0.85, 0.5, (0, 0, height - 0.6), seed, 9)
    parts = [trunk(height - 0.7, 0.17, [at for at, _ in clumps[-4:]], c.PEAT[1], seed), crown(clumps, c.WILLOW, seed)]
    for _ in range(190):
        angle, out = rng.uniform(0, 6.3), rng.uniform(0.6, 1.0)
        way = np.array([np.cos(angle), np.sin(angle), 0])
        drop = height * (0.46 + 0.17 * np.sin(angle * 5 + seed)) * rng.uniform(0.7, 1.15)
        down = np.linspace(0, 1, int(drop * 13))
        at = np.outer(radius * out * (0.68 + 0.4 * down**0.45), way) + np.outer(down**2, WIND * 0.12)
        at[:, 2] = height - 0.1 - 0.55 * out - drop * down**1.3
        level = 0.1 + 0.45 * out - 0.25 * down + 0.2 * way[1] + rng.normal(0.12, 0.09)
        facing = way + rng.normal((0, 0, 0.45), 0.2, at.shape)
        parts.append(leaves(at, facing, rng.normal((0, 0, -1), 0.22, at.shape), 0.085, shades(c.WILLOW, level), 0.36))
    return join(parts)


def tamarisk(height: float, seed: int) -> Mesh:
    """Combed to one side by the sea wind."""
    clumps = billows(height * 0.42, height * 0.22, (0, 0, height * 0.72), seed, 10)
    tree = trunk(height * 0.6, 0.09, [at for at, _ in clumps[-5:]], c.PEAT[1], seed)
    tree += crown(clumps, c.TAMARISK, seed, 0.055)
    return tree.warp(lambda at: at + np.outer(at[:, 2] ** 2 * 0.2 / height, WIND))


def snag(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    tips = [
        np.array([*(WIND[:2] * side + rng.normal(0, 0.12, 2)), z]) for side, z in ((-0.7, 1.3), (0.8, 1.6), (-0.3, 1.9))
    ]
    twigs = (
        tube([tip * 0.9, tip + rng.normal((0, 0, 0.25), 0.16)], [0.028, 0.008], c.SILVER[2], 4) for tip in tips * 2
    )
    return trunk(1.5, 0.11, tips, c.SILVER[1], seed) + join(twigs)


def buckthorn(seed: int) -> Mesh:
    return dotted(bush(0.5, 0.66, c.WILLOW, seed, 0.05), p.AMBER, 36, 0.03, seed)


def weedy_rock(size: float, seed: int) -> Mesh:
    stones = rock((size, size * 0.9, size * 0.8), p.ROCK_LIGHT, (0, 0, size * 0.3), seed, 13)
    stones += rock(size * 0.45, p.ROCK, (size * 0.9, size * 0.3, 0.03), seed + 1, 11)
    return stones.paint(c.WEED, lambda at: 0.9 - at[..., 2] * 5)


def sea_lavender(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    heads = [(*rng.normal(0, 0.075, 2), rng.uniform(0.16, 0.25)) for _ in range(8)]
    sprays = (blob((0.05, 0.05, 0.028), tone(c.HEATH, rng, 0.72), at, seed, points=12) for at in heads)
    return join([*sprays, *(tube([(0, 0, 0), at], 0.006, c.RUSH[1], 3) for at in heads)])


def samphire(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    tips = [(*rng.normal(0, 0.055, 2), rng.uniform(0.08, 0.19)) for _ in range(7)]
    return join(tube([(x / 3, y / 3, 0), (x, y, z)], 0.016, p.RED, 4) for x, y, z in tips).gradient(*c.SAMPHIRE[1:])


def cotton_grass(seed: int) -> Mesh:
    return tuft(0.2, c.RUSH, seed=seed, blades=4) + blob(0.036, p.WHITE, (0.02, -0.02, 0.2 + seed % 3 * 0.04), seed)


def aster(seed: int) -> Mesh:
    return flower(c.SKY_PINK, 0.13 + seed % 4 * 0.03, seed=seed) + tuft(0.12, c.TURF, seed=seed, blades=3)


def cockle(seed: int) -> Mesh:
    return blob((0.055, 0.04, 0.03), (p.WHITE, c.SKY_PEACH, p.NAVY)[seed % 3], seed=seed, points=14).turn(seed * 50)


def lily(seed: int) -> Mesh:
    rim = [(np.cos(a), np.sin(a), 0) for a in np.linspace(0.3, 6, 12)]
    pad = polygon([*rim, (0.1, 0, 0)], p.mix(c.RUSH[1], c.RUSH[2], seed % 3 / 3)).scale(0.1 + seed % 4 * 0.02)
    pad = pad.turn(seed * 70).move(z=0.004 * (1 + seed % 7))
    return pad + flower(p.WHITE, 0.05, seed=seed, size=0.075) if seed % 5 == 0 else pad


def elver(seed: int) -> Mesh:
    wriggle = [(x, 0.03 * np.sin(x * 30 + seed), 0.02) for x in np.linspace(-0.14, 0.14, 10)]
    return tube(wriggle, [0.016, 0.018, 0.004], p.FOAM, 4).turn(70 + seed % 5 * 10).finish("glow")


def outputs() -> list[Output]:
    beds = {
        **{f"reeds_{n}": partial(reeds, 1.05 + n * 0.08, 0.56, n) for n in range(1, 5)},
        **{f"low_reeds_{n}": partial(reeds, 0.66, 0.42, n + 5) for n in (1, 2)},
        **{f"bulrushes_{n}": partial(bulrushes, 0.72 + n * 0.1, 0.3 + n * 0.07, n + 9) for n in (1, 2, 3)},
        **{f"loosestrife_{n}": partial(_stand, 0.8 + n * 0.12, 0.46, c.RUSH, _spike, n + 14) for n in (1, 2)},
        **{f"flag_iris_{n}": partial(_stand, 0.56 + n * 0.08, 0.42, c.WILLOW, _flag, n + 17) for n in (1, 2)},
        **{f"green_reeds_{n}": partial(_stand, 1.2 + n * 0.16, 0.5, c.TURF, _plume, n + 20) for n in (1, 2)},
    }
    trees = {
        "willow_1": partial(willow, 3.1, 1.25, 1),
        "willow_2": partial(willow, 2.6, 1.0, 2),
        "tamarisk_1": partial(tamarisk, 2.3, 3),
        "tamarisk_2": partial(tamarisk, 1.8, 4),
        "snag_1": partial(snag, 1),
        "snag_2": partial(snag, 5),
    }
    low = {
        "buckthorn_1": partial(buckthorn, 1),
        "buckthorn_2": partial(buckthorn, 2),
        "lavender_bush_1": partial(bush, 0.45, 0.5, c.HEATH, 3, 0.045),
        "weedy_rock_1": partial(weedy_rock, 0.3, 1),
        "weedy_rock_2": partial(weedy_rock, 0.4, 4),
    }
    standing = [
        *(Tile(name, art, (1, 1), solid=True) for name, art in beds.items()),
        *(prop(name, art, disc(0.26)) for name, art in (trees | low).items()),
    ]
    cover = [
        *strewn("cordgrass", lambda seed: tuft(0.26, c.TURF, seed=seed), 4, 0.4),
        *strewn("sedge", lambda seed: tuft(0.36, c.REED, seed=seed, blades=12), 4, 0.3, 3),
        *strewn("sea_lavender", sea_lavender, 5, 0.36),
        *strewn("samphire", samphire, 6, 0.36, 3),
        *strewn("cotton_grass", cotton_grass, 8, count=3),
        *strewn("asters", aster, 7, count=2),
        *strewn("cockles", cockle, 5, count=3),
        *strewn("lilies", lily, 7, 0.45, 3),
        *strewn("elvers", elver, 6, 0.42, 2),
    ]
    mirrored = [reflection(name, art) for name, art in (beds | trees).items()]
    standing = having(standing, "buckthorn_* lavender_bush_* weedy_rock_*", height=KNEE)
    return [
        Tileset(
            "tilesets/saltmarsh_plants.tsx",
            having(with_colours(56, standing), "*reeds* bulrushes* willow* tamarisk* loosestrife* flag_iris*", sways=3),
        ),
        Tileset(
            "tilesets/saltmarsh_cover.tsx", having(with_colours(40, cover), "cordgrass* sedge* cotton_grass*", sways=3)
        ),
        Tileset("tilesets/saltmarsh_mirrored.tsx", mirrored),
    ]

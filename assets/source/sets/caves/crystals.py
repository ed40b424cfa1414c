"""Crystals, and the great geode."""

from functools import partial
from itertools import pairwise

import numpy as np

from kit import palette as p
from kit.foliage import Ramp, shades
from kit.ground.decals import strewn
from kit.mesh import Mesh, Point, join
from kit.noise import noise
from kit.output import Output
from kit.shapes import hull, loft, rock, spread
from kit.tileset import Tile, Tileset
from kit.tsx import disc
from sets.amberwood.colours import with_colours
from sets.caves.colours import AMETHYST, BASALT, CYAN, CYAN_LIGHT, DRIPSTONE, HONEY, MAGENTA, MAGENTA_LIGHT

GEODE_RADIUS, GEODE_MIDDLE = 2.05, 1.3
HOLLOW = p.rgb("#241a5c")


def crystal(length: float, radius: float, ramp: Ramp, at: Point, towards: Point, seed: int) -> Mesh:
    """It shines by itself, so its facets are shaded here: deep at the root and pale at the point."""
    rng = np.random.default_rng(seed)
    angles = np.arange(6) * np.pi / 3 + rng.uniform(0, 1)
    shoulder = max(length - radius * 1.5, length * 0.5)
    rings = [
        (size * np.cos(a), size * np.sin(a), z) for size, z in ((radius * 0.7, 0), (radius, shoulder)) for a in angles
    ]
    shape = hull([*rings, (0, 0, length)], ramp[1])
    x, y, z = towards
    placed = shape.turn(np.degrees(np.arctan2(y, x)), y=np.degrees(np.arctan2(np.hypot(x, y), z))).move(*at)
    level = 0.1 + 0.5 * shape.corners[..., 2] / length + 0.33 * (placed.normals @ (-0.5, 0.7, 0.6))[:, None]
    colours = shades(ramp, level + rng.normal(0, 0.04)).astype(np.float32)
    return Mesh(placed.points, placed.triangles, colours, placed.smoothed, placed.finishes).finish("glow")


def cluster(height: float, ramp: Ramp, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    girth = 0.06 + height * 0.095
    parts = [crystal(height, girth, ramp, (0, 0, 0), (*rng.normal(0, 0.13, 2), 1), seed)]
    for number, angle in enumerate(np.arange(9) * 2.4 + rng.uniform(0, 6)):
        out, share = np.array([np.cos(angle), np.sin(angle)]), 0.74 - number * 0.06
        root = (*(out * girth * (0.6 + number * 0.1)), 0)
        lean = (*(out * (0.3 + number * 0.08)), 1)
        parts.append(crystal(height * share, girth * (share + 0.1), ramp, root, lean, seed + number))
        if number % 2:
            parts.append(rock(girth * 0.75, BASALT[1], (*(out * girth * 1.7), 0.02), seed + number, 10))
    return join(parts)


def shard(ramp: Ramp, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    return crystal(rng.uniform(0.12, 0.28), 0.045, ramp, (0, 0, 0), (*rng.normal(0, 0.35, 2), 1), seed)


def _shell(out: np.ndarray, radius: float) -> np.ndarray:
    return out * radius * (1 + 0.13 * noise(np.atleast_2d(out) * 2.3, 3)).reshape(*out.shape[:-1], 1)


def _around(latitude: float) -> np.ndarray:
    angles = np.arange(56) * 2 * np.pi / 56
    flat = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    tilt = latitude + 0.1 * noise(flat * 2.5, 5)
    return np.column_stack([flat * np.cos(tilt)[:, None], np.sin(tilt)])


def geode(lit: bool) -> Mesh:
    """Half a hollow boulder, modelled open to the sky and then tipped towards the camera."""
    rng = np.random.default_rng(2)
    lip = _around(0.12)
    bands = (
        (1.02, BASALT[2]),
        (0.95, DRIPSTONE[2]),
        (0.915, CYAN[1]),
        (0.89, p.WHITE),
        (0.86, AMETHYST[1]),
        (0.8, p.INK),
    )
    parts = [
        loft([_shell(lip, GEODE_RADIUS * outer), _shell(lip, GEODE_RADIUS * inner)], colour)
        for (outer, colour), (inner, _) in pairwise(bands)
    ]
    latitudes = np.linspace(0.12, -1.55, 9)
    parts.append(loft([_shell(_around(a), GEODE_RADIUS) for a in latitudes], BASALT[1]))
    parts.append(
        loft([_shell(_around(a), GEODE_RADIUS * 0.83) for a in latitudes], HONEY[0] if lit else HOLLOW).finish("glow")
    )
    for number, out in enumerate(spread(150)):
        if -0.75 < out[2] < 0.06:
            colour = p.mix(BASALT[1], BASALT[2], rng.uniform(0, 0.6))
            parts.append(rock(rng.uniform(0.28, 0.42), colour, _shell(out, GEODE_RADIUS * 1.1), number, 12))
    for number, out in enumerate(spread(520)):
        if out[2] < 0.04:
            depth = -out[2] + rng.normal(0, 0.05)
            outer, heart = (MAGENTA, HONEY) if lit else (AMETHYST, CYAN)
            ramp = heart if depth > (0.3 if lit else 0.93) else MAGENTA if rng.random() < 0.14 else outer
            length = rng.uniform(0.3, 0.5) * (1 + 1.1 * (depth < 0.4 and rng.random() < 0.2))
            inward = -out + rng.normal(0, 0.22, 3) + (0, 0, 0.2)
            tooth = crystal(length, 0.09 + length * 0.1, ramp, _shell(out, GEODE_RADIUS * 0.83), inward, number)
            # The hollow reads as deep only if it darkens inwards, or, once lit, brightens.
            sunk = float(np.clip(depth * 1.1 - 0.25, 0, 0.68))
            parts.append(tooth.paint(HONEY[2], sunk * 0.5) if lit else tooth.paint(HOLLOW, sunk * (ramp != heart)))
    bowl = join(parts).turn(52, y=66).move(0.1, 0.1, GEODE_MIDDLE)
    flanks = [cluster(1.5, CYAN, 4).move(-1.3, 1.55), cluster(1.1, CYAN, 9).move(1.6, -1.2)]
    rubble = [rock(0.3, BASALT[2], (x, y, 0.08), n) for n, (x, y) in enumerate(((1.5, -0.3), (-0.3, 1.5), (1.3, 0.3)))]
    return join([bowl, *flanks, *rubble])


def outputs() -> list[Output]:
    tiles = []
    for name, ramp, light in (("cyan", CYAN, CYAN_LIGHT), ("magenta", MAGENTA, MAGENTA_LIGHT)):
        for size, height, radius, count in (("small", 0.6, 1.9, 3), ("tall", 1.25, 3.0, 3), ("great", 2.3, 4.2, 1)):
            tiles += [
                Tile(
                    f"{size}_{name}_{n + 1}",
                    partial(cluster, height * (1 - 0.1 * n), ramp, n * 11 + len(name + size)),
                    (1, 1),
                    shapes=[disc(min(0.5, 0.2 + height * 0.15))],
                    light=(light, radius, (0, 0, height * 0.5)),
                    emits=("glints", (0, 0, height * 0.6)) if size == "great" else None,
                )
                for n in range(count)
            ]
        tiles += strewn(f"{name}_shards", partial(shard, ramp), 5, 0.35, 3)
    geodes = [
        Tile(name, partial(geode, lit), (4, 4), shapes=[disc(1.9)], light=(light, radius, (0, 0, 2.2)))
        for name, lit, light, radius in (("geode", False, p.rgb("#c8a0e8"), 5.5), ("geode_lit", True, p.GLOW, 7.0))
    ]
    return [
        Tileset("tilesets/caves_crystals.tsx", with_colours(64, tiles)),
        Tileset("tilesets/caves_geode.tsx", geodes),
    ]

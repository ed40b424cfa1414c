"""Pines, rocks and ice."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import bush, conifer, dotted
from kit.mesh import Mesh, join
from kit.noise import noise
from kit.output import Output
from kit.shapes import lathe, loft
from kit.tileset import Tileset, having, prop
from kit.tsx import disc
from sets.amberwood.colours import with_colours
from sets.summit.snow import FRESH, ICE, NEEDLES, boulder, drift, heap


def pine(height: float, radius: float, load: float, seed: int) -> Mesh:
    """`load` is how far out along its boughs the snow lies."""
    angles = np.arange(56) * 2 * np.pi / 56
    out = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    parts = [conifer(height, radius, NEEDLES, seed), drift(0.36, seed)]
    for tier, share in enumerate(np.linspace(0, 1, max(4, round(height * 1.9)))):
        reach, rise = radius * (1 - 0.76 * share), height * (0.27 - 0.07 * share)
        hem = load + 0.13 * np.abs(np.sin(angles * 3.5 + tier * 2)) + 0.2 * noise(out * 1.6, seed * 9 + tier)
        rings = []
        for down, lift in ((0, 0.12), (0.3, 0.1), (0.6, 0.11), (0.88, 0.12), (1, 0.08), (1, 0)):
            z = height * (0.17 + 0.63 * share**0.92) + rise * (1 - hem * down) + lift
            rings.append(np.column_stack([out * (reach * (hem * down) ** 1.25 + lift * 0.7 * (down > 0))[:, None], z]))
        parts.append(loft(rings, FRESH).smooth())
    return join(parts)


def juniper(seed: int) -> Mesh:
    shrub = bush(0.5, 0.6, NEEDLES, seed, 0.07)
    top = shrub.points[:, 2].max()
    snow = heap((0.3, 0.27, 0.12), (-0.04, -0.04, top - 0.12), seed) + heap(
        (0.17, 0.2, 0.09), (0.24, 0, top - 0.24), seed
    )
    return (dotted(shrub, p.RED, 16, 0.032, seed) if seed % 2 else shrub) + snow.turn(seed * 70) + drift(0.5, seed)


def rocks(height: float, seed: int) -> Mesh:
    lesser = boulder((0.24, 0.26, height * 0.42), (0.4, 0.05, 0), seed + 20).turn(seed % 3 * 50)
    return boulder((0.5, 0.48, height), (-0.04, -0.04, 0), seed) + lesser + drift(0.58, seed)


def serac(height: float, seed: int) -> Mesh:
    """Blades of old ice."""
    rng = np.random.default_rng(seed)
    parts = [drift(0.55, seed)]
    for number in range(6):
        tall, wide = (height, 0.3) if number == 0 else (height * rng.uniform(0.25, 0.65), rng.uniform(0.13, 0.2))
        blade = lathe([(wide, -0.1), (wide * 0.8, tall * 0.7), (0, tall)], ICE[1], sides=5).gradient(ICE[0], ICE[2])
        blade = blade.facets(0.1, number).turn(rng.uniform(0, 70)).turn(y=rng.uniform(3, 14))
        parts.append(blade.move(0.3 * (number > 0)).turn(number * 72 + seed * 30).finish("gloss"))
    return join(parts)


def outputs() -> list[Output]:
    sizes = [(3.4, 0.85, 0.68), (2.8, 0.78, 0.74), (3.9, 0.9, 0.6), (3.0, 0.7, 0.55)]
    trees = [prop(f"pine_{n + 1}", partial(pine, *size, n), disc(0.4)) for n, size in enumerate(sizes)]
    trees += [prop(f"sapling_{n + 1}", partial(pine, 1.4 + n * 0.4, 0.52, 0.58, n + 7), disc(0.35)) for n in range(2)]
    trees += [prop(f"juniper_{n + 1}", partial(juniper, n)) for n in range(3)]
    stones = [prop(f"boulder_{n + 1}", partial(rocks, 0.36 + n * 0.05, n)) for n in range(4)]
    stones += [prop(f"crag_{n + 1}", partial(rocks, 0.85 + n * 0.25, n + 6)) for n in range(2)]
    stones += [prop(f"serac_{n + 1}", partial(serac, 0.8 + n * 0.5, n)) for n in range(3)]
    return [Tileset("tilesets/summit_wilds.tsx", having(with_colours(48, trees + stones), "pine* sapling*", sways=2))]

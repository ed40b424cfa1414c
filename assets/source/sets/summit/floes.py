"""Rafts of ice to stand on."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh
from kit.output import Output
from kit.shapes import hull
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.summit.snow import FRESH, ICE, SNOW


def raft(width: int, depth: int) -> Mesh:
    rng = np.random.default_rng(width + depth)
    angles = np.arange(20) * np.pi / 10
    out = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    plan = np.sign(out) * np.abs(out) ** 0.45 * (width / 2 + 0.05, depth / 2 + 0.05) + rng.normal(0, 0.05, out.shape)

    def slab(levels: list[tuple[float, float]], colour: p.Colour) -> Mesh:
        return hull([(x * size, y * size, z) for size, z in levels for x, y in plan], colour)

    ice = slab([(1.04, -0.2), (1, -0.02)], ICE[1]).gradient(ICE[0], ICE[2]).facets(0.08)
    return (
        ice
        + slab([(0.97, -0.03), (0.92, 0.03)], FRESH).topped(SNOW[1], 0.99)
        + slab([(1.1, -0.21), (1.1, -0.2)], ICE[1])
    )


def outputs() -> list[Output]:
    sizes = ((3, 3), (2, 2), (1, 3), (1, 1))
    rafts = [Tile(f"raft_{w}x{d}", partial(raft, w, d), (w, d), floor=None) for w, d in sizes]
    return [Tileset("tilesets/summit_rafts.tsx", with_colours(48, rafts))]

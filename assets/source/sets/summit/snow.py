"""The Summit's colours, and the snow that lies on everything there."""

import numpy as np

from kit.mesh import Mesh, Point
from kit.noise import noise
from kit.shapes import ORIGIN, blob, hull, rock
from sets.amberwood.colours import ramp

# Grey, because the night supplies the blue, and whiter snow would lose its texture under a lamp.
SNOW = ramp("#a2a8c6", "#cbccd8", "#ebeaef")
GRANITE = ramp("#474a72", "#7b7d9f", "#b7b4c8")
NEEDLES = ramp("#143447", "#1f5a5c", "#4d8f7a")
ICE = ramp("#4f9bd0", "#93d6ee", "#e2fbff")
STRAW = ramp("#86684e", "#c49c62", "#f0d79a")
FRESH = SNOW[2]


def heap(radius: Point, at: Point = ORIGIN, seed: int = 0) -> Mesh:
    return blob(radius, FRESH, at, seed, 0.2, 110).smooth()


def drift(radius: float, seed: int = 0) -> Mesh:
    """Banked round the foot of a thing, in the colour of the ground."""
    return heap((radius, radius, 0.07), seed=seed).paint(SNOW[1])


def capped(solid: Mesh, share: float = 0.3, seed: int = 0) -> Mesh:
    """A convex solid with snow on its top `share`."""
    corners, top = solid.corners, solid.points[:, 2].max()
    weights = np.random.default_rng(seed).dirichlet((0.5, 0.5, 0.5), (len(corners), 14))
    points = (weights @ corners).reshape(-1, 3)
    high = points[points[:, 2] > top * (1 - share + 0.14 * noise(points * 4, seed))]
    middle = high.mean(axis=0)
    return solid + hull((high - middle) * 1.05 + middle + (0, 0, 0.04), FRESH)


def boulder(radius: Point, at: Point = ORIGIN, seed: int = 0) -> Mesh:
    stone = rock(radius, GRANITE[1], (0, 0, radius[2] * 0.55), seed).gradient(GRANITE[0], GRANITE[2])
    return capped(stone.facets(0.07, seed), 0.27, seed).move(*at)

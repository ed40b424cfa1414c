"""Modelling primitives. Boxes and turned shapes stand on `at`; balls, blobs and rings are centred on it."""

import itertools
from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial import ConvexHull

from kit.mesh import Mesh, Point, join
from kit.noise import noise
from kit.palette import Colour

ORIGIN = (0.0, 0.0, 0.0)
Outline = Sequence[tuple[float, float]]


def hull(points: Sequence[Point] | np.ndarray, colour: Colour) -> Mesh:
    """The convex solid round some points."""
    solid = ConvexHull(np.asarray(points, float))
    faces = solid.simplices.copy()
    inward = (Mesh.of(solid.points, faces, colour).normals * solid.equations[:, :3]).sum(axis=1) < 0
    faces[inward] = faces[inward, ::-1]
    return Mesh.of(solid.points, faces, colour)


_SIGNS = np.repeat(np.array(list(itertools.product((-1, 1), repeat=3))), 3, axis=0)
_INSETS = np.tile(1 - np.eye(3), (8, 1))
_BOX = hull(_SIGNS * (1 - 0.2 * _INSETS), (0, 0, 0))


def box(size: Point, colour: Colour, at: Point = ORIGIN, bevel: float = 0.015) -> Mesh:
    half = np.asarray(size, float) / 2
    points = _SIGNS * (half - min(bevel, half.min() * 0.9) * _INSETS) + at + (0, 0, half[2])
    return _BOX.warp(lambda _: points).paint(colour)


def beam(start: Point, end: Point, width: float, colour: Colour, depth: float | None = None) -> Mesh:
    """A bevelled timber between two points; `width` is level, and `depth` is the other way across."""
    x, y, z = np.subtract(end, start)
    timber = box((depth or width, width, float(np.linalg.norm((x, y, z)))), colour, bevel=min(0.012, width / 5))
    return timber.turn(np.degrees(np.arctan2(y, x)), y=np.degrees(np.arctan2(np.hypot(x, y), z))).move(*start)


def loft(rings: Sequence[Sequence[Point] | np.ndarray] | np.ndarray, colour: Colour, closed: bool = True) -> Mesh:
    """A skin over rows of equally many points; `closed` joins each row into a ring."""
    points = np.asarray(rings, float)
    rows, count = points.shape[:2]
    faces = [
        (row * count + i, row * count + (i + 1) % count, (row + 1) * count + (i + 1) % count, (row + 1) * count + i)
        for row in range(rows - 1)
        for i in range(count if closed else count - 1)
    ]
    return Mesh.of(points, faces, colour)


def polygon(points: Sequence[Point] | np.ndarray, colour: Colour) -> Mesh:
    """One flat face, convex or star-shaped about its middle."""
    rim = np.asarray(points, float)
    count = len(rim)
    return Mesh.of([*rim, rim.mean(axis=0)], [(count, i, (i + 1) % count) for i in range(count)], colour)


def lathe(profile: Outline, colour: Colour, at: Point = ORIGIN, sides: int = 16, caps: bool = True) -> Mesh:
    """Turns (radius, z) pairs about the z axis. Smooth from 10 sides up; repeat a pair for a sharp edge."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    rings = np.array([np.stack([r * np.cos(angles), r * np.sin(angles), np.full(sides, z)], 1) for r, z in profile])
    ends = [polygon(rings[end], colour) for end in (0, -1) if caps and profile[end][0] > 0]
    return join([loft(rings, colour).smooth(sides >= 10), *ends]).move(*at)


def cylinder(radius: float, height: float, colour: Colour, at: Point = ORIGIN, sides: int = 16) -> Mesh:
    return lathe([(radius, 0), (radius, height)], colour, at, sides)


def cone(radius: float, height: float, colour: Colour, at: Point = ORIGIN, sides: int = 16, top: float = 0) -> Mesh:
    return lathe([(radius, 0), (top, height)], colour, at, sides)


def ring(radius: float, thickness: float, colour: Colour, at: Point = ORIGIN, sides: int = 20) -> Mesh:
    """A level torus; `thickness` is the radius of its cord."""
    section = [(radius + thickness * np.cos(a), thickness * np.sin(a)) for a in np.linspace(0, 2 * np.pi, 9)]
    return lathe(section, colour, at, sides, caps=False)


def spread(count: int) -> np.ndarray:
    """Unit vectors spaced evenly over a sphere, from the top down."""
    z = 1 - (2 * np.arange(count) + 1) / count
    angle = np.arange(count) * np.pi * (3 - np.sqrt(5))
    return np.stack([np.sqrt(1 - z * z) * np.cos(angle), np.sqrt(1 - z * z) * np.sin(angle), z], axis=1)


@cache
def _sphere(count: int) -> Mesh:
    return hull(spread(count), (0, 0, 0))


def ball(radius: float | Point, colour: Colour, at: Point = ORIGIN, points: int = 80) -> Mesh:
    """A smooth sphere, or an ellipsoid if given three radii."""
    return _sphere(points).warp(lambda p: p * radius + at).paint(colour).smooth()


def blob(
    radius: float | Point, colour: Colour, at: Point = ORIGIN, seed: int = 0, lumps: float = 0.25, points: int = 60
) -> Mesh:
    """A lumpy, faceted ball."""
    return _sphere(points).warp(lambda p: p * (1 + lumps * noise(p * 1.7, seed))[:, None] * radius + at).paint(colour)


def rock(radius: float | Point, colour: Colour, at: Point = ORIGIN, seed: int = 0, points: int = 16) -> Mesh:
    """A boulder with broad faces and chipped edges, centred on `at`."""
    rng = np.random.default_rng(seed)
    corners = spread(points) + rng.normal(0, 0.2, (points, 3))
    corners = np.clip(corners / np.linalg.norm(corners, axis=1, keepdims=True) * 1.15, -0.9, 0.9)
    chipped = np.repeat(corners, 3, axis=0) + rng.normal(0, 0.05, (points * 3, 3))
    return hull(chipped * radius + at, colour).facets(0.04, seed).finish("grain")


def curve(points: Sequence[Point] | np.ndarray, steps: int = 12) -> np.ndarray:
    """`steps` points along a smooth line through the given ones."""
    return CubicSpline(np.linspace(0, 1, len(points)), np.asarray(points, float))(np.linspace(0, 1, steps))


def tube(path: Sequence[Point] | np.ndarray, radius: float | Sequence[float], colour: Colour, sides: int = 8) -> Mesh:
    """A capped pipe along a path. Several radii are spread evenly from its start to its end."""
    line = np.asarray(path, float)
    given = np.atleast_1d(radius)
    radii = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(given)), given)
    angles = np.arange(sides)[:, None] * 2 * np.pi / sides
    across, rings = np.array([0.53, 0.31, 0.79]), []
    for centre, tangent, size in zip(line, np.gradient(line, axis=0), radii, strict=True):
        along = tangent / (np.linalg.norm(tangent) + 1e-12)
        across = across - along * (across @ along)
        across /= np.linalg.norm(across)
        rings.append(centre + size * (np.cos(angles) * across + np.sin(angles) * np.cross(along, across)))
    return join([loft(np.array(rings), colour).smooth(), polygon(rings[0], colour), polygon(rings[-1], colour)])


def prism(outline: Outline, depth: float, colour: Colour, at: Point = ORIGIN) -> Mesh:
    """An upright (x, z) outline, convex or star-shaped, thickened along y about `at`."""
    back, front = ([(x, y, z) for x, z in outline] for y in (-depth / 2, depth / 2))
    return join([loft([back, front], colour), polygon(back, colour), polygon(front, colour)]).move(*at)

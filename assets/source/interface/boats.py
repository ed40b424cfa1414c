"""The rowing boat and the ferry. Their bows point along +x, and the water is at z = 0."""

import itertools

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.palette import Colour
from kit.shapes import ball, beam, box, cone, cylinder, lathe, loft, polygon, ring, tube

# The ferry has no lamp: its windows only catch the sky.
WINDOW = p.rgb("#5f86b8")
GAY_COLOURS = (p.RED, p.YELLOW, p.TEAL, p.WHITE, p.BLUE, p.PINK, p.AMBER)


def _plank_line(length: float, width: float, height: float, level: float) -> np.ndarray:
    """Round the hull, at a level from 0 (the keel) to 1 (the gunwale)."""
    along = np.linspace(-1, 1, 21)
    half = width / 2 * (1 - np.abs(along) ** np.where(along > 0, 2.2, 4)) * (0.45 + 0.55 * level**0.5)
    sheer = 1 + np.where(along > 0, 0.6, 0.25) * along**2
    side = np.stack([along * length / 2 * (0.82 + 0.18 * level), half, height * (level * sheer - 0.05)], 1)
    return np.concatenate([side, side[::-1] * (1, -1, 1)])


def _hull(length: float, width: float, height: float, strakes: list[Colour], deck: float) -> Mesh:
    levels = np.linspace(0, 1, len(strakes) + 1)
    lines = [_plank_line(length, width, height, level) for level in levels]
    planks = [
        loft(np.array([low * (1.005, 1.035, 1), high]), colour).smooth()
        for low, high, colour in zip(lines, lines[1:], strakes, strict=False)
    ]
    lining = loft(np.array(lines) * (0.98, 0.94, 1), p.WOOD).smooth()
    floor = polygon(_plank_line(length, width, height, deck) * (0.97, 0.95, 1), p.WOOD)
    gunwale = [tube(side, height * 0.075, p.WOOD_LIGHT) for side in np.split(lines[-1], 2)]
    return join([*planks, lining, floor, *gunwale])


def rowing_boat() -> Mesh:
    hull = _hull(2.3, 0.95, 0.3, [p.NAVY, p.TEAL, p.TEAL, p.CREAM], 0.35)
    thwarts = [box((0.17, width, 0.03), p.WOOD_LIGHT, (x, 0, 0.2)) for x, width in ((-0.2, 0.86), (-0.75, 0.66))]
    oar = tube([(-0.12, 0.28, 0.46), (-0.6, 0.85, 0.12)], 0.02, p.WOOD_LIGHT)
    oar += beam((-0.55, 0.8, 0.12), (-0.85, 1.12, -0.02), 0.02, p.WOOD_LIGHT, 0.12)
    stem = tube([(1.02, 0, 0), (1.14, 0, 0.35), (1.17, 0, 0.58)], 0.035, p.WOOD) + ball(0.05, p.WOOD, (1.17, 0, 0.6))
    luggage = box((0.3, 0.36, 0.2), p.CRIMSON, (-0.72, 0, 0.23), 0.03) + box(
        (0.05, 0.37, 0.205), p.BRASS, (-0.72, 0, 0.23)
    )
    return join([hull, *thwarts, oar.move(-0.15), stem, luggage])


def _passenger(number: int) -> Mesh:
    coat, tall = GAY_COLOURS[number * 3 % 7], 0.8 + 0.3 * (number * 0.618 % 1)
    parts = [lathe([(0.2, 0), (0.17, 0.4), (0.08, 0.62)], coat), ball(0.15, p.SKIN, (0, 0, 0.73))]
    parts.append(cone(0.2, 0.16, GAY_COLOURS[number % 7], (0, 0, 0.8), top=0.07))
    if number % 3 != 1:
        parts += [tube([(0.1, 0, 0.5), (0.3, 0, 0.88)], 0.05, coat), ball(0.06, p.SKIN, (0.32, 0, 0.92))]
    return join(parts).scale(tall)


def _bunting(start: np.ndarray, end: np.ndarray) -> Mesh:
    line = np.linspace(start, end, 15) - np.outer(np.sin(np.linspace(0, np.pi, 15)), (0, 0, 0.4))
    flags = [
        polygon([a, b, (a + b) / 2 - (0, -0.05, 0.36)], GAY_COLOURS[number % 7])
        for number, (a, b) in enumerate(itertools.pairwise(line))
    ]
    return join([tube(line, 0.014, p.INK), *flags])


FUNNEL_TOP = (-0.9, 0, 5.0)


def ferry() -> Mesh:
    """A paddle steamer, dressed overall, with everyone on deck."""
    parts = [_hull(10, 3.2, 1.2, [p.CRIMSON, p.NAVY, p.NAVY, p.WHITE], 0.9)]
    for x, length, width, z, height in ((-1.1, 4.8, 2.1, 1, 1.4), (0.5, 1.4, 1.5, 2.5, 1.1)):
        parts += [box((length, width, height), p.CREAM, (x, 0, z), 0.08)]
        parts += [box((length + 0.4, width + 0.4, 0.13), p.TERRACOTTA, (x, 0, z + height), 0.05)]
        panes = [
            box((0.36, width + 0.04, 0.42), WINDOW, (x + at, 0, z + height - 0.68))
            for at in np.arange(0.38, length - 0.3, 0.66) - length / 2
        ]
        parts += [
            join([*panes, box((length + 0.04, width * 0.6, 0.42), WINDOW, (x, 0, z + height - 0.68))]).finish("glow")
        ]
    funnel = (
        cylinder(0.42, 2.5, p.RED)
        + cylinder(0.43, 0.3, p.WHITE, (0, 0, 1.6))
        + cylinder(0.46, 0.35, p.INK, (0, 0, 2.2))
    )
    arch = np.linspace(0, np.pi, 12)
    housing = (
        cylinder(1.2, 0.5, p.WHITE, sides=24)
        + ring(1.2, 0.08, p.RED, (0, 0, 0.5), 24)
        + ball(0.24, p.BRASS, (0, 0, 0.5))
    )
    housing += join(
        beam((0.3 * np.cos(a), -0.3 * np.sin(a), 0.5), (np.cos(a), -np.sin(a), 0.5), 0.08, p.TEAL) for a in arch
    )
    masthead, aft = np.array([2.2, 0, 6]), np.array([-4.6, 0, 3.4])
    parts += [funnel.turn(y=-5).move(-0.7, 0, 2.5), housing.turn(x=-90).move(-1, 1.35, 0.3)]
    parts += [tube([(2.3, 0, 1), masthead], [0.09, 0.05], p.WOOD), tube([(-4.5, 0, 1), aft], 0.05, p.WOOD)]
    parts += [
        _bunting(masthead, np.array([5, 0, 1.9])),
        _bunting(masthead, np.array(FUNNEL_TOP)),
        _bunting(np.array(FUNNEL_TOP), aft),
    ]
    places = [
        (4, 0.3, 1.55),
        (3.4, 0.6, 1.4),
        (2.8, 0.85, 1.3),
        (2.2, 1.05, 1.2),
        (1.6, 1.15, 1.15),
        (3, -0.2, 1.4),
        (-4, 0.7, 1.25),
    ]
    places += [(-1.7, 0.8, 2.53), (-2.3, 0.7, 2.53), (-3, 0.8, 2.53)]
    return join([*parts, *(_passenger(number).move(*at) for number, at in enumerate(places))])

"""Boats, which point along +x."""

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, Point, join
from kit.noise import noise
from kit.palette import Colour
from kit.shapes import ball, beam, box, cylinder, loft, tube
from sets.harbour.quayside import crate, life_ring, rope_coil

STRAKES = 5


def _waterline(length: float, width: float, height: float, level: float, sheer: float, fullness: float) -> np.ndarray:
    """The hull's outline at a level from 0 (the keel) to 1 (the gunwale)."""
    along = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 15))
    beam_share = np.where(along > 0, 1 - np.abs(along) ** fullness, 1 - 0.5 * np.abs(along) ** (fullness + 0.5))
    x = along * length / 2 * (0.8 + 0.2 * level**0.7)
    y = beam_share * width / 2 * (1 - (1 - level) ** 2.2) ** 0.6 + 0.012
    z = height * level * (1 + sheer * (along + 0.2) ** 2)
    side = np.stack([x, y, z], axis=1)
    return np.concatenate([side, side[::-1] * (1, -1, 1)])


def hull(
    length: float, width: float, height: float, colour: Colour, trim: Colour, sheer: float = 0.3, fullness: float = 2.3
) -> Mesh:
    """Clinker planking, bare inside, with its keel at z = 0."""
    lines = [_waterline(length, width, height, n / STRAKES, sheer, fullness) for n in range(STRAKES + 1)]
    parts = [tube([*lines[-1], lines[-1][0]], 0.032, p.WOOD_LIGHT, 6), tube(lines[0][:15], 0.04, p.WOOD_DARK, 6)]
    for n in range(STRAKES):
        paint = trim if n == STRAKES - 1 else p.lighter(colour, 0.08 * (n % 2))
        parts.append(loft([lines[n] * (1.01, 1.07, 1), lines[n + 1]], paint))
        inside = np.array([lines[n], lines[n + 1]]) * (0.97, 0.93, 1) + np.array([0, 0, 0.01])
        parts.append(loft(inside, p.mix(p.WOOD, p.WOOD_LIGHT, 0.3 + 0.3 * (n % 2))))
    return join(parts)


def deck(length: float, width: float, height: float, level: float) -> Mesh:
    rim = _waterline(length, width, height, level, 0.0, 2.3)[:15] * (0.97, 0.95, 1)
    strips = (
        loft([rim * (1, a, 1), rim * (1, a + 0.25, 1)], p.mix(p.WOOD, p.WOOD_LIGHT, 0.5 + 0.35 * (n % 2)), closed=False)
        for n, a in enumerate(np.arange(-1, 1, 0.25))
    )
    return join(strips)


def wash(length: float, width: float, level: float) -> Mesh:
    """Foam where the hull meets the water."""
    rim = _waterline(length, width, 0, level, 0, 2.3)
    spread = (0.06 + 0.07 * noise(rim * 7))[:, None] * rim / np.linalg.norm(rim, axis=1, keepdims=True)
    return loft([rim * 0.9, rim + spread], p.mix(p.FOAM, p.SHALLOWS, 0.4)).move(z=0.004).finish("glow")


def pennant(colour: Colour, length: float = 0.45) -> Mesh:
    steps = np.linspace(0, 1, 8)
    edges = [[(t * length, 0.04 * np.sin(t * 7), side * 0.08 * (1 - t)) for t in steps] for side in (-1, 1)]
    return loft(edges, colour, closed=False).smooth().turn(-35)


def _sail(tack: Point, clew: Point, head: Point, colours: tuple[Colour, Colour], belly: float) -> Mesh:
    def row(up: float) -> np.ndarray:
        across = np.linspace(0, 1, 7)[:, None]
        flat = (np.multiply(tack, 1 - across) + np.multiply(clew, across)) * (1 - up) + np.multiply(head, up)
        return flat + np.sin(across * np.pi) * np.sin((0.2 + 0.8 * up) * np.pi) * np.array([0, belly, 0])

    return join(loft([row(n / 8), row((n + 1) / 8)], colours[n in (2, 4)], closed=False).smooth() for n in range(8))


def rowboat(colour: Colour, afloat: bool = True) -> Mesh:
    seats = (
        box((0.17, width, 0.03), p.WOOD_LIGHT, (x, 0, 0.27))
        for x, width in ((-0.65, 0.56), (-0.05, 0.76), (0.48, 0.52))
    )
    oar = beam((-0.6, 0, 0.33), (0.5, 0, 0.36), 0.035, p.CREAM) + box((0.32, 0.1, 0.02), p.CREAM, (-0.68, 0, 0.32))
    parts = [hull(1.85, 0.84, 0.36, colour, p.WHITE), deck(1.85, 0.84, 0.36, 0.36), *seats]
    boat = join([*parts, oar.turn(8).move(y=0.14), oar.turn(-4).move(y=-0.16)])
    return boat.move(z=-0.1) + wash(1.85, 0.84, 0.35) if afloat else boat.turn(12, x=9).move(z=-0.03)


def upturned_boat() -> Mesh:
    trestle = box((0.12, 0.9, 0.14), p.WOOD_DARK)
    return (
        hull(1.8, 0.82, 0.38, p.YELLOW, p.WHITE, 0.1).scale(1, 1, -1).move(z=0.54)
        + trestle.move(-0.45)
        + trestle.move(0.4)
    )


def sailboat(colour: Colour, canvas: tuple[Colour, Colour]) -> Mesh:
    head = (0.3, 0, 2.65)
    return join(
        [
            hull(2.8, 1.15, 0.55, colour, p.WHITE).move(z=-0.14),
            deck(2.8, 1.15, 0.55, 0.72).move(z=-0.14),
            wash(2.8, 1.15, 0.33),
            cylinder(0.04, 2.7, p.WOOD, (0.3, 0, 0.2), 8),
            tube([(0.3, 0, 0.75), (-1.3, -0.25, 0.8)], 0.03, p.WOOD),
            tube([(1.2, 0, 0.55), (1.75, 0, 0.68)], 0.03, p.WOOD),
            _sail((0.26, 0, 0.8), (-1.27, -0.25, 0.85), head, canvas, 0.22),
            _sail((1.68, 0, 0.72), (0.45, -0.1, 0.8), (0.36, 0, 2.4), (p.CREAM, p.CREAM), 0.16),
            *(tube([head, (0.1, side * 0.56, 0.42)], 0.007, p.ROPE, 3) for side in (-1, 1)),
            pennant(p.YELLOW).move(0.3, 0, 2.82),
            rope_coil().scale(0.7).move(0.75, 0, 0.26),
            box((0.2, 0.8, 0.04), p.WOOD, (-0.9, 0, 0.36)),
        ]
    )


def trawler() -> Mesh:
    pane = box((0.2, 0.72, 0.22), p.NAVY, (0, 0, 0.52), 0.004).finish("gloss")
    cabin = join(
        [
            box((0.85, 0.7, 0.85), p.WHITE, bevel=0.04),
            pane.move(-0.2) + pane.move(0.17) + box((0.87, 0.45, 0.22), p.NAVY, (0, 0, 0.52)).finish("gloss"),
            box((1.05, 0.9, 0.08), p.RED, (0, 0, 0.85), 0.03),
            cylinder(0.1, 0.36, p.YELLOW, (-0.2, 0, 0.9)) + cylinder(0.105, 0.08, p.INK, (-0.2, 0, 1.2)),
            life_ring().scale(0.65).move(0, 0.38, 0.3),
        ]
    )
    fenders = (ball((0.07, 0.07, 0.11), p.EMBER, (x, y, 0.32), 30) for x, y in ((-0.8, 0.7), (-0.1, 0.76), (0.6, 0.68)))
    stays = (tube([(0.7, 0, 2.1), end], 0.008, p.ROPE, 3) for end in ((1.65, 0, 0.8), (-0.5, 0, 1.3)))
    return join(
        [
            hull(3.4, 1.4, 0.7, p.rgb("#2f6fa8"), p.WHITE).move(z=-0.16),
            deck(3.4, 1.4, 0.7, 0.75).move(z=-0.16),
            wash(3.4, 1.4, 0.32),
            cabin.move(-0.65, 0, 0.36),
            cylinder(0.04, 1.85, p.WOOD, (0.7, 0, 0.35), 8) + pennant(p.RED).move(0.7, 0, 2.12),
            crate().scale(0.6).move(0.2, 0.22, 0.36),
            rope_coil().scale(0.7).move(1.05, 0, 0.37),
            *fenders,
            *stays,
        ]
    )

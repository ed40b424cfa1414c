"""The lighthouse, and its lamp room with the near side cut away."""

from dataclasses import replace
from functools import partial

import numpy as np

from kit import building as b
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, beam, box, cylinder, hull, lathe, ring, tube
from kit.tileset import Tile, Tileset, prop
from kit.tsx import disc
from sets.amberwood.colours import with_colours
from sets.summit.snow import FRESH, heap
from sets.summit.steading import DRYSTONE

GALLERY = 4.9
ROOM_RADIUS, DECK_RADIUS = 3.7, 4.7


def _girth(z: float) -> float:
    return 1.3 - 0.095 * z


def _arc(inner: float, outer: float, start: float, end: float, low: float, high: float, colour: p.Colour) -> Mesh:
    """A block of a ring, between two angles in degrees."""
    angles = np.radians([start, end])
    return hull(
        [(r * np.cos(a), r * np.sin(a), z) for r in (inner, outer) for a in angles for z in (low, high)], colour
    )


def _railing(radius: float, height: float, posts: int) -> Mesh:
    post = cylinder(0.022, height, p.NAVY, (radius, 0, 0), 6)
    rails = ring(radius, 0.03, p.NAVY, (0, 0, height), 48) + ring(radius, 0.016, p.NAVY, (0, 0, height / 2), 48)
    return rails + join(post.turn(n * 360 / posts) for n in range(posts))


def tower(lit: bool) -> Mesh:
    rng = np.random.default_rng(3)
    parts = [cylinder(1.32, 0.6, DRYSTONE[0])]
    for row, n in np.ndindex(3, 18):
        start = n * 20 + row * 10
        parts.append(
            _arc(
                1.2,
                1.46 - row * 0.04,
                start + 0.5,
                start + 19.5,
                row * 0.21,
                row * 0.21 + 0.2,
                b.tone(DRYSTONE, rng, 0.65),
            )
        )
    for row, z in enumerate(np.linspace(0.6, GALLERY, 21)[:-1]):
        paint = p.RED if row // 4 % 2 else p.WHITE
        course = [(_girth(z) - 0.008, z), (_girth(z), z + 0.02), (_girth(z + 0.215), z + 0.215)]
        parts.append(lathe(course, p.darker(paint, rng.uniform(0, 0.035)), sides=40, caps=False))
    parts += [heap((0.14, 0.36, 0.08), (1.3, 0, 0.63), n).turn(n * 30) for n in (3, 4, 5, 10, 11, 12)]
    parts.append(b.door(p.TEAL, 0.72, 1.35).scale(1, 1.6, 1).move(y=1.3).turn(-45))
    for z, angle in ((1.85, -22), (2.75, -62), (3.6, -30), (4.35, -55)):
        parts.append(b.porthole(lit, 0.16, p.NAVY).move(0, _girth(z) - 0.02, z).turn(angle))
    panes = cylinder(0.66, 0.85, p.GLOW, (0, 0, 0.3), 8)
    panes = (
        panes.gradient(p.SUNLIGHT, p.FLAME).finish("glow") if lit else panes.gradient(p.NAVY, p.BLUE).finish("gloss")
    )
    dome = [(0.86, 0), (0.84, 0.06), (0.66, 0.3), (0.4, 0.55), (0.1, 0.72), (0.04, 0.9)]
    head = [
        lathe([(0.83, -0.35), (0.92, -0.15), (1.22, -0.06), (1.22, -0.06), (1.22, 0.04)], p.NAVY, sides=32),
        ring(1.0, 0.1, FRESH, (0, 0, 0.02), 32).rough(0.03),
        cylinder(0.7, 0.32, p.NAVY),
        _railing(1.17, 0.42, 20),
        panes,
        *(box((0.05, 0.05, 0.86), p.BRASS, (0.66, 0, 0.3)).turn(22.5 + n * 45) for n in range(8)),
        lathe(dome, p.TEAL, (0, 0, 1.14), 24).gradient(p.TEAL, p.VERDIGRIS).finish("gloss"),
        ball(0.1, p.BRASS, (0, 0, 2.06)).finish("metal"),
    ]
    return join([*parts, join(head).move(z=GALLERY)])


def lamp_room() -> Mesh:
    rng = np.random.default_rng(5)
    wall = [(DECK_RADIUS, 0), (DECK_RADIUS, -0.25), (DECK_RADIUS, -0.25), (4.1, -0.6)]
    parts = [lathe(wall, p.NAVY, sides=64).move(z=-0.03), _railing(DECK_RADIUS - 0.08, 0.62, 56)]
    for top, bottom, paint in ((0.5, 1.7, p.WHITE), (1.7, 3.2, p.RED), (3.2, 4.6, p.WHITE)):
        parts.append(lathe([(3.95 + top * 0.07, -top), (3.95 + bottom * 0.07, -bottom)], paint, sides=64, caps=False))
    parts += [heap((0.36, 0.55, rng.uniform(0.08, 0.16)), (4.2, 0, 0), n).turn(n * 9) for n in range(40)]
    for inner, outer, count in ((0, 1.1, 12), (1.2, 2.4, 36), (2.42, ROOM_RADIUS, 60)):
        for n in range(count):
            colour = b.tone(b.TIMBER, rng, 0.6, 0.12) if inner else (p.LAPIS, p.CREAM)[n % 2]
            parts.append(
                _arc(inner + 0.01, outer, (n + 0.02) * 360 / count, (n + 0.98) * 360 / count, -0.05, 0, colour)
            )
    parts.append(ring(1.15, 0.045, p.BRASS, sides=48).finish("metal"))
    for start in range(0, 360, 15):
        is_far = 135 <= start < 315
        height = 0.6 if is_far else 0.25
        parts.append(_arc(ROOM_RADIUS, 3.9, start, start + 15, 0, height, p.PLASTER))
        parts.append(_arc(ROOM_RADIUS - 0.04, 3.94, start, start + 15, height, height + 0.06, p.TEAL))
        if is_far:
            parts += [
                _arc(3.76, 3.84, start, start + 15, z, z + deep, p.TEAL) for z, deep in ((1.75, 0.04), (2.3, 0.14))
            ]
        if 135 <= start <= 315:
            parts.append(box((0.08, 0.08, 2.35), p.BRASS, (3.8, 0, 0)).turn(start))
    return join(parts)


def stairhead() -> Mesh:
    """The open trap at the top of the stairs."""
    treads = (box((0.8, 0.19, 0.012), p.darker(p.WOOD, 0.2 + n * 0.2), (0, -0.3 + n * 0.2, 0.005)) for n in range(4))
    corners = [(-0.45, -0.45), (-0.45, 0.45), (0.45, 0.45), (0.45, -0.45), (-0.45, -0.45)]
    frame = (beam((*corners[n], 0.03), (*corners[n + 1], 0.03), 0.08, p.WOOD_DARK) for n in range(4))
    rail = tube(
        [(-0.45, -0.4, 0), (-0.45, -0.4, 0.5), (-0.45, 0, 0.55), (-0.45, 0.4, 0.5), (-0.45, 0.4, 0)], 0.025, p.BRASS
    )
    return join([box((0.9, 0.9, 0.008), p.INK), *treads, *frame, rail])


def outputs() -> list[Output]:
    dark = prop("lighthouse", partial(tower, False), disc(1.45), size=(3, 3))
    lit = replace(dark, name="lighthouse_lit", art=partial(tower, True), light=(p.GLOW, 5, (0, 0, GALLERY + 0.75)))
    room = [Tile("lamp_room", lamp_room, floor=None), Tile("stairhead", stairhead)]
    return [
        Tileset("tilesets/summit_lighthouse.tsx", with_colours(160, [dark, lit])),
        Tileset("tilesets/summit_lamp_room.tsx", with_colours(96, room)),
    ]

"""What is modelled: stairs and bridges. The cell's diamond is at z = 0, and they hang below it."""

import itertools

import numpy as np

from kit import palette as p
from kit.building import tone
from kit.mesh import Mesh, join
from kit.shapes import box, cylinder, tube
from kit.sprite import CELL_HEIGHT, PIXELS_PER_HEIGHT
from sets.harbour.waterfront import WEATHERED
from sets.hills.styles import Style
from sets.observatory.colours import LAPIS

LEVEL = float(CELL_HEIGHT / PIXELS_PER_HEIGHT)
STEPS = 5


def stairs(style: Style, axis: str) -> Mesh:
    rng = np.random.default_rng(ord(axis))
    tread, riser = 1 / STEPS, LEVEL / STEPS
    parts = []
    for step in range(STEPS):
        nose, top = -0.5 + (step + 1) * tread, -step * riser
        split = rng.uniform(0.08, 0.22) * (-1) ** step
        for start, end in ((-0.505, split), (split, 0.515)):
            back = max(nose - tread - 0.08, -0.51)
            at = ((back + nose) / 2, (start + end) / 2, top - riser)
            block = box((nose - back, end - start, riser), tone(style.treads, rng, 0.7, 0.12), at, 0.022)
            # The sun lights risers and treads alike when they face +y.
            shaded = block.gradient(p.mix(style.stone[0], style.crevice, 0.4 * (axis == "y")), style.stone[1])
            flat = np.abs(block.normals[:, 2]) > 0.5
            parts += [block.where(flat), shaded.where(~flat)]
        # The side wall, in the same course.
        joints = np.linspace(-0.5, back, 1 + (step + 1) // 2)
        for start, end in itertools.pairwise(joints):
            at = ((start + end) / 2, 0.35, top - riser)
            parts.append(box((end - start, 0.3, riser), tone(style.stone, rng, 0.5, 0.12), at, 0.025))
        parts.append(box((nose + 0.47, 0.96, riser), style.crevice, ((nose - 0.53) / 2, 0, top - riser - 0.015), 0))
    flight = join(parts).finish("grain")
    return flight if axis == "x" else flight.swap_xy()


def _span() -> Mesh:
    rng = np.random.default_rng(3)
    parts = []
    for x in np.arange(5) / 5 - 0.4:
        size = (0.186, 1.02 + rng.uniform(0, 0.06), 0.05)
        parts.append(box(size, tone(WEATHERED, rng, 0.6, 0.08), (x, rng.normal(0, 0.008), -0.05)).finish("grain"))
    for y in (-0.46, 0.46):
        sag = [(x, y, 0.075 - 0.03 * np.cos(4 * np.pi * x)) for x in np.linspace(-0.51, 0.51, 17)]
        parts += [box((1.01, 0.08, 0.105), p.WOOD_DARK, (0, y, -0.155), 0), tube(sag, 0.016, p.ROPE, 6)]
        parts += [cylinder(0.028, 0.13, p.WOOD, (x, y, 0), 8).topped(p.WOOD_LIGHT) for x in (-0.25, 0.25)]
    # Nothing shows through the gaps between planks.
    return join([*parts, box((1.01, 0.92, 0.01), p.WOOD_DARK, (0, 0, -0.045), 0)])


def _stone_span(style: Style) -> Mesh:
    rng = np.random.default_rng(3)
    parts = [box((1.01, 0.98, 0.15), style.stone[0], (0, 0, -0.17), 0)]
    parts += [box((0.33, 0.9, 0.05), tone(style.top, rng, 0.8, 0.1), (x / 3, 0, -0.05), 0.008) for x in (-1, 0, 1)]
    for y in (-0.46, 0.46):
        parts += [box((0.5, 0.12, 0.13), style.stone[2], (x, y, -0.06), 0.012) for x in (-0.25, 0.25)]
        parts.append(box((1.01, 0.1, 0.04), LAPIS[1], (0, y, -0.12), 0))
    return join(parts)


def bridge(style: Style, axis: str) -> Mesh:
    span = _stone_span(style) if style.is_built else _span()
    deck = span + (span.move(-1.01) + span.move(1.01)).finish("ghost")
    return deck if axis == "x" else deck.swap_xy()

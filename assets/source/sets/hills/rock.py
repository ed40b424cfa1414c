"""What is modelled: faces, stairs and bridges. The cell's diamond is at z = 0, and they hang below it."""

import itertools

import numpy as np

from kit import palette as p
from kit.building import tone
from kit.foliage import MEADOW, Ramp, shades, tuft
from kit.mesh import Mesh, Point, join
from kit.shapes import box, cylinder, hull, tube
from kit.sprite import CELL_HEIGHT, PIXELS_PER_HEIGHT
from sets.harbour.ground import COBBLE
from sets.harbour.waterfront import WEATHERED

LEVEL = float(CELL_HEIGHT / PIXELS_PER_HEIGHT)
STONE: Ramp = (p.rgb("#9c8490"), p.rgb("#d2b195"), p.rgb("#f5dcae"))
CREVICE = p.rgb("#6b5868")
STEPS = 5
# For each variant, its crags: where each starts and ends along the wall, and the depths in levels of its joints.
LAYOUTS: tuple[tuple[tuple[float, float, tuple[float, ...]], ...], ...] = (
    ((-0.5, 0.14, ()), (0.14, 0.5, (0.42,))),
    ((-0.5, -0.16, ()), (-0.16, 0.5, (0.62,))),
    ((-0.5, 0.5, (0.36,)),),
    ((-0.5, 0.1, (0.55,)),),
    ((-0.5, 0.0, ()),),
)


def _slab(low: Point, high: Point, rng: np.random.Generator) -> Mesh:
    """A block with its corners knocked off unevenly, and a ridge on each side that shows."""
    start, size = np.asarray(low), np.subtract(high, low)
    points = []
    for corner in itertools.product((0, 1), repeat=3):
        inwards = 1 - 2 * np.array(corner)
        chips = np.minimum(rng.uniform(0.06, 0.19, (3, 3)), size * 0.35)
        np.fill_diagonal(chips, rng.uniform(0, 0.03, 3))
        points += list(start + corner * size + chips * inwards)
    points.append(start + size * (1, *rng.uniform(0.3, 0.7, 2)) + (0.025, 0, 0))
    level = rng.uniform(0.42, 0.8)
    foot, head = (tuple(shades(STONE, np.array(level + step))) for step in (-0.26, 0.2))
    return hull(points, foot).gradient(foot, head).facets(0.07, int(rng.integers(99))).finish("grain")


def _crags(variant: int, seed: int) -> Mesh:
    """The +x side. Crags lap over the tiles behind and below, which are drawn first, and so hide the joins."""
    rng = np.random.default_rng([variant, seed])
    parts = []
    for start, end, joints in LAYOUTS[variant]:
        for top, bottom in itertools.pairwise((0, *joints, 1)):
            out = 0.51 + rng.uniform(0, 0.04) + 0.025 * (top > 0)
            first, last = start - (0.17 if start == -0.5 else 0.025), end + (0.07 if end == 0.5 else 0.025)
            low, high = (
                (0.15, first, -bottom * LEVEL - (0.11 if bottom == 1 else 0.06)),
                (out, last, -top * LEVEL + (0.0 if top else 0.05)),
            )
            parts.append(_slab(low, high, rng))
            if top and variant == 1:
                parts += [tuft(0.16, MEADOW, (out - 0.03, end - y, -top * LEVEL - 0.04), seed, 8) for y in (0.2, 0.3)]
    skew = rng.uniform(0.12, 0.2) * (-1) ** (variant + seed)

    def slanted(points: np.ndarray) -> np.ndarray:
        """Tilts the joints, and leaves the outline."""
        x, y, z = points.T
        middle = np.clip(np.sin(-np.pi * z / LEVEL), 0, 1)
        lean = skew * (z + LEVEL / 2) * np.clip(np.cos(np.pi * y), 0, 1) * 1.5
        return np.stack([x, y + lean, np.minimum(z + skew * y * middle * 1.6, 0)], axis=1)

    return join(parts).warp(slanted).paint(CREVICE, lambda at: np.clip((0.5 - at[..., 0]) * 5, 0, 0.6))


def _side(axis: str, variant: int, seed: int = 0) -> Mesh:
    """The shaded side is painted warmer, since it has only the blue sky to light it."""
    crags = _crags(variant, seed + (axis == "y"))
    return crags.paint(p.rgb("#ecb98c"), 0.22) if axis == "x" else crags.swap_xy()


def _hill(axis: str) -> Mesh:
    """The unseen rock that the crags stand against."""
    wall = box((1.2, 3, LEVEL * 2), CREVICE, (-0.2, 0, -LEVEL * 2), 0).finish("ghost")
    return wall if axis == "x" else wall.swap_xy()


def face(axis: str, variant: int) -> Mesh:
    return _side(axis, variant) + _hill(axis)


def corner(variant: int) -> Mesh:
    rng = np.random.default_rng(variant + 40)
    pillar = (
        _slab((0, 0, -bottom * LEVEL - 0.05), (0.55, 0.57, min(0, 0.04 - top * LEVEL)), rng)
        for top, bottom in itertools.pairwise(((0, 1), (0, 0.45, 1))[variant])
    )
    core = box((0.9, 0.9, LEVEL * 2), CREVICE, (-0.05, -0.05, -LEVEL * 2), 0).finish("ghost")
    return join([_side("x", 3 + variant), _side("y", 4 - variant), *pillar, core])


def slope_wall(axis: str, low: float, high: float, variant: int) -> Mesh:
    """The side of a slope along `axis`, whose ends are so many levels down."""
    along, side = "xy".index(axis), "y" if axis == "x" else "x"

    def cut(points: np.ndarray) -> np.ndarray:
        top = -LEVEL * np.interp(points[:, along], (-0.5, 0.5), (high, low))
        share = 1 + points[:, 2] / LEVEL
        return np.column_stack([points[:, :2], (top + LEVEL) * share - LEVEL])

    return _side(side, variant, 6).warp(cut)


def stairs(axis: str) -> Mesh:
    rng = np.random.default_rng(ord(axis))
    tread, riser = 1 / STEPS, LEVEL / STEPS
    parts = []
    for step in range(STEPS):
        nose, top = -0.5 + (step + 1) * tread, -step * riser
        split = rng.uniform(0.08, 0.22) * (-1) ** step
        for start, end in ((-0.505, split), (split, 0.515)):
            back = max(nose - tread - 0.08, -0.51)
            at = ((back + nose) / 2, (start + end) / 2, top - riser)
            block = box((nose - back, end - start, riser), tone(COBBLE, rng, 0.7, 0.12), at, 0.022)
            # The sun lights risers and treads alike when they face +y.
            shaded = block.gradient(p.mix(STONE[0], CREVICE, 0.4 * (axis == "y")), STONE[1])
            flat = np.abs(block.normals[:, 2]) > 0.5
            parts += [block.where(flat), shaded.where(~flat)]
        # The side wall, in the same course.
        joints = np.linspace(-0.5, back, 1 + (step + 1) // 2)
        for start, end in itertools.pairwise(joints):
            at = ((start + end) / 2, 0.35, top - riser)
            parts.append(box((end - start, 0.3, riser), tone(STONE, rng, 0.5, 0.12), at, 0.025))
        parts.append(box((nose + 0.47, 0.96, riser), CREVICE, ((nose - 0.53) / 2, 0, top - riser - 0.015), 0))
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


def bridge(axis: str) -> Mesh:
    span = _span()
    deck = span + (span.move(-1.01) + span.move(1.01)).finish("ghost")
    return deck if axis == "x" else deck.swap_xy()

"""The Grandmother: Amberwood's oldest tree, hung with small lamps that wake with the beacon."""

import numpy as np

from kit import palette as p
from kit.foliage import Clump, crown, fern
from kit.mesh import FINISHES, Mesh, Point, join
from kit.output import Output
from kit.shapes import ball, cone, curve, cylinder, prism, ring, tube
from kit.tileset import Tile, Tileset
from kit.tsx import disc
from sets.amberwood.colours import AMBER, GOLD, MOSS, OLIVE, SCARLET, with_colours
from sets.amberwood.plants import mushroom

BARK = p.rgb("#8a5f48")
STRANDS = 11
# Where the boughs end: degrees from map +x, reach and height. None hangs low in front of the trunk.
BOUGHS = (
    (-52, 3.5, 3.1),
    (-12, 2.7, 3.9),
    (45, 1.9, 4.6),
    (100, 2.7, 4.0),
    (140, 3.6, 3.0),
    (190, 2.6, 3.6),
    (262, 2.6, 3.7),
)


def _around(degrees: float, reach: float, height: float) -> np.ndarray:
    return np.array([np.cos(np.radians(degrees)) * reach, np.sin(np.radians(degrees)) * reach, height])


def _bole(rng: np.random.Generator) -> Mesh:
    """Strands that start as roots and twist round each other."""
    parts = [cylinder(0.85, 3.4, p.darker(BARK, 0.3))]
    for angle in np.arange(STRANDS) * 360 / STRANDS:
        reach = rng.uniform(2.0, 2.6)
        profile = (
            (rng.normal(0, 9), reach, -0.08),
            (0, 1.55, 0.14),
            (6, 1.0, 0.75),
            (24, 0.78, 1.7),
            (44, 0.9, 2.6),
            (56, 1.2, 3.5),
        )
        path = curve([_around(angle + twist, out, z) for twist, out, z in profile], 26)
        parts.append(
            tube(path, [0.08, 0.27, 0.36, 0.3, 0.3, 0.24], p.mix(BARK, p.WOOD_LIGHT, rng.uniform(0, 0.25)), 10)
        )
    for angle, reach, height in BOUGHS:
        path = curve(
            [
                _around(angle - 12, 0.5, 1.9),
                _around(angle, reach * 0.5, height - 0.75),
                _around(angle, reach, height - 0.15),
            ],
            14,
        )
        parts.append(tube(path, [0.42, 0.26, 0.1], BARK, 10))
    wood = join(parts).rough(0.045, 0.3).mottle(p.lighter(BARK, 0.25), 0.4)
    return wood.paint(
        MOSS[1], lambda at: (0.75 - at[..., 2]) * (0.6 + 0.6 * np.sin(at[..., 0] * 3 + at[..., 1] * 2))
    ).finish("grain")


def _canopy(rng: np.random.Generator) -> Mesh:
    parts = []
    tops = [(0, 0.2, 5.2), (150, 1.7, 4.6), (-60, 1.8, 4.7)]
    for number, place in enumerate([*BOUGHS, *tops]):
        middle = _around(*place) + np.array([0, 0, 0.25])
        clumps: list[Clump] = [(middle + np.array([0, 0, 0.15]), 0.85)]
        for angle in np.arange(5) * 72 + rng.uniform(0, 72):
            clumps.append((middle + _around(angle, 0.75, rng.uniform(-0.25, 0.05)), rng.uniform(0.45, 0.62)))
        colours = GOLD if place[2] > 4.65 else SCARLET if place[2] < 3.65 else AMBER
        parts.append(crown(clumps, colours, number, 0.09))
    return join(parts)


def _lamp(at: Point, cord: float, lit: bool) -> Mesh:
    glass = ball((0.12, 0.12, 0.15), p.SLATE).finish("glow" if lit else "gloss")
    if lit:
        glass = glass.gradient(p.SUNLIGHT, p.FLAME)
    frame = cone(0.14, 0.11, p.TEAL, (0, 0, 0.1), 6) + ring(0.07, 0.02, p.BRASS, (0, 0, -0.14))
    return (glass + frame + tube([(0, 0, 0.15), (0, 0, cord)], 0.011, p.ROPE, 4)).move(*at)


def _hollow(lit: bool) -> Mesh:
    arch = [(0.34 * np.cos(a), 0.45 + 0.5 * np.sin(a)) for a in np.linspace(0, np.pi, 9)] + [(-0.36, 0), (0.36, 0)]
    dark = prism(arch, 0.5, p.INK).finish("glow" if lit else "matte")
    if lit:
        dark = dark.gradient(p.FLAME, p.mix(p.EMBER, p.WOOD_DARK, 0.6))
    lip = tube([(x * 1.12, 0.25, z * 1.06) for x, z in [arch[-1], *arch[:-1]]], [0.15, 0.09, 0.15], BARK).finish(
        "grain"
    )
    return (dark + lip).turn(x=16).move(0, 1.42, -0.05).turn(-35)


def _lamps(lit: bool) -> Mesh:
    rng = np.random.default_rng(5)
    parts = [_hollow(lit)]
    for angle, reach, height in BOUGHS[:5]:
        for swing, share in ((-13, 0.62), (11, 1.0)):
            cord = rng.uniform(1.2, 1.75)
            parts.append(_lamp(_around(angle + swing, reach * share, height - cord), cord, lit))
    return join(parts)


def _tree() -> Mesh:
    rng = np.random.default_rng(4)
    parts = [_bole(rng), _canopy(rng)]
    for number, angle in enumerate((-35, 8, 92, 128)):
        parts.append(fern(0.5, OLIVE, _around(angle, 1.85, 0), number))
        parts.append(mushroom(0.2, 0.14, p.RED).move(*_around(angle + 14, 2.0, 0)))
    return join(parts)


def waking_lamps() -> Mesh:
    """Only what shines, for the cell in front of the tree's anchor: it costs far less than a second tree."""
    lamps = _lamps(lit=True)
    shining = lamps.finishes == FINISHES.index("glow")
    return (lamps.where(shining) + (lamps.where(~shining) + _tree()).finish("cutter")).move(-2, -2)


def outputs() -> list[Output]:
    tiles = [
        Tile(
            "elder",
            lambda: _tree() + _lamps(lit=False),
            (3, 3),
            shapes=[disc(1.9)],
            shadow=True,
            emits=("leaves", (0, 0, 3.5)),
        ),
        Tile(
            "elder_lamps",
            waking_lamps,
            (1, 1),
            light=(p.FLAME, 3.5, (-1.1, -0.8, 0.4)),
            emits=("fireflies", (-1, -1, 1.5)),
        ),
    ]
    return [Tileset("tilesets/amberwood_elder.tsx", with_colours(80, tiles))]

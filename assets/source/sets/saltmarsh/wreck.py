"""The wreck of the Kittiwake, which lies along x with her deck tipped towards the camera."""

import numpy as np

from kit import palette as p
from kit.building import clapboard, porthole, tone
from kit.foliage import bush, tuft
from kit.mesh import Mesh, join
from kit.noise import noise
from kit.output import Output
from kit.shapes import ball, beam, blob, box, curve, cylinder, lathe, loft, ring, tube
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.harbour.boats import pennant
from sets.saltmarsh import colours as c
from sets.saltmarsh.reflection import reflection

LENGTH, HALF_BEAM, DEPTH, STRAKES, STATIONS = 7.6, 1.25, 1.75, 10, 33
SIZE = (8, 3)
PAINT = {STRAKES - 1: c.LIMEWASH[1], STRAKES - 2: p.rgb("#c9565c"), STRAKES - 3: p.rgb("#c9565c")}
TIMBERS = (p.rgb("#6a4d60"), p.rgb("#a17c72"), p.rgb("#d2ab8a"))
MASTHEAD, STUMP = np.array([1.2, 0, 5.0]), np.array([-1.5, 0, 3.5])
BOWSPRIT, TAFFRAIL = np.array([4.75, 0, 2.95]), np.array([-3.5, 0.6, 2.75])


def skin(along: float, level: float, side: int) -> np.ndarray:
    """A point of the hull: `along` from the stern (-1) to the bow (1), `level` from the keel (0) to the rail (1)."""
    fullness = 1 - abs(along) ** 2.6 * (1 if along > 0 else 0.4)
    y = side * (HALF_BEAM * fullness * (1 - max(0, 1 - level) ** 2.4) ** 0.6 + 0.03)
    return np.array([along * LENGTH / 2 * (0.84 + 0.16 * level**0.7), y, DEPTH * level * (1 + 0.32 * along**2)])


def _is_stove_in(along: float, strake: int) -> bool:
    return abs(along + 0.02) < 0.3 + 0.11 * np.sin(strake * 2.4) - 0.05 * abs(strake - 7) and strake > 1


def _planking() -> Mesh:
    rng = np.random.default_rng(2)
    stations = np.linspace(-1, 1, STATIONS)
    parts: list[Mesh] = []
    for side in (-1, 1):
        for strake in range(STRAKES):
            for first in range(0, STATIONS - 1, 2):
                run = stations[first : first + 3]
                if side > 0 and _is_stove_in(run[1], strake):
                    continue
                if first % 8 == strake % 4 * 2 or not parts:
                    timber = tone(TIMBERS, rng, 0.5, 0.16)
                low = [skin(t, strake / STRAKES, side) * (1.005, 1.06, 1) for t in run]
                high = [skin(t, (strake + 1) / STRAKES, side) for t in run]
                parts.append(loft([low, high], p.mix(timber, PAINT.get(strake, timber), 0.8), closed=False))
    return join(parts)


def _deck(start: float, end: float) -> Mesh:
    rng = np.random.default_rng(5)
    strips = []
    for share in np.arange(-1, 1, 0.2):
        run = np.linspace(start + rng.uniform(0, 0.12) * (start > -1), end - rng.uniform(0, 0.12) * (end < 1), 8)
        edge = np.array([skin(t, 0.86, 1) for t in run])
        strips.append(
            loft([edge * (1, share, 1), edge * (1, share + 0.18, 1)], tone(c.SILVER, rng, 0.65), closed=False)
        )
    return join(strips)


def _sail() -> Mesh:
    strips = []
    for number, left in enumerate(np.arange(-1.2, 1.2, 0.2)):
        down = np.linspace(0, 0.95 + 0.5 * np.sin(number * 0.75 + 1) + 0.22 * np.sin(number * 2.9), 7)
        rows = [
            [(0.1 + 0.3 * np.sin(d * 1.6) + 0.05 * np.sin(y * 7) * d, y, -d) for y in (left, left + 0.2)] for d in down
        ]
        strips.append(loft(rows, c.SKY_PEACH if number // 2 % 2 else p.WHITE, closed=False).smooth())
    yard = tube([(0.08, -1.4, 0), (0.08, 1.4, 0)], [0.035, 0.06, 0.035], p.WOOD)
    return (join(strips) + yard).turn(50, x=-9).move(MASTHEAD[0], 0.05, 4.0)


def _rig() -> Mesh:
    nest = lathe([(0.2, 0), (0.28, 0.22)], TIMBERS[1], MASTHEAD - (0, 0, 0.7), 10)
    shrouds = (tube([MASTHEAD - (0, 0, 0.7), skin(t, 1, -1)], 0.012, p.ROPE, 3) for t in (0.12, 0.24, 0.36, 0.48))
    splinters = (
        tube([STUMP - (0, 0, 0.2), STUMP + tip], [0.07, 0.005], c.SILVER[2], 4)
        for tip in np.eye(3) * 0.07 + (0, 0, 0.25)
    )
    return join(
        [
            tube([(MASTHEAD[0], 0, 0.2), MASTHEAD], [0.13, 0.06], p.WOOD),
            tube([(STUMP[0], 0, 0.2), STUMP], [0.13, 0.1], p.WOOD),
            tube([skin(0.8, 0.9, 0), BOWSPRIT], [0.1, 0.045], p.WOOD),
            nest + ring(0.26, 0.06, c.REED[1], MASTHEAD - (0, 0, 0.46)).rough(0.03, 0.06),
            pennant(p.RED, 0.7).move(*MASTHEAD),
            _sail(),
            *shrouds,
            *splinters,
        ]
    )


def _lamps(lit: bool) -> Mesh:
    hues, parts = (p.GLOW, p.FLAME, c.SKY_PINK, p.GLOW, p.CYAN), []
    top = MASTHEAD - (0, 0, 0.15)
    for start, end in ((BOWSPRIT, top), (top, STUMP), (STUMP, TAFFRAIL), (skin(0.92, 1, 1), skin(0.35, 1, 1))):
        count = int(np.linalg.norm(end - start) * 2.4) + 2
        cord = curve([start, (start + end) / 2 + (0, 0.2, -0.35), end], count)
        parts.append(tube(cord, 0.011, c.TAR, 3))
        for number, at in enumerate(cord[1:-1]):
            bulb = ball((0.075, 0.075, 0.095), hues[number % 5] if lit else c.SLATES[1], at - (0, 0, 0.1), 24)
            parts.append(bulb.finish("glow" if lit else "gloss"))
    return join(parts)


def wreck(lit: bool) -> Mesh:
    levels = np.linspace(0.02, 1, 9)
    ribs = (
        tube(
            [skin(t, level * (1.02 + 0.1 * np.sin(t * 40)), side) * (1, 0.95, 1) for level in levels],
            0.055,
            c.SILVER[2],
            5,
        )
        for t in np.arange(-0.45, 0.5, 0.095)
        for side in (-1, 1)
    )
    rails = (
        tube([skin(t, 1, side) for t in np.linspace(start, end, 14)], 0.06, TIMBERS[2], 6)
        for side, start, end in ((-1, -1, 1), (1, -1, -0.3), (1, 0.28, 1))
    )
    stem = tube([skin(1, level, 0) for level in np.linspace(0, 1.12, 9)], 0.09, TIMBERS[0], 6)
    transom = loft([[skin(-1, level, side) for side in (-1, 1)] for level in levels], TIMBERS[1], closed=False)
    cabin = join(
        [
            box((1.3, 1.4, 0.8), c.LIMEWASH[0]),
            clapboard(1.3, 0.8, c.LIMEWASH).move(y=0.68) + clapboard(1.4, 0.8, c.LIMEWASH).move(y=0.63).swap_xy(),
            box((1.55, 1.65, 0.09), c.SLATES[1], (0, 0, 0.8), 0.04),
            *(porthole(lit, 0.14, p.COPPER).move(x, 0.74, 0.5) for x in (-0.3, 0.3)),
            box((0.06, 0.45, 0.62), p.GLOW if lit else p.INK, (0.7, 0, 0.05)).finish("glow"),
        ]
    )
    ports = (porthole(lit, 0.1, p.COPPER).turn(-28 * t).move(*skin(t, 0.78, 1)) for t in (-0.7, -0.5, 0.45, 0.62))
    garden = join(
        bush(0.33, 0.4, ramp, 2, 0.045).move(x, y, 1.55) for ramp, x, y in ((c.HEATH, 2.3, 0), (c.WILLOW, 1.8, 0.45))
    )
    ship = join([_planking(), _deck(-1, -0.25), _deck(0.22, 1), stem, transom, cabin.move(-2.75, 0, 1.65), garden])
    ship = join([ship, _rig(), _lamps(lit), *ribs, *rails, *ports]).turn(x=-11, y=-4).move(-0.2, -0.25, -0.2)
    ship = ship.paint(c.WEED, lambda at: 1.0 - at[..., 2] * 2 + 0.5 * noise(at * 2.5))
    rng = np.random.default_rng(1)
    litter = [
        *(tuft(0.6, c.REED, (x, rng.uniform(0.7, 1.2), 0), n, 14) for n, x in enumerate(rng.uniform(-3.6, 3.2, 14))),
        *(blob((0.5, 0.3, 0.1), c.WET_MUD, (x, 0.55, 0), 3).smooth() for x in np.arange(-2.8, 3, 0.7)),
        beam((-0.9, 1.35, 0.03), (0.1, 0.8, 0.45), 0.18, TIMBERS[2], 0.04),
        cylinder(0.2, 0.45, p.WOOD, (0.5, 0.2, 0.2)),
    ]
    return ship + join(litter)


def outputs() -> list[Output]:
    tiles = [
        Tile("wreck", lambda: wreck(False), SIZE, solid=True, shadow=True),
        Tile(
            "wreck_lit",
            lambda: wreck(True),
            SIZE,
            solid=True,
            shadow=True,
            light=(p.GLOW, 7, (0, 0.5, 1)),
            emits=("fireflies", (0, 1, 2)),
        ),
    ]
    return [
        Tileset(
            "tilesets/saltmarsh_wreck.tsx", [*with_colours(128, tiles), reflection("wreck", lambda: wreck(False), SIZE)]
        )
    ]

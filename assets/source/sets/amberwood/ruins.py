"""The old lamplighters' stonework: walls, pillars, statues, and the channels that join plates to gates."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, pairwise

import numpy as np

from kit import palette as p
from kit.foliage import bush, crown, leaves, shades, tuft
from kit.mesh import Mesh, join
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, beam, box, cone, curve, cylinder, lathe, ring, rock, tube
from kit.tileset import Tile, Tileset, having, prop
from kit.tsx import Shape, disc
from sets.amberwood.colours import AMBER, CRIMSON, FLAGS, MOSS, SCARLET, STONE, TURF, with_colours
from sets.amberwood.plants import drift

# The sides of a cell, by the screen's compass, as turns from map +x.
SIDES = {"se": 0, "sw": 90, "nw": 180, "ne": 270}
COURSE = 0.17
RAILING_HEIGHT, OLD_IRON, RUST = 1.43, p.rgb("#454459"), p.rgb("#94583c")


def _tone(rng: np.random.Generator, level: float) -> Colour:
    red, green, blue = shades(STONE, np.array(level + rng.normal(0, 0.1)))
    return red, green, blue


def creeper(at: tuple[float, float, float], seed: int) -> Mesh:
    """Red vine that hangs down a face turned to +y."""
    rng = np.random.default_rng(seed)
    drops = np.linspace(0, 0.75, round(at[2] * 7))
    clumps = [(np.add(at, (rng.normal(0, 0.1), drop * 0.14, -drop * at[2])), 0.17 - drop * 0.08) for drop in drops]
    return crown(clumps, (SCARLET, CRIMSON)[seed % 2], seed, 0.045)


def wall(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    parts = [box((1, 0.4, COURSE * 2.6), STONE[0])]
    for course in range(3):
        joints = np.linspace(-0.52, 0.52, 4 + (course + seed) % 2)
        joints[1:-1] += rng.normal(0, 0.05, len(joints) - 2)
        for start, end in pairwise(joints):
            size = (end - start, 0.6 - course * 0.05 + rng.normal(0, 0.025), COURSE + rng.uniform(0, 0.05) * course / 2)
            block = box(size, _tone(rng, 0.36 + course * 0.25), ((start + end) / 2, 0, course * COURSE), 0.035)
            parts.append(block.rough(0.018, 0.15, int(rng.integers(99))).finish("grain"))
    if seed % 4 == 1:
        parts.append(bush(0.3, 0.16, MOSS, seed, 0.04).move(0.12, 0.04, 0.5))
    parts.append(drift(AMBER, 1 + seed % 3 * 2, seed).move(z=0.57))
    parts.append(tuft(0.22, TURF, (rng.uniform(-0.4, 0.4), 0.34, 0), seed))
    if seed % 4 == 0:
        parts.append(creeper((0, 0.17, 0.52), seed // 4))
    return join(parts)


def cross_wall(seed: int) -> Mesh:
    return wall(seed).swap_xy()


def pier(seed: int) -> Mesh:
    """Stands at a wall's corners and ends."""
    rng = np.random.default_rng(seed)
    parts = [
        box((0.46, 0.46, 0.2), _tone(rng, 0.35 + course * 0.15), (x, y, course * 0.2), 0.04).rough(0.02, 0.15, course)
        for course in range(3)
        for x in (-0.22, 0.22)
        for y in (-0.22, 0.22)
    ]
    cap = lathe([(0.66, 0.6), (0.68, 0.68), (0.2, 0.8)], STONE[2], sides=4).paint(STONE[1], 0.3)
    return join([*parts, cap]).finish("grain") + creeper((0.2, 0.4, 0.66), seed)


def _spear(height: float, radius: float = 0.014) -> Mesh:
    tip = lathe(
        [(radius, height - 0.17), (radius + 0.026, height - 0.125), (0, height)], p.lighter(OLD_IRON, 0.2), sides=6
    )
    return cylinder(radius, height - 0.66, OLD_IRON, (0, 0, 0.5), 6) + tip


def _railing(places: Sequence[float], reach: float, seed: int) -> Mesh:
    """Along x, from the top of a wall."""
    rng = np.random.default_rng(seed)
    bars = (_spear(RAILING_HEIGHT).turn(y=rng.normal(0, 0.7)).move(x) for x in places)
    rails = (beam((-reach, 0, z), (reach, 0, z), 0.024, OLD_IRON) for z in (0.68, 1.16))
    return join([*bars, *rails]).mottle(RUST, 0.3, 0.55, seed)


def railed_wall(seed: int) -> Mesh:
    parts = [wall(seed), _railing((-0.375, -0.125, 0.125, 0.375), 0.52, seed)]
    if seed % 4 == 0:
        stem = curve([(0, 0.1, 0.5), (0.14, 0.03, 0.75), (0.08, 0.03, 1), (0.2, 0.02, 1.17), (0.4, 0.02, 1.18)], 8)
        rng = np.random.default_rng(seed)
        at = np.repeat(stem, 5, axis=0) + rng.normal(0, (0.065, 0.02, 0.05), (40, 3))
        facing, tips = rng.normal((0.3, 1, 0.5), 0.3, at.shape), rng.normal((0, 0, -1), 0.6, at.shape)
        colours = shades((SCARLET, CRIMSON)[seed // 4 % 2], rng.uniform(0.4, 0.95, len(at)))
        parts += [tube(stem, 0.01, p.BARK, 4), leaves(at, facing, tips, 0.042, colours)]
    return join(parts)


def railed_cross_wall(seed: int) -> Mesh:
    return railed_wall(seed).swap_xy()


def railed_pier(seed: int) -> Mesh:
    """Its railings cross, so that they meet a wall on any side."""
    arms = _railing((-0.36, 0.36), 0.5, seed)
    post = _spear(RAILING_HEIGHT + 0.12, 0.028) + ball(0.055, p.BRASS, (0, 0, 1.28), 30)
    return join([pier(seed), arms, arms.swap_xy(), post])


def hatch() -> Mesh:
    """Railings across a gap in a wall along x: a lantern can be handed over them, but nobody gets through."""
    bars = (cone(0.028, 0.36, p.IRON, (x, y, 0), 5, 0.012) for x in np.linspace(-0.45, 0.45, 6) for y in (-0.47, 0.47))
    rails = (beam((-0.52, y, 0.24), (0.52, y, 0.24), 0.035, p.BRASS) for y in (-0.47, 0.47))
    return join([*bars, *rails])


def landing() -> Mesh:
    """The stone that the end of a bridge along x rests on."""
    slabs = (box((0.52, 1.04, 0.06), FLAGS[1 + n], (x, 0, -0.02), 0.025) for n, x in enumerate((-0.27, 0.27)))
    return join(slabs).finish("grain")


def plinth() -> Mesh:
    steps = (cylinder(radius, 0.05, FLAGS[1 + n % 2], (0, 0, n * 0.05), 8) for n, radius in enumerate((0.8, 0.55)))
    return join(steps).finish("grain").move(z=-0.02) + ring(0.42, 0.02, p.BRASS, (0, 0, 0.08))


def pillar(height: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    drums = (
        cylinder(0.23, 0.34, _tone(rng, 0.75), (*rng.normal(0, 0.012, 2), z), 9) for z in np.arange(0.16, height, 0.35)
    )
    stone = join([box((0.66, 0.66, 0.16), STONE[1], bevel=0.04), *drums]).finish("grain")
    return stone.topped(MOSS[1], 0.9, height * 0.8) + creeper((0, 0.17, height), seed)


def menhir(seed: int) -> Mesh:
    stone = rock((0.3, 0.24, 0.85 + seed % 2 * 0.2), STONE[1], (0, 0, 0.45), seed, 18).gradient(STONE[0], STONE[2])
    return stone + creeper((0, 0.14, 0.7), seed) + tuft(0.28, MOSS, (0.2, 0.25, 0), seed)


def fox_statue() -> Mesh:
    stone = FLAGS[2]
    body = lathe([(0.24, 0), (0.25, 0.14), (0.13, 0.5), (0.1, 0.6)], stone).turn(y=8)
    head = ball((0.16, 0.18, 0.14), stone, (0.12, 0, 0.66)) + cone(0.1, 0.24, stone).turn(y=98).move(0.2, 0, 0.64)
    pairs = [
        cone(0.075, 0.24, stone, (0.08, side * 0.1, 0.73), 5)
        + tube([(0.15, side * 0.08, 0.4), (0.25, side * 0.08, 0)], 0.045, stone)
        + ball(0.018, p.INK, (0.25, side * 0.085, 0.71), 12)
        for side in (-1, 1)
    ]
    tail = tube(curve([(-0.2, 0, 0.1), (-0.16, 0.3, 0.12), (-0.08, 0.36, 0.55)]), [0.06, 0.14, 0.13, 0.01], stone)
    fox = join([body, head, tail, *pairs]).mottle(MOSS[1], 0.2, 0.45) + ring(0.12, 0.035, p.RED, (0.08, 0, 0.52))
    return box((0.74, 0.74, 0.36), STONE[1], bevel=0.05).finish("grain") + fox.turn(75).move(z=0.36)


def channel(sides: tuple[str, ...], lit: bool) -> Mesh:
    """A line of glass set in stone, from the middle of the cell to each of these sides."""
    glass = p.rgb("#3df2e4") if lit else p.rgb("#35586a")
    stone = p.darker(p.TEAL, 0.25) if lit else FLAGS[2]
    kerb = box((0.5, 0.2, 0.02), stone, (0.25, 0, 0), 0.01)
    line = beam((0, 0, 0.025), (0.51, 0, 0.025), 0.09, glass, 0.012).finish("glow" if lit else "matte")
    return join((kerb + line).turn(SIDES[side]) for side in sides) + (
        cylinder(0.14, 0.022, stone) + cylinder(0.08, 0.035, glass).finish("glow" if lit else "matte")
    )


def channels() -> list[Tile]:
    return [
        Tile(f"channel_{'_'.join(sides)}_{state}", partial(channel, sides, state == "lit"), baked_shadow=1)
        for count in (1, 2, 3)
        for sides in combinations(SIDES, count)
        for state in ("dark", "lit")
    ]


def outputs() -> list[Output]:
    ruins = [
        *(prop(f"wall_x_{n + 1}", partial(wall, n)) for n in range(4)),
        *(prop(f"wall_y_{n + 1}", partial(cross_wall, n + 4)) for n in range(4)),
        *(prop(f"pier_{n}", partial(pier, n)) for n in (1, 2)),
        *(prop(f"pillar_{n}", partial(pillar, tall, n), Shape(0.7, 0.7)) for n, tall in ((1, 1.5), (2, 0.8))),
        *(prop(f"menhir_{n}", partial(menhir, n), disc(0.32)) for n in (1, 2)),
        prop("hatch_x", hatch),
        prop("hatch_y", lambda: hatch().swap_xy()),
        Tile("landing_x", landing, baked_shadow=1),
        Tile("landing_y", lambda: landing().swap_xy(), baked_shadow=1),
        Tile("plinth", plinth, baked_shadow=1),
        prop("fox_statue", fox_statue),
        *(prop(f"railed_wall_x_{n + 1}", partial(railed_wall, n)) for n in range(4)),
        *(prop(f"railed_wall_y_{n + 1}", partial(railed_cross_wall, n + 4)) for n in range(4)),
        *(prop(f"railed_pier_{n}", partial(railed_pier, n)) for n in (1, 2)),
    ]
    ruins = having(ruins, "railed_*", height=2, casts_shadow=False)
    return [
        Tileset("tilesets/amberwood_ruins.tsx", with_colours(48, ruins)),
        Tileset("tilesets/amberwood_channels.tsx", with_colours(20, channels())),
    ]

"""The furniture of lanes, gardens and the square."""

import numpy as np

from kit import palette as p
from kit.building import TIMBER, awning, masonry, shingles, tone
from kit.foliage import GREEN, bush, dotted, fern, flower, leaves, shades, tuft
from kit.mesh import Mesh, join
from kit.palette import Colour
from kit.shapes import ball, beam, box, cone, curve, cylinder, lathe, loft, prism, ring, spread, tube
from sets.harbour.house import CLAY, THATCH
from sets.harbour.quayside import fish_tray, rack, sack, tray

CRUST = p.rgb("#d8914a")


def loaf(seed: int = 0) -> Mesh:
    long = 0.13 if seed % 2 else 0.09
    cuts = (ball((0.045, 0.012, 0.012), p.CREAM, (0, y * long, 0.105 - abs(y) * 0.015), 10) for y in (-0.45, 0, 0.45))
    return ball((0.08, long, 0.065), p.mix(CRUST, p.STRAW, seed % 3 / 4), (0, 0, 0.045), 30) + join(cuts)


def logs(width: float = 0.9, rows: int = 3) -> Mesh:
    rng = np.random.default_rng(rows)
    log = cylinder(0.085, 0.5, p.BARK, sides=8) + cylinder(0.068, 0.51, p.WOOD_LIGHT, sides=8)
    log = log.turn(x=-90).move(y=-0.25)
    count = round(width / 0.17)
    return join(
        log.move((n - (count - row - 1) / 2) * 0.17, rng.normal(0, 0.025), 0.085 + row * 0.145)
        for row in range(rows)
        for n in range(count - row)
    )


def bench() -> Mesh:
    slats = [box((0.95, 0.1, 0.035), p.WOOD_LIGHT, (0, y, 0.27)) for y in (-0.09, 0.02, 0.13)]
    slats += [box((0.95, 0.03, 0.1), p.WOOD_LIGHT, (0, -0.17, z)) for z in (0.38, 0.51)]
    end = box((0.05, 0.05, 0.62), p.TEAL, (0, -0.19, 0)) + box((0.05, 0.05, 0.4), p.TEAL, (0, 0.15, 0))
    end += box((0.06, 0.4, 0.04), p.TEAL, (0, -0.01, 0.39))
    return join([*slats, end.move(-0.43), end.move(0.43)])


def fruit(colour: Colour, radius: float = 0.16, seed: int = 0) -> Mesh:
    rng = np.random.default_rng(seed)
    heap = spread(26)[:13] * (radius, radius, radius * 0.5)
    return join(ball(0.05, p.mix(colour, p.YELLOW, rng.uniform(0, 0.3)), at, 16) for at in heap)


def basket(colour: Colour = p.RED) -> Mesh:
    weave = (
        ring(0.15 + n * 0.012, 0.024, p.mix(p.STRAW, p.WOOD, n % 2 * 0.4), (0, 0, 0.02 + n * 0.04)) for n in range(5)
    )
    return join([*weave, cylinder(0.16, 0.18, p.WOOD), fruit(colour, 0.13).move(z=0.2)])


def apple_baskets() -> Mesh:
    windfalls = (ball(0.048, p.RED, (x, y, 0.04), 16) for x, y in ((0.3, 0.3), (0.05, 0.4), (0.42, 0.12)))
    return join([basket().move(-0.18, 0.12), basket(p.LEAF_LIGHT).move(0.17, -0.16), *windfalls])


def stall(canvas: Colour, sells_fish: bool) -> Mesh:
    posts = (box((0.06, 0.06, 1.3 - y * 0.4), p.WOOD, (x, y, 0)) for x in (-0.82, 0.82) for y in (-0.36, 0.3))
    table = box((1.7, 0.62, 0.06), p.WOOD_LIGHT, (0, 0.04, 0.42)) + box(
        (1.6, 0.55, 0.42), p.darker(canvas, 0.1), (0, 0.04, 0)
    )
    wares = [
        fish_tray().scale(0.8) if sells_fish else tray(0.46, 0.36, 0.1) + fruit(colour, 0.16, n).move(z=0.1)
        for n, colour in enumerate((p.RED, p.LEAF_LIGHT, p.AMBER))
    ]
    laid = (ware.turn(x=-10).move(n * 0.53 - 0.53, 0.12, 0.5) for n, ware in enumerate(wares))
    return join([*posts, table, *laid, awning(1.85, 0.78, (canvas, p.WHITE), 0.28).move(0, -0.44, 1.48)])


def cart() -> Mesh:
    spokes = join(beam((-0.27, 0, 0), (0.27, 0, 0), 0.03, p.WOOD_LIGHT).turn(angle) for angle in range(0, 180, 45))
    wheel = (ring(0.28, 0.035, p.RED) + spokes + ball(0.06, p.IRON)).turn(x=90).move(-0.2, 0, 0.31)
    shafts = (
        beam((-0.7, y, 0.36), (0.95, y, 0.2), 0.05, p.WOOD) + box((0.04, 0.04, 0.25), p.WOOD, (0.5, y, 0))
        for y in (-0.24, 0.24)
    )
    load = sack().move(-0.45, 0, 0.45) + sack(1).turn(y=30).move(-0.22, -0.08, 0.48) + pumpkin(1).move(0.12, 0.08, 0.55)
    return join([tray(1.1, 0.62, 0.24).move(-0.18, 0, 0.34), wheel.move(y=0.38), wheel.move(y=-0.38), *shafts, load])


def round_wall(radius: float, height: float, seed: int = 0) -> Mesh:
    def bend(points: np.ndarray) -> np.ndarray:
        angle, out = points[:, 0] / radius, radius + points[:, 1]
        return np.stack([np.cos(angle) * out, np.sin(angle) * out, points[:, 2]], axis=1)

    straight = masonry(2 * np.pi * radius, height, seed=seed, course=0.13, depth=0.14)
    stones = straight.where(np.ptp(straight.corners[..., 0], axis=1) < 0.6).warp(bend)
    return stones + lathe([(radius, 0), (radius, height - 0.02)], p.ROCK_DARK, caps=False)


def well() -> Mesh:
    posts = (box((0.07, 0.07, 1.15), p.WOOD, (x, 0, 0)) for x in (-0.4, 0.4))
    winch = tube([(-0.45, 0, 0.82), (0.52, 0, 0.82)], 0.035, p.WOOD_DARK) + tube(
        [(-0.12, 0, 0.82), (0.12, 0, 0.82)], 0.06, p.ROPE
    )
    pail = cylinder(0.008, 0.25, p.ROPE, (0, 0, 0.58), 4) + cone(0.07, 0.13, p.WOOD_LIGHT, (0, 0, 0.48), top=0.09)
    roof = shingles(1.05, 0.4, 0.34, CLAY, size=0.18).move(z=1.08)
    return join([round_wall(0.36, 0.4), cylinder(0.33, 0.22, p.NAVY), *posts, winch, pail, roof])


def beehive() -> Mesh:
    coils = (
        ring(0.2 * np.sqrt(1 - (n / 6.2) ** 2), 0.04, p.mix(p.STRAW, p.AMBER, n % 2 * 0.3), (0, 0, 0.28 + n * 0.058))
        for n in range(7)
    )
    legs = (box((0.05, 0.05, 0.22), p.WOOD, (x, y, 0)) for x in (-0.18, 0.18) for y in (-0.18, 0.18))
    return join([*coils, *legs, box((0.5, 0.5, 0.04), p.WOOD_LIGHT, (0, 0, 0.2)), ball(0.05, p.INK, (0.1, 0.19, 0.3))])


def haystack() -> Mesh:
    rng = np.random.default_rng(1)
    out = spread(1500)[:800]
    at = out * (0.46, 0.46, 0.85) * (1 + rng.normal(0, 0.03, (800, 1))) + np.array([0, 0, 0.08])
    level = 0.3 + 0.45 * out[:, 2] + rng.normal(0, 0.12, 800)
    straw = leaves(
        at, out + np.array([0, 0, 0.2]), rng.normal((0, 0, -1), 0.2, out.shape), 0.13, shades(THATCH, level), 0.17
    )
    return ball((0.44, 0.44, 0.88), THATCH[0]) + straw + cylinder(0.02, 1.15, p.WOOD, sides=6)


def washing_line() -> Mesh:
    def cloth(x: float, width: float, drop: float, colour: Colour) -> Mesh:
        rows = [
            [(x + t * width, d * (0.08 + 0.05 * np.sin(t * 7 + x * 9)), 1.13 - d * drop) for t in np.linspace(0, 1, 7)]
            for d in (0, 0.5, 1)
        ]
        return loft(rows, colour, closed=False).smooth().move(y=0.035)

    wash = ((-0.7, 0.5, 0.66, p.WHITE), (-0.13, 0.28, 0.42, p.BLUE), (0.2, 0.3, 0.5, p.PINK), (0.56, 0.1, 0.26, p.RED))
    return rack() + join(cloth(*piece) for piece in wash)


def flower_tub(colour: Colour) -> Mesh:
    pot = lathe([(0.14, 0), (0.2, 0.22), (0.225, 0.22), (0.225, 0.28), (0.18, 0.28)], p.TERRACOTTA)
    return pot + dotted(bush(0.24, 0.32, GREEN, 2, 0.04), colour, 22, 0.036).move(z=0.25)


def scarecrow() -> Mesh:
    hat = lathe([(0.24, 1.12), (0.11, 1.17), (0.08, 1.29), (0, 1.31)], p.STRAW)
    coat = cone(0.2, 0.45, p.BLUE, (0, 0, 0.48), 7, 0.1) + tube([(-0.38, 0, 0.84), (0.38, 0, 0.88)], 0.06, p.BLUE)
    hands = (tuft(0.16, THATCH, seed=side + 1).turn(y=side * 100).move(side * 0.36, 0, 0.86) for side in (-1, 1))
    head = ball(0.125, p.AMBER, (0, 0, 1.04)) + ring(0.09, 0.03, p.RED, (0, 0, 0.93))
    return join([cylinder(0.025, 0.9, p.WOOD, sides=6), hat, coat, head, *hands]).turn(-25, y=5)


def pumpkin(seed: int) -> Mesh:
    lobes = (ball((0.085, 0.06, 0.095), p.AMBER, (0.06, 0, 0.09), 24).turn(n * 51) for n in range(7))
    return (join(lobes).mottle(p.EMBER, 0.2, 0.5, seed) + cone(0.02, 0.07, p.MOSS, (0, 0, 0.16), 5, 0.012)).scale(
        1 + seed % 3 * 0.15
    )


def cabbage(seed: int) -> Mesh:
    out = spread(26)[3:15]
    ramp = (p.PINE, p.VERDIGRIS, p.rgb("#c5e6a5"))
    outer = leaves(
        out * 0.1 + np.array([0, 0, 0.05]),
        out * (-0.6, -0.6, 0) + np.array([0, 0, 1]),
        out,
        0.08,
        shades(ramp, 0.3 + out[:, 2] * 0.6),
        0.85,
    )
    return (outer + ball(0.075, ramp[2], (0, 0, 0.11), 24)).turn(seed * 40)


def crop(kind: str, seed: int) -> Mesh:
    """A cell of a vegetable bed."""
    rng = np.random.default_rng(seed)
    places = np.array([(x, y) for x in (-0.25, 0.25) for y in (-0.25, 0.25)]) + rng.normal(0, 0.035, (4, 2))
    plants = {
        "cabbages": cabbage,
        "pumpkins": lambda n: pumpkin(n) if (n + seed) % 3 else fern(0.25, seed=n),
        "sunflowers": lambda n: (
            flower(p.YELLOW, rng.uniform(0.6, 0.95), seed=n, size=0.15, eye=p.WOOD_DARK)
            + fern(0.24, seed=n).scale(1, 1, 2)
        ),
    }
    return join(plants[kind](n + seed * 4).move(x, y) for n, (x, y) in enumerate(places))


def cafe_table() -> Mesh:
    gores = (
        Mesh.of(
            [(0, 0, 1.42), (0.58, -0.23, 1.14), (0.58, 0.23, 1.14), (0.59, -0.23, 1.07), (0.59, 0.23, 1.07)],
            [(0, 1, 2), (1, 3, 4, 2)],
            (p.YELLOW, p.WHITE)[n % 2],
        ).turn(n * 45)
        for n in range(8)
    )
    stools = (
        cylinder(0.1, 0.04, p.TEAL, (x, y, 0.22)) + cone(0.07, 0.22, p.WOOD, (x, y, 0), 6, 0.04)
        for x, y in ((-0.3, 0.33), (0.33, -0.3))
    )
    table = (
        cylinder(0.3, 0.04, p.WHITE, (0, 0, 0.42)) + cone(0.14, 0.1, p.IRON) + cylinder(0.018, 1.48, p.WOOD, sides=6)
    )
    return join([*gores, *stools, table, loaf().move(0.1, 0.14, 0.46)])


def bunting() -> Mesh:
    """Flags between two poles four cells apart."""
    string = curve([(-2, 0, 2.0), (0, 0, 1.62), (2, 0, 2.0)], 17)
    colours = (p.RED, p.YELLOW, p.WHITE, p.BLUE)
    flags = (
        prism([(-0.09, 0), (0.09, 0), (0, -0.24)], 0.008, colours[n % 4]).turn(x=n * 7 % 24).move(*at)
        for n, at in enumerate(string[1:-1])
    )
    rng = np.random.default_rng(0)
    poles = (cylinder(0.035, 2.05, tone(TIMBER, rng), (x, 0, 0), 8) + ball(0.055, p.RED, (x, 0, 2.08)) for x in (-2, 2))
    return join([tube(string, 0.009, p.ROPE, 3), *flags, *poles])

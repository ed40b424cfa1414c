"""What the miners left: rails, staging, timbers and carts, and Dunstan's candlelit hut."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import tone
from kit.mesh import Mesh, Point, join
from kit.output import Output
from kit.shapes import ball, beam, box, curve, cylinder, loft, ring, rock, tube
from kit.tileset import Tile, Tileset, prop
from kit.tsx import Shape, disc
from sets.amberwood.colours import with_colours
from sets.caves.colours import BASALT, CANDLE_LIGHT, CYAN, CYAN_LIGHT, MAGENTA, RUST, STEEL, TIMBER
from sets.caves.crystals import cluster

GAUGE = 0.22


def timber(start: Point, end: Point, width: float = 0.16, level: float = 0.5) -> Mesh:
    return beam(start, end, width, p.mix(TIMBER[0], TIMBER[2], level)).finish("grain")


def along_y(art: Callable[[], Mesh]) -> Callable[[], Mesh]:
    return lambda: art().swap_xy()


def rails(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    sleepers = [
        box((0.14, 0.68, 0.03), tone(TIMBER, rng, 0.35)).turn(rng.normal(0, 4)).move(x, rng.normal(0, 0.02))
        for x in (-1 / 3, 0, 1 / 3)
    ]
    return join([*sleepers, *(box((1.02, 0.04, 0.04), STEEL, (0, y, 0.03), 0.002) for y in (-GAUGE, GAUGE))])


def staging(seed: int) -> Mesh:
    """A cell of boardwalk along x, on piles."""
    rng = np.random.default_rng(seed)
    planks = [
        box((0.185, rng.uniform(0.96, 1.08), 0.05), tone(TIMBER, rng, 0.65), (x, rng.normal(0, 0.02), -0.04))
        for x in np.linspace(-0.4, 0.4, 5)
    ]
    piles = [cylinder(0.06, 0.45 + 0.1 * (seed % 2), TIMBER[0], (0.1, y, -0.36), 8) for y in (-0.52, 0.52)]
    return join([*planks, *piles, box((1, 0.08, 0.1), TIMBER[0], (0, 0.44, -0.14))]).finish("grain")


def frame() -> Mesh:
    """Two props and a cap, over a way that runs along x."""
    parts = [timber((0, -1.6, 1.8), (0, 1.6, 1.8), 0.2, 0.6)]
    for side in (-1, 1):
        parts += [
            timber((0, side * 1.4, 0), (0, side * 1.3, 1.75), 0.18),
            timber((0, side * 1.32, 1.25), (0, side * 0.85, 1.75), 0.1, 0.35),
            box((0.23, 0.23, 0.07), p.IRON, (0, side * 1.31, 1.55)),
            rock(0.17, BASALT[2], (0.08, side * 1.42, 0.04), side + 2),
        ]
    return join(parts)


def wheel(radius: float, spokes: int, colour: p.Colour) -> Mesh:
    """Upright, with its axle along y."""
    bars = [
        beam((-radius, 0, 0), (radius, 0, 0), radius * 0.09, colour).turn(a) for a in np.arange(spokes) * 180 / spokes
    ]
    return join([ring(radius, 0.02 + radius * 0.05, colour), ball(radius * 0.2, colour), *bars]).turn(x=90)


def cart(loaded: bool) -> Mesh:
    corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    foot, lip = corners * (0.33, 0.2, 0) + (0, 0, 0.16), corners * (0.44, 0.3, 0) + (0, 0, 0.58)
    parts = [loft([foot, lip], RUST).finish("grain"), box((0.7, 0.45, 0.2), p.INK, (0, 0, 0.2))]
    parts += [beam(lip[n], lip[n - 1], 0.05, STEEL) + beam(foot[n], lip[n], 0.045, p.IRON) for n in range(4)]
    parts += [wheel(0.12, 3, p.IRON).move(x, y, 0.17) for x in (-0.22, 0.22) for y in (-0.26, 0.26)]
    if loaded:
        parts += [cluster(0.55, CYAN, 2).move(-0.15, 0, 0.48), cluster(0.42, MAGENTA, 5).move(0.2, 0, 0.48)]
    return join(parts)


def buffer() -> Mesh:
    legs = [
        timber((-0.2, y, 0), (-0.2, y, 0.5), 0.11) + timber((-0.5, y, 0), (-0.2, y, 0.4), 0.08) for y in (-0.25, 0.25)
    ]
    return join(
        [*legs, box((0.1, 0.8, 0.17), p.RED, (-0.12, 0, 0.28)), box((0.11, 0.2, 0.175), p.CREAM, (-0.12, 0, 0.28))]
    )


def headframe() -> Mesh:
    parts = [
        wheel(0.62, 5, RUST).move(z=2.3),
        box((1.2, 1.2, 0.02), p.INK),
        tube([(0.6, 0, 2.3), (0.3, 0, 0.7)], 0.015, p.ROPE),
    ]
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        parts.append(timber((x * 0.8, y * 0.8, 0), (x * 0.15, y * 0.25, 2.35), 0.14))
        parts.append(timber((x * 0.7, y * 0.7, 0.08), (-y * 0.7, x * 0.7, 0.08), 0.18, 0.7))
        parts.append(timber((x * 0.48, y * 0.53, 1.15), (-y * 0.48, x * 0.53, 1.15), 0.09, 0.7))
    return join([*parts, cylinder(0.17, 0.3, TIMBER[2], (0.3, 0, 0.4)), ring(0.17, 0.015, p.IRON, (0.3, 0, 0.66))])


def candle(height: float, at: Point) -> Mesh:
    wax = cylinder(0.035, height, p.CREAM) + cylinder(0.06, 0.015, p.CREAM)
    return (wax + ball((0.026, 0.026, 0.055), p.FLAME, (0, 0, height + 0.05), 20).finish("glow")).move(*at)


def candles(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    return join(candle(rng.uniform(0.06, 0.26), (*rng.uniform(-0.3, 0.3, 2), 0)) for _ in range(6))


def hut() -> Mesh:
    rng = np.random.default_rng(3)
    parts = [box((1.6, 1.4, 1.15), TIMBER[0])]
    for z in np.arange(0, 1.2, 0.17):
        parts.append(box((1.8, 0.1, 0.16), tone(TIMBER, rng), (0, 0.72, z)).finish("grain"))
        parts.append(box((0.1, 1.6, 0.16), tone(TIMBER, rng), (0.82, 0, z)).finish("grain"))
    for x in np.arange(-0.95, 1, 0.12):
        colour = p.mix(RUST, STEEL, rng.uniform(0, 0.35))
        parts += [tube([(x, 0, 1.7), (x, side * rng.uniform(0.92, 1), 1.15)], 0.068, colour, 6) for side in (-1, 1)]
    parts.append(loft([[(0.84, -0.8, 1.15), (0.84, 0.8, 1.15)], [(0.84, 0, 1.66)] * 2], TIMBER[1], closed=False))
    parts.append(
        (box((0.45, 0.04, 0.9), p.GLOW, (-0.3, 0.77, 0)) + box((0.04, 0.6, 0.4), p.GLOW, (0.87, 0, 0.55))).finish(
            "glow"
        )
    )
    parts += [timber((x, 0.8, 0), (x, 0.8, 0.98), 0.08, 0.1) for x in (-0.56, -0.04)]
    parts += [timber((0.9, y, 0.52), (0.9, y, 0.98), 0.05, 0.1) for y in (-0.3, 0, 0.3)]
    parts += [box((0.2, 0.8, 0.04), TIMBER[2], (0.94, 0, 0.48)), box((0.7, 0.2, 0.04), TIMBER[2], (0.45, 0.85, 0.45))]
    parts += [candle(0.08 + 0.05 * (n % 3), (0.2 + n * 0.16, 0.88, 0.49)) for n in range(4)]
    return join([*parts, cylinder(0.07, 0.7, p.IRON, (-0.5, 0.3, 1.4))])


def tools() -> Mesh:
    head = tube(curve([(-0.24, 0, -0.07), (0, 0, 0), (0.24, 0, -0.07)]), (0.008, 0.035, 0.008), STEEL)
    pick = (tube([(0, 0, 0), (0, 0, 0.8)], 0.022, TIMBER[2]) + head.move(z=0.78)).turn(x=16).move(0, 0.42)
    chest = box((0.6, 0.5, 0.45), TIMBER[1]).finish("grain")
    bands = [box((0.05, 0.52, 0.46), p.IRON, (x, 0, 0)) for x in (-0.2, 0.2)]
    return join([pick, chest, *bands, ball((0.13, 0.13, 0.11), p.YELLOW, (0.12, -0.05, 0.47))])


def pit_props() -> Mesh:
    places = ((-0.22, 0.1), (0, 0.1), (0.22, 0.1), (-0.11, 0.29), (0.11, 0.29))
    return join(
        timber((-0.45 + n % 3 * 0.04, y, z), (0.42 + n % 2 * 0.06, y, z), 0.19, 0.3 + n * 0.12)
        for n, (y, z) in enumerate(places)
    )


def hatch() -> Mesh:
    """A gap in a wall along y, wide enough for a lantern and no more."""
    posts = [timber((0, y, 0), (0, y, 0.85), 0.13) for y in (-0.46, 0.46)]
    return join([*posts, *(timber((0, -0.55, z), (0, 0.55, z), 0.08, 0.7) for z in (0.62, 0.8))])


def outputs() -> list[Output]:
    tiles = []
    for axis, turned in (("x", lambda art: art), ("y", along_y)):
        tiles += [Tile(f"rails_{axis}_{n + 1}", turned(partial(rails, n)), baked_shadow=1) for n in range(3)]
        tiles += [
            Tile(f"staging_{axis}_{n + 1}", turned(partial(staging, n)), floor=-0.34, properties={"ground": "wood"})
            for n in range(3)
        ]
    tiles += [
        prop("frame_x", frame, disc(0.14, 0, -1.36), disc(0.14, 0, 1.36), size=(1, 3)),
        prop("frame_y", along_y(frame), disc(0.14, -1.36, 0), disc(0.14, 1.36, 0), size=(3, 1)),
        prop("cart", partial(cart, False), Shape(0.9, 0.6)),
        Tile("laden_cart", partial(cart, True), (1, 1), solid=True, shadow=True, light=(CYAN_LIGHT, 2, (0, 0, 0.8))),
        prop("buffer", buffer, Shape(0.5, 0.8, -0.25)),
        prop("headframe", headframe, size=(2, 2)),
        Tile("hut", hut, (2, 2), solid=True, shadow=True, light=(CANDLE_LIGHT, 3.6, (0.6, 0.8, 0.6))),
        prop("tools", tools, disc(0.38)),
        prop("pit_props", pit_props, Shape(0.9, 0.65)),
        prop("hatch", hatch, Shape(0.3, 1)),
        *(Tile(f"candles_{n + 1}", partial(candles, n), light=(CANDLE_LIGHT, 1.5, (0, 0, 0.2))) for n in range(2)),
    ]
    return [Tileset("tilesets/caves_mine.tsx", with_colours(96, tiles))]

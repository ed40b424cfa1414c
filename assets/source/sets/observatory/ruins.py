"""Columns, arches, walls and the plants that have taken them."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import arch, masonry, tone
from kit.foliage import Ramp, bush, crown, dotted, tree, trunk
from kit.ground.decals import strewn
from kit.mesh import Mesh, Point, join
from kit.output import Output
from kit.shapes import ball, beam, box, cylinder, lathe, loft, polygon, prism, ring, rock
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import Shape, disc
from sets.observatory import colours as c
from sets.observatory.reflection import reflection

COLUMN_HEIGHT = 2.1


def stained(stone: Mesh) -> Mesh:
    return stone.paint(c.WEED, lambda at: (0.28 - at[..., 2]) * 1.8)


def star(radius: float, at: Point) -> Mesh:
    """It faces +y."""
    points = [(np.cos(n * np.pi / 4), 0, np.sin(n * np.pi / 4)) for n in range(8)]
    return polygon(np.array(points) * np.tile([[radius], [radius * 0.36]], (4, 1)) + at, c.GOLD)


def shaft(height: float, jagged: float = 0, seed: int = 0) -> Mesh:
    angles = np.arange(24) * np.pi / 12
    flutes = np.stack([np.cos(angles), np.sin(angles), angles * 0], axis=1) * np.tile([[0.23], [0.195]], (12, 1))
    rows = np.array([flutes * (1 - 0.07 * z) + (0, 0, z) for z in np.linspace(0, height, 7)])
    rows[-1, :, 2] += jagged * (np.sin(angles + seed) + 0.4 * np.sin(angles * 3 + seed))
    stone = loft(rows, c.MARBLE[2]) + polygon(rows[-1], c.MARBLE[1])
    return stone.mottle(c.MARBLE[0], 0.4, 0.5, seed).finish("grain")


def column(height: float = COLUMN_HEIGHT, seed: int = 0) -> Mesh:
    """Any but the full height is broken off."""
    foot = box((0.62, 0.62, 0.14), c.MARBLE[1], bevel=0.03) + ring(0.23, 0.06, c.MARBLE[2], (0, 0, 0.19))
    if height != COLUMN_HEIGHT:
        return stained(foot + shaft(height, 0.1, seed))
    capital = [
        cylinder(0.215, 0.15, c.LAPIS[1], (0, 0, height - 0.38)),
        ring(0.21, 0.025, c.GOLD, (0, 0, height - 0.38)),
        lathe([(0.21, height - 0.24), (0.31, height - 0.1)], c.MARBLE[2]),
        box((0.62, 0.62, 0.1), c.MARBLE[2], (0, 0, height - 0.1), 0.025),
    ]
    return stained(join([foot, shaft(height - 0.2, 0, seed), *capital]))


def wisteria(length: float, top: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    places = rng.uniform((-length / 2, -0.1), (length / 2, 0.25), (round(length * 5) + 2, 2))
    parts = [crown([((x, y, top), rng.uniform(0.14, 0.24)) for x, y in places], c.TURF, seed, 0.05)]
    for x in rng.uniform(-length / 2, length / 2, round(length * 6) + 2):
        fall = rng.uniform(0.35, 0.8)
        for share in np.linspace(0, 1, 16):
            at = np.array([x, 0.34, top - share * fall]) + rng.normal(0, 0.03 * (1.1 - share), 3)
            parts.append(ball(0.062 - 0.036 * share, tone(c.WISTERIA, rng, 0.45 + 0.5 * share), at, 10))
    return join(parts)


def colonnade(is_overgrown: bool) -> Mesh:
    parts = [
        column().move(-1),
        column(seed=1).move(1),
        masonry(2.7, 0.14, c.MARBLE, 1, 0.4, 0.48).move(z=COLUMN_HEIGHT),
        box((2.66, 0.46, 0.22), c.LAPIS[1], (0, 0, COLUMN_HEIGHT + 0.14)),
        masonry(2.86, 0.12, c.MARBLE, 2, 0.4, 0.62).move(z=COLUMN_HEIGHT + 0.36),
        *(star(0.1, (x, 0.235, COLUMN_HEIGHT + 0.25)) for x in np.linspace(-1.1, 1.1, 7)),
    ]
    return join([*parts, wisteria(1.9, 2.62, 4).move(0.3)] if is_overgrown else parts)


def archway() -> Mesh:
    rng = np.random.default_rng(2)
    parts = [masonry(0.5, 1.3, c.MARBLE, 3 + side, 0.26, 0.5).move(side) for side in (-1, 1)]
    parts += [box((0.62, 0.62, 0.1), c.LAPIS[1], (side, 0, 1.3)) for side in (-1, 1)]
    for number, angle in enumerate(np.linspace(-82, 82, 11)):
        colour = c.LAPIS[1] if number == 5 else tone(c.MARBLE, rng, 0.7)
        stone = prism([(-0.115, 0.8), (0.115, 0.8), (0.168, 1.2), (-0.168, 1.2)], 0.5, colour).finish("grain")
        parts.append(stone.turn(y=angle).move(z=1.4))
    return stained(join([*parts, star(0.14, (0, 0.26, 2.4))]))


def wall(kind: int) -> Mesh:
    """1 is plain, 2 has a window, 3 is overgrown and 4 has fallen."""
    parts = [masonry(1, 0.9 if kind == 4 else 1.5, c.MARBLE, kind, 0.25, 0.44)]
    if kind == 4:
        return stained(parts[0] + masonry(0.55, 0.25, c.MARBLE, 9, 0.25, 0.44).move(-0.2, 0, 0.9))
    parts += [box((1, 0.46, 0.2), c.LAPIS[1], (0, 0, 1.5), 0.004), masonry(1, 0.12, c.MARBLE, 7, 0.3, 0.56).move(z=1.7)]
    parts += [star(0.085, (x, 0.235, 1.6)) for x in (-0.25, 0.25)]
    if kind == 2:
        parts.append(prism(arch(0.66, 1.05), 0.53, c.MARBLE[2], (0, 0, 0.35)))
        parts.append(prism(arch(0.5, 0.9), 0.54, c.LAPIS[0], (0, 0, 0.42)).gradient(c.LAPIS[2], c.LAPIS[0]))
        parts += [
            star(size, (x, 0.275, z)) for size, x, z in ((0.13, 0.04, 1.03), (0.07, -0.11, 0.76), (0.05, 0.12, 0.6))
        ]
    return stained(join([*parts, wisteria(0.7, 1.85, 3)] if kind == 3 else parts))


def balustrade() -> Mesh:
    baluster = lathe([(0.05, 0.08), (0.08, 0.2), (0.04, 0.34), (0.055, 0.44)], c.MARBLE[2], sides=10)
    rails = [box((1, 0.22, 0.08), c.MARBLE[1], (0, 0, z), 0.012).finish("grain") for z in (0, 0.43)]
    return join([*rails, *(baluster.move(x) for x in (-0.375, -0.125, 0.125, 0.375))])


def pedestal(height: float, width: float = 0.6) -> Mesh:
    return join(
        [
            box((width + 0.1, width + 0.1, 0.1), c.MARBLE[1], bevel=0.025),
            box((width, width, height), c.MARBLE[1]),
            box((width + 0.02, width + 0.02, 0.1), c.LAPIS[1], (0, 0, height - 0.22)),
            box((width + 0.12, width + 0.12, 0.09), c.MARBLE[2], (0, 0, height - 0.08), 0.025),
        ]
    ).finish("grain")


def pier() -> Mesh:
    return stained(pedestal(1.95, 0.84)) + ball(0.2, c.OLD_BRASS, (0, 0, 2.14)).finish("metal")


def urn() -> Mesh:
    bowl = lathe([(0.2, 0), (0.08, 0.12), (0.24, 0.26), (0.27, 0.46), (0.32, 0.5)], c.LAPIS[1]).finish("gloss")
    flowers = dotted(bush(0.3, 0.36, c.TURF, 2, 0.045), p.WHITE, 22, 0.035)
    return bowl + ring(0.31, 0.025, c.GOLD, (0, 0, 0.5)) + flowers.move(z=0.45)


def rubble(seed: int) -> Mesh:
    drum = shaft(0.75, 0.05, seed).move(z=-0.37).turn(seed * 70, y=84).move(z=0.16)
    return stained(
        drum + rock(0.18, c.MARBLE[1], (0.25, 0.3, 0.06), seed) + rock(0.12, c.MARBLE[2], (-0.2, 0.35, 0), 5)
    )


def cypress(height: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    clumps = [
        ((*rng.normal(0, 0.04, 2), 0.45 + share * (height - 0.5)), 0.08 + 0.33 * np.sin(0.7 + share * 2.4))
        for share in np.linspace(0, 1, 15) ** 0.85
    ]
    return trunk(0.6, 0.08, seed=seed) + crown(clumps, c.CYPRESS, seed, 0.055)


def flowering(ramp: Ramp, blossom: p.Colour, seed: int) -> Mesh:
    return dotted(bush(0.52, 0.7, ramp, seed), blossom, 26, 0.04, seed)


def lotus(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    rim = [(0, 0, 0), *((np.cos(a), np.sin(a), 0) for a in np.linspace(0.3, 6, 14))]
    leaf = Mesh.of(rim, [range(len(rim))], tone(c.TURF, rng)).scale(rng.uniform(0.13, 0.22)).turn(seed * 50)
    petals = (beam((0, 0, 0), (0.1, 0, 0.09), 0.06, p.lighter(p.PINK, 0.5), 0.02).turn(a) for a in range(0, 360, 40))
    flower = [*petals, ball(0.04, p.GLOW, (0, 0, 0.07), 12)] if seed % 4 == 0 else []
    return join([leaf, *flower]).move(z=rng.uniform(0.005, 0.03))


def both_ways(name: str, art: Callable[[], Mesh], length: int = 1, *shapes: Shape) -> list[Tile]:
    turned = [Shape(shape.height, shape.width, shape.y, shape.x, shape.round) for shape in shapes]
    return [
        prop(name.replace("#", "x"), art, *shapes, size=(length, 1)),
        prop(name.replace("#", "y"), lambda: art().swap_xy(), *turned, size=(1, length)),
    ]


def outputs() -> list[Output]:
    legs = (Shape(0.6, 0.6, -1), Shape(0.6, 0.6, 1))
    wading = [
        prop("column_1", column, disc(0.35)),
        prop("column_2", lambda: column() + wisteria(0.45, 2.15, 1), disc(0.35)),
        *(prop(f"stump_{n}", partial(column, h, n), disc(0.35)) for n, h in enumerate((0.5, 0.85, 1.35), 1)),
        prop("leaning_column", lambda: column().move(z=-0.5).turn(-45, y=17), disc(0.35)),
        *both_ways("colonnade_#_1", partial(colonnade, False), 3, *legs),
        *both_ways("colonnade_#_2", partial(colonnade, True), 3, *legs),
        *both_ways("archway_#", archway, 3, *legs),
    ]
    standing = [
        *(tile for kind in (1, 2, 3, 4) for tile in both_ways(f"wall_#_{kind}", partial(wall, kind))),
        *both_ways("balustrade_#", balustrade),
        prop("pier", pier),
        prop("post", lambda: pedestal(0.66, 0.78)),
        prop("urn", urn, disc(0.3)),
        *(prop(f"rubble_{n}", partial(rubble, n), disc(0.4)) for n in (1, 2)),
        *(prop(f"cypress_{n}", partial(cypress, h, n), disc(0.35)) for n, h in ((1, 3.1), (2, 2.4))),
        *(prop(f"jacaranda_{n}", partial(tree, 2.5 + n / 5, 1.1, c.WISTERIA, n), disc(0.3)) for n in (1, 2)),
        prop("olive", partial(tree, 2.1, 0.9, c.SILVER, 5, p.DRIFTWOOD), disc(0.3)),
        prop("myrtle_1", partial(flowering, c.CYPRESS, p.WHITE, 1)),
        prop("myrtle_2", partial(flowering, c.TURF, c.WISTERIA[1], 2)),
        prop("myrtle_3", partial(bush, 0.55, 0.6, c.SILVER, 3)),
    ]
    standing = having(standing, "stump_1 urn", height=KNEE)
    return [
        Tileset("tilesets/observatory_ruins.tsx", having(wading + standing, "cypress* jacaranda* olive*", sways=3)),
        Tileset("tilesets/observatory_mirrored.tsx", [*map(reflection, wading), *strewn("lotus", lotus, 6, 0.5)]),
    ]

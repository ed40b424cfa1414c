"""The great telescope, the orrery, and what else the astronomers left."""

from dataclasses import replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import arch, tone
from kit.mesh import Mesh, Point, join
from kit.output import Output
from kit.shapes import ball, beam, box, cone, cylinder, lathe, loft, prism, ring, tube
from kit.tileset import KNEE, Tileset, having, prop
from kit.tsx import disc
from sets.observatory import colours as c
from sets.observatory.reflection import reflection
from sets.observatory.ruins import column, pedestal, stained, star, wisteria


def brass(mesh: Mesh) -> Mesh:
    return mesh.paint(c.GOLD).mottle(c.OLD_BRASS, 0.4).finish("gloss")


def hoop(radius: float, thickness: float, at: Point = (0, 0, 0)) -> Mesh:
    return brass(ring(radius, thickness, c.GOLD, at, 40))


def cog(radius: float) -> Mesh:
    teeth = (
        box((0.16, 0.09, 0.09), c.GOLD, (radius + 0.04, 0, -0.045)).turn(a) for a in np.arange(0, 360, 12 / radius)
    )
    spokes = (box((radius * 2, 0.07, 0.06), c.GOLD, (0, 0, -0.03)).turn(a) for a in (0, 60, 120))
    return brass(join([hoop(radius - 0.04, 0.06), *teeth, *spokes]))


def drum(radius: float, height: float) -> Mesh:
    """A round wall with a starry frieze."""
    rng = np.random.default_rng(1)
    count, parts = round(radius * 11), [cylinder(radius - 0.06, height, c.MARBLE[0], sides=32)]
    for row, z in enumerate(np.arange(0, height - 0.3, 0.25)):
        for n in range(count):
            stone = box((2 * np.pi * radius / count, 0.2, 0.245), tone(c.MARBLE, rng, 0.65), (0, radius - 0.1, z), 0.02)
            parts.append(stone.turn((n + row / 2) * 360 / count).finish("grain"))
    parts.append(cylinder(radius + 0.04, 0.28, c.LAPIS[1], (0, 0, height - 0.36), 40))
    parts.append(cylinder(radius + 0.14, 0.1, c.MARBLE[2], (0, 0, height - 0.08), 40))
    parts += [star(0.11, (0, radius + 0.05, height - 0.22)).turn(n * 360 / count) for n in range(count)]
    return stained(join(parts))


def dome(radius: float, missing: tuple[int, ...] = ()) -> Mesh:
    """Twelve gores of lapis tiles between brass ribs. The first faces +y."""
    rng = np.random.default_rng(4)

    def at(around: float, up: float) -> tuple[float, float, float]:
        return radius * np.cos(up) * np.sin(around), radius * np.cos(up) * np.cos(around), radius * np.sin(up) * 0.92

    step, ups, parts = np.pi / 6, np.linspace(0, np.pi / 2, 13), []
    for gore in range(12):
        parts.append(brass(tube([at((gore - 0.5) * step, up) for up in ups], 0.04, c.GOLD)))
        if gore in missing:
            continue
        for row, third in np.ndindex(12, 3):
            left = (gore - 0.5 + third / 3) * step
            corners = [[at(left, up), at(left + step / 3, up)] for up in ups[row : row + 2]]
            parts.append(loft(corners, tone(c.LAPIS, rng, 0.6, 0.1), closed=False))
        for up in (0.25 + gore % 2 * 0.2, 0.75 + gore % 2 * 0.15):
            mark = star(radius * 0.075, (0, radius * 1.012, 0)).turn(x=np.degrees(up))
            parts.append(mark.turn(-gore * 30).scale(1, 1, 0.92))
    return join(parts)


def spyglass(length: float, radius: float) -> Mesh:
    """It points up, from its pivot."""
    parts = [brass(cylinder(radius * 0.3, length * 0.2, c.GOLD, (0, 0, -length * 0.36)))]
    for start, width, colour in ((-0.22, 0.68, c.OLD_BRASS), (0.08, 0.84, p.WHITE), (0.38, 1, c.GOLD)):
        parts.append(cylinder(radius * width, length * 0.3, colour, (0, 0, length * start), 24).finish("gloss"))
        parts += [hoop(radius * width, radius * 0.11, (0, 0, length * (start + end))) for end in (0, 0.3)]
    parts.append(cylinder(radius * 1.02, length * 0.07, c.LAPIS[1], (0, 0, length * 0.55), 24))
    return join(
        [*parts, ball((radius * 0.9, radius * 0.9, radius * 0.25), p.CYAN, (0, 0, length * 0.68)).finish("gloss")]
    )


def great_telescope() -> Mesh:
    door = prism(arch(1.0, 1.25), 0.3, c.MARBLE[2], (0, 2.1, 0)) + prism(arch(0.74, 1.1), 0.32, c.LAPIS[0], (0, 2.1, 0))
    pane = prism(arch(0.3, 0.6), 0.1, p.GLOW, (0, 2.19, 0.45)).gradient(p.GLOW, p.AMBER).finish("glow")
    window = pane + prism(arch(0.44, 0.74), 0.08, c.MARBLE[2], (0, 2.19, 0.38))
    parts = [
        cylinder(2.48, 0.1, c.MARBLE[1], sides=40),
        drum(2.2, 1.65),
        cylinder(2.0, 0.02, c.LAPIS[0], (0, 0, 1.67), 32),
        (door + star(0.22, (0, 2.27, 0.66))).turn(-45),
        *(window.turn(angle) for angle in (18, -12, -78, -108)),
        dome(2.1, (0, 1)).turn(38).move(z=1.65),
        spyglass(6.2, 0.5).turn(122, y=62).move(0, 0.2, 2.2),
        cog(0.62).turn(15, y=90).move(0.5, 0.75, 2.2),
        brass(cone(0.14, 0.5, c.GOLD, (0, 0, 3.55)) + ball(0.16, c.GOLD, (0, 0, 3.62))),
        wisteria(1.2, 1.7, 6).move(y=2.05).turn(-95),
    ]
    return join(parts)


def orrery() -> Mesh:
    parts = [
        drum(1.35, 0.6),
        cylinder(1.25, 0.02, c.LAPIS[1], (0, 0, 0.62), 32),
        cog(0.85).move(z=0.72),
        cog(0.45).move(z=0.95),
        brass(lathe([(0.3, 0.6), (0.12, 1.1), (0.16, 1.5), (0.07, 2.1)], c.GOLD)),
        ball(0.48, p.GLOW, (0, 0, 2.5), 300).gradient(p.AMBER, p.SUNLIGHT).finish("glow"),
        hoop(1.0, 0.03).turn(20, x=62).move(z=2.5),
        hoop(1.1, 0.035).turn(-50, x=-24).move(z=2.5),
    ]
    planets = [(0.9, 60, 0.15, p.PINK), (1.35, -60, 0.22, p.BLUE), (1.7, 20, 0.18, p.TERRACOTTA)]
    planets += [(2.05, 130, 0.33, p.STRAW), (2.3, -30, 0.26, c.WISTERIA[1]), (1.9, 250, 0.22, p.WHITE)]
    for number, (reach, angle, size, colour) in enumerate(planets):
        low, top = 1.6 - number * 0.1, 1.95 + number % 3 * 0.12
        arm = brass(
            beam((0, 0, low), (reach, 0, low), 0.05, c.GOLD) + beam((reach, 0, low), (reach, 0, top), 0.05, c.GOLD)
        )
        globe = ball(size, colour, (reach, 0, top), 300).mottle(p.lighter(colour, 0.6), 0.12, 0.8, number)
        rings = [hoop(size * 1.6, 0.03).turn(x=22).move(reach, 0, top)] if number == 3 else []
        parts.append(join([arm, globe.finish("gloss"), *rings]).turn(angle))
    return join([*parts, hoop(1.7, 0.022, (0, 0, 1.4)), hoop(2.3, 0.026, (0, 0, 1.2))])


def sunken_dome() -> Mesh:
    finial = brass(cone(0.08, 0.5, c.GOLD, (0, 0, 1.9)) + ball(0.13, c.GOLD, (0, 0, 1.95)))
    return join([drum(1.35, 0.75), dome(1.3).move(z=0.75), finial]).turn(x=7, y=6).move(z=-0.2)


def rotunda() -> Mesh:
    legs = (column().scale(0.75).move(1.05).turn(angle) for angle in range(15, 375, 60))
    roof = drum(1.25, 0.36).paint(c.MARBLE[2], 0.1) + dome(1.2).move(z=0.36)
    return join(
        [cylinder(1.45, 0.12, c.MARBLE[1], sides=32), *legs, roof.move(z=1.57), wisteria(0.9, 2, 2).move(y=1.1)]
    )


def armillary() -> Mesh:
    hoops = [hoop(0.38, 0.022).turn(z, x=x) for z, x in ((0, 0), (30, 90), (120, 90), (-40, 30))]
    axis = brass(beam((0, 0, -0.5), (0, 0, 0.55), 0.035, c.GOLD))
    return pedestal(0.55, 0.45) + join([*hoops, axis, ball(0.11, c.LAPIS[2])]).turn(y=18).move(z=1)


def globe() -> Mesh:
    moon = ball(0.36, c.MARBLE[2], (0, 0, 0.88), 500).mottle(p.SLATE, 0.13, 0.6)
    return pedestal(0.45, 0.45) + moon + hoop(0.42, 0.025).turn(-30, x=90).move(z=0.88)


def sundial() -> Mesh:
    marks = (box((0.1, 0.025, 0.01), c.GOLD, (0.32, 0, 0.56)).turn(angle) for angle in range(0, 360, 30))
    table = lathe([(0.3, 0), (0.14, 0.15), (0.14, 0.4), (0.46, 0.48), (0.46, 0.55)], c.MARBLE[2])
    blade = brass(prism([(-0.25, 0), (0.25, 0), (0.25, 0.34)], 0.03, c.GOLD, (0, 0, 0.55)))
    return join([table, cylinder(0.41, 0.01, c.LAPIS[1], (0, 0, 0.55)), blade, *marks])


def tripod_telescope() -> Mesh:
    legs = (beam((0.35, 0, 0), (0, 0, 0.85), 0.05, p.WOOD).turn(angle) for angle in (0, 120, 240))
    return join([*legs, spyglass(1.05, 0.11).turn(125, y=112).move(z=0.92)])


def books(length: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    covers = (p.CRIMSON, c.LAPIS[1], p.STRAW, p.PINE, p.CREAM, p.MAUVE)
    places = np.arange(-length / 2, length / 2, 0.075)
    return join(box((0.07, 0.2, rng.uniform(0.2, 0.3)), covers[rng.integers(6)], (x, 0, 0), 0.008) for x in places)


def bookcase(seed: int) -> Mesh:
    parts = [box((0.96, 0.08, 1.55), p.WOOD_DARK, (0, -0.14, 0))]
    parts += [box((0.06, 0.36, 1.55), p.WOOD, (x, 0, 0)) for x in (-0.46, 0.46)]
    parts += [box((0.98, 0.38, 0.05), p.WOOD, (0, 0, z)) for z in (0.05, 0.43, 0.81, 1.19, 1.55)]
    return join(parts + [books(0.74 - row % 2 * 0.2, seed + row).move(0, 0.06, 0.1 + row * 0.38) for row in range(4)])


def desk() -> Mesh:
    parts = [box((0.08, 0.08, 0.5), p.WOOD_DARK, (x, y, 0)) for x in (-0.4, 0.4) for y in (-0.25, 0.25)]
    parts += [box((0.98, 0.66, 0.06), p.WOOD, (0, 0, 0.5)), box((0.5, 0.4, 0.01), p.CREAM, (-0.12, 0.08, 0.56)).turn(8)]
    teapot = ball(0.09, p.WHITE, (0.33, 0.15, 0.64)) + beam((0.33, 0.15, 0.62), (0.45, 0.05, 0.72), 0.03, p.WHITE)
    return join([*parts, teapot, books(0.4, 1).move(-0.1, -0.2, 0.56)])


def pavilion() -> Mesh:
    canvas = lathe([(0.9, 0), (0.85, 1.05), (0.98, 1.0), (0.35, 1.5), (0, 2.0)], p.CREAM, sides=16).smooth(False)
    middles = canvas.corners.mean(axis=1)
    striped = np.rint(np.arctan2(middles[:, 1], middles[:, 0]) * 8 / np.pi) % 2 == 0
    flap = prism([(-0.3, 0), (0.3, 0), (0, 0.95)], 0.06, p.GLOW, (0, 0.88, 0)).gradient(p.AMBER, p.GLOW).finish("glow")
    top = star(0.2, (0, 0, 2.15)).turn(-45)
    return join([canvas.where(striped).paint(c.LAPIS[1]), canvas.where(~striped), flap.turn(-22), top])


def outputs() -> list[Output]:
    wading = [
        replace(prop("orrery", orrery, size=(3, 3)), light=(p.GLOW, 4.0, (0, 0, 2.5))),
        prop("sunken_dome", sunken_dome, size=(3, 3)),
        prop("rotunda", rotunda, size=(3, 3)),
        prop("sunken_cog", lambda: stained(cog(0.85).turn(-20, x=72).move(z=0.25))),
    ]
    small = [
        *(prop(art.__name__, art, disc(0.38)) for art in (armillary, globe, sundial, tripod_telescope)),
        prop("desk", desk),
        prop("bookcase_x", partial(bookcase, 1)),
        prop("bookcase_y", lambda: bookcase(7).swap_xy()),
        replace(prop("pavilion", pavilion, size=(2, 2)), light=(p.GLOW, 2.5, (0.3, 0.9, 0.3))),
    ]
    telescope = prop("great_telescope", great_telescope, disc(2.45), size=(5, 5))
    return [
        Tileset("tilesets/observatory_landmarks.tsx", [telescope, *wading, *map(reflection, wading)]),
        Tileset("tilesets/observatory_instruments.tsx", having(small, "sundial", height=KNEE)),
    ]

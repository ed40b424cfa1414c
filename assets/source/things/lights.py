"""The lantern and its stand, the lamps, the beacons and the lighthouse's great lamp."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, box, cone, curve, cylinder, lathe, prism, rock
from kit.tileset import Tileset
from things.effects import Flame, Halo, Rim
from things.parts import (
    BEAM_HEIGHT,
    COLD_GLASS,
    DEEP_ENAMEL,
    ENAMEL,
    GOLD,
    LAMPLIGHT,
    around,
    both_sides,
    brass,
    enamel,
    facing,
    flame_outline,
    glazing,
    hoop,
    petal,
    plinth,
    rod,
    stud,
    upright,
)
from things.states import state

LANTERN_FLAME, LAMP_FLAME, BEACON_FLAME, GREAT_FLAME = 0.17, 1.52, 2.72, 1.75
STAND_TOP = BEAM_HEIGHT - LANTERN_FLAME


def lantern() -> Mesh:
    foot = brass(lathe([(0.14, 0), (0.14, 0.025), (0.1, 0.06)], GOLD))
    cap = enamel(lathe([(0.15, 0.31), (0.08, 0.37), (0.04, 0.42)], ENAMEL, sides=6)).turn(45)
    handle = facing(upright(hoop(0.075, 0.014))).move(z=0.48)
    return join([foot, glazing(0.1, 0.125, 0.24, True, 0.02).move(z=0.06), cap, stud(0.035, (0, 0, 0.42)), handle])


def stand(lit: bool) -> Mesh:
    stem = lathe([(0.2, 0.1), (0.11, 0.17), (0.075, 0.28), (0.11, STAND_TOP - 0.06)], ENAMEL)
    dish = lathe([(0.1, -0.07), (0.22, -0.01), (0.22, 0.01), (0.17, 0)], GOLD, (0, 0, STAND_TOP))
    seat = cylinder(0.16, 0.008, DEEP_ENAMEL, (0, 0, STAND_TOP))
    horn = rod(curve([(0.2, 0, 0), (0.29, 0, 0.14), (0.27, 0, 0.32), (0.2, 0, 0.42)]), [0.028, 0.024, 0.012])
    horns = facing(both_sides(horn + stud(0.03, (0.2, 0, 0.42)))).move(z=STAND_TOP)
    parts = [plinth(0.32, 0.1), enamel(stem), hoop(0.085, 0.02, 0.27), brass(dish), seat, horns]
    return join([*parts, lantern().move(z=STAND_TOP)] if lit else parts)


def lamp(lit: bool) -> Mesh:
    """Its hood is a flower: shut over the glass when dark, and spread when lit."""
    post = lathe([(0.14, 0.12), (0.12, 0.2), (0.085, 0.26), (0.075, 0.48), (0.048, 0.55), (0.04, 1.28)], ENAMEL)
    scroll = rod(curve([(0.04, 0, 1), (0.12, 0, 1.08), (0.2, 0, 1.19), (0.17, 0, 1.27), (0.11, 0, 1.22)], 16), 0.016)
    cup = brass(lathe([(0.04, 1.2), (0.07, 1.28), (0.14, 1.33)], GOLD))
    spine = [(0.05, 0, 1.92), (0.15, 0, 1.8), (0.27, 0, 1.78), (0.37, 0, 1.88)]
    if not lit:
        spine = [(0.03, 0, 1.94), (0.15, 0, 1.84), (0.22, 0, 1.76), (0.26, 0, 1.67)]
    leaf = enamel(petal(curve(spine, 7), 0.105, ENAMEL)) + stud(0.024, spine[-1])
    finial = brass(lathe([(0.07, 1.89), (0.03, 1.96), (0.055, 2.01), (0, 2.13)], GOLD))
    return join(
        [
            plinth(0.24, 0.13),
            enamel(post),
            hoop(0.115, 0.022, 0.22),
            hoop(0.075, 0.022, 0.5),
            hoop(0.048, 0.018, 0.99),
            facing(both_sides(scroll)),
            cup,
            glazing(0.13, 0.2, 0.4, lit, 0.026).move(z=1.33),
            cone(0.2, 0.17, DEEP_ENAMEL, (0, 0, 1.74), 6).turn(45),
            around(leaf, 6, 15),
            finial,
        ]
    )


def _beacon_tower(lit: bool) -> Mesh:
    courses = [
        lathe([(r - 0.012, 0), (r, 0.02), (r - 0.018, 0.26), (r - 0.03, 0.28)], p.PALE_STONE, (0, 0, z), 8)
        .paint(p.STONE, 0.45 * (number % 2))
        .facets(0.05, number)
        for number, (r, z) in enumerate(zip(np.linspace(0.37, 0.25, 7), 0.3 + np.arange(7) * 0.28, strict=True))
    ]
    buttress = prism([(0.25, 0.15), (0.56, 0.15), (0.54, 0.5), (0.42, 0.72), (0.36, 1.1), (0.25, 1.2)], 0.15, p.STONE)
    banner = prism([(-0.15, 2.14), (0.15, 2.14), (0.15, 1.1), (0, 0.92), (-0.15, 1.1)], 0.02, ENAMEL, (0, 0.35, 0))
    hem = prism([(-0.18, 2.14), (0.18, 2.14), (0.18, 1.08), (0, 0.86), (-0.18, 1.08)], 0.02, GOLD, (0, 0.34, 0))
    badge = prism(flame_outline(0.19), 0.02, p.GLOW if lit else GOLD, (0, 0.365, 1.55))
    hearth = prism([(-0.11, 0.34), (0.11, 0.34), (0.11, 0.58), (0, 0.7), (-0.11, 0.58)], 0.02, p.FLAME, (0, 0.37, 0))
    surround = rod(
        [(x, 0.38, z) for x, z in [(0.12, 0.32), (0.12, 0.58), (0, 0.72), (-0.12, 0.58), (-0.12, 0.32)]], 0.024
    )
    front = [banner, hem, rod([(-0.23, 0.35, 2.14), (0.23, 0.35, 2.14)], 0.025), surround]
    front += [badge.finish("glow"), hearth.finish("glow")] if lit else [badge, hearth.paint(p.INK)]
    return join(
        [
            plinth(0.64, 0.15),
            plinth(0.52, 0.16, 0.15),
            join([*courses, around(buttress, 4)]).finish("grain"),
            around(stud(0.06, (0.49, 0, 0.62)), 4),
            facing(join(front)),
            plinth(0.36, 0.12, 2.22),
        ]
    )


def beacon(lit: bool) -> Mesh:
    """A brass bud on a tower, which opens round the fire."""
    bowl = enamel(lathe([(0.2, 2.34), (0.17, 2.42), (0.34, 2.52), (0.43, 2.68)], ENAMEL)) + hoop(0.43, 0.03, 2.68)
    if not lit:
        spine = curve([(0.38, 0, 2.66), (0.48, 0, 2.98), (0.3, 0, 3.36), (0.03, 0, 3.72)], 9)
        bud = around(brass(petal(spine, 0.125, GOLD)) + rod(spine, 0.018), 6, 15)
        heart = (
            lathe([(x - 0.05, z) for x, _, z in spine[:-1]], COLD_GLASS).gradient(COLD_GLASS, p.BLUE).finish("gloss")
        )
        return join([_beacon_tower(lit), bowl, bud, heart, stud(0.06, (0, 0, 3.72))])
    spine = curve([(0.36, 0, 2.66), (0.58, 0, 2.74), (0.76, 0, 2.88), (0.86, 0, 3.14)], 9)
    flower = brass(around(petal(spine, 0.21, GOLD), 6, 15))
    coals = join(rock(0.12, p.EMBER, (0.24, 0, 2.7), seed).turn(seed * 45) for seed in range(8)).gradient(
        p.RED, p.FLAME
    )
    return join(
        [_beacon_tower(lit), bowl, flower, (coals + cylinder(0.38, 0.02, p.EMBER, (0, 0, 2.68))).finish("glow")]
    )


def great_lamp(lit: bool, turned_low: bool = False) -> Mesh:
    """A ribbed lens on a geared pedestal, with a bull's eye towards the camera."""
    heights = np.linspace(-0.72, 0.72, 13)
    radii = 0.62 * np.sqrt(1 - (heights / 0.86) ** 2)
    low, high = (p.rgb("#ee7a22"), p.GLOW) if lit else (COLD_GLASS, p.rgb("#9cc4dc"))
    if turned_low:
        low, high = p.rgb("#8a3c2a"), p.rgb("#e0913c")
    ribs = [
        lathe([(r - 0.03, z - 0.06), (r + 0.02, z - 0.03), (r - 0.04, z + 0.06)], low, sides=24).gradient(low, high)
        for r, z in zip(radii, heights, strict=True)
    ]
    eye = join(
        lathe([(r, 0), (r - 0.09, 0.04)], low, (0, 0, 0.6 + (0.33 - r) * 0.4), 24).gradient(low, high)
        for r in (0.33, 0.24, 0.15)
    )
    glass = join([*ribs, facing(upright(eye))]).finish("glow" if lit else "gloss")
    cage = around(rod([(r + 0.03, 0, z) for r, z in zip(radii, heights, strict=True)], 0.026), 4)
    lens = join(
        [glass, cage, facing(upright(hoop(0.34, 0.035, 0.62))), hoop(0.38, 0.05, -0.75), hoop(0.37, 0.04, 0.75)]
    )
    pedestal = lathe([(0.5, 0.15), (0.44, 0.26), (0.3, 0.36), (0.26, 0.7), (0.42, 0.84), (0.36, 1)], ENAMEL, sides=20)
    gear = brass(cylinder(0.52, 0.07, GOLD, (0, 0, 0.8), 24) + around(box((0.1, 0.08, 0.07), GOLD, (0.55, 0, 0.8)), 20))
    dome = enamel(lathe([(0.4, 2.5), (0.3, 2.66), (0.1, 2.76), (0.05, 2.86)], ENAMEL)) + stud(0.08, (0, 0, 2.9))
    sockets = [
        ball(0.075, colour if lit else p.INK, (0.4, 0, 0.33)).finish("glow").turn(angle)
        + hoop(0.08, 0.02).turn(y=55).move(0.42, 0, 0.34).turn(angle)
        for angle, colour in ((90, p.EMBER), (45, p.CYAN), (0, p.SNOW))
    ]
    ray = rod([(0.3, 0, 2.6), (0.62, 0, 2.95)], [0.04, 0.004])
    rays = [ray.turn(45 * step) for step in range(8)] if lit and not turned_low else []
    return join([plinth(0.66, 0.16), enamel(pedestal), gear, lens.move(z=GREAT_FLAME), dome, *sockets, *rays])


def outputs() -> list[Output]:
    def fire(z: float, pixels: int, halo: int) -> tuple[Rim, Halo, Flame]:
        return Rim(), Halo((0, 0, z), halo), Flame((0, 0, z - pixels / 105), pixels)

    tiles = [
        state("lamp/dark", partial(lamp, False), Rim()),
        state(
            "lamp/lit",
            partial(lamp, True),
            *fire(LAMP_FLAME, 24, 44),
            frames=6,
            light=(LAMPLIGHT, 4.5, (0, 0, LAMP_FLAME)),
            emits=("sparks", (0, 0, 1.9)),
        ),
        state("lantern/lit", lantern, *fire(LANTERN_FLAME, 15, 28), frames=6, shadow=False),
        state("stand/empty", partial(stand, False), Rim()),
        state(
            "stand/lit",
            partial(stand, True),
            *fire(BEAM_HEIGHT, 15, 34),
            frames=6,
            light=(LAMPLIGHT, 2.5, (0, 0, BEAM_HEIGHT)),
            emits=("glints", (0, 0, BEAM_HEIGHT)),
        ),
        state("beacon/dark", partial(beacon, False), Rim()),
        state(
            "beacon/lit",
            partial(beacon, True),
            Rim(),
            Halo((0, 0, 3.2), 90, p.FLAME),
            Flame((0, 0, BEACON_FLAME - 0.08), 124, 5),
            frames=10,
            frame_ms=80,
            light=(LAMPLIGHT, 9, (0, 0, 3.1)),
            emits=("sparks", (0, 0, 3.6)),
        ),
        state("great_lamp/dark", partial(great_lamp, False), Rim()),
        state(
            "great_lamp/lit",
            partial(great_lamp, True),
            Rim(),
            Halo((0, 0, GREAT_FLAME), 110, strength=0.7),
            Flame((0.45, 0.45, GREAT_FLAME - 0.2), 40),
            frames=6,
            light=(LAMPLIGHT, 12, (0, 0, GREAT_FLAME)),
            emits=("glints", (0, 0, GREAT_FLAME)),
        ),
        state(
            "low_great_lamp/idle",
            partial(great_lamp, True, turned_low=True),
            Rim(),
            Halo((0.45, 0.45, GREAT_FLAME), 46, strength=0.8),
            Flame((0.45, 0.45, GREAT_FLAME - 0.15), 30),
            frames=6,
            light=(LAMPLIGHT, 3.5, (0, 0, GREAT_FLAME)),
        ),
    ]
    return [Tileset("looks/lights.tsx", tiles, "look")]

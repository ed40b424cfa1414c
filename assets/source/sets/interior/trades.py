"""What belongs to the hearth, the bakery, the harbour office, the boathouse and the lamp room. All face +y."""

import numpy as np

from kit import palette as p
from kit.building import FIELDSTONE, arch, masonry, tone
from kit.mesh import Mesh, join
from kit.shapes import ball, beam, box, cone, cylinder, lathe, prism, ring, tube
from sets.harbour.boats import hull, sailboat
from sets.harbour.buildings import BRICK
from sets.harbour.village import logs
from sets.interior.furniture import TABLE_HEIGHT, cupboard, legs, table
from sets.interior.trinkets import candle, chart, flame, jar, mug, open_book, shelf_of

FIRE_FRAMES = 4


def _fire(width: float, height: float, frame: int) -> Mesh:
    turn = frame / FIRE_FRAMES * 2 * np.pi
    return join(
        flame(height * (1 - abs(x) * 0.7) * (0.85 + 0.18 * np.sin(turn + n * 2.4)), 0.18 * np.cos(turn + n)).move(
            x * width, n % 2 * 0.04
        )
        for n, x in enumerate(np.linspace(-0.5, 0.5, 5))
    )


def _firebox(width: float, height: float) -> Mesh:
    return prism(arch(width, height), 0.02, p.INK).gradient(p.rgb("#b8482a"), p.rgb("#2e1c26")).finish("glow")


def _voussoirs(radius: float, z: float, count: int) -> Mesh:
    rng = np.random.default_rng(1)
    stone = box((np.pi * radius / count * 1.15, 0.14, 0.15), p.STONE, (0, 0, radius), 0.02)
    return join(
        stone.paint(tone(FIELDSTONE, rng, 0.85)).turn(y=angle) for angle in np.linspace(-88, 88, count + 1)
    ).move(z=z)


def _breast(width: float, depth: float, height: float, brick: bool = False) -> Mesh:
    ramp, course = (BRICK, 0.12) if brick else (FIELDSTONE, 0.18)
    front, side = masonry(width, height, ramp, 1, course, 0.05), masonry(depth, height, ramp, 2, course, 0.05)
    return box((width, depth, height), ramp[1]) + front.move(y=depth / 2) + side.move(y=width / 2).swap_xy()


def hearth() -> list[Mesh]:
    mantel = box((1.7, 0.66, 0.09), p.WOOD_DARK) + (
        shelf_of("plates", 0.7, 0) + candle().move(0.65) + jar(p.TEAL).move(-0.62)
    ).move(0, 0.2, 0.09)
    still = join(
        [
            _breast(1.5, 0.5, 1.05).move(y=-0.24),
            _breast(1.0, 0.3, 0.95).move(0, -0.34, 1.1),
            mantel.move(0, -0.18, 1.05),
            (_firebox(0.8, 0.78) + _voussoirs(0.4, 0.4, 7)).move(y=0.06),
            box((1.6, 0.45, 0.05), FIELDSTONE[2], (0, 0.22, 0)).finish("grain"),
            logs(0.5, 1).scale(1, 0.5, 0.8).move(0, 0.2, 0.04),
        ]
    )
    return [still + _fire(0.42, 0.5, frame).move(0, 0.17, 0.12) for frame in range(FIRE_FRAMES)]


def bread_oven() -> list[Mesh]:
    """Two cells square."""
    rng = np.random.default_rng(4)
    bricks = (
        box((0.1, 0.2, 0.115), tone(BRICK, rng), (0.76, 0, -0.055)).turn(angle + row * 8, y=-tilt)
        for row, tilt in enumerate(np.arange(4, 80, 8.6))
        for angle in np.linspace(0, 360, int(23 * np.cos(np.radians(tilt))) + 2)[1:]
    )
    dome = join([ball(0.77, BRICK[0], points=200), *bricks]).move(0, -0.1, 0.55)
    mouth = prism(arch(0.8, 0.6), 0.4, BRICK[1], (0, -0.21, 0)) + _firebox(0.6, 0.48) + _voussoirs(0.31, 0.17, 7)
    peel = beam((0.98, 0.75, 0), (0.92, 0.45, 1.2), 0.035, p.WOOD) + ball(
        (0.02, 0.13, 0.19), p.WOOD_LIGHT, (0.91, 0.42, 1.3)
    )
    still = join(
        [
            _breast(1.7, 1.7, 0.5),
            box((1.8, 1.8, 0.06), p.PALE_STONE, (0, 0, 0.5)).finish("grain"),
            dome.where(dome.corners[..., 2].max(axis=1) > 0.5),
            mouth.move(0, 0.72, 0.56),
            _breast(0.4, 0.4, 0.95, brick=True).move(0, -0.35, 1.15),
            logs(0.85, 2).scale(1, 0.3, 1).move(y=0.92),
            peel,
        ]
    )
    return [still + _fire(0.32, 0.3, frame).move(0, 0.76, 0.56) for frame in range(FIRE_FRAMES)]


def stove() -> Mesh:
    belly = lathe([(0.17, 0.12), (0.26, 0.3), (0.24, 0.5), (0.17, 0.62), (0.24, 0.66)], p.IRON) + cylinder(
        0.06, 1.4, p.IRON, (-0.07, -0.1, 0.6)
    )
    kettle = ball((0.11, 0.11, 0.09), p.COPPER, (0.06, 0.08, 0.74)) + ring(0.08, 0.01, p.IRON).turn(x=90).move(
        0.06, 0.08, 0.82
    )
    grate = join(box((0.035, 0.05, 0.14), p.FLAME, (x, 0.24, 0.3)) for x in (-0.06, 0, 0.06)).turn(-30).finish("glow")
    return (belly + kettle + legs(0.28, 0.28, 0.16, p.IRON)).finish("gloss") + grate


def counter() -> Mesh:
    cake = (
        lathe([(0.08, 0), (0.03, 0.07), (0.2, 0.1)], p.WHITE)
        + cylinder(0.15, 0.12, p.PINK, (0, 0, 0.1))
        + ball(0.03, p.RED, (0, 0, 0.24))
    )
    wares = (
        box((0.95, 0.4, 0.02), p.WHITE, (-0.35, 0, 0))
        + shelf_of("loaves", 0.9, 0).move(-0.35, 0, 0.02)
        + cake.move(0.55)
    )
    return cupboard(1.85, 0.6, 0.52, p.rgb("#c65a4c"), 4) + wares.move(z=0.57)


def kneading_table() -> Mesh:
    bowl = lathe([(0.08, 0), (0.19, 0.15), (0.17, 0.15), (0.1, 0.08)], p.BLUE) + ball(
        (0.15, 0.15, 0.08), p.CREAM, (0, 0, 0.13)
    )
    pin = tube([(0, 0.2, 0.04), (0.3, 0.12, 0.04)], 0.035, p.WOOD)
    dough = cylinder(0.26, 0.004, p.WHITE, (-0.3, 0, 0)).rough(0.03, 0.1).scale(1, 1, 0.1).move(z=0.005) + ball(
        (0.14, 0.12, 0.07), p.CREAM, (-0.3, 0, 0.04)
    )
    return table(1.6, 0.8) + (bowl.move(0.48, -0.1) + pin + dough).move(z=TABLE_HEIGHT)


def desk() -> Mesh:
    pedestal = cupboard(0.45, 0.62, 0.42, p.WOOD_DARK, 1)
    quill = jar(p.INK, 0.08) + ball((0.012, 0.03, 0.12), p.WHITE, (0, 0, 0.18)).turn(y=15)
    ledgers = join(
        box((0.26, 0.2, 0.05), c, (0, 0, n * 0.05)).turn(n * 14) for n, c in enumerate((p.NAVY, p.STRAW, p.CRIMSON))
    )
    top = (
        box((1.0, 0.5, 0.008), p.PINE)
        + open_book().move(0, 0.05, 0.01)
        + quill.move(0.35, -0.12)
        + ledgers.move(-0.58, -0.1)
        + candle().move(0.65, 0.1)
    )
    return table(1.65, 0.78, p.WOOD) + pedestal.move(-0.52) + pedestal.move(0.52) + top.move(z=TABLE_HEIGHT)


def chart_table() -> Mesh:
    scroll = tube([(0.68, -0.45, 0.04), (0.72, 0.3, 0.04)], 0.04, p.CREAM)
    ferry = sailboat(p.RED, (p.WHITE, p.WHITE)).scale(0.1).move(0.2, 0.35, 0.02)
    return table(1.65, 1.5, p.WOOD) + join(
        [chart(1.25, 1.2).move(-0.08), scroll, ferry, mug().move(-0.6, 0.5, 0.01)]
    ).move(z=TABLE_HEIGHT)


def model_ship() -> Mesh:
    return cupboard(0.9, 0.45, 0.5, p.WOOD).move(y=-0.2) + sailboat(p.NAVY, (p.CREAM, p.RED)).scale(0.26).move(
        0, -0.2, 0.58
    )


def globe() -> Mesh:
    world = ball(0.22, p.SEA, points=500).mottle(p.STRAW, 0.13, 3) + ring(0.26, 0.014, p.BRASS).turn(-45, x=90)
    return lathe([(0.2, 0), (0.04, 0.08), (0.06, 0.25), (0.03, 0.42)], p.WOOD_DARK) + world.move(z=0.66)


def workbench() -> Mesh:
    saw = prism([(0, 0), (0.45, 0.03), (0.45, 0.08), (0, 0.13)], 0.008, p.SNOW_BLUE) + box(
        (0.12, 0.025, 0.12), p.RED, (-0.05, 0, 0)
    )
    mallet = beam((0, 0, 0.03), (0.25, 0, 0.03), 0.03, p.WOOD) + box((0.09, 0.16, 0.08), p.WOOD_DARK)
    paint = cylinder(0.08, 0.14, p.IRON) + cylinder(0.068, 0.142, p.TEAL)
    tools = saw.turn(15, x=-90).move(-0.55, 0, 0.015) + mallet.turn(-30).move(0.1, 0.12) + paint.move(0.62, -0.12)
    timber = join(box((1.4, 0.14, 0.05), p.WOOD_LIGHT, (n * 0.04, n * 0.16 - 0.14, 0.12)) for n in range(3))
    return table(1.75, 0.7, p.DRIFTWOOD) + tools.move(z=TABLE_HEIGHT) + timber


def boat_on_stocks() -> Mesh:
    """Three cells by two: planked to the turn of the bilge, with its ribs bare above."""
    planked = hull(2.7, 1.15, 0.36, p.WOOD_LIGHT, p.TEAL, 0.25).move(z=0.22)
    ribs = (
        tube(
            [
                (
                    x,
                    np.sin(a) * 0.56 * (1 - (x / 1.45) ** 2 * (1 if x > 0 else 0.55)),
                    0.75 - np.cos(a) ** 0.5 * 0.46 if abs(a) < 1.5 else 0.92,
                )
                for a in np.linspace(-1.57, 1.57, 11)
            ],
            0.028,
            p.CREAM,
            5,
        )
        for x in np.linspace(-1.1, 1.0, 8)
    )
    stocks = (box((0.16, 1.3, 0.24), p.WOOD_DARK, (x, 0, 0)) for x in (-0.8, 0.7))
    return join([planked, *ribs, *stocks, beam((1.2, 0, 0.3), (1.45, 0, 1.1), 0.07, p.WOOD)])


def oar_rack() -> Mesh:
    oars = (
        (cylinder(0.022, 1.2, p.WOOD_LIGHT, sides=6) + box((0.13, 0.025, 0.42), colour, (0, 0, 1.1)))
        .turn(x=7, y=n * 3 - 4)
        .move(n * 0.2 - 0.3, -0.22)
        for n, colour in enumerate((p.RED, p.WHITE, p.TEAL, p.YELLOW))
    )
    return join([*oars, box((0.9, 0.26, 0.2), p.WOOD, (0, -0.24, 0))])


def telescope() -> Mesh:
    tripod = (beam((0.3, 0, 0), (0, 0, 0.75), 0.04, p.WOOD).turn(angle) for angle in (45, 165, 285))
    barrel = lathe(
        [(0.035, -0.45), (0.035, -0.25), (0.06, -0.25), (0.07, 0.3), (0.095, 0.3), (0.095, 0.48)], p.BRASS
    ).finish("metal")
    return join([*tripod, barrel.turn(-60, y=68).move(z=0.82)])


def oil_cans() -> Mesh:
    can = lathe([(0.16, 0), (0.16, 0.34), (0.16, 0.34), (0.05, 0.46), (0.06, 0.54)], p.COPPER).finish("metal") + ring(
        0.162, 0.012, p.BRASS, (0, 0, 0.1)
    )
    return can.scale(1.25).move(-0.15, -0.15) + can.move(0.22, 0.02) + can.scale(0.7).move(-0.08, 0.26)


def clockwork() -> Mesh:
    """The engine that turns the great lamp."""

    def gear(radius: float, x: float, y: float, z: float) -> Mesh:
        count = round(radius * 44)
        teeth = (
            box((0.09, 0.06, 0.05), p.BRASS, (radius + 0.03, 0, -0.025)).turn(n * 360 / count) for n in range(count)
        )
        spokes = (box((radius * 2, 0.045, 0.03), p.COPPER, (0, 0, -0.015)).turn(angle) for angle in (10, 70, 130))
        return (
            join([ring(radius - 0.02, 0.04, p.BRASS), ball(0.06, p.IRON), *teeth, *spokes])
            .turn(x=90)
            .move(x, y, z)
            .finish("metal")
        )

    gears = gear(0.45, -0.28, 0.05, 0.9) + gear(0.24, 0.44, 0.05, 0.68) + gear(0.17, 0.42, 0.08, 1.17)
    frame = (
        legs(1.55, 0.3, 1.5, p.IRON).move(y=-0.2)
        + box((1.7, 0.42, 0.08), p.IRON, (0, -0.2, 1.48))
        + box((1.5, 0.04, 1.2), p.NAVY, (0, -0.3, 0.3))
    )
    weight = cylinder(0.008, 0.8, p.ROPE, (0.9, -0.1, 0.7)) + cone(0.09, 0.22, p.IRON, (0.9, -0.1, 0.5), top=0.05)
    return cupboard(1.7, 0.65, 0.28, p.darker(p.VERDIGRIS, 0.2), 3).move(y=-0.1) + gears + frame + weight

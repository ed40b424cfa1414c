"""Household furniture, facing +y."""

import numpy as np

from kit import palette as p
from kit.foliage import fern, flower
from kit.mesh import Mesh, join
from kit.palette import Colour
from kit.shapes import ball, beam, box, cone, cylinder, lathe, prism, ring, tube
from sets.harbour.village import loaf
from sets.interior.trinkets import candle, jar, mug, shelf_of, teapot

TABLE_HEIGHT = 0.5


def legs(width: float, depth: float, height: float, colour: Colour = p.WOOD) -> Mesh:
    return join(
        box((0.065, 0.065, height), colour, (x * width / 2, y * depth / 2, 0)) for x in (-1, 1) for y in (-1, 1)
    )


def table(width: float, depth: float, colour: Colour = p.WOOD_LIGHT) -> Mesh:
    top = box((width, depth, 0.06), colour, (0, 0, TABLE_HEIGHT - 0.06)).finish("grain")
    apron = box((width - 0.14, depth - 0.14, 0.09), p.WOOD, (0, 0, TABLE_HEIGHT - 0.15))
    return top + apron + legs(width - 0.18, depth - 0.18, TABLE_HEIGHT - 0.06)


def dining_table() -> Mesh:
    posy = join(flower(colour, 0.3, seed=n) for n, colour in enumerate((p.YELLOW, p.WHITE, p.PINK))) + jar(p.TEAL)
    laid = [
        box((1.62, 0.4, 0.008), p.WHITE),
        posy.move(0.05, -0.08),
        teapot().move(-0.42),
        mug().move(-0.2, 0.24),
        loaf(1).move(0.48, 0.05),
    ]
    return table(1.6, 0.85) + join(laid).move(z=TABLE_HEIGHT)


def candle_table() -> Mesh:
    stand = lathe([(0.2, 0), (0.05, 0.08), (0.07, 0.25), (0.04, 0.45)], p.WOOD) + cylinder(
        0.3, 0.05, p.WOOD_LIGHT, (0, 0, 0.45)
    )
    return stand + (candle() + mug().move(0.05, 0.17)).move(z=0.5)


def chair() -> Mesh:
    uprights = (box((0.055, 0.055, 0.78), p.WOOD, (x, -0.17, 0)) for x in (-0.17, 0.17))
    slats = (box((0.34, 0.03, 0.07), p.WOOD_LIGHT, (0, -0.17, z)) for z in (0.48, 0.64))
    seat = box((0.42, 0.42, 0.04), p.WOOD_LIGHT, (0, 0, 0.27)) + box((0.33, 0.33, 0.05), p.RED, (0, 0.02, 0.3), 0.022)
    return join([legs(0.34, 0.34, 0.28), *uprights, *slats, seat])


def stool() -> Mesh:
    feet = (beam((0.17, 0, 0), (0.09, 0, 0.3), 0.045, p.WOOD).turn(angle) for angle in (20, 140, 260))
    return join([*feet, cylinder(0.18, 0.05, p.WOOD_LIGHT, (0, 0, 0.28))])


def armchair() -> Mesh:
    cloth = p.rgb("#3f8d80")
    arms = (box((0.16, 0.62, 0.42), cloth, (x, 0, 0.08), 0.06) for x in (-0.3, 0.3))
    body = box((0.66, 0.2, 0.82), cloth, (0, -0.26, 0.08), 0.08) + box(
        (0.46, 0.56, 0.26), p.lighter(cloth, 0.2), (0, 0.05, 0.08), 0.05
    )
    cushion = ball((0.16, 0.07, 0.15), p.YELLOW, (0.03, -0.1, 0.48))
    return join([*arms, body, cushion, legs(0.6, 0.5, 0.1)]).finish("grain")


def bed() -> Mesh:
    """Two cells long in y."""
    colours = (p.TERRACOTTA, p.CREAM, p.TEAL, p.STRAW, p.WHITE)
    quilt = (
        box((0.235, 0.245, 0.22), colours[(i * 2 + j) % 5], ((i - 1.5) * 0.225, j * 0.235 - 0.2, 0.2), 0.03)
        for i, j in np.ndindex(4, 5)
    )
    posts = (
        cylinder(0.045, tall, p.WOOD, (x, y, 0), 8) + ball(0.06, p.WOOD_LIGHT, (x, y, tall + 0.03))
        for x in (-0.43, 0.43)
        for y, tall in ((-0.9, 0.8), (0.9, 0.5))
    )
    head = prism(
        [(-0.43, 0.2), (0.43, 0.2), (0.43, 0.68), (0.2, 0.82), (-0.2, 0.82), (-0.43, 0.68)], 0.05, p.WOOD, (0, -0.9, 0)
    )
    linen = box((0.84, 1.74, 0.22), p.WHITE, (0, 0, 0.16), 0.04) + ball((0.3, 0.18, 0.09), p.WHITE, (0, -0.66, 0.43))
    fold = box((0.93, 0.17, 0.22), p.WHITE, (0, -0.36, 0.22), 0.04)
    return join([*quilt, *posts, head, linen, fold, box((0.86, 0.05, 0.32), p.WOOD, (0, 0.9, 0.12))])


def shelving(kinds: tuple[str, ...], colour: Colour = p.WOOD, base: float = 0.06) -> Mesh:
    """It stands against the wall behind its cell."""
    top = base + len(kinds) * 0.36
    parts = [box((0.88, 0.03, top), p.darker(colour, 0.2), (0, -0.13, 0)), box((0.98, 0.38, 0.06), colour, (0, 0, top))]
    parts += [box((0.05, 0.3, top), colour, (x, 0, 0)) for x in (-0.44, 0.44)]
    for n, kind in enumerate(kinds):
        parts.append(
            (box((0.86, 0.32, 0.04), colour) + shelf_of(kind, 0.82, n).move(0, 0.06, 0.04)).move(z=base + n * 0.36)
        )
    return join(parts).move(y=-0.3)


def cupboard(width: float, depth: float, height: float, colour: Colour, doors: int = 2) -> Mesh:
    parts = [box((width, depth, height), colour), box((width + 0.06, depth + 0.06, 0.05), p.WOOD_LIGHT, (0, 0, height))]
    for x in (np.arange(doors) - (doors - 1) / 2) * width / doors:
        parts.append(box((width / doors - 0.09, 0.04, height - 0.16), p.lighter(colour, 0.15), (x, depth / 2, 0.09)))
    return join(parts)


def dresser() -> Mesh:
    blue = p.rgb("#6c9cc0")
    return (
        shelving(("jars", "plates"), blue, 0.72)
        + cupboard(0.92, 0.5, 0.5, blue).move(y=-0.2)
        + teapot().move(0.15, -0.05, 0.55)
    )


def wardrobe() -> Mesh:
    knobs = join(ball(0.025, p.BRASS, (x, 0.08, 0.7)) for x in (-0.08, 0.08))
    return cupboard(0.88, 0.5, 1.4, p.WOOD).move(y=-0.2) + knobs + cylinder(0.18, 0.15, p.PINK, (0.1, -0.2, 1.45))


def tall_clock() -> Mesh:
    dial = cylinder(0.14, 0.02, p.WHITE) + ring(0.14, 0.018, p.BRASS, (0, 0, 0.02))
    hands = beam((0, 0, 0.03), (0, -0.1, 0.03), 0.016, p.INK) + beam((0, 0, 0.03), (0.07, 0.03, 0.03), 0.016, p.INK)
    case = (
        box((0.42, 0.3, 0.3), p.WOOD_DARK)
        + box((0.32, 0.26, 1.2), p.WOOD)
        + box((0.42, 0.3, 0.42), p.WOOD, (0, 0, 1.15), 0.05)
    )
    pendulum = (
        box((0.18, 0.27, 0.65), p.INK, (0, 0, 0.4))
        + ball((0.06, 0.02, 0.06), p.BRASS, (0, 0.14, 0.52))
        + cylinder(0.01, 0.5, p.BRASS, (0, 0.14, 0.55))
    )
    return (case + pendulum + (dial + hands).turn(x=-90).move(0, 0.15, 1.36)).move(y=-0.3)


def potted_fern() -> Mesh:
    return lathe([(0.12, 0), (0.2, 0.2), (0.17, 0.34), (0.19, 0.37)], p.BLUE).finish("gloss") + fern(
        0.46, at=(0, 0, 0.33), fronds=13
    )


def coat_stand() -> Mesh:
    pegs = (tube([(0, 0, 1.1), (0.17, 0, 1.24)], 0.018, p.WOOD).turn(angle) for angle in range(0, 360, 90))
    oilskin = (
        lathe([(0.19, 0.42), (0.14, 0.95), (0.03, 1.17)], p.PINE, sides=9)
        .rough(0.025, 0.15)
        .scale(1, 0.6, 1)
        .move(y=0.13)
    )
    hat = lathe([(0.17, 1.3), (0.09, 1.35), (0.06, 1.44)], p.STRAW)
    return join([cone(0.2, 0.1, p.WOOD), cylinder(0.028, 1.35, p.WOOD), *pegs, oilskin, hat])

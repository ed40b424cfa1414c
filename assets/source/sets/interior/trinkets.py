"""Small things that stand on shelves and tables."""

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.palette import Colour
from kit.shapes import ball, blob, box, cylinder, lathe, ring, tube
from sets.harbour.village import loaf

BINDINGS = (p.CRIMSON, p.TEAL, p.STRAW, p.NAVY, p.TERRACOTTA, p.CREAM, p.MOSS)


def jar(colour: Colour, height: float = 0.18) -> Mesh:
    pot = lathe(
        [(0.04, 0), (0.062, height * 0.4), (0.05, height * 0.75), (0.028, height * 0.86), (0.036, height)],
        colour,
        sides=10,
    )
    return pot.finish("gloss")


def shelf_of(kind: str, width: float, seed: int) -> Mesh:
    """A row along x of books, jars, plates or loaves."""
    rng = np.random.default_rng(seed)

    def item(n: int) -> Mesh:
        colour = BINDINGS[rng.integers(len(BINDINGS))]
        if kind == "books":
            return box((0.062, 0.17, rng.uniform(0.17, 0.27)), colour, bevel=0.006).turn(y=9 * (rng.random() < 0.15))
        if kind == "plates":
            return (cylinder(0.1, 0.015, p.WHITE) + ring(0.07, 0.012, p.BLUE, (0, 0, 0.01))).turn(x=-78).move(z=0.1)
        return loaf(n + seed) if kind == "loaves" else jar(colour, rng.uniform(0.13, 0.24))

    step = {"books": 0.068, "jars": 0.15}.get(kind, 0.21)
    count = int(width / step)
    return join(item(n).move((n - (count - 1) / 2) * step) for n in range(count))


def flame(height: float, lean: float = 0) -> Mesh:
    tongue = lathe([(0.12, 0), (0.26, 0.25), (0.14, 0.6), (0, 1)], p.FLAME, sides=10).gradient(p.GLOW, p.EMBER)
    return tongue.warp(lambda q: q + np.outer(q[:, 2] ** 2 * lean, (1, 0, 0))).scale(height).finish("glow")


def candle() -> Mesh:
    return cylinder(0.06, 0.02, p.BRASS) + cylinder(0.022, 0.15, p.WHITE, sides=8) + flame(0.09).move(z=0.15)


def teapot() -> Mesh:
    spout = tube([(0.06, 0, 0.05), (0.14, 0, 0.13)], [0.022, 0.012], p.BLUE)
    handle = ring(0.045, 0.01, p.BLUE).turn(x=90).move(-0.09, 0, 0.08)
    return (
        join([ball((0.085, 0.085, 0.07), p.BLUE, (0, 0, 0.07)), ball(0.02, p.WHITE, (0, 0, 0.15)), spout, handle])
        .turn(-45)
        .finish("gloss")
    )


def mug() -> Mesh:
    return cylinder(0.04, 0.07, p.WHITE, sides=10) + cylinder(0.03, 0.072, p.WOOD_DARK, sides=10)


def chart(width: float, depth: float) -> Mesh:
    """A sea chart, lying flat."""
    isles = (
        blob((width * size, depth * size, 0.004), p.MOSS, (x * width, y * depth, 0.014), n, 0.6)
        for n, (x, y, size) in enumerate(((-0.1, 0, 0.2), (0.25, -0.2, 0.07), (0.22, 0.2, 0.09)))
    )
    return join(
        [box((width, depth, 0.01), p.CREAM), box((width - 0.08, depth - 0.08, 0.012), p.rgb("#a8d4cc")), *isles]
    )


def open_book() -> Mesh:
    page = box((0.15, 0.21, 0.025), p.WHITE, (0.077, 0, 0.01)).turn(y=-7)
    return box((0.34, 0.24, 0.012), p.CRIMSON) + page + page.scale(-1, 1, 1)

"""Piers, quay walls and the footbridge. Their decks lie at ground level, in a background layer over the water."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.building import FIELDSTONE, masonry, tone
from kit.mesh import Mesh, join
from kit.shapes import ball, beam, box, cylinder, lathe, ring, tube
from kit.tileset import Tile, prop
from kit.tsx import Shape

WATER = -0.36
WEATHERED = (p.rgb("#9a6d4c"), p.rgb("#c4966a"), p.rgb("#e3c191"))
WEED = p.rgb("#3f6f5c")


def _planks(length: int, seed: int) -> Mesh:
    """A deck two cells wide that runs along x."""
    rng = np.random.default_rng(seed)
    parts = []
    for x in np.arange(length * 4) / 4 - length / 2 + 0.125:
        plank = box(
            (0.235, 2.14 + rng.uniform(0, 0.1), 0.06), tone(WEATHERED, rng, 0.52, 0.17), (0, rng.normal(0, 0.02), -0.05)
        )
        nails = join(cylinder(0.013, 0.013, p.WOOD_DARK, (0, y, 0), 5) for y in (-0.85, 0.85))
        parts.append((plank.finish("grain") + nails).turn(rng.normal(0, 0.5)).move(x))
    return join(parts)


def _pile(height: float, seed: int) -> Mesh:
    post = lathe([(0.1, WATER), (0.095, -0.12), (0.09, height - 0.02), (0.07, height)], p.WOOD, sides=10)
    post = post.paint(WEED, lambda at: -at[..., 2] * 3).topped(p.WOOD_LIGHT).finish("grain")
    foam = ring(0.13, 0.03, p.FOAM).rough(0.025, 0.08, seed).scale(1, 1, 0.3).move(z=WATER + 0.005)
    lashing = (ring(0.1, 0.018, p.ROPE, (0, 0, height * 0.45 + n * 0.036)) for n in range(2 * (height > 0.2)))
    return join([post, foam, *lashing])


def pier(seed: int, posts: bool, end: bool = False) -> Mesh:
    parts = [_planks(1, seed), *(box((1, 0.1, 0.13), p.WOOD_DARK, (0, y, -0.18), 0.002) for y in (-0.98, 0.98))]
    if posts:
        parts += [
            _pile(0.3 + 0.06 * side * (-1) ** seed, seed + side + 1).move(0.38 * end, side * 1.14) for side in (-1, 1)
        ]
    if end:
        rungs = (beam((0.55, -0.2, z), (0.55, 0.2, z), 0.035, p.WOOD_LIGHT) for z in (-0.1, -0.24))
        rails = (box((0.045, 0.045, 0.52), p.WOOD, (0.55, y, WATER)) for y in (-0.2, 0.2))
        parts += [box((0.1, 2, 0.13), p.WOOD_DARK, (0.42, 0, -0.18)), *rungs, *rails]
    return join(parts)


def quay(seed: int) -> Mesh:
    """The wall under a cell's +y side."""
    rng = np.random.default_rng(seed)
    wall = masonry(1.0, 0.45, seed=seed, course=0.16).move(0, 0.48, -0.52).paint(WEED, lambda at: -at[..., 2] * 3 - 0.7)
    split = rng.uniform(0.4, 0.6)
    copes = (
        box((width - 0.01, 0.36, 0.11), tone(FIELDSTONE, rng, 0.85, 0.1), (x, 0.41, -0.08), 0.03).finish("grain")
        for width, x in ((split, split / 2 - 0.5), (1 - split, split / 2))
    )
    foam = (
        ball((0.13, rng.uniform(0.04, 0.1), 0.012), p.FOAM, (x, 0.56, -0.49), 16) for x in np.linspace(-0.42, 0.42, 6)
    )
    return join([wall, *copes, *foam])


def _camber(points: np.ndarray) -> np.ndarray:
    return points + np.outer(0.14 * (1 - (points[:, 0] / 2.5) ** 2) + 0.03, (0, 0, 1))


def bridge() -> Mesh:
    girders = (box((0.5, 0.12, 0.2), p.WOOD_DARK, (x, 1.0, -0.24), 0.002) for x in np.arange(-1.75, 2, 0.5))
    return (_planks(5, 9) + join(girders)).warp(_camber)


def bridge_rail(y: float) -> Mesh:
    spots = np.linspace(-2.3, 2.3, 6)
    posts = (box((0.11, 0.11, 0.62), p.RED, (x, y, -0.06), 0.02) + ball(0.07, p.CREAM, (x, y, 0.6), 24) for x in spots)
    rails = (
        tube([(x, y, z) for x in np.linspace(-2.3, 2.3, 11)], radius, p.RED)
        for z, radius in ((0.46, 0.04), (0.24, 0.026))
    )
    return join([*posts, *rails]).warp(_camber)


def _along_y(art: partial[Mesh]) -> Mesh:
    return art().swap_xy()


def tiles() -> list[Tile]:
    sections = {
        "1": partial(pier, 1, False),
        "2": partial(pier, 2, False),
        "posts_1": partial(pier, 3, True),
        "posts_2": partial(pier, 4, True),
        "end": partial(pier, 5, True, True),
    }
    deck = partial(Tile, floor=WATER, baked_shadow=0.1)
    return [
        *(deck(f"pier_x_{name}", art, (1, 2)) for name, art in sections.items()),
        *(deck(f"pier_y_{name}", partial(_along_y, art), (2, 1)) for name, art in sections.items()),
        *(Tile(f"quay_y_{n}", partial(quay, n), floor=-0.5) for n in range(1, 5)),
        *(Tile(f"quay_x_{n}", partial(_along_y, partial(quay, n + 4)), floor=-0.5) for n in range(1, 4)),
        Tile("bridge", bridge, (5, 2), floor=-0.25, baked_shadow=1),
        prop("bridge_rail_far", partial(bridge_rail, 0.48), Shape(5, 0.3, 0, 0.35), size=(5, 1)),
        prop("bridge_rail_near", partial(bridge_rail, -0.48), Shape(5, 0.3, 0, -0.35), size=(5, 1)),
    ]

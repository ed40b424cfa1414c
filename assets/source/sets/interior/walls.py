"""Walls, each in its own cell just outside the floor: tall ones on the far sides and low ones on the near sides."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import FIELDSTONE, boards, masonry, ramp_of
from kit.foliage import tuft
from kit.mesh import Mesh, join
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, beam, box, cylinder, loft, prism, ring, tube
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset, having
from sets.harbour.quayside import floats, life_ring, net
from sets.interior.trinkets import chart, shelf_of

HEIGHT, LOW, THICKNESS = 1.95, 0.24, 0.2
# Each piece laps the one before it and is cut off hard there, because a rendered edge would show as a seam.
SPAN, CUT_PIXELS = 1.14, 65
NIGHT = (p.rgb("#51609c"), p.rgb("#1e2552"))


def _slab(height: float, colour: Colour, z: float = 0, proud: float = 0) -> Mesh:
    return box((SPAN, THICKNESS + proud * 2, height), colour, (0, -THICKNESS / 2, z), 0.001)


def _trimmed(face: Mesh, trim: Colour = p.WOOD_DARK) -> Mesh:
    return face + _slab(0.1, trim, HEIGHT - 0.06, 0.05) + _slab(0.1, trim, 0, 0.045)


def plaster(seed: int) -> Mesh:
    wall = _slab(HEIGHT, p.PLASTER).gradient(p.mix(p.PLASTER, p.WOOD_LIGHT, 0.4), p.CREAM)
    wainscot = boards(1, 0.55, (p.WOOD, p.mix(p.WOOD, p.WOOD_LIGHT, 0.5), p.WOOD_LIGHT), seed)
    return _trimmed(wall + wainscot + _slab(0.05, p.WOOD, 0.55, 0.05))


def panelled(seed: int) -> Mesh:
    green = p.rgb("#4f9088")
    panels = (box((0.38, 0.07, 0.44), p.lighter(green, 0.12), (x, 0, 0.19), 0.02) for x in (-0.25, 0.25))
    stripes = (box((0.07, 0.006, 1.15), p.rgb("#e9c98f"), (x, 0, 0.76), 0.001) for x in np.arange(-0.375, 0.5, 0.25))
    return _trimmed(
        join(
            [_slab(HEIGHT, p.CREAM), _slab(0.72, green, 0, 0.012), _slab(0.05, p.WHITE, 0.72, 0.04), *panels, *stripes]
        )
    )


def planked(seed: int) -> Mesh:
    ramp = ramp_of(p.rgb("#bd8f63"), 0.2)
    return _trimmed(
        _slab(HEIGHT, p.WOOD_DARK) + boards(1, HEIGHT - 0.05, ramp, seed, 0.2) + _slab(0.07, p.WOOD, 0.5, 0.06)
    )


def glazed(seed: int) -> Mesh:
    """The lamp room's, with the night outside."""
    rng = np.random.default_rng(seed)
    stars = (
        ball(rng.uniform(0.007, 0.014), p.GLOW, (rng.uniform(-0.4, 0.4), 0, rng.uniform(0.9, 1.8)), 8) for _ in range(5)
    )
    sky = (_slab(HEIGHT - 0.6, p.NAVY, 0.55).gradient(*NIGHT) + join(stars)).finish("glow")
    bars = join(beam((-side * 0.5, 0.02, 0.6), (side * 0.5, 0.02, HEIGHT - 0.05), 0.03, p.BRASS) for side in (-1, 1))
    base = _slab(0.55, FIELDSTONE[0]) + masonry(1, 0.55, seed=seed) + _slab(0.07, p.VERDIGRIS, 0.54, 0.08)
    return _trimmed(
        sky + bars + base + box((0.08, 0.1, 1.35), p.VERDIGRIS, (-0.46, 0, 0.58)), p.darker(p.VERDIGRIS, 0.3)
    )


def daylight(curtain: Colour) -> Mesh:
    pane = (
        box((0.6, 0.09, 0.7), p.WHITE, (0, 0, 0.85), 0.002).gradient(p.rgb("#fbeec0"), p.rgb("#9fd6ea")).finish("glow")
    )
    frame = box((0.7, 0.08, 0.8), p.WHITE, (0, 0, 0.8)) + box((0.78, 0.26, 0.05), p.WHITE, (0, 0, 0.78))
    bars = box((0.035, 0.11, 0.7), p.WOOD, (0, 0, 0.85)) + box((0.6, 0.11, 0.035), p.WOOD, (0, 0, 1.19))
    folds = [
        [(0.42 - t * width, 0.1 + 0.025 * np.sin(t * 14), z) for t in np.linspace(0, 1, 12)]
        for width, z in ((0.3, 1.66), (0.22, 1.35), (0.08, 1.08), (0.14, 0.84))
    ]
    drape = loft(folds, curtain, closed=False).smooth()
    return join(
        [pane, frame, bars, drape, drape.scale(-1, 1, 1), tube([(-0.46, 0.1, 1.67), (0.46, 0.1, 1.67)], 0.018, p.BRASS)]
    )


def picture() -> Mesh:
    sea = box((0.5, 0.075, 0.15), p.SEA, (0, 0, 1.1), 0.001) + box(
        (0.5, 0.07, 0.38), p.rgb("#f7d9a8"), (0, 0, 1.1), 0.001
    )
    boat = prism([(-0.1, 1.27), (0.06, 1.27), (0.03, 1.44)], 0.085, p.RED) + prism(
        [(-0.1, 1.21), (0.08, 1.21), (0.12, 1.26), (-0.13, 1.26)], 0.085, p.NAVY
    )
    return box((0.6, 0.06, 0.48), p.BRASS, (0, 0, 1.05)) + sea + boat


def pans() -> Mesh:
    hung = (
        (cylinder(radius, 0.05, p.COPPER) + box((0.03, 0.22, 0.02), p.IRON, (0, -radius - 0.08, 0.02)))
        .turn(x=-90)
        .move(x, 0.02, 1.3 - radius)
        .finish("metal")
        for x, radius in ((-0.25, 0.13), (0.03, 0.095))
    )
    herbs = tuft(0.4, blades=14).scale(0.5, 0.4, -1).move(0.28, 0.12, 1.5)
    return join([box((0.85, 0.07, 0.06), p.WOOD, (0, 0, 1.48)), *hung, herbs])


def ships_wheel() -> Mesh:
    spokes = (tube([(-0.38, 0, 0), (0.38, 0, 0)], 0.02, p.WOOD).turn(angle) for angle in range(0, 180, 45))
    return join([ring(0.26, 0.035, p.WOOD_DARK), ball(0.07, p.BRASS), *spokes]).turn(x=90).move(0, 0.06, 1.35)


HANGINGS: dict[str, Callable[[], Mesh]] = {
    "window": partial(daylight, p.RED),
    "picture": picture,
    "pans": pans,
    "shelf": lambda: box((0.85, 0.2, 0.04), p.WOOD, (0, 0.1, 1.15)) + shelf_of("jars", 0.8, 1).move(0, 0.11, 1.19),
    "chart": lambda: chart(0.8, 0.62).turn(x=-90).move(0, 0.04, 1.3),
    "wheel": ships_wheel,
    "net": lambda: net(0.9, 1.0).move(0, 0.09, 1.7) + floats().move(0.2, 0.14, 1.6),
    "life_ring": lambda: life_ring().scale(1.3).move(0, 0.1, 1.3),
    "post": lambda: box((0.14, 0.16, HEIGHT - 0.05), p.WOOD_DARK).finish("grain"),
}
STYLES = {
    plaster: ("window", "picture", "pans", "shelf", "post"),
    panelled: ("window", "chart", "wheel", "picture"),
    planked: ("window", "net", "life_ring", "post"),
    glazed: (),
}


def _back(style: Callable[[int], Mesh], hanging: str | None, seed: int) -> Mesh:
    return (style(seed) + HANGINGS[hanging]() if hanging else style(seed)).move(y=0.5)


def _low(seed: int) -> Mesh:
    footing = masonry(1, LOW + 0.3, seed=seed).move(z=-0.3) + _slab(LOW + 0.3, FIELDSTONE[0], -0.3)
    stud = box((0.13, 0.2, LOW + 0.3), p.WOOD, (-0.47, 0, -0.3)).finish("grain")
    return (footing + stud + _slab(0.07, p.WOOD_DARK, LOW, 0.05)).move(y=THICKNESS - 0.5)


def _threshold() -> Mesh:
    steps = (box((1.0, 0.36, 0.3 - n * 0.14), FIELDSTONE[2], (0, -0.32 + n * 0.3, -0.3), 0.03) for n in range(2))
    jambs = (box((0.15, 0.32, 0.8), p.WOOD, (x, -0.39, -0.3), 0.03) for x in (-0.5, 0.5))
    return join([*steps, *jambs]).finish("grain")


def _post(top: float, x: float, y: float, bottom: float = -0.3) -> Mesh:
    return box((0.33, 0.33, top - bottom), p.WOOD_DARK, (x, y, bottom), 0.03).finish("grain")


def _lapped(tile: Tile, along_x: bool) -> Tile:
    def cut(sprite: Sprite, _frame: int) -> Sprite:
        left, above, right, below = sprite.reach
        return (
            sprite.framed(CUT_PIXELS, above, right, below) if along_x else sprite.framed(left, above, CUT_PIXELS, below)
        )

    return replace(tile, retouch=cut)


def _both_ways(name: str, art: Callable[[], Mesh], floor: float = 0, solid: bool = True) -> list[Tile]:
    along_x = Tile(name.format("x"), art, (1, 1), solid, floor=floor)
    return [along_x, replace(along_x, name=name.format("y"), art=lambda: art().swap_xy())]


def outputs() -> list[Output]:
    tiles = []
    for style, hangings in STYLES.items():
        for n in (1, 2):
            tiles += _both_ways(f"{style.__name__}_{{}}_{n}", partial(_back, style, None, n))
        for hanging in hangings:
            tiles += _both_ways(f"{style.__name__}_{{}}_{hanging}", partial(_back, style, hanging, 3))
    tiles = [_lapped(tile, "_x_" in tile.name) for tile in tiles]
    for n in (1, 2, 3):
        tiles += _both_ways(f"low_{{}}_{n}", partial(_low, n), -0.3)
    tiles += _both_ways("threshold_{}", _threshold, -0.3, solid=False)
    posts = {
        "top": partial(_post, HEIGHT + 0.1, 0.4, 0.4, 0),
        "right": partial(_post, HEIGHT + 0.1, -0.39, 0.39),
        "left": partial(_post, HEIGHT + 0.1, 0.39, -0.39),
        "bottom": partial(_post, LOW + 0.16, -0.39, -0.39),
    }
    tiles += [Tile(f"corner_{name}", art, (1, 1), solid=True, floor=-0.3) for name, art in posts.items()]
    # The near walls are drawn cut down, but they are as high as the rest.
    tiles = having(having(tiles, "low* corner*", casts_shadow=True), "*_window", casts_shadow=False)
    return [Tileset("tilesets/interior_walls.tsx", tiles)]

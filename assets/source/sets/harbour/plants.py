"""The Harbour's trees, bushes, rocks and ground cover."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import GREEN, MEADOW, NEEDLES, Ramp, billows, bush, conifer, crown, dotted, fern, flower, tree, tuft
from kit.ground.decals import caustics, patches, strewn, surf
from kit.mesh import Mesh, join
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, blob, cone, curve, cylinder, lathe, polygon, rock, tube
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import disc

LIME: Ramp = (p.rgb("#3d8450"), p.rgb("#86b944"), p.rgb("#e0e56c"))
DEEP: Ramp = (p.rgb("#1f5650"), p.rgb("#37844f"), p.rgb("#86bf55"))
BLOSSOM: Ramp = (p.rgb("#b5628e"), p.rgb("#f29db4"), p.rgb("#ffe6e2"))
GOLDEN: Ramp = (p.rgb("#b5532f"), p.AMBER, p.rgb("#ffd95e"))
MARRAM: Ramp = (p.rgb("#7d9a55"), p.REED, p.rgb("#e8e09a"))
BOULDER = p.rgb("#cdb9a6")


def apple_tree(seed: int) -> Mesh:
    return dotted(tree(2.25, 0.85, LIME, seed), p.RED, 20, 0.055, seed)


def flowering_bush(colour: Colour, seed: int) -> Mesh:
    return dotted(bush(0.45, 0.62, GREEN, seed), colour, 34, 0.042, seed)


def thicket(seed: int) -> Mesh:
    """Wider than its cell, so that a row closes up."""
    rng = np.random.default_rng(seed)
    clumps = billows(0.8, rng.uniform(0.5, 0.7), (*rng.normal(0, 0.07, 2), 0.5), seed, 10)
    if seed == 6:
        return dotted(crown(clumps, GREEN, seed), p.WHITE, 45, 0.04)
    return crown(clumps, LIME if seed == 7 else DEEP if seed % 2 else GREEN, seed)


def hedgerow(seed: int) -> Mesh:
    """A low tangle with something unlike it growing through, to break up a row of thickets."""
    rng = np.random.default_rng(seed)
    side = (-1) ** seed * 0.25
    under = crown(billows(0.6, 0.28, (side, -side, 0.2), seed, 8), (GREEN, DEEP)[seed % 2], seed, 0.06)
    spires = (
        dotted(cone(0.07, 0.5, p.MAUVE, (*rng.normal(0, 0.15, 2), rng.uniform(0.3, 0.6)), 7), p.PINK, 16, 0.03, n)
        for n in range(6)
    )
    over = (
        conifer(1.25, 0.46, NEEDLES, seed),
        bush(0.46, 0.7, (DEEP[1], p.rgb("#d9b82f"), p.YELLOW), seed, 0.04),
        bush(0.35, 0.45, GREEN, seed) + join(spires),
        bush(0.42, 0.85, (p.rgb("#4a3050"), p.rgb("#8a4a55"), p.rgb("#d08a6a")), seed),
    )[seed]
    stalks = tuft(0.55, MARRAM, (0.4, 0.2, 0), seed, 10)
    return join([under, over.move(-side, side), stalks, fern(0.45, LIME, (0.2, 0.45, 0), seed)])


def boulder(size: float, seed: int, mossy: bool = True) -> Mesh:
    rng = np.random.default_rng(seed)
    main = rock((size, size * 0.9, size * rng.uniform(0.75, 1.1)), BOULDER, (0, 0, size * 0.4), seed, 13)
    parts = [main.paint(p.ROCK_DARK, lambda at: 0.45 - at[..., 2] / size * 0.7)]
    for number, angle in enumerate(rng.uniform(-1, 2.6, 3)):
        at = (np.cos(angle) * size * 0.9, np.sin(angle) * size * 0.9, 0.03)
        parts.append(rock(size * rng.uniform(0.22, 0.45), p.mix(BOULDER, p.ROCK_DARK, 0.2), at, seed + number, 12))
        if mossy:
            parts.append(tuft(0.22, MEADOW, (at[1] * 1.1, at[0] * 1.1, 0), seed + number))
    if mossy:
        parts.append(bush(size * 0.42, size * 0.55, LIME, seed, 0.045).move(-size * 0.5, size * 0.8))
    return join(parts)


def stump() -> Mesh:
    bole = lathe([(0.3, 0), (0.21, 0.08), (0.19, 0.3)], p.BARK, sides=11).rough(0.02, 0.1).finish("grain")
    rings = join(
        cylinder(r, 0.305 + (0.17 - r) / 20, c) for r, c in ((0.17, p.WOOD_LIGHT), (0.1, p.WOOD), (0.08, p.WOOD_LIGHT))
    )
    return bole + rings + toadstool(1).move(0.1, 0.3) + tuft(at=(0.3, 0.05, 0))


def fallen_log() -> Mesh:
    log = tube(curve([(-0.85, 0, 0.15), (0, 0.05, 0.16), (0.85, 0, 0.14)], 9), 0.17, p.BARK, 10).finish("grain")
    end = cylinder(0.135, 0.02, p.WOOD_LIGHT).turn(y=90).move(0.85, 0, 0.14)
    stub = tube([(-0.2, 0.05, 0.2), (-0.1, 0.15, 0.45)], [0.06, 0.04], p.BARK)
    return log.topped(p.MOSS, 0.9, 0.2) + end + stub + toadstool(2).move(0.3, 0.27) + fern(0.3, at=(-0.6, 0.2, 0))


def toadstool(seed: int) -> Mesh:
    cap = lathe([(0.075, 0.08), (0.06, 0.125), (0, 0.145)], p.RED, sides=10)
    spots = join(ball(0.013, p.WHITE, (0.045 * np.cos(a), 0.045 * np.sin(a), 0.128), 8) for a in (0, 1.4, 2.9, 4.6))
    return (cylinder(0.022, 0.09, p.CREAM, sides=6) + cap + spots).scale(0.75 + seed % 4 * 0.13)


def bloom(colour: Colour, eye: Colour, seed: int) -> Mesh:
    return flower(colour, 0.12 + seed % 5 * 0.025, seed=seed, eye=eye) + tuft(0.12, seed=seed, blades=3)


def lupin(colour: Colour, seed: int) -> Mesh:
    tall = 0.28 + seed % 4 * 0.05
    bells = (
        ball(0.038 - n * 0.005, p.lighter(colour, n * 0.08), (0.012 * (-1) ** n, 0, tall - 0.14 + n * 0.04), 10)
        for n in range(5)
    )
    return cone(0.01, tall, p.GRASS_DARK, sides=4) + join(bells) + tuft(0.16, GREEN, seed=seed, blades=4)


def shell(seed: int) -> Mesh:
    if seed % 3 == 0:
        arms = [
            (np.cos(n * 0.628) * r, np.sin(n * 0.628) * r, 0.015) for n in range(10) for r in [0.04 if n % 2 else 0.1]
        ]
        return polygon(arms, p.TERRACOTTA).turn(seed * 40)
    return blob((0.055, 0.04, 0.03), (p.WHITE, p.PINK)[seed % 2], seed=seed, points=16).turn(seed * 50)


def lily_pad(seed: int) -> Mesh:
    rim = [(np.cos(a) * 0.13, np.sin(a) * 0.13, 0) for a in np.linspace(0.3, 6, 12)]
    pad = polygon([*rim, (0.02, 0, 0)], p.mix(p.LEAF, p.LEAF_LIGHT, seed % 3 / 5)).turn(seed * 70)
    pad = pad.move(z=0.004 * (1 + seed % 7))
    return pad + flower(p.PINK, 0.05, seed=seed, size=0.07) if seed % 4 == 0 else pad


def reeds(seed: int) -> Mesh:
    x = (seed % 5 - 2) * 0.02
    head = tube([(0, 0, 0), (x, -x, 0.5)], 0.008, p.MOSS, 3) + ball((0.022, 0.022, 0.06), p.WOOD_DARK, (x, -x, 0.5), 14)
    return tuft(0.45, (p.LEAF_DARK, p.MOSS, p.REED), seed=seed, blades=7) + head


def standing() -> list[Tile]:
    trunk = disc(0.24)
    trees = {
        "oak": [
            partial(tree, 3.1, 1.2, GREEN, 1),
            partial(tree, 2.8, 1.05, GREEN, 2),
            partial(tree, 3.3, 1.15, DEEP, 3),
        ],
        "birch": [partial(tree, 3.0, 0.8, LIME, 4, p.PALE_STONE), partial(tree, 2.6, 0.72, LIME, 5, p.PALE_STONE)],
        "pine": [partial(conifer, 3.5, 0.85, NEEDLES, 1), partial(conifer, 2.7, 0.7, NEEDLES, 2)],
        "apple_tree": [partial(apple_tree, 6), partial(apple_tree, 7)],
        "cherry_tree": [partial(tree, 2.6, 1.05, BLOSSOM, 8), partial(tree, 2.2, 0.85, BLOSSOM, 9)],
        "maple": [partial(tree, 2.9, 1.05, GOLDEN, 10), partial(tree, 2.5, 0.9, GOLDEN, 11)],
        "bush": [partial(bush, 0.45 + n * 0.04, 0.6, ramp, n) for n, ramp in enumerate((GREEN, LIME, DEEP))],
        "flowering_bush": [partial(flowering_bush, c, n) for n, c in enumerate((p.PINK, p.YELLOW, p.rgb("#9db4f5")))],
        "rock": [partial(boulder, 0.27 + n * 0.03, n) for n in range(3)],
    }
    return [
        *(prop(f"{name}_{n + 1}", art, trunk) for name, arts in trees.items() for n, art in enumerate(arts)),
        *(prop(f"thicket_{n}", partial(thicket, n)) for n in range(1, 8)),
        *(prop(f"hedgerow_{n + 1}", partial(hedgerow, n)) for n in range(4)),
        *(prop(f"boulder_{n}", partial(boulder, 0.52, n + 10)) for n in range(1, 3)),
        *(prop(f"sea_rock_{n}", partial(boulder, 0.26 + n * 0.07, n + 20, mossy=False)) for n in range(1, 4)),
        prop("stump", stump, trunk),
        prop("log", fallen_log, size=(2, 1)),
    ]


def cover() -> list[Tile]:
    return [
        *strewn("tuft", lambda seed: tuft(0.19, seed=seed), 4, 0.45, 6),
        *strewn(
            "tall_grass", lambda seed: tuft(0.3, (p.LEAF_DARK, p.GRASS_DARK, p.GRASS_LIGHT), seed=seed, blades=12), 8
        ),
        *strewn("marram", lambda seed: tuft(0.3, MARRAM, seed=seed, blades=11), 3, 0.3, 3),
        *strewn("daisies", partial(bloom, p.WHITE, p.YELLOW), 9),
        *strewn("buttercups", partial(bloom, p.YELLOW, p.AMBER), 9),
        *strewn("poppies", partial(bloom, p.rgb("#ee5a3c"), p.INK), 7, count=3),
        *strewn("thrift", partial(bloom, p.PINK, p.WHITE), 8, count=3),
        *strewn("lupins", partial(lupin, p.rgb("#8577dd")), 6, 0.3, 3),
        *strewn("ferns", lambda seed: fern(0.34, seed=seed), 2, 0.35, 3),
        *strewn("toadstools", toadstool, 4, 0.2, 2),
        *strewn(
            "pebbles", lambda seed: rock((0.05 + seed % 4 * 0.017,) * 2 + (0.045,), p.STONE, seed=seed, points=9), 5
        ),
        *strewn("shells", shell, 3),
        *strewn("lily_pads", lily_pad, 5, 0.35, 3),
        *strewn("reeds", reeds, 5, 0.25, 3),
        *caustics("caustics"),
        *caustics("glimmer", opacity=0.5, radius=0.85),
        *surf("surf", 0.62),
        *surf("breakers", 0.98),
        *surf("ripple", 0.4),
    ]


def washes() -> list[Tile]:
    return [
        *patches("sunny", p.rgb("#c6d85e"), 0.5),
        *patches("shady", p.rgb("#3f9058"), 0.42),
        *patches("clover", p.rgb("#4fa868"), 0.45, 1.6),
        *patches("weed_bed", p.rgb("#17678f"), 0.35, 2.4, 0),
        *patches("sandbar", p.rgb("#8fe3cf"), 0.3, 2.4, 0, 2),
        *patches("pool", p.rgb("#2399b3"), 0.55, 1.15, 0),
        *patches("moss", p.rgb("#8fae52"), 0.36, 1.2, 0.1),
        *patches("stain", p.rgb("#a87c58"), 0.2, 1.6, 0, 2),
    ]


def outputs() -> list[Output]:
    return [
        Tileset(
            "tilesets/harbour_plants.tsx",
            having(
                having(standing(), "bush_* flowering_bush_* rock_* stump log", height=KNEE),
                "oak* birch* pine* *_tree* maple*",
                sways=3,
            ),
        ),
        Tileset(
            "tilesets/harbour_cover.tsx",
            having(cover(), "tuft* tall_grass* marram* poppies* lupins* ferns* reeds*", sways=3),
        ),
        Tileset("tilesets/harbour_washes.tsx", washes()),
    ]

"""Boardwalks, salt pans and leats: flat things for background layers. Their tops lie at ground level."""

from functools import partial
from itertools import combinations

import numpy as np

from kit import palette as p
from kit.building import tone
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.shapes import blob, box, cylinder, lathe, loft, ring
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.saltmarsh import colours as c
from things.effects import Drowned

WATER = -0.26
BRINE = p.rgb("#4fd0d0")
SIDES = {"se": 0, "sw": 90, "nw": 180, "ne": 270}


def pile(height: float, seed: int, foot: float = WATER, radius: float = 0.075) -> Mesh:
    post = lathe(
        [(radius * 1.1, foot), (radius, foot + 0.16), (radius, height - 0.02), (radius * 0.7, height)], c.PEAT[2]
    )
    post = post.paint(c.WEED, lambda at: 1 - (at[..., 2] - foot) * 5).topped(c.SILVER[2]).finish("grain")
    foam = ring(radius + 0.05, 0.02, p.FOAM).rough(0.02, 0.08, seed).scale(1, 1, 0.3).move(z=foot + 0.005)
    return post + foam


def planking(length: float, width: float, seed: int) -> Mesh:
    """Uneven boards that cross a walk along x."""
    rng = np.random.default_rng(seed)
    boards = (
        box((0.225, width + rng.uniform(-0.05, 0.1), 0.055), tone(c.SILVER, rng, 0.62, 0.16), (0, 0, -0.05))
        .turn(rng.normal(0, 1.6 / width))
        .move(x, rng.normal(0, 0.03))
        for x in np.arange(-length / 2 + 0.125, length / 2, 0.25)
    )
    joists = (box((length, 0.08, 0.1), c.PEAT[1], (0, y * (width / 2 - 0.12), -0.15), 0.002) for y in (-1, 1))
    return join([*boards, *joists]).finish("grain")


def walk(seed: int, along_y: bool) -> Mesh:
    posts = (pile(0.16 + 0.07 * (seed + side) % 0.2, seed).move(0, side * 0.66) for side in (-1, 1) if seed > 2)
    deck = planking(1, 1.2, seed) + join(posts)
    return deck.swap_xy() if along_y else deck


def stage(size: float, seed: int) -> Mesh:
    reach = size / 2 - 0.03
    return planking(size, size, seed) + join(
        pile(0.24, seed).move(x, y) for x in (-reach, reach) for y in (-reach, reach)
    )


def pan(full: bool, seed: int) -> Mesh:
    """Three cells square: a bed of salt to walk on, or brine to the brim."""
    kerb = box((3.0, 0.13, 0.27), c.PEAT[2], (0, 1.43, WATER), 0.03).topped(c.SILVER[1]).finish("grain")
    steps = np.linspace(-1.4, 1.4, 70)
    floor = loft([[(x, y, -0.03 if full else -0.11) for x in steps] for y in steps], p.WHITE, closed=False).smooth()
    if full:
        floor = floor.paint(BRINE).paint(c.LAGOON, lambda at: smoothstep(1.4, 0.5, np.abs(at[..., :2]).max(axis=-1)))
        streaks = np.array([(0.9, 5.0), (-0.9, 5.0), (0, 0)])
        floor = floor.paint(c.SKY_PINK, lambda at: smoothstep(0.35, 0.5, noise(at @ streaks, seed)) * 0.6)
        crust = []
    else:
        floor = floor.mottle(c.SKY_PINK, 0.6, 0.7, seed).paint(c.MUD, lambda at: np.sin(at[..., seed % 2] * 24) * 0.3)
        places = np.random.default_rng(seed).uniform(-1.3, 1.3, (60, 2))
        crust = [blob(0.07, p.WHITE, (x, y, -0.1), seed, points=10) for x, y in places if max(abs(x), abs(y)) > 1.05]
    return join([floor, *crust, *(kerb.turn(angle) for angle in SIDES.values())])


def leat(sides: tuple[str, ...]) -> Mesh:
    """A wooden gutter that shows which waters a sluice joins."""
    arm = box((0.62, 0.26, 0.05), c.TAR, (0.19, 0, 0), 0.004)
    water = box((0.565, 0.13, 0.056), p.CYAN, (0.2175, 0, 0), 0.001).finish("glow")
    arms = [(arm + water).turn(SIDES[side]).move(z=number * 0.001) for number, side in enumerate(sides)]
    return join(arms) + cylinder(0.06, 0.058, p.CYAN).finish("glow")


def cobbles(seed: int) -> Mesh:
    """The old causeway, which shows at low water."""
    rng = np.random.default_rng(seed)
    places = np.array(list(np.ndindex(3, 3))) / 3 - 0.33 + rng.normal(0, 0.05, (9, 2))
    flags = (
        blob((*rng.uniform(0.11, 0.18, 2), 0.035), tone(c.LIMEWASH, rng, 0.2), (x, y, 0), seed + n, points=14)
        for n, (x, y) in enumerate(places[rng.random(9) < 0.75])
    )
    return join(flags).finish("grain")


def _drowned(sprite: Sprite, _frame: int) -> Sprite:
    return Drowned()(sprite, 0).faded(0.6)


def outputs() -> list[Output]:
    deck = partial(Tile, floor=WATER, baked_shadow=0.1, properties={"ground": "wood"})
    joins = [*combinations(SIDES, 1), *combinations(SIDES, 2)]
    tiles = [
        *(deck(f"walk_{axis}_{n}", partial(walk, n, axis == "y")) for axis in "xy" for n in range(1, 5)),
        deck("landing", partial(stage, 1.5, 7)),
        *(deck(f"stage_{n}", partial(stage, 3, n), (3, 3)) for n in (1, 2)),
        *(Tile(f"pan_dry_{n}", partial(pan, False, n), (3, 3), floor=WATER) for n in (1, 2)),
        *(Tile(f"pan_full_{n}", partial(pan, True, n), (3, 3), floor=WATER) for n in (1, 2)),
        *(Tile("leat_" + "_".join(sides), partial(leat, sides)) for sides in joins),
        *(Tile(f"causeway_{n}", partial(cobbles, n), baked_shadow=1) for n in range(1, 5)),
    ]
    sunken = [Tile(f"sunken_causeway_{n}", partial(cobbles, n), retouch=_drowned) for n in range(1, 5)]
    return [Tileset("tilesets/saltmarsh_staging.tsx", with_colours(64, tiles) + sunken)]

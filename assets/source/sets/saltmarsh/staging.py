"""Boardwalks, salt pans and leats: flat things for background layers. Their tops lie at ground level."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

import numpy as np

from kit import palette as p
from kit.building import tone
from kit.foliage import Ramp
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.shapes import blob, box, lathe, loft, ring
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.saltmarsh import colours as c
from things.effects import Drowned

WATER = -0.26
BRINE = p.rgb("#4fd0d0")
MENDED = (c.SILVER, c.SILVER, c.SILVER, c.TARRED, c.PAINTED)
SIDES = {"se": 0, "sw": 90, "nw": 180, "ne": 270}


def pile(height: float, seed: int, foot: float = WATER, radius: float = 0.075) -> Mesh:
    post = lathe(
        [(radius * 1.1, foot), (radius, foot + 0.16), (radius, height - 0.02), (radius * 0.7, height)], c.PEAT[2]
    )
    post = post.paint(c.WEED, lambda at: 1 - (at[..., 2] - foot) * 5).topped(c.SILVER[2]).finish("grain")
    foam = ring(radius + 0.05, 0.02, p.FOAM).rough(0.02, 0.08, seed).scale(1, 1, 0.3).move(z=foot + 0.005)
    return post + foam


def planking(length: float, width: float, seed: int, woods: Sequence[Ramp] = (c.SILVER,)) -> Mesh:
    """Uneven boards that cross a walk along x, each of one of the woods."""
    rng = np.random.default_rng(seed)
    ramps = (woods[n] for n in np.random.default_rng(seed).integers(len(woods), size=round(length * 4)))
    boards = (
        box((0.225, width + rng.uniform(-0.05, 0.1), 0.055), tone(next(ramps), rng, 0.62, 0.16), (0, 0, -0.05))
        .turn(rng.normal(0, 1.6 / width))
        .move(x, rng.normal(0, 0.03))
        for x in np.arange(-length / 2 + 0.125, length / 2, 0.25)
    )
    joists = (box((length, 0.08, 0.1), c.PEAT[1], (0, y * (width / 2 - 0.12), -0.15), 0.002) for y in (-1, 1))
    return join([*boards, *joists]).finish("grain")


def walk(seed: int, along_y: bool, woods: Sequence[Ramp] = (c.SILVER,)) -> Mesh:
    posts = (pile(0.16 + 0.07 * (seed + side) % 0.2, seed).move(0, side * 0.66) for side in (-1, 1) if seed > 2)
    deck = planking(1, 1.2, seed, woods) + join(posts)
    return deck.swap_xy() if along_y else deck


def stage(size: float, seed: int, woods: Sequence[Ramp] = (c.SILVER,)) -> Mesh:
    reach = size / 2 - 0.03
    return planking(size, size, seed, woods) + join(
        pile(0.24, seed).move(x, y) for x in (-reach, reach) for y in (-reach, reach)
    )


def quartered_stage(seed: int) -> Mesh:
    """Four panels whose boards run crosswise to one another."""
    panels = (planking(1.5, 1.42, seed + n, MENDED).move(0.75, 0.75).turn(n * 90) for n in range(4))
    return join([*panels, *(pile(0.3, seed).move(1.47, 1.47).turn(n * 90) for n in range(4))])


def pan(full: bool, seed: int) -> Mesh:
    """Three cells square: a bed of salt to walk on, or brine to the brim."""
    kerb = box((3.0, 0.13, 0.27), c.PEAT[2], (0, 1.43, WATER), 0.03).topped(c.SILVER[1]).finish("grain")
    steps = np.linspace(-1.4, 1.4, 70)
    floor = loft([[(x, y, -0.03 if full else -0.11) for x in steps] for y in steps], p.WHITE, closed=False).smooth()
    if full:
        floor = floor.paint(BRINE).paint(c.LAGOON, lambda at: smoothstep(1.4, 0.5, np.abs(at[..., :2]).max(axis=-1)))
        # Thin, and level on the screen, like the sky in the open water.
        streaks = np.array([(0.7, 3.4), (-0.7, 3.4), (0, 0)])
        floor = floor.paint(c.SKY_PINK, lambda at: smoothstep(0.3, 0.5, noise(at @ streaks + 7.3, seed)) * 0.5)
        crust = []
    else:
        floor = floor.mottle(c.SKY_PINK, 0.6, 0.7, seed).paint(c.MUD, lambda at: np.sin(at[..., seed % 2] * 24) * 0.3)
        places = np.random.default_rng(seed).uniform(-1.3, 1.3, (60, 2))
        crust = [blob(0.07, p.WHITE, (x, y, -0.1), seed, points=10) for x, y in places if max(abs(x), abs(y)) > 1.05]
    return join([floor, *crust, *(kerb.turn(angle) for angle in SIDES.values())])


def leat(sides: tuple[str, ...]) -> Mesh:
    """A wooden gutter that shows which waters a sluice joins."""
    cheeks = (box((0.4, 0.06, 0.12), c.PEAT[2], (0.3, y, 0)).topped(p.WOOD_LIGHT) for y in (-0.17, 0.17))
    batten = box((0.07, 0.44, 0.03), p.WOOD, (0.4, 0, 0.12), 0.006)
    rows = [[(x, y, 0.06) for x in np.linspace(0, 0.5, 24)] for y in np.linspace(-0.15, 0.15, 12)]
    water = loft(rows, c.LAGOON, closed=False).paint(
        p.FOAM, lambda at: np.sin(at[..., 0] * 8 * np.pi + np.abs(at[..., 1]) * 22) * 1.6 - 0.9
    )
    arm = join([*cheeks, batten]).finish("grain") + water.finish("glow")
    end = box((0.06, 0.4, 0.12), c.PEAT[2], (0.17, 0, 0)).topped(p.WOOD_LIGHT).finish("grain")
    pool = box((0.3, 0.3, 0.058), c.LAGOON, bevel=0.001).finish("glow")
    return pool + join((arm if side in sides else end).turn(angle) for side, angle in SIDES.items())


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
        *(
            deck(f"mended_walk_{axis}_{n}", partial(walk, seed, axis == "y", MENDED))
            for axis in "xy"
            for n, seed in enumerate((0, 2), 1)
        ),
        deck("mended_stage", lambda: stage(3, 5, MENDED).swap_xy(), (3, 3)),
        deck("painted_stage", partial(stage, 3, 6, (c.PAINTED, c.PAINTED, c.PAINTED, c.SILVER)), (3, 3)),
        deck("quartered_stage", partial(quartered_stage, 8), (3, 3)),
        *(Tile(f"pan_dry_{n}", partial(pan, False, n), (3, 3), floor=WATER) for n in (1, 2)),
        *(Tile(f"pan_full_{n}", partial(pan, True, n), (3, 3), floor=WATER) for n in (1, 2)),
        *(Tile("leat_" + "_".join(sides), partial(leat, sides)) for sides in joins),
        *(Tile(f"causeway_{n}", partial(cobbles, n), baked_shadow=1) for n in range(1, 5)),
    ]
    sunken = [Tile(f"sunken_causeway_{n}", partial(cobbles, n), retouch=_drowned) for n in range(1, 5)]
    return [Tileset("tilesets/saltmarsh_staging.tsx", with_colours(64, tiles) + sunken)]

"""The tools of the marsh's trades: salt, eels and reed."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import door, porthole, tone
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, beam, blob, box, cone, curve, cylinder, lathe, ring, tube
from kit.tileset import Tile, Tileset, prop
from kit.tsx import disc
from sets.amberwood.colours import with_colours
from sets.harbour.boats import hull, pennant
from sets.saltmarsh import colours as c
from sets.saltmarsh.reflection import reflection
from sets.saltmarsh.staging import pile


def withy(seed: int) -> Mesh:
    """A flagged stake: a row of them marks a causeway."""
    stake = pile(0.85, seed, 0, 0.035) + pennant(p.EMBER, 0.3).move(z=0.74)
    return (stake + cylinder(0.04, 0.1, p.WHITE, (0, 0, 0.45), 8)).turn(x=seed * 5 - 7, y=4)


def old_piles(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    heights = rng.uniform(0.3, 0.9, 3)
    posts = (pile(tall, seed, 0, 0.085).turn(y=rng.normal(0, 6)).move(*rng.uniform(-0.3, 0.3, 2)) for tall in heights)
    return join(posts)


def salt_heap(radius: float, seed: int) -> Mesh:
    profile = [(radius * (1 - t), radius * 1.05 * t * (1.2 - 0.35 * t)) for t in np.linspace(0, 1, 9)]
    heap = lathe(profile, p.WHITE, sides=22).rough(0.04, 0.2, seed).gradient(p.mix(c.SKY_PINK, p.WHITE, 0.5), p.WHITE)
    rake = beam((radius * 0.3, radius, 0.05), (0, radius * 0.1, radius + 0.25), 0.03, p.WOOD)
    return heap + rake + box((0.4, 0.04, 0.12), p.WOOD_DARK, (radius * 0.3, radius, 0))


def stook(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    stems = []
    for angle in np.linspace(0, 6.3, 46):
        out = np.array([np.cos(angle), np.sin(angle), 0])
        path = [out * 0.33, out * 0.09 + (0, 0, 0.62), out * 0.2 + (0, 0, rng.uniform(0.9, 1.1))]
        stem = tube(path, [0.022, 0.018, 0.03], tone(c.REED, rng, 0.68, 0.12), 4)
        stems.append(stem.paint(c.PLUME[1], lambda at: at[..., 2] * 3 - 2))
    return join(stems) + ring(0.11, 0.025, p.CRIMSON, (0, 0, 0.62))


def eel_traps() -> Mesh:
    profile = [(0.17, 0), (0.2, 0.25), (0.13, 0.55), (0.05, 0.8)]
    rods = (tube([(r, 0, z) for r, z in profile], 0.013, p.WOOD_LIGHT, 3).turn(a) for a in range(0, 360, 22))
    trap = join(
        [lathe(profile, p.WOOD_DARK).scale(0.9), *rods, *(ring(r, 0.02, p.ROPE, (0, 0, z)) for r, z in profile)]
    )
    return trap.move(-0.18, -0.2) + trap.turn(y=-90).turn(-20).move(0.45, 0.1, 0.19)


def punt(colour: p.Colour) -> Mesh:
    sheaves = (
        tube([(-0.45, y, z), (0.4, y, z)], [0.09, 0.06], c.REED[2], 7)
        for y, z in ((-0.1, 0.14), (0.1, 0.14), (0, 0.26))
    )
    pole = beam((-0.9, 0.3, 0), (-0.55, 0.2, 1.3), 0.03, c.SILVER[2])
    return join([hull(1.9, 0.68, 0.24, colour, p.WHITE, 0.6, 3.5).move(z=-0.01), pole, *sheaves])


def wind_pump() -> Mesh:
    legs = [
        np.array([(x * 0.36, y * 0.36, 0), (x * 0.07, y * 0.07, 2.1)]) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))
    ]
    parts = [beam(leg[0], leg[1], 0.06, c.PEAT[2]) for leg in legs]
    for number, leg in enumerate(legs):
        for low, high in ((0.1, 0.4), (0.4, 0.4), (0.7, 0.4), (0.7, 0.7)):
            other = legs[number - 1]
            parts.append(
                beam(leg[0] + (leg[1] - leg[0]) * low, other[0] + (other[1] - other[0]) * high, 0.03, c.SILVER[1])
            )
    blades = (
        box((0.46, 0.17, 0.015), p.WHITE if n % 2 else p.RED, (0.42, 0, 0)).turn(x=20).turn(n * 30) for n in range(12)
    )
    fan = (join(blades) + ring(0.45, 0.015, p.IRON) + ball(0.1, p.IRON)).turn(x=-90).move(y=0.25)
    tail = beam((0, 0.2, 0), (0, -0.8, 0), 0.04, p.IRON) + box((0.02, 0.4, 0.34), p.RED, (0, -0.75, -0.17))
    return join(parts) + (fan + tail).turn(-15).move(z=2.2)


def tide_post() -> Mesh:
    bands = (box((0.17, 0.17, 0.2), p.WHITE if n % 2 else p.NAVY, (0, 0, n * 0.2)) for n in range(7))
    return join(bands) + cone(0.18, 0.16, p.RED, (0, 0, 1.4), 4)


def nest() -> Mesh:
    eggs = (ball((0.06, 0.06, 0.075), c.SHOAL, (x, y, 0.14), 24) for x, y in ((0.07, 0), (-0.04, 0.07), (-0.04, -0.06)))
    sticks = (
        tube(
            curve([(0.3, -0.2, 0.04), (0.24, 0, 0.1 + n % 3 * 0.03), (0.3, 0.22, 0.08)], 4), 0.016, c.SILVER[n % 3], 3
        ).turn(n * 47)
        for n in range(34)
    )
    return join([blob((0.27, 0.27, 0.09), c.PEAT[2], (0, 0, 0.03)), *eggs, *sticks])


def millstones() -> Mesh:
    stone = (cylinder(0.36, 0.14, p.STONE) + cylinder(0.08, 0.145, c.TAR)).finish("grain")
    return stone.move(-0.08, -0.1) + stone.turn(x=-62).move(0.05, 0.12, 0.34)


def tub(full: bool) -> Mesh:
    """Sloe gin stands to the brim, or the pale bottom shows."""
    profile = [(0.29, 0), (0.36, 0.34), (0.32, 0.34), (0.27, 0.1)]
    staves = lathe(profile, p.WOOD_LIGHT, sides=14, caps=False).facets(0.1).finish("grain")
    hoops = ring(0.31, 0.018, p.IRON, (0, 0, 0.08)) + ring(0.35, 0.018, p.IRON, (0, 0, 0.26))
    gin = cylinder(0.32, 0.02, p.rgb("#b02a72"), (0, 0, 0.3)) + ball((0.1, 0.04, 0.01), p.PINK, (-0.1, -0.05, 0.32))
    return staves + hoops + (gin.finish("glow") if full else cylinder(0.28, 0.1, c.SILVER[2]))


def round_house(paint: p.Colour, seed: int) -> Mesh:
    """Limewash under three courses of reed."""
    rng = np.random.default_rng(seed)
    thatch = (
        tube([(radius, 0, z), (radius - 0.48, 0, z + 0.62)], [0.06, 0.035], tone(c.THATCH, rng, 0.6, 0.14), 4)
        .move(z=rng.normal(0, 0.015))
        .turn(angle)
        for radius, z in ((1.14, 1.15), (0.82, 1.6), (0.5, 2.04))
        for angle in np.arange(0, 360, 4.6 / radius)
    )
    walls = cylinder(0.88, 1.3, c.LIMEWASH[1], sides=24).finish("grain") + cylinder(0.9, 0.2, paint, sides=24)
    openings = door(paint, 0.5, 0.9).move(y=0.86) + porthole(True, frame=paint).move(0, 0.88, 0.7).turn(-80)
    finial = cone(0.16, 0.3, paint, (0, 0, 2.55)) + ball(0.08, paint, (0, 0, 2.9))
    return join([walls, openings, cone(1.08, 1.45, c.THATCH[0], (0, 0, 1.15)), *thatch, finial])


def outputs() -> list[Output]:
    wading: dict[str, Callable[[], Mesh]] = {
        **{f"withy_{n}": partial(withy, n) for n in (1, 2)},
        **{f"old_piles_{n}": partial(old_piles, n) for n in (1, 2, 3)},
        "wind_pump": wind_pump,
        "tide_post": tide_post,
    }
    tiles = [
        *(Tile(name, art, (1, 1), shapes=[disc(0.2)]) for name, art in wading.items()),
        prop("salt_heap_1", partial(salt_heap, 0.55, 1)),
        prop("salt_hill", partial(salt_heap, 0.95, 2), size=(2, 2)),
        *(prop(f"stook_{n}", partial(stook, n), disc(0.3)) for n in (1, 2)),
        prop("eel_traps", eel_traps, disc(0.4)),
        prop("nest", nest, disc(0.28)),
        prop("millstones", millstones, disc(0.36)),
        prop("tub_empty", partial(tub, False), disc(0.34)),
        prop("tub_full", partial(tub, True), disc(0.34)),
        *(
            prop(f"round_house_{n}", partial(round_house, paint, n), size=(2, 2))
            for n, paint in enumerate((c.LAGOON, p.EMBER, p.INDIGO), 1)
        ),
        prop("punt_x", partial(punt, p.rgb("#c9565c")), size=(2, 1)),
        prop("punt_y", lambda: punt(p.YELLOW).swap_xy(), size=(1, 2)),
    ]
    mirrored = [reflection(name, art) for name, art in wading.items()]
    return [Tileset("tilesets/saltmarsh_props.tsx", with_colours(64, tiles) + mirrored)]

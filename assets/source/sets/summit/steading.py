"""What people have left on the mountain: Runa's hut and fold, cairns and lines of flags."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from kit import building as b
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, beam, blob, box, cone, curve, cylinder, lathe, loft, polygon, prism, rock, tube
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import Shape, disc
from sets.amberwood.colours import with_colours
from sets.summit.snow import FRESH, GRANITE, ICE, STRAW, drift, heap

FLAG_COLOURS = (p.RED, p.YELLOW, p.WHITE, p.rgb("#58b765"), p.rgb("#ff8d4a"), p.BLUE)
DRYSTONE = (GRANITE[0], p.rgb("#8e8ba3"), p.rgb("#c6bfc4"))
FENCE_HEIGHT, PALING = 1.43, (p.rgb("#5c4446"), p.rgb("#86644f"), p.rgb("#b08e6c"))


def snowy_roof(length: float, reach: float, rise: float) -> Mesh:
    """A thick quilt whose ridge runs along x."""
    across, rows = np.linspace(-1, 1, 21), []
    for x, depth in (
        (-0.5, 0),
        (-0.52, 0.12),
        *((x, 0.2) for x in np.linspace(-0.47, 0.47, 12)),
        (0.52, 0.12),
        (0.5, 0),
    ):
        height = rise * (1 - np.hypot(across, 0.08)) + depth * np.minimum(1, (1 - np.abs(across)) * 12) + 0.06
        rows.append(np.column_stack([np.full(21, x * length), across * reach, height]))
    rng = np.random.default_rng(1)
    drips = (
        cone(0.035, rng.uniform(0.08, 0.3), ICE[2], sides=5).scale(1, 1, -1).move(x * length, reach - 0.03, 0.04)
        for x in rng.uniform(-0.48, 0.48, int(length * 6))
    )
    eaves = (beam((0, 0, rise), (0, side * reach, 0), length - 0.04, p.WOOD_DARK, 0.1) for side in (-1, 1))
    return join([loft(rows, FRESH, closed=False).rough(0.035, 0.45).smooth(), *drips, *eaves])


def hut() -> Mesh:
    rng = np.random.default_rng(1)
    parts = [box((2.5, 2.1, 1.35), p.WOOD_DARK), drift(1.6)]
    for z in np.arange(0.1, 2.3, 0.19):
        half = min(1.25, (2.4 - z) * 1.15)
        parts.append(tube([(1.25, -half, z), (1.25, half, z)], 0.105, b.tone(b.TIMBER, rng, 0.4)))
        if z < 1.4:
            parts.append(tube([(-1.45, 1.05, z + 0.08), (1.45, 1.05, z + 0.08)], 0.105, b.tone(b.TIMBER, rng, 0.4)))
    gable = b.door(p.RED).move(0, 1.32) + b.porthole(True, 0.15).move(0, 1.33, 1.65)
    parts += [b.window(True, p.RED).move(x, 1.15, 0.5) for x in (-0.55, 0.55)]
    parts += [gable.swap_xy(), snowy_roof(3.1, 1.35, 1.05).move(z=1.35), b.chimney(1, DRYSTONE).move(-0.7, 0.35, 1.9)]
    return join(parts)


def cairn(courses: int, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    parts, z = [drift(0.42, seed)], 0.08
    for size in np.linspace(0.36, 0.13, courses):
        parts.append(rock((size, size, 0.13), b.tone(DRYSTONE, rng), (*rng.normal(0, 0.025, 2), z), seed + len(parts)))
        z += 0.17
    return join([*parts, heap((0.13, 0.13, 0.07), (0, 0, z - 0.06), seed)])


def flag_line() -> Mesh:
    """Spans four cells along x."""
    cord = curve([(-1.5, 0, 2.0), (0, 0, 1.6), (1.5, 0, 1.95)], 23)
    parts = [tube(cord, 0.012, p.ROPE, 4)]
    for number, (start, end) in enumerate(zip(cord[1:-1:2], cord[2::2], strict=False)):
        hang = np.array([0.05, 0.07 * np.sin(number * 2.1), -0.27])
        far = start + (end - start) * 1.6
        parts.append(polygon([start, far, far + hang, start + hang], FLAG_COLOURS[number % 6]))
    for side in (-1, 1):
        pole = cylinder(0.035, 2.1, p.WOOD) + ball(0.06, p.RED, (0, 0, 2.12), 20) + cairn(3, side + 2).scale(0.8)
        parts.append(pole.move(side * 1.5))
    return join(parts)


def wall(seed: int) -> Mesh:
    snow = join(heap((0.3, 0.24, 0.09), (x, 0, 0.56), seed + n) for n, x in enumerate((-0.33, 0, 0.33)))
    return b.masonry(1, 0.55, DRYSTONE, seed, 0.18, 0.42) + snow


def pier() -> Mesh:
    face = b.masonry(0.66, 0.8, DRYSTONE, 3, 0.2).move(y=0.29)
    return join([box((0.62, 0.62, 0.8), DRYSTONE[0]), face, face.swap_xy(), heap((0.42, 0.42, 0.15), (0, 0, 0.83))])


def _fence(places: Sequence[float], reach: float, seed: int) -> Mesh:
    """Pointed palings along x, from the top of a wall, with frost on their tips and snow on their rails."""
    rng = np.random.default_rng(seed)
    parts = []
    for x in places:
        top = FENCE_HEIGHT + rng.uniform(-0.05, 0.03)
        paling = lathe([(0.03, 0.5), (0.03, top - 0.3), (0.03, top - 0.1), (0, top)], b.tone(PALING, rng), sides=4)
        frosted = paling.paint(FRESH, lambda at: (at[..., 2] - FENCE_HEIGHT + 0.27) * 3.6)
        parts.append(frosted.turn(y=rng.normal(0, 0.9)).move(x, 0.02))
    for z in (0.8, 1.14):
        parts.append(beam((-reach, -0.02, z), (reach, -0.02, z), 0.03, PALING[0]))
        parts.append(tube([(x, -0.02, z + 0.02) for x in np.linspace(-reach, reach, 7)], 0.012, FRESH, 5))
    return join(parts)


def railed_wall(seed: int) -> Mesh:
    return wall(seed) + _fence((-0.375, -0.125, 0.125, 0.375), 0.52, seed)


def railed_pier() -> Mesh:
    """Its fences cross, so that they meet a wall on any side."""
    arms = _fence((-0.27, 0.27), 0.48, 5)
    post = box((0.09, 0.09, 0.66), PALING[1], (0, 0, 0.8)) + heap((0.08, 0.08, 0.05), (0, 0, 1.48))
    return join([pier(), arms, arms.swap_xy(), post])


def bell_frame() -> Mesh:
    bell = lathe([(0.26, 0), (0.19, 0.1), (0.15, 0.33), (0, 0.42)], p.COPPER, (0, 0, 0.95)).finish("metal")
    posts = join(box((0.12, 0.12, 1.6), p.CRIMSON, (x, 0, 0)) for x in (-0.42, 0.42))
    yoke = box((1.05, 0.1, 0.1), p.CRIMSON, (0, 0, 1.36)) + tube([(0, 0, 1), (0.03, 0, 0.45)], 0.015, p.ROPE)
    return join([bell, posts, yoke, snowy_roof(1.2, 0.36, 0.22).move(z=1.62), drift(0.55)])


def haystack() -> Mesh:
    stack = lathe([(0.42, 0), (0.5, 0.4), (0.36, 0.85), (0, 1.15)], STRAW[1], sides=40).rough(0.04, 0.07)
    snow = heap((0.36, 0.36, 0.24), (0, 0, 0.96)) + cylinder(0.025, 1.5, p.WOOD)
    return stack.gradient(STRAW[0], STRAW[2]).finish("grain") + snow + drift(0.55)


def woodpile() -> Mesh:
    places = [
        (x + row % 2 * 0.1, 0.1 + row * 0.17) for row in range(3) for x in np.arange(-0.35, 0.35 - row % 2 * 0.1, 0.2)
    ]
    logs = (
        tube([(x, -0.25, z), (x, 0.25, z)], 0.1, p.BARK) + ball((0.085, 0.012, 0.085), p.WOOD_LIGHT, (x, 0.25, z))
        for x, z in places
    )
    return join(logs) + heap((0.48, 0.3, 0.1), (0, 0, 0.55))


def sledge() -> Mesh:
    runner = tube(curve([(-0.5, 0, 0.03), (0.1, 0, 0.03), (0.45, 0, 0.08), (0.48, 0, 0.34)], 10), 0.03, p.RED)
    runner += join(box((0.05, 0.05, 0.2), p.RED, (x, 0, 0.02)) for x in (-0.35, 0.15))
    slats = join(box((0.8, 0.11, 0.04), p.WOOD_LIGHT, (-0.08, y, 0.22)) for y in (-0.2, -0.07, 0.07, 0.2))
    return join([runner.move(y=-0.22), runner.move(y=0.22), slats, blob(0.19, p.ROPE, (-0.22, 0, 0.4)).smooth()])


def snow_sheep() -> Mesh:
    head = heap((0.17, 0.15, 0.15), (0.36, 0, 0.55), 2)
    coals = join(
        ball(0.028, p.INK, (0.49, y, 0.6), 14) + ball((0.03, 0.09, 0.04), p.BARK, (0.33, y * 2.7, 0.63))
        for y in (-0.07, 0.07)
    )
    return (
        heap((0.42, 0.32, 0.32), (0, 0, 0.25)) + head + coals + ball((0.08, 0.2, 0.16), p.RED, (0.27, 0, 0.44))
    ).turn(70)


def niche_stone() -> Mesh:
    """A wayside stone with a candle in it."""
    stone = prism(b.arch(0.62, 1.15), 0.36, DRYSTONE[1]).finish("grain")
    niche = prism(b.arch(0.26, 0.38), 0.02, p.FLAME, (0, 0.18, 0.5)).gradient(p.GLOW, p.EMBER).finish("glow")
    candle = cylinder(0.035, 0.14, p.WHITE, (0, 0.22, 0.5)) + box((0.38, 0.16, 0.05), DRYSTONE[2], (0, 0.22, 0.45))
    return join([stone, niche, candle, heap((0.29, 0.24, 0.12), (0, 0, 1.1)), drift(0.48)])


def bench() -> Mesh:
    legs = join(rock((0.13, 0.17, 0.18), DRYSTONE[1], (x, 0, 0.12), 3) for x in (-0.32, 0.32))
    return legs + box((0.98, 0.36, 0.08), p.WOOD, (0, 0, 0.28)) + heap((0.2, 0.16, 0.06), (-0.27, 0, 0.37))


def outputs() -> list[Output]:
    home = replace(
        prop("hut", hut, size=(3, 3)), light=(p.GLOW, 3.4, (0.4, 1.6, 0.5)), emits=("smoke", (-0.7, 0.35, 3.1))
    )
    poles = [replace(disc(0.25), x=disc(0.25).x + end) for end in (-1.5, 1.5)]
    swapped: list[Shape] = [replace(pole, x=pole.y, y=pole.x) for pole in poles]
    tiles: list[Tile] = [
        *(prop(f"cairn_{n + 1}", partial(cairn, 4 + n, n), disc(0.33)) for n in range(3)),
        prop("flags_x", flag_line, *poles, size=(4, 1)),
        prop("flags_y", lambda: flag_line().swap_xy(), *swapped, size=(1, 4)),
        *(prop(f"wall_x_{n + 1}", partial(wall, n)) for n in range(2)),
        *(prop(f"wall_y_{n + 1}", partial(lambda seed: wall(seed).swap_xy(), n + 2)) for n in range(2)),
        *(prop(art.__name__, art) for art in (pier, bell_frame, haystack, woodpile, sledge, snow_sheep, bench)),
        replace(prop("niche_stone", niche_stone, disc(0.36)), light=(p.FLAME, 1.9, (0, 0.25, 0.65))),
        *(prop(f"railed_wall_x_{n + 1}", partial(railed_wall, n)) for n in range(2)),
        *(prop(f"railed_wall_y_{n + 1}", partial(lambda seed: railed_wall(seed).swap_xy(), n + 2)) for n in range(2)),
        prop("railed_pier", railed_pier),
    ]
    tiles = having(tiles, "railed_*", height=2, casts_shadow=False)
    tiles = having(tiles, "cairn_*", height=KNEE)
    return [
        Tileset(
            "tilesets/summit_steading.tsx",
            with_colours(128, [home]) + having(with_colours(48, tiles), "flags*", sways=3),
        )
    ]

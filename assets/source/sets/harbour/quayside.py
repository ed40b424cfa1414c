"""What lies about on a fishing quay."""

from itertools import pairwise

import numpy as np

from kit import palette as p
from kit.building import TIMBER, boards, tone
from kit.mesh import Mesh, join
from kit.shapes import ball, beam, blob, box, cone, curve, cylinder, lathe, prism, ring, tube

FISH = p.rgb("#a9c8dc")


def barrel(seed: int = 0) -> Mesh:
    rng = np.random.default_rng(seed)
    body = lathe([(0.18, 0), (0.225, 0.14), (0.235, 0.27), (0.225, 0.4), (0.18, 0.54)], p.WOOD, sides=14, caps=False)
    middles = body.corners.mean(axis=1)
    stave = np.rint(np.arctan2(middles[:, 1], middles[:, 0]) / (2 * np.pi) * 14) % 14
    staves = (body.where(stave == n).smooth(False).paint(tone(TIMBER, rng)) for n in range(14))
    hoops = (lathe([(r, z), (r, z + 0.04)], p.IRON, caps=False) for r, z in ((0.228, 0.1), (0.228, 0.4)))
    return join([*staves, *hoops, cylinder(0.18, 0.51, p.WOOD_LIGHT), ring(0.18, 0.015, p.WOOD, (0, 0, 0.535))])


def barrels() -> Mesh:
    lying = barrel(2).move(z=-0.27).turn(y=90).turn(70).scale(0.85).move(0.24, 0.2, 0.2)
    return barrel().move(-0.24, 0.1) + barrel(1).move(0.14, -0.24) + lying


def crate(seed: int = 0) -> Mesh:
    corners = [(-0.22, 0.03), (0.22, 0.03), (0.22, 0.43), (-0.22, 0.43), (-0.22, 0.03), (0.22, 0.43)]
    battens = (beam((a[0], 0.03, a[1]), (b[0], 0.03, b[1]), 0.055, p.WOOD_LIGHT) for a, b in pairwise(corners))
    side = (boards(0.48, 0.46, seed=seed, width=0.12) + join(battens)).move(y=0.21)
    lid = boards(0.48, 0.48, (p.WOOD, p.WOOD_LIGHT, p.CREAM), seed, 0.12).turn(x=-90).move(0, -0.24, 0.44)
    return join([box((0.42, 0.42, 0.42), p.WOOD_DARK), side, side.swap_xy(), lid])


def crates() -> Mesh:
    top = crate(2).scale(0.75).turn(20).move(-0.12, -0.1, 0.47)
    return (
        crate().move(-0.2, -0.15)
        + crate(1).scale(0.8).turn(-10).move(0.27, 0.1)
        + top
        + sack(1).scale(0.8).move(-0.15, 0.32)
    )


def sack(seed: int = 0) -> Mesh:
    profile = [(0.13, 0), (0.2, 0.08), (0.19, 0.26), (0.06, 0.39), (0.1, 0.47), (0, 0.44)]
    cloth = lathe(profile, p.mix(p.ROPE, p.CREAM, 0.6), sides=12).rough(0.025, 0.12, seed).finish("grain")
    return cloth + ring(0.065, 0.015, p.WOOD, (0, 0, 0.39))


def sacks() -> Mesh:
    return sack().move(-0.18, 0.1) + sack(1).move(0.15, -0.15) + sack(2).scale(0.85).turn(30, y=-20).move(0.2, 0.2)


def fish() -> Mesh:
    """Nose up, hanging from the origin."""
    body = ball((0.05, 0.022, 0.13), FISH, (0, 0, -0.13), 30).paint(p.SLATE, lambda at: at[..., 0] * 22)
    return (body + prism([(0, -0.22), (-0.055, -0.32), (0.055, -0.32)], 0.012, p.SLATE)).finish("gloss")


def tray(width: float = 0.6, depth: float = 0.42, height: float = 0.16) -> Mesh:
    long = join(box((width, 0.03, height), p.WOOD_LIGHT, (0, side * depth / 2, 0)) for side in (-1, 1))
    short = join(box((0.03, depth, height), p.WOOD, (side * width / 2, 0, 0)) for side in (-1, 1))
    return long + short + box((width, depth, height * 0.7), p.WOOD_DARK)


def fish_tray() -> Mesh:
    catch = (fish().turn(n * 9 % 20 - 10, x=90).move(n * 0.1 - 0.2, -0.16, 0.15 + n % 2 * 0.02) for n in range(5))
    return tray() + box((0.56, 0.38, 0.125), p.SNOW) + join(catch)


def fish_boxes() -> Mesh:
    return (
        tray().move(0, -0.15)
        + fish_tray().turn(12).move(0, -0.15, 0.16)
        + fish_tray().scale(0.9).turn(-8).move(0.1, 0.28)
    )


def lobster_pots() -> Mesh:
    bow = [(0, np.cos(a) * 0.17, 0.03 + np.sin(a) * 0.27) for a in np.linspace(0, np.pi, 9)]
    hoops = join(
        tube(bow, 0.018 if n % 3 == 0 else 0.007, p.WOOD_LIGHT if n % 3 == 0 else p.TEAL, 4).move(n * 0.08 - 0.24)
        for n in range(7)
    )
    laths = join(tube([(-0.24, y, z), (0.24, y, z)], 0.008, p.TEAL, 4) for _, y, z in bow)
    pot = box((0.54, 0.38, 0.035), p.WOOD) + hoops + laths
    return join(
        [
            pot.move(0, -0.2),
            pot.turn(6).move(0.05, 0.2),
            pot.turn(-14).move(0, 0, 0.3),
            ball(0.09, p.EMBER, (0.4, 0.25, 0.09)),
        ]
    )


def rope_coil() -> Mesh:
    turns = np.linspace(0, 9 * np.pi, 70)
    coil = np.stack(
        [np.cos(turns) * (0.22 - turns * 0.003), np.sin(turns) * (0.22 - turns * 0.003), 0.03 + turns * 0.004], 1
    )
    return tube([(0.42, -0.25, 0.03), (0.27, -0.17, 0.03), *coil], 0.028, p.ROPE, 6)


def bollard() -> Mesh:
    post = lathe([(0.12, 0), (0.085, 0.06), (0.08, 0.24), (0.13, 0.29), (0.1, 0.35), (0, 0.37)], p.IRON).finish("gloss")
    return post + ring(0.1, 0.022, p.ROPE, (0, 0, 0.11)) + ring(0.1, 0.022, p.ROPE, (0, 0, 0.155))


def anchor() -> Mesh:
    """Upright in the plane y = 0."""
    arms = [(np.sin(a) * 0.34, 0, 0.38 - np.cos(a) * 0.34) for a in np.linspace(-1.3, 1.3, 9)]
    fluke = prism([(0.24, 0.27), (0.42, 0.24), (0.36, 0.45)], 0.04, p.IRON)
    shank = cylinder(0.04, 0.8, p.IRON, (0, 0, 0.03), 8) + beam((-0.22, 0, 0.7), (0.22, 0, 0.7), 0.06, p.IRON)
    eye = ring(0.075, 0.022, p.IRON).turn(x=90).move(z=0.9)
    return join([tube(arms, 0.04, p.IRON), fluke, fluke.scale(-1, 1, 1), shank, eye]).finish("gloss")


def old_anchor() -> Mesh:
    return anchor().mottle(p.COPPER, 0.15).turn(-35, x=14, y=10) + rope_coil().scale(0.9).move(0.1, 0.15)


def life_ring() -> Mesh:
    """Upright in the plane y = 0, centred on the origin."""
    float_ = ring(0.17, 0.055, p.WHITE, sides=16)
    middles = float_.corners.mean(axis=1)
    red = np.sin(4 * np.arctan2(middles[:, 1], middles[:, 0]) + 0.8) > 0
    return (float_.where(red).paint(p.RED) + float_.where(~red)).turn(x=90)


def floats() -> Mesh:
    """Hanging from the origin."""
    hung = (((-0.11, 0, -0.3), p.EMBER), ((0.02, 0.03, -0.48), p.WHITE), ((0.12, 0, -0.26), p.YELLOW))
    return join(
        tube([(0, 0, 0), at], 0.008, p.ROPE, 3) + ball((0.065, 0.065, 0.095), colour, at, 30) for at, colour in hung
    )


def net(width: float, drop: float) -> Mesh:
    """Hanging from z = 0 in the plane y = 0."""

    def knot(across: float, down: float) -> tuple[float, float, float]:
        swag = 0.1 * np.sin(np.pi * across) + 0.08 * down * np.sin(across * 8)
        return (
            (across - 0.5) * width * (1 - 0.12 * down),
            0.05 * down * np.sin(across * 14),
            -down * (drop - 0.15) - swag,
        )

    columns = round(width / 0.11)
    cords = [
        tube(
            [knot((n + side * (row % 2) * 0.5 + 0.5) / columns, row / 12) for row in range(13)],
            0.008,
            p.rgb("#2f7f7c"),
            3,
        )
        for n in range(columns)
        for side in (-1, 1)
    ]
    corks = [ball(0.04, p.EMBER if n % 2 else p.CREAM, knot(n / 6, 1), 14) for n in range(7)]
    return join([*cords, *corks, tube([knot(n / 8, 0) for n in range(9)], 0.013, p.ROPE, 4)])


def rack(height: float = 1.15) -> Mesh:
    posts = (tube([(x, 0, 0), (x * 1.02, 0, height + 0.1)], 0.04, p.DRIFTWOOD) for x in (-0.8, 0.8))
    return join([*posts, tube([(-0.95, 0, height), (0.95, 0, height + 0.02)], 0.03, p.WOOD)]).finish("grain")


def net_rack() -> Mesh:
    return rack() + net(1.5, 0.9).move(0, 0.04, 1.17) + floats().move(0.82, 0.07, 1.1)


def fish_rack() -> Mesh:
    return rack(0.95) + join(fish().scale(1.2 + n % 3 * 0.15).move(n * 0.2 - 0.6, 0.02, 0.93) for n in range(7))


def buoy() -> Mesh:
    body = lathe([(0.2, 0), (0.24, 0.08), (0.17, 0.2)], p.RED) + lathe([(0.17, 0.2), (0.11, 0.36)], p.WHITE)
    return (
        (body + cone(0.11, 0.3, p.RED, (0, 0, 0.36), top=0.02) + ball(0.05, p.YELLOW, (0, 0, 0.7)))
        .turn(y=8)
        .move(z=-0.03)
    )


def driftwood() -> Mesh:
    bough = tube(curve([(-0.45, 0.1, 0.04), (0, -0.05, 0.08), (0.45, 0.08, 0.12)], 8), [0.08, 0.06, 0.025], p.DRIFTWOOD)
    twig = tube(curve([(0, -0.05, 0.08), (0.12, -0.2, 0.2), (0.3, -0.25, 0.28)], 5), [0.04, 0.015], p.DRIFTWOOD)
    return (bough + twig).finish("grain") + blob((0.16, 0.12, 0.025), p.MOSS, (-0.2, 0.2, 0), lumps=0.6)


def sandcastle() -> Mesh:
    sand = p.mix(p.SAND, p.DIRT, 0.4)
    towers = (cone(0.09, 0.2, sand, (x, y, 0), 8, 0.065) for x in (-0.17, 0.17) for y in (-0.17, 0.17))
    flag = cylinder(0.006, 0.2, p.WOOD, (0, 0, 0.33), 4) + prism([(0, 0.44), (0.13, 0.49), (0, 0.53)], 0.006, p.RED)
    pail = cone(0.05, 0.11, p.BLUE, (0.36, 0.05, 0), top=0.07)
    return join([*towers, box((0.34, 0.34, 0.11), sand), cone(0.12, 0.34, sand, sides=8, top=0.075), flag, pail])

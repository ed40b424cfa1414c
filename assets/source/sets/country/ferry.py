"""The ferry as a place to stand on. Its deck is at z = 0, and its bow points along -y."""

import itertools
from dataclasses import replace

import numpy as np

from interface.boats import GAY_COLOURS, WINDOW
from kit import palette as p
from kit.building import porthole, tone
from kit.mesh import Mesh, Point, join
from kit.noise import noise
from kit.output import Output
from kit.shapes import ball, beam, box, cone, curve, cylinder, lathe, loft, polygon, prism, ring, tube
from kit.tileset import Tile, Tileset, prop
from kit.tsx import disc
from sets.harbour import boats, quayside
from sets.harbour.waterfront import WEATHERED
from things.parts import brass, glazing, polished, upright

HALF_BEAM, HALF_DECK, BOW, STERN = 1.62, 4.0, 2.5, 0.85
WATER, BULWARK = -0.6, 0.2
FUNNEL_TOP = (0.0, 0.42, 3.15)


def _ends(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where a line along the deck meets the bow and the stern."""
    share = np.clip(np.abs(x) / HALF_BEAM, 0, 1)
    return -HALF_DECK - BOW * (1 - share) ** 0.55, HALF_DECK + STERN * (1 - share**3) ** 0.5


def _outline(z: float, out: float = 0) -> np.ndarray:
    """Round the hull, which narrows below the deck and whose bulwark rises to the bow."""
    x = HALF_BEAM * np.sin(np.linspace(0, np.pi / 2, 14))
    fore, aft = _ends(x)
    waist = np.linspace(-HALF_DECK, HALF_DECK, 26)[1:-1]
    side = np.concatenate(
        [np.stack([x, fore], 1), np.stack([waist * 0 + HALF_BEAM, waist], 1), np.stack([x, aft], 1)[::-1]]
    )
    rim = np.concatenate([side, side[-2:0:-1] * (-1, 1)])
    rim *= (1 + out / HALF_BEAM + 0.04 * z, 1 + out / (HALF_DECK + STERN) + 0.03 * z)
    sheer = 1 + 1.6 * (np.clip(-rim[:, 1] - HALF_DECK, 0, BOW) / BOW) ** 2 * (z > 0)
    return np.column_stack([rim, z * sheer])


def _planks() -> Mesh:
    rng = np.random.default_rng(1)
    parts = [polygon(_outline(0) - (0, 0, 0.006), p.WOOD_DARK)]
    for number, (left, right) in enumerate(itertools.pairwise(np.linspace(-HALF_BEAM, HALF_BEAM, 17))):
        x = np.array([left + 0.007, right - 0.007])
        fore, aft = _ends(x)
        butts = [np.full(2, y) for y in np.arange(-3.7 + number * 3 % 4 * 0.5, 3.8, 2)]
        for start, end in itertools.pairwise([fore, *butts, aft]):
            corners = [(x[0], start[0] + 0.014, 0), (x[1], start[1] + 0.014, 0), (x[1], end[1], 0), (x[0], end[0], 0)]
            parts.append(polygon(corners, tone(WEATHERED, rng, 0.52, 0.1)))
    return join(parts).finish("grain")


def _paddle_box() -> Mesh:
    """On the +x side. It stays about as low as the bulwark, because whoever is on deck is drawn over it."""
    arch = np.linspace(0, np.pi, 17)
    curve_of_box = [(1.15 * np.cos(a), 0.95 * np.sin(a)) for a in arch]
    trim = (tube([(x, y, z) for x, z in curve_of_box], 0.05, p.RED) for y in (-0.24, 0.24))
    rays = (
        beam((x * 0.28, 0.245, 0.1 + z * 0.25), (x * 0.84, 0.245, 0.06 + z * 0.78), 0.04, p.TEAL, 0.07)
        for x, z in curve_of_box[1:-1]
    )
    rng = np.random.default_rng(2)
    churn = (
        ball((size * 1.6, size, 0.03), p.FOAM, (x, rng.uniform(0.25, 0.36), 0), 24).finish("glow")
        for x, size in zip(np.linspace(-1.2, 1.5, 16), rng.uniform(0.06, 0.13, 16), strict=True)
    )
    hub = ball((0.17, 0.06, 0.17), p.BRASS, (0, 0.25, 0.18))
    return (
        join([prism(curve_of_box, 0.48, p.WHITE), hub, *trim, *rays, *churn])
        .swap_xy()
        .move(HALF_BEAM + 0.26, 0.6, WATER)
    )


def deck() -> Mesh:
    strakes = (
        (WATER, p.CRIMSON),
        (-0.46, p.NAVY),
        (-0.31, p.NAVY),
        (-0.16, p.NAVY),
        (-0.02, p.WHITE),
        (BULWARK, p.WHITE),
    )
    skin = (
        loft([_outline(low, 0.03), _outline(high, 0.01)], colour)
        for (low, colour), (high, _) in itertools.pairwise(strakes)
    )
    top, waterline = _outline(BULWARK), _outline(WATER)
    lining = loft([_outline(-0.01, -0.02), _outline(BULWARK, -0.02)], p.CREAM)
    frames = (box((0.07, 0.07, z), p.WOOD, (x * 0.975, y * 0.99, 0)) for x, y, z in top[::3])
    lace = (0.2 + 0.11 * noise(waterline * 4))[:, None]
    foam = loft([waterline, waterline + (_outline(WATER, 1) - waterline) * lace], p.mix(p.FOAM, p.SHALLOWS, 0.25))
    ports = (
        upright(ring(0.075, 0.02, p.BRASS) + cylinder(0.07, 0.01, WINDOW)).swap_xy().move(HALF_BEAM + 0.02, y, -0.22)
        for y in (-3.5, -2.7, -1.9, -1.1, 2.3, 3.1, 3.9)
    )
    capstan = lathe([(0.2, 0), (0.11, 0.08), (0.1, 0.24), (0.19, 0.3)], p.TEAL) + ball(
        (0.15, 0.15, 0.06), p.BRASS, (0, 0, 0.3)
    )
    paddles = _paddle_box()
    return join(
        [
            _planks(),
            *skin,
            lining,
            *frames,
            tube([*top, top[0]], 0.06, p.WOOD_LIGHT),
            foam.finish("glow"),
            *ports,
            paddles,
            paddles.where(paddles.corners[..., 2].max(axis=1) > WATER + 0.04).scale(-1, 1, 1),
            capstan.move(0, -5.2),
            quayside.rope_coil().move(-0.65, -4.65),
            quayside.rope_coil().scale(0.8).turn(120).move(0.7, 4.35),
            quayside.life_ring().move(-0.4, HALF_DECK + STERN + 0.07, -0.08),
            tube([top[0] + (0, 0.3, -0.08), top[0] + (0, -0.5, 0.2)], [0.06, 0.035], p.WOOD),
        ]
    )


def _pane(width: float, height: float) -> Mesh:
    glass = box((width, 0.05, height), WINDOW).gradient(WINDOW, p.mix(WINDOW, p.CYAN, 0.45)).finish("gloss")
    return glass + box((width + 0.09, 0.035, height + 0.09), p.WOOD, (0, 0, -0.045))


def cabin() -> Mesh:
    saloon = [
        box((2.7, 1.7, 1.25), p.CREAM, bevel=0.05),
        box((2.76, 1.76, 0.16), p.WOOD),
        box((2.98, 1.98, 0.1), p.TERRACOTTA, (0, 0, 1.25), 0.04),
        *(box((0.025, 1.9, 0.02), p.darker(p.TERRACOTTA, 0.12), (x, 0, 1.345)) for x in np.linspace(-1.2, 1.2, 7)),
        *(_pane(0.36, 0.4).move(y=1.35, z=0.58).swap_xy().move(y=y) for y in (-0.52, 0, 0.52)),
        _pane(0.44, 0.4).move(-0.85, 0.85, 0.58),
        box((0.66, 0.04, 1.08), p.WOOD, (0, 0.87, 0)) + box((0.54, 0.06, 1.0), p.TEAL, (0, 0.88, 0.02)),
        porthole(False, 0.12, p.BRASS).move(0, 0.86, 0.72) + ball(0.035, p.BRASS, (0.2, 0.93, 0.48), 20),
        quayside.life_ring().scale(1.15).move(0.85, 0.9, 0.7),
    ]
    wheelhouse = [
        box((1.7, 0.85, 0.85), p.CREAM, bevel=0.04),
        box((1.95, 1.08, 0.09), p.TERRACOTTA, (0, 0, 0.85), 0.04),
        *(_pane(0.36, 0.34).move(x, 0.425, 0.34) for x in (-0.55, 0.55)),
        _pane(0.55, 0.34).move(y=0.85, z=0.34).swap_xy(),
    ]
    x, y, z = FUNNEL_TOP
    bands = ((0.33, 0, 1.1, p.RED), (0.335, 1.1, 0.24, p.WHITE), (0.33, 1.34, 0.2, p.RED), (0.36, 1.54, 0.26, p.INK))
    funnel = join(cylinder(radius, tall, colour, (0, 0, up), 24) for radius, up, tall, colour in bands)
    funnel += ring(0.34, 0.03, p.IRON, (0, 0, 1.8)) + ring(0.35, 0.04, p.BRASS, (0, 0, 0.03))
    whistle = brass(cylinder(0.02, 1, p.BRASS, (0.38, 0, 0)) + cylinder(0.05, 0.18, p.BRASS, (0.38, 0, 0.95)))
    cowl = tube(curve([(0, 0, 0), (0, 0, 0.25), (0, 0.16, 0.38)], 8), [0.08, 0.08, 0.14], p.WHITE, 12)
    cowl += ball((0.11, 0.03, 0.11), p.RED).turn(x=20).move(0, 0.165, 0.385)
    return polished(
        join(
            [
                *saloon,
                join(wheelhouse).move(0, -0.42, 1.35),
                (funnel + whistle).move(x, y, z - 1.8),
                *(cowl.move(side, 0.5, 1.35) for side in (-1.05, 1.05)),
            ]
        )
    )


def _flags(start: Point, end: Point, first: int) -> Mesh:
    line = np.linspace(start, end, 10) - np.outer(np.sin(np.linspace(0, np.pi, 10)), (0, 0, 0.14))
    flags = (
        polygon([a, b, (a + b) / 2 + np.array([np.sign(b[0]) * 0.24, 0.03, -0.06])], GAY_COLOURS[(first + number) % 7])
        for number, (a, b) in enumerate(itertools.pairwise(line[:-2]))
    )
    return join([tube(line, 0.01, p.ROPE, 4), *flags])


def mast() -> Mesh:
    """Its flags hang from the yard to the foot, so that it keeps to its own cell on the deck."""
    pole = tube([(0, 0, 0), (0, 0, 3.7)], [0.09, 0.045], p.WOOD, 10).finish("grain")
    foot = cone(0.2, 0.14, p.WOOD_DARK, top=0.14) + join(
        ring(0.095, 0.02, p.ROPE, (0, 0, 0.5 + n * 0.04)) for n in range(4)
    )
    yard = tube([(-0.85, 0, 2.95), (0, 0, 2.95), (0.85, 0, 2.95)], [0.025, 0.045, 0.025], p.WOOD_LIGHT)
    lifts = (tube([(side * 0.82, 0, 2.95), (0, 0, 3.5)], 0.008, p.ROPE, 4) for side in (-1, 1))
    strings = (_flags((side * 0.82, 0, 2.95), (side * 0.1, 0, 0.7), 2 + side * 2) for side in (-1, 1))
    lamp = glazing(0.1, 0.135, 0.27, False, 0.022) + cone(0.17, 0.13, p.TEAL, (0, 0, 0.28), 6).turn(45)
    bracket = beam((0, 0, 2.1), (0.18, 0.18, 2.1), 0.05, p.IRON)
    top = ball(0.07, p.BRASS, (0, 0, 3.74)) + boats.pennant(p.RED).scale(1.7).move(z=3.52)
    return polished(
        join([pole, foot, join([yard, *lifts, *strings]).turn(-25), lamp.move(0.17, 0.17, 2.13), bracket, top])
    )


def outputs() -> list[Output]:
    tiles = [
        Tile("ferry_deck", deck, (3, 8), floor=None, properties={"ground": "wood"}),
        replace(prop("ferry_cabin", cabin, size=(3, 2)), emits=("smoke", FUNNEL_TOP)),
        prop("ferry_mast", mast, disc(0.2)),
    ]
    return [Tileset("tilesets/ferry.tsx", tiles)]

"""The Harbour's buildings. Each has a twin with lit windows, and its door in the middle of a cell's side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import TIMBER, awning, boards, chimney, clapboard, door, ivy, masonry, porthole, ramp_of, window
from kit.mesh import Mesh, Point, join
from kit.output import Output
from kit.shapes import ball, beam, box, cone, cylinder, lathe, prism, ring, tube
from kit.tileset import Tile, Tileset, having, prop
from sets.harbour.boats import hull, pennant
from sets.harbour.house import CLAY, SEA_GREEN, SLATES, House, quoins
from sets.harbour.quayside import anchor, barrel, floats, life_ring, net
from sets.harbour.village import loaf, logs

BRICK = (p.rgb("#9c4f42"), p.rgb("#c97455"), p.rgb("#e5a377"))
DRIFT = (p.rgb("#85705f"), p.DRIFTWOOD, p.rgb("#d8c6a8"))


def cottage(lit: bool) -> Mesh:
    house = House(3.5, 2.5, 1.5, 1.35)
    return join(
        [
            house.walls(p.PLASTER),
            house.frame(p.WOOD_DARK, (-0.1,)),
            house.roof(CLAY),
            house.dormer(0.5, lit, CLAY),
            house.front(door(p.TEAL), 0.5),
            house.front(window(lit, p.TEAL, p.RED), -0.92, 0.62),
            house.front(ivy(0.4, 1.25, 1, p.PINK), 1.35),
            house.gable(window(lit, p.TEAL, p.YELLOW), 0, 0.65),
            house.gable(porthole(lit), 0, 1.9),
            chimney(1.2).move(-1.05, 0.15, 2.1),
        ]
    )


def thatched_cottage(lit: bool) -> Mesh:
    house = House(3.4, 2.4, 1.45, 1.3)
    return join(
        [
            house.walls(p.WHITE),
            house.thatch(),
            house.front(door(p.RED, height=1.05), -0.5),
            house.front(window(lit, p.BLUE, p.PINK, height=0.42), 0.8, 0.56),
            house.front(ivy(0.3, 1.1, 2), -1.35),
            house.gable(window(lit, p.BLUE, p.RED), -0.35, 0.62),
            house.gable(ivy(0.5, 1.6, 3, p.YELLOW), 0.75),
            house.gable(window(lit, width=0.3, height=0.32), 0, 1.65),
            chimney(1.1, BRICK).move(-0.9, 0.1, 2.25),
        ]
    ).swap_xy()


def bakery(lit: bool) -> Mesh:
    house = House(2.5, 3.4, 1.65, 1.6)
    counter = box((1.4, 0.3, 0.42), p.WOOD, (0, 0.15, 0)) + join(
        loaf(n).move(n * 0.26 - 0.52, 0.19, 0.42) for n in range(5)
    )
    twist = [(0.2 * np.sin(2 * t) * (1 + 0.2 * np.cos(t)), 0.1, 0.17 * np.cos(3 * t)) for t in np.linspace(0, 6.3, 48)]
    emblem = cylinder(0.34, 0.07, p.WOOD_DARK, sides=20).turn(x=-90) + tube(twist, 0.036, p.STRAW)
    oven = lathe([(0.42, 0), (0.44, 0.45), (0.34, 0.75), (0.1, 0.92)], p.PLASTER).finish("grain")
    return join(
        [
            house.walls(p.rgb("#f7cdb2")),
            house.frame(p.WOOD),
            house.roof(CLAY, p.WHITE, 2),
            house.gable(door(p.RED), -0.5),
            house.gable(window(lit, width=1.1, height=0.55), 0.82, 0.58),
            house.gable(counter, 0.82),
            house.gable(awning(1.55, 0.42, (p.RED, p.WHITE), 0.2), 0.82, 1.55),
            house.gable(emblem, 0, 2.15),
            house.gable(ivy(0.25, 1.2, 5), -1.35),
            house.front(window(lit, p.RED, p.WHITE), -0.5, 0.68),
            house.front(oven.scale(1, 0.7, 1), 0.55),
            house.front(chimney(2.1, BRICK, 0.42).move(y=-0.02), 0.55, 0.6),
        ]
    ).swap_xy()


def _cupola() -> Mesh:
    posts = (box((0.06, 0.06, 0.42), p.WHITE, (x, y, 0.4)) for x in (-0.21, 0.21) for y in (-0.21, 0.21))
    bell = lathe([(0.14, 0.5), (0.09, 0.57), (0.07, 0.72), (0, 0.76)], p.BRASS).finish("metal")
    cap = lathe([(0.47, 0.8), (0.22, 0.98), (0.03, 1.3)], p.VERDIGRIS, sides=4)
    staff = cylinder(0.015, 0.5, p.IRON, (0, 0, 1.25), 6) + pennant(p.RED).move(z=1.66)
    return join([box((0.52, 0.52, 0.42), p.WHITE), *posts, bell, cap, staff])


def harbour_office(lit: bool) -> Mesh:
    house = House(3.5, 2.4, 1.75, 1.05)
    navy = ramp_of(p.rgb("#6ea6c9"), 0.1)
    return join(
        [
            house.walls(p.WHITE, 0.5),
            house.front(clapboard(3.5, 1.25, navy), 0, 0.5),
            house.gable(clapboard(2.4, 1.2, navy), 0, 0.5),
            house.frame(p.WHITE, base=0.5).scale(1.015, 1.02, 1),
            house.roof(CLAY, p.WHITE, 3),
            _cupola().move(0.1, 0, 2.5),
            house.front(door(p.NAVY), -0.5),
            house.front(awning(1.0, 0.4, (p.NAVY, p.WHITE), 0.16), -0.5, 1.46),
            house.front(window(lit, p.NAVY, p.RED, 0.66, 0.52).move(y=0.03), 0.85, 0.74),
            house.front(life_ring().move(y=0.11), -1.33, 0.98),
            house.gable(window(lit, p.NAVY).move(y=0.03), 0, 0.8),
            house.gable(anchor().scale(0.55).move(y=0.06), 0, 1.82),
            chimney(0.9).move(-1.2, 0.3, 2.1),
        ]
    )


def boathouse(lit: bool) -> Mesh:
    house = House(3.5, 2.6, 1.35, 1.3)
    red = ramp_of(p.rgb("#cf5543"), 0.12)
    oar = beam((0, 0, -0.45), (0, 0, 0.3), 0.035, p.WOOD_LIGHT) + box((0.11, 0.03, 0.3), p.WHITE, (0, 0, 0.25))
    return join(
        [
            house.walls(red[0], 0.18),
            house.front(boards(3.5, 1.35, red)),
            house.gable(boards(2.6, house.under_roof, red, 1)),
            *(house.front(box((0.13, 0.13, 1.3), p.WHITE), x) for x in (-1.75, 1.75)),
            house.gable(box((0.13, 0.13, 1.3), p.WHITE), -1.3),
            house.roof(SEA_GREEN, p.WHITE, 4),
            house.gable(door(p.WOOD_LIGHT, 1.3, 1.45, ramp_of(p.WHITE, 0.04))),
            house.gable(porthole(lit), 0, 1.88),
            house.front(window(lit), -0.9, 0.55),
            house.front(window(lit), 1.0, 0.55),
            house.front(join(oar.turn(y=tilt).move(y=0.08) for tilt in (-35, 35)), 0.05, 0.62),
            house.gable(floats().move(y=0.08), 0.98, 1.05),
        ]
    )


def net_shed(lit: bool) -> Mesh:
    """Its roof is an old boat."""
    house = House(2.2, 1.45, 1.2, 0.1)
    return join(
        [
            box((2.2, 1.45, 1.2), DRIFT[0]),
            house.front(boards(2.2, 1.2, DRIFT)),
            house.gable(boards(1.45, 1.2, DRIFT, 1)),
            hull(3.5, 1.95, 0.8, p.TEAL, p.WHITE, sheer=0.0, fullness=4).scale(1, 1, -1).move(z=1.92),
            house.front(door(p.YELLOW, 0.55, 0.98, TIMBER)),
            house.front(porthole(lit, 0.14, p.BRASS), -0.72, 0.68),
            house.front(floats().move(y=0.08), 0.72, 0.95),
            house.gable(net(1.1, 0.85).move(y=0.07), 0, 1.05),
            cylinder(0.06, 0.6, p.IRON, (-0.6, 0.3, 1.6)) + cone(0.13, 0.1, p.IRON, (-0.6, 0.3, 2.22)),
            barrel().scale(0.8).move(1.28, 0.7),
        ]
    )


def townhouse(lit: bool) -> Mesh:
    house = House(2.4, 2.4, 2.3, 1.35)
    green = p.rgb("#3f8f6c")
    return join(
        [
            house.walls(p.rgb("#f6d27c")),
            quoins(house, 2.2),
            house.roof(SLATES, p.WHITE, 5),
            house.gable(door(green)),
            *(house.gable(window(lit, None, p.RED, 0.4), y, 1.55) for y in (-0.55, 0.55)),
            house.gable(porthole(lit), 0, 2.65),
            house.gable(ivy(0.25, 1.2, 7, p.MAUVE), -0.78),
            house.front(window(lit, green), 0, 0.6),
            house.front(window(lit, green, p.PINK), 0, 1.5),
            chimney(1.1, BRICK).move(-0.6, 0.45, 2.75),
        ]
    ).swap_xy()


def keepers_cottage(lit: bool) -> Mesh:
    house = House(2.5, 2.3, 1.45, 1.2)
    vane = cylinder(0.015, 0.55, p.IRON, sides=6) + ring(0.09, 0.014, p.BRASS).turn(45, x=90).move(z=0.42)
    arrow = prism([(-0.25, -0.05), (0.25, 0), (-0.25, 0.05)], 0.02, p.BRASS, (0, 0, 0.25)).turn(-45)
    return join(
        [
            house.walls(p.WHITE, 0),
            house.front(masonry(2.6, 1.42, seed=4)),
            house.gable(masonry(2.4, 1.42, seed=5)),
            house.roof(SLATES, p.WOOD_DARK, 6),
            house.front(door(p.YELLOW).move(y=0.03)),
            house.front(porthole(lit, frame=p.BRASS).move(y=0.03), -0.85, 0.8),
            house.front(ivy(0.35, 1.3, 9, p.WHITE), 0.95),
            house.gable(window(lit, p.YELLOW).move(y=0.04), -0.1, 0.75),
            house.gable(porthole(lit), 0, 1.85),
            house.gable(logs(0.9, 2).scale(1, 0.5, 1).move(y=0.14), 0.2),
            (vane + arrow + ball(0.03, p.BRASS, (0, 0, 0.56))).move(1.1, 0, 2.7),
            chimney(1.0).move(-0.75, 0.1, 2.1),
        ]
    )


def _pair(art: Callable[[bool], Mesh], size: tuple[int, int], glow: Point, smoke: Point | None) -> list[Tile]:
    dark = replace(prop(art.__name__, partial(art, False), size=size), emits=("smoke", smoke) if smoke else None)
    return [dark, replace(dark, name=f"{dark.name}_lit", art=partial(art, True), light=(p.GLOW, 2.2, glow))]


def outputs() -> list[Output]:
    tiles = [
        *_pair(cottage, (4, 3), (-0.92, 1.35, 0.85), (-1.05, 0.15, 3.5)),
        *_pair(thatched_cottage, (3, 4), (-0.35, 1.8, 0.85), (0.1, -0.9, 3.55)),
        *_pair(bakery, (4, 3), (0.82, 1.35, 0.8), (1.68, 0.55, 2.9)),
        *_pair(harbour_office, (4, 3), (0.85, 1.3, 1.0), (-1.2, 0.3, 3.2)),
        *_pair(boathouse, (4, 3), (1.0, 1.4, 0.8), None),
        *_pair(net_shed, (3, 2), (-0.72, 0.8, 0.68), (-0.6, 0.3, 2.3)),
        *_pair(townhouse, (3, 3), (0.55, 1.3, 1.8), (0.45, -0.6, 4.05)),
        *_pair(keepers_cottage, (3, 3), (-0.85, 1.25, 0.8), None),
    ]
    return [Tileset("tilesets/harbour_buildings.tsx", having(tiles, "*_lit", window=True))]

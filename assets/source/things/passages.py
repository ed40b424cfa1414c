"""Doors, gates and bridges. Each is modelled along x and fills its cell, so that a row of them joins."""

import itertools
from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, box, cone, cylinder, prism
from kit.tileset import Tile, Tileset
from things.effects import Drowned
from things.parts import DEEP_ENAMEL, ENAMEL, GOLD, both_sides, brass, enamel, flame_outline, hoop, rod, stud, upright
from things.states import state

OPENING, SPRING, DOOR_TOP = 0.38, 1.2, 1.76


def _arch(x: float) -> float:
    return SPRING + float(np.sqrt(max(OPENING**2 - x**2, 0)))


def _doorway() -> Mesh:
    jamb = [
        box((0.12, 0.3, 0.3), p.mix(p.PALE_STONE, p.STONE, 0.5 * (row % 2)), (0.44, 0, row * 0.3)) for row in range(4)
    ]
    edges = [*OPENING * np.sin(np.linspace(0, np.pi / 2, 6)), 0.5]
    spandrel = [
        prism([(a, _arch(a)), (b, _arch(b)), (b, DOOR_TOP), (a, DOOR_TOP)], 0.27, p.PALE_STONE)
        for a, b in itertools.pairwise(edges)
    ]
    stone = both_sides(join([*jamb, *spandrel])) + box((1, 0.36, 0.1), p.STONE, (0, 0, DOOR_TOP))
    trim = rod([(OPENING * np.cos(a), 0.14, SPRING + OPENING * np.sin(a)) for a in np.linspace(0, np.pi, 14)], 0.024)
    badge = brass(prism(flame_outline(0.1), 0.32, GOLD, (0, 0, 1.66)))
    return join([stone.finish("grain"), trim, badge, box((0.78, 0.3, 0.025), p.STONE)])


def door(opened: bool) -> Mesh:
    edges = np.linspace(0.004, OPENING, 4)
    planks = [
        prism([(a, 0.03), (b - 0.01, 0.03), (b - 0.01, _arch(b - 0.01)), (a, _arch(a))], 0.05, ENAMEL).paint(
            DEEP_ENAMEL, 0.25 * (number % 2)
        )
        for number, (a, b) in enumerate(itertools.pairwise(edges))
    ]
    straps = [
        brass(box((0.3, 0.075, 0.06), GOLD, (0.23, 0, z))) + stud(0.045, (0.09, 0, z + 0.03)) for z in (0.26, 1.1)
    ]
    backing = box((OPENING, 0.02, SPRING), p.INK, (OPENING / 2, 0, 0))
    leaf = join([*planks, *straps, backing]).move(y=0.08)
    if opened:
        return _doorway() + both_sides(leaf.scale(0.7, 1, 1).move(0.3 * OPENING).turn(88, about=(OPENING, 0.08, 0)))
    lock = upright(brass(cylinder(0.13, 0.03, GOLD))) + upright(cylinder(0.042, 0.04, p.INK, (0, -0.03, 0)))
    lock += prism([(-0.035, -0.08), (0.035, -0.08), (0.012, 0.02), (-0.012, 0.02)], 0.08, p.INK)
    return join([_doorway(), both_sides(leaf), lock.move(0, 0.11, 0.72)])


def gate(opened: bool) -> Mesh:
    """Its bars sink into the sill."""
    post = enamel(box((0.1, 0.16, 0.92), ENAMEL, (0.45, 0, 0.1))) + box((0.13, 0.24, 0.2), p.PALE_STONE, (0.435, 0, 0))
    post += brass(box((0.12, 0.2, 0.05), GOLD, (0.44, 0, 1))) + stud(0.06, (0.44, 0, 1.1))
    sill = box((1, 0.2, 0.035), p.STONE).finish("grain") + box((0.76, 0.07, 0.04), p.INK)
    bars = []
    for x in np.linspace(-0.3, 0.3, 5):
        top = 0.04 if opened else 1.02 - abs(x) * 0.4
        bars += [cylinder(0.022, top, GOLD, (x, 0, 0), 8), cone(0.045, 0.06 if opened else 0.14, GOLD, (x, 0, top), 4)]
    if opened:
        return join([both_sides(post), sill, brass(join(bars))])
    rails = [box((0.82, 0.055, 0.06), DEEP_ENAMEL, (0, 0, z)) for z in (0.17, 0.74)]
    boss = upright(enamel(cylinder(0.16, 0.07, ENAMEL, (0, 0, -0.035))) + hoop(0.165, 0.025, 0.03))
    boss += brass(prism(flame_outline(0.11), 0.1, GOLD))
    return join([both_sides(post), sill, brass(join(bars)), *rails, boss.move(z=0.49)])


def bridge(raised: bool) -> Mesh:
    rng = np.random.default_rng(4)
    planks = [
        box((0.19, 0.98, 0.05), p.mix(p.WOOD_LIGHT, p.WOOD, rng.uniform(0, 0.55)), (x, 0, 0.01)).finish("grain")
        for x in np.linspace(-0.4, 0.4, 5)
    ]
    if not raised:
        return join(plank.turn(rng.uniform(-5, 5)).scale(0.9) for plank in planks)
    kerb = enamel(box((1, 0.07, 0.1), ENAMEL, (0, 0.465, 0), 0.006))
    kerb += join(ball((0.035, 0.035, 0.03), GOLD, (x, 0.465, 0.1), 30) for x in (-0.25, 0.25))
    return join([box((1, 0.94, 0.02), p.WOOD_DARK), *planks, kerb, kerb.turn(180)])


def _tiles(axis: str) -> list[Tile]:
    def along(model: Callable[[bool], Mesh], opened: bool) -> Mesh:
        return model(opened) if axis == "x" else model(opened).swap_xy()

    return [
        state(f"door_{axis}/closed", partial(along, door, False)),
        state(f"door_{axis}/open", partial(along, door, True)),
        state(f"gate_{axis}/closed", partial(along, gate, False)),
        state(f"gate_{axis}/open", partial(along, gate, True)),
        state(f"bridge_{axis}/closed", partial(along, bridge, False), Drowned(), frames=6, frame_ms=200, flat=True),
        state(f"bridge_{axis}/open", partial(along, bridge, True), flat=True),
    ]


def outputs() -> list[Output]:
    return [Tileset("looks/passages.tsx", _tiles("x") + _tiles("y"), "look")]

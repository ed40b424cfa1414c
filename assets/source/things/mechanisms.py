"""Chests, signs, switches, sluices, plates and pads."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, box, cone, curve, cylinder, lathe, prism, ring, tube
from kit.tileset import Tileset
from things.effects import Gleam, Halo, Motes, Rim
from things.parts import (
    DEEP_ENAMEL,
    ENAMEL,
    GOLD,
    around,
    both_sides,
    brass,
    enamel,
    facing,
    flame_outline,
    hoop,
    inlay,
    plinth,
    rod,
    star,
    stud,
    upright,
)
from things.states import state


def _vault(radius: float, length: float) -> Mesh:
    """Half a barrel, along x."""
    return prism(
        [(radius * np.cos(a), radius * 0.8 * np.sin(a)) for a in np.linspace(0, np.pi, 8)], length, ENAMEL
    ).turn(90)


def chest(opened: bool) -> Mesh:
    walls = [box((0.64, 0.05, 0.1), ENAMEL, (0, 0.19, z), 0.008) for z in (0.03, 0.13, 0.23)]
    walls += [box((0.05, 0.42, 0.1), ENAMEL, (0.3, 0, z), 0.008) for z in (0.03, 0.13, 0.23)]
    trim = [box((0.08, 0.08, 0.34), GOLD, (x, 0.19, 0)) for x in (-0.3, 0.3)]
    trim += [box((0.66, 0.06, 0.035), GOLD, (0, 0.195, 0.31)), box((0.06, 0.44, 0.035), GOLD, (0.305, 0, 0.31))]
    body = around(join(walls) + brass(join(trim)), 2) + box((0.58, 0.36, 0.16), p.darker(p.CRIMSON, 0.4))
    bands = brass(both_sides(_vault(0.235, 0.07).move(0.3) + _vault(0.228, 0.035).move(0.12)))
    hasp = brass(box((0.14, 0.04, 0.17), GOLD, (0, 0.23, -0.11))) + box((0.03, 0.02, 0.07), p.INK, (0, 0.247, -0.07))
    lid = join([enamel(_vault(0.215, 0.64)), bands, hasp, box((0.54, 0.34, 0.01), p.CRIMSON, (0, 0, -0.012))])
    return (body + lid.move(z=0.345).turn(x=105 * opened, about=(0, -0.22, 0.345))).turn(-12)


def sign() -> Mesh:
    frame = enamel(box((0.66, 0.06, 0.46), ENAMEL)) + box((0.56, 0.02, 0.36), p.CREAM, (0, 0.03, 0.05))
    words = [(-0.1, 0.2, 0.31), (0.13, 0.16, 0.31), (-0.14, 0.12, 0.22), (0.08, 0.24, 0.22), (-0.07, 0.26, 0.13)]
    writing = join(box((width, 0.01, 0.03), p.WOOD_DARK, (x, 0.04, z)) for x, width, z in words)
    crest = brass(prism([(-0.37, 0.45), (0.37, 0.45), (0.37, 0.48), (0, 0.58), (-0.37, 0.48)], 0.09, GOLD))
    board = join([frame, writing, crest, both_sides(stud(0.03, (0.3, 0.03, 0.03)))]).turn(x=12).move(0, 0.07, 0.46)
    post = box((0.09, 0.09, 0.62), p.WOOD).finish("grain")
    return (board + post).turn(-30) + plinth(0.13, 0.08)


def _telltale(on: bool, radius: float) -> Mesh:
    return ball(radius, p.GLOW).finish("glow") if on else ball(radius, p.RED).finish("gloss")


def switch(on: bool) -> Mesh:
    cheek = _vault(0.24, 0.07).turn(90).move(0, 0.08, 0.1)
    quadrant = brass(_vault(0.265, 0.025).turn(90)).move(0, 0.05, 0.1)
    housing = around(enamel(cheek) + quadrant, 2) + _vault(0.21, 0.1).turn(90).paint(p.INK).move(z=0.1)
    lever = rod([(0, 0, 0), (0, 0, 0.58)], 0.03) + hoop(0.04, 0.018, 0.53) + _telltale(on, 0.085).move(z=0.63)
    thrown = lever.turn(y=36 if on else -36).move(z=0.13)
    return plinth(0.34, 0.1) + facing(join([housing, thrown, stud(0.055, (0, 0.12, 0.17))]))


def sluice(on: bool) -> Mesh:
    """A wheel that winds a board up, and lets the water through."""
    post = box((0.12, 0.16, 0.95), p.WOOD, (0.33, 0, 0)).finish("grain") + box((0.2, 0.3, 0.2), p.STONE, (0.35, 0, 0))
    frame = both_sides(post + stud(0.05, (0.33, 0, 1.06))) + enamel(box((0.86, 0.2, 0.11), ENAMEL, (0, 0, 0.92)))
    lift = 0.4 * on
    board = join(enamel(box((0.56, 0.06, 0.14), ENAMEL, (0, 0, z))) for z in (0.03, 0.17, 0.31))
    board += both_sides(brass(box((0.05, 0.08, 0.42), GOLD, (0.17, 0, 0.03))))
    rack = rod([(0, 0, 0.4), (0, 0, 1.12)], 0.03) + _telltale(on, 0.06).move(z=1.15)
    spoke = rod([(0, 0, 0), (0.32, 0, 0)], 0.018) + stud(0.032, (0.33, 0, 0))
    wheel = upright(join([hoop(0.24, 0.03), around(spoke, 6, 30 * on), stud(0.065, (0, 0, 0.01))])).move(0, 0.17, 0.88)
    parts = [frame, (board + rack).move(z=lift), wheel, box((0.56, 0.44, 0.02), p.ROCK_DARK)]
    if on:
        for x in np.linspace(-0.21, 0.21, 5):
            stream = tube(curve([(x, -0.05, 0.26), (x, 0.12, 0.2), (x * 1.1, 0.28, 0.02)]), 0.065, p.SEA)
            parts += [stream.gradient(p.FOAM, p.SEA), ball(0.07, p.FOAM, (x * 1.2, 0.3, 0.03))]
    return join(parts).turn(-25)


def plate(on: bool) -> Mesh:
    kerb = around(box((0.86, 0.08, 0.035), p.PALE_STONE, (0, 0.39, 0)), 4) + around(stud(0.045, (0.39, 0.39, 0.03)), 4)
    top = 0.02 if on else 0.11
    slab = brass(box((0.66, 0.66, top), GOLD)) + enamel(box((0.56, 0.56, top + 0.008), ENAMEL))
    badge = facing(inlay(flame_outline(0.25), GOLD, (0, 0.02, top + 0.012)))
    if on:
        rays = around(inlay([(-0.03, 0.22), (0.03, 0.22), (0, 0.34)], p.GLOW, (0, 0, top + 0.012)), 8)
        groove = box((0.72, 0.72, 0.022), p.GLOW) + (badge.scale(0.8, 0.8, 1) + rays).paint(p.SUNLIGHT)
        return join([kerb, slab, groove.finish("glow")])
    return join([kerb, slab, badge, box((0.72, 0.72, 0.01), p.INK)])


def pad(on: bool) -> Mesh:
    dais = lathe([(0.52, 0), (0.5, 0.04)], p.PALE_STONE, sides=28).finish("grain") + hoop(0.41, 0.022, 0.04)
    face = cylinder(0.4, 0.048, p.LAPIS if on else DEEP_ENAMEL, sides=28)
    points = around(brass(cone(0.05, 0.16 if on else 0.05, GOLD, (0.47, 0, 0.04), 4)), 4)
    if not on:
        return join([dais, face, points, brass(inlay(star(4, 0.3, 0.08), GOLD, (0, 0, 0.052))).turn(45)])
    arm = tube(
        [(t * 0.36 * np.cos(t * 4), t * 0.36 * np.sin(t * 4), 0.05) for t in np.linspace(0, 1, 16)], 0.026, p.CYAN
    )
    light = around(arm, 3) + ring(0.37, 0.016, p.CYAN, (0, 0, 0.05)) + ball((0.1, 0.1, 0.03), p.WHITE, (0, 0, 0.06))
    return join([dais, face, points, light.finish("glow")])


def outputs() -> list[Output]:
    ground = (0, 0, 0.05)
    tiles = [
        state("chest/closed", partial(chest, False), Gleam(), Rim(), frames=10, frame_ms=160),
        state("chest/open", partial(chest, True), Rim()),
        state("sign/idle", sign, Rim()),
        state("switch/off", partial(switch, False), Rim()),
        state("switch/on", partial(switch, True), Rim()),
        state("sluice/off", partial(sluice, False), Rim()),
        state("sluice/on", partial(sluice, True), Rim(), emits=("glints", (0.1, 0.3, 0.1))),
        state("plate/off", partial(plate, False), Rim(), flat=True),
        state("plate/on", partial(plate, True), Rim(), flat=True, light=(p.GLOW, 1.2, ground)),
        state("pad/off", partial(pad, False), Rim(), flat=True),
        state(
            "pad/on",
            partial(pad, True),
            Rim(),
            Halo(ground, 36, p.CYAN),
            Motes(0.36, p.lighter(p.CYAN, 0.5)),
            frames=10,
            flat=True,
            light=(p.CYAN, 2.2, ground),
            emits=("glints", (0, 0, 0.3)),
        ),
    ]
    return [Tileset("looks/mechanisms.tsx", tiles, "look")]

"""What the Harbour and Amberwood put in the player's pockets. They are mostly seen as icons, so they keep still."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import GREEN, tree
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, box, cone, curve, cylinder, lathe, prism, ring, tube
from kit.tileset import Tileset
from things.effects import Rim
from things.parts import flame_outline, upright
from things.pickups import HOVER, presented
from things.states import state


def iron_key() -> Mesh:
    teeth = (box((0.13, 0.05, 0.05), p.STONE, (0.07, 0, z)) for z in (-0.28, -0.2, -0.12))
    bow = upright(ring(0.1, 0.032, p.STONE)).move(z=0.17)
    key = join([bow, cylinder(0.03, 0.38, p.STONE, (0, 0, -0.29)), *teeth]).finish("gloss").turn(y=35)
    cord = tube(curve([(-0.1, 0.04, 0.2), (-0.2, 0.04, 0.14), (-0.22, 0.04, 0)], 8), 0.018, p.RED)
    tassel = cone(0.075, 0.2, p.RED, (-0.22, 0.04, -0.22), 9, 0.03) + ball(0.045, p.RED, (-0.22, 0.04, 0))
    return key + (cord + tassel).scale(-1, 1, 1)


def glove() -> Mesh:
    fingers = (
        ball((0.04, 0.04, 0.13), p.YELLOW, (0, 0, 0.2 - abs(n) * 0.02)).turn(y=n * 8).move(n * 0.04)
        for n in (-1.5, -0.5, 0.5, 1.5)
    )
    thumb = ball((0.045, 0.04, 0.11), p.YELLOW).turn(y=48).move(0.15, 0, 0.01)
    cuff = lathe([(0.13, -0.25), (0.1, -0.12)], p.NAVY).scale(1, 0.5, 1)
    return join([ball((0.125, 0.06, 0.16), p.YELLOW), *fingers, thumb, cuff]).turn(y=-15)


def jam_jar() -> Mesh:
    glass = lathe([(0.13, -0.24), (0.16, -0.2), (0.16, 0.03), (0.11, 0.09), (0.11, 0.13)], p.AMBER)
    flame = prism(flame_outline(0.09), 0.01, p.SUNLIGHT, (0, 0.17, -0.1))
    handle = tube(curve([(-0.12, 0, 0.1), (-0.1, 0, 0.24), (0, 0, 0.3), (0.1, 0, 0.24), (0.12, 0, 0.1)]), 0.014, p.ROPE)
    return join(
        [(glass.gradient(p.EMBER, p.GLOW) + flame).finish("glow"), ring(0.115, 0.025, p.RED, (0, 0, 0.1)), handle]
    )


def sapling() -> Mesh:
    return (tree(1.35, 0.5, GREEN, 20).scale(0.36) + ball((0.11, 0.11, 0.08), p.ROPE)).move(z=-0.22)


def tea_cosy() -> Mesh:
    dome = lathe([(0.2 * np.cos(a), 0.33 * np.sin(a)) for a in np.linspace(0, 1.5, 25)], p.RED)
    knitted = dome.paint(p.CREAM, lambda at: (np.sin(at[..., 2] * 50) > 0.2) * 1.0)
    spout = tube(curve([(0.15, 0, 0.1), (0.25, 0, 0.15), (0.3, 0, 0.25)], 6), [0.045, 0.025], p.TEAL)
    handle = upright(ring(0.08, 0.022, p.TEAL)).move(-0.21, 0, 0.16)
    return join([knitted, ball(0.055, p.YELLOW, (0, 0, 0.36)), spout, handle]).move(z=-0.2)


def rosette() -> Mesh:
    pleats = upright(ring(0.13, 0.05, p.BLUE, sides=32).rough(0.015, 0.03))
    tails = (
        prism([(-0.05, 0), (0.05, 0), (0.06, -0.33), (0, -0.27), (-0.06, -0.33)], 0.02, p.BLUE).turn(y=a)
        for a in (-16, 16)
    )
    return join([pleats, ball((0.1, 0.06, 0.1), p.BRASS), *tails]).move(z=0.08)


def boot() -> Mesh:
    leg = lathe([(0.1, -0.18), (0.095, 0.05), (0.115, 0.24)], p.WOOD).move(-0.07)
    foot = ball((0.2, 0.1, 0.1), p.WOOD, (0.04, 0, -0.17))
    sole = ball((0.215, 0.11, 0.035), p.INK, (0.035, 0, -0.24))
    weed = tube(curve([(-0.07, 0.1, 0.25), (-0.03, 0.125, 0.12), (-0.08, 0.115, 0)], 6), [0.03, 0.015], p.LEAF)
    return join([leg, foot, sole, ring(0.115, 0.025, p.ROPE, (-0.07, 0, 0.23)), weed])


def tea() -> Mesh:
    mug = lathe([(0.11, -0.2), (0.135, -0.17), (0.14, 0.04)], p.CREAM, sides=24)
    stripes = (ring(0.135, 0.014, p.NAVY, (0, 0, z)) for z in (-0.12, -0.05))
    brew = cylinder(0.125, 0.01, p.WOOD, (0, 0, 0.04))
    handle = upright(ring(0.065, 0.022, p.CREAM)).move(0.17, 0, -0.07)
    return join([mug, *stripes, brew, ring(0.135, 0.016, p.CREAM, (0, 0, 0.045)), handle])


MODELS = {model.__name__: model for model in (iron_key, glove, jam_jar, sapling, tea_cosy, rosette, boot, tea)}


def _hovering(model: Callable[[], Mesh]) -> Mesh:
    return presented(model()).move(z=HOVER)


def outputs() -> list[Output]:
    tiles = [state(f"{name}/idle", partial(_hovering, model), Rim(0.7), shadow=False) for name, model in MODELS.items()]
    return [Tileset("looks/keepsakes.tsx", tiles, "look")]

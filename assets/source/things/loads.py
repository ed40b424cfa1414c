"""What the player carries in both arms, modelled at the height of the hands, and the sapling as it is planted."""

from functools import partial

from kit import palette as p
from kit.foliage import GREEN, tree
from kit.mesh import Mesh
from kit.output import Output
from kit.shapes import ball, box
from kit.tileset import Tileset
from things.effects import Rim
from things.states import state

HANDS = 0.36


def plank(length: float) -> Mesh:
    return box((length, 0.07, 0.2), p.rgb("#d4685c")).finish("grain").turn(y=-7).turn(-45).move(z=HANDS - 0.08)


def sapling() -> Mesh:
    return (tree(1.35, 0.5, GREEN, 20).scale(0.62) + ball((0.15, 0.15, 0.11), p.ROPE)).move(-0.24, 0.24, HANDS)


def staked_sapling() -> Mesh:
    stake = box((0.05, 0.05, 0.7), p.WOOD_LIGHT, (0.1, -0.1, 0)) + ball((0.13, 0.13, 0.03), p.RED, (0.05, -0.05, 0.4))
    return tree(1.35, 0.5, GREEN, 20).scale(0.85) + stake


def outputs() -> list[Output]:
    planks = [
        state(f"carried_{size}_plank/idle", partial(plank, length), Rim(0.3), shadow=False)
        for size, length in (("short", 1.15), ("long", 2.2))
    ]
    saplings = [
        state("carried_sapling/idle", sapling, shadow=False),
        state("staked_sapling/idle", staked_sapling, Rim(0.3)),
    ]
    return [Tileset("looks/loads.tsx", planks + saplings, "look")]

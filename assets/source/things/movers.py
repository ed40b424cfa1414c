"""What is pushed, carried and rolled."""

from functools import partial

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import box
from kit.tileset import Tileset
from sets.caves.colours import CYAN_LIGHT
from sets.caves.mine import cart
from sets.harbour import quayside
from sets.harbour.curling import stone
from sets.saltmarsh.stones import plank
from things.effects import Rim
from things.loads import HANDS
from things.states import state


def crate() -> Mesh:
    """Its corners are in the teal and brass of things that can be used, which tells it from the crates on the quay."""
    corners = [(x, y) for x in (-0.37, 0.37) for y in (-0.37, 0.37)]
    posts = (
        box((0.11, 0.11, 0.64), p.TEAL, (x, y, 0)) + box((0.13, 0.13, 0.04), p.BRASS, (x, y, 0.64)) for x, y in corners
    )
    return quayside.crate().scale(1.6, 1.6, 1.35) + join(posts)


def sunk_crate() -> Mesh:
    """Its lid fills the cell, since it is walked on."""
    return crate().scale(1.14, 1.14, 1).move(z=-0.56)


def carried_crate() -> Mesh:
    return crate().scale(0.5).move(z=HANDS - 0.16)


def turned_cart(laden: bool, along_y: bool) -> Mesh:
    return cart(laden).swap_xy() if along_y else cart(laden)


def outputs() -> list[Output]:
    glow = (CYAN_LIGHT, 2, (0, 0, 0.8))
    tiles = [
        state("crate/idle", crate, Rim(0.3)),
        state("crate/sunk", sunk_crate, flat=True),
        state("carried_crate/idle", carried_crate, Rim(0.3), shadow=False),
        state("curling_stone/idle", stone),
    ]
    for axis, facing in (("x", "se"), ("y", "sw")):
        tiles += [
            state(f"gangplank_{axis}/idle", partial(plank, True, axis == "y"), flat=True),
            state(f"cart/idle_{facing}", partial(turned_cart, False, axis == "y"), Rim(0.3)),
            state(f"crystal_cart/idle_{facing}", partial(turned_cart, True, axis == "y"), light=glow),
        ]
    return [Tileset("looks/movers.tsx", tiles, "look")]

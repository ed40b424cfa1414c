"""Small things that the story speaks of: prints, pegs, pebbles, and the briar that will not burn."""

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, blob, box, cylinder
from kit.tileset import Tileset
from things.effects import Rim, burning
from things.obstacles import CLEARING_FRAMES, ashes, bramble
from things.pickups import loaf
from things.states import state


def briar() -> Mesh:
    """Green, leafy and wet, with none of the bramble's ember tips."""
    rng = np.random.default_rng(11)
    places = rng.uniform((-0.42, -0.42, 0.3), (0.42, 0.42, 0.8), (60, 3))
    leaves = (ball((0.1, 0.055, 0.015), p.rgb("#7fd06a"), points=24) for _ in places)
    turned = (
        leaf.turn(rng.uniform(0, 360), x=rng.uniform(-40, 40)).move(*at)
        for leaf, at in zip(leaves, places, strict=True)
    )
    dew = (ball(0.028, p.WHITE, at + np.array([0, 0, 0.03]), 16).finish("glow") for at in places[::5])
    return join([bramble().paint(p.rgb("#2f7d55"), 0.92), *turned, *dew])


def paw_prints() -> Mesh:
    """Four, in flour, going along +y."""
    toes = (
        ball((0.017, 0.02, 0.004), p.WHITE, (across, 0.06 - abs(across) * 0.5, 0), 12) for across in (-0.04, 0, 0.04)
    )
    paw = join([ball((0.04, 0.034, 0.004), p.WHITE, points=20), *toes])
    return join(paw.move(0.07 * (-1) ** step, 0.25 * step - 0.4, 0.005) for step in range(4)).scale(1.5).finish("glow")


def empty_pegs() -> Mesh:
    """A rack for one pair of oars. The wood is paler where they hung."""
    pale = (box((0.07, 0.012, 0.95), p.WOOD_LIGHT, (x, 0.03, 0.25)) for x in (-0.1, 0.1))
    pegs = (
        cylinder(0.025, 0.14, p.BRASS, sides=8).turn(x=-80).move(x, 0.02, z) for x in (-0.1, 0.1) for z in (0.5, 1.05)
    )
    return join([box((0.42, 0.05, 1.4), p.WOOD_DARK), box((0.24, 0.02, 0.1), p.CREAM, (0, 0.035, 1.25)), *pale, *pegs])


def _pebble(number: int) -> Mesh:
    return blob((0.085, 0.07, 0.025), p.lighter(p.ROCK, 0.15 * (number % 4)), (0, 0, 0.025), number, 0.15, 40)


def pebbles() -> Mesh:
    places = [(-0.1, 0.05, 0), (0.08, -0.08, 0), (0.1, 0.1, 0), (0.02, 0.02, 0.04), (0.02, 0.03, 0.085)]
    return join(_pebble(number).move(*place) for number, place in enumerate(places))


def outputs() -> list[Output]:
    fire = (0, 0, 0.4)
    tiles = [
        state("briar/whole", briar),
        state(
            "briar/clearing",
            lambda: burning(briar(), ashes(), CLEARING_FRAMES),
            shadow=False,
            once=True,
            light=(p.FLAME, 3, fire),
            emits=("smoke", fire),
        ),
        state("briar/gone", ashes, flat=True),
        state("paw_prints/idle", paw_prints, flat=True),
        state("paw_prints_x/idle", lambda: paw_prints().turn(-90), flat=True),
        state("mouthful/idle", lambda: loaf().turn(-45).scale(0.55).move(z=0.1), Rim(0.3), shadow=False),
        state("empty_pegs/idle", empty_pegs, shadow=False),
        state("pebbles/idle", pebbles, Rim(0.3)),
        state("pebble/idle", lambda: _pebble(3), Rim(0.3), shadow=False),
    ]
    return [Tileset("looks/traces.tsx", tiles, "look")]

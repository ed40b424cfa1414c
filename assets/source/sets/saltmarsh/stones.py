"""Two more looks for stepping stones, so that each kind of light has its own: a steady flame, and darkness."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh
from kit.output import Output
from kit.shapes import ball, box, lathe, polygon, ring, tube
from kit.sprite import Sprite
from kit.tileset import Tileset
from things.parts import facing
from things.states import state

FLAME_OUTLINE = [
    (0, -0.3),
    (0.09, -0.1),
    (0.19, 0.06),
    (0.14, 0.21),
    (0, 0.27),
    (-0.14, 0.21),
    (-0.19, 0.06),
    (-0.09, -0.1),
]


@dataclass(frozen=True)
class Faded:
    """Under rippled water, but keeping the colour that tells its kind."""

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        rows = [np.roll(row, round(1.6 * np.sin(number * 0.7)), axis=0) for number, row in enumerate(sprite.pixels)]
        return replace(sprite, pixels=np.array(rows)).faded(0.42)


def flame_stone(raised: bool) -> Mesh:
    slab = box((0.76, 0.76, 0.11), p.rgb("#f3c078") if raised else p.AMBER, bevel=0.05).finish("grain")
    flame = polygon([(x, y, 0.115) for x, y in FLAME_OUTLINE], p.EMBER if raised else p.SUNLIGHT)
    heart = polygon([(x * 0.5, y * 0.5 + 0.08, 0.12) for x, y in FLAME_OUTLINE], p.SUNLIGHT)
    foam = box((0.86, 0.86, 0.015), p.FOAM, bevel=0.005).rough(0.02, 0.1)
    stone = slab + facing((flame + heart).finish("glow"))
    return stone + foam if raised else stone


def night_stone(raised: bool) -> Mesh:
    slab = lathe([(0.43, 0), (0.43, 0.06), (0.37, 0.11)], p.INDIGO, sides=12).rough(0.015, 0.15)
    arc = [(0.2 * np.cos(a) + 0.04, 0.23 * np.sin(a), 0.11) for a in np.linspace(1.0, 5.28, 14)]
    moon = tube(arc, [0.005, 0.045, 0.06, 0.045, 0.005], p.CYAN) + ball(0.04, p.WHITE, (0.12, 0, 0.11), 14)
    stone = slab.gradient(p.INDIGO, p.rgb("#6558b8")) + facing(moon.finish("glow"))
    return stone + ring(0.46, 0.028, p.lighter(p.CYAN, 0.4)).rough(0.02, 0.1).finish("glow") if raised else stone


def outputs() -> list[Output]:
    tiles = [
        state("flame_stones/sunk", partial(flame_stone, False), Faded(), flat=True),
        state("flame_stones/raised", partial(flame_stone, True), flat=True),
        state("night_stones/sunk", partial(night_stone, False), Faded(), flat=True),
        state("night_stones/raised", partial(night_stone, True), flat=True, light=(p.CYAN, 1.0, (0, 0, 0))),
    ]
    return [Tileset("looks/marsh_stones.tsx", tiles, "look")]

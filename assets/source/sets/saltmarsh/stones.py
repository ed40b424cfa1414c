"""The marsh's own crossings: stepping stones for a steady flame and for darkness, and a plank to carry about."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, box, cylinder, lathe, polygon, ring, tube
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

    opacity: float = 0.42

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        rows = [np.roll(row, round(1.6 * np.sin(number * 0.7)), axis=0) for number, row in enumerate(sprite.pixels)]
        return replace(sprite, pixels=np.array(rows)).faded(self.opacity)


def flame_stone(raised: bool) -> Mesh:
    slab = lathe([(0.45, 0), (0.44, 0.08), (0.37, 0.14)], p.AMBER, sides=7).rough(0.025, 0.2).turn(12)
    slab = slab.gradient(p.rgb("#8f5560"), p.rgb("#d99a72")).finish("grain")
    flame = polygon([(x, y, 0.17) for x, y in FLAME_OUTLINE], p.EMBER)
    heart = polygon([(x * 0.5, y * 0.5 + 0.08, 0.175) for x, y in FLAME_OUTLINE], p.SUNLIGHT)
    stone = slab + facing((flame + heart).finish("glow"))
    return stone + ring(0.47, 0.024, p.FOAM).rough(0.02, 0.1) if raised else stone.scale(0.82, 0.82, 0.3)


def night_stone(raised: bool) -> Mesh:
    slab = lathe([(0.43, 0), (0.43, 0.06), (0.37, 0.11)], p.INDIGO, sides=12).rough(0.015, 0.15)
    arc = [(0.2 * np.cos(a) + 0.04, 0.23 * np.sin(a), 0.11) for a in np.linspace(1.0, 5.28, 14)]
    moon = tube(arc, [0.005, 0.045, 0.06, 0.045, 0.005], p.CYAN) + ball(0.04, p.WHITE, (0.12, 0, 0.11), 14)
    stone = slab.gradient(p.INDIGO, p.rgb("#6558b8")) + facing(moon.finish("glow"))
    return stone + ring(0.46, 0.028, p.lighter(p.CYAN, 0.4)).rough(0.02, 0.1).finish("glow") if raised else stone


def plank(laid: bool, along_y: bool) -> Mesh:
    """One cell of a red plank, and of the trestles that are left when it is lifted."""
    trestle = box((0.12, 0.9, 0.05), p.WOOD_DARK) + join(cylinder(0.06, 0.2, p.WOOD, (0, y, 0)) for y in (-0.45, 0.45))
    paints = {-0.25: p.rgb("#d4685c"), 0: p.rgb("#e58a74"), 0.25: p.rgb("#c4584f")}
    boards = [box((1.02, 0.22, 0.06), paint, (0, y, 0.05), 0.004) for y, paint in paints.items()]
    boards.append(box((0.1, 0.76, 0.02), p.CREAM, (0, 0, 0.11)))
    model = join([trestle, *boards] if laid else [trestle]).finish("grain")
    return model.swap_xy() if along_y else model


def outputs() -> list[Output]:
    tiles = [
        state("flame_stones/sunk", partial(flame_stone, False), Faded(0.58), flat=True),
        state("flame_stones/raised", partial(flame_stone, True), flat=True),
        state("night_stones/sunk", partial(night_stone, False), Faded(), flat=True),
        state("night_stones/raised", partial(night_stone, True), flat=True, light=(p.CYAN, 1.0, (0, 0, 0))),
        *(
            state(f"plank_{axis}/{name}", partial(plank, name == "open", axis == "y"), flat=True)
            for axis in "xy"
            for name in ("closed", "open")
        ),
    ]
    return [Tileset("looks/marsh_stones.tsx", tiles, "look")]

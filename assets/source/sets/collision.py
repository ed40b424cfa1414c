"""The tiles that mark blocked cells in a map's hidden collision layer."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.ground.cell import DIAMOND
from kit.output import Output
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset


def mark(colour: p.Colour) -> Sprite:
    return Sprite.of(np.dstack([np.full((*DIAMOND.shape, 3), colour), DIAMOND * 0.45]))


def outputs() -> list[Output]:
    tiles = [
        Tile("blocked", partial(mark, p.RED)),
        Tile("water", partial(mark, p.LAPIS), properties={"ground": "water"}),
    ]
    return [Tileset("tilesets/collision.tsx", tiles, sheet=True)]

"""The tile that marks a blocked cell in a map's hidden collision layer."""

import numpy as np

from kit import palette as p
from kit.ground.cell import DIAMOND
from kit.output import Output
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset


def blocked() -> Sprite:
    return Sprite.of(np.dstack([np.full((*DIAMOND.shape, 3), p.RED), DIAMOND * 0.45]))


def outputs() -> list[Output]:
    return [Tileset("tilesets/collision.tsx", [Tile("blocked", blocked)], sheet=True)]

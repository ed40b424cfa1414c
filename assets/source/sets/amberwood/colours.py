"""Amberwood's ramps: amber and crimson overhead, set off by olive turf, dark firs and mauve stone."""

from collections.abc import Iterable
from dataclasses import replace

import imagequant
import numpy as np

from kit.foliage import Ramp
from kit.palette import rgb
from kit.sprite import Sprite
from kit.tileset import Tile


def ramp(shade: str, body: str, highlight: str) -> Ramp:
    return rgb(shade), rgb(body), rgb(highlight)


AMBER = ramp("#b04a2a", "#f08c28", "#ffd45a")
GOLD = ramp("#c2762a", "#f5bb35", "#fff08c")
SCARLET = ramp("#8e2538", "#e24e2e", "#ffa04e")
CRIMSON = ramp("#5c1f45", "#b82e43", "#f66e55")
RUSSET = ramp("#5f2c35", "#b0552e", "#ec9a44")
OLIVE = ramp("#3f5a3e", "#84923a", "#dcc753")
FIR = ramp("#1b4050", "#27665e", "#74a565")
HEATHER = ramp("#5d3a6b", "#a85f9e", "#eeb0d4")

TURF = ramp("#7c8a3a", "#aaa845", "#dcc75e")
MOSS = ramp("#4a7040", "#739242", "#a9b852")
HAY = ramp("#9c8a3c", "#d6b458", "#f7e49a")
STONE = ramp("#6a6082", "#ab9c9f", "#e6d5ba")
FLAGS = ramp("#9e8a80", "#bfa98c", "#ddcaa4")
BARK = rgb("#6f4a3e")


def with_colours(count: int, tiles: Iterable[Tile]) -> list[Tile]:
    """Leaves compress badly, and a sprite in one or two hues needs far fewer than 256 colours."""

    def reduced(sprite: Sprite, _frame: int) -> Sprite:
        image = imagequant.quantize_pil_image(sprite.image(), dithering_level=0.0, max_colors=count)
        return replace(sprite, pixels=np.asarray(image.convert("RGBA")))

    return [replace(tile, retouch=reduced) for tile in tiles]

"""What the mere mirrors: flat tiles to lay on the same cell as their prop."""

from dataclasses import replace

import numpy as np

from kit.mesh import Mesh
from kit.sprite import Sprite
from kit.tileset import Tile
from sets.observatory import colours as c

DEEPEST = 330


def _rippled(sprite: Sprite, _frame: int) -> Sprite:
    left, above, right, below = sprite.reach
    sprite = sprite.framed(left + 6, above, right + 6, below)
    # Each row of the picture is three pixels deep, which reads as ripples and packs small.
    rows = np.arange(len(sprite.pixels)) // 3 * 3
    pixels = np.array([np.roll(sprite.pixels[row], round(2.5 * np.sin(row * 0.5)), axis=0) for row in rows]) / 255
    colour = np.rint(pixels[..., :3] * 5) / 5 * 0.7 + np.array(c.SHOAL) * 0.3
    fade = np.rint(np.clip(1 - (rows - sprite.y) / DEEPEST, 0, 1) * 6)[:, None] / 6
    return replace(sprite, pixels=Sprite.of(np.dstack([colour, np.rint(pixels[..., 3]) * fade * 0.42])).pixels)


def reflection(tile: Tile) -> Tile:
    def mirrored() -> Mesh:
        model = tile.art()
        if not isinstance(model, Mesh):
            raise ValueError(f"{tile.name}: only a mesh has a reflection")
        return model.where(model.corners[..., 2].mean(axis=1) > 0).scale(1, 1, -1)

    return Tile(f"mirrored_{tile.name}", mirrored, tile.footprint, floor=None, retouch=_rippled)

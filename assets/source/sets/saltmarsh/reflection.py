"""Reflections: flat tiles to lay on the water, on the same cell as the prop that they mirror."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from kit import palette as p
from kit.mesh import Mesh
from kit.sprite import Sprite
from kit.tileset import Tile
from sets.saltmarsh import colours as c

DEEPEST = 260


def _rippled(sprite: Sprite, _frame: int) -> Sprite:
    sprite = sprite.framed(sprite.reach[0] + 8, sprite.reach[1], sprite.reach[2] + 8, sprite.reach[3])
    rows = np.arange(len(sprite.pixels))
    shifts = np.rint(2.6 * np.sin(rows * 0.62) + 1.8 * np.sin(rows * 0.23)).astype(int)
    pixels = np.array([np.roll(row, shift, axis=0) for row, shift in zip(sprite.pixels, shifts, strict=True)]) / 255
    # Two flat tones read as a reflection, and cost almost nothing to store.
    is_pale = pixels[..., :1] > 0.72
    colour = np.where(is_pale, c.SKY_PEACH, p.darker(c.DEEPS, 0.5))
    fade = np.clip(1.15 - (rows - sprite.y) / DEEPEST, 0, 1)[:, None]
    alpha = np.rint(pixels[..., 3] * 2) / 2 * np.rint(fade * 10) / 10 * 0.36
    return replace(sprite, pixels=Sprite.of(np.dstack([colour, alpha])).pixels)


def reflection(name: str, art: Callable[[], Mesh], size: tuple[int, int] = (1, 1)) -> Tile:
    def mirrored() -> Mesh:
        return art().scale(1, 1, -1).finish("matte")

    return Tile(f"mirrored_{name}", mirrored, size, floor=None, retouch=_rippled)

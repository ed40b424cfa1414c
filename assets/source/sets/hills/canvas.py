"""What the painted tiles are drawn on: pixels about a cell's centre, and places on the sides that hang from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np
from PIL import Image

from kit.noise import smoothstep
from kit.palette import Colour
from kit.sprite import CELL_WIDTH, Sprite

# A side of a cell is this many pixels wide, and a level this many tall.
SIDE = CELL_WIDTH // 2
FINE = 3


@dataclass(frozen=True)
class Canvas:
    left: int
    above: int
    below: int

    def _grid(self, fine: int) -> np.ndarray:
        across, down = np.arange(-self.left * fine, self.left * fine), np.arange(-self.above * fine, self.below * fine)
        return (np.stack(np.meshgrid(across, down), axis=-1).astype(np.float32) + 0.5) / fine

    @cached_property
    def whole(self) -> np.ndarray:
        """Whole pixels, for edges that must meet exactly."""
        return self._grid(1)

    @cached_property
    def samples(self) -> np.ndarray:
        return self._grid(FINE)

    def blank(self) -> Image.Image:
        return Image.new("RGBA", (self.samples.shape[1], self.samples.shape[0]))

    def reduced(self, image: Image.Image) -> Sprite:
        return Sprite(np.asarray(image.reduce(image.width // (2 * self.left))), self.left, self.above)

    def layer(self, colour: Colour | np.ndarray, alpha: np.ndarray) -> Sprite:
        """From values at whole pixels or at the samples."""
        return self.reduced(Sprite.of(np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])).image())

    def masked(self, sprite: Sprite, keep: np.ndarray) -> Sprite:
        pixels = sprite.framed(self.left, self.above, self.left, self.below).pixels
        return Sprite(pixels * keep[..., None], self.left, self.above)


CELL = Canvas(84, 62, 116)


def stacked(layers: Iterable[Sprite]) -> Sprite:
    """The first is at the bottom."""
    return reduce(lambda under, layer: layer.over(under), layers, Sprite(np.zeros((1, 1, 4), np.uint8), 0, 0))


def on_side(pixels: np.ndarray, axis: str) -> tuple[np.ndarray, np.ndarray]:
    """On the side that looks along `axis`: 0..1 from its near end to its far one, and pixels below its top edge."""
    across = pixels[..., 0] * (1 if axis == "x" else -1)
    return across / SIDE, pixels[..., 1] - (SIDE - across) / 2


def woven(u: np.ndarray, v: np.ndarray, across: int, down: int, seed: int) -> np.ndarray:
    """Noise in -1..1 that repeats with each side, which has so many features across and down. `u`, `v` are pixels."""
    table = np.random.default_rng(seed).uniform(-1, 1, (across, down)).astype(np.float32)
    x, y = u * (across / SIDE) + 0.37, v * (down / SIDE) + 0.37
    column, row = np.floor(x).astype(int), np.floor(y).astype(int)
    right, lower = smoothstep(0, 1, x % 1), smoothstep(0, 1, y % 1)
    top, bottom = (
        table[column % across, at % down] * (1 - right) + table[(column + 1) % across, at % down] * right
        for at in (row, row + 1)
    )
    return top + (bottom - top) * lower

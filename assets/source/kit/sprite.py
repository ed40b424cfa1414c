"""Pictures with an anchor, the projection that places them, and their PNG files."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import imagequant
import numpy as np
import oxipng
from PIL import Image
from PIL.PngImagePlugin import PngInfo

CELL_WIDTH, CELL_HEIGHT = 128, 64
PIXELS_PER_UNIT = CELL_WIDTH / np.sqrt(2)
PIXELS_PER_HEIGHT = PIXELS_PER_UNIT * np.sin(np.radians(60))
FAINTEST_ALPHA = 5


def project(points: np.ndarray) -> np.ndarray:
    """Map space to pixels from the origin, y down."""
    x, y, z = points[..., 0], points[..., 1], points[..., 2]
    return np.stack([(x - y) * CELL_WIDTH / 2, (x + y) * CELL_HEIGHT / 2 - z * PIXELS_PER_HEIGHT], axis=-1)


def unproject(pixels: np.ndarray) -> np.ndarray:
    """Pixels from the origin to (x, y) on the ground."""
    across, down = pixels[..., 0] / CELL_WIDTH, pixels[..., 1] / CELL_HEIGHT
    return np.stack([down + across, down - across], axis=-1)


@dataclass(frozen=True, eq=False)
class Sprite:
    """Straight-alpha RGBA bytes; (x, y) is where the model's origin lies, from the top left."""

    pixels: np.ndarray
    x: int
    y: int

    @staticmethod
    def of(rgba: np.ndarray, x: int | None = None, y: int | None = None) -> Sprite:
        """From floats in 0..1; the anchor is the middle unless given."""
        pixels = np.rint(np.clip(rgba, 0, 1) * 255).astype(np.uint8)
        return Sprite(pixels, rgba.shape[1] // 2 if x is None else x, rgba.shape[0] // 2 if y is None else y)

    @property
    def reach(self) -> tuple[int, int, int, int]:
        """Pixels to the left of, above, to the right of and below the anchor."""
        return self.x, self.y, self.pixels.shape[1] - self.x, self.pixels.shape[0] - self.y

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels)

    def trimmed(self) -> Sprite:
        pixels = np.where(self.pixels[..., 3:] < FAINTEST_ALPHA, 0, self.pixels).astype(np.uint8)
        left, top, right, bottom = Image.fromarray(pixels).getbbox() or (0, 0, 1, 1)
        return Sprite(pixels[top:bottom, left:right], self.x - left, self.y - top)

    def framed(self, left: int, above: int, right: int, below: int) -> Sprite:
        """Padded or cropped to this reach."""
        image = self.image().crop((self.x - left, self.y - above, self.x + right, self.y + below))
        return Sprite(np.asarray(image), left, above)

    def moved(self, right: int, down: int) -> Sprite:
        return Sprite(self.pixels, self.x - right, self.y - down)

    def faded(self, opacity: float) -> Sprite:
        return Sprite((self.pixels * (1, 1, 1, opacity)).astype(np.uint8), self.x, self.y)

    def over(self, under: Sprite) -> Sprite:
        reach = common_reach([self, under])
        image = Image.alpha_composite(under.framed(*reach).image(), self.framed(*reach).image())
        return Sprite(np.asarray(image), reach[0], reach[1])


def common_reach(sprites: Iterable[Sprite]) -> tuple[int, int, int, int]:
    left, above, right, below = np.max([sprite.reach for sprite in sprites], axis=0).tolist()
    return left, above, right, below


def save_png(image: Image.Image, path: Path, palette: bool = True, source: str = "", quality: int = 100) -> None:
    """With `palette`, at most 256 colours, and no more than `quality` needs."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if palette:
        image = imagequant.quantize_pil_image(image.convert("RGBA"), dithering_level=0.0, max_quality=quality)
    notes = PngInfo()
    if source:
        notes.add_text("source", source)
    image.save(path, pnginfo=notes)
    oxipng.optimize(path, level=2)

"""Flat drawing. A mask is an H x W array of coverage, and a picture is H x W x 4 with straight alpha; both are 0..1."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter

from kit import palette as p
from kit.noise import smoothstep
from kit.palette import Colour
from kit.sprite import Sprite

Path2 = Sequence[Sequence[float]] | np.ndarray
Paint = Colour | np.ndarray


class Stencil:
    """Collects shapes into one smooth-edged mask. A `value` of 0 cuts a shape out again."""

    def __init__(self, width: int, height: int, fineness: int = 4) -> None:
        self.fineness = fineness
        self.image = Image.new("L", (width * fineness, height * fineness))
        self.pen = ImageDraw.Draw(self.image)

    def fill(self, outline: Path2, value: float = 1) -> Stencil:
        self.pen.polygon((np.asarray(outline) * self.fineness - 0.5).ravel().tolist(), round(value * 255))
        return self

    def oval(self, x: float, y: float, across: float, down: float | None = None, value: float = 1) -> Stencil:
        angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
        return self.fill(np.stack([x + across * np.cos(angles), y + (down or across) * np.sin(angles)], 1), value)

    def slab(self, left: float, top: float, right: float, bottom: float, radius: float, value: float = 1) -> Stencil:
        bounds = np.array([left, top, right, bottom]) * self.fineness - (0, 0, 1, 1)
        self.pen.rounded_rectangle(bounds.tolist(), radius * self.fineness, round(value * 255))
        return self

    def stroke(self, path: Path2, width: float | Sequence[float], value: float = 1) -> Stencil:
        """A line with round ends. Several widths are spread evenly from its start to its end."""
        line, given = np.asarray(path, float), np.atleast_1d(width)
        radii = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(given)), given) / 2
        for a, b, near, far in zip(line, line[1:], radii, radii[1:], strict=False):
            side = np.array([a[1] - b[1], b[0] - a[0]]) / (np.linalg.norm(b - a) + 1e-9)
            self.fill([a + side * near, b + side * far, b - side * far, a - side * near], value)
        for (x, y), radius in zip(line, radii, strict=True):
            self.oval(x, y, radius, value=value)
        return self

    def mask(self) -> np.ndarray:
        return np.asarray(self.image.reduce(self.fineness), np.float32) / 255


def grid(width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's x and y, from the middle of the picture."""
    y, x = np.mgrid[:height, :width].astype(np.float32)
    return x - (width - 1) / 2, y - (height - 1) / 2


def ramp(value: np.ndarray, *stops: tuple[float, Colour]) -> np.ndarray:
    """A colour for each value."""
    places, colours = [place for place, _ in stops], np.array([colour for _, colour in stops])
    return np.stack([np.interp(value, places, channel) for channel in colours.T], axis=-1).astype(np.float32)


def layers(*coats: tuple[Paint, np.ndarray]) -> np.ndarray:
    """A picture of (paint, mask) pairs, from the bottom up."""
    colour, alpha = np.zeros((*coats[0][1].shape, 3), np.float32), np.zeros((*coats[0][1].shape, 1), np.float32)
    for paint, mask in coats:
        cover = np.clip(mask, 0, 1)[..., None]
        colour, alpha = colour * (1 - cover) + np.asarray(paint) * cover, alpha * (1 - cover) + cover
    return np.concatenate([colour / np.maximum(alpha, 1e-6), alpha], axis=-1)


def embossed(mask: np.ndarray, paint: Paint = p.BRASS, softness: float = 1.0) -> tuple[np.ndarray, np.ndarray]:
    """A coat that stands proud of the page, lit from the upper left."""
    down, across = np.gradient(gaussian_filter(mask, softness))
    light = np.clip((down * 0.85 + across * 0.5) * softness * 3, -1, 1)[..., None]
    target = np.where(light > 0, np.array(p.SUNLIGHT), np.array(p.rgb("#6a3a1c")))
    return np.asarray(paint) + (target - paint) * np.abs(light) * 0.75, mask


def grown(mask: np.ndarray, pixels: float) -> np.ndarray:
    """About this much wider on every side, with round corners."""
    return smoothstep(0.04, 0.04 + 0.3 / pixels, gaussian_filter(mask, pixels / 1.4))


def coat_of(sprite: Sprite) -> tuple[np.ndarray, np.ndarray]:
    floats = sprite.pixels.astype(np.float32) / 255
    return floats[..., :3], floats[..., 3]

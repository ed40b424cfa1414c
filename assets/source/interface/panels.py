"""The nine-slices. All ornament lies in the corners, so that the edges and the middle can stretch."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter

from interface.drawing import Stencil, embossed, grid, layers, ramp
from kit import palette as p
from kit.noise import noise, smoothstep
from kit.output import File, Output
from kit.shapes import curve
from kit.sprite import Sprite, save_png

SIZE, BORDER = 192, 48
SEPIA = p.rgb("#8a5f36")


def _slab(inset: float, radius: float) -> np.ndarray:
    return Stencil(SIZE, SIZE).slab(inset, inset, SIZE - inset, SIZE - inset, radius).mask()


def _in_every_corner(corner: Stencil) -> np.ndarray:
    """Half of the top left ornament, mirrored about the diagonal and then into the other corners."""
    mask = np.maximum(corner.mask(), corner.mask().T)
    return np.max([mask, mask[::-1], mask[:, ::-1], mask[::-1, ::-1]], axis=0)


def _scroll() -> np.ndarray:
    """A rule along each side that curls up before the corner, where a small flame points inwards."""
    curl = curve([(40, 11.5), (31, 11.6), (25, 14), (24.5, 19), (29, 20.6), (31.6, 17.6), (29.4, 15.8)], 30)
    corner = Stencil(SIZE, SIZE).stroke([(40, 11.5), (SIZE / 2, 11.5)], 1).stroke(curl, [1, 2.2, 1.6, 1.3])
    return _in_every_corner(corner.oval(29.2, 16.2, 1.6).fill([(18, 20), (25, 25), (20, 18)]))


def _diamond(middle: float, radius: float) -> np.ndarray:
    corners = middle + radius * np.array([(-0.8, -0.8), (0.6, -0.6), (0.8, 0.8), (-0.6, 0.6)])
    return _in_every_corner(Stencil(SIZE, SIZE).fill(corners))


def panel() -> np.ndarray:
    _, y = grid(SIZE, SIZE)
    body = _slab(3, 11)
    slate = ramp(y, (-96, p.rgb("#2a3a5e")), (-48, p.rgb("#222f4f")), (48, p.rgb("#1e2946")), (96, p.rgb("#1a233d")))
    return layers(
        (p.rgb("#0d1226"), _slab(1, 13) * 0.85),
        (slate, body * 0.97),
        (p.rgb("#0d1226"), body * (1 - gaussian_filter(body, 5)) * 0.9),
        embossed(body - _slab(6, 8), softness=0.9),
        (p.mix(p.BRASS, p.NAVY, 0.22), _scroll()),
        embossed(_diamond(14.5, 7), softness=0.7),
        embossed(_diamond(14.5, 3.8), p.mix(p.TEAL, p.CYAN, 0.3), 0.6),
    )


def button() -> np.ndarray:
    _, y = grid(SIZE, SIZE)
    body = _slab(3, 20)
    slate = ramp(y, (-96, p.rgb("#405884")), (-48, p.rgb("#33486f")), (48, p.rgb("#2c3e63")), (96, p.rgb("#233152")))
    return layers(
        (p.rgb("#0d1226"), _slab(0.5, 23) * 0.8),
        (slate, body),
        (p.SNOW_BLUE, (_slab(7, 16) - _slab(9.5, 14)) * smoothstep(-50, -90, y) * 0.3),
        embossed(body - _slab(7, 16), softness=1.1),
        embossed(_in_every_corner(Stencil(SIZE, SIZE).oval(18, 18, 2.8)), softness=0.8),
    )


def parchment() -> np.ndarray:
    x, y = grid(SIZE, SIZE)
    place = np.stack([x, y], -1)
    in_corner = smoothstep(0, 14, np.minimum(np.abs(x), np.abs(y)) - (SIZE / 2 - BORDER))
    wear = noise(place / 30, 1) * 0.07 + noise(place / 4, 2) * 0.2 * in_corner
    sheet = smoothstep(0.44, 0.62, gaussian_filter(_slab(4, 7), 2.2) + wear)
    age = (1 - gaussian_filter(sheet, 9, mode="constant")) * (1 + noise(place / 9, 5) * 0.4 * in_corner)
    paper = ramp(age, (0, p.rgb("#f4e6c2")), (0.2, p.rgb("#ead3a0")), (0.55, p.rgb("#c99f62")))
    return layers(
        (p.INK, gaussian_filter(sheet, 1.6) * 0.7),
        (paper, sheet),
        (SEPIA, sheet * (1 - gaussian_filter(sheet, 0.9)) * 1.6),
        (SEPIA, _scroll() * 0.75),
        (p.TEAL, _diamond(15, 5) * 0.85),
    )


def _write(draw: Callable[[], np.ndarray], path: Path) -> None:
    save_png(Sprite.of(draw()).image(), path, palette=False)


def outputs() -> list[Output]:
    sources = ["interface/panels.py", "interface/drawing.py"]
    return [File(f"ui/{draw.__name__}.png", partial(_write, draw), sources) for draw in (panel, button, parchment)]

"""Round mosaics, laid in rings of tesserae. A design gives the colour at each (x, y) of a disc of radius 1."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.ground.cell import blend
from kit.noise import hashed, noise, smoothstep
from kit.output import Output
from kit.sprite import Sprite, unproject
from kit.tileset import Tile, Tileset
from sets.observatory import colours as c

Design = Callable[[np.ndarray, np.ndarray], np.ndarray]
TESSERA = 0.11


def _zigzag(x: np.ndarray, y: np.ndarray, points: int) -> np.ndarray:
    return np.abs(np.arctan2(y, x) * points / (2 * np.pi) % 1 - 0.5) * 2


def sun(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    radius = np.hypot(x, y)
    colour = blend(c.LAPIS[1], p.AMBER, radius < 0.7 - 0.4 * _zigzag(x, y, 12))
    colour = blend(colour, c.GOLD, radius < 0.3 + 0.52 * _zigzag(x, y, 12) ** 1.4)
    return blend(blend(colour, p.TERRACOTTA, radius < 0.34), p.GLOW, radius < 0.29)


def moon(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    colour = blend(c.LAPIS[0], c.LAPIS[1], np.hypot(x, y) > 0.66)
    colour = blend(colour, c.GOLD, (np.abs(np.hypot(x, y) - 0.73) < 0.035) & (_zigzag(x, y, 16) < 0.3))
    return blend(colour, p.WHITE, (np.hypot(x, y) < 0.58) & (np.hypot(x - 0.17, y + 0.2) > 0.47))


def phase(eighths: int, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The moon at this age, upright on the screen. It waxes from the right."""
    across, down = (x - y) / np.sqrt(2) / 0.8, (x + y) / np.sqrt(2) / 0.8
    edge = np.cos(eighths * np.pi / 4) * np.sqrt(np.clip(1 - down**2, 0, 1)) * (0.6 if eighths % 2 else 1)
    is_lit = (across if eighths <= 4 else -across) > edge
    return blend(c.LAPIS[0], p.WHITE, is_lit & (np.hypot(across, down) < 1))


def compass(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    colour = blend(c.MARBLE[2], c.LAPIS[2], np.sqrt(np.abs(x + y)) + np.sqrt(np.abs(x - y)) < 1.1)
    needle = np.abs(x) ** 0.62 + np.abs(y) ** 0.62 < 0.92
    return blend(colour, blend(c.GOLD, c.LAPIS[0], x * y * (np.abs(x) - np.abs(y)) > 0), needle)


def orbits(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    radius = np.hypot(x, y)
    colour = blend(c.LAPIS[1], c.GOLD, radius < 0.14)
    for orbit, angle, tint in ((0.32, 1, p.PINK), (0.52, 3.4, p.CYAN), (0.7, 5.6, p.AMBER)):
        colour = blend(colour, c.OLD_BRASS, np.abs(radius - orbit) < 0.016)
        colour = blend(colour, tint, np.hypot(x - orbit * np.cos(angle), y - orbit * np.sin(angle)) < 0.085)
    return colour


def mosaic(design: Design, size: float, is_drowned: bool = False) -> Sprite:
    width, height = round(size * 92), round(size * 46)
    pixels = np.stack(np.meshgrid(np.arange(-width * 2, width * 2), np.arange(-height * 2, height * 2)), axis=-1) / 2
    ground = unproject(pixels)
    x, y = ground[..., 0] / size, ground[..., 1] / size
    radius = np.hypot(x, y)
    colour = blend(design(x, y), c.MARBLE[2], radius > 0.84)
    colour = blend(colour, c.LAPIS[1], radius > 0.96 - 0.1 * _zigzag(x, y, round(size * 14)))
    colour = blend(colour, c.OLD_BRASS, (radius > 0.965) | (np.abs(radius - 0.84) < 0.012))
    alpha = (radius < 1) * 1.0
    if is_drowned:
        colour = blend(colour, c.SHOAL, np.full(x.shape, 0.45))
        alpha *= np.rint(smoothstep(-0.8, 0.1, noise(ground * 0.9, 3)) * 5) / 5 * 0.6
    else:
        band = radius * size / TESSERA
        turn = np.arctan2(y, x) * (np.floor(band) + 0.5)
        colour *= 1 + 0.035 * np.rint(1.4 * hashed(np.floor(np.stack([band, turn], axis=-1))))[..., None]
    image = Sprite.of(np.dstack([colour, alpha])).image().reduce(2)
    return Sprite(np.asarray(image), width, height)


def outputs() -> list[Output]:
    laid = [("sun", sun, 2.2), ("moon", moon, 2.0), ("compass", compass, 1.5), ("orbits", orbits, 2.2)]
    tiles = [Tile(f"{name}_mosaic", partial(mosaic, design, size)) for name, design, size in laid]
    tiles += [Tile(f"drowned_{name}", partial(mosaic, design, size, True)) for name, design, size in laid[::3]]
    tiles.append(Tile("medallion", partial(mosaic, sun, 0.75)))
    tiles += [Tile(f"phase_{age}", partial(mosaic, partial(phase, age), 0.85)) for age in range(8)]
    return [Tileset("tilesets/observatory_mosaics.tsx", tiles)]

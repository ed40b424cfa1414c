"""Flat things for background layers that break up the ground's repetition."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.spatial import KDTree

from kit import palette as p
from kit.ground.sheet import WATER_FRAME_MS, WATER_FRAMES
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.palette import Colour
from kit.sprite import CELL_HEIGHT, CELL_WIDTH, Sprite, unproject
from kit.tileset import Tile


def _canvas(radius: float) -> tuple[np.ndarray, np.ndarray]:
    """The pixels, and their places on the ground, of a picture that holds a disc."""
    width, height = round(radius * CELL_WIDTH * 0.72), round(radius * CELL_HEIGHT * 0.72)
    pixels = np.stack(np.meshgrid(np.arange(-width, width), np.arange(-height, height)), axis=-1) + 0.5
    return pixels, unproject(pixels)


def _tinted(colour: Colour, alpha: np.ndarray) -> Sprite:
    return Sprite.of(np.dstack([np.full((*alpha.shape, 3), colour), alpha]))


def _patch(colour: Colour, opacity: float, radius: float, shag: float, seed: int) -> Sprite:
    pixels, ground = _canvas(radius)
    inside = 1 - np.linalg.norm(ground, axis=-1) / radius
    shape = inside + (0.42 * noise(ground / radius * 2.2, seed) + 0.14 * noise(ground * 2.3, seed + 1))
    shape = shape * smoothstep(0, 0.25, inside) + shag * noise(pixels / (2.6, 8), seed)
    if not shag:
        return _tinted(colour, smoothstep(0.05, 0.85, shape) * opacity)
    washes = sum(smoothstep(level, level + 0.07, shape) for level in (0.18, 0.38, 0.6))
    return _tinted(colour, np.rint(np.asarray(washes) * 3) / 9 * opacity)


def patches(
    name: str, colour: Colour, opacity: float, radius: float = 3, shag: float = 0.06, count: int = 3
) -> list[Tile]:
    """Large washes of colour. Their edges are grassy, or with no `shag`, wholly soft."""
    seed = sum(name.encode())
    return [Tile(f"{name}_{n + 1}", partial(_patch, colour, opacity, radius, shag, seed + n * 5)) for n in range(count)]


def _strewn(thing: Callable[[int], Mesh], pieces: int, reach: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    middle = rng.uniform(-0.3, 0.3, 2)
    places = middle + np.clip(rng.normal(0, reach / 2, (int(rng.integers(pieces // 2, pieces)) + 1, 2)), -reach, reach)
    return join(thing(seed * 31 + n).move(x, y) for n, (x, y) in enumerate(places))


def strewn(name: str, thing: Callable[[int], Mesh], pieces: int = 4, reach: float = 0.4, count: int = 4) -> list[Tile]:
    """Clusters of up to `pieces` of `thing(seed)`, off the cell's centre so that no grid shows."""
    seed = sum(name.encode())
    return [
        Tile(f"{name}_{n + 1}", partial(_strewn, thing, pieces, reach, seed + n), baked_shadow=1) for n in range(count)
    ]


def _surf(radius: float, foam: Colour, seed: int) -> list[Sprite]:
    _, ground = _canvas(radius + 0.55)
    lace = noise(ground * 7, seed)
    distance = np.linalg.norm(ground, axis=-1) - radius + 0.08 * noise(ground * 2.5, seed) + 0.025 * lace
    frames = []
    for phase in np.arange(WATER_FRAMES) / WATER_FRAMES:
        collar = smoothstep(
            0.012, -0.012, distance - 0.03 * np.sin(2 * np.pi * phase + 3 * noise(ground * 2, seed + 1))
        )
        ring = smoothstep(0.028, 0.008, np.abs(distance - 0.06 - 0.28 * phase)) * smoothstep(
            -0.3, 0.1, noise(ground * 3, seed + 2)
        )
        frames.append(
            _tinted(
                foam, np.maximum(collar * (0.3 + 0.65 * smoothstep(-0.13, -0.06, distance)), ring * (1 - phase) * 0.8)
            )
        )
    return frames


def surf(name: str, radius: float, foam: Colour = p.FOAM, count: int = 2) -> list[Tile]:
    """A lapping collar of foam to lay under whatever stands in water."""
    return [Tile(f"{name}_{n + 1}", partial(_surf, radius, foam, n * 3), frame_ms=WATER_FRAME_MS) for n in range(count)]


def _caustics(radius: float, colour: Colour, opacity: float, seed: int) -> list[Sprite]:
    _, ground = _canvas(radius)
    rng = np.random.default_rng(seed)
    sites = np.array(list(np.ndindex(12, 12))) * 0.42 - 2.3 + rng.normal(0, 0.11, (144, 2))
    starts = rng.uniform(0, 2 * np.pi, 144)
    wavy = ground + 0.07 * np.stack([noise(ground * 4, seed + axis) for axis in range(2)], axis=-1)
    fade = smoothstep(0, 0.6, 1 - np.linalg.norm(ground, axis=-1) / radius) * (0.7 + 0.3 * noise(ground * 2, seed))
    frames = []
    for angle in np.arange(WATER_FRAMES) * 2 * np.pi / WATER_FRAMES:
        swayed = sites + 0.035 * np.stack([np.cos(starts + angle), np.sin(starts + angle)], axis=1)
        first, second, third = np.moveaxis(KDTree(swayed).query(wavy, 3)[0], -1, 0)
        gap = -0.06 * np.logaddexp((first - second) / 0.06, (first - third) / 0.06)
        frames.append(_tinted(colour, np.rint(smoothstep(0.04, 0.0, gap) * fade * 8) / 8 * opacity))
    return frames


def caustics(
    name: str, colour: Colour = p.FOAM, opacity: float = 0.42, count: int = 3, radius: float = 1.35
) -> list[Tile]:
    """A swaying net of light for shallow water."""
    arts = (partial(_caustics, radius, colour, opacity, n) for n in range(count))
    return [Tile(f"{name}_{n + 1}", art, frame_ms=WATER_FRAME_MS) for n, art in enumerate(arts)]

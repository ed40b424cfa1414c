"""How a terrain ends. Each function returns an edge: from a cell and the terrain's RGB to the overlay's RGBA."""

from collections.abc import Callable

import numpy as np

from kit import palette as p
from kit.foliage import Ramp, shades
from kit.ground.cell import Cell, U, V, blend, bristles
from kit.noise import smoothstep
from kit.palette import Colour

Edge = Callable[[Cell, np.ndarray], np.ndarray]


def stack(*layers: tuple[np.ndarray | Colour, np.ndarray]) -> np.ndarray:
    """Straight RGBA from (colour, alpha) layers, the lowest first."""
    colour, alpha = np.zeros((*U.shape, 3)), np.zeros(U.shape)
    for paint, share in layers:
        colour = blend(colour, paint, share)
        alpha += (1 - alpha) * np.clip(share, 0, 1)
    return np.dstack([colour / np.maximum(alpha, 1e-6)[..., None], alpha])


def soft(grain: float = 0.0) -> Edge:
    """A wide fade: deeper water, or with some grain, longer grass."""

    def edge(cell: Cell, colour: np.ndarray) -> np.ndarray:
        depth = cell.depth + grain * bristles() * (1 - 4 * cell.depth**2)
        width = 0.16 if grain else 0.48
        return stack((colour, smoothstep(-width, width, depth)))

    return edge


def worn(fringe: Colour, shag: float = 0.05) -> Edge:
    """Bare ground sunk a little into turf, which thins to `fringe` and hangs over it."""

    def edge(cell: Cell, colour: np.ndarray) -> np.ndarray:
        depth = cell.depth + shag * bristles() + 0.025 * cell.noise(12, 3, 1)
        shade = smoothstep(0.1, 0.02, depth) * (0.1 + 0.14 * np.clip(cell.facing, 0, 1))
        thinning = smoothstep(-0.26, -0.02, depth + shag * bristles(1)) * 0.5
        return stack(
            (fringe, thinning),
            (blend(colour, p.mix(p.SHADOW, p.WOOD_DARK, 0.7), shade * 1.5), smoothstep(-0.012, 0.012, depth)),
        )

    return edge


def raised(shag: float = 0.05, shade: Colour = p.SHADOW) -> Edge:
    """Turf, moss or snow that lies on top, with a shadow under its near side."""

    def edge(cell: Cell, colour: np.ndarray) -> np.ndarray:
        depth = cell.depth + shag * bristles()
        near = np.clip(-cell.facing, 0, 1)
        lip = blend(colour, shade, smoothstep(0.06, 0.0, depth) * near * 0.16)
        return stack(
            (shade, smoothstep(-0.09, 0, depth) * (0.08 + 0.2 * near)), (lip, smoothstep(-0.012, 0.012, depth))
        )

    return edge


def loose_stones(bed: Colour, across: int = 4, jitter: float = 0.3, rounding: float = 0.022) -> Edge:
    """Paving that ends stone by stone; give it the same pattern as the surface."""

    def edge(cell: Cell, colour: np.ndarray) -> np.ndarray:
        stones = cell.stones(across, 0, jitter, rounding)
        laid = (stones.cover > 0.45) * smoothstep(-0.004, 0.008, stones.gap)
        bedding = smoothstep(-0.2, 0.05, cell.depth + 0.06 * bristles()) * 0.7
        return stack((bed, bedding), (colour, np.maximum(laid, smoothstep(0.1, 0.25, cell.depth))))

    return edge


def _band(value: np.ndarray, half_width: np.ndarray | float) -> np.ndarray:
    return smoothstep(0.01, -0.01, np.abs(value) - half_width)


def beach(wet: Colour, foam: Colour = p.FOAM) -> Edge:
    """Water that thins over wet ground, with a lip of foam that laps and a wave that rolls in behind it."""

    def edge(cell: Cell, colour: np.ndarray) -> np.ndarray:
        lap = np.sin(2 * np.pi * cell.phase + 0.9 * cell.noise(2, 21, 0))
        depth = cell.depth + 0.12 + 0.045 * lap
        lace = cell.noise(10, 22, 1)
        wave = cell.depth - 0.3 + 0.34 * cell.phase + 0.02 * lace
        broken = smoothstep(-0.5, 0.0, cell.noise(5, 23, 1)) * np.sin(np.pi * cell.phase)
        return stack(
            (wet, smoothstep(-0.36, -0.26, cell.depth) * 0.5),
            (colour, smoothstep(-0.01, 0.01, depth) * (0.4 + 0.6 * smoothstep(-0.1, 0.42, cell.depth))),
            (foam, smoothstep(0.2, 0.0, depth) * (depth > 0) * 0.3),
            (foam, _band(wave, 0.014 + 0.01 * lace) * broken * 0.8),
            (foam, _band(depth - 0.012 * lace, 0.04 + 0.024 * lace + 0.01 * lap) * 0.95),
        )

    return edge


def bank(soil: Ramp, turf: Colour, foam: Colour = p.FOAM, height: float = 0.33) -> Edge:
    """Water, or a pit, sunk below the ground: the far bank shows its stony face."""

    def edge(cell: Cell, colour: np.ndarray) -> np.ndarray:
        depth = cell.depth + 0.2
        face = 0.025 + height * smoothstep(-0.5, 1.0, cell.facing)
        stones = Cell(cell.variant).stones(5, 31, 0.35, 0.02)
        waterline = depth - face - 0.7 * np.clip(stones.gap, 0, 0.05) * smoothstep(-0.5, 0.5, cell.facing)
        level = 0.75 - 0.45 * depth / face + 0.22 * stones.tone + 0.25 * stones.lit
        wall = blend(p.darker(soil[0], 0.2), shades(soil, level), smoothstep(-0.004, 0.018, stones.gap))
        overhang = depth - 0.03 - 0.035 * bristles()
        wall = blend(wall, p.SHADOW, smoothstep(0.08, 0.0, overhang) * 0.35)
        lap = np.sin(2 * np.pi * (cell.phase + U + V) + 2 * cell.noise(3, 21))
        open_water = smoothstep(0.5, 0.42, cell.depth)
        pool = blend(colour, p.darker(p.TEAL, 0.2), smoothstep(0.26, 0.0, waterline) * 0.35 * open_water)
        pool = blend(pool, foam, _band(waterline, 0.03 + 0.018 * lap + 0.012 * cell.noise(10, 22, 1)) * 0.85)
        ripple = _band(waterline - 0.06 - 0.13 * cell.phase, 0.008) * smoothstep(-0.2, 0.2, cell.noise(5, 23, 1))
        pool = blend(pool, foam, ripple * np.sin(np.pi * cell.phase) * 0.6 * open_water)
        return stack(
            (turf, smoothstep(-0.12, 0.0, overhang) * 0.7),
            (blend(wall, pool, smoothstep(-0.01, 0.01, waterline)), smoothstep(-0.012, 0.012, overhang)),
        )

    return edge

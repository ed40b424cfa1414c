"""What a terrain looks like. Each function returns a surface: a function from a cell to its RGB."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import ImageDraw

from kit import palette as p
from kit.foliage import Ramp, shades
from kit.ground.cell import Cell, Pen, U, V, blend
from kit.noise import hashed, noise, smoothstep
from kit.palette import Colour

Surface = Callable[[Cell], np.ndarray]


def blades(height: float) -> Pen:
    def pen(draw: ImageDraw.ImageDraw, x: float, y: float, rng: np.random.Generator) -> None:
        for lean in (-1, 0, 1)[: rng.integers(2, 4)]:
            tall, root = height * 3 * rng.uniform(0.6, 1), x + lean * 6
            draw.polygon(
                [(root - 3, y + 8), (root + 3, y + 8), (root + lean * 4 + rng.normal(0, 2), y + 8 - tall)], 255
            )

    return pen


def specks(radius: float, drop: float = 0) -> Pen:
    def pen(draw: ImageDraw.ImageDraw, x: float, y: float, rng: np.random.Generator) -> None:
        size = radius * 3 * rng.uniform(0.5, 1)
        draw.ellipse((x - size, y - size * 0.6 + drop * 3, x + size, y + size * 0.6 + drop * 3), 255)

    return pen


def grass(ramp: Ramp, height: float = 7, contrast: float = 1) -> Surface:
    def surface(cell: Cell) -> np.ndarray:
        colour = shades(ramp, 0.5 + 0.035 * cell.noise(4, 1, 0.3))
        colour = blend(colour, ramp[0], cell.marks(22, blades(height), 2, at_edges=0.6) * 0.3 * contrast)
        return blend(colour, ramp[2], cell.marks(20, blades(height), 3, at_edges=0.6) * 0.33 * contrast)

    return surface


def earth(body: Colour, pebbles: int = 6, mottling: float = 1, pebble: Colour | None = None) -> Surface:
    """Dirt, sand, mud, snow or a cave's floor."""

    def surface(cell: Cell) -> np.ndarray:
        shade, light = p.mix(p.darker(body, 0.1), p.WOOD, 0.15 * (body[0] > body[2])), p.lighter(body, 0.35)
        patches = cell.noise(4, 11, 0.3) + 0.45 * cell.noise(11, 12)
        colour = blend(body, shade, smoothstep(0.25, 0.5, patches) * 0.3 * mottling)
        colour = blend(colour, light, smoothstep(-0.3, -0.55, patches) * 0.3 * mottling)
        colour = blend(colour, shade, cell.marks(26, specks(1.5), 13, 0.04) * 0.6)
        colour = blend(colour, light, cell.marks(20, specks(1.6), 14, 0.04) * 0.7)
        colour = blend(colour, p.darker(shade, 0.15), cell.marks(pebbles, specks(3.6, 1.2), 15, 0.09, 0) * 0.7)
        return blend(colour, pebble or p.lighter(body, 0.5), cell.marks(pebbles, specks(3.4), 15, 0.09, 0))

    return surface


def paving(
    ramp: Ramp,
    joint: Colour,
    across: int = 4,
    jitter: float = 0.3,
    rounding: float = 0.022,
    accents: Sequence[Colour] = (),
) -> Surface:
    """Cobbles, or with no jitter, square flags. A few stones take a tint from `accents`."""

    def surface(cell: Cell) -> np.ndarray:
        stones = cell.stones(across, 0, jitter, rounding)
        shoulder = 1 - smoothstep(0.01, 0.055, stones.gap)
        colour = shades(ramp, 0.55 + 0.3 * stones.tone + 0.5 * stones.lit * shoulder + 0.06 * cell.noise(13, 4))
        for number, accent in enumerate(accents):
            colour = blend(colour, accent, (np.abs(np.abs(stones.tone) - 0.55 - 0.17 * number) < 0.07) * 0.4)
        return blend(joint, colour, smoothstep(0.002, 0.018, stones.gap))

    return surface


def planks(ramp: Ramp, across: int = 4, along: str = "x") -> Surface:
    def surface(cell: Cell) -> np.ndarray:
        run, side = (U, V) if along == "x" else (V, U)
        row = np.floor(side * across) % across
        within = side * across % 1
        rows = np.stack([row, row * 0 + cell.variant], axis=-1)
        # A board has one tone where it crosses into the next cell, and may have a joint and another tone before that.
        joint, jointed = 0.5 + 0.3 * hashed(rows, 1), hashed(rows, 2) > 0.1
        own = jointed * (run > joint) * smoothstep(1, 0.75, run) - jointed * (run <= joint) * smoothstep(0, 0.25, run)
        grain = noise(np.stack([row, side * 24], axis=-1), 3, 24) * 0.05 + 0.04 * cell.noise(5, 5)
        colour = shades(ramp, 0.55 + 0.1 * hashed(row[..., None], 4) + 0.13 * own * hashed(rows, 5) + grain)
        gap = np.minimum(np.minimum(within, 1 - within) / across, np.where(jointed, np.abs(run - joint), 1))
        colour = blend(colour, ramp[2], smoothstep(0.22, 0.08, within) * 0.3)
        return blend(p.darker(ramp[0], 0.2), colour, 0.3 + 0.7 * smoothstep(0.003, 0.018, gap))

    return surface


def water(body: Colour, light: Colour) -> Surface:
    """Wavelets that swell and fade."""

    def surface(cell: Cell) -> np.ndarray:
        colour = blend(body, light, np.zeros_like(U))
        if cell.variant % 2:
            return colour
        rng = np.random.default_rng(cell.variant + 50)
        for _ in range(1 + (cell.variant % 6 == 2)):
            across, down = 0.3 * np.cos(angle := rng.uniform(0, 6.3)), 0.5 + 0.2 * np.sin(angle)
            age = (cell.phase + rng.random()) % 1
            swell, length = np.sin(np.pi * age), rng.uniform(0.16, 0.3)
            x = (U - V - across) / (length * (0.6 + 0.4 * swell))
            y = (U + V) / 2 - down - 0.05 * (age - 0.5) - 0.018 * np.cos(x * 4.5 + age * 2)
            stroke = smoothstep(0.012, -0.008, np.abs(y) - 0.02 * (1 - x * x))
            colour = blend(colour, light, stroke * swell * 0.7)
        return colour

    return surface

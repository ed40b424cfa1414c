"""Terrains that are laid over others, so that one area fades into the next."""

import numpy as np

from kit import palette as p
from kit.foliage import shades
from kit.ground import edges, surfaces
from kit.ground.cell import Cell, blend, bristles
from kit.ground.sheet import Ground, Terrain
from kit.noise import smoothstep
from kit.output import Output
from sets.amberwood.colours import TURF, ramp
from sets.summit.ground import powder
from sets.summit.snow import SNOW

CROPPED = ramp("#7faa52", "#a9c566", "#d5dd86")
MOOR = ramp("#5f5a62", "#84688a", "#a97aa8")
BLOOM = ramp("#6a4478", "#b06cb0", "#e3a8d8")
PEBBLES = ramp("#84849a", "#aeabb2", "#dcd7cd")
PEBBLE_LEVELS = (0.3, 0.6, 0.42, 0.8, 0.55, 0.92)


def upland(cell: Cell) -> np.ndarray:
    colour = surfaces.grass(CROPPED, 4.5)(cell)
    for number, petals in enumerate((p.WHITE, p.rgb("#ffe45c"), p.rgb("#9aa2f0"))):
        count = (cell.variant + number) % 3 * (3, 2, 1)[number]
        colour = blend(colour, petals, cell.marks(count, surfaces.specks(2.1), 20 + number, 0.08, 0) * 0.9)
    return colour


def heather(cell: Cell) -> np.ndarray:
    colour = shades(MOOR, 0.5 + 0.12 * cell.noise(5, 1, 0.4))
    colour = blend(colour, p.rgb("#6f8450"), cell.marks(18, surfaces.blades(8), 30, at_edges=0.7) * 0.75)
    for number, (paint, strength) in enumerate(zip(BLOOM, (0.5, 0.8, 0.55), strict=True)):
        colour = blend(colour, paint, cell.marks(34 - 6 * number, surfaces.blades(8 - number), 31 + number) * strength)
    return blend(colour, BLOOM[2], cell.marks(26, surfaces.specks(1.5), 35, 0.04) * 0.7)


def _pebbles(cell: Cell, layer: int, drop: float = 0) -> np.ndarray:
    return Cell(cell.variant).marks(20, surfaces.specks(6.5 - 0.4 * layer, drop), 50 + layer, 0.12)


def shingle(cell: Cell) -> np.ndarray:
    colour = shades(PEBBLES, 0.36 + 0.08 * cell.noise(13, 2))
    for layer, level in enumerate(PEBBLE_LEVELS):
        stone = blend(shades(PEBBLES, np.array(level)), p.DRIFTWOOD, 0.5 * (layer == 2))
        colour = blend(colour, p.darker(PEBBLES[0], 0.2), _pebbles(cell, layer, 1.4) * 0.6)
        colour = blend(colour, stone, _pebbles(cell, layer))
    return colour


def broad(cell: Cell, colour: np.ndarray) -> np.ndarray:
    """A grassy fade across most of a cell."""
    depth = cell.depth + 0.24 * bristles() * (1 - 4 * cell.depth**2)
    return edges.stack((colour, smoothstep(-0.42, 0.42, depth)))


def melting(cell: Cell, colour: np.ndarray) -> np.ndarray:
    """Snow that breaks into rags, with frost on the ground between them."""
    rags = 0.34 * cell.noise(5, 41, 0.8) + 0.14 * cell.noise(11, 42, 1) + 0.04 * bristles()
    depth = cell.depth + rags * np.clip(1 - 4 * cell.depth**2, 0, 1)
    frost = smoothstep(-0.48, 0.1, cell.depth) * (0.34 + 0.14 * bristles(1))
    lying = blend(colour, SNOW[0], smoothstep(0.07, 0.0, depth) * 0.4)
    return edges.stack((SNOW[1], frost), (lying, smoothstep(-0.02, 0.02, depth)))


def scattered(cell: Cell, colour: np.ndarray) -> np.ndarray:
    """Shingle that ends pebble by pebble, the topmost straying farthest."""
    alpha = smoothstep(-0.15, 0.35, cell.depth)
    for layer, start in enumerate(np.linspace(0.05, -0.38, len(PEBBLE_LEVELS))):
        stones = np.maximum(_pebbles(cell, layer), _pebbles(cell, layer, 1.4) * 0.7)
        alpha = np.maximum(alpha, stones * smoothstep(start - 0.03, start + 0.03, cell.depth))
    return edges.stack((colour, alpha))


def outputs() -> list[Output]:
    terrains = [
        Terrain("upland", upland, broad, "grass", 12, 2),
        Terrain("autumn_turf", surfaces.grass(TURF), broad, "grass", 10, 2),
        Terrain("snowfall", powder, melting, "snow", 10, 4),
        Terrain("heather", heather, broad, "grass", 8, 2),
        Terrain("shingle", shingle, scattered, "stone", 8, 2),
    ]
    sources = ["sets/country/ground.py", "sets/amberwood/colours.py", "sets/summit/ground.py", "sets/summit/snow.py"]
    return [Ground("tilesets/country_ground.tsx", terrains, sources)]

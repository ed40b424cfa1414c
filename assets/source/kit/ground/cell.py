"""The canvas of one ground tile, with patterns that meet those of every other tile without a seam."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from PIL import Image, ImageDraw
from scipy.spatial import KDTree

from kit.noise import hashed, noise, smoothstep
from kit.palette import Colour
from kit.sprite import CELL_HEIGHT, CELL_WIDTH, project, unproject

FULL = 15
_ROWS, _COLUMNS = np.indices((CELL_HEIGHT, CELL_WIDTH))
PIXELS = np.stack([_COLUMNS + 0.5 - CELL_WIDTH / 2, _ROWS + 0.5], axis=-1)
UV = unproject(PIXELS)
U, V = UV[..., 0], UV[..., 1]
DIAMOND = (np.floor(UV) == 0).all(axis=-1)
SUPERSAMPLE = 3

Pen = Callable[[ImageDraw.ImageDraw, float, float, np.random.Generator], None]


def _away_from_edges(value: np.ndarray, width: float = 0.3) -> np.ndarray:
    return smoothstep(0, width, np.minimum(value, 1 - value))


INTERIOR = _away_from_edges(U) * _away_from_edges(V)


def blend(under: np.ndarray | Colour, colour: np.ndarray | Colour, share: np.ndarray | float) -> np.ndarray:
    return np.asarray(under) + (np.asarray(colour) - under) * np.clip(share, 0, 1)[..., None]


@cache
def _noise(frequency: int, seed: int) -> np.ndarray:
    return noise(UV * frequency + 0.37, seed, frequency)


@cache
def bristles(seed: int = 0) -> np.ndarray:
    """Noise in short upright streaks, like the tips of grass."""
    # Four rows make up the 32 pixels after which the lattice of cells repeats.
    streaks = np.stack([PIXELS[..., 0] / (64 / 24), PIXELS[..., 1] / 8 * 6], axis=-1)
    rows = np.floor(streaks[..., 1] / 6)
    above, below = (noise(np.stack([streaks[..., 0], (rows + k) % 4], axis=-1), seed, 24) for k in (0, 1))
    return above + (below - above) * (streaks[..., 1] / 6 - rows)


@dataclass(frozen=True)
class Stones:
    """For each pixel, the stone that it lies in."""

    gap: np.ndarray  # distance to the joint, in cells
    tone: np.ndarray  # -1..1, one value a stone
    lit: np.ndarray  # -1..1: how far towards the sun it lies on the stone
    cover: np.ndarray  # the terrain's cover at the stone's middle


@dataclass(frozen=True)
class Cell:
    """`corners` has a bit for each corner in the terrain: 1 top, 2 right, 4 bottom, 8 left. `phase` runs 0..1."""

    variant: int
    corners: int = FULL
    phase: float = 0.0

    def noise(self, frequency: int, seed: int = 0, at_edges: float = 0.6) -> np.ndarray:
        """Noise that differs between variants but not at their edges, where it repeats and so is best kept weak."""
        own = _noise(frequency, seed + 101 * (self.variant + 1))
        return _noise(frequency, seed) * at_edges * (1 - INTERIOR) + own * INTERIOR

    def _bits(self) -> list[int]:
        return [self.corners >> bit & 1 for bit in range(4)]

    def cover_at(self, u: np.ndarray, v: np.ndarray) -> np.ndarray:
        top, right, bottom, left = self._bits()
        return np.clip((top * (1 - u) + right * u) * (1 - v) + (left * (1 - u) + bottom * u) * v, 0, 1)

    @cached_property
    def depth(self) -> np.ndarray:
        """About how far inside the terrain each pixel is, from -0.5 to 0.5 cells."""
        cover = self.cover_at(U, V)
        bulge = (0.08, -0.08, 0.02, -0.03)[self.variant % 4] * np.sin(np.pi * U) * np.sin(np.pi * V)
        wobble = bulge + 0.07 * self.noise(3, 7, 0) + 0.035 * self.noise(7, 8)
        return cover - 0.5 + wobble * 4 * cover * (1 - cover)

    @cached_property
    def facing(self) -> np.ndarray:
        """About 1 where the terrain lies below its edge on screen, so that a bank shows its face; -1 opposite."""
        top, right, bottom, left = self._bits()
        along_u = (right - top) * (1 - V) + (bottom - left) * V
        along_v = (left - top) * (1 - U) + (bottom - right) * U
        # The slope across an edge depends on corners that the neighbour does not share.
        return np.clip(along_u * _away_from_edges(U) + along_v * _away_from_edges(V), -1.1, 1.1)

    def _sites(self, count: int, seed: int, margin: float) -> Iterator[tuple[np.ndarray, int]]:
        shared = np.random.default_rng(seed).random((count, 2))
        own = np.random.default_rng([seed, self.variant + 1]).random((count, 2))
        for number, site in enumerate(shared):
            if np.abs(site - 0.5).max() > 0.5 - margin:
                for shift in np.ndindex(3, 3):
                    if np.abs(site + shift - 1.5).max() < 0.5 + margin:
                        yield site + shift - 1, number
        for number, site in enumerate(own):
            if np.abs(site - 0.5).max() <= 0.5 - margin:
                yield site, number + count * (self.variant + 1)

    def marks(self, count: int, pen: Pen, seed: int = 0, margin: float = 0.12, at_edges: float = 1) -> np.ndarray:
        """The coverage of small marks strewn over the cell. The pen draws one, supersampled, within `margin`."""
        image = Image.new("L", (CELL_WIDTH * SUPERSAMPLE, CELL_HEIGHT * SUPERSAMPLE))
        draw = ImageDraw.Draw(image)
        for site, number in self._sites(count, seed, margin):
            if number >= count * at_edges and number < count:
                continue
            x, y = (project(np.array([*site, 0])) + np.array([CELL_WIDTH / 2, 0])) * SUPERSAMPLE
            pen(draw, x, y, np.random.default_rng([seed, number]))
        return np.asarray(image.reduce(SUPERSAMPLE), np.float32) / 255

    def stones(self, across: int, seed: int = 0, jitter: float = 0.3, rounding: float = 0.03) -> Stones:
        """Paving of `across` stones to a cell's side. One row straddles each edge, and is the same in every variant."""
        grid, keys, sites, nearest, gap = _voronoi(self.variant, self.phase, across, seed, jitter, rounding)
        tone = hashed(keys, seed + 2) * np.where(keys[:, 2], 1, 0.45)
        cover = self.cover_at(*np.clip(grid / across, 0, 1).T) + 0.22 * hashed(keys, seed + 3)
        lit = (UV - sites[nearest]) @ np.array([-1.3, -0.5]) * across
        return Stones(gap, tone[nearest], np.clip(lit, -1, 1), cover[nearest])


@cache
def _voronoi(variant: int, phase: float, across: int, seed: int, jitter: float, rounding: float) -> list[np.ndarray]:
    grid = np.array(list(np.ndindex(across + 3, across + 3))) - 1
    inner = ((grid > 0) & (grid < across)).all(axis=1)
    keys = np.column_stack([grid % across, inner * (variant + 1)])
    angle, reach = 2 * np.pi * (phase + hashed(keys, seed)), jitter * (0.7 + 0.3 * hashed(keys, seed + 1))
    sites = (grid + np.stack([np.cos(angle), np.sin(angle)], axis=1) * reach[:, None]) / across
    distances, order = KDTree(sites).query(UV, 3)
    first, second, third = np.moveaxis(distances, -1, 0)
    gap = -rounding * np.logaddexp((first - second) / 2 / rounding, (first - third) / 2 / rounding)
    return [grid, keys, sites, order[..., 0], gap]

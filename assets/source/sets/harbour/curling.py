"""The rinks in Mistress Sallow's cellar."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.shapes import curve, cylinder, lathe, tube
from kit.sprite import Sprite, unproject
from kit.tileset import Tile, Tileset, prop
from kit.tsx import Shape

ICE = (p.rgb("#8cc4e6"), p.rgb("#dcf4fb"))


def stone() -> Mesh:
    """Its handle is in the teal and brass of things that can be used."""
    profile = [(0.26 + 0.17 * np.sin(a), 0.19 - 0.19 * np.cos(a)) for a in np.linspace(0, np.pi, 11)]
    granite = lathe(profile, p.STONE, sides=28).smooth().mottle(p.ROCK_DARK, 0.05, 0.4).finish("gloss")
    handle = tube(curve([(-0.14, 0, 0.38), (-0.15, 0, 0.55), (0, 0, 0.58), (0.2, 0, 0.58)], 10), 0.045, p.BRASS)
    band = cylinder(0.437, 0.07, p.TEAL, (0, 0, 0.155), 28)
    return join([granite, band, cylinder(0.23, 0.04, p.TEAL, (0, 0, 0.37), 24), handle.turn(-45)])


def _ground(cells: int) -> np.ndarray:
    """The map's coordinates under each pixel of a square this many cells wide."""
    across, down = np.arange(-64 * cells, 64 * cells) + 0.5, np.arange(-32 * cells, 32 * cells) + 0.5
    return unproject(np.stack(np.meshgrid(across, down), axis=-1))


def rink(cells: int) -> Sprite:
    """Ruled into cells, so that a slide can be planned."""
    at = _ground(cells)
    sheen = np.clip(0.5 + 0.3 * noise(at * 0.6, cells) + 0.14 * noise(at * (0.5, 7), 3), 0, 1)
    ruled = smoothstep(0.47, 0.495, np.abs(at - np.rint(at)).max(axis=-1))
    inset = cells / 2 - np.abs(at).max(axis=-1)
    level = np.rint(np.maximum(sheen - 0.4 * ruled, smoothstep(0.16, 0.04, inset)).clip(0, 1) * 14)[..., None] / 14
    return Sprite.of(np.dstack([np.array(ICE[0]) * (1 - level) + np.array(ICE[1]) * level, smoothstep(0, 0.02, inset)]))


def target() -> Sprite:
    distance = np.linalg.norm(_ground(2), axis=-1)
    rings = np.maximum(smoothstep(0.1, 0.08, np.abs(distance - 0.52)), smoothstep(0.24, 0.22, distance))
    return Sprite.of(np.dstack([np.full((*rings.shape, 3), p.RED), rings * 0.85]))


def outputs() -> list[Output]:
    rinks = (Tile(f"rink_{cells}", partial(rink, cells)) for cells in (5, 7))
    tiles = [prop("curling_stone", stone, Shape(0.9, 0.9)), *rinks, Tile("target", target)]
    return [Tileset("tilesets/harbour_curling.tsx", tiles)]

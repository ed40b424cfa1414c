"""Saltmarsh's ground. Water lies under everything, so the tide is a layer of mud that comes and goes."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import shades
from kit.ground import edges, surfaces
from kit.ground.cell import Cell, U, V, blend, bristles
from kit.ground.decals import patches
from kit.ground.sheet import WATER_FRAME_MS, WATER_FRAMES, Ground, Terrain
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.saltmarsh import colours as c


def still(colour: Colour) -> surfaces.Surface:
    return lambda _: blend(colour, colour, np.zeros_like(U))


def ribbed_mud(cell: Cell) -> np.ndarray:
    """The ribs that the ebb leaves, with sky in their troughs."""
    ribs = np.sin(2 * np.pi * (3 * U + 4 * V) + 3.2 * cell.noise(3, 41, 0.8))
    strength = smoothstep(-0.35, 0.35, cell.noise(3, 42, 0.3))
    colour = blend(c.MUD, c.WET_MUD, smoothstep(0.3, 0.9, ribs) * strength * 0.3)
    colour = blend(colour, c.SKY_PEACH, smoothstep(-0.6, -0.95, ribs) * strength * 0.3)
    return blend(colour, c.SHELL, cell.marks(5, surfaces.specks(2), 43, 0.06, 0) * 0.8)


def flowering_turf(cell: Cell) -> np.ndarray:
    colour = blend(surfaces.grass(c.TURF, 8, 1.3)(cell), c.HEATH[1], 0.55 + 0.2 * bristles())
    colour = blend(colour, c.HEATH[0], cell.marks(34, surfaces.specks(3.2, 1.5), 44, 0.08) * 0.5)
    return blend(colour, c.HEATH[2], cell.marks(34, surfaces.specks(3), 44, 0.08) * 0.85)


def tideline(cell: Cell, colour: np.ndarray) -> np.ndarray:
    """Mud that slides under the water, which laps at it."""
    lap = np.sin(2 * np.pi * cell.phase + 1.2 * cell.noise(2, 21, 0))
    depth = cell.depth + 0.06 + 0.03 * lap
    wet = blend(colour, c.WET_MUD, smoothstep(0.3, 0.06, cell.depth) * 0.55)
    ring = np.abs(cell.depth + 0.12 + 0.2 * cell.phase) < 0.014
    broken = smoothstep(-0.2, 0.2, cell.noise(5, 23, 1)) * np.sin(np.pi * cell.phase)
    return edges.stack(
        (p.mix(c.SHOAL, c.MUD, 0.4), smoothstep(-0.42, -0.02, cell.depth) * 0.7),
        (p.FOAM, ring * broken * 0.5),
        (wet, smoothstep(-0.01, 0.01, depth)),
        (p.FOAM, smoothstep(0.034, 0.012, np.abs(depth) - 0.008 * cell.noise(10, 22, 1)) * 0.8),
    )


def peat_bank(cell: Cell, colour: np.ndarray) -> np.ndarray:
    """Turf on a low bank of peat, which shows on the near side."""
    near = smoothstep(-0.3, 0.9, -cell.facing)
    top = cell.depth + 0.045 * bristles() - 0.02
    foot = cell.depth + 0.01 + 0.24 * near + 0.012 * bristles(2)
    face = shades(c.PEAT, 0.75 - 2.2 * np.abs(top + 0.11) + 0.22 * bristles(1))
    return edges.stack(
        (p.darker(c.DEEPS, 0.4), smoothstep(-0.16, 0.0, foot) * 0.36 * smoothstep(-0.5, -0.38, cell.depth)),
        (face, smoothstep(-0.012, 0.012, foot)),
        (blend(colour, c.TURF[2], smoothstep(0.12, 0.0, top) * 0.45), smoothstep(-0.012, 0.012, top)),
    )


def _tinted(colour: np.ndarray | Colour, alpha: np.ndarray) -> Sprite:
    return Sprite.of(np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha]))


def cloud(colour: Colour, core: Colour, opacity: float, seed: int) -> Sprite:
    """A cloud's reflection, drawn out into level streaks."""
    y, x = np.mgrid[-80:80, -330:330].astype(float)
    shift = 46 * noise(np.stack([y / 5, x / 300], axis=-1), seed)
    inside = 1 - np.hypot((x + shift) / 275, y / 78)
    body = (inside + 0.42 * noise(np.stack([(x + shift) / 130, y / 20], axis=-1), seed + 1)) * smoothstep(
        0, 0.2, inside
    )
    steps = sum(smoothstep(level, level + 0.04, body) for level in (0.12, 0.32, 0.55))
    level = np.rint(np.asarray(steps) * 2) / 6
    return _tinted(blend(colour, core, level * 3 - 2), level * opacity)


def wavelets(seed: int) -> list[Sprite]:
    y, x = np.mgrid[-30:30, -60:60].astype(float)
    rng = np.random.default_rng(seed)
    strokes = [
        (rng.uniform(-24, 24), row + rng.uniform(-4, 4), rng.uniform(14, 34), rng.random()) for row in (-11, 0, 11)
    ]
    frames = []
    for phase in np.arange(WATER_FRAMES) / WATER_FRAMES:
        alpha = np.zeros_like(x)
        for across, down, length, start in strokes:
            swell = np.sin(np.pi * ((phase + start) % 1))
            along = (x - across) / (length * (0.5 + 0.5 * swell))
            alpha += smoothstep(0.6, -0.6, np.abs(y - down) - 1.3 * (1 - along**2)) * swell * 0.55
        frames.append(_tinted(p.mix(p.FOAM, c.SKY_PINK, 0.4), alpha))
    return frames


def washes() -> list[Tile]:
    skies = {"pink": (p.rgb("#ff9fd0"), p.rgb("#ffc4cf"), 0.7), "mauve": (c.SKY_MAUVE, c.SKY_PINK, 0.55)}
    return [
        *(
            Tile(f"{name}_cloud_{n}", partial(cloud, *sky, n * 7 + len(name)))
            for name, sky in skies.items()
            for n in (1, 2, 3)
        ),
        *(Tile(f"wavelets_{n}", partial(wavelets, n), frame_ms=WATER_FRAME_MS) for n in (1, 2, 3)),
        *patches("bleached", p.rgb("#dcdc96"), 0.5, 1.5, count=2),
        *patches("damp", p.rgb("#4a9484"), 0.45, 1.5, count=2),
    ]


def outputs() -> list[Output]:
    sources = ["sets/saltmarsh/ground.py", "sets/saltmarsh/colours.py"]
    land = [
        Terrain("salting", surfaces.grass(c.TURF, 8, 1.3), peat_bank, "grass"),
        Terrain("heath", flowering_turf, edges.soft(0.3), "grass", 6, 2),
        Terrain("shell_path", surfaces.earth(c.SHELL, 4, 0.7, p.WHITE), edges.worn(c.TURF[2]), "sand", 6, 3),
        Terrain("mud", ribbed_mud, None, "mud"),
    ]
    water = [
        Terrain("lagoon", still(c.LAGOON), None, "water", 1),
        Terrain("shoal", still(c.SHOAL), edges.soft(), "water", 1, 2),
        Terrain("deeps", still(c.DEEPS), edges.soft(), "water", 1, 2),
    ]
    flats = [Terrain("flats", ribbed_mud, tideline, "mud", 1, 2, animated=True)]
    return [
        Ground("tilesets/saltmarsh_ground.tsx", land, sources),
        Ground("tilesets/saltmarsh_water.tsx", water, sources),
        Ground("tilesets/saltmarsh_flats.tsx", flats, sources),
        Tileset("tilesets/saltmarsh_washes.tsx", washes()),
    ]

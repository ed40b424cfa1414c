"""The Summit's ground, tarns and cliffs."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.cliffs import Cliff
from kit.foliage import flower, shades, tuft
from kit.ground import decals, edges, surfaces
from kit.ground.cell import Cell, blend
from kit.ground.sheet import Ground, Terrain
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.shapes import ball, box, cone, curve, rock, tube
from kit.tileset import Tile, Tileset, having
from sets.amberwood.colours import ramp, with_colours
from sets.summit.snow import FRESH, GRANITE, ICE, SNOW, STRAW, boulder, heap

FLAGS = ramp("#7f7f9f", "#a4a1b8", "#cbc6d0")
TRODDEN, TARN, DEEPS = p.rgb("#a9acc4"), p.rgb("#3580b4"), p.rgb("#245596")
CLIFF = Cliff("cliff", 2, GRANITE, SNOW, grassy=False, variants=4)


def powder(cell: Cell) -> np.ndarray:
    colour = shades(SNOW, 0.5 + 0.035 * cell.noise(3, 1, 0.2))
    colour = blend(colour, SNOW[0], cell.marks(7, surfaces.specks(2.4), 2, 0.06, 0.3) * 0.3)
    return blend(colour, (1, 1, 1), cell.marks(12, surfaces.specks(1.4), 3, 0.04, 0.4))


def trodden(cell: Cell) -> np.ndarray:
    colour = blend(TRODDEN, SNOW[1], smoothstep(0.1, 0.6, cell.noise(5, 4, 0.3)) * 0.35)
    colour = blend(colour, SNOW[1], cell.marks(9, surfaces.specks(6, 1.5), 5, 0.13, 0.4) * 0.7)
    return blend(colour, p.darker(TRODDEN, 0.14), cell.marks(9, surfaces.specks(5.5), 5, 0.13, 0.4) * 0.8)


def frozen(cell: Cell) -> np.ndarray:
    floes = cell.stones(2, 3, 0.42, 0.004)
    colour = shades(ICE, 0.47 + 0.08 * floes.tone + 0.07 * floes.lit)
    crack = smoothstep(0.013, 0.002, floes.gap) * smoothstep(-0.5, 0.3, cell.noise(3, 6))
    return blend(colour, ICE[2], np.maximum(crack * 0.8, cell.marks(6, surfaces.specks(2), 7, 0.05, 0) * 0.6))


def starlit(body: p.Colour) -> surfaces.Surface:
    def surface(cell: Cell) -> np.ndarray:
        colour = surfaces.water(body, p.mix(body, ICE[1], 0.5))(cell)
        return blend(colour, ICE[2], cell.marks(2, surfaces.specks(1.8), 8, 0.08, 0) * 0.85)

    return surface


def icicles(seed: int, reach: float, at: tuple[float, float]) -> Mesh:
    rng = np.random.default_rng(seed)
    spikes = (
        cone(0.05, rng.uniform(0.2, 0.7), ICE[2], sides=5).scale(1, 1, -1).move(at[0] + along, at[1] - along)
        for along in np.linspace(-reach, reach, 7)
    )
    return join(spikes).gradient(ICE[2], ICE[1]).move(z=CLIFF.height - 0.1)


def frozen_fall() -> Mesh:
    """Lies over a cliff that faces the camera."""
    rng = np.random.default_rng(4)
    parts = [icicles(2, 0.8, (0.72, 0.72))]
    for across in np.linspace(-0.95, 0.95, 13):
        out = rng.uniform(0.6, 0.85)
        path = [(across * 0.8, -0.3, CLIFF.height), (across * 0.9, out - 0.1, CLIFF.height - 0.1)]
        path += [(across, out + 0.1, 0.7), (across * 1.2, out + 0.4, -0.05)]
        rope = tube(curve(path, 10), [0.06, 0.16, 0.1, 0.13, 0.22], ICE[1]).rough(0.03, 0.2)
        parts.append(rope.gradient(ICE[1], ICE[2]).paint(ICE[0], rng.uniform(0, 0.5)).finish("gloss").turn(-45))
    return join(parts)


def stairs() -> Mesh:
    """Lies over a cliff that faces the camera."""
    rng = np.random.default_rng(2)
    parts = []
    for step in range(9):
        y, z = 0.1 + step * 0.23, CLIFF.height * (1 - step / 9) + 0.03
        parts.append(box((1.9, 0.3, z - 0.08), GRANITE[0], (0, y, 0)))
        # Pale treads over dark risers, with no upright joints: those would read as a wall.
        parts.append(box((1.9, 0.32, 0.2), GRANITE[0], (0, y, z - 0.24)))
        parts.append(box((2, 0.36, 0.05), FRESH, (0, y, z - 0.05), 0.02).turn(rng.normal(0, 1), about=(0, y, z)))
        for side in (-1, 1):
            parts.append(heap((rng.uniform(0.2, 0.45), 0.15, 0.05), (side * 0.8, y, z), step + side + 1))
            if step % 2 == 0:
                parts.append(boulder((0.3, 0.38, z * 0.62 + 0.12), (side * 1.18, y, 0), step + side + 1))
    parts += [heap((0.45, 0.3, 0.05), (x, -0.2, CLIFF.height), 3).paint(SNOW[1]) for x in (-0.65, 0, 0.65)]
    return join(parts).turn(-45)


def ripples(seed: int) -> Mesh:
    """A ridge that the wind has left."""
    rng = np.random.default_rng(seed)
    return heap((rng.uniform(0.3, 0.6), 0.17, 0.075), (0, 0, -0.01), seed).paint(SNOW[1], 0.6).turn(-30)


def floe(seed: int) -> Mesh:
    size = np.random.default_rng(seed).uniform(0.07, 0.2)
    return rock((size, size, 0.035), ICE[2], (0, 0, 0.01), seed, 10)


def berries(seed: int) -> Mesh:
    places = np.random.default_rng(seed).normal((0, 0, 0.14), (0.06, 0.06, 0.03), (4, 3))
    return tuft(0.18, ramp("#1f4f55", "#35756a", "#78a88c"), seed=seed) + join(
        ball(0.03, p.RED, at, 14) for at in places
    )


def outputs() -> list[Output]:
    flags = surfaces.paving(FLAGS, SNOW[1], 3, 0.34, 0.026)
    land = [
        Terrain("snow", powder, None, "snow", variants=10),
        Terrain("trodden", trodden, edges.soft(0.04), "snow", 7, 2),
        Terrain("flagstones", flags, edges.loose_stones(SNOW[1], 3, 0.34, 0.026), "stone", 7, 1),
        Terrain("ice", frozen, edges.worn(FRESH, 0), "stone", 8, 2),
    ]
    water = [
        Terrain("tarn", starlit(TARN), edges.bank(ICE, FRESH, ICE[2], 0.26), "water", 8, 2),
        Terrain("deeps", starlit(DEEPS), edges.soft(), "water", 10, 1),
    ]
    sources = ["sets/summit/ground.py", "sets/summit/snow.py"]
    features = [Tile("stairs", stairs), Tile("frozen_fall", frozen_fall)]
    features += [Tile(f"icicles_{n + 1}", partial(icicles, n, 0.3, (0.4, 0.4))) for n in range(2)]
    cover = [
        *decals.strewn("straw", lambda seed: tuft(0.26, STRAW, seed=seed), 4),
        *decals.strewn("scree", lambda seed: boulder((0.06 + seed % 5 * 0.02,) * 2 + (0.08,), seed=seed), 4),
        *decals.strewn("gentians", lambda seed: flower(p.rgb("#6a62e8"), 0.14, seed=seed, size=0.06), 7, count=3),
        *decals.strewn("berries", berries, 3, count=2),
        *decals.strewn("ripples", ripples, 3, 0.6),
        *decals.strewn("floes", floe, 4, count=3),
    ]
    washes = decals.patches("hollow", p.rgb("#7a88c8"), 0.34, 3, 0, 2) + decals.patches("gleam", FRESH, 0.6, 2.6, 0, 2)
    return [
        Ground("tilesets/summit_ground.tsx", land, sources),
        Ground("tilesets/summit_water.tsx", water, sources),
        Tileset("tilesets/summit_cliffs.tsx", CLIFF.tiles() + with_colours(64, features)),
        Tileset("tilesets/summit_cover.tsx", having(cover, "straw*", sways=3)),
        Tileset("tilesets/summit_washes.tsx", with_colours(20, washes)),
    ]

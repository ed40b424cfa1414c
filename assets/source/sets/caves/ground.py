"""The caves' floors and still water, and what lies flat on them."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import shades
from kit.ground import edges, surfaces
from kit.ground.cell import Cell, blend
from kit.ground.decals import patches
from kit.ground.sheet import Ground, Terrain
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.caves.colours import BASALT, CYAN, FLOOR, MAGENTA, MINT, MOSS

POOL, DEPTHS, SILT = p.rgb("#3592b8"), p.rgb("#1f4c8e"), p.rgb("#d6bfae")


def moss(cell: Cell) -> np.ndarray:
    colour = surfaces.grass(MOSS, 4, 1.1)(cell)
    return blend(colour, MINT[2], cell.marks(4, surfaces.specks(1.7), 9, 0.05, 0))


def still(body: Colour) -> surfaces.Surface:
    """Water that mirrors the glow-worms on the roof."""

    def surface(cell: Cell) -> np.ndarray:
        stars = cell.marks(cell.variant % 4, surfaces.specks(1.9), 5, 0.08, 0)
        return blend(body, CYAN[1], stars * 0.8)

    return surface


def _grid(left: int, above: int, below: int) -> list[np.ndarray]:
    return list(np.meshgrid(np.arange(-left, left) + 0.5, np.arange(-above, below) + 0.5))


def glow_worms(seed: int) -> Sprite:
    """Beaded threads, to hang on a wall."""
    rng = np.random.default_rng(seed)
    x, y = _grid(70, 150, 0)
    core, haze = np.zeros_like(x), np.zeros_like(x)
    for across in rng.uniform(-52, 52, 9):
        top, length = rng.uniform(-135, -95), rng.uniform(22, 70)
        core = np.maximum(core, 0.4 * smoothstep(1.1, 0.2, np.abs(x - across)) * (y > top) * (y < top + length))
        for down in [*np.arange(top, top + length - 6, rng.uniform(9, 15)), top + length]:
            distance, size = np.hypot(x - across, y - down), 2.6 if down == top + length else 1.4
            core = np.maximum(core, smoothstep(size + 0.7, size - 0.7, distance))
            haze = np.maximum(haze, 0.14 * size * smoothstep(size * 4.5, 0, distance))
    return Sprite.of(np.dstack([blend(MINT[1], MINT[2], core), np.maximum(core, haze)]), 70, 150)


def reflection(colour: Colour, seed: int) -> Sprite:
    """The broken streak that a crystal throws on the water before it."""
    x, y = _grid(56, 10, 120)
    sway = 9 * noise(np.stack([y / 5, y * 0], axis=-1), seed)
    width = (34 - y * 0.2) * (0.75 + 0.4 * noise(np.stack([y / 3, y * 0], axis=-1), seed + 1))
    alpha = smoothstep(3, -3, np.abs(x + sway) - width) * smoothstep(120, 20, y) * smoothstep(-10, 8, y)
    alpha *= 0.35 + 0.25 * smoothstep(-0.3, 0.3, np.sin(y * 0.75))
    return Sprite.of(np.dstack([np.full((*x.shape, 3), colour), alpha]), 56, 10)


def drip() -> list[Sprite]:
    x, y = _grid(56, 28, 28)
    frames = []
    for age in np.linspace(0.08, 1, 8):
        rings = sum(smoothstep(2.6, 0.8, np.abs(np.hypot(x, y * 2) - 52 * age * share)) * share for share in (1, 0.55))
        frames.append(Sprite.of(np.dstack([np.full((*x.shape, 3), CYAN[2]), rings * (1.03 - age) * 0.7])))
    return frames


def sunbeam() -> Sprite:
    """Daylight from a crack in the roof."""
    x, y = _grid(230, 460, 60)
    across = x - y * 0.36
    rays = 0.65 + 0.35 * noise(np.stack([across / 13, y * 0], axis=-1), 2)
    alpha = smoothstep(75, 35, np.abs(across)) * rays * smoothstep(-460, -200, y) * smoothstep(40, -40, y) * 0.5
    return Sprite.of(np.dstack([np.full((*x.shape, 3), p.SUNLIGHT), alpha]), 230, 460)


def crack(seed: int) -> Sprite:
    x, y = _grid(90, 45, 45)
    ground = np.stack([x / 64, y / 32], axis=-1)
    vein = np.abs(noise(ground * 1.1 + 7, seed) + 0.22 * noise(ground * 5, seed + 1))
    width = 0.045 * smoothstep(1.35, 0.3, np.linalg.norm(ground, axis=-1))
    alpha = smoothstep(0.012, -0.012, vein - width) * smoothstep(0, 0.015, width) * 0.5
    return Sprite.of(np.dstack([shades(BASALT, np.full(x.shape, 0.25)), alpha]))


def outputs() -> list[Output]:
    flags = surfaces.paving(
        (FLOOR[0], p.mix(FLOOR[1], FLOOR[2], 0.4), p.lighter(FLOOR[2], 0.2)), FLOOR[0], 2, 0.3, 0.02
    )
    land = [
        Terrain("floor", surfaces.earth(FLOOR[1], 2, 0.6, FLOOR[2]), None, "stone", 10),
        Terrain("silt", surfaces.earth(SILT, 3, 0.7), edges.soft(0.12), "sand", 6, 2),
        Terrain("slabs", flags, edges.loose_stones(FLOOR[0], 2, 0.3, 0.02), "stone", 8, 1),
        Terrain("glow_moss", moss, edges.raised(0.07), "grass", 6, 3),
    ]
    bank = edges.bank(BASALT, FLOOR[0], p.mix(POOL, CYAN[1], 0.7))
    water = [
        Terrain("pool", still(POOL), bank, variants=8, edge_variants=3),
        Terrain("depths", still(DEPTHS), edges.soft(), variants=12, edge_variants=2),
    ]
    washes = [
        *patches("murk", p.rgb("#1c1a48"), 0.55, 3.2, 0, 2),
        *patches("damp", BASALT[1], 0.5, 2.2, 0, 2),
        *patches("wing_dust", p.rgb("#f0e8ff"), 0.3, 1.7, 0, 2),
        *(Tile(f"crack_{n + 1}", partial(crack, n * 3)) for n in range(4)),
        *(Tile(f"glow_worms_{n + 1}", partial(glow_worms, n), light=(MOSS[1], 1.7, (0, 0, 1.3))) for n in range(4)),
        Tile("cyan_reflection", partial(reflection, CYAN[1], 1)),
        Tile("magenta_reflection", partial(reflection, MAGENTA[1], 4)),
        Tile("drip", drip, frame_ms=[190] * 7 + [1710]),
        Tile("sunbeam", sunbeam, footprint=(1, 1), emits=("glints", (0, 0, 1))),
    ]
    sources = ["sets/caves/ground.py", "sets/caves/colours.py"]
    return [
        Ground("tilesets/caves_ground.tsx", land, sources),
        Ground("tilesets/caves_water.tsx", water, sources),
        Tileset("tilesets/caves_washes.tsx", washes),
    ]

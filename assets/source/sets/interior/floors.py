"""Floors, and what lies flat on them."""

import numpy as np

from kit import palette as p
from kit.ground import edges, surfaces
from kit.ground.decals import patches
from kit.ground.sheet import Ground, Terrain
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import box, cylinder, polygon, ring
from kit.sprite import Sprite, unproject
from kit.tileset import Tile, Tileset

HONEY = (p.rgb("#96603a"), p.rgb("#c58d55"), p.rgb("#e6b97c"))
TARRED = (p.rgb("#7d6e66"), p.rgb("#b3a08a"), p.rgb("#d8c8ab"))
QUARRY = (p.rgb("#b0654a"), p.rgb("#d48c62"), p.rgb("#ecb88a"))
FLAGS = (p.rgb("#8c8698"), p.rgb("#b3aaa8"), p.rgb("#d8ccba"))


def round_rug() -> Mesh:
    colours = (p.CRIMSON, p.TERRACOTTA, p.CREAM, p.TEAL, p.TERRACOTTA, p.STRAW)
    braids = (ring(r, 0.05, colours[n % 6], sides=36) for n, r in enumerate(np.arange(1.05, 0, -0.085)))
    return join(braids).scale(1, 1, 0.4).finish("grain")


def woven_rug(length: float, width: float, field: Colour, border: Colour) -> Mesh:
    bands = ((0, border), (0.2, p.CREAM), (0.3, field))
    layers = [box((length - inset, width - inset, 0.012 + inset / 40), c, bevel=0.003) for inset, c in bands]
    count = max(1, round(length / 0.8))
    for x in (np.arange(count) - (count - 1) / 2) * 0.66:
        for n, colour in enumerate((p.CREAM, border, p.STRAW)):
            size = min(0.44, width * 0.36) * (1 - n * 0.3)
            layers.append(box((size, size, 0.022 + n * 0.002), colour, bevel=0.002).turn(45).move(x))
    fringe = (box((length + 0.14, 0.03, 0.006), p.CREAM, (0, y, 0)) for y in np.arange(0.05, width, 0.08) - width / 2)
    return join([*layers, *fringe]).finish("grain")


def compass_rose() -> Mesh:
    """Inlaid in the lamp room's floor."""
    points = (
        polygon([(0, 0, z), (0.3, side * 0.26, z), (1.85 - n % 2 * 0.55, 0, z)], (p.BRASS, p.CREAM)[side > 0]).turn(
            n * 45
        )
        for n in range(8)
        for side in (-1, 1)
        for z in [0.016 - n % 2 * 0.003]
    )
    bands = join(ring(radius, 0.035, p.BRASS, sides=56) for radius in (1.5, 1.95)).scale(1, 1, 0.3)
    return join([cylinder(1.95, 0.006, p.NAVY, sides=56).finish("grain"), bands, *points])


def sunbeam(along_x: bool) -> Sprite:
    """The light of a four-paned window in the wall behind the cell."""
    pixels = np.stack(np.meshgrid(np.arange(-130, 130), np.arange(-50, 80)), axis=-1) + 0.5
    x, y = np.moveaxis(unproject(pixels), -1, 0)
    side, depth = (x, y) if along_x else (y, x)
    across, along = np.abs(side - 0.2 * depth), np.abs(depth - 0.55)
    panes = smoothstep(0.38, 0.3, across) * smoothstep(0, 0.05, across)
    panes *= smoothstep(0.68, 0.55, along) * smoothstep(0, 0.07, along)
    return Sprite.of(np.dstack([np.full((*x.shape, 3), p.SUNLIGHT), panes * 0.36]), 130, 50)


def outputs() -> list[Output]:
    terrains = [
        Terrain("boards", surfaces.planks(HONEY), None, "wood", 12),
        Terrain("old_boards", surfaces.planks(TARRED, 3, "y"), None, "wood", 12),
        Terrain("quarry_tiles", surfaces.paving(QUARRY, p.rgb("#9c7660"), 3, 0, 0.01, [p.CREAM]), None, "stone", 12),
        Terrain(
            "flagstones",
            surfaces.paving(FLAGS, p.rgb("#7a7078"), 3, 0.26, 0.014),
            edges.loose_stones(p.rgb("#7a7078"), 3, 0.26, 0.014),
            "stone",
            12,
            2,
        ),
    ]
    flat = [
        Tile("round_rug", round_rug, (2, 2)),
        Tile("blue_rug", lambda: woven_rug(2.6, 1.7, p.rgb("#3d6a9c"), p.CRIMSON), (3, 2)),
        Tile("red_rug", lambda: woven_rug(2.6, 1.7, p.rgb("#b8453f"), p.NAVY).swap_xy(), (2, 3)),
        Tile("doormat", lambda: woven_rug(0.85, 0.7, p.STRAW, p.WOOD)),
        Tile("compass_rose", compass_rose, (3, 3)),
        Tile("sunbeam_x", lambda: sunbeam(along_x=True)),
        Tile("sunbeam_y", lambda: sunbeam(along_x=False)),
        *patches("flour", p.WHITE, 0.4, 0.9, 0, 2),
        *patches("wear", p.WOOD_DARK, 0.2, 1.4, 0, 2),
    ]
    return [
        Ground("tilesets/interior_ground.tsx", terrains, ["sets/interior/floors.py"]),
        Tileset("tilesets/interior_rugs.tsx", flat),
    ]

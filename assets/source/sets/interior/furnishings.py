"""The catalogue of furnishings. A name ending in _x stands against a wall that runs along x, and so faces +y."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kit import palette as p
from kit.mesh import Mesh
from kit.output import Output
from kit.tileset import Tile, Tileset, prop
from kit.tsx import Shape, disc
from sets.harbour.props import both_ways
from sets.interior import furniture, trades

AGAINST_WALL = Shape(1, 0.55, 0, -0.225)


def _burning(art: Callable[[], Sequence[Mesh]], size: tuple[int, int], y: float, z: float) -> Tile:
    return replace(prop(art.__name__, art, size=size), frame_ms=140, light=(p.FLAME, 3.2, (0, y, z)))


def outputs() -> list[Output]:
    shelves: dict[str, Callable[[], Mesh]] = {
        "bookcase": partial(furniture.shelving, ("books",) * 4),
        "bread_rack": partial(furniture.shelving, ("loaves",) * 3, p.WOOD_LIGHT, 0.2),
        "pantry": partial(furniture.shelving, ("jars", "loaves", "jars", "jars")),
    }
    shelves |= {
        art.__name__: art
        for art in (furniture.dresser, furniture.wardrobe, furniture.tall_clock, trades.model_ship, trades.oar_rack)
    }
    tables = (
        furniture.dining_table,
        trades.counter,
        trades.kneading_table,
        trades.desk,
        trades.workbench,
        trades.clockwork,
    )
    small = (
        furniture.stool,
        furniture.potted_fern,
        furniture.coat_stand,
        trades.globe,
        trades.telescope,
        trades.oil_cans,
    )
    tiles = [
        _burning(trades.hearth, (2, 1), 0.2, 0.3),
        _burning(trades.bread_oven, (2, 2), 0.8, 0.7),
        replace(prop("stove", trades.stove, disc(0.3)), light=(p.FLAME, 2.2, (0.1, 0.2, 0.37))),
        replace(prop("candle_table", furniture.candle_table, disc(0.3)), light=(p.GLOW, 2.2, (0, 0, 0.7))),
        prop("boat_on_stocks", trades.boat_on_stocks, size=(3, 2)),
        prop("chart_table", trades.chart_table, size=(2, 2)),
        prop("bed_x", furniture.bed, size=(1, 2)),
        prop("bed_y", lambda: furniture.bed().swap_xy(), size=(2, 1)),
        *both_ways("chair", furniture.chair, 1, disc(0.25)),
        *both_ways("armchair", furniture.armchair, 1, disc(0.4)),
        *(tile for name, art in shelves.items() for tile in both_ways(name, art, 1, AGAINST_WALL)),
        *(tile for art in tables for tile in both_ways(art.__name__, art, 2)),
        *(prop(art.__name__, art, disc(0.27)) for art in small),
    ]
    # Indoors there is no sun to throw a long shadow through the wall behind.
    return [Tileset("tilesets/interior_props.tsx", [replace(tile, shadow=False, baked_shadow=0.56) for tile in tiles])]

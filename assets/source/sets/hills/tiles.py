"""The catalogue of the hills."""

from collections.abc import Mapping
from functools import partial

from kit import palette as p
from kit.output import Output
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from kit.tsx import WangSet
from sets.hills import rock, turf

ALL_EDGES = 15


class Hills(Tileset):
    def wang_sets(self, ids: Mapping[str, int]) -> list[WangSet]:
        """Tiled gives an edge's colour to the cells on both sides, so it marks where high ground goes on."""
        joined = {ids[f"rim_{exposed}"]: ALL_EDGES - exposed for exposed in range(ALL_EDGES)}
        return [WangSet("plateau", p.GRASS, joined, "edge")]


def _face(axes: str, variant: int) -> Tile:
    def backed(sprite: Sprite, _frame: int) -> Sprite:
        return turf.backed(sprite, axes)

    art = partial(rock.corner, variant) if axes == "xy" else partial(rock.face, axes, variant)
    return Tile(f"face_{axes}_{variant + 1}", art, floor=None, retouch=backed)


def _ramp(axis: str, half: str, low: float, high: float) -> Tile:
    def turfed(sprite: Sprite, _frame: int) -> Sprite:
        return turf.turfed(sprite, axis, low, high)

    return Tile(
        f"ramp_{axis}_{half}",
        partial(rock.slope_wall, axis, low, high, int(half == "high")),
        floor=None,
        properties={"slope": f"-{axis}", "ground": "grass", "slope_low": low, "slope_high": high},
        retouch=turfed,
    )


def _ways(axis: str) -> list[Tile]:
    hung = partial(Tile, floor=None)
    return [
        hung(f"stairs_{axis}", partial(rock.stairs, axis), properties={"slope": f"-{axis}", "ground": "stone"}),
        _ramp(axis, "low", 1.0, 0.5),
        _ramp(axis, "high", 0.5, 0.0),
        hung(f"bridge_{axis}", partial(rock.bridge, axis), properties={"deck": True, "ground": "wood"}),
    ]


def outputs() -> list[Output]:
    tiles = [
        *(_face(axes, variant) for axes, count in (("x", 3), ("y", 3), ("xy", 2)) for variant in range(count)),
        *(Tile(f"rim_{exposed}", partial(turf.rim, exposed)) for exposed in range(ALL_EDGES + 1)),
        *(Tile(f"foot_{axes}", partial(turf.foot, axes)) for axes in ("x", "y", "xy")),
        *_ways("x"),
        *_ways("y"),
    ]
    return [Hills("tilesets/hills.tsx", tiles)]

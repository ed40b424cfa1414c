"""The catalogue of the hills: one tileset for each style."""

from collections.abc import Mapping
from functools import partial

from kit import palette as p
from kit.output import Output
from kit.tileset import Tile, Tileset
from kit.tsx import WangSet
from sets.hills import faces, rock, turf
from sets.hills.styles import STYLES, Style

ALL_EDGES = 15


class Hills(Tileset):
    def wang_sets(self, ids: Mapping[str, int]) -> list[WangSet]:
        """Tiled gives an edge's colour to the cells on both sides, so it marks where high ground goes on."""
        joined = {ids[f"rim_{exposed}"]: ALL_EDGES - exposed for exposed in range(ALL_EDGES)}
        return [WangSet("plateau", p.GRASS, joined, "edge")]


def _face(style: Style, axes: str, variant: int) -> Tile:
    art = partial(faces.corner, style, variant) if axes == "xy" else partial(faces.face, style, axes, variant)
    return Tile(f"face_{axes}_{variant + 1}", art)


def _ramp(style: Style, axis: str, half: str, low: float, high: float) -> Tile:
    return Tile(
        f"ramp_{axis}_{half}",
        partial(turf.ramp, style, axis, low, high),
        properties={"slope": f"-{axis}", "ground": style.footsteps, "slope_low": low, "slope_high": high},
    )


def _ways(style: Style, axis: str) -> list[Tile]:
    hung, deck = partial(Tile, floor=None), "stone" if style.is_built else "wood"
    return [
        hung(f"stairs_{axis}", partial(rock.stairs, style, axis), properties={"slope": f"-{axis}", "ground": "stone"}),
        _ramp(style, axis, "low", 1.0, 0.5),
        _ramp(style, axis, "high", 0.5, 0.0),
        hung(f"bridge_{axis}", partial(rock.bridge, style, axis), properties={"deck": True, "ground": deck}),
    ]


def _tiles(style: Style) -> list[Tile]:
    return [
        *(_face(style, axes, variant) for axes in ("x", "y", "xy") for variant in range(len(faces.CRAGS))),
        *(Tile(f"rim_{exposed}", partial(turf.rim, style, exposed)) for exposed in range(ALL_EDGES + 1)),
        *(Tile(f"foot_{axes}", partial(turf.foot, style, axes)) for axes in ("x", "y", "xy")),
        *_ways(style, "x"),
        *_ways(style, "y"),
        *(Tile(f"mouth_{axis}", partial(faces.mouth, style, axis)) for axis in "xy" if not style.is_built),
    ]


def outputs() -> list[Output]:
    return [Hills(f"tilesets/{style.name}.tsx", _tiles(style)) for style in STYLES]

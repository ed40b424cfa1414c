"""Sheets of ground tiles with their Wang sets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from kit.ground.cell import DIAMOND, FULL, Cell
from kit.ground.edges import Edge
from kit.ground.surfaces import Surface
from kit.output import Request, Stamp, read_sources
from kit.sprite import CELL_HEIGHT, CELL_WIDTH, FAINTEST_ALPHA, Sprite
from kit.tileset import save_sheet
from kit.tsx import Entry, Value, WangSet, write_tsx

WATER_FRAMES, WATER_FRAME_MS = 8, 190
SADDLES = (5, 10)
SHARED_SOURCES = ("kit/ground/*.py", "kit/noise.py", "kit/palette.py")


@dataclass(frozen=True)
class Terrain:
    """Whole tiles, and with an `edge`, the overlay tiles of every other mix of corners."""

    name: str
    surface: Surface
    edge: Edge | None = None
    footsteps: str | None = None
    variants: int = 8
    edge_variants: int = 4
    animated: bool = False

    def cells(self) -> Iterator[Cell]:
        yield from (Cell(variant) for variant in range(self.variants))
        for corners in range(1, FULL) if self.edge else ():
            yield from (Cell(variant, corners) for variant in range(1 if corners in SADDLES else self.edge_variants))


@dataclass(frozen=True)
class Ground:
    """One sheet, with one palette: keep water apart from land. Ids follow the order, so only append terrains."""

    path: str
    terrains: Sequence[Terrain]
    sources: Sequence[str]

    def build(self, request: Request) -> str | None:
        stamp = Stamp(self.path, read_sources([*SHARED_SOURCES, *self.sources]))
        if not request.wants(stamp.output.stem) or (stamp.is_fresh() and not request.force):
            return None
        images: list[Image.Image] = []
        entries, wang_sets = [], []
        for terrain in self.terrains:
            frames = WATER_FRAMES if terrain.animated else 1
            surfaces: dict[tuple[int, int], np.ndarray] = {}
            corners_by_id = {}
            for cell in terrain.cells():
                first = len(images)
                for frame in range(frames):
                    if (cell.variant, frame) not in surfaces:
                        surfaces[cell.variant, frame] = terrain.surface(Cell(cell.variant, FULL, frame / frames))
                    moment = Cell(cell.variant, cell.corners, frame / frames)
                    images.append(_tile(moment, surfaces[cell.variant, frame], terrain.edge))
                properties: dict[str, Value] = {"name": f"{terrain.name}_{cell.corners}_{cell.variant + 1}"}
                if terrain.footsteps and cell.corners.bit_count() >= 2:
                    properties["ground"] = terrain.footsteps
                animation = [(first + frame, WATER_FRAME_MS) for frame in range(frames)] if terrain.animated else []
                entries.append(Entry(first, properties, animation=animation))
                corners_by_id[first] = cell.corners
            wang_sets.append(WangSet(terrain.name, tuple(surfaces[0, 0].mean(axis=(0, 1))), corners_by_id))
        sheet = save_sheet(images, stamp.output.with_suffix(".png"), palette=True)
        write_tsx(stamp.output, entries, (CELL_WIDTH, CELL_HEIGHT), sheet=sheet, wang_sets=wang_sets)
        stamp.save()
        return f"{len(images)} tiles written"


def _tile(cell: Cell, colour: np.ndarray, edge: Edge | None) -> Image.Image:
    rgba = edge(cell, colour) if edge and cell.corners != FULL else np.dstack([colour, np.ones(DIAMOND.shape)])
    shown = DIAMOND & (rgba[..., 3] * 255 >= FAINTEST_ALPHA)
    return Sprite.of(rgba * shown[..., None]).image()

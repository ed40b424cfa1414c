"""Writes Tiled tileset files."""

import xml.etree.ElementTree as xml
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np

from kit.palette import Colour
from kit.sprite import CELL_HEIGHT, CELL_WIDTH, unproject

Value = str | bool | int | float | Colour


@dataclass(frozen=True)
class Shape:
    """What blocks, in cells about the model's origin: a rectangle or ellipse of this size and centre."""

    width: float
    height: float
    x: float = 0
    y: float = 0
    round: bool = False


def disc(radius: float, x: float = 0, y: float = 0) -> Shape:
    return Shape(radius * 2, radius * 2, x, y, round=True)


@dataclass
class Entry:
    """One <tile>. Its shapes are about the anchor cell's centre, and its animation is (tile id, milliseconds)."""

    id: int
    properties: dict[str, Value] = field(default_factory=dict)
    image: tuple[str, int, int] | None = None
    shapes: Sequence[Shape] = ()
    animation: Sequence[tuple[int, int]] = ()
    probability: float = 1


@dataclass
class WangSet:
    """A set of one terrain, and a mask for each tile.

    Corners are 1 top, 2 right, 4 bottom and 8 left on screen. Edges are 1 +x, 2 +y, 4 -x and 8 -y.
    """

    name: str
    colour: Colour
    tiles: dict[int, int]
    kind: Literal["corner", "edge"] = "corner"

    def wang_id(self, mask: int) -> str:
        """Tiled lists edges and corners in turn, clockwise from the map's top edge, which is the -y one."""
        bits = (0, 2, 0, 4, 0, 8, 0, 1) if self.kind == "corner" else (8, 0, 1, 0, 2, 0, 4, 0)
        return ",".join(str(int(bool(mask & bit))) for bit in bits)


def _child(parent: xml.Element, tag: str, **attributes: object) -> xml.Element:
    text = {key: f"{value:g}" if isinstance(value, float) else str(value) for key, value in attributes.items()}
    return xml.SubElement(parent, tag, text)


def _hex(colour: Colour) -> str:
    return bytes(round(channel * 255) for channel in colour).hex()


def _write_properties(parent: xml.Element, properties: Mapping[str, Value]) -> None:
    group = _child(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, str):
            _child(group, "property", name=name, value=value)
        elif isinstance(value, tuple):
            _child(group, "property", name=name, type="color", value="#ff" + _hex(value))
        else:
            kind = "bool" if isinstance(value, bool) else "int" if isinstance(value, int) else "float"
            _child(group, "property", name=name, type=kind, value=str(value).lower())


def _write_shapes(tile: xml.Element, shapes: Sequence[Shape], offset: tuple[int, int]) -> None:
    # Tiled's collision editor lays its grid cell at the image's bottom left, whatever the tile offset is.
    centre = 0.5 - unproject(np.array(offset))
    group = _child(tile, "objectgroup", draworder="index")
    for number, shape in enumerate(shapes, 1):
        x, y = (centre + np.array([shape.x - shape.width / 2, shape.y - shape.height / 2])) * CELL_HEIGHT
        size = {"width": float(shape.width * CELL_HEIGHT), "height": float(shape.height * CELL_HEIGHT)}
        thing = _child(group, "object", id=number, x=float(x), y=float(y), **size)
        if shape.round:
            _child(thing, "ellipse")


def _write_entry(root: xml.Element, entry: Entry, offset: tuple[int, int]) -> None:
    tile = _child(root, "tile", id=entry.id, **({} if entry.probability == 1 else {"probability": entry.probability}))
    if entry.properties:
        _write_properties(tile, entry.properties)
    if entry.image:
        _child(tile, "image", width=entry.image[1], height=entry.image[2], source=entry.image[0])
    if entry.shapes:
        _write_shapes(tile, entry.shapes, offset)
    if entry.animation:
        animation = _child(tile, "animation")
        for frame, duration in entry.animation:
            _child(animation, "frame", tileid=frame, duration=duration)


def write_tsx(
    path: Path,
    entries: Sequence[Entry],
    tile_size: tuple[int, int],
    offset: tuple[int, int] = (0, 0),
    sheet: tuple[str, int, int] | None = None,
    wang_sets: Sequence[WangSet] = (),
) -> None:
    """A sheet if `sheet` gives its file, width and height; otherwise a collection of the entries' images."""
    columns = sheet[1] // tile_size[0] if sheet else 0
    count = columns * (sheet[2] // tile_size[1]) if sheet else len(entries)
    sizes = {"tilewidth": tile_size[0], "tileheight": tile_size[1], "tilecount": count, "columns": columns}
    root = xml.Element("tileset", {"version": "1.8", "name": path.stem} | {k: str(v) for k, v in sizes.items()})
    if offset != (0, 0):
        _child(root, "tileoffset", x=offset[0], y=offset[1])
    _child(root, "grid", orientation="isometric", width=CELL_WIDTH, height=CELL_HEIGHT)
    if sheet:
        _child(root, "image", source=sheet[0], width=sheet[1], height=sheet[2])
    for entry in sorted(entries, key=lambda entry: entry.id):
        if entry != Entry(entry.id):
            _write_entry(root, entry, offset)
    if wang_sets:
        group = _child(root, "wangsets")
        for wang in wang_sets:
            node = _child(group, "wangset", name=wang.name, type=wang.kind, tile=-1)
            _child(node, "wangcolor", name=wang.name, color="#" + _hex(wang.colour), tile=-1, probability=1)
            for tile, mask in wang.tiles.items():
                _child(node, "wangtile", tileid=tile, wangid=wang.wang_id(mask))
    xml.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def ids_by_name(path: Path) -> dict[str, int]:
    """The ids that a collection has already given out, by image name; empty for a new one."""
    if not path.exists():
        return {}
    tiles = xml.parse(path).getroot().findall("tile")
    return {Path(image.attrib["source"]).stem: int(tile.attrib["id"]) for tile in tiles for image in tile.iter("image")}

"""Tilesets of props and looks: from models to PNG and TSX files."""

import fnmatch
import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from kit.contact_sheet import contact_sheet
from kit.mesh import Mesh, Point
from kit.output import Request, Stamp
from kit.palette import Colour
from kit.shadow import cast_shadow
from kit.sprite import CELL_HEIGHT, CELL_WIDTH, Sprite, common_reach, project, save_png
from kit.studio import ASSETS, Shot, is_rendered, render
from kit.tsx import Entry, Shape, Value, WangSet, ids_by_name, write_tsx

Frame = Mesh | Sprite
SHEET_WIDTH = 2048
SPRITE_QUALITY = 90
KNEE = 0.6  # in levels


@dataclass(frozen=True)
class Tile:
    """A prop or one state of a look. Its model's origin is the middle of its footprint, on the ground."""

    name: str
    art: Callable[[], Frame | Sequence[Frame]] = field(repr=False)  # several frames make an animation
    footprint: tuple[int, int] | None = None
    solid: bool = False
    shapes: Sequence[Shape] = ()
    shadow: bool = False
    # What is lower than this casts a shadow into the picture itself: for decals in a background layer.
    baked_shadow: float = 0.0
    floor: float | None = 0.0
    frame_ms: int | Sequence[int] = 120
    light: tuple[Colour, float, Point] | None = None  # colour, radius in cells, place in the model
    emits: tuple[str, Point] | None = None
    properties: Mapping[str, Value] = field(default_factory=dict)
    # Changes each frame after it is rendered. The build does not notice a change to this function: use --force.
    retouch: Callable[[Sprite, int], Sprite] | None = field(default=None, repr=False)

    @property
    def anchor(self) -> np.ndarray:
        """The centre of the footprint's front cell."""
        width, height = self.footprint or (1, 1)
        return np.array([(width - 1) / 2, (height - 1) / 2, 0])

    def frames(self) -> list[Shot | Sprite]:
        art = self.art()
        frames = [art] if isinstance(art, Mesh | Sprite) else art
        return [Shot(frame, self.floor) if isinstance(frame, Mesh) else frame for frame in frames]

    def entry(self, frame_ids: list[int], shadow_id: int | None) -> Entry:
        def pixels(point: Point) -> str:
            return "{:d},{:d}".format(*np.rint(project(np.array(point) - self.anchor)).astype(int))

        properties: dict[str, Value] = {"name": self.name, **self.properties}
        if self.footprint:
            properties["footprint"] = "{}x{}".format(*self.footprint)
        if self.solid:
            properties["solid"] = True
        if shadow_id is not None:
            properties["shadow"] = shadow_id
        if self.light:
            colour, radius, place = self.light
            properties |= {"light": colour, "light_radius": float(radius), "light_at": pixels(place)}
        if self.emits:
            properties |= {"emits": self.emits[0], "emits_at": pixels(self.emits[1])}
        times = [self.frame_ms] * len(frame_ids) if isinstance(self.frame_ms, int) else self.frame_ms
        shapes = [replace(shape, x=shape.x - self.anchor[0], y=shape.y - self.anchor[1]) for shape in self.shapes]
        animation = list(zip(frame_ids, times, strict=True)) if len(frame_ids) > 1 else []
        return Entry(frame_ids[0], properties, shapes=shapes, animation=animation)


def prop(name: str, art: Callable[[], Frame | Sequence[Frame]], *shapes: Shape, size: tuple[int, int] = (1, 1)) -> Tile:
    """A standing prop with a shadow. It blocks its shapes, or else its whole footprint."""
    return Tile(name, art, footprint=size, solid=not shapes, shapes=shapes, shadow=True)


def having(tiles: Sequence[Tile], patterns: str, **properties: Value) -> list[Tile]:
    """The tiles, with these properties on those whose names match one of the wildcard patterns."""
    names = {name for pattern in patterns.split() for name in fnmatch.filter((tile.name for tile in tiles), pattern)}
    return [replace(it, properties={**it.properties, **properties}) if it.name in names else it for it in tiles]


def _pictures(tile: Tile, frames: list[Shot | Sprite], rendered: Mapping[str, Sprite]) -> dict[str, Sprite]:
    """A tile's frames and then its shadow, by image name, about the anchor."""
    pictures = {}
    for number, frame in enumerate(frames):
        sprite = rendered[frame.key] if isinstance(frame, Shot) else frame
        if tile.baked_shadow and isinstance(frame, Shot):
            low = frame.mesh.where(frame.mesh.corners[..., 2].max(axis=1) < tile.baked_shadow)
            sprite = sprite.over(cast_shadow(low, tile.floor or 0.0).faded(0.7))
        pictures[f"{tile.name}-{number}" if number else tile.name] = (
            tile.retouch(sprite, number) if tile.retouch else sprite
        )
    if tile.shadow:
        if not isinstance(frames[0], Shot):
            raise ValueError(f"{tile.name}: only a mesh can cast a shadow")
        pictures[f"{tile.name}-shadow"] = cast_shadow(frames[0].mesh, tile.floor or 0.0)
    right, down = np.rint(project(-tile.anchor)).astype(int).tolist()
    return {name: sprite.moved(right, down).trimmed() for name, sprite in pictures.items()}


def _fingerprint(frame: Shot | Sprite) -> str:
    if isinstance(frame, Shot):
        return frame.key
    return hashlib.sha256(frame.pixels.tobytes()).hexdigest() + str(frame.reach)


@dataclass(frozen=True)
class Tileset:
    """`anchoring` is "cell" for tile layers, "look" for things and characters, and "centre" for particles.

    A collection keeps the ids that it has given out, whatever the order of its tiles. A sheet numbers them in order.
    """

    path: str
    tiles: Sequence[Tile]
    anchoring: Literal["cell", "look", "centre"] = "cell"
    sheet: bool = False
    palette: bool = True

    def build(self, request: Request) -> str | None:
        if len({tile.name for tile in self.tiles}) < len(self.tiles):
            raise ValueError(f"{self.path}: two tiles have the same name")
        tiles = [tile for tile in self.tiles if request.wants(tile.name) or request.wants(Path(self.path).stem)]
        if not tiles:
            return None
        frames = {tile.name: tile.frames() for tile in tiles}
        everything = [frame for group in frames.values() for frame in group]
        stamp = Stamp(self.path, [repr(self), *map(_fingerprint, everything)])
        whole = len(tiles) == len(self.tiles) and not request.draft
        if whole and stamp.is_fresh() and not request.force:
            return None
        shots = [frame for frame in everything if isinstance(frame, Shot)]
        stale = sum(not is_rendered(shot) for shot in shots)
        rendered = dict(zip((shot.key for shot in shots), render(shots, request.draft), strict=True))
        pictures = {tile.name: _pictures(tile, frames[tile.name], rendered) for tile in tiles}
        preview = contact_sheet(self.path.removesuffix(".tsx").replace("/", "-"), pictures)
        if whole:
            self._write({name: sprite for group in pictures.values() for name, sprite in group.items()}, pictures)
            stamp.save()
        return f"{stale} of {len(shots)} rendered, {'written' if whole else 'preview only'}; see {preview}"

    def wang_sets(self, ids: Mapping[str, int]) -> list[WangSet]:
        """For a subclass to give, from the ids of the tiles by name."""
        return []

    def _framed(self, sprites: dict[str, Sprite]) -> tuple[dict[str, Sprite], tuple[int, int]]:
        """The sprites padded to one tile offset, and that offset."""
        common = common_reach(sprites.values())
        framed = {}
        for name, sprite in sprites.items():
            left, above, right, below = common if self.sheet else sprite.reach
            if self.anchoring == "cell":
                left, below = common[0], common[3]
            else:
                left = right = max(left, right)
                above, below = (max(above, below),) * 2 if self.anchoring == "centre" else (above, common[3])
            framed[name] = sprite.framed(left, above, right, below)
        offset_x = CELL_WIDTH // 2 - common[0] if self.anchoring == "cell" else 0
        return framed, (offset_x, 0 if self.anchoring == "centre" else common[3] - CELL_HEIGHT // 2)

    def _write(self, sprites: dict[str, Sprite], by_tile: dict[str, dict[str, Sprite]]) -> None:
        path = ASSETS / self.path
        ids = {} if self.sheet else ids_by_name(path)
        for name in sprites:
            ids.setdefault(name, max(ids.values(), default=-1) + 1)
        entries = {name: Entry(ids[name]) for name in sprites}
        for tile in self.tiles:
            frame_ids = [ids[name] for name in by_tile[tile.name]]
            shadow_id = frame_ids.pop() if tile.shadow else None
            entries[tile.name] = tile.entry(frame_ids, shadow_id)
        framed, offset = self._framed(sprites)
        images = {name: sprite.image() for name, sprite in framed.items()}
        size = max(image.width for image in images.values()), max(image.height for image in images.values())
        sheet = None
        if self.sheet:
            sheet = save_sheet(list(images.values()), path.with_suffix(".png"), self.palette)
        else:
            for old in path.with_suffix("").glob("*.png"):
                if old.stem not in images:
                    old.unlink()
            for name, image in images.items():
                entries[name].image = f"{path.stem}/{name}.png", image.width, image.height
                _save_if_changed(image, path.with_suffix("") / f"{name}.png", self.palette)
        write_tsx(path, list(entries.values()), size, offset, sheet, self.wang_sets(ids))


def _save_if_changed(image: Image.Image, path: Path, palette: bool) -> None:
    """Choosing a palette is slow, so each file remembers the pixels that it was made from."""
    source = hashlib.sha256(image.tobytes() + repr((image.size, palette)).encode()).hexdigest()[:16]
    if not path.exists() or Image.open(path).info.get("source") != source:
        save_png(image, path, palette, source, SPRITE_QUALITY)


def save_sheet(images: Sequence[Image.Image], path: Path, palette: bool) -> tuple[str, int, int]:
    """Lays equal images out in rows, and returns the sheet's file name and size."""
    width, height = images[0].size
    columns = max(1, min(len(images), SHEET_WIDTH // width))
    sheet = Image.new("RGBA", (columns * width, -(-len(images) // columns) * height))
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    save_png(sheet, path, palette)
    return path.name, sheet.width, sheet.height

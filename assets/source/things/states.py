"""One state of a look, as a tile."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kit.mesh import Mesh, Point
from kit.output import read_sources
from kit.palette import Colour
from kit.sprite import Sprite
from kit.tileset import Frame, Tile
from kit.tsx import Value
from things.effects import Effect
from things.parts import polished


@dataclass(frozen=True)
class _Retouched(Tile):
    """The recipe is part of the tile's stamp, so a changed effect is rebuilt."""

    recipe: str = ""


def state(
    name: str,
    art: Callable[[], Frame | Sequence[Frame]],
    *effects: Effect,
    frames: int = 1,
    frame_ms: int = 100,
    light: tuple[Colour, float, Point] | None = None,
    emits: tuple[str, Point] | None = None,
    shadow: bool = True,
    flat: bool = False,
    once: bool = False,
) -> Tile:
    """`name` is "look/state". A single model is repeated for `frames`, and the effects make those differ."""

    def repeated() -> Sequence[Frame]:
        made = art()
        if isinstance(made, Mesh):
            return [polished(made)] * frames
        return [made] if isinstance(made, Sprite) else made

    def retouch(sprite: Sprite, number: int) -> Sprite:
        for effect in effects:
            sprite = effect(sprite, number / frames)
        return sprite

    look, state_name = name.split("/")
    properties: dict[str, Value] = {"look": look, "state": state_name}
    properties |= {flag: True for flag, given in (("flat", flat), ("once", once)) if given}
    code = hashlib.sha256(b"".join(read_sources(["things/effects.py", "interface/drawing.py"]))).hexdigest()
    return _Retouched(
        f"{look}_{state_name}",
        repeated,
        shadow=shadow and not flat,
        frame_ms=frame_ms,
        light=light,
        emits=emits,
        properties=properties,
        retouch=retouch,
        recipe=f"{effects} {code}",
    )

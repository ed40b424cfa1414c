"""Stepping stones that only a beam raises."""

from kit import palette as p
from kit.mesh import Mesh
from kit.output import Output
from kit.shapes import lathe
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.observatory import colours as c
from sets.observatory.ruins import star


def slab(top: p.Colour) -> Mesh:
    rim = lathe([(0.5, -0.2), (0.5, 0), (0.46, 0.03)], c.MARBLE[2], sides=8)
    return rim + lathe([(0.38, 0.03), (0.38, 0.04)], top, sides=8) + star(0.34, (0, 0.045, 0)).turn(x=90).finish("glow")


def under_water(sprite: Sprite, _frame: int) -> Sprite:
    return sprite.faded(0.46).moved(0, 14)


def outputs() -> list[Output]:
    def state(name: str) -> dict[str, str | bool]:
        return {"look": "star_stones", "state": name, "flat": True}

    sunk = Tile("sunk", lambda: slab(c.LAPIS[0]).scale(0.9), floor=-0.03, properties=state("sunk"), retouch=under_water)
    raised = Tile("raised", lambda: slab(c.LAPIS[2]), floor=-0.2, properties=state("raised"))
    return [Tileset("looks/star_stones.tsx", [sunk, raised], "look")]

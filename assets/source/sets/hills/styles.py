"""The rocks that hills are made of, and what lies on each."""

from dataclasses import dataclass
from typing import Literal

from kit import palette as p
from kit.foliage import MEADOW, Ramp
from kit.ground import surfaces
from kit.palette import Colour
from sets.amberwood import colours as amberwood
from sets.amberwood.colours import ramp
from sets.harbour.ground import COBBLE
from sets.observatory import colours as observatory
from sets.observatory.ground import slabs
from sets.summit import ground as summit
from sets.summit.snow import GRANITE, SNOW

GRASS, GRASS_OUTLINE = surfaces.grass(MEADOW), p.rgb("#2f6b45")


@dataclass(frozen=True)
class Style:
    name: str
    stone: Ramp
    crevice: Colour
    treads: Ramp
    seed: int
    # The top: its colours, its painted surface and its footsteps, and the line that is drawn round its far edges.
    top: Ramp = MEADOW
    surface: surfaces.Surface = GRASS
    footsteps: str = "grass"
    outline: Colour = GRASS_OUTLINE
    lip: Literal["turf", "snow", "coping"] = "turf"
    # How steeply the rock's joints slant, what gathers on its ledges, and what grows on it and falls on it.
    dip: float = 0.45
    ledges: Colour | None = None
    lichens: tuple[Colour, ...] = ()
    leaves: tuple[Colour, ...] = ()

    @property
    def is_built(self) -> bool:
        return self.lip == "coping"


LIMESTONE = ramp("#9496a4", "#cbcbc6", "#f3f0e0")
STYLES = (
    Style("hills", ramp("#9c8490", "#d2b195", "#f5dcae"), p.rgb("#6b5868"), COBBLE, 1, ledges=p.MOSS),
    Style(
        "amberwood_hills",
        amberwood.STONE,
        p.rgb("#4c4062"),
        amberwood.FLAGS,
        2,
        amberwood.TURF,
        surfaces.grass(amberwood.TURF),
        outline=p.rgb("#4f4a30"),
        ledges=amberwood.MOSS[1],
        leaves=(amberwood.AMBER[1], amberwood.SCARLET[1], amberwood.GOLD[1], amberwood.RUSSET[1]),
    ),
    Style(
        "pasture_hills",
        LIMESTONE,
        p.rgb("#62657c"),
        LIMESTONE,
        3,
        dip=0.2,
        ledges=p.MOSS,
        lichens=(p.rgb("#dcbc58"), p.rgb("#a3b884")),
    ),
    Style(
        "summit_hills",
        # Paler than a boulder, or a whole cliff would be black by night.
        (p.mix(GRANITE[0], GRANITE[1], 0.3), p.mix(GRANITE[1], GRANITE[2], 0.25), GRANITE[2]),
        p.rgb("#33355c"),
        SNOW,
        4,
        SNOW,
        summit.powder,
        "snow",
        GRANITE[0],
        "snow",
        dip=0.55,
        ledges=SNOW[2],
    ),
    Style(
        "observatory_hills",
        observatory.MARBLE,
        observatory.JOINT,
        observatory.MARBLE,
        5,
        observatory.FLAGS,
        slabs,
        "stone",
        p.rgb("#544e78"),
        "coping",
    ),
)

"""The caves' ramps. The floor is pale and nearly neutral, to stand out from the rock and take each light's colour."""

from kit.palette import rgb
from sets.amberwood.colours import ramp

BASALT = ramp("#2e2c62", "#5d5796", "#968cc0")
BEDROCK = rgb("#434280")
FLOOR = ramp("#a497a6", "#c6b8bc", "#dfd2ce")
DRIPSTONE = ramp("#6a5f9c", "#b3a2c4", "#f0dcd2")
MOSS = ramp("#2d6a80", "#3f9496", "#7fe0c0")
TIMBER = ramp("#5e3f3c", "#9c6c48", "#cf9f68")
CYAN = ramp("#2a62c8", "#4fdcf0", "#eaffff")
MAGENTA = ramp("#7a2cb4", "#f05ad0", "#ffe4f8")
AMETHYST = ramp("#40309c", "#9a6cf0", "#ecd8ff")
MINT = ramp("#1f8c94", "#6cf0c4", "#f0ffd8")
HONEY = ramp("#c8502c", "#ffab48", "#fff4c0")
RUST, STEEL = rgb("#a85a44"), rgb("#b4b4cc")
CYAN_LIGHT, MAGENTA_LIGHT, MINT_LIGHT = rgb("#38d8e8"), rgb("#e850b8"), rgb("#48d8a0")
CANDLE_LIGHT = rgb("#ffb860")

"""Saltmarsh's ramps: teal water and sage turf, set off by straw reeds, sea lavender and a pink sky."""

from kit.palette import rgb
from sets.amberwood.colours import ramp

LAGOON, SHOAL, DEEPS = rgb("#3aa6ac"), rgb("#72ccbc"), rgb("#46739f")
SKY_PINK, SKY_PEACH, SKY_MAUVE = rgb("#f6b3cd"), rgb("#ffd9b8"), rgb("#a48ad6")
MUD, WET_MUD, SHELL = rgb("#c9b4a8"), rgb("#8d7c98"), rgb("#f2e0c0")
TAR, WEED = rgb("#463a52"), rgb("#3f7a6c")

TURF = ramp("#4aa078", "#7cc488", "#c6e69a")
HEATH = ramp("#7468ad", "#a487c6", "#e0b9e6")
PEAT = ramp("#4d3d58", "#765a62", "#a5827a")
REED = ramp("#4f9a72", "#dcd570", "#fff6b0")
RUSH = ramp("#21736e", "#4fb584", "#c0ec92")
PLUME = ramp("#c48aa8", "#f8d2c8", "#fff6e0")
WILLOW = ramp("#268078", "#6cc48e", "#e0f5a8")
TAMARISK = ramp("#7d4f96", "#dc8dbb", "#ffdfe2")
LOOSESTRIFE = ramp("#8a3fa0", "#d060c0", "#f8a8e0")
SAMPHIRE = ramp("#6f7f55", "#d4586a", "#ff9a7d")
SILVER = ramp("#8c7479", "#c2a48f", "#ecd5b2")
TARRED = ramp("#5c4c62", "#86707c", "#b39c98")
PAINTED = ramp("#5c8c92", "#8fbcb4", "#d5e2cc")
THATCH = ramp("#8c6a58", "#d2ac6c", "#f6e2a4")
SLATES = ramp("#56467e", "#8667a4", "#c29ac4")
LIMEWASH = ramp("#dcc3bd", "#f6e6d4", "#fff8e8")

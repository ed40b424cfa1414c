"""Saltmarsh's ramps: teal water and sage turf, set off by straw reeds, sea lavender and a pink sky."""

from kit.palette import rgb
from sets.amberwood.colours import ramp

LAGOON, SHOAL, DEEPS = rgb("#3f9fae"), rgb("#74c6c0"), rgb("#46739f")
SKY_PINK, SKY_PEACH, SKY_MAUVE = rgb("#f6b3cd"), rgb("#ffd9b8"), rgb("#a48ad6")
MUD, WET_MUD, SHELL = rgb("#c4a7a6"), rgb("#8d7c98"), rgb("#f2e0c0")
TAR, WEED = rgb("#463a52"), rgb("#3f7a6c")

TURF = ramp("#5a9677", "#86b784", "#c3d899")
HEATH = ramp("#7468ad", "#a487c6", "#e0b9e6")
PEAT = ramp("#4d3d58", "#765a62", "#a5827a")
REED = ramp("#4f7f62", "#c9b565", "#fbe6a2")
RUSH = ramp("#235e63", "#4d9878", "#b3d68a")
PLUME = ramp("#a56f96", "#e2aeb4", "#ffe9d6")
WILLOW = ramp("#2a6a6c", "#69ab86", "#d6e8a4")
TAMARISK = ramp("#7d4f96", "#dc8dbb", "#ffdfe2")
SAMPHIRE = ramp("#6f7f55", "#d4586a", "#ff9a7d")
SILVER = ramp("#8c7479", "#c2a48f", "#ecd5b2")
SLATES = ramp("#56467e", "#8667a4", "#c29ac4")
LIMEWASH = ramp("#dcc3bd", "#f6e6d4", "#fff8e8")

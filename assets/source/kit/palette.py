"""The island's one palette. Colours are sRGB in 0..1, and a sunlit top face renders as its own colour."""

import numpy as np

Colour = tuple[float, float, float]


def rgb(code: str) -> Colour:
    """The colour of "#rrggbb"."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def lighter(colour: Colour, share: float) -> Colour:
    """Towards sunlight: highlights on the island are warm."""
    return mix(colour, SUNLIGHT, share)


def darker(colour: Colour, share: float) -> Colour:
    """Towards shadow: shade on the island is blue, never black."""
    return mix(colour, SHADOW, share)


def to_linear(srgb: np.ndarray) -> np.ndarray:
    srgb = np.clip(srgb, 0, 1)
    return np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


SUNLIGHT, SHADOW, INK = rgb("#fff4cf"), rgb("#14245a"), rgb("#2b2438")
WHITE, CREAM, PLASTER, SKIN = rgb("#fbf7ee"), rgb("#f6e7c4"), rgb("#f0dfbd"), rgb("#f2bf98")
FLAME, GLOW, EMBER = rgb("#ffb13b"), rgb("#ffdf8a"), rgb("#ff6b35")

GRASS_DARK, GRASS, GRASS_LIGHT = rgb("#559a48"), rgb("#80b94e"), rgb("#b3d362")
LEAF_DARK, LEAF, LEAF_LIGHT = rgb("#276b52"), rgb("#55a04a"), rgb("#b7d857")
PINE, MOSS, REED = rgb("#2c7563"), rgb("#7e9c44"), rgb("#b9b465")
DIRT, MUD, SAND, STRAW = rgb("#d2a66e"), rgb("#7b6254"), rgb("#f1dca6"), rgb("#e2b95c")
ROCK_DARK, ROCK, ROCK_LIGHT = rgb("#6c6880"), rgb("#a0969b"), rgb("#d3c5b2")
STONE, PALE_STONE, SLATE = rgb("#bdb2a6"), rgb("#e6dcc8"), rgb("#5b7398")
WOOD_DARK, WOOD, WOOD_LIGHT = rgb("#63402f"), rgb("#a26c43"), rgb("#d3a36a")
BARK, DRIFTWOOD, ROPE = rgb("#7a5340"), rgb("#b19a82"), rgb("#dcc08a")
IRON, BRASS, COPPER, VERDIGRIS = rgb("#40445a"), rgb("#e0ae48"), rgb("#c4703f"), rgb("#5fb39d")
FOAM, SHALLOWS, SEA, DEEP_SEA = rgb("#f4fbf2"), rgb("#7fd8c6"), rgb("#3bb0be"), rgb("#2583ab")

TERRACOTTA, RED, CRIMSON, AMBER = rgb("#dc6a45"), rgb("#d6453d"), rgb("#a92f44"), rgb("#ee962f")
YELLOW, PINK, MAUVE, MAGENTA = rgb("#f8c93f"), rgb("#f5a3b8"), rgb("#a583b8"), rgb("#e45bc4")
TEAL, CYAN, BLUE, LAPIS = rgb("#2d8c92"), rgb("#6be6f0"), rgb("#4b86c6"), rgb("#2f4fa8")
NAVY, INDIGO, SNOW, SNOW_BLUE = rgb("#2c3e68"), rgb("#3b3470"), rgb("#f3f7ff"), rgb("#a9c2ea")

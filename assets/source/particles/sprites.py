"""The particles, the round shadow under figures, and the mark over an islander with news."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.ndimage import gaussian_filter

from interface.drawing import Stencil, embossed, grid, grown, layers, ramp
from kit import palette as p
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import curve
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset

WHITE = (1.0, 1.0, 1.0)


def _falloff(distance: np.ndarray, sharpness: float) -> np.ndarray:
    """1 in the middle, and level at 0 where the distance is 1, so that no rim shows."""
    return np.exp(-sharpness * distance**2) * smoothstep(1, 0.55, distance)


def point_of_light(size: int, core: float, halo: Colour) -> Sprite:
    distance = np.hypot(*grid(size, size)) / (size / 2)
    return Sprite.of(layers((halo, _falloff(distance, 4) * 0.8), (WHITE, smoothstep(core * 1.5, core * 0.6, distance))))


def glow() -> Sprite:
    distance = np.hypot(*grid(128, 128)) / 64
    return Sprite.of(layers((WHITE, _falloff(distance, 3) * 0.65 + _falloff(distance, 22) * 0.35)))


def puff(size: int, seed: int) -> Sprite:
    """A few round lobes, lit from the upper left."""
    rng = np.random.default_rng(seed)
    x, y = (axis / (size / 2) for axis in grid(size, size))
    coats = []
    for angle in [*np.radians([-80, -10, -160, 55, 130]), None]:
        across, down = (-0.08, 0.02) if angle is None else (np.cos(angle) * 0.42, np.sin(angle) * 0.36)
        distance = np.hypot(x - across, y - down) / rng.uniform(0.42, 0.54)
        shade = ramp((x - across) * 0.5 + (y - down) + y * 0.3, (-0.2, WHITE), (0.7, p.rgb("#d0d4e6")))
        coats.append((shade, smoothstep(1, 0.55, distance) * 0.9))
    return Sprite.of(layers(*coats))


def mist() -> Sprite:
    x, y = grid(256, 96)
    wisps = noise(np.stack([x / 60, y / 15], -1), 3) * 0.3 + noise(np.stack([x / 26, y / 8], -1), 4) * 0.12
    return Sprite.of(layers((WHITE, _falloff(np.hypot(x / 128, y / 48), 2.2) * (0.68 + wisps))))


LEAVES = {
    "leaf": ([(2, 13), (4, 7), (10, 4), (18, 5), (15, 12), (9, 15)], p.AMBER),
    "leaf2": ([(4, 15), (2, 8), (7, 9), (8, 2), (11, 7), (17, 3), (15, 9), (19, 12), (12, 13), (11, 18)], p.RED),
    "leaf3": ([(2, 15), (6, 8), (12, 5), (19, 4), (15, 10), (9, 14)], p.YELLOW),
}


def leaf(name: str) -> Sprite:
    outline, colour = LEAVES[name]
    x, y = grid(20, 20)
    fold = ramp(x * 0.6 + y, (-0.5, p.lighter(colour, 0.25)), (0.5, p.mix(colour, p.CRIMSON, 0.25)))
    rib = Stencil(20, 20).stroke([(1, 16), (8, 11), (15, 6)], [1.2, 0.4]).mask()
    return Sprite.of(layers((fold, Stencil(20, 20).fill(outline).mask()), (p.mix(colour, p.WOOD_DARK, 0.6), rib)))


def snow() -> Sprite:
    return Sprite.of(layers((WHITE, smoothstep(4.8, 1.8, np.hypot(*grid(10, 10))))))


def glint(size: int = 24) -> Sprite:
    x, y = (np.abs(axis) / (size / 2) for axis in grid(size, size))
    star = smoothstep(1.08, 0.8, x**0.55 + y**0.55)
    return Sprite.of(layers((WHITE, _falloff(np.hypot(x, y), 6) * 0.5), (WHITE, star)))


def ripple() -> Sprite:
    x, y = grid(96, 48)
    distance = np.hypot(x / 46, y / 23)
    rings = np.exp(-(((distance - 0.88) / 0.06) ** 2)) + 0.45 * np.exp(-(((distance - 0.6) / 0.05) ** 2))
    return Sprite.of(layers((WHITE, rings * (0.8 + 0.2 * np.cos(np.arctan2(y * 2, x) * 5)))))


def round_shadow() -> Sprite:
    x, y = grid(64, 32)
    return Sprite.of(layers((p.SHADOW, smoothstep(1, 0.35, np.hypot(x / 31, y / 15.5)) * 0.4)))


def news() -> list[Sprite]:
    """A speech bubble that bobs, with the tip of its tail on the anchor."""
    frames = []
    for phase in np.arange(10) * 2 * np.pi / 10:
        y = 21 + 2.2 * np.sin(phase)
        bubble = Stencil(44, 50).slab(8, y - 14, 36, y + 14, 11).fill([(16, y + 12), (22, y + 21), (28, y + 12)]).mask()
        mark = Stencil(44, 50).stroke(curve([(22, y - 7), (22, y + 2)], 4), [6, 3.2]).oval(22, y + 8.2, 2.5).mask()
        rim = grown(bubble, 2)
        picture = layers(
            (p.INK, gaussian_filter(rim, 1.2) * 0.6),
            (p.NAVY, rim),
            embossed(bubble, p.lighter(p.GLOW, 0.5), 1.2),
            (p.rgb("#c2402c"), mark),
        )
        frames.append(Sprite.of(picture, 22, 46))
    return frames


def outputs() -> list[Output]:
    particles: dict[str, Callable[[], Sprite]] = {
        "spark": partial(point_of_light, 14, 0.28, p.SUNLIGHT),
        "smoke": partial(puff, 48, 1),
        **{name: partial(leaf, name) for name in LEAVES},
        "mist": mist,
        "firefly": partial(point_of_light, 24, 0.16, p.rgb("#f0ffc0")),
        "snow": snow,
        "glint": glint,
        "dust": partial(puff, 24, 2),
        "ripple": ripple,
        "glow": glow,
    }
    tiles = [Tile(state, art, properties={"look": "particle", "state": state}) for state, art in particles.items()]
    marks = [
        Tile("shadow_idle", round_shadow, properties={"look": "shadow", "state": "idle", "flat": True}),
        Tile("news_idle", news, frame_ms=100, properties={"look": "news", "state": "idle"}),
    ]
    return [
        Tileset("looks/particles.tsx", tiles, "centre", palette=False),
        Tileset("looks/marks.tsx", marks, "look", sheet=True, palette=False),
    ]

"""What lies beyond the Summit's edge: stars, cloud, and the island far below."""

from functools import partial

import numpy as np
from scipy.ndimage import gaussian_filter

from kit import palette as p
from kit.ground.cell import blend
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.summit import far_below


def _pixels(width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    y, x = np.indices((height, width)) + 0.5
    return x - width / 2, y - height / 2


def _flat(colour: p.Colour, alpha: np.ndarray) -> Sprite:
    return Sprite.of(np.dstack([np.full((*alpha.shape, 3), colour), alpha]))


def stars(seed: int) -> Sprite:
    x, y = _pixels(200, 130)
    alpha = np.zeros_like(x)
    for number, (across, down, size) in enumerate(np.random.default_rng(seed).uniform(-1, 1, (6, 3))):
        dx, dy = np.abs(x - across * 88), np.abs(y - down * 54)
        alpha += smoothstep(2 + size * 0.8, 0.4, np.hypot(dx, dy)) * (0.75 + size * 0.25)
        if number == 0 and seed % 2:
            alpha += smoothstep(3.2, 1.8, np.sqrt(dx) + np.sqrt(dy))
    return _flat((1, 0.98, 0.9), alpha)


def moon() -> Sprite:
    x, y = _pixels(200, 200)
    crescent = smoothstep(39, 37.5, np.hypot(x, y)) * smoothstep(33, 34.5, np.hypot(x - 17, y + 11))
    return _flat((1, 0.97, 0.8), np.maximum(crescent, smoothstep(100, 0, np.hypot(x, y)) ** 2 * 0.2))


def aurora() -> Sprite:
    x, y = _pixels(1100, 380)
    above = 110 + 45 * np.sin(x / 130) + 16 * np.sin(x / 53 + 1) - y
    rays = noise(np.stack([(x + y * 0.15) / 17, y * 0], axis=-1), 2)
    alpha = smoothstep(-18, 10, above) * smoothstep(200 + 45 * rays, -30, above) * smoothstep(550, 260, np.abs(x))
    colour = blend(p.rgb("#6dffb4"), p.rgb("#b08cff"), smoothstep(20, 170, above))
    return Sprite.of(np.dstack([colour, alpha * 0.55]))


def cloud(seed: int) -> Sprite:
    """A bank of billows that is moonlit above and thins away below."""
    rng = np.random.default_rng(seed)
    x, y = _pixels(720, 300)
    height = np.zeros_like(x)
    for _ in range(46):
        across = rng.uniform(-1, 1)
        radius = rng.uniform(22, 70) * (1 - 0.55 * abs(across))
        down = rng.uniform(-55, 45) * (1 - abs(across)) + 12
        dome = np.sqrt(np.maximum(0, radius**2 - ((x - across * 285) / 1.35) ** 2 - (y - down) ** 2))
        height = np.maximum(height, dome + (dome > 0) * (down + 45) * 0.25)
    slope_down, slope_right = np.gradient(gaussian_filter(height, 4.5))
    level = 0.5 + 0.3 * np.tanh(slope_down + 0.5 * slope_right) - y / 190
    colour = blend(p.rgb("#5566b4"), p.rgb("#cdd0f4"), level)
    alpha = gaussian_filter((height > 0) * 1.0, 2) * smoothstep(75, -15, y) * smoothstep(350, 210, np.abs(x))
    return Sprite.of(np.dstack([colour, alpha]))


def thunderhead(seed: int) -> Sprite:
    """Billows heaped above the sea of cloud."""
    rng = np.random.default_rng(seed)
    x, y = _pixels(560, 400)
    height = np.zeros_like(x)
    for rise in rng.random(60) ** 1.4:
        across, down = rng.uniform(-190, 190) * (1 - rise * 0.8) + rise * 50, 80 - rise * (150 + 40 * (seed % 2))
        dome = np.sqrt(np.maximum(0, rng.uniform(26, 60) ** 2 - ((x - across) / 1.15) ** 2 - (y - down) ** 2))
        height = np.maximum(height, dome + (dome > 0) * (down + 130) * 0.25)
    slope_down, slope_right = np.gradient(gaussian_filter(height, 4.5))
    level = 0.55 + 0.3 * np.tanh(slope_down + 0.5 * slope_right) - y / 330
    alpha = gaussian_filter((height > 0) * 1.0, 2) * smoothstep(125, 20, y) * smoothstep(270, 170, np.abs(x))
    return Sprite.of(np.dstack([blend(p.rgb("#5566b4"), p.rgb("#e4dcf4"), level), alpha]))


def streamer(seed: int) -> Sprite:
    """A thin cloud, combed out by the wind."""
    x, y = _pixels(640, 110)
    bent = y + 12 * np.sin(x / 110 + seed * 2)
    strands = 0.65 + 0.5 * noise(np.stack([x / 190, bent / 11], axis=-1), seed)
    return _flat(p.rgb("#a9b2e6"), 0.6 * strands.clip(0, 1) * smoothstep(1, 0.1, np.hypot(x / 315, bent / 40)))


def outputs() -> list[Output]:
    x, y = _pixels(16, 16)
    tiles = [
        *(Tile(f"stars_{n + 1}", partial(stars, n)) for n in range(6)),
        *with_colours(56, [Tile("moon", moon), *(Tile(f"cloud_{n + 1}", partial(cloud, n)) for n in range(4))]),
        *with_colours(64, [Tile("aurora", aurora)]),
        *far_below.tiles(),
        *with_colours(40, [Tile(f"thunderhead_{n + 1}", partial(thunderhead, n)) for n in range(2)]),
        *with_colours(24, [Tile(f"streamer_{n + 1}", partial(streamer, n)) for n in range(2)]),
        Tile("far_light", lambda: _flat(p.GLOW, smoothstep(6, 2, np.hypot(x, y))), light=(p.FLAME, 0.9, (0, 0, 0))),
    ]
    return [Tileset("tilesets/summit_sky.tsx", tiles)]

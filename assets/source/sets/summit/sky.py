"""What lies beyond the Summit's edge: stars, cloud, and the island far below."""

from functools import partial

import numpy as np
from scipy.ndimage import gaussian_filter

from kit import palette as p
from kit.ground.cell import blend
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.shapes import ball, blob, box, cone, cylinder, hull, rock
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.summit.snow import GRANITE, NEEDLES, SNOW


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


def far_island() -> Mesh:
    """Merrow from the lamp room: the wood to the left, the marsh to the right and the harbour between."""
    rng = np.random.default_rng(8)
    lands = [((0, 0.3), 1.9, p.GRASS_DARK), ((-2.7, 0), 1.7, p.MOSS), ((2.7, 0.5), 1.6, p.TEAL)]
    lands += [((-1.4, -1.9), 1.5, GRANITE[1]), ((1.5, -1.8), 1.5, p.GRASS_DARK)]
    parts = []
    for number, ((x, y), radius, colour) in enumerate(lands):
        parts.append(blob((radius * 1.07, radius * 1.07, 0.05), p.SAND, (x, y, 0), number, 0.3, 400).smooth())
        parts.append(blob((radius, radius, 0.12), colour, (x, y, 0.03), number, 0.3, 400).smooth())

    def spots(land: int, count: int) -> np.ndarray:
        angle, reach = rng.uniform(0, 2 * np.pi, count), np.sqrt(rng.random(count)) * lands[land][1] * 0.8
        return np.column_stack([np.cos(angle) * reach, np.sin(angle) * reach, reach * 0]) + np.array(
            [*lands[land][0], 0.1]
        )

    for n, at in enumerate(spots(1, 46)):
        parts.append(blob(0.17, (p.AMBER, p.RED, p.YELLOW)[n % 3], at + np.array([0, 0, 0.15]), n).smooth())
    parts += [ball((0.26, 0.18, 0.05), p.SHALLOWS, at) for at in spots(2, 12)]
    parts += [rock((0.4, 0.4, 0.5), GRANITE[1], at, n).topped(SNOW[2], 0.6) for n, at in enumerate(spots(3, 9))]
    parts += [cone(0.11, 0.42, NEEDLES[1], at, 7) for at in (*spots(4, 26), *spots(3, 10), *spots(2, 6))]
    parts += [cylinder(0.3, 0.35, p.PALE_STONE, (1.6, -1.5, 0.1)), ball(0.29, p.LAPIS, (1.6, -1.5, 0.47))]
    roof = hull([(x, y, 0.2 if y else 0.36) for x in (-0.19, 0.19) for y in (-0.16, 0, 0.16)], p.TERRACOTTA)
    pane = box((0.08, 0.26, 0.08), p.GLOW, (0, 0, 0.07)).finish("glow")
    house = (box((0.32, 0.24, 0.22), p.PLASTER) + roof + pane).turn(45)
    for n in range(11):
        parts.append(house.move(n % 4 * 0.62 - 0.95 + n // 4 % 2 * 0.3, n // 4 * 0.6 - 0.3 + rng.normal(0, 0.1), 0.1))
    parts.append(box((0.14, 1, 0.08), p.WOOD_LIGHT, (0.2, 2.3, 0)))
    return join(parts).turn(-45)


def far_ferry() -> Mesh:
    keel = hull(
        [
            (x * (1 + z), y, z)
            for x, y in ((-0.4, 0.13), (-0.4, -0.13), (0.2, 0.15), (0.2, -0.15), (0.45, 0))
            for z in (0, 0.15)
        ],
        p.CRIMSON,
    )
    ferry = keel + box((0.45, 0.2, 0.14), p.WHITE, (-0.08, 0, 0.15)) + cylinder(0.05, 0.2, p.YELLOW, (-0.1, 0, 0.28))
    return (ferry + keel.paint(p.WOOD_LIGHT).scale(0.35).move(1.1)).turn(180)


def outputs() -> list[Output]:
    x, y = _pixels(16, 16)
    tiles = [
        *(Tile(f"stars_{n + 1}", partial(stars, n)) for n in range(6)),
        *with_colours(56, [Tile("moon", moon), *(Tile(f"cloud_{n + 1}", partial(cloud, n)) for n in range(4))]),
        *with_colours(64, [Tile("aurora", aurora), Tile("far_island", far_island), Tile("far_ferry", far_ferry)]),
        *with_colours(40, [Tile(f"thunderhead_{n + 1}", partial(thunderhead, n)) for n in range(2)]),
        *with_colours(24, [Tile(f"streamer_{n + 1}", partial(streamer, n)) for n in range(2)]),
        Tile("far_light", lambda: _flat(p.GLOW, smoothstep(6, 2, np.hypot(x, y))), light=(p.FLAME, 0.9, (0, 0, 0))),
    ]
    return [Tileset("tilesets/summit_sky.tsx", tiles)]

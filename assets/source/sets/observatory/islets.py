"""Round and eight-sided terraces, three cells across: each is one flat tile, with its floor, kerb and masonry."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import Ramp, shades
from kit.ground.cell import blend
from kit.noise import hashed, smoothstep
from kit.output import Output
from kit.sprite import PIXELS_PER_HEIGHT, Sprite, unproject
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.observatory import colours as c
from sets.observatory.ground import DROP, pixel_grid, stonework

RADIUS = 1.7
# From points on the ground to how far out they lie.
Outline = Callable[[np.ndarray], np.ndarray]


def circle(ground: np.ndarray) -> np.ndarray:
    return np.hypot(ground[..., 0], ground[..., 1])


def octagon(ground: np.ndarray) -> np.ndarray:
    return np.maximum(np.abs(ground).max(axis=-1), np.abs(ground).sum(axis=-1) / np.sqrt(2)) * 1.04


def _turns(ground: np.ndarray) -> np.ndarray:
    return np.arctan2(ground[..., 1], ground[..., 0]) / (2 * np.pi) % 1


def _floor(out: np.ndarray, turns: np.ndarray, ramp: Ramp, rays: int) -> np.ndarray:
    """Rings of tesserae round a star, inside a kerb like that of the square terraces."""
    band = np.floor(out / 0.2)
    piece = turns * (band * 4 + 4)
    tone = hashed(np.stack([band, np.floor(piece)], axis=-1), rays)
    point = np.abs(turns * rays % 1 - 0.5) * 2
    in_star = smoothstep(0.02, -0.02, out - 0.6 - 0.72 * point**1.5)
    colour = shades(ramp, 0.3 + 0.16 * tone + 0.42 * in_star)
    gap = np.minimum(np.minimum(out % 0.2, -out % 0.2), np.minimum(piece % 1, -piece % 1) * 0.3)
    colour = blend(colour, p.darker(c.JOINT, 0.5), smoothstep(0.016, 0.002, gap) * 0.25)
    depth = RADIUS - out
    joints = smoothstep(0.05, 0.015, np.abs(turns * 24 % 1 - 0.5))
    kerb = blend(shades(c.MARBLE, 0.8 + 0.3 * smoothstep(0.06, 0.02, depth)), c.JOINT, joints * 0.6)
    kerb = blend(kerb, c.LAPIS[1], smoothstep(0.19, 0.21, depth))
    kerb = blend(kerb, c.GOLD, smoothstep(0.055, 0.035, np.abs(depth - 0.25) + np.abs(turns * 40 % 1 - 0.5) / 4))
    return blend(colour, kerb, smoothstep(0.315, 0.295, depth))


def islet(outline: Outline, ramp: Ramp, rays: int) -> Sprite:
    pixels = pixel_grid(166, 84, 146)
    ground = unproject(pixels)
    out = outline(ground)
    # Each column of masonry hangs from the lowest pixel of the floor above it.
    inside = out < RADIUS
    lip = np.where(inside, pixels[..., 1], -np.inf).max(axis=0, initial=-999)
    rim = unproject(np.stack([pixels[0, :, 0], lip], axis=-1))
    down = (pixels[..., 1] - lip) / PIXELS_PER_HEIGHT
    shade = 0.24 + 0.14 * pixels[..., 0] / 155
    along = np.broadcast_to((_turns(rim) + 0.25) % 1 * 11, down.shape)
    wall, cover = stonework(pixels, along, np.minimum(down, 3 * DROP), shade, rays)
    share = smoothstep(0.012, -0.012, out - RADIUS)
    colour = blend(wall, _floor(out, _turns(ground), ramp, rays), np.where(cover > 0, share, 1))
    return Sprite.of(np.dstack([colour, np.maximum(share, cover)]), 166, 84)


def outputs() -> list[Output]:
    floors = {"rose": (c.PORPHYRY, 8), "green": (c.SERPENTINE, 6), "night": (c.LAPIS, 4), "pale": (c.FLAGS, 12)}
    tiles = [
        Tile(f"{shape}_{name}", partial(islet, outline, ramp, rays), (3, 3), properties={"ground": "stone"})
        for shape, outline in (("round", circle), ("octagon", octagon))
        for name, (ramp, rays) in floors.items()
    ]
    return [Tileset("tilesets/observatory_islets.tsx", with_colours(48, tiles))]

"""What is painted, so that it matches the ground: rims, the shade at a cliff's foot, and the grass of ramps."""

import numpy as np
from PIL import Image, ImageDraw

from kit import palette as p
from kit.foliage import MEADOW
from kit.ground import surfaces
from kit.ground.cell import Cell, blend
from kit.noise import hashed, noise, smoothstep
from kit.palette import Colour
from kit.sprite import CELL_HEIGHT, CELL_WIDTH, Sprite, project, unproject
from sets.hills.rock import CREVICE, STONE

PLUS_X, PLUS_Y, MINUS_X, MINUS_Y = 1, 2, 4, 8
HALF = CELL_WIDTH // 2
LEFT, ABOVE, BELOW = 80, 58, 112
FINE = 3
EDGE_LINE = p.rgb("#2f6b45")
FAR_SHADE, FAR_SHADE_ALPHA, FAR_SHADE_REACH = p.rgb("#0e2840"), 0.35, 26
SUNLIT_LIP = p.mix(p.GRASS_LIGHT, p.SUNLIGHT, 0.25)


def _grid(fine: int) -> np.ndarray:
    across, down = np.arange(-LEFT * fine, LEFT * fine), np.arange(-ABOVE * fine, BELOW * fine)
    return (np.stack(np.meshgrid(across, down), axis=-1) + 0.5) / fine


# Pixels from the cell's centre: whole ones for edges that must meet exactly, and fine ones for the rest.
WHOLE, SAMPLES = _grid(1), _grid(FINE)


def _layer(colour: Colour | np.ndarray, alpha: np.ndarray) -> Sprite:
    image = Sprite.of(np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])).image()
    return _reduced(image)


def _reduced(image: Image.Image) -> Sprite:
    return Sprite(np.asarray(image.reduce(image.width // (2 * LEFT))), LEFT, ABOVE)


def _stacked(layers: list[Sprite]) -> Sprite:
    """The first is at the bottom."""
    picture = _layer(p.GRASS, np.zeros(WHOLE.shape[:2]))
    for layer in layers:
        picture = layer.over(picture)
    return picture


def _masked(sprite: Sprite, keep: np.ndarray) -> Sprite:
    return Sprite(sprite.framed(LEFT, ABOVE, LEFT, BELOW).pixels * keep[..., None], LEFT, ABOVE)


def _on_side(pixels: np.ndarray, axis: str) -> tuple[np.ndarray, np.ndarray]:
    """On the side that looks along `axis`: 0..1 from its near end to its far one, and pixels below its top edge."""
    across = pixels[..., 0] * (1 if axis == "x" else -1)
    return across / HALF, pixels[..., 1] - (HALF - across) / 2


def _pen_point(x: float, y: float) -> tuple[float, float]:
    across, down = (project(np.array([x, y, 0])) + np.array([LEFT, ABOVE])) * FINE
    return across, down


def backed(sprite: Sprite, axes: str, low: float = 0, high: float = 0) -> Sprite:
    """Fills the gaps between crags out to the cube's outline, and cuts them off at its top edge.

    The top's near and far ends are `low` and `high` levels down.
    """
    layers, below_top = [], np.zeros(WHOLE.shape[:2], bool)
    for axis in axes:
        along, drop = _on_side(WHOLE, axis)
        under = drop > (low + (high - low) * along) * CELL_HEIGHT + np.maximum(along - 1, 0) * CELL_HEIGHT - 1
        below_top |= under & ((along > 0) | (len(axes) == 1))
        inside = under & (along > 0) & (along < 1) & (drop < CELL_HEIGHT)
        layers.append(_layer(p.darker(CREVICE, 0.1 * (axis == "x")), inside))
    return _stacked([*layers, _masked(sprite, below_top)])


def _lip(along: np.ndarray, drop: np.ndarray, axis: str, shown: np.ndarray) -> list[Sprite]:
    """Turf that hangs 6 to 10 pixels over a face, and its shadow. It repeats with each cell."""
    blade = along * 13 + 0.45 * noise(along[..., None] * 5, ord(axis), 5)
    length = 0.7 + 0.3 * hashed(np.floor(blade)[..., None] % 13, ord(axis))
    hang = 6.6 + 0.9 * noise(along[..., None] * 3, ord(axis) + 1, 3) + 3.2 * length * (1 - abs(blade % 1 * 2 - 1))
    body, tips = (p.mix(p.GRASS, p.GRASS_DARK, 0.35), p.GRASS_DARK)
    if axis == "x":
        body, tips = p.mix(p.GRASS_DARK, p.LEAF_DARK, 0.1), p.mix(p.GRASS_DARK, p.LEAF_DARK, 0.6)
    colour = blend(p.GRASS, body, smoothstep(0, 3, drop + noise(along[..., None] * 16, 3, 16)))
    colour = blend(colour, tips, smoothstep(0.35, 1, drop / hang))
    shadow = 0.5 * smoothstep(8, -1, drop - hang) * (drop > 0)
    return [_layer(p.darker(CREVICE, 0.6), shadow * shown), _layer(colour, (drop > -0.8) * (drop < hang) * shown)]


def _tufts(places: list[tuple[float, float]], seed: int) -> Sprite:
    rng = np.random.default_rng(seed)
    image = Image.new("RGBA", (SAMPLES.shape[1], SAMPLES.shape[0]))
    for x, y in (_pen_point(*place) for place in places):
        for lean, colour in ((-2, EDGE_LINE), (2, EDGE_LINE), (0, p.GRASS_DARK), (-1, p.GRASS_LIGHT), (1, p.GRASS)):
            root, tall = x + lean * 4, rng.uniform(18, 28) - 3 * abs(lean)
            blade = [(root - 4, y + 3), (root + 4, y + 3), (root + lean * 5 + rng.normal(0, 2), y - tall)]
            ImageDraw.Draw(image).polygon(blade, tuple(round(channel * 255) for channel in colour))
    return _reduced(image)


def _far_shade(axis: str) -> Sprite:
    """Darkens the lower ground behind a far edge. It is swept straight up the screen, so that neighbours abut."""
    along, beyond = _on_side(-WHOLE, axis)
    fade = np.clip(1 - beyond / FAR_SHADE_REACH, 0, 1)
    return _layer(FAR_SHADE, FAR_SHADE_ALPHA * fade * (beyond > 0) * (along > 0) * (along < 1))


def rim(exposed: int) -> Sprite:
    layers = [_far_shade(axis) for axis, bit in (("x", MINUS_X), ("y", MINUS_Y)) if exposed & bit]
    for axis, bit in (("x", MINUS_X), ("y", MINUS_Y)):
        if exposed & bit:
            # A far edge is a near one turned half way round.
            along, beyond = _on_side(-SAMPLES, axis)
            beyond = beyond - 0.6 - 0.9 * noise(along[..., None] * 7, bit, 7)
            shown = (along >= 0) & (along < 1)
            layers += [
                _layer(p.GRASS_LIGHT, 0.85 * smoothstep(-8, -1, beyond) * (beyond < 0) * shown),
                _layer(SUNLIT_LIP, 0.8 * smoothstep(-4.5, -3, beyond) * (beyond < 0) * shown),
                _layer(EDGE_LINE, 0.85 * (beyond > 0) * (beyond < 1.9) * shown),
                _tufts([(-0.48, -0.27), (-0.47, 0.12)] if axis == "x" else [(-0.1, -0.48), (0.33, -0.47)], bit),
            ]
    for axis, bit in (("x", PLUS_X), ("y", PLUS_Y)):
        if exposed & bit:
            along, drop = _on_side(SAMPLES, axis)
            shown = (along >= 0) & (along < 1)
            sheen = smoothstep(-7, -1, drop + 1.5 * noise(along[..., None] * 11, bit, 11)) * (drop < 0)
            layers += [_layer(p.GRASS_LIGHT, 0.55 * sheen * shown), *_lip(along, drop, axis, shown)]
    return _stacked(layers)


def foot(axes: str) -> Sprite:
    ground = unproject(WHOLE)
    layers = []
    pebbles = Image.new("RGBA", (SAMPLES.shape[1], SAMPLES.shape[0]))
    for axis in axes:
        out, along = ground[..., "xy".index(axis)] + 0.5, ground[..., "yx".index(axis)]
        reach, depth = (0.62, 0.42) if axis == "x" else (0.42, 0.32)
        shade = depth * np.clip(1 - out / reach, 0, 1) ** 1.4 * (out > -0.02)
        # Neighbours fade into each other, so a row is even and its ends are soft.
        layers.append(_layer(p.rgb("#1c4050"), 1 - (1 - shade) ** smoothstep(0.62, 0.38, abs(along))))
        rng = np.random.default_rng(ord(axis))
        for place, size in ((-0.24, 12), (-0.12, 7), (0.3, 8)):
            spot = (rng.uniform(-0.36, -0.24), place)
            x, y = _pen_point(*(spot if axis == "x" else spot[::-1]))
            angles = np.arange(6) * np.pi / 3 + rng.normal(0, 0.2, 6)
            tones = ((p.darker(p.GRASS_DARK, 0.35), 1.1, 2, 3), (STONE[0], 1, 0, 0), (STONE[1], 0.75, -2, -2))
            for colour, scale, right, down in tones:
                outline = np.stack([np.cos(angles), np.sin(angles) * 0.7], 1) * size * scale + (x + right, y + down)
                ImageDraw.Draw(pebbles).polygon(outline.ravel().tolist(), tuple(round(c * 255) for c in colour))
    return _stacked([*layers, _reduced(pebbles)])


def _sloping_grass(axis: str, low: float, high: float) -> Sprite:
    flat = unproject(WHOLE) + 0.5
    run, across = flat[..., "xy".index(axis)], flat[..., "yx".index(axis)]
    # Going down a level moves a point by one cell along both axes.
    run = (run - high) / (1 + low - high)
    depth = high + (low - high) * run
    across = across - depth
    u, v = (run, across) if axis == "x" else (across, run)
    columns, rows = np.moveaxis(project(np.stack([u, v, u * 0], axis=-1)), -1, 0)
    meadow = surfaces.grass(MEADOW)(Cell(round(low * 2)))
    colour = meadow[rows.astype(int) % CELL_HEIGHT, (columns + HALF).astype(int) % CELL_WIDTH]
    # A slope towards +y catches the sun, and one towards +x loses it. Both ease into the level ground.
    tint = np.subtract(p.mix(p.GRASS_DARK, p.GRASS, 0.3) if axis == "x" else p.GRASS_LIGHT, p.GRASS)
    strength = 0.25 + 0.6 * smoothstep(0, 0.2, depth) * smoothstep(1, 0.65, depth)
    inside = (run > -0.01) & (run < 1.01) & (across > -0.01) & (across < 1)
    return _layer(colour + tint * strength[..., None], inside)


def turfed(wall: Sprite, axis: str, low: float, high: float) -> Sprite:
    """A ramp, from its side wall."""
    side = "y" if axis == "x" else "x"
    along, drop = _on_side(SAMPLES, side)
    under = drop - (low + (high - low) * along) * CELL_HEIGHT
    shown = (along >= 0) & (along < 1) & (drop < CELL_HEIGHT + 1)
    # The crags are kept within the side, where the next ramp along hides all of them.
    whole_along, whole_drop = _on_side(WHOLE, side)
    within = (whole_along > 0) & (whole_along < 1) & (whole_drop < CELL_HEIGHT + 3 * (whole_along > low - 0.7))
    wall = _masked(wall, within)
    return _stacked([backed(wall, side, low, high), *_lip(along, under, side, shown), _sloping_grass(axis, low, high)])

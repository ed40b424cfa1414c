"""What is painted to match the ground: rims, the shade at a cliff's foot, and ramps."""

from functools import cache

import numpy as np
from PIL import ImageDraw

from kit import palette as p
from kit.ground.cell import Cell, blend
from kit.noise import hashed, noise, smoothstep
from kit.palette import Colour
from kit.sprite import CELL_HEIGHT, CELL_WIDTH, Sprite, project, unproject
from sets.amberwood.ground import LEAF_OUTLINE
from sets.hills import faces
from sets.hills.canvas import CELL, FINE, SIDE, on_side, stacked
from sets.hills.styles import Style
from sets.observatory.ground import SIDES, coping

PLUS_X, PLUS_Y, MINUS_X, MINUS_Y = 1, 2, 4, 8
FAR_SHADE, FAR_SHADE_ALPHA, FAR_SHADE_REACH = p.rgb("#0e2840"), 0.55, 30
CREST_STONES = (27.0, 19.0, 31.0, 17.0, 24.0, 21.0)
ICICLE = p.rgb("#bfe6f6"), p.rgb("#f0fdff")


def _pen_point(x: float, y: float) -> np.ndarray:
    return (project(np.array([x, y, 0])) + np.array([CELL.left, CELL.above])) * FINE


def _fill(draw: ImageDraw.ImageDraw, outline: np.ndarray, colour: Colour) -> None:
    draw.polygon(outline.ravel().tolist(), tuple(round(channel * 255) for channel in colour))


def _by_edge(axis: str, out: float, along: float) -> tuple[float, float]:
    return (out, along) if axis == "x" else (along, out)


def _lip(style: Style, along: np.ndarray, drop: np.ndarray, axis: str, shown: np.ndarray) -> list[Sprite]:
    """What hangs 6 to 14 pixels over a face, and its shadow. It repeats with each cell."""
    dark, body, light = style.top
    in_shade, layers = axis == "x", []
    if style.lip == "turf":
        blade = along * 13 + 0.45 * noise(along[..., None] * 5, ord(axis), 5)
        length = 0.7 + 0.3 * hashed(np.floor(blade)[..., None] % 13, ord(axis))
        hang = 6.6 + 0.9 * noise(along[..., None] * 3, ord(axis) + 1, 3) + 3.2 * length * (1 - abs(blade % 1 * 2 - 1))
        side = p.mix(dark, style.outline, 0.1) if in_shade else p.mix(body, dark, 0.35)
        colour = blend(body, side, smoothstep(0, 3, drop + noise(along[..., None] * 16, 3, 16)))
        colour = blend(colour, p.mix(dark, style.outline, 0.6 * in_shade), smoothstep(0.35, 1, drop / hang))
    elif style.lip == "snow":
        hang = 10 + 3 * noise(along[..., None] * 4, ord(axis), 4) + noise(along[..., None] * 9, 2, 9)
        colour = blend(light, p.mix(body, dark, 0.6) if in_shade else light, smoothstep(0, 5, drop))
        colour = blend(colour, p.darker(dark, 0.12 * in_shade), smoothstep(0.45, 1.1, drop / hang))
        for place, length in ((0.2, 14), (0.29, 8), (0.72, 10)):
            aside, width = (along - place) * SIDE, 2.4 * (1 - (drop - hang) / length).clip(0, 1)
            layers.append(CELL.layer(blend(*ICICLE, aside < 0), (abs(aside) < width) * (drop > 0) * shown))
    else:
        hang = along * 0 + 9
        colour = blend(style.stone[2], style.stone[1], smoothstep(1, 8, drop))
        colour = blend(
            colour, style.crevice, 0.5 * (abs(abs(along - 0.5) - 0.25) < 0.012) + 0.35 * (abs(drop - 6) < 0.6)
        )
        colour = blend(colour, p.SHADOW, smoothstep(0, 1.5, drop) * (0.2 if in_shade else 0.03))
    shadow = CELL.layer(p.darker(style.crevice, 0.6), 0.5 * smoothstep(8, -1, drop - hang) * (drop > 0) * shown)
    return [shadow, *layers, CELL.layer(colour, (drop > -0.8) * (drop < hang) * shown)]


def _tufts(style: Style, places: list[tuple[float, float]], seed: int) -> Sprite:
    rng, image = np.random.default_rng(seed), CELL.blank()
    dark, body, light = style.top
    for x, y in (_pen_point(*place) for place in places):
        for lean, colour in ((-2, style.outline), (2, style.outline), (0, dark), (-1, light), (1, body)):
            root, tall = x + lean * 4, rng.uniform(18, 28) - 3 * abs(lean)
            blade = [(root - 4, y + 3), (root + 4, y + 3), (root + lean * 5 + rng.normal(0, 2), y - tall)]
            _fill(ImageDraw.Draw(image), np.array(blade), colour)
    return CELL.reduced(image)


def _pebbles(style: Style, places: list[tuple[tuple[float, float], float]], seed: int) -> Sprite:
    """A stone of each size at each place."""
    rng, image = np.random.default_rng(seed), CELL.blank()
    cap = style.top[2] if style.lip == "snow" else style.stone[1]
    tones = ((p.darker(style.crevice, 0.2), 1.1, (1, 2)), (style.stone[0], 1, (0, 0)), (cap, 0.72, (-2, -3)))
    for place, size in places:
        angles = np.arange(6) * np.pi / 3 + rng.normal(0, 0.2, 6)
        outline = np.stack([np.cos(angles), np.sin(angles) * 0.7], 1) * size
        for colour, scale, shift in tones:
            _fill(ImageDraw.Draw(image), outline * scale + _pen_point(*place) + shift, colour)
    return CELL.reduced(image)


def _leaves(style: Style, axis: str, out: float) -> Sprite:
    """Fallen leaves along the line that is `out` from the cell's middle."""
    rng, image = np.random.default_rng([ord(axis), out > 0]), CELL.blank()
    for number, along in enumerate(np.linspace(-0.42, 0.42, 7) if style.leaves else ()):
        at = _pen_point(*_by_edge(axis, out + rng.uniform(-0.1, 0.1), along + rng.normal(0, 0.04)))
        angle, size = rng.uniform(0, np.pi), rng.uniform(11, 16)
        spin = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        for colour, drop in ((style.outline, 2), (style.leaves[number % len(style.leaves)], 0)):
            _fill(ImageDraw.Draw(image), LEAF_OUTLINE @ spin * (size, size * 0.7) + at + (0, drop), colour)
    return CELL.reduced(image)


@cache
def _far_shade(axis: str) -> Sprite:
    """Darkens the lower ground behind a far edge. It is swept straight up the screen, so that neighbours abut."""
    along, beyond = on_side(-CELL.whole, axis)
    fade = np.clip(1 - beyond / FAR_SHADE_REACH, 0, 1)
    return CELL.layer(FAR_SHADE, FAR_SHADE_ALPHA * fade * (beyond > 0) * (along > 0) * (along < 1))


@cache
def _far_edge(style: Style, axis: str) -> Sprite:
    # A far edge is a near one turned half way round.
    along, beyond = on_side(-CELL.samples, axis)
    shown, seed = (along >= 0) & (along < 1), ord(axis)
    if style.is_built:
        return CELL.layer(style.outline, 0.9 * (beyond > 0) * (beyond < 2.2) * shown)
    beyond = beyond - 0.6 - 0.9 * noise(along[..., None] * 7, seed, 7)
    places = [_by_edge(axis, -0.48, place) for place in ((-0.27, 0.12) if axis == "x" else (-0.1, 0.33))]
    if style.lip == "snow":
        # Bare rock shows beyond the snow, since no white is bright enough to stand out on it.
        crest, line = (1.0, 1.0, 1.0), 3.6 + 2 * noise(along[..., None] * 5, seed, 5)
        dressing = _pebbles(style, list(zip(places, (17, 11), strict=True)), seed)
    else:
        crest, line = p.lighter(style.top[2], 0.25), along * 0 + 1.9
        # A crest of bare rock, or the edge of one lawn would be lost against the next.
        stones = [(_by_edge(axis, -0.5 + 0.03 * (n % 2), n / 6 - 0.42), size) for n, size in enumerate(CREST_STONES)]
        dressing = stacked([_pebbles(style, stones, seed), _leaves(style, axis, -0.3), _tufts(style, places, seed)])
    return stacked(
        [
            CELL.layer(style.top[2], 0.85 * smoothstep(-8, -1, beyond) * (beyond < 0) * shown),
            CELL.layer(crest, 0.8 * smoothstep(-4.5, -3, beyond) * (beyond < 0) * shown),
            CELL.layer(style.outline, 0.85 * (beyond > 0) * (beyond < line) * shown),
            dressing,
        ]
    )


@cache
def _near_edge(style: Style, axis: str) -> Sprite:
    along, drop = on_side(CELL.samples, axis)
    shown = (along >= 0) & (along < 1)
    sheen = smoothstep(-7, -1, drop + 1.5 * noise(along[..., None] * 11, ord(axis), 11)) * (drop < 0)
    sheen = sheen * {"turf": 0.55, "snow": 1, "coping": 0}[style.lip]
    lip = _lip(style, along, drop, axis, shown)
    return stacked([CELL.layer(style.top[2], sheen * shown), *lip, _leaves(style, axis, 0.48)])


def rim(style: Style, exposed: int) -> Sprite:
    far = [axis for axis, bit in (("x", MINUS_X), ("y", MINUS_Y)) if exposed & bit]
    near = [axis for axis, bit in (("x", PLUS_X), ("y", PLUS_Y)) if exposed & bit]
    layers = [_far_shade(axis) for axis in far]
    if style.is_built and exposed:
        layers.append(coping(tuple(side for bit, side in enumerate(SIDES) if exposed >> bit & 1)))
    return stacked([*layers, *(_far_edge(style, axis) for axis in far), *(_near_edge(style, axis) for axis in near)])


def foot(style: Style, axes: str) -> Sprite:
    ground = unproject(CELL.whole)
    shades, fallen = [], []
    for axis in axes:
        out, along = ground[..., "xy".index(axis)] + 0.5, ground[..., "yx".index(axis)]
        reach, depth = (0.62, 0.42) if axis == "x" else (0.42, 0.32)
        shade = depth * np.clip(1 - out / reach, 0, 1) ** 1.4 * (out > -0.02)
        # Neighbours fade into each other, so a row is even and its ends are soft.
        tint = p.rgb("#1c4050") if style.footsteps == "grass" else p.SHADOW
        shades.append(CELL.layer(tint, 1 - (1 - shade) ** smoothstep(0.62, 0.38, abs(along))))
        if not style.is_built:
            stones = ((-0.3, -0.24, 12), (-0.24, -0.12, 7), (-0.33, 0.3, 8))
            places = [(_by_edge(axis, x, y), float(size)) for x, y, size in stones]
            fallen += [_leaves(style, axis, -0.28), _pebbles(style, places, ord(axis))]
    return stacked([*shades, *fallen])


def _slope(style: Style, axis: str, low: float, high: float) -> Sprite:
    flat = unproject(CELL.whole) + 0.5
    run, across = flat[..., "xy".index(axis)], flat[..., "yx".index(axis)]
    # Going down a level moves a point by one cell along both axes.
    run = (run - high) / (1 + low - high)
    depth = high + (low - high) * run
    across = across - depth
    u, v = (run, across) if axis == "x" else (across, run)
    columns, rows = np.moveaxis(project(np.stack([u, v, u * 0], axis=-1)), -1, 0)
    ground = style.surface(Cell(round(low * 2)))
    colour = ground[rows.astype(int) % CELL_HEIGHT, (columns + SIDE).astype(int) % CELL_WIDTH]
    # A slope towards +y catches the sun, and one towards +x loses it. Both ease into the level ground.
    dark, body, light = style.top
    tint = np.subtract(p.mix(dark, body, 0.3) if axis == "x" else light, body)
    strength = 0.25 + 0.6 * smoothstep(0, 0.2, depth) * smoothstep(1, 0.65, depth)
    colour = colour + tint * strength[..., None] * (1.6 if style.is_built else 1)
    if style.lip == "snow":
        # Ridges across the slope, for snow has no grain to show it.
        ridges = np.sin(2 * np.pi * (run * 3 + 0.22 * noise(across[..., None] * 3, 1, 3)))
        colour = blend(colour, p.darker(dark, 0.1), smoothstep(0.3, 1, ridges) * 0.4)
    return CELL.layer(colour, (run > -0.01) & (run < 1.01) & (across > -0.01) & (across < 1))


def ramp(style: Style, axis: str, low: float, high: float) -> Sprite:
    """A slope along `axis`, whose ends are so many levels down, and its side."""
    side = "y" if axis == "x" else "x"

    def under_top(pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        along, drop = on_side(pixels, side)
        within = (along >= 0) & (along < 1) & (drop < CELL_HEIGHT + 1)
        return along, drop - (low + (high - low) * along) * CELL_HEIGHT, within

    _, under, within = under_top(CELL.whole)
    wall = CELL.masked(faces.face(style, side, 2 + (high == 0)), within & (under > -1))
    along, under, within = under_top(CELL.samples)
    return stacked([wall, *_lip(style, along, under, side, within), _slope(style, axis, low, high)])

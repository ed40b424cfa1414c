"""Cliff faces and cave mouths, painted from a relief under the studio's light.

Every variant has the same ribs where it meets another, and nothing level there, so a wall shows no grid. Its own crags
stand out of the ribs, and lap over the tiles behind and below, which are drawn first.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.ndimage import gaussian_filter

from kit import palette as p
from kit.foliage import shades
from kit.ground.cell import blend
from kit.noise import hashed, noise, smoothstep
from kit.sprite import Sprite
from sets.hills.canvas import CELL, FINE, SIDE, Canvas, on_side, stacked, woven
from sets.hills.styles import Style

SUN, SUNLIGHT = np.array([-0.3, 0.68, 0.67]), np.array([0.84, 0.76, 0.56])
# The shaded side has a warm light off the ground, or it would be only blue.
SKYLIGHT = {"x": np.array([0.4, 0.38, 0.5]), "y": np.array([0.36, 0.38, 0.52])}
DARK = p.rgb("#151228")
# For each variant, its crags: near end, far end, top and bottom in pixels, and whether it overhangs or dies away.
CRAGS: tuple[tuple[tuple[int, int, int, int, bool], ...], ...] = (
    ((0, 56, 0, 78, False),),
    ((24, 73, 16, 74, True), (0, 32, 0, 66, False)),
    ((0, 44, 24, 78, False), (30, 72, 36, 76, False)),
    ((26, 73, 0, 76, False),),
    ((0, 34, 6, 74, True), (20, 66, 22, 76, False)),
    ((14, 42, 10, 76, False),),
)
COURSES = (0, 25, 39, 64)
MOUTH, MOUTH_HALF_WIDTH, MOUTH_HEIGHT = Canvas(120, 24, 200), 50, 110


@dataclass(frozen=True)
class Relief:
    """For each sample: pixels out of the wall, the slopes of that along and down the wall, and a level in the ramp."""

    height: np.ndarray
    along: np.ndarray
    down: np.ndarray
    tone: np.ndarray

    def joined(self, other: "Relief") -> "Relief":
        outer = other.height > self.height
        pairs = zip(vars(other).values(), vars(self).values(), strict=True)
        return Relief(*(np.where(outer, theirs, mine) for theirs, mine in pairs))


def _interior(u: np.ndarray, v: np.ndarray) -> np.ndarray:
    return smoothstep(0, 12, np.minimum(u, SIDE - u)) * smoothstep(0, 14, np.minimum(v, SIDE - v))


def _block(u: np.ndarray, v: np.ndarray, planes: Sequence[Sequence[float]], tone: np.ndarray) -> Relief:
    """The convex solid under some planes, each given by a point (u, v, height) and its two slopes."""
    heights = np.stack([out + along * (u - at_u) + down * (v - at_v) for at_u, at_v, out, along, down in planes])
    slopes = np.array(planes, np.float32)[heights.argmin(axis=0)]
    return Relief(heights.min(axis=0), slopes[..., 3], slopes[..., 4], tone)


def _ribs(u: np.ndarray, v: np.ndarray, rng: np.random.Generator) -> Relief:
    """Upright folds, which wander inside a tile."""
    knots = (0, *np.sort(rng.uniform(12, 52, 2)), SIDE)
    wander = np.interp(v, knots, (0, *rng.uniform(-9, 9, 2), 0)) * smoothstep(0, 16, np.minimum(u, SIDE - u))
    places, heights = (
        np.array([0, 9, 19, 23, 33, 44, 48, 55, 64]),
        np.array([3.4, 4, 3.2, 0.5, 3.6, 3.4, 1.4, 2.8, 3.4]),
    )
    at = (u + wander) % SIDE
    slope = (np.diff(heights) / np.diff(places))[np.clip(np.searchsorted(places, at) - 1, 0, len(places) - 2)]
    height = np.interp(at, places, heights)
    return Relief(height, slope, u * 0 + 0.02, 0.22 + 0.06 * height)


def _crag(u: np.ndarray, v: np.ndarray, box: tuple[int, int, int, int, bool], dip: float, seed: list[int]) -> Relief:
    rng = np.random.default_rng(seed)
    near, far, top, bottom, overhangs = box
    width, slant = far - near, dip * rng.uniform(0.4, 1.3) * rng.choice((-1, 1))
    ridge, middle, rise = near + width * rng.uniform(0.3, 0.6), (near + far) / 2, rng.uniform(13, 16)
    top_at, lean = top + abs(slant) * width * 0.3, -0.03 if overhangs else -0.1
    planes = [
        (ridge, top + 10, rise, rng.uniform(0.25, 0.5), lean + rng.uniform(0, 0.12)),
        (ridge, top + 10, rise, rng.uniform(-0.25, -0.05), lean),
        (near + 2, top + 20, 0, 1.3, rng.uniform(-0.15, 0.15)),
        (far, top + 45, 0, -2.4, rng.uniform(0.1, 0.45)),
        (middle, top_at, 0, -1.3 * slant, 1.3),
        (near + 4, top + 4, 0, 0.7, rng.uniform(0.3, 0.6)),
        (far - 3, top + 3, 0, -rng.uniform(0.6, 1.1), 0.6),
        (middle, bottom, 0, rng.uniform(-0.9, 0.9), -2.5) if overhangs else (middle, bottom + 6, 0, 0.08, -0.36),
        (far, bottom - 4, 0, -1.2, -0.8),
        (0, 0, 0, 4, 0),
        (0, 0, 0, 0, 4),
    ]
    tone = 0.42 + rng.uniform(0.12, 0.42) * smoothstep(bottom, top + 10, v)
    return _block(u, v, planes, tone)


def _ashlar(u: np.ndarray, v: np.ndarray, seed: int) -> Relief:
    """Dressed courses. A stone that runs on into the next tile has one tone in every variant."""
    v = v % SIDE
    course = np.searchsorted(COURSES, v, "right").clip(1, 3) - 1
    length, start = np.array([32, 32, 32])[course], np.array([0, 16, 0])[course]
    stone, within = np.divmod(u + start, length)
    is_own = (start == 0) | (stone == 1)
    tone = 0.55 + 0.24 * is_own * hashed(np.stack([course, stone], axis=-1), seed) - 0.14 * (course == 1)
    gaps = np.stack([within, length - within, v - np.take(COURSES, course), np.take(COURSES, course + 1) - v])
    edge, bevel = gaps.argmin(axis=0), gaps.min(axis=0) < 1.6
    along, down = (np.take(slopes, edge) * bevel for slopes in ((0.4, -0.4, 0, 0), (0, 0, 0.6, -0.4)))
    return Relief(np.minimum(gaps.min(axis=0), 1.2) * 2, along, down, tone)


def _overhung(height: np.ndarray) -> np.ndarray:
    """How much of the sky is hidden by what stands out above."""
    steps = (np.roll(height, (drop * FINE, drop), (0, 1)) - height - 0.5 * drop for drop in (2, 4, 7))
    return smoothstep(0.5, 4, np.maximum.reduce(list(steps)))


def _lit(relief: Relief, colour: np.ndarray, style: Style, axis: str) -> np.ndarray:
    along, down = (gaussian_filter(slope.clip(-1.2, 1.6), 0.5 * FINE) for slope in (relief.along, relief.down))
    normal = np.stack([along * 0 + 1, along, down] if axis == "x" else [along, along * 0 + 1, down], axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    hollow = gaussian_filter(relief.height, 2 * FINE) - relief.height
    overhung = _overhung(relief.height)
    colour = blend(colour, style.stone[2], smoothstep(0.5, 2.2, -hollow) * 0.35)
    colour = blend(colour, style.crevice, smoothstep(0.2, 2, hollow) * 0.7 + 0.25 * overhung)
    sun = ((normal @ SUN + 0.22) * 1.1).clip(0, 0.95) * (1 - 0.7 * overhung)
    light = SKYLIGHT[axis] * (1 + 0.25 * normal[..., 2:]) + SUNLIGHT * 0.9 * sun[..., None]
    return colour * light ** (1 / 2.2)


def _weathered(relief: Relief, u: np.ndarray, v: np.ndarray, style: Style, seed: int) -> np.ndarray:
    """The stone's own colour, with its stains and what gathers on it."""
    inside = _interior(u, v)
    grain = 0.05 * woven(u, v, 14, 2, 1) + 0.04 * woven(u, v, 21, 15, 2) + 0.1 * inside * woven(u, v, 5, 3, seed)
    colour = shades(style.stone, relief.tone + grain)
    if style.is_built:
        veins = smoothstep(0.08, 0, np.abs(woven(u + v * 0.6, v, 3, 3, seed) + 0.3 * woven(u, v, 9, 9, seed)))
        return blend(colour, style.crevice, 0.2 * veins * inside)
    for number, lichen in enumerate(style.lichens):
        patch = woven(u, v, 3, 3, seed + 7 * number + 1) * inside + 0.4 * woven(u, v, 17, 17, seed + number)
        colour = blend(colour, lichen, smoothstep(0.55, 0.68, patch) * 0.7)
    if style.ledges:
        ledge = gaussian_filter((relief.down > 0.85).astype(np.float32), FINE) + 0.25 * woven(u, v, 24, 8, seed)
        share = 1 if style.lip == "snow" else 0.85 * smoothstep(0.15, 0.3, woven(u, v, 3, 2, seed + 3))
        ledge = smoothstep(0.4, 0.55, ledge) * share
        colour = blend(colour, style.ledges, ledge)
        for number, leaf in enumerate(style.leaves):
            colour = blend(colour, leaf, ledge * smoothstep(0.45, 0.55, woven(u, v, 13, 17, seed + number)))
    return colour


def _roughened(u: np.ndarray, v: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return u + 1.1 * woven(u, v, 5, 7, 3) + 0.5 * woven(u, v, 13, 15, 4), v + 1.2 * woven(u, v, 9, 6, 5)


@cache
def _side(style: Style, axis: str, variant: int) -> tuple[np.ndarray, Sprite]:
    """A side's colour, which runs on past its edges, and what it lays over its neighbours."""
    along, v = on_side(CELL.samples, axis)
    u, seed = along * SIDE, style.seed * 100 + variant * 10 + (axis == "y")
    if style.is_built:
        relief = ribs = _ashlar(u, v, seed)
    else:
        rough = _roughened(u, v)
        relief = ribs = _ribs(*rough, np.random.default_rng(seed))
        for number, box in enumerate(CRAGS[variant]):
            relief = relief.joined(_crag(*rough, box, style.dip, [seed, number]))
    colour = _lit(relief, _weathered(relief, u, v, style, seed), style, axis)
    proud = relief.height - ribs.height
    shadow = CELL.layer(p.darker(style.crevice, 0.4), 0.35 * _overhung(proud) * (v > SIDE) * (u > 0) * (u < SIDE))
    return colour.astype(np.float32), CELL.layer(colour, smoothstep(0, 0.8, proud) * (v > 0)).over(shadow)


def face(style: Style, axis: str, variant: int) -> Sprite:
    colour, laps = _side(style, axis, variant)
    along, drop = on_side(CELL.whole, axis)
    # Two more pixels at the far end close the chink beside a flight of stairs.
    inside = (along > 0) & (along < 1 + 2 / SIDE) & (drop > -1) & (drop < SIDE)
    return CELL.masked(CELL.layer(colour, np.ones(colour.shape[:2])), inside).over(laps)


def corner(style: Style, variant: int) -> Sprite:
    """Both sides. In rough rock the edge between them zigzags, and has a chip out of it."""
    variants = {"x": variant, "y": (variant + 2) % len(CRAGS)}
    sides = stacked(face(style, axis, variants[axis]) for axis in "xy")
    if style.is_built:
        return sides
    rng = np.random.default_rng([style.seed, variant])
    across, drop = CELL.samples[..., 0], on_side(CELL.samples, "x")[1]
    knots = (0, *np.sort(rng.uniform(10, 54, 2)), SIDE)
    left, right = (np.interp(drop, knots, (2.5, *rng.uniform(-3, 9, 2), 2.5)) for _ in range(2))
    colour = (_side(style, "x", variants["x"])[0] + _side(style, "y", variants["y"])[0]) * 0.53
    return CELL.layer(colour, (across > -left) * (across < right) * (drop > 0) * (drop < SIDE)).over(sides)


def mouth(style: Style, axis: str) -> Sprite:
    """A cave in the middle of a side two levels tall. Its arch reaches over half of each neighbour."""
    along, v = on_side(MOUTH.samples, axis)
    u, rng = along * SIDE, np.random.default_rng([style.seed, ord(axis)])
    rough_u, rough_v = _roughened(u, v)

    def opening(inwards: float) -> np.ndarray:
        """Under 1 inside the arch, as it is seen so many pixels into the hill."""
        sideways, up = rough_u - SIDE / 2 + inwards, (2 * SIDE - inwards - rough_v).clip(0)
        return ((np.abs(sideways) / MOUTH_HALF_WIDTH) ** 2.6 + (up / MOUTH_HEIGHT) ** 2.6) ** (1 / 2.6)

    wall = Relief(u * 0, u * 0, u * 0, u * 0 + 0.5)
    arch = wall
    for across, up, size in (
        *((-53, 8, 19), (-52, 36, 17), (-48, 62, 16), (-41, 86, 16), (-26, 106, 15), (-2, 115, 15)),
        *((22, 109, 15), (39, 90, 16), (49, 65, 17), (52, 37, 16), (55, 8, 20)),
    ):
        at_u, at_v = SIDE / 2 + across * 1.08, 2 * SIDE - up
        planes = [(at_u, at_v, 11, *rng.normal(0, 0.2, 2)) for _ in range(2)]
        for angle in np.arange(6) * np.pi / 3 + rng.normal(0, 0.2, 6) + rng.uniform(0, 1):
            cos, sin = np.cos(angle), np.sin(angle)
            planes.append((at_u + cos * size * 0.75, at_v + sin * size * 1.05, 0, -1.6 * cos, -1.5 * sin))
        arch = arch.joined(_block(rough_u, rough_v, planes, u * 0 + rng.uniform(0.5, 0.75)))
    stone = _lit(arch, _weathered(arch, u, v, style, style.seed), style, axis)

    # The eye sees the far jamb and the floor, which both fade into the dark.
    depth = np.mean([opening(inwards) < 1 for inwards in range(0, 36, 3)], axis=0)
    inside = blend(p.darker(style.crevice, 0.25), DARK, depth**0.7)
    over_sill = 2 * SIDE - v + 3 * noise(np.stack([u / 9, v / 4], axis=-1), 1)
    floor = blend(p.mix(style.stone[0], style.stone[1], 0.4), DARK, smoothstep(-16, 30, over_sill))
    inside = blend(inside, floor, smoothstep(2, -2, over_sill - (SIDE / 2 + MOUTH_HALF_WIDTH - u)) * (over_sill < 30))
    sill = smoothstep(-19, -14, over_sill - 10 * smoothstep(0.75, 1.1, opening(0)))
    halo = gaussian_filter((arch.height > 0).astype(np.float32), 2.5 * FINE)
    return stacked(
        [
            MOUTH.layer(p.darker(style.crevice, 0.4), 0.9 * halo * (v > 0)),
            MOUTH.layer(inside, (opening(0) < 1.03) * sill),
            MOUTH.layer(stone, (arch.height > 0) * (v > 0)),
        ]
    )

"""Trees, bushes, grass and flowers. A ramp is three colours: shade, body and highlight."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, Point, join
from kit.noise import noise
from kit.palette import Colour
from kit.shapes import ORIGIN, ball, blob, cone, curve, polygon, spread, tube

Ramp = tuple[Colour, Colour, Colour]
Clump = tuple[Point, float]

GREEN: Ramp = (p.LEAF_DARK, p.LEAF, p.LEAF_LIGHT)
MEADOW: Ramp = (p.GRASS_DARK, p.GRASS, p.GRASS_LIGHT)
NEEDLES: Ramp = (p.darker(p.PINE, 0.3), p.PINE, p.mix(p.PINE, p.LEAF_LIGHT, 0.55))
TOWARDS_LIGHT = np.array([-0.1, 0.5, 0.86])


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)


def shades(ramp: Ramp, level: np.ndarray) -> np.ndarray:
    """The colours at levels from 0 (shade) to 1 (highlight)."""
    return np.stack([np.interp(level, (0, 0.5, 1), channel) for channel in zip(*ramp, strict=True)], axis=-1)


def leaves(
    centres: np.ndarray, normals: np.ndarray, tips: np.ndarray, size: float, colours: np.ndarray, width: float = 0.62
) -> Mesh:
    """Many pointed leaves at once, each facing along its normal and pointing towards its tip direction."""
    side = _unit(np.cross(normals, tips))
    along = _unit(np.cross(side, normals))
    outline = np.array([(-1, 0), (-0.5, 0.9), (0.3, 0.9), (1.1, 0), (0.3, -0.9), (-0.5, -0.9)]) * (size, size * width)
    points = centres[:, None] + outline[:, :1] * along[:, None] + outline[:, 1:] * side[:, None]
    fan = np.array([(0, i, i + 1) for i in range(1, 5)])
    triangles = (np.arange(len(centres))[:, None, None] * 6 + fan).reshape(-1, 3).astype(np.int32)
    paint = np.repeat(colours, 12, axis=0).reshape(-1, 3, 3).astype(np.float32)
    count = len(triangles)
    return Mesh(points.reshape(-1, 3), triangles, paint, np.zeros(count, bool), np.zeros(count, np.int8))


def crown(clumps: Sequence[Clump], ramp: Ramp = GREEN, seed: int = 0, leaf: float = 0.075) -> Mesh:
    """Billows of leaves that lie like scales over each (centre, radius), lighter towards the sun and the top."""
    rng = np.random.default_rng(seed)
    middles, radii = np.array([at for at, _ in clumps], float), np.array([radius for _, radius in clumps])
    low, high = (middles[:, 2] - radii).min(), (middles[:, 2] + radii).max()
    squash, parts = np.array([1, 1, 0.8]), []
    for number, (middle, radius) in enumerate(zip(middles, radii, strict=True)):
        parts.append(blob(radius * 0.86 * squash, p.mix(ramp[0], ramp[1], 0.25), middle, seed + number, 0.1, 30))
        out = spread(int(11 * (radius / leaf) ** 2))
        out = _unit(out + rng.normal(0, 0.07, out.shape))
        reach = radius * (0.97 + 0.16 * noise(out * 2.2, seed + number) + rng.normal(0, 0.035, len(out)))
        at = middle + out * reach[:, None] * squash
        buried = (np.linalg.norm((at[:, None] - middles) / squash, axis=2) < radii * 0.72).any(axis=1)
        keep = ~buried & (out @ (0.6, 0.6, 0.6) > -0.45)
        at, out = at[keep], out[keep]
        level = 0.08 + 0.3 * (out @ TOWARDS_LIGHT) + 0.62 * (at[:, 2] - low) / (high - low)
        level += rng.normal(0, 0.045, len(at)) + rng.normal(0, 0.04)
        facing = _unit(out + np.array([0.1, 0.15, 0.45]) + rng.normal(0, 0.16, out.shape))
        parts.append(leaves(at, facing, out + rng.normal((0, 0, -0.8), 0.45, out.shape), leaf, shades(ramp, level)))
    return join(parts)


def billows(radius: float, height: float, at: Point, seed: int = 0, count: int = 11) -> list[Clump]:
    """Clumps that fill a dome of this radius and half-height about `at`."""
    rng = np.random.default_rng(seed)
    out = spread(count * 4 // 3)[:count] + rng.normal(0, 0.13, (count, 3))
    spin = rng.uniform(0, 2 * np.pi)
    out[:, :2] = out[:, :2] @ np.array([[np.cos(spin), np.sin(spin)], [-np.sin(spin), np.cos(spin)]])
    places = out * (radius * 0.66, radius * 0.66, height * 0.72) + at
    return [(at, radius * 0.6), *((place, radius * rng.uniform(0.34, 0.5)) for place in places)]


def trunk(height: float, radius: float, limbs: Sequence[Point] = (), bark: Colour = p.BARK, seed: int = 0) -> Mesh:
    """A leaning bole with roots, and a limb to each of the given points."""
    rng = np.random.default_rng(seed)
    bend = rng.normal(0, 0.045 * height, 2)
    spine = curve([(0, 0, -0.05), (*bend, height * 0.45), (*-bend * 0.5, height)], 9)
    parts = [tube(spine, [radius * 1.35, radius, radius * 0.9, radius * 0.8, radius * 0.6], bark, 9)]
    for angle in np.arange(5) * 1.26 + rng.uniform(0, 0.7, 5):
        out = np.array([np.cos(angle), np.sin(angle), 0]) * radius
        root = curve([out * 0.3 + (0, 0, radius * 2.4), out * 1.2 + (0, 0, radius * 0.6), out * 2.5 - (0, 0, 0.02)], 5)
        parts.append(tube(root, [radius * 0.55, radius * 0.45, radius * 0.16], bark, 6))
    for end in limbs:
        start = spine[rng.integers(4, 7)]
        elbow = (start + end) / 2 - (0, 0, 0.12)
        parts.append(tube(curve([start, elbow, end], 6), [radius * 0.55, radius * 0.25], bark, 6))
    return join(parts).mottle(p.lighter(bark, 0.25), 0.15, 0.7, seed).finish("grain")


def tree(height: float = 3, radius: float = 1, ramp: Ramp = GREEN, seed: int = 0, bark: Colour = p.BARK) -> Mesh:
    half = min(radius * 0.95, height * 0.36)
    clumps = billows(radius, half, (0, 0, height - half * 1.15), seed, 13)
    limbs = [at for at, _ in clumps[-5:]]
    return trunk(height - half, 0.06 + radius * 0.07, limbs, bark, seed) + crown(clumps, ramp, seed)


def conifer(height: float = 3.2, radius: float = 0.8, ramp: Ramp = NEEDLES, seed: int = 0) -> Mesh:
    """Tiers of drooping sprays."""
    rng = np.random.default_rng(seed)
    parts = [trunk(height * 0.5, 0.1, seed=seed)]
    tiers = max(4, round(height * 1.9))
    for share in np.linspace(0, 1, tiers):
        reach, rise = radius * (1 - 0.76 * share) * rng.uniform(0.93, 1.07), height * (0.27 - 0.07 * share)
        base = np.array([*rng.normal(0, 0.02, 2), height * (0.17 + 0.63 * share**0.92)])
        parts.append(cone(reach * 0.82, rise * 0.95, ramp[0], base, 9))
        count = int(520 * reach * (reach + 0.25))
        angle, down = rng.uniform(0, 2 * np.pi, count), np.sqrt(rng.uniform(0.01, 1, count))
        down *= 1 + 0.1 * np.sin(angle * 7 + share * 20)
        out = np.stack([np.cos(angle), np.sin(angle), np.zeros(count)], axis=1)
        at = base + out * (reach * down**1.25)[:, None] + np.outer(rise * (1 - down), (0, 0, 1))
        level = 0.05 + 0.42 * down**2 + 0.28 * share + 0.2 * out[:, 1] + rng.normal(0, 0.05, count)
        facing = _unit(out * 0.75 + (0, 0, 0.8) + rng.normal(0, 0.12, out.shape))
        parts.append(leaves(at, facing, out - (0, 0, 0.7), 0.11, shades(ramp, level), 0.36))
    return join(parts)


def bush(radius: float = 0.45, height: float = 0.6, ramp: Ramp = GREEN, seed: int = 0, leaf: float = 0.06) -> Mesh:
    return crown(billows(radius, height * 0.55, (0, 0, height * 0.42), seed, 8), ramp, seed, leaf)


def dotted(plant: Mesh, colour: Colour, count: int, radius: float = 0.04, seed: int = 0) -> Mesh:
    """Adds fruit or blossom on the side that the camera sees."""
    rng = np.random.default_rng(seed)
    points = plant.points[plant.points[:, 2] > plant.points[:, 2].max() * 0.3]
    on_screen = np.stack([points[:, 0] - points[:, 1], (points[:, 0] + points[:, 1]) / 2 - points[:, 2] * 1.22], 1)
    dots = []
    for aim in on_screen[rng.integers(len(points), size=count)]:
        near = points[np.linalg.norm(on_screen - aim, axis=1) < 0.07]
        dots.append(ball(radius * rng.uniform(0.8, 1.15), colour, near[near.sum(axis=1).argmax()], 14))
    return plant + join(dots)


def tuft(height: float = 0.22, ramp: Ramp = MEADOW, at: Point = ORIGIN, seed: int = 0, blades: int = 9) -> Mesh:
    """A spray of bent blades; tall, it makes reeds."""
    rng = np.random.default_rng(seed)
    parts = []
    for _ in range(blades):
        out, tall = np.array([*rng.normal(0, 0.3, 2), 0]), height * rng.uniform(0.55, 1.1)
        side = np.array([1, -1, 0]) * (0.01 + height * 0.012)
        root = out * 0.11
        knee, tip = root + (out * 0.3 + (-0.1, -0.1, 0.6)) * tall, root + (out + np.array([-0.2, -0.2, 1])) * tall
        blade = Mesh.of([root - side, root + side, knee + side, knee - side, tip], [(0, 1, 2, 3), (3, 2, 4)], ramp[0])
        level = np.array([0.15, 0.15, 0.65, 0.65, 1.0]) + rng.normal(0, 0.1)
        parts.append(replace(blade, colours=shades(ramp, level)[blade.triangles].astype(np.float32)))
    return join(parts).move(*at)


def flower(
    colour: Colour, height: float = 0.2, at: Point = ORIGIN, seed: int = 0, size: float = 0.05, eye: Colour = p.YELLOW
) -> Mesh:
    rng = np.random.default_rng(seed)
    top = np.array([*rng.normal(0, 0.03, 2), height])
    petals = [(np.cos(a) * r, np.sin(a) * r, 0) for i in range(15) for a, r in [(i * 0.419, 1 if i % 3 else 0.55)]]
    head = polygon(np.array(petals) * size, colour) + ball(size * 0.33, eye, points=10)
    head = head.turn(rng.uniform(20, 100), y=rng.uniform(10, 35)).move(*top)
    return (tube([ORIGIN, top], 0.007, p.GRASS_DARK, 3) + head).move(*at)


def fern(radius: float = 0.4, ramp: Ramp = GREEN, at: Point = ORIGIN, seed: int = 0, fronds: int = 9) -> Mesh:
    rng = np.random.default_rng(seed)
    steps, parts = np.linspace(0.15, 1, 9), []
    for number in range(fronds):
        reach, rise = radius * rng.uniform(0.6, 1), radius * rng.uniform(0.5, 0.95)
        spine = np.stack([steps * reach, steps * 0, rise * np.sin(steps * 2.2)], axis=1)
        up, ones = np.tile((0.0, 0.0, 1.0), (9, 1)), np.ones((9, 1))
        for side in (-1, 1):
            centres, colours = spine + np.array([0, side * radius * 0.09, 0]), shades(ramp, 0.25 + 0.65 * steps)
            half = leaves(centres, up, ones * (0.5, side, 0), radius * 0.12, colours, 0.42)
            half.points[:, 1] *= 1.35 - half.points[:, 0] / reach
            parts.append(half.turn(number * 360 / fronds + seed * 17))
    return join(parts).move(*at)

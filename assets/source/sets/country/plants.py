"""Trees that are told apart by their outlines, and the gorse and stones of the uplands."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import GREEN, MEADOW, Clump, Ramp, billows, bush, crown, dotted, flower, trunk, tuft
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, blob, curve, hull, rock, tube
from kit.tileset import KNEE, Tileset, having, prop
from kit.tsx import disc
from sets.amberwood.colours import AMBER, GOLD, ramp, with_colours
from sets.harbour.plants import DEEP, LIME

POPLAR = ramp("#23684f", "#5aa648", "#c4e060")
PLATES = ramp("#173f4a", "#2a6c60", "#79b077")
THORN = ramp("#2c5a48", "#5c8f45", "#b9cc62")
COPPER = ramp("#3a1f45", "#7c3550", "#d9805e")
FURZE = ramp("#24503f", "#477a3c", "#93ad45")
LIMESTONE = ramp("#9793a6", "#d2ccc4", "#f4efe0")
SARSEN = ramp("#666a88", "#9c9dab", "#cfcbc4")
PINE_BARK, GREY_BARK, TWIGS = p.rgb("#e88a48"), p.rgb("#a39aa0"), p.rgb("#7a4a58")
LICHEN = p.rgb("#d9bd58")
# On the ground, towards the right of the screen and towards the camera.
RIGHT, NEAR, UP = np.array([1, -1, 0]) / np.sqrt(2), np.array([1, 1, 0]) / np.sqrt(2), np.array([0, 0, 1.0])


def _spindle(low: float, high: float, radius: float, count: int, seed: int) -> list[Clump]:
    """Clumps that wind up a column, which is widest a third of the way up."""
    rng = np.random.default_rng(seed)
    clumps: list[Clump] = []
    for number, share in enumerate(np.linspace(0, 1, count)):
        girth = radius * float(np.interp(share, (0, 0.3, 0.65, 1), (0.65, 1, 0.8, 0.26)))
        angle = number * 2.4 + seed
        at = (np.cos(angle) * girth * 0.45, np.sin(angle) * girth * 0.45, low + (high - low) * share)
        clumps.append((at, girth * rng.uniform(0.6, 0.72)))
    return clumps


def _ringed(stem: Mesh) -> Mesh:
    return stem.paint(p.INK, lambda at: (noise(at * (9, 9, 17), 2) > 0.42) * 0.75)


def poplar(height: float, radius: float, seed: int) -> Mesh:
    sweep = 1.8
    column = crown(_spindle(0.95 / sweep, (height - 0.2) / sweep, radius, 22, seed), POPLAR, seed, 0.05)
    return trunk(1.2, 0.1, bark=p.mix(p.BARK, GREY_BARK, 0.4), seed=seed) + column.scale(1, 1, sweep)


def scots_pine(height: float, side: int, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    bends = [(0, 0), (0.1, 0.35), (-0.04, 0.7), (0.12, 1)]
    spine = curve([RIGHT * side * across + UP * (up * height - 0.05) for across, up in bends], 21)
    wood, plates = [tube(spine, [0.14, 0.1, 0.09, 0.075, 0.04], p.BARK, 9), trunk(0.3, 0.09, seed=seed)], []
    boughs = ((20, 0, 0, 0.68), (16, -0.62, -0.1, 0.56), (15, 0.66, -0.25, 0.5), (12, 0.72, 0.3, 0.44))
    for number, (joint, across, near, radius) in enumerate([*boughs, (11, -0.58, 0.2, 0.32)][: 4 + seed % 2]):
        out = RIGHT * across * side + NEAR * near
        end = spine[joint] + out + UP * (0.04 + 0.2 * abs(across))
        wood.append(tube(curve([spine[joint - 1], spine[joint] + out * 0.6 - UP * 0.1, end], 7), [0.055, 0.03], p.BARK))
        angles = np.arange(6) * 1.05 + rng.uniform(0, 0.6, 6)
        pads: list[Clump] = [((np.cos(a) * radius * 0.62, np.sin(a) * radius * 0.62, 0), radius * 0.44) for a in angles]
        plate = crown([((0, 0, radius * 0.2), radius * 0.55), *pads], PLATES, seed * 7 + number, 0.05)
        plates.append(plate.scale(1, 1, 0.5).move(*end))
    stub = tube([spine[8], spine[8] + RIGHT * side * 0.3 + UP * 0.08], [0.035, 0.015], p.BARK)
    bole = join([*wood, stub]).paint(PINE_BARK, lambda at: smoothstep(0.1, height * 0.4, at[..., 2]))
    return bole.finish("grain") + join(plates)


def hawthorn(height: float, fruit: Colour, seed: int) -> Mesh:
    """The wind has combed it to the right of the screen, into a wedge."""
    rng = np.random.default_rng(seed)
    path = ((0, -0.03), (0.03, 0.22), (0.24, 0.45), (0.62, 0.66), (1.05, 0.8))
    spine = curve([RIGHT * across + UP * up * height for across, up in path], 14)
    clumps: list[Clump] = []
    for number, share in enumerate(np.linspace(0, 1, 12)):
        radius = float(np.interp(share, (0, 0.45, 1), (0.24, 0.4, 0.17)))
        at = RIGHT * (share * 1.3 - 0.1) + NEAR * (-1) ** number * radius * rng.uniform(0.3, 0.8)
        clumps.append((at + UP * height * (0.68 + 0.26 * share**0.7) / 0.72, radius))
    top = crown(clumps, THORN, seed, 0.05).scale(1, 1, 0.72)
    limbs = (
        tube(curve([spine[joint], (spine[joint] + end) / 2 - RIGHT * 0.1, end], 6), [0.055, 0.025], p.BARK)
        for joint, number in ((3, 1), (5, 4))
        for end in [np.multiply(clumps[number][0], (1, 1, 0.72))]
    )
    wood = join([tube(spine, [0.13, 0.09, 0.07, 0.03], p.BARK), trunk(0.25, 0.085, seed=seed), *limbs])
    return wood.rough(0.025, 0.14, seed).finish("grain") + dotted(top, fruit, 46, 0.028, seed)


def rowan(height: float, seed: int) -> Mesh:
    """An open vase of thin stems, each with its own few sprays."""
    rng = np.random.default_rng(seed)
    wood, berries = [trunk(height * 0.3, 0.06, bark=GREY_BARK, seed=seed)], []
    clumps: list[Clump] = []
    tips = ((0.02, -0.1, 0.92), (-0.42, 0, 0.78), (0.44, -0.05, 0.74), (0.05, 0.35, 0.66), (-0.44, 0.2, 0.53))
    for across, near, up in (*tips, (0.5, 0.2, 0.52))[: 5 + seed % 2]:
        out = RIGHT * across * (-1) ** seed + NEAR * near + rng.normal(0, 0.03, 3)
        end = out + UP * height * up
        wood.append(
            tube(curve([UP * height * 0.2, out * 0.55 + UP * height * up * 0.65, end], 8), [0.045, 0.02], p.BARK)
        )
        clumps += [(end, 0.25), *((end + rng.normal(0, 0.12, 3), 0.17) for _ in range(2))]
        for angle in np.arange(3) * 2.1 + rng.uniform(0, 2):
            bunch = end + NEAR * 0.25 + RIGHT * np.cos(angle) * 0.17 + UP * (0.1 + np.sin(angle) * 0.14)
            berries += [ball(0.034, p.rgb("#f0402c"), at, 14) for at in rng.normal(bunch, 0.028, (6, 3))]
    return join([join(wood).paint(GREY_BARK, 0.8), crown(clumps, (GREEN, LIME)[seed % 2], seed, 0.055), *berries])


def aspen(height: float, seed: int) -> Mesh:
    spine = curve([(0, 0, -0.05), RIGHT * 0.04 * (-1) ** seed + UP * height * 0.3, UP * height * 0.7], 40)
    stem = _ringed(tube(spine, [0.085, 0.06, 0.045], p.rgb("#ecead2")))
    sweep = 1.3
    column = crown(_spindle(height * 0.43 / sweep, (height - 0.15) / sweep, 0.52, 15, seed), GOLD, seed, 0.048)
    return stem + column.scale(1, 1, sweep) + tuft(0.24, MEADOW, (0.1, 0.08, 0), seed)


def copper_beech() -> Mesh:
    """Wider than it is tall, in flat skirts."""
    rng = np.random.default_rng(3)
    clumps: list[Clump] = [((0, 0, 4.3), 0.62), ((0, 0, 2.9), 0.95)]
    for z, reach, count in ((3.5, 0.72, 7), (2.6, 1.18, 10)):
        for angle in np.arange(count) * 2 * np.pi / count + rng.uniform(0, 0.25, count):
            clumps.append(
                ((np.cos(angle) * reach, np.sin(angle) * reach, z + rng.normal(0, 0.1)), rng.uniform(0.48, 0.58))
            )
    limbs = [np.multiply(at, (0.8, 0.8, 0.66)) for at, _ in clumps[-10::2]]
    return trunk(2.5, 0.18, limbs, GREY_BARK, 3) + crown(clumps, COPPER, 3, 0.08).scale(1, 1, 0.68)


def half_turned(height: float, green: Ramp, turned: Ramp, seed: int) -> Mesh:
    """Two heads on a forked trunk. Autumn has reached the higher one first."""
    side = RIGHT * (-1) ** seed
    high, low = side * 0.36 + UP * (height - 0.95), side * -0.55 + NEAR * 0.15 + UP * height * 0.5
    clumps = billows(0.72, 0.95, high, seed, 12) + billows(0.6, 0.5, low, seed + 1, 8)
    summer, autumn = (crown(clumps, colours, seed, 0.065) for colours in (green, turned))
    at = summer.corners.mean(axis=1)
    onset = at @ side * 0.7 + (at[:, 2] - height * 0.7) * 0.7 + 0.35 * noise(at * 3, seed)
    share = smoothstep(-0.35, 0.35, onset)[:, None, None]
    leaves = replace(summer, colours=summer.colours + (autumn.colours - summer.colours) * share)
    return trunk(height * 0.48, 0.12, [high, low], seed=seed) + leaves


def _boughs(start: np.ndarray, way: np.ndarray, forks: int, rng: np.random.Generator) -> Iterator[Mesh]:
    droop = UP * np.linalg.norm(way) * (0.12 if forks == 2 else -0.22)
    path = curve([start, start + way * 0.55, start + way + droop], 6)
    radius = (0.009, 0.015, 0.03)[forks]
    yield tube(path, [radius, radius * 0.55], p.mix(TWIGS, p.WHITE, (0, 0.1, 0.7)[forks]), 4)
    for joint in (2, 3, 4, 5) if forks else ():
        yield from _boughs(path[joint], (way + rng.normal(0, np.linalg.norm(way) * 0.5, 3)) * 0.45, forks - 1, rng)


def bare_birch(height: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    lean = RIGHT * (-1) ** seed
    spine = curve(
        [(0, 0, -0.05), lean * 0.1 + UP * height * 0.3, UP * height * 0.6, lean * 0.08 + UP * height * 0.85], 48
    )
    parts = [_ringed(tube(spine, [0.1, 0.075, 0.055, 0.02], p.WHITE)).paint(p.IRON, lambda at: 0.8 - at[..., 2] * 3)]
    for number, joint in enumerate(range(17, 48, 3)):
        angle, length = number * 2.4 + seed, height * (0.27 - 0.013 * number)
        way = np.array([np.cos(angle), np.sin(angle), 0]) * (0.72 - 0.04 * number) + UP * 0.7
        parts += _boughs(spine[joint], way * length, 2, rng)
    return join(parts)


def gorse(seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    mound = bush(0.42 + 0.04 * seed, 0.42, FURZE, seed, 0.04)
    sprigs = []
    for x, y in rng.uniform(-0.3, 0.3, (13, 2)):
        foot, way = np.array([x, y, 0.36 - 0.4 * np.hypot(x, y)]), np.array([x * 0.5, y * 0.5, rng.uniform(0.16, 0.26)])
        sprigs.append(tube([foot, foot + way * 1.2], [0.04, 0.004], FURZE[1], 5))
        sprigs += [ball(0.03, p.YELLOW, foot + way * up + rng.normal(0, 0.018, 3), 12) for up in (0.5, 0.7, 0.9)]
    return dotted(mound, p.rgb("#ffd83a"), 70, 0.027, seed) + join(sprigs)


def limestone(seed: int) -> Mesh:
    """Flat beds, weathered into steps."""
    rng = np.random.default_rng(seed)
    parts = []
    for bed in range(2 + seed % 2):
        radius = 0.42 - 0.09 * bed
        slab = rock((radius, radius * 0.85, 0.11), LIMESTONE[1], seed=seed * 5 + bed, points=22)
        slab = slab.gradient(LIMESTONE[0], LIMESTONE[1]).topped(LIMESTONE[2], 0.9, -1).facets(0.04, bed)
        parts.append(slab.turn(rng.uniform(0, 180)).move(*rng.normal(-0.04 * bed, 0.03, 2)).move(z=0.07 + 0.15 * bed))
    chip = rock((0.15, 0.13, 0.1), LIMESTONE[1], (0.46, 0, 0.04), seed + 9).turn(seed * 50 - 10)
    blooms = (flower(p.PINK, 0.14, (0.1 * n - 0.2, 0.42, 0), seed + n) for n in range(2))
    return join([*parts, chip, tuft(0.22, MEADOW, (0.3, 0.3, 0), seed), *blooms])


def standing_stone(height: float, seed: int) -> Mesh:
    """A slab with its face to the camera, and on the taller one a carved spiral."""
    rng = np.random.default_rng(seed)
    courses = ((-0.05, 0.3), (0.35, 0.36), (0.75, 0.29), (0.96, 0.17))
    corners = [
        (x * width + rng.normal(0, 0.035), y * (0.15 if abs(x) < 1 else 0.07), (up + 0.05 * x * up) * height)
        for up, width in courses
        for x in (-1, -0.6, 0.6, 1)
        for y in (-1, 1)
    ]
    slab = hull(corners, SARSEN[1]).gradient(SARSEN[0], SARSEN[2]).facets(0.07, seed).finish("grain")
    spots = (
        blob((size, 0.008, size), (LICHEN, p.PALE_STONE)[n % 2], (rng.uniform(-0.15, 0.15), 0.15, z), n, 0.5, 24)
        for n, (size, z) in enumerate(zip(rng.uniform(0.03, 0.06, 6), rng.uniform(0.15, 0.75, 6), strict=True))
    )
    turns = np.linspace(0.1, 1, 44)
    coil = np.stack([0.17 * turns * np.cos(turns * 15), turns * 0 + 0.145, 0.19 * turns * np.sin(turns * 15)], axis=1)
    carving = [tube(coil, 0.016, SARSEN[0], 5).move(z=height * 0.64)] if height > 1.6 else []
    stone = join([slab, *spots, *carving]).turn(-30, y=4 * (-1) ** seed)
    grass = (tuft(0.26, MEADOW, (x, y, 0), seed + n) for n, (x, y) in enumerate(((0.32, 0.02), (-0.12, 0.32))))
    return join([stone, rock((0.13, 0.11, 0.09), SARSEN[1], (0.2, 0.22, 0.03), seed), *grass])


def outputs() -> list[Output]:
    trees: dict[str, list[Callable[[], Mesh]]] = {
        "poplar": [partial(poplar, 4.5, 0.52, 1), partial(poplar, 3.7, 0.45, 2)],
        "scots_pine": [partial(scots_pine, 3.5, 1, 1), partial(scots_pine, 2.9, -1, 2)],
        "hawthorn": [partial(hawthorn, 1.6, p.WHITE, 1), partial(hawthorn, 1.3, p.CRIMSON, 2)],
        "rowan": [partial(rowan, 2.7, 1), partial(rowan, 2.3, 2)],
        "aspen": [partial(aspen, 3.7, 1), partial(aspen, 3.1, 2)],
        "copper_beech": [copper_beech],
        "half_turned": [partial(half_turned, 3.2, GREEN, AMBER, 2), partial(half_turned, 2.8, DEEP, GOLD, 5)],
        "bare_birch": [partial(bare_birch, 3.2, 1), partial(bare_birch, 2.6, 2)],
    }
    others: dict[str, list[Callable[[], Mesh]]] = {
        "gorse": [partial(gorse, n) for n in range(3)],
        "limestone": [partial(limestone, n) for n in range(3)],
        "standing_stone": [partial(standing_stone, 1.9, 1), partial(standing_stone, 1.35, 2)],
    }
    tiles = [
        prop(f"{name}_{n + 1}", art, disc(0.24 if name in trees else 0.3))
        for name, arts in (trees | others).items()
        for n, art in enumerate(arts)
    ]
    tiles = having(having(tiles, " ".join(f"{name}_*" for name in trees), sways=3), "gorse* limestone*", height=KNEE)
    return [Tileset("tilesets/country_plants.tsx", with_colours(96, tiles))]

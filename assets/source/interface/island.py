"""The island as it looks from the sea: four terraces, a village, woods and the lighthouse. Its front is +y."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from interface.camera import Bulb, Subject
from kit import foliage
from kit import palette as p
from kit.mesh import Mesh, join
from kit.palette import Colour
from kit.shapes import ball, beam, blob, box, cone, cylinder, lathe, loft, prism, rock
from things import lights
from things.parts import COLD_GLASS, GOLD, around, both_sides, hoop

PLACE = np.array([23.0, -84.0, 0.0])
WINDOW = p.rgb("#ffd070")
BULB = p.rgb("#ffbe6e")


@dataclass(frozen=True)
class Terrace:
    x: float
    y: float
    width: float
    depth: float
    foot: float
    top: float
    swell: float
    turf: Colour = p.GRASS
    tilt: float = 0

    def rim(self, angle: np.ndarray, share: float = 1) -> np.ndarray:
        reach = share * (1 + 0.07 * np.sin(angle * 5 + self.top) + 0.04 * np.sin(angle * 9 + self.x))
        x, y = self.x + self.width * reach * np.cos(angle), self.y + self.depth * reach * np.sin(angle)
        return np.stack([x, y, self.level(x, share)], axis=-1)

    def level(self, x: np.ndarray, share: float) -> np.ndarray:
        roll = np.sin(x * 0.42 + self.top) * min(self.swell, 1.6) * 0.22
        return self.top + self.swell * (1 - share**2) + (x - self.x) * self.tilt + roll

    def share(self, x: float, y: float) -> float:
        """0 in the middle and 1 at the rim."""
        angle = np.arctan2((y - self.y) / self.depth, (x - self.x) / self.width)
        edge = self.rim(np.array(angle))
        return float(np.hypot(x - self.x, y - self.y) / np.hypot(edge[0] - self.x, edge[1] - self.y))

    def mesh(self, seed: int) -> Mesh:
        rng = np.random.default_rng(seed)
        angles = np.linspace(0, 2 * np.pi, 90, endpoint=False)
        rings = [self.rim(angles, share) for share in np.linspace(0, 1, 10)]
        parts = [loft(np.array(rings), self.turf).smooth().mottle(p.darker(self.turf, 0.2), 2.5)]
        parts.append(loft(np.array([rings[-1], rings[-1] * (1, 1, 0)]), p.ROCK_DARK))
        tall = self.top - self.foot
        for number, (x, y, z) in enumerate(self.rim(np.linspace(-0.6, np.pi + 0.6, int(self.width * 3.2)))):
            girth, colour = rng.uniform(0.9, 1.5), p.mix(p.ROCK, p.ROCK_LIGHT, rng.uniform(-0.3, 0.7))
            column = rock((girth, girth, tall * 0.72), colour, (x, y - 0.3, z - tall * 0.66), seed * 99 + number)
            parts.append(column.paint(p.ROCK_DARK, lambda at: (self.top - at[..., 2]) / tall * 0.7).finish("matte"))
            parts.append(blob((girth * 1.05, girth, 0.36), self.turf, (x, y - 0.25, z - 0.08), number, 0.3, 40))
            if number % 2:
                size = rng.uniform(0.5, 1.1) * np.array([1.1, 1, tall * 0.4])
                spur = rock(size, colour, (x + rng.normal(0, 0.5), y + 1, self.foot + tall * 0.15), number)
                parts.append(spur.paint(p.ROCK_DARK, 0.4).topped(self.turf, 0.8, 0.7).finish("matte"))
        return join(parts)


TERRACES = (
    Terrace(2, 0, 24, 18, -0.4, 1.5, 1.8, tilt=0.025),
    Terrace(7, -2, 18, 12.5, 1.4, 5, 2, tilt=0.05),
    Terrace(19, -2, 9, 7, 5, 8.8, 1.2),
    Terrace(4.5, -3, 10, 7.5, 5.5, 9.4, 1.4, p.mix(p.GRASS, p.PINE, 0.4), -0.07),
    Terrace(3.5, -3.5, 5.4, 4.4, 10, 14.6, 0.5, p.SNOW),
)
SUMMIT = (3.2, -3.0)
LAMP_ROOM = PLACE + np.array([*SUMMIT, 25.7])
# Each is x, y, its turn and the colour of its roof.
HOUSES = (
    (-15.5, 6.5, 30, p.TERRACOTTA),
    (-11.5, 11, -20, p.RED),
    (-7, 13, 65, p.SLATE),
    (-2.8, 13.2, -25, p.TERRACOTTA),
    (1.6, 15.2, 38, p.TEAL),
    (7.5, 14, -60, p.TERRACOTTA),
    (-7, 2.5, 20, p.RED),
    (-2.5, 6.5, -25, p.TERRACOTTA),
    (3, 8, 70, p.SLATE),
)
LAMPS = (
    (-18, 8),
    (-13.5, 12.5),
    (-5, 16.3),
    (0.2, 16.6),
    (5.2, 16.8),
    (11, 15.5),
    (17, 12.5),
    (22, 8.5),
    (-4.8, 6.4),
    (0.5, 9),
    (7, 9.6),
    (13, 9),
    (1, 3.6),
    (8, 3.2),
    (17, 4),
)
BEACONS = ((-19.5, 2), (-4, -1), (11.5, 1), (19.5, 6.5))
PIER_END = (-19, 22.0)


def ground(x: float, y: float) -> tuple[float, float, float]:
    tops = [float(t.level(np.array(x), t.share(x, y))) for t in TERRACES if t.share(x, y) < 1.04]
    return x, y, max(tops, default=0)


def _pane(width: float, height: float, at: tuple[float, float, float], lit: bool) -> Mesh:
    x, y, z = at
    glass = box((width, 0.1, height), WINDOW if lit else COLD_GLASS, at).finish("glow" if lit else "matte")
    return join(
        [
            glass,
            box((width + 0.14, 0.06, height + 0.14), p.WOOD_DARK, (x, y, z - 0.07)),
            box((0.05, 0.14, height), p.WOOD_DARK, at),
        ]
    )


def _house(roof: Colour, lit: bool) -> Mesh:
    walls = prism([(-1, -0.8), (1, -0.8), (1, 1.5), (0, 2.5), (-1, 1.5)], 2.7, p.PLASTER).turn(90)
    courses = [
        box((3.15, 0.5, 0.1), p.lighter(roof, 0.07 * (row % 2)))
        .turn(x=-38)
        .move(0, 0.14 + row * 0.34, 2.45 - row * 0.34)
        for row in range(4)
    ]
    front = [_pane(0.45, 0.55, (x, 1, 0.6), lit) for x in (-0.85, 0.85)] + [box((0.5, 0.1, 1.1), p.WOOD, (0, 1, 0))]
    gable = _pane(0.55, 0.6, (0, 1.35, 0.6), lit) + _pane(0.3, 0.35, (0, 1.35, 1.6), lit)
    chimney = box((0.4, 0.4, 1.2), p.STONE, (0.9, -0.2, 1.95))
    return join([walls, around(join(courses), 2), *front, around(gable, 2, 90), chimney])


def _lighthouse(lit: bool) -> Mesh:
    radii, heights = np.linspace(1.95, 1.2, 6), np.linspace(0.8, 9.3, 6)
    bands = [
        lathe([(radii[i], heights[i]), (radii[i + 1], heights[i + 1])], p.RED if i % 2 else p.WHITE, sides=24)
        for i in range(5)
    ]
    windows = [_pane(0.34, 0.6, (0, y, z), lit).turn(angle) for y, z, angle in ((1.68, 3.1, 15), (1.38, 6.5, 30))]
    door = prism([(-0.45, 0), (0.45, 0), (0.45, 1.5), (0, 1.85), (-0.45, 1.5)], 0.6, p.TEAL, (0, 1.8, 0.2)).turn(25)
    gallery = lathe([(1.2, 8.9), (1.85, 9.45), (1.85, 9.6)], p.NAVY, sides=12)
    railing = around(cylinder(0.035, 0.6, p.IRON, (1.78, 0, 9.6), 5), 20) + hoop(1.78, 0.045, 10.2).paint(p.IRON)
    glass = cylinder(0.95, 1.7, p.SUNLIGHT, (0, 0, 9.9), 8)
    glass = glass.finish("glow") if lit else glass.gradient(p.INK, COLD_GLASS).finish("gloss")
    bars = around(box((0.1, 0.1, 1.8), GOLD, (0.96, 0, 9.85)), 8, 22.5) + cylinder(1.05, 0.4, p.WHITE, (0, 0, 9.55), 8)
    dome = lathe([(1.4, 11.55), (1.05, 11.9), (0.7, 12.5), (0.15, 12.95), (0, 14)], p.TEAL) + ball(
        0.2, GOLD, (0, 0, 13.15)
    )
    base = lathe([(2.35, -0.6), (2.2, 0.7), (1.95, 0.9)], p.STONE, sides=9)
    cottage = _house(p.SLATE, lit).scale(0.85).turn(-12).move(3, 0, -0.1)
    return join([base, *bands, *windows, door, gallery, railing, glass, bars, dome, cottage])


def _observatory() -> Mesh:
    dome = ball(1.8, p.LAPIS, (0, 0, 2), 200) + hoop(1.85, 0.1, 2.05)
    drum = cylinder(1.85, 2.5, p.PALE_STONE, (0, 0, -0.5)) + around(box((0.5, 0.2, 1.1), p.INDIGO, (0, 1.78, 0.5)), 10)
    return join([drum, dome, cone(0.22, 2.8, GOLD, top=0.34).turn(y=-48).move(0, 0.5, 2.5)])


def _pier() -> Mesh:
    (x, y), start = PIER_END, np.array([-13.0, 12.5, 1.1])
    end = np.array([x, y, 1.1])
    posts = both_sides(cylinder(0.13, 1.6, p.WOOD_DARK, (0.95, 0, -1.1), 6))
    return join([beam(start, end, 1.8, p.WOOD_LIGHT, 0.2), *(posts.move(*at) for at in np.linspace(start, end, 7))])


@cache
def _woods() -> Mesh:
    rng = np.random.default_rng(11)
    ramps = [
        foliage.GREEN,
        (p.CRIMSON, p.AMBER, p.YELLOW),
        (p.CRIMSON, p.TERRACOTTA, p.AMBER),
        (p.MAUVE, p.PINK, p.WHITE),
    ]
    crowns = [foliage.crown(foliage.billows(1, 0.9, (0, 0, 1.7), n), ramp, n, 0.14) for n, ramp in enumerate(ramps)]
    green, amber, crimson, blossom = (crown + cylinder(0.12, 1.4, p.BARK, sides=6) for crown in crowns)
    pine = foliage.conifer(2.8, 0.7)
    taken = [(x, y, 2.5) for x, y, *_ in HOUSES] + [(x, y, 1.7) for x, y in BEACONS] + [(x, y, 1.0) for x, y in LAMPS]
    taken += [(*SUMMIT, 5), (19, 1.5, 3.2), (-3, 17, 7), (5, 17, 5), (-14, 13, 3), (-18, 9, 4), (-20, 5, 2.5)]
    trees = []
    for x, y in rng.uniform((-21, -5), (27, 17), (520, 2)):
        z = ground(x, y)[2]
        if z == 0 or any(np.hypot(x - a, y - b) < room for a, b, room in taken):
            continue
        if any(0.95 < terrace.share(x, y) < 1.09 for terrace in TERRACES):
            continue
        taken.append((x, y, 1.55))
        kinds = [pine] if z > 8 else [amber, crimson, amber, pine] if x > 8 else [green, green, pine, pine, blossom]
        trees.append(
            kinds[rng.integers(len(kinds))].scale(rng.uniform(0.85, 1.4)).turn(rng.uniform(30, 70)).move(x, y, z - 0.2)
        )
    return join(trees)


def _crags() -> Mesh:
    """Buttresses that make a peak of the top terrace."""
    peaks = [
        (-2.6, -3, 1.7, 12.6),
        (-4.2, -4, 1.4, 11),
        (-0.6, 0.4, 1.3, 12.4),
        (4.6, 1.6, 1.5, 12),
        (8.4, -0.6, 1.6, 13),
        (10.4, -3, 1.8, 12),
        (9, -6, 2.2, 15.6),
    ]
    return join(
        rock((r, r, 3.4), p.ROCK, (x, y, top - 2.6), seed + 20).topped(p.SNOW, 0.5, top - 1).finish("matte")
        for seed, (x, y, r, top) in enumerate(peaks)
    )


def _skerries() -> Mesh:
    stacks = [
        (-25, 5, 1.3, 3.4),
        (-27.2, 6, 0.8, 1.5),
        (-23.5, 9, 0.9, 0.9),
        (-30, 3, 0.6, 0.6),
        (13, 21, 1.1, 1),
        (15, 22, 0.6, 0.5),
    ]
    return join(
        rock((r, r, h), p.ROCK, (x, y, h * 0.2), seed).topped(p.MOSS, 0.8, 1)
        for seed, (x, y, r, h) in enumerate(stacks)
    )


def lamp_places() -> list[np.ndarray]:
    """The feet of the lamps, on the island's own ground."""
    return [*(np.array(ground(x, y)) for x, y in LAMPS), np.array([*PIER_END, 1.2])]


def island(lit: bool) -> Subject:
    """Unlit, only three households have a candle, and the tide is off the skerries."""
    parts = [terrace.mesh(seed) for seed, terrace in enumerate(TERRACES)] + [_woods(), _pier(), _crags()]
    parts += [] if lit else [_skerries()]
    parts += [_lighthouse(lit).move(*ground(*SUMMIT)), _observatory().move(*ground(19, 1))]
    bulbs = []
    for number, (x, y, turn, roof) in enumerate(HOUSES):
        awake = lit or number in (1, 3, 7)
        parts.append(_house(roof, awake).scale(0.9, 0.9, 0.85 + 0.14 * (number % 3)).turn(turn).move(*ground(x, y)))
        if awake and not lit:
            bulbs.append((np.add(ground(x, y), (0.3, 2.2, 0.9)), 45))
    lamp, beacon = lights.lamp(lit).turn(45), lights.beacon(lit).turn(45).scale(1.25)
    parts += [lamp.move(*at) for at in lamp_places()] + [beacon.move(*ground(x, y)) for x, y in BEACONS]
    if lit:
        bulbs += [(at + np.array([0, 0.45, 1.5]), 70) for at in lamp_places()]
        bulbs += [(np.add(ground(x, y), (0, 0.6, 4.3)), 260) for x, y in BEACONS]
    return Subject(join(parts).move(*PLACE), [Bulb(tuple((at + PLACE).tolist()), BULB, watts) for at, watts in bulbs])

"""Parts of buildings. Wall parts stand in the plane y = 0 and face +y, centred on x = 0."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from kit import palette as p
from kit.foliage import GREEN, Ramp, crown, dotted, shades
from kit.mesh import Mesh, join
from kit.palette import Colour
from kit.shapes import ball, beam, box, cylinder, prism, ring, tube

FIELDSTONE: Ramp = (p.rgb("#8f8794"), p.rgb("#bfb0a2"), p.rgb("#e2d3b8"))
TIMBER: Ramp = (p.rgb("#85573a"), p.rgb("#b57f50"), p.rgb("#dcb077"))
DARK_PANE, LIT_PANE = p.rgb("#35597f"), p.rgb("#ffc857")


def tone(ramp: Ramp, rng: np.random.Generator, level: float = 0.5, spread: float = 0.18) -> Colour:
    red, green, blue = shades(ramp, np.array(rng.normal(level, spread))).tolist()
    return red, green, blue


def ramp_of(colour: Colour, share: float = 0.16) -> Ramp:
    return p.darker(colour, share), colour, p.lighter(colour, share * 1.3)


def masonry(
    length: float, height: float, ramp: Ramp = FIELDSTONE, seed: int = 0, course: float = 0.18, depth: float = 0.1
) -> Mesh:
    rng = np.random.default_rng(seed)
    rows = max(1, round(height / course))
    stones = [box((length - 0.03, depth * 0.5, height - 0.02), ramp[0])]
    for row in range(rows):
        count = max(1, round(length / course / 1.9)) + row % 2
        joints = np.linspace(-length / 2, length / 2, count + 1)
        joints[1:-1] += rng.uniform(-0.4, 0.4, count - 1) * course
        for start, end in pairwise(joints):
            size = (end - start - 0.008, depth + rng.uniform(0, 0.04), height / rows - 0.006)
            stones.append(box(size, tone(ramp, rng), ((start + end) / 2, 0, row * height / rows), 0.025))
    return join(stones).finish("grain")


def boards(
    length: float, top: float | Callable[[float], float], ramp: Ramp = TIMBER, seed: int = 0, width: float = 0.17
) -> Mesh:
    """Upright boards; `top` may be a function of x, for a gable or an arch."""
    rng = np.random.default_rng(seed)
    edges = np.linspace(-length / 2, length / 2, max(1, round(length / width)) + 1)
    parts = []
    for left, right in zip(edges + 0.006, edges[1:] - 0.006, strict=False):
        heights = [top(x) if callable(top) else top for x in (right, left)]
        outline = [(left, 0), (right, 0), (right, heights[0]), (left, heights[1])]
        parts.append(prism(outline, 0.05 + rng.uniform(0, 0.02), tone(ramp, rng)))
    return join(parts)


def clapboard(length: float, height: float, ramp: Ramp, seed: int = 0) -> Mesh:
    rng = np.random.default_rng(seed)
    lap = box((length, 0.025, 0.17), ramp[1], bevel=0.005).turn(x=10)
    return join(lap.paint(tone(ramp, rng, 0.5, 0.1)).move(0, 0.04, z) for z in np.arange(0, height - 0.1, 0.145))


def arch(width: float, height: float) -> list[tuple[float, float]]:
    crown_of_arch = [(np.cos(a) * width / 2, height + (np.sin(a) - 1) * width / 2) for a in np.linspace(0, np.pi, 11)]
    return [(-width / 2, 0), (width / 2, 0), *crown_of_arch]


def _pane(shape: Mesh, lit: bool) -> Mesh:
    if lit:
        return shape.gradient(p.lighter(LIT_PANE, 0.5), p.mix(LIT_PANE, p.AMBER, 0.4)).finish("glow")
    return shape.gradient(DARK_PANE, p.mix(DARK_PANE, p.CYAN, 0.4)).finish("gloss")


def window(
    lit: bool, shutters: Colour | None = None, flowers: Colour | None = None, width: float = 0.44, height: float = 0.48
) -> Mesh:
    """Its sill is at z = 0."""
    parts = [
        box((width + 0.1, 0.1, height + 0.1), p.WHITE, (0, 0, -0.05)),
        _pane(box((width, 0.115, height), p.WHITE, bevel=0.002), lit),
        box((width, 0.135, 0.028), p.WHITE, (0, 0, height / 2)),
        box((width + 0.18, 0.22, 0.05), p.WHITE, (0, 0, -0.06)),
    ]
    bars = np.linspace(-width / 2, width / 2, round(width / 0.22) + 1)[1:-1]
    parts += [box((0.028, 0.135, height), p.WHITE, (x, 0, 0)) for x in bars]
    if shutters:
        leaf = boards(0.19, height + 0.06, ramp_of(shutters, 0.08), width=0.09)
        parts += [leaf.move(side * (width / 2 + 0.15), 0.05, -0.03) for side in (-1, 1)]
    if flowers:
        greens = crown([((x * width, 0.16, -0.03), 0.1) for x in (-0.4, -0.13, 0.13, 0.4)], GREEN, 1, 0.035)
        parts += [
            box((width + 0.1, 0.17, 0.13), p.WOOD, (0, 0.14, -0.2)),
            dotted(greens.move(z=0.1), flowers, 13, 0.032).move(z=-0.1),
        ]
    return join(parts)


def porthole(lit: bool, radius: float = 0.17, frame: Colour = p.WHITE) -> Mesh:
    """Centred on the origin."""
    cross = box((radius * 2, 0.025, 0.085), frame) + box((0.025, radius * 2, 0.085), frame)
    rim = ring(radius, 0.035, frame, (0, 0, 0.065)) + cross
    return rim.turn(x=-90) + _pane(cylinder(radius, 0.065, frame).turn(x=-90), lit)


def door(colour: Colour, width: float = 0.6, height: float = 1.12, surround: Ramp = FIELDSTONE) -> Mesh:
    def top(x: float) -> float:
        return height - width / 2 + float(np.sqrt(max(0, width**2 / 4 - x**2)))

    rng = np.random.default_rng(3)
    outline = np.array(arch(width + 0.13, height + 0.065)[2:])
    jambs = np.linspace(0, outline[0, 1], 4)[:-1]
    line = [*((outline[0, 0], z) for z in jambs), *outline[::2], *((outline[-1, 0], z) for z in jambs[::-1])]
    stones = (
        beam((a[0], 0, a[1]), (b[0], 0, b[1]), 0.14, surround[1]).scale(1, 1.9, 1).paint(tone(surround, rng, 0.75))
        for a, b in pairwise(line)
    )
    straps = (box((width * 0.6, 0.02, 0.04), p.IRON, (-width * 0.18, 0.115, z)) for z in (0.25, height * 0.66))
    return join(
        [
            prism(arch(width, height), 0.17, p.darker(colour, 0.5)),
            boards(width, top, ramp_of(colour, 0.08), width=0.12).move(y=0.075),
            ball(0.035, p.BRASS, (width * 0.3, 0.14, 0.52), 20).finish("metal"),
            box((width + 0.3, 0.3, 0.06), surround[1], (0, 0.15, 0), 0.025).finish("grain"),
            *stones,
            *straps,
        ]
    )


def roof_line(share: np.ndarray | float, reach: float, rise: float) -> tuple[np.ndarray, np.ndarray]:
    """(y, z) on a slope that flares at its eave, from the ridge (0) down to the eave (1)."""
    along = np.asarray(share)
    return reach * along, rise * (1 - along) - rise * 0.3 * along * (1 - along)


def shingles(length: float, reach: float, rise: float, ramp: Ramp, seed: int = 0, size: float = 0.24) -> Mesh:
    """A pitched roof whose ridge runs along x, `rise` above eaves that are `reach` to either side."""
    rng = np.random.default_rng(seed)
    rows, columns = max(2, round(np.hypot(reach, rise) / size)), max(2, round(length / size))
    parts = []
    for side, row in np.ndindex(2, rows):
        (top_y, low_y), (top_z, low_z) = roof_line(np.array([row, row + 1]) / rows, reach, rise)
        slope = float(np.degrees(np.arctan2(top_z - low_z, low_y - top_y)))
        run = float(np.hypot(top_z - low_z, low_y - top_y))
        edges = np.unique(np.clip(np.arange(columns + 2) - row % 2 / 2, 0, columns)) / columns * length - length / 2
        for left, right in pairwise(edges):
            colour = tone(ramp, rng, 0.62 - 0.25 * row / rows + 0.1 * np.sin(left * 2.3 + row), 0.11)
            tile = box((right - left - 0.008, run * 1.25 + rng.uniform(0, 0.05), 0.04), colour, bevel=0.016)
            tile = tile.turn(rng.normal(0, 1.2), x=9 - slope + rng.normal(0, 1.3))
            parts.append(
                tile.move((left + right) / 2, (top_y + low_y) / 2, (top_z + low_z) / 2).scale(1, 1 - 2 * side, 1)
            )
    caps = np.linspace(-length / 2, length / 2, columns + 1)
    for left, right in pairwise(caps):
        parts.append(
            tube([(left, 0, rise + 0.02), (right + 0.02, 0, rise + 0.03)], [0.06, 0.075], tone(ramp, rng, 0.75))
        )
    return join(parts)


def bargeboards(length: float, reach: float, rise: float, colour: Colour) -> Mesh:
    ys, zs = roof_line(np.linspace(0, 1.02, 5), reach, rise)
    slope = join(beam((0, ys[i], zs[i]), (0, ys[i + 1], zs[i + 1]), 0.07, colour, 0.13) for i in range(4))
    gable = (slope + slope.scale(1, -1, 1)).move(z=-0.045)
    return gable.move(length / 2) + gable.move(-length / 2)


def chimney(height: float, ramp: Ramp = FIELDSTONE, width: float = 0.4) -> Mesh:
    face = masonry(width, height, ramp, 5, 0.13, 0.06).move(y=width / 2 - 0.03)
    pot = cylinder(0.09, 0.2, p.TERRACOTTA, (0, 0, height)) + cylinder(0.065, 0.205, p.INK, (0, 0, height))
    cap = box((width + 0.12, width + 0.12, 0.08), ramp[2], (0, 0, height - 0.02), 0.025)
    return join([box((width - 0.04, width - 0.04, height), ramp[0]), face, face.swap_xy(), cap, pot])


def awning(width: float, reach: float, colours: tuple[Colour, Colour], drop: float = 0.3) -> Mesh:
    """Striped canvas hanging from z = 0, with a scalloped hem."""
    stripes = round(width / 0.19) | 1
    stripe = width / stripes
    hem = [(np.cos(a) * stripe / 2, -0.05 - np.sin(a) * stripe / 2) for a in np.linspace(0, np.pi, 7)]
    sag = [(0, 0, 0), (0, reach / 2, -drop * 0.58), (0, reach, -drop)]
    strip = join(beam(a, b, stripe + 0.008, p.WHITE, 0.02) for a, b in pairwise(sag))
    strip += prism([(-stripe / 2, 0), (stripe / 2, 0), *hem], 0.015, p.WHITE, sag[-1])
    return join(strip.paint(colours[n % 2]).move((n + 0.5) * stripe - width / 2) for n in range(stripes))


def ivy(width: float, height: float, seed: int = 0, blossom: Colour | None = None) -> Mesh:
    rng = np.random.default_rng(seed)
    heights = np.linspace(0.1, height, int(height * 9))
    clumps = [((rng.normal(0, width * 0.25 * (0.5 + z / height)), 0, z), rng.uniform(0.12, 0.2)) for z in heights]
    vine = crown(clumps, GREEN, seed, 0.045).scale(1, 0.7, 1).move(y=0.05)
    return dotted(vine, blossom, 22, 0.036, seed) if blossom else vine

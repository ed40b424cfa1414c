"""The windmill, the fountain, the waterfall and the ways out of the Harbour."""

from dataclasses import replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.building import FIELDSTONE, arch, door, ivy, porthole, ramp_of, tone, window
from kit.cliffs import Cliff
from kit.foliage import bush, fern, shades, tuft
from kit.ground.sheet import WATER_FRAME_MS, WATER_FRAMES
from kit.mesh import Mesh, join
from kit.noise import noise
from kit.output import Output
from kit.shapes import ball, beam, box, cone, curve, cylinder, lathe, loft, prism, ring, rock, tube
from kit.tileset import Tile, Tileset, prop
from kit.tsx import disc
from sets.harbour.ground import SANDSTONE, SHALLOWS
from sets.harbour.house import CLAY
from sets.harbour.quayside import fish as caught_fish
from sets.harbour.village import round_wall

CLIFF_HEIGHT = Cliff().height
SAIL_FRAMES = 12
PHASES = np.arange(WATER_FRAMES) / WATER_FRAMES


def windmill() -> Mesh:
    rng = np.random.default_rng(1)
    tower = lathe([(1.2, 0), (1.1, 0.8), (0.85, 2.75)], p.WHITE, sides=28).paint(
        p.STRAW, lambda at: 0.35 - at[..., 2] * 0.2
    )
    tiles = [
        box((0.04, 0.24, 0.3), tone(CLAY, rng, 0.4 + row * 0.05, 0.11))
        .turn(y=-44 + row * 2)
        .move(radius, 0, 2.65 + row * 0.18)
        .turn(angle + row * 9)
        for row, radius in enumerate(np.linspace(1.1, 0.2, 7))
        for angle in np.linspace(0, 360, int(radius * 27) + 2)[1:]
    ]
    fittings = [
        door(p.TEAL).move(y=1.18),
        window(False, p.TEAL, p.RED, 0.3, 0.36).move(0, 1.0, 1.5).turn(-88),
        porthole(False, 0.13).move(0, 0.96, 1.8),
        ivy(0.5, 1.2, 4, p.PINK).move(y=1.14).turn(-55),
    ]
    cap = cone(1.02, 1.25, CLAY[0], (0, 0, 2.68)) + ball(0.1, p.BRASS, (0, 0, 3.98))
    axle = tube([(0, 0.5, 2.85), (0, 1.5, 2.85)], 0.09, p.WOOD_DARK).turn(-25)
    return join([tower, round_wall(1.19, 0.5), ring(0.88, 0.06, p.WOOD, (0, 0, 2.62)), cap, axle, *tiles, *fittings])


def sails() -> list[Mesh]:
    """For the cell in front of the windmill's anchor, one step along y."""
    laths = (beam((0, 0, z), (0.46, 0, z), 0.028, p.WOOD) for z in np.linspace(0.42, 1.6, 6))
    cloth = box((0.42, 0.012, 1.16), p.CREAM, (0.24, -0.02, 0.43), 0.002) + box(
        (0.42, 0.016, 0.235), p.RED, (0.24, -0.02, 1.36), 0.002
    )
    arm = join(
        [
            beam((0, 0, 0), (0, 0, 1.7), 0.065, p.WOOD_DARK),
            beam((0.46, 0, 0.4), (0.46, 0, 1.62), 0.028, p.WOOD),
            cloth,
            *laths,
        ]
    )
    cross = join(arm.turn(y=n * 90) for n in range(4)) + ball(0.14, p.RED)
    return [cross.turn(y=-90 * n / SAIL_FRAMES).move(0, 1.5, 2.85).turn(-25).move(-1, -2) for n in range(SAIL_FRAMES)]


def fountain() -> list[Mesh]:
    """A brass fish that leaps from a bowl."""
    stem = lathe(
        [(0.34, 0.1), (0.3, 0.36), (0.13, 0.48), (0.15, 0.7), (0.5, 0.88), (0.54, 0.97), (0.46, 0.97), (0.44, 0.9)],
        p.PALE_STONE,
        sides=20,
    )
    leaping = caught_fish().scale(2.7, 3.6, 2.7).warp(lambda q: q + np.outer((q[:, 2] + 0.45) ** 2, (0.8, 0, 0)))
    eye = ball(0.028, p.INK, (0.1, 0.06, -0.13))
    fish = (leaping.gradient(p.AMBER, p.YELLOW) + eye).turn(y=18).move(0.05, 0, 1.76)
    rim = lathe(
        [(1.08, 0.28), (1.08, 0.28), (1.08, 0.28), (1.05, 0.37), (0.84, 0.37), (0.83, 0.2)],
        p.PALE_STONE,
        sides=9,
        caps=False,
    )
    pools = cylinder(0.9, 0.22, p.mix(SHALLOWS, p.SEA, 0.5), sides=20) + cylinder(0.45, 0.02, SHALLOWS, (0, 0, 0.92))
    still = join([stem.finish("grain"), fish.turn(-45), rim.finish("grain"), round_wall(0.92, 0.28), pools])

    def water(phase: float) -> Mesh:
        parts = []
        for n in range(6):
            fall = [(0.52 + 0.17 * t, 0, 0.96 - 0.74 * t * t) for t in np.linspace(0, 1, 7)]
            drops = (
                ball((0.026, 0.026, 0.05), p.FOAM, (0.52 + 0.17 * t, 0, 0.96 - 0.74 * t * t), 12)
                for t in (np.arange(3) + (phase + n * 0.37) % 1) / 3
            )
            splash = ring(0.04 + 0.1 * ((phase + n * 0.5) % 1), 0.012, p.FOAM, (0.69, 0, 0.222), 12)
            parts.append(join([tube(fall, 0.016, p.lighter(SHALLOWS, 0.5), 5), *drops, splash]).turn(n * 60 + 15))
        return join(parts).finish("glow")

    return [still + water(phase) for phase in PHASES[::2]]


def rosette() -> Mesh:
    """Rings of coloured setts to lay round the fountain."""
    rng = np.random.default_rng(0)
    setts = [cylinder(2.2, 0.004, p.rgb("#ab9779"), sides=48)]
    for row, radius in enumerate(np.arange(1.1, 2.2, 0.21)):
        count = round(radius * 3) * 8
        for n in range(count):
            ray = abs((n + 0.5) / count * 8 % 1 - 0.5) < 0.42 - 0.1 * row
            ramp = ramp_of(p.rgb("#8fa6bd")) if row == 5 else ramp_of(p.rgb("#dd9468") if ray else p.CREAM, 0.1)
            sett = box((0.195, radius * 6.28 / count - 0.015, 0.05), tone(ramp, rng), (radius, 0, -0.025), 0.018)
            setts.append(sett.turn((n + 0.5) * 360 / count))
    return join(setts)


def waterfall() -> list[Mesh]:
    """Lies over a `cliff_y`."""
    top = CLIFF_HEIGHT
    course = curve(
        [(0, -1.1, top), (0, -0.3, top), (0, 0.5, top), (0, 0.9, top - 0.45), (0, 1.0, top - 1.1), (0, 1.05, 0)], 36
    )
    sheet = loft([[(x, y, z) for x in np.linspace(-0.75, 0.75, 25)] for _, y, z in course], SHALLOWS, closed=False)
    x, y, z = np.moveaxis(sheet.corners, -1, 0)
    fallen = np.clip((y + 0.6) * 0.35 + (top - z) * 0.35, 0, 1)
    frames = []
    for phase in PHASES:
        streaks = noise(np.stack([x * 11, (y + np.sqrt(np.abs(top - z)) * 1.3) * 1.4 - phase * 3], axis=-1), 1, 3)
        streaks = streaks * 0.5 + 0.5 * noise(np.stack([x * 7, z * 0.4], axis=-1), 2)
        colours = shades((p.SEA, SHALLOWS, p.FOAM), 0.5 + fallen * (0.14 + 0.7 * streaks)) * 0.94
        churn = np.random.default_rng(0).uniform((-0.85, 1.0, 0), (0.85, 1.4, 1), (70, 3))
        boil = (
            ball(
                0.03 + 0.07 * np.sin(np.pi * age),
                p.mix(p.FOAM, SHALLOWS, age * 0.6),
                (x, y + age * 0.12, (1.4 - y) * 0.7 * np.sin(np.pi * age)),
                14,
            )
            for x, y, start in churn
            for age in [(start + phase) % 1]
        )
        frames.append(replace(sheet, colours=colours.astype(np.float32)).finish("glow") + join(boil).finish("glow"))
    return frames


def _crag(size: tuple[float, float, float], at: tuple[float, float, float], seed: int) -> Mesh:
    return (
        rock(size, SANDSTONE[1], at, seed, 14)
        .paint(SANDSTONE[0], lambda q: 0.6 - q[..., 2] * 0.6)
        .paint(SANDSTONE[2], lambda q: q[..., 2] * 0.6 - 0.5)
    )


def cave_mouth() -> Mesh:
    """Lies over a `cliff_y`, and opens on the next cell along y."""
    dark = prism(arch(1.35, 1.45), 0.1, p.INK, (0, 1.0, 0)).gradient(p.INDIGO, p.rgb("#120f26")).finish("glow")
    floor = box((1.2, 0.5, 0.01), p.INDIGO, (0, 1.2, 0)).paint(p.DIRT, lambda at: (at[..., 1] - 0.95) * 2)
    crags = (
        _crag((0.3, 0.42, 0.36), (np.cos(a) * 0.93, 0.9, 0.15 + np.sin(a) ** 0.8 * 1.42), n)
        for n, a in enumerate(np.linspace(0.01, np.pi - 0.01, 11))
    )
    props = join(beam((x, 1.2, 0), (x * 0.9, 1.2, 1.15), 0.11, p.WOOD) for x in (-0.58, 0.58)) + beam(
        (-0.7, 1.2, 1.17), (0.7, 1.2, 1.2), 0.13, p.WOOD
    )
    shard = (
        lathe([(0.05, 0), (0.07, 0.24), (0, 0.36)], p.CYAN, sides=5)
        .gradient(p.BLUE, p.CYAN)
        .facets(0.15)
        .finish("glow")
    )
    crystals = (
        shard.scale(size).turn(y=lean).move(x, 1.38)
        for x, lean, size in ((-0.95, -20, 1.2), (-0.82, 15, 0.8), (0.95, 18, 0.9))
    )
    return join([dark, floor, *crags, props, *crystals, bush(0.35, 0.35).move(-0.5, 0.8, 1.7)])


def stairs() -> Mesh:
    """Lies over two `cliff_y`, and comes down two cells along y."""
    rng = np.random.default_rng(2)
    parts = []
    for step in range(9):
        y, z = 0.3 + step * 0.24, CLIFF_HEIGHT * (1 - step / 9)
        parts.append(box((1.6, 0.3, z - 0.08), SANDSTONE[0], (0, y, 0)))
        split = rng.uniform(-0.35, 0.35)
        for left, right in ((-0.85, split), (split, 0.85)):
            slab = box(
                (right - left - 0.01, 0.36, 0.16),
                tone(FIELDSTONE, rng, 0.8, 0.12),
                ((left + right) / 2, y, z - 0.16),
                0.03,
            )
            parts.append(slab.finish("grain"))
        if step % 2 == 0:
            parts += [_crag((0.3, 0.4, z * 0.6 + 0.15), (side, y, z * 0.5), step + side + 1) for side in (-1, 1)]
            parts.append(tuft(0.2, at=(rng.choice((-0.7, 0.6)), y, z), seed=step))
    return join([*parts, fern(0.35, at=(1.35, 1.6, 0))])


def pillar(height: float, seed: int) -> Mesh:
    """A stray from the Observatory."""
    shaft = lathe([(0.21, 0.16), (0.18, height)], p.PALE_STONE, sides=9).facets(0.05)
    parts = [box((0.58, 0.58, 0.17), p.PALE_STONE, bevel=0.035), shaft, ring(0.21, 0.035, p.LAPIS, (0, 0, 0.3))]
    if height > 1.2:
        parts += [box((0.5, 0.5, 0.13), p.PALE_STONE, (0, 0, height), 0.03), ball(0.15, p.BRASS, (0, 0, height + 0.27))]
    else:
        parts.append(rock((0.18, 0.18, 0.12), p.PALE_STONE, (0, 0, height), seed))
    return join(parts).finish("grain") + ivy(0.15, height * 0.6, seed).move(y=0.14).turn(-70 * (seed % 2))


def outputs() -> list[Output]:
    tiles = [
        prop("windmill", windmill, disc(1.35), size=(3, 3)),
        Tile("windmill_sails", sails, (1, 1), frame_ms=150),
        replace(prop("fountain", fountain, disc(1.05), size=(2, 2)), frame_ms=130, emits=("glints", (0, 0, 0.9))),
        Tile("waterfall", waterfall, frame_ms=WATER_FRAME_MS, emits=("mist", (0, 1.2, 0.1))),
        Tile("rosette", rosette, (2, 2)),
        Tile("cave_mouth", cave_mouth, baked_shadow=0.3),
        Tile("stairs", stairs, (2, 1), baked_shadow=0.5),
        *(prop(f"pillar_{n + 1}", partial(pillar, height, n), disc(0.3)) for n, height in enumerate((1.6, 0.9, 0.55))),
    ]
    return [Tileset("tilesets/harbour_landmarks.tsx", tiles)]

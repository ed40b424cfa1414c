"""Hesper's yard, Moss's camp and the foxes' earths."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import crown, fern, tuft
from kit.mesh import Mesh, join
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, beam, blob, box, cone, curve, cylinder, lathe, loft, polygon, prism, ring, rock, tube
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import Shape, disc
from sets.amberwood.colours import AMBER, BARK, HAY, MOSS, STONE, TURF, with_colours
from sets.amberwood.plants import drift, mushroom
from sets.amberwood.ruins import creeper

CHIMNEY_TOP = (0.75, -0.45, 2.75)


def _log(length: float, radius: float, colour: Colour) -> Mesh:
    """Along x, with pale cut ends."""
    bole = cylinder(radius, length, colour, (0, 0, -length / 2), 10).finish("grain")
    return (bole + cylinder(radius * 0.8, length + 0.012, p.WOOD_LIGHT, (0, 0, -length / 2 - 0.006), 10)).turn(y=90)


def _window() -> Mesh:
    """Faces +y."""
    bars = box((0.04, 0.1, 0.42), p.CREAM) + box((0.42, 0.1, 0.04), p.CREAM, (0, 0, 0.19))
    shutters = join(box((0.17, 0.08, 0.48), p.RED, (x, 0, -0.03)) for x in (-0.33, 0.33))
    sill = box((0.6, 0.18, 0.06), p.CREAM, (0, 0, -0.06))
    return box((0.44, 0.07, 0.42), p.GLOW).finish("glow") + bars + shutters + sill


def _roof(rng: np.random.Generator) -> Mesh:
    parts = [_log(3.15, 0.09, BARK).move(z=2.42)]
    for side in (-1, 1):
        for row in range(6):
            for x in np.arange(-1.4, 1.45, 0.28) + row % 2 * 0.1 - 0.05:
                colour = p.mix(p.rgb("#3f6470"), p.rgb("#6f9a8c"), rng.random())
                shingle = box((0.27, 0.38 + rng.uniform(0, 0.05), 0.04), colour).turn(x=-30 * side)
                parts.append(shingle.move(x, side * (0.14 + row * 0.235), 2.3 - row * 0.185))
    for number in range(9):
        down = rng.uniform(0.2, 1.3)
        parts.append(drift(AMBER, 9, number).turn(x=-37).move(rng.uniform(-1.2, 1.2), down, 2.54 - down * 0.79))
    return join(parts)


def cabin() -> Mesh:
    rng = np.random.default_rng(2)
    parts = [box((2.5, 2.2, 1.4), p.WOOD_DARK), _roof(rng)]
    for course in range(7):
        colour = p.mix(p.WOOD, p.WOOD_LIGHT, rng.uniform(0, 0.4))
        parts.append(_log(2.9, 0.11, colour).move(0, 1.1, 0.1 + course * 0.2))
        parts.append(_log(2.6, 0.11, colour).swap_xy().move(1.25, 0, 0.2 + course * 0.2))
    parts += [_log(1.9 - n * 0.5, 0.11, p.WOOD).swap_xy().move(1.25, 0, 1.6 + n * 0.2) for n in range(4)]
    door = box((0.7, 0.1, 1.12), p.CREAM) + box((0.56, 0.14, 1.04), p.RED) + ball(0.035, p.BRASS, (0.18, 0.09, 0.5))
    parts += [door.move(-0.55, 1.2), box((0.9, 0.3, 0.08), STONE[1], (-0.55, 1.36, 0), 0.03)]
    parts += [_window().move(0.55, 1.21, 0.52), _window().swap_xy().move(1.36, 0, 0.65)]
    for z in np.arange(1.8, CHIMNEY_TOP[2], 0.19):
        parts.append(box((0.42, 0.42, 0.19), p.mix(STONE[1], STONE[2], rng.random()), (*CHIMNEY_TOP[:2], z), 0.03))
    parts.append(box((0.26, 0.26, 0.02), p.INK, (*CHIMNEY_TOP[:2], 2.935)))
    return join([*parts, creeper((-1.2, 1.2, 1.25), 2), creeper((-0.85, 1.32, 1.3), 4).swap_xy()])


def woodpile() -> Mesh:
    rng = np.random.default_rng(1)
    sticks = [
        _log(rng.uniform(0.6, 0.78), rng.uniform(0.08, 0.105), p.mix(BARK, p.DRIFTWOOD, rng.random()))
        .swap_xy()
        .move(x, 0, 0.09 + row * 0.165)
        for row in range(4)
        for x in np.arange(-0.76 + row * 0.095, 0.8 - row * 0.095, 0.19)
    ]
    return join([*sticks, drift(AMBER, 8, 1).move(z=0.7)])


def _stump(height: float) -> Mesh:
    return lathe([(0.4, 0), (0.29, 0.1), (0.26, height)], BARK, sides=11).rough(0.025, 0.1).finish("grain")


def _tally_stake() -> Mesh:
    """Hesper's mark on a tree that she says she felled."""
    pennant = prism([(0, 0.92), (0.34, 0.8), (0, 0.68)], 0.015, p.RED).turn(-45)
    return (cylinder(0.022, 0.95, p.WOOD_LIGHT, sides=6) + pennant).move(0.12, -0.36)


def chopping_block() -> Mesh:
    nest = ring(0.11, 0.045, p.STRAW, (-0.06, 0.08, 0.43)).rough(0.015, 0.04)
    eggs = join(ball(0.035, p.CYAN, (-0.06 + x, 0.08 + y, 0.46), 16) for x, y in ((0.04, 0), (-0.03, 0.03), (0, -0.04)))
    return _stump(0.38) + cylinder(0.23, 0.39, p.WOOD_LIGHT) + nest + eggs


def gnawed_stump() -> Mesh:
    chips = (rock(0.04, p.CREAM, (0.48 * np.cos(a), 0.48 * np.sin(a), 0.01), a, 8) for a in range(9))
    return join([_stump(0.3), cone(0.25, 0.36, p.WOOD_LIGHT, (0, 0, 0.3), 7).facets(0.12), *chips, _tally_stake()])


def struck_stump() -> Mesh:
    shards = (
        cone(0.13, 0.4 + n * 37 % 10 * 0.07, p.INK, (0.15 * np.cos(n), 0.15 * np.sin(n), 0.3), 4) for n in range(6)
    )
    return join([_stump(0.4).gradient(BARK, p.INK), *shards, _tally_stake()])


def false_stump() -> Mesh:
    """A barrel with bark tied on."""
    barrel = lathe([(0.25, 0), (0.3, 0.24), (0.25, 0.48)], p.WOOD_LIGHT).finish("grain")
    bark = (box((0.05, 0.17, 0.46), BARK, (0.3, 0, 0)).turn(angle) for angle in (-50, -15, 20, 95, 130, 165))
    tap = tube([(0.15, 0.23, 0.14), (0.24, 0.37, 0.14), (0.25, 0.38, 0.07)], 0.028, p.BRASS)
    return join([barrel, *bark, tap, ring(0.33, 0.016, p.ROPE, (0, 0, 0.32)), _tally_stake()])


def _pumpkin(radius: float, colour: Colour) -> Mesh:
    lobe = ball((radius * 0.6, radius * 0.45, radius * 0.75), colour, (radius * 0.42, 0, radius * 0.72), 40)
    return join(lobe.turn(n * 45) for n in range(8)) + cone(0.035, 0.1, MOSS[0], (0, 0, radius * 1.35), 5, 0.02)


def pumpkins(seed: int) -> Mesh:
    small = _pumpkin(0.15, (p.CREAM, p.YELLOW)[seed % 2]).move(0.3, 0.12)
    return (_pumpkin(0.26, p.rgb("#f07f24")).move(-0.1, 0) + small).turn(seed * 80) + tuft(0.2, MOSS, (0.1, 0.35, 0))


def beehive() -> Mesh:
    coils = (ring(0.25 * np.cos(n * 0.25), 0.045, p.STRAW, (0, 0, 0.34 + 0.42 * np.sin(n * 0.25))) for n in range(7))
    hollow = ball((0.24, 0.24, 0.4), HAY[0], (0, 0, 0.36)) + ball(0.06, p.INK, (0.16, 0.2, 0.4))
    return join([_stump(0.28), cylinder(0.34, 0.04, p.WOOD_LIGHT, (0, 0, 0.28)), hollow, *coils])


def basket() -> Mesh:
    weave = (ring(0.18 + n * 0.02, 0.03, p.mix(p.STRAW, p.WOOD, n % 2 / 2), (0, 0, 0.03 + n * 0.05)) for n in range(5))
    caps = (
        mushroom(0.12, 0.09, colour).move(0.12 * np.cos(n * 1.3), 0.12 * np.sin(n * 1.3), 0.18)
        for n, colour in enumerate((p.RED, p.AMBER, p.MAUVE, p.CREAM, p.RED))
    )
    return join([*weave, *caps, cylinder(0.2, 0.2, p.WOOD_DARK)])


def campfire() -> list[Mesh]:
    hearth = [
        rock(0.1, STONE[1], (0.3 * np.cos(a), 0.3 * np.sin(a), 0.03), n, 9) for n, a in enumerate(np.arange(9) * 0.7)
    ]
    poles = [beam((0.4 * np.cos(a), 0.4 * np.sin(a), 0), (0, 0, 1), 0.035, p.WOOD) for a in (-0.6, 2.1, 3.9)]
    kettle = ball((0.14, 0.14, 0.11), p.COPPER, (0, 0, 0.52)) + tube([(0, 0, 0.6), (0, 0, 1)], 0.008, p.IRON)
    still = join([*hearth, *poles, kettle, cylinder(0.26, 0.02, p.INK)])
    frames = []
    for phase in np.arange(4) * np.pi / 2:
        tongues = (
            cone(0.1, 0.27 + 0.08 * np.sin(phase + n * 2), p.EMBER, (0.08 * np.cos(n * 2), 0.08 * np.sin(n * 2), 0), 6)
            for n in range(3)
        )
        frames.append(still + join(tongues).gradient(p.GLOW, p.EMBER).finish("glow"))
    return frames


def drying_line() -> Mesh:
    cord = curve([(-0.85, 0, 1), (0, 0, 0.85), (0.85, 0, 1)], 9)
    poles = (cylinder(0.035, 1.08, p.WOOD, (x, 0, 0), 6) for x in (-0.85, 0.85))
    colours = (p.AMBER, p.RED, p.CREAM, p.MAUVE)
    caps = (mushroom(0.14, 0.085, colours[n % 4]).move(*at).move(z=-0.2) for n, at in enumerate(cord[1:-1]))
    return join([tube(cord, 0.01, p.ROPE), *poles, *caps])


def burrow() -> Mesh:
    """A bank of moss and roots, whose mouth faces the camera."""
    rng = np.random.default_rng(6)
    earth = blob((0.6, 0.68, 0.62), p.DIRT, (-0.15, 0, 0), 3, 0.08, 600).smooth().gradient(BARK, p.DIRT)
    cushions = [
        (np.array([x, 0.55 * np.cos(a), 0.56 * np.sin(a)]), rng.uniform(0.2, 0.26))
        for x in (-0.45, -0.2, 0.05)
        for a in np.linspace(0.1, np.pi - 0.1, 7)
    ]
    arch = np.array([(0.5 - 0.14 * np.sin(a), 0.25 * np.cos(a), 0.44 * np.sin(a)) for a in np.linspace(0, np.pi, 21)])
    roots = (
        tube(arch * (1, wide, tall) + (back, 0, 0), girth, colour).rough(0.02, 0.12, n).finish("grain")
        for n, (wide, tall, back, girth, colour) in enumerate(
            ((1.12, 1.08, 0, 0.05, p.WOOD), (1.5, 1.25, -0.06, 0.065, BARK))
        )
    )
    toes = (
        tube(curve([(0.4, y, 0.2), (0.56, y * 1.2, 0.05), (0.76, y * 1.5, 0)], 7), [0.06, 0.015], BARK)
        for y in (-0.33, 0.33)
    )
    spoil = blob((0.34, 0.3, 0.03), p.DIRT, (0.6, 0, 0), 1, 0.15, 200).smooth()
    growth = [fern(0.3, AMBER, (0, -0.3, 0.68), 2), tuft(0.3, HAY, (-0.2, 0.2, 0.72), 3)]
    growth += [mushroom(0.14, 0.1, p.RED).move(0.42, 0.6), mushroom(0.09, 0.07, p.RED).move(0.56, 0.54)]
    mouth = polygon(arch, p.INK).gradient(p.darker(BARK, 0.4), p.darker(p.INK, 0.4))
    return join([earth, crown(cushions, MOSS, 5, 0.04), mouth, *roots, *toes, spoil, *growth]).turn(45)


def fallen_beech() -> Mesh:
    """Four cells long, with its roots in the air, and broad enough to walk on."""
    bole = tube(curve([(0, -2.1, 0.1), (0.04, 0, 0.02), (0, 2.1, 0.02)], 24), [0.44, 0.38, 0.34], BARK, 18)
    roots = (
        tube(
            curve([(0, -2, 0.1), (0.45 * x, -2.25, 0.1 + 0.3 * z), (0.75 * x, -2.2, 0.1 + 0.6 * z)], 6),
            [0.16, 0.03],
            BARK,
        )
        for x, z in ((-1, 0), (-0.8, 0.6), (0.8, 0.6), (1, 0))
    )
    shelves = (ball((0.12, 0.14, 0.025), p.AMBER, (0.38, y, 0.14)) for y in (-0.9, -0.7, 0.8))
    worn = bole.rough(0.03, 0.15).scale(1, 1, 0.6).finish("grain").topped(p.WOOD, 0.85).mottle(MOSS[1], 0.35, 0.5)
    return join([worn, *roots, *shelves, *(drift(AMBER, 4, n).move(0, n - 1.5, 0.27) for n in range(4))])


def bench() -> Mesh:
    legs = join(_log(0.42, 0.11, BARK).swap_xy().move(x, 0, 0.1) for x in (-0.32, 0.32))
    return (
        legs + box((1, 0.38, 0.08), p.WOOD_LIGHT, (0, 0, 0.2), 0.03).finish("grain") + drift(AMBER, 3, 2).move(z=0.29)
    )


def handcart() -> Mesh:
    wheel = ring(0.25, 0.035, p.WOOD_DARK) + join(box((0.5, 0.03, 0.03), p.WOOD).turn(a) for a in (0, 60, 120))
    rims = [
        [(x * size, y * size, z) for x, y in ((-1.4, -1), (1.4, -1), (1.4, 1), (-1.4, 1))]
        for size, z in ((0.28, 0.28), (0.36, 0.6))
    ]
    shafts = (beam((0.3, y, 0.35), (0.95, y, 0.03), 0.045, p.WOOD) for y in (-0.24, 0.24))
    load = blob((0.45, 0.3, 0.16), AMBER[0], (0, 0, 0.56)) + drift(AMBER, 60, 4).scale(1.3, 0.9, 3).move(z=0.7)
    parts = [loft(rims, p.WOOD).finish("grain"), load, *shafts, tuft(0.2, TURF, (-0.3, 0.45, 0))]
    return join([*parts, *(wheel.turn(x=90).move(-0.1, y, 0.28) for y in (-0.4, 0.4))]).move(-0.2)


def outputs() -> list[Output]:
    stump = disc(0.36)
    tiles = [
        Tile(
            "cabin", cabin, (3, 3), True, shadow=True, light=(p.GLOW, 2, (0.55, 1.3, 0.7)), emits=("smoke", CHIMNEY_TOP)
        ),
        Tile(
            "campfire",
            campfire,
            (1, 1),
            shapes=[stump],
            shadow=True,
            light=(p.FLAME, 2.5, (0, 0, 0.2)),
            emits=("sparks", (0, 0, 0.3)),
        ),
        prop("woodpile", woodpile, size=(2, 1)),
        prop("handcart", handcart, size=(2, 1)),
        prop("drying_line", drying_line, Shape(1.8, 0.25), size=(2, 1)),
        prop("burrow", burrow),
        Tile("fallen_beech", fallen_beech, (1, 1)),
        prop("bench", bench, Shape(1, 0.5)),
        *(
            prop(art.__name__, art, stump)
            for art in (chopping_block, gnawed_stump, struck_stump, false_stump, beehive, basket)
        ),
        *(prop(f"pumpkins_{n}", partial(pumpkins, n), stump) for n in (1, 2)),
    ]
    return [Tileset("tilesets/amberwood_homes.tsx", with_colours(80, having(tiles, "bench", height=KNEE)))]

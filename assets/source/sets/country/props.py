"""What there is to find along the coast, on the islets and on the hills."""

from dataclasses import replace
from functools import partial

import numpy as np

from characters import gear
from characters.folk.harbour import keeper
from characters.motion import Pose
from characters.rig import Hand
from interface.drawing import layers
from kit import palette as p
from kit.building import boards, porthole, tone
from kit.foliage import MEADOW, bush, flower, tuft
from kit.mesh import Mesh, Point, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, beam, blob, box, cone, curve, cylinder, lathe, loft, polygon, ring, rock, tube
from kit.sprite import Sprite, unproject
from kit.tileset import KNEE, Tile, Tileset, having, prop
from kit.tsx import Shape, disc
from sets.amberwood.colours import ramp
from sets.harbour import boats, quayside, village
from sets.harbour.ground import SANDSTONE
from sets.harbour.plants import LIME, MARRAM
from sets.harbour.waterfront import WEED
from things.effects import Halo
from things.parts import LAMPLIGHT, around, brass, facing, inlay, polished, star, upright

BONE, OLD_BONE = p.rgb("#fbf4e2"), p.rgb("#cdbb9c")
BLEACHED = ramp("#8b7a70", "#bba88f", "#e6d9bd")
STOVEPIPE = (-0.45, -0.2, 2.05)
ODAS_LAMP = (-0.19, 0.19, 1.5)


def _foam(radius: float, seed: int = 0) -> Mesh:
    collar = lathe([(radius * 0.6, 0), (radius, 0)], p.mix(p.FOAM, p.SHALLOWS, 0.3), sides=40, caps=False)
    return collar.rough(0.06, 0.16, seed).scale(1, 1, 0).move(z=0.005).finish("glow")


def _skull() -> Mesh:
    """Its snout points along +x."""
    sections = ((-0.5, 0.05, 0.2), (-0.42, 0.36, 0.5), (-0.2, 0.47, 0.6), (0.15, 0.4, 0.46), (0.58, 0.28, 0.3))
    arc = np.linspace(0, np.pi, 13)
    rings = [
        np.stack([arc * 0 + x, np.cos(arc) * half, np.sin(arc) ** 0.7 * high], axis=1)
        for x, half, high in curve([*sections, (0.76, 0.02, 0.1)], 16)
    ]
    jaw = tube(curve([(-0.3, 0.48, 0.07), (0.42, 0.46, 0.09), (0.86, 0.06, 0.04)]), [0.085, 0.07, 0.035], BONE)
    socket = ball((0.12, 0.05, 0.1), p.rgb("#6a5868")).turn(-12, x=28).move(-0.13, 0.385, 0.31)
    blowhole = ball((0.1, 0.035, 0.03), p.rgb("#8a7478"), (0.06, 0.05, 0.44))
    side = jaw + socket + blowhole
    return loft(rings, BONE, closed=False).smooth() + side + side.scale(1, -1, 1)


def whale_ribs() -> Mesh:
    """It lies along x with its skull at the +x end, and its backbone sinks into the sand towards the tail."""
    rng = np.random.default_rng(2)
    joints = [(0.85, 0, 0.42), (0.35, 0, 1.12), (-0.35, 0, 1.15), (-1.0, 0.05, 0.55), (-1.45, 0.2, 0.1)]
    spine = curve([*joints, (-1.9, 0.45, 0.05)], 22)
    bones = [tube(spine, [0.06, 0.03], OLD_BONE), _skull().move(1.25)]
    for at, size in zip(spine, np.linspace(0.115, 0.055, 22), strict=True):
        bones += [ball((0.055, size, size), BONE, at, 40), cone(0.04, size * 2, BONE, at, 6, 0.02)]
    for number, (x, _, z) in enumerate(spine[3:14:2]):
        for side in (-1, 1):
            wide = side * (0.3 + z * 0.45)
            path = curve(
                [(x, 0, z), (x - 0.03, wide * 0.7, z * 0.86), (x - 0.08, wide, z * 0.4), (x - 0.1, wide * 0.9, -0.03)]
            )
            broken = side > 0 and number == 3
            bones.append(tube(path[7:] if broken else path, [0.04, 0.055, 0.04], BONE))
            bones.append(blob((0.17, 0.14, 0.05), p.SAND, path[-1] + (0, 0, 0.02), number).smooth())
    fallen = tube(curve([(-1.5, 0.75, 0.03), (-1.15, 0.92, 0.05), (-0.75, 0.9, 0.03)]), [0.03, 0.05, 0.03], BONE)
    skeleton = join([*bones, fallen]).paint(p.mix(OLD_BONE, p.SAND, 0.6), lambda at: 0.7 - at[..., 2] * 3)
    grass = (
        tuft(0.34, MARRAM, (x, y + rng.normal(0, 0.05), 0), n, 11)
        for n, (x, y) in enumerate(((0.6, 0.8), (-1.6, -0.1)))
    )
    return skeleton + join(grass)


def hermit_hut() -> Mesh:
    """Gabled by the boat's own hull, with its door towards +y."""
    rng = np.random.default_rng(4)
    walls = [
        box((1.55, 1.15, 1.05), p.WOOD_DARK),
        boards(1.65, lambda x: 1.1, BLEACHED, 1).move(y=0.6).rough(0.02, 0.3),
        boards(1.25, lambda x: 1.1, BLEACHED, 2).move(y=0.8).swap_xy().rough(0.02, 0.3),
    ]
    walls += [
        tube(
            curve([(x, y, -0.03), (x + rng.normal(0, 0.04), y + 0.03, 0.55), (x * 0.96, y * 0.94, 1.1)]),
            0.065,
            BLEACHED[2],
        )
        for x, y in ((-0.84, 0.63), (0.84, 0.63), (0.84, -0.6))
    ]
    patches = (
        box((0.04, 0.55, 0.14), colour).turn(x=lean).move(0.85, y, z)
        for colour, lean, y, z in ((p.RED, 8, 0.1, 0.35), (p.TEAL, -6, -0.1, 0.62))
    )
    roof = boats.hull(2.45, 1.62, 0.66, p.rgb("#4f7fb0"), p.CREAM, 0.06, 3.4).scale(1, 1, -1).move(0.08, 0, 1.72)
    doorway = box((0.56, 0.04, 0.92), p.INK, (-0.28, 0.64, 0))
    hems = [
        [(x - 0.54, 0.69 + 0.025 * np.sin(x * 45), z) for x in np.linspace(0, wide, 14)]
        for wide, z in ((0.52, 0.92), (0.4, 0.6), (0.16, 0.35), (0.2, 0.04))
    ]
    x, y, z = STOVEPIPE
    pipe = tube([(x + 0.05, y, 1.4), (x + 0.05, y, 1.8), (x, y, z - 0.1)], 0.06, p.IRON) + cone(
        0.13, 0.1, p.COPPER, (x, y, z - 0.07)
    )
    floats = (
        ball(0.07, colour, (0.9, 0.45 - 0.13 * n, 0.82 - 0.1 * (n % 2)), 40)
        for n, colour in enumerate((p.EMBER, p.WHITE, p.YELLOW))
    )
    return join(
        [
            join([*walls, *patches]).finish("grain"),
            roof,
            doorway,
            loft(hems, p.TERRACOTTA, closed=False).smooth(),
            porthole(True, 0.15, p.BRASS).move(0.4, 0.6, 0.62),
            pipe,
            *floats,
            rock((0.3, 0.16, 0.05), p.STONE, (-0.28, 0.82, 0.01), 3),
            quayside.barrel(3).scale(0.65).move(0.72, 0.84),
            quayside.driftwood().scale(0.8).turn(80).move(1.0, -0.1),
            tuft(0.34, MARRAM, (-0.85, 0.78, 0), 1, 11),
        ]
    )


def toposcope() -> Mesh:
    rng = np.random.default_rng(1)
    stones = ramp("#9c94a0", "#c8bdb0", "#ece2cc")
    courses = (
        box((0.13, 0.2, 0.145), tone(stones, rng), (0.2 - 0.008 * row, 0, 0.08 + row * 0.15), 0.025).turn(
            n * 45 + row * 22
        )
        for row in range(4)
        for n in range(8)
    )
    base = lathe([(0.38, 0), (0.36, 0.09)], p.STONE, sides=8) + cylinder(0.2, 0.7, stones[0])
    pillar = join([base, *courses, cylinder(0.33, 0.07, p.PALE_STONE, (0, 0, 0.68), 20)]).finish("grain")
    plate = brass(cylinder(0.27, 0.02, p.BRASS, (0, 0, 0.75), 24)) + inlay(star(8, 0.24, 0.07), p.TEAL, (0, 0, 0.773))
    glass = gear.spyglass(0.4, p.TEAL).scale(1.4).move(z=-0.08).turn(y=72).turn(-50).move(-0.08, -0.08, 1.06)
    mount = brass(cylinder(0.022, 0.28, p.BRASS, (-0.08, -0.08, 0.76)) + ball(0.045, p.BRASS, (-0.08, -0.08, 1.02)))
    return polished(join([pillar, plate, glass, mount, tuft(0.2, MEADOW, (0.1, 0.4, 0))]))


def bell_buoy() -> list[Mesh]:
    tub = lathe([(0.36, -0.12), (0.42, 0.02), (0.42, 0.16), (0.34, 0.23)], p.RED, sides=20)
    tub = tub.paint(WEED, lambda at: 0.7 - at[..., 2] * 6) + ring(0.42, 0.035, p.WHITE, (0, 0, 0.16))
    cage = around(beam((0.3, 0, 0.2), (0.14, 0, 1.05), 0.045, p.RED), 4) + ring(0.27, 0.02, p.WHITE, (0, 0, 0.38))
    cap = cylinder(0.19, 0.07, p.WHITE, (0, 0, 1.02)) + cone(0.17, 0.28, p.RED, (0, 0, 1.09))
    bell = brass(lathe([(0.15, -0.34), (0.11, -0.27), (0.09, -0.14), (0.02, -0.08), (0.015, 0)], p.BRASS))
    bell += ball(0.035, p.IRON, (0, 0, -0.36), 20)
    return [
        polished(facing((tub + facing(cage) + cap + bell.turn(y=-2.5 * roll).move(z=1)).turn(y=roll))) + _foam(0.52)
        for roll in 5 * np.sin(np.arange(8) * np.pi / 4)
    ]


def race_post(colour: Colour) -> list[Mesh]:
    pole = join(cylinder(0.036, 0.3, (p.WHITE, colour)[n % 2], (0, 0, n * 0.3), 10) for n in range(6))
    stones = (rock(0.1, p.STONE, (0.11, 0, 0.03), n).turn(n * 72) for n in range(5))
    post = join([pole, ball(0.06, p.YELLOW, (0, 0, 1.84)), *stones])

    def cloth(along: float, across: float, phase: float) -> Point:
        ripple = np.sin(along * 6 - phase) * along
        return (
            0.03 + along * 0.78,
            0.07 * ripple,
            1.53 + across * 0.25 * (1 - 0.72 * along) - 0.04 * along + 0.02 * ripple,
        )

    def pennant(phase: float) -> Mesh:
        checks = (
            loft(
                [[cloth((column + a) / 5, (row + b) / 1.5 - 1, phase) for a in (0, 0.5, 1)] for b in (0, 1)],
                (colour, p.WHITE)[(row + column) % 2],
                closed=False,
            )
            for column, row in np.ndindex(5, 3)
        )
        return join(checks).smooth().turn(-35)

    return [post + pennant(frame * np.pi / 2) for frame in range(4)]


def rod_rest() -> Mesh:
    fork = join(
        tube([(0.1, 0, 0), (0.1, 0, 0.36), (0.1, side * 0.08, 0.52)], [0.028, 0.018], p.BARK) for side in (-1, 1)
    )
    pole = curve([(-0.36, 0, 0.02), (0.1, 0, 0.43), (0.5, 0, 0.8), (0.85, 0, 1.0)], 14)
    rod = tube(pole, [0.024, 0.009], p.STRAW) + tube(pole[:3], 0.032, p.WOOD_DARK)
    reel = brass(upright(cylinder(0.055, 0.04, p.BRASS))).move(-0.13, 0.02, 0.17)
    line = tube([pole[-1], (0.85, 0, 0.62)], 0.005, p.WHITE, 4)
    bobber = ball(0.04, p.RED, (0.85, 0, 0.58)) + ball(0.033, p.WHITE, (0.85, 0, 0.615))
    pail = lathe([(0.1, 0), (0.135, 0.22)], p.TEAL, caps=False) + ring(0.135, 0.014, p.SNOW_BLUE, (0, 0, 0.22))
    worms = (
        tube(curve([(-0.07, 0, 0.19), (0, 0.03, 0.22), (0.08, 0, 0.2)], 6), 0.014, p.PINK).turn(n * 70)
        for n in range(3)
    )
    handle = tube(
        [(0.135 * np.cos(a), -0.07 * np.sin(a), 0.22 + 0.13 * np.sin(a)) for a in np.linspace(0, np.pi, 9)],
        0.008,
        p.IRON,
    )
    bait = join([pail, cylinder(0.125, 0.01, p.MUD, (0, 0, 0.18)), handle, *worms])
    return polished(join([fork, rod, reel, line, bobber, bait.move(-0.08, 0.27)]).turn(-30))


def bottle() -> Mesh:
    profile = [(0, 0), (0.085, 0.01), (0.09, 0.04), (0.09, 0.26), (0.036, 0.35), (0.036, 0.44), (0.046, 0.45)]
    glass = lathe(profile, p.rgb("#3fc79a")).finish("glass")
    letter = cylinder(0.05, 0.23, p.WHITE, (0, 0, 0.04)) + ring(0.052, 0.014, p.RED, (0, 0, 0.15))
    gleam = tube([(-0.07, 0.06, 0.06), (-0.07, 0.06, 0.24)], 0.009, p.WHITE)
    whole = join([glass, (letter + gleam).finish("glow"), cylinder(0.033, 0.08, p.WOOD, (0, 0, 0.43))])
    return facing(whole.turn(y=68).move(-0.2, 0, 0.06))


def nest_rock() -> Mesh:
    rng = np.random.default_rng(5)
    stone = blob((0.46, 0.42, 0.42), p.ROCK, (0, 0, 0.05), 3, 0.25, 900).warp(lambda at: np.minimum(at, (1, 1, 0.33)))
    stone = stone.gradient(p.ROCK_DARK, p.ROCK).facets(0.05)
    stone = stone.paint(p.WHITE, lambda at: smoothstep(0.23, 0.28, at[..., 2] + 0.2 * noise(at * (13, 13, 1), 2)))
    twigs = (
        tube(
            [(0.16, -0.1, 0.35 + rng.uniform(0, 0.06)), (0.16 + rng.normal(0, 0.02), 0.1, 0.35 + rng.uniform(0, 0.06))],
            0.016,
            p.mix(p.STRAW, p.WOOD, rng.random()),
            4,
        ).turn(n * 47)
        for n in range(26)
    )
    eggs = around(ball((0.06, 0.047, 0.052), p.rgb("#b5e6dc"), (0.06, 0, 0.4)), 3, 20)
    chips = (rock(0.14, p.ROCK, (0.44, 0, 0.02), n).turn(n * 95 - 10) for n in range(2))
    return join([stone.finish("grain"), cylinder(0.15, 0.03, p.WOOD, (0, 0, 0.33)), eggs, *twigs, *chips])


def picnic() -> Mesh:
    checks = (
        polygon(
            [(x + a, y + b, 0) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))], p.mix(p.WHITE, p.RED, (x % 2 + y % 2) / 2)
        )
        for x, y in np.ndindex(9, 9)
    )
    blanket = join(checks).move(-4.5, -4.5).scale(0.155).rough(0.014, 0.3).move(z=0.02)
    plate = cylinder(0.13, 0.015, p.WHITE) + ring(0.13, 0.01, p.BLUE, (0, 0, 0.015))
    pie = cone(0.1, 0.05, p.AMBER, top=0.085) + ball(0.025, p.CRIMSON, (0, 0, 0.055), 20)
    handle = tube([(0.19 * np.cos(a), 0, 0.18 + 0.22 * np.sin(a)) for a in np.linspace(0, np.pi, 11)], 0.018, p.WOOD)
    things = [
        (village.basket() + facing(handle)).scale(0.9).move(-0.38, -0.35),
        (plate + pie).move(0.3, -0.2),
        plate.move(-0.2, 0.35),
        village.loaf().scale(0.8).move(-0.2, 0.35, 0.02),
        gear.mug().move(0.2, 0.25, 0.04),
        gear.mug().move(0.4, 0.4, 0.04),
    ]
    return (blanket + join(things).move(z=0.03)).turn(10)


def gramophone() -> Mesh:
    case = box((0.36, 0.36, 0.13), p.CRIMSON, bevel=0.02) + box((0.39, 0.39, 0.025), p.WOOD_DARK)
    record = cylinder(0.155, 0.012, p.INK, (0, 0, 0.13), 24) + cylinder(0.05, 0.016, p.YELLOW, (0, 0, 0.13))
    neck = curve([(0.06, -0.05, 0.17), (0.08, -0.2, 0.2), (0.06, -0.22, 0.38), (0.02, -0.12, 0.5)], 12)
    flare = [(0.045, 0), (0.07, 0.12), (0.12, 0.24), (0.2, 0.33), (0.28, 0.37)]
    throat = lathe([(radius - 0.008, z + 0.004) for radius, z in flare], p.BRASS, sides=12, caps=False)
    horn = brass(lathe(flare, p.BRASS, sides=12, caps=False) + ring(0.28, 0.016, p.BRASS, (0, 0, 0.37)))
    horn += throat.gradient(p.WOOD_DARK, p.rgb("#ffd25a")).smooth(False)
    crank = tube([(0.18, 0, 0.07), (0.25, 0, 0.07), (0.25, 0.05, 0.01), (0.31, 0.05, 0.01)], 0.012, p.BRASS)
    machine = join(
        [case, record, crank, brass(tube(neck, [0.018, 0.048], p.BRASS)), horn.turn(8, x=-56).move(*neck[-1])]
    )
    return polished(quayside.crate() + machine.move(z=0.47))


def chalk_target() -> Sprite:
    ground = unproject(np.stack(np.meshgrid(np.arange(-144, 144), np.arange(-72, 72)), axis=-1) + 0.5)
    distance = np.linalg.norm(ground, axis=-1) + 0.018 * noise(ground * 3, 1) + 0.012 * noise(ground * 14, 2)
    gap = np.abs(distance[..., None] - (0.3, 0.83, 1.36)).min(axis=-1)
    return Sprite.of(layers((p.WHITE, smoothstep(0.095, 0.065, gap) * (0.86 + 0.12 * noise(ground * 18, 3)))))


def sea_arch() -> Mesh:
    """Beds of sandstone that step inwards until they meet, under a cap of turf."""
    rng = np.random.default_rng(6)
    parts = []

    def bed(x: float, z: float, half: float, deep: float) -> Mesh:
        colour = tone(SANDSTONE, rng, 0.5 + z * 0.1, 0.07)
        return rock((half, deep, 0.36), colour, (x, rng.normal(0, 0.03), z), int(rng.integers(999)), 26)

    for side in (-1, 1):
        beds = (
            (1.55, 0.1, 0.6),
            (1.56, 0.5, 0.52),
            (1.53, 0.9, 0.5),
            (1.48, 1.3, 0.53),
            (1.36, 1.7, 0.6),
            (1.18, 2.08, 0.72),
        )
        parts += [bed(side * x, z, half, 0.58 - 0.04 * z) for x, z, half in beds]
        parts += [bed(side * 0.85, 2.42, 0.92, 0.54), _foam(0.74, side + 1).move(side * 1.55)]
        parts.append(rock((0.24, 0.22, 0.22), SANDSTONE[1], (side * 1.75, 0.48, 0.03), side + 4))
    parts += [bed(0, 2.5, 0.8, 0.5), bed(-0.55, 2.72, 0.95, 0.5), bed(0.5, 2.66, 0.75, 0.48)]
    stone = join(
        part if part.points[:, 2].max() < 0.01 else part.paint(WEED, lambda at: 0.75 - at[..., 2] * 2) for part in parts
    )
    turf = (
        blob((half, 0.4, 0.13), p.GRASS, (x, 0, z), n, 0.3, 160)
        .smooth()
        .gradient(p.MOSS, p.mix(p.GRASS, p.GRASS_LIGHT, 0.4))
        for n, (x, z, half) in enumerate(((-0.6, 2.99, 0.72), (0.42, 2.93, 0.62)))
    )
    tufts = (tuft(0.22, MEADOW, (x, rng.uniform(-0.2, 0.25), 3.02), n) for n, x in enumerate(np.linspace(-1, 0.8, 6)))
    thrift = (flower(p.PINK, 0.14, (rng.uniform(-1, 0.8), rng.uniform(0, 0.25), 3.03), n) for n in range(9))
    return join([stone, *turf, *tufts, *thrift, bush(0.3, 0.32, LIME, 2, 0.05).move(1.25, 0.1, 2.62)])


def odas_boat() -> Mesh:
    length, width, depth, green = 1.6, 0.82, 0.32, p.rgb("#3fa05e")
    shell = boats.hull(length, width, depth, green, p.lighter(green, 0.2)) + boats.deck(length, width, depth, 0.4)
    thwarts = (box((0.16, wide, 0.03), p.WOOD_LIGHT, (x, 0, 0.23)) for x, wide in ((-0.56, 0.52), (0.45, 0.44)))
    oar = beam((-0.6, -0.26, 0.33), (0.55, -0.2, 0.36), 0.035, p.CREAM) + box(
        (0.3, 0.1, 0.02), p.CREAM, (-0.7, -0.26, 0.32)
    )
    boat = join([shell, *thwarts, oar]).move(z=-0.09) + boats.wash(length, width, 0.35)
    oda = replace(keeper(), right=Hand((0, 0.27, 0.86), gear.lantern().move(z=0.3)))
    return boat.swap_xy() + oda.facing(Pose(tilt=-4), "s").move(z=0.04)


def outputs() -> list[Output]:
    posts = [
        replace(prop(f"race_post_{n + 1}", partial(race_post, colour), disc(0.18)), frame_ms=150)
        for n, colour in enumerate((p.RED, p.NAVY))
    ]
    tiles = [
        prop("whale_ribs", whale_ribs, Shape(1.2, 1, 1.35), size=(4, 2)),
        replace(prop("hermit_hut", hermit_hut, size=(2, 2)), emits=("smoke", STOVEPIPE)),
        prop("toposcope", toposcope, disc(0.32)),
        replace(prop("bell_buoy", bell_buoy, disc(0.4)), frame_ms=260),
        *posts,
        prop("rod_rest", rod_rest, disc(0.24)),
        Tile("bottle", bottle, shadow=True),
        prop("nest_rock", nest_rock, disc(0.4)),
        Tile("picnic", picnic, baked_shadow=1),
        prop("gramophone", gramophone, disc(0.3)),
        Tile("chalk_target", chalk_target, (3, 3)),
        prop("sea_arch", sea_arch, Shape(1, 1, -1.5), Shape(1, 1, 1.5), size=(4, 1)),
        replace(
            prop("odas_boat", odas_boat, size=(1, 2)),
            light=(LAMPLIGHT, 3.5, ODAS_LAMP),
            retouch=Halo(ODAS_LAMP, 30, strength=0.7),
        ),
    ]
    return [Tileset("tilesets/country_props.tsx", having(tiles, "nest_rock rod_rest", height=KNEE))]

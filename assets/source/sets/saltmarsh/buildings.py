"""What stands on stilts in the marsh: the tide mill, the sluicekeeper's hut and the bird hide."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.building import bargeboards, boards, chimney, clapboard, door, porthole, ramp_of, shingles, tone, window
from kit.foliage import Ramp
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, beam, blob, box, cone, cylinder, prism, ring, tube
from kit.tileset import Tile, Tileset, prop
from sets.amberwood.colours import with_colours
from sets.harbour.boats import pennant
from sets.harbour.quayside import life_ring
from sets.saltmarsh import colours as c
from sets.saltmarsh.reflection import reflection
from sets.saltmarsh.staging import pile, planking

WHEEL_FRAMES, PADDLES = 5, 12
OXBLOOD = p.rgb("#b8505a")
TARRED: Ramp = (c.TAR, p.rgb("#6b5670"), p.rgb("#94788a"))


def stilts(length: float, width: float, height: float) -> Mesh:
    xs, ys = (np.linspace(-side / 2 + 0.12, side / 2 - 0.12, round(side) + 1) for side in (length, width))
    posts = (pile(height - 0.05, 3, 0, 0.085).move(x, y) for x in xs for y in ys)
    corners = [*((x, ys[-1]) for x in xs), *((xs[-1], y) for y in ys[-2::-1])]
    braces = (
        beam((*corners[n + n % 2], 0.15), (*corners[n + 1 - n % 2], height - 0.15), 0.06, c.SILVER[0])
        for n in range(len(corners) - 1)
    )
    return join([*posts, *braces, planking(length, width, 4).move(z=height)])


def shed(length: float, width: float, height: float, rise: float, walls: Ramp, roof: Ramp) -> Mesh:
    """Weatherboarded, with its ridge along x."""
    gable = boards(width, lambda y: rise * 0.85 * (1 - abs(y) * 2 / width) + 0.01, walls).swap_xy()
    corner = box((0.12, 0.12, height), c.LIMEWASH[2])
    return join(
        [
            box((length - 0.04, width - 0.04, height), walls[0]),
            clapboard(length, height, walls, 1).move(y=width / 2 - 0.02),
            clapboard(width, height, walls, 2).move(y=length / 2 - 0.02).swap_xy(),
            *(corner.move(x * length / 2, y * width / 2) for x, y in ((1, 1), (-1, 1), (1, -1))),
            gable.move(length / 2, 0, height - 0.03),
            shingles(length + 0.4, width / 2 + 0.22, rise, roof).move(z=height - 0.05),
            bargeboards(length + 0.42, width / 2 + 0.22, rise, c.LIMEWASH[2]).move(z=height - 0.05),
        ]
    )


def stair(height: float, run: float) -> Mesh:
    """From the origin's height down towards +x."""
    treads = (
        box((0.2, 0.62, 0.045), c.SILVER[2], (run * share, 0, height * (1 - share)))
        for share in np.linspace(0.15, 0.88, 5)
    )
    strings = (beam((0, y, height), (run, y, 0), 0.05, c.PEAT[2], 0.12) for y in (-0.33, 0.33))
    return join([*treads, *strings])


def railing(length: float) -> Mesh:
    posts = (box((0.05, 0.05, 0.42), c.LIMEWASH[1], (x, 0, 0)) for x in np.linspace(-length / 2, length / 2, 5))
    return join(posts) + box((length + 0.08, 0.06, 0.05), c.LIMEWASH[2], (0, 0, 0.42))


def mill() -> Mesh:
    body = shed(2.9, 2.5, 2.05, 1.35, c.LIMEWASH, c.SLATES)
    lucam = shed(0.7, 0.75, 0.7, 0.4, ramp_of(OXBLOOD), c.SLATES) + porthole(True, 0.13).swap_xy().move(0.37, 0, 0.42)
    sack = blob((0.13, 0.13, 0.17), p.ROPE, (1.95, 0, 1.4), 2) + tube([(1.95, 0, 1.5), (1.95, 0, 2)], 0.012, p.ROPE, 4)
    cupola = join(
        [
            box((0.44, 0.44, 0.5), c.LIMEWASH[2]),
            box((0.46, 0.24, 0.26), p.GLOW, (0, 0, 0.18)).finish("glow"),
            box((0.24, 0.46, 0.26), p.GLOW, (0, 0, 0.18)).finish("glow"),
            cone(0.46, 0.42, OXBLOOD, (0, 0, 0.5), 4) + cylinder(0.015, 0.5, p.IRON, (0, 0, 0.85), 5),
            pennant(p.YELLOW).move(z=1.26),
        ]
    )
    upper = join(
        [
            body,
            lucam.move(1.72, 0, 1.95) + sack.move(y=-0.1),
            cupola.move(-0.5, 0, 3.2),
            *(window(True, OXBLOOD, width=0.36, height=0.42).move(x, 1.3, 1.36) for x in (-0.75, 0.75)),
            door(OXBLOOD, surround=c.SILVER).swap_xy().move(1.48, 0.5),
            window(True, None, c.SKY_MAUVE).swap_xy().move(1.5, -0.65, 0.5),
        ]
    )
    gallery = railing(1.4).swap_xy().move(1.7, -0.65, 0.7) + life_ring().scale(0.6).swap_xy().move(1.76, -0.7, 0.88)
    return join(
        [stilts(3.75, 2.8, 0.7).move(-0.1), upper.move(-0.42, 0, 0.7), gallery, stair(0.7, 0.72).move(1.75, 0.5)]
    ).move(-0.45)


def wheel(turned: float = 0) -> Mesh:
    """It stands against the mill's +y wall."""
    rim = ring(1.05, 0.055, OXBLOOD, sides=24) + ring(0.72, 0.035, OXBLOOD, sides=24)
    spoke = beam((0, 0, 0.2), (1.05, 0, 0.2), 0.06, c.PEAT[2]) + box((0.4, 0.04, 0.44), c.SILVER[1], (1.0, 0, -0.22))
    parts = [rim.move(z=-0.2), rim.move(z=0.2), cylinder(0.16, 0.8, p.IRON, (0, 0, -0.5))]
    parts += [spoke.turn((n + turned) * 360 / PADDLES) for n in range(PADDLES)]
    return join(parts).turn(x=-90).move(0, -0.2, 0.85)


def turning_wheel() -> list[Mesh]:
    def spray(seed: int) -> Mesh:
        rng = np.random.default_rng(seed)
        places = rng.normal((0, -0.05, 0), (0.5, 0.14, 0.05), (70, 3))
        return join(ball(rng.uniform(0.03, 0.11), p.FOAM, at, 30) for at in places).finish("glow")

    return [wheel(frame / WHEEL_FRAMES) + spray(frame) for frame in range(WHEEL_FRAMES)]


def thatch(length: float, reach: float, rise: float, seed: int) -> Mesh:
    rng = np.random.default_rng(seed)
    bundles = [
        tube(
            [
                (x, side * reach * t, rise * (1 - t) + 0.1 * (t - start))
                for t in (start, start + rng.uniform(0.42, 0.5))
            ],
            [0.04, 0.06],
            tone(c.REED, rng, 0.66, 0.1),
            5,
        )
        for side in (-1, 1)
        for start in (0, 0.3, 0.58)
        for x in np.arange(-length / 2, length / 2, 0.075)
    ]
    return join(bundles) + tube([(-length / 2 - 0.05, 0, rise + 0.03), (length / 2, 0, rise + 0.03)], 0.09, c.PEAT[2])


def hut() -> Mesh:
    home = join(
        [
            shed(2.0, 1.7, 1.3, 0.95, ramp_of(p.rgb("#e58f84")), TARRED),
            window(True, c.LIMEWASH[2], p.YELLOW).move(0, 0.9, 0.55),
            door(p.NAVY, 0.55, 1.05, c.SILVER).swap_xy().move(1.02, 0),
            porthole(True, 0.13).swap_xy().move(1.02, 0, 1.55),
            chimney(0.9, width=0.3).move(-0.5, 0.2, 1.65),
        ]
    )
    floats = (ball(0.09, hue, (x, 1.2, 0.5), 24) for x, hue in ((-1.0, p.EMBER), (-0.75, p.WHITE), (0.4, p.YELLOW)))
    deck = stilts(2.5, 2.4, 0.6).move(-0.25) + railing(2.3).move(-0.25, 1.15, 0.6) + stair(0.6, 0.55).move(0.98)
    return join([deck, home.move(-0.42, -0.2, 0.6), *floats])


def hide() -> Mesh:
    wall = boards(1.4, 0.95, c.REED, 3, 0.07)
    slit = box((1.0, 0.1, 0.17), p.INK, (0, 0, 0.52)) + box((1.1, 0.2, 0.04), c.SILVER[2], (0, 0.04, 0.48))
    walls = (wall + slit).move(y=0.68)
    gable = prism([(-0.7, 0.95), (0.7, 0.95), (0, 1.55)], 0.05, c.PEAT[2]).swap_xy().move(0.68)
    spyglass = tube([(0.6, 0.1, 0.6), (1.05, 0.2, 0.68)], [0.035, 0.06], p.COPPER)
    cabin = join([walls, walls.swap_xy(), gable, spyglass, thatch(1.75, 0.92, 0.72, 1).move(z=0.92)])
    return stilts(1.75, 1.75, 0.75) + cabin.move(z=0.75)


def outputs() -> list[Output]:
    glow = p.rgb("#ffc477")
    tiles = [
        Tile("mill", mill, (5, 3), solid=True, light=(glow, 4.5, (0.6, -0.65, 1.45))),
        Tile("mill_wheel", wheel, (3, 1), solid=True),
        Tile("turning_wheel", turning_wheel, (3, 1), solid=True, frame_ms=150),
        Tile(
            "hut", hut, (3, 3), True, shadow=True, light=(glow, 3.2, (-0.42, 0.7, 1.4)), emits=("smoke", (-0.9, 0, 3.3))
        ),
        prop("hide", hide, size=(2, 2)),
    ]
    mirrored = [reflection("mill", mill, (5, 3)), reflection("mill_wheel", partial(wheel, 0), (3, 1))]
    return [Tileset("tilesets/saltmarsh_buildings.tsx", [*with_colours(128, tiles), *mirrored])]

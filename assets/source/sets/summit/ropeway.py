"""The ropeway between the Needles, and the skylights and steps of the ice house."""

from functools import partial

import numpy as np

from characters.motion import breath
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import beam, box, cylinder, lathe, ring, tube
from kit.tileset import Tile, Tileset, prop
from kit.tsx import disc
from sets.amberwood.colours import with_colours
from sets.caves.mine import timber, wheel
from sets.summit.ram import body as ram_body
from sets.summit.snow import GRANITE, ICE, STRAW, boulder, heap
from things.states import state

ROPE_HEIGHT = 1.9
# Each pylon is this many cells from the rope's middle, along both axes.
HALF_SPAN = 3


def pylon() -> Mesh:
    legs = [timber((x, y, 0), (0, 0, ROPE_HEIGHT + 0.2), 0.11) for x, y in ((-0.35, -0.1), (0.3, -0.25), (0.05, 0.35))]
    pulley = wheel(0.24, 3, p.RED).move(0, 0.12, ROPE_HEIGHT - 0.2).turn(-45)
    return join([*legs, pulley, heap((0.13, 0.13, 0.08), (0, 0, ROPE_HEIGHT + 0.22))])


def rope() -> Mesh:
    along = np.linspace(-1, 1, 25)
    path = np.column_stack([along * HALF_SPAN, -along * HALF_SPAN, ROPE_HEIGHT - 0.25 * (1 - along**2)])
    return tube(path, 0.022, p.ROPE)


def basket() -> Mesh:
    weave = [ring(0.36 + z * 0.2, 0.04, STRAW[n % 2], (0, 0, z)) for n, z in enumerate(np.arange(0.05, 0.45, 0.065))]
    slings = [tube([(x, -x, 0.42), (0, 0, 1.3)], 0.016, p.ROPE) for x in (-0.31, 0.31)]
    hanger = tube([(0, 0, 1.3), (0, 0, ROPE_HEIGHT - 0.14)], 0.02, p.IRON)
    return join([*weave, *slings, hanger, cylinder(0.36, 0.05, STRAW[0]), ring(0.45, 0.045, p.RED, (0, 0, 0.47))])


def bale() -> Mesh:
    twine = [box((0.035, 0.44, 0.37), p.RED, (x, 0, 0)) for x in (-0.15, 0.15)]
    ends = np.random.default_rng(1).uniform(-1, 1, (40, 2)) * (0.18, 0.15) + (0, 0.18)
    stalks = [beam((0, y, z), ((-1) ** n * 0.38, y * 1.2, z * 1.1), 0.025, STRAW[2]) for n, (y, z) in enumerate(ends)]
    return join([box((0.62, 0.42, 0.35), STRAW[1]).finish("grain"), *twine, *stalks])


def skylight() -> Mesh:
    pane = lathe([(0.8, 0.01), (0, 0.02)], ICE[0], sides=8, caps=False).finish("gloss")
    bars = [box((1.6, 0.05, 0.03), p.IRON).turn(angle) for angle in (0, 45, 90, 135)]
    kerb = [box((0.2, 0.66, 0.08), GRANITE[2], (0.82, 0, 0)).turn(22.5 + angle) for angle in range(0, 360, 45)]
    return join([pane, *bars, *kerb])


def porch() -> Mesh:
    """A doorway of three stones in a snowy mound, facing the camera."""
    jambs = [box((0.3, 0.26, 1.15), GRANITE[2], (0.55, y, 0)).facets(0.05) for y in (-0.5, 0.5)]
    lintel = box((0.45, 1.45, 0.24), GRANITE[1], (0.52, 0, 1.15)) + heap((0.3, 0.72, 0.13), (0.5, 0, 1.42))
    dark = box((0.1, 0.8, 1.15), p.INK, (0.55, 0, 0)).finish("glow")
    flanks = [boulder((0.45, 0.42, 0.55), (0.1, y, 0), n) for n, y in enumerate((-0.85, 0.85))]
    return join([*jambs, lintel, dark, *flanks, heap((0.7, 0.95, 1.3), (-0.25, 0, 0))]).turn(45)


def candle(lit: bool) -> Mesh:
    stick = cylinder(0.17, 0.1, GRANITE[2], sides=8) + cylinder(0.07, 0.36, p.CREAM, (0, 0, 0.1))
    flame = lathe([(0, 0.46), (0.07, 0.54), (0, 0.74)], p.GLOW).gradient(p.FLAME, p.SUNLIGHT).finish("glow")
    return stick + flame if lit else stick


def ridden(load: Mesh | None) -> Mesh:
    """The near half of a wider basket, which is drawn over the player who stands in it."""
    whole = basket().scale(1.3, 1.3, 1)
    at = whole.corners.mean(axis=1)
    near = whole.where((at[:, 0] + at[:, 1] > -0.1) & (at[:, 2] > 0.055) & (whole.corners[..., 2].max(axis=1) < 0.6))
    slings = [tube([(x, -x, 0.45), (x * 0.9, -x * 0.9, 1.3), (0, 0, 1.6)], 0.016, p.ROPE) for x in (-0.41, 0.41)]
    return join([near, *slings, *([load] if load else [])])


def outputs() -> list[Output]:
    tiles = [
        prop("pylon", pylon, disc(0.3)),
        Tile("rope", rope),
        Tile("basket", basket),
        Tile("laden_basket", lambda: basket() + bale().turn(-30).move(z=0.35)),
        Tile("bale", bale, baked_shadow=0.9),
        Tile("skylight", skylight),
        prop("porch", porch, size=(2, 2)),
        Tile("candle", partial(candle, False)),
        Tile("candle_lit", partial(candle, True), light=(p.FLAME, 1.3, (0, 0, 0.55))),
    ]
    loads = {
        "basket": None,
        "basket_of_hay": bale().scale(0.8).turn(-45).move(0.3, -0.12, 0.35),
        "basket_of_ram": ram_body(breath(0)).turn(20).move(0.2, -0.2, 0.12),
    }
    looks = [state(f"carried_{name}/idle", partial(ridden, load), shadow=False) for name, load in loads.items()]
    return [
        Tileset("tilesets/summit_ropeway.tsx", with_colours(40, tiles)),
        Tileset("looks/baskets.tsx", looks, "look"),
    ]

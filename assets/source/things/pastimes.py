"""The brazier, the sailing boat and the fishing float, and the prizes of the open country."""

from collections.abc import Callable
from functools import partial

import numpy as np

from characters.lamplighter import lamplighter
from characters.red_hat import RED_HAT
from characters.sheets import HEADINGS, LEFTWARDS
from interface.drawing import Stencil, grid, layers, ramp
from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.shapes import ball, beam, curve, cylinder, lathe, loft, prism, ring, rock, tube
from kit.sprite import Sprite
from kit.tileset import Tileset
from things.effects import Flame, Halo, Rim
from things.parts import ENAMEL, LAMPLIGHT, around, enamel, facing, hoop, plinth, stud, upright
from things.pickups import HOVER, presented
from things.states import state
from things.voyage import afloat

COALS = 0.78
MAST_STEP, MASTHEAD = 0.63, 1.42
FLOAT_FRAMES, BITE_FRAMES = 8, 6


def brazier(lit: bool) -> Mesh:
    foot = lathe([(0.22, 0.1), (0.15, 0.2), (0.13, 0.42), (0.19, 0.5)], p.PALE_STONE, sides=8).finish("grain")
    bar = tube([(0.1, 0, 0.52), (0.22, 0, 0.6), (0.28, 0, 0.78), (0.3, 0, 0.92), (0.34, 0, 0.99)], 0.022, p.IRON, 6)
    basket = around(bar + stud(0.032, (0.34, 0, 0.99)), 10) + ring(0.24, 0.022, p.IRON, (0, 0, 0.65))
    dish = enamel(lathe([(0.14, 0.48), (0.22, 0.56)], ENAMEL)) + hoop(0.15, 0.02, 0.24)
    fuel = join(rock(0.1, p.INK, (0.13, 0, 0.66 + n % 2 * 0.09), n).turn(n * 40) for n in range(9))
    logs = around(beam((0.2, 0.04, 0.72), (0, 0.04, 0.96), 0.075, p.WOOD), 4, 20)
    fuel = fuel.gradient(p.RED, p.FLAME).finish("glow") if lit else fuel + logs
    return join([plinth(0.31, 0.11), foot, dish, basket, ring(0.295, 0.026, p.IRON, (0, 0, 0.88)), fuel])


def _canvas(width: float, height: float) -> Mesh:
    """A striped three-cornered sail, with its luff on the z axis and its clew along +x."""
    across = np.linspace(0, 1, 7)
    rows = [
        np.stack([across * width * (1 - up**1.4), np.sin(across * np.pi) * 0.1 * (1 - up), across * 0 + up * height], 1)
        for up in np.linspace(0, 0.99, 11)
    ]
    return join(loft(rows[n * 2 : n * 2 + 3], (p.RED, p.CREAM)[n % 2], closed=False).smooth() for n in range(5))


def sailing_boat(direction: str) -> Mesh:
    """The boom swings across the screen and away from the rower, who is drawn over the boat."""
    boom = 0.56
    sheet = _canvas(0.66, MASTHEAD - boom - 0.06).move(0.02, 0, boom) + tube(
        [(0, 0, boom), (0.7, 0, boom)], 0.02, p.WOOD
    )
    rig = join([sheet, cylinder(0.028, MASTHEAD - 0.1, p.WOOD, (0, 0, 0.1), 10), stud(0.04, (0, 0, MASTHEAD))])
    heading = np.radians(HEADINGS[direction])
    rig = facing(rig.scale(-1 if direction in LEFTWARDS else 1, 1, 1))
    return afloat(direction) + rig.move(MAST_STEP * np.cos(heading), MAST_STEP * np.sin(heading))


def _float(sunk: float, time: float, splash: bool) -> Sprite:
    """`sunk` is in pixels."""
    fine, size = 4, 96
    x, y = (axis / fine for axis in grid(size * fine, size * fine))
    down = y + 4 - sunk
    above_water = y < 3.2 * np.sqrt(np.clip(1 - (x / 8) ** 2, 0, 1))
    body = ((np.hypot(x, down) < 7.5) | ((np.abs(x) < 1.4) & (down > -19) & (down < 0))) & above_water
    rim = ((np.hypot(x, down) < 8.4) | ((np.abs(x) < 2.1) & (down > -19.7) & (down < 0))) & above_water
    is_red = (down + 0.04 * x**2 < 1) & ((down > -11) | (down < -15))
    light = np.hypot(x + 2.5, np.maximum(down + 3.5, -2)) / 10
    red = ramp(light, (0, p.lighter(p.RED, 0.5)), (0.3, p.rgb("#f0483a")), (1, p.CRIMSON))
    paint = np.where(is_red[..., None], red, ramp(light, (0.6, p.WHITE), (1.2, p.SNOW_BLUE)))
    distance, rings = np.hypot(x, y * 2), np.zeros_like(x)
    for age in (time / 2, time / 2 + 0.5):
        rings += smoothstep(2, 0.8, np.abs(distance - 9 - age * (32 if splash else 20))) * (1 - age) * 0.9
    drops = Stencil(size * fine, size * fine, 1)
    for number in range(10 * splash):
        age, angle = (time + number % 2 / 2) % 1, number * 2.4
        reach, rise = 6 + 18 * age, (12 + number % 3 * 6) * np.sin(np.pi * age)
        middle = (size / 2 + np.array([np.cos(angle) * reach, np.sin(angle) * reach / 2 - rise])) * fine
        drops.oval(middle[0], middle[1], (3 - 1.8 * age) * fine)
    froth = smoothstep(15, 11, distance + 2 * np.sin(np.arctan2(y * 2, x) * 7 + time * 6)) * 0.8 * splash
    picture = layers((p.FOAM, rings + froth), (p.INK, rim * 0.5), (paint, body * 1.0), (p.FOAM, drops.mask()))
    return Sprite(np.asarray(Sprite.of(picture).image().reduce(fine)), size // 2, size // 2)


def bobbing() -> list[Sprite]:
    return [_float(1.4 * np.sin(2 * np.pi * time), time, False) for time in np.arange(FLOAT_FRAMES) / FLOAT_FRAMES]


def biting() -> list[Sprite]:
    return [_float(sunk, frame / BITE_FRAMES, True) for frame, sunk in enumerate((6, 13, 16, 12, 5, 2))]


def caught_fish() -> Mesh:
    """A mackerel, with its nose along +x."""
    girths = curve([(0.025, 0, 0), (0.075, 0, 0), (0.105, 0, 0), (0.095, 0, 0), (0.008, 0, 0)], 60)[:, 0]
    body = lathe(list(zip(girths, np.linspace(-0.3, 0.38, 60), strict=True)), p.WHITE, sides=24).turn(y=90)
    body = body.paint(p.SNOW_BLUE, lambda at: 0.4 + at[..., 2] * 6).paint(
        ENAMEL, lambda at: smoothstep(0, 0.04, at[..., 2])
    )
    body = body.paint(
        p.NAVY, lambda at: (np.sin(at[..., 0] * 85 + at[..., 2] * 50) > 0.1) * (at[..., 2] > 0.02) * (at[..., 0] < 0.22)
    )
    tail = prism([(-0.27, 0), (-0.47, 0.14), (-0.4, 0), (-0.47, -0.14)], 0.015, p.SLATE)
    fins = prism([(0.12, 0.09), (0.03, 0.18), (-0.04, 0.08)], 0.012, p.SLATE)
    fins += prism([(0.18, -0.01), (0.07, 0), (0.09, -0.06)], 0.01, p.SLATE, (0, 0.11, 0))
    eye = ball(0.028, p.WHITE, (0.28, 0.062, 0.015)) + ball(0.018, p.INK, (0.283, 0.085, 0.016))
    return (join([body, fins, eye]).scale(1, 0.6, 1) + tail).finish("gloss").turn(y=-10)


def red_hat() -> Mesh:
    hat = lamplighter().hat
    is_blue = (hat.colours[..., 2] > hat.colours[..., 0] + 0.1) * 1.0
    return hat.paint(RED_HAT, lambda _: is_blue).move(z=-1.1).scale(0.17).turn(60).turn(x=-22)


def sail() -> Mesh:
    spars = tube([(0, 0, -0.06), (0, 0, 0.58)], 0.02, p.WOOD) + tube([(-0.03, 0, 0), (0.47, 0, 0)], 0.018, p.WOOD)
    return join([_canvas(0.44, 0.54).move(0.01), spars, stud(0.03, (0, 0, 0.59))]).move(-0.17, 0, -0.24).turn(y=8)


def record() -> Mesh:
    shellac = lathe([(0.26, 0), (0.26, 0.015), (0.01, 0.015)], p.INK, sides=48)
    sheen = shellac.paint(p.SLATE, lambda at: np.sin(2 * np.arctan2(at[..., 1], at[..., 0])) * 5 - 4)
    grooves = (ring(radius, 0.004, p.SLATE, (0, 0, 0.015), 32) for radius in (0.14, 0.18, 0.22))
    label = cylinder(0.095, 0.022, p.RED, sides=24) + ring(0.07, 0.006, p.YELLOW, (0, 0, 0.022))
    return upright(join([sheen, *grooves, label, cylinder(0.016, 0.026, p.CREAM)]))


def pearl() -> Mesh:
    """In an open shell."""
    angles = np.linspace(-1.15, 1.15, 29)
    ribs = 1 + 0.04 * np.cos(angles * 19)
    rows = [
        np.stack([np.sin(angles) * out * ribs * 0.28, np.cos(angles) * out * ribs * 0.36, -depth * ribs**6], axis=1)
        for out, depth in ((0.05, 0), (0.4, 0.05), (0.75, 0.05), (1, 0))
    ]
    valve = loft(rows, p.MAUVE, closed=False).paint(p.PINK, lambda at: np.linalg.norm(at, axis=-1) * 3.5 - 0.3)
    gem = ball(0.105, p.WHITE, (0, 0.19, 0.07), 300).gradient(p.SNOW_BLUE, p.WHITE).paint(p.WHITE, 0.4).finish("glow")
    return join([valve, valve.scale(1, 1, -1).turn(x=88), gem]).turn(x=-24).move(0, -0.12, -0.08)


def bellows() -> Mesh:
    """With its nozzle along -x, and its boards a little open."""
    board = ball((0.2, 0.16, 0.022), p.WOOD, (0.2, 0, 0), 200) + tube([(0.36, 0, 0), (0.52, 0, 0)], 0.026, p.WOOD)
    studs = join(stud(0.016, (0.2 + 0.15 * np.cos(turn), 0.115 * np.sin(turn), 0.018)) for turn in np.arange(9) * 0.7)
    pleats = (
        ball((0.18, 0.145, 0.03), (p.RED, p.CRIMSON)[index % 2], (0.19, 0, 0), 200).turn(y=angle)
        for index, angle in enumerate(range(-15, 16, 5))
    )
    nozzle = tube([(0.07, 0, 0), (-0.02, 0, 0), (-0.2, 0, 0)], [0.052, 0.036, 0.016], p.YELLOW, 12).finish("gloss")
    whole = join([(board + studs).turn(y=-21), board.turn(y=21), *pleats, nozzle])
    return whole.move(-0.15).turn(x=-18).turn(y=14)


PRIZES = {model.__name__: model for model in (red_hat, sail, record, pearl, bellows)}


def _hovering(model: Callable[[], Mesh]) -> Mesh:
    return presented(model()).move(z=HOVER)


def outputs() -> list[Output]:
    tiles = [
        state("brazier/dark", partial(brazier, False), Rim()),
        state(
            "brazier/lit",
            partial(brazier, True),
            Rim(),
            Halo((0, 0, COALS + 0.3), 56, p.FLAME),
            Flame((0, 0, COALS), 62, 3),
            frames=8,
            frame_ms=80,
            light=(LAMPLIGHT, 4.5, (0, 0, COALS + 0.25)),
            emits=("sparks", (0, 0, COALS + 0.55)),
        ),
        *(state(f"sailing_boat/idle_{way}", partial(sailing_boat, way), shadow=False) for way in HEADINGS),
        state("float/idle", bobbing, frames=FLOAT_FRAMES, frame_ms=170, shadow=False),
        state("float/bite", biting, frames=BITE_FRAMES, frame_ms=70, shadow=False),
        *(
            state(f"{model.__name__}/idle", partial(_hovering, model), Rim(0.7), shadow=False)
            for model in (caught_fish, *PRIZES.values())
        ),
    ]
    return [Tileset("looks/pastimes.tsx", tiles, "look")]

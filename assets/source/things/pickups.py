"""What can be picked up. Each model is about half a cell across, centred on the origin, with its front towards +y."""

import itertools
from collections.abc import Callable
from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, box, cone, curve, cylinder, lathe, loft, prism, ring, spread, tube
from kit.tileset import Tile, Tileset
from things.effects import Aura, Bob, Gleam, Rim
from things.parts import (
    ENAMEL,
    GOLD,
    MOONLIGHT,
    around,
    brass,
    enamel,
    facing,
    flame_outline,
    hoop,
    rod,
    star,
    stud,
    upright,
)
from things.states import state

HOVER = 0.44


def parcel() -> Mesh:
    ribbon = enamel(box((0.07, 0.31, 0.27), ENAMEL) + box((0.37, 0.07, 0.27), ENAMEL))
    bow = around(upright(ring(0.055, 0.02, ENAMEL)).scale(1.3, 1.6, 0.9).turn(y=-25).move(0.07, 0, 0.31), 2, -30)
    return join([box((0.35, 0.29, 0.26), p.SAND, bevel=0.025), ribbon, bow]).move(z=-0.17).turn(32).turn(x=-22)


def key() -> Mesh:
    bow = upright(hoop(0.095, 0.03) + around(stud(0.03, (0.125, 0, 0)), 4)) + ball(0.05, ENAMEL).finish("gloss")
    teeth = brass(join(box((0.12, 0.04, 0.045), GOLD, (0.06, 0, z)) for z in (-0.27, -0.19)))
    return join([bow.move(z=0.17), rod([(0, 0, 0.08), (0, 0, -0.29)], 0.028), hoop(0.035, 0.015), teeth]).turn(y=-35)


def ember() -> Mesh:
    coal = lathe([(0, -0.17), (0.12, -0.12), (0.15, -0.02), (0.09, 0.11), (0, 0.26)], p.EMBER, sides=7)
    coal = coal.warp(lambda at: at + np.maximum(at[:, 2:], 0) ** 2 * (0.9, 0, 0)).gradient(p.RED, p.FLAME).facets(0.14)
    heart = prism(flame_outline(0.1), 0.01, p.GLOW, (0, 0.16, -0.03)).gradient(p.SUNLIGHT, p.YELLOW)
    return (coal + heart).finish("glow")


def _sheet(width: float, height: float, colour: Colour) -> Mesh:
    rows = [
        [(x, 0.035 * np.sin(z * 13), z) for x in (-width / 2, width / 2)] for z in np.linspace(-1, 1, 12) * height / 2
    ]
    return loft(rows, colour, closed=False).smooth()


def page() -> Mesh:
    lines = [
        tube(
            [(x, 0.035 * np.sin(z * 13) + 0.005, z + 0.006 * np.sin(x * 90)) for x in np.linspace(-0.12, end, 12)],
            0.009,
            p.NAVY,
        )
        for z, end in ((0.15, 0.06), (0.08, 0.12), (0.01, 0.1), (-0.06, 0.02))
    ]
    seal = ball((0.05, 0.02, 0.05), p.RED, (0.08, -0.02, -0.14))
    return join([_sheet(0.35, 0.46, p.WHITE), *lines, seal]).turn(y=10)


def _lens(colour: Colour, device: Mesh, mount: Mesh) -> Mesh:
    glass = ball((0.19, 0.03, 0.19), colour, points=160).gradient(p.darker(colour, 0.35), colour).finish("glow")
    return join([glass, device.move(y=0.04).finish("glow"), upright(hoop(0.2, 0.028)), mount])


def ember_lens() -> Mesh:
    return _lens(p.EMBER, prism(flame_outline(0.13), 0.01, p.GLOW), brass(prism(star(8, 0.31, 0.2), 0.02, GOLD)))


def tide_lens() -> Mesh:
    waves = [
        tube([(x, 0, z + 0.025 * np.sin(x * 36)) for x in np.linspace(-0.13, 0.13, 16)], 0.018, p.FOAM)
        for z in (-0.05, 0.05)
    ]
    return _lens(p.SEA, join(waves), upright(around(stud(0.045, (0.24, 0, 0)), 10)))


def moon_lens() -> Mesh:
    sweep = np.linspace(0.9, 2 * np.pi - 0.9, 14)
    crescent = tube(
        [(0.095 * np.cos(a), 0, 0.095 * np.sin(a)) for a in sweep], [0.002, 0.03, 0.04, 0.03, 0.002], MOONLIGHT
    )
    return _lens(p.rgb("#6a5fd0"), crescent.turn(y=-25), brass(prism(star(4, 0.35, 0.17), 0.02, GOLD)))


def loaf() -> Mesh:
    crust = ball((0.27, 0.14, 0.14), p.AMBER, points=200).gradient(p.WOOD, p.rgb("#e9a24f"))
    cuts = [ball((0.024, 0.05, 0.085), p.CREAM).turn(y=25).move(x, 0.1 - abs(x) * 0.14, 0.03) for x in (-0.12, 0, 0.12)]
    return join([crust, *cuts]).turn(y=-18)


def shell() -> Mesh:
    ribs = [
        tube(
            curve([(0, 0, 0), (0, 0.05, 0.2), (0, 0, 0.38 - abs(angle) * 0.0012)], 7),
            [0.015, 0.042, 0.05, 0.04],
            p.PINK,
        )
        .gradient(p.WHITE, p.PINK if number % 2 else p.rgb("#f58f80"))
        .turn(y=angle)
        for number, angle in enumerate(range(-45, 46, 15))
    ]
    return join([*ribs, box((0.2, 0.04, 0.07), p.CREAM, (0, 0, -0.02))]).move(z=-0.18)


def bell() -> Mesh:
    body = lathe([(0.2, -0.15), (0.19, -0.12), (0.14, -0.05), (0.12, 0.08), (0.08, 0.15), (0, 0.17)], GOLD)
    loop = upright(ring(0.05, 0.02, p.RED)).move(z=0.21)
    return join(
        [brass(body), ring(0.14, 0.016, ENAMEL, (0, 0, -0.04)), loop, ball(0.05, p.COPPER, (0.03, 0, -0.19))]
    ).turn(y=18)


def feather() -> Mesh:
    spine = curve([(0, 0.01, -0.31), (-0.02, 0.01, 0), (0.06, 0.01, 0.3)], 14)
    spans = np.array([0, 0.05, 0.085, 0.1, 0.07, 0.105, 0.1, 0.09, 0.07, 0.045, 0])
    rows = [
        [at + np.array([side * span, -abs(side) * span * 0.3, abs(side) * span * 0.6]) for side in (-1, 0, 1)]
        for at, span in zip(spine[3:], spans, strict=True)
    ]
    vane = loft(rows, p.WHITE, closed=False).paint(p.SLATE, lambda at: at[..., 2] * 5 - 0.3)
    return (vane + tube(spine, [0.014, 0.004], p.STRAW)).turn(y=28)


def mushroom() -> Mesh:
    cap = lathe([(0.23 * np.cos(a), 0.2 * np.sin(a)) for a in np.linspace(0, np.pi / 2, 7)], p.RED).finish("gloss")
    spots = [ball(0.04, p.WHITE, at * (0.205, 0.205, 0.178), 30) for at in spread(26)[:11]]
    return join([cap, *spots, cone(0.095, 0.22, p.CREAM, (0, 0, -0.22), top=0.06)]).turn(y=12)


def cog() -> Mesh:
    rim = lathe([(0.12, 0), (0.2, 0), (0.2, 0.05), (0.18, 0.07), (0.13, 0.07), (0.12, 0)], GOLD, sides=8, caps=False)
    teeth = around(box((0.09, 0.09, 0.05), GOLD, (0.22, 0, 0)), 8)
    spokes = around(box((0.1, 0.04, 0.04), GOLD, (0.08, 0, 0)), 4)
    return upright(brass(rim + teeth + spokes) + enamel(cylinder(0.055, 0.08, ENAMEL))).turn(18)


def star_chart() -> Mesh:
    stars = [(-0.14, 0.02, -0.07), (-0.05, 0.02, 0.07), (0.05, 0.02, -0.03), (0.14, 0.02, 0.08)]
    sky = [tube([a, b], 0.006, p.SNOW_BLUE) for a, b in itertools.pairwise(stars)]
    sky += [prism(star(4, 0.05, 0.018), 0.02, p.GLOW, at) for at in stars]
    roller = (
        cylinder(0.04, 0.38, p.CREAM, (0.23, 0, -0.19)) + stud(0.03, (0.23, 0, 0.21)) + stud(0.03, (0.23, 0, -0.21))
    )
    return join([box((0.44, 0.02, 0.34), p.LAPIS, (0, 0, -0.17)), join(sky).finish("glow"), around(roller, 2)]).turn(
        y=-8
    )


def wool() -> Mesh:
    strands = [
        ring(np.sqrt(radius**2 - z**2), 0.02, p.mix(p.WHITE, p.CREAM, abs(z) * 8), (0, 0, z)).turn(x=x, y=y)
        for radius, x, y in ((0.16, 0, 80), (0.175, 20, -35), (0.19, -25, 40))
        for z in np.linspace(-1, 1, 3 if radius > 0.18 else 5) * (0.045 if radius > 0.18 else 0.09)
    ]
    tail = tube(
        curve([(0.05, 0.05, -0.17), (0.18, 0.05, -0.2), (0.24, 0.05, -0.12), (0.3, 0.05, -0.16)]), 0.018, p.WHITE
    )
    return join([ball(0.16, p.CREAM), *strands, tail])


MODELS: dict[str, Callable[[], Mesh]] = {"pickup": parcel} | {
    model.__name__: model
    for model in (
        key,
        ember,
        page,
        ember_lens,
        tide_lens,
        moon_lens,
        loaf,
        shell,
        bell,
        feather,
        mushroom,
        cog,
        star_chart,
        wool,
    )
}
GLOWS = {"ember": p.FLAME, "ember_lens": p.FLAME, "tide_lens": p.CYAN, "moon_lens": MOONLIGHT}


def presented(mesh: Mesh) -> Mesh:
    """Leant back to meet the camera and the sun."""
    return facing(mesh.turn(x=24))


def _hovering(name: str) -> Mesh:
    return presented(MODELS[name]()).move(z=HOVER)


def _tile(name: str) -> Tile:
    centre, glow = (0, 0, HOVER), GLOWS.get(name)
    return state(
        f"{name}/idle",
        partial(_hovering, name),
        Gleam(),
        Rim(0.7),
        Aura(glow or p.SUNLIGHT),
        Bob(),
        frames=12,
        frame_ms=110,
        shadow=False,
        light=(glow, 1.6, centre) if glow else None,
        emits=("sparks" if name == "ember" else "glints", centre),
    )


def outputs() -> list[Output]:
    return [Tileset("looks/pickups.tsx", [_tile(name) for name in MODELS], "look", sheet=True, palette=False)]

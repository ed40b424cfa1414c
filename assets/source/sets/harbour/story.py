"""The Harbour's story: the fog and its small light, the lighthouse, the tally of beacons and the homecoming."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from interface.boats import ferry
from kit import palette as p
from kit.building import FIELDSTONE
from kit.ground.decals import patches
from kit.mesh import Mesh, Point, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, box, cone, curve, cylinder, lathe, ring, rock, tube
from kit.sprite import Sprite, project
from kit.tileset import Tile, Tileset, prop
from kit.tsx import Shape, disc
from sets.harbour.ground import SANDSTONE
from sets.harbour.props import both_ways
from sets.harbour.village import fruit, loaf

FOG = (p.rgb("#7f97cc"), p.rgb("#d3ddf8"))
MOTH_DUST = p.rgb("#b8f4ff")
BEACON_COLOURS = {"amberwood": p.AMBER, "saltmarsh": p.rgb("#4fd6a8"), "caves": p.rgb("#e673d8"), "observatory": p.BLUE}


def _pixels(half_width: int, half_height: int) -> tuple[np.ndarray, np.ndarray]:
    x, y = np.meshgrid(np.arange(-half_width, half_width) + 0.5, np.arange(-half_height, half_height) + 0.5)
    return x, y


def _tinted(colour: Colour | np.ndarray, alpha: np.ndarray) -> Sprite:
    return Sprite.of(np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), np.clip(alpha, 0, 1)]))


def fog_bank(seed: int) -> Sprite:
    """Long rolls, pale on top."""
    x, y = _pixels(330, 130)

    def density(y: np.ndarray) -> np.ndarray:
        rolls = noise(np.stack([x / 150, y / 48], -1), seed) + 0.35 * noise(np.stack([x / 55, y / 22], -1), seed + 9)
        inside = 1 - np.hypot(x / 330, y / 130)
        return smoothstep(0, 0.95, (inside + 0.38 * rolls) * smoothstep(0, 0.3, inside))

    lit = np.clip(0.42 + 1.1 * (density(y + 12) - density(y - 12)), 0, 1)[..., None]
    return _tinted(np.array(FOG[0]) * (1 - lit) + np.array(FOG[1]) * lit, density(y) * 0.92)


def far_light() -> list[Sprite]:
    """It sinks slowly and is jerked up again, as a tired arm would hold it."""
    x, y = _pixels(80, 80)
    frames = []
    for drop in (0, 1, 2, 3, 4, 5, 6, 2):
        distance = np.hypot(x, y - drop)
        halo = _tinted(p.rgb("#ffc061"), 0.9 * np.exp(-distance / 17) * smoothstep(72, 40, distance))
        glitter = smoothstep(0.1, 0.9, np.sin(y / 1.6 + drop)) * np.exp(-((x / 7) ** 2) - ((y - 40) / 15) ** 2)
        frames.append(_tinted(p.rgb("#fff6d2"), smoothstep(6.5, 3, distance) + 0.6 * glitter).over(halo))
    return frames


def footprints(heading: float) -> Sprite:
    """A stride of boot prints in moth dust; `heading` is in degrees from +x."""
    x, y = _pixels(64, 40)
    turn = np.radians(heading)
    ahead, aside = np.array([np.cos(turn), np.sin(turn), 0]), np.array([-np.sin(turn), np.cos(turn), 0])
    along, across = np.tensordot(np.linalg.inv(project(np.array([ahead, aside])).T), np.stack([x, y]), 1)
    marks = [
        (side * 0.25 + shift, side * 0.1, size) for side in (-1, 1) for shift, size in ((0.04, 0.1), (-0.12, 0.05))
    ]
    gap = np.min([np.hypot((along - a) / size, (across - b) / 0.06) for a, b, size in marks], axis=0)
    return _tinted(MOTH_DUST, smoothstep(1.1, 0.8, gap) + 0.3 * smoothstep(2.6, 0.8, gap))


def twinkle() -> list[Sprite]:
    x, y = _pixels(20, 20)
    star = np.sqrt(np.abs(x)) + np.sqrt(np.abs(y))
    return [
        _tinted(p.SUNLIGHT, smoothstep(size + 0.4, size - 0.4, star) + 0.45 * smoothstep(19, 0, np.hypot(x, y))).moved(
            0, -34
        )
        for size in (2.5, 3.1, 3.8, 3.1)
    ]


def doormat(turn: float) -> Mesh:
    """Lies before the wall that it is placed in, in the teal and brass of things that can be used."""
    mat = box((0.8, 0.5, 0.02), p.BRASS) + box((0.7, 0.4, 0.03), p.TEAL)
    return mat.move(y=0.85).turn(turn)


def lighthouse(lit: bool) -> Mesh:
    radii, heights = np.linspace(0.78, 0.5, 6), np.linspace(0.3, 3.5, 6)
    bands = (
        lathe([(radii[n], heights[n]), (radii[n + 1], heights[n + 1])], p.RED if n % 2 else p.WHITE, sides=24)
        for n in range(5)
    )
    panes = (box((0.14, 0.1, 0.25), p.NAVY, (0, y, z)).turn(-35) for y, z in ((0.66, 1.2), (0.55, 2.5)))
    glass = cylinder(0.38, 0.75, p.SUNLIGHT if lit else p.NAVY, (0, 0, 3.7), 8).finish("glow" if lit else "gloss")
    return join(
        [
            lathe([(0.95, 0), (0.88, 0.3), (0.78, 0.36)], p.STONE, sides=9),
            *bands,
            *panes,
            box((0.34, 0.2, 0.55), p.TEAL, (0, 0.7, 0.3)).turn(-35),
            lathe([(0.5, 3.4), (0.76, 3.62), (0.76, 3.7)], p.NAVY, sides=12),
            ring(0.73, 0.02, p.IRON, (0, 0, 3.95)),
            *(cylinder(0.015, 0.25, p.IRON, (0.73, 0, 3.7), 5).turn(angle) for angle in range(0, 360, 20)),
            glass,
            *(box((0.04, 0.04, 0.75), p.BRASS, (0.385, 0, 3.7)).turn(angle) for angle in range(0, 360, 45)),
            lathe([(0.56, 4.42), (0.42, 4.56), (0.28, 4.8), (0.06, 4.98), (0, 5.35)], p.TEAL),
        ]
    )


def peak(lit: bool) -> Mesh:
    """The summit, as it shows over the fog behind the Harbour's cliff."""
    rng = np.random.default_rng(3)
    places = [
        (0.0, 0.0, 1.15, 1.55),
        *((1.0 * np.cos(a), 1.0 * np.sin(a), 0.75, rng.uniform(0.6, 1.3)) for a in range(6)),
    ]
    crags = (
        rock((girth, girth, top), SANDSTONE[1], (x, y, 0), seed, 22)
        .paint(SANDSTONE[0], lambda at: 0.8 - at[..., 2] * 0.4)
        .topped(p.SNOW, 0.45, 0.45)
        for seed, (x, y, girth, top) in enumerate(places)
    )
    return join([*crags, lighthouse(lit).move(z=1.1)]).scale(1.1)


def _pedestal(height: float) -> Mesh:
    courses = ((0.72, 0, 0.16), (0.54, 0.16, height - 0.26), (0.68, height - 0.1, 0.1))
    return join(box((side, side, tall), FIELDSTONE[1], (0, 0, z), 0.03) for side, z, tall in courses).finish("grain")


def sea_mark(lit: bool) -> Mesh:
    return _pedestal(0.45) + lighthouse(lit).scale(0.29).move(z=0.45)


def tally_post(colour: Colour, lit: bool) -> Mesh:
    """Its bowl burns while a beacon does."""
    bowl = lathe([(0.08, 0.85), (0.26, 1.02), (0.27, 1.08), (0.2, 1.04), (0, 1.0)], p.IRON)
    post = join([_pedestal(0.85), box((0.56, 0.56, 0.14), colour, (0, 0, 0.5)), bowl])
    flame = lathe([(0.1, 1.02), (0.18, 1.16), (0.1, 1.36), (0, 1.58)], colour).gradient(p.SUNLIGHT, colour)
    return post + flame.finish("glow") if lit else post


def paper_lanterns() -> Mesh:
    """Between two poles four cells apart."""
    string = curve([(-2, 0, 2.0), (0, 0, 1.68), (2, 0, 2.0)], 9)
    colours = (p.YELLOW, p.RED, p.CYAN, p.AMBER)
    globes = (
        ball((0.13, 0.13, 0.15), colours[n % 4], at - (0, 0, 0.15)).gradient(p.SUNLIGHT, colours[n % 4])
        for n, at in enumerate(string[1:-1])
    )
    poles = (cone(0.04, 2.05, p.WOOD, (x, 0, 0), 8, 0.03) for x in (-2, 2))
    return join([tube(string, 0.014, p.WOOD_DARK, 4), join(globes).finish("glow"), *poles])


def feast() -> Mesh:
    legs = (box((0.07, 0.07, 0.45), p.WOOD, (x, y, 0)) for x in (-0.75, 0.75) for y in (-0.25, 0.25))
    cloth = box((1.8, 0.7, 0.14), p.WHITE, (0, 0, 0.36)) + box((1.82, 0.3, 0.145), p.RED, (0, 0, 0.36))
    loaves = (loaf(n).turn(70 + n * 9).move(-0.72 + n // 2 * 0.24, n % 2 * 0.3 - 0.15, 0.52) for n in range(9))
    return join([*legs, cloth, *loaves, fruit(p.RED).move(0.65, 0, 0.5)])


def _dark_and_lit(
    name: str,
    model: Callable[[bool], Mesh],
    light: tuple[Colour, float, Point],
    *shapes: Shape,
    size: tuple[int, int] = (1, 1),
) -> list[Tile]:
    lit = prop(f"{name}_lit", partial(model, True), *shapes, size=size)
    return [prop(name, partial(model, False), *shapes, size=size), replace(lit, light=light)]


def outputs() -> list[Output]:
    standing = [
        replace(Tile("far_light", far_light, (1, 1), frame_ms=330), light=(p.AMBER, 0.7, (0, 0, 0))),
        *_dark_and_lit("sea_mark", sea_mark, (p.GLOW, 2, (0, 0, 1.6)), disc(0.4)),
        *(
            replace(tile, light=(p.GLOW, 3.2, (0, 0, 1.55)))
            for tile in both_ways("paper_lanterns", paper_lanterns, 5, disc(0.2, -2), disc(0.2, 2))
        ),
        *both_ways("feast", feast, 2, Shape(1.8, 0.7)),
    ]
    for area, colour in BEACON_COLOURS.items():
        standing += _dark_and_lit(f"{area}_post", partial(tally_post, colour), (colour, 1.1, (0, 0, 1.25)))
    large = [
        *_dark_and_lit("peak", peak, (p.GLOW, 5, (0, 0, 5.7)), size=(3, 3)),
        prop("ferry", lambda: ferry().scale(0.58).swap_xy(), size=(2, 6)),
    ]
    flat = [
        *(Tile(f"fog_bank_{n}", partial(fog_bank, n)) for n in range(1, 6)),
        *patches("haze", FOG[1], 0.4, 3, 0, 2),
        *(
            Tile(f"footprints_{name}", partial(footprints, heading), light=(MOTH_DUST, 0.8, (0, 0, 0)))
            for name, heading in (("se", 0), ("sw", 90), ("nw", 180), ("ne", 270))
        ),
    ]
    looks = [
        Tile("twinkle_idle", twinkle, frame_ms=(1300, 110, 200, 110), properties={"look": "twinkle", "state": "idle"})
    ]
    looks += [
        Tile(f"{look}_{state}", partial(doormat, turn), properties={"look": look, "state": state, "flat": True})
        for look, turn in (("doormat_x", 0), ("doormat_y", -90))
        for state in ("closed", "open")
    ]
    return [
        Tileset("tilesets/harbour_story.tsx", standing),
        Tileset("tilesets/harbour_horizon.tsx", large),
        Tileset("tilesets/harbour_fog.tsx", flat),
        Tileset("looks/harbour.tsx", looks, "look"),
    ]

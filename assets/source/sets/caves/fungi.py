"""Fungi that shine, the glowcaps that open in the dark, and the moth keeper's camp."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import Ramp, fern, tuft
from kit.ground.decals import strewn
from kit.mesh import Mesh, Point, join
from kit.output import Output
from kit.shapes import ball, beam, curve, cylinder, lathe, loft, ring, tube
from kit.tileset import Tile, Tileset
from kit.tsx import Value, disc
from sets.amberwood.colours import with_colours
from sets.caves.colours import AMETHYST, CYAN, DRIPSTONE, MAGENTA, MAGENTA_LIGHT, MINT, MINT_LIGHT, MOSS, TIMBER

SILK = p.rgb("#e8e0fa")


def cap(radius: float, height: float, ramp: Ramp, seed: int, spots: int = 14) -> Mesh:
    rng = np.random.default_rng(seed)
    dome = [(radius * np.cos(a), height * np.sin(a)) for a in np.linspace(0, np.pi / 2, 8)]
    parts = [lathe(dome, ramp[1], sides=20).gradient(ramp[1], ramp[0]), ring(radius, radius * 0.05, ramp[2])]
    for number in range(spots):
        around, up = number * 2.4, 0.25 + 1.1 * number / spots
        at = (radius * np.cos(up) * np.cos(around), radius * np.cos(up) * np.sin(around), height * np.sin(up))
        parts.append(ball(np.array([1, 1, 0.6]) * radius * rng.uniform(0.05, 0.1), ramp[2], at, 20))
    return join(parts).finish("glow")


def toadstool(height: float, radius: float, ramp: Ramp, at: Point, seed: int) -> Mesh:
    """The large ones are fringed with glow-worms' threads."""
    rng = np.random.default_rng(seed)
    x, y = np.array(at[:2]) * 0.8 + rng.normal(0, 0.07 * height, 2)
    path = curve([(0, 0, 0), (x * 0.7, y * 0.7, height * 0.5), (x, y, height)])
    stem = tube(path, np.array([0.3, 0.17, 0.14, 0.17]) * radius, SILK).gradient(DRIPSTONE[0], ramp[2])
    parts = [stem, cap(radius, radius * 0.62, ramp, seed, 16 if radius > 0.15 else 0).move(x, y, height)]
    for angle in np.arange(0, 6.2, 0.45) if radius > 0.4 else ():
        top = np.array([x + radius * 0.95 * np.cos(angle), y + radius * 0.95 * np.sin(angle), height])
        end = top - (0, 0, rng.uniform(0.15, 0.55))
        parts.append((tube([top, end], 0.006, ramp[1], 4) + ball(0.024, ramp[2], end, 16)).finish("glow"))
    return join(parts).move(*at)


def grove(height: float, ramp: Ramp, seed: int) -> Mesh:
    radius = 0.16 + height * 0.3
    young = ((0.5, (0.28, -0.12, 0)), (0.3, (-0.1, 0.3, 0)), (0.16, (0.24, 0.24, 0)))
    parts = [toadstool(height * share, radius * share * 0.9 + 0.03, ramp, at, seed + 1) for share, at in young]
    return join([toadstool(height, radius, ramp, (-0.05, -0.05, 0), seed), *parts]).scale(1, (-1) ** seed, 1)


def button(ramp: Ramp, seed: int) -> Mesh:
    return toadstool(0.08 + seed % 4 * 0.04, 0.05 + seed % 3 * 0.015, ramp, (0, 0, 0), seed)


def glowcap(is_open: bool, swell: float = 0) -> Mesh:
    """A stepping pad, or the bud that it furls into."""
    if is_open:
        pad = cap(0.45 + swell, 0.07, (p.mix(MINT[0], MINT[1], 0.5), MINT[0], MINT[2]), 1, 18)
        return pad.warp(lambda q: q * (1 + 0.04 * np.cos(7 * np.arctan2(q[:, 1], q[:, 0])))[:, None]).move(z=0.03)
    bud = lathe([(0.07, 0), (0.15, 0.08), (0.14, 0.18), (0.05, 0.3), (0, 0.34)], MOSS[1], sides=7)
    ripple = ring(0.27, 0.012, MOSS[2]).scale(1, 1, 0.3).move(z=0.01)
    return bud.gradient(MOSS[0], MINT[1]) + (ball(0.035, MINT[2], (0, 0, 0.33), 20) + ripple).finish("glow")


def breathing_glowcap() -> list[Mesh]:
    return [glowcap(True, swell) for swell in (0, 0.012, 0.024, 0.012)]


def cocoon(at: Point, drop: float) -> Mesh:
    body = ball((0.07, 0.07, 0.15), SILK, (0, 0, -drop - 0.13)).gradient(AMETHYST[1], SILK).finish("glow")
    return (tube([(0, 0, 0), (0, 0, -drop)], 0.007, SILK, 4) + body).move(*at)


def cocoon_rack() -> Mesh:
    posts = [beam((x, 0, 0), (x * 0.9, 0, 1.25), 0.06, TIMBER[1]) for x in (-0.45, 0.45)]
    hung = [cocoon((x, 0, 1.17), drop) for x, drop in ((-0.28, 0.2), (-0.1, 0.48), (0.08, 0.12), (0.26, 0.36))]
    return join([*posts, beam((-0.55, 0, 1.18), (0.55, 0, 1.18), 0.05, TIMBER[2]), *hung])


def silk_tent() -> Mesh:
    angles = np.radians(np.linspace(72, 378, 49))
    pleats = 1 + 0.05 * np.cos(np.arange(49) * np.pi / 2)
    rows = []
    for radius, z, closing in ((0.95, 0, 0), (0.85, 0.5, 0.1), (0.66, 0.95, 0.5), (0.3, 1.4, 1), (0.04, 1.8, 1)):
        turned = angles + closing * np.radians(27) * np.linspace(-1, 1, 49)
        rows.append(np.stack([radius * pleats * np.cos(turned), radius * pleats * np.sin(turned), turned * 0 + z], 1))
    cloth = loft(rows, SILK, closed=False).smooth().gradient(AMETHYST[1], SILK)
    inside = cylinder(0.72, 0.03, p.CRIMSON) + ball((0.3, 0.3, 0.5), p.GLOW, (0, 0, 0.3)).finish("glow")
    finial = cylinder(0.025, 2.05, TIMBER[1]) + ball(0.07, MAGENTA[1], (0, 0, 2.08)).finish("glow")
    return cloth + inside + finial


def outputs() -> list[Output]:
    tiles = []
    for name, ramp, light in (("mint", MINT, MINT_LIGHT), ("rose", (AMETHYST[0], *MAGENTA[1:]), MAGENTA_LIGHT)):
        for size, height, radius in (("low", 0.5, 1.7), ("giant", 1.75, 3.2)):
            tiles += [
                Tile(
                    f"{size}_{name}_{n + 1}",
                    partial(grove, height * (1 - 0.25 * n), ramp, n + len(name + size) * 2),
                    (1, 1),
                    shapes=[disc(0.3)],
                    shadow=True,
                    light=(light, radius, (0, 0, height)),
                )
                for n in range(2)
            ]
    tiles += [
        Tile(
            "cocoon_rack", cocoon_rack, (1, 1), shapes=[disc(0.4)], shadow=True, light=(AMETHYST[1], 1.8, (0, 0, 0.7))
        ),
        Tile("silk_tent", silk_tent, (2, 2), shapes=[disc(0.95)], shadow=True, light=(p.GLOW, 3, (0.4, 0.4, 0.5))),
        *strewn("mint_buttons", partial(button, MINT), 6, 0.35, 3),
        *strewn("blue_buttons", partial(button, CYAN), 5, 0.35, 2),
        *strewn("cave_fern", lambda seed: fern(0.3, MOSS, seed=seed), 2, 0.35, 3),
        *strewn("cave_grass", lambda seed: tuft(0.2, MOSS, seed=seed), 4, 0.4, 3),
    ]
    look: dict[str, Value] = {"look": "glowcap", "flat": True}
    glowcaps = [
        Tile("glowcap_sunk", partial(glowcap, False), properties={**look, "state": "sunk"}),
        Tile(
            "glowcap_raised",
            breathing_glowcap,
            frame_ms=380,
            light=(p.mix(MINT_LIGHT, p.INK, 0.25), 1.3, (0, 0, 0)),
            properties={**look, "state": "raised"},
        ),
    ]
    return [
        Tileset("tilesets/caves_fungi.tsx", with_colours(80, tiles)),
        Tileset("looks/glowcap.tsx", glowcaps, "look", sheet=True),
    ]

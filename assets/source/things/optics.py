"""What sends, turns and catches a beam. Each has its middle at the beam's height."""

from functools import partial

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, box, cone, curve, cylinder, lathe, loft, polygon
from kit.tileset import Tileset
from things.effects import Gleam, Halo, Rim
from things.parts import (
    BEAM_HEIGHT,
    DEEP_ENAMEL,
    ENAMEL,
    GOLD,
    LAMPLIGHT,
    around,
    both_sides,
    brass,
    enamel,
    facing,
    hoop,
    petal,
    plinth,
    rod,
    stud,
    upright,
)
from things.states import state

CENTRE = (0, 0, BEAM_HEIGHT)


def _silvered(radius: float) -> Mesh:
    """The reflection is painted on, because the studio has nothing to reflect."""
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    rings = [np.stack([r * np.cos(angles), 0 * angles, r * np.sin(angles)], 1) for r in np.linspace(0, radius, 16)]
    face = loft(np.array(rings), p.BLUE).gradient(p.rgb("#6fb0dc"), p.rgb("#d5eef6"))
    for place, width in ((0.08, 0.05), (-0.07, 0.022)):
        slant = face.corners[..., 2] * 0.7 - face.corners[..., 0] * 0.7
        face = face.paint(p.WHITE, partial(lambda share, _: share, 1.6 - np.abs(slant - place) / width))
    return face.finish("glow")


def _slatted(reach: float) -> Mesh:
    """A diamond of rosy strips with gaps between, so that it plainly lets half of the light by."""
    corners = [(reach, 0, 0), (0, 0, reach), (-reach, 0, 0), (0, 0, -reach)]
    strips = (
        polygon([(x, 0, side * (reach - abs(x))) for x, side in ((a, -1), (b, -1), (b, 1), (a, 1))], p.PINK)
        for a, b in np.array([(-0.78, -0.52), (-0.3, 0), (0, 0.3), (0.52, 0.78)]) * reach
    )
    glass = join(strips).gradient(p.rgb("#f0609a"), p.rgb("#ffe6ee")).finish("glow")
    frame = (rod([corner, corners[n - 1]], 0.024) + stud(0.04, corner) for n, corner in enumerate(corners))
    return join([glass, *frame])


def mirror(edge_on: bool, splits: bool = False) -> Mesh:
    """From the edge its two faces part like the covers of a book, so that both still show as round glass."""
    pane = _slatted(0.41) if splits else _silvered(0.32) + upright(hoop(0.33, 0.028))
    face = pane.turn(x=15).move(0, 0.1, BEAM_HEIGHT)
    cover = pane.turn(x=4).move(-0.35).turn(-27).move(0.33, 0.02, BEAM_HEIGHT)
    faces = cover + cover.scale(1, -1, 1) if edge_on else around(face, 2)
    yoke = rod(curve([(0, 0, 0.2), (0.27, 0, 0.27), (0.41, 0, 0.46), (0.4, 0, BEAM_HEIGHT)]), 0.03)
    side = yoke + stud(0.055, (0.39, 0, BEAM_HEIGHT))
    bar = brass(box((0.5, 0.07, 0.04), GOLD, (0, 0, 0.14)))
    top = join([faces, both_sides(side), bar])
    table = plinth(0.42, 0.09) + enamel(cylinder(0.33, 0.055, ENAMEL, (0, 0, 0.09), 24))
    return table + facing(top.turn(90 * edge_on))


def _pedestal(top: float) -> Mesh:
    stem = lathe([(0.24, 0.1), (0.2, 0.16), (0.11, 0.22), (0.09, top - 0.06), (0.16, top)], ENAMEL)
    return join([plinth(0.34, 0.1), enamel(stem), hoop(0.21, 0.02, 0.15), hoop(0.16, 0.024, top)])


def emitter(on: bool) -> Mesh:
    """A globe whose lid lifts off the light, which can then leave in any direction."""
    half = lathe([(0.26 * np.cos(a), 0.24 * np.sin(a)) for a in np.linspace(0, np.pi / 2, 7)], ENAMEL)
    gap = 0.11 * on
    lid = join([enamel(half), hoop(0.26, 0.024), brass(lathe([(0.07, 0.22), (0.03, 0.29), (0, 0.42)], GOLD))])
    bowl = enamel(half.scale(1, 1, -0.7)) + hoop(0.26, 0.024)
    lid += around(rod([(0.265 * np.cos(a), 0, 0.245 * np.sin(a)) for a in np.linspace(0, 1.4, 7)], 0.014), 6, 15)
    bowl += around(brass(cone(0.06, 0.17, GOLD, sides=6)).turn(y=90).move(0.26), 4)
    parts = [bowl.move(z=-gap), lid.move(z=gap * 2.4)]
    if on:
        parts += [ball(0.21, p.GLOW).gradient(p.FLAME, p.rgb("#fff6a0")).finish("glow")]
        parts += [around(rod([(0.25, 0, -gap), (0.25, 0, gap * 2.4)], 0.014), 2, -45)]
    return _pedestal(0.36) + join(parts).move(*CENTRE)


def crystal(on: bool) -> Mesh:
    """Claws hold it while it is dark; lit, it floats free among its splinters."""
    gem = lathe([(0, -0.26), (0.17, -0.05), (0.15, 0.22), (0, 0.46)], p.MAUVE, sides=6).turn(10)
    if on:
        gem = gem.gradient(p.rgb("#f58a2c"), p.GLOW).facets(0.2, 3).finish("glow")
        splinters = both_sides(gem.scale(0.3).turn(y=28).move(0.33, 0, 0.26) + gem.scale(0.22).turn(y=70).move(0.37))
        gem = gem.move(z=0.08) + facing(splinters)
    else:
        gem = gem.gradient(p.rgb("#6d6fb5"), p.rgb("#d5dcf7")).facets(0.1, 3).finish("gloss")
    spine = (
        [(0.1, 0, 0.3), (0.24, 0, 0.36), (0.36, 0, 0.44)] if on else [(0.1, 0, 0.3), (0.22, 0, 0.48), (0.18, 0, 0.72)]
    )
    claws = brass(around(petal(curve(spine, 7), 0.07, GOLD), 4))
    return join([_pedestal(0.3), cylinder(0.14, 0.01, DEEP_ENAMEL, (0, 0, 0.3)), claws, gem.move(*CENTRE)])


def star_glass(on: bool) -> Mesh:
    """A crystal that opens no way, and so should not look like those that do."""
    colours = (p.FLAME, p.rgb("#fff6c0")) if on else (p.rgb("#6d6fb5"), p.rgb("#d5dcf7"))
    point = lathe([(0, 0), (0.11, 0.11), (0, 0.38)], p.MAUVE, sides=4)
    glass = join(point.turn(y=angle) for angle in range(0, 360, 72)).gradient(*colours).facets(0.15, 3)
    return _pedestal(0.32) + facing(glass.finish("glow" if on else "gloss").turn(x=20)).move(z=BEAM_HEIGHT + 0.05)


def outputs() -> list[Output]:
    tiles = [
        state("mirror/across", partial(mirror, False), Rim()),
        state("mirror/upright", partial(mirror, True), Rim()),
        state("splitter/across", partial(mirror, False, True), Rim()),
        state("splitter/upright", partial(mirror, True, True), Rim()),
        state("beam/off", partial(emitter, False), Rim()),
        state(
            "beam/on",
            partial(emitter, True),
            Rim(),
            Halo(CENTRE, 40),
            frames=4,
            frame_ms=200,
            light=(LAMPLIGHT, 2.5, CENTRE),
        ),
        state("star_glass/off", partial(star_glass, False), Rim()),
        state("star_glass/on", partial(star_glass, True), Rim(0.3), Halo(CENTRE, 44), light=(p.GLOW, 2, CENTRE)),
        state("crystal/off", partial(crystal, False), Rim()),
        state(
            "crystal/on",
            partial(crystal, True),
            Gleam(),
            Rim(0.3),
            Halo((0, 0, 0.78), 48),
            frames=10,
            frame_ms=120,
            light=(p.GLOW, 3, CENTRE),
            emits=("glints", (0, 0, 0.9)),
        ),
    ]
    return [Tileset("looks/optics.tsx", tiles, "look")]

"""Water at a cliff: falls, their brinks and plunges, and surf.

The falling pattern repeats with each side, so a tile may reach raggedly over its neighbours and not be seen to.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from kit import palette as p
from kit.ground.cell import blend
from kit.ground.sheet import WATER_FRAME_MS, WATER_FRAMES
from kit.noise import smoothstep
from kit.output import Output
from kit.sprite import Sprite, project, unproject
from kit.tileset import Tile, Tileset
from sets.amberwood.colours import with_colours
from sets.hills.canvas import CELL, SIDE, Canvas, on_side, stacked, woven

DEEP, BODY, PALE = p.rgb("#3c9fb4"), p.rgb("#6ccbcd"), p.rgb("#b4ece6")
CURTAIN_LEVELS = 3
CURTAIN = Canvas(72, CURTAIN_LEVELS * SIDE + 8, 48)


def _sheet(u: np.ndarray, v: np.ndarray, axis: str, phase: float) -> tuple[np.ndarray, np.ndarray]:
    """The colour of falling water, and how much of it is foam."""
    ropes = woven(u, v * 0, 9, 1, 5) + 0.35 * woven(u, v - phase * SIDE, 16, 1, 2)
    colour = blend(blend(BODY, DEEP, smoothstep(0.1, -0.8, ropes)), PALE, smoothstep(0.1, 0.7, ropes) * 0.8)
    foam = np.zeros_like(u)
    for strands, speed, strength in ((11, 1, 0.55), (16, 2, 0.95)):
        strand, across = np.divmod((u + speed) * strands / SIDE, 1)
        rng = np.random.default_rng(strands)
        start, length = (
            it[strand.astype(int) % strands] for it in (rng.random(strands), rng.uniform(0.3, 0.9, strands))
        )
        # A streak has a round head, and thins to nothing above it.
        age = ((v / SIDE - phase * speed + start) % 1) / length
        width = 0.5 * age * np.sqrt(((1 - age) * 9).clip(0, 1))
        foam = np.maximum(foam, smoothstep(0, 0.22, width - abs(across - 0.5) + 0.08) * (age < 1) * strength * age)
    colour = blend(colour, p.FOAM, foam * 1.2)
    return blend(colour, p.darker(DEEP, 0.3), u * 0 + 0.16 * (axis == "x")), foam


def _between_ends(u: np.ndarray, v: np.ndarray, phase: float) -> np.ndarray:
    return smoothstep(1, -1, abs(u - SIDE / 2) - SIDE / 2 - 3 - 1.6 * woven(u * 0, v - phase * SIDE, 1, 3, 6))


def _tails(u: np.ndarray, below: np.ndarray, phase: float) -> np.ndarray:
    return smoothstep(6, 0, below - 7 - 7 * woven(u, u * 0 + phase * SIDE, 14, 4, 7))


def fall(axis: str, phase: float) -> Sprite:
    along, v = on_side(CELL.whole, axis)
    u = along * SIDE
    return CELL.layer(_sheet(u, v, axis, phase)[0], _between_ends(u, v, phase) * (v > -1) * _tails(u, v - SIDE, phase))


def brink(axis: str, phase: float) -> Sprite:
    along, v = on_side(CELL.whole, axis)
    # On the top, the water runs at right angles to the edge.
    u = along * SIDE - v.clip(None, 0)
    colour, foam = _sheet(u, v, axis, phase)
    curl = v + 1.5 * woven(u, u * 0 + phase * SIDE, 8, 2, 8)
    colour = blend(colour, BODY, smoothstep(18, 4, curl) * smoothstep(-4, 2, curl) * 0.7)
    colour = blend(
        colour, p.FOAM, smoothstep(5, 1, abs(curl - 1)) * (0.75 + 0.3 * woven(u, v - phase * SIDE, 14, 2, 9))
    )
    run_up = np.maximum(smoothstep(-16, -1, v), smoothstep(-34, -8, v) * foam)
    ends = np.where(v > 0, _between_ends(u, v, phase), smoothstep(3, 0, abs(u - SIDE / 2) - SIDE / 2))
    return CELL.layer(colour, run_up * smoothstep(22, 14, v) * ends)


def curtain(phase: float) -> Sprite:
    """It stands on the cell's +y edge, where a `fall_y` would hang."""
    along, v = on_side(CURTAIN.whole, "y")
    u = along * SIDE
    colour, foam = _sheet(u, v, "y", phase)
    top = v + CURTAIN_LEVELS * SIDE
    # It is thick where it leaves the fall above and where it lands.
    thick = np.maximum(smoothstep(36, 0, top), smoothstep(-22, 4, v) * 0.8)
    alpha = 0.33 + 0.12 * woven(u, v * 0, 9, 1, 5) + 0.5 * foam + 0.55 * thick
    colour = blend(colour, p.FOAM, smoothstep(-24, 2, v) * 0.8)
    return CURTAIN.layer(colour, alpha.clip(0, 1) * (along > 0) * (along < 1) * (top > -1) * _tails(u, v + 4, phase))


def _from_cliff(axis: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """In cells: out from the cell's far edge, along that edge, and the distance to it, which is round at its ends."""
    ground = unproject(CELL.samples)
    out, along = ground[..., "xy".index(axis)] + 0.5, ground[..., "yx".index(axis)]
    return out, along, np.hypot(out, (abs(along) - 0.5).clip(0))


def _ripples(axis: str, start: float, reach: float, phase: float) -> Sprite:
    """A broken line of foam that drifts out from the cliff."""
    out, along, _ = _from_cliff(axis)
    u = along * SIDE
    line = smoothstep(0.028, 0.01, abs(out - start - reach * phase - 0.035 * woven(u, u * 0, 4, 1, 11)))
    broken = smoothstep(-0.5, 0.1, woven(u, u * 0, 5, 1, 12) - phase * 0.4)
    return CELL.layer(p.FOAM, 0.75 * line * broken * np.sin(np.pi * phase) * smoothstep(0.54, 0.46, abs(along)))


def plunge(axis: str, phase: float) -> Sprite:
    out, along, distance = _from_cliff(axis)
    lace = woven(along * SIDE, (out - phase) * SIDE, 8, 6, 10)
    froth = smoothstep(0.04, -0.04, distance + abs(along).clip(0.5) - 1.08 - 0.2 * lace)
    layers = [_ripples(axis, 0.6, 0.36, (phase + lag) % 1) for lag in (0, 0.5)]
    layers.append(CELL.layer(blend(PALE, p.FOAM, smoothstep(0.55, 0.3, distance - 0.15 * lace)), froth * 0.92))
    rng = np.random.default_rng(ord(axis))
    colour, alpha = np.zeros((*out.shape, 3)) + p.FOAM, np.zeros(out.shape)
    for place in rng.permutation(np.linspace(-0.48, 0.48, 13)):
        age, size = (phase + rng.random()) % 1, rng.uniform(7, 12)
        spot = (-0.32 + 0.3 * age + rng.uniform(0, 0.1), place)
        x, y = np.moveaxis(CELL.samples - project(np.array([*(spot if axis == "x" else spot[::-1]), 0.03])), -1, 0)
        puff = np.hypot(x, y * 1.2) < size * np.sin(np.pi * age) ** 0.6
        colour[puff], alpha[puff] = (
            blend((1, 1, 1), p.mix(PALE, BODY, 0.4), smoothstep(-2, size, y[puff] + x[puff] / 3)),
            1,
        )
    return stacked([*layers, CELL.layer(colour, alpha)])


def surf(axes: str, phase: float) -> Sprite:
    shades, foam = [], []
    for axis in axes:
        out, along, distance = _from_cliff(axis)
        u = along * SIDE
        shade = 0.3 * (1 - out / 0.6).clip(0, 1) * (out > 0)
        shades.append(CELL.layer(p.darker(DEEP, 0.6), 1 - (1 - shade) ** smoothstep(0.62, 0.38, abs(along))))
        reach = 0.22 + 0.035 * np.sin(2 * np.pi * phase) + 0.045 * woven(u, u * 0 + phase * SIDE, 6, 2, 13)
        colour = blend(PALE, p.FOAM, smoothstep(0.1, 0.04, reach - distance))
        foam += [
            _ripples(axis, 0.27, 0.2, (phase + 0.75) % 1),
            CELL.layer(colour, smoothstep(0.01, -0.01, distance - reach)),
        ]
    return stacked([*shades, *foam])


def _animated(name: str, paint: Callable[[float], Sprite]) -> Tile:
    return Tile(name, lambda: [paint(frame / WATER_FRAMES) for frame in range(WATER_FRAMES)], frame_ms=WATER_FRAME_MS)


def outputs() -> list[Output]:
    mist = {"x": (-0.3, 0, 0.15), "y": (0, -0.3, 0.15)}
    tiles = [
        *(_animated(f"{art.__name__}_{axis}", partial(art, axis)) for art in (fall, brink) for axis in "xy"),
        *(replace(_animated(f"plunge_{axis}", partial(plunge, axis)), emits=("mist", mist[axis])) for axis in "xy"),
        *(_animated(f"surf_{axes}", partial(surf, axes)) for axes in ("x", "y", "xy")),
        replace(_animated("curtain_y", curtain), properties={"casts_shadow": False}),
    ]
    return [Tileset("tilesets/falls.tsx", with_colours(48, tiles))]

"""Flat effects, drawn on a render. They animate it for much less than rendering each frame would cost."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy.ndimage import gaussian_filter, maximum_filter, shift

from interface.drawing import Stencil, coat_of, grid, layers, ramp
from kit import palette as p
from kit.mesh import Mesh, Point
from kit.noise import noise, smoothstep
from kit.palette import Colour
from kit.sprite import Sprite, project
from kit.studio import render


class Effect(Protocol):
    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        """`time` runs from 0 up to 1 over the animation."""


def padded(sprite: Sprite, margin: int) -> Sprite:
    left, above, right, below = (side + margin for side in sprite.reach)
    return sprite.framed(left, above, right, below)


def _placed(sprite: Sprite, at: Point) -> Sprite:
    right, down = np.rint(project(np.array(at))).astype(int).tolist()
    return sprite.moved(right, down)


def fire(height: float, time: float, tongues: int = 1) -> Sprite:
    """A looping flame of this many pixels, standing on its anchor."""
    size = int(height * 1.4) + 8
    along = np.linspace(0, 1, 14)
    coats = []
    for colour, share in ((p.EMBER, 1.0), (p.FLAME, 0.82), (p.GLOW, 0.62), (p.WHITE, 0.38)):
        stencil = Stencil(size, size)
        for number, side in enumerate(np.linspace(-1, 1, tongues + 2)[1:-1]):
            beat = 2 * np.pi * time + number * 2.4
            tall = height * share * (1 - 0.62 * abs(side)) * (0.92 + 0.08 * np.sin(beat * 2) + 0.06 * np.sin(beat))
            girth = height * share * (0.5 if tongues == 1 else 0.33) * (1 - 0.5 * abs(side))
            sway = np.sin(along * 5 - beat) * along * 0.09 + side * (0.2 + 0.24 * np.sin(along * 2.2))
            path = np.stack([size / 2 + sway * height * share, size - 4 - girth / 2 - along * (tall - girth / 2)], 1)
            stencil.stroke(path, [girth, girth * 0.88, girth * 0.56, girth * 0.24, 0.3])
        coats.append((colour, gaussian_filter(stencil.mask(), height * (1 - share) * 0.025)))
    return Sprite.of(layers(*(coats if height > 24 else coats[1:])), size // 2, size - 4)


@dataclass(frozen=True)
class Flame:
    at: Point
    height: float
    tongues: int = 1

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        return _placed(fire(self.height, time, self.tongues), self.at).over(sprite)


@dataclass(frozen=True)
class Halo:
    """A small breathing glow, so that a thing looks lit by day too."""

    at: Point
    radius: int
    colour: Colour = p.GLOW
    strength: float = 0.5

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        distance = np.hypot(*grid(self.radius * 2, self.radius * 2)) / self.radius
        cover = smoothstep(1, 0, distance) ** 1.5 * self.strength * (0.88 + 0.12 * np.sin(2 * np.pi * time))
        halo = _placed(Sprite.of(layers((self.colour, cover))), self.at)
        return halo.faded(0.35).over(sprite.over(halo))


@dataclass(frozen=True)
class Rim:
    """A fine dark line that parts a thing from any ground."""

    opacity: float = 0.5

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        sprite = padded(sprite, 2)
        cover = maximum_filter(coat_of(sprite)[1], footprint=[[0, 1, 0], [1, 1, 1], [0, 1, 0]])
        return sprite.over(Sprite.of(layers((p.INK, cover * self.opacity)), sprite.x, sprite.y))


@dataclass(frozen=True)
class Aura:
    """A glow that follows the outline."""

    colour: Colour = p.GLOW
    width: float = 3.5

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        sprite = padded(sprite, int(self.width * 3))
        cover = np.minimum(gaussian_filter(coat_of(sprite)[1], self.width) * 1.7, 0.8)
        cover *= 0.85 + 0.15 * np.sin(2 * np.pi * time)
        return sprite.over(Sprite.of(layers((self.colour, cover)), sprite.x, sprite.y))


@dataclass(frozen=True)
class Bob:
    pixels: float = 3

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        return sprite.moved(0, round(self.pixels * np.sin(2 * np.pi * time)))


@dataclass(frozen=True)
class Gleam:
    """A band of light that crosses the thing once in each loop."""

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        paint, cover = coat_of(sprite)
        x, y = grid(cover.shape[1], cover.shape[0])
        band = np.exp(-((((x + y * 0.6) / cover.shape[1] - (time - 0.7) * 3) / 0.12) ** 2))[..., None]
        return Sprite.of(layers((paint + (1 - paint) * band * 0.55, cover)), sprite.x, sprite.y)


@dataclass(frozen=True)
class Motes:
    """Streaks of light that rise from a circle on the ground."""

    radius: float
    colour: Colour
    rise: int = 44

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        stencil = Stencil(160, 160)
        for number in range(9):
            angle, age = number * 2.4, (time + number * 0.37) % 1
            x, y = project(np.array([np.cos(angle), np.sin(angle), 0]) * self.radius) + np.array([80, 110])
            y -= age * self.rise
            stencil.stroke([(x, y), (x, y - 6)], [0.8, 2.4], float(np.sin(np.pi * age)))
        return Sprite.of(layers((self.colour, stencil.mask())), 80, 110).over(sprite)


def burning(whole: Mesh, ashes: Mesh, frames: int) -> list[Sprite]:
    """A glowing edge eats the model from the top down, with flames riding on it, until only the ashes lie there."""
    thicket, remains = render([whole, ashes])
    paint, cover = coat_of(thicket)
    x, y = grid(cover.shape[1], cover.shape[0])
    lasts = 0.5 + y / cover.shape[0] * 0.7 + noise(np.stack([x, y], -1) / 11, 2) * 0.16
    sprites = []
    for time in np.linspace(0, 1, frames)[:-1]:
        left = lasts - time * 1.1
        heat = ramp(left, (0, p.GLOW), (0.05, p.FLAME), (0.12, p.EMBER), (0.22, p.INK))
        picture = layers((paint, cover * (left > 0)), (heat, cover * (left > 0) * smoothstep(0.34, 0.16, left)))
        sprite = Sprite.of(picture, thicket.x, thicket.y).over(remains)
        for number, (across, down) in enumerate([(-14, -12), (20, -10), (-38, 0), (40, 2), (2, 14)]):
            height = (62 - number * 5) * np.sin(np.pi * (0.12 + time * 0.92)) + 4
            sprite = fire(height, time * 2 + number * 0.3, 3).moved(across, down - int(46 * (1 - time))).over(sprite)
        sprites.append(sprite)
    return [*sprites, remains]


@dataclass(frozen=True)
class Drowned:
    """Seen through moving water."""

    def __call__(self, sprite: Sprite, time: float) -> Sprite:
        sprite = padded(sprite, 3)
        paint, cover = coat_of(sprite)
        tinted = np.dstack([paint * 0.45 + np.array(p.darker(p.DEEP_SEA, 0.3)) * 0.5, cover * 0.55])
        rows = [
            shift(row, (1.5 * np.sin(number * 0.45 + 2 * np.pi * time), 0), order=1)
            for number, row in enumerate(tinted)
        ]
        return Sprite.of(np.array(rows), sprite.x, sprite.y)

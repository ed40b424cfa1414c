"""Sky, sea, fog and light, painted round the rendered subjects. A canvas is HEIGHT x WIDTH x 3, changed in place."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter, map_coordinates

from interface.camera import EYE, FOCAL, HEIGHT, HORIZON, WIDTH
from interface.drawing import Paint, ramp
from kit.noise import noise, smoothstep
from kit.palette import Colour

Y, X = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)
# The point of the sea that each pixel shows.
DISTANCE = EYE * FOCAL / np.maximum(Y - HORIZON, 1)
ACROSS = (X - WIDTH / 2) * DISTANCE / FOCAL


@dataclass(frozen=True)
class Hour:
    sky: Sequence[tuple[float, Colour]]  # by height, from 0 at the horizon to 1 at the top
    sun: tuple[float, float]
    glow: Colour
    cloud_shade: Colour
    cloud_light: Colour
    deep: Colour


def cover(canvas: np.ndarray, paint: Paint, mask: np.ndarray) -> None:
    canvas += (np.asarray(paint, np.float32) - canvas) * np.clip(mask, 0, 1)[..., None]


def lighten(canvas: np.ndarray, paint: Paint, mask: np.ndarray) -> None:
    canvas += (1 - canvas) * np.asarray(paint, np.float32) * np.clip(mask, 0, 1)[..., None]


def spot(at: Sequence[float] | np.ndarray, across: float, down: float | None = None) -> np.ndarray:
    return np.exp(-(((X[:1] - at[0]) / across) ** 2)) * np.exp(-(((Y[:, :1] - at[1]) / (down or across)) ** 2))


def wisps(across: float, down: float, seed: int, octaves: int = 4) -> np.ndarray:
    """Soft noise with features of this size. It is made small and enlarged."""
    place = np.stack([X[::3, ::3] / across, Y[::3, ::3] / down], -1)
    small = sum(noise(place * 2.1**octave, seed + octave) * 0.5**octave for octave in range(octaves))
    return np.asarray(Image.fromarray(np.float32(small)).resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))


def _cumulus(canvas: np.ndarray, hour: Hour, x: float, y: float, width: float, seed: int) -> None:
    """A heap of billows on a level base, lit on the side of the sun."""
    rng = np.random.default_rng(seed)
    window = np.s_[max(0, int(y - width)) : int(y + 30), max(0, int(x - width * 1.3)) : int(x + width * 1.3)]
    across, down = X[window], Y[window]
    depth = np.zeros_like(across)
    for place in rng.uniform(-1, 1, 220):
        room = (1 - abs(place)) ** 0.9 * (0.72 + 0.28 * np.sin(place * 7 + seed * 2))
        radius, rise = width * (0.028 + 0.085 * room * rng.uniform(0, 1) ** 2), width * 0.38 * room * rng.uniform(0, 1)
        inside = radius**2 - ((across - x - place * width) / 1.45) ** 2 - (down - y + rise) ** 2
        depth = np.maximum(depth, np.sqrt(np.maximum(inside, 0)))
    slope_y, slope_x = np.gradient(gaussian_filter(depth, 5))
    light = slope_x * np.sign(x - hour.sun[0]) * 0.4 - slope_y * 0.16 + 0.62 + (down - y) / width * 1.1
    paint = ramp(light, (0, hour.cloud_shade), (1, hour.cloud_light))
    cover(canvas[window], paint, gaussian_filter(np.float32(depth > 0), 1.5) * smoothstep(y + 14, y - 26, down) * 0.85)


def sky(hour: Hour, clouds: Sequence[tuple[float, float, float]]) -> np.ndarray:
    """`clouds` gives each heap's x, y and half its width."""
    height = (HORIZON - Y) / HORIZON
    canvas = ramp(height + np.abs(X - hour.sun[0]) / WIDTH * 0.36 * smoothstep(-0.3, 0.3, height), *hour.sky)
    lighten(canvas, hour.glow, spot(hour.sun, 520, 170) * 0.55)
    streaks = wisps(520, 44, 5, 5)
    lit = ramp(height - (streaks - np.roll(streaks, -7, 0)) * 1.2, (0.1, hour.cloud_light), (0.85, hour.cloud_shade))
    cover(canvas, lit, smoothstep(0.25, 0.8, streaks) * smoothstep(0.95, 0.4, height) * smoothstep(200, 900, X) * 0.6)
    for seed, (x, y, width) in enumerate(clouds):
        _cumulus(canvas, hour, x, y, width, seed)
    return canvas


@cache
def waves() -> tuple[np.ndarray, np.ndarray]:
    """The slopes of the swell and of the ripples on it, which fade out where they would be finer than a pixel."""
    place = np.stack([ACROSS[HORIZON:], DISTANCE[HORIZON:]], -1)
    swell, ripples = np.zeros_like(X), np.zeros_like(X)
    swell[HORIZON:] = noise(place / (5, 3), 1) * smoothstep(220, 80, DISTANCE[HORIZON:])
    swell[HORIZON:] += noise(place / (22, 16), 4) * 0.6 * smoothstep(600, 150, DISTANCE[HORIZON:])
    ripples[HORIZON:] = noise(place / (1.3, 0.7), 2) * smoothstep(130, 45, DISTANCE[HORIZON:])
    ripples[HORIZON:] += noise(place / (0.5, 0.3), 3) * 0.5 * smoothstep(75, 25, DISTANCE[HORIZON:])
    return swell, ripples


def sea(canvas: np.ndarray, hour: Hour, reflections: Sequence[np.ndarray]) -> None:
    """Fills the canvas below the horizon with the sky and the subjects, mirrored and broken by the waves."""
    swell, ripples = waves()
    near = np.clip((Y - HORIZON) / (HEIGHT - HORIZON), 0, 1)
    mirror = canvas[np.clip(2 * HORIZON - 1 - np.arange(HEIGHT), 0, HORIZON - 1)]
    for picture in reflections:
        cover(mirror, picture[..., :3] * 0.8, picture[..., 3])
    places = [Y + (swell * 0.7 + ripples) * near * 30, X + (ripples + swell * 0.5) * near * 26]
    water = np.stack(
        [map_coordinates(channel, places, order=1, mode="nearest") for channel in mirror.transpose(2, 0, 1)], -1
    )
    slope = swell * 0.55 + ripples * 0.7
    cover(water, hour.deep, 0.16 + near**0.7 * 0.52 + smoothstep(0.1, 0.3, slope) * 0.13)
    lighten(
        water,
        hour.cloud_light,
        smoothstep(-0.6, -0.75, slope) * 0.16 * (1 - near * 0.6) * (0.3 + spot(hour.sun, 600, 900)),
    )
    canvas[HORIZON:] = water[HORIZON:]


def glitter(canvas: np.ndarray, colour: Colour, at: Sequence[float] | np.ndarray, across: float, down: float) -> None:
    """A light's path on the water, in level dashes that grow as they come nearer."""
    window = np.s_[HORIZON:, max(0, int(at[0] - across * 3)) : int(at[0] + across * 3)]
    path = spot(at, across, down)[window]
    place = np.stack([ACROSS[window] / DISTANCE[window] ** 0.6 * 9, DISTANCE[window] ** -0.5 * 700], -1)
    dashes = smoothstep(0.72, 0.95, path * 0.8 + noise(place, 6) * 0.6 + waves()[1][window] * 0.2)
    lighten(canvas[window], colour, path * 0.3 + dashes * path**0.4 * 0.9)


def wake(at: np.ndarray, heading: float, length: float, beam: float) -> np.ndarray:
    """The crests that spread behind a bow, which points this many degrees from +x towards +y."""
    cos, sin = np.cos(np.radians(heading)), np.sin(np.radians(heading))
    x, y = ACROSS - at[0], -DISTANCE - at[1]
    astern, aside = np.maximum(-(x * cos + y * sin), 0), np.abs(y * cos - x * sin)
    swell, ripples = waves()
    inside = beam * np.sqrt(astern) * 0.42 + astern * 0.1 - aside + ripples * 0.16 + swell * 0.1
    crests = smoothstep(0.25, 0.75, np.cos(inside * 7.5 - 1.6) + ripples * 0.5) * np.exp(-np.maximum(inside, 0) * 0.6)
    return (
        (crests * 0.85 + 0.15)
        * smoothstep(-0.05, 0.1, inside)
        * smoothstep(length, 0, astern)
        * (astern > 0)
        * (Y > HORIZON)
    )


def shine(canvas: np.ndarray, colour: Colour, at: Sequence[float] | np.ndarray, radius: float) -> None:
    """A lamp's glare: a bright heart in a wide faint halo."""
    x, y, reach = int(at[0]), int(at[1]), int(radius * 6)
    window = np.s_[max(0, y - reach) : y + reach, max(0, x - reach) : x + reach]
    distance = np.hypot(X[window] - at[0], Y[window] - at[1]) / radius
    lighten(canvas[window], colour, smoothstep(6, 2, distance) * 0.85 / (1 + distance**2))
    lighten(canvas[window], (1, 0.95, 0.75), np.exp(-((distance * 3.2) ** 2)))

"""The game's name, in flared capitals, under a lantern and over its wake.

A letter is a list of outlines on a body 100 high, with y down.
"""

from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter, shift

from interface.drawing import Stencil, coat_of, embossed, grid, grown, layers, ramp
from interface.icons import SOURCES, lit_lantern
from kit import palette as p
from kit.noise import smoothstep
from kit.output import File, Output
from kit.shapes import curve
from kit.sprite import Sprite, save_png
from things.parts import GOLD, flame_outline

WIDTH, HEIGHT = 960, 380
THICK, THIN = 17, 8.5
BASELINE, ARCH = 281, 14
NIGHT = p.rgb("#171a3c")


def stem(top: float, foot: float, width: float, serifs: tuple[float, float] = (9, 9)) -> np.ndarray:
    """From the x of its top to the x of its foot. It narrows a little at the waist, and flares into its serifs."""
    y = 50 - 50 * np.cos(np.linspace(0, np.pi, 40))
    flare = [
        serif * np.minimum(np.exp((2 - depth) / 4.5), 1) for serif, depth in zip(serifs, (y, 100 - y), strict=True)
    ]
    half = width / 2 * (1 - 0.1 * np.sin(y * np.pi / 100)) + flare[0] + flare[1]
    x = top + (foot - top) * y / 100
    return np.concatenate([np.stack([x - half, y], 1), np.stack([x + half, y], 1)[::-1]])


def arm(start: float, end: float, y: float, up: float, down: float) -> np.ndarray:
    """A level bar whose end flares up and down by so much."""
    x = np.linspace(start, end, 30)
    flare = np.exp(-np.abs(x - end) / 5)
    return np.concatenate(
        [np.stack([x, y - THIN / 2 - up * flare], 1), np.stack([x, y + THIN / 2 + down * flare], 1)[::-1]]
    )


def sweep(points: list[tuple[float, float]], widths: list[float]) -> np.ndarray:
    line = curve(points, 40)
    along = np.gradient(line, axis=0)
    across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    half = curve([(width / 2,) for width in widths], 40)
    return np.concatenate([line + across * half, (line - across * half)[::-1]])


TOP, FOOT = THIN / 2, 100 - THIN / 2
# Each letter's advance, and its outlines. A flame stands for the bar of the A.
LETTERS: dict[str, tuple[float, list[np.ndarray]]] = {
    "L": (76, [stem(17, 17, THICK), arm(17, 70, FOOT, 22, 0)]),
    "A": (
        99,
        [
            stem(42, 12, THIN + 1, (0, 9)),
            stem(46, 79, THICK, (0, 9)),
            np.array(flame_outline(14)) * (0.95, -1.15) + (43, 76),
        ],
    ),
    "N": (92, [stem(13, 13, THIN + 1), stem(16, 71, THICK + 3, (3, 0)), stem(76, 76, THIN + 1, (9, 0))]),
    "T": (84, [stem(40, 40, THICK, (0, 10)), arm(40, 2, TOP, 0, 20), arm(40, 78, TOP, 0, 20)]),
    "E": (77, [stem(17, 17, THICK), arm(17, 66, TOP, 0, 17), arm(17, 55, 48, 7, 7), arm(17, 70, FOOT, 20, 0)]),
    "R": (
        87,
        [
            stem(17, 17, THICK),
            sweep([(18, TOP), (44, 6), (61, 26), (46, 49), (20, 53)], [THIN, 10, THICK, 10, 7]),
            sweep([(38, 51), (54, 73), (74, 103), (100, 120), (132, 119)], [13, THICK, 15, 9, 1]),
        ],
    ),
    "W": (
        114,
        [
            stem(15, 40, THICK, (9, 0)),
            stem(65, 44, THIN, (0, 0)),
            stem(67, 91, THICK, (0, 0)),
            stem(120, 95, THIN + 1, (9, 0)),
        ],
    ),
    "K": (
        89,
        [
            stem(17, 17, THICK),
            sweep([(22, 56), (46, 30), (68, 4)], [8, THIN, 11]),
            arm(68, 54, 2, -2, -2) * (1, 0.6) + (0, 1.3),
            arm(60, 82, 2, -2, -2) * (1, 0.6) + (0, 1.3),
            sweep([(33, 44), (52, 72), (76, 104), (108, 121), (148, 117)], [14, THICK + 1, 15, 9, 1]),
        ],
    ),
}


def _name() -> np.ndarray:
    outlines, x = [], 0.0
    for place, letter in enumerate("LANTERNWAKE"):
        advance, shapes = LETTERS[letter]
        size = 1.24 if place == 0 else 1
        outlines += [(shape - (0, 100)) * size + (x, 0) for shape in shapes]
        x += advance * size + 3
    stencil = Stencil(WIDTH, HEIGHT)
    for outline in outlines:
        across = outline[:, 0] / x * 2 - 1
        rise = ARCH * (1 - across**2)
        stencil.fill(np.stack([WIDTH / 2 + across * (WIDTH / 2 - 26), BASELINE + outline[:, 1] * 1.04 - rise], 1))
    return stencil.mask()


def _mirrored(stencil: Stencil) -> np.ndarray:
    return np.maximum(stencil.mask(), stencil.mask()[:, ::-1])


def _rays() -> np.ndarray:
    stencil = Stencil(WIDTH, HEIGHT)
    for degrees, length in ((-14, 150), (2, 250), (17, 150), (34, 128), (54, 92)):
        way = np.array([np.cos(np.radians(degrees)), -np.sin(np.radians(degrees))])
        stencil.stroke(np.linspace(way * 58, way * length, 8) + np.array([WIDTH / 2, 104]), [2, 6, 4, 2.4, 0.8])
    return _mirrored(stencil)


def _wake() -> np.ndarray:
    stencil = Stencil(WIDTH, HEIGHT)
    for y, reach in ((312, 280), (332, 170), (351, 72)):
        x = np.linspace(0, reach, 60)
        stencil.stroke(np.stack([WIDTH / 2 + x, y + 4.5 * np.cos(x / 13)], 1), [7, 6, 4, 0.8])
    return _mirrored(stencil)


def _write(path: Path) -> None:
    x, y = grid(WIDTH, HEIGHT)
    y += HEIGHT / 2
    name, rays, wake = _name(), _rays(), _wake()
    paint, lantern = coat_of(lit_lantern(148, 2).framed(WIDTH // 2, 80, WIDTH // 2, HEIGHT - 80))
    height = y - BASELINE + ARCH * (1 - (x / (WIDTH / 2)) ** 2)
    gilt = ramp(height, (-104, p.WHITE), (-62, p.rgb("#ffe9a8")), (-25, GOLD), (15, p.AMBER))
    edge = grown(name, 3.2)
    picture = layers(
        (NIGHT, gaussian_filter(shift(np.maximum(edge, wake), (4, 0), order=0), 6) * 0.65),
        (p.FLAME, smoothstep(100, 0, np.hypot(x * 0.7, y - 100)) ** 2 * 0.7),
        (p.GLOW, rays),
        (NIGHT, np.max([edge, shift(edge, (3, 0), order=0), grown(lantern, 2.4), grown(wake, 2) * 0.7], axis=0)),
        (ramp(np.abs(x), (0, p.GLOW), (90, GOLD), (220, p.SHALLOWS)), wake),
        embossed(name, gilt, 1.3),
        (paint, lantern),
    )
    save_png(Sprite.of(picture).image(), path, palette=False)


def outputs() -> list[Output]:
    return [File("ui/logo.png", _write, ["interface/logo.py", *SOURCES])]

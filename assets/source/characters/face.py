"""Heads, expressions and hair, on a ball of radius 1 about the origin."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.palette import Colour
from kit.shapes import ball, curve, loft, polygon, tube

FAIR, TAN, BROWN, DEEP = p.rgb("#f4c7a1"), p.rgb("#e0a678"), p.rgb("#bd8159"), p.rgb("#a06a4a")
BLUSH, MOUTH, SKIN_SHADE = p.rgb("#ee6f62"), p.rgb("#7a2c35"), p.rgb("#8c4a4c")
SIDES = (-1, 1)


@dataclass(frozen=True)
class Expression:
    lids: float = 0  # 0 is wide open; 1 is shut
    laughing: bool = False  # shut eyes arch upwards
    worry: float = 0  # raises the inner ends of the brows; below 0 is a frown
    brows: tuple[float, float] = (0, 0)  # how far the left and the right are raised
    smile: float = 0.6
    gape: float = 0
    smirk: float = 0
    mouth_width: float = 0.2


@dataclass(frozen=True)
class Face:
    skin: Colour = FAIR
    brow: Colour = p.WOOD_DARK
    brow_weight: float = 0.035
    nose: float = 0.11
    eye: float = 1.0
    blush: float = 0.55
    freckled: bool = False
    lined: bool = False


def on_face(across: np.ndarray | float, up: np.ndarray | float, radius: float = 1.015) -> np.ndarray:
    """Points on the head, by their angles in radians from the middle of the face."""
    across, up = np.broadcast_arrays(across, up)
    return radius * np.stack([np.cos(across) * np.cos(up), np.sin(across) * np.cos(up), np.sin(up)], axis=-1)


def _patch(across: np.ndarray, up: np.ndarray, colour: Colour, radius: float = 1.015) -> Mesh:
    rings = [
        on_face(across.mean() + (across - across.mean()) * size, up.mean() + (up - up.mean()) * size, radius)
        for size in (1, 0.5, 0)
    ]
    return loft(np.array(rings), colour)


_AROUND = np.linspace(0, 2 * np.pi, 18, endpoint=False)
_ALONG = np.linspace(-1, 1, 7)


def _dot(across: float, up: float, size: float, colour: Colour, radius: float = 1.015) -> Mesh:
    return _patch(across + size * np.cos(_AROUND), up + size * np.sin(_AROUND), colour, radius)


def _line(across: np.ndarray, up: np.ndarray, weight: float, colour: Colour) -> Mesh:
    return tube(on_face(across, up), (weight * 0.6, weight, weight, weight * 0.6), colour, 5)


def _eye(face: Face, look: Expression, side: int) -> Mesh:
    middle, width, height = side * 0.41, 0.125 * face.eye, 0.185 * face.eye
    if look.lids >= 1:
        arch = (0.11 if look.laughing else -0.06) * (1 - _ALONG**2)
        return _line(middle + 0.15 * _ALONG, arch - 0.05, 0.042, p.INK)
    across = width * np.cos(_AROUND)
    lid, slope = height * (1 - 2 * look.lids), -side * look.worry * 0.35
    parts = [_patch(middle + across, np.minimum(height * np.sin(_AROUND), lid + slope * across), p.INK)]
    parts.append(_dot(middle + 0.035, min(height * 0.42, lid - 0.06), 0.043 * face.eye, p.WHITE, 1.03))
    if look.lids > 0.1:
        lash = _ALONG * width * 1.3
        parts.append(_line(middle + lash, lid + slope * lash, 0.028, p.INK))
    return join(parts)


def _brow(face: Face, look: Expression, side: int) -> Mesh:
    up = 0.31 + look.brows[side > 0] - 0.06 * look.worry * _ALONG + 0.03 * (1 - _ALONG**2)
    return _line(side * (0.42 + 0.16 * _ALONG), up, face.brow_weight, face.brow)


def _mouth(look: Expression) -> Mesh:
    def lip(along: np.ndarray) -> np.ndarray:
        return -0.36 + 0.11 * look.smile * (along**2 - 0.6) + 0.05 * look.smirk * along

    if not look.gape:
        return _line(look.mouth_width * _ALONG, lip(_ALONG), 0.03, MOUTH)
    along, opening = np.cos(_AROUND), np.sin(_AROUND) * 0.22 * look.gape
    up = lip(along) + np.where(opening > 0, opening * 0.5 * (1 - look.smile), opening)
    tongue = _patch(along * look.mouth_width * 0.5, up.min() + 0.055 * look.gape + opening * 0.2, BLUSH, 1.025)
    return _patch(look.mouth_width * along, up, MOUTH) + tongue


@cache
def head(face: Face, look: Expression) -> Mesh:
    """It glows, with its shading painted on: lit by the sun, a face under a hat would be lost in blue shade."""
    skin = ball(1, face.skin, points=700)
    skin = skin.paint(SKIN_SHADE, lambda at: 0.42 * smoothstep(0.95, -0.5, at @ np.array([0.9, 0.25, 0.2])))
    skin = skin.paint(SKIN_SHADE, lambda at: 0.3 * smoothstep(0.3, 0.7, at[..., 2]))
    cheeks = on_face(np.array([-0.66, 0.66]), -0.26, 1)
    skin = skin.paint(
        BLUSH,
        lambda at: face.blush * smoothstep(0.3, 0.08, np.linalg.norm(at[..., None, :] - cheeks, axis=-1).min(axis=-1)),
    )
    shade = p.mix(face.skin, SKIN_SHADE, 0.35)
    nose = ball((face.nose, face.nose * 1.1, face.nose * 0.9), face.skin, on_face(0, -0.15, 1.02))
    parts = [skin, nose.gradient(p.mix(shade, BLUSH, 0.45), p.mix(face.skin, BLUSH, 0.1)), _mouth(look)]
    for side in SIDES:
        parts += [_eye(face, look, side), _brow(face, look, side)]
        parts.append(ball((0.13, 0.14, 0.2), p.mix(shade, BLUSH, 0.15), (0.05, side * 1.0, -0.12), 30))
        if face.freckled:
            parts += [_dot(side * a, u, 0.02, SKIN_SHADE) for a, u in ((0.5, -0.27), (0.62, -0.22), (0.64, -0.33))]
        if face.lined:
            parts += [_line(side * (0.68 + 0.06 * _ALONG), rise * (2 + _ALONG), 0.013, shade) for rise in (0.02, -0.03)]
            parts.append(_line(side * (0.43 + 0.11 * _ALONG), -0.25 + 0.035 * _ALONG**2, 0.013, shade))
    return join(parts).finish("glow")


def hair(colour: Colour, fringe: float = 0.55, nape: float = -1.0, locks: int = 14, puff: float = 1.1) -> Mesh:
    """A cap whose edge is at `fringe` over the face and at `nape` behind, in radians above the eyes."""
    across = np.linspace(-np.pi, np.pi, locks * 4, endpoint=False)
    lock = np.abs(np.sin(across * locks / 2 + 0.9))
    edge = fringe + (nape - fringe) * smoothstep(0.7, 1.55, np.abs(across)) - 0.13 * lock
    rows = [on_face(across, edge, 0.98)]
    rows += [
        on_face(across, edge + (np.pi / 2 - edge) * share, puff) * (1 + 0.05 * lock[:, None] * (1 - share))
        for share in (0.03, 0.2, 0.4, 0.6, 0.8, 0.98)
    ]
    return loft(np.array(rows), colour).smooth() + polygon(rows[-1], colour)


def moustache(colour: Colour, size: float = 1, droop: float = 0.1) -> Mesh:
    path = curve([(1.05, 0.02, -0.27), (1.0, 0.3 * size, -0.33), (0.86, 0.62 * size, -0.28 - droop)], 7)
    half = tube(path, (0.08 * size, 0.14 * size, 0.11 * size, 0.02), colour)
    return half + half.scale(1, -1, 1)


def beard(colour: Colour, length: float = 0.4, puff: float = 0.3) -> Mesh:
    """Curls from ear to ear, under the mouth."""
    curls = [
        ball((puff, puff, puff * 1.15), colour, on_face(across, -0.88 + 0.3 * across**2, 0.98), 40)
        for across in np.linspace(-1.35, 1.35, 9)
    ]
    return join([*curls, ball((0.36, 0.5, length), colour, (0.6, 0, -0.66 - length * 0.75))])

"""The gloom moth: pale, furred and faintly luminous, so that it shows in the dark."""

import numpy as np
from scipy.ndimage import gaussian_filter

from characters.face import SIDES
from characters.motion import Pose, wave
from characters.sheets import Action, clips, contoured, headed, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, curve, loft, spread, tube
from kit.sprite import PIXELS_PER_HEIGHT, Sprite
from kit.tsx import Value

PALE, DUSK, EYESPOT = p.rgb("#eeeafa"), p.rgb("#9d90cc"), p.rgb("#a5f3ee")
HOVER = 60 / PIXELS_PER_HEIGHT
FRAMES = 8
# Night multiplies the picture, so only a light of its own keeps the moth pale.
SHEEN: dict[str, Value] = {"light": p.rgb("#3c3866"), "light_radius": 1.2, "light_at": "0,-60"}


def wing(length: float, width: float, colour: Colour, spot: Colour, edge: Colour) -> Mesh:
    """A level wing from the origin along +y, with an eye near its tip."""
    along, across = np.meshgrid(np.sin(np.linspace(0, np.pi / 2, 26)), np.linspace(-1, 1, 21), indexing="ij")
    breadth = width * 1.75 * (along + 0.03) ** 0.9 * np.sqrt(1 - along**3)
    scallops = 1 + 0.035 * np.cos(across * 3 * np.pi) * along**3
    points = np.stack([across * breadth, along * length * scallops, -0.12 * width * across**2], axis=-1)
    eye = np.array([0, length * 0.66, 0])

    def within(radius: float, at: np.ndarray) -> np.ndarray:
        return smoothstep(radius + 0.07, radius - 0.07, np.linalg.norm(at - eye, axis=-1) / width)

    skin = loft(points, colour, closed=False).smooth()
    skin = skin.paint(p.darker(edge, 0.35), lambda at: smoothstep(0.52, 0, at[..., 1] / length))
    skin = skin.paint(edge, lambda at: 0.7 * smoothstep(0.84, 1, at[..., 1] / length))
    skin = skin.paint(edge, lambda at: 0.3 * np.sin(at[..., 1] / length * 24 + np.abs(at[..., 0]) / width * 3))
    return skin.paint(p.darker(edge, 0.45), lambda at: within(0.52, at)).paint(spot, lambda at: within(0.3, at))


def antenna(colour: Colour) -> Mesh:
    stem = curve([(0, 0, 0), (0.03, 0.03, 0.08), (0.02, 0.1, 0.15)], 16)
    barbs = [
        tube([at + np.array([0, -1, 0.8]) * size, at, at + np.array([0, 1, -0.5]) * size], 0.005, colour, 4)
        for at, size in zip(stem[4:], 0.026 * np.sin(np.linspace(0.5, 2.9, 12)), strict=True)
    ]
    return join([tube(stem, 0.006, colour, 6), *barbs])


def _tail() -> Mesh:
    path = curve([(-0.17, 0.17, 0), (-0.3, 0.16, 0), (-0.42, 0.21, 0)], 7)
    return tube(path, (0.05, 0.016, 0.026, 0.004), p.mix(PALE, DUSK, 0.6)).scale(1, z=0.2)


def _body() -> Mesh:
    fur = [
        ball(0.034, p.mix(PALE, DUSK, i % 3 / 5), at * (0.045, 0.075, 0.06) + (0.04, 0, 0), 20)
        for i, at in enumerate(spread(30))
    ]
    rings = [
        ball(0.06 - 0.008 * i, DUSK if i % 2 else PALE, (-0.04 - 0.042 * i, 0, -0.004 * i * i), 30) for i in range(5)
    ]
    coat = join([*fur, *rings, ball(0.068, PALE, (0.14, 0, 0))])
    eyes = [ball(0.031, p.INDIGO, (0.15, side * 0.036, -0.04), 30) for side in SIDES]
    feelers = [antenna(PALE).turn(y=85).scale(1.15, side * 1.15, 1.15).move(0.18, side * 0.02, 0) for side in SIDES]
    return join([coat.paint(DUSK, lambda at: 0.3 - at[..., 0] * 2), *eyes, *feelers])


def moth(pose: Pose, direction: str) -> Mesh:
    def beating(blade: Mesh, lag: float) -> Mesh:
        """The tip trails the root, which makes the beat soft."""

        def bend(points: np.ndarray) -> np.ndarray:
            x, y, z = points.T
            angle = np.radians(8 + 44 * np.sin(2 * np.pi * (pose.ripple - lag - y * 0.3)))
            return np.stack([x, y * np.cos(angle), z + y * np.sin(angle)], axis=1)

        return blade.warp(bend)

    fore = beating(wing(0.46, 0.125, PALE, EYESPOT, DUSK).turn(2).move(0.07, 0.02, 0.01), 0)
    hind = beating(wing(0.34, 0.14, p.mix(PALE, DUSK, 0.4), PALE, DUSK).turn(40).move(0.02, 0.02, 0) + _tail(), 0.04)
    whole = join([_body(), fore, hind, (fore + hind).scale(1, -1, 1)]).finish("glow")
    # It hangs upright, with its face or its back to the camera, so that its wings are never seen edge on.
    coming = direction in ("se", "sw")
    upright = whole.turn(y=-108 if coming else -58).turn(x=-12).turn(22 if coming else -22)
    return headed(upright, direction).move(z=HOVER + pose.rise)


def darter(pose: Pose, direction: str) -> Mesh:
    """Small and hot-coloured, since it is too quick to outrun."""
    return moth(pose, direction).paint(p.rgb("#ffb020"), 0.6).move(z=-HOVER).scale(0.8).move(z=HOVER)


def _dusty(sprite: Sprite, frame: int) -> Sprite:
    """A haze of wing dust."""
    wide = sprite.framed(*(side + 9 for side in sprite.reach))
    haze = np.zeros(wide.pixels.shape)
    haze[..., :3] = p.mix(PALE, DUSK, 0.4)
    haze[..., 3] = 0.5 * gaussian_filter(wide.pixels[..., 3] / 255, 4)
    return contoured(sprite, frame).faded(0.95).over(Sprite.of(haze, wide.x, wide.y))


def outputs() -> list[Output]:
    poses = [Pose(rise=-0.035 * wave(frame / FRAMES - 0.1), ripple=frame / FRAMES) for frame in range(FRAMES)]
    flutter = Action("idle", poses, [(frame, 75) for frame in range(FRAMES)], SHEEN)
    buzz = Action(
        "idle", poses[::2], [(frame, 45) for frame in range(FRAMES // 2)], SHEEN | {"light": p.rgb("#a06428")}
    )
    return [
        sheet("moth", clips("moth", moth, [flutter], retouch=_dusty)),
        sheet("darter", clips("darter", darter, [buzz], retouch=_dusty)),
    ]

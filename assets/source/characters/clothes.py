"""Garments that several characters wear, and how cloth follows a body."""

import numpy as np

from characters.motion import Pose
from kit import palette as p
from kit.mesh import Mesh, Point, join
from kit.palette import Colour
from kit.shapes import Outline, ball, curve, lathe, loft, ring, tube


class Coat:
    """A round body through (radius, z) pairs, from the hem up to the neck, with the hips at z = 0."""

    def __init__(self, *profile: tuple[float, float], folds: float = 0.05) -> None:
        self.radii, self.heights = curve(profile, 14).T
        self.folds = folds

    def at(self, degrees: np.ndarray | float, z: float, proud: float = 0) -> np.ndarray:
        """The surface, at an angle from the front."""
        angle = np.radians(degrees)
        low = np.interp(z, (self.heights[0], self.heights[-1]), (1, 0))
        radius = np.interp(z, self.heights, self.radii) * (1 + self.folds * low**2 * np.cos(angle * 9)) + proud
        return np.stack([radius * np.cos(angle), radius * np.sin(angle), np.full_like(angle, z)], axis=-1)

    def cloth(self, colour: Colour) -> Mesh:
        rows = np.array([self.at(np.arange(0, 360, 10), z) for z in self.heights])
        skin = loft(np.array([rows[0] * (0, 0, 1), rows[0], *rows, rows[-1] * (0, 0, 1)]), colour)
        return skin.smooth().gradient(p.darker(colour, 0.06), p.lighter(colour, 0.12))

    def panel(self, colour: Colour, low: float, high: float, span: tuple[float, float] = (180, 180)) -> Mesh:
        """A belt, or with `span` (degrees to each side, at the bottom and the top) an apron."""
        steps = np.linspace((low, span[0]), (high, span[1]), 10)
        rows = [self.at(np.linspace(-half, half, 37), z, 0.013) for z, half in steps]
        return loft(np.array(rows), colour, closed=False).smooth()

    def buttons(self, colour: Colour, heights: Point, degrees: Point = (0,), size: float = 0.02) -> Mesh:
        return join(ball(size, colour, self.at(angle, z, 0.008), 24) for z in heights for angle in degrees)

    def strap(self, colour: Colour, low: float, high: float) -> Mesh:
        """Over one shoulder and down to the other hip."""
        angles = np.arange(0, 361, 20)
        path = [self.at(a, low + (high - low) * (1 + np.sin(np.radians(a))) / 2, 0.006) for a in angles]
        return tube(path, 0.018, colour, 5)


def draped(clothes: Mesh, pose: Pose, neck: float) -> Mesh:
    """Swings, lifts and ripples a garment: not at all at the neck, and most at the hem."""

    def blow(points: np.ndarray) -> np.ndarray:
        x, y, z = points.T
        loose = np.clip((neck - z) / (neck - z.min()), 0, 1) ** 1.6
        behind = (1 - x / (np.hypot(x, y) + 1e-6)) / 2
        waves = np.sin(2 * np.pi * pose.ripple + 3 * np.arctan2(y, x)) * (0.004 + 0.03 * pose.wind)
        flare = 1 + 0.07 * pose.flounce * loose
        back = pose.wind * loose * (0.04 + 0.13 * behind)
        up = loose * (pose.wind * 0.09 * behind + 0.022 * pose.flounce + waves * (0.4 + behind))
        return np.stack([x * flare - back, y * flare + 0.022 * pose.sway * loose, z + up], axis=1)

    return clothes.warp(blow)


def flopped(hat: Mesh, pose: Pose, floppiness: float) -> Mesh:
    """Bends a hat's crown and flaps its brim, in the units of the head."""

    def bend(points: np.ndarray) -> np.ndarray:
        crown = np.clip(points[:, 2:] - 1, 0, None) ** 2 * floppiness
        brim = np.clip(np.hypot(points[:, :1], points[:, 1:2]) - 1.1, 0, None) * floppiness
        lag = np.array([0.07 * pose.flounce - 0.1 * pose.wind, 0.09 * pose.sway, 0.07 * pose.flounce])
        return points + crown * lag + brim * np.array([0, 0, 0.14 * pose.flounce])

    return hat.warp(bend)


def streamer(root: Point, length: float, pose: Pose, lag: float = 0, hang: float = 32, aside: float = 0) -> np.ndarray:
    """The path of something that hangs down the back, `hang` degrees out, and streams in the wind."""
    along = np.linspace(0, 1, 12)
    flutter = np.sin(2 * np.pi * (pose.ripple - lag - along * 0.9))
    angle = np.radians(hang + (82 - hang) * pose.wind**0.5 + (5 + 32 * pose.wind) * flutter * along**0.5)
    sideways = aside + 0.3 * pose.sway * np.cos(along * 3)
    steps = np.stack([-np.sin(angle), sideways, -np.cos(angle)], axis=1) * length / len(along)
    return np.asarray(root) + np.cumsum(steps, axis=0) - steps[0]


def ribbon(path: np.ndarray, width: float, colour: Colour, stripe: Colour) -> Mesh:
    """A scarf's end. It is rolled a little, so that it never vanishes edge on."""
    section = np.array([(0, -0.9, 0.6), (-0.5, 0.2, 0.4), (0, 0.9, -0.6), (0.5, -0.2, -0.4)]) * width / 2
    rows = np.array(
        [point + section * size for point, size in zip(path, np.linspace(0.7, 1.2, len(path)), strict=True)]
    )
    return join([loft(rows[:-2], colour), loft(rows[-3:-1], stripe), loft(rows[-2:], colour)]).smooth()


def boot(colour: Colour, size: float = 1, height: float = 0.13, cuff: Colour | None = None) -> Mesh:
    toe = ball((0.095, 0.062, 0.055), colour, (0.032, 0, 0.04), 50).warp(lambda at: np.maximum(at, (-1, -1, 0)))
    shaft = lathe([(0.052, 0.01), (0.056, height / size)], colour, sides=10)
    top = ring(0.052, 0.016, cuff or p.lighter(colour, 0.2), (0, 0, height / size), 10)
    return join([toe, shaft, top]).scale(size)


def turned(profile: Outline, colour: Colour, at: Point = (0, 0, 0)) -> Mesh:
    """A rounded shape through a few (radius, z) pairs."""
    # A point would have no normal, and render black.
    return lathe([(max(radius, 0.01), z) for radius, z in curve(profile, 12)], colour, at, 20)


def brim(inner: float, outer: float, colour: Colour, droop: float = 0, front: float = 0, tail: float = 0) -> Mesh:
    """A hat's brim, with thickness. `front` turns it up over the face, and `tail` lengthens it behind."""
    angle = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    ahead, behind = np.clip(np.cos(angle), 0, 1) ** 2, np.clip(-np.cos(angle), 0, 1) ** 2
    rows = []
    for out, up in ((0, 0.06), (0.5, 0.05), (0.95, 0.05), (1.02, 0), (0.95, -0.05), (0, -0.06)):
        radius = inner + out * (outer - inner + tail * behind - 0.35 * front * ahead)
        z = up + out**2 * (front * ahead - droop * (1 - ahead) + 0.035 * np.sin(3 * angle + 1))
        rows.append(np.stack([radius * np.cos(angle), radius * np.sin(angle), z], axis=1))
    return loft(np.array(rows), colour).smooth()


def worn(hat: Mesh, height: float = 0.55, back: float = 14, askew: float = 0) -> Mesh:
    """Sets a hat on the head, pushed back so that the face shows from above."""
    return hat.move(z=height).turn(y=-back, x=askew)

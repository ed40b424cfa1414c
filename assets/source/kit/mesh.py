"""Coloured triangle meshes in map space: x to the screen's lower right, y to its lower left, z up, one unit a cell."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np

from kit.noise import hashed, noise, smoothstep
from kit.palette import Colour

Point = Sequence[float] | np.ndarray

# "ghost" is unseen but shades the model, and "cutter" also erases what lies behind it: both stand in for neighbours.
Finish = Literal["matte", "grain", "gloss", "metal", "glow", "glass", "ghost", "cutter"]
FINISHES: tuple[Finish, ...] = get_args(Finish)


@dataclass(frozen=True, eq=False)
class Mesh:
    """Immutable: every method returns a new mesh, so calls chain and parts can be reused."""

    points: np.ndarray
    triangles: np.ndarray
    colours: np.ndarray  # for each corner of each triangle
    smoothed: np.ndarray
    finishes: np.ndarray

    @staticmethod
    def of(points: Sequence[Point] | np.ndarray, faces: Iterable[Sequence[int]] | np.ndarray, colour: Colour) -> Mesh:
        """A mesh of convex faces."""
        fans = [(face[0], face[i], face[i + 1]) for face in faces for i in range(1, len(face) - 1)]
        count = len(fans)
        return Mesh(
            np.asarray(points, float).reshape(-1, 3),
            np.array(fans, np.int32).reshape(-1, 3),
            np.full((count, 3, 3), colour, np.float32),
            np.zeros(count, bool),
            np.zeros(count, np.int8),
        )

    def __add__(self, other: Mesh) -> Mesh:
        return join([self, other])

    @property
    def corners(self) -> np.ndarray:
        return self.points[self.triangles]

    @property
    def normals(self) -> np.ndarray:
        """One for each triangle; the sign depends on the winding."""
        corners = self.corners
        cross = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        return cross / (np.linalg.norm(cross, axis=1, keepdims=True) + 1e-12)

    def digest(self) -> str:
        sha = hashlib.sha256()
        for part in (self.points * 2048, self.triangles, self.colours * 255, self.smoothed, self.finishes):
            sha.update(np.rint(part).astype(np.int32).tobytes())
        return sha.hexdigest()

    def where(self, keep: np.ndarray) -> Mesh:
        """Only the triangles that a mask keeps."""
        used, triangles = np.unique(self.triangles[keep], return_inverse=True)
        return Mesh(
            self.points[used], triangles.reshape(-1, 3), self.colours[keep], self.smoothed[keep], self.finishes[keep]
        )

    def visible(self) -> Mesh:
        return self.where(self.finishes < FINISHES.index("ghost"))

    def warp(self, function: Callable[[np.ndarray], np.ndarray]) -> Mesh:
        """Maps the N x 3 points through a function."""
        return replace(self, points=function(self.points))

    def move(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return replace(self, points=self.points + np.array([x, y, z]))

    def scale(self, x: float, y: float | None = None, z: float | None = None) -> Mesh:
        """About the origin; an axis left out follows x, and a negative factor mirrors."""
        return replace(self, points=self.points * (x, x if y is None else y, x if z is None else z))

    def turn(self, z: float = 0, *, x: float = 0, y: float = 0, about: Point = (0, 0, 0)) -> Mesh:
        """Degrees about x (+y to +z), then y (+z to +x), then z (+x to +y)."""
        points = self.points - about
        for degrees, a, b in ((x, 1, 2), (y, 2, 0), (z, 0, 1)):
            if degrees:
                cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
                points[:, a], points[:, b] = (
                    points[:, a] * cos - points[:, b] * sin,
                    points[:, a] * sin + points[:, b] * cos,
                )
        return replace(self, points=points + about)

    def swap_xy(self) -> Mesh:
        """Makes the twin along y of a model that runs along x."""
        return replace(self, points=self.points[:, [1, 0, 2]])

    def rough(self, amount: float, size: float = 0.3, seed: int = 0) -> Mesh:
        """Pushes the points about by noise whose features are `size` wide."""
        push = np.stack([noise(self.points / size, seed * 3 + axis) for axis in range(3)], axis=1)
        return replace(self, points=self.points + push * amount)

    def smooth(self, smoothed: bool = True) -> Mesh:
        return replace(self, smoothed=np.full_like(self.smoothed, smoothed))

    def finish(self, finish: Finish) -> Mesh:
        return replace(self, finishes=np.full_like(self.finishes, FINISHES.index(finish)))

    def paint(self, colour: Colour, share: float | Callable[[np.ndarray], np.ndarray] = 1.0) -> Mesh:
        """Blends in a colour. `share` may be a function of position (x, y, z on the last axis), giving 0..1."""
        weight = np.clip(share(self.corners), 0, 1)[..., None].astype(np.float32) if callable(share) else share
        return replace(self, colours=self.colours + (np.array(colour, np.float32) - self.colours) * weight)

    def gradient(self, bottom: Colour, top: Colour) -> Mesh:
        low, span = self.points[:, 2].min(), np.ptp(self.points[:, 2]) + 1e-9
        return self.paint(bottom).paint(top, lambda at: (at[..., 2] - low) / span)

    def mottle(self, colour: Colour, size: float = 0.3, share: float = 0.6, seed: int = 0) -> Mesh:
        """Soft blotches of a colour; they are as fine as the mesh is."""
        return self.paint(colour, lambda at: smoothstep(-0.1, 0.6, noise(at / size, seed)) * share)

    def facets(self, amount: float = 0.06, seed: int = 0) -> Mesh:
        """Makes each flat face a little lighter or darker."""
        shade = 1 + amount * hashed(np.rint(self.normals * 12), seed)
        return replace(self, colours=self.colours * shade[:, None, None])

    def topped(self, colour: Colour, flatter_than: float = 0.75, above: float = 0) -> Mesh:
        """Colours the level faces: moss on rocks, snow on roofs."""
        level = (np.abs(self.normals[:, 2]) > flatter_than) & (self.corners[..., 2].mean(axis=1) > above)
        return self.paint(colour, lambda _: np.repeat(level[:, None], 3, axis=1))


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes) or [Mesh.of([], [], (0, 0, 0))]
    starts = np.cumsum([0] + [len(part.points) for part in parts])
    return Mesh(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=False)]),
        np.concatenate([part.colours for part in parts]),
        np.concatenate([part.smoothed for part in parts]),
        np.concatenate([part.finishes for part in parts]),
    )

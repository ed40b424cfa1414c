"""Cliffs of overlapping crags, in any rock and under any turf.

The world is flat, so height is a trick of the view: a cliff `rise` cells high stands on its foot cell, and its lip
fades into the ground of the cell `rise` steps back along both axes. It belongs in a background layer, and is a wall or
a drop according to which side can be walked on.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from kit import palette as p
from kit.foliage import MEADOW, Ramp, crown, shades, tuft
from kit.mesh import Mesh, Point, join
from kit.noise import noise, smoothstep
from kit.palette import Colour
from kit.shapes import blob, hull, polygon, rock
from kit.sprite import CELL_HEIGHT, PIXELS_PER_HEIGHT, Sprite, unproject
from kit.tileset import Tile

# For each piece: where its columns stand, and which way each looks out.
PIECES: dict[str, list[tuple[Point, Point]]] = {
    "x": [((0.25, y), (1, 0)) for y in (-0.33, 0.2)],
    "y": [((x, 0.25), (0, 1)) for x in (-0.33, 0.2)],
    "corner": [((0.25, -0.42), (0.9, 0.3)), ((-0.42, 0.25), (0.3, 0.9)), ((0.0, 0.0), (0.7, 0.7))],
}


@dataclass(frozen=True)
class Cliff:
    """`turf` should have the colour of the ground above as its body. `cliff_x` faces +x, and `cliff_y` faces +y."""

    name: str = "cliff"
    rise: int = 2
    stone: Ramp = (p.ROCK_DARK, p.ROCK, p.ROCK_LIGHT)
    turf: Ramp = MEADOW
    grassy: bool = True
    variants: int = 5

    @property
    def height(self) -> float:
        return float(self.rise * CELL_HEIGHT / PIXELS_PER_HEIGHT)

    def tiles(self) -> list[Tile]:
        faces = [
            Tile(
                f"{self.name}_{piece}_{n + 1}",
                partial(self._face, piece, n * 7 + len(piece) + ord(piece[0]), vine=self.grassy and n == 1),
                footprint=(1, 1),
                solid=True,
                baked_shadow=0.3,
                retouch=partial(self._fade_lip, piece),
            )
            for piece in PIECES
            for n in range(self.variants)
        ]
        rims = [
            Tile(f"{self.name}_rim_{axis}_{n + 1}", partial(self._rim, axis, n), baked_shadow=0.5)
            for axis in "xy"
            for n in range(3)
        ]
        return faces + rims

    def _column(self, at: Point, radius: float, height: float, rng: np.random.Generator) -> Mesh:
        """Slabs stacked askew, with slanting joints."""
        joints = np.linspace(0, height, max(1, round(height / rng.uniform(0.5, 0.95))) + 1)
        joints[1:-1] += rng.normal(0, 0.1, len(joints) - 2)
        angles = np.arange(6) * np.pi / 3 + rng.uniform(0, 1) + rng.normal(0, 0.17, 6)
        slabs = []
        for bottom, top in zip(joints - 0.1, joints[1:], strict=False):
            plan = np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius * rng.uniform(0.85, 1.2, (6, 1))
            plan *= 1.12 - 0.16 * bottom / self.height
            slant = plan @ rng.normal(0, 0.22, 2) * (top < self.height - 0.1)
            levels = ((0.86, bottom), (1.03, bottom + 0.13), (0.97, top - 0.08), (0.8, top))
            points = np.concatenate([np.column_stack([plan * size, slant + z]) for size, z in levels])
            points[:, :2] += rng.normal(0, 0.018, (24, 2)) + rng.normal(0, 0.025, 2) + at
            level = 0.22 + 0.6 * (bottom + top) / 2 / self.height + rng.normal(0, 0.1)
            foot, head = (tuple(shades(self.stone, np.array(level + step))) for step in (-0.2, 0.18))
            slabs.append(hull(points, foot).gradient(foot, head).facets(0.05, int(rng.integers(99))))
        return join(slabs).finish("grain")

    def _turf(self, at: Point, radius: float, rng: np.random.Generator) -> Mesh:
        """A level pad whose ragged edge hangs over the rock."""
        angles = np.arange(22) * 2 * np.pi / 22
        out = np.stack([np.cos(angles), np.sin(angles), angles * 0], axis=1)
        rim = out * radius * (1 + 0.2 * noise(out * 1.6, int(rng.integers(999))))[:, None]
        hang = np.where(np.arange(22) % 2, 0.05, rng.uniform(0.07, 0.2, 22)) * min(1, radius * 3)
        skirt = Mesh.of(
            np.concatenate([rim, rim * 1.12 - np.outer(hang, (0, 0, 1))]),
            [(i, (i + 1) % 22, 22 + (i + 1) % 22, 22 + i) for i in range(22) if out[i, 0] + out[i, 1] > -0.7],
            self.turf[0],
        )
        pad = polygon(rim, self.turf[1]) + skirt.gradient(self.turf[0], self.turf[1])
        if self.grassy:
            sprigs = rim[rng.integers(-3, 9, 2)] * 0.85
            pad += join(tuft(0.15, self.turf, root, int(rng.integers(999)), 6) for root in sprigs)
        return pad.move(*at)

    def _face(self, piece: str, seed: int, vine: bool = False) -> Mesh:
        rng = np.random.default_rng(seed)
        parts = []
        for number, (place, outward) in enumerate(PIECES[piece]):
            out = np.array(outward)
            at = np.array(place) + out * rng.uniform(-0.04, 0.16) + rng.normal(0, 0.03, 2)
            radius = rng.uniform(0.35, 0.43)
            parts.append(self._column(at, radius, self.height - 0.04, rng))
            parts.append(self._turf((*at, self.height + 0.002 * (number + 1)), radius * 0.95, rng))
            if rng.random() < 0.7:
                foot = at + out * 0.27 + rng.normal(0, 0.07, 2)
                tall, wide = self.height * rng.uniform(0.2, 0.7), rng.uniform(0.17, 0.27)
                ledge = self._column(foot, wide, tall, rng)
                parts.append(ledge.topped(self.turf[1], 0.85, tall - 0.1) if rng.random() < 0.55 else ledge)
            if vine and number == 1:
                drops = np.arange(0.08, self.height * rng.uniform(0.3, 0.6), 0.11)
                hung = [
                    ((*(at + out * radius + rng.normal(0, 0.05, 2)), self.height - z), 0.19 - z * 0.11) for z in drops
                ]
                parts.append(crown(hung, self.turf, seed, 0.045))
            for _ in range(2):
                spot = at + out * rng.uniform(0.38, 0.55) + rng.normal(0, 0.12, 2)
                parts.append(rock(rng.uniform(0.06, 0.15), self.stone[1], (*spot, 0.03), int(rng.integers(999)), 10))
        left, right = (-0.9, 0.3), (-0.62, 0.5)
        (x0, x1), (y0, y1) = {"x": (left, right), "y": (right, left), "corner": ((-0.9, 0.25),) * 2}[piece]
        cut = 0.45 * (piece == "corner")
        plan = [(x0, y0), (x1, y0), (x1, y1 - cut), (x1 - cut, y1), (x0, y1)]
        parts.append(polygon([(x, y, self.height) for x, y in plan], self.turf[1]))
        core = self._column(
            {"x": (0.12, -0.06), "y": (-0.06, 0.12)}.get(piece, (-0.15, -0.15)), 0.3, self.height - 0.06, rng
        )
        return join([*parts, core])

    def _fade_lip(self, piece: str, sprite: Sprite, _frame: int) -> Sprite:
        rows, columns = np.indices(sprite.pixels.shape[:2])
        pixels = np.stack([columns - sprite.x, rows - sprite.y + self.rise * CELL_HEIGHT], axis=-1)
        x, y = np.moveaxis(unproject(pixels), -1, 0)
        forward = {"x": x, "y": y, "corner": np.maximum(x, y)}[piece] + 0.1 * noise(pixels / (3, 7), 1)
        keep = smoothstep(-0.62, -0.2, forward) * smoothstep(-0.88, -0.6, np.minimum(x, y))
        faded = sprite.pixels.copy()
        faded[..., 3] = faded[..., 3] * keep
        return Sprite(faded, sprite.x, sprite.y)

    def _rim(self, axis: str, seed: int) -> Mesh:
        """The far edge of high ground, whose face is out of sight: `rim_x` lies on the cell's -x side."""
        rng = np.random.default_rng(seed + ord(axis))
        parts: list[Mesh] = []
        for along in (-0.4, -0.1, 0.15, 0.42):
            colour: Colour = p.mix(self.stone[1], self.stone[2], rng.random())
            size = rng.uniform(0.17, 0.3)
            parts.append(
                rock((size, size, size * 0.7), colour, (rng.normal(-0.45, 0.06), along, 0.02), seed * 9 + len(parts))
            )
            parts.append(blob((0.2, 0.24, 0.06), self.turf[1], (-0.24, along, 0), len(parts) + seed).smooth())
            if self.grassy:
                parts.append(tuft(0.2, self.turf, (-0.25, along + 0.1, 0.03), len(parts) + seed))
        return join(parts) if axis == "x" else join(parts).swap_xy()

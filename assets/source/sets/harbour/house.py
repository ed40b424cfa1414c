"""The shell that the Harbour's houses share: the ridge runs along x, the long wall faces +y and the gable faces +x."""

from dataclasses import dataclass

import numpy as np

from kit import palette as p
from kit.building import FIELDSTONE, bargeboards, masonry, roof_line, shingles, tone, window
from kit.foliage import Ramp, leaves, shades
from kit.mesh import Mesh, join
from kit.noise import noise
from kit.palette import Colour
from kit.shapes import beam, box, loft, prism, tube

CLAY: Ramp = (p.rgb("#a8453c"), p.TERRACOTTA, p.rgb("#f5a069"))
SLATES: Ramp = (p.rgb("#3f5482"), p.rgb("#5c7fae"), p.rgb("#93b4d2"))
SEA_GREEN: Ramp = (p.rgb("#2c6f78"), p.rgb("#46a094"), p.rgb("#8fd0ae"))
THATCH: Ramp = (p.rgb("#a9763c"), p.STRAW, p.rgb("#f8e094"))
EAVE = 0.2


@dataclass(frozen=True)
class House:
    length: float
    depth: float
    height: float
    rise: float

    @property
    def reach(self) -> float:
        return self.depth / 2 + EAVE

    def front(self, part: Mesh, x: float = 0, z: float = 0) -> Mesh:
        return part.move(x, self.depth / 2, z)

    def gable(self, part: Mesh, y: float = 0, z: float = 0) -> Mesh:
        return part.move(y, self.length / 2, z).swap_xy()

    def under_roof(self, y: float) -> float:
        """The height of the gable at y."""
        return self.height - 0.1 + float(roof_line(abs(y) / self.reach, self.reach, self.rise)[1])

    def walls(self, colour: Colour, plinth: float = 0.34) -> Mesh:
        half = self.depth / 2
        outline = [(-half, 0), (half, 0), *((y, self.under_roof(y)) for y in np.linspace(half, -half, 9))]
        body = prism(outline, self.length, colour).swap_xy()
        body = body.paint(p.mix(colour, p.WOOD, 0.3), lambda at: 0.7 - at[..., 2] * 0.5)
        if not plinth:
            return body
        stones = self.front(masonry(self.length + 0.1, plinth)) + self.gable(masonry(self.depth + 0.1, plinth, seed=1))
        return body + stones

    def frame(self, colour: Colour, posts: tuple[float, ...] = (), base: float = 0.3) -> Mesh:
        """Half-timbering: corner posts, further posts on the long wall, and a braced gable."""
        top, half = self.height - 0.05, self.depth / 2
        post = box((0.11, 0.11, top - base), colour, (0, 0, base))
        struts = [((-half, top - 0.06), (half, top - 0.06))]
        struts += [((side * half * 0.42, top), (side * half * 0.42, self.under_roof(half * 0.42))) for side in (-1, 1)]
        return join(
            [
                *(self.front(post, x) for x in (-self.length / 2, self.length / 2, *posts)),
                self.gable(post, -half),
                *(self.gable(beam((a[0], 0, a[1]), (b[0], 0, b[1]), 0.09, colour)) for a, b in struts),
            ]
        ).finish("grain")

    def _sagged(self, roof: Mesh) -> Mesh:
        def sag(points: np.ndarray) -> np.ndarray:
            lift = 0.13 * (2 * points[:, 0] / self.length) ** 2 * np.clip(points[:, 2] / self.rise, 0.15, 1)
            return points + np.outer(lift + self.height - 0.03, (0, 0, 1))

        return roof.warp(sag)

    def roof(self, ramp: Ramp, trim: Colour = p.WOOD_DARK, seed: int = 0) -> Mesh:
        length = self.length + 2 * EAVE
        tiles = shingles(length, self.reach, self.rise, ramp, seed)
        return self._sagged(tiles + bargeboards(length, self.reach, self.rise, trim))

    def thatch(self, seed: int = 0) -> Mesh:
        """A thick, rounded coat of straw in three courses."""
        rng = np.random.default_rng(seed)
        half = self.length / 2 + EAVE
        across = np.linspace(-1, 1, 17)

        def height(y: np.ndarray) -> np.ndarray:
            return self.rise * (1 - np.abs(y) ** 1.25) + 0.08

        stations = (
            (-half + 0.2, -0.26),
            (-half, -0.12),
            (-half + 0.1, 0),
            (0, 0),
            (half - 0.1, 0),
            (half, -0.12),
            (half - 0.2, -0.3),
        )
        coat = loft(
            [[(x, y * self.reach, height(y) + dz) for y in across] for x, dz in stations], THATCH[0], closed=False
        )
        count = 5200
        x, y = rng.uniform(-half + 0.03, half, count), rng.uniform(-0.75, 1, count)
        course = np.abs(y) * 3.0 % 1
        at = np.stack(
            [x, y * self.reach, height(y) + 0.02 + 0.08 * course - 0.12 * np.clip((x - half) / 0.1 + 1, 0, 1)], 1
        )
        fall = np.sign(y) * np.abs(y) ** 0.25 * 1.25 * self.rise / self.reach
        normals = np.stack([x * 0, fall * 0.85, x * 0 + 1], axis=1)
        tips = np.stack([rng.normal(0, 0.09, count), np.sign(y), -np.abs(fall)], axis=1)
        level = 0.32 + 0.35 * course + 0.15 * noise(at * 2, seed) + rng.normal(0, 0.09, count)
        rolls = np.linspace(-half + 0.1, half - 0.1, 12)
        ridge = (
            tube(
                [(x, y * self.reach, height(y) + 0.07) for y in np.linspace(-0.17, 0.17, 5)],
                0.13,
                tone(THATCH, rng, 0.35, 0.08),
            )
            for x in rolls
        )
        return self._sagged(
            join([coat.smooth().finish("grain"), leaves(at, normals, tips, 0.15, shades(THATCH, level), 0.17), *ridge])
        )

    def dormer(self, x: float, lit: bool, ramp: Ramp, wall: Colour = p.PLASTER) -> Mesh:
        hood = House(1.0, 0.62, 0.56, 0.42)
        tiles = shingles(1.2, 0.46, 0.42, ramp, 4, 0.2) + bargeboards(1.2, 0.46, 0.42, p.WOOD_DARK)
        body = hood.walls(wall, 0) + tiles.move(z=0.52) + hood.gable(window(lit, width=0.34, height=0.32), 0, 0.2)
        return body.swap_xy().move(x, self.depth / 2 - 0.72, self.height + 0.22)


def quoins(house: House, height: float) -> Mesh:
    """Dressed corner stones."""
    rng = np.random.default_rng(2)
    return join(
        box((0.34 - n % 2 * 0.14, 0.2 + n % 2 * 0.14, 0.17), tone(FIELDSTONE, rng, 0.8), bevel=0.025).move(
            side * (house.length / 2 - 0.12 + n % 2 * 0.07), house.depth / 2 - 0.05 - n % 2 * 0.07, 0.34 + n * 0.18
        )
        for n in range(int((height - 0.34) / 0.18))
        for side in (-1, 1)
    )

"""Fences and garden walls. A piece is two arms that meet in the middle of its cell."""

from collections.abc import Callable
from functools import partial

from kit import palette as p
from kit.building import FIELDSTONE, masonry
from kit.foliage import tuft
from kit.mesh import Mesh, join
from kit.shapes import beam, box, prism, rock
from kit.tileset import Tile, prop
from kit.tsx import Shape

# Degrees from +x; a corner is named after the side of the screen that it points to.
PIECES = {"x": (0, 180), "y": (90, 270), "top": (0, 90), "right": (90, 180), "bottom": (180, 270), "left": (270, 0)}
ARM_SHAPES = {
    0: Shape(0.65, 0.3, 0.175),
    90: Shape(0.3, 0.65, 0, 0.175),
    180: Shape(0.65, 0.3, -0.175),
    270: Shape(0.3, 0.65, 0, -0.175),
}


def _rails(seed: int) -> Mesh:
    rails = (beam((0, 0, z + (seed % 3 - 1) * 0.025), (0.51, 0, z), 0.045, p.WOOD_LIGHT, 0.075) for z in (0.2, 0.42))
    post = box((0.1, 0.1, 0.56 + seed % 2 * 0.04), p.WOOD, bevel=0.025).turn(x=seed % 5 - 2)
    return (join(rails) + post).finish("grain") + tuft(0.2, at=(0.08, 0.05, 0), seed=seed, blades=5)


def _pickets(seed: int) -> Mesh:
    picket = prism([(-0.045, 0), (0.045, 0), (0.045, 0.42), (0, 0.49), (-0.045, 0.42)], 0.045, p.WHITE)
    pales = (picket.turn(y=(seed + n * 3) % 5 - 2).move(x) for n, x in enumerate((0.2, 0.4)))
    rails = (box((0.51, 0.025, 0.05), p.CREAM, (0.25, 0, z)) for z in (0.12, 0.3))
    return join([*pales, *rails, box((0.085, 0.085, 0.52), p.WHITE, bevel=0.02)])


def _dry_stone(seed: int) -> Mesh:
    copes = (
        rock((0.11, 0.17, 0.07), FIELDSTONE[2], (x, 0, 0.39), seed + n, 10) for n, x in enumerate((0.09, 0.26, 0.43))
    )
    return masonry(0.6, 0.36, seed=seed, course=0.12, depth=0.25).move(0.21) + join(copes)


def _piece(arm: Callable[[int], Mesh], angles: tuple[int, int], seed: int) -> Mesh:
    return join(arm(seed + n * 7).scale(1, 1 + n * 0.02, 1 + n * 0.01).turn(angle) for n, angle in enumerate(angles))


def tiles() -> list[Tile]:
    return [
        prop(
            f"{kind}_{piece}_{n + 1}", partial(_piece, arm, angles, n * 4 + angles[0]), *(ARM_SHAPES[a] for a in angles)
        )
        for kind, arm in (("fence", _rails), ("picket", _pickets), ("wall", _dry_stone))
        for piece, angles in PIECES.items()
        for n in range(2 if piece in "xy" else 1)
    ]

"""What usable things share, and scenery lacks: teal enamel, brass and warm glass."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from interface.drawing import ramp
from kit import palette as p
from kit.mesh import FINISHES, Mesh, Point, join
from kit.palette import Colour
from kit.shapes import ORIGIN, Outline, ball, beam, lathe, loft, polygon, ring, tube
from kit.sprite import PIXELS_PER_HEIGHT
from kit.studio import AWAY_FROM_CAMERA

ENAMEL, DEEP_ENAMEL = p.rgb("#22a0a2"), p.rgb("#1a6478")
GOLD = p.rgb("#fbc646")
COLD_GLASS, MOONLIGHT = p.rgb("#33456f"), p.rgb("#d9e6ff")
LAMPLIGHT = p.rgb("#ffd08a")
BEAM_HEIGHT = 48 / PIXELS_PER_HEIGHT


def brass(mesh: Mesh) -> Mesh:
    return mesh.paint(GOLD).finish("metal")


def polished(mesh: Mesh) -> Mesh:
    """Paints highlights on the brass of a finished model, because the studio has nothing for it to reflect."""
    at_points = np.zeros_like(mesh.points)
    np.add.at(at_points, mesh.triangles, mesh.normals[:, None])
    normals = np.where(mesh.smoothed[:, None, None], at_points[mesh.triangles], mesh.normals[:, None])
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-9
    normals *= np.where(mesh.normals @ AWAY_FROM_CAMERA > 0, -1, 1)[:, None, None]
    shine = ramp(normals @ (0.15, 0.7, 0.7), (-0.1, p.rgb("#dc9236")), (0.6, GOLD), (0.85, GOLD), (1, p.rgb("#fff2b0")))
    is_brass = mesh.finishes == FINISHES.index("metal")
    return replace(
        mesh,
        colours=np.where(is_brass[:, None, None], shine, mesh.colours),
        finishes=np.where(is_brass, FINISHES.index("matte"), mesh.finishes),
    )


def enamel(mesh: Mesh) -> Mesh:
    return mesh.paint(ENAMEL).finish("gloss")


def hoop(radius: float, thickness: float, z: float = 0) -> Mesh:
    return brass(ring(radius, thickness, GOLD, (0, 0, z), 28))


def stud(radius: float, at: Point) -> Mesh:
    return brass(ball(radius, GOLD, at, 30))


def rod(path: Sequence[Point] | np.ndarray, radius: float | Sequence[float]) -> Mesh:
    return brass(tube(path, radius, GOLD))


def around(mesh: Mesh, count: int, start: float = 0) -> Mesh:
    return join(mesh.turn(start + 360 * step / count) for step in range(count))


def both_sides(mesh: Mesh) -> Mesh:
    return mesh + mesh.scale(-1, 1, 1)


def upright(mesh: Mesh) -> Mesh:
    """Stands a level model up, with its top towards +y and its -y uppermost."""
    return mesh.turn(x=-90)


def facing(mesh: Mesh) -> Mesh:
    """Turns a model's +y towards the camera, and its +x to the screen's right."""
    return mesh.turn(-45)


def plinth(radius: float, height: float, z: float = 0) -> Mesh:
    profile = [(radius, 0), (radius, height - 0.03), (radius - 0.03, height)]
    return lathe(profile, p.PALE_STONE, (0, 0, z), 8).gradient(p.STONE, p.PALE_STONE).finish("grain")


def star(points: int, outer: float, inner: float) -> list[tuple[float, float]]:
    """An outline whose first point is at the top."""
    angles = np.arange(points * 2) * np.pi / points
    return [(r * np.sin(a), r * np.cos(a)) for a, r in zip(angles, [outer, inner] * points, strict=True)]


def flame_outline(size: float) -> list[tuple[float, float]]:
    """The lamplighters' badge, about its middle."""
    right = [(0.14, 1.08), (0.17, 0.6), (0.27, 0.2), (0.6, 0.36), (0.66, -0.25), (0.45, -0.64), (0.15, -0.8)]
    left = [(-0.15, -0.8), (-0.45, -0.64), (-0.66, -0.25), (-0.62, 0.48), (-0.27, 0.24), (-0.22, 0.66)]
    return [(x * size, z * size) for x, z in right + left]


def inlay(outline: Outline, colour: Colour, at: Point = ORIGIN) -> Mesh:
    """A level shape, whose top points to -y."""
    return polygon([(x, -y, 0) for x, y in outline], colour).move(*at)


def petal(spine: np.ndarray, width: float, colour: Colour) -> Mesh:
    """A pointed leaf along a line in the x-z plane, cupped towards the z axis."""
    spans = np.sin(np.linspace(0.35, np.pi, len(spine))) ** 0.8 * width
    rows = [
        [point + np.array([-abs(side) * span * 0.35, side * span, 0]) for side in (-1, 0, 1)]
        for point, span in zip(spine, np.nan_to_num(spans), strict=True)
    ]
    return loft(rows, colour, closed=False)


def glazing(foot: float, head: float, height: float, lit: bool, bar: float) -> Mesh:
    """Six panes in a brass frame, with a whole pane towards the camera."""
    panes = lathe([(foot, 0), ((foot + head) / 2, height / 2), (head, height)], COLD_GLASS, sides=6)
    if lit:
        panes = panes.gradient(p.rgb("#ffe98a"), p.rgb("#fba436")).finish("glow")
    else:
        panes = panes.gradient(COLD_GLASS, p.rgb("#7fa3c9")).finish("gloss")
    bars = around(beam((foot, 0, 0), (head, 0, height), bar, GOLD), 6, 30)
    rims = [
        lathe([(r + bar, z - bar / 2), (r + bar, z + bar / 2)], GOLD, sides=6) for r, z in ((foot, 0), (head, height))
    ]
    return (panes + brass(join([bars, *rims]))).turn(45)

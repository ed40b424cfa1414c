"""The icons, and the window's icon. Each is rendered large and then shrunk."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from interface.drawing import Stencil, coat_of, embossed, grid, grown, layers, ramp
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import File, Output
from kit.shapes import ball, box, curve, cylinder, prism, tube
from kit.sprite import Sprite, project, save_png
from kit.studio import Shot, render
from sets.harbour import keepsakes
from things import lights, pastimes, pickups
from things.effects import Flame
from things.parts import ENAMEL, GOLD, both_sides, brass, flame_outline, hoop, polished, star, upright

SIZE = 64
SOURCES = ["interface/icons.py", "interface/drawing.py", "things/*.py", "sets/harbour/keepsakes.py"]


def journal() -> Mesh:
    covers = [box((0.4, 0.025, 0.5), ENAMEL, (0, y, -0.25)) for y in (-0.06, 0.06)]
    corners = [brass(box((0.08, 0.035, 0.08), GOLD, (0.165, 0.06, z))) for z in (-0.255, 0.175)]
    spine = cylinder(0.075, 0.5, p.WOOD, (-0.18, 0, -0.25))
    ribbon = box((0.06, 0.01, 0.12), p.RED, (0.03, 0.03, -0.34))
    badge = brass(prism(flame_outline(0.14), 0.02, GOLD, (0.04, 0.075, 0)))
    return join([*covers, *corners, spine, ribbon, badge, box((0.36, 0.1, 0.46), p.WHITE, (0, 0, -0.23))]).turn(
        16, x=-10
    )


def chart() -> Mesh:
    sheet = join(
        prism([(x, z - 0.22), (x + 0.2, -z - 0.22), (x + 0.2, 0.22 - z), (x, z + 0.22)], 0.01, colour)
        for x, z, colour in ((-0.3, -0.025, p.CREAM), (-0.1, 0.025, p.STRAW), (0.1, -0.025, p.CREAM))
    )
    land = [ball((r, 0.01, r * 0.8), p.LEAF, (x, 0.01, z)) for x, z, r in ((-0.11, -0.04, 0.13), (0.08, 0.04, 0.15))]
    trail = [
        ball(0.018, p.WHITE, at) for at in curve([(-0.17, 0.02, -0.06), (-0.05, 0.02, -0.05), (0.02, 0.02, 0.02)], 4)
    ]
    cross = both_sides(tube([(-0.05, 0, -0.05), (0.05, 0, 0.05)], 0.02, p.RED)).move(0.11, 0.03, 0.06)
    return join([sheet, *land, *trail, cross])


def _medal(device: Mesh) -> Mesh:
    return upright(cylinder(0.25, 0.02, p.NAVY, sides=32) + hoop(0.25, 0.025, 0.02)) + device.move(y=0.04)


def pause() -> Mesh:
    return _medal(both_sides(box((0.08, 0.04, 0.26), p.CREAM, (0.075, 0, -0.13))))


def quest() -> Mesh:
    return _medal(brass(prism(star(5, 0.2, 0.09), 0.04, GOLD)))


def way_out() -> Mesh:
    arrow = prism(
        [(-0.22, 0.09), (-0.02, 0.09), (-0.02, 0.17), (0.27, 0), (-0.02, -0.17), (-0.02, -0.09), (-0.22, -0.09)],
        0.04,
        GOLD,
    )
    return _medal(brass(arrow.scale(0.75, 1, 0.85)))


def _above(mesh: Mesh, height: float) -> Mesh:
    return mesh.where(mesh.corners[..., 2].min(axis=1) > height)


def close_up(model: Mesh, size: int, margin: int, flame: Flame | None = None) -> Sprite:
    """The model, fitted to a square. The flame is in the model's own measure."""
    scale = size * 2 / np.ptp(project(model.points), axis=0).max()
    [sprite] = render([Shot(polished(model).scale(scale), floor=None)])
    if flame:
        sprite = Flame(np.array(flame.at) * scale, flame.height * scale, flame.tongues)(sprite, 0.1).trimmed()
    image = sprite.image()
    image.thumbnail((size - 2 * margin,) * 2, Image.Resampling.LANCZOS, reducing_gap=None)
    square = Image.new("RGBA", (size, size))
    square.paste(image, ((size - image.width) // 2, (size - image.height) // 2))
    return Sprite(np.asarray(square), size // 2, size // 2)


def lit_lantern(size: int, margin: int) -> Sprite:
    """Seen from nearly level, so that the glass shows."""
    model = lights.lantern().turn(45).turn(x=20).turn(-45)
    return close_up(model, size, margin, Flame((0, 0, 0.055), 17))


def _presented(model: Callable[[], Mesh]) -> Sprite:
    return close_up(pickups.presented(model()), SIZE, 3)


def _write_icon(draw: Callable[[], Sprite], path: Path) -> None:
    paint, cover = coat_of(draw())
    save_png(Sprite.of(layers((p.INK, grown(cover, 1.4) * 0.85), (paint, cover))).image(), path, palette=False)


def _write_window_icon(path: Path) -> None:
    x, y = grid(256, 256)
    plate, inner = (Stencil(256, 256).slab(n, n, 256 - n, 256 - n, 58 - n).mask() for n in (6, 14))
    night = ramp(np.hypot(x, y - 32), (20, p.FLAME), (58, p.rgb("#9a5a58")), (96, p.INDIGO), (160, p.rgb("#1a233d")))
    paint, cover = coat_of(lit_lantern(256, 24))
    picture = layers(
        (night, plate),
        embossed(plate - inner, GOLD, 2),
        (p.INK, gaussian_filter(grown(cover, 3), 1) * 0.8),
        (paint, cover),
    )
    save_png(Sprite.of(picture).image(), path, palette=False)


def outputs() -> list[Output]:
    signs = {"journal": journal, "map": chart, "pause": pause, "quest": quest, "exit": way_out}
    models = pickups.MODELS | keepsakes.MODELS | pastimes.PRIZES | signs
    icons: dict[str, Callable[[], Sprite]] = {name: partial(_presented, model) for name, model in models.items()}
    icons |= {
        "lantern": partial(lit_lantern, SIZE, 3),
        "lamp": lambda: close_up(_above(lights.lamp(True), 0.95), SIZE, 3, Flame((0, 0, 1.29), 24)),
        "beacon": lambda: close_up(_above(lights.beacon(True), 2.2), SIZE, 3, Flame((0, 0, 2.64), 124, 5)),
        # In silhouette the open beacon looks like a hand.
        "dark_beacon": lambda: close_up(_above(lights.beacon(False), 1.2), SIZE, 3),
    }
    files = [File(f"ui/icons/{name}.png", partial(_write_icon, draw), SOURCES) for name, draw in icons.items()]
    return [*files, File("ui/window_icon.png", _write_window_icon, SOURCES)]

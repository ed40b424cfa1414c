"""The title and the ending: one view, at dusk before the first lamp and at dawn after the last."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter
from scipy.spatial import KDTree

from characters.folk import harbour
from characters.lamplighter import lamplighter
from characters.motion import Pose
from characters.rig import Person
from interface import boats, island
from interface.camera import HEIGHT, HORIZON, WIDTH, Bulb, Lighting, Subject, Sun, on_screen, on_water
from interface.drawing import Stencil, coat_of, ramp
from interface.seascape import Hour, X, Y, cover, glitter, lighten, sea, shine, sky, spot, wake, wisps
from kit import palette as p
from kit.mesh import FINISHES, Mesh, Point, join
from kit.noise import smoothstep
from kit.output import File, Output
from kit.palette import Colour, rgb
from kit.shapes import curve
from kit.sprite import Sprite
from particles.sprites import puff
from things.effects import fire

DUSK = Hour(
    [
        (0, rgb("#ffb877")),
        (0.17, rgb("#ec8a84")),
        (0.4, rgb("#96639e")),
        (0.72, rgb("#41428a")),
        (1.15, rgb("#171f52")),
    ],
    sun=(1130, HORIZON),
    glow=rgb("#ffb060"),
    cloud_shade=rgb("#6c5499"),
    cloud_light=rgb("#ffa98c"),
    deep=rgb("#14275a"),
)
DUSK_LIGHT = Lighting(
    rgb("#58629f"), [Sun((-1, -0.2, 0.22), rgb("#ffa478"), 4.2), Sun((-0.6, 1, 0.7), rgb("#b0a0ee"), 0.35)]
)
DAWN = Hour(
    [
        (0, rgb("#ffd084")),
        (0.18, rgb("#ffa88a")),
        (0.45, rgb("#b892bc")),
        (0.78, rgb("#587cbc")),
        (1.15, rgb("#2c4c94")),
    ],
    sun=(880, HORIZON - 12),
    glow=rgb("#ffd27a"),
    cloud_shade=rgb("#a080b8"),
    cloud_light=rgb("#ffd8a8"),
    deep=rgb("#1a5488"),
)
DAWN_LIGHT = Lighting(
    rgb("#727cb0"), [Sun((-1, -0.15, 0.35), rgb("#ffbc80"), 4.2), Sun((-0.5, 1, 0.6), rgb("#ffd0c8"), 0.6)]
)
LAMPLIGHT = rgb("#ffa840")
ISLAND_SHORE = 770
PEERING = Pose(right_hand=(0.13, -0.04, 0.24), nod=8, glance=-8, lean=4, wind=0.7, ripple=0.3, right_tip=-15)


def _lantern_bearer(person: Person, pose: Pose) -> tuple[Mesh, Mesh]:
    """The figure with the lantern on its far side, and the lantern's glass. In the game skin glows, to stay clear of
    a hat's shade; here the lantern lights it."""
    figure = person.posed(pose)
    bare = replace(person, right=replace(person.right, holds=join([]))).posed(pose).finish("matte")
    centres, own = figure.corners.mean(axis=1), KDTree(bare.corners.mean(axis=1))
    lantern = figure.where(own.query(centres)[0] > 1e-6)
    glass = lantern.where(lantern.finishes == FINISHES.index("glow"))
    return (bare + lantern).scale(1, -1, 1), glass.scale(1, -1, 1)


def _rowed(
    crew: Sequence[tuple[Person, Pose, float, float]], at: Point, heading: float, size: float
) -> tuple[Subject, list[np.ndarray]]:
    """The rowing boat and where its lanterns are on screen. Each of the crew has a place forward, and a turn."""

    def placed(mesh: Mesh) -> Mesh:
        return mesh.scale(size).turn(heading).move(*at)

    parts, flames = [placed(boats.rowing_boat())], []
    for person, pose, forward, turn in crew:
        figure, glass = (placed(part.turn(turn).move(forward, 0, 0.12)) for part in _lantern_bearer(person, pose))
        parts.append(figure)
        flames.append(glass.points.mean(axis=0))
    bulbs = [
        Bulb(tuple((flame + np.array([0.1, 0.38, 0]) * size).tolist()), island.BULB, 12 * size**2) for flame in flames
    ]
    return Subject(join(parts), bulbs), [on_screen(flame) for flame in flames]


def _ahead(at: Point, heading: float, distance: float) -> np.ndarray:
    return np.add(at, distance * np.array([np.cos(np.radians(heading)), np.sin(np.radians(heading)), 0]))


def _welcome() -> Mesh:
    """The harbour's people, along the shore."""
    crowd = [
        (harbour.harbourmaster, -11.4, 14.6),
        (harbour.child, -10.2, 15),
        (harbour.baker, -8.9, 15.6),
        (harbour.fisher, -2, 16.8),
    ]
    figures = [person().posed(Pose()).turn(125).scale(1.25).move(*island.ground(x, y)) for person, x, y in crowd]
    return join(figures).move(*island.PLACE)


def _lay(canvas: np.ndarray, picture: np.ndarray, haze: Colour, depth: float | np.ndarray = 0) -> None:
    paint = picture[..., :3].copy()
    cover(paint, haze, np.broadcast_to(depth, X.shape))
    cover(canvas, paint, picture[..., 3])


def _night_sky(canvas: np.ndarray) -> None:
    rng = np.random.default_rng(3)
    stars = Stencil(WIDTH, HEIGHT, 2)
    for x, y, size in rng.uniform((0, 0, 0), (WIDTH, 420, 1), (330, 3)):
        stars.oval(x, y, 0.6 + 1.4 * size**5, value=0.35 + 0.65 * size)
    lighten(canvas, p.SUNLIGHT, stars.mask() * smoothstep(0.5, 0.16, canvas[..., 0]))
    lighten(canvas, p.SNOW_BLUE, spot((1752, 150), 90) * 0.16)
    cover(canvas, p.SUNLIGHT, Stencil(WIDTH, HEIGHT).oval(1752, 150, 34).oval(1765, 140, 31, value=0).mask())


def _gulls(canvas: np.ndarray, colour: Colour, flock: list[tuple[int, int, int]]) -> None:
    stencil = Stencil(WIDTH, HEIGHT, 2)
    for number, (x, y, span) in enumerate(flock):
        for side in (-1, 1):
            tip = -0.2 + 0.25 * np.sin(number * 2.1) + side * 0.12
            wing = curve([(0, 0), (side * 0.42, -0.34), (side, tip)]) * span + np.array([x, y])
            stencil.stroke(wing, [span * 0.2, span * 0.17, 0.5])
    cover(canvas, colour, stencil.mask())


def _save(canvas: np.ndarray, shade: Colour, strength: float, path: Path) -> None:
    """Darkens the corners and the left, where the text goes. A little grain keeps the sky from banding."""
    cover(canvas, shade, (smoothstep(1000, 150, X) * 0.75 + (1 - spot((1150, 520), 1300, 800)) * 0.6) * strength)
    grain = np.random.default_rng(0).normal(0, 0.7, (HEIGHT, WIDTH, 1))
    Image.fromarray(np.clip(canvas * 255 + grain, 0, 255).astype(np.uint8)).save(
        path, quality=92, subsampling=0, optimize=True
    )


def title(path: Path) -> None:
    land, heading = island.island(lit=False), -24
    place = on_water(930, 985)
    boat, [lantern] = _rowed([(lamplighter(), PEERING, 0.35, 42)], place, heading, 2.55)
    canvas = sky(DUSK, [(1800, 400, 330), (1120, 470, 200), (760, 530, 190)])
    sea(canvas, DUSK, [subject.picture(DUSK_LIGHT, reflected=True) for subject in (land, boat)])
    _night_sky(canvas)

    fog = ramp(X, (0, rgb("#5f5c9c")), (700, rgb("#9a80b0")), (1150, rgb("#eaa8a0")), (WIDTH, rgb("#a27cab")))
    drift = wisps(300, 34, 9)
    cover(
        canvas, fog, smoothstep(120, 10, np.abs(Y - HORIZON + 8 + drift * 26)) * (0.4 + 0.56 * smoothstep(1150, 750, X))
    )
    far_light = (735, HORIZON + 16)
    glitter(canvas, LAMPLIGHT, (far_light[0], HORIZON + 48), 6, 30)
    cover(canvas, p.FLAME, spot(far_light, 15) * 0.6)
    shine(canvas, LAMPLIGHT, far_light, 12)

    _lay(canvas, land.picture(DUSK_LIGHT), rgb("#6a5c9e"), 0.1 + 0.08 * smoothstep(700, 350, Y))
    cover(canvas, fog, spot((1400, ISLAND_SHORE - 8), 900, 26) * smoothstep(-0.9, 0.8, drift) * 0.5)
    cover(canvas, fog, spot((1750, 545), 420, 30) * smoothstep(-0.5, 0.8, drift) * 0.4)
    for bulb in land.bulbs:
        lighten(canvas, LAMPLIGHT, spot(on_screen(bulb.at), 34) * 0.22)
    _gulls(canvas, rgb("#33305f"), [(1240, 300, 17), (1195, 335, 12), (1285, 262, 11)])

    trail = wake(_ahead(place, heading, 2.7), heading, 13, 1.8)
    lighten(canvas, p.EMBER, gaussian_filter(trail, 9) * 0.9)
    cover(canvas, rgb("#ffc866"), trail * 0.95)
    glitter(canvas, LAMPLIGHT, (lantern[0], 1035), 85, 90)
    _lay(canvas, boat.picture(DUSK_LIGHT), p.INK)
    lighten(canvas, p.EMBER, spot(lantern, 150) * 0.16)
    shine(canvas, LAMPLIGHT, lantern, 27)
    _save(canvas, rgb("#121842"), 0.55, path)


def _stamp(canvas: np.ndarray, sprite: Sprite, at: np.ndarray) -> None:
    x, y = np.rint(at).astype(int).tolist()
    cover(canvas, *coat_of(sprite.framed(x, y, WIDTH - x, HEIGHT - y)))


def _every_light(canvas: np.ndarray) -> None:
    for foot in island.lamp_places():
        shine(canvas, LAMPLIGHT, on_screen(foot + island.PLACE + (0, 0, 1.52)), 12)
    for x, y in island.BEACONS:
        hearth = on_screen(island.PLACE + island.ground(x, y) + (0, 0, 3.35))
        shine(canvas, LAMPLIGHT, hearth - (0, 12), 26)
        _stamp(canvas, fire(40, x / 7, 3), hearth)
    lamp_room = on_screen(island.LAMP_ROOM)
    aside = np.abs(X - lamp_room[0])
    beams = smoothstep(1, 0.3, np.abs(Y - lamp_room[1] + (X - lamp_room[0]) * 0.04) / (12 + aside * 0.11))
    cover(canvas, rgb("#ffd6b0"), beams * smoothstep(800, 0, aside) ** 1.5 * 0.55)
    shine(canvas, LAMPLIGHT, lamp_room, 40)


def ending(path: Path) -> None:
    lit, heading = island.island(lit=True), -12
    land = replace(lit, mesh=lit.mesh + _welcome())
    ferry_place, boat_place = on_water(760, 822), on_water(1190, 1022)
    ferry = Subject(boats.ferry().turn(heading).move(*ferry_place))
    crew = [(harbour.keeper(), Pose(nod=10), -0.42, 88), (lamplighter(), PEERING, 0.58, 50)]
    boat, lanterns = _rowed(crew, boat_place, heading, 2.2)
    canvas = sky(DAWN, [(1800, 400, 340), (1150, 440, 210), (620, 520, 200)])
    lighten(canvas, DAWN.glow, spot(DAWN.sun, 150) * 0.8)
    cover(canvas, rgb("#fffbe6"), smoothstep(52, 47, np.hypot(X - DAWN.sun[0], Y - DAWN.sun[1])))
    sea(canvas, DAWN, [subject.picture(DAWN_LIGHT, reflected=True) for subject in (land, ferry, boat)])
    cover(canvas, rgb("#f7a490"), spot((DAWN.sun[0], HORIZON + 20), 1100, 50) * 0.4 * (Y >= HORIZON))
    glitter(canvas, rgb("#ffd890"), (DAWN.sun[0], HORIZON + 20), 80, 130)
    lighten(canvas, DAWN.glow, spot((DAWN.sun[0], HORIZON), 800, 16) * 0.4)

    _lay(canvas, land.picture(DAWN_LIGHT), rgb("#d8a0a8"), 0.06 + 0.14 * smoothstep(1300, 800, X))
    _every_light(canvas)

    lighten(canvas, p.FOAM, wake(_ahead(ferry_place, heading, 4.6), heading, 22, 2.4) * 0.7)
    funnel = on_screen(_ahead(ferry_place, heading, boats.FUNNEL_TOP[0]) + np.array([0, 0, boats.FUNNEL_TOP[2]]))
    for step in range(8, 0, -1):
        drift = np.array([step**1.7 * 4.5, step * 15 + 4 * np.sin(step * 2)])
        _stamp(canvas, puff(26 + step * 9, step).faded(0.85 - step * 0.095), funnel - drift)
    _lay(canvas, ferry.picture(DAWN_LIGHT), rgb("#d8a0a8"), 0.06)

    lighten(canvas, p.GLOW, wake(_ahead(boat_place, heading, 2.3), heading, 11, 1.7) * 0.8)
    _lay(canvas, boat.picture(DAWN_LIGHT), p.INK)
    for lantern in lanterns:
        shine(canvas, LAMPLIGHT, lantern, 22)
    _gulls(canvas, p.WHITE, [(1010, 380, 24), (930, 330, 17), (1100, 300, 14), (850, 420, 13)])
    _save(canvas, rgb("#1c2660"), 0.5, path)


def outputs() -> list[Output]:
    sources = [f"interface/{name}.py" for name in ("pictures", "seascape", "camera", "island", "boats", "drawing")]
    sources += ["things/lights.py", "characters/lamplighter.py", "characters/folk/harbour.py"]
    return [File("ui/title.jpg", title, sources), File("ui/ending.jpg", ending, sources)]

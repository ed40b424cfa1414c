"""The title and the ending: one view, at dusk before the first lamp and at dawn after the last."""

from pathlib import Path

import numpy as np
from PIL import Image

from characters.lamplighter import lamplighter
from characters.motion import Pose
from interface import boats, island
from interface.camera import HEIGHT, HORIZON, WIDTH, Bulb, Lighting, Subject, Sun, on_screen, on_water
from interface.drawing import Stencil, coat_of, ramp
from interface.seascape import Hour, X, Y, cover, glitter, lighten, sea, shine, sky, spot, wake, wisps
from kit import palette as p
from kit.mesh import FINISHES, Mesh
from kit.noise import smoothstep
from kit.output import File, Output
from kit.palette import Colour, rgb
from kit.shapes import curve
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
        (0, rgb("#ffdf9a")),
        (0.18, rgb("#ffb99a")),
        (0.45, rgb("#c0a8c8")),
        (0.78, rgb("#6a94cc")),
        (1.15, rgb("#3a68b0")),
    ],
    sun=(770, HORIZON - 22),
    glow=rgb("#ffd27a"),
    cloud_shade=rgb("#b596c4"),
    cloud_light=rgb("#ffe6b8"),
    deep=rgb("#1c6690"),
)
DAWN_LIGHT = Lighting(
    rgb("#909cc8"), [Sun((-1, -0.15, 0.35), rgb("#ffc890"), 4.2), Sun((-0.5, 1, 0.6), rgb("#ffd8c8"), 1.1)]
)
LAMPLIGHT = rgb("#ffa840")
ISLAND_SHORE = 770


def _hero_afloat(
    at: tuple[float, float, float], heading: float, size: float, glance: float
) -> tuple[Subject, np.ndarray]:
    """The lamplighter in the rowing boat, and where the lantern is."""
    pose = Pose(right_hand=(0.13, -0.04, 0.24), nod=8, glance=glance, lean=4, wind=0.7, ripple=0.3, right_tip=-15)
    hero = lamplighter().posed(pose).scale(1, -1, 1).turn(38).move(0.35, 0, 0.12)
    glows = hero.finishes == FINISHES.index("glow")
    centres = hero.corners.mean(axis=1)
    glass = glows & (centres[:, 0] > centres[glows, 0].max() - 0.17) & (hero.colours[:, 0, 2] < 0.75)
    flame = centres[glass].mean(axis=0)
    # In the game the skin glows, to stay clear of the hat's shade. Here the lantern lights it.
    lantern_part = glows & (np.linalg.norm(centres - flame, axis=1) < 0.12)
    hero = hero.where(lantern_part) + hero.where(~lantern_part).finish("matte")

    def placed(mesh: Mesh) -> Mesh:
        return mesh.scale(size).turn(heading).move(*at)

    lantern = placed(Mesh.of([flame], [], p.GLOW)).points[0]
    bulb = Bulb(tuple((lantern + np.array([0, 0.3, 0.05]) * size).tolist()), island.BULB, 13 * size**2)
    return Subject(placed(hero + boats.rowing_boat()), [bulb]), lantern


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
    cover(canvas, shade, (smoothstep(900, -100, X) * 0.7 + (1 - spot((1150, 520), 1300, 800)) * 0.6) * strength)
    grain = np.random.default_rng(0).normal(0, 0.7, (HEIGHT, WIDTH, 1))
    Image.fromarray(np.clip(canvas * 255 + grain, 0, 255).astype(np.uint8)).save(
        path, quality=92, subsampling=0, optimize=True
    )


def title(path: Path) -> None:
    land, heading = island.island(lit=False), -24
    place = on_water(930, 985)
    boat, lantern = _hero_afloat(place, heading, 2.55, -8)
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

    bow = np.add(place, 2.7 * np.array([np.cos(np.radians(heading)), np.sin(np.radians(heading)), 0]))
    lighten(canvas, rgb("#ffc060"), wake(bow, heading, 13, 1.8))
    glitter(canvas, LAMPLIGHT, (on_screen(lantern)[0], 1035), 85, 90)
    _lay(canvas, boat.picture(DUSK_LIGHT), p.INK)
    lighten(canvas, p.EMBER, spot(on_screen(lantern), 150) * 0.16)
    shine(canvas, LAMPLIGHT, on_screen(lantern), 27)
    _save(canvas, rgb("#121842"), 0.55, path)


def _flame(canvas: np.ndarray, at: np.ndarray, height: float) -> None:
    x, y = np.rint(on_screen(at)).astype(int).tolist()
    cover(canvas, *coat_of(fire(height, x / 50, 3).framed(x, y, WIDTH - x, HEIGHT - y)))


def ending(path: Path) -> None:
    land, heading = island.island(lit=True), -14
    ferry_place, boat_place = on_water(930, 905), on_water(1500, 985)
    ferry = Subject(boats.ferry().scale(0.95).turn(heading).move(*ferry_place))
    boat, lantern = _hero_afloat(boat_place, 196, 2.3, 0)
    subjects = (land, ferry, boat)
    canvas = sky(DAWN, [(1800, 380, 340), (1150, 440, 210), (330, 560, 260)])
    lighten(canvas, DAWN.glow, spot(DAWN.sun, 150) * 0.8)
    cover(canvas, rgb("#fffbe6"), smoothstep(52, 47, np.hypot(X - DAWN.sun[0], Y - DAWN.sun[1])))
    sea(canvas, DAWN, [subject.picture(DAWN_LIGHT, reflected=True) for subject in subjects])
    glitter(canvas, rgb("#ffe0a0"), (DAWN.sun[0], HORIZON + 60), 90, 330)
    lighten(canvas, DAWN.glow, spot((DAWN.sun[0], HORIZON), 800, 16) * 0.5)

    _lay(canvas, land.picture(DAWN_LIGHT), rgb("#e8bcb0"), 0.07 + 0.14 * smoothstep(1300, 800, X))
    for foot in island.lamp_places():
        shine(canvas, LAMPLIGHT, on_screen(foot + island.PLACE + (0, 0, 1.52)), 12)
    for x, y in island.BEACONS:
        hearth = island.PLACE + island.ground(x, y) + (0, 0, 3.35)
        shine(canvas, LAMPLIGHT, on_screen(hearth) - (0, 12), 26)
        _flame(canvas, hearth, 44)
    lamp_room = on_screen(island.LAMP_ROOM)
    aside = np.abs(X - lamp_room[0])
    beams = smoothstep(1, 0.5, np.abs(Y - lamp_room[1] + (X - lamp_room[0]) * 0.04) / (12 + aside * 0.11))
    lighten(canvas, p.GLOW, beams * smoothstep(900, 0, aside) ** 1.5 * 0.6)
    shine(canvas, rgb("#ffc860"), lamp_room, 44)

    bow = np.add(ferry_place, 4.3 * np.array([np.cos(np.radians(heading)), np.sin(np.radians(heading)), 0]))
    lighten(canvas, p.FOAM, wake(bow, heading, 24, 1.9) * 0.75)
    _lay(canvas, ferry.picture(DAWN_LIGHT), p.INK)
    _lay(canvas, boat.picture(DAWN_LIGHT), p.INK)
    shine(canvas, LAMPLIGHT, on_screen(lantern), 28)
    _gulls(canvas, p.WHITE, [(1010, 380, 24), (930, 330, 17), (1100, 300, 14), (850, 420, 13), (1690, 250, 15)])
    _save(canvas, rgb("#23306a"), 0.45, path)


def outputs() -> list[Output]:
    sources = [f"interface/{name}.py" for name in ("pictures", "seascape", "camera", "island", "boats", "drawing")]
    sources += ["things/lights.py", "characters/lamplighter.py"]
    return [File("ui/title.jpg", title, sources), File("ui/ending.jpg", ending, sources)]

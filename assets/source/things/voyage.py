"""What carries the player over water and through the air."""

from functools import partial

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter

from characters.sheets import HEADINGS
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, beam, box, curve, cylinder, lathe, ring, tube
from kit.sprite import Sprite
from kit.tileset import Tileset
from sets.harbour.boats import deck, hull, wash
from things.effects import Rim
from things.parts import ENAMEL, brass, enamel
from things.states import state

LENGTH, WIDTH, DEPTH, DRAUGHT = 1.45, 0.8, 0.3, 0.09
SEAT = (-0.1, 0.0, 0.15)
ROWLOCK = (0.1, 0.41, 0.27)
FOREDECK = (0.47, 0.0, 0.2)
UPDRAUGHT_FRAMES, UPDRAUGHT_HEIGHT, UPDRAUGHT_RADIUS = 8, 250, 60
FINE = 3


def boat() -> Mesh:
    """It points along +x, with its waterline at z = 0."""
    shell = hull(LENGTH, WIDTH, DEPTH, p.RED, p.CREAM) + deck(LENGTH, WIDTH, DEPTH, 0.4)
    thwarts = (
        box((length, width, 0.03), p.WOOD_LIGHT, (x, 0, z - 0.03))
        for (x, _, z), length, width in ((SEAT, 0.2, 0.72), (FOREDECK, 0.18, 0.38), ((-0.57, 0, 0.17), 0.18, 0.48))
    )
    x, y, z = ROWLOCK
    pins = (brass(cylinder(0.026, 0.07, p.BRASS, (x, side * y, z - 0.06), 10)) for side in (-1, 1))
    stem = tube([(0.7, 0, 0.2), (0.745, 0, 0.41)], 0.032, p.WOOD) + brass(ball(0.045, p.BRASS, (0.75, 0, 0.43), 30))
    return join([shell.move(z=-DRAUGHT), *thwarts, *pins, stem])


def afloat(direction: str) -> Mesh:
    return (boat() + wash(LENGTH, WIDTH, 0.35)).turn(HEADINGS[direction])


def jetty_bell() -> Mesh:
    """Its arm points across the screen, so that the bell hangs clear of the post."""
    post = lathe([(0.095, 0), (0.08, 0.1), (0.072, 1.26)], p.WOOD, sides=10).finish("grain")
    cap = enamel(lathe([(0.11, 1.25), (0.11, 1.29), (0, 1.39)], ENAMEL, sides=12))
    arm = beam((-0.1, 0, 1.16), (0.43, 0, 1.16), 0.065, p.WOOD_LIGHT) + beam(
        (0, 0, 0.96), (0.17, 0, 1.15), 0.04, p.WOOD
    )
    profile = [(0.165, 0), (0.16, 0.025), (0.12, 0.08), (0.1, 0.19), (0.075, 0.25), (0.02, 0.28), (0.02, 0.36)]
    cup = brass(lathe(profile, p.BRASS, (0.32, 0, 0.78), 20))
    pull = tube(curve([(0.32, 0, 0.8), (0.325, 0, 0.6), (0.31, 0, 0.45)], 6), 0.014, p.ROPE, 5)
    knot = ball((0.033, 0.033, 0.05), p.RED, (0.31, 0, 0.43), 24)
    lashing = (ring(0.083, 0.018, p.ROPE, (0, 0, 0.24 + n * 0.036)) for n in range(3))
    return join([post, cap, arm, cup, pull, knot, *lashing]).turn(-45)


def _spiral(height: np.ndarray, turn: float) -> tuple[np.ndarray, np.ndarray]:
    """Pixels from the ground point at heights of 0..1, and how near the viewer each is, from 0 to 1."""
    angle = 2 * np.pi * (turn + 4 * height)
    radius = UPDRAUGHT_RADIUS * (0.7 + 0.35 * height)
    pixels = np.stack([radius * np.cos(angle), radius * 0.4 * np.sin(angle) - height * UPDRAUGHT_HEIGHT], axis=-1)
    return pixels, 0.5 + 0.5 * np.sin(angle)


def _updraught(time: float) -> Sprite:
    """Each streak and leaf ends the loop where the next one began it."""
    width, height, ground = 152, 304, 272
    origin = np.array([width / 2, ground])
    air, leaves = Image.new("L", (width * FINE, height * FINE)), Image.new("RGBA", (width * FINE, height * FINE))
    along = np.linspace(0, 1, 200)
    for strand, number in np.ndindex(2, 5):
        up = (number + time + strand * 0.2) % 5 / 5 * 1.17 - 0.17 + along * 0.17
        pixels, near = _spiral(up, strand / 2)
        fade = np.sin(np.pi * np.clip(up, 0, 1) ** 0.75).clip(0) ** 0.7
        radii = (0.3 + 3.0 * np.sin(np.pi * along**1.6)) * (0.6 + 0.4 * near) * FINE
        for (x, y), radius, alpha in zip((pixels + origin) * FINE, radii, fade * (0.3 + 0.5 * near), strict=True):
            if alpha > 0.02:
                ImageDraw.Draw(air).ellipse((x - radius, y - radius, x + radius, y + radius), round(alpha * 255))
    for strand, colour in enumerate((p.AMBER, p.LEAF_LIGHT, p.GLOW)):
        for up in (np.arange(4) + time + strand * 0.3) % 4 / 4:
            centre = _spiral(np.array(up), strand * 0.41 + 0.1 - up * 2.8)[0] * (0.8, 1) + origin
            size = (3.2 if colour == p.GLOW else 6.5) * min(1, 5 * up, 5 * (1 - up))
            outline = np.array([-1, -0.3 + 0.5j, 0.4 + 0.45j, 1.1, 0.4 - 0.45j, -0.3 - 0.5j]) * size
            outline = (outline * np.exp(1j * (up * 17 + strand)) + complex(*centre)) * FINE
            fill = tuple(round(channel * 255) for channel in colour)
            ImageDraw.Draw(leaves).polygon([(point.real, point.imag) for point in outline], fill)
    streaks = np.asarray(air.reduce(FINE)) / 255
    rows, columns = np.indices(streaks.shape)
    across, rise = (columns - width / 2) / UPDRAUGHT_RADIUS, (ground - rows) / UPDRAUGHT_HEIGHT
    column = np.clip(1 - across**2, 0, 1) * np.clip(1 - rise, 0, 1) * np.clip(rise * 9 + 1 - across**2, 0, 1)
    warmth = 0.26 * column + 0.6 * gaussian_filter(streaks, 3)
    haze = Sprite.of(np.dstack([np.full((*warmth.shape, 3), p.GLOW), warmth]), width // 2, ground)
    lines = Sprite.of(np.dstack([np.full((*warmth.shape, 3), p.SUNLIGHT), streaks]), width // 2, ground)
    return Sprite(np.asarray(leaves.reduce(FINE)), width // 2, ground).over(lines.over(haze))


def updraught() -> list[Sprite]:
    return [_updraught(frame / UPDRAUGHT_FRAMES) for frame in range(UPDRAUGHT_FRAMES)]


def outputs() -> list[Output]:
    tiles = [
        *(state(f"boat/idle_{way}", partial(afloat, way), shadow=False) for way in HEADINGS),
        state("jetty_bell/idle", jetty_bell, Rim(0.3)),
        state("updraught/idle", updraught, frames=UPDRAUGHT_FRAMES, frame_ms=70, shadow=False),
    ]
    return [Tileset("looks/voyage.tsx", tiles, "look")]

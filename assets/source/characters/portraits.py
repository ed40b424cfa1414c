"""Head and shoulders of each person, on a rounded card in their own colour."""

from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from characters.islanders import islanders
from characters.lamplighter import lamplighter
from characters.motion import Pose
from characters.rig import Person
from characters.sheets import HEADINGS, contoured
from kit import palette as p
from kit.noise import smoothstep
from kit.output import File, Output
from kit.sprite import PIXELS_PER_UNIT, Sprite, project, save_png
from kit.studio import Shot, render

SIZE, CORNER, HEAD_RADIUS, EYE_LINE = 192, 22, 47, 102
OVERSAMPLING = 1.5


def _bust(person: Person) -> Shot:
    pose = person.portrait.plus(Pose(nod=11, glance=4))
    figure = person.posed(pose).move(*-person.head_centre(pose))
    # Leant back by most of the camera's pitch, the figure is met at eye level.
    level = figure.turn(-20).turn(y=-24).turn(HEADINGS["s"])
    close = level.scale(HEAD_RADIUS * OVERSAMPLING / PIXELS_PER_UNIT / person.head_size)
    corners = project(close.corners) / OVERSAMPLING
    in_frame = (corners.min(axis=1) < SIZE - EYE_LINE + 12) & (corners.max(axis=1) > -EYE_LINE - 12)
    return Shot(close.where(in_frame.all(axis=1)), floor=None)


def portrait(person: Person) -> Image.Image:
    reach = (round(side * OVERSAMPLING) for side in (SIZE / 2, EYE_LINE, SIZE / 2, SIZE - EYE_LINE))
    bust = contoured(render([_bust(person)])[0]).framed(*reach).image().resize((SIZE, SIZE), Image.Resampling.LANCZOS)
    y, x = np.mgrid[:SIZE, :SIZE] - (SIZE - 1) / 2
    halo = smoothstep(125, 30, np.hypot(x + 8, y + 8))[..., None]
    card = np.array(p.darker(person.backdrop, 0.3)) * (1 - halo) + np.array(p.lighter(person.backdrop, 0.4)) * halo
    shadow = gaussian_filter(np.asarray(bust)[..., 3:] / 255, (5, 5, 0))
    card += (np.array(p.SHADOW) - card) * 0.3 * shadow
    picture = Image.alpha_composite(Sprite.of(np.dstack([card, np.ones_like(x)])).image(), bust)
    outside = np.hypot(*(np.maximum(np.abs(axis) - SIZE / 2 + CORNER, 0) for axis in (x, y)))
    picture.putalpha(Image.fromarray((np.clip(CORNER + 0.5 - outside, 0, 1) * 255).astype(np.uint8)))
    return picture


def _write(person: Person, path: Path) -> None:
    save_png(portrait(person), path, palette=False)


def outputs() -> list[Output]:
    return [
        File(f"ui/portraits/{person.look}.png", partial(_write, person), ["characters/**/*.py"])
        for person in (lamplighter(), *islanders())
    ]

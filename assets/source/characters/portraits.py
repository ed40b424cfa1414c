"""Head and shoulders of each person, on a rounded card in their own colour."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from characters.face import Expression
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
# What a line can choose besides the usual face, and how the head goes with each.
FACES = {
    "glad": (Expression(lids=1, laughing=True, smile=1.2, gape=0.7, brows=(0.08, 0.08)), Pose(tilt=6, nod=-4)),
    "sad": (Expression(lids=0.3, worry=1.2, smile=-0.8, mouth_width=0.15), Pose(tilt=-5, nod=6)),
    "surprised": (Expression(smile=0, gape=0.9, brows=(0.16, 0.16), mouth_width=0.11), Pose(nod=-5)),
}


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
    save_png(portrait(person), path, palette=True)


def outputs() -> list[Output]:
    people = {person.look: person for person in (lamplighter(), *islanders())}
    for person in islanders():
        for face, (expression, pose) in FACES.items():
            people[f"{person.look}_{face}"] = replace(
                person, expression=expression, portrait=person.portrait.plus(pose)
            )
    sources = ["characters/**/*.py"]
    return [File(f"ui/portraits/{name}.png", partial(_write, person), sources) for name, person in people.items()]

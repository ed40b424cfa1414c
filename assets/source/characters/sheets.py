"""From posed models to the tiles of a look."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.ndimage import gaussian_filter

from characters.motion import Gait, Pose, breath
from kit import palette as p
from kit.mesh import Mesh
from kit.sprite import Sprite
from kit.tileset import Tile, Tileset
from kit.tsx import Entry, Value

HEADINGS = {"s": 45, "sw": 90, "w": 135, "nw": 180, "n": 225, "ne": 270, "e": 315, "se": 0}
DIAGONALS = ("sw", "se", "ne", "nw")
LEFTWARDS = ("nw", "w", "sw")
AWAY = ("nw", "n", "ne")


def headed(figure: Mesh, direction: str) -> Mesh:
    """One that faces left is mirrored, so that the right side, with what it holds, is always the near one."""
    return figure.scale(1, -1 if direction in LEFTWARDS else 1, 1).turn(HEADINGS[direction])


@dataclass(frozen=True)
class Clip(Tile):
    """A tile whose animation may show a frame more than once."""

    timeline: Sequence[tuple[int, int]] = ()

    def entry(self, frame_ids: list[int], shadow_id: int | None) -> Entry:
        animation = [(frame_ids[frame], milliseconds) for frame, milliseconds in self.timeline]
        return replace(super().entry(frame_ids, shadow_id), animation=animation)


def contoured(sprite: Sprite, _frame: int = 0) -> Sprite:
    """Darkens the rim in its own hue, which parts a figure from ground of any colour."""
    pixels = sprite.framed(*(side + 1 for side in sprite.reach)).pixels / 255
    alpha = pixels[..., 3:]
    spread = gaussian_filter(alpha, (0.62, 0.62, 0))
    near = gaussian_filter(pixels[..., :3] * alpha, (0.8, 0.8, 0)) / (gaussian_filter(alpha, (0.8, 0.8, 0)) + 1e-6)
    ink = near * 0.3 + np.array(p.INK) * 0.45
    under = np.clip(spread * 2.6 - 0.05, 0, 1) * 0.8 * (1 - alpha)
    colour = (pixels[..., :3] * alpha + ink * under) / (alpha + under + 1e-6)
    return Sprite.of(np.concatenate([colour, alpha + under], axis=2), sprite.x + 1, sprite.y + 1)


@dataclass(frozen=True)
class Action:
    name: str
    poses: Sequence[Pose]
    timeline: Sequence[tuple[int, int]]  # frame, milliseconds
    properties: Mapping[str, Value] = field(default_factory=dict)
    from_behind: "Action | None" = None

    @staticmethod
    def idle(habit: tuple[Pose, Pose], habit_ms: int, breaths: int = 4, breath_ms: int = 1500) -> "Action":
        """Three breaths and a blink, and then a habit: into its first pose, to and fro with its second, and out.

        From behind little of that would show, so the sheet is spared all but the breathing.
        """
        rest = [breath(frame / breaths) for frame in range(breaths)]
        extras = [replace(rest[0], blink=1), rest[0].plus(habit[0], 0.5), *(rest[0].plus(pose) for pose in habit)]
        blink, halfway, first, second = range(breaths, breaths + 4)
        breathe = [(frame, breath_ms // breaths) for frame in range(breaths)]
        gesture = [(halfway, 100), *[(first, habit_ms), (second, habit_ms)] * 2, (halfway, 110)]
        timeline = [*breathe, (blink, 110), *breathe, *breathe, *gesture]
        return Action("idle", rest + extras, timeline, from_behind=Action("idle", rest, breathe))

    @staticmethod
    def moving(name: str, gait: Gait, start: float = 0) -> "Action":
        frame_ms = round(1000 * gait.stride / gait.speed / gait.frames)
        timeline = [(frame, frame_ms) for frame in range(gait.frames)]
        return Action(name, gait.poses(start), timeline, {"stride": gait.stride})


def clips(
    look: str,
    model: Callable[[Pose, str], Mesh],
    actions: Sequence[Action],
    directions: Sequence[str] = DIAGONALS,
    retouch: Callable[[Sprite, int], Sprite] = contoured,
) -> list[Clip]:
    """`model` makes the figure in a pose, facing a direction."""

    def clip(action: Action, direction: str) -> Clip:
        if direction in AWAY and action.from_behind:
            action = action.from_behind
        state = f"{action.name}_{direction}"
        return Clip(
            f"{look}_{state}",
            lambda: [model(pose, direction) for pose in action.poses],
            properties={"look": look, "state": state, **action.properties},
            retouch=retouch,
            timeline=action.timeline,
        )

    return [clip(action, direction) for action in actions for direction in directions]


def sheet(look: str, tiles: Sequence[Clip]) -> Tileset:
    return Tileset(f"looks/{look}.tsx", tiles, "look", sheet=True)

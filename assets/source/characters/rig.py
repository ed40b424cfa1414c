"""The jointed body that every person shares."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from characters.clothes import draped, flopped
from characters.face import SKIN_SHADE, Expression, Face, head
from characters.motion import Gait, Pose, Vector, stroll
from characters.sheets import HEADINGS, headed
from kit import palette as p
from kit.mesh import Mesh, join
from kit.palette import Colour
from kit.shapes import ball, curve, tube

NOTHING = join([])
# The camera looks down, so chins are held up to meet it.
CHIN_UP = 13
HEAD_SHAPE = np.array([0.96, 1.05, 0.94])
# By the degrees between a figure's heading and the camera.
STAGING = {
    0: Pose(nod=4),
    45: Pose(glance=9, nod=4, tilt=2),
    90: Pose(glance=20, nod=7, tilt=7),
    135: Pose(glance=14, nod=17, tilt=8),
    180: Pose(nod=22),
}


@dataclass(frozen=True)
class Hand:
    """`at` is from the hips, with y outwards on either side. What it holds is modelled about the grip."""

    at: Vector
    holds: Mesh = NOTHING
    swing: float = 1
    dangles: bool = False


@dataclass(frozen=True)
class Work:
    """The motions of a trade."""

    poses: tuple[Pose, ...]
    timeline: tuple[tuple[int, int], ...]  # pose, milliseconds


@dataclass(frozen=True)
class Person:
    look: str
    face: Face
    expression: Expression
    hair: Mesh  # this and the hat are in the units of the head
    hat: Mesh
    clothes: Mesh
    sleeve: Colour
    trousers: Colour
    boot: Mesh
    left: Hand
    right: Hand
    habit: tuple[Pose, Pose]
    backdrop: Colour
    habit_ms: int = 380
    work: Work | None = None  # in place of the stroke that the others share
    portrait: Pose = field(default_factory=Pose)
    gait: Gait = field(default_factory=stroll)
    hips: float = 0.3  # above the ground
    neck: float = 0.36  # above the hips
    shoulders: float = 0.14
    stance: float = 0.085
    ankle: float = 0.1
    limb: float = 0.048
    head_size: float = 0.2
    stoop: float = 0
    floppiness: float = 0.4
    loose: Callable[[Pose], Mesh] = lambda _: NOTHING  # scarves, braids and wings, about the hips

    def head_centre(self, pose: Pose) -> np.ndarray:
        return self._carried(self._on_neck(ball(1, p.INK, points=12), pose), pose).points.mean(axis=0)

    def facing(self, pose: Pose, direction: str) -> Mesh:
        """Played to the camera: the face turns a little towards it, and the hat keeps its outline from behind."""
        away = abs((HEADINGS[direction] - HEADINGS["s"] + 180) % 360 - 180)
        return headed(self.posed(pose.plus(STAGING[away])), direction)

    def posed(self, pose: Pose) -> Mesh:
        expression = replace(self.expression, lids=1) if pose.blink > 0.6 else self.expression
        crown = join([head(self.face, expression), self.hair, flopped(self.hat, pose, self.floppiness)])
        trunk = join([draped(self.clothes, pose, self.neck), self.loose(pose), self._on_neck(crown, pose)])
        limbs = [
            self._arm(self.left, -1, pose.left_hand, pose.left_tip, pose),
            self._arm(self.right, 1, pose.right_hand, pose.right_tip, pose),
            self._leg(-1, pose.left_foot, pose),
            self._leg(1, pose.right_foot, pose),
        ]
        return join([self._carried(trunk, pose), *limbs])

    def _on_neck(self, crown: Mesh, pose: Pose) -> Mesh:
        sized = crown.move(z=0.82).scale(*HEAD_SHAPE * self.head_size)
        turned = sized.turn(pose.glance, x=pose.tilt, y=pose.nod - CHIN_UP - self.stoop, about=(0, 0, 0.08))
        return turned.move(0.015, 0, self.neck)

    def _carried(self, part: Mesh, pose: Pose) -> Mesh:
        """From about the hips to about the ground."""
        squashed = part.scale(1 - pose.stretch / 2, z=1 + pose.stretch)
        return squashed.turn(pose.twist, x=pose.roll, y=pose.lean + self.stoop).move(z=self.hips + pose.rise)

    def _arm(self, hand: Hand, side: int, shift: Vector, tip: float, pose: Pose) -> Mesh:
        swing = side * pose.arm_swing * hand.swing
        wrist = (np.add(hand.at, shift) + np.array([swing, 0, 3 * swing**2 + 0.012 * pose.flounce])) * (1, side, 1)
        shoulder = np.array([0, side * self.shoulders, self.neck - 0.09])
        slack = max(0.1, 1 - np.linalg.norm(wrist - shoulder) / (self.neck * 1.1))
        elbow = (shoulder + wrist) / 2 + np.array([-0.04, side * 0.07, -0.04]) * slack * 1.6
        path = curve([shoulder, elbow, wrist], 7)
        cuff = wrist + (path[-2] - wrist) * self.limb * 0.8 / np.linalg.norm(path[-2] - wrist)
        sleeve = tube([*path[:-2], cuff], (self.limb * 1.1, self.limb * 1.2), self.sleeve)
        sleeve += ball(self.limb * 1.12, self.sleeve, shoulder, 30)
        fist = ball(self.limb * 1.02, self.face.skin, wrist, 40)
        fist = self._carried(fist.gradient(p.mix(self.face.skin, SKIN_SHADE, 0.5), self.face.skin), pose)
        if hand.dangles:
            held = hand.holds.turn(y=tip + 22 * pose.wind + (9 + 22 * pose.wind) * pose.sway, x=5 * pose.flounce)
        else:
            held = hand.holds.turn(pose.twist, x=pose.roll, y=tip + pose.lean + 2 * pose.flounce)
        return join([self._carried(sleeve, pose), fist.finish("glow"), held.move(*fist.points.mean(axis=0))])

    def _leg(self, side: int, foot: Vector, pose: Pose) -> Mesh:
        forwards, up, toe_down = foot
        hip = np.array([0, side * self.stance, self.hips + pose.rise + 0.03])
        ankle = np.array([forwards, side * self.stance, self.ankle + up])
        # The taller the boot, the more it must lean with the leg to stay on it.
        lean = np.degrees(np.arctan2(-forwards, self.hips)) * np.clip(self.ankle * 4 - 0.4, 0, 1)
        ankle[0] += self.ankle * np.sin(np.radians(lean))
        shod = self.boot.turn(side * 8).turn(y=lean).move(forwards, side * self.stance, up)
        slack = (self.hips + 0.03 - self.ankle) ** 2 - ((hip - ankle) ** 2).sum()
        knee = (hip + ankle) / 2 + (np.sqrt(max(slack, 0)) / 2, 0, 0)
        leg = tube(curve([hip, knee, ankle], 6), (self.limb * 1.15, self.limb * 0.9), self.trousers)
        return leg + shod.turn(y=toe_down * min(1, 0.1 / self.ankle), about=ankle)

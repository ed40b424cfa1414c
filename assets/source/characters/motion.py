"""Poses, and the gaits and idling that all characters share."""

from __future__ import annotations

from dataclasses import dataclass, fields

import numpy as np

Vector = tuple[float, float, float]
STILL: Vector = (0, 0, 0)


def wave(phase: float) -> float:
    """A sine whose period is 1."""
    return float(np.sin(2 * np.pi * phase))


@dataclass(frozen=True)
class Pose:
    """Departures from standing still, in cells and degrees, so that poses add."""

    rise: float = 0
    stretch: float = 0
    lean: float = 0  # forwards
    roll: float = 0
    twist: float = 0
    nod: float = 0  # downwards
    tilt: float = 0
    glance: float = 0  # to the right
    blink: float = 0
    left_foot: Vector = STILL  # forwards, up, and degrees of toe down
    right_foot: Vector = STILL
    left_hand: Vector = STILL
    right_hand: Vector = STILL
    left_tip: float = 0  # the top of what the hand holds goes forwards
    right_tip: float = 0
    arm_swing: float = 0  # the right hand forwards, and the left back
    wind: float = 0  # 1 streams cloth straight out behind
    flounce: float = 0  # loose things lag behind the body's bounce: up to 1 as it falls
    sway: float = 0  # and behind its roll
    ripple: float = 0  # the phase of waves in cloth

    def plus(self, other: Pose, share: float = 1) -> Pose:
        names = (field.name for field in fields(self))
        return Pose(*(np.add(getattr(self, name), np.multiply(getattr(other, name), share)).tolist() for name in names))


@dataclass(frozen=True)
class Gait:
    stride: float  # cells covered in a cycle of two steps
    speed: float  # cells a second
    frames: int
    contact: float  # the share of the cycle for which a foot is on the ground
    lift: float
    bounce: float
    lean: float = 3
    waddle: float = 3
    arm_swing: float = 0.08
    wind: float = 0.1

    def foot(self, phase: float) -> Vector:
        """A planted foot moves back exactly as fast as the body moves on, and is under the hip at phase 0."""
        since_landing = (phase + self.contact / 2) % 1
        reach = self.stride * self.contact / 2
        if since_landing <= self.contact:
            return reach - self.stride * since_landing, 0, 0
        flight = (since_landing - self.contact) / (1 - self.contact)
        forwards = -reach * np.cos(np.pi * flight) - 0.3 * reach * wave(flight)
        return forwards, self.lift * np.sin(np.pi * flight**0.75), self.lift * 300 * wave(flight) * (1.3 - flight)

    def pose(self, phase: float) -> Pose:
        # A walker vaults over the planted foot, and a runner sinks onto it.
        bob = phase * 2 + (0.25 if self.contact >= 0.5 else -0.25)
        return Pose(
            rise=self.bounce * (wave(bob) + 0.4),
            stretch=self.bounce * 1.3 * wave(bob + 0.1),
            lean=self.lean,
            roll=-self.waddle * wave(phase + 0.25),
            twist=-self.arm_swing * 60 * wave(phase),
            nod=-self.lean * 0.9 + self.bounce * 70 * wave(bob - 0.4),
            tilt=self.waddle * 0.7 * wave(phase + 0.15),
            right_foot=self.foot(phase),
            left_foot=self.foot(phase + 0.5),
            arm_swing=self.arm_swing * wave(phase),
            wind=self.wind,
            flounce=min(1, self.bounce * 28) * wave(bob - 0.22),
            sway=wave(phase - 0.12),
            ripple=phase * 2,
        )

    def poses(self, start: float = 0) -> list[Pose]:
        return [self.pose(start + frame / self.frames) for frame in range(self.frames)]


def stroll(stride: float = 0.66, bounce: float = 0.014, waddle: float = 3) -> Gait:
    """An islander's walk."""
    return Gait(stride, speed=1.0, frames=8, contact=0.5, lift=0.075, bounce=bounce, waddle=waddle)


def breath(phase: float) -> Pose:
    return Pose(
        rise=0.006 * wave(phase),
        stretch=0.028 * wave(phase),
        nod=-1.6 * wave(phase - 0.15),
        flounce=0.2 * wave(phase - 0.25),
        sway=0.22 * wave(phase + 0.25),
        ripple=phase,
    )

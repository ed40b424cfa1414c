"""The goat, which walks and grazes as the sheep does."""

from dataclasses import replace

import numpy as np

from characters.animals import Animal, Legs, animal_sheet, eyes, looking, mirrored, sheep
from characters.motion import Pose
from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.shapes import ball, cone, curve, tube


def goat() -> Animal:
    brown = p.rgb("#a8642f")
    trunk = ball((0.26, 0.125, 0.135), p.WHITE, (0, 0, 0.37), 400)
    trunk = trunk.paint(brown, lambda at: smoothstep(0.13, 0.1, np.hypot(at[..., 0] + 0.11, at[..., 2] - 0.46)))
    horn = tube(curve([(0.1, 0.35, 0.6), (-0.15, 0.5, 1.6), (-1.1, 0.7, 2.0)], 8), (0.26, 0.2, 0.04), p.DRIFTWOOD)

    def body(pose: Pose) -> Mesh:
        skull = ball((1.05, 0.82, 0.85), p.WHITE, points=200)
        head = [
            skull.paint(brown, lambda at: smoothstep(0.15, 0.3, np.abs(at[..., 1]))),
            ball((0.8, 0.5, 0.5), p.WHITE, (0.85, 0, -0.3)),
            ball((0.12, 0.2, 0.12), p.PINK, (1.6, 0, -0.2), 20),
            cone(0.05, 1.05, p.CREAM, (0.95, 0, -1.65), 10, top=0.34),
            mirrored(horn),
            mirrored(
                ball((0.2, 0.6, 0.24), brown, (0, 0.5, 0), 30).turn(x=-10 + 14 * pose.flounce).move(-0.2, 0.6, 0.3)
            ),
            eyes(pose, 0.62, 0.25, 0.15),
        ]
        poll = np.array([0.3 + pose.nod * 0.0014, 0, 0.6 - pose.nod * 0.0066])
        neck = tube([(0.15, 0, 0.39), poll], (0.095, 0.06), brown, 10)
        tail = tube(
            [(-0.23, 0, 0.42), (-0.3, 0.02 * pose.sway, 0.48), (-0.3, 0.05 * pose.sway, 0.56)],
            (0.03, 0.036, 0.008),
            brown,
        )
        return join([trunk, neck, tail, looking(join(head), 0.1, poll, pose)])

    hoof = ball(0.031, p.WOOD_DARK, (0.004, 0, 0.018), 24)
    legs = Legs([(0.15, 0.07, 0.3), (-0.16, 0.07, 0.3)], (0.042, 0.022), p.WHITE, hoof)
    return replace(sheep(), look="goat", body=body, legs=legs)


def outputs() -> list[Output]:
    return [animal_sheet(goat())]

"""The Summit's rams, which only ever stand."""

from dataclasses import replace

import numpy as np

from characters.animals import sheep
from characters.motion import Pose, breath
from characters.sheets import Action, clips, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, cone, spread, tube

FLEECE, FACE, HORN = p.rgb("#a8876a"), p.rgb("#f0e4d0"), p.rgb("#f2bc58")


def horn(side: int) -> Mesh:
    turn = np.linspace(0, 1, 40)
    reach, angle = 0.135 * (1 - 0.55 * turn), 0.9 + turn * 7.2
    path = np.stack([reach * np.cos(angle) - 0.06, side * (0.06 + 0.17 * turn), reach * np.sin(angle)], axis=1)
    return tube(path, list(0.058 * (1 - 0.75 * turn) * (1 + 0.12 * np.sin(turn * 60))), HORN, 8)


def body(pose: Pose) -> Mesh:
    curls = [ball(0.1, FLEECE, at * (0.24, 0.16, 0.15) + (0, 0, 0.36 + 0.04 * at[0]), 30) for at in spread(46)]
    ruff = ball((0.14, 0.17, 0.2), p.darker(FLEECE, 0.25), (0.22, 0, 0.42))
    head = [ball((0.15, 0.095, 0.1), FACE, (0.03, 0, 0)), ball((0.02, 0.035, 0.022), p.INK, (0.175, 0, -0.01), 20)]
    head.append(cone(0.04, 0.12, p.WHITE).turn(y=170).move(0.11, 0, -0.07))
    for side in (-1, 1):
        head += [horn(side), ball((0.02, 0.02, 0.015), p.INK, (0.115, side * 0.055, 0.05), 20).finish("glow")]
    return join([*curls, ruff, join(head).turn(pose.glance).move(0.37, 0, 0.58)])


def outputs() -> list[Output]:
    ram = replace(sheep(), look="ram", body=body)
    idle = Action("idle", [breath(0), breath(0.5)], [(0, 900), (1, 900)])
    return [sheet("ram", clips("ram", lambda pose, direction: ram.facing(pose, direction).scale(1.35), [idle]))]

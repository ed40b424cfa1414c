"""The seal and the puffin."""

import numpy as np

from characters.animal_moves import flying
from characters.animals import Animal, Legs, eyes, looking, mirrored, wings
from characters.motion import Gait, Pose, wave
from characters.sheets import Action, clips, headed, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import noise, smoothstep
from kit.output import Output
from kit.shapes import ball, cone, curve, tube

PELT, SPOTS, BELLY = p.rgb("#9aa6bc"), p.rgb("#5f6a88"), p.rgb("#e6e2dc")
PLUMAGE, BILL = p.rgb("#30324a"), p.rgb("#ff7a2e")
WADDLE = Gait(0.24, speed=0.6, frames=4, contact=0.5, lift=0.03, bounce=0.007, lean=0, waddle=11)
SEAL_STRIDE = 0.5


def _seal(pose: Pose, direction: str) -> Mesh:
    """`rise` humps its back, and `sway` lifts its tail."""
    tail = np.array([-0.46 + pose.rise, 0, 0.07 + 0.12 * pose.sway])
    poll = np.array([0.27, 0, 0.33 - pose.rise * 0.7])
    spine = curve([tail, (-0.22, 0, 0.11 + pose.rise), (0.02, 0, 0.14 + pose.rise * 0.7), (0.2, 0, 0.18), poll], 36)
    body = tube(spine, (0.04, 0.1, 0.155, 0.175, 0.165, 0.135, 0.1), PELT, 28)
    body = body.paint(SPOTS, lambda at: smoothstep(0.35, 0.55, noise(at * 20, 3)) * 0.7)
    body = body.paint(BELLY, lambda at: smoothstep(0.2, 0.34, at[..., 0] - at[..., 2] * 0.2))
    whiskers = (tube([(1.0, 0.3, -0.25), (1.05, 0.95, z)], 0.025, p.WHITE, 4) for z in (-0.15, -0.42))
    muzzle = mirrored(join([ball(0.32, BELLY, (0.82, 0.2, -0.26), 40), *whiskers]))
    head = join(
        [
            ball((1.05, 1, 0.92), PELT, points=160),
            muzzle,
            ball(0.15, p.INK, (1.1, 0, -0.08), 24),
            eyes(pose, 0.5, 0.25, 0.17),
        ]
    )
    fore = ball((0.06, 0.12, 0.025), SPOTS, (0, 0.08, 0)).turn(25 - 400 * pose.rise, x=-15).move(0.14, 0.12, 0.06)
    hind = ball((0.11, 0.055, 0.022), SPOTS, (-0.08, 0, 0)).turn(-28, y=35 * pose.sway).move(*tail)
    face = looking(head, 0.125, poll + np.array([0.02, 0, 0.02]), pose.plus(Pose(glance=22)))
    return headed(join([body, face, mirrored(fore + hind)]), direction)


def puffin() -> Animal:
    def body(pose: Pose) -> Mesh:
        trunk = ball((0.1, 0.09, 0.125), PLUMAGE, points=400).paint(
            p.WHITE, lambda at: smoothstep(-0.005, 0.02, at[..., 0]) * smoothstep(0.095, 0.075, at[..., 2])
        )
        skull = ball(1, PLUMAGE, points=400).paint(
            p.WHITE, lambda at: smoothstep(-0.25, -0.05, at[..., 0]) * smoothstep(0.72, 0.58, at[..., 2])
        )
        bill = cone(0.58, 0.2, p.YELLOW, top=0.56) + cone(0.56, 0.45, BILL, (0, 0, 0.2), top=0.36)
        bill = (bill + cone(0.36, 0.35, p.RED, (0, 0, 0.65))).scale(1, 0.5, 1).turn(y=96).move(0.78, 0, -0.08)
        tail = ball((0.06, 0.04, 0.018), PLUMAGE, (-0.11, 0, 0.1))
        folded = wings((0.085, 0.022, 0.06), PLUMAGE, p.INK, (0.025, 0.085, 0.19), pose)
        # In flight, the head is thrust forwards.
        poll = (0.035 + pose.nod * 0.004, 0, 0.32 - pose.nod * 0.003)
        head = looking(join([skull, bill, eyes(pose, 0.8, 0.2, 0.15)]), 0.075, poll, pose)
        return join([trunk.turn(y=12 + pose.nod * 3).move(z=0.17), tail, folded, head])

    legs = Legs([(0, 0.04, 0.08)], (0.013, 0.011), BILL, ball((0.042, 0.03, 0.01), BILL, (0.02, 0, 0.008), 24))
    return Animal("puffin", body, legs, WADDLE, (Pose(tilt=20), Pose(wind=0.9, lean=-6)), glance=-8)


def outputs() -> list[Output]:
    basking = Action(
        "idle",
        [Pose(), Pose(sway=0.6, nod=-8), Pose(sway=1.1, nod=-18, tilt=12, blink=1)],
        [(0, 2200), (1, 160), (2, 1300), (1, 160)],
    )
    humps = [Pose(rise=0.03 + 0.03 * wave(frame / 4), sway=-0.2 * wave(frame / 4)) for frame in range(4)]
    humping = Action("walk", humps, [(frame, 140) for frame in range(4)], {"stride": SEAL_STRIDE})
    bird = puffin()
    standing = Action("idle", [Pose(), *bird.habit], [(0, 1500), (1, 600), (0, 1100), (2, 140), (0, 90), (2, 140)])
    on_foot = clips(bird.look, bird.facing, [standing, Action.moving("walk", bird.gait)])
    return [
        sheet("seal", clips("seal", _seal, [basking, humping])),
        sheet("puffin", on_foot + flying(bird, 0.27, PLUMAGE, p.INK)),
    ]

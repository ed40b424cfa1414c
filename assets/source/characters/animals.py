"""The island's cat, fox, sheep, gull, heron and crab."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from characters.face import SIDES, on_face
from characters.motion import STILL, Gait, Pose, Vector
from characters.sheets import Action, clips, headed, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, cone, curve, spread, tube


@dataclass(frozen=True)
class Legs:
    hips: Sequence[Vector]  # of the right side, on the body
    radius: tuple[float, float]
    colour: Colour
    foot: Mesh
    knee: Vector = (-0.015, 0, 0)
    splay: Vector = STILL  # from under the hip to the foot, away from the middle

    def posed(self, pose: Pose) -> Mesh:
        parts = []
        for pair, (x, y, z) in enumerate(self.hips):
            for side in SIDES:
                # Diagonal legs move together.
                forwards, up, _ = pose.right_foot if (side > 0) == (pair % 2 == 0) else pose.left_foot
                hip = np.array([x, side * y, z + pose.rise])
                toe = np.array([x + forwards, side * y, up]) + np.multiply(self.splay, (np.sign(x), side, 0))
                knee = (hip + toe) / 2 + np.multiply(self.knee, (1 + up * 22, side, 1))
                parts += [tube(curve([hip, knee, toe], 6), self.radius, self.colour, 6), self.foot.move(*toe)]
        return join(parts)


@dataclass(frozen=True)
class Animal:
    look: str
    body: Callable[[Pose], Mesh]
    legs: Legs
    gait: Gait
    habit: tuple[Pose, Pose]
    habit_ms: int = 380
    glance: float = 22  # towards the camera

    def facing(self, pose: Pose, direction: str) -> Mesh:
        middle = (0, 0, self.legs.hips[0][2])
        body = (
            self.body(pose.plus(Pose(glance=self.glance)))
            .scale(1, z=1 + pose.stretch * 0.7)
            .turn(x=pose.roll, y=pose.lean, about=middle)
        )
        return headed(body.move(z=pose.rise) + self.legs.posed(pose), direction)


def trot(stride: float, lift: float, waddle: float = 2) -> Gait:
    return Gait(stride, speed=1.0, frames=6, contact=0.5, lift=lift, bounce=0.007, lean=0, waddle=waddle)


def mirrored(half: Mesh) -> Mesh:
    return half + half.scale(1, -1, 1)


def eyes(pose: Pose, apart: float = 0.5, up: float = 0.15, size: float = 0.15) -> Mesh:
    """On a head of radius 1."""
    eye = ball((size * 0.6, size, size * (0.3 if pose.blink else 1.3)), p.INK, (0.97, 0, 0), 30)
    return mirrored(eye.turn(np.degrees(apart), y=-np.degrees(up))).finish("glow")


def looking(head: Mesh, size: float, at: Vector | np.ndarray, pose: Pose) -> Mesh:
    return head.scale(size).turn(pose.glance, x=pose.tilt, y=pose.nod - 10).move(*at)


def _ears(colour: Colour, inside: Colour, height: float) -> Mesh:
    ear = cone(0.42, height, colour, sides=10).scale(0.6, 1, 1) + cone(
        0.26, height * 0.75, inside, (0.14, 0, 0.04), 10
    ).scale(0.8, 1, 1)
    return mirrored(ear.turn(x=-20).move(0, 0.52, 0.62))


def cat() -> Animal:
    ginger, tabby = p.rgb("#f5a04a"), p.rgb("#c4662e")

    def body(pose: Pose) -> Mesh:
        trunk = ball((0.19, 0.095, 0.095), ginger, (0, 0, 0.19), 300)
        trunk = trunk.paint(tabby, lambda at: np.sin(at[..., 0] * 70) * 2 * (at[..., 2] > 0.2))
        path = curve(
            [
                (-0.16, 0, 0.21),
                (-0.25, 0.03 * pose.sway, 0.3),
                (-0.23, 0.03 * pose.sway, 0.42),
                (-0.29, 0.1 * pose.sway, 0.5),
            ]
        )
        tail = tube(path, 0.028, ginger) + ball(0.032, p.WHITE, path[-1], 30)
        head = [
            ball((0.95, 1.12, 0.92), ginger),
            mirrored(ball(0.3, p.WHITE, (0.76, 0.17, -0.3), 30)),
            ball(0.1, p.RED, (1.04, 0, -0.14), 20),
            _ears(tabby, p.PINK, 0.95),
            eyes(pose),
        ]
        bib = ball(0.07, p.WHITE, (0.14, 0, 0.19)) + ball(0.022, p.YELLOW, (0.215, 0, 0.19), 20)
        return join([trunk, tail, bib, looking(join(head), 0.11, (0.18, 0, 0.31), pose)])

    paw = ball((0.036, 0.03, 0.026), p.WHITE, (0.008, 0, 0.018), 24)
    legs = Legs([(0.11, 0.05, 0.16), (-0.11, 0.055, 0.16)], (0.04, 0.022), ginger, paw)
    return Animal(
        "cat", body, legs, trot(0.38, 0.04), (Pose(sway=1.2, tilt=16, blink=1), Pose(sway=-1.4, tilt=20, blink=1))
    )


def fox() -> Animal:
    russet, socks = p.rgb("#ea6a2c"), p.rgb("#4a3440")

    def body(pose: Pose) -> Mesh:
        path = curve(
            [
                (-0.19, 0, 0.27),
                (-0.33, 0.03 * pose.sway, 0.26),
                (-0.46, 0.07 * pose.sway, 0.31),
                (-0.56, 0.11 * pose.sway, 0.4 + 0.05 * pose.flounce),
            ],
            14,
        )
        brush = tube(path, (0.03, 0.075, 0.1, 0.08, 0.005), russet, 10).paint(
            p.WHITE, lambda at: smoothstep(-0.43, -0.47, at[..., 0])
        )
        snout = cone(0.55, 1.1, russet, top=0.12).turn(y=96).move(0.55, 0, -0.16)
        head = join(
            [ball(1, russet, points=160), snout, mirrored(cone(0.5, 0.85, russet).turn(x=-105).move(0.1, 0.6, -0.2))]
        )
        head = head.paint(p.WHITE, lambda at: smoothstep(-0.12, -0.3, at[..., 2]))
        head = join(
            [head, ball(0.16, p.INK, (1.68, 0, -0.25), 20), _ears(socks, p.CREAM, 1.15), eyes(pose, 0.52, 0.25, 0.13)]
        )
        trunk = ball((0.23, 0.1, 0.105), russet, (0, 0, 0.26)) + ball((0.085, 0.085, 0.11), p.WHITE, (0.18, 0, 0.28))
        return join([trunk, brush, looking(head, 0.11, (0.23 + pose.nod * 0.002, 0, 0.41 - pose.nod * 0.003), pose)])

    paw = ball((0.034, 0.026, 0.022), socks, (0.008, 0, 0.015), 24)
    legs = Legs([(0.14, 0.055, 0.21), (-0.14, 0.06, 0.21)], (0.034, 0.019), socks, paw)
    return Animal(
        "fox",
        body,
        legs,
        trot(0.52, 0.05),
        (Pose(nod=38, lean=7, sway=1), Pose(nod=44, lean=8, glance=14, sway=-1)),
        240,
    )


def sheep() -> Animal:
    wool, muzzle = p.rgb("#fbf2df"), p.rgb("#6b5a66")
    curls = [ball(0.095, wool, at * (0.23, 0.15, 0.13) + (0, 0, 0.35), 30) for at in spread(46)]
    fleece = join([*curls, ball((0.25, 0.17, 0.15), wool, (0, 0, 0.35)), ball(0.055, wool, (-0.34, 0, 0.4), 30)])

    def body(pose: Pose) -> Mesh:
        head = [
            ball((1.2, 0.85, 0.9), muzzle, (0.15, 0, -0.1)),
            mirrored(
                ball((0.22, 0.55, 0.2), muzzle, (0, 0.4, 0), 30).turn(x=-18 + 14 * pose.flounce).move(-0.1, 0.7, 0.3)
            ),
            *(ball(0.42, wool, (x, y, 0.72), 30) for x, y in ((0.25, 0), (-0.15, 0.33), (-0.15, -0.33))),
            mirrored(ball(0.24, p.WHITE, on_face(0.62, 0.22, 0.9), 30)).finish("glow"),
            eyes(pose, 0.56, 0.22, 0.11).scale(1.15),
            ball((0.1, 0.18, 0.1), p.PINK, (1.32, 0, -0.15), 20),
        ]
        poll = np.array([0.33 + pose.nod * 0.0005, 0, 0.45 - pose.nod * 0.0048])
        neck = ball(0.11, wool, poll * 0.5 + (0.08, 0, 0.18))
        return join([fleece, neck, looking(join(head), 0.115, poll, pose)])

    legs = Legs(
        [(0.14, 0.09, 0.22), (-0.15, 0.09, 0.22)], (0.036, 0.026), muzzle, ball(0.033, p.INK, (0.004, 0, 0.018), 24)
    )
    return Animal(
        "sheep", body, legs, trot(0.44, 0.045, 4), (Pose(nod=54, lean=6), Pose(nod=49, lean=6, tilt=8, flounce=1)), 420
    )


def wings(size: Vector, colour: Colour, tip: Colour, at: Vector, pose: Pose) -> Mesh:
    folded = ball(size, colour, (-size[0] * 0.7, 0, 0), 120).paint(
        tip, lambda on: smoothstep(-1.15, -1.35, on[..., 0] / size[0])
    )
    return mirrored(folded.turn(8 - 45 * pose.wind**2, x=22, y=4 + 35 * pose.wind**2).move(*at))


def gull() -> Animal:
    def body(pose: Pose) -> Mesh:
        beak = cone(0.3, 1.1, p.YELLOW, top=0.08).turn(y=94).move(0.8, 0, -0.05)
        jaw = cone(0.2, 0.9, p.AMBER, top=0.05).turn(y=98 + 35 * pose.wind**2).move(0.8, 0, -0.22)
        head = join([ball(1, p.WHITE), beak, jaw, eyes(pose, 0.7, 0.3, 0.17)])
        return join(
            [
                tube(
                    curve([(-0.23, 0, 0.21), (-0.04, 0, 0.17), (0.07, 0, 0.2), (0.1, 0, 0.31)]),
                    (0.015, 0.07, 0.095, 0.075, 0.05),
                    p.WHITE,
                    12,
                ),
                wings((0.17, 0.028, 0.065), p.SNOW_BLUE, p.IRON, (0.04, 0.082, 0.21), pose),
                looking(head, 0.068, (0.11 + 0.015 * pose.flounce, 0, 0.33), pose),
            ]
        )

    legs = Legs([(0, 0.04, 0.12)], (0.012, 0.011), p.AMBER, ball((0.04, 0.028, 0.01), p.AMBER, (0.02, 0, 0.008), 24))
    return Animal(
        "gull",
        body,
        legs,
        trot(0.3, 0.035, 9),
        (Pose(nod=-35, wind=1, lean=-8), Pose(nod=-15, wind=0.6, lean=-3)),
        200,
        glance=-8,
    )


def heron() -> Animal:
    grey = p.rgb("#93a9c9")

    def body(pose: Pose) -> Mesh:
        poll = np.array([0.16 + 0.03 * pose.flounce + pose.nod * 0.004, 0, 1.08 - pose.nod * 0.006])
        bend = poll * 0.62 + np.array([-0.02, 0, 0.26])
        neck = tube(curve([(0.08, 0, 0.62), (0.2, 0, 0.76), bend, poll], 14), (0.07, 0.036, 0.028, 0.032), p.WHITE)
        head = [
            ball((1.2, 0.9, 0.9), p.WHITE),
            cone(0.4, 3.4, p.YELLOW).turn(y=94).move(0.9, 0, -0.1),
            tube(curve([(0.5, 0, 0.72), (-1, 0, 0.85), (-2.8, 0, 0.1)], 6), (0.3, 0.3, 0.04), p.NAVY),
            eyes(pose, 0.9, 0.22, 0.19),
        ]
        trunk = ball((0.21, 0.1, 0.115), p.lighter(grey, 0.5)) + wings(
            (0.23, 0.05, 0.1), grey, p.NAVY, (0.1, 0.075, 0.035), pose
        )
        return join([trunk.turn(y=-24).move(z=0.58), neck, looking(join(head), 0.055, poll, pose.plus(Pose(nod=10)))])

    toes = join(tube([(0, 0, 0.008), (0.085, 0, 0.008)], 0.009, p.STRAW, 4).turn(angle) for angle in (-35, 0, 35))
    legs = Legs([(-0.02, 0.045, 0.5)], (0.019, 0.012), p.STRAW, toes, knee=(-0.035, 0, 0))
    gait = Gait(0.8, speed=1.0, frames=8, contact=0.5, lift=0.16, bounce=0.012, lean=5, waddle=1)
    return Animal(
        "heron",
        body,
        legs,
        gait,
        (Pose(nod=30, lean=8, left_foot=(0, 0.2, 0)), Pose(nod=38, lean=11, left_foot=(0.02, 0.16, 0))),
        520,
        glance=0,
    )


def crab() -> Animal:
    shell = p.rgb("#f0583c")

    def body(pose: Pose) -> Mesh:
        """It goes sideways, so it looks along +y."""
        claws = []
        for side in SIDES:
            wrist = np.array([0.11, side * 0.14, 0.15 + 0.05 * pose.wind + 0.03 * side * pose.sway])
            pincer = ball((0.04, 0.04, 0.045), shell, points=30) + mirrored(
                cone(0.024, 0.08, p.CREAM, sides=10)
                .gradient(shell, p.CREAM)
                .turn(x=-8 - 14 * pose.wind)
                .move(0, 0.017, 0.02)
            )
            claws += [tube([(0.03, side * 0.09, 0.09), wrist], 0.016, shell), pincer.turn(y=25).move(*wrist)]
        stalk = tube([(0.05, 0.035, 0.12), (0.06, 0.042, 0.19)], 0.009, shell) + ball(
            0.025, p.WHITE, (0.06, 0.042, 0.195), 30
        )
        pupil = ball((0.014, 0.014, 0.005 if pose.blink else 0.016), p.INK, (0.075, 0.042, 0.203), 20)
        carapace = ball((0.095, 0.125, 0.055), shell, (0, 0, 0.095)).gradient(p.CRIMSON, p.lighter(shell, 0.2))
        return join([carapace, *claws, mirrored(stalk + pupil)]).turn(90)

    hips = [(-0.08, 0.05, 0.08), (0.08, 0.05, 0.08), (0.11, 0.01, 0.08), (-0.11, 0.01, 0.08)]
    legs = Legs(hips, (0.017, 0.007), p.darker(shell, 0.12), join([]), knee=(0, 0, 0.035), splay=(0.1, 0.025, 0))
    return Animal("crab", body, legs, trot(0.24, 0.025), (Pose(wind=1, sway=1), Pose(wind=0.5, sway=-1)), 200)


def animals() -> list[Animal]:
    return [cat(), fox(), sheep(), gull(), heron(), crab()]


def animal_sheet(animal: Animal) -> Output:
    actions = [Action.idle(animal.habit, animal.habit_ms), Action.moving("walk", animal.gait)]
    return sheet(animal.look, clips(animal.look, animal.facing, actions))


def outputs() -> list[Output]:
    return [animal_sheet(animal) for animal in animals()]

"""The small wild things of the wood, the marsh, the caves and the heights."""

from characters.animal_moves import flying
from characters.animals import Animal, Legs, animal_sheet, eyes, looking, mirrored, trot, wings
from characters.moth import moth
from characters.motion import Gait, Pose, wave
from characters.sheets import Action, clips, headed, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.noise import smoothstep
from kit.output import Output
from kit.palette import Colour
from kit.shapes import ball, cone

BROWN = p.rgb("#9a6c4a")
LEAPING = Gait(0.6, speed=1.0, frames=4, contact=0.5, lift=0.05, bounce=0.045, lean=0, waddle=0)


def robin() -> Animal:
    breast = p.rgb("#f2662f")

    def body(pose: Pose) -> Mesh:
        trunk = ball((0.1, 0.08, 0.085), BROWN, (0, 0, 0.15), 200)
        trunk = trunk.paint(breast, lambda at: smoothstep(0.0, 0.03, at[..., 0]))
        head = ball(1, BROWN, points=160).paint(breast, lambda at: smoothstep(0.3, 0.6, at[..., 0] - at[..., 2]))
        head = join([head, cone(0.24, 0.7, p.INK).turn(y=92).move(0.85, 0, 0), eyes(pose, 0.7, 0.3, 0.19)])
        tail = ball((0.07, 0.025, 0.01), p.rgb("#6b4a36")).turn(y=30 + 15 * pose.sway).move(-0.14, 0, 0.19)
        folded = wings((0.075, 0.02, 0.045), BROWN, p.INK, (0.02, 0.07, 0.16), pose)
        return join([trunk, tail, folded, looking(head, 0.058, (0.06, 0, 0.24 - pose.nod * 0.0015), pose)])

    legs = Legs([(0, 0.03, 0.09)], (0.008, 0.007), p.IRON, ball((0.025, 0.012, 0.006), p.IRON, (0.012, 0, 0.005), 16))
    return Animal("robin", body, legs, trot(0.2, 0.03, 6), (Pose(nod=55, lean=25, sway=1), Pose(nod=20, lean=8)), 140)


def _long_eared(look: str, fur: Colour) -> Animal:
    def body(pose: Pose) -> Mesh:
        ear = ball((0.22, 0.32, 1.05), fur, (0, 0, 0.9)) + ball((0.12, 0.19, 0.8), p.PINK, (0.14, 0, 0.9), 40)
        ears = mirrored(ear.turn(x=-10 - 12 * pose.sway, y=-12).move(-0.2, 0.35, 0.6))
        head = join([ball((1.1, 0.92, 0.9), fur), ears, ball(0.13, p.PINK, (1.08, 0, -0.1), 20), eyes(pose, 0.7, 0.2)])
        haunches = mirrored(ball(0.075, fur, (-0.06, 0.06, 0.09)))
        trunk = join([ball((0.15, 0.1, 0.11), fur, (0, 0, 0.14)), haunches, ball(0.05, p.WHITE, (-0.17, 0, 0.15), 40)])
        return trunk + looking(head, 0.08, (0.13, 0, 0.26 - pose.nod * 0.002), pose)

    legs = Legs([(0.09, 0.04, 0.09), (-0.05, 0.08, 0.06)], (0.025, 0.018), fur, ball((0.04, 0.022, 0.018), p.CREAM))
    return Animal(look, body, legs, LEAPING, (Pose(nod=45, lean=10, sway=1), Pose(nod=52, lean=10, sway=-1)), 160)


def frog() -> Animal:
    green = p.rgb("#6cc043")

    def body(pose: Pose) -> Mesh:
        trunk = ball((0.13, 0.1, 0.075), green).turn(y=-25).move(z=0.1)
        throat = ball(0.045 + 0.025 * pose.wind, p.CREAM, (0.085, 0, 0.1), 40)
        eye = ball(0.034, p.YELLOW, (0.075, 0.05, 0.195), 40) + ball(0.02, p.INK, (0.097, 0.057, 0.2), 20)
        return join([trunk, throat, mirrored(eye), mirrored(ball((0.07, 0.035, 0.045), green, (-0.06, 0.1, 0.055)))])

    legs = Legs([(0.07, 0.07, 0.08)], (0.018, 0.012), green, ball((0.035, 0.028, 0.008), p.YELLOW, (0.015, 0, 0.006)))
    return Animal("frog", body, legs, LEAPING, (Pose(wind=1), Pose(wind=0.4)), 220)


def _bat(pose: Pose, direction: str) -> Mesh:
    """It sits with its wings round it, and is pale enough to be seen in a cave."""
    fur, skin = p.rgb("#8f7bb8"), p.rgb("#b993c9")
    head = join(
        [ball(1, fur), mirrored(cone(0.45, 1.3, skin).turn(x=-22).move(0, 0.5, 0.5)), eyes(pose, 0.5, 0.1, 0.2)]
    )
    trunk = ball((0.06, 0.06, 0.085), fur, (0, 0, 0.09)) + looking(head, 0.06, (0.02, 0, 0.21), pose)
    if not pose.rise:
        return headed(trunk + mirrored(ball((0.065, 0.035, 0.095), skin, (0.01, 0.05, 0.09))), direction)
    wing = join(
        ball((0.09 - 0.02 * n, 0.07, 0.012), skin, (-0.02 * (n % 2), 0.07 + 0.085 * n, 0), 60) for n in range(3)
    )
    return headed(
        (trunk + mirrored(wing.turn(x=45 * wave(pose.ripple)).move(0, 0.03, 0.14))).move(z=pose.rise), direction
    )


def _little_moth(pose: Pose, direction: str) -> Mesh:
    """Harmless, and too small to be taken for the kind that snuffs a lantern."""
    return moth(pose, direction).scale(0.42).move(z=0.55)


def outputs() -> list[Output]:
    beats = [Pose(rise=0.12, ripple=frame / 4) for frame in range(4)]
    bat = [Action("idle", [Pose(), Pose(tilt=18, blink=1)], [(0, 1700), (1, 400)])]
    bat += [Action(state, beats, [(frame, 60) for frame in range(4)]) for state in ("walk", "fly")]
    flutter = Action("idle", [Pose(ripple=frame / 4) for frame in range(4)], [(frame, 70) for frame in range(4)])
    animals = [robin(), _long_eared("rabbit", p.rgb("#c09a72")), _long_eared("hare", p.rgb("#ece6f2")), frog()]
    return [
        *map(animal_sheet, animals),
        sheet("robin_moves", flying(robin(), 0.2, BROWN, p.rgb("#6b4a36"))),
        sheet("little_moth", clips("little_moth", _little_moth, [flutter])),
        sheet("bat", clips("bat", _bat, bat)),
    ]

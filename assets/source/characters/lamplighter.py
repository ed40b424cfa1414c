"""The player's character, with the lantern and without."""

from dataclasses import replace

from characters.clothes import Coat, boot, brim, ribbon, streamer, worn
from characters.face import Expression, Face, hair
from characters.gear import lantern
from characters.motion import Gait, Pose
from characters.rig import Hand, Person
from characters.sheets import HEADINGS, LEFTWARDS, Action, clips, sheet
from kit import palette as p
from kit.mesh import Mesh, join
from kit.output import Output
from kit.shapes import ball, box, curve, lathe, ring, tube

CLOAK, HAT, SCARF, HAIR = p.rgb("#ffc22e"), p.rgb("#35609c"), p.rgb("#ea4438"), p.rgb("#a2562d")
WALK = Gait(1.25, speed=2.8, frames=10, contact=0.3, lift=0.13, bounce=0.026, lean=6, arm_swing=0.13, wind=0.35)
RUN = Gait(1.7, speed=4.6, frames=8, contact=0.25, lift=0.2, bounce=0.036, lean=13, arm_swing=0.18, wind=0.95)

# A crouch, a reach on tiptoe with the lantern held out, and a settling.
_REACH = Pose(
    rise=0.04, lean=10, nod=-16, twist=-14, glance=6, right_hand=(0.1, -0.02, 0.16), left_foot=(-0.1, 0.05, 35)
)
USE = (
    (Pose(rise=-0.04, stretch=-0.07, lean=-4, twist=10, right_hand=(-0.06, 0, 0), right_tip=-10, flounce=0.6), 60),
    (Pose(stretch=0.06, right_tip=30, flounce=-1, wind=0.1).plus(_REACH, 0.7), 60),
    (Pose(stretch=0.04, right_tip=-32, flounce=1, wind=0.15, ripple=0.3).plus(_REACH, 1.1), 80),
    (Pose(right_tip=-8, flounce=0.3, wind=0.05, ripple=0.6).plus(_REACH), 120),
    (Pose(rise=-0.03, stretch=-0.03, right_tip=14, flounce=-0.4, ripple=0.8).plus(_REACH, 0.35), 80),
)


def _hat() -> Mesh:
    spine = curve([(0, 0, 0), (-0.03, 0, 0.6), (-0.15, 0.05, 1.2), (-0.5, 0.3, 1.62), (-1.0, 0.62, 1.5)], 14)
    crown = tube(spine, (1.0, 0.68, 0.42, 0.24, 0.05), HAT, 16).gradient(HAT, p.lighter(HAT, 0.14))
    band = lathe([(1.03, 0.04), (0.9, 0.32)], p.CREAM, sides=20, caps=False)
    buckle = ball((0.08, 0.2, 0.2), p.BRASS, (0.98, 0, 0.2), 30).turn(-25)
    bobble = ball(0.15, CLOAK, spine[-1], 30)
    return worn(join([brim(0.85, 1.72, HAT, droop=0.12, front=0.2), crown, band, buckle, bobble]), 0.58, 8, 5)


def _clothes() -> Mesh:
    cloak = Coat((0.235, -0.035), (0.205, 0.08), (0.165, 0.22), (0.09, 0.33), folds=0.07)
    satchel = box((0.15, 0.07, 0.12), p.WOOD, bevel=0.025) + box((0.155, 0.08, 0.05), p.WOOD_DARK, (0, 0, 0.075))
    return join(
        [
            cloak.cloth(CLOAK),
            cloak.panel(p.AMBER, -0.035, 0.0),
            cloak.panel(p.TEAL, -0.035, 0.22, (24, 1)).move(x=0.003),
            cloak.buttons(p.WOOD_DARK, [0.21]),
            satchel.turn(x=-14).turn(-50).move(-0.175, -0.15, 0),
            ring(0.115, 0.052, SCARF).turn(y=6).move(0.01, 0, 0.305),
        ]
    )


def _scarf_ends(pose: Pose) -> Mesh:
    long = streamer((-0.13, 0.08, 0.31), 0.36 + 0.14 * pose.wind, pose, aside=0.25 + 0.3 * pose.wind)
    short = streamer((-0.15, -0.02, 0.31), 0.25 + 0.06 * pose.wind, pose, lag=0.3, aside=-0.3)
    return ribbon(long, 0.115, SCARF, p.CREAM) + ribbon(short, 0.1, p.darker(SCARF, 0.1), p.CREAM)


def lamplighter() -> Person:
    return Person(
        "lamplighter",
        Face(eye=1.12, nose=0.085, brow=HAIR),
        Expression(smile=1.1, worry=0.45, brows=(0.03, 0.03)),
        hair(HAIR, fringe=0.62, nape=-1.0),
        _hat(),
        _clothes(),
        sleeve=CLOAK,
        trousers=p.NAVY,
        boot=boot(p.rgb("#8a4f30"), 1.05),
        left=Hand((0.03, 0.255, 0.09)),
        right=Hand((0.19, 0.27, 0.25), lantern(), swing=0.3, dangles=True),
        habit=(
            Pose(glance=16, tilt=-5, twist=-4, right_hand=(0.02, 0, 0.06), right_tip=8, sway=-0.5),
            Pose(glance=19, tilt=-8, twist=-4, nod=-3, right_hand=(0.02, 0, 0.07), right_tip=-7, sway=0.2),
        ),
        backdrop=p.TEAL,
        portrait=Pose(tilt=-5, right_hand=(-0.04, 0.02, 0.22)),
        hips=0.32,
        neck=0.33,
        shoulders=0.12,
        limb=0.043,
        head_size=0.215,
        floppiness=1,
        loose=_scarf_ends,
    )


def _actions(hero: Person, start: float) -> list[Action]:
    use_timeline = [(frame, milliseconds) for frame, (_, milliseconds) in enumerate(USE)]
    return [
        Action.idle(hero.habit, hero.habit_ms, breaths=6, breath_ms=1380),
        Action.moving("walk", WALK, start),
        Action.moving("run", RUN, start),
        Action("use", [pose for pose, _ in USE], use_timeline, {"once": True}),
    ]


def _sheet(hero: Person) -> Output:
    unmirrored = [direction for direction in HEADINGS if direction not in LEFTWARDS]
    # Half a cycle on, a mirrored body has the same foot down, so that turning never breaks step.
    return sheet(
        hero.look,
        clips(hero.look, hero.facing, _actions(hero, 0), unmirrored)
        + clips(hero.look, hero.facing, _actions(hero, 0.5), LEFTWARDS),
    )


def outputs() -> list[Output]:
    lit = lamplighter()
    return [_sheet(lit), _sheet(replace(lit, look="lamplighter_unlit", right=lit.left))]

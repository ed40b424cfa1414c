"""Brannock, Tansy, Pip and Old Corrin, and the keeper for whom they wait."""

from characters import gear
from characters.clothes import Coat, boot, brim, ribbon, streamer, turned, worn
from characters.face import BROWN, SIDES, TAN, Expression, Face, beard, hair, moustache
from characters.motion import Pose, stroll
from characters.rig import Hand, Person
from kit import palette as p
from kit.mesh import join
from kit.shapes import ball, curve, cylinder, lathe, ring, tube

SILVER = p.rgb("#e4e2ea")


def harbourmaster() -> Person:
    navy, whiskers = p.rgb("#344f8a"), p.rgb("#d9d3cf")
    coat = Coat((0.29, -0.12), (0.31, 0.08), (0.27, 0.3), (0.13, 0.46), folds=0.02)
    cap = [
        cylinder(0.93, 0.3, p.NAVY),
        turned([(0.9, 0.28), (1.2, 0.5), (0.9, 0.68), (0, 0.72)], p.WHITE),
        ball((0.62, 0.78, 0.07), p.INK, (0.72, 0, 0.04)),
        ring(0.94, 0.045, p.YELLOW, (0, 0, 0.13)),
        ball((0.08, 0.18, 0.17), p.YELLOW, (1.1, 0, 0.38)),
    ]
    return Person(
        "harbourmaster",
        Face(brow=p.WHITE, brow_weight=0.085, nose=0.2, eye=0.85, blush=0.8, lined=True),
        Expression(lids=0.22, worry=-0.9, smile=-0.8, brows=(0.06, -0.02)),
        join([hair(whiskers, 0.9), beard(whiskers, 0.5, 0.34), moustache(p.WHITE, 1.25).move(z=-0.06)]),
        worn(join(cap), 0.62, 6),
        join(
            [
                coat.cloth(navy),
                coat.buttons(p.YELLOW, (-0.03, 0.08, 0.19), (-16, 16), 0.025),
                coat.panel(p.BRASS, -0.11, -0.085),
                *(ball((0.07, 0.085, 0.03), p.YELLOW, (0, side * 0.235, 0.425)) for side in SIDES),
            ]
        ),
        sleeve=navy,
        trousers=p.SLATE,
        boot=boot(p.IRON, 1.2),
        left=Hand((-0.1, 0.34, 0.1)),
        right=Hand((0.24, 0.29, 0.22), gear.mug(), swing=0.2),
        habit=(
            Pose(right_hand=(0.06, -0.15, 0.24), right_tip=-20, nod=-6, lean=-3),
            Pose(right_hand=(0.05, -0.16, 0.27), right_tip=-38, nod=-12, lean=-5, blink=1),
        ),
        backdrop=p.TERRACOTTA,
        portrait=Pose(right_hand=(0.02, -0.04, 0.13)),
        gait=stroll(waddle=5),
        neck=0.45,
        shoulders=0.22,
        stance=0.12,
        limb=0.06,
        floppiness=0,
    )


def baker() -> Person:
    rose, curls = p.rgb("#ee7f8c"), p.rgb("#5a3226")
    dress = Coat((0.24, -0.1), (0.31, 0.05), (0.25, 0.26), (0.1, 0.4))
    puffs = [ball(0.55, p.WHITE, (0.56, 0, 1.3)).turn(angle) for angle in range(0, 360, 60)]
    toque = join([lathe([(0.82, 0), (0.74, 0.4), (0.8, 1.2)], p.WHITE), *puffs, ball(0.65, p.WHITE, (0, 0, 1.55))])
    return Person(
        "baker",
        Face(BROWN, brow=curls, nose=0.12, blush=0.6),
        Expression(lids=1, laughing=True, worry=0.7, smile=1, gape=0.75, mouth_width=0.24),
        join([hair(curls, 0.7), *(ball(0.38, curls, (-0.15, side * 1.08, z)) for side in SIDES for z in (0.2, -0.3))]),
        worn(toque + ring(0.82, 0.06, rose, (0, 0, 0.16)), 0.68, 2, -5),
        join(
            [
                dress.cloth(rose),
                dress.panel(p.WHITE, -0.09, 0.32, (62, 28)),
                dress.panel(p.WHITE, 0.13, 0.17),
                dress.panel(p.STRAW, -0.01, 0.08, (16, 18)).move(x=0.008),
                *(ball((0.035, 0.07, 0.045), p.WHITE, (-0.31, side * 0.06, 0.16)) for side in SIDES),
            ]
        ),
        sleeve=rose,
        trousers=p.CREAM,
        boot=boot(p.WOOD, height=0.08),
        left=Hand((0.06, 0.33, 0.14)),
        right=Hand((0.05, 0.36, 0.22), gear.loaf().turn(x=-14, y=-16), swing=0.3),
        habit=(
            Pose(roll=5, tilt=7, twist=6, sway=1, left_hand=(0.05, 0.04, 0.14)),
            Pose(roll=-5, tilt=-7, twist=-6, sway=-1, left_hand=(0.02, 0.06, 0.18)),
        ),
        backdrop=p.AMBER,
        portrait=Pose(tilt=7, right_hand=(0.14, -0.1, 0.06), right_tip=10),
        gait=stroll(0.58, waddle=6),
        hips=0.26,
        neck=0.39,
        shoulders=0.18,
        limb=0.055,
    )


def child() -> Person:
    oilskin, smock = p.rgb("#ff8a34"), p.rgb("#5fc4d0")
    coat = Coat((0.165, -0.02), (0.14, 0.09), (0.07, 0.21))
    crown = turned([(1.05, 0), (0.95, 0.45), (0.55, 0.8), (0, 0.88)], oilskin) + ring(1.03, 0.05, p.CREAM, (0, 0, 0.14))
    return Person(
        "child",
        Face(brow=p.COPPER, eye=1.25, nose=0.08, blush=0.7, freckled=True),
        Expression(smile=1, gape=1, brows=(0.09, 0.09), worry=0.3),
        hair(p.rgb("#e0903f"), 0.66, locks=18),
        worn(crown + brim(0.95, 1.75, oilskin, droop=0.42, front=0.5, tail=0.55), 0.52, 6, -7),
        join([coat.cloth(smock), coat.panel(p.WHITE, 0.01, 0.04), coat.panel(p.WHITE, 0.08, 0.11)]),
        sleeve=smock,
        trousers=p.SKIN,
        boot=boot(p.RED, 1.05, 0.12),
        left=Hand((0.02, 0.19, 0.06), swing=1.2),
        right=Hand((0.04, 0.21, 0.1), gear.toy_lamp(), swing=0.3),
        habit=(
            Pose(rise=-0.025, stretch=-0.08, flounce=-1),
            Pose(
                rise=0.09,
                stretch=0.07,
                flounce=1,
                left_hand=(0, 0.05, 0.15),
                left_foot=(0, 0.09, 25),
                right_foot=(0, 0.08, 25),
            ),
        ),
        habit_ms=170,
        backdrop=p.BLUE,
        portrait=Pose(tilt=-6, left_hand=(0.1, 0.08, 0.2), right_hand=(0.1, -0.12, -0.04), right_tip=25),
        gait=stroll(0.52, 0.024, 5),
        hips=0.2,
        neck=0.2,
        shoulders=0.08,
        stance=0.07,
        limb=0.034,
        head_size=0.18,
        floppiness=1,
    )


def fisher() -> Person:
    gansey = p.rgb("#7d93b5")
    coat = Coat((0.18, -0.04), (0.2, 0.12), (0.2, 0.28), (0.1, 0.4), folds=0)
    cap = turned([(0.95, 0), (0.85, 0.45), (0.45, 0.8), (0, 0.88)], p.RED) + ring(0.92, 0.17, p.CRIMSON, (0, 0, 0.08))
    wisp = tube(curve([(0.7, 0, -0.7), (1.0, 0, -1.15), (1.3, 0, -1.5)], 6), (0.34, 0.26, 0.02), SILVER)
    tufts = [ball((0.35, 0.3, 0.22), SILVER, (-0.1, side * 1.05, 0.22)) for side in SIDES]
    return Person(
        "fisher",
        Face(TAN, brow=p.WHITE, brow_weight=0.075, nose=0.22, eye=0.8, lined=True),
        Expression(lids=0.35, worry=-0.3, brows=(-0.07, 0.14), smile=0.5, smirk=1.2, mouth_width=0.26),
        join([hair(SILVER, 1.1, puff=1.03), wisp, *tufts]),
        worn(cap + ball(0.27, p.CREAM, (0, 0, 1.0)), 0.64, 10, 8),
        join(
            [
                coat.cloth(gansey),
                coat.panel(p.CREAM, 0.14, 0.17),
                coat.panel(p.CREAM, 0.21, 0.24),
                ball((0.15, 0.17, 0.15), gansey, (-0.09, 0, 0.28)),
                ring(0.1, 0.04, gansey, (0, 0, 0.39)),
            ]
        ),
        sleeve=gansey,
        trousers=p.DRIFTWOOD,
        boot=boot(p.IRON, 1.1),
        left=Hand((-0.12, 0.22, 0.08), swing=0.3),
        right=Hand((-0.02, 0.29, 0.24), gear.fishing_rod(), swing=0.2),
        habit=(
            Pose(left_hand=(0.3, 0.02, 0.36), right_tip=5, lean=-6, tilt=6),
            Pose(left_hand=(0.35, 0.02, 0.33), right_tip=6, lean=-4, nod=7, tilt=6),
        ),
        habit_ms=220,
        backdrop=p.STRAW,
        portrait=Pose(tilt=6, right_tip=12),
        gait=stroll(0.54, 0.008),
        neck=0.38,
        shoulders=0.16,
        limb=0.042,
        head_size=0.19,
        stoop=27,
    )


def keeper() -> Person:
    oilskin = p.rgb("#a83a48")
    coat = Coat((0.25, -0.27), (0.19, 0), (0.16, 0.25), (0.08, 0.44))
    cape = Coat((0.25, 0.22), (0.2, 0.35), (0.09, 0.45))
    pin = tube([(-0.4, -0.7, 1.1), (-0.4, 0.7, 1.4)], 0.04, p.BRASS)
    return Person(
        "keeper",
        Face(p.mix(TAN, p.SKIN, 0.5), brow=p.ROCK, brow_weight=0.045, nose=0.13, eye=0.92, blush=0.4, lined=True),
        Expression(lids=0.09, worry=0.9, smile=1.0, brows=(0.03, 0.03), mouth_width=0.23),
        join([hair(p.WHITE, 0.78, locks=8, puff=1.13), ball(0.5, p.WHITE, (-0.4, 0, 1.2)), pin]),
        join([]),
        join(
            [
                coat.cloth(oilskin),
                cape.cloth(p.lighter(oilskin, 0.12)),
                coat.panel(p.WOOD_DARK, 0.06, 0.11),
                coat.buttons(p.YELLOW, (-0.15, -0.04, 0.085, 0.18)),
                ring(0.1, 0.042, p.YELLOW, (0.01, 0, 0.44)),
            ]
        ),
        sleeve=oilskin,
        trousers=p.NAVY,
        boot=boot(p.WOOD_DARK),
        left=Hand((0.03, 0.24, 0.08)),
        right=Hand((-0.06, 0.42, 0.78), gear.lantern().move(z=-0.02), swing=0.1, dangles=True),
        habit=(
            Pose(right_hand=(0, 0.02, -0.05), nod=7, blink=1, right_tip=6),
            Pose(right_hand=(0, 0.01, 0.03), nod=-3, stretch=0.02, right_tip=-6),
        ),
        habit_ms=600,
        backdrop=p.NAVY,
        portrait=Pose(right_hand=(0.18, -0.15, -0.03), tilt=-4),
        gait=stroll(0.7, 0.008, 1.5),
        hips=0.44,
        neck=0.45,
        limb=0.044,
        head_size=0.185,
        loose=lambda pose: ribbon(streamer((-0.14, 0.05, 0.45), 0.36, pose, hang=36), 0.09, p.YELLOW, p.WHITE),
    )


PEOPLE = (harbourmaster, baker, child, fisher, keeper)

"""The painter and the fiddler, the eeler and his granddaughter, the student, the porter and the granny."""

import numpy as np

from characters import tools
from characters.clothes import Coat, boot, brim, ribbon, streamer, turned, worn
from characters.face import BROWN, DEEP, SIDES, TAN, Expression, Face, beard, hair, moustache
from characters.folk.harbour import SILVER
from characters.motion import Pose, stroll
from characters.rig import NOTHING, Hand, Person, Work
from kit import palette as p
from kit.mesh import Mesh, join
from kit.shapes import ball, cylinder, ring, spread, tube


def _spectacles(colour: p.Colour) -> Mesh:
    return join(ring(0.3, 0.032, colour).turn(y=90).move(x=1.08).turn(side * 22) for side in SIDES).finish("glow")


def painter() -> Person:
    linen, black = p.rgb("#eef0ea"), p.rgb("#3a2c3c")
    smock = Coat((0.25, -0.14), (0.21, 0.05), (0.16, 0.26), (0.08, 0.38))
    paints = (p.RED, p.BLUE, p.YELLOW, p.LEAF, p.MAGENTA)
    spots = [
        ball(0.03 + 0.005 * (n % 3), paints[n % 5], smock.at(n * 137.5, -0.1 + 0.016 * n, -0.014), 24)
        for n in range(24)
    ]
    beret = ball((1.25, 1.25, 0.4), p.CRIMSON, (0, 0.15, 0.2), 160) + cylinder(0.08, 0.3, p.CRIMSON, (0, 0.15, 0.55))
    bow = [ball((0.03, 0.06, 0.04), p.LAPIS, (0.13, side * 0.05, 0.32), 24) for side in SIDES]
    poised = Pose(lean=4, right_hand=(0.06, -0.04, 0.14), right_tip=35)
    dab = Pose(lean=12, nod=-8, twist=-20, glance=14, right_hand=(0.22, -0.13, 0.2), right_tip=55)
    squint = Pose(lean=-12, tilt=15, nod=8, blink=1, twist=-28, glance=24, right_hand=(0.25, -0.14, 0.14), right_tip=22)
    return Person(
        "painter",
        Face(brow=black, brow_weight=0.045, nose=0.12, blush=0.6),
        Expression(lids=0.15, worry=-0.4, brows=(0.13, 0), smile=0.6, smirk=0.9, mouth_width=0.16),
        hair(black, 0.62, -0.75, locks=18, puff=1.17),
        worn(beret, 0.72, 14, 14),
        join([smock.cloth(linen), *spots, *bow]),
        sleeve=linen,
        trousers=p.LAPIS,
        boot=boot(p.CRIMSON, 0.95, 0.1),
        left=Hand((0.14, 0.26, 0.15), tools.paint_palette(), swing=0.2),
        right=Hand((0.12, 0.27, 0.14), tools.paintbrush(), swing=0.5),
        habit=(poised.plus(Pose(tilt=10, right_tip=-25)), squint),
        habit_ms=560,
        work=Work((poised, dab, squint), ((0, 240), (1, 160), (0, 160), (1, 160), (0, 160), (1, 200), (2, 1100))),
        backdrop=p.YELLOW,
        portrait=Pose(tilt=-6, right_hand=(0.04, 0, 0.04)),
        gait=stroll(0.66, 0.02, 3),
        hips=0.35,
        neck=0.38,
        shoulders=0.13,
        limb=0.046,
        head_size=0.19,
    )


def fiddler() -> Person:
    green, sandy = p.rgb("#3f9e4d"), p.rgb("#b98548")
    body = Coat((0.135, -0.05), (0.13, 0.12), (0.145, 0.36), (0.065, 0.5), folds=0)
    waistcoat = [
        body.panel(green, -0.03, 0.26),
        body.panel(green, 0.25, 0.47, (178, 140)).turn(180),
        body.buttons(p.YELLOW, (0.03, 0.12, 0.21)),
    ]
    tuft = [ball((0.45, 0.3, 0.3), sandy, (0.3, y, 1.08), 40) for y in (-0.3, 0.1, 0.45)]
    tucked = Pose(left_hand=(0.38, -0.15, 0.34), left_tip=100, tilt=10, nod=4, blink=1)
    up = tucked.plus(Pose(right_hand=(0.14, -0.13, 0.26), roll=5, lean=-3, right_foot=(0.05, 0.03, -28)))
    middle = tucked.plus(Pose(right_hand=(0.14, -0.03, 0.2), right_foot=(0.05, 0, 0)))
    down = tucked.plus(Pose(right_hand=(0.14, 0.08, 0.14), roll=-5, lean=3, right_foot=(0.05, 0, 0)))
    return Person(
        "fiddler",
        Face(brow=sandy, nose=0.17, eye=0.9, blush=0.45),
        Expression(lids=0.35, worry=0.7, brows=(0.06, 0.06), smile=0.8),
        join([hair(sandy, 0.8, -0.8, locks=10), *tuft]),
        NOTHING,
        join([body.cloth(p.CREAM), *waistcoat, ring(0.07, 0.03, p.AMBER, (0, 0, 0.49))]),
        sleeve=p.CREAM,
        trousers=p.BARK,
        boot=boot(p.WOOD_DARK, 1.2, 0.1),
        left=Hand((0.08, 0.23, 0.14), tools.fiddle(), swing=0.4),
        right=Hand((0.14, 0.23, 0.1), tools.bow(), swing=0.3),
        habit=(up, down),
        work=Work((up, middle, down), ((0, 260), (1, 110), (2, 260), (1, 110), (0, 140), (1, 140), (2, 380), (1, 110))),
        backdrop=p.TERRACOTTA,
        portrait=Pose(tilt=7, left_hand=(0.08, 0, 0.2), left_tip=170, right_hand=(0, 0, -0.1)),
        gait=stroll(0.95, 0.014, 2),
        hips=0.56,
        neck=0.5,
        shoulders=0.125,
        stance=0.075,
        limb=0.039,
        head_size=0.175,
    )


def eeler() -> Person:
    oilskin = p.rgb("#fbcf2a")
    coat = Coat((0.23, -0.17), (0.2, 0.04), (0.19, 0.24), (0.09, 0.37))
    crown = turned([(1.0, 0), (0.92, 0.4), (0.55, 0.72), (0, 0.78)], oilskin)
    trap = tools.eel_trap().turn(x=24).move(-0.27, 0, 0.18)
    peering = Pose(lean=6, nod=10, right_hand=(0.06, -0.03, 0.08), right_tip=-36, left_hand=(0.08, -0.06, 0.04))
    raised = peering.plus(Pose(lean=-8, right_hand=(-0.05, 0, 0.12), right_tip=4))
    prod = peering.plus(Pose(lean=12, right_hand=(0.1, 0, -0.04), right_tip=-18, stretch=-0.04))
    return Person(
        "eeler",
        Face(TAN, brow=p.WHITE, brow_weight=0.075, nose=0.2, eye=0.8, blush=0.6, lined=True),
        Expression(lids=0.4, smile=0.5, smirk=0.7, brows=(0.02, 0.1)),
        hair(p.WHITE, 0.9) + beard(p.WHITE, 0.7, 0.24),
        worn(crown + brim(0.9, 1.4, oilskin, droop=0.3, front=0.5, tail=0.6), 0.64, 12),
        join([coat.cloth(oilskin), coat.strap(p.WOOD_DARK, 0.02, 0.32), coat.buttons(p.IRON, (-0.1, 0)), trap]),
        sleeve=oilskin,
        trousers=p.NAVY,
        boot=boot(p.PINE, 1.15, 0.14),
        left=Hand((0.05, 0.26, 0.08), swing=0.5),
        right=Hand((0.14, 0.32, 0.23), tools.eel_pole(), swing=0.2),
        habit=(Pose(lean=7, nod=14, glance=-14), Pose(lean=7, nod=14, glance=14)),
        habit_ms=750,
        work=Work((peering, raised, prod), ((0, 800), (1, 380), (2, 260), (0, 200), (2, 420))),
        backdrop=p.SLATE,
        portrait=Pose(tilt=-4),
        gait=stroll(0.56, 0.01, 5),
        hips=0.3,
        head_size=0.19,
        stoop=13,
    )


def urchin() -> Person:
    coral, mop = p.rgb("#ff7f8e"), p.rgb("#5a3426")
    frock = Coat((0.17, -0.03), (0.14, 0.07), (0.11, 0.17), (0.065, 0.25))
    pigtails = [
        tube([(-0.1, side * 0.85, 0.5), (-0.15, side * 1.35, 0.8), (-0.2, side * 1.9, 0.75)], (0.14, 0.36, 0.06), mop)
        + ball(0.22, p.YELLOW, (-0.08, side * 1.02, 0.62), 30)
        for side in SIDES
    ]
    reach = Pose(lean=10, nod=4, twist=-20, right_hand=(0.06, -0.05, 0.06), right_tip=84, left_hand=(0.1, -0.1, 0.04))
    dip = reach.plus(Pose(lean=16, rise=-0.02, right_tip=26, twist=8))
    lift = reach.plus(Pose(lean=-18, nod=-10, right_hand=(0, 0, 0.06), right_tip=-4, stretch=0.05))
    return Person(
        "urchin",
        Face(TAN, brow=mop, nose=0.08, eye=1.2, blush=0.8, freckled=True),
        Expression(smile=1, gape=0.45, smirk=0.6, worry=-0.4, brows=(0.06, 0.06)),
        join([hair(mop, 0.55, locks=9, puff=1.13), *pigtails]),
        NOTHING,
        join([frock.cloth(coral), *(frock.panel(p.WHITE, z, z + 0.03) for z in (-0.01, 0.08))]),
        sleeve=coral,
        trousers=TAN,
        boot=boot(p.PINE, 1.55, 0.18, p.YELLOW),
        left=Hand((0.02, 0.2, 0.07)),
        right=Hand((0.08, 0.24, 0.1), tools.shrimping_net().turn(x=-8, y=-22), swing=0.3),
        habit=(Pose(roll=6, tilt=6, left_foot=(0.03, 0.06, -20)), Pose(roll=-6, tilt=-6, right_foot=(0.03, 0.06, -20))),
        habit_ms=260,
        work=Work((reach, dip, lift), ((0, 480), (1, 420), (0, 110), (2, 760))),
        backdrop=p.SEA,
        portrait=Pose(tilt=9, right_hand=(0.04, 0, -0.26), right_tip=18),
        gait=stroll(0.52, 0.02, 8),
        hips=0.27,
        neck=0.24,
        shoulders=0.09,
        stance=0.098,
        ankle=0.16,
        limb=0.034,
        head_size=0.17,
    )


def student() -> Person:
    purple, cloth, curls = p.rgb("#9146d8"), p.rgb("#5f7f9c"), p.rgb("#2f2636")
    coat = Coat((0.16, -0.09), (0.13, 0.08), (0.14, 0.28), (0.07, 0.41))
    coils = [ring(0.125, 0.05, purple, (0, 0, 0.34)), ring(0.1, 0.045, p.lighter(purple, 0.12), (0, 0, 0.4))]
    mop = [ball(0.36, curls, at * 0.92 + (-0.15, 0, 0.2), 30) for at in spread(40)[:13]]

    def scarf(pose: Pose) -> Mesh:
        along = np.linspace(0, 1, 12)
        front = np.stack([0.14 + 0.06 * along**0.5, 0.08 + (0.03 + 0.03 * pose.sway) * along, 0.35 - 0.64 * along], 1)
        behind = streamer((-0.14, 0.04, 0.38), 0.8, pose, hang=22, aside=0.15)
        return join(ribbon(path, 0.11, purple, p.YELLOW) for path in (front, behind))

    gazing = Pose(nod=-30, lean=-9, right_hand=(0.02, 0.06, 0.2))
    writing = Pose(nod=22, lean=6, right_hand=(0.15, -0.22, 0.2))
    return Person(
        "student",
        Face(BROWN, brow=curls, eye=1.1, nose=0.1, blush=0.35),
        Expression(brows=(0.14, 0.14), worry=0.4, smile=0.4, gape=0.25, mouth_width=0.12),
        join([hair(curls, 0.75), *mop, _spectacles(p.BRASS)]),
        NOTHING,
        join([coat.cloth(cloth), *coils]),
        sleeve=cloth,
        trousers=p.INDIGO,
        boot=boot(p.WOOD, 1, 0.09),
        left=Hand((0.22, 0.14, 0.1), tools.books(), swing=0.1),
        right=Hand((0.08, 0.23, 0.1), tools.quill(), swing=0.6),
        habit=(Pose(nod=-24, lean=-6, glance=-12), Pose(nod=-26, lean=-6, glance=14)),
        habit_ms=720,
        work=Work(
            (gazing, writing, writing.plus(Pose(right_hand=(0.02, 0.07, 0.01), right_tip=14, glance=6))),
            ((0, 1200), *((1, 170), (2, 170)) * 4),
        ),
        backdrop=p.SNOW_BLUE,
        portrait=Pose(tilt=5, nod=-3, left_hand=(0, 0.04, -0.03)),
        gait=stroll(0.78, 0.018, 3),
        hips=0.42,
        neck=0.42,
        shoulders=0.115,
        limb=0.04,
        head_size=0.185,
        loose=scarf,
    )


def porter() -> Person:
    shirt, leather, tweed, black = p.rgb("#a9cbe0"), p.rgb("#a5602f"), p.rgb("#7c8074"), p.rgb("#352a34")
    body = Coat((0.26, -0.14), (0.3, 0.08), (0.28, 0.32), (0.12, 0.48), folds=0)
    apron = [
        body.panel(leather, -0.14, 0.18, (78, 72)),
        body.panel(leather, 0.17, 0.37, (46, 34)),
        body.panel(p.WOOD_DARK, 0.13, 0.17).scale(1.02, z=1),
        body.panel(p.WOOD_LIGHT, -0.05, 0.06, (20, 22)).scale(1.03, z=1),
        *(body.panel(p.WOOD_DARK, 0.36, 0.48, (5, 9)).turn(angle) for angle in (-28, 28)),
        body.buttons(p.BRASS, [0.34], (-28, 28), 0.028),
    ]
    cap = ball((1.15, 1.08, 0.36), tweed, (0.1, 0, 0.2), 160) + ball(
        (0.6, 0.8, 0.08), p.darker(tweed, 0.2), (0.85, 0, 0)
    )
    ready = Pose(lean=7, nod=10, right_hand=(0.12, -0.12, 0), right_tip=-24, left_hand=(0.26, -0.3, 0.2))
    back = ready.plus(Pose(twist=20, right_hand=(-0.04, 0.06, 0.02), right_tip=22))
    through = ready.plus(Pose(twist=-22, lean=4, right_hand=(0.05, -0.04, -0.02), right_tip=-22))
    return Person(
        "porter",
        Face(DEEP, brow=black, brow_weight=0.055, nose=0.17, eye=0.9, blush=0.3),
        Expression(lids=0.35, smile=0.8, brows=(0.04, 0.04)),
        hair(black, 0.9, -0.6, puff=1.05) + moustache(black, 0.95, 0.12),
        worn(cap, 0.7, 12),
        join([body.cloth(shirt), *apron]).scale(0.92, 1.12, 1),
        sleeve=shirt,
        trousers=p.IRON,
        boot=boot(p.WOOD_DARK, 1.35, 0.12),
        left=Hand((0.03, 0.4, 0.07), swing=0.7),
        right=Hand((0.2, 0.41, 0.2), tools.broom(), swing=0.2),
        habit=(Pose(left_hand=(0.14, -0.2, 0.56), nod=5), Pose(left_hand=(0.15, -0.2, 0.52), nod=10)),
        habit_ms=560,
        work=Work((back, ready, through), ((0, 380), (1, 130), (2, 400), (1, 240))),
        backdrop=p.GRASS,
        portrait=Pose(tilt=3, right_hand=(0, -0.12, 0)),
        gait=stroll(0.78, 0.012, 4),
        hips=0.38,
        neck=0.47,
        shoulders=0.27,
        stance=0.13,
        limb=0.068,
        head_size=0.19,
    )


def granny() -> Person:
    black, lilac = p.rgb("#38324a"), p.rgb("#cfa9ee")
    dress = Coat((0.2, -0.16), (0.16, -0.02), (0.11, 0.14), (0.06, 0.3))
    shawl = Coat((0.19, 0.1), (0.165, 0.2), (0.07, 0.31), folds=0.08)
    bonnet = [
        turned([(1.02, 0), (0.95, 0.5), (0.8, 0.95), (0, 1.05)], black),
        brim(0.9, 1.4, black, droop=0.55, front=0.3),
        ring(0.98, 0.1, lilac, (0, 0, 0.42)),
        *(ball(0.22, colour, (0.45, y, 0.65), 30) for colour, y in ((p.WHITE, 0.85), (p.PINK, -0.85))),
    ]
    brandished = Pose(
        right_hand=(0.17, -0.12, 0.13), right_tip=-135, twist=-32, glance=26, left_hand=(-0.08, 0.07, -0.03)
    )
    high = brandished.plus(Pose(right_tip=-22, lean=-6, right_hand=(-0.02, 0, 0.04), stretch=0.04))
    low = brandished.plus(Pose(right_tip=28, lean=7, nod=4, right_hand=(0.04, 0, -0.03)))
    return Person(
        "granny",
        Face(brow=p.ROCK, nose=0.13, eye=0.85, blush=0.7, lined=True),
        Expression(lids=0.2, worry=-0.6, brows=(0.12, 0.06), smile=0.25, mouth_width=0.11),
        join([hair(SILVER, 0.7), *(ball(0.26, SILVER, (0.45, side * 0.9, 0.15), 30) for side in SIDES)]),
        worn(join(bonnet), 0.62, 24),
        join(
            [
                dress.cloth(black),
                shawl.cloth(lilac),
                shawl.buttons(p.WHITE, [0.095], range(0, 360, 24), 0.016),
                shawl.buttons(p.BRASS, [0.24], size=0.028),
            ]
        ),
        sleeve=lilac,
        trousers=black,
        boot=boot(p.INK, 0.8, 0.07),
        left=Hand((0.13, 0.13, 0.08), swing=0.3),
        right=Hand((0.15, 0.22, 0.17), tools.umbrella(), swing=0.3),
        habit=(Pose(right_hand=(0, 0, 0.06), nod=-6), Pose(nod=2, stretch=-0.02)),
        habit_ms=240,
        work=Work((brandished, high, low), (*((1, 170), (2, 170)) * 3, (0, 800))),
        backdrop=p.VERDIGRIS,
        portrait=Pose(nod=-4, right_hand=(0, 0.03, 0.02), right_tip=-178),
        gait=stroll(0.5, 0.01, 2),
        hips=0.24,
        neck=0.3,
        shoulders=0.105,
        stance=0.06,
        ankle=0.07,
        limb=0.035,
        head_size=0.17,
        stoop=-3,
        floppiness=0.15,
    )


PEOPLE = (painter, fiddler, eeler, urchin, student, porter, granny)

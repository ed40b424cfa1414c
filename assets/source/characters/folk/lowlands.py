"""Hesper and Moss of the Amberwood, and Odile and Quill of the Saltmarsh."""

import numpy as np

from characters import gear
from characters.clothes import Coat, boot, brim, ribbon, streamer, turned, worn
from characters.face import DEEP, SIDES, TAN, Expression, Face, hair, on_face
from characters.motion import Pose, stroll
from characters.rig import Hand, Person
from kit import palette as p
from kit.mesh import Mesh, join
from kit.shapes import ball, box, cone, curve, cylinder, lathe, ring, spread, tube


def woodcutter() -> Person:
    flannel, flaxen = p.rgb("#3d8a5c"), p.rgb("#f3c55c")
    shirt = Coat((0.2, -0.06), (0.2, 0.1), (0.26, 0.36), (0.11, 0.53), folds=0)
    checks = [shirt.panel(p.LEAF_DARK, z, z + 0.045) for z in (0.15, 0.26, 0.37)]
    checks += [
        shirt.panel(p.CREAM, 0.08, 0.49, (1.6, 1.6)).scale(1.01, z=1).turn(angle) for angle in range(15, 360, 30)
    ]

    def braid(pose: Pose) -> Mesh:
        swing = 0.015 * pose.sway
        path = curve(
            [(-0.04, 0.19, 0.62), (0.14, 0.17, 0.49), (0.25, 0.13 + swing, 0.35), (0.25, 0.1 + 2 * swing, 0.15)], 9
        )
        knots = [ball(0.055 - 0.002 * i, flaxen, (x, y + 0.012 * (-1) ** i, z), 30) for i, (x, y, z) in enumerate(path)]
        return join([*knots, ring(0.032, 0.016, p.RED, path[-2], 10)])

    return Person(
        "woodcutter",
        Face(brow=p.COPPER, brow_weight=0.045, blush=0.85, freckled=True),
        Expression(worry=1.4, smile=0.8, smirk=-0.8, gape=0.3, brows=(0.05, 0.05), mouth_width=0.16),
        hair(flaxen, 0.62, locks=8, puff=1.14) + ring(1.0, 0.1, p.RED, (0, 0, 0.6)).turn(y=-22),
        join([]),
        join(
            [
                shirt.cloth(flannel),
                *checks,
                shirt.panel(p.WOOD_DARK, 0.01, 0.08),
                shirt.buttons(p.YELLOW, [0.045], size=0.035),
            ]
        ).scale(0.92, 1.15, 1),
        sleeve=flannel,
        trousers=p.SLATE,
        boot=boot(p.WOOD, 1.3, 0.17, p.CREAM),
        left=Hand((0.03, 0.36, 0.05)),
        right=Hand((0.16, 0.38, 0.24), gear.axe().turn(x=-7, y=-6), swing=0.25),
        habit=(
            Pose(left_hand=(-0.08, -0.1, 0.62), tilt=8, nod=8, glance=-14),
            Pose(left_hand=(-0.08, -0.11, 0.67), tilt=9, nod=9, glance=-10),
        ),
        habit_ms=240,
        backdrop=p.CRIMSON,
        portrait=Pose(tilt=8, right_hand=(-0.02, -0.14, 0.06), right_tip=4),
        gait=stroll(0.85, 0.018),
        hips=0.48,
        neck=0.52,
        shoulders=0.25,
        stance=0.115,
        limb=0.066,
        head_size=0.19,
        loose=braid,
    )


def forager() -> Person:
    smock = p.rgb("#efe2c0")
    coat = Coat((0.2, -0.08), (0.19, 0.06), (0.14, 0.2), (0.08, 0.3))
    dome = np.array([2.15, 2.15, 1.15])
    cap = lathe([(2.15 * np.cos(a), 1.15 * np.sin(a)) for a in np.linspace(0, 1.55, 9)], p.RED, sides=28)
    spot = ball((0.3, 0.3, 0.06), p.WHITE, points=40)
    spots = [
        spot.scale(0.8 + 0.2 * (i % 3))
        .turn(np.degrees(np.arctan2(y, x)), y=np.degrees(np.arctan2(np.hypot(x, y), z * 1.87)))
        .move(*dome * (x, y, z))
        for i, (x, y, z) in enumerate(spread(34)[:14])
    ]
    gills = lathe([(0.8, -0.1), (2.1, 0)], p.CREAM, sides=28, caps=False) + ring(2.1, 0.08, p.CREAM, sides=28)
    leaves = [
        ball((0.085, 0.055, 0.015), p.LEAF, (0.07, 0, 0)).turn(y=48).move(0.1, 0, 0.29).turn(a)
        for a in range(0, 360, 40)
    ]
    return Person(
        "forager",
        Face(TAN, brow=p.LEAF_DARK, eye=1.15, nose=0.09),
        Expression(smile=0, gape=0.5, mouth_width=0.085, brows=(0.1, 0.02), worry=0.5),
        hair(p.rgb("#5d7f3e"), 0.5, locks=16, puff=1.14),
        worn(join([cap.gradient(p.RED, p.EMBER), gills, *spots]), 0.72, 13),
        join([coat.cloth(smock), *leaves, coat.panel(p.MOSS, -0.08, -0.04)]),
        sleeve=smock,
        trousers=p.MOSS,
        boot=boot(p.BARK, 0.95, 0.08),
        left=Hand((0.05, 0.22, 0.07)),
        right=Hand((0.13, 0.28, 0.14), gear.basket(), swing=0.4, dangles=True),
        habit=(
            Pose(tilt=13, roll=3, left_hand=(0.15, -0.13, 0.22), right_tip=6),
            Pose(tilt=16, roll=4, nod=-4, left_hand=(0.15, -0.13, 0.24), right_tip=-5),
        ),
        habit_ms=480,
        backdrop=p.AMBER,
        portrait=Pose(tilt=10, left_hand=(0.16, -0.15, 0.22)),
        gait=stroll(0.56, 0.016, 4),
        hips=0.24,
        neck=0.29,
        shoulders=0.1,
        limb=0.04,
        head_size=0.19,
        floppiness=0.25,
    )


def sluicekeeper() -> Person:
    rubber, shirt, curls = p.rgb("#e8792f"), p.rgb("#d5e6ea"), p.rgb("#3a2a3c")
    body = Coat((0.15, -0.08), (0.23, 0.04), (0.19, 0.24), (0.09, 0.41), folds=0)
    bows = [
        ball((0.16, 0.36, 0.18), p.SHALLOWS, (0, side * 0.3, 0)).turn(x=side * 30).move(0.5, 0, 1.05) for side in SIDES
    ]
    puffs = [ball(0.42, curls, at * 0.55 + (-0.5, 0, 1.0), 30) for at in spread(12)]
    return Person(
        "sluicekeeper",
        Face(DEEP, brow=curls, brow_weight=0.05, nose=0.125, blush=0.35),
        Expression(lids=0.15, worry=-0.8, smile=0.6, smirk=1.1, brows=(0, 0.04)),
        join([hair(curls, 0.8, locks=20), ring(0.9, 0.15, p.SHALLOWS, (0, 0, 0.68)).turn(y=-20), *bows]),
        join(puffs),
        join(
            [
                body.cloth(shirt),
                body.panel(rubber, -0.08, 0.19),
                body.panel(rubber, 0.18, 0.3, (44, 38)),
                *(body.panel(p.WOOD_DARK, 0.19, 0.41, (6, 10)).scale(1.02, z=1).turn(a) for a in (32, -32, 155, -155)),
                body.buttons(p.YELLOW, [0.27], (-32, 32), 0.025),
            ]
        ),
        sleeve=shirt,
        trousers=rubber,
        boot=boot(p.darker(rubber, 0.25), 1.35, 0.16),
        left=Hand((0.04, 0.27, 0.14), swing=0.8),
        right=Hand((0.03, 0.33, 0.2), gear.wrench().turn(x=-9, y=-9), swing=0.25),
        habit=(
            Pose(right_foot=(0.05, 0.03, -30), tilt=-5, roll=2),
            Pose(right_foot=(0.05, 0, 0), tilt=-5, roll=2, nod=3),
        ),
        habit_ms=190,
        backdrop=p.MAUVE,
        portrait=Pose(tilt=-5, right_hand=(0.08, -0.14, -0.24)),
        gait=stroll(0.74, 0.016, 4),
        hips=0.38,
        neck=0.4,
        stance=0.115,
        limb=0.056,
        head_size=0.19,
    )


def birdwatcher() -> Person:
    tweed, felt = p.rgb("#a77ec6"), p.rgb("#b9a45e")
    coat = Coat((0.15, -0.08), (0.11, 0.08), (0.12, 0.25), (0.06, 0.36))
    feather = tube(curve([(0, 0.8, 0.2), (-0.4, 1.05, 1.0), (-1.1, 1.1, 1.5)], 8), (0.04, 0.22, 0.17, 0.02), p.WHITE)
    hat = [
        turned([(0.9, 0), (0.75, 0.5), (0.5, 0.8), (0, 0.82)], felt),
        brim(0.8, 1.3, felt, droop=0.1, front=0.15),
        ring(0.88, 0.08, p.TEAL, (0, 0, 0.14)),
        feather.gradient(p.WHITE, p.PINK),
    ]
    lenses = [ring(0.3, 0.032, p.WOOD).turn(y=90).move(x=1.08).turn(side * 22) for side in SIDES]
    nose = cone(0.11, 0.42, p.mix(p.SKIN, p.PINK, 0.4)).turn(y=98).move(*on_face(0, -0.15)).finish("glow")
    stilt = [
        cylinder(0.021, 0.5, p.WOOD_LIGHT, sides=10),
        cone(0.045, 0.04, p.MUD, top=0.025),
        box((0.13, 0.08, 0.025), p.WOOD, (0.03, 0, 0.375)),
        boot(p.WOOD_DARK, 0.75, 0.08).move(z=0.4),
    ]
    return Person(
        "birdwatcher",
        Face(brow=p.WOOD, nose=0.07, blush=0.4),
        Expression(brows=(0.14, 0.14), worry=0.4, smile=-0.2, mouth_width=0.1),
        join([hair(p.WOOD, 0.75), join(lenses).finish("glow"), nose]),
        worn(join(hat), 0.66, 8),
        join([coat.cloth(tweed), coat.strap(p.WOOD_DARK, 0.02, 0.32), ring(0.07, 0.035, p.SHALLOWS, (0, 0, 0.35))]),
        sleeve=tweed,
        trousers=p.CREAM,
        boot=join(stilt),
        left=Hand((0, 0.22, 0.07)),
        right=Hand((0.03, 0.24, 0.17), gear.spyglass().turn(y=-20), swing=0.4),
        habit=(
            Pose(right_hand=(0.27, -0.15, 0.35), right_tip=95, twist=-10, lean=4),
            Pose(right_hand=(0.27, -0.15, 0.35), right_tip=95, twist=-24, lean=4),
        ),
        habit_ms=620,
        backdrop=p.TEAL,
        portrait=Pose(tilt=-4, right_hand=(0.06, 0, 0.14), right_tip=10),
        gait=stroll(0.95, 0.016, 4),
        hips=0.74,
        neck=0.36,
        shoulders=0.095,
        stance=0.075,
        ankle=0.48,
        limb=0.031,
        head_size=0.165,
        loose=lambda pose: ribbon(streamer((-0.09, 0.02, 0.35), 0.3, pose, hang=20), 0.06, p.SHALLOWS, p.WHITE),
    )


PEOPLE = (woodcutter, forager, sluicekeeper, birdwatcher)

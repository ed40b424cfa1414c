"""Dunstan and Vesper of the caves, Ilex of the observatory, and Runa of the summit."""

import numpy as np

from characters import gear
from characters.clothes import Coat, boot, brim, turned, worn
from characters.face import BROWN, SIDES, TAN, Expression, Face, hair, moustache, on_face
from characters.moth import antenna, wing
from characters.motion import Pose, stroll
from characters.rig import Hand, Person
from kit import palette as p
from kit.mesh import Mesh, join
from kit.shapes import ball, box, cylinder, loft, ring, spread, tube


def _squared(points: np.ndarray) -> np.ndarray:
    x, y = np.abs(points[:, :2].T) + 1e-9
    bulge = np.hypot(x, y) / (x**5 + y**5) ** 0.2
    return points * np.stack([bulge * 0.8, bulge * 1.08, np.ones_like(x)], axis=1)


def miner() -> Person:
    jacket, ginger = p.rgb("#b5633c"), p.rgb("#c9622c")
    body = Coat((0.24, -0.07), (0.245, 0.1), (0.25, 0.27), (0.22, 0.39), folds=0)
    lamp = cylinder(0.3, 0.25, p.IRON) + ball((0.25, 0.25, 0.1), p.SUNLIGHT, (0, 0, 0.25)).finish("glow")
    helmet = [
        turned([(1.04, 0), (0.95, 0.4), (0.55, 0.75), (0, 0.85)], p.BRASS).finish("gloss"),
        brim(0.95, 1.28, p.BRASS, front=0.05),
        lamp.turn(y=85).move(0.85, 0, 0.42),
    ]
    return Person(
        "miner",
        Face(brow=ginger, brow_weight=0.07, nose=0.17, eye=0.95),
        Expression(worry=1.6, smile=-0.9, gape=0.5, brows=(0.04, 0.04), mouth_width=0.17),
        hair(ginger, 0.95) + moustache(ginger, 1.05, 0.3).move(z=0.02),
        worn(join(helmet), 0.58, 8, 4),
        join(
            [
                body.cloth(jacket),
                body.panel(p.SLATE, -0.07, 0.1),
                body.panel(p.WOOD_DARK, 0.08, 0.13),
                *(body.panel(p.CREAM, 0.13, 0.39, (6, 6)).turn(angle) for angle in (28, -28, 152, -152)),
            ]
        ).warp(_squared)
        + box((0.03, 0.08, 0.07), p.YELLOW, (0.205, 0, 0.07)),
        sleeve=jacket,
        trousers=p.SLATE,
        boot=boot(p.IRON, 1.3, 0.11),
        left=Hand((0.26, 0.26, 0.2), gear.candle(), swing=0.2),
        right=Hand((0.0, 0.39, 0.2), gear.pick().turn(x=-10, y=-14), swing=0.3),
        habit=(
            Pose(glance=26, stretch=-0.07, rise=-0.02, twist=6),
            Pose(glance=-30, stretch=-0.07, rise=-0.02, twist=-6),
        ),
        backdrop=p.INDIGO,
        portrait=Pose(tilt=4, left_hand=(0, -0.08, 0.08), right_hand=(0, -0.14, 0.12)),
        gait=stroll(0.56, 0.012, 5),
        hips=0.26,
        neck=0.37,
        shoulders=0.27,
        stance=0.13,
        limb=0.062,
        floppiness=0,
    )


def mothkeeper() -> Person:
    plum, gauze = p.rgb("#7a4b9c"), p.rgb("#e9defa")
    gown = Coat((0.22, -0.26), (0.16, -0.02), (0.12, 0.22), (0.07, 0.38), folds=0.08)
    open_front = np.linspace(0.95, 2 * np.pi - 0.95, 31)
    pleats = 1 + 0.05 * np.cos(open_front * 12)[:, None]
    edge = on_face(open_front, 0, 1) * pleats
    veil = loft([edge * r + (0, 0, z) for r, z in ((1.0, 0.7), (1.22, 0.2), (1.3, -0.5), (1.5, -1.15))], gauze, False)
    coif = turned([(1.06, 0), (0.85, 0.4), (0, 0.66)], gauze) + ring(1.04, 0.07, p.MAGENTA)
    feelers = [antenna(p.CREAM).scale(7, side * 7, 7).move(0.55, side * 0.3, 0.9) for side in SIDES]

    def wings(pose: Pose) -> Mesh:
        spreading = 22 * pose.flounce + 60 * pose.stretch
        upper = wing(0.6, 0.16, gauze, p.MAGENTA, plum).turn(y=90).turn(6, x=-24 + spreading)
        lower = wing(0.62, 0.16, p.MAUVE, p.CYAN, plum).turn(y=90).turn(24, x=-56 + spreading / 2)
        half = (upper.finish("glow").paint(p.MAUVE, 0.3) + lower).move(-0.09, 0.03, 0.38)
        return half + half.scale(1, -1, 1)

    return Person(
        "mothkeeper",
        Face(p.rgb("#efd0c4"), brow=p.INDIGO, brow_weight=0.028, eye=1.1, nose=0.08, blush=0.3),
        Expression(lids=0.42, worry=0.4, smile=0.6, mouth_width=0.13, brows=(0.03, 0.03)),
        join([hair(p.INDIGO, 0.5, locks=20, puff=1.06), veil.smooth(), worn(coif, 0.58, 10)]),
        join(feelers),
        join(
            [
                gown.cloth(plum),
                gown.panel(p.CYAN, 0.1, 0.125),
                gown.panel(gauze, -0.26, -0.22),
                *(ball(0.05, p.WHITE, (0.1, 0, 0.35), 24).turn(angle) for angle in range(0, 360, 36)),
            ]
        ),
        sleeve=plum,
        trousers=p.INDIGO,
        boot=boot(p.INDIGO, 0.8),
        left=Hand((0.17, 0.05, 0.16), swing=0.1),
        right=Hand((0.17, 0.05, 0.17), swing=0.1),
        habit=(
            Pose(flounce=1.3, rise=0.015, left_hand=(-0.08, 0.24, 0.1), right_hand=(-0.08, 0.24, 0.1), blink=1, nod=-6),
            Pose(
                flounce=0.7, rise=0.01, left_hand=(-0.08, 0.23, 0.05), right_hand=(-0.08, 0.23, 0.05), blink=1, nod=-4
            ),
        ),
        habit_ms=460,
        backdrop=p.mix(p.INDIGO, p.TEAL, 0.5),
        portrait=Pose(tilt=7, flounce=0.3),
        gait=stroll(0.6, 0.008, 1.5),
        hips=0.37,
        neck=0.38,
        shoulders=0.1,
        stance=0.06,
        limb=0.036,
        head_size=0.18,
        loose=wings,
    )


def astronomer() -> Person:
    lapis = p.rgb("#3c5cc8")
    robe = Coat((0.29, -0.35), (0.2, -0.08), (0.15, 0.24), (0.08, 0.47))
    stars = [
        gear.star(0.042, p.GLOW).turn(i * 137.5, x=i * 31).move(*robe.at(i * 137.5, z, 0.008))
        for i, z in enumerate(np.linspace(-0.27, 0.28, 20))
    ]
    crescent = [(0, 0.36 * np.sin(a), 1.35 - 0.36 * np.cos(a)) for a in np.linspace(-1.5, 2.7, 11)]
    cap = turned([(0.85, 0), (0.8, 0.45), (0.4, 0.85), (0, 1.0)], lapis) + ring(0.86, 0.08, p.YELLOW, (0, 0, 0.06))
    cloud = [
        ball(0.36, p.WHITE, on_face(side * a, up, 1.05), 30)
        for side in SIDES
        for a, up in ((1.35, 0.4), (1.75, 0), (2.2, 0.4), (2.4, -0.2), (2.9, 0.2))
    ]
    return Person(
        "astronomer",
        Face(BROWN, brow=p.WHITE, brow_weight=0.055, nose=0.14, blush=0.3, lined=True),
        Expression(lids=0.3, worry=1.1, brows=(0.08, 0.08), smile=0.3, mouth_width=0.15),
        join([hair(p.WHITE, 0.95), *cloud]),
        worn(cap + tube(crescent, (0.01, 0.13, 0.01), p.GLOW).finish("glow"), 0.72, 4),
        join(
            [
                robe.cloth(lapis),
                robe.panel(p.YELLOW, -0.35, -0.31),
                join(stars).finish("glow"),
                Coat((0.19, 0.34), (0.15, 0.42), (0.08, 0.48)).cloth(p.BRASS),
            ]
        ),
        sleeve=lapis,
        trousers=p.NAVY,
        boot=boot(p.CRIMSON, 0.9),
        left=Hand((0.08, 0.22, 0.13), swing=0.5),
        right=Hand((0.03, 0.27, 0.24), gear.spyglass(0.4, p.WHITE).scale(1.5).turn(x=-14, y=-18), swing=0.2),
        habit=(
            Pose(nod=-22, lean=-6, right_hand=(0.29, -0.26, 0.56), right_tip=66),
            Pose(nod=-22, lean=-7, twist=-10, right_hand=(0.29, -0.26, 0.56), right_tip=62),
        ),
        habit_ms=650,
        backdrop=p.NAVY,
        portrait=Pose(nod=-7, tilt=-6, right_hand=(0.08, -0.06, 0.06), right_tip=10),
        gait=stroll(0.62, 0.008, 2),
        hips=0.43,
        neck=0.47,
        shoulders=0.12,
        stance=0.07,
        limb=0.046,
        head_size=0.18,
    )


def shepherd() -> Person:
    hide, fleece, raven = p.rgb("#a9744c"), p.rgb("#f6ecd8"), p.rgb("#3d3040")
    coat = Coat((0.26, -0.13), (0.23, 0.05), (0.19, 0.25), (0.1, 0.39), folds=0.02)
    ruff = [ball(0.31, fleece, (0.42, 0, 1.08), 30).turn(x=angle) for angle in range(-125, 126, 25)]
    hood = ball((1.05, 1.25, 1.25), hide, (-0.35, 0, 0.05), 120)
    plaits = [
        ball(0.19, raven, (0.72 + 0.07 * i, side * 0.72, -0.72 - 0.26 * i), 24) for side in SIDES for i in range(4)
    ]
    mantle = [ball(0.085, fleece, at * (0.19, 0.23, 0.13) + (-0.02, 0, 0.25), 24) for at in spread(44)[4:26]]
    hem = [ball(0.052, fleece, coat.at(angle, -0.12), 24) for angle in range(0, 360, 18)]
    return Person(
        "shepherd",
        Face(TAN, brow=raven, brow_weight=0.045, blush=0.95, nose=0.1),
        Expression(lids=0.48, smile=0.5, smirk=-0.6, brows=(0.07, 0), worry=0.2),
        join([hair(raven, 0.55, locks=8, puff=1.04), hood, *ruff, *plaits, ball(0.26, p.RED, (-0.6, 0, 1.4))]),
        join([]),
        join(
            [
                coat.cloth(hide),
                *mantle,
                *hem,
                coat.panel(p.RED, -0.04, 0.02),
                coat.buttons(p.WHITE, [-0.01], range(0, 360, 24), 0.016),
            ]
        ),
        sleeve=hide,
        trousers=p.WOOD_DARK,
        boot=boot(p.BARK, 1.15, cuff=fleece),
        left=Hand((0.04, 0.29, 0.06)),
        right=Hand((0.0, 0.36, 0.2), gear.crook(0.44), swing=0.3),
        habit=(
            Pose(left_hand=(0.24, -0.1, 0.26), glance=-14, nod=-2),
            Pose(left_hand=(0.24, -0.02, 0.2), glance=-22, nod=7),
        ),
        backdrop=p.SLATE,
        portrait=Pose(tilt=5, right_hand=(0.12, -0.11, -0.22)),
        gait=stroll(0.66, 0.014, 4),
        neck=0.38,
        shoulders=0.18,
        limb=0.054,
        head_size=0.19,
    )


PEOPLE = (miner, mothkeeper, astronomer, shepherd)

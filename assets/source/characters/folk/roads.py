"""Marigold, who carries the post."""

from characters import gear
from characters.clothes import Coat, boot, brim, turned, worn
from characters.face import TAN, Expression, Face, hair
from characters.motion import Pose, stroll
from characters.rig import Hand, Person
from kit import palette as p
from kit.mesh import join
from kit.shapes import ball, box, ring


def postwoman() -> Person:
    serge = p.rgb("#4a6fc0")
    coat = Coat((0.2, -0.08), (0.16, 0.08), (0.16, 0.27), (0.08, 0.38))
    cap = [
        turned([(0.92, 0), (1.02, 0.55), (0.9, 0.68), (0, 0.72)], p.RED),
        brim(0.85, 1.0, p.WOOD_DARK, droop=0.05, front=0.5),
        ring(0.94, 0.07, p.YELLOW, (0, 0, 0.16)),
    ]
    satchel = box((0.24, 0.1, 0.2), p.WOOD, (0, 0.22, -0.06)) + box((0.16, 0.03, 0.08), p.WHITE, (0, 0.22, 0.12))
    bunches = [ball(0.42, p.COPPER, (-0.35, side, -0.45)) for side in (-1, 1)]
    return Person(
        "postwoman",
        Face(TAN, brow=p.COPPER, blush=0.7, freckled=True),
        Expression(brows=(0.12, 0.04), smile=0.7, mouth_width=0.14),
        join([hair(p.COPPER, 0.7, locks=10), *bunches]),
        worn(join(cap), 0.66, 8),
        join([coat.cloth(serge), coat.strap(p.WOOD_DARK, 0.02, 0.34), coat.buttons(p.YELLOW, [0.1, 0.2]), satchel]),
        sleeve=serge,
        trousers=p.SLATE,
        boot=boot(p.WOOD_DARK, 1.1, 0.14, p.CREAM),
        left=Hand((0.03, 0.29, 0.08)),
        right=Hand((0.14, 0.24, 0.17), gear.letter(), swing=0.4),
        habit=(
            Pose(right_hand=(0.1, -0.1, 0.18), nod=10, tilt=6),
            Pose(right_hand=(0.1, -0.1, 0.18), nod=-4, tilt=-6, glance=18),
        ),
        habit_ms=700,
        backdrop=p.TEAL,
        portrait=Pose(tilt=6, right_hand=(0.04, -0.04, 0.14)),
        gait=stroll(0.74, 0.018, 4),
        hips=0.36,
        neck=0.38,
        shoulders=0.13,
        limb=0.045,
        head_size=0.19,
    )


PEOPLE = (postwoman,)

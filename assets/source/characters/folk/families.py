"""Wenna and Col, who come home on the ferry, and Mistress Sallow, who waits it out indoors."""

from dataclasses import replace

from characters import gear
from characters.clothes import Coat, boot, brim, turned, worn
from characters.face import TAN, Expression, Face, beard, hair
from characters.folk.harbour import SILVER, baker, harbourmaster
from characters.motion import Pose
from characters.rig import Hand, Person
from kit import palette as p
from kit.mesh import join
from kit.shapes import ball, cylinder, ring


def skipper() -> Person:
    green, black = p.rgb("#2f7f6e"), p.rgb("#332a38")
    coat = Coat((0.21, -0.1), (0.19, 0.08), (0.19, 0.3), (0.09, 0.46), folds=0.02)
    cap = [cylinder(0.95, 0.45, green), ball((0.6, 0.75, 0.07), p.INK, (0.72, 0, 0.04)), ring(0.96, 0.06, p.WHITE)]
    plait = (ball(0.3 - 0.03 * n, black, (-0.3, -1.0, -0.4 - 0.38 * n)) for n in range(4))
    return replace(
        harbourmaster(),
        look="skipper",
        face=Face(TAN, brow=black, nose=0.11, blush=0.5),
        expression=Expression(lids=0.2, smile=1, smirk=0.8),
        hair=join([hair(black, 0.72), *plait]),
        hat=worn(join(cap), 0.62, 8, 6),
        clothes=join(
            [coat.cloth(green), coat.buttons(p.YELLOW, (0, 0.12, 0.24)), ring(0.1, 0.045, p.PINK, (0, 0, 0.45))]
        ),
        sleeve=green,
        left=Hand((0, 0.25, 0.1)),
        right=Hand((0.16, 0.24, 0.2), gear.loaf(), swing=0.2),
        backdrop=p.PINK,
        shoulders=0.16,
        stance=0.09,
        limb=0.046,
    )


def deckhand() -> Person:
    oilskin, ginger = p.rgb("#ff8a34"), p.rgb("#d07a35")
    jersey = Coat((0.2, -0.04), (0.23, 0.12), (0.26, 0.32), (0.11, 0.46), folds=0)
    crown = turned([(1.0, 0), (0.9, 0.4), (0.5, 0.7), (0, 0.76)], oilskin)
    return replace(
        harbourmaster(),
        look="deckhand",
        face=Face(brow=ginger, nose=0.15, blush=0.7, freckled=True),
        expression=Expression(smile=1, brows=(0.07, 0.07), worry=0.4),
        hair=hair(ginger, 0.7) + beard(ginger, 0.2, 0.2),
        hat=worn(crown + brim(0.9, 1.3, oilskin, droop=0.25, front=0.4, tail=0.4), 0.62, 10),
        clothes=join([jersey.cloth(p.WHITE), *(jersey.panel(p.BLUE, z, z + 0.05) for z in (0.02, 0.14, 0.26))]),
        sleeve=p.BLUE,
        trousers=p.NAVY,
        boot=boot(p.RED, 1.2),
        backdrop=p.TEAL,
    )


def islander() -> Person:
    plum = p.rgb("#7d5a9e")
    dress, shawl = Coat((0.26, -0.16), (0.22, 0.05), (0.17, 0.26), (0.09, 0.4)), Coat((0.26, 0.16), (0.1, 0.41))
    bonnet = turned([(1.05, 0), (0.95, 0.45), (0.5, 0.78), (0, 0.84)], p.CREAM) + ring(1.08, 0.13, p.WHITE)
    return replace(
        baker(),
        look="islander",
        face=Face(brow=p.ROCK, nose=0.17, eye=0.85, blush=0.4, lined=True),
        expression=Expression(lids=0.3, worry=0.8, smile=-0.5, brows=(0.12, 0.02), mouth_width=0.14),
        hair=hair(SILVER, 0.8),
        hat=worn(bonnet, 0.5, 24),
        clothes=dress.cloth(plum) + shawl.cloth(p.CREAM),
        sleeve=plum,
        left=Hand((0.08, 0.24, 0.12)),
        right=Hand((0.18, 0.24, 0.24), gear.candle(), swing=0.2),
        habit=(Pose(twist=18, tilt=4), Pose(twist=-18, tilt=-4)),
        habit_ms=520,
        backdrop=p.MOSS,
        portrait=Pose(tilt=-5, right_hand=(0.04, -0.02, 0.06)),
    )


PEOPLE = (skipper, deckhand, islander)

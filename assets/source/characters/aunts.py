"""Odile's three aunts, who come home on the ferry and stand about disagreeing."""

from dataclasses import replace

from characters.clothes import Coat
from characters.face import BROWN, Expression
from characters.folk.families import islander
from characters.rig import Hand, Person
from characters.sheets import Action, clips, sheet
from kit import palette as p
from kit.output import Output
from kit.palette import Colour


def _aunt(name: str, colour: Colour, expression: Expression, hips: float) -> Person:
    plain = islander()
    dress, shawl = Coat((0.28, 0.14 - hips), (0.23, 0.05), (0.18, 0.26), (0.09, 0.4)), Coat((0.26, 0.16), (0.1, 0.41))
    return replace(
        plain,
        look=f"{name}_aunt",
        face=replace(plain.face, skin=BROWN),
        expression=expression,
        hat=plain.hat.paint(colour, 0.7),
        clothes=dress.cloth(colour) + shawl.cloth(p.lighter(colour, 0.6)),
        sleeve=colour,
        right=Hand((0.08, 0.24, 0.12)),
        hips=hips,
    )


def outputs() -> list[Output]:
    aunts = [
        _aunt("wave", p.TEAL, Expression(lids=1, laughing=True, smile=1, gape=0.5), 0.26),
        _aunt("flame", p.RED, Expression(worry=-0.7, smile=-0.2), 0.32),
        _aunt("moon", p.NAVY, Expression(lids=0.5, smile=0.3), 0.4),
    ]
    idle = (clips(aunt.look, aunt.facing, [Action.idle(aunt.habit, 460)], ("sw", "se")) for aunt in aunts)
    return [sheet("aunts", [clip for own in idle for clip in own])]

"""The arrangements of the pieces that have forms of their own. Section letters are those of `strains.py`."""

from sound import score, strains
from sound.band import Instrument, Piece, Player
from sound.parts import bass, counter, figure, graced, held, tune
from sound.score import Metre, Mode, Setting


def _setting(mode: Mode, metre: Metre, pulses_per_minute: float, form: strains.Form, rubato: float) -> Setting:
    return Setting(mode, metre, pulses_per_minute, "".join(letter for letter, _ in form), rubato, form)


SEA = Piece(
    _setting(score.MAJOR, score.SIX_EIGHT, 160, strains.SEA, 0.035),
    2.4,
    0.38,
    (
        Player(Instrument.CLARINET, tune(0), 0, 0.1, "OH", 66),
        Player(Instrument.CELLO, tune(-1), 0, 0.15, "D", 74),
        Player(Instrument.PIANO, tune(1), -0.5, 0.05, "QA", 62),
        Player(Instrument.FLUTE, tune(1), 0, 0.1, "oh", 66),
        Player(Instrument.CLARINET, counter(1), -4.5, -0.2, "oh", 58),
        Player(Instrument.FLUTE, counter(1), -6, -0.25, "D", 56),
        Player(Instrument.VIBRAPHONE, counter(0), -3, 0.2, "wr", 58),
        Player(Instrument.CELLO, counter(-1), -6, 0.3, "HA", 60),
        Player(Instrument.PLUCKED_BASS, bass((0, 2.8), (3, 5.6)), -8, 0, "iOHAoh", 62),
        Player(Instrument.CONTRABASS, bass((0, 6)), -11, 0.1, "Dw", 52),
        Player(Instrument.GUITAR, figure("b . 0 12 . 0", "b 0 1 2 . 1", ring=3), -4.5, -0.3, "iOHohr", 60),
        Player(Instrument.HARP, figure("b 0 1 2 3 .", "b 1 2 4 . 2", ring=5), -5.5, -0.3, "DwQAh", 58),
        Player(Instrument.ACCORDION, held(), -13, 0.35, "Ho", 48),
        Player(Instrument.SLOW_STRINGS, held(), -10, 0.1, "DAh", 54),
    ),
)

SKY = Piece(
    _setting(score.MAJOR, score.FOUR_FOUR, 100, strains.SKY, 0.02),
    3.6,
    0.52,
    (
        Player(Instrument.STRINGS, tune(1), -1, -0.1, "LB", 72),
        Player(Instrument.FLUTE, tune(1), -0.5, 0.1, "C", 66),
        Player(Instrument.CELESTA, tune(1), -2.5, 0.25, "LQ", 64),
        Player(Instrument.HORN, counter(-1), -6, 0.25, "LB", 62),
        Player(Instrument.CLARINET, counter(0), -6, -0.25, "Cu", 58),
        Player(Instrument.VIBRAPHONE, counter(0), -4, 0.2, "f", 56),
        Player(Instrument.CELLO, bass((0, 4)), -12, 0.1, "LCBu", 54),
        Player(
            Instrument.HARP,
            figure("b 0 1 2 3 4 5 . . . . .", "0 1 2 3 4 5 . . 3 4 5 .", ring=3, octave=1),
            -4.5,
            -0.35,
            "LBu",
            62,
        ),
        Player(Instrument.HARP, figure("b 0 2 3 . 4 5 .", "b 1 2 4 5 . . .", ring=4), -6.5, -0.35, "CfQ", 56),
        Player(Instrument.STRINGS, held(), -8.5, 0.2, "LBu", 58),
        Player(Instrument.WARM_PAD, held(1), -9.5, 0, "LCfQu", 56),
    ),
)

DAWN = Piece(
    _setting(score.MAJOR, score.FOUR_FOUR, 144, strains.DAWN, 0.012),
    2.3,
    0.36,
    (
        Player(Instrument.FLUTE, tune(1), 1.5, 0.15, "QASTtl", 76),
        Player(Instrument.STRINGS, tune(1), 0, -0.2, "BaTtl", 84),
        Player(Instrument.HORN, tune(0), 0.5, 0.1, "hb", 82),
        Player(Instrument.HORN, tune(0), -3, 0.1, "t", 82),
        Player(Instrument.CELESTA, tune(1), -6, -0.3, "Aatl", 72),
        Player(Instrument.HORN, counter(-1), -4.5, 0.3, "BaTl", 74),
        Player(Instrument.CELLO, counter(-1), -5, 0.3, "Abt", 72),
        Player(Instrument.CLARINET, counter(0), -4.5, -0.2, "rS", 64),
        Player(Instrument.PLUCKED_BASS, bass((0, 1.4), (1.5, 2.8), (3, 3.9)), -7.5, 0, "QAaSTt", 74),
        Player(Instrument.CONTRABASS, bass((0, 4)), -9.5, 0.1, "hBbTtl", 66),
        Player(Instrument.PIANO, figure("b0 1 2 03 1 2 03 2", ring=1), -4.5, 0.2, "QAaTt", 64),
        Player(Instrument.HARP, figure("b 0 1 2 3 4 5 3", "b 0 1 2 5 4 3 2", ring=3), -5, -0.35, "hBrbtl", 68),
        Player(Instrument.GUITAR, figure("b . 012 012 . 012 12 012", ring=0.7), -7, -0.35, "AaST", 66),
        Player(Instrument.SLOW_STRINGS, held(), -8, 0.1, "hBarbTtl", 64),
    ),
)

PASTURE = Piece(
    _setting(score.MIXOLYDIAN, score.FOUR_FOUR, 106, strains.PASTURE, 0.025),
    2.0,
    0.32,
    (
        Player(Instrument.RECORDER, graced(tune(1)), 0, 0.1, "HELIe", 70),
        Player(Instrument.STEEL_GUITAR, tune(1), -1, 0.2, "Qh", 68),
        Player(Instrument.RECORDER, counter(1), -6, 0.3, "wr", 56),
        Player(Instrument.CELLO, counter(0), -7.5, 0.3, "EIe", 58),
        Player(Instrument.PLUCKED_BASS, bass((0, 1.8), (2, 3.7)), -8.5, 0, "ELIe", 64),
        Player(Instrument.GUITAR, figure("b 1 0 2 b 1 3 2", "b 1 0 2 3 . 1 .", ring=3), -4, -0.3, "iHEQer", 62),
        Player(Instrument.GUITAR, figure("b012 . . 2", "b02 . 1 .", ring=4), -6, -0.3, "wh", 58),
        Player(Instrument.STEEL_GUITAR, figure("b . 012 21 b 21 012 21", ring=0.9), -5.5, -0.3, "LI", 60),
        Player(Instrument.ACCORDION, held(), -13, 0.35, "Iwh", 46),
    ),
)

SHANTY = Piece(
    _setting(score.MAJOR, score.SIX_EIGHT, 340, strains.SHANTY, 0),
    0.6,
    0.18,
    (
        Player(Instrument.ACCORDION, tune(1), -0.5, 0, "VCcKt", 84),
        Player(Instrument.CLARINET, tune(1), -0.5, 0, "vKt", 84),
        Player(Instrument.TRUMPET, tune(0), -1, 0, "cAKt", 80),
        Player(Instrument.CLARINET, counter(1), -5, 0, "CcA", 72),
        Player(Instrument.BASSOON, counter(-1), -2, 0, "vxKt", 84),
        Player(Instrument.TUBA, bass((0, 1.6), (3, 4.6)), -3, 0, "iVCvcAKt", 88),
        Player(Instrument.BANJO, figure(". . 012 . . 012", ". . 012 . 12 012", ring=0.9), -6, 0, "iVCvcAKt", 76),
        Player(Instrument.PIANO, figure("b012 . . 012 . .", ring=1.4), -7, 0, "iCcxKt", 76),
    ),
    on_record=True,
)

SUITES = {"sea": SEA, "sky": SKY, "dawn": DAWN, "pasture": PASTURE, "shanty": SHANTY}

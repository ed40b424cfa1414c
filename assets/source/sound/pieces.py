"""The arrangements: who plays what in each piece."""

from sound import score
from sound.band import Instrument, Piece, Player
from sound.parts import bass, counter, figure, held, tune
from sound.score import Setting
from sound.suites import SUITES

HARBOUR = Setting(score.MAJOR, score.THREE_FOUR, 104, rubato=0.015)
HARBOUR_BAND = (
    Player(Instrument.FLUTE, tune(1), 0, 0.1, "QBa"),
    Player(Instrument.PIANO, tune(1), -0.5, 0.1, "A", 66),
    Player(Instrument.PLUCKED_BASS, bass((0, 1.9), (2, 2.9)), -7.5),
    Player(Instrument.GUITAR, figure("b 0 1 2 1 0", "b 0 2 1 3 2", ring=2), -4, -0.35, velocity=62),
)
HARBOUR_BEACONS = (
    Player(Instrument.ACCORDION, figure(". 012 012", ". 012 12", ring=0.55), -8, 0.45, velocity=60),
    Player(Instrument.CELLO, counter(-1), -4.5, 0.3),
    Player(Instrument.STRINGS, held(), -7.5, -0.2, velocity=58),
    Player(Instrument.CELESTA, tune(1), -4, -0.4),
)

PIECES = {
    "title": Piece(
        Setting(score.MAJOR, score.THREE_FOUR, 88, rubato=0.06),
        2.6,
        0.42,
        (
            Player(Instrument.PIANO, tune(1), 0, 0.05, "QA", 64),
            Player(Instrument.FLUTE, tune(1), 0.5, 0.1, "Ba"),
            Player(Instrument.CELLO, counter(-1), -5, 0.35, "ABar"),
            Player(Instrument.CONTRABASS, bass((0, 3)), -10, 0.1, "ABa", 58),
            Player(Instrument.HARP, figure("b 0 1 2 3 2", "b 0 2 1 2 0", ring=3), -4.5, -0.35, velocity=60),
            Player(Instrument.SLOW_STRINGS, held(), -9, -0.1, "ABar", 56),
        ),
    ),
    **{
        f"harbour_{beacons}" if beacons else "harbour": Piece(
            HARBOUR, 1.7, 0.3, HARBOUR_BAND + HARBOUR_BEACONS[:beacons]
        )
        for beacons in range(5)
    },
    "amberwood": Piece(
        Setting(score.DORIAN, score.FOUR_FOUR, 126, rubato=0.01),
        1.9,
        0.33,
        (
            Player(Instrument.CLARINET, tune(0), 0, 0.1, "Qa"),
            Player(Instrument.OBOE, tune(0), -0.5, -0.1, "A"),
            Player(Instrument.PAN_FLUTE, tune(0), 0, 0.1, "B"),
            Player(Instrument.BASSOON, counter(-1), -6, 0.35, "ABar"),
            Player(Instrument.PLUCKED_BASS, bass((0, 1.5), (2, 3.5)), -7.5, 0.1),
            Player(Instrument.MARIMBA, figure("0 . 2 1 . 2 3 .", "0 . 2 1 . 3 2 1", ring=1), -5.5, -0.4),
            Player(Instrument.GUITAR, figure("b012 . . 12", "b012 . 12 .", ring=3), -8.5, 0.45, velocity=56),
        ),
    ),
    "saltmarsh": Piece(
        Setting(score.MIXOLYDIAN, score.SIX_EIGHT, 176),
        3.2,
        0.5,
        (
            Player(Instrument.OBOE, tune(1), -0.5, 0.1, "AB", 58),
            Player(Instrument.VIBRAPHONE, tune(1), 0, 0.1, "Qa", 64),
            Player(Instrument.CLARINET, counter(0), -6.5, -0.35, "ar", 58),
            Player(Instrument.PLUCKED_BASS, bass((0, 4.8), (5, 6)), -8, velocity=60),
            Player(Instrument.ELECTRIC_PIANO, figure("b 0 1 2 . 1", "b 1 2 3 . .", ring=6), -5, -0.2, velocity=52),
            Player(Instrument.WARM_PAD, held(), -10, 0.2),
        ),
    ),
    "caves": Piece(
        Setting(score.MINOR, score.FIVE_FOUR, 124, form="QBar"),
        4.5,
        0.65,
        (
            Player(Instrument.CELESTA, tune(1), 0, 0.15, velocity=62),
            Player(Instrument.CLARINET, counter(0), -6.5, -0.3, "Bar", 52),
            Player(Instrument.CONTRABASS, bass((0, 5)), -9, velocity=50),
            Player(Instrument.HARP, figure("b . 1 2 .", "b . 2 . 3", ring=5), -6, -0.4, velocity=54),
            Player(Instrument.WARM_PAD, held(), -8, 0.1, velocity=58),
        ),
    ),
    "observatory": Piece(
        Setting(score.LYDIAN, score.SEVEN_EIGHT, 224, rubato=0),
        3.0,
        0.45,
        (
            Player(Instrument.MUSIC_BOX, tune(2), -1, 0.15, "Qa"),
            Player(Instrument.CLARINET, tune(1), 0, -0.1, "A"),
            Player(Instrument.FLUTE, tune(1), 0, 0.1, "B"),
            Player(Instrument.CELLO, counter(0), -6.5, 0.35, "Bar", 60),
            Player(Instrument.HARP, bass((0, 3), (4, 7)), -7.5),
            Player(Instrument.HARP, figure("0 2 1 2 3 2 1", "0 2 1 3 4 3 2", ring=2), -5, -0.4, velocity=62),
            Player(Instrument.SLOW_STRINGS, held(), -11, 0.2, "ABar", 54),
        ),
    ),
    "summit": Piece(
        Setting(score.MINOR, score.FOUR_FOUR, 104, form="QBar", rubato=0.06),
        3.8,
        0.55,
        (
            Player(Instrument.PIANO, tune(1), 0, 0.1, "Q", 58),
            Player(Instrument.HORN, tune(0), 1, -0.1, "Ba", 72),
            Player(Instrument.PIANO, counter(1), -5, 0.25, "ar", 52),
            Player(Instrument.CONTRABASS, bass((0, 4)), -9, 0.1, velocity=56),
            Player(Instrument.PIANO, figure("b 0 1 2 3 . . .", "b 0 2 . 1 . . .", ring=4), -6, -0.25, velocity=46),
            Player(Instrument.SLOW_STRINGS, held(), -7.5, 0.2, velocity=56),
            Player(Instrument.WARM_PAD, held(1), -12, -0.3, "Ba", 52),
        ),
    ),
    "interior": Piece(
        Setting(score.MAJOR, score.SWUNG_FOUR, 108, form="QBar", rubato=0.01),
        0.9,
        0.22,
        (
            Player(Instrument.PIANO, tune(1), 0, 0.15, "Qa", 58),
            Player(Instrument.CLARINET, tune(0), -0.5, 0.15, "B", 58),
            Player(Instrument.CLARINET, counter(0), -6, 0.3, "ar", 52),
            Player(Instrument.PLUCKED_BASS, bass((0, 1.8), (2, 3.7)), -7.5),
            Player(Instrument.GUITAR, figure(". 012 . 012", ". 012 1 02", ring=0.9), -6, -0.35, velocity=54),
        ),
    ),
    "ending": Piece(
        Setting(score.MAJOR, score.NINE_EIGHT, 255, rubato=0.05),
        2.8,
        0.42,
        (
            Player(Instrument.MUSIC_BOX, tune(1), -2, 0.1, "Q"),
            Player(Instrument.FLUTE, tune(1), -0.5, 0.15, "Aa"),
            Player(Instrument.STRINGS, tune(1), 0.5, -0.2, "Ba", 80),
            Player(Instrument.HORN, counter(-1), -4, 0.3, "ABar"),
            Player(Instrument.CONTRABASS, bass((0, 6), (6, 9)), -8, 0.15, "ABar"),
            Player(Instrument.HARP, figure("b 0 1 2 3 4 3 2 1", ring=6), -5, -0.4, velocity=64),
            Player(Instrument.SLOW_STRINGS, held(), -7.5, 0.2, velocity=62),
            Player(Instrument.WARM_PAD, held(), -9, -0.15, "Ba", 62),
        ),
    ),
    **SUITES,
}

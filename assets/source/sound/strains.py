"""The long pieces' own tunes, and the order in which each piece plays them and the theme.

The notation is that of `theme.py`, but a bar has as many beats as its piece's metre has pulses.
"""

from dataclasses import replace

from sound.theme import ANSWER, BREATH, BRIDGE, QUESTION, Section

Form = tuple[tuple[str, Section], ...]


def interlude(chords: str, strength: float, beats: int, counter: str = "") -> Section:
    """Bars in which the tune rests."""
    silence = " | ".join(f"-:{beats}" for _ in chords.split())
    return Section(silence, counter or silence, chords, strength, beats)


ROWING_OUT = Section(
    melody="5:2 3:1 5:2 8:1 | 6:3 4:2 6:1 | 5:2 3:1 1:1 2:1 3:1 | 5:6 |"
    "6:2 4:1 6:2 9:1 | 8:3 5:2 3:1 | 4:2 5:1 6:1 4:1 3:1 | 2:6",
    counter="3:2 1:1 3:2 5:1 | 4:3 6,:2 4:1 | 3:2 1:1 5,:2 1:1 | 7,:3 3:3 |"
    "4:2 1:1 4:2 6:1 | 3:3 3:2 1:1 | 2:2 3:1 4:1 2:1 1:1 | 7,:3 5,:3",
    chords="1 4/1 1 3 4 1/3 2+ 5",
    strength=0.98,
    beats=6,
)
ROWING_HOME = Section(
    melody="5:2 3:1 5:2 8:1 | 9:3 8:2 6:1 | 10:2 9:1 8:1 7:1 6:1 | 7:3 5:3 |"
    "6:2 8:1 6:1 5:1 4:1 | 3:2 5:1 8:2 3:1 | 4:2 3:1 2:2 3:1 | 1:6",
    counter="3:2 1:1 3:2 5:1 | 4:3 6:2 4:1 | 8:2 7:1 6:2 3:1 | 5:3 3:3 |"
    "4:2 6:1 4:1 3:1 2:1 | 1:2 3:1 3:2 1:1 | 2:2 1:1 7,:3 | 5,:6",
    chords="1 4/1 6 3 4 1/5 5+ 1",
    strength=1.02,
    beats=6,
)
DEEP_WATER = Section(
    melody="6,:3 1:2 3:1 | 5:4 3:1 2:1 | 1:3 6,:2 1:1 | 3:6 | 2:3 4:2 6:1 | 8:3 6:2 3:1 | 6:3 8:2 6:1 | 5:6",
    counter="-:6 | -:3 7:2 5:1 | 6:6 | -:1 5:1 6:1 8:2 5:1 | 6:6 | -:6 | -:6 | -:1 7:1 8:1 9:2 7:1",
    chords="6 3 4 1 2 6 4 5",
    strength=0.98,
    beats=6,
)
SEA: Form = (
    ("i", interlude("1 4/1 1 4/1", 0.96, 6)),
    ("O", ROWING_OUT),
    ("H", ROWING_HOME),
    ("D", DEEP_WATER),
    ("w", interlude("4+ 1/3 4+ 5", 0.9, 6, "10:3 8:3 | 5:6 | 10:3 8:2 6:1 | 9:6")),
    ("Q", QUESTION),
    ("A", ANSWER),
    ("o", ROWING_OUT),
    ("h", ROWING_HOME),
    ("r", BREATH),
)

LIFT = Section(
    melody="1:.5 4:.5 6:3 | 5:1 7:3 | 8:4 | -:2 1:1 2:1 | 4:1 6:3 | 5:1 7:3 | 6:1 8:3 | 9:4",
    counter="6,:4 | 7,:2 2:2 | 3:2 5:2 | 6:4 | 2:4 | 3:4 | 4:4 | 5:2 7:2",
    chords="4 5/4 1/3 4 2+ 3 4 5",
    strength=1.04,
    beats=4,
)
# The theme's opening, a step higher each time, over a bass that climbs the whole scale.
CLIMB = Section(
    melody="6,:1 1:1.5 2:.5 3:1 | 5:4 | 1:1 3:1.5 4:.5 5:1 | 6:4 |"
    "3:1 5:1.5 6:.5 8:1 | 9:2 8:2 | 5:1 7:1.5 8:.5 9:1 | 10:4",
    counter="3:4 | -:1 2:1 5:1 7:1 | 8:4 | -:1 4:1 6:1 8:1 | 8:4 | 6:4 | 7:4 | 6:2 8:2",
    chords="6 5/7 1 2+ 1/3 4 5 6",
    strength=1.0,
    beats=4,
)
SKY: Form = (
    ("L", LIFT),
    ("C", CLIMB),
    ("f", interlude("4+ 5/4 4+ 5/4", 0.9, 4, "-:1 6:1 8:1 10:1 | 9:4 | -:1 6:1 8:1 10:1 | 12:4")),
    ("Q", replace(QUESTION, strength=0.94)),
    ("B", BRIDGE),
    ("u", interlude("2+ 1/3 4 5", 0.98, 4, "2:2 4:2 | 3:2 5:2 | 4:2 6:2 | 5:2 7:2")),
)

HERALD = Section(
    melody="5,:1 1:1.5 2:.5 3:1 | 4:2 6:2 | 5:1.5 3:.5 1:1 3:1 | 2:4",
    counter="-:4 | -:4 | -:4 | -:4",
    chords="1 4/1 1 5",
    strength=1.0,
    beats=4,
)
SWALLOWS = Section(
    melody="3:.5 6:.5 8:.5 6:.5 3:1 6:1 | 4:.5 6:.5 8:.5 6:.5 4:2 | 3:.5 5:.5 8:.5 5:.5 3:1 1:1 | 2:1.5 3:.5 2:2 |"
    "3:.5 6:.5 8:.5 6:.5 10:1 9:1 | 8:1.5 6:.5 4:1 6:1 | 9:1 8:1 6:1 4:1 | 5:4",
    counter="1:4 | 6,:2 1:.5 2:.5 4:1 | 3:4 | 7,:2 5,:.5 7,:.5 2:1 | 1:4 | 1:2 6,:2 | 4:2 2:2 | 7,:2 2:2",
    chords="6 4 1 5 6 4 2+ 5",
    strength=0.96,
    beats=4,
)
LANDING = Section(
    melody="6:1 8:1.5 6:.5 8:1 | 9:1 7:1.5 5:.5 7:1 | 8:4 | -:4",
    counter="4:2 6:2 | 5:2 4:2 | 3:4 | -:4",
    chords="4 5 1 1",
    strength=1.06,
    beats=4,
)
DAWN: Form = (
    ("h", HERALD),
    ("Q", QUESTION),
    ("A", ANSWER),
    ("B", BRIDGE),
    ("a", ANSWER),
    ("r", replace(BREATH, strength=0.9)),
    ("S", SWALLOWS),
    ("b", BRIDGE),
    ("T", replace(QUESTION, strength=1.04)),
    ("t", replace(ANSWER, strength=1.05)),
    ("l", LANDING),
)

# The pasture is Mixolydian: 1 is A, and the chord on 7 is G major.
HILL_AIR = Section(
    melody="5:1.5 6:.5 8:2 | 9:1 8:.5 7:.5 4:2 | 6:1.5 5:.5 4:1 6:1 | 5:4 |"
    "3:1 5:.5 6:.5 8:2 | 6:1 8:.5 6:.5 4:1.5 3:.5 | 2:1 4:1 7:1.5 6:.5 | 5:4",
    counter="3:4 | 2:4 | 1:2 4:2 | 3:2 1:2 | 1:2 3:2 | 4:2 1:2 | 7,:2 2:2 | 2:2 7,:2",
    chords="1 7 4 1 6 4 7 5",
    strength=0.98,
    beats=4,
)
HILL_ECHO = Section(
    melody="5:1.5 6:.5 8:2 | 9:1 11:1 9:1.5 8:.5 | 8:1 6:.5 5:.5 4:1 8:1 | 6:4 |"
    "4:1 6:.5 8:.5 6:1 4:1 | 5:1.5 3:.5 1:2 | 2:1.5 4:.5 2:1 7,:1 | 1:4",
    counter="3:4 | 4:2 2:2 | 4:2 6:2 | 4:2 2:2 | 1:4 | 1:2 3:2 | 4:2 2:2 | 3:4",
    chords="1 7 4 2 4 1/3 7 1",
    strength=1.0,
    beats=4,
)
_SKIPPING = "4:.5 6:.5 8:1 8:.5 9:.5 8:.5 6:.5 | 5:1 3:.5 5:.5 8:1 5:1 | 7:.5 6:.5 4:.5 2:.5 4:1 7:1 |"
LAMBS_OUT = Section(
    melody=_SKIPPING + "5:.5 6:.5 5:.5 3:.5 1:2 |"
    "4:.5 6:.5 8:1 8:.5 9:.5 11:1 | 10:.5 9:.5 8:.5 6:.5 5:1 8:1 | 9:1 6:.5 4:.5 2:1 4:1 | 5:4",
    counter="6:4 | 5:2 3:2 | 2:2 4:2 | 3:4 | 4:2 6:2 | 5:2 3:2 | 4:2 6:2 | 7:2 5:2",
    chords="4 1 7 1 4 1 2 5",
    strength=1.03,
    beats=4,
)
LAMBS_IN = Section(
    melody=_SKIPPING + "6:.5 8:.5 6:.5 5:.5 3:2 |"
    "4:.5 6:.5 8:1 11:1 9:1 | 10:1 8:.5 6:.5 5:1 3:1 | 4:.5 5:.5 7:1 9:1 7:1 | 8:4",
    counter="6:4 | 5:2 3:2 | 2:2 4:2 | 3:2 1:2 | 4:2 6:2 | 5:2 8:2 | 7:2 4:2 | 3:4",
    chords="4 1 7 6 4 1/5 7 1",
    strength=1.05,
    beats=4,
)
PASTURE: Form = (
    ("i", interlude("1 7/1 4/1 1", 0.96, 4)),
    ("H", HILL_AIR),
    ("E", HILL_ECHO),
    ("Q", QUESTION),
    ("L", LAMBS_OUT),
    ("I", LAMBS_IN),
    ("w", interlude("4 2+ 7 7", 0.9, 4, "-:2 8:.5 6:1.5 | -:4 | -:2 9:.5 7:1.5 | -:4")),
    ("h", HILL_AIR),
    ("e", HILL_ECHO),
    ("r", interlude("4 1/3 2+ 7", 0.94, 4, "6:2 8:1.5 6:.5 | 5:4 | 4:2 6:1.5 4:.5 | 2:4")),
)

VERSE = Section(
    melody="1:2 1:1 3:2 4:1 | 5:2 8:1 5:2 -:1 | 6:2 6:1 8:1 7:1 6:1 | 5:2 3:1 1:3 |"
    "1:2 1:1 3:2 5:1 | 8:2 7:1 6:2 -:1 | 4:1 5:1 6:1 4:2 3:1 | 2:3 5:2 -:1",
    counter="-:6 | -:3 3:1 2:1 1:1 | 4:6 | -:3 3:1 4:1 5:1 | 3:6 | -:3 3:1 2:1 1:1 | 2:6 | 7,:3 7,:1 1:1 2:1",
    chords="1 1 4 1 1 6 2 5",
    strength=0.98,
    beats=6,
)
CHORUS = Section(
    melody="8:3 6:3 | 5:1 6:1 5:1 3:3 | 2:2 3:1 4:2 5:1 | 3:2 1:1 6,:3 |"
    "8:2 -:1 9:2 -:1 | 10:2 8:1 5:2 3:1 | 4:1 3:1 2:1 5:2 7,:1 | 1:3 1:1 -:2",
    counter="6:3 4:3 | 3:1 4:1 3:1 1:3 | 7,:2 1:1 2:2 7,:1 | 1:3 3:3 |"
    "4:2 -:1 4:2 -:1 | 5:2 3:1 3:2 1:1 | 2:1 1:1 7,:1 7,:2 2:1 | 3:3 3:1 -:2",
    chords="4 1 5 6 4 1/5 5+ 1",
    strength=1.05,
    beats=6,
)
TAG = Section(
    melody="8:2 -:1 9:2 -:1 | 10:1 9:1 8:1 5:2 3:1 | 5:2 6:1 7:2 9:1 | 8:2 -:1 1:1 -:2",
    counter="4:2 -:1 4:2 -:1 | 5:3 3:2 1:1 | 2:2 4:1 5:2 4:1 | 3:2 -:1 3:1 -:2",
    chords="4 1/5 5+ 1",
    strength=1.08,
    beats=6,
)
SHANTY: Form = (
    ("i", interlude("1 5 1 5", 1.0, 6)),
    ("V", VERSE),
    ("C", CHORUS),
    ("v", VERSE),
    ("c", CHORUS),
    ("A", ANSWER),
    ("x", interlude("6 2 5 1", 1.0, 6, "6:2 3:1 1:2 -:1 | 4:2 2:1 6,:2 -:1 | 5,:2 6,:1 7,:2 2:1 | 1:2 -:4")),
    ("K", CHORUS),
    ("t", TAG),
)

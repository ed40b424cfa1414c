"""The one theme, in scale degrees, so that it can be played in any mode.

A bar has three beats. A note is `degree:beats`: 1 is the tonic, 8 its octave, `5,` the fifth below, `-` a rest.
A chord is the degree of its root, with `+` for its seventh and `/3` for another degree in the bass.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Section:
    melody: str
    counter: str
    chords: str
    strength: float
    beats: int = 3
    """In a bar. Three are fitted to any metre; any other number must be the pulses of the metre."""


QUESTION = Section(
    melody="5,:1 1:1.5 2:.5 | 3:1 5:2 | 6:1 8:1.5 7:.5 | 5:3 | 4:1 6:1.5 5:.5 | 3:1 1:2 | 6,:1 1:1.5 3:.5 | 2:3",
    counter="3:3 | 1:2 3:1 | 4:2 6:1 | 7:1 5:1 3:1 | 2:2 4:1 | 6:1.5 5:.5 3:1 | 4:2 6:1 | 5:1 4:1 2:1",
    chords="1 6+ 4 3 2 6 4 5",
    strength=0.98,
)
ANSWER = Section(
    melody="5,:1 1:1.5 2:.5 | 3:1 5:2 | 6:1 8:1.5 7:.5 | 5:3 | 4:1 6:1.5 5:.5 | 3:1 1:2 | 2:1.5 3:.5 2:1 | 1:3",
    counter="3:3 | 1:2 3:1 | 4:2 6:1 | 7:1 5:1 3:1 | 2:2 4:1 | 5:1.5 4:.5 3:1 | 5:2 4:1 | 3:1 2:.5 3:.5 5:1",
    chords="1 6+ 4 3 2+ 1/5 5 1",
    strength=1.0,
)
BRIDGE = Section(
    melody="8:2 7:.5 6:.5 | 7:1 5:1 3:1 | 6:2 5:.5 4:.5 | 5:1 3:1 1:1 |"
    "4:.5 5:.5 6:1 4:1 | 5:.5 6:.5 8:1 5:1 | 6:1 8:1 10:1 | 9:3",
    counter="3:1 6:1 8:1 | 5:2 7:1 | 8:1 4:1 6:1 | 3:2 5:1 | 6:1 4:2 | 3:1 5:2 | 4:1 6:2 | 7:1 6:.5 5:.5 4:1",
    chords="6 3 4 1 2 1/3 4+ 5",
    strength=1.04,
)
# The tune rests before it comes round again, so that the loop tires the ear less.
BREATH = Section(
    melody="-:3 | -:3 | -:3 | -:3",
    counter="6:1 8:1.5 6:.5 | 5:3 | 4:1 6:1.5 4:.5 | 2:3",
    chords="4 1/3 2+ 5",
    strength=0.97,
)

# Lower case is the answer's return after the bridge; an arrangement names the sections that each player joins.
SECTIONS = {"Q": QUESTION, "A": ANSWER, "B": BRIDGE, "a": ANSWER, "r": BREATH}


def step(degree: str) -> int:
    """Scale steps above the tonic."""
    return int(degree.rstrip(",")) - 1 - 7 * degree.count(",")


def read_line(line: str, length: int) -> list[tuple[int, float, float, int]]:
    """Each note's bar, first beat, last beat and step."""
    notes = []
    for bar, text in enumerate(line.split("|")):
        beat = 0.0
        for token in text.split():
            degree, beats = token.split(":")
            if degree != "-":
                notes.append((bar, beat, beat + float(beats), step(degree)))
            beat += float(beats)
        if beat != length:
            raise ValueError(f"the bar '{text.strip()}' has {beat} beats, not {length}")
    return notes


def read_chord(chord: str) -> tuple[int, list[int]]:
    """The step of the bass, and the steps of the chord from its root up."""
    name, _, bass = chord.partition("/")
    root = step(name.rstrip("+"))
    return step(bass) if bass else root, [root + 2 * third for third in range(4 if "+" in name else 3)]

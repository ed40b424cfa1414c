"""The theme set in a mode, a metre and a tempo.

Every mode uses the notes of D major, so a pitched effect fits any area's music.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from sound import theme

D_MAJOR = (62, 64, 66, 67, 69, 71, 73)
# Shorter than this, a note that rubs against the harmony is heard as passing.
PASSING_SECONDS = 0.42


@dataclass(frozen=True)
class Mode:
    tonic: int
    """Steps from D above middle C."""
    substitutes: tuple[tuple[str, str], ...] = ()
    """Chords to play instead of those that would be diminished in this mode."""

    def pitch(self, step: int) -> int:
        octave, index = divmod(step + self.tonic, 7)
        return D_MAJOR[index] + 12 * octave


MAJOR = Mode(0)
DORIAN = Mode(1, (("6+", "3"), ("6", "1"), ("4+", "4")))
LYDIAN = Mode(-4, (("4", "2+"), ("4+", "6")))
MIXOLYDIAN = Mode(-3, (("3", "5"),))
MINOR = Mode(-2, (("2", "4"), ("2+", "4/6")))

# A metre lists the pulses on which the theme's seven half-beat marks fall; the last is the length of the bar.
Metre = tuple[float, ...]
THREE_FOUR: Metre = (0, 0.5, 1, 1.5, 2, 2.5, 3)
FOUR_FOUR: Metre = (0, 0.5, 1, 2, 3, 3.5, 4)
SWUNG_FOUR: Metre = (0, 1, 5 / 3, 2, 3, 11 / 3, 4)
FIVE_FOUR: Metre = (0, 1, 2, 2.5, 3, 4, 5)
SIX_EIGHT: Metre = (0, 2, 3, 3.5, 4, 5, 6)
SEVEN_EIGHT: Metre = (0, 1, 2, 3, 4, 6, 7)
NINE_EIGHT: Metre = (0, 2, 3, 5, 6, 8, 9)


@dataclass(frozen=True)
class Note:
    start: float
    end: float
    pitch: int
    strength: float = 1.0

    def clashes(self, other: "Note") -> bool:
        """Whether the two hold a minor second or ninth for long enough to sound like a mistake."""
        overlap = min(self.end, other.end) - max(self.start, other.start)
        return abs(self.pitch - other.pitch) in (1, 13) and overlap > PASSING_SECONDS


@dataclass(frozen=True)
class Bar:
    index: int
    section: str
    bass: int
    """A pitch class, as are the tones."""
    tones: tuple[int, ...]


@dataclass(frozen=True)
class Setting:
    mode: Mode
    metre: Metre
    pulses_per_minute: float
    form: str = "QABar"
    rubato: float = 0.03
    """The share by which the tempo leans into and out of each four-bar phrase."""
    strains: tuple[tuple[str, theme.Section], ...] = ()
    """What the letters of the form stand for, if not the theme's sections."""

    @cached_property
    def sections(self) -> dict[str, theme.Section]:
        return dict(self.strains) or theme.SECTIONS

    @cached_property
    def bars(self) -> list[Bar]:
        bars: list[Bar] = []
        for section in self.form:
            for chord in self.sections[section].chords.split():
                bass, steps = theme.read_chord(dict(self.mode.substitutes).get(chord, chord))
                tones = tuple(self.mode.pitch(step) % 12 for step in steps)
                bars.append(Bar(len(bars), section, self.mode.pitch(bass) % 12, tones))
        return bars

    @property
    def bar_seconds(self) -> float:
        return self.metre[-1] * 60 / self.pulses_per_minute

    @property
    def seconds(self) -> float:
        return len(self.bars) * self.bar_seconds

    def pulse(self, section: theme.Section, beat: float) -> float:
        return beat if section.beats == self.metre[-1] else self.metre[round(beat * 2)]

    def time(self, bar: int, pulse: float) -> float:
        phrases = (bar + pulse / self.metre[-1]) / 4
        return (phrases + self.rubato * math.sin(math.tau * phrases) / math.tau) * 4 * self.bar_seconds

    def bar_at(self, seconds: float) -> Bar:
        return next(bar for bar in reversed(self.bars) if self.time(bar.index, 0) <= seconds + 1e-6)

    def note(self, bar: int, pulse: float, until: float, pitch: int, accent: float = 1.0) -> Note:
        """A note as strong as its section and its place in the phrase ask."""
        arch = 0.92 + 0.13 * math.sin(math.pi * (bar % 4 + pulse / self.metre[-1]) / 4)
        strength = accent * arch * self.sections[self.bars[bar].section].strength
        return Note(self.time(bar, pulse), self.time(bar, until), pitch, strength)

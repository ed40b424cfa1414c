"""What an arrangement is made of: instruments, their players, and the piece that they play."""

from dataclasses import dataclass
from enum import IntEnum

from sound.parts import Part, give_way
from sound.score import Note, Setting


class Instrument(IntEnum):
    """General MIDI programs, from zero. The sound font's pizzicato and choir are left out: they are out of tune."""

    PIANO = 0
    ELECTRIC_PIANO = 4
    CELESTA = 8
    MUSIC_BOX = 10
    VIBRAPHONE = 11
    MARIMBA = 12
    ACCORDION = 21
    GUITAR = 24
    STEEL_GUITAR = 25
    PLUCKED_BASS = 32
    CELLO = 42
    CONTRABASS = 43
    HARP = 46
    STRINGS = 48
    SLOW_STRINGS = 49
    TRUMPET = 56
    TUBA = 58
    HORN = 60
    OBOE = 68
    BASSOON = 70
    CLARINET = 71
    FLUTE = 73
    RECORDER = 74
    PAN_FLUTE = 75
    WARM_PAD = 89
    BANJO = 105

    @property
    def sings(self) -> bool:
        """Whether it plays one note at a time, and can swell within it."""
        return self is Instrument.CELLO or Instrument.HORN <= self <= Instrument.PAN_FLUTE


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    part: Part
    level: float
    """Loudness while playing, in LU from a solo tune."""
    pan: float = 0.0
    sections: str = "QABar"
    velocity: int = 70


@dataclass(frozen=True)
class Piece:
    setting: Setting
    reverb_seconds: float
    reverb_share: float
    players: tuple[Player, ...]
    """In order of precedence: a later player gives way to the earlier ones."""
    on_record: bool = False
    """Whether it is heard from a gramophone."""

    def notes(self) -> list[list[Note]]:
        parts: list[list[Note]] = []
        for player in self.players:
            notes = [n for n in player.part(self.setting) if self.setting.bar_at(n.start).section in player.sections]
            parts.append(give_way(self.setting, notes, [note for part in parts for note in part]))
        return parts

"""What a player can play: the tune, the countermelody, a bass line, held chords or a broken-chord figure."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import combinations

from sound import theme
from sound.score import D_MAJOR, Bar, Note, Setting

Part = Callable[[Setting], list[Note]]
Voicing = tuple[int, ...]

GRACE_SECONDS = 0.06


def _line(setting: Setting, text_of: Callable[[theme.Section], str], octave: int) -> list[Note]:
    notes = []
    for letter in setting.form:
        section = setting.sections[letter]
        first = next(bar.index for bar in setting.bars if bar.section == letter)
        for bar, beat, until, step in theme.read_line(text_of(section), section.beats):
            start, end = setting.pulse(section, beat), setting.pulse(section, until)
            if bar % 4 == 3 and until == section.beats:
                end -= 0.18 * (end - start)  # A breath between phrases.
            accent = (1.0 if until - beat >= section.beats / 3 else 0.9) + 0.004 * step
            notes.append(setting.note(first + bar, start, end, setting.mode.pitch(step) + 12 * octave, accent))
    return notes


def tune(octave: int) -> Part:
    return lambda setting: _line(setting, lambda section: section.melody, octave)


def counter(octave: int) -> Part:
    return lambda setting: _line(setting, lambda section: section.counter, octave)


def graced(part: Part) -> Part:
    """A whistler's cuts: every other long note starts with a flick of the note above."""

    def play(setting: Setting) -> list[Note]:
        notes, long_notes = [], 0
        scale = {pitch % 12 for pitch in D_MAJOR}
        for note in part(setting):
            is_long = note.end - note.start > setting.bar_seconds / 3
            long_notes += is_long
            if is_long and long_notes % 2 == 0:
                above = note.pitch + (1 if (note.pitch + 1) % 12 in scale else 2)
                notes.append(Note(note.start, note.start + GRACE_SECONDS, above, 0.85 * note.strength))
                note = replace(note, start=note.start + GRACE_SECONDS)
            notes.append(note)
        return notes

    return play


def bass(*figure: tuple[float, float]) -> Part:
    """For each (pulse, until): first the bass note, then the chord's fifth, or its root if the fifth is the bass."""

    def play(setting: Setting) -> list[Note]:
        notes = []
        for bar in setting.bars:
            other = bar.tones[2] if bar.bass == bar.tones[0] else bar.tones[0]
            for index, (pulse, until) in enumerate(figure):
                pitch = 38 + ((other if index else bar.bass) - 38) % 12
                notes.append(setting.note(bar.index, pulse, until, pitch, 0.82 if index else 1.0))
        return notes

    return play


def _parallels(before: Voicing, after: Voicing) -> int:
    return sum(
        low != next_low and (high - low) % 12 in (0, 7) and (next_high - next_low) % 12 == (high - low) % 12
        for (low, next_low), (high, next_high) in combinations(zip(before, after, strict=True), 2)
    )


def _voicings(bar: Bar) -> list[Voicing]:
    """Three different chord tones round middle C; the bass has the root of a seventh chord."""
    pitches = [pitch for pitch in range(52, 72) if pitch % 12 in bar.tones[-3:]]
    return [v for v in combinations(pitches, 3) if len({pitch % 12 for pitch in v}) == 3 and v[2] - v[0] <= 16]


@cache
def voice_leading(setting: Setting) -> list[Voicing]:
    """The voicings that move least, avoiding parallel fifths and octaves and semitones against the written lines."""
    lines = tune(0)(setting) + tune(1)(setting) + counter(0)(setting)
    paths: list[tuple[float, list[Voicing]]] = []
    for bar in setting.bars:
        extended = []
        for voicing in _voicings(bar):
            held = [setting.note(bar.index, 0, setting.metre[-1], pitch) for pitch in voicing]
            cost = 6 * sum(note.clashes(line) for note in held for line in lines) + abs(sum(voicing) / 3 - 61) / 2
            options = [
                (
                    so_far
                    + sum(abs(a - b) for a, b in zip(path[-1], voicing, strict=True))
                    + 20 * _parallels((setting.bars[bar.index - 1].bass, *path[-1]), (bar.bass, *voicing)),
                    path,
                )
                for so_far, path in paths
            ]
            so_far, path = min(options, default=(0.0, []))
            extended.append((so_far + cost, [*path, voicing]))
        paths = extended
    return min(paths)[1]


def held(octave: int = 0) -> Part:
    """Sustained chords; a tone that two bars share is tied."""

    def play(setting: Setting) -> list[Note]:
        notes: list[Note] = []
        for voice in range(3):
            for bar, voicing in zip(setting.bars, voice_leading(setting), strict=True):
                note = setting.note(bar.index, 0, setting.metre[-1], voicing[voice] + 12 * octave)
                if bar.index % 2 and notes[-1].pitch == note.pitch:
                    notes[-1] = replace(notes[-1], end=note.end)
                else:
                    notes.append(note)
        return notes

    return play


def figure(*patterns: str, ring: float, octave: int = 0) -> Part:
    """Patterns take turns by the bar and divide it evenly.

    A word lists the voices struck together: 0 to 2 from the bottom, 3 to 5 an octave up, `b` the bass, `.` none.
    Notes ring for `ring` pulses, but never into the next chord.
    """

    def play(setting: Setting) -> list[Note]:
        notes = []
        pulses = setting.metre[-1]
        for bar, voicing in zip(setting.bars, voice_leading(setting), strict=True):
            voices = {str(index): voicing[index % 3] + 12 * (index // 3) for index in range(6)}
            voices["b"] = voicing[0] - 3 - (voicing[0] - 3 - bar.bass) % 12
            words = patterns[bar.index % len(patterns)].split()
            for index, word in enumerate(words):
                pulse = index * pulses / len(words)
                accent = 1.0 if index == 0 else 0.9 if pulse.is_integer() else 0.8
                for order, voice in enumerate(word.strip(".")):
                    start = pulse + order * 0.012 * setting.pulses_per_minute / 60  # Chords are rolled a little.
                    pitch = voices[voice] + 12 * octave
                    notes.append(setting.note(bar.index, start, min(pulse + ring, pulses), pitch, accent))
        return notes

    return play


def give_way(setting: Setting, notes: list[Note], placed: list[Note]) -> list[Note]:
    """Where a note would clash with one already placed, release it sooner or move it to a near chord tone."""
    kept: list[Note] = []
    for note in notes:
        near = [other for other in placed + kept if other.start < note.end and other.end > note.start]
        tones = setting.bar_at(note.start).tones
        options = [note]
        options += [
            replace(note, end=other.start) for other in near if note.clashes(other) and other.start > note.start + 0.3
        ]
        options += [
            replace(note, pitch=note.pitch + move)
            for move in sorted(range(-7, 8), key=abs)
            if (note.pitch + move) % 12 in tones
        ]
        kept += [option for option in options if not any(option.clashes(other) for other in near)][:1]
    return kept

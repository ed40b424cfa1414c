"""Performs a piece: MIDI through FluidSynth, a player at a time, balanced by measured loudness."""

import subprocess
import tempfile
from functools import lru_cache
from pathlib import Path

import mido
import numpy as np

from sound import dsp, gramophone
from sound.band import Instrument, Player
from sound.check import MUSIC_LUFS
from sound.dsp import Audio
from sound.pieces import PIECES
from sound.score import Note

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
TICKS_PER_SECOND = 960
# Room for a player who comes in early; it also puts the loop's seam just before the downbeat.
LEAD_IN = 0.04
RELEASE = 4.0
EXPRESSION = 11
# These speak slowly, so their players anticipate the beat.
SLOW = (Instrument.SLOW_STRINGS, Instrument.WARM_PAD, Instrument.STRINGS, Instrument.CONTRABASS)


def _performance(player: Player, notes: tuple[Note, ...]) -> mido.MidiFile:
    random = dsp.seeded(player.instrument.name + player.sections)
    events = [(0.0, mido.Message("program_change", program=int(player.instrument)))]
    for note in notes:
        again = min(
            (other.start for other in notes if other.pitch == note.pitch and other.start > note.start), default=1e9
        )
        lead = 0.015 if player.instrument in SLOW else LEAD_IN
        start = note.start + lead + float(np.clip(random.normal(0, 0.006), -0.012, 0.012))
        # A late release would silence the same key's next note.
        end = min(note.end + 0.015, again - 0.02) + lead
        velocity = int(np.clip(player.velocity * note.strength + random.normal(0, 2.5), 1, 127))
        events.append((start, mido.Message("note_on", note=note.pitch, velocity=velocity)))
        events.append((end, mido.Message("note_off", note=note.pitch)))
        if player.instrument.sings:
            depth = min(end - start, 1.5) * 14
            for share in np.linspace(0, 0.94, 24):
                value = round(108 + depth * (np.sin(np.pi * share**0.7) - 0.4 - 0.3 * share))
                swell = mido.Message("control_change", control=EXPRESSION, value=value)
                events.append((start + share * (end - start), swell))
    events.sort(key=lambda event: event[0])
    events.append((events[-1][0] + RELEASE, mido.MetaMessage("end_of_track")))
    ticks = np.diff([round(seconds * TICKS_PER_SECOND) for seconds, _ in events], prepend=0)
    track = mido.MidiTrack(message.copy(time=int(wait)) for wait, (_, message) in zip(ticks, events, strict=True))
    return mido.MidiFile(ticks_per_beat=TICKS_PER_SECOND // 2, tracks=[track])


# The five harbour pieces share their players.
@lru_cache(maxsize=8)
def _stem(player: Player, notes: tuple[Note, ...], count: int) -> Audio:
    if not SOUND_FONT.exists():
        raise FileNotFoundError(f"{SOUND_FONT} is missing: install fluid-soundfont-gm")
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        _performance(player, notes).save(midi)
        options = f"-niq -R 0 -C 0 -g 0.5 -r {dsp.RATE} -T raw -O float -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", raw, SOUND_FONT, midi], check=True)
        stereo = dsp.wrapped(np.fromfile(raw, np.float32).reshape(-1, 2), count)
    # Some samples lean to one side, so centre each before placing it.
    balance = np.sqrt(np.array([1 - player.pan, 1 + player.pan]) / np.mean(stereo**2, axis=0, dtype=float))
    return dsp.at_loudness(stereo * balance.astype(np.float32), MUSIC_LUFS + player.level)


def render(name: str) -> Audio:
    piece = PIECES[name]
    count = dsp.frames(piece.setting.seconds)
    band = np.zeros((count, 2), np.float32)
    for player, notes in zip(piece.players, piece.notes(), strict=True):
        band += _stem(player, tuple(notes), count)
    hall = dsp.reverberant(band, piece.reverb_seconds, piece.reverb_share)
    warm = dsp.cut(dsp.cut(hall, "highpass", 45), "lowpass", 7500)
    loop = dsp.wrapped(warm, count)
    return dsp.at_loudness(gramophone.played(loop) if piece.on_record else loop, MUSIC_LUFS)

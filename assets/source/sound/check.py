"""Checks the decoded sound files for clipping, offset, stray loudness, open loops and cut ends.

Usage: check.py [FOLDER]. Needs numpy and soundfile only. Names each faulty file and exits with 1.
"""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray

Audio = NDArray[np.floating]

FOLDER = Path(__file__).resolve().parents[2] / "sound"
MUSIC_LUFS = -20.0
AMBIENCE_LUFS = -32.0
LOOP_TOLERANCE_LU = 1.0
STEP_LUFS = (-40.0, -32.0)
EFFECT_LUFS = (-35.0, -15.0)
PEAK_DB = -1.0
OFFSET = 0.002
EFFECT_EDGE = 0.005
SEAM_CLICK = 4.0
SEAM_FALL_DB = 6.0
SEAM_RISE_DB = 12.0
MUSIC_SECONDS = 60
TOTAL_BYTES = 12_000_000


class Loudness(NamedTuple):
    integrated: float
    loudest: float
    """Of any 400 ms."""


def decibels(power: float) -> float:
    return float(10 * np.log10(power + 1e-20))


def loudness(audio: Audio, rate: int) -> Loudness:
    """LUFS after ITU-R BS.1770, with its K-weighting approximated on the spectra of 100 ms blocks."""
    block = rate // 10
    channels = np.pad(audio.reshape(len(audio), -1).T, ((0, 0), (0, -len(audio) % block + 3 * block)))
    spectra = np.fft.rfft(channels.reshape(len(channels), -1, block))
    hertz = np.fft.rfftfreq(block, 1 / rate)
    shelf = (hertz / 1682) ** 4
    weights = (1 + 2.51 * shelf) / (1 + shelf) * (hertz**2 / (hertz**2 + 38**2)) ** 2
    powers = ((spectra.real**2 + spectra.imag**2) @ weights).sum(axis=0) * 2 / block**2
    windows = np.convolve(powers, np.full(4, 0.25), "valid")
    audible = windows[windows >= min(1e-7, windows.max())]
    gated = audible[audible >= audible.mean() / 10]
    return Loudness(decibels(gated.mean()) - 0.691, decibels(windows.max()) - 0.691)


def seam_click(loop: Audio, rate: int) -> float:
    """How sharply the wave bends across the seam, over how sharply it bends in the 20 ms on either side."""
    reach = rate // 50
    bends = np.diff(np.concatenate([loop[-reach:], loop[:reach]]), 2, axis=0)
    seam = [reach - 2, reach - 1]
    return float(np.abs(bends[seam]).max() / (np.sqrt(np.mean(np.delete(bends, seam, axis=0) ** 2)) + 1e-6))


def loop_faults(loop: Audio, rate: int) -> list[str]:
    found = []
    if (click := seam_click(loop, rate)) > SEAM_CLICK:
        found.append(f"open loop: it clicks at the seam ({click:.1f} times the bends nearby)")
    before, after = (decibels(float(np.mean(side**2))) for side in (loop[-rate // 30 :], loop[: rate // 30]))
    if not -SEAM_FALL_DB < after - before < SEAM_RISE_DB:
        found.append(f"open loop: the level jumps by {after - before:+.1f} dB at the seam")
    if max(before, after) < decibels(float(np.mean(loop**2))) - 30:
        found.append("open loop: it falls silent at the seam")
    return found


def faults(path: Path) -> list[str]:
    """What is wrong with a file, by the rules of the folder that holds it."""
    try:
        audio, rate = soundfile.read(path, dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        return [f"unreadable: {error.error_string}"]
    if len(audio) < rate // 50:
        return ["it is empty, or nearly"]
    found = []
    if (peak := decibels(float(np.abs(audio).max()) ** 2)) > PEAK_DB:
        found.append(f"clipping: it peaks at {peak:+.1f} dBFS, above {PEAK_DB}")
    if (offset := max(abs(channel.mean()) for channel in audio.T)) > OFFSET:
        found.append(f"DC offset of {offset:.4f}")
    measured = loudness(audio, rate)
    if path.parent.name == "effects":
        level, (low, high) = measured.loudest, STEP_LUFS if path.name.startswith("step_") else EFFECT_LUFS
        if audio.shape[1] != 1:
            found.append("an effect must be mono")
        if np.abs(audio[[0, -1]]).max() > EFFECT_EDGE:
            found.append("cut end: it does not start and end in silence")
    else:
        target = MUSIC_LUFS if path.parent.name == "music" else AMBIENCE_LUFS
        level, low, high = measured.integrated, target - LOOP_TOLERANCE_LU, target + LOOP_TOLERANCE_LU
        found += loop_faults(audio, rate)
    if not low <= level <= high:
        found.append(f"stray loudness: {level:.1f} LUFS, outside {low} to {high}")
    if path.parent.name == "music" and len(audio) < MUSIC_SECONDS * rate:
        found.append(f"too short: {len(audio) / rate:.1f} s, under {MUSIC_SECONDS}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    paths = sorted(folder.rglob("*.ogg"))
    found = [f"{path}: {fault}" for path in paths for fault in faults(path)]
    size = sum(path.stat().st_size for path in paths)
    if not paths:
        found.append(f"{folder}: no Ogg files")
    if size > TOTAL_BYTES:
        found.append(f"{folder}: {size} bytes, over {TOTAL_BYTES}")
    for fault in found:
        print(fault, file=sys.stderr)
    print(f"{len(paths)} sounds, {size / 1e6:.2f} MB, {len(found)} faults")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

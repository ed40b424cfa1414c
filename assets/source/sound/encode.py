"""Writes Ogg Vorbis files."""

import io
import subprocess
from pathlib import Path

import numpy as np
import soundfile

from sound import dsp
from sound.check import seam_click
from sound.dsp import Audio

SMOOTH_SEAM = 3.0


def _encoded(audio: Audio, quality: float) -> bytes:
    wave = io.BytesIO()
    soundfile.write(wave, audio, dsp.RATE, "PCM_24", format="WAV")
    # A fixed serial number keeps the bytes the same from build to build.
    command = ["oggenc", "--quiet", "--quality", str(quality), "--serial", "1", "-"]
    return subprocess.run(command, input=wave.getvalue(), stdout=subprocess.PIPE, check=True).stdout


def _decoded(ogg: bytes) -> Audio:
    return soundfile.read(io.BytesIO(ogg), dtype="float32")[0]


def _joined(loop: Audio, decoded: Audio, quality: float) -> Audio:
    """The codec's error differs at a file's two ends, which ticks. Nudges the start until it meets the decoded end."""
    head, tail = loop[: dsp.RATE // 2], decoded[-dsp.RATE // 2 :]
    age = np.arange(len(head))[:, None] / dsp.frames(0.001)
    best, best_click, miss = head, np.inf, np.zeros(2)
    random = dsp.seeded("seam")
    for _ in range(40):
        # Some chance in each try, as the codec rounds small changes away.
        height, slope = random.normal(0.8, 0.4, 2), random.normal(0, 1, 2)
        nudged = best - miss * (height + slope * age) * np.exp(-age)
        start = _decoded(_encoded(nudged, quality))
        if (click := seam_click(np.concatenate([start, tail]), dsp.RATE)) < best_click:
            best, best_click = nudged, click
            miss = start[0] - tail[-1] - (start[1] - start[0] + tail[-1] - tail[-2]) / 2
        if best_click < SMOOTH_SEAM:
            break
    return np.concatenate([best, loop[len(head) :]])


def write_loop(path: Path, loop: Audio, quality: float) -> None:
    for _ in range(4):
        ogg = _encoded(loop, quality)
        decoded = _decoded(ogg)
        if seam_click(decoded, dsp.RATE) < SMOOTH_SEAM:
            break
        loop = _joined(loop, decoded, quality)
    path.write_bytes(ogg)


def write_effect(path: Path, effect: Audio) -> None:
    path.write_bytes(_encoded(effect, 4))

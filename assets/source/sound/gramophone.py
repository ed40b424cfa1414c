"""Makes a loop sound like a worn 78, played through a horn."""

import numpy as np
from scipy import interpolate, signal

from sound import dsp
from sound.dsp import Audio

TURNS_PER_SECOND = 78 / 60
WOW = 0.003
"""The share by which the pitch wavers, once a turn."""


def played(loop: Audio) -> Audio:
    """The same in both channels, and still a loop."""
    count, seconds = len(loop), len(loop) / dsp.RATE
    random = dsp.seeded("gramophone")
    turns = round(seconds * TURNS_PER_SECOND)
    frame = np.arange(count)
    turning = np.sin(2 * np.pi * turns * frame / count)
    groove = interpolate.CubicSpline(frame, loop.mean(axis=1))(frame + WOW * count / (2 * np.pi * turns) * turning)
    worn = np.tanh(0.25 * groove / groove.std())
    dust = np.zeros(count)
    specks = round(14 * seconds)
    dust[random.integers(count, size=specks)] = random.uniform(-1, 1, specks) ** 5
    hiss = dsp.noise(random, seconds, 900, 4500) * (1 + 0.35 * turning)
    # The padding lets the filters ring out, to be folded on to the start.
    needle = np.pad(worn + 0.9 * dust + 0.005 * hiss, (0, dsp.RATE))
    horn = needle + 0.8 * signal.lfilter(*signal.iirpeak(1300, 1.6, fs=dsp.RATE), needle)
    return dsp.panned(dsp.wrapped(dsp.cut(dsp.cut(horn, "highpass", 210), "lowpass", 3600, 4), count), 0)

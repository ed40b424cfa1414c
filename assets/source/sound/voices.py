"""Small mono sounds to build with. Each peaks at 1, and starts and ends in silence."""

from collections.abc import Sequence

import numpy as np
from scipy import signal

from sound import dsp
from sound.dsp import Audio, Random

# D major pentatonic, which sits well over every mode of the music.
PENTATONIC = {"D": 62, "E": 64, "F#": 66, "A": 69, "B": 71}


def hertz(note: str) -> float:
    """The frequency of a note such as `F#5`."""
    return 440 * 2 ** ((PENTATONIC[note[:-1]] - 69) / 12 + int(note[-1]) - 4)


def _finished(audio: Audio, attack: float, release: float) -> Audio:
    sound = dsp.faded(audio, attack, release)
    return sound / np.abs(sound).max()


def _struck(frequency: float, seconds: float, partials: Sequence[tuple[float, float, float]], attack: float) -> Audio:
    """Partials are (ratio to the frequency, amplitude, share of the time for which it rings)."""
    time = dsp.clock(seconds)
    total = np.zeros(len(time))
    for ratio, amplitude, life in partials:
        if frequency * ratio < 11000:
            total += amplitude * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-5.5 * time / (seconds * life))
    return _finished(total, attack, seconds / 4)


def bell(note: str, seconds: float = 1.2) -> Audio:
    partials = ((1, 1, 1), (1.002, 0.3, 0.9), (2, 0.3, 0.55), (3, 0.1, 0.35), (4.07, 0.08, 0.16), (5.4, 0.03, 0.08))
    return _struck(hertz(note), seconds, partials, 0.004)


def glass(note: str, seconds: float = 1.5, attack: float = 0.01) -> Audio:
    partials = ((0.9985, 0.5, 1), (1.001, 1, 1), (2.002, 0.12, 0.7), (2.76, 0.07, 0.2))
    return _struck(hertz(note), seconds, partials, attack)


def pluck(note: str, seconds: float = 0.8) -> Audio:
    return _struck(hertz(note), seconds, [(n, n**-1.7, n**-0.7) for n in range(1, 9)], 0.004)


def mallet(note: str, seconds: float = 0.3) -> Audio:
    return _struck(hertz(note), seconds, ((1, 1, 1), (3.98, 0.2, 0.25), (9.2, 0.03, 0.1)), 0.003)


def wood(frequency: float, seconds: float = 0.14) -> Audio:
    partials = ((1, 1, 1), (1.58, 0.7, 0.7), (2.31, 0.55, 0.5), (3.7, 0.35, 0.35), (5.9, 0.2, 0.2), (8.3, 0.1, 0.12))
    return _struck(frequency, seconds, partials, 0.002)


def metal(frequency: float, seconds: float = 0.25) -> Audio:
    partials = ((1, 1, 1), (1.47, 0.6, 0.7), (2.09, 0.5, 0.6), (2.76, 0.35, 0.4), (3.93, 0.2, 0.25))
    return _struck(frequency, seconds, partials, 0.0015)


def _phase(seconds: float, contour: Sequence[float]) -> Audio:
    share = np.linspace(0, 1, dsp.frames(seconds))
    return 2 * np.pi * np.cumsum(np.interp(share, np.linspace(0, 1, len(contour)), contour)) / dsp.RATE


def thud(frequency: float, seconds: float = 0.14) -> Audio:
    wave = np.sin(_phase(seconds, (frequency * 1.5, frequency, frequency * 0.9, frequency * 0.8)))
    return _finished(wave * np.exp(-5 * dsp.clock(seconds) / seconds), 0.005, seconds / 3)


def bubble(frequency: float, seconds: float = 0.07) -> Audio:
    wave = np.sin(_phase(seconds, (frequency, frequency * 1.2, frequency * 1.7)))
    return _finished(wave * np.exp(-4 * dsp.clock(seconds) / seconds), 0.002, seconds / 3)


def call(seconds: float, contour: Sequence[float], harmonics: Sequence[float] = (1, 0.08)) -> Audio:
    """A bird's or a beast's voice, following a contour of frequencies."""
    phase = _phase(seconds, contour)
    wave = np.sum([amplitude * np.sin(n * phase) for n, amplitude in enumerate(harmonics, 1)], axis=0)
    return _finished(wave, seconds * 0.25, seconds * 0.55)


def puff(random: Random, seconds: float, low: float, high: float, attack: float = 0.008) -> Audio:
    decay = np.exp(-3.5 * dsp.clock(seconds) / seconds)
    return _finished(dsp.noise(random, seconds, low, high) * decay, attack, seconds / 3)


def whoosh(random: Random, seconds: float, start: float, end: float) -> Audio:
    """Air whose pitch sweeps from one frequency to another."""
    share = np.linspace(0, 4, dsp.frames(seconds))
    bands = [
        dsp.noise(random, seconds, centre / 1.4, centre * 1.4) * np.exp(-((share - index) ** 2))
        for index, centre in enumerate(np.geomspace(start, end, 5))
    ]
    return _finished(np.sum(bands, axis=0), seconds * 0.4, seconds * 0.55)


def crunch(random: Random, seconds: float, grains: int, low: float, high: float) -> Audio:
    """Many tiny breakages, thickest near the start: gravel, leaves, snow, embers."""
    hits = np.zeros(dsp.frames(seconds))
    hits[(random.beta(1.4, 2.6, grains) * len(hits)).astype(int)] = random.uniform(0.2, 1, grains) ** 2
    envelope = signal.lfilter([1], [1, -np.exp(-1 / dsp.frames(0.003))], hits)
    grit = dsp.cut(envelope * dsp.noise(random, seconds, low, high), "lowpass", high * 1.4)
    return _finished(dsp.cut(grit, "highpass", low * 0.7), 0.004, seconds / 3)


def creak(random: Random, seconds: float, slips: Sequence[float], body: float) -> Audio:
    """Timber or a hinge that sticks and slips, at a contour of slips a second, ringing a wooden body."""
    turns = np.floor(_phase(seconds, slips) / (2 * np.pi) + 2 * dsp.drift(random, seconds, 6))
    pulses = np.diff(turns, prepend=turns[0]) * random.uniform(0.5, 1, len(turns))
    rung = signal.fftconvolve(pulses, wood(body, 0.03))[: len(pulses)]
    return _finished(dsp.cut(rung, "highpass", body / 2), seconds * 0.3, seconds * 0.4)


def gurgle(random: Random, seconds: float, count: int, low: float, high: float) -> Audio:
    bubbles = [
        (random.uniform(0, seconds), random.uniform(0.2, 1), bubble(random.uniform(low, high))) for _ in range(count)
    ]
    return _finished(dsp.mix(*bubbles), seconds * 0.15, seconds * 0.5)

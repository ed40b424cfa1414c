"""Signal tools that music, ambiences and effects share. Mono is (frames,), stereo (frames, 2)."""

import zlib
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from sound.check import loudness

# Nothing here is bright enough to need more, and the files must be small.
RATE = 32000

Audio = NDArray[np.floating]
Random = np.random.Generator


def seeded(name: str) -> Random:
    return np.random.default_rng(zlib.crc32(name.encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Audio:
    return np.arange(frames(seconds)) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def at_loudness(audio: Audio, target: float) -> Audio:
    return audio * gain(target - loudness(audio, RATE).integrated)


def cut(audio: Audio, kind: Literal["lowpass", "highpass"], hertz: float, order: int = 2) -> Audio:
    return signal.sosfilt(signal.butter(order, hertz, kind, fs=RATE, output="sos"), audio, axis=0)


def noise(random: Random, seconds: float, low: float, high: float) -> Audio:
    """Pink noise in a soft-edged band, of unit power. It is periodic, so it loops."""
    count = frames(seconds)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-3
    shape = 1 / np.sqrt(hertz * (1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    band = np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * shape, count)
    return band / band.std()


def drift(random: Random, seconds: float, turns: int) -> Audio:
    """A smooth periodic wander between 0 and 1, with at most so many rises."""
    spectrum = np.zeros(frames(seconds) // 2 + 1, complex)
    spectrum[1 : turns + 1] = random.standard_normal(turns) + 1j * random.standard_normal(turns)
    curve = np.fft.irfft(spectrum, frames(seconds))
    return (curve - curve.min()) / np.ptp(curve)


def faded(audio: Audio, attack: float, release: float) -> Audio:
    time = np.arange(len(audio)) / RATE
    return audio * np.sin(np.pi / 2 * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)) ** 2


def mix(*layers: tuple[float, float, Audio]) -> Audio:
    """Sums mono layers, each given as (start in seconds, amplitude, sound)."""
    total = np.zeros(max(frames(start) + len(sound) for start, _, sound in layers))
    for start, amplitude, sound in layers:
        total[frames(start) : frames(start) + len(sound)] += amplitude * sound
    return total


def panned(audio: Audio, pan: float) -> Audio:
    angle = (pan + 1) * np.pi / 4
    return audio[:, None] * np.array([np.cos(angle), np.sin(angle)])


def wrapped(audio: Audio, count: int) -> Audio:
    """Folds whatever rings past the end of a loop on to its start."""
    loop = np.zeros((count, *audio.shape[1:]), audio.dtype)
    for start in range(0, len(audio), count):
        lap = audio[start : start + count]
        loop[: len(lap)] += lap
    return loop


def reverberant(audio: Audio, seconds: float, share: float) -> Audio:
    """The sound in a room that takes so long to fall by 60 dB, and less in the treble. The result is longer."""
    random = seeded("room")
    time = clock(seconds)
    bands = ((160, 900, 1.0, 1.0), (900, 3000, 0.75, 1.2), (3000, 7000, 0.4, 1.0))
    channels = []
    for dry in audio.reshape(len(audio), -1).T:
        response = np.zeros(len(time))
        for low, high, life, amplitude in bands:
            response += amplitude * noise(random, seconds, low, high) * 1e-3 ** (time / (seconds * life))
        response = faded(response, 0.03, 0.1)
        # Unit gain in the middle register, so that the share means the same in every room.
        middle = np.abs(np.fft.rfft(response))[round(300 * seconds) : round(1500 * seconds)]
        response *= share / np.sqrt(np.mean(middle**2))
        response[0] = 1
        channels.append(signal.oaconvolve(dry.astype(np.float32), response.astype(np.float32)))
    return np.stack(channels, axis=1) if audio.ndim == 2 else channels[0]


def one_shot(audio: Audio, target: float) -> Audio:
    """A finished effect: no rumble, no dead tail, silent ends, and its loudest moment at the target."""
    clean = cut(audio, "highpass", 50)
    audible = np.flatnonzero(np.abs(clean) > np.abs(clean).max() * gain(-56))
    # The padding keeps the encoder's pre-echo off the first sample.
    sound = np.pad(faded(clean[: audible[-1]], 0.001, 0.03), frames(0.008))
    return sound * gain(target - loudness(sound, RATE).loudest)

"""Each area's air: periodic beds of noise, with small events scattered over them."""

from collections.abc import Callable

import numpy as np

from sound import dsp
from sound.check import AMBIENCE_LUFS
from sound.dsp import Audio, Random
from sound.voices import bell, bubble, call, creak, crunch, glass, gurgle, hertz, metal, wood

SECONDS = 36
FRAMES = dsp.frames(SECONDS)

# A layer, after its loudness in LU from the others.
Layers = list[tuple[float, Audio]]


def bed(random: Random, low: float, high: float) -> Audio:
    """Wide noise, with enough in common between its sides to hold up in mono."""
    middle, side = (dsp.noise(random, SECONDS, low, high) for _ in range(2))
    return np.stack([middle + 0.7 * side, middle - 0.7 * side], axis=1)


def swaying(audio: Audio, envelope: Audio) -> Audio:
    """The swell reaches the right ear a moment after the left."""
    return audio * np.stack([envelope, np.roll(envelope, dsp.frames(0.3))], axis=1)


def wind(random: Random, low: float, high: float) -> Audio:
    """Gusts grow brighter as they grow louder."""
    gusts = dsp.drift(random, SECONDS, 7)
    middle = np.sqrt(low * high)
    return swaying(bed(random, low, middle), 0.4 + 0.6 * gusts) + swaying(
        bed(random, middle, high), 0.08 + 0.7 * gusts**2
    )


def whistle(random: Random, notes: str) -> Audio:
    """Wind across an opening, sounding now one note and now another."""
    time = dsp.clock(SECONDS)
    total = np.zeros((FRAMES, 2))
    for note in notes.split():
        # A whole number of cycles, so that it loops.
        tone = np.sin(2 * np.pi * round(hertz(note) * SECONDS) / SECONDS * time)
        breath = dsp.drift(random, SECONDS, 5 * SECONDS) - 0.5
        total += dsp.panned(tone * breath * dsp.drift(random, SECONDS, 4) ** 3, random.uniform(-0.6, 0.6))
    return total


def surf(random: Random, waves: int) -> Audio:
    """Each wave heaves up, breaks, and hisses back down the shore."""
    time = dsp.clock(SECONDS)
    heave, foam = np.full(FRAMES, 0.25), np.full(FRAMES, 0.04)
    for wave in range(waves):
        age = (time - (wave + random.uniform(0.2, 0.6)) * SECONDS / waves) % SECONDS
        size = random.uniform(0.6, 1)
        heave += size * (age / 1.6) ** 3 * np.exp(3 - 3 * age / 1.6)
        foam += size * 0.5 * (age / 2.6) ** 4 * np.exp(4 - 4 * age / 2.6)
    return swaying(bed(random, 90, 700), heave) + swaying(bed(random, 800, 4200), foam)


def scattered(random: Random, count: int, make: Callable[[], Audio], reverb_seconds: float, share: float) -> Audio:
    """Events at uneven times, places and distances."""
    total = np.zeros((2 * FRAMES, 2), np.float32)
    for index in range(count):
        start = round((index + random.uniform(0.05, 0.9)) * FRAMES / count)
        sound = dsp.panned(make() * random.uniform(0.35, 1), random.uniform(-0.8, 0.8))
        total[start : start + len(sound)] += sound
    return dsp.wrapped(dsp.reverberant(dsp.wrapped(total, FRAMES), reverb_seconds, share), FRAMES)


def repeated(random: Random, sound: Audio, times: int, gap: float) -> Audio:
    return dsp.mix(
        *((gap * (i + random.uniform(0, 0.12)), random.uniform(0.7, 1) * 0.9**i, sound) for i in range(times))
    )


def gull(random: Random) -> Audio:
    pitch, cries = random.uniform(850, 1050), []
    for index in range(random.integers(2, 5)):
        contour = [pitch * 0.97**index * bend for bend in (0.8, 1.25, 1.2, 1.08, 0.95, 0.78)]
        cries.append((index * 0.4, 0.75**index, call(0.24 if index else 0.38, contour, (0.6, 1, 0.45, 0.15))))
    return dsp.mix(*cries)


def songbird(random: Random) -> Audio:
    start, syllables = 0.0, []
    for _ in range(random.integers(2, 5)):
        seconds = random.uniform(0.05, 0.15)
        contour = random.uniform(2300, 3800) * random.uniform(0.85, 1.2, 4)
        trill = repeated(random, call(seconds, list(contour)), int(random.integers(1, 5)), seconds * 1.4)
        syllables.append((start, random.uniform(0.5, 1), trill))
        start += len(trill) / dsp.RATE + 0.06
    return dsp.mix(*syllables)


def lark(random: Random) -> Audio:
    """An unbroken tumble of tiny notes, from high overhead."""
    start, seconds, syllables = 0.0, random.uniform(3.5, 6), []
    while start < seconds:
        length = random.uniform(0.03, 0.07)
        contour = random.uniform(2900, 4700) * random.uniform(0.85, 1.15, 3)
        trill = repeated(random, call(length, list(contour)), int(random.integers(1, 5)), length * 1.25)
        syllables.append((start, random.uniform(0.5, 1), trill))
        start += len(trill) / dsp.RATE + 0.015
    return dsp.faded(dsp.mix(*syllables), 0.8, 1.2)


def swell(random: Random, waves: int) -> Audio:
    """Deep water rises and sinks without breaking."""
    turn = waves * dsp.clock(SECONDS) / SECONDS + 0.35 * dsp.drift(random, SECONDS, 3)
    rise = np.sin(np.pi * turn) ** 2 * (0.6 + 0.4 * dsp.drift(random, SECONDS, 3))
    wash = np.roll(rise, dsp.frames(0.9)) ** 2
    return swaying(bed(random, 60, 380), 0.3 + rise) + swaying(bed(random, 400, 1700), 0.04 + 0.3 * wash)


def chime(random: Random, notes: str, seconds: float, attack: float) -> Audio:
    return glass(str(random.choice(notes.split())), seconds, attack)


def clockwork(beats: int, pitch: float) -> Audio:
    ticks = [
        ((beat + 0.5) * SECONDS / beats, 1, wood(pitch * (0.75 if beat % 2 else 1), 0.05)) for beat in range(beats)
    ]
    return dsp.panned(dsp.mix(*ticks), 0.4)


def harbour(r: Random) -> Layers:
    return [
        (0, surf(r, 5)),
        (-10, wind(r, 200, 1800)),
        (-11, scattered(r, 9, lambda: gurgle(r, 0.7, 9, 250, 800), 0.8, 0.3)),
        (-7, scattered(r, 3, lambda: gull(r), 1.8, 0.6)),
        (-15, scattered(r, 3, lambda: creak(r, 0.9, (22, 40, 26), 280), 0.8, 0.3)),
        (-12, scattered(r, 1, lambda: repeated(r, bell("A4", 3), 2, 1.3), 2.5, 0.9)),
    ]


def amberwood(r: Random) -> Layers:
    return [
        (0, wind(r, 220, 4800)),
        (-9, scattered(r, 12, lambda: dsp.faded(crunch(r, 2.5, 500, 1600, 5500), 0.8, 1), 0.8, 0.3)),
        (-2, scattered(r, 7, lambda: songbird(r), 1.6, 0.5)),
        (-9, scattered(r, 2, lambda: repeated(r, wood(740, 0.04), 13, 0.058), 1.8, 0.8)),
        (-9, scattered(r, 2, lambda: repeated(r, call(0.4, (470, 500, 494, 440)), 3, 0.55), 1.8, 0.7)),
    ]


def saltmarsh(r: Random) -> Layers:
    def frog() -> Audio:
        return repeated(r, creak(r, 0.2, (48, 70, 55), r.uniform(420, 620)), int(r.integers(2, 4)), 0.36)

    def cricket() -> Audio:
        return repeated(r, repeated(r, call(0.022, (3950, 3900)), 4, 0.032), 6, 0.42)

    def curlew() -> Audio:
        return repeated(r, call(0.7, (1150, 1220, 1300, 1750, 1980)), 2, 0.95)

    return [
        (0, wind(r, 160, 2800)),
        (-5, scattered(r, 20, lambda: gurgle(r, 1.3, 12, 240, 900), 0.9, 0.35)),
        (-5, scattered(r, 7, frog, 1.2, 0.45)),
        (-13, scattered(r, 10, cricket, 0.9, 0.5)),
        (-7, scattered(r, 2, curlew, 2.4, 0.8)),
    ]


def caves(r: Random) -> Layers:
    return [
        (0, wind(r, 60, 480)),
        (-7, whistle(r, "B2 F#3 B3")),
        (-2, scattered(r, 22, lambda: bubble(r.uniform(650, 1700), r.uniform(0.04, 0.08)), 3.5, 0.9)),
        (-14, scattered(r, 14, lambda: gurgle(r, 2.6, 36, 500, 1500), 3, 1.3)),
        (-8, scattered(r, 4, lambda: chime(r, "B5 D6 F#6", 4, 1.2), 4, 1)),
    ]


def observatory(r: Random) -> Layers:
    return [
        (0, wind(r, 110, 1300)),
        (-7, whistle(r, "D4 A4 B4")),
        (-8, dsp.wrapped(dsp.reverberant(clockwork(24, 392), 2.6, 0.9), FRAMES)),
        (-10, scattered(r, 3, lambda: creak(r, 1.8, (14, 26, 18), 210), 2.6, 0.8)),
        (-7, scattered(r, 7, lambda: chime(r, "A5 B5 D6 E6", 2.5, 0.01), 3, 0.8)),
        (-12, scattered(r, 6, lambda: bubble(r.uniform(700, 1300)), 2.6, 0.9)),
    ]


def summit(r: Random) -> Layers:
    return [
        (0, wind(r, 100, 2200)),
        (-7, whistle(r, "F#4 B4 D5 F#5")),
        (-13, swaying(bed(r, 2800, 6500), dsp.drift(r, SECONDS, 9) ** 3)),
        (-14, scattered(r, 2, lambda: repeated(r, bell("E5", 0.7), 3, 0.3), 2.5, 0.9)),
    ]


def interior(r: Random) -> Layers:
    return [
        (0, swaying(bed(r, 70, 420), 0.5 + 0.5 * dsp.drift(r, SECONDS, 70))),
        (-14, swaying(bed(r, 1200, 6000), 0.6 + 0.4 * dsp.drift(r, SECONDS, 30))),
        (-10, scattered(r, 70, lambda: crunch(r, 0.6, int(r.integers(2, 9)), 900, 4500), 0.5, 0.25)),
        (-10, dsp.wrapped(dsp.reverberant(clockwork(36, 1175), 0.5, 0.3), FRAMES)),
        (-13, scattered(r, 2, lambda: creak(r, 0.6, (25, 48, 30), 240), 0.5, 0.3)),
    ]


def sea(r: Random) -> Layers:
    return [
        (0, swell(r, 5)),
        (-10, wind(r, 180, 1500)),
        (-11, scattered(r, 11, lambda: gurgle(r, 0.9, 8, 180, 620), 0.6, 0.2)),
        (-11, scattered(r, 3, lambda: dsp.cut(gull(r), "lowpass", 1900), 2.6, 1.1)),
    ]


def pasture(r: Random) -> Layers:
    def sheep_bell() -> Audio:
        return repeated(r, dsp.mix((0, 1, bell("E5", 0.6)), (0, 0.5, metal(hertz("E5"), 0.2))), 4, r.uniform(0.3, 0.45))

    return [
        (0, wind(r, 150, 1900)),
        (-6, swaying(bed(r, 1800, 5200), 0.15 + dsp.drift(r, SECONDS, 8) ** 2)),
        (-6, scattered(r, 3, lambda: lark(r), 0.9, 0.3)),
        (-10, scattered(r, 3, sheep_bell, 1.8, 0.7)),
    ]


AREAS = {
    area.__name__: area for area in (harbour, amberwood, saltmarsh, caves, observatory, summit, interior, sea, pasture)
}


def render(name: str) -> Audio:
    layers = [dsp.at_loudness(layer, AMBIENCE_LUFS + level) for level, layer in AREAS[name](dsp.seeded(name))]
    return dsp.at_loudness(np.sum(layers, axis=0), AMBIENCE_LUFS)

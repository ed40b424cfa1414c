"""A sound for every action. Light rings like bells, finds are plucked, and machinery knocks and creaks."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sound import dsp
from sound.dsp import Audio, Random, mix
from sound.voices import (
    bell,
    bubble,
    call,
    creak,
    crunch,
    glass,
    gurgle,
    hertz,
    mallet,
    metal,
    pluck,
    puff,
    thud,
    whoosh,
    wood,
)


class Effect(NamedTuple):
    lufs: float
    reverb_share: float
    make: Callable[[Random], Audio]


def run(voice: Callable[[str, float], Audio], notes: str, gap: float, seconds: float) -> Audio:
    """Notes in turn, growing to the last, which rings longest."""
    *leading, last = notes.split()
    layers = [(i * gap, 0.6 + 0.25 * i / len(leading), voice(note, seconds * 0.6)) for i, note in enumerate(leading)]
    return mix(*layers, (len(leading) * gap, 1, voice(last, seconds)))


def glow(notes: str, seconds: float) -> Audio:
    """A chord that swells and dies away."""
    chord = mix(*((0, 1, glass(note, seconds, seconds * 0.35)) for note in notes.split()))
    return chord / np.abs(chord).max()


def opening(voice: Callable[[str, float], Audio], beat: float) -> Audio:
    """The theme's first five notes, in its rhythm."""
    notes = ((0, "A4", 4), (1, "D5", 4), (2.5, "E5", 2), (3, "F#5", 5), (4, "A5", 8))
    return mix(*((start * beat, 0.7 + start * 0.07, voice(note, beats * beat)) for start, note, beats in notes))


def flame(random: Random, seconds: float) -> Audio:
    return mix(
        (0, 1, whoosh(random, seconds * 0.6, 180, 1100)),
        (seconds * 0.15, 0.6, puff(random, seconds * 0.85, 90, 500, 0.05)),
        (seconds * 0.1, 0.4, crunch(random, seconds * 0.9, round(24 * seconds), 1400, 5000)),
    )


def latch(random: Random, pitch: float) -> Audio:
    return mix((0, 0.6, puff(random, 0.03, 900, 4000, 0.002)), (0, 0.5, metal(pitch, 0.07)), (0, 0.6, wood(pitch / 3)))


def ratchet(random: Random, clicks: int, gap: float, pitch: float) -> Audio:
    return mix(
        *(
            (
                i * gap + random.uniform(0, gap / 6),
                random.uniform(0.6, 1),
                latch(random, pitch * random.uniform(0.9, 1.1)),
            )
            for i in range(clicks)
        )
    )


def wings(random: Random) -> Audio:
    beats = (0.5 + 0.5 * np.sin(2 * np.pi * (21 * dsp.clock(0.8) + dsp.drift(random, 0.8, 3)))) ** 2
    return mix((0, 1, whoosh(random, 0.8, 900, 350) * beats), (0.05, 0.12, glow("B3 F#4", 0.9)))


def canopy(random: Random) -> Audio:
    """Cloth flaps, snaps taut, and fills with the flame's breath."""
    flaps = (0.5 + 0.5 * np.sin(2 * np.pi * 26 * dsp.clock(0.2))) ** 2
    return mix(
        (0, 0.6, whoosh(random, 0.2, 700, 1800) * flaps),
        (0.11, 1, puff(random, 0.22, 130, 900, 0.012)),
        (0.11, 0.4, thud(110, 0.2)),
        (0.13, 0.45, flame(random, 0.65)),
        (0.13, 0.1, glow("D5 A5", 0.8)),
    )


def oar(random: Random, pitch: float) -> Audio:
    """A knock in the rowlock, the blade's pull, and drips."""
    return mix(
        (0, 0.25, wood(pitch, 0.09)),
        (0.02, 0.45, puff(random, 0.14, 600, 3200, 0.02)),
        (0.04, 0.8, whoosh(random, 0.45, pitch * 4.5, pitch * 2)),
        (0.06, 0.45, gurgle(random, 0.3, 9, pitch * 1.5, pitch * 4)),
        (0.38, 0.14, gurgle(random, 0.22, 4, 1000, 1900)),
    )


def brass_bell() -> Audio:
    return mix((0, 1, bell("A5", 2)), (0, 0.35, bell("A4", 2.2)), (0, 0.35, metal(1760, 0.5)))


def rails(random: Random) -> Audio:
    """Two seconds of rumble, and a pair of axles over each joint."""
    rumble = dsp.noise(random, 2, 70, 420) * (0.7 + 0.3 * dsp.drift(random, 2, 14))
    clacks = (
        (start + lag, strength * random.uniform(0.8, 1), latch(random, pitch * random.uniform(0.95, 1.05)))
        for start in np.arange(0.12, 1.8, 0.38)
        for lag, strength, pitch in ((0, 0.55, 620), (0.1, 0.4, 520))
    )
    return dsp.faded(mix((0, 0.13, rumble), (0, 0.02, dsp.noise(random, 2, 1500, 3000)), *clacks), 0.12, 0.35)


def blown(note: str, seconds: float, brightness: float) -> Audio:
    """Brass: it scoops up to the note, and its overtones come and go with the breath."""
    time = dsp.clock(seconds)
    phase = 2 * np.pi * np.cumsum(hertz(note) * (1 - 0.025 * np.exp(-time / 0.025))) / dsp.RATE
    breath = dsp.faded(np.ones(len(time)), seconds * 0.15, seconds * 0.35)
    wave = np.sum([(brightness * breath) ** n * np.sin(n * phase) for n in range(1, 11)], axis=0)
    return wave / np.abs(wave).max()


def plop(random: Random, pitch: float) -> Audio:
    return mix((0, 1, bubble(pitch, 0.09)), (0, 0.25, puff(random, 0.07, 900, 4200, 0.003)))


def pea_whistle(random: Random, seconds: float) -> Audio:
    """The pea, going round, shakes both pitch and level."""
    time = dsp.clock(seconds)
    pea = np.sin(2 * np.pi * (36 * time + dsp.drift(random, seconds, 4)))
    pitch = hertz("D7") * (1 + 0.03 * pea - 0.08 * np.exp(-time / 0.02))
    tone = np.sin(2 * np.pi * np.cumsum(pitch) / dsp.RATE) * (0.7 + 0.3 * pea)
    return dsp.faded(tone + 0.06 * dsp.noise(random, seconds, 1500, 4500), 0.015, 0.06)


def fanfare() -> Audio:
    pickup = ((0.11 * n, 0.8, blown(note, 0.12, 0.62)) for n, note in enumerate(("A4", "D5", "F#5")))
    return mix(
        *pickup,
        (0.33, 0.9, blown("A5", 0.2, 0.62)),
        (0.55, 0.75, blown("F#5", 0.12, 0.62)),
        (0.66, 1, blown("A5", 0.72, 0.62)),
        (0.66, 0.5, blown("F#5", 0.72, 0.55)),
        (0.66, 0.5, blown("D4", 0.72, 0.65)),
        (0.68, 0.4, bell("D6", 0.8)),
    )


EFFECTS = {
    "lamp": Effect(
        -20,
        0.3,
        lambda r: mix(
            (0, 0.7, flame(r, 0.7)), (0.18, 0.8, run(bell, "A4 D5 F#5", 0.11, 1.6)), (0.2, 0.3, glow("D4 A4", 2))
        ),
    ),
    "beacon": Effect(
        -17.5,
        0.45,
        lambda r: mix(
            (0, 1, flame(r, 1.8)),
            (0.3, 0.5, thud(73, 0.8)),
            (0.3, 0.55, glow("D3 A3 D4 F#4", 4.5)),
            (0.5, 0.8, opening(bell, 0.3)),
            (1.7, 0.4, bell("D4", 3)),
            (1.9, 0.2, run(glass, "D6 F#6 A6 D7", 0.11, 1.8)),
        ),
    ),
    "lantern_down": Effect(
        -27,
        0.1,
        lambda r: mix((0, 1, wood(190)), (0.005, 0.3, metal(1175)), (0.06, 0.3, run(glass, "A5 D5", 0.07, 0.5))),
    ),
    "lantern_up": Effect(
        -27,
        0.1,
        lambda r: mix(
            (0, 0.4, metal(1480, 0.15)),
            (0, 0.5, whoosh(r, 0.22, 400, 1400)),
            (0.06, 0.4, run(glass, "D5 A5", 0.07, 0.5)),
        ),
    ),
    "recall": Effect(
        -22,
        0.35,
        lambda r: mix((0, 0.9, whoosh(r, 0.8, 2600, 400)), (0.05, 0.6, run(glass, "D6 A5 F#5 D5", 0.11, 1.2))),
    ),
    "snuff": Effect(
        -23,
        0.35,
        lambda r: mix(
            (0, 1, puff(r, 0.35, 250, 2200, 0.02)),
            (0, 0.5, thud(90, 0.3)),
            (0.1, 0.4, run(glass, "F#4 D4 B3", 0.17, 1.3)),
        ),
    ),
    "wake": Effect(
        -24, 0.35, lambda r: mix((0, 0.6, glow("D4 A4 F#5", 1.8)), (0.3, 0.5, run(pluck, "A4 D5", 0.25, 1.3)))
    ),
    "door": Effect(
        -25,
        0.15,
        lambda r: mix(
            (0, 0.7, latch(r, 1100)), (0.08, 0.5, creak(r, 0.5, (45, 85, 110, 70), 430)), (0.55, 0.8, wood(120, 0.2))
        ),
    ),
    "locked": Effect(
        -26, 0.12, lambda r: mix((0, 0.6, ratchet(r, 3, 0.075, 800)), (0, 0.7, wood(123)), (0.17, 0.9, wood(110, 0.2)))
    ),
    "gate": Effect(
        -24,
        0.2,
        lambda r: mix(
            (0, 0.45, ratchet(r, 8, 0.075, 700)),
            (0, 0.4, creak(r, 0.7, (30, 55, 40), 300)),
            (0.66, 0.9, thud(80, 0.3)),
            (0.66, 0.4, metal(294, 0.5)),
        ),
    ),
    "chest": Effect(
        -22,
        0.22,
        lambda r: mix(
            (0, 0.8, latch(r, 1300)),
            (0.06, 0.5, creak(r, 0.35, (55, 120, 150), 520)),
            (0.38, 0.5, wood(165)),
            (0.36, 0.6, run(pluck, "D5 F#5 A5 D6", 0.065, 1.1)),
        ),
    ),
    "pickup": Effect(
        -24, 0.2, lambda r: mix((0, 0.3, puff(r, 0.1, 700, 3000)), (0.01, 1, run(pluck, "D5 A5", 0.08, 0.7)))
    ),
    "ember": Effect(
        -23, 0.35, lambda r: mix((0, 0.4, flame(r, 0.45)), (0.02, 0.7, run(bell, "F#5 A5 B5 D6", 0.06, 1.1)))
    ),
    "page": Effect(
        -25,
        0.2,
        lambda r: mix(
            (0, 0.8, whoosh(r, 0.25, 1400, 4200)),
            (0.08, 0.7, crunch(r, 0.28, 36, 1600, 6000)),
            (0.24, 0.4, run(pluck, "B4 F#5", 0.16, 1.3)),
        ),
    ),
    "lens": Effect(
        -19,
        0.45,
        lambda r: mix(
            (0, 0.6, run(pluck, "D4 A4 D5 E5 F#5 A5 B5", 0.075, 1.3)),
            (0.1, 0.5, glow("D4 A4 E5", 3)),
            (0.62, 0.7, glass("D6", 2.4)),
            (0.8, 0.25, run(glass, "F#6 A6", 0.16, 1.8)),
        ),
    ),
    "key": Effect(
        -24,
        0.2,
        lambda r: mix(
            (0, 0.5, metal(2349)),
            (0.06, 0.4, metal(2960)),
            (0.1, 0.3, metal(2637)),
            (0.12, 0.7, run(pluck, "A5 D6", 0.09, 0.8)),
        ),
    ),
    "switch": Effect(
        -26, 0.15, lambda r: mix((0, 0.5, latch(r, 1400)), (0.1, 0.9, latch(r, 880)), (0.1, 0.5, mallet("D4")))
    ),
    "sluice": Effect(
        -24,
        0.2,
        lambda r: mix(
            (0, 0.55, ratchet(r, 5, 0.1, 600)),
            (0, 0.4, creak(r, 0.55, (28, 50, 36), 260)),
            (0.3, 0.9, whoosh(r, 1.6, 400, 1500)),
            (0.45, 0.5, gurgle(r, 1.4, 60, 300, 1300)),
        ),
    ),
    "plate_on": Effect(
        -26,
        0.18,
        lambda r: mix(
            (0, 0.6, crunch(r, 0.12, 50, 300, 1400)),
            (0.06, 0.8, thud(98)),
            (0.03, 0.6, run(mallet, "D4 A4", 0.07, 0.45)),
        ),
    ),
    "plate_off": Effect(
        -28,
        0.18,
        lambda r: mix(
            (0, 0.6, crunch(r, 0.12, 50, 400, 1700)),
            (0.06, 0.5, thud(123)),
            (0.03, 0.6, run(mallet, "A4 D4", 0.07, 0.4)),
        ),
    ),
    "teleport": Effect(
        -22,
        0.45,
        lambda r: mix((0, 0.9, whoosh(r, 0.75, 300, 3600)), (0.04, 0.5, run(glass, "E4 B4 E5 A5 B5 E6", 0.07, 1))),
    ),
    "travel": Effect(-25, 0.35, lambda r: mix((0, 1, whoosh(r, 1, 300, 1600)), (0.1, 0.4, glow("D4 A4 E5", 1.4)))),
    "burn": Effect(-23, 0.15, lambda r: mix((0, 1, flame(r, 1.3)), (0.15, 0.7, crunch(r, 1.2, 46, 700, 3600)))),
    "melt": Effect(
        -24,
        0.3,
        lambda r: mix(
            (0, 0.8, crunch(r, 0.25, 9, 1200, 5000)),
            (0, 0.25, run(glass, "B6 F#6 D6", 0.07, 0.5)),
            (0.05, 0.35, whoosh(r, 1.1, 4500, 2000)),
            (0.25, 0.6, gurgle(r, 0.9, 16, 600, 1600)),
        ),
    ),
    "stones": Effect(
        -26,
        0.25,
        lambda r: mix(
            (0, 0.7, whoosh(r, 0.55, 200, 900)),
            (0.05, 0.6, gurgle(r, 0.5, 14, 280, 900)),
            (0.15, 0.45, run(mallet, "A3 E4", 0.12, 0.6)),
        ),
    ),
    "ring": Effect(
        -21,
        0.55,
        lambda r: mix(
            (0, 0.6, glow("B3 F#4 D5", 2.6)),
            (0.1, 0.45, run(glass, "B5 F#5 D6 A5 E6 B5 F#6", 0.13, 1.7)),
            (0, 0.15, whoosh(r, 1.5, 1500, 5000)),
        ),
    ),
    "mirror": Effect(
        -26,
        0.25,
        lambda r: mix(
            (0, 0.5, ratchet(r, 3, 0.055, 1500)), (0, 0.4, whoosh(r, 0.22, 500, 900)), (0.18, 0.4, glass("E6", 0.6))
        ),
    ),
    "beam": Effect(-24, 0.35, lambda r: mix((0, 0.4, whoosh(r, 0.4, 600, 3200)), (0, 0.8, glow("A3 A4 E5 A5", 1.3)))),
    "crystal": Effect(
        -21, 0.5, lambda r: mix((0, 0.8, run(glass, "D5 A5 F#6", 0.07, 2)), (0, 0.35, glow("D4 D6", 2.2)))
    ),
    "moth": Effect(-28, 0.25, wings),
    "hop": Effect(-33, 0.04, lambda r: mix((0, 0.7, whoosh(r, 0.14, 500, 1500)), (0, 0.5, bubble(294, 0.11)))),
    "land": Effect(
        -31,
        0.04,
        lambda r: mix(
            (0, 1, thud(105)), (0, 0.6, puff(r, 0.11, 200, 1300)), (0.02, 0.2, crunch(r, 0.1, 14, 900, 3000))
        ),
    ),
    "glide": Effect(-27, 0.15, canopy),
    "puff": Effect(
        -27,
        0.12,
        lambda r: mix(
            (0, 1, puff(r, 0.3, 110, 700)),
            (0, 0.6, whoosh(r, 0.34, 400, 2200)),
            (0.03, 0.14, run(glass, "A5 D6", 0.07, 0.5)),
        ),
    ),
    "updraught": Effect(
        -25,
        0.3,
        lambda r: mix(
            (0, 1, whoosh(r, 1.4, 220, 2600)),
            (0, 0.4, puff(r, 0.8, 90, 400, 0.15)),
            (0.35, 0.1, run(glass, "D5 A5 D6", 0.18, 0.9)),
        ),
    ),
    "splash": Effect(
        -24,
        0.12,
        lambda r: mix(
            (0, 0.6, bubble(170, 0.14)),
            (0, 1, puff(r, 0.4, 500, 5000, 0.012)),
            (0.08, 0.4, whoosh(r, 0.6, 3000, 900)),
            (0.1, 0.4, gurgle(r, 0.6, 24, 400, 1700)),
        ),
    ),
    "oar_1": Effect(-31, 0.1, lambda r: oar(r, 190)),
    "oar_2": Effect(-31, 0.1, lambda r: oar(r, 165)),
    "beach": Effect(
        -27,
        0.08,
        lambda r: mix(
            (0, 0.7, wood(98, 0.25)),
            (0, 0.7, crunch(r, 0.6, 260, 500, 3200)),
            (0, 0.5, whoosh(r, 0.55, 900, 300)),
            (0.25, 0.2, creak(r, 0.3, (40, 60, 35), 280)),
        ),
    ),
    "bell": Effect(-22, 0.3, lambda r: mix((0, 0.85, brass_bell()), (0.3, 1, brass_bell()))),
    "cart": Effect(-27, 0.08, rails),
    "talk": Effect(-31, 0.08, lambda r: mix((0, 1, run(mallet, "A4 B4", 0.055, 0.16)), (0, 0.2, bubble(370, 0.05)))),
    "voice": Effect(-33, 0.02, lambda r: call(0.075, (330, 350, 335), (1, 0.3, 0.12))),
    "knock": Effect(-24, 0.1, lambda r: mix(*((0.17 * n, 1, wood(150 + 6 * n, 0.12)) for n in range(3)))),
    "skim": Effect(-29, 0.1, lambda r: mix((0, 1, bubble(760, 0.06)), (0, 0.3, puff(r, 0.07, 1500, 5000)))),
    "flap": Effect(-30, 0.08, lambda r: mix(*((0.12 * n, 0.8**n, puff(r, 0.1, 250, 1800, 0.02)) for n in range(6)))),
    "gull": Effect(
        -30, 0.2, lambda r: mix(*((0.3 * n, 0.7**n, call(0.26, (950, 1400, 1000), (1, 0.4))) for n in (0, 1)))
    ),
    "chirp": Effect(-32, 0.15, lambda r: mix(*((0.09 * n, 0.8**n, call(0.07, (3100, 4200, 3500))) for n in range(3)))),
    "croak": Effect(-31, 0.1, lambda r: mix(*((0.035 * n, 1, wood(230 + 14 * n, 0.04)) for n in range(7)))),
    "mew": Effect(-28, 0.08, lambda r: call(0.45, (520, 790, 760, 540), (1, 0.6, 0.3, 0.1))),
    "baa": Effect(-28, 0.12, lambda r: call(0.6, (250, *(290, 262) * 5, 235), (1, 0.8, 0.6, 0.3))),
    "horn": Effect(
        -22,
        0.4,
        lambda r: mix(
            (0, 1, blown("A3", 0.95, 0.55)),
            (0, 0.4, blown("A2", 0.95, 0.6)),
            (0.9, 1, blown("D3", 1.6, 0.66)),
            (0.9, 0.4, blown("D4", 1.6, 0.4)),
        ),
    ),
    "cast": Effect(
        -27,
        0.1,
        lambda r: mix(
            (0, 1, whoosh(r, 0.2, 700, 4200)),
            (0.12, 0.3, whoosh(r, 0.45, 5000, 2000)),
            (0.62, 0.9, plop(r, 380)),
            (0.7, 0.15, gurgle(r, 0.2, 4, 800, 1500)),
        ),
    ),
    "bite": Effect(-24, 0.08, lambda r: mix((0, 0.8, plop(r, 620)), (0.11, 1, plop(r, 830)))),
    "reel": Effect(
        -26,
        0.1,
        lambda r: mix(
            (0, 0.5, ratchet(r, 11, 0.04, 2100)),
            (0.4, 0.7, puff(r, 0.25, 600, 4500, 0.012)),
            *((0.55 + 0.105 * n, 0.9**n, puff(r, 0.06, 350, 2800, 0.003)) for n in range(5)),
            *((0.55 + 0.105 * n, 0.4 * 0.9**n, thud(170, 0.06)) for n in range(5)),
            (0.5, 0.2, gurgle(r, 0.55, 8, 800, 1800)),
        ),
    ),
    "whistle": Effect(-24, 0.15, lambda r: pea_whistle(r, 0.6)),
    "fanfare": Effect(-21, 0.15, lambda r: fanfare()),
    "quest": Effect(-22, 0.3, lambda r: mix((0, 1, run(pluck, "A4 D5 E5", 0.14, 1.3)), (0.28, 0.4, pluck("A3", 1.3)))),
    "quest_done": Effect(
        -20,
        0.35,
        lambda r: mix(
            (0, 0.9, opening(pluck, 0.15)), (0.6, 0.45, bell("D6", 1.8)), (0.58, 0.5, run(pluck, "D3 A3 F#4", 0.02, 2))
        ),
    ),
    "saved": Effect(-29, 0.3, lambda r: run(glass, "A5 D6", 0.12, 0.8)),
    "ui_move": Effect(-33, 0.05, lambda r: mix((0, 1, mallet("A5", 0.09)), (0, 0.3, wood(440, 0.04)))),
    "ui_confirm": Effect(-27, 0.15, lambda r: run(mallet, "D5 A5", 0.06, 0.35)),
    "ui_back": Effect(-29, 0.15, lambda r: run(mallet, "D5 A4", 0.06, 0.28)),
    "ui_refuse": Effect(-28, 0.05, lambda r: mix((0, 1, run(mallet, "B3 B3", 0.11, 0.2)), (0, 0.4, wood(247, 0.07)))),
}


def render(name: str) -> Audio:
    effect = EFFECTS[name]
    # Wetter sounds also ring for longer.
    room = dsp.reverberant(effect.make(dsp.seeded(name)), 0.3 + 3.5 * effect.reverb_share, effect.reverb_share)
    return dsp.one_shot(room, effect.lufs)

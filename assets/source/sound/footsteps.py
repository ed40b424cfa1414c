"""Footsteps: a heel and a softer toe, different in each take."""

from collections.abc import Callable

from sound import dsp
from sound.dsp import Audio, Random
from sound.voices import bubble, crunch, puff, thud, whoosh, wood

TAKES = 3
LUFS = -36.0

# Each ground's sound for one contact, at a pitch near 1.
GROUNDS: dict[str, Callable[[Random, float], Audio]] = {
    "grass": lambda random, pitch: dsp.mix(
        (0, 0.5, thud(95 * pitch, 0.09)),
        (0, 0.7, puff(random, 0.16, 700 * pitch, 3600 * pitch, 0.025)),
        (0.01, 0.3, crunch(random, 0.14, 30, 1800, 5000)),
    ),
    "dirt": lambda random, pitch: dsp.mix(
        (0, 0.45, thud(110 * pitch, 0.08)),
        (0, 0.7, puff(random, 0.09, 200, 1200 * pitch)),
        (0.005, 0.5, crunch(random, 0.12, 24, 800 * pitch, 3000)),
    ),
    "sand": lambda random, pitch: dsp.mix(
        (0, 0.3, thud(85 * pitch, 0.1)),
        (0, 0.7, puff(random, 0.2, 400 * pitch, 2000 * pitch, 0.05)),
        (0.02, 0.4, crunch(random, 0.18, 160, 1500, 4200)),
    ),
    "stone": lambda random, pitch: dsp.mix(
        (0, 0.25, thud(140 * pitch, 0.05)),
        (0, 0.45, wood(620 * pitch, 0.035)),
        (0, 0.7, puff(random, 0.05, 700, 3400 * pitch, 0.002)),
        (0.01, 0.15, crunch(random, 0.08, 10, 2000, 5000)),
    ),
    "wood": lambda random, pitch: dsp.mix(
        (0, 0.9, wood(175 * pitch, 0.13)),
        (0, 0.4, thud(100 * pitch, 0.1)),
        (0, 0.35, puff(random, 0.04, 500, 2400, 0.003)),
    ),
    "leaves": lambda random, pitch: dsp.mix(
        (0, 0.35, thud(95 * pitch, 0.09)),
        (0, 1, crunch(random, 0.22, 45, 1200 * pitch, 5200)),
        (0, 0.3, puff(random, 0.18, 600, 3000, 0.03)),
    ),
    "mud": lambda random, pitch: dsp.mix(
        (0, 0.6, thud(85 * pitch, 0.11)),
        (0, 0.6, whoosh(random, 0.14, 350 * pitch, 1500 * pitch)),
        (random.uniform(0.05, 0.08), 0.3, bubble(380 * pitch, 0.06)),
        (0.04, 0.3, crunch(random, 0.12, 9, 1000, 3000)),
    ),
    "snow": lambda random, pitch: dsp.mix(
        (0, 0.35, thud(80 * pitch, 0.12)),
        (0, 1, crunch(random, 0.2, 70, 450 * pitch, 1700 * pitch)),
        (0.02, 0.25, crunch(random, 0.16, 40, 2000, 4200)),
    ),
}


def render(ground: str, take: int) -> Audio:
    random = dsp.seeded(f"{ground} {take}")
    pitch = (1.0, 0.91, 1.09)[take - 1]
    heel, toe = GROUNDS[ground](random, pitch), GROUNDS[ground](random, pitch * 1.15)
    step = dsp.mix((0, 1, heel), (random.uniform(0.045, 0.075), random.uniform(0.3, 0.45), toe))
    return dsp.one_shot(step, LUFS + random.uniform(-1, 1))

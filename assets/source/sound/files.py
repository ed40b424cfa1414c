"""The files under assets/sound/, and the sources that each is made from."""

from functools import partial
from pathlib import Path

from kit.output import File, Output
from sound import ambience, effects, encode, footsteps, music
from sound.pieces import PIECES

# The long pieces give up some quality for size, the fullest least. The encoder is much thriftier just below zero.
MUSIC_QUALITY = {"sky": 0, "dawn": 0, "sea": -0.1, "pasture": -0.1, "shanty": -0.1}


def _write_music(path: Path) -> None:
    encode.write_loop(path, music.render(path.stem), quality=MUSIC_QUALITY.get(path.stem, 1))


def _write_ambience(path: Path) -> None:
    encode.write_loop(path, ambience.render(path.stem), quality=0)


def _write_effect(path: Path) -> None:
    encode.write_effect(path, effects.render(path.stem))


def _write_step(ground: str, take: int, path: Path) -> None:
    encode.write_effect(path, footsteps.render(ground, take))


def _sources(modules: str) -> list[str]:
    return [f"sound/{module}.py" for module in f"files check dsp encode {modules}".split()]


def outputs() -> list[Output]:
    score = _sources("theme strains score parts band pieces suites gramophone music")
    steps = _sources("voices footsteps")
    return [
        *(File(f"sound/music/{name}.ogg", _write_music, score) for name in PIECES),
        *(File(f"sound/ambience/{name}.ogg", _write_ambience, _sources("voices ambience")) for name in ambience.AREAS),
        *(File(f"sound/effects/{name}.ogg", _write_effect, _sources("voices effects")) for name in effects.EFFECTS),
        *(
            File(f"sound/effects/step_{ground}_{take}.ogg", partial(_write_step, ground, take), steps)
            for ground in footsteps.GROUNDS
            for take in range(1, footsteps.TAKES + 1)
        ),
    ]

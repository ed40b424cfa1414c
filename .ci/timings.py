"""Times each feature at a usual size and at ten times that, and each refusal under a cap on memory and time.

It fails if a cost grows more than twelvefold, or a refusal is slow or unclear. It needs a display.
usage: timings.py EXECUTABLE [--web WEB-ARCHIVE] [FEATURE...]
"""

import argparse
import json
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from check_scaling import MOST_GROWTH, Map

RUNS = 2
REFUSAL_SECONDS = 5
REFUSAL_BYTES = 1 << 30

Seconds = float


class Bench:
    """The game, and a folder to work in."""

    def __init__(self, game: Path, web: Path | None, folder: Path) -> None:
        self.game, self.web, self.folder = game, web, folder

    def output(self, *arguments: object) -> str:
        command = [str(it) for it in (self.game, *arguments)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            sys.exit(f"{' '.join(command)}: {done.stderr}")
        return done.stdout

    def time(self, *arguments: object) -> Seconds:
        started = time.perf_counter()
        self.output(*arguments)
        return time.perf_counter() - started

    def replay(self, steps: str, *flags: object) -> Seconds:
        (self.folder / "script.txt").write_text(steps)
        return self.time("replay", "script.txt", *flags)

    def isle(self, scale: int) -> Path:
        """A generated island of 10,000 cells to each step of the scale."""
        file, side = self.folder / f"isle{scale}.tmx", round(100 * scale**0.5)
        if not file.exists():
            self.output("generate", "--seed", 41, "--cells", f"{side}x{side}", "-o", file)
        return file

    def town(self, scale: int) -> Path:
        """To each step of the scale: 20 rooms, and in one square 20 lamps, people, items and open quests."""
        folder, count = self.folder / f"town{scale}", 20 * scale
        if folder.exists():
            return folder
        side = int(count**0.5) + 1
        square, data = Map(4 * side + 4, 4 * side + 4), 'id = "town"\ntitle = "Town"\nstart = "square"\n'
        square.add("spawn", 0, 0, name="start")
        folder.mkdir()
        for number in range(count):
            x, y = 2 + 4 * (number % side), 2 + 4 * (number // side)
            square.add("lamp", x, y, label=f"Lamp of house {number}", lit="true")
            square.add("islander", x + 2, y, name=f"host{number}", dialogue=f"host{number}")
            square.add("exit", x, y + 2, to=f"room{number}", spawn="start", on="use")
            room = Map(8, 8)
            room.add("spawn", 2, 2, name="start")
            room.add("sign", 4, 4, text=f"The house of family {number}.")
            room.add("exit", 0, 0, to="square", spawn="start")
            (folder / f"room{number}.tmx").write_text(room.tmx())
            data += (
                f'[items.gift{number}]\nname = "Gift {number}"\nlook = "key"\n'
                f'[[dialogue.host{number}]]\nonce = "met{number}"\nsay = ["I am {number}."]\ndo = "give gift{number}"\n'
                f'[quests.call{number}]\ntitle = "Call on {number}"\ndone = "met{number}"\n'
                f'steps = [{{ text = "Find {number}.", where = "square at host{number}" }}]\n'
            )
        (folder / "square.tmx").write_text(square.tmx())
        (folder / "world.toml").write_text(data)
        return folder

    def calls(self, scale: int, people: int, rounds: int = 1) -> str:
        return f"world {self.town(scale)}\n" + "".join(f"talk host{number}\n" for number in range(people)) * rounds


def start_up(bench: Bench, world: Path) -> Seconds:
    step = "world" if world.is_dir() or world.suffix == ".zip" else "map"
    return bench.replay(f"{step} {world}\nwait 0.02\n", "--window", "--mute", "--ticks-per-frame", 1)


def start_zip(bench: Bench, scale: int) -> Seconds:
    starter = bench.folder / f"zipped{scale}"
    bench.output("new", starter)
    for number in range(20 * scale):
        shutil.copy(starter / "cottage.tmx", starter / f"cottage{number}.tmx")
    return start_up(bench, Path(shutil.make_archive(str(starter), "zip", starter)))


def screen(mode: str) -> Callable[[Bench, int], Seconds]:
    def longest_frame(bench: Bench, scale: int) -> Seconds:
        report = bench.output("bench", bench.town(scale), "--frames", 120, "--modes", mode, "--json")
        return float(json.loads(report)["modes"][0]["frame_longest_ms"]) / 1000

    return longest_frame


def save_and_load(bench: Bench, scale: int) -> Seconds:
    times, calls = 100, bench.calls(scale, 20 * scale)
    return (bench.replay(calls + "save and reload\n" * times) - bench.replay(calls)) / times


def watch(bench: Bench, scale: int) -> Seconds:
    """From a map's being saved until the game has it, which it shows by warning of an unknown element."""
    town = Path(shutil.copytree(bench.town(scale), bench.folder / "watched", dirs_exist_ok=True))
    command = [str(it) for it in (bench.game, "play", town / "square.tmx", "--watch", "--mute")]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as game:
        time.sleep(3)
        marked = "<unheard/></map>"
        started = time.perf_counter()
        (town / "square.tmx").write_text((town / "square.tmx").read_text().replace("</map>", marked))
        is_seen = any("unheard" in line for line in game.stderr or [])
        game.terminate()
    return time.perf_counter() - started if is_seen else sys.exit("the game ended before it saw the change")


def export_site(bench: Bench, scale: int) -> Seconds:
    return bench.time("export", bench.town(scale), "-o", f"site{scale}", "--player", bench.web)


FEATURES: dict[str, Callable[[Bench, int], Seconds]] = {
    "start-map": lambda bench, scale: start_up(bench, bench.isle(scale)),
    "start-world": lambda bench, scale: start_up(bench, bench.town(scale)),
    "start-zip": start_zip,
    "play": screen("baked"),
    "dialogue": screen("dialogue"),
    "map-screen": screen("map-screen"),
    "journal": screen("journal"),
    "pause": screen("pause"),
    "save-and-load": save_and_load,
    "watch": watch,
    "replay-steps": lambda bench, scale: bench.replay(bench.calls(1, 20, rounds=10 * scale)),
    "replay-world": lambda bench, scale: bench.replay(bench.calls(scale, 20)),
    "generate": lambda bench, scale: bench.time("generate", "--cells", f"100x{100 * scale}", "-o", "new.tmx"),
    "render": lambda bench, scale: bench.time("render", bench.isle(scale), "--scale", 0.25, "-o", "isle.png"),
    "check-map": lambda bench, scale: bench.time("check", bench.isle(scale)),
    "check-world": lambda bench, scale: bench.time("check", bench.town(scale)),
    "translate": lambda bench, scale: bench.time("translate", bench.town(scale), "fr"),
    "list": lambda bench, scale: bench.time("list", bench.town(scale)),
    "export": lambda bench, scale: bench.time("export", bench.town(scale), "-o", "game"),
    "export-site": export_site,
}


def past_the_limits(bench: Bench) -> dict[str, list[object]]:
    """For each limit, arguments that go past it."""

    def written(name: str, text: str) -> Path:
        (bench.folder / name).write_text(text)
        return bench.folder / name

    def tmx(name: str, side: int, body: str) -> Path:
        head = f'<map orientation="isometric" width="{side}" height="{side}" tilewidth="128" tileheight="64">'
        return written(name, f"{head}{body}</map>")

    with zipfile.ZipFile(bench.folder / "many.zip", "w") as archive:
        for number in range(50_001):
            archive.writestr(str(number), "")
    with zipfile.ZipFile(bench.folder / "big.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(9):
            archive.writestr(str(number), bytes(64 << 20))
    with written("huge.tmx", "").open("w") as huge:
        huge.truncate(300 << 20)
    for number in range(12):
        written(f"twice{number}.txt", f"include twice{number + 1}.txt\n" * 2)
    written("twice12.txt", "")
    empty_layer = '<layer width="4096" height="4096"><data encoding="csv"/></layer>'
    return {
        "a side": ["check", tmx("side.tmx", 16_385, "")],
        "cells": ["check", tmx("cells.tmx", 16_000, empty_layer.replace("4096", "16000"))],
        "layers": ["check", tmx("layers.tmx", 2, "<layer/>" * 4097)],
        "nesting": ["check", tmx("deep.tmx", 2, "<group>" * 100_000 + "</group>" * 100_000)],
        "a map's file": ["check", "huge.tmx"],
        "a script's file": ["replay", written("endless.txt", "include huge.tmx\n")],
        "a save's file": ["check", "--from", "huge.tmx"],
        "includes": ["replay", "twice0.txt"],
        "files in a zip": ["check", "many.zip"],
        "bytes in a zip": ["check", "big.zip"],
        "an island": ["generate", "--cells", "2049x2049", "-o", "vast.tmx"],
        "a picture": ["render", bench.isle(10), "--scale", 8, "-o", "vast.png"],
    }


def is_refused(bench: Bench, limit: str, arguments: list[object]) -> bool:
    started = time.perf_counter()
    done = subprocess.run(
        [str(it) for it in (bench.game, *arguments)],
        cwd=bench.folder,
        capture_output=True,
        text=True,
        check=False,
        timeout=REFUSAL_SECONDS,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (REFUSAL_BYTES, REFUSAL_BYTES)),
    )
    message = next(iter(done.stderr.splitlines()), "").replace(f"{bench.folder}/", "")
    print(f"{limit}, after {time.perf_counter() - started:.2f} s: {message}", flush=True)
    return done.returncode in (1, 2) and bool(message)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=lambda path: Path(path).resolve())
    parser.add_argument("--web", type=lambda path: Path(path).resolve())
    parser.add_argument("features", nargs="*")
    options = parser.parse_intermixed_args()
    usual = [name for name in (*FEATURES, "refusals") if options.web or name != "export-site"]
    is_good = True
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.game, options.web, Path(folder))
        for name in options.features or usual:
            if name == "refusals":
                is_good &= all([is_refused(bench, *case) for case in past_the_limits(bench).items()])
                continue
            small, large = (min(FEATURES[name](bench, scale) for _ in range(RUNS)) for scale in (1, 10))
            print(f"{name}: {small * 1000:.1f} and {large * 1000:.1f} ms ({large / small:.1f} times)", flush=True)
            is_good &= large / small <= MOST_GROWTH
    return int(not is_good)


if __name__ == "__main__":
    sys.exit(main())

"""Times `check` on worlds of one size and of ten times that size. Fails if time or memory grows more than twelvefold.

usage: check_scaling.py EXECUTABLE [KIND...]
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

MARKERS = Path(__file__).resolve().parent.parent / "assets/tilesets/collision.tsx"
MOST_GROWTH = 12
RUNS = 3


@dataclass
class Map:
    width: int
    height: int
    walls: set[tuple[int, int]] = field(default_factory=set)
    objects: list[str] = field(default_factory=list)

    def add(self, kind: str, x: int, y: int, size: tuple[int, int] | None = None, **properties: object) -> None:
        """A point in the middle of a cell, or an area that begins at one."""
        place = f'x="{x * 64 + 32}" y="{y * 64 + 32}"'
        if size:
            place = f'x="{x * 64}" y="{y * 64}" width="{size[0] * 64}" height="{size[1] * 64}"'
        name = properties.pop("name", "")
        values = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
        self.objects.append(
            f'<object id="{len(self.objects) + 1}" name="{name}" type="{kind}" {place}>'
            f"<properties>{values}</properties>{'' if size else '<point/>'}</object>"
        )

    def tmx(self) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        cells = ",".join(str(int((x, y) in self.walls)) for y in range(self.height) for x in range(self.width))
        return (
            f'<map version="1.8" orientation="isometric" {size} tilewidth="128" tileheight="64">'
            f'<tileset firstgid="1" source="{MARKERS}"/>'
            f'<layer name="collision" {size}><data encoding="csv">{cells}</data></layer>'
            f'<objectgroup name="things">{"".join(self.objects)}</objectgroup></map>'
        )


World = tuple[list[Map], str]


def field_of(width: int, height: int) -> Map:
    """With the start in one corner and the ending in the other."""
    area = Map(width, height)
    area.add("spawn", 0, 0, name="start")
    area.add("trigger", width - 1, height - 1, do="end")
    return area


def items(count: int) -> str:
    return "".join(f'[items.key{number}]\nname = "Key"\nlook = "key"\n' for number in range(count))


def maps(count: int) -> World:
    """A row of rooms, each with a key, the door that it opens, and a chest."""
    rooms = [Map(12, 3, {(7, 0), (7, 2)}) for _ in range(count)]
    for number, room in enumerate(rooms):
        room.add("spawn", 2, 1, name="start")
        room.add("spawn", 9, 1, name="back")
        room.add("pickup", 4, 0, item=f"key{number}")
        room.add("chest", 4, 2)
        room.add("door", 7, 1, key=f"key{number}")
        if number > 0:
            room.add("exit", 0, 1, to=f"map{number - 1}", spawn="back")
        if number + 1 < count:
            room.add("exit", 11, 1, to=f"map{number + 1}", spawn="start")
    rooms[-1].add("trigger", 11, 1, do="end")
    return rooms, items(count)


def keys(count: int) -> World:
    """One corridor of locked doors."""
    corridor = field_of(4 * count + 4, 1)
    for number in range(count):
        corridor.add("pickup", 4 * number + 2, 0, item=f"key{number}")
        corridor.add("door", 4 * number + 4, 0, key=f"key{number}")
    return [corridor], items(count)


def scattered(kind: str, spacing: int, **properties: object) -> Callable[[int], World]:
    def world(count: int) -> World:
        side = int(count**0.5) + 1
        meadow = field_of(spacing * (side + 2), spacing * (side + 2))
        for number in range(count):
            meadow.add(kind, spacing * (1 + number % side), spacing * (1 + number // side), None, **properties)
        return [meadow], ""

    return world


def ice(cells: int) -> World:
    side = int(cells**0.5)
    lake = field_of(side + 8, side + 8)
    lake.add("ice", 4, 4, (side, side))
    return [lake], ""


def ground(cells: int) -> World:
    side = int(cells**0.5)
    plain = field_of(side, side)
    plain.walls = {(x, y) for x in range(3, side - 2, 7) for y in range(3, side - 2, 5)}
    return [plain], ""


KINDS: dict[str, tuple[Callable[[int], World], int]] = {
    "maps": (maps, 50),
    "keys": (keys, 50),
    "brambles": (scattered("bramble", 4), 500),
    "moths": (scattered("moth", 8, swarm="true"), 50),
    "ice": (ice, 500),
    "ground": (ground, 100_000),
}


def measure(game: str, world: World) -> tuple[float, float]:
    """The least processor seconds and peak megabytes of some runs."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "world.toml").write_text(f'start = "map0"\n{world[1]}')
        for number, area in enumerate(world[0]):
            Path(folder, f"map{number}.tmx").write_text(area.tmx())
        usages = []
        for _ in range(RUNS):
            _, status, usage = os.wait4(subprocess.Popen([game, "check", folder], stdout=subprocess.DEVNULL).pid, 0)
            if status != 0:
                sys.exit(f"check exited with {os.waitstatus_to_exitcode(status)}")
            usages.append(usage)
    return min(it.ru_utime + it.ru_stime for it in usages), min(it.ru_maxrss for it in usages) / 1024


def main() -> int:
    growths = []
    for name in sys.argv[2:] or KINDS:
        make, size = KINDS[name]
        (time, memory), (time_10, memory_10) = (measure(sys.argv[1], make(count)) for count in (size, 10 * size))
        growths += [time_10 / time, memory_10 / memory]
        print(
            f"{name}, {size} and {10 * size}: {time:.2f} and {time_10:.2f} s ({growths[-2]:.1f} times),"
            f" {memory:.0f} and {memory_10:.0f} MB ({growths[-1]:.1f} times)",
            flush=True,
        )
    return int(max(growths) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())

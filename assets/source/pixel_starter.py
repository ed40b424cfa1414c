"""The pictures of the starter world in pixel art. Its tilesets and its map are edited in Tiled."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from kit.output import File, Output

INK, WHITE, SKIN, RED, BLUE, YELLOW = "#33283c", "#fff6e4", "#f2b78e", "#d8483f", "#3f66c4", "#f7c944"
GRASS, PATH, WATER = (
    ("#5fa84f", "#79c25a", "#9bd96b"),
    ("#cfa96e", "#e6c88c", "#f3dfae"),
    ("#3d8fd1", "#55aee6", "#a9e0f7"),
)
EARTH, WOOD, STONE = (
    ("#7b4f43", "#a36c4b", "#c48c5b"),
    ("#7a4a35", "#b57842", "#dba35f"),
    ("#76748c", "#a3a2b5", "#d0d0d9"),
)
# Higher grass is paler, or a hill's far edge would not show.
SLOPES = (("#6cb354", "#8dd062", "#b0e37a"), ("#7fbf5c", "#a5de74", "#c8ee92"))
DIAMOND = [(15, 0), (16, 0), (31, 7), (31, 8), (16, 15), (15, 15), (0, 8), (0, 7)]

Ramp = tuple[str, str, str]

# h is the hat, r the hair, s the skin, c the coat, b the bag and l the legs.
FRONT = (
    "...hhhh...,..hhhhhh..,..hhhhhhhh,..rsssss..,..rs#ss#..,..rsssss..,...ssss...,"
    "..cccccc..,.scbcccc..,.sccbbccs.,..cccbbb..,..cccbbb.."
)
BACK = (
    "...hhhh...,..hhhhhh..,..hhhhhhh.,..rrrrrr..,..rrrrrs..,..rrrrrs..,...rrss...,"
    "..cccccc..,.sccccbc..,.sccbbccs.,..bbbccc..,..bbbccc.."
)
LEGS = ("...l..l...,...l..l...,...##.##..", "...l..ll..,..ll...l..,..##...##.", "...l..l...,...l..##..,...##.....")
DOG = "........rr...,.......ccrc..,c......cc#ccc,c......cccww#,.cccccccrr...,.ccwwcccc....,.cccccccc...."
PAWS = (".c.c..c.c....,.w.w..w.w....", "c..c..c..c...,w..w..w..w...", "..cc...cc....,..ww...ww....")
PEOPLE = (
    {"h": RED, "r": "#a5502f", "c": BLUE, "b": WOOD[1], "l": INK},
    {"h": WHITE, "r": INK, "c": "#3e9c80", "b": WHITE, "l": INK},
    {"h": YELLOW, "r": WOOD[0], "c": "#d9719c", "b": "#d9719c", "l": SKIN},
    {"h": STONE[2], "r": STONE[2], "c": "#8260a8", "b": "#8260a8", "l": STONE[0]},
)
ICONS = {
    "coin": "..yyyy..,.ywwyyy.,ywyyyoyy,ywyyyoyy,yyyyyoyy,yyyyyoyy,.yyoooy.,..yyyy..",
    "letter": "wwwwwwwwww,gwwwwwwwwg,wggwwwwggw,wwwgrrgwww,wwwwrrwwww,wwwwwwwwww,wwwwwwwwww",
    "stamp": "w.ww.ww.,wwwwwwww,.wbbbbw.,wwbybbww,wwbbbbww,.wbeebw.,wwwwwwww,.ww.ww.w",
    "journal": "orrrrrrr,orrrrrrr,orwwwwrr,orrrrrrr,orwwwrrr,orrrrrrr,orrrrrrr,owwwwwww",
    "map": "wwwgwwwgww,weegwwwgbb,weegwrwgbb,wwwgwwwgwb,wwwgeewgww,bbwgeewgww,bbwgwwwgww",
    "pause": "www..www,www..www,www..www,www..www,www..www,www..www,www..www,www..www",
    "quest": "yyy,yyy,yyy,yyy,yyy,...,yyy,yyy",
}
ICON_COLOURS = {"y": YELLOW, "o": WOOD[1], "g": STONE[1], "r": RED, "b": BLUE, "e": GRASS[0]}


def blank(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def outlined(image: Image.Image) -> Image.Image:
    whole, _ = blank(*image.size)
    for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        whole.paste(INK, shift, image)
    return Image.alpha_composite(whole, image)


def drawn(pattern: str, colours: dict[str, str], size: tuple[int, int], lift: int = 1) -> Image.Image:
    """Rows are separated by commas. It stands in the middle, this far above the bottom."""
    image, pen = blank(*size)
    rows, known = pattern.split(","), {"s": SKIN, "#": INK, "w": WHITE} | colours
    for y, row in enumerate(rows, size[1] - lift - len(rows)):
        for x, mark in enumerate(row, (size[0] - len(row)) // 2):
            if mark != ".":
                pen.point((x, y), known[mark])
    return outlined(image)


def sheet(tiles: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = tiles[0].size
    whole, _ = blank(width * columns, height * -(-len(tiles) // columns))
    for index, tile in enumerate(tiles):
        whole.paste(tile, (index % columns * width, index // columns * height))
    return whole


def ground(ramp: Ramp, seed: int, sides: Ramp | None = None) -> Image.Image:
    image, pen = blank(32, 32)
    chance = random.Random(seed)
    if sides:
        pen.polygon([(0, 8), (15, 15), (15, 31), (0, 24)], sides[1])
        pen.polygon([(16, 15), (31, 8), (31, 24), (16, 31)], sides[0])
        for x in range(2, 30, 5):
            y = 12 + min(x, 31 - x) // 2 + chance.randrange(10)
            pen.line([(x, y), (x + 2, y)], sides[2 if x < 16 else 1])
        pen.line([(0, 9), (15, 16), (16, 16), (31, 9)], ramp[0], 2)
    pen.polygon(DIAMOND, ramp[1])
    for shade in (0, 2, 0, 2):
        x, y = chance.randrange(9, 21), chance.randrange(4, 12)
        pen.line([(x, y), (x + 1 + shade // 2, y)], ramp[shade])
    return image


def stairs() -> Image.Image:
    """They rise towards -y."""
    image, pen = blank(32, 32)
    for step in range(4):
        x, y = 16 - 4 * step, 6 * step
        pen.polygon([(x + 12, y + 10), (x + 15, y + 8), (x + 15, 24 + 2 * step), (x + 12, 25 + 2 * step)], STONE[0])
        pen.polygon([(x - 4, y + 2), (x + 11, y + 9), (x + 11, y + 13), (x - 4, y + 6)], STONE[1])
        pen.polygon([(x, y), (x + 15, y + 7), (x + 11, y + 9), (x - 4, y + 2)], STONE[2])
    return image


def planks() -> Image.Image:
    image, pen = blank(32, 32)
    pen.polygon([(x, y + 3) for x, y in DIAMOND], WOOD[0])
    pen.polygon(DIAMOND, WOOD[2])
    for step in range(4):
        pen.line([(15 + 4 * step, 2 * step), (4 * step, 8 + 2 * step)], WOOD[1])
    return image


def flowers() -> Image.Image:
    image = ground(GRASS, 5)
    for place, colour in (((10, 7), WHITE), ((17, 4), YELLOW), ((21, 9), WHITE), ((15, 10), RED)):
        image.paste(colour, (*place, place[0] + 2, place[1] + 1))
    return image


def land() -> Image.Image:
    flat = [
        ground(GRASS, 1),
        ground(SLOPES[0], 2, EARTH),
        flowers(),
        ground(PATH, 3),
        ground(WATER, 4),
        ground(WATER, 6),
    ]
    return sheet([*flat, ground(SLOPES[1], 7, EARTH), ground(PATH, 8, EARTH), stairs(), planks()], 5)


def tree(leaves: Ramp) -> Image.Image:
    image, pen = blank(64, 64)
    pen.rectangle((30, 42, 33, 56), WOOD[0])
    for shade, box in enumerate(((19, 20, 44, 46), (20, 20, 41, 41), (24, 22, 34, 31))):
        pen.ellipse(box, leaves[shade])
    pen.point([(36, 30), (26, 36), (33, 38), (39, 35)], leaves[2])
    return outlined(image)


def house(roof: str) -> Image.Image:
    image, pen = blank(64, 64)
    pen.polygon([(4, 30), (31, 43), (31, 61), (4, 48)], WHITE)
    pen.polygon([(32, 43), (59, 30), (59, 48), (32, 61)], PATH[0])
    pen.polygon([(14, 41), (21, 44), (21, 56), (14, 53)], WOOD[0])
    pen.polygon([(42, 44), (50, 40), (50, 47), (42, 51)], WATER[2])
    pen.polygon([(1, 30), (31, 6), (32, 6), (62, 30), (32, 45), (31, 45)], roof)
    pen.line([(32, 7), (32, 44)], INK)
    for drop in range(3):
        pen.line([(23 - 8 * drop, 13 + 6 * drop), (31, 17 + 10 * drop)], WHITE)
    return outlined(image)


def bush() -> Image.Image:
    image, pen = blank(64, 64)
    for shade, box in enumerate(((19, 42, 44, 60), (20, 42, 41, 55), (24, 44, 32, 48))):
        pen.ellipse(box, ("#2f7048", "#3f8f50", GRASS[1])[shade])
    return outlined(image)


def scenery() -> Image.Image:
    trees = [tree(("#2f7048", "#3f8f50", GRASS[1])), tree(("#c2607f", "#ea8fa8", "#ffc9d3"))]
    return sheet([*trees, bush(), house(RED), house(BLUE)], 5)


def people() -> Image.Image:
    """A row for each: se, sw, ne and nw, and for the dog e and w, each standing and in two steps."""
    tiles: list[Image.Image] = []
    for colours in PEOPLE:
        for body in (FRONT, BACK):
            frames = [drawn(f"{body},{legs}", colours, (16, 24)) for legs in LEGS]
            tiles += [*frames, *map(ImageOps.mirror, frames)]
    frames = [drawn(f"{DOG},{paws}", {"c": WOOD[2], "r": WOOD[0]}, (16, 24)) for paws in PAWS]
    return sheet([*tiles, *frames, *map(ImageOps.mirror, frames)], 12)


def crate() -> Image.Image:
    image, pen = blank(32, 32)
    pen.polygon([(4, 12), (15, 17), (15, 29), (4, 24)], WOOD[1])
    pen.polygon([(16, 17), (27, 12), (27, 24), (16, 29)], WOOD[0])
    pen.polygon([(15, 6), (16, 6), (27, 11), (16, 17), (15, 17), (4, 11)], WOOD[2])
    pen.line([(5, 14), (14, 27)], WOOD[2])
    pen.line([(17, 27), (26, 14)], WOOD[1])
    return outlined(image)


def plate(colour: str) -> Image.Image:
    image, pen = blank(32, 32)
    pen.polygon([(15, 19), (16, 19), (26, 24), (16, 29), (15, 29), (5, 24)], colour)
    return outlined(image)


def gate(is_open: bool) -> Image.Image:
    image, pen = blank(32, 32)
    for x in (8, 23) if is_open else range(8, 24, 3):
        pen.rectangle((x, 2 + x // 2, x + 1, 16 + x // 2), WHITE)
    if not is_open:
        pen.line([(8, 12), (24, 20)], RED, 2)
    return outlined(image)


def shadow() -> Image.Image:
    image, pen = blank(32, 32)
    pen.ellipse((10, 21, 21, 26), INK + "50")
    return image


def things() -> Image.Image:
    small = [drawn(ICONS[name], ICON_COLOURS, (32, 32), 10) for name in ("coin", "letter", "quest")]
    sign = drawn(
        "oooooooooo,owwwowwwwo,oooooooooo,owwowwwooo,oooooooooo,....oo....,....oo....,....oo....",
        ICON_COLOURS,
        (32, 32),
        7,
    )
    return sheet([crate(), plate(STONE[1]), plate(YELLOW), gate(False), gate(True), sign, shadow(), *small], 5)


def icon(name: str) -> Image.Image:
    rows = ICONS[name].count(",") + 1
    return drawn(ICONS[name], ICON_COLOURS, (12, 12), (12 - rows) // 2)


def _write(make: Callable[[], Image.Image], path: Path) -> None:
    make().save(path, optimize=True)


def outputs() -> list[Output]:
    pictures: dict[str, Callable[[], Image.Image]] = {
        "tilesets/land": land,
        "tilesets/scenery": scenery,
        "looks/people": people,
        "looks/things": things,
        "ui/window_icon": lambda: icon("letter").resize((96, 96), Image.Resampling.NEAREST),
        **{f"ui/icons/{name}": partial(icon, name) for name in ICONS},
    }
    return [
        File(f"pixel_starter/{name}.png", partial(_write, make), ["pixel_starter.py"])
        for name, make in pictures.items()
    ]

"""A picture of what was just built, to judge it by."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw

from kit.sprite import Sprite
from kit.studio import CACHE

WIDTH, GAP, LABEL_HEIGHT = 1600, 8, 14
BACKDROP = "#86a868"


def contact_sheet(title: str, tiles: Mapping[str, Mapping[str, Sprite]]) -> Path:
    """Every frame of every tile, standing on its shadow."""
    placed = []
    x = y = shelf = 0
    for tile, pictures in tiles.items():
        shadow = pictures.get(f"{tile}-shadow")
        for name, sprite in pictures.items():
            if sprite is shadow:
                continue
            image = (sprite.over(shadow) if shadow else sprite).image()
            label = name if name == tile else ""
            width = max(image.width, 5 * len(label))
            if x and x + width > WIDTH:
                x, y, shelf = 0, y + shelf, 0
            placed.append((label, image, x, y))
            x, shelf = x + width + GAP, max(shelf, image.height + LABEL_HEIGHT + GAP)
    sheet = Image.new("RGBA", (WIDTH, y + shelf), BACKDROP)
    for label, image, x, y in placed:
        sheet.alpha_composite(image, (x, y + LABEL_HEIGHT))
        ImageDraw.Draw(sheet).text((x, y), label, fill="black")
    path = CACHE / "previews" / f"{title}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.convert("RGB").save(path, compress_level=1)
    return path

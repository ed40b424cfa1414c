"""The player's character in a red hat: the finished sheets, dyed. Build it after them."""

import xml.etree.ElementTree as xml
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation, label, sum_labels

from kit import palette as p
from kit.noise import smoothstep
from kit.output import Output, Request, Stamp, read_sources
from kit.sprite import save_png
from kit.studio import ASSETS

RED_HAT = p.rgb("#cc2c3c")
SHEETS = ("", "_gliding", "_moves", "_rowing", "_unlit", "_unlit_moves", "_unlit_rowing")


def dyed(image: Image.Image) -> Image.Image:
    """The trousers have the hat's hue but are darker, so only patches of blue that hold bright pixels are dyed."""
    pixels = np.asarray(image.convert("RGBA")) / 255
    hue, saturation, value = np.moveaxis(np.asarray(image.convert("RGBA").convert("RGB").convert("HSV")) / 255, -1, 0)
    degrees = hue * 360
    blue = smoothstep(190, 200, degrees) * smoothstep(275, 250, degrees) * smoothstep(0.04, 0.14, saturation)
    cloth = (blue > 0.5) & (saturation > 0.4) & (pixels[..., 3] > 0.5)
    patches, count = label(binary_dilation(cloth, iterations=2))
    is_hat = sum_labels(cloth & (value > 0.5), patches, np.arange(count + 1)) > 30
    share = blue * binary_dilation(is_hat[patches], iterations=2)
    high, low = pixels[..., 2], pixels[..., :3].min(axis=-1)
    # The grey under the dye is kept in pale pixels, which blend the hat into its band.
    grey = low * (1 - 0.6 * smoothstep(0.2, 0.55, saturation))
    dye = (np.array(RED_HAT) - min(RED_HAT)) / np.ptp(RED_HAT)
    red = grey[..., None] + (high + (high - low) * 0.5 - grey)[..., None] * dye
    pixels[..., :3] += (np.clip(red, 0, 1) - pixels[..., :3]) * share[..., None]
    return Image.fromarray(np.rint(pixels * 255).astype(np.uint8))


@dataclass(frozen=True)
class Dyed:
    """A copy of a sheet in looks/, with "red_" before the names of its files, look and tiles."""

    original: str

    @property
    def path(self) -> str:
        return f"looks/red_{self.original}.tsx"

    def build(self, request: Request) -> str | None:
        if not request.wants(Path(self.path).stem):
            return None
        tileset, picture = (ASSETS / "looks" / f"{self.original}.{kind}" for kind in ("tsx", "png"))
        stamp = Stamp(self.path, [tileset.read_bytes(), picture.read_bytes(), *read_sources(["characters/red_hat.py"])])
        if stamp.is_fresh() and not request.force:
            return None
        save_png(dyed(Image.open(picture)), stamp.output.with_suffix(".png"))
        root = xml.parse(tileset).getroot()
        names = [(node, "value") for node in root.iter("property") if node.get("name") in ("look", "name")]
        for node, key in [(root, "name"), *((image, "source") for image in root.iter("image")), *names]:
            node.set(key, "red_" + node.attrib[key])
        stamp.output.write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
        stamp.save()
        return "written"


def outputs() -> list[Output]:
    return [Dyed(f"lamplighter{suffix}") for suffix in SHEETS]

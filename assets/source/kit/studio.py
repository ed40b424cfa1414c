"""Turns meshes into sprites: framed from their bounds, many to a render, and each rendered only once."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image

from kit.mesh import Mesh
from kit.palette import rgb
from kit.shapes import polygon
from kit.sprite import PIXELS_PER_HEIGHT, Sprite, project, unproject

SOURCE = Path(__file__).resolve().parent.parent
ASSETS = SOURCE.parent
CACHE = Path(os.environ.get("LANTERNWAKE_ART_CACHE", SOURCE / ".cache"))

# Raise this after a change to the light, the materials or the shadows: it makes everything stale.
STUDIO_VERSION = 1
SAMPLES, DRAFT_SAMPLES = 12, 3
MARGIN = 3
PAGE_WIDTH, PAGE_HEIGHT, PAGE_SHOTS = 768, 768, 40
AWAY_FROM_CAMERA = -np.array([np.sqrt(3 / 8), np.sqrt(3 / 8), 0.5])
FLOOR_COLOUR = rgb("#9890a0")


@dataclass(frozen=True, eq=False)
class Shot:
    """A mesh to render. The floor, at this height, hides what lies under it and bounces light; None leaves it out."""

    mesh: Mesh
    floor: float | None = 0.0

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(f"{STUDIO_VERSION} {self.floor} {self.mesh.digest()}".encode()).hexdigest()[:24]

    @cached_property
    def frame(self) -> tuple[int, int, int, int]:
        """Left, top, width and height in pixels from the origin."""
        pixels = project(self.mesh.visible().points)
        low, high = np.floor(pixels.min(axis=0)) - MARGIN, np.ceil(pixels.max(axis=0)) + MARGIN
        return int(low[0]), int(low[1]), int(high[0] - low[0]), int(high[1] - low[1])

    def staged(self) -> Mesh:
        if self.floor is None:
            return self.mesh
        left, top, width, height = self.frame
        level = self.floor - 0.004
        corners = np.array([(0, 0), (width, 0), (width, height), (0, height)])
        ground = unproject(corners + np.array([left, top + level * PIXELS_PER_HEIGHT]))
        return self.mesh + polygon([(x, y, level) for x, y in ground], FLOOR_COLOUR).finish("cutter")


def _file(shot: Shot, draft: bool) -> Path:
    final = CACHE / "renders" / f"{shot.key}.png"
    return final.with_suffix(".draft.png") if draft and not final.exists() else final


def is_rendered(shot: Shot) -> bool:
    return _file(shot, draft=False).exists()


def _pages(shots: list[Shot]) -> Iterator[list[tuple[Shot, int, int]]]:
    """Packs frames onto shelves, because starting a render costs more than a small sprite does."""
    page: list[tuple[Shot, int, int]] = []
    x = y = shelf = 0
    for shot in sorted(shots, key=lambda shot: -shot.frame[3]):
        width, height = shot.frame[2:]
        if x and x + width > PAGE_WIDTH:
            x, y, shelf = 0, y + shelf, 0
        # An empty pixel costs the denoiser as much as a full one.
        if page and (y + height > PAGE_HEIGHT or len(page) == PAGE_SHOTS or (y == 0 and height < shelf * 0.6)):
            yield page
            page, x, y, shelf = [], 0, 0, 0
        page.append((shot, x, y))
        x, shelf = x + width, max(shelf, height)
    if page:
        yield page


def _render_page(page: list[tuple[Shot, int, int]], draft: bool) -> None:
    from kit.cycles import trace  # Blender is slow to load, and most builds render nothing.

    width = max(x + shot.frame[2] for shot, x, _ in page)
    height = max(y + shot.frame[3] for shot, _, y in page)
    models, depth = [], 0.0
    for shot, x, y in page:
        ground = unproject(np.array([x - shot.frame[0] - width / 2, y - shot.frame[1] - height / 2]))
        # Spaced out along the line of sight, models share a picture but not their shadows.
        models.append((shot.staged(), np.array([*ground, 0]) + AWAY_FROM_CAMERA * depth))
        depth += 14 + max(shot.frame[2:]) / 12
    pixels = trace(models, width, height, DRAFT_SAMPLES if draft else SAMPLES, denoise=not draft)
    for shot, x, y in page:
        path = _file(shot, draft)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.png")
        Image.fromarray(pixels[y : y + shot.frame[3], x : x + shot.frame[2]]).save(partial, compress_level=1)
        partial.replace(path)


def render(models: Sequence[Mesh | Shot], draft: bool = False) -> list[Sprite]:
    """One sprite for each model. Pass them all in one call. For a close-up, scale the mesh."""
    shots = [model if isinstance(model, Shot) else Shot(model) for model in models]
    missing = {shot.key: shot for shot in shots if not _file(shot, draft).exists()}
    for page in _pages(list(missing.values())):
        _render_page(page, draft)
    return [
        Sprite(np.array(Image.open(_file(shot, draft))), -shot.frame[0], -shot.frame[1]).trimmed() for shot in shots
    ]

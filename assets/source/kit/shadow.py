"""Cast shadows, projected and blurred rather than traced."""

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import gaussian_filter

from kit.mesh import FINISHES, Mesh
from kit.palette import SHADOW
from kit.sprite import Sprite, project

# How far the studio's sun throws the shadow of a point one unit high.
THROW = np.array([0.187, -0.881])
CAST_OPACITY, CONTACT_OPACITY = 0.33, 0.3
CONTACT_HEIGHT = 0.22
PADDING = 16
# Shadows are soft, so they are drawn at half size.
SHRINK = 2


def _flattened(corners: np.ndarray, throw: np.ndarray, floor: float) -> np.ndarray:
    ground = corners[..., :2] + np.maximum(corners[..., 2:] - floor, 0) * throw
    return project(np.concatenate([ground, np.full_like(ground[..., :1], floor)], axis=-1))


def _coverage(triangles: np.ndarray, size: np.ndarray, blur: float) -> np.ndarray:
    image = Image.new("L", (int(size[0]), int(size[1])))
    pen = ImageDraw.Draw(image)
    for triangle in triangles.reshape(-1, 6).tolist():
        pen.polygon(triangle, fill=255)
    return gaussian_filter(np.asarray(image.reduce(SHRINK), np.float32) / 255, (blur * 0.6 / SHRINK, blur / SHRINK))


def cast_shadow(mesh: Mesh, floor: float = 0.0) -> Sprite:
    """The sun's shadow, crisp near the ground and softer from higher up, with a dark rim where the mesh stands."""
    corners = mesh.where(mesh.finishes < FINISHES.index("glass")).corners
    corners = corners[corners[..., 2].max(axis=1) > floor]
    heights = corners[..., 2].min(axis=1) - floor
    cast = _flattened(corners, THROW, floor)
    contact = _flattened(corners[heights < CONTACT_HEIGHT], THROW * 0, floor)
    everything = np.concatenate([cast, contact]).reshape(-1, 2)
    low = np.floor(everything.min(axis=0)) - PADDING
    size = np.ceil((everything.max(axis=0) + PADDING - low) / SHRINK) * SHRINK
    near = _coverage(cast[heights < 0.7] - low, size, 1.8)
    far = _coverage(cast[heights >= 0.7] - low, size, 3.6)
    light = (1 - CAST_OPACITY * np.maximum(near, far)) * (1 - CONTACT_OPACITY * _coverage(contact - low, size, 6))
    alpha = Image.fromarray((1 - light).astype(np.float32)).resize(
        (int(size[0]), int(size[1])), Image.Resampling.BILINEAR
    )
    rgba = np.full((int(size[1]), int(size[0]), 4), (*SHADOW, 0))
    rgba[..., 3] = np.asarray(alpha)
    return Sprite.of(rgba, -int(low[0]), -int(low[1])).trimmed()

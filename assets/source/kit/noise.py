"""Seeded smooth noise over arrays of points."""

import itertools

import numpy as np


def hashed(cells: np.ndarray, seed: int = 0) -> np.ndarray:
    """A value in -1..1 for each row of integers."""
    state = np.full(cells.shape[:-1], (seed * 7919 + 13) & 0xFFFFFFFF, np.uint32)
    for axis in range(cells.shape[-1]):
        state = (state ^ cells[..., axis].astype(np.int64).astype(np.uint32)) * np.uint32(0x9E3779B1)
        state ^= state >> np.uint32(15)
    state *= np.uint32(0x85EBCA6B)
    return (state >> np.uint32(8)).astype(np.float32) / 2**23 - 1


def noise(points: np.ndarray, seed: int = 0, period: int | None = None) -> np.ndarray:
    """Value noise in -1..1 with features one unit wide, in as many dimensions as the last axis has."""
    base = np.floor(points).astype(np.int64)
    blend = (points - base).astype(np.float32)
    blend = blend * blend * (3 - 2 * blend)
    total = np.zeros(points.shape[:-1], np.float32)
    for corner in itertools.product((0, 1), repeat=points.shape[-1]):
        cells = base + corner
        value = hashed(cells % period if period else cells, seed)
        for axis, far in enumerate(corner):
            value *= blend[..., axis] if far else 1 - blend[..., axis]
        total += value
    return total


def smoothstep(low: float, high: float, value: np.ndarray) -> np.ndarray:
    share = np.clip((value - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)

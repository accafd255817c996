"""Proposing the walls and the rock of a straightened map."""

import numpy as np
from PIL import Image

from adventures.tracing.outline import Outline as Outline
from adventures.tracing.outline import regions, written
from tqt.dungeon.model.grid import Square

PIXELS = 20


def propose(straight: Image.Image, size: tuple[int, int]) -> Outline:
    width, height = size
    small = straight.convert("L").resize((width * PIXELS, height * PIXELS))
    grey = np.log(np.asarray(small, float) + 20)
    ridges = []
    for plane in (grey, grey.T):
        rows = np.median(plane.reshape(-1, PIXELS, plane.shape[1]), axis=1)
        lines = rows[:, PIXELS // 2 : -PIXELS // 2].reshape(
            len(rows), len(rows.T) // PIXELS - 1, PIXELS
        )
        ridges.append(lines.max(axis=2) - lines[..., 5:-5].min(axis=2))
    east, south = ridges[0], ridges[1].T
    labels = regions(east > 0.6, south > 0.6)
    lined = np.bincount(labels[:, 1:][(east > 0.04) & (east <= 0.6)], minlength=labels.size)
    plain = np.bincount(labels[:, 1:][east <= 0.04], minlength=labels.size)
    tone = np.median(grey.reshape(height, PIXELS, width, PIXELS), axis=(1, 3))
    floor = (lined >= plain)[labels] & (tone > tone.max() - 0.8)
    return written(floor, east > 0.6, south > 0.6)


def rock(straight: Image.Image, size: tuple[int, int]) -> set[Square]:
    rows = propose(straight, size).map
    return {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}

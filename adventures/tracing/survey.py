"""What is drawn on each square of an aligned map, and on each edge between two squares."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from adventures.tracing.aligning import HALF, PIXELS, brightness, by_edge, profiles
from adventures.tracing.arrays import Flags, Floats, ranked, ridges, smoothed, typical


@dataclass(frozen=True)
class Edges:
    """Those on the east of each square but the last in a row. The southern ones are transposed."""

    ink: Floats
    """0 for the grid's line or none, and 1 for this map's usual wall."""
    cover: Floats
    """On the same scale, how much is drawn on or right beside it, all the way along."""
    flank: Floats
    """On the same scale, how much stands out from both its sides, as a door does."""
    line: Floats
    """The contrast of a thin line there, dark or light."""


@dataclass(frozen=True)
class Survey:
    edges: tuple[Edges, Edges]
    colour: Floats
    """Each square's brightness, redness and blueness, on a log scale."""
    grain: Floats
    """How much fine detail, such as hatching, each square has."""
    thing: Flags
    """The squares with a figure, a letter, furniture or hatching on them."""


def survey(image: Image.Image) -> Survey:
    plane = brightness(image)
    grey = np.asarray(image.convert("L"), np.float32)
    if _has_light_walls(grey):
        grey = grey.max() - grey + 40
    grey += 8
    patches = _patches(grey)
    paper = ranked(patches.reshape(*patches.shape[:2], -1), 0.85)
    grain = _grain(plane)
    rough = grain > max(0.1, 2 * typical(grain, 0.1))
    raw = _darkness(grey, paper), _darkness(grey.T, paper.T)
    grid, wall = _levels(raw[0][0], raw[1][0].T, rough)
    span = wall - grid
    east, south = (
        Edges((ink - grid) / span, (cover - grid) / span, flank / wall, _line(lines))
        for (ink, cover, flank), lines in zip(raw, (plane, plane.T), strict=True)
    )
    coarse = smoothed(patches, 1, 2, 3)[..., 1:-1, 1:-1].reshape(*paper.shape, -1)
    thing = np.maximum(np.ptp(coarse, axis=2), paper - coarse.min(axis=2)) / paper > 0.25 * wall
    channels = [_patches(np.asarray(band, np.float32) + 24) for band in image.split()]
    red, green, blue = (np.log(each.mean(axis=(2, 3))) for each in channels)
    colour = np.stack([(red + 2 * green + blue) / 4, red - green, blue - green], axis=-1)
    return Survey((east, south), colour, grain, thing | rough)


def _grain(plane: Floats) -> Floats:
    middles = _middles(smoothed(plane, 1, 0))
    down = abs(middles[..., 2:, 1:-1] - middles[..., :-2, 1:-1])
    across = abs(middles[..., 1:-1, 2:] - middles[..., 1:-1, :-2])
    return ranked((down + across).reshape(*middles.shape[:2], -1), 0.5)


def _middles(plane: Floats) -> Floats:
    """Each square's pixels, clear of any wall around it."""
    squares = plane.reshape(len(plane) // PIXELS, PIXELS, -1, PIXELS)
    return squares[:, 4:-4, :, 4:-4].transpose(0, 2, 1, 3)


def _patches(plane: Floats) -> Floats:
    """Each square's middle as eight by eight."""
    middles = _middles(plane)
    halved = middles[..., ::2, :] + middles[..., 1::2, :]
    return np.asarray((halved[..., ::2] + halved[..., 1::2]) / 4)


def _has_light_walls(grey: Floats) -> bool:
    """Whether the boldest wide lines are lighter than what lies on both sides."""
    found = [by_edge(ridges(smoothed(profiles(each), 1, 1), 5)) for each in (grey, grey.T)]
    lines = np.concatenate([each[..., HALF - 1 : HALF + 1].mean(axis=2).ravel() for each in found])
    return typical(lines, 0.97) > max(25, -1.5 * typical(lines, 0.03))


def _darkness(grey: Floats, paper: Floats) -> tuple[Floats, Floats, Floats]:
    """The share of the paper's light that is lost: on each edge, near it, and on both sides."""
    strips = by_edge(grey.reshape(len(paper), PIXELS, -1))[:, 1:-1]
    # A wall lies on both sides of its line, as the rim of a table does not.
    core = np.maximum(*(strips[..., at : at + 2].mean(axis=3) for at in (HALF - 2, HALF)))
    ink = 1 - ranked(core, 0.6, axis=1) / np.maximum(paper[:, :-1], paper[:, 1:])
    near = strips[..., HALF - 5 : HALF + 5]
    darkest = (near[..., 1:] + near[..., :-1]).min(axis=3) / 2
    cover = 1 - ranked(darkest, 0.75, axis=1) / np.minimum(paper[:, :-1], paper[:, 1:])
    middle = strips[:, 6:-6].mean(axis=1)
    left = middle[..., HALF - 6 : HALF - 3].min(axis=2) / paper[:, :-1]
    right = middle[..., HALF + 3 : HALF + 6].min(axis=2) / paper[:, 1:]
    return ink, cover, 1 - np.maximum(left, right)


def _levels(east: Floats, south: Floats, rough: Flags) -> tuple[float, float]:
    """The darkness of the grid's lines, which alone often meet in fours, and that of a wall."""
    crossings = np.minimum(np.minimum(east[:-1], east[1:]), np.minimum(south[:, :-1], south[:, 1:]))
    grid = min(
        0.5, max(0, typical(crossings[~rough[1:, 1:]] if rough.mean() < 0.8 else crossings, 0.85))
    )
    least = grid + max(0.15, 0.25 * grid)
    inks = np.concatenate([east.ravel(), south.ravel()])
    wall = typical(inks[inks > least], 0.7)
    return grid, max(typical(inks[inks > (grid + wall) / 2]), grid + 0.25)


def _line(plane: Floats) -> Floats:
    rows = profiles(plane)
    found = by_edge(ridges(smoothed(rows, 1, 1), 3))
    return np.asarray(abs(found[..., HALF - 1 : HALF + 1].mean(axis=2)))

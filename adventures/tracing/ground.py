"""Telling rock from floor.

Books draw rock blank, shaded, hatched or black. So the map is cut into stretches of one look, and
rock is the look that has no doors, no things and perhaps no grid, where others have them.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from adventures.tracing.arrays import Flags, Floats, Labels, regions, smoothed, typical
from adventures.tracing.survey import Survey

T = TypeVar("T", bound=np.generic)
Both = tuple[Flags, Flags]
"""For the edges of `Survey.edges`."""

# A change of colour from one square to the next that is not just the light.
STEP = 0.1
MOST_LOOKS = 40
# More than this share is a misreading, and all floor is easier to mend than all rock.
MOST_ROCK = 0.97


def rock_of(found: Survey, walls: Both, doors: Both) -> Flags:
    look = np.concatenate([found.colour, 1.5 * found.grain[..., None]], axis=2)
    rooms = regions(walls[0], walls[1].T)
    hatched = _hatched(found, rooms, walls, doors)
    thing = found.thing & ~hatched
    east, south = (
        ~wall
        & ~(busy[:, 1:] | busy[:, :-1])
        & (abs(np.diff(each, axis=1)).max(axis=2, initial=0) < STEP)
        for wall, busy, each in zip(walls, _both(thing | hatched), _both(look), strict=True)
    )
    look[..., 0] -= _light(look[..., 0], (east, south))
    labels = np.where(hatched, rooms + rooms.size, regions(~east, ~south.T))
    plain = (np.bincount(labels.ravel())[labels] > 2) | (_is_solid(look, labels) & ~thing)
    # What is left joins the stretch that it stands in, or is a stretch with all that is walled in.
    joined, reached = _spread(labels, plain, walls)
    labels = np.where(reached, joined, rooms + 2 * rooms.size)
    labels = np.unique(labels, return_inverse=True)[1].reshape(labels.shape)
    rulings = _rulings(found, (east, south))
    rock = (_odds(labels, plain | ~reached, look, thing, doors, rulings) > 0)[labels] | hatched
    # A thing between rock and floor stands on the floor.
    rock &= ~_spread(labels, ~rock, walls, within=thing & ~plain)[1]
    rock &= ~_is_furniture(rock, walls)
    return rock if rock.mean() < MOST_ROCK else np.zeros_like(rock)


def _odds(
    labels: Labels, plain: Flags, look: Floats, thing: Flags, doors: Both, rulings: list[Both]
) -> Floats:
    """The log odds that each stretch is rock."""

    def total(values: Floats | Flags) -> Floats:
        return np.bincount(labels.ravel(), values.ravel())

    area, bare = total(np.ones(labels.shape)), total(plain)
    looks = np.stack([total(look[..., n] * plain) / bare for n in range(4)], axis=1)
    ruled, unruled = (total(_beside(each)) / 2 for each in rulings)
    kinds = _kinds(looks, bare, (ruled + 1) / (ruled + unruled + 2), ruled + unruled)

    def pooled(values: Floats) -> Floats:
        return np.bincount(kinds, values)[kinds]

    # A stretch, or all of one look, with fewer signs of use than its area should have is rock.
    ways_in = total(_beside(doors))
    signs = ways_in + total(thing) / 2
    rate = min(0.15, 1.5 * signs.sum() / area.sum())
    rim = np.ones(labels.shape, bool)
    rim[1:-1, 1:-1] = False
    # On squared paper, nothing but its emptiness shows what is outside.
    is_outside = (total(rim) > 0) & (ways_in == 0) & (doors[0].sum() > 0)
    odds = (area * rate - 2.3 * signs).clip(-2, np.where(is_outside, 6, 2)) - 1
    odds += 1.5 * (pooled(area) * rate - 2.3 * pooled(signs)).clip(-1.5, 2)
    # Where some floor is ruled, what is not is rock. If much is not, what is ruled is floor.
    if (ruled * (ruled > 2 * unruled)).sum() >= 3:
        blank = _blankness(ruled, unruled) + _blankness(pooled(ruled), pooled(unruled))
        odds += blank.clip(-5 if area[blank > 3].sum() > 0.05 * area.sum() else 0)
    # Rock is darker than floor, or grainier.
    tone, grain = looks[:, 0], looks[:, 3]
    odds += (4 * (typical(tone[labels], 0.93) - tone - 0.3)).clip(0, 2.5)
    odds += (10 * (grain - typical(grain[labels], 0.1) - 0.15)).clip(0, 2.5)
    return np.where(total(thing) < 0.7 * area, odds, -1)


def _hatched(found: Survey, rooms: Labels, walls: Both, doors: Both) -> Flags:
    """The squares of hatched rock, which may be hatched only along its walls."""

    def total(labels: Labels, values: Floats | Flags) -> Floats:
        return np.bincount(labels.ravel(), values.ravel())[labels]

    by_wall = _beside(walls) > 0
    fringe = total(rooms, by_wall & found.thing)
    fringed = (fringe > 0.85 * total(rooms, by_wall)) & (
        total(rooms, _beside(doors)) <= fringe / 30
    )
    if fringed.sum() < 0.05 * fringed.size:
        fringed[:] = False
    # With no wall around it, hatching is known by being even, and wider than any furniture.
    east, south = (
        wall | ~(busy[:, 1:] & busy[:, :-1]) | (abs(np.diff(grain)) > 0.2 * grain[:, 1:])
        for wall, busy, grain in zip(walls, _both(found.thing), _both(found.grain), strict=True)
    )
    hatched = fringed | (total(regions(east, south.T), found.grain > 0.1) >= 20)
    # A painted floor is as busy, but is ruled, and what is plain around it has no doors.
    lines = _beside((found.edges[0].line > 0.05, found.edges[1].line > 0.05))
    ways_in = (_beside(doors) * ~found.thing).sum()
    is_painted = typical(lines[hatched]) >= 3 and ways_in < 0.02 * (~hatched).sum()
    return hatched & (not is_painted)


def _is_furniture(rock: Flags, walls: Both) -> Flags:
    """Where walls are drawn around the rock, a patch without them is a chasm or a carpet."""
    east, south = (each[:, 1:] != each[:, :-1] for each in _both(rock))
    shore, drawn = _beside((east, south)), _beside((east & walls[0], south & walls[1]))
    patches = regions(east, south.T)
    is_open = np.bincount(patches.ravel(), (drawn - 0.4 * shore).ravel()) < 0
    return np.asarray(is_open[patches] & (drawn.sum() > 0.8 * shore.sum()))


def _is_solid(look: Floats, labels: Labels) -> Flags:
    """The squares that are as dark as the largest dark stretch, if there is a large one."""
    dark = look[..., 0] < typical(look[..., 0], 0.93) - 0.3
    areas = np.bincount(labels[dark], minlength=1)
    if areas.max() < 12:
        return np.zeros(labels.shape, bool)
    return np.asarray(abs(look - look[labels == areas.argmax()].mean(axis=0)).max(axis=2) < STEP)


def _both(values: NDArray[T]) -> tuple[NDArray[T], NDArray[T]]:
    return values, values.swapaxes(0, 1)


def _beside(edges: Both) -> Floats:
    """How many of each square's edges are among these."""
    east, south = (np.pad(each, ((0, 0), (1, 1))).astype(float) for each in edges)
    return np.asarray(east[:, 1:] + east[:, :-1] + (south[:, 1:] + south[:, :-1]).T)


def _light(tone: Floats, alike: Both) -> Floats:
    """The lighting, added up from the slopes between squares of one look."""
    slopes = []
    for each, known in zip(_both(tone), alike, strict=True):
        weight = smoothed(known.astype(float), 1, 0, 1) if known.size else known
        slope = np.diff(each, axis=1) * known
        if known.size:
            slope = smoothed(slope, 1, 0, 1) / (weight + 0.02)
        slopes.append(np.diff(np.pad(slope, ((0, 0), (1, 1))), axis=1))
    # Poisson's equation, on a map that is mirrored so that it repeats without a jump.
    height, width = tone.shape
    bend = np.pad(slopes[0] + slopes[1].T, ((0, height), (0, width)), "symmetric")
    down, across = (2 * np.cos(np.pi * np.arange(2 * n) / n) - 2 for n in tone.shape)
    divisor = down[:, None] + across
    divisor[0, 0] = np.inf
    return np.fft.ifft2(np.fft.fft2(bend) / divisor).real[:height, :width]


def _spread(
    labels: Labels, sources: Flags, walls: Both, within: Flags | None = None
) -> tuple[Labels, Flags]:
    """The sources' labels, carried a few squares where no wall stops them, and how far they got."""
    labels, reached = labels.copy(), sources.copy()
    allowed = ~sources if within is None else within
    for _step in range(6):
        for label, done, was, may, wall in zip(
            *map(_both, (labels, reached, reached.copy(), allowed)), walls, strict=True
        ):
            for here, there in ((np.s_[:, 1:], np.s_[:, :-1]), (np.s_[:, :-1], np.s_[:, 1:])):
                joins = may[here] & ~done[here] & was[there] & ~wall
                label[here][joins] = label[there][joins]
                done[here] |= joins
    return labels, reached


def _rulings(found: Survey, alike: Both) -> list[Both]:
    """Of the edges within stretches, those that show the grid's line, and those that do not."""
    lines = np.concatenate(
        [edges.line[each] for edges, each in zip(found.edges, alike, strict=True)]
    )
    least = max(0.012, 0.4 * typical(lines, 0.9))
    east, south = (edges.line > least for edges in found.edges)
    return [(east & alike[0], south & alike[1]), (~east & alike[0], ~south & alike[1])]


def _kinds(looks: Floats, area: Floats, ruled: Floats, edges: Floats) -> Labels:
    """Each stretch's kind: the number of the largest one that looks the same."""
    kinds = np.arange(len(area))
    free = np.ones(len(area), bool)
    for _kind in range(MOST_LOOKS):
        first = np.where(free, area, -1).argmax()
        same = free & (abs(looks - looks[first]).max(axis=1) < STEP)
        same &= (abs(ruled - ruled[first]) < 0.4) | (edges < 2)
        kinds[same] = first
        free &= ~same
    return kinds


def _blankness(ruled: Floats, unruled: Floats) -> Floats:
    """From -4 for many edges that all show a line, to 4 for many that show none."""
    return np.asarray((unruled - ruled) / (unruled + ruled + 2) * 4)

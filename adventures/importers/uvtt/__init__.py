"""Universal VTT maps: a picture, with lines for the walls and doors in it."""

import binascii
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, TypeGuard

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.formats import backdrops, files
from adventures.formats.errors import BadFile
from adventures.importers import entrances
from adventures.importers.draft import Draft
from adventures.importers.entrances import Entrance
from adventures.importers.goals import Goals
from adventures.importers.report import Imported, Report, only_named, place
from adventures.importers.uvtt import objects, portals, snapping
from adventures.importers.uvtt.ground import Ground
from adventures.importers.uvtt.regions import Links, Regions
from adventures.importers.uvtt.source import Source, load
from tqt.dungeon.checking.check import FULL_PARTY
from tqt.dungeon.checking.texts import excerpt
from tqt.dungeon.content import bundled
from tqt.dungeon.model.adventure import ROCK, Adventure, Backdrop
from tqt.dungeon.model.grid import Edge, Square, around, edge_between, sides

_NAME = re.compile(r"(?!data:)(?=.{1,2000}\Z).*[.:\\].*")
"""A path or an address, which has a character that base64 lacks."""


def recognises(document: object) -> TypeGuard[dict[str, Any]]:
    marks = ("resolution", "line_of_sight", "portals")
    if not isinstance(document, dict) or document.get("format") == files.FORMAT:
        return False
    return any(mark in document for mark in marks)


def read(document: dict[str, Any], title: str) -> Imported[Adventure]:
    report = Report()
    source = load(document, report)
    picture = _picture(source, report)
    more_walls, pillars = objects.sort_out(source, report)
    doorways = portals.doorways(source, report)

    # Walls stop at a portal, so only the two together close a room.
    lines = [*source.walls, *more_walls, *(portal.ends for portal in source.portals)]
    portal_edges = {edge for _portal, edges in doorways for edge in edges}
    walls = snapping.crossed(lines, source.size) | portal_edges
    openings = snapping.thresholds(walls, source.size)
    openings |= Regions(source.size, walls | openings).mouths(openings | portal_edges)
    regions = Regions(source.size, walls | openings)
    links = Links(regions)
    for edge in sorted(openings):
        links.join(edge)
    doors, windows = portals.hang(doorways, links, report)
    ways = [*doors, *sorted(e for e in openings if len(set(map(regions.at.get, sides(e)))) > 1)]
    marks = regions.marks(ways, Ground(picture), report)

    width, height = source.size
    draft = Draft([[marks.get((x, y), ROCK) for x in range(width)] for y in range(height)])
    for edge, state in doors.items():
        draft.add_door(edge, state)
    objects.raise_pillars(pillars, draft, report)
    inner = [edge for edge in walls - doors.keys() if all(s in marks for s in sides(edge))]
    adventure = replace(
        draft.adventure(title),
        walls=tuple(sorted(edge for edge in inner if _alike(marks, edge))),
        gaps=tuple(sorted(edge for edge in ways if edge in openings and not _alike(marks, edge))),
        picture=picture,
    )
    parts = _parts(draft, walls - doors.keys())
    starts = _entrances(parts[0], ways, regions) if parts else ()
    adventure = entrances.settle(adventure, starts, (), report)
    adventure = portals.bar(windows, adventure, draft.marks.keys(), report)
    _report_rest(source, bool(walls), parts[1:], report)
    return report.close(Goals(adventure, bundled(), report).from_the_map())


def _picture(source: Source, report: Report) -> Backdrop | None:
    if not source.image.strip():
        report.change(_("The file holds no picture, so the floor is plain stone."))
        return None
    if _NAME.fullmatch(name := source.image.strip()):
        report.drop("other", _("The picture “%s”") % excerpt(name, 100), only_named())
        return None
    try:
        # Some programs put a data: address before it.
        data = binascii.a2b_base64(source.image.rpartition(",")[2] + "==")
    except ValueError as error:
        raise BadFile(_("The map's picture is damaged: it is not base64.")) from error
    return backdrops.make(data, source.size, source.extent)


def _alike(marks: dict[Square, str], edge: Edge) -> bool:
    return len(set(map(marks.get, sides(edge)))) == 1


def _parts(draft: Draft, walls: set[Edge]) -> list[list[Square]]:
    """The stretches of floor that can be walked, the one with the most doors and room first."""
    left = draft.marks.keys() - draft.impassable
    parts = []
    for start in sorted(left):
        if start in left:
            left.remove(start)
            parts.append(part := [start])
            for square in part:
                for other in around(square):
                    if other in left and edge_between(square, other) not in walls:
                        left.remove(other)
                        part.append(other)
    landings = {square for edge in draft.doors for square in sides(edge)}
    return sorted(parts, key=lambda part: (landings.isdisjoint(part), -len(part)))


def _entrances(part: list[Square], ways: list[Edge], regions: Regions) -> Iterator[Entrance]:
    """By a way in, and inside if the party fits there. Failing that, low on the map."""
    floor = set(part)

    def is_outside(square: Square) -> bool:
        return square not in regions.at or regions.at[square].outside

    thresholds = [
        square
        for a, b in map(sides, ways)
        for inner, outer in ((a, b), (b, a))
        if inner in floor and is_outside(outer) and not is_outside(inner)
        for square in (inner, outer)
        if square in floor
    ]
    if thresholds:
        roomy = (s for s in thresholds if len(floor & {*regions.at[s].squares}) >= FULL_PARTY)
        best = next(roomy, thresholds[0])
        yield Entrance([best], _("The file marks no start, so it is by the way in at %(place)s."))
    rim = [square for square in part if any(other not in regions.at for other in around(square))]
    lowest = max(rim or part, key=lambda square: (square[1], -square[0]))
    yield Entrance([lowest], _("The file marks no start, so one was chosen at %(place)s."))


def _report_rest(source: Source, walled: bool, cut_off: list[list[Square]], report: Report) -> None:
    if not walled:
        report.change(_("No wall lies within the picture, so all of it is open ground."))
    pairs = [pair for line in source.walls for pair in pairwise(line)]
    if beyond := sum(not source.covers(a) and not source.covers(b) for a, b in pairs):
        what = _("Stretches of wall: %s") % beyond
        report.drop("other", what, _("They reach outside the picture, and were cut off there."))
    if source.lights:
        why = _("The game has no lighting. Any glow that is painted in the picture stays.")
        report.drop("other", _("Lights: %s") % source.lights, why)
    for part in cut_off:
        message = _("No way leads from the start to the floor at %s. Add a door in the editor.")
        report.change(message % place(part[0]))
    report.change(_("The format has no monsters, traps or secret doors. Add them in the editor."))

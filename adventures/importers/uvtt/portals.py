"""Doors and windows, which the format does not tell apart."""

from math import floor

from django.utils.translation import gettext as _

from adventures.importers.report import Report, place
from adventures.importers.uvtt import snapping
from adventures.importers.uvtt.regions import Links
from adventures.importers.uvtt.source import Point, Portal, Source
from tqt.dungeon.model.adventure import DoorState
from tqt.dungeon.model.grid import Edge

Doorway = tuple[Portal, list[Edge]]


def doorways(source: Source, report: Report) -> list[Doorway]:
    """The portals within the picture, with their edges. The closed ones come first."""
    found = []
    for portal in sorted(source.portals, key=lambda portal: not portal.closed):
        if source.covers(portal.middle):
            found.append((portal, snapping.doorway(portal, source.size)))
        else:
            what = _("Door or window at %s") % near(portal.middle)
            report.drop("doors", what, _("It lies outside the picture."))
    return found


def hang(doorways: list[Doorway], links: Links, report: Report) -> dict[Edge, DoorState]:
    """A portal that can be seen through is a window, unless it is the only way."""
    doors: dict[Edge, DoorState] = {}
    for portal, edges in doorways:
        where = near(portal.middle)
        needed = sum(map(links.join, edges))
        if not portal.closed and not needed:
            why = _("It can be seen through and there is another way round, so it is a wall.")
            report.drop("doors", _("Window or gate at %s") % where, why)
            continue
        report.count("doors")
        (ax, ay), (bx, by) = portal.ends
        if not portal.closed:
            report.change(_("The window or gate at %s is the only way: an open door.") % where)
        if min(abs(ax - bx), abs(ay - by)) > 0.2:
            report.change(_("The slanting door at %s was turned onto the grid.") % where)
        if len(edges) > 1:
            message = _("The wide door at %(place)s became %(n)s doors side by side.")
            report.change(message % {"place": where, "n": len(edges)})
        if any(edge in doors for edge in edges):
            report.change(_("Two doors at %s share an edge, and became one.") % where)
        for edge in edges:
            doors.setdefault(edge, "closed" if portal.closed else "open")
    return doors


def near(point: Point) -> str:
    return place((floor(point[0] + 0.01), floor(point[1] + 0.01)))

"""Doors and windows, which the format does not tell apart."""

from collections.abc import Set
from math import floor

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures.importers.report import Report, place
from adventures.importers.uvtt import snapping
from adventures.importers.uvtt.regions import Links
from adventures.importers.uvtt.source import Point, Portal, Source
from tqt.dungeon.model.adventure import Adventure, Door, DoorState
from tqt.dungeon.model.grid import Edge, Square, sides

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


def hang(
    doorways: list[Doorway], links: Links, report: Report
) -> tuple[dict[Edge, DoorState], list[Doorway]]:
    """The doors, and the windows: portals that can be seen through and are not the only way."""
    doors: dict[Edge, DoorState] = {}
    windows = []
    for portal, edges in doorways:
        where = near(portal.middle)
        needed = sum(map(links.join, edges))
        if not portal.closed and not needed:
            windows.append((portal, edges))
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
    return doors, windows


def bar(
    windows: list[Doorway], adventure: Adventure, ground: Set[Square], report: Report
) -> Adventure:
    """One with floor on both sides becomes bars that never open."""
    doors = {door.edge: door for door in adventure.doors}
    for portal, edges in windows:
        where = near(portal.middle)
        inner = [edge for edge in edges if edge not in doors and ground >= {*sides(edge)}]
        doors |= {edge: Door(edge, false=True, portcullis=True) for edge in inner}
        if inner:
            report.count("doors")
            report.rule(
                _("The window at %s lets sight and shots through, and never opens.") % where
            )
        else:
            why = _("It can be seen through and there is another way round, so it is a wall.")
            report.drop("doors", _("Window or gate at %s") % where, why)
    walls = tuple(edge for edge in adventure.walls if edge not in doors)
    return replace(adventure, doors=tuple(doors.values()), walls=walls)


def near(point: Point) -> str:
    return place((floor(point[0] + 0.01), floor(point[1] + 0.01)))

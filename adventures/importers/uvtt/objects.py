"""The outlines of things that block sight: a small one is a pillar, and any other a wall."""

from math import dist, floor

from django.utils.translation import gettext as _

from adventures.importers.draft import Draft, Unplaceable
from adventures.importers.report import Report
from adventures.importers.uvtt import snapping
from adventures.importers.uvtt.portals import near
from adventures.importers.uvtt.source import Line, Point, Source
from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.grid import around, edge_between

_SMALLEST, _LARGEST = 0.4, 2.5


def sort_out(source: Source, report: Report) -> tuple[list[Line], list[Line]]:
    """Those that count as walls, and those that stand as pillars."""
    walls, pillars = [], []
    for outline in filter(None, source.objects):
        middle, span = _measure(outline)
        is_pillar = span <= _LARGEST and dist(outline[0], outline[-1]) < _SMALLEST
        if not is_pillar and snapping.crossed([outline], source.size):
            walls.append(outline)
        elif not source.covers(middle):
            report.drop("props", _name(outline), _("It lies outside the picture."))
        elif is_pillar and span >= _SMALLEST:
            pillars.append(outline)
        else:
            report.drop("props", _name(outline), _("It is too small to block a square."))
    if walls:
        report.change(_("Long or large objects that block sight became walls: %s.") % len(walls))
    return walls, pillars


def raise_pillars(outlines: list[Line], draft: Draft, report: Report) -> None:
    for outline in outlines:
        x, y = _measure(outline)[0]
        squares = snapping.enclosed((*outline, outline[0]), (draft.width, draft.height))
        raised, why = False, _("It would block a door.")
        for square in squares or [(floor(x), floor(y))]:
            if any(edge_between(square, other) in draft.doors for other in around(square)):
                continue
            try:
                draft.add_prop(Prop("pillar", square))
                raised = True
            except Unplaceable as fault:
                why = str(fault)
        if raised:
            report.count("props")
            report.change(_("Small objects that block sight became pillars."))
        else:
            report.drop("props", _name(outline), why)


def _measure(outline: Line) -> tuple[Point, float]:
    """Its middle and its longer side."""
    xs, ys = zip(*outline, strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return middle, max(max(xs) - min(xs), max(ys) - min(ys))


def _name(outline: Line) -> str:
    return _("Object at %s") % near(_measure(outline)[0])

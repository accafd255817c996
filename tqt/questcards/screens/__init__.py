"""The three screens of Quest Cards: which regions each has, and for which audience."""

from tqt.engine.screen import EVERYBODY, Audience, Fragment, Region, Screen, Selection, Window
from tqt.questcards.screens import board, controls, panels
from tqt.questcards.view import View

REPLAYED = frozenset({"extent-slot", "spaces", "tokens", "card-slot", "turn-slot", "party"})


def _phase(window: Window[View], _selection: Selection) -> list[Fragment]:
    return [Fragment("phase", "status", "tables/phase.html", window.view().phase)]


PHASE = Region.of_fragments("phase", _phase)
PANELS = Region[View, Fragment].of_fragments(
    "panels", lambda w, s: panels.fragments(w, w.view(), s)
)
BOARD = Region[View, Fragment].of_fragments("board", lambda w, _s: board.fragments(w.view()))
TARGETS = Region[View, Fragment].of_fragments("targets", lambda w, _s: board.targets(w, w.view()))
CONTROLS = Region[View, Fragment].of_fragments(
    "controls", lambda w, s: controls.fragments(w, w.view(), s.menu)
)


def present(window: Window[View], selection: Selection) -> Screen:
    view, own = window.view(), Audience(window.viewer, selection)
    regions = [(PHASE, EVERYBODY), (PANELS, own)]
    if view.phase != "gathering":
        regions += [(BOARD, EVERYBODY), (TARGETS, own)]
    if view.phase == "playing":
        regions.append((CONTROLS, own))
    return Screen(window, selection, regions, f"{view.round} {view.band}")

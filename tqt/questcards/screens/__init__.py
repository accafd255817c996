"""The three screens of Quest Cards, as fragments of templates/questcards/."""

from tqt.engine.screen import Fragment, Screen, Selection, Window
from tqt.questcards.screens import board, controls, panels
from tqt.questcards.view import View

REPLAYED = frozenset({"extent-slot", "spaces", "tokens", "card-slot", "turn-slot", "party"})


def present(window: Window[View], selection: Selection) -> Screen:
    view = window.view()
    fragments = [Fragment("phase", "status", "tables/phase.html", view.phase)]
    fragments += panels.fragments(window, view, selection)
    if view.phase != "gathering":
        fragments += board.fragments(window, view)
    if view.phase == "playing":
        fragments += controls.fragments(window, view, selection.menu)
    return Screen(fragments, f"{view.round} {view.band}")

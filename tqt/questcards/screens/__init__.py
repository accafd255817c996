"""The three screens of Quest Cards, as fragments of templates/questcards/."""

from tqt.engine.screen import Fragment, Lens, Screen, Window
from tqt.questcards.screens import board, controls, panels
from tqt.questcards.view import View

REPLAYED = frozenset({"extent-slot", "spaces", "tokens", "card-slot", "turn-slot", "party"})


def present(window: Window[View], lens: Lens) -> Screen:
    view = window.view()
    fragments = [Fragment("phase", "status", "tables/phase.html", view.phase)]
    fragments += panels.fragments(window, view, lens)
    if view.phase != "gathering":
        fragments += board.fragments(window, view)
    if view.phase == "playing":
        fragments += controls.fragments(window, view, lens.menu)
    return Screen(fragments, f"{view.round} {view.band}")

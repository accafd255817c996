"""TseuQuesT's three screens, as fragments of templates/dungeon/."""

from tqt.dungeon.screens import board, panels
from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Screen, Selection, Window


def present(window: Window[View], selection: Selection) -> Screen:
    view = window.view(selection.selected)
    fragments = [Fragment("phase", "status", "tables/phase.html", view.phase)]
    fragments += (Fragment(p.symbol, "portraits", "art/portrait.svg", p) for p in view.portraits)
    if view.dark:
        fragments.append(panel("darkness", "lasting-slot", panels.Darkness(view.dark, view.points)))
    elif view.phase in ("playing", "ended"):
        fragments += board.fragments(window, view, selection)
    fragments += panels.fragments(window, view, selection)
    return Screen(fragments, f"{view.round} {view.turn}")

"""TseuQuesT's three screens, as fragments of templates/dungeon/."""

from tqt.dungeon.screens import board, panels
from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.view import View
from tqt.engine.screen import Fragment, Lens, Screen, Window


def present(window: Window[View], lens: Lens) -> Screen:
    view = window.view(lens.selected)
    fragments = [Fragment("phase", "status", "tables/phase.html", view.phase)]
    fragments += (Fragment(p.symbol, "portraits", "art/portrait.svg", p) for p in view.portraits)
    if view.dark:
        fragments.append(panel("darkness", "lasting-slot", (view.dark, view.points)))
    elif view.phase in ("playing", "ended"):
        fragments += board.fragments(window, view, lens)
    fragments += panels.fragments(window, view, lens)
    return Screen(fragments, f"{view.round} {view.turn}")

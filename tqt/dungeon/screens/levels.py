"""The links on the board, and the buttons of the levels. static/dungeon/levels.js shows one."""

from collections.abc import Iterator

from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    if view.links:
        yield Fragment("link-ends", "links", "dungeon/board/links.html", view.links)
    if view.levels:
        yield Fragment("levels", "levels-slot", "dungeon/panels/levels.html", view.levels)


REGION = Region.of_fragments("levels", _fragments)

"""What the EW's screen adds for following miniatures."""

from collections.abc import Iterator

from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    if not view.passed:
        yield panel("following", "following-slot", view.miniatures)


REGION = Region.of_fragments("following", _fragments)

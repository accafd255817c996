"""The last loose roll, under its buttons, since a long question pushes the tray off the screen."""

from collections.abc import Iterator

from tqt.dungeon.rules.basic.improvising.loose_dice import is_loose
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    if roll := next(filter(is_loose, reversed(window.tray)), None):
        yield Fragment("loose-roll", "loose-roll-slot", "dungeon/improvising/loose_roll.html", roll)


REGION = Region.of_fragments("loose-roll", _fragments)

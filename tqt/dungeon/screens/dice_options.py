"""The lobby's choices about fumbles, on the laptop."""

from collections.abc import Iterator

from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Region, Selection, Window


def _fragments(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    if view.dice and not view.passed and (window.viewer.is_master or window.viewer.hosts):
        yield panel("dice_options", "options-slot", view.dice, "dice-options")


REGION = Region.of_fragments("dice options", _fragments)

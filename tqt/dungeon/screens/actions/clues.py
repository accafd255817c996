"""Hints, one at a time. Which one is open belongs to the screen, so asking is no move."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.clues import CLUES, Clue
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment, Selection, Window

MENU = "clue-"


class Asked(Struct, frozen=True):
    clue: Clue | None
    """None when there are no more."""
    number: int


def fragments(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    yield panel("clue_button", "clue-slot", None)
    digits = selection.menu.removeprefix(MENU)
    if digits == selection.menu or not digits.isdecimal():
        return
    clues, number = window.view(CLUES).clues, int(digits)
    clue = clues[number] if number < len(clues) else None
    yield panel("clue", "menus", Asked(clue, number), f"menu-{selection.menu}")
    if clue and clue.square and not window.view().dark:
        yield Fragment("clue-mark", "overlay", "dungeon/board/clue.html", clue.square)

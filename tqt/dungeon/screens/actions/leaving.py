"""Leave asks first while an objective is open. It is the screen that asks, so no bot is asked."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.screens.buttons import Button, panel
from tqt.dungeon.views.goals import Goal
from tqt.dungeon.views.view import View
from tqt.engine.screen import Fragment
from tqt.engine.words import Message

VERB = MENU = "leave"


class Leaving(Struct, frozen=True):
    who: Message
    goals: tuple[Goal, ...]
    button: Button


def _left_undone(view: View, figure: str) -> tuple[Goal, ...]:
    """A secret objective does not count even on the EW's screen, which players may see."""
    if not (story := view.story):
        return ()
    return tuple(
        goal
        for goal in story.objectives
        if goal in story.unfinished
        or (not goal.secret and goal.aim and goal.aim.led and figure not in goal.aim.led)
    )


def _asks(view: View, button: Button) -> bool:
    return not button.barred and bool(_left_undone(view, button.subject))


def via_question(view: View, button: Button) -> Button:
    return replace(button, menu=MENU) if _asks(view, button) else button


def question(view: View, button: Button, opened: str) -> Iterator[Fragment]:
    if opened == MENU and _asks(view, button):
        who = next(token.name for token in view.tokens if token.id == button.subject)
        leaving = Leaving(who, _left_undone(view, button.subject), button)
        yield panel("leaving", "menus", leaving, f"menu-{MENU}")

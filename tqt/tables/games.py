"""The games that a table can hold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tqt.dungeon import screens as dungeon_screens
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.screens.picture import painter
from tqt.engine.dice import DiceMode
from tqt.engine.game import Game
from tqt.engine.screen import Lens, Screen, Window
from tqt.engine.words import Message, term
from tqt.engine.words import gettext_noop as _
from tqt.questcards import screens as card_screens
from tqt.questcards.game import QuestCards


@dataclass(frozen=True)
class GameKind:
    load: Callable[[bytes], Game[Any, Any]]
    """Builds the game from a table's stored scenario."""
    present: Callable[[Window[Any], Lens], Screen]
    pages: str
    """The folder of its master.html, phone.html and tv.html."""
    dice: tuple[DiceMode, ...]
    """The ways of rolling that it allows."""
    phones_act: bool
    """Whether they do at a new table."""
    host: Message
    """What the owner of the table is called, within a sentence."""
    figure: Message
    """What the holder of a seat plays."""
    painter: Callable[[Any, Any, str], Callable[[], bytes | None] | None] = lambda *_: None
    """Given the game, a view and a picture's name: what makes that WebP, if the view allows it."""


GAMES = {
    "tseuquest": GameKind(
        TseuQuesT.load,
        dungeon_screens.present,
        pages="dungeon",
        dice=("app", "real", "outcome"),
        phones_act=False,
        host=term(_("the Warlock")),
        figure=term(_("adventurer")),
        painter=painter,
    ),
    "questcards": GameKind(
        QuestCards.load,
        card_screens.present,
        pages="questcards",
        dice=("app", "real"),
        phones_act=True,
        host=term(_("the host")),
        figure=term(_("Character")),
    ),
}

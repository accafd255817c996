"""The games that a table can hold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tqt.dungeon import screens
from tqt.dungeon.game import TseuQuesT
from tqt.engine.game import Game
from tqt.engine.screen import Lens, Screen, Window


@dataclass(frozen=True)
class GameKind:
    load: Callable[[bytes], Game[Any, Any]]
    """Builds the game from a table's stored scenario."""
    present: Callable[[Window[Any], Lens], Screen]
    pages: str
    """The folder of its master.html, phone.html and tv.html."""


GAMES = {"tseuquest": GameKind(TseuQuesT.load, screens.present, "dungeon")}

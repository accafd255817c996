"""The games that a table can hold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import msgpack

from tqt.dungeon import screens
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.engine.game import Game
from tqt.engine.screen import Lens, Screen, Window


@dataclass(frozen=True)
class GameKind:
    load: Callable[[bytes], Game[Any, Any]]
    """Builds the game from a table's stored scenario."""
    present: Callable[[Window[Any], Lens], Screen]
    pages: str
    """The folder of its master.html, phone.html and tv.html."""


GAMES = {
    "tseuquest": GameKind(
        lambda scenario: TseuQuesT(msgpack.decode(scenario, type=Scenario)),
        screens.present,
        "dungeon",
    ),
}

"""A match at rest, and its stored form."""

import zlib
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct, field, msgpack

from tqt.engine.dice import Chance
from tqt.engine.events import Event
from tqt.engine.game import Game
from tqt.engine.prompts import Prompt
from tqt.engine.runner import Script
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

S = TypeVar("S")

FORMAT = 1

NEWER = phrase("save.newer", _("It was saved by a newer version of tqt."))
DAMAGED = phrase("save.damaged", _("It is damaged: %(cause)s"))


class Action(Struct, Generic[S]):
    """All that is needed to run an action again."""

    before: S
    draws: int
    label: Message
    script: Script


class Pending(Action[S], Generic[S]):
    """An action that waits for an answer."""

    prompt: Prompt
    logged: int
    """How many of its events are in the log already."""


class Save(Struct, Generic[S]):
    format: int
    version: int
    state: S
    chance: Chance
    stamps: dict[str, int] = field(default_factory=dict)
    """Per seat, how many of its commands were accepted. Unlike a revision, it betrays nothing."""
    tray: tuple[Event, ...] = ()
    """The dice of the last action that rolled any."""
    pending: Pending[S] | None = None
    last: Action[Raw] | None = None
    """The action just finished, if it rolled dice, for as long as it can be amended.

    Few are, so the state before it stays encoded, in a tenth of the memory.
    """
    loose: tuple[Event, ...] = ()
    """Dice rolled apart from the game: for each audience, unless it has seen a later roll."""
    loose_count: int = 0
    """How many such rolls there have been."""


class UnreadableSave(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message.key)
        self.message = message


def dump(save: Save[Any]) -> bytes:
    return zlib.compress(msgpack.encode(save), 1)


def load(game: Game[S, Any], blob: bytes) -> Save[S]:
    try:
        data = msgpack.decode(zlib.decompress(blob))
        if data["format"] > FORMAT or data["version"] > game.version:
            raise UnreadableSave(NEWER())
        for version in range(data["version"], game.version):
            data["state"] = game.upgrade(data["state"], version)
            for action in filter(None, (data["pending"], data.get("last"))):
                action["before"] = game.upgrade(action["before"], version)
        data["version"] = game.version
        if last := data.get("last"):
            last["before"] = Raw(msgpack.encode(msgspec.convert(last["before"], game.state_type)))
        save: Save[S] = msgspec.convert(data, Save[game.state_type])  # type: ignore[name-defined]
    except (
        zlib.error,
        msgspec.DecodeError,
        AttributeError,
        KeyError,
        TypeError,
        ValueError,
    ) as error:
        raise UnreadableSave(DAMAGED(cause=str(error))) from error
    return save


class _Versioned(Struct):
    version: int


def read_scenario(stored: bytes, kind: type[S], newest: int) -> S:
    """A table's own copy of what it plays, which carries a version of its own."""
    try:
        if msgpack.decode(stored, type=_Versioned).version > newest:
            raise UnreadableSave(NEWER())
        return msgpack.decode(stored, type=kind)
    except msgspec.DecodeError as error:
        raise UnreadableSave(DAMAGED(cause=str(error))) from error

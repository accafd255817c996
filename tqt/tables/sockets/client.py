"""One open socket: who is looking, and the messages that wait to be sent."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from tqt.engine.commands import Reason
from tqt.engine.match import Match
from tqt.engine.screen import Role, Selection
from tqt.tables.publishing.page import Page
from tqt.tables.publishing.rendering import words
from tqt.tables.sockets import protocol
from tqt.tables.sockets.protocol import Refused, Update

BACKLOG = 256
BACKLOG_CHARACTERS = 2_000_000


class Outbox:
    """Messages to send, and perhaps last a code to close with.

    It has one reader. An `asyncio.Queue` would take 3 KB for each socket, even when empty.
    """

    def __init__(self) -> None:
        self.characters = 0
        self._items: list[str | int] = []
        self._filled: asyncio.Future[None] | None = None

    def qsize(self) -> int:
        return len(self._items)

    def put_nowait(self, item: str | int) -> None:
        self.characters += len(str(item))
        self._items.append(item)
        if self._filled and not self._filled.done():
            self._filled.set_result(None)

    def get_nowait(self) -> str | int:
        item = self._items.pop(0)
        self.characters -= len(str(item))
        return item

    async def get(self) -> str | int:
        if not self._items:
            self._filled = asyncio.get_running_loop().create_future()
            await self._filled
        return self.get_nowait()


class Suggestion(NamedTuple):
    match: Match[Any, Any]
    """It is stale once the table has another."""
    plan: Any


class Client:
    def __init__(self, role: Role, device: int | None, language: str) -> None:
        self.selection = Selection(role)
        self.device = device
        self.preview = False
        self.session: str | None = None
        """The sign-in that let it in, if no device did."""
        self.tv = ""
        """The id that a TV has given itself."""
        self.moment = ""
        self.sound: protocol.SoundState = ""
        self.suggestion: Suggestion | None = None
        self.outbox = Outbox()
        self.closed = False
        self.on_close: Callable[[], object] | None = None
        self.page = Page(language)

    def refuse(self, reason: Reason) -> None:
        text = words(reason.message, self.page.language, self.page.names)
        self.send(Update(refused=Refused(reason.code, text, reason.rule), done=True))

    def send(self, update: Update) -> None:
        if self.outbox.qsize() >= BACKLOG or self.outbox.characters > BACKLOG_CHARACTERS:
            # It has stopped reading. When it reconnects it gets the whole screen afresh.
            self.close(protocol.TRY_LATER)
        if not self.closed:
            self.outbox.put_nowait(protocol.write(update))

    def close(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            self.outbox.put_nowait(code)
            if self.on_close:
                self.on_close()

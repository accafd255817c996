"""One open socket: what it has been sent, and what it must be sent next."""

import asyncio
from collections.abc import Iterable
from typing import Any, NamedTuple

from tqt.engine.commands import Reason
from tqt.engine.events import Event
from tqt.engine.match import Match
from tqt.engine.screen import Fragment, Role, Selection
from tqt.tables.publishing import edits
from tqt.tables.publishing.rendering import render, render_line, words
from tqt.tables.sockets import protocol
from tqt.tables.sockets.protocol import Refused, Update

BACKLOG = 256
BACKLOG_CHARACTERS = 2_000_000


class Outbox(asyncio.Queue[str | int]):
    """Messages to send, and perhaps last a code to close with."""

    characters = 0

    def _put(self, item: str | int) -> None:
        self.characters += len(str(item))
        super()._put(item)

    def _get(self) -> str | int:
        item = super()._get()
        self.characters -= len(str(item))
        return item


class Suggestion(NamedTuple):
    match: Match[Any, Any]
    """It is stale once the table has another."""
    plan: Any


class Client:
    def __init__(self, role: Role, device: int | None, language: str) -> None:
        self.selection = Selection(role)
        self.device = device
        self.language = language
        self.preview = False
        self.session: str | None = None
        """The sign-in that let it in, if no device did."""
        self.moment = ""
        self.suggestion: Suggestion | None = None
        self.outbox = Outbox()
        self.closed = False
        self.closing = asyncio.Event()
        self._shown: dict[str, Fragment] = {}
        self._sent: dict[str, str] = {}
        self._stamps: dict[str, int] = {}

    def show(
        self,
        update: Update,
        fragments: Iterable[Fragment],
        stamps: dict[str, int],
        lines: Iterable[Event],
    ) -> None:
        """Send what differs from the screen so far. If nothing does, not a byte is sent."""
        if update.reset:
            self._shown, self._sent, self._stamps = {}, {}, {}
        screen = {fragment.id: fragment for fragment in fragments}
        update.drop = [id for id in self._shown if id not in screen]
        for id in update.drop:
            del self._sent[id]
        for id, fragment in screen.items():
            if (old := self._shown.get(id)) is not fragment and old != fragment:
                self._redraw(update, fragment)
        update.log = [render_line(event, self.language) for event in lines]
        stamps = dict.fromkeys(self._stamps, 0) | stamps
        update.stamps = {seat: n for seat, n in stamps.items() if self._stamps.get(seat, 0) != n}
        self._shown, self._stamps = screen, stamps
        if update != Update():
            self.send(update)

    def _redraw(self, update: Update, fragment: Fragment) -> None:
        id, html = fragment.id, render(fragment, self.language)
        before, self._sent[id] = self._sent.get(id, ""), html
        if before == html:
            return
        if edit := before and edits.between(before, html):
            update.edit.append((id, *edit))
        else:
            update.set.append((fragment.parent, html))

    def refuse(self, reason: Reason) -> None:
        text = words(reason.message, self.language)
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
            self.closing.set()
            self.outbox.put_nowait(code)

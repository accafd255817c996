"""A table in play: its match in memory, and the sockets that watch it."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django.db import Error as DatabaseError
from django.db import transaction

from tqt.engine.dice import DiceMode
from tqt.engine.events import Event
from tqt.engine.match import Match, Step
from tqt.engine.screen import Fragment, Role, Screen, Window
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR, Viewer
from tqt.tables import devices, personas
from tqt.tables.bots.bot_status import BotStatus, halt_of
from tqt.tables.cluster import pubsub
from tqt.tables.cluster.leases import Workers
from tqt.tables.games import GAMES
from tqt.tables.models import Revision, Table
from tqt.tables.publishing import panels, persona_panels
from tqt.tables.publishing.publisher import Publisher
from tqt.tables.publishing.rendering import log_lines
from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import RESTARTING, SERVER_ERROR, TURNED_AWAY, Update
from tqt.tables.storage import history
from tqt.tables.storage.database import WriteConflict, committed, in_database_thread
from tqt.tables.storage.history import Position

logger = logging.getLogger(__name__)

T = TypeVar("T")


class LiveTable:
    """Whoever changes it holds `lock`, stores the change, and only then shows it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.kind = GAMES[table.game]
        self.position = history.latest(table)
        game = self.kind.load(bytes(table.scenario))
        # The game holds it now, and its bytes would be a tenth of the table's memory.
        del table.scenario
        self.match: Match[Any, Any] = Match.load(game, bytes(self.position.row.snapshot))
        self.devices = devices.of_table(table)
        self.clients: list[Client] = []
        self.lock = asyncio.Lock()
        self.bot_status = BotStatus(halt_of(table, self.position))
        self.token = secrets.token_hex(16)
        self.workers = Workers({})
        """The workers that have this table in memory. This one is known there by `token`."""
        self.retired = False
        self.action_count = 0 if self.automatic else self.position.row.number
        """Rises with what people do. A revision's number would also count a bot's hidden moves."""

    @property
    def online(self) -> set[int | None]:
        elsewhere = (each for token, each in self.workers.present.items() if token != self.token)
        return {client.device for client in self.clients}.union(*(e.online for e in elsewhere))

    @property
    def drives(self) -> bool:
        """Whether it is this process that plays the bots."""
        return not pubsub.shared() or self.workers.driver == self.token

    def retire(self, code: int) -> None:
        """The stored table is no longer this one, so a screen that returns has it loaded anew."""
        self.retired = True
        for client in self.clients:
            client.close(code)

    @property
    def automatic(self) -> bool:
        """The app has the game master's seat, and so the host's screen has no secrets."""
        return MASTER in self.table.bots

    @property
    def bots(self) -> list[str]:
        """The seats in play that the app has."""
        if not self.table.bots:
            return []
        return [seat for seat in (MASTER, *self._party()) if seat in self.table.bots]

    def _party(self) -> list[str]:
        return [seat.id for seat in self.match.seats if seat.playing]

    @property
    def names(self) -> personas.Names:
        given = self.table.personas
        return personas.names(given, self.match.seats) if given else ()

    @property
    def dice_modes(self) -> tuple[DiceMode, ...]:
        """Only a game master can rule on an outcome."""
        return tuple(mode for mode in self.kind.dice if mode != "outcome" or not self.automatic)

    @property
    def dice(self) -> DiceMode:
        return self.table.dice if self.table.dice in self.dice_modes else "real"

    def viewer(self, client: Client) -> Viewer:
        return self.viewer_as(client.selection.role, client.device, preview=client.preview)

    def viewer_as(self, role: Role, device: int | None, *, preview: bool = False) -> Viewer:
        if role == "phone":
            seats = self.devices.seats_of(device).difference(self.table.bots)
            acts = self.table.phones_act or self.automatic
            return Viewer(seats, acts, hosts=self.automatic and bool(seats))
        if role == "master" and self.automatic:
            taken = {*self.devices.claims, *self.table.bots}
            return Viewer(frozenset(self._party()) - taken, hosts=True)
        return GAME_MASTER if role == "master" and not preview else SPECTATOR

    async def store(self, step: Step[Any, Any], *, follows: bool = False) -> Publisher:
        """Returns once the step is durable, with its screens built and none of them sent."""
        position = history.after(self.position, step, follows=follows)
        durable = committed(self.table.pk, partial(history.insert, position.row))
        # A bot's step is of its own copy of the game.
        match = Match(self.match.game, step.match.save) if follows else step.match
        publisher = Publisher(match, self.kind.present)
        for client in self.clients:
            # A fault here comes up again in `broadcast`, which deals with it.
            with suppress(Exception):
                self._prepare(client, publisher, step.events)
        await durable
        self.position = position
        pubsub.publish_change(self.table.key)
        self.match = match
        if not follows:
            self.action_count += 1
            self.bot_status.after_human_action()
        return publisher

    async def commit(
        self, step: Step[Any, Any], sender: Client | None, *, follows: bool = False
    ) -> None:
        publisher = await self.store(step, follows=follows)
        self.broadcast(sender, added=step.events, publisher=publisher)

    async def change(self, write: Callable[[], T], **fields: object) -> T:
        """Store what is not a command, with these fields of the table, or raise `WriteConflict`."""
        row = Table.objects.filter(pk=self.table.pk, edition=self.table.edition)
        if pubsub.shared():
            fields["edition"] = self.table.edition + 1

        @transaction.atomic
        def attempt() -> T:
            if fields and not row.update(**fields):
                raise WriteConflict
            return write()

        result = await in_database_thread(attempt)
        for name, value in fields.items():
            setattr(self.table, name, value)
        pubsub.publish_change(self.table.key)
        return result

    async def amend(self, **fields: object) -> None:
        await self.change(lambda: None, **fields)

    def follow(self, position: Position, rows: Sequence[Revision]) -> None:
        """Take on the commands that another worker has stored."""
        self.match = Match.load(self.match.game, bytes(position.row.snapshot))
        self.position = position
        if by_people := sum(not row.follows for row in rows):
            self.action_count += by_people
            self.bot_status.after_human_action()
        if by_people < len(rows) and self.bot_status.runner:
            self.bot_status.runner.forget()

    def go_to(self, position: Position) -> None:
        self.match = Match.load(self.match.game, bytes(position.row.snapshot))
        self.position = position
        self.action_count += 1
        self.bot_status.start_over(undone=position.redo is not None)

    async def show_turn(self, sender: Client | None, before: Position, *, back: bool) -> None:
        """Show an undo or a redo."""
        now = self.position
        several = self.automatic or (before if back else now).row.follows
        if several or any(event.indelible for event in (*before.events, *now.events)):
            await self.send_full_screens()
            self.broadcast(sender)
        elif back:
            self.broadcast(sender, removed=before.events)
        else:
            self.broadcast(sender, added=now.events)

    async def send_full_screen(self, client: Client) -> None:
        """Send the whole screen and its log."""
        client.preview = client.preview and not self.automatic
        if client.selection.solo and not self.automatic:
            # Its page has no place for the game master's screen, and must be fetched again.
            client.close(TURNED_AWAY)
        try:
            lines = await in_database_thread(history.log, self.position, self.viewer(client))
        except DatabaseError:
            # What led to this is stored, so it must not be refused. The page will ask again.
            client.close(RESTARTING)
        else:
            client.page.names = self.names
            self.show(client, Update(reset=True), lines)

    async def send_full_screens(self) -> None:
        for client in list(self.clients):
            await self.send_full_screen(client)

    def broadcast(
        self,
        sender: Client | None,
        added: Sequence[Event] = (),
        removed: Sequence[Event] = (),
        publisher: Publisher | None = None,
    ) -> None:
        publisher = publisher or Publisher(self.match, self.kind.present)
        for client in self.clients:
            if client.device is not None and client.device not in self.devices.by_id:
                client.close(TURNED_AWAY)
            try:
                self.show(client, Update(done=client is sender), added, removed, publisher)
            except Exception:
                # One screen's fault must not keep the others from a command that is stored.
                logger.exception("A screen of table %s could not be drawn", self.table.key)
                client.close(SERVER_ERROR)

    def show(
        self,
        client: Client,
        update: Update,
        added: Sequence[Event] = (),
        removed: Sequence[Event] = (),
        publisher: Publisher | None = None,
    ) -> None:
        """Send what differs from the screen so far. If nothing does, not a byte is sent."""
        if client.closed:
            return
        publisher = publisher or Publisher(self.match, self.kind.present)
        screen = self._screen(client, publisher)
        client.selection, client.moment = screen.selection, screen.moment
        window, viewer = screen.window, screen.window.viewer
        own = [*panels.fragments(self, client, window), *self._suggestion(client, window)]
        if given := self.table.personas:
            own += persona_panels.fragments(given, client.selection.role, window)
        client.page.advance(update, publisher, screen, own)
        update.unlog = sum(event.reaches(viewer) for event in removed)
        update.log = log_lines(added, viewer, client.page.language, client.page.names)
        if update != Update():
            client.send(update)

    def _prepare(self, client: Client, publisher: Publisher, events: Sequence[Event]) -> None:
        screen = self._screen(client, publisher)
        client.page.prepare(publisher, screen)
        log_lines(events, screen.window.viewer, client.page.language, client.page.names)

    def _screen(self, client: Client, publisher: Publisher) -> Screen:
        viewer = self.viewer(client)
        screen = publisher.screen(viewer, client.selection)
        if screen.moment == client.moment:
            return screen
        return publisher.screen(viewer, client.selection.cleared())

    def _suggestion(self, client: Client, window: Window[Any]) -> Iterable[Fragment]:
        assistant, suggestion = self.kind.assistant, client.suggestion
        if not (assistant and window.viewer.is_master) or self.bot_status.executor:
            client.suggestion = None
            return ()
        if suggestion and suggestion.match is not self.match:
            client.suggestion = suggestion = None
        return assistant.present(window, client.selection, suggestion.plan if suggestion else None)

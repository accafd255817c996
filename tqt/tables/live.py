"""A table in play: its match in memory, and the sockets that watch it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Sequence
from typing import Any, cast

from tqt.engine.dice import DiceMode
from tqt.engine.events import Event
from tqt.engine.match import Match, Step
from tqt.engine.screen import Lens, Role, Screen, Window
from tqt.engine.seats import GAME_MASTER, SPECTATOR, Viewer
from tqt.tables import devices, history, panels
from tqt.tables.client import Client
from tqt.tables.database import stored
from tqt.tables.games import GAMES
from tqt.tables.history import Position
from tqt.tables.models import Table
from tqt.tables.protocol import TURNED_AWAY, Update

logger = logging.getLogger(__name__)

SERVER_ERROR = 1011


class LiveTable:
    """Whoever changes it holds `lock`, stores the change, and only then shows it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.kind = GAMES[table.game]
        self.position = history.latest(table)
        game = self.kind.load(bytes(table.scenario))
        self.match: Match[Any, Any] = Match.load(game, bytes(self.position.row.snapshot))
        self.roster = devices.roster(table)
        self.clients: list[Client] = []
        self.lock = asyncio.Lock()

    @property
    def dice(self) -> DiceMode:
        return cast(DiceMode, self.table.dice)

    def viewer(self, client: Client) -> Viewer:
        return self.viewer_as(client.lens.role, client.device, preview=client.preview)

    def viewer_as(self, role: Role, device: int | None, *, preview: bool = False) -> Viewer:
        if role == "phone":
            return Viewer(self.roster.seats_of(device), self.table.phones_act)
        return GAME_MASTER if role == "master" and not preview else SPECTATOR

    async def commit(self, step: Step[Any, Any], sender: Client | None) -> None:
        self.position = await stored(history.append, self.position, step)
        self.match = step.match
        self.broadcast(sender, added=step.events)

    def go_to(self, position: Position) -> None:
        self.match = Match.load(self.match.game, bytes(position.row.snapshot))
        self.position = position

    async def greet(self, client: Client) -> None:
        """Send the whole screen and its log."""
        lines = await stored(history.log, self.position, self.viewer(client))
        self.show(client, Update(reset=True), lines)

    def broadcast(
        self, sender: Client | None, added: Sequence[Event] = (), removed: Sequence[Event] = ()
    ) -> None:
        screens: dict[tuple[Viewer, Lens], Screen] = {}
        for client in self.clients:
            if client.device is not None and client.device not in self.roster.devices:
                client.close(TURNED_AWAY)
            try:
                self.show(client, Update(done=client is sender), added, removed, screens)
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
        screens: dict[tuple[Viewer, Lens], Screen] | None = None,
    ) -> None:
        if client.closed:
            return
        viewer = self.viewer(client)
        window = Window(self.match, viewer)
        screens = {} if screens is None else screens

        def present() -> Screen:
            if (viewer, client.lens) not in screens:
                screens[viewer, client.lens] = self.kind.present(window, client.lens)
            return screens[viewer, client.lens]

        if (moment := present().moment) != client.moment:
            client.lens, client.moment = Lens(client.lens.role), moment
        update.unlog = sum(event.reaches(viewer) for event in removed)
        online = {other.device for other in self.clients}
        own = panels.fragments(client, window, self.table, self.roster, self.position, online)
        lines = [event for event in added if event.reaches(viewer)]
        client.show(update, [*present().fragments, *own], window.stamps, lines)

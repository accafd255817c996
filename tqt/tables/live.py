"""A table in play: its match in memory, and the sockets that watch it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterable, Sequence
from typing import Any

from tqt.engine.dice import DiceMode
from tqt.engine.events import Event
from tqt.engine.match import Match, Step
from tqt.engine.screen import Fragment, Lens, Role, Screen, Window
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR, Viewer
from tqt.tables import devices, history, panels
from tqt.tables.client import Client
from tqt.tables.database import stored
from tqt.tables.games import GAMES
from tqt.tables.helm import Helm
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
        self.helm = Helm("undone" if self.position.redo else "")
        self.tally = 0 if self.automatic else self.position.row.number
        """Rises with what people do. A revision's number would also count a bot's hidden moves."""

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
        return [seat.id for seat in self.match.game.seats(self.match.state) if seat.playing]

    @property
    def dice_modes(self) -> tuple[DiceMode, ...]:
        """Only a game master can rule on an outcome."""
        return tuple(mode for mode in self.kind.dice if mode != "outcome" or not self.automatic)

    @property
    def dice(self) -> DiceMode:
        return self.table.dice if self.table.dice in self.dice_modes else "real"

    def viewer(self, client: Client) -> Viewer:
        return self.viewer_as(client.lens.role, client.device, preview=client.preview)

    def viewer_as(self, role: Role, device: int | None, *, preview: bool = False) -> Viewer:
        if role == "phone":
            seats = self.roster.seats_of(device).difference(self.table.bots)
            acts = self.table.phones_act or self.automatic
            return Viewer(seats, acts, hosts=self.automatic and bool(seats))
        if role == "master" and self.automatic:
            taken = {*self.roster.claims, *self.table.bots}
            return Viewer(frozenset(self._party()) - taken, hosts=True)
        return GAME_MASTER if role == "master" and not preview else SPECTATOR

    async def store(self, step: Step[Any, Any], *, follows: bool = False) -> None:
        self.position = await stored(history.append, self.position, step, follows=follows)
        # A bot's step is of its own copy of the game.
        self.match = Match(self.match.game, step.match.save) if follows else step.match
        if not follows:
            self.tally += 1
            self.helm.carry_on()

    async def commit(
        self, step: Step[Any, Any], sender: Client | None, *, follows: bool = False
    ) -> None:
        await self.store(step, follows=follows)
        self.broadcast(sender, added=step.events)

    def go_to(self, position: Position) -> None:
        self.match = Match.load(self.match.game, bytes(position.row.snapshot))
        self.position = position
        self.tally += 1
        self.helm.start_over(undone=position.redo is not None)

    async def greet(self, client: Client) -> None:
        """Send the whole screen and its log."""
        client.preview = client.preview and not self.automatic
        lines = await stored(history.log, self.position, self.viewer(client))
        self.show(client, Update(reset=True), lines)

    async def greet_all(self) -> None:
        for client in list(self.clients):
            await self.greet(client)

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
        own = [*panels.fragments(self, client, window), *self._suggestion(client, window)]
        lines = [event for event in added if event.reaches(viewer)]
        client.show(update, [*present().fragments, *own], window.stamps, lines)

    def _suggestion(self, client: Client, window: Window[Any]) -> Iterable[Fragment]:
        chair, suggestion = self.kind.chair, client.suggestion
        if not (chair and window.viewer.is_master) or self.helm.deputy:
            client.suggestion = None
            return ()
        if suggestion and suggestion.match is not self.match:
            client.suggestion = suggestion = None
        return chair.present(window, client.lens, suggestion.plan if suggestion else None)

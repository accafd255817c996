"""Pinging a square. It is shown for a moment, and nothing of it is stored."""

from functools import lru_cache
from time import monotonic

from msgspec import Struct, json

from tqt.engine.commands import Refusal, Square
from tqt.engine.match import NOT_OFFERED
from tqt.engine.screen import Fragment
from tqt.engine.seats import SPECTATOR
from tqt.engine.words import Message, phrase, verbatim
from tqt.engine.words import gettext_noop as _
from tqt.tables.cluster import pubsub
from tqt.tables.live.table import LiveTable
from tqt.tables.publishing.rendering import render
from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import Update

BURST = 5
"""Pings that a device may send at once. After those it has one every `PAUSE` seconds."""
PAUSE = 2.0
COLOURS = 6
"""As many as static/css/pings.css has for players."""

TOO_MANY = phrase("too-many-pings", _("That is a lot of pings. Wait a moment."))
HOST = phrase("ping-host", _("The host"))
WARLOCK = phrase("ping-warlock", _("The Warlock"))


class Ping(Struct, frozen=True):
    square: Square
    name: Message
    token: str = ""
    colour: str = "none"
    secret: bool = False
    """For the game master's screens alone."""


class _Allowance:
    paid_off = 0.0

    def spend(self) -> bool:
        now = monotonic()
        if self.paid_off - now > (BURST - 1) * PAUSE:
            return False
        self.paid_off = max(self.paid_off, now) + PAUSE
        return True


@lru_cache(maxsize=1024)
def _allowance(table: str, device: int | None) -> _Allowance:
    return _Allowance()


def point(live: LiveTable, client: Client, square: Square) -> None:
    board = live.kind.board
    if not (board and board.is_shown(live.match.view(live.viewer(client)))):
        raise Refusal(NOT_OFFERED())
    if not _allowance(live.table.key, client.device).spend():
        raise Refusal(TOO_MANY())
    if live.viewer(client).is_master:
        secret = board.gives_away(live.match.view(SPECTATOR), square)
        ping = Ping(square, WARLOCK(), "warlock", "master", secret)
    else:
        # The map is not looked at, so a player cannot sound out the dark.
        ping = _of_a_player(live, client, square)
    _show(live, ping, client)
    pubsub.publish_soon("pinged", [live.table.key, json.encode(ping).decode()])


def _of_a_player(live: LiveTable, client: Client, square: Square) -> Ping:
    """A player has the token and the colour of the first of their seats."""
    own = live.viewer(client).seats
    party = (seat for seat in live.match.seats if seat.playing)
    name = HOST() if client.device is None else verbatim(live.devices.names[client.device])
    for number, seat in enumerate(party):
        if seat.id in own:
            return Ping(square, name, seat.token, str(number % COLOURS))
    return Ping(square, name)


def relay(live: LiveTable, text: str) -> None:
    """Show a ping that was made at another worker."""
    _show(live, json.decode(text, type=Ping), None)


def _show(live: LiveTable, ping: Ping, sender: Client | None) -> None:
    board, fragment = live.kind.board, Fragment("", "", "tables/ping.html", ping)
    assert board
    for client in live.clients:
        viewer = live.viewer(client)
        if (viewer.is_master or not ping.secret) and board.is_shown(live.match.view(viewer)):
            html = render(fragment, client.page.language, client.page.names)
            client.send(Update(ping=html, done=client is sender))

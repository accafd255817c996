"""Requests about what has been told: putting cards away, the journal, and the log's past."""

from tqt.engine.commands import Refusal
from tqt.engine.match import NOT_OFFERED
from tqt.engine.prompts import MASTER_ONLY
from tqt.engine.screen import Window
from tqt.tables.live import reading
from tqt.tables.live.table import LiveTable
from tqt.tables.publishing.rendering import log_lines, render_once
from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import EarlierLines, PutAway, Update
from tqt.tables.storage import history
from tqt.tables.storage.database import in_database_thread


async def put_away(live: LiveTable, client: Client, request: PutAway) -> None:
    """A card that has gone already is no error, since two people may tap at once."""
    role, viewer = client.selection.role, live.viewer(client)
    if request.everybody and role != "master":
        raise Refusal(MASTER_ONLY())
    if not (viewer.seats or request.everybody):
        raise Refusal(NOT_OFFERED())
    readers = reading.readers_of(role, viewer) if viewer.seats else ()
    # With those of the table, from which a second request frees it once the rest have gone.
    cards = reading.queue(live, viewer, {*readers, reading.TABLE})
    ids = [card.id for card in cards]
    if request.card in ids:
        # An action that the EW has amended tells its lines twice.
        told = {card.lines for card in cards[: ids.index(request.card) + 1]}
        chosen = [card for card in cards if card.lines in told]
        unread = reading.after_putting_away(live, chosen, readers, for_all=request.everybody)
        await live.amend(unread=unread)
        live.bot_status.idle_at = None
    live.broadcast(client)


async def earlier(live: LiveTable, client: Client, skip: int) -> None:
    viewer, wanted = live.viewer(client), skip + history.LOG_LINES
    lines = await in_database_thread(history.log, live.position, viewer, wanted + 1)
    page = lines[-wanted : max(0, len(lines) - skip)]
    html = log_lines(page, viewer, client.page.language, client.page.names)
    client.send(Update(earlier=EarlierLines(skip, html, more=len(lines) > wanted), done=True))


async def journal(live: LiveTable, client: Client) -> None:
    viewer = live.viewer(client)
    if live.kind.journal is None:
        raise Refusal(NOT_OFFERED())
    lines = await in_database_thread(history.log, live.position, viewer, None)
    fragment = live.kind.journal(Window(live.match, viewer), lines)
    html = render_once(fragment, client.page.language, client.page.names)
    client.send(Update(journal=html, done=True))

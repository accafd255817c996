"""Storing what a TV says of itself, and what the host asks of it. Neither is a step of the game."""

from contextlib import suppress
from urllib.parse import parse_qs

import msgspec
from django.db import Error as DatabaseError
from msgspec.structs import replace

from tqt.engine.commands import Refusal
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.tables.cluster import sync
from tqt.tables.live.table import LiveTable
from tqt.tables.sockets.client import Client
from tqt.tables.storage.database import WriteConflict
from tqt.tables.tv import changes
from tqt.tables.tv.panels import is_here, overview_of, stored
from tqt.tables.tv.settings import Report, Tv

MOST_TVS = 6
MOST_ATTEMPTS = 3

GONE = phrase("tv.gone", _("That TV is not at this table."))


def introduce(client: Client, query: bytes) -> Report | None:
    """Read a socket's address. A TV that is not understood shows the game, and is not steered."""
    if client.selection.role == "tv":
        text = parse_qs(query.decode("latin-1")).get("tv", [""])[0]
        with suppress(msgspec.DecodeError, RecursionError):
            report = msgspec.json.decode(text, type=Report)
            client.tv = report.id
            return report
    return None


async def arrive(live: LiveTable, client: Client, report: Report) -> None:
    if live.kind.overview is None:
        return
    async with live.lock:
        with suppress(DatabaseError):
            for _attempt in range(MOST_ATTEMPTS):
                with suppress(WriteConflict):
                    await _record(live, client, report)
                    return
                await sync.catch_up(live)


async def _record(live: LiveTable, client: Client, report: Report) -> None:
    tvs = stored(live)
    if known := tvs.get(report.id):
        tv = replace(known, geometry=report.geometry, device=client.device)
        # It may have been measured at another table since it was last at this one.
        if report.setup.calibration and not known.setup.flat:
            tv = replace(tv, setup=replace(report.setup, flat=False))
    else:
        tv = Tv(report.geometry, client.device, replace(report.setup, flat=False))
        if report.setup.flat and report.setup.calibration:
            tv = changes.Lay(flat=True).applied(tv, overview_of(live))
        if len(tvs) >= MOST_TVS:
            away = [id for id, each in tvs.items() if not is_here(live, id, each)]
            if not away:
                return
            # A flat one has miniatures standing on it, so it is the last to be forgotten.
            del tvs[min(away, key=lambda id: tvs[id].setup.flat)]
    if tv != known:
        await live.amend(tvs=msgspec.to_builtins(tvs | {report.id: tv}))
        live.broadcast(None)


async def steer(live: LiveTable, client: Client, id: str, change: changes.Change) -> None:
    tvs = stored(live)
    if id not in tvs:
        raise Refusal(GONE())
    tvs[id] = change.applied(tvs[id], overview_of(live))
    await live.amend(tvs=msgspec.to_builtins(tvs))
    live.broadcast(client)

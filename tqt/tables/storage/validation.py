"""Whether a table from elsewhere can be shown and played on."""

import zlib
from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from msgspec import msgpack

from tqt.engine.events import Event
from tqt.engine.game import Game
from tqt.engine.match import Match
from tqt.engine.saves import UnreadableSave
from tqt.engine.screen import Role, Selection, Window
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR, Viewer
from tqt.engine.words import Message, speak
from tqt.tables.devices import MOST_DEVICES
from tqt.tables.games import GAMES
from tqt.tables.publishing.rendering import render, render_line
from tqt.tables.storage.copies import RevisionCopy, TableCopy, digest

MOST_SNAPSHOT_BYTES = 4_000_000


class BadTable(Exception):
    """Its text names the cause."""


def plausible(moment: datetime) -> bool:
    """Dates at the calendar's ends overflow when their time zone changes."""
    return 1970 <= moment.year < 9000


def check_outline(copy: TableCopy) -> None:
    """All that can be told without loading the game."""
    if copy.game not in GAMES:
        raise BadTable(_("It is of a game that this tqt does not know."))
    if not copy.revisions or not all(_linked(copy, n) for n in range(len(copy.revisions))):
        raise BadTable(_("Its history is broken."))
    if copy.digest != digest(copy):
        raise BadTable(_("Its saves do not match their checksum."))
    if len(copy.devices) > MOST_DEVICES:
        raise BadTable(_("It has more than %s phones.") % MOST_DEVICES)
    dates = [copy.created, *(d.created for d in copy.devices), *(r.created for r in copy.revisions)]
    if not all(map(plausible, dates)):
        raise BadTable(_("It has a date that is out of range."))


def check_game(copy: TableCopy, further: Callable[[Match[Any, Any]], None]) -> None:
    """Load every save, word every line of the log, and draw the screens where it stands.

    `further` is the caller's own test of the match as it stands.
    """
    try:
        game = GAMES[copy.game].load(copy.scenario)
        for row in copy.revisions:
            match = _load(game, row)
        _check_seats(copy, match)
        _check_screens(copy, match)
        further(match)
    except BadTable:
        raise
    except UnreadableSave as error:
        raise BadTable(speak(error.message, translation)) from error
    except Exception as error:
        # The rules trust their state, so one that they never made can fail in any way.
        raise BadTable(_("A save in it does not load: %s.") % repr(error)[:100]) from error


def _linked(copy: TableCopy, number: int) -> bool:
    rows, row = copy.revisions, copy.revisions[number]
    if row.number != number or row.head > number or rows[row.head].head != row.head:
        return False
    if row.previous != rows[row.head].previous or (row.redo is not None and row.redo >= number):
        return False
    if row.previous is None:
        return row.label == msgpack.encode(None)
    return row.previous < row.head and rows[row.previous].head == row.previous


def _load(game: Game[Any, Any], row: RevisionCopy) -> Match[Any, Any]:
    unpacked = zlib.decompressobj().decompress(row.snapshot, MOST_SNAPSHOT_BYTES + 1)
    if len(unpacked) > MOST_SNAPSHOT_BYTES:
        limit = MOST_SNAPSHOT_BYTES // 1_000_000
        raise BadTable(_("A save in it is larger than the limit of %s MB.") % limit)
    if label := msgpack.decode(row.label, type=Message | None):
        speak(label, translation)
    for event in msgpack.decode(row.events, type=tuple[Event, ...]):
        render_line(event, settings.LANGUAGE_CODE)
    return Match.load(game, row.snapshot)


def _check_seats(copy: TableCopy, match: Match[Any, Any]) -> None:
    free = {seat.id for seat in match.seats}
    master = {MASTER} if GAMES[copy.game].assistant else set()
    if not set(copy.bots) <= free | master:
        raise BadTable(_("A bot holds a seat that it cannot have."))
    for device in copy.devices:
        for seat in device.seats:
            if device.is_tv or seat not in free:
                raise BadTable(_("“%s” holds a seat that it cannot have.") % device.name)
            free.remove(seat)


def _check_screens(copy: TableCopy, match: Match[Any, Any]) -> None:
    screens: list[tuple[Viewer, Role]] = [(GAME_MASTER, "master"), (SPECTATOR, "tv")]
    for seat in match.seats:
        if seat.playing:
            screens.append((Viewer(frozenset({seat.id})), "phone"))
    for viewer, role in screens:
        for fragment in GAMES[copy.game].present(Window(match, viewer), Selection(role)).fragments:
            render(fragment, settings.LANGUAGE_CODE)

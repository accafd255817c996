"""Requests that give a seat to a phone, take it away, or ask the host for it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from tqt.engine.commands import Command, Reason, Refusal
from tqt.engine.events import WHISPER, Event
from tqt.engine.game import JOIN, QUIT
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, Seat
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.tables import devices
from tqt.tables.live import seating
from tqt.tables.live.table import LiveTable
from tqt.tables.models import new_code
from tqt.tables.sockets import bot_requests
from tqt.tables.sockets.client import Client
from tqt.tables.storage.database import in_database_thread

PHONES_ONLY = phrase("phones-only", _("Only a phone can take a seat."))
NO_SUCH_SEAT = phrase("no-such-seat", _("That seat is not in this game."))
NO_SUCH_DEVICE = phrase("no-such-device", _("That phone is not at this table."))
SEAT_TAKEN = phrase("seat-taken", _("%(holder)s already has %(who)s."))
BOT_HAS_IT = phrase("bot-has-it", _("The app plays %(who)s. The host can give you the seat."))
NOT_YOUR_SEAT = phrase("not-your-seat", _("That seat is not yours."))
DECLINED = phrase("seat-declined", _("The host has not given you %(who)s."))
NO_PHONE = phrase("no-phone", _("No phone has %(who)s, so nobody would read that whisper."))


def check_whispers(live: LiveTable, events: Iterable[Event]) -> None:
    """The rules know nothing of phones. One that is asleep gets the whisper when it wakes."""
    hearers = {id for event in events if event.tone == WHISPER for id in event.audience or ()}
    for seat in live.match.seats if hearers else ():
        if seat.id in hearers and (
            seat.id not in live.devices.claims or seat.id in live.table.bots
        ):
            raise Refusal(NO_PHONE(who=seat.name))


async def take(live: LiveTable, client: Client, id: str) -> None:
    """A seat is only asked for if it has a hand or an absent phone, or would join late."""
    if client.selection.role != "phone" or client.device is None:
        raise Refusal(PHONES_ONLY())
    seat = _open_seat(live, id)
    holder = live.devices.claims.get(id) if seat.playing else None
    if seat.playing and id in live.table.bots:
        raise Refusal(BOT_HAS_IT(who=seat.name))
    if holder is not None and holder != client.device and holder in live.online:
        raise Refusal(SEAT_TAKEN(holder=live.devices.names[holder], who=seat.name))
    if holder != client.device and (holder is not None or seat.private or seat.late):
        await _store(live, partial(devices.ask, live.table, id, client.device, on=True), client)
    else:
        await _hand_over(live, client, id, client.device, JOIN)


async def release(live: LiveTable, client: Client, seat: str) -> None:
    """Give up a seat, or stop asking for it."""
    phone = client.device if client.selection.role == "phone" else None
    if phone is not None and seat in live.devices.by_id[phone].asks:
        await _store(live, partial(devices.ask, live.table, seat, phone, on=False), client)
    elif phone is not None and seat in live.viewer(client).seats:
        await _hand_over(live, client, seat, None, QUIT)
    else:
        raise Refusal(NOT_YOUR_SEAT())


async def assign(
    live: LiveTable, client: Client, seat: str, device: int | None, *, bot: bool
) -> None:
    _open_seat(live, seat)
    phones = [id for id, known in live.devices.by_id.items() if not known.is_tv]
    if device is not None and (bot or device not in phones):
        raise Refusal(NO_SUCH_DEVICE())
    if bot:
        bot_requests.require_bots_allowed(live, live.match)
    verb = JOIN if bot or device is not None else None
    await _hand_over(live, client, seat, device, verb, bot=bot)


async def decline(live: LiveTable, client: Client, id: str, device: int) -> None:
    seat = _open_seat(live, id)
    if device not in live.devices.by_id or id not in live.devices.by_id[device].asks:
        raise Refusal(NO_SUCH_DEVICE())
    await _store(live, partial(devices.ask, live.table, id, device, on=False), client)
    for phone in live.clients:
        if phone.device == device:
            phone.refuse(Reason(DECLINED(who=seat.name)))


async def expel(live: LiveTable, client: Client, device: int) -> None:
    if device not in live.devices.by_id:
        raise Refusal(NO_SUCH_DEVICE())
    # A new code, or the phone could join again with the old one.
    code = await in_database_thread(new_code)
    await _store(live, partial(devices.expel, live.table, device), client, code=code)


async def drop_lapsed_claims(live: LiveTable, after: Match[Any, Any]) -> None:
    """A seat that leaves the party keeps its phone, for Undo. If it joins again, it has none."""
    absent = {seat.id for seat in live.match.seats if not seat.playing}
    if lapsed := absent.intersection(live.devices.claims):
        for seat in after.seats:
            if seat.playing and seat.id in lapsed:
                await _store(live, partial(devices.hand_over, live.table, seat.id, None), None)


def _open_seat(live: LiveTable, id: str) -> Seat:
    for seat in live.match.seats:
        if seat.id == id and seat.open:
            return seat
    raise Refusal(NO_SUCH_SEAT())


async def _hand_over(
    live: LiveTable,
    sender: Client,
    seat: str,
    device: int | None,
    verb: str | None,
    *,
    bot: bool = False,
) -> None:
    """Give a seat to a phone, a bot or nobody. The game follows with `verb` if it offers it."""
    if any(offer.verb == verb for offer in live.match.offers(GAME_MASTER, seat)):
        step = live.match.submit(GAME_MASTER, Command(str(verb), seat), live.dice)
        await drop_lapsed_claims(live, step.match)
        await live.commit(step, None)
    if bot:
        await bot_requests.set_bot(live, seat, on=True)
    await _store(live, partial(devices.hand_over, live.table, seat, device), None)
    await bot_requests.set_bot(live, seat, on=bot)
    live.broadcast(sender)


async def _store(
    live: LiveTable, write: Callable[[], object], sender: Client | None, **fields: object
) -> None:
    seats = {client: live.viewer(client).seats for client in live.clients}
    record = partial(seating.record, live.table, live.match, live.position, write)
    live.devices, live.position, lines = await live.change(record, **fields)
    live.broadcast(None, added=lines)
    for client, before in seats.items():
        # A seat's private lines go with it.
        if live.viewer(client).seats != before:
            await live.send_full_screen(client)
    if sender:
        live.broadcast(sender)

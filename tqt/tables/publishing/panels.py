"""The table's own parts of a screen, the same for every game: seats, phones, options and undo."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tqt.engine.dice import DiceMode
from tqt.engine.screen import Fragment, Window
from tqt.engine.seats import Seat
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _
from tqt.tables.bots.bot_status import HaltReason
from tqt.tables.live import reading
from tqt.tables.media import panels as media
from tqt.tables.publishing import sound, story_cards
from tqt.tables.sockets.client import Client
from tqt.tables.storage import attachments
from tqt.tables.tv import panels as tv_panels

if TYPE_CHECKING:
    from tqt.tables.live.table import LiveTable

LAST_MOVE = phrase("last-move", _("The party's last move"))


class Place(Struct, frozen=True):
    seat: Seat
    holder: str
    """The name of the phone that holds it, if one does."""
    device: int | None = None
    mine: bool = False
    bot: bool = False
    away: bool = False
    """Its phone has no socket open, so another may ask for it."""
    asked: bool = False
    """By the phone that is looking."""
    begun: bool = False
    host_sees: bool = False
    """With no phone, the seat and its hand go to the host's screen."""


class Ask(Struct, frozen=True):
    place: Place
    device: int
    name: str


class Bots(Struct, frozen=True):
    seats: tuple[tuple[str, Message], ...]
    """The token and the name of each."""
    halt: HaltReason
    executing: bool
    steers: bool
    reading: bool
    """They wait for a story card to be put away."""


class Phone(Struct, frozen=True):
    name: str
    has_seats: bool


class Invitation(Struct, frozen=True):
    key: str
    code: str


class NextTable(Struct, frozen=True):
    code: str
    name: str
    is_tv: bool


class Seats(Struct, frozen=True):
    places: tuple[Place, ...]
    phones: tuple[tuple[int, str], ...]
    """The id and the name of each."""
    party_size: int
    bots_allowed: bool
    solo: bool


class DeviceRow(Struct, frozen=True):
    id: int
    name: str
    is_tv: bool
    online: bool
    linked: bool
    """It came by a player's campaign link."""


class Devices(Struct, frozen=True):
    devices: tuple[DeviceRow, ...]
    figure: Message


class Options(Struct, frozen=True):
    dice: DiceMode
    phones_act: bool
    dice_modes: tuple[DiceMode, ...]
    automatic: bool
    phones_do: Message


class MasterSeat(Struct, frozen=True):
    automatic: bool
    host: Message


class AttachedPicture(Struct, frozen=True):
    name: str
    """Empty if there is none."""
    in_lobby: bool


class HistoryButton(Struct, frozen=True):
    """Undo or Redo. It is disabled when it has no label."""

    at: int
    label: Message | None


def fragments(live: LiveTable, client: Client, window: Window[Any]) -> Iterator[Fragment]:
    table, joined, kind = live.table, live.devices, live.kind
    role, places, online = client.selection.role, [], live.online | {client.device}
    own = None if client.device is None else joined.by_id.get(client.device)
    for seat in window.seats:
        bot = seat.playing and seat.id in table.bots
        device = joined.claims.get(seat.id) if seat.playing and not bot else None
        holder = "" if device is None else joined.names[device]
        mine = device is not None and device == client.device
        away = role == "phone" and device is not None and device not in online
        asked = own is not None and seat.id in own.asks
        shown = device if role == "master" else None
        begun = mine and window.view().phase != "gathering"
        places.append(Place(seat, holder, shown, mine, bot, away, asked, begun, live.automatic))

    yield from _bots(live, client, window, places)
    yield from media.fragments(live, role, window)
    yield from story_cards.fragments(live, window, role)
    if table.next_code and role in live.kind.followers:
        onward = NextTable(table.next_code, own.name if own else "", is_tv=role == "tv")
        yield Fragment("next-table", "next-table-slot", "tables/panels/next_table.html", onward)
    yield from sound.fragments(live, client, window)
    if role == "phone":
        # In a fixed order, so that one player's pick does not move the rows under another's thumb.
        places.sort(key=lambda place: place.seat.id)
        seated = any(place.mine for place in places)
        # Those at home are listed only for a player who has nobody left to play.
        busy = any(p.mine and (p.seat.may_leave or p.seat.excused) for p in places)
        choice = (p for p in places if p.seat.open and (p.asked or not (busy and p.seat.late)))
        yield _panel("picker", "seating", tuple(choice))
        if own:
            yield _panel("phone", "phone-slot", Phone(joined.names[own.pk], seated))
        return
    if table.tvs:
        yield from tv_panels.fragments(live, client)
    yield _panel("invitation", "invitation-slot", Invitation(table.key, table.code))
    if role == "tv":
        yield _panel("gathered", "seating", tuple(place for place in places if place.seat.playing))
        return
    devices = tuple(
        DeviceRow(id, joined.names[id], each.is_tv, id in online, bool(each.link))
        for id, each in joined.by_id.items()
    )
    phones = tuple((each.id, each.name) for each in devices if not each.is_tv)
    party = sum(place.seat.playing for place in places)
    bots_allowed = not kind.bars_bots(window)
    seats = Seats(tuple(places), phones, party, bots_allowed, client.selection.solo)
    yield _panel("seats", "seating", seats)
    yield _panel("devices", "devices-slot", Devices(devices, kind.figure))
    if asks := () if client.preview else tuple(_asks(live, places)):
        yield _panel("asks", "asks-slot", asks)
    options = Options(
        live.dice, table.phones_act, live.dice_modes, live.automatic, kind.phones_do(window)
    )
    yield _panel("options", "options-slot", options)
    if kind.assistant and (bots_allowed or live.automatic):
        yield _panel("automation", "automation-slot", MasterSeat(live.automatic, kind.host))
    if kind.shows_attachment(view := window.view()):
        place = "lobby-attachment" if view.phase == "gathering" else "attachment"
        picture = AttachedPicture(attachments.name_of(table), view.phase == "gathering")
        yield Fragment(place, f"{place}-slot", "tables/panels/attachment.html", picture)
    if not live.automatic:
        yield _panel("preview", "preview-slot", client.preview)
    # Even the name of the last command may be a secret.
    undo, redo = (None, None) if client.preview else (live.position.undo, live.position.redo)
    if live.automatic:
        undo, redo = undo and LAST_MOVE(), redo and LAST_MOVE()
    yield _panel("undo", "undo-slot", HistoryButton(live.action_count, undo))
    yield _panel("redo", "redo-slot", HistoryButton(live.action_count if redo else 0, redo))


def _asks(live: LiveTable, places: list[Place]) -> Iterator[Ask]:
    for id, device in live.devices.by_id.items():
        for place in places:
            if (place.seat.playing or place.seat.late) and place.seat.id in device.asks:
                yield Ask(place, id, live.devices.names[id])


def _bots(
    live: LiveTable, client: Client, window: Window[Any], places: list[Place]
) -> Iterator[Fragment]:
    status, assistant, viewer = live.bot_status, live.kind.assistant, window.viewer
    seats = [(place.seat.token, place.seat.name) for place in places if place.bot]
    if assistant and live.automatic:
        seats.insert(0, (assistant.token, live.kind.host))
    executing = viewer.is_master and status.executor is not None
    if seats or executing or (viewer.is_master and status.halt == "stuck"):
        # A phone has no room to spare for a Pause button.
        steers = viewer.is_master or (viewer.hosts and bool(client.device is None or status.halt))
        held = reading.holds_bots(live) and window.view().phase in ("drafting", "playing")
        yield _panel("bots", "bots-slot", Bots(tuple(seats), status.halt, executing, steers, held))


def _panel(name: str, parent: str, data: Hashable) -> Fragment:
    return Fragment(name, parent, f"tables/panels/{name}.html", data)

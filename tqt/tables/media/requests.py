"""Showing and playing by hand. None of it is a move, so Undo leaves it alone."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.engine.commands import Refusal
from tqt.engine.media import EVERYBODY, TV, Cue, to_seat
from tqt.engine.prompts import MASTER_ONLY
from tqt.engine.seats import Viewer
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _
from tqt.tables.live.table import LiveTable
from tqt.tables.media import files, shown
from tqt.tables.media.shown import ByHand, Given
from tqt.tables.sockets import protocol
from tqt.tables.sockets.client import Client

MOST_GIVEN = 120

NOT_HERE = phrase("nothing-to-show", _("This table has no such thing to show or play."))
NO_PHONE = phrase("no-phone-to-show", _("No phone holds that seat now, so nothing was shown."))
TOO_MANY = phrase(
    "too-many-shown", _("The limit is %(n)s things shown. Withdraw one from the list first.")
)


def shelves(live: LiveTable, viewer: Viewer) -> Iterator[tuple[Message, list[str]]]:
    """What the laptop may show or play."""
    if media := live.kind.media:
        yield term(_("Added at this table")), [e.ref for e in files.added_in(live.table.added)]
        yield from media.shelves(live.match.game, live.match.state, live.match.view(viewer))


def phones(live: LiveTable) -> dict[str, tuple[str, Message]]:
    """Each audience of one phone, with the names of the phone and of its seat."""
    claims, names = live.devices.claims, live.devices.names
    held = (s for s in live.match.seats if s.playing and s.id not in live.table.bots)
    return {to_seat(s.id): (names[claims[s.id]], s.name) for s in held if s.id in claims}


async def handle(
    live: LiveTable, client: Client, request: protocol.Show | protocol.TakeAway
) -> None:
    viewer = live.viewer(client)
    # With no game master, whoever plays may clear the TV.
    clears = viewer.hosts and isinstance(request, protocol.TakeAway) and not request.withdraw
    if client.selection.role != "master" and not clears:
        raise Refusal(MASTER_ONLY())
    if isinstance(request, protocol.Show):
        changed = _showing(live, viewer, request)
    else:
        changed = _taking_away(live, request)
    await live.amend(shown=changed.write())
    live.broadcast(client)


def _showing(live: LiveTable, viewer: Viewer, request: protocol.Show) -> ByHand:
    ref, to, is_seen = request.ref, EVERYBODY, False
    if ref:
        offered = any(ref in refs for _title, refs in shelves(live, viewer))
        exhibit = shown.exhibit(live, ref) if offered else None
        if exhibit is None:
            raise Refusal(NOT_HERE())
        is_seen = not exhibit.is_heard
        to = request.to if is_seen else EVERYBODY
    if to not in (EVERYBODY, TV, *phones(live)):
        raise Refusal(NO_PHONE())
    known = shown.at(live)
    before = known.by_hand if known else ByHand()
    withdrawn = known.withdrawn if known else set()
    seen = {s.key: s.cue for s in known.all if not s.exhibit.is_heard} if known else {}
    # What is withdrawn stays only while it keeps an earlier one from coming back on a screen.
    covered = {key for key, cue in seen.items() if key in withdrawn and to in (EVERYBODY, cue.to)}
    others = [
        each
        for each in before.given
        if (each.cue.ref, each.cue.to) != (ref, to) and not (is_seen and each.cue.number in covered)
    ]
    if is_seen and sum(each.cue.number in seen.keys() - withdrawn for each in others) >= MOST_GIVEN:
        raise Refusal(TOO_MANY(n=MOST_GIVEN))
    cue = Cue(known.last_given + 1 if known else 1, ref, to)
    return _tidied(before, (*others, Given(cue, known.last_ruled if known else 0)))


def _taking_away(live: LiveTable, request: protocol.TakeAway) -> ByHand:
    known = shown.at(live)
    found = next((each for each in known.all if each.id == request.id), None) if known else None
    if known is None or found is None or found.exhibit.is_heard:
        raise Refusal(NOT_HERE())
    before = known.by_hand
    withdrawn = {*before.withdrawn, *([found.key] if request.withdraw else [])}
    return ByHand(before.given, tuple(sorted({*before.away, found.key})), tuple(sorted(withdrawn)))


def _tidied(before: ByHand, given: tuple[Given, ...], last_ruled: int | None = None) -> ByHand:
    """Without the keys of cues that are gone."""
    numbers = {each.cue.number for each in given}

    def kept(keys: tuple[int, ...]) -> tuple[int, ...]:
        least = min(keys, default=0) if last_ruled is None else -last_ruled
        return tuple(key for key in keys if least <= key < 0 or key in numbers)

    return ByHand(given, kept(before.away), kept(before.withdrawn))


async def forget_undone(live: LiveTable) -> None:
    """The rules' next cues will have the numbers of those that Undo has taken back."""
    if known := shown.at(live):
        last, before = known.last_ruled, known.by_hand
        given = tuple(replace(each, after=min(each.after, last)) for each in before.given)
        if (tidied := _tidied(before, given, last)) != before:
            await live.amend(shown=tidied.write())
            live.broadcast(None)

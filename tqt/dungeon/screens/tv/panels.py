"""What stands round the TV's board: the party, the order of play and the dice."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.state import Status
from tqt.dungeon.rules.basic.improvising.loose_dice import is_loose, tally
from tqt.dungeon.rules.basic.rounds.lineup import Lineup, Place
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.scene import WARLOCK
from tqt.dungeon.views.view import View
from tqt.engine.events import Event
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, Param, phrase
from tqt.engine.words import gettext_noop as _

MOST_ROLLS = 6
"""A spell can make a roomful roll. The last of them are shown, and the log has them all."""

ORDER = phrase("order-of-play", _("Order of play"))


class Condition(Struct, frozen=True):
    icon: str
    good: bool
    name: Param | None
    text: Message
    """One with no name goes by the first words of this."""


class Member(Struct, frozen=True):
    """An adventurer, or a figure that fights for them."""

    kind: str
    name: Message
    active: bool
    badges: tuple[Badge, ...]
    lp: int
    max_lp: int
    mp: int | None = None
    max_mp: int = 0
    zero_label: str = ""
    status: Status = "on_board"
    follower: bool = False

    @property
    def conditions(self) -> Iterator[Condition]:
        for badge in self.badges:
            if not badge.sheet_only:
                params = dict(badge.text.params)
                named = badge.text.key in ("badge.condition", "badge.bonus", "badge.advantage")
                name = params.get("name", params.get("label")) if named else None
                yield Condition(badge.icon, badge.good, name, badge.text)


class Throw(Struct, frozen=True):
    roll: Event
    result: tuple[Message, ...]


def _members(window: Window[View], _selection: Selection) -> Iterator[tuple[int, Member]]:
    view = window.view()
    party = [
        Member(
            each.kind,
            each.name,
            each.id == view.active,
            each.badges,
            each.lp,
            each.max_lp,
            each.mp,
            each.max_mp,
            each.zero_label,
            each.status,
        )
        for each in view.party
    ]
    party += [
        Member(t.kind, t.name, t.id == view.active, t.badges, t.lp, t.max_lp, follower=True)
        for t in view.tokens
        if t.friendly and t.rank != "adventurer"
    ]
    return enumerate(party)


def _member(placed: tuple[int, Member]) -> Iterator[Fragment]:
    place, member = placed
    yield Fragment(f"member-{place}", "party", "dungeon/tv/member.html", member)


def _usual_order(window: Window[View], _selection: Selection) -> Iterator[Lineup]:
    """A round with an order of its own is shown on every screen, by `status`."""
    view = window.view()
    lineup = view.lineup
    if view.phase != "playing" or lineup.places:
        return
    seats = {MASTER: ("warlock", WARLOCK())} | {s.id: (s.kind, s.name) for s in view.party}
    turn = MASTER if lineup.interlude else view.turn
    places = (
        Place(*seats[seat], "", seat == turn, seat != turn and seat in lineup.played)
        for seat in lineup.seats
    )
    yield Lineup(ORDER(), tuple(places))


def _order(lineup: Lineup) -> Iterator[Fragment]:
    yield Fragment("order", "lineup-slot", "dungeon/tv/order.html", lineup)


def _dice(rolls: tuple[Event, ...]) -> Iterator[Fragment]:
    throws = tuple(Throw(roll, _result(roll)) for roll in rolls)
    yield Fragment("tray", "tray-slot", "dungeon/tv/dice.html", throws)


def _result(roll: Event) -> tuple[Message, ...]:
    """Loose dice already say theirs, and a lone number speaks for itself."""
    lone_number = len(roll.faces) == 1 and roll.faces[0].isdigit()
    return () if is_loose(roll) or lone_number else tally(roll.faces)


PARTY = Region("tv party", _members, _member)
ORDER_OF_PLAY = Region("tv order", _usual_order, _order)
DICE: Region[View, tuple[Event, ...]] = Region(
    "tv dice", lambda window, _selection: [window.tray[-MOST_ROLLS:]], _dice
)

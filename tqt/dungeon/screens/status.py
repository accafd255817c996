"""How play stands: the phase, the turn, the hint, the lasting spells and the dice."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.rules.hooks.sheets import Pip
from tqt.dungeon.rules.scene import WARLOCK
from tqt.dungeon.screens import hints
from tqt.dungeon.screens.buttons import panel
from tqt.dungeon.views.goals import Gauge, Goal
from tqt.dungeon.views.hands import InPlay
from tqt.dungeon.views.view import View
from tqt.engine.commands import Reason
from tqt.engine.events import Event
from tqt.engine.screen import Fragment, Region, Selection, Window
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import Message


class Turn(Struct, frozen=True):
    round: int
    token: str
    name: Message | None
    mine: bool
    ap: int | None
    waiting_for: Message | None
    pips: tuple[Pip, ...]


class Darkness(Struct, frozen=True):
    """Shown in place of the board to a player who cannot see."""

    reason: Reason
    points: float | None


class LastingSpells(Struct, frozen=True):
    spells: tuple[InPlay, ...]
    may_end: bool


class Goals(Struct, frozen=True):
    objectives: tuple[Goal, ...]
    gauges: tuple[Gauge, ...]
    get_out: bool

    @property
    def current(self) -> Goal | None:
        """The one to show where there is room for only one."""
        waiting = [each for each in self.objectives if each.standing == "open" and not each.secret]
        return None if self.get_out else min(waiting, key=lambda each: each.optional, default=None)

    @property
    def others(self) -> int:
        """How many more are open, and are not shown anyway for their numbers."""
        current = self.current
        return sum(
            each.standing == "open" and not each.has_numbers and each is not current
            for each in self.objectives
        )


class Tray(Struct, frozen=True):
    rolls: tuple[Event, ...]
    may_strike: bool


def _table(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    view = window.view()
    yield Fragment("phase", "status", "tables/phase.html", view.phase)
    yield from (Fragment(p.symbol, "portraits", "art/portrait.svg", p) for p in view.portraits)
    if view.dark:
        yield panel("darkness", "lasting-slot", Darkness(view.dark, view.points))
    if view.spells:
        yield panel("lasting", "lasting-slot", LastingSpells(view.spells, bool(view.book)))
    if view.phase == "playing" and view.lineup.places:
        yield panel("lineup", "lineup-slot", view.lineup)
    if view.phase in ("playing", "ended") and (story := view.story):
        known = tuple(each for each in story.objectives if not each.secret or each.has_numbers)
        if known or story.gauges:
            yield panel("goals", "goals-slot", Goals(known, story.gauges, story.get_out))


def _turn_and_hint(window: Window[View], selection: Selection) -> Iterator[Fragment]:
    view = window.view(selection.selected)
    yield panel("turn", "turn-slot", _turn(window, view))
    yield panel("hint", "hint-slot", hints.hint(window, view))


def _asked(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    if asked := window.read_aloud:
        yield panel("asked", "asked-slot", asked)


def _turn(window: Window[View], view: View) -> Turn:
    seat = window.waiting_for
    names = {each.id: each.name for each in window.seats} if seat else {}
    # Between two turns, the panel names the one who is being asked.
    turn = view.turn or seat
    sheet = view.companion or next((sheet for sheet in view.party if sheet.id == turn), None)
    return Turn(
        view.round,
        sheet.kind if sheet else "warlock",
        sheet.name if sheet else view.turn_name or WARLOCK(),
        (MASTER if view.turn in view.controlled else view.turn) in window.viewer.seats,
        sheet.ap if sheet and view.turn else None,
        names.get(seat, WARLOCK()) if seat and seat not in window.viewer.seats else None,
        sheet.pips if sheet and view.turn else (),
    )


def _tray(window: Window[View], _selection: Selection) -> Iterator[Fragment]:
    rolls, passed = window.tray, window.view().passed
    if passed:
        rolls = tuple(roll for roll in rolls if roll.reaches(Viewer(frozenset({passed}))))
    yield panel("tray", "tray-slot", Tray(rolls, window.viewer.is_master and not passed))


TABLE = Region.of_fragments("status", _table)
TURN = Region.of_fragments("turn", _turn_and_hint)
TRAY = Region.of_fragments("tray", _tray)
ASKED = Region.of_fragments("asked", _asked)

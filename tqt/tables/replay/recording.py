"""A finished game as a row of steps, drawn from its stored snapshots. No rule runs again."""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from threading import Lock
from typing import Any

import msgspec
from django.db.models import OuterRef, Subquery
from msgspec import Struct, msgpack
from msgspec.structs import replace

from tqt.engine.game import Game
from tqt.engine.match import Match
from tqt.engine.screen import Fragment, Selection, Window
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR
from tqt.tables import personas
from tqt.tables.games import GAMES
from tqt.tables.models import Revision, Table
from tqt.tables.personas import Names, OwnPortrait
from tqt.tables.publishing.rendering import render, render_line
from tqt.tables.storage.history import events_of

ROWS_AT_ONCE = 200
_PICTURE = re.compile(r'href="picture/([^"]+)"')


class Step(Struct, omit_defaults=True):
    """What differs from the step before."""

    round: int
    set: dict[str, tuple[str, str]] = {}
    """By id: the parent's id and the element."""
    drop: list[str] = []
    log: list[str] = []


@dataclass(frozen=True)
class Recording:
    steps: bytes
    """As JSON."""
    pictures: dict[str, int]
    """Each picture that a step shows, with the number of a row in which it may be seen."""


class ReplayWindow(Window[Any]):
    """Sees the party's board or the game master's, and can do nothing about either."""

    def __init__(self, table: Table, game: Game[Any, Any], row: Revision, *, secrets: bool) -> None:
        match, unveiled = Match.load(game, bytes(row.snapshot)), GAMES[table.game].unveiled
        self.state = unveiled(match.state) if secrets and unveiled else match.state
        super().__init__(Match(game, replace(match.save, state=self.state)), SPECTATOR)
        self.shown_as = GAME_MASTER if secrets else SPECTATOR
        self._view = self._match.view(self.shown_as)

    def view(self, selected: str = "") -> Any:
        return self._view

    @property
    def waiting_for(self) -> str | None:
        """A question for the game master may be about something hidden."""
        seat = super().waiting_for
        return None if seat == MASTER else seat


class _Phased(Struct):
    phase: str = ""


class _SavedPhase(Struct):
    state: _Phased


def has_ended(snapshot: bytes | memoryview) -> bool:
    try:
        return msgpack.decode(zlib.decompress(snapshot), type=_SavedPhase).state.phase == "ended"
    except (zlib.error, msgspec.DecodeError):
        return False


def finished(tables: Iterable[int | None]) -> set[int]:
    """Those of these tables, by primary key, that have a replay."""
    last = Revision.objects.filter(table=OuterRef("pk")).order_by("-number").values("snapshot")
    known = [pk for pk in tables if pk is not None]
    rows = Table.objects.filter(pk__in=known).values_list("pk", Subquery(last[:1]))
    return {pk for pk, snapshot in rows if snapshot and has_ended(snapshot)}


_drawing = Lock()


def record(last: Revision, language: str, *, secrets: bool) -> Recording:
    """One at a time: phones that ask together share the work, and live tables keep their turn."""
    given = msgspec.json.encode(last.table.personas)
    with _drawing:
        return _record(last.table.key, last.head, last.created, given, language, secrets)


@lru_cache(maxsize=8)
def _record(
    key: str, head: int, _stored: datetime, _personas: bytes, language: str, secrets: bool
) -> Recording:
    """`_stored` tells two rows of the same number apart after a backup is restored."""
    table = Table.objects.get(key=key)
    kind = GAMES[table.game]
    game = kind.load(bytes(table.scenario))
    steps: list[Step] = []
    shown: dict[str, Fragment] = {}
    portraits: dict[str, Fragment] = {}
    pictures: dict[str, int] = {}
    lines: list[str] = []
    for row in not_undone(table, head):
        window = ReplayWindow(table, game, row, secrets=secrets)
        events, names = events_of(row), personas.names(table.personas, window.seats)
        lines += [
            render_line(event, language, names)
            for event in events
            if event.reaches(window.shown_as)
        ]
        if window.view().phase not in ("playing", "ended"):
            continue
        fragments = kind.present(window, Selection("master")).fragments
        portraits |= {each.id: each for each in fragments if each.parent == "portraits"}
        screen = {each.id: each for each in fragments if each.parent in kind.replayed}
        changed = _changed(shown, screen, language, names)
        dropped = [id for id in shown if id not in screen]
        # A command that changed nothing for this viewer is no step, so the count betrays nothing.
        if changed or dropped or lines:
            steps.append(Step(window.view().round, changed, dropped, lines))
        for _parent, html in changed.values():
            pictures |= dict.fromkeys(_PICTURE.findall(html), row.number)
        shown, lines = screen, []
    # These stay to the end, as the recap draws the fallen too.
    portraits |= {each.symbol: _drawn(each) for each in personas.portraits(table.personas)}
    steps[0].set |= _changed({}, portraits, language, ())
    return Recording(msgspec.json.encode(steps), pictures)


def _drawn(portrait: OwnPortrait) -> Fragment:
    return Fragment(portrait.symbol, "portraits", "art/portrait.svg", portrait)


def _changed(
    old: dict[str, Fragment], new: dict[str, Fragment], language: str, names: Names
) -> dict[str, tuple[str, str]]:
    """By their markup, since not all of a fragment's data is drawn."""
    changed = {}
    for id, fragment in new.items():
        if (before := old.get(id)) is not fragment and before != fragment:
            html = render(fragment, language, names)
            if before is None or html != render(before, language, names):
                changed[id] = fragment.parent, html
    return changed


def not_undone(table: Table, head: int, since: int | None = None) -> Iterator[Revision]:
    """The commands that were not undone, from the first, or from `since` if it is one of them."""
    previous, chain = dict(table.revisions.values_list("number", "previous")), [head]
    while chain[-1] != since and (number := previous[chain[-1]]) is not None:
        chain.append(number)
    chain.reverse()
    for start in range(0, len(chain), ROWS_AT_ONCE):
        numbers = chain[start : start + ROWS_AT_ONCE]
        yield from table.revisions.filter(number__in=numbers).order_by("number")

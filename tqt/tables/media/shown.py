"""What has been shown and played at a table, by the game's rules and by hand.

The rules' cues are in the game's state, so Undo takes them back. What is done by hand is no move,
and is in `Table.shown`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct, json

from tqt.engine.media import EVERYBODY, TV, Cue, Exhibit, to_seat
from tqt.engine.screen import Fragment, Role
from tqt.engine.seats import Viewer
from tqt.tables.media import files

if TYPE_CHECKING:
    from tqt.tables.live.table import LiveTable


class Given(Struct, frozen=True, forbid_unknown_fields=True):
    """A cue that was given by hand."""

    cue: Cue
    after: int
    """The number of the rules' last cue at the time."""


class ByHand(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    given: tuple[Given, ...] = ()
    away: tuple[int, ...] = ()
    """The keys of the `Showing`s that have been taken off the screens."""
    withdrawn: tuple[int, ...] = ()
    """Of those that the players may not look at again either."""

    @staticmethod
    def read(text: str) -> ByHand:
        return json.decode(text or "{}", type=ByHand)

    def write(self) -> str:
        return json.encode(self).decode()


class Showing(NamedTuple):
    key: int
    """Its cue's number, which is negative for a rule's."""
    id: str
    """For pages. Unlike the key, it does not count what was shown to others."""
    cue: Cue
    exhibit: Exhibit


class Shown:
    """It is made anew only when something has been shown, played or taken back."""

    def __init__(self, live: LiveTable, ruled: tuple[str, ...], before: Shown | None) -> None:
        self.source = live.table.shown, live.table.added, ruled
        self.by_hand = ByHand.read(live.table.shown)
        cues = [json.decode(each, type=Cue) for each in ruled]
        given = self.by_hand.given
        self.last_ruled: int = cues[-1].number if cues else 0
        self.last_given: int = given[-1].cue.number if given else 0
        order = [((cue.number, 0), -cue.number, cue) for cue in cues]
        order += [((each.after, each.cue.number), each.cue.number, each.cue) for each in given]

        self.all: list[Showing] = []
        """The oldest first."""
        self.withdrawn = set(self.by_hand.withdrawn)
        self.music: Showing | None = None
        for _place, key, cue in sorted(order, key=lambda each: each[0]):
            if not cue.ref:
                self.music = None
                continue
            found = exhibit(live, cue.ref)
            if found is None:
                # It keeps its place, or what it had replaced would come back.
                self.withdrawn.add(key)
            showing = Showing(key, _id(live, key), cue, found or files.stand_in(cue.ref))
            self.all.append(showing)
            if showing.exhibit.kind == "music":
                self.music = showing if found else None

        ruled_before, given_before = (before.last_ruled, before.last_given) if before else (0, 0)
        # With the revision in its id, a sound is played again if its move is undone and repeated.
        self.sounds: list[Showing] = [
            each._replace(id=_id(live, (each.key, live.position.row.number)))
            for each in self.all
            if each.exhibit.kind == "sound" and not -ruled_before <= each.key <= given_before
        ]
        """Those that have just been played."""
        self.fragments: dict[tuple[Role, Viewer, bool], list[Fragment]] = {}

    def seen_by(self, audiences: Collection[str]) -> tuple[list[Showing], Showing | None]:
        """What a screen may look at, the oldest first, and the one that is laid over it."""
        seen = [s for s in self.all if not s.exhibit.is_heard and s.cue.to in audiences]
        gone = self.withdrawn.union(self.by_hand.away)
        up = seen[-1] if seen and seen[-1].key not in gone else None
        kept = {s.cue.ref: s for s in seen if s.key not in self.withdrawn}
        return [each for each in seen if kept.get(each.cue.ref) is each], up

    def on_screens(self) -> list[Showing]:
        """All that is laid over some screen."""
        tops = [self.seen_by({EVERYBODY, to})[1] for to in {s.cue.to for s in self.all}]
        return [each for each in self.all if each in tops]

    def open_to(self, audiences: Collection[str]) -> Iterator[Exhibit]:
        yield from (each.exhibit for each in self.seen_by(audiences)[0])
        yield from (each.exhibit for each in self.all if each.exhibit.is_heard)


_known: WeakKeyDictionary[LiveTable, Shown] = WeakKeyDictionary()


def at(live: LiveTable) -> Shown | None:
    """None until something is shown or played. Every socket asks after every command."""
    table, media = live.table, live.kind.media
    ruled = media.cues(live.match.state) if media else ()
    known = _known.get(live)
    if not (ruled or table.shown or known):
        return None
    if known is None or known.source != (table.shown, table.added, ruled):
        known = _known[live] = Shown(live, ruled, known)
    return known


def exhibit(live: LiveTable, ref: str) -> Exhibit | None:
    if ref.startswith(files.ADDED):
        return next((e.exhibit for e in files.added_in(live.table.added) if e.ref == ref), None)
    return live.kind.media.exhibit(live.match.game, ref) if live.kind.media else None


def audiences_of(role: Role, viewer: Viewer) -> set[str]:
    """The host of an automatic game master has no secrets, and stands in for a TV."""
    return {EVERYBODY, *map(to_seat, viewer.seats), *(() if role == "phone" else (TV,))}


def _id(live: LiveTable, key: object) -> str:
    # No player is told the microsecond at which the table was opened.
    return sha256(f"{live.table.created.timestamp()} {key}".encode()).hexdigest()[:12]

"""What keeps a door shut, and what the party has learned of that by trying it."""

from typing import Literal

from msgspec import Struct

from tqt.dungeon.model.adventure import Door
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.model.marks import Counters, Records
from tqt.dungeon.rules.scene import Scene

Lock = Literal["", "locked", "false", "one_sided"]
Change = Literal["as_written", "unlocked", "locked", "false", "plain"]
_CHANGES: tuple[Change, ...] = ("as_written", "unlocked", "locked", "false", "plain")
"""Stored by position."""


class Tried(Struct, frozen=True, array_like=True):
    """A door that the party has seen fail to open."""

    door: str
    lock: Lock
    side: Square
    round: int
    """Of the latest try."""
    held: tuple[str, ...]
    """The objects and items that were carried by any who tried."""


CHANGED = Counters("lock")
TRIED = Records("tried_doors", Tried)


def written(scene: Scene, door: str) -> Door:
    return scene.board.written_doors[door]


def change_of(scene: Scene, door: str) -> Change:
    return _CHANGES[CHANGED[scene.state, door]]


def change(scene: Scene, door: str, to: Change) -> None:
    """What was learned of the door no longer holds."""
    CHANGED[scene.state, door] = _CHANGES.index(to)
    forget(scene, door)


def is_false(scene: Scene, door: str) -> bool:
    changed = change_of(scene, door)
    return changed == "false" or (changed == "as_written" and written(scene, door).false)


def is_locked(scene: Scene, door: str) -> bool:
    changed = change_of(scene, door)
    return changed == "locked" or (changed == "as_written" and written(scene, door).starts_locked)


def lock_of(scene: Scene, door: str, side: Square | None = None) -> Lock:
    """What stops a hand on that square. With no square, whatever could stop one."""
    if is_false(scene, door):
        return "false"
    handle = None if change_of(scene, door) == "plain" else written(scene, door).handle
    if handle and side and side != handle:
        return "one_sided"
    if is_locked(scene, door):
        return "locked"
    return "one_sided" if handle and not side else ""


def known(scene: Scene, *, secrets: bool) -> dict[str, Lock]:
    """By door: what the EW knows to keep it shut, or else what the party does."""
    if not secrets:
        return {each.door: each.lock for each in TRIED[scene.state]}
    changed = (key.partition(":") for key in scene.state.tallies)
    ruled = (door for mark, _colon, door in changed if mark == CHANGED.name)
    doors = scene.board.stubborn.union(ruled) & scene.board.doors.keys()
    return {door: lock_of(scene, door) for door in doors}


def tried(scene: Scene, door: str) -> Tried | None:
    return next((each for each in TRIED[scene.state] if each.door == door), None)


def forget(scene: Scene, door: str) -> None:
    TRIED[scene.state] = (each for each in TRIED[scene.state] if each.door != door)


def is_hopeless(scene: Scene, door: str, side: Square) -> bool:
    """Whether everybody knows that it will not open from there. A lock may yet give way."""
    known = tried(scene, door)
    return bool(
        known and (known.lock == "false" or (known.lock, known.side) == ("one_sided", side))
    )


def side_of(scene: Scene, door: str, squares: tuple[Square, ...]) -> Square | None:
    """Which of these squares is before the door."""
    return next((each for each in sides(scene.board.doors[door]) if each in squares), None)

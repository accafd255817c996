"""Which automatic backups to delete, so that the rest lie further apart the older they are."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Protocol, TypeVar

MOST_KEPT = 20
MOST_BYTES = 400_000_000
FEWEST_KEPT = 4
"""However large they are."""
NEWEST_KEPT = 2
LONGEST_STEP = timedelta(days=14)
WAY_BACK = timedelta(days=30)
"""For so long, the copy from before a restore or an upgrade is neither thinned nor counted."""


class Dated(Protocol):
    @property
    def made(self) -> datetime: ...
    @property
    def moment(self) -> datetime: ...
    @property
    def occasion(self) -> str: ...
    @property
    def size(self) -> int: ...


B = TypeVar("B", bound=Dated)


def moment_after(last: Dated, now: datetime) -> datetime:
    """The next backup's moment. A clock that is set back or far ahead moves it only a little."""
    return last.moment + min(max(now - last.made, timedelta(microseconds=1)), LONGEST_STEP)


def surplus(backups: Sequence[B]) -> list[B]:
    """The backups to delete, of a list that has the newest first."""
    aged = ((backups[0].moment - backup.moment, backup) for backup in backups)
    kept = [(age, backup) for age, backup in aged if not _is_spared(backup, age)]
    dropped = []

    def loss(place: int) -> tuple[float, int]:
        """The gap that it would leave, as a share of its age. Of equals, the older goes."""
        (newer, _), (older, _) = kept[place - 1], kept[place + 1]
        return (older - newer) / (older + timedelta(days=1)), -place

    while len(kept) > FEWEST_KEPT and (
        len(kept) > MOST_KEPT or sum(backup.size for _age, backup in kept) > MOST_BYTES
    ):
        dropped.append(kept.pop(min(range(NEWEST_KEPT, len(kept) - 1), key=loss))[1])
    return dropped


def _is_spared(backup: Dated, age: timedelta) -> bool:
    way_back = backup.occasion in ("restore", "upgrade") and age < WAY_BACK
    return way_back or backup.occasion == "asked"
